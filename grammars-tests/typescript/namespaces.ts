enum Level { Low, Middle = 5, High }
export const enum Command { List = "ls", "Show All" = "ls -a" }
namespace Tools {
  const hidden = 1;
  export function run() {}
}
namespace Tools { export const more = 2; }
import child = require("child_process");
import run = Tools.run;
export = Tools;
export as namespace tools;
