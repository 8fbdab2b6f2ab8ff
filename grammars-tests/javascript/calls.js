a?.b?.[c]?.(d);
new Thing, new ns.Thing(1, ...rest);
await import("node:fs");
import.meta.url;
[1, , ...more];
({ a, b: 1, "c": 2, 3: 4, [d]: 5, ...e, method() {}, get f() {}, arrow: () => {} });
