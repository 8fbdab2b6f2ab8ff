a <in >out 2>>log >|forced
a &>both &>>both >&both
a 2>&1 >&2 <&3 4>&-
exec {lock}>file
a <<<"$text"
>empty
{ a; b; } >out
while a; do b; done <in
a |& b
