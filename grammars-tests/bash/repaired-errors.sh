# The grammar alone gives an error node for each of these.
for i do a; done
echo ${a:$i:1}
case $a in ?*' '?*) b ;; esac
[ \( -d a -o -d b \) ]
cat <<E; a
body
E
cat <<E 2>&1 | a
body
E
cat <<A && cat <<B
first
A
second
B
exec 3<>path
{a,b}
