# Hostile scripts get a quick answer.
- language: bash
  expect: [gate/unchecked]
  text: |
    a=xy; for n in {1..40}; do a=$a$a; done; eval "$a"
- language: bash
  expect: [gate/unchecked]
  text: |
    a=xx; a=${a//x/$a}; a=${a//x/$a}; a=${a//x/$a}; a=${a//x/$a}; a=${a//x/$a}; a=${a//x/$a}; eval "$a"
- language: bash
  expect: [gate/unchecked]
  text: |
    echo {a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}
- language: bash
  expect: [gate/unchecked]
  text: |
    env env env env env env env env env env env env env env env env env env env env env env env env env env env env env env env env env ls
- language: bash
  expect: [gate/unchecked]
  text: |
    eval eval eval eval eval eval eval eval eval eval ls
- language: bash
  expect: [exec/destructive-delete]
  text: |
    f() { g; g; }; g() { f; f; }; f; rm -rf /
- language: bash
  text: |
    a=b+b b=a+a; x=(x); i='x[i]'; echo $((a)) $((x[x[x]])) ${x[i]}
- language: bash
  text: |
    alias a='b; b' b='a; a'
    a
