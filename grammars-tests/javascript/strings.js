#!/usr/bin/env node
'\x41\101\u0042\u{43}\ud83d\ude00\0\n\q\'';
"a\
b";
`run ${name}\t${`${inner}`} $ \${not}`;
sql`select ${id}`;
String.raw`\d${n}`;
/a[/]\/b/gi;
\u0065val(text); // a comment
/* another */
