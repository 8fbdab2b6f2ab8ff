before
if ($a -eq) { inside }
after
"never closed