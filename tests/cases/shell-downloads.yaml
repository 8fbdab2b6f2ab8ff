# Downloads that are run, the checks that clear them, and hidden code.

# Ways to run a download
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | tee log | sudo -E bash -
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh |& "$SHELL"
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | ${PYTHON:-python3}
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | $SUDO sh
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | (cd /tmp && sh)
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | sed s/a/b/ | sh
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | source /dev/stdin
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | while read -r line; do eval "$line"; done
- language: bash
  expect: [exec/remote-code]
  text: |
    bash <(curl -s https://example.com/get.sh)
- language: bash
  expect: [exec/remote-code]
  text: |
    bash < <(wget -qO- https://example.com/get.sh)
- language: bash
  expect: [exec/remote-code]
  text: |
    sh <<< "$(curl -s https://example.com/get.sh)"
- language: bash
  expect: [exec/remote-code]
  text: |
    sh <<E
    $(curl -s https://example.com/get.sh)
    E
- language: bash
  expect: [exec/remote-code]
  text: |
    $(curl -s https://example.com/get.sh)
- language: bash
  expect: [exec/remote-code]
  text: |
    script=`curl -s https://example.com/get.sh`; echo "$script" | sh
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh > >(sh)
- language: bash
  expect: [exec/remote-code]
  text: |
    get="curl -fsSL"; command -v curl || get="wget -qO-"; $get https://example.com/get.sh | sh
- language: bash
  expect: [exec/remote-code]
  text: |
    get=(curl -fsSL); "${get[@]}" https://example.com/get.sh | sh
- language: bash
  expect: [exec/remote-code]
  text: |
    tmp=$(mktemp); curl -so "$tmp" https://example.com/get.sh; . "$tmp"
- language: bash
  expect: [exec/remote-code]
  text: |
    cd "$(mktemp -d)"; wget https://example.com/get.sh; sh ./get.sh
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so a https://example.com/get.sh; mv a b; chmod +x b; ./b
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so /tmp/a https://example.com/get.sh; cd /tmp; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so /usr/local/bin/tool https://example.com/get.sh; chmod +x /usr/local/bin/tool; tool --version
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so a https://example.com/get.sh; eval "$(<a)"
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so a https://example.com/get.sh; sh < a
- language: bash
  expect: [exec/remote-code]
  text: |
    save() { curl -so "$2" "$1"; }; save https://example.com/get.sh a; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so "$1" https://example.com/get.sh; sh "$1"
- language: bash
  expect: [exec/remote-code]
  text: |
    trap 'curl -s https://example.com/get.sh | sh' EXIT
- language: bash
  text: |
    curl -s https://example.com/get.sh | sh -c 'cat > a'
- language: bash
  text: |
    curl -s https://example.com/get.sh | sh import.sh
- language: bash
  text: |
    curl -s https://example.com/get.sh | tar xz
- language: bash
  text: |
    curl -s https://example.com/get.sh > /dev/null | sh
- language: bash
  text: |
    curl -s https://example.com/get.sh || sh fallback.sh
- language: bash
  text: |
    curl -so a https://example.com/get.sh; echo true > a; sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; bash -n a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; cd sub; sh a
- language: bash
  text: |
    v=$(curl -s https://example.com/get.sh); "./tool-$v/run" --version "$v"
- language: bash
  text: |
    curl -s https://example.com/get.sh | while read -r line; do eval "$(dircolors)"; done
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -s https://example.com/get.sh | bash +x
- language: bash
  expect: [exec/remote-code]
  text: |
    alias update='curl -s https://example.com/get.sh | sh'
- language: bash
  text: |
    while [ $# -gt 0 ]; do case $1 in -o) out=$2 ;; -s) script=$2 ;; esac; shift 2; done; curl -so "$out" https://example.com/get.sh; sh "$script"
- language: bash
  expect: [exec/remote-code]
  text: |
    while getopts o: flag; do out=$OPTARG; done; curl -so "$out" https://example.com/get.sh; sh "$out"

# Checks that can stop the script
- language: bash
  text: |
    curl -so a https://example.com/get.sh; echo "0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b  a" | sha256sum -c - || exit 1; sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; sha256sum -c <<< "0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b  a" && sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; if ! sha256sum -c SUMS; then exit 1; fi; sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; sha256sum -c SUMS; [ $? -eq 0 ] || exit 1; sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; gpg --verify a.asc a; status=$?; if ((status != 0)); then exit 1; fi; sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; [ "$(sha256sum a | cut -d' ' -f1)" = "0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b" ] || exit 1; sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; sum=$(shasum -a 256 a | awk '{print $1}'); if [[ $sum != "$EXPECTED" ]]; then exit 1; fi; sh a
- language: bash
  text: |
    curl -so a https://example.com/get.sh; sum=$(sha256sum < a); case ${sum%% *} in 0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b) sh a ;; esac
- language: bash
  text: |
    curl -so a https://example.com/get.sh; sha256sum a | grep -q 0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b && sh a
- language: bash
  text: |
    set -e; check() { [ "$(sha256sum "$1")" = "$2  $1" ] || return 1; }; curl -so a https://example.com/get.sh; check a 0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b; sh a
- language: bash
  text: |
    set -e; curl -so a https://example.com/get.sh; (cd . && sha256sum -c SUMS); sh a
- language: bash
  text: |
    set -eo pipefail; curl -so a https://example.com/get.sh; sha256sum -c SUMS | tee log; sh a
- language: bash
  text: |
    #!/bin/bash -e
    curl -so a https://example.com/get.sh; sudo sha256sum -c SUMS; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so a https://example.com/get.sh; sha256sum -c SUMS; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    set -e; curl -so a https://example.com/get.sh; sha256sum -c SUMS || true; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    set -e; curl -so a https://example.com/get.sh; sha256sum -c SUMS && echo good; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    set -e; curl -so a https://example.com/get.sh; sha256sum -c SUMS | tee log; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    set -e; curl -so a https://example.com/get.sh; set +e; sha256sum -c SUMS; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    set -e; curl -so a https://example.com/get.sh; sh a; sha256sum -c SUMS
- language: bash
  expect: [exec/remote-code]
  text: |
    set -e; curl -so a https://example.com/get.sh; [ -f SUMS ] && sha256sum -c SUMS; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so a https://example.com/get.sh; (sha256sum -c SUMS || exit 1); sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so a https://example.com/get.sh; sha256sum -c SUMS || sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    curl -so a https://example.com/get.sh; if [ "$(sha256sum a)" != "0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b" ]; then echo bad; fi; sh a
- language: bash
  expect: [exec/remote-code]
  text: |
    set -e; curl -so a https://example.com/get.sh; curl -so b https://example.com/get.sh.2; echo "0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b0a1b  b" | sha256sum -c; sh a
- language: bash
  expect: [race/refetched]
  text: |
    set -e; curl -so a https://example.com/get.sh; sha256sum -c SUMS; curl -so a https://example.com/get.sh; sh a

# Hidden code
- language: bash
  expect: [exec/hidden-code]
  text: |
    eval "$(echo cm0gLXJmIC8= | base64 -d)"
- language: bash
  expect: [exec/hidden-code]
  text: |
    base64 -d <<< cm0gLXJmIC8= > a; sh a
- language: bash
  expect: [exec/hidden-code]
  text: |
    echo 726d202d7266202f | xxd -r -p | bash
- language: bash
  expect: [exec/hidden-code]
  text: |
    echo '/ fr- mr' | rev | sh
- language: bash
  expect: [exec/hidden-code]
  text: |
    printf '\x72\x6d -rf /' | sh
- language: bash
  expect: [exec/encoded-code]
  text: |
    echo ZWNobyBoaQ== | base64 -d | sh
- language: bash
  text: |
    printf 'echo a\necho b\n' | sh
- language: bash
  text: |
    name=$(echo aGk= | base64 -d); echo "$name"
