git log --format="%H $x" -n 3 1.10 -o'a b' # a comment
Clean-Temp -Force:$false –Path a, $b.c, 'd' @rest
7z x $dir/a.zip v$($major)$($minor) `
    -y
& $tool.Path $s.Split('"')[1] $s.Trim().Length $s.Substring(0, $n - 1)
&"$dir\a.exe" (1 + 2) { inner } @(1) @{ a = 1 }
. ./lib.ps1
.\setup.exe /S
icacls x --% /grant a:(F)
i`ex 'a'b
