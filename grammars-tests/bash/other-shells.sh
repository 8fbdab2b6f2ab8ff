@test "a bats test" {
  run a
}
echo ${(f)a} ${=b} *(.N)
for key value in a b; do c; done
() { a }
{ a; } always { b; }
