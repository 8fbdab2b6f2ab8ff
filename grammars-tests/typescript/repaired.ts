interface Consumer<in T, out U, in out V> { take(value: T): U }
class Box<in out T> { static accessor size = 0; }
export default function (a: string): void;
export default function (a: unknown) { use(a); }
export type * from "./types";
export type * as types from "./types";
export import alias = Tools.run;
using file = open();
await using link = connect();
for (using item of items) use(item);
let loaded: import("./module").Thing<string>[];
abstract class Shape { abstract override readonly size: number; }
sql<Row>`select ${id}`;
db.query<Array<{ id: number; name: string }[]>>`select ${id}`;
class Options { accessor = 1; }
