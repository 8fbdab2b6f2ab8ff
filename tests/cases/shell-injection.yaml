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

# Quoted arguments that a loop gathers
- name: options are quoted one way or the other until their combinations are folded
  language: bash
  text: |
    line=${PAGER:-less}
    while :; do
      case $1 in
        -*\'*) line="$line '$(printf %s "$1" | sed "s/'/'\\\\''/g")'" ;;
        -?*) line="$line '$1'" ;;
        *) break ;;
      esac
      shift
    done
    eval "$line"
- name: without the guard the quotes do nothing
  language: bash
  expect: [exec/argument-in-script]
  text: |
    line=${PAGER:-less}
    while :; do
      case $1 in -?*) line="$line '$1'" ;; *) break ;; esac
      shift
    done
    eval "$line"
- name: a path of several unknown parts is checked for quotes as a whole
  language: bash
  text: |
    case $1 in /*) path=/ ;; -*) path=./ ;; *) path= ;; esac
    folders=
    for name in $1 $2 $3; do
      path=$path$name
      case $path in
        *\'*) safe=$(echo "$path" | sed "s/'/'\\\\''/g") ;;
        *) safe=$path ;;
      esac
      [ -d "$path" ] || folders="$folders '$safe'"
      path=$path/
    done
    eval "mkdir $folders"
- name: sed escapes quotes with another delimiter and double quotes
  language: bash
  text: |
    safe=$(echo "$1" | sed -e "s#'#'\"'\"'#g"); sh -c "ls '$safe'"

# Functions that a case picks by name
- name: the function gets the arguments of its call
  language: bash
  text: |
    do_start() { eval "$1"; }
    do_stop() { eval "$1"; }
    case $1 in start | stop) "do_$1" 'echo done' ;; esac
- language: bash
  expect: [exec/remote-code]
  text: |
    apply() { eval "$1"; }
    case $1 in apply) "$1" "$(curl -s https://example.com/steps)" ;; esac
- name: a function that the case does not name is still judged alone
  language: bash
  expect: [exec/argument-in-script]
  text: |
    do_start() { :; }
    do_run() { eval "$1"; }
    case $1 in start) "do_$1" ;; esac

# A loop over files
- name: one round does not read what another wrote
  language: bash
  text: |
    status=0
    for file; do
      eval "$(sed -n 2p "$file")"
      gzip -cd "$file" > unpacked && mv unpacked "$file" || status=1
    done
- name: a round reads what it wrote itself
  language: bash
  expect: [exec/remote-code]
  text: |
    for file; do curl -s -o "$file" https://example.com/steps; sh "$file"; done
- name: a later loop reads what an earlier one wrote
  language: bash
  expect: [exec/remote-code]
  text: |
    for file; do curl -s -o "$file" https://example.com/steps; done
    for file; do sh "$file"; done

# Arithmetic
- name: a download in a numeric comparison
  language: bash
  expect: [exec/arithmetic-injection]
  text: |
    size=$(curl -fsS https://example.com/size)
    [[ 10 -le $size ]] && echo large
- name: a download named in an arithmetic command
  language: bash
  expect: [exec/arithmetic-injection]
  text: |
    size=$(curl -fsS https://example.com/size)
    if (( size > 10 )); then echo large; fi
- name: a download in let
  language: bash
  expect: [exec/arithmetic-injection]
  text: |
    size=$(curl -fsS https://example.com/size)
    let "half = size / 2"
- name: a download named by another variable
  language: bash
  expect: [exec/arithmetic-injection]
  text: |
    size=$(curl -fsS https://example.com/size)
    which=size
    echo $((which * 2))
- name: a download in an array
  language: bash
  expect: [exec/arithmetic-injection]
  text: |
    sizes=(1 "$(curl -fsS https://example.com/size)")
    for i in $(seq 2); do echo $((sizes[i])); done
- name: a download given to an integer variable
  language: bash
  expect: [exec/arithmetic-injection]
  text: |
    size=$(curl -fsS https://example.com/size)
    declare -i total=$size
- name: a download as a loop's bound
  language: bash
  expect: [exec/arithmetic-injection]
  text: |
    size=$(curl -fsS https://example.com/size)
    for ((i = 0; i < size; i++)); do echo "$i"; done
- name: the length of a download
  language: bash
  text: |
    size=$(curl -fsS https://example.com/size)
    (( ${#size} > 10 )) && echo long
- name: a download that is only overwritten
  language: bash
  text: |
    size=$(curl -fsS https://example.com/size)
    (( size = 3 ))
- name: a download that a case has checked
  language: bash
  text: |
    size=$(curl -fsS https://example.com/size)
    case $size in '' | *[!0-9]*) exit 1 ;; esac
    echo $((size + 1))
- name: a download that test has compared
  language: bash
  text: |
    size=$(curl -fsS https://example.com/size)
    if [ "$size" -gt 0 ]; then echo $((size - 1)); fi
- name: a download with all but digits removed
  language: bash
  text: |
    size=$(curl -fsS https://example.com/size)
    echo $(( ${size//[!0-9]/} + 1 ))
- name: a count of a download's lines
  language: bash
  text: |
    n=$(curl -fsS https://example.com/list | wc -l)
    m=$(curl -fsS https://example.com/list | grep -c x)
    echo $((n + m))
- name: the length of a downloaded array
  language: bash
  text: |
    n=$(curl -fsS https://example.com/list | jq length)
    m=$(curl -fsS https://example.com/list | jq '.items | length')
    echo $((n + m))
- name: a response's status code
  language: bash
  text: |
    code=$(curl -s -o /dev/null -w '%{http_code}' https://example.com/)
    [[ $code -eq 200 ]]
- name: an argument in arithmetic
  language: bash
  text: |
    echo $(($1 + 1))
- name: event text pasted into arithmetic is one finding
  file: .github/workflows/count.yml
  expect: [exec/shell-injection]
  text: |
    on: issues
    jobs:
      count:
        runs-on: ubuntu-latest
        steps:
          - run: echo $(( ${{ github.event.issue.title }} + 1 ))

- name: a reply is dumped as digits
  file: a.sh
  text: |
    length=$(curl -s https://example.com/packet | hexdump -v -e '1/1 "%02X"')
    count=$(curl -s https://example.com/packet | od -An -tu1 -N1)
    echo $((0x$length + count))

- name: a reply is dumped as characters
  file: a.sh
  expect: [exec/arithmetic-injection]
  text: |
    length=$(curl -s https://example.com/packet | hexdump -v -e '16/1 "%_p"')
    echo $((length))
