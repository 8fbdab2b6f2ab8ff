- name: a switch on a constant
  file: a.js
  text: |
    const { execSync } = require("child_process");
    module.exports = (req) => {
      let word;
      switch ("ABC".charAt(1)) {
        case "A": word = req.query.x; break;
        case "B": word = "bob"; break;
        default: word = req.query.x;
      }
      execSync("echo " + word);
    };
- name: a switch narrows its subject
  file: a.js
  text: |
    const { execSync } = require("child_process");
    module.exports = (req) => {
      const action = req.body.action;
      switch (action) {
        case "start":
        case "stop":
          return execSync(`systemctl ${action} app`);
      }
    };
- name: an array is shifted before it is read
  file: a.js
  text: |
    module.exports = (req) => {
      const values = ["1", req.query.x, "2"];
      values.shift();
      return eval(values[1]);
    };
- name: a Map of commands
  file: a.js
  text: |
    const COMMANDS = new Map([["up", "docker compose up -d"], ["down", "docker compose down"]]);
    module.exports = (req) => require("child_process").execSync(COMMANDS.get(req.params.name) ?? "true");
- name: a frozen table
  file: a.js
  text: |
    const SCRIPTS = Object.freeze({ build: "npm run build", test: "npm test" });
    module.exports = (req) => {
      if (!Object.hasOwn(SCRIPTS, req.body.task)) return;
      require("child_process").exec(SCRIPTS[req.body.task] + " -- " + req.body.task);
    };
- name: find in a constant list
  file: a.js
  text: |
    const ENVS = ["dev", "prod"];
    module.exports = (req) => {
      const env = ENVS.find((name) => name === req.query.env) || "dev";
      require("child_process").exec(`./deploy ${env}`);
    };
- name: a pattern tests the whole text
  file: a.js
  text: |
    module.exports = (req, res) => {
      const { branch } = req.body;
      if (typeof branch !== "string" || !/^\w[\w./-]*$/.test(branch)) return res.sendStatus(400);
      require("child_process").exec(`git checkout ${branch}`);
    };
- name: a pattern made with the constructor
  file: a.js
  text: |
    const NAME = new RegExp("^[a-z]+$");
    exports.start = (name) => NAME.test(name) && require("child_process").exec("start " + name);
- name: unsafe characters are replaced
  file: a.js
  text: |
    module.exports = (req) => require("child_process").exec("mkdir " + req.body.name.replace(/[^a-z0-9_-]/gi, "_"));
- name: a correct hand-written escape
  file: a.js
  text: |
    const escape = (word) => `'${word.replace(/'/g, "'\\''")}'`;
    exports.size = (folder) => require("child_process").execSync(`du -s -- ${escape(folder)}`);
- name: unary plus and rounding
  file: a.js
  text: |
    module.exports = (req) => require("child_process").exec(`convert -resize ${+req.query.w}x${Math.round(req.query.h)} a.png b.png`);
- name: an integer check
  file: a.js
  text: |
    module.exports = (req) => {
      const { pid } = req.body;
      if (!Number.isInteger(pid)) throw new Error("pid");
      require("child_process").exec(`kill ${pid}`);
    };
- name: a typeof check for a number
  file: a.js
  text: |
    exports.kill = (pid) => {
      if (typeof pid !== "number") return;
      require("child_process").exec(`kill ${pid}`);
    };
- name: a typed number and union
  file: a.ts
  text: |
    import { execSync } from "child_process";
    export function free(port: number, signal: "TERM" | "KILL") {
      execSync(`fuser -k -${signal} ${port}/tcp`);
    }
- name: a union under a name
  file: a.ts
  text: |
    import { execSync } from "child_process";
    type Manager = "npm" | "pnpm";
    export function install(manager: Manager) {
      execSync(`${manager} install`);
    }
- name: a zod enum and number in a tool
  file: a.ts
  text: |
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { execSync } from "child_process";
    import { z } from "zod";
    new McpServer({ name: "a", version: "1" }).tool("logs", { unit: z.enum(["web", "db"]), lines: z.number().int().default(50) },
      async ({ unit, lines }) => execSync(`journalctl -u ${unit} -n ${lines}`));
- name: a zod schema parses a body
  file: a.ts
  text: |
    import { execSync } from "child_process";
    import { z } from "zod";
    const Body = z.object({ id: z.string().uuid(), count: z.coerce.number() });
    export async function POST(request: Request) {
      const { id, count } = Body.parse(await request.json());
      execSync(`./replay ${id} ${count}`);
    }
- name: a Nest pipe parses a number
  file: a.ts
  text: |
    import { Controller, Get, Param, ParseIntPipe } from "@nestjs/common";
    import { execSync } from "child_process";
    @Controller()
    export class Jobs {
      @Get(":id")
      show(@Param("id", ParseIntPipe) id: number) { return execSync(`qstat ${id}`); }
    }
- name: a promisified execFile
  file: a.mjs
  text: |
    import { execFile } from "node:child_process";
    import { promisify } from "node:util";
    const exec = promisify(execFile);
    export const log = (req) => exec("git", ["log", "--", req.query.file], { cwd: req.query.dir });
- name: a value goes through the environment
  file: a.js
  text: |
    module.exports = (req) => require("child_process").exec('echo "$MESSAGE" | wall', { env: { ...process.env, MESSAGE: req.body.text } });
- name: a value goes to standard input
  file: a.js
  text: |
    module.exports = (req) => require("child_process").execSync("jq .", { input: req.body });
- name: data is written to a script's input
  file: a.js
  text: |
    module.exports = (req) => {
      const child = require("child_process").spawn("python3", ["score.py"]);
      child.stdin.end(JSON.stringify(req.body));
    };
- name: a database's exec
  file: a.js
  expect: [sql/injection]
  text: |
    const db = require("better-sqlite3")("a.db");
    module.exports = (req) => db.exec(`delete from t where id = ${req.params.id}`);
- name: a Mongoose query's exec
  file: a.js
  text: |
    const User = require("./user");
    module.exports = (req) => User.find({ name: req.query.name }).exec();
- name: a page's eval
  file: a.js
  text: |
    exports.title = (page, selector) => page.$eval(selector, (node) => node.textContent);
- name: a timer's delay comes from a request
  file: a.js
  text: |
    module.exports = (req, res) => setTimeout(() => res.end(req.query.text), req.query.delay);
- name: a timer's callback is a field of a message
  file: a.js
  text: |
    exports.retry = (task) => setTimeout(task.run, 100);
- name: the global object by Function
  file: a.js
  text: |
    const root = Function("return this")();
- name: execa's template
  file: a.mjs
  expect: [exec/option-injection]
  text: |
    import { execa } from "execa";
    export const show = (req) => execa`git show ${req.query.ref}`;
- name: Bun's shell
  file: a.ts
  expect: [path/traversal]
  text: |
    import { $ } from "bun";
    export const GET = (request: Request) => $`cat ${new URL(request.url).searchParams.get("f")} | wc -l`.quiet();
- name: zx with options
  file: a.mjs
  text: |
    import { $ } from "zx";
    export const clean = (folder) => $({ cwd: folder })`rm -rf .git`;
- name: jQuery is not a shell
  file: a.js
  text: |
    const row = $(`#row-${location.hash.slice(1)}`);
- name: an action's exec takes a list
  file: a.js
  text: |
    const exec = require("@actions/exec"), { context } = require("@actions/github");
    exec.exec("git", ["checkout", context.payload.pull_request.head.ref]);
- name: an HTTP client's get takes a callback
  file: a.js
  text: |
    const api = require("./api");
    api.get("/version", (version) => console.log(version));
- name: a random name in a command
  file: a.js
  text: |
    const { randomUUID } = require("crypto");
    module.exports = (req) => {
      const file = `/tmp/${randomUUID()}.md`;
      require("fs").writeFileSync(file, req.body.text);
      require("child_process").execSync(`pandoc ${file} -o ${file}.pdf`);
    };
- name: a hash of a request names a file
  file: a.js
  text: |
    module.exports = (req) => {
      const key = require("crypto").createHash("sha1").update(req.query.url).digest("hex");
      require("child_process").execSync(`optipng cache/${key}.png`);
    };
- name: a clone's history is deleted
  file: a.js
  text: |
    const { execSync } = require("child_process");
    exports.detach = (folder) => execSync("rm -rf .git", { cwd: folder });
- name: a new project's history is deleted
  file: a.js
  text: |
    const path = require("path");
    require("fs").rmSync(path.resolve(process.cwd(), process.argv[2], ".git"), { recursive: true });
- name: a fresh temporary folder is removed
  file: a.mjs
  text: |
    import fs from "node:fs/promises";
    import os from "node:os";
    import path from "node:path";
    const work = await fs.mkdtemp(path.join(os.tmpdir(), "a-"));
    await fs.rm(work, { recursive: true, force: true });
- name: a download is parsed and saved
  file: a.mjs
  text: |
    import fs from "node:fs";
    import { execSync } from "node:child_process";
    fs.writeFileSync("schema.json", await (await fetch("https://example.com/schema.json")).text());
    execSync("npx openapi-typescript schema.json");
- name: js-yaml loads a body
  file: a.js
  text: |
    module.exports = (req) => require("js-yaml").load(req.body);
- name: a view is rendered by name
  file: a.js
  text: |
    require("express")().get("/", (req, res) => res.render("home", { name: req.query.name }));
- name: a key's presence is logged
  file: a.js
  text: |
    console.log({ hasKey: !!process.env.STRIPE_SECRET_KEY, length: process.env.STRIPE_SECRET_KEY?.length });
- name: a key is masked
  file: a.js
  text: |
    const key = process.env.OPENAI_API_KEY;
    console.log(`key: ${key.slice(0, 3)}***`);
- name: a secret is left out by destructuring
  file: a.js
  text: |
    const config = { host: "db", password: process.env.DB_PASSWORD };
    const { password, ...shown } = config;
    console.log(shown);
- name: a secret is overwritten in a copy
  file: a.js
  text: |
    const config = { host: "db", password: process.env.DB_PASSWORD };
    console.log({ ...config, password: "[hidden]" });
- name: a signed token's payload is logged
  file: a.js
  text: |
    const jwt = require("jsonwebtoken");
    module.exports = (req) => console.log(jwt.verify(req.headers.authorization, process.env.JWT_SECRET).sub);
- name: a request picks the path on a fixed host
  file: a.js
  text: |
    module.exports = (req) => fetch(new URL(`/users/${req.params.id}`, "https://api.example.com"), { headers: { authorization: process.env.API_TOKEN } });
- name: a request picks the path on a configured host
  file: a.js
  text: |
    module.exports = (req) => fetch(`${process.env.API_URL}/users/${req.params.id}`, { headers: { authorization: process.env.API_TOKEN } });
- name: a server does not ask for certificates
  file: a.js
  text: |
    require("https").createServer({ requestCert: false, rejectUnauthorized: false }, () => {});

- name: the id of a forked process is a number
  language: javascript
  text: |
    const { fork, exec } = require("child_process");
    exports.start = (script) => {
      const worker = fork(script);
      exec(`renice 5 ${worker.pid}`);
    };
- name: what a caller's client fetches is local
  language: javascript
  expect: [exec/local-in-shell]
  text: |
    const { exec } = require("child_process");
    exports.stop = (client) => client.list("jobs", (err, jobs) => exec(`scancel ${jobs[0].name}`));
- name: unless the caller's value is an argument of the call
  language: javascript
  expect: [exec/shell-splice]
  text: |
    const { exec } = require("child_process");
    exports.stop = (client, job) => client.expand(job, (err, name) => exec(`scancel ${name}`));
