if a; then b; elif c; d; then e; else f; fi
while a; do continue; done
until a; do break; done
for x in a "b c"; do d; done
for ((i = 0; i < 3; i++)); do a; done
for ((;;)) { a; }
select x in a b; do c; done
case $a in
  x | y) b ;;
  (z) c ;&
  "") ;;&
  *) d
esac
echo if then fi done
