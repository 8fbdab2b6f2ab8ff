"ls " + options!.name;
a && b!.c;
!check<T>(a);
a + parse<T>(b);
await load<T>(a).then(b);
a ?? b!;
"a" + b as string;
-a!.b;
new Map<string, number>().get(a)!;
