export { a as null, b as function };
import { class as klass } from "./names.js";
import defer * as heavy from "./heavy.js";
import source wasm from "./module.wasm";
export { default as data } from "./data.json" with { type: "json" };
class Counter { static accessor count = 0; }
String.raw`C:\users\xena ${file}`;
