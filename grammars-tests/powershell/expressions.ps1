$A, $script:b = 1kb, 0x10
[int]$n = $env:Count
$n += 1; $n++; ($m = 2)
$t = @{ Key = 1; 'if' = if ($a) { 1 }
    else { 2 }; end = Get-Date }
$a -ieq 'x' -and $b -cnotin 1, 2 -or -not $c
'{0}' -f $a -replace 'a', 'b' -split ','
-join [char[]]$s[0..3]
[System.IO.File]::ReadAllText($p).Trim().Length
[Collections.Generic.Dictionary[[string], [int]]]::new()
[void]$list.$name.Add(${a}?.b, $c ?? 1)
$list.Where{ $_ }.ForEach({ $_ })
$a ? $b -as [int] : @(one; two)
