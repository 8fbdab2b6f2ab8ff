a + b - c * d;
a && b && c || d;
a ?? b ?? c;
a + 1 === b, a !== b, a instanceof B, "k" in a;
!a, -a, ~a, typeof a, void 0, delete a.b;
a ? b : c ? d : undefined;
i++, --j, total += 2, bits >>>= 1;
cache ??= build();
0x10, 0o17, 017, 019, 1_000, .5, 10n;
