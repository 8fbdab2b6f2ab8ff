# Values that end up in text that is run.

# A caller's value
- language: bash
  expect: [exec/argument-in-script]
  text: |
    eval "$@"
- language: bash
  expect: [exec/argument-in-script]
  text: |
    eval "value=$1"
- language: bash
  expect: [exec/argument-in-script]
  text: |
    bash -c "echo '$1'"
- language: bash
  expect: [exec/argument-in-script]
  text: |
    read -r line; eval "$line"
- language: bash
  expect: [exec/argument-in-script]
  text: |
    while getopts c: flag; do sh -c "$OPTARG"; done
- language: bash
  expect: [exec/argument-in-script]
  text: |
    for file; do sh -c "gzip $file"; done
- language: bash
  expect: [exec/argument-in-script]
  text: |
    ssh host "cat $1"
- language: bash
  expect: [exec/argument-in-script]
  text: |
    python3 <<E
    print("$1")
    E
- language: bash
  expect: [exec/argument-in-script]
  text: |
    run() { eval "$1"; }
- language: bash
  expect: [exec/argument-in-script]
  text: |
    [[ $1 =~ [0-9]+ ]] && eval "sleep $1"
- language: bash
  expect: [exec/argument-in-script]
  text: |
    case $1 in a*) eval "make $1" ;; esac
- language: bash
  expect: [exec/argument-in-script]
  text: |
    eval "echo '$(printf %q "$1")'"
- language: bash
  text: |
    run() { eval "$1"; }; run 'make all'
- language: bash
  text: |
    "$1" "${@:2}"; $EDITOR $2; . "$3"
- language: bash
  text: |
    eval 'echo "$1"'
- language: bash
  text: |
    python3 <<'E'
    print("$1")
    E

# Escaping and guards
- language: bash
  text: |
    eval "ls $(printf %q "$1")"
- language: bash
  text: |
    printf -v quoted '%q ' "$@"; ssh host "ls $quoted"
- language: bash
  text: |
    sh -c "ls ${1@Q}"
- language: bash
  text: |
    sh -c "sleep $(($1 + 1)) ${#2}"
- language: bash
  text: |
    sh -c "ls ${1//[^a-z0-9]/}"
- language: bash
  text: |
    eval "ls '$(printf %s "$1" | sed "s/'/'\\\\''/g")'"
- language: bash
  text: |
    case $1 in *\'*) exit 1 ;; esac; eval "ls '$1'"
- language: bash
  text: |
    [[ $1 =~ ^[0-9]+$ ]] || exit 1; eval "sleep $1"
- language: bash
  text: |
    case $1 in start | stop) eval "do_$1" ;; esac
- language: bash
  text: |
    case $1 in '' | *[!0-9]*) exit 1 ;; esac; eval "sleep $1"
- language: bash
  text: |
    if [ "$1" = a ] || [ "$1" = b ]; then eval "make $1"; fi
- language: bash
  text: |
    line=diff; for arg; do case $arg in -*\'*) exit 1 ;; -*) line="$line '$arg'" ;; esac; done; eval "$line"

# Variables by name, and local output
- language: bash
  text: |
    eval "$1=\"\$2\""; eval "value=\${$1:-none}"; eval echo \$$1; eval "unset $1"
- language: bash
  text: |
    eval set -- "$(getopt -o ab: -- "$@")"
- language: bash
  text: |
    options=$(getopt -o ab: -- "$@") || exit; eval set -- "$options"
- language: bash
  text: |
    eval "$(pyenv init - "$1")"
- language: bash
  text: |
    eval "$BUILD_COMMAND"

# Untrusted values
- language: bash
  expect: [exec/shell-injection]
  text: |
    name=$(nc -l 9); sh -c "mkdir $name"
- language: bash
  expect: [exec/program-injection]
  text: |
    nc -l 9 | while read -r line; do $line; done
- language: bash
  text: |
    name=$(nc -l 9); mkdir -- "$name"
