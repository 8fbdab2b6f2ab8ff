$items | Where-Object Name -eq a |
    ForEach-Object { $_.Name }
    | Out-Null
make 2>&1 >> log.txt
make 2> errors.txt
"text" >$path
$a > $null
build && test || report
server &
