f() { a; }
function g { a; }
function h() ( a )
with-dash.dot() { a; } >log
loop() for x in a; do b; done
:(){ :|:& };:
