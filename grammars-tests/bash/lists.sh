a; b & c
a | b | c && d || e | f
a &&
  # a comment
  b |
  c
! a | b
! { a; }
(a; b)
{ a; }
