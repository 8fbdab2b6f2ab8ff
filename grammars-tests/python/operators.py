a + b - c * d % e
"%s" % a + b
a ** b ** c // 2 @ m
-a, +a, ~a, not a
a and b and c or d or e
a + 1 == b
a < b <= c
0 < size(a) < 10
a is not None, a not  in b, a in b
a if b else c
0x10, 0o17, 0b11, 1_000, 1.5e3, 2j, ...
