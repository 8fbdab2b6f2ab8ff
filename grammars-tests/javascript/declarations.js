var a, b = 1;
let { c, d: renamed, e = 1, f: { g } = {}, [key]: h, ...others } = source;
const [i, , j = 2, ...tail] = list;
[a, b] = [b, a];
({ a: this.a } = source);
const named = function () {};
exports.handler = async event => event;
using file = open();
await using link = connect();
