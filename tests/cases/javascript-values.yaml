- name: arguments are added to a command from elsewhere
  file: a.js
  text: |
    const { spawn } = require("child_process");
    const { BASE } = require("./conf");
    module.exports = (req) => {
      const [command, ...args] = [...BASE, req.body.file];
      spawn(command, args);
    };
- name: a socket's acknowledgement is delayed
  file: a.js
  text: |
    const { Server } = require("socket.io");
    new Server().on("connection", (socket) => socket.on("ping", (data, ack) => setTimeout(ack, 10)));
- name: a request's field is given to a timer
  file: a.js
  expect: [exec/code-injection]
  text: |
    module.exports = (req) => setTimeout(req.query.code, 10);
- name: a shell only on Windows, with constants
  file: a.js
  text: |
    require("child_process").spawn("npm", ["ci"], { shell: process.platform === "win32", stdio: "inherit" });
- name: a wrapper passes options on
  file: a.ts
  text: |
    import { spawn, type SpawnOptions } from "node:child_process";
    export function run(command: string, args: string[], options: SpawnOptions = {}) {
      return spawn(command, args, { stdio: "inherit", ...options });
    }
- name: a wrapper passes unknown options
  file: a.js
  text: |
    exports.run = (command, args, options) => require("child_process").spawn(command, args, options);
- name: execFile with a callback only
  file: a.js
  text: |
    module.exports = (req) => require("child_process").execFile("uptime", (error, out) => console.log(out));
- name: a command's output is spliced
  file: a.js
  expect: [exec/local-in-shell]
  text: |
    const { execSync } = require("child_process");
    const branch = execSync("git branch --show-current").toString().trim();
    execSync(`git push origin ${branch}`);
- name: an MCP tool quotes with a helper
  file: a.ts
  text: |
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { exec } from "child_process";
    const q = (s: string) => "'" + s.replaceAll("'", `'"'"'`) + "'";
    new McpServer({}).tool("t", {}, async ({ words }) => exec("say " + words.map(q).join(" ")));
- name: a helper that escapes only double quotes
  file: a.ts
  expect: [exec/shell-injection]
  text: |
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { exec } from "child_process";
    new McpServer({}).tool("t", {}, async ({ text }) => exec(`say "${text.replace(/"/g, '\\"')}"`));
- name: basename does not escape
  file: a.js
  expect: [exec/shell-injection]
  text: |
    module.exports = (req) => require("child_process").exec("cat " + require("path").basename(req.query.f));
- name: encodeURIComponent inside double quotes
  file: a.js
  text: |
    module.exports = (req) => require("child_process").exec(`curl "https://example.com/?q=${encodeURIComponent(req.query.q)}"`);
- name: base64 makes a value safe for the shell
  file: a.js
  text: |
    module.exports = (req) => require("child_process").exec(`echo ${Buffer.from(req.body.t).toString("base64")} | base64 -d > a`);
- name: toFixed gives a number
  file: a.js
  text: |
    exports.f = (t) => require("child_process").exec(`sleep ${t.toFixed(2)}`);
- name: JSON text is a safe literal in code
  file: a.js
  text: |
    exports.make = (key) => new Function("o", `return o[${JSON.stringify(key)}]`);
- name: a record is found by a request's id
  file: a.js
  expect: [exec/local-in-shell]
  text: |
    const { PrismaClient } = require("@prisma/client");
    const prisma = new PrismaClient();
    module.exports = async (req) => require("child_process").exec("run " + (await prisma.job.findUnique({ where: { id: req.params.id } })).kind);
- name: an error is logged after a call with a key
  file: a.js
  text: |
    fetch("https://example.com", { headers: { a: process.env.API_KEY } }).catch((error) => console.error(error.message));
- name: a client with a key is logged by field
  file: a.js
  text: |
    const Stripe = require("stripe");
    const stripe = new Stripe(process.env.STRIPE_SECRET_KEY);
    stripe.customers.list().then((all) => console.log(all));
- name: a missing variable is named
  file: a.js
  text: |
    const missing = ["API_KEY", "DB_PASSWORD"].filter((name) => !process.env[name]);
    console.error(`missing: ${missing.join(", ")}`);
- name: public variables are chosen by prefix
  file: a.js
  text: |
    console.log(Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("PUBLIC_"))));
- name: a parsed environment's port
  file: a.ts
  text: |
    import { z } from "zod";
    const env = z.object({ PORT: z.string(), API_KEY: z.string() }).parse(process.env);
    console.log(env.PORT);
- name: a parsed environment's key
  file: a.ts
  expect: [secret/logged]
  text: |
    import { z } from "zod";
    const env = z.object({ PORT: z.string(), API_KEY: z.string() }).parse(process.env);
    console.log(env.API_KEY);
- name: a redacted URL
  file: a.js
  text: |
    const url = `postgres://app:${process.env.DB_PASSWORD}@db/app`;
    console.log(url.replace(/:[^:@]+@/, ":***@"));
- name: a password is replaced by its value
  file: a.js
  text: |
    const password = process.env.DB_PASSWORD;
    console.log(`postgres://app:${password}@db/app`.replace(password, "***"));
- name: an allow list of hosts before a token is sent
  file: a.js
  text: |
    const HOSTS = ["a.example.com"];
    module.exports = (req) => {
      const url = new URL(req.body.url);
      if (!HOSTS.includes(url.hostname)) throw new Error("host");
      return fetch(url, { headers: { a: process.env.API_TOKEN } });
    };
- name: a prefix check before a token is sent
  file: a.js
  text: |
    module.exports = (req) => {
      if (!req.body.url.startsWith("https://api.example.com/")) throw new Error("host");
      return fetch(req.body.url, { headers: { a: process.env.API_TOKEN } });
    };
- name: a host check does not clean a URL for the shell
  file: a.js
  expect: [exec/shell-injection]
  text: |
    module.exports = (req) => {
      if (new URL(req.body.url).hostname !== "github.com") throw new Error("host");
      require("child_process").exec("git clone " + req.body.url);
    };
- name: a session's token goes to a fixed host
  file: a.js
  text: |
    require("express")().get("/", (req) => fetch("https://example.com/" + req.query.p, { headers: { a: process.env.API_TOKEN } }));
- name: a Lambda handler
  file: a.mjs
  expect: [exec/shell-injection]
  text: |
    import { execSync } from "child_process";
    export const handler = async (event) => execSync(`convert ${event.queryStringParameters.f}`);
- name: an anonymous Lambda handler
  file: a.js
  expect: [exec/code-injection]
  text: |
    exports.handler = async function (event) { return eval(JSON.parse(event.body).e); };
- name: a chained route
  file: a.js
  expect: [exec/shell-injection]
  text: |
    require("express").Router().route("/a").get(() => {}).post((r) => require("child_process").exec(r.body.c));
