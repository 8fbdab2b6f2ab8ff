import type { Options } from "./options";
function run(command: string, options: ?Options): void {
  exec((command: any));
}
