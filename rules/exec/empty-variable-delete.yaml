id: exec/empty-variable-delete
level: warning
cwe: [73]
message: If a variable is empty, this deletes the home folder or a system folder.
reason: A variable that is unset, misspelled or left empty by a failed command expands to nothing.
fix: Write `${NAME:?}`, which stops the script when the variable is empty.
fix_in:
  powershell: Stop first when the variable is empty, as with `if (-not $env:NAME) { throw }`.
match: {effect: file.delete, recursive: true, filtered: {not: true}, path: {when_empty: {place: vital}}}
examples:
  flag:
    - bash: rm -rf "$PREFIX/"*
    - bash: rm -rf "$ROOTFS/usr"
    - bash: rm -rf ~/"$1"
  pass:
    - bash: rm -rf "${PREFIX:?}/"*
    - bash: rm -rf "$PREFIX/share/gadget"
    - bash: rm -rf "$PREFIX"
    - bash: |
        out=build
        rm -rf "$out"/*
