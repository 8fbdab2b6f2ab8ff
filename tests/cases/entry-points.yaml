- name: a value that middleware passes on
  language: javascript
  expect: [exec/code-injection]
  text: |
    const router = require("express").Router();
    router.use((req, res, next) => { res.locals.formula = req.body.formula; next(); });
    router.post("/sum", (req, res) => res.json(eval(res.locals.formula)));
- name: a constant that middleware passes on
  language: javascript
  text: |
    const router = require("express").Router();
    router.use((req, res, next) => { res.locals.who = req.body.who; next(); });
    router.post("/sum", (req, res) => require("child_process").execFile(res.locals.tool));
- name: an export of a server file, after a comment
  file: app/jobs.ts
  expect: [exec/program-injection]
  text: |
    /* Jobs. */
    // More to come.
    'use server'
    import { spawn } from "node:child_process";
    export const start = async (tool: string) => { spawn(tool); };
- name: a helper of a server file is not an endpoint
  file: app/jobs.ts
  text: |
    "use server";
    import { spawn } from "node:child_process";
    function launch(tool: string) { spawn(tool); }
    export async function start() { launch("make"); }
- name: a server action inside a component
  file: app/form.tsx
  expect: [exec/program-injection]
  text: |
    import { spawn } from "node:child_process";
    export function Form() {
      async function submit(tool: string) { "use server"; spawn(tool); }
      return <Button action={submit} />;
    }
- name: an h3 handler
  file: server/api/run.ts
  expect: [exec/code-injection]
  text: export default defineEventHandler((event) => eval(event.context.params.code));
- name: Hono's variables are the server's, and Koa's headers are not
  language: javascript
  expect: [exec/code-injection]
  text: |
    import { Hono } from "hono";
    import Koa from "koa";
    import { spawn } from "node:child_process";
    new Hono().get("/", (c) => spawn(c.get("tool")));
    new Koa().use((ctx) => eval(ctx.get("X-Code")));
- name: a body that middleware reads itself
  language: javascript
  expect: [exec/code-injection]
  text: |
    export const plugin = { configureServer(server) { server.middlewares.use((incoming) => incoming.on("data", (it) => eval(it))); } };
- name: a resource's variables
  language: javascript
  expect: [exec/code-injection]
  text: |
    export const register = (server, template) => server.registerResource("sum", template, {}, (uri, vars) => eval(vars.sum));
- name: an agent's inline tool
  language: javascript
  expect: [exec/program-injection]
  text: |
    import { ToolLoopAgent } from "ai";
    import { spawn } from "node:child_process";
    new ToolLoopAgent({ tools: { start: { execute: ({ tool }) => spawn(tool) } } });
- name: execa's tag needs no escaping until it has a shell
  language: javascript
  text: |
    import { $ } from "execa";
    export const POST = async (request) => $`wc -l -- ${await request.text()}`;
- name: execa's tag with a shell
  language: javascript
  expect: [exec/shell-injection]
  text: |
    import { $ } from "execa";
    const shell = $({ shell: true });
    export const POST = async (request) => shell`echo ${await request.text()}`;
- name: a global function by name
  language: javascript
  expect: [exec/untrusted-import]
  text: export const POST = async (request) => globalThis[await request.text()]();
- name: a project's own front matter
  language: javascript
  text: |
    import matter from "gray-matter";
    export const title = (page) => matter(page).data.title;
- name: a low-level MCP server's resource handler
  language: python
  expect: [exec/code-injection]
  text: |
    from mcp.server.lowlevel import Server
    async def fetch(ctx, params):
        return eval(params.uri)
    Server("sums", on_read_resource=fetch)
- name: the program of an MCP server
  language: python
  expect: [exec/program-injection]
  text: |
    from flask import request
    from mcp import StdioServerParameters
    StdioServerParameters(command=request.json["tool"], args=[])
- name: an agent that asks nobody
  language: python
  expect: [agent/guard-weakened]
  text: |
    from claude_agent_sdk import ClaudeAgentOptions
    ClaudeAgentOptions(permission_mode="bypassPermissions")
- name: an ASGI scope
  language: python
  expect: [exec/code-injection]
  text: |
    async def app(scope, receive, send):
        eval(scope["query_string"])
- name: Gradio's text is free
  language: python
  expect: [exec/code-injection]
  text: |
    import gradio as gr
    gr.Button().click(lambda size, code: eval(code), [gr.Slider(), gr.Textbox()])
- name: Gradio's choices are not
  language: python
  text: |
    import subprocess
    import gradio as gr
    gr.Button().click(lambda tool, text: subprocess.run([tool], input=text), [gr.Radio(["wc", "sort"]), gr.Textbox()])
- name: a parameter by its other keyword
  language: python
  expect: [exec/template-injection]
  text: |
    from flask import request
    from mako.template import Template
    Template(text=request.data)
- name: an option that no model lists does not hide a later one
  language: bash
  expect: [exec/privileged-container]
  text: docker run --made-up 7 --also-made-up x --privileged alpine
- name: nor a subcommand
  language: bash
  expect: [exec/privileged-container]
  text: docker --made-up 7 run --privileged alpine
- name: nor a wrapped command
  language: bash
  expect: [exec/destructive-delete]
  text: nice --made-up 7 rm -rf /
- name: an unlisted flag does not take a known command for its value
  language: bash
  text: uv run --made-up cat rm -rf /
- name: an unlisted flag may be the start of a listed option
  language: bash
  expect: [exec/unverified-package]
  text: pip install --ro http://files.example.com/tool.tar.gz
- name: a model's reply in a workflow
  file: .github/workflows/triage.yml
  expect: [exec/shell-injection]
  text: |
    on: issues
    jobs:
      triage:
        steps:
          - {id: ask, uses: actions/ai-inference@v2}
          - run: echo "${{ steps.ask.outputs.response }}"
- name: an action's other outputs, and a script's harmless ones
  file: .github/workflows/triage.yml
  text: |
    on: issue_comment
    jobs:
      triage:
        steps:
          - {id: pr, uses: xt0rted/pull-request-comment-branch@v3}
          - id: js
            uses: actions/github-script@v7
            with:
              script: |
                core.setOutput('number', context.payload.issue.number)
                core.setOutput('long', context.payload.issue.title.length > 9)
          - run: echo "${{ steps.pr.outputs.head_sha }} ${{ steps.js.outputs.number }} ${{ steps.js.outputs.long }}"
- name: a script's output from the environment
  file: .github/workflows/triage.yml
  expect: [exec/shell-injection]
  text: |
    on: issue_comment
    jobs:
      triage:
        steps:
          - id: js
            uses: actions/github-script@v7
            env: {BODY: "${{ github.event.comment.body }}"}
            with: {script: "core.setOutput('Text', process.env.BODY.trim())"}
          - run: echo "${{ steps.js.outputs.text }}"
