if (test) { a } elseif ($b) { c }
else { d }
:outer foreach ($f in Get-ChildItem) { continue outer }
for ($i = 0; $i -lt 3; $i++) { break }
do { a } until ($done)
while ($true) { exit 1 }
switch ($x) { a { 1 } 'b' { 2 } default { 3 } }
switch -Regex -File $log { '^a' { 1 } { $_ } { 2 } }
try { a } catch [IO.IOException], [Exception] { throw } finally { b }
trap { a }
