# Temporary files that another user can, or cannot, take first.

- name: noclobber guards the name that stands in for mktemp
  language: bash
  text: |
    if type mktemp; then list=$(mktemp); else set -C; list=/tmp/list.$$; fi
    ls > "$list"
    ls .. >> "$list"
- name: noclobber does not guard an append
  language: bash
  expect: [race/guessable-name]
  text: |
    set -C; ls >> /tmp/list.$$
- name: a descriptor leads to the file that was opened
  language: bash
  text: |
    set -C; exec 3> /tmp/trace.$$; set +C
    echo started >&3
    exec 2>&3
- language: bash
  expect: [race/guessable-name]
  text: |
    exec 3<> /tmp/trace.$$; echo started >&3

# Names from mktemp -u
- language: bash
  text: |
    name=$(mktemp -u merge.XXXXXX)
- language: bash
  text: |
    folder=$(mktemp -d); name=$(mktemp -u "$folder/XXXXXX"); other=$(mktemp -u -p "$folder" XXXXXX)
- {language: bash, expect: [race/guessable-name], text: "mktemp -u /tmp/merge.XXXXXX"}
- {language: bash, expect: [race/guessable-name], text: "mktemp -ut merge.XXXXXX"}
- {language: bash, expect: [race/guessable-name], text: "mktemp -u --tmpdir merge.XXXXXX"}
- {language: bash, expect: [race/guessable-name], text: "mktemp -u --tmpdir=/var/tmp merge.XXXXXX"}
- {language: bash, expect: [race/guessable-name], text: "mktemp -u -p /var/tmp merge.XXXXXX"}
- {language: bash, expect: [race/guessable-name], text: "cd /tmp && mktemp -u merge.XXXXXX"}
- {language: bash, expect: [race/guessable-name], text: 'mktemp -u "$TMPDIR/merge.XXXXXX"'}
- {language: bash, expect: [race/guessable-name], text: 'mktemp -u "/tmp/$USER/merge.XXXXXX"'}
