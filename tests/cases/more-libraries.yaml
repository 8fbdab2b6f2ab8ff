- name: a Fastify schema
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import Fastify from "fastify";
    Fastify().get("/f", { schema: { querystring: shape } }, (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: a Fastify schema from elsewhere
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import Fastify from "fastify";
    Fastify().get("/f", { schema: schemas.file }, (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: a Fastify schema for the response
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import Fastify from "fastify";
    Fastify().get("/f", { schema: { response: shape } }, (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: Fastify options without a schema
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import Fastify from "fastify";
    Fastify().get("/f", { preHandler: auth }, (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: a schema in a Fastify route
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import Fastify from "fastify";
    Fastify().route({ url: "/f", schema: { querystring: shape }, handler: (req, res) => fs.readFileSync("/srv/" + req.query.n) });
- name: a Fastify route without a schema
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import Fastify from "fastify";
    Fastify().route({ url: "/f", handler: (req, res) => fs.readFileSync("/srv/" + req.query.n) });
- name: an express-validator chain
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import express from "express";
    import { query } from "express-validator";
    express().get("/f", query("n").isAlphanumeric(), (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: a list of chains
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import express from "express";
    import { query } from "express-validator";
    express().get("/f", auth, [query("n").isAlphanumeric()], (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: celebrate
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import express from "express";
    import { celebrate } from "celebrate";
    express().get("/f", celebrate({ query: shape }), (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: middleware named like a validator
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import express from "express";
    import { validate } from "./validate";
    express().get("/f", validate(shape), (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: a validator on a router from elsewhere
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    router.get("/f", validateRequest(shape), (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: other middleware on a router from elsewhere
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    router.get("/f", auth(), (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: middleware for a login
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { auth, validateToken } from "./auth";
    express().get("/f", auth, auth("admin"), validateToken(), (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: middleware that invalidates
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { invalidate } from "./cache";
    express().get("/f", invalidate("files"), (req, res) => fs.readFileSync("/srv/" + req.query.n));
- name: a validator does not excuse a shell
  language: javascript
  expect: [exec/shell-injection]
  blocks: true
  text: |
    import express from "express";
    import { exec } from "child_process";
    express().get("/f", validate(shape), (req, res) => exec("ls " + req.query.n));
- name: Hono's validated data
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import { Hono } from "hono";
    new Hono().get("/f", check, (c) => fs.readFileSync("/srv/" + c.req.valid("query").n));
- name: Hono's raw data
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import { Hono } from "hono";
    new Hono().get("/f", check, (c) => fs.readFileSync("/srv/" + c.req.query("n")));
- name: an array of enums
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.array(z.enum(["a", "b"])).min(1) }).parse(req.body);
      fs.readFileSync("/srv/" + f.join("/"));
    });
- name: an array of numbers
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.array(z.number()) }).parse(req.body);
      fs.readFileSync("/srv/" + f[0]);
    });
- name: an array of patterns
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.array(z.string().regex(/^\w+$/)) }).parse(req.body);
      fs.readFileSync("/srv/" + f[0]);
    });
- name: an array of weak patterns
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.array(z.string().regex(/^.+$/)) }).parse(req.body);
      fs.readFileSync("/srv/" + f[0]);
    });
- name: an array of strings
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.array(z.string()) }).parse(req.body);
      fs.readFileSync("/srv/" + f[0]);
    });
- name: a nested enum
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.object({ by: z.enum(["a", "b"]), n: z.string() }).optional() }).parse(req.body);
      fs.readFileSync("/srv/" + f.by);
    });
- name: a nested string
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.object({ by: z.enum(["a", "b"]), n: z.string() }) }).parse(req.body);
      fs.readFileSync("/srv/" + f.n);
    });
- name: an enum in an array of objects
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.array(z.object({ by: z.enum(["a", "b"]), n: z.string() })) }).parse(req.body);
      fs.readFileSync("/srv/" + f[0].by);
    });
- name: a string in an array of objects
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { f } = z.object({ f: z.array(z.object({ by: z.enum(["a", "b"]), n: z.string() })) }).parse(req.body);
      fs.readFileSync("/srv/" + f[0].n);
    });
- name: the result of safeParse on an enum
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.enum(["a", "b"]).safeParse(v);
      if (!r.success) return;
      fs.readFileSync("/srv/" + r.data);
    });
- name: the argument of safeParse on an enum
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.enum(["a", "b"]).safeParse(v);
      if (!r.success) return;
      fs.readFileSync("/srv/" + v);
    });
- name: safeParse on an enum is ignored
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.enum(["a", "b"]).safeParse(v);
      fs.readFileSync("/srv/" + v);
    });
- name: the result of safeParse on a pattern
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.string().regex(/^\w+$/).safeParse(v);
      if (!r.success) return;
      fs.readFileSync("/srv/" + r.data);
    });
- name: the argument of safeParse on a pattern
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.string().regex(/^\w+$/).safeParse(v);
      if (!r.success) return;
      fs.readFileSync("/srv/" + v);
    });
- name: safeParse on a pattern is ignored
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.string().regex(/^\w+$/).safeParse(v);
      fs.readFileSync("/srv/" + v);
    });
- name: the result of safeParse on a refinement
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.string().refine((it) => /^\w+$/.test(it)).safeParse(v);
      if (!r.success) return;
      fs.readFileSync("/srv/" + r.data);
    });
- name: the argument of safeParse on a refinement
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.string().refine((it) => /^\w+$/.test(it)).safeParse(v);
      if (!r.success) return;
      fs.readFileSync("/srv/" + v);
    });
- name: safeParse on a refinement is ignored
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.string().refine((it) => /^\w+$/.test(it)).safeParse(v);
      fs.readFileSync("/srv/" + v);
    });
- name: safeParse on an enum or any string
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const v = req.body.v;
      const r = z.enum(["a"]).or(z.string()).safeParse(v);
      if (!r.success) return;
      fs.readFileSync("/srv/" + v);
    });
- name: a URL refined by its host
  language: javascript
  text: |
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { u } = z.object({ u: z.url().refine((it) => new URL(it).hostname === "example.com") }).parse(req.body);
      await fetch(u);
    });
- name: a URL refined by its length
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { u } = z.object({ u: z.url().refine((it) => it.length < 99) }).parse(req.body);
      await fetch(u);
    });
- name: a URL with a fixed start
  language: javascript
  text: |
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { u } = z.object({ u: z.string().url().startsWith("https://example.com/") }).parse(req.body);
      await fetch(u);
    });
- name: a URL with a fixed scheme
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import express from "express";
    import { z } from "zod";
    express().post("/x", async (req, res) => {
      const { u } = z.object({ u: z.string().url().startsWith("https://") }).parse(req.body);
      await fetch(u);
    });
- name: a field that Joi limits
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import Joi from "joi";
    express().post("/x", async (req, res) => {
      const { error, value } = Joi.object({ n: Joi.string().alphanum().required() }).validate(req.body);
      if (error) return;
      fs.readFileSync("/srv/" + value.n);
    });
- name: Joi's error is ignored
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import Joi from "joi";
    express().post("/x", async (req, res) => {
      const { error, value } = Joi.object({ n: Joi.string().alphanum() }).validate(req.body);
      fs.readFileSync("/srv/" + value.n);
    });
- name: any string for Joi
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import Joi from "joi";
    express().post("/x", async (req, res) => {
      const { error, value } = Joi.object({ n: Joi.string() }).validate(req.body);
      if (error) return;
      fs.readFileSync("/srv/" + value.n);
    });
- name: a pattern for Joi
  language: javascript
  expect: [path/traversal]
  blocks: false
  text: |
    import fs from "fs";
    import express from "express";
    import Joi from "joi";
    express().post("/x", async (req, res) => {
      const { error, value } = Joi.object({ n: Joi.string().pattern(/^\w+$/) }).validate(req.body);
      if (error) return;
      fs.readFileSync("/srv/" + value.n);
    });
- name: Joi throws
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import Joi from "joi";
    express().post("/x", async (req, res) => {
      const value = await Joi.object({ n: Joi.string().valid("a") }).validateAsync(req.body);
      fs.readFileSync("/srv/" + value.n);
    });
- name: Multer's name from the body
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import multer from "multer";
    multer.diskStorage({ filename: (req, file, cb) => cb(null, req.body.name) });
- name: Multer's name from the upload
  language: javascript
  text: |
    import multer from "multer";
    multer.diskStorage({ filename: (req, file, cb) => cb(null, `${file.fieldname}-${file.originalname}.${file.mimetype.split("/")[1]}`) });
- name: Multer's folder from the body
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import multer from "multer";
    multer.diskStorage({ destination: (req, file, cb) => cb(null, "/srv/" + req.body.dir) });
- name: Multer's folder from the session
  language: javascript
  text: |
    import multer from "multer";
    multer.diskStorage({ destination: (req, file, cb) => cb(null, "/srv/" + req.user.id) });
- name: formidable's newFilename
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import formidable from "formidable";
    express().post("/x", async (req, res) => {
      formidable({}).parse(req, (e, fields, files) => fs.renameSync(files.f[0].filepath, "/srv/" + files.f[0].newFilename));
    });
- name: formidable's originalFilename
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import formidable from "formidable";
    express().post("/x", async (req, res) => {
      formidable({}).parse(req, (e, fields, files) => fs.renameSync(files.f[0].filepath, "/srv/" + files.f[0].originalFilename));
    });
- name: escaped by a Sequelize instance
  language: javascript
  text: |
    import express from "express";
    import { Sequelize } from "sequelize";
    const s = new Sequelize(url);
    express().post("/x", async (req, res) => {
      await s.query(`SELECT * FROM t WHERE a = ${s.escape(req.body.v)}`);
    });
- name: not escaped by a Sequelize instance
  language: javascript
  expect: [sql/injection]
  blocks: true
  text: |
    import express from "express";
    import { Sequelize } from "sequelize";
    const s = new Sequelize(url);
    express().post("/x", async (req, res) => {
      await s.query(`SELECT * FROM t WHERE a = ${req.body.v}`);
    });
- name: axios with a filtering agent
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: false
  text: |
    import express from "express";
    import axios from "axios";
    import { useAgent } from "request-filtering-agent";
    express().post("/x", async (req, res) => {
      await axios.get(req.body.u, { httpAgent: useAgent(req.body.u), httpsAgent: useAgent(req.body.u) });
    });
- name: an axios instance with a filtering agent
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: false
  text: |
    import express from "express";
    import axios from "axios";
    import { useAgent } from "request-filtering-agent";
    express().post("/x", async (req, res) => {
      await axios.create({ httpsAgent: useAgent(req.body.u) }).get(req.body.u);
    });
- name: axios with another agent
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import express from "express";
    import axios from "axios";
    import https from "https";
    express().post("/x", async (req, res) => {
      await axios.get(req.body.u, { httpsAgent: new https.Agent() });
    });
- name: node-fetch with a filtering agent
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: false
  text: |
    import express from "express";
    import filter from "ssrf-req-filter";
    import fetch from "node-fetch";
    express().post("/x", async (req, res) => {
      await fetch(req.body.u, { agent: filter(req.body.u) });
    });
- name: the built-in fetch ignores an agent
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import express from "express";
    import filter from "ssrf-req-filter";
    express().post("/x", async (req, res) => {
      await fetch(req.body.u, { agent: filter(req.body.u) });
    });
- name: TypeORM's order
  language: javascript
  expect: [sql/injection]
  blocks: true
  text: |
    import express from "express";
    express().post("/x", async (req, res) => {
      await repository.createQueryBuilder("u").where("u.a = 1").orderBy(`u.${req.body.v}`).getMany();
    });
- name: TypeORM's order, safely
  language: javascript
  text: |
    import express from "express";
    express().post("/x", async (req, res) => {
      await repository.createQueryBuilder("u").where("u.a = 1").orderBy("u.id", req.body.v).getMany();
    });
- name: Nest's HttpService
  file: a.ts
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import { Body, Post } from "@nestjs/common";
    import { HttpService } from "@nestjs/axios";
    export class Pages {
      constructor(private client: HttpService) {}
      @Post() load(@Body() body: any) { return this.client.get(body.url); }
    }
- name: Nest's HttpService, safely
  file: a.ts
  text: |
    import { Body, Post } from "@nestjs/common";
    import { HttpService } from "@nestjs/axios";
    export class Pages {
      constructor(private client: HttpService) {}
      @Post() load(@Body() body: any) { return this.client.get(`https://example.com/${body.id}`); }
    }
- name: a proxy's target
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import express from "express";
    import { createProxyMiddleware } from "http-proxy-middleware";
    express().post("/x", async (req, res) => {
      createProxyMiddleware({ target: req.body.v })(req, res);
    });
- name: a proxy's target, safely
  language: javascript
  text: |
    import express from "express";
    import { createProxyMiddleware } from "http-proxy-middleware";
    express().post("/x", async (req, res) => {
      createProxyMiddleware({ target: "https://example.com/" + req.body.v })(req, res);
    });
- name: a proxy's router
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import { createProxyMiddleware } from "http-proxy-middleware";
    createProxyMiddleware({ router: (req) => req.body.v });
- name: a proxy's router, safely
  language: javascript
  text: |
    import { createProxyMiddleware } from "http-proxy-middleware";
    createProxyMiddleware({ router: (req) => "https://example.com/" + req.body.v });
- name: JSDOM
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import express from "express";
    import { JSDOM } from "jsdom";
    express().post("/x", async (req, res) => {
      await JSDOM.fromURL(req.body.v);
    });
- name: JSDOM, safely
  language: javascript
  text: |
    import express from "express";
    import { JSDOM } from "jsdom";
    express().post("/x", async (req, res) => {
      await JSDOM.fromURL("https://example.com/" + req.body.v);
    });
- name: rss-parser
  language: javascript
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import express from "express";
    import Parser from "rss-parser";
    express().post("/x", async (req, res) => {
      await new Parser().parseURL(req.body.v);
    });
- name: rss-parser, safely
  language: javascript
  text: |
    import express from "express";
    import Parser from "rss-parser";
    express().post("/x", async (req, res) => {
      await new Parser().parseURL("https://example.com/" + req.body.v);
    });
- name: archiver
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import express from "express";
    import archiver from "archiver";
    express().post("/x", async (req, res) => {
      archiver("zip").directory("/srv/" + req.body.v, req.body.name).pipe(res);
    });
- name: archiver, safely
  language: javascript
  text: |
    import express from "express";
    import archiver from "archiver";
    express().post("/x", async (req, res) => {
      archiver("zip").directory("/srv/" + Number(req.body.v), req.body.name).pipe(res);
    });
- name: SheetJS
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import express from "express";
    import XLSX from "xlsx";
    express().post("/x", async (req, res) => {
      XLSX.readFile("/srv/" + req.body.v);
    });
- name: SheetJS, safely
  language: javascript
  text: |
    import express from "express";
    import XLSX from "xlsx";
    express().post("/x", async (req, res) => {
      XLSX.readFile("/srv/" + Number(req.body.v));
    });
- name: unzipper's entries
  language: javascript
  expect: [path/traversal]
  blocks: true
  text: |
    import fs from "fs";
    import express from "express";
    import unzipper from "unzipper";
    express().post("/x", async (req, res) => {
      req.pipe(unzipper.Parse()).on("entry", (e) => e.pipe(fs.createWriteStream("/srv/" + e.path)));
    });
- name: unzipper's entries, safely
  language: javascript
  text: |
    import fs from "fs";
    import express from "express";
    import unzipper from "unzipper";
    express().post("/x", async (req, res) => {
      fs.createReadStream("assets.zip").pipe(unzipper.Parse()).on("entry", (e) => e.pipe(fs.createWriteStream("/srv/" + e.path)));
    });
- name: VS Code's ripgrep
  language: javascript
  expect: [exec/option-injection]
  blocks: true
  text: |
    import express from "express";
    import { spawn } from "child_process";
    import { rgPath } from "@vscode/ripgrep";
    express().post("/x", async (req, res) => {
      spawn(rgPath, ["--json", req.body.v, "src"]);
    });
- name: VS Code's ripgrep, safely
  language: javascript
  text: |
    import express from "express";
    import { spawn } from "child_process";
    import { rgPath } from "@vscode/ripgrep";
    express().post("/x", async (req, res) => {
      spawn(rgPath, ["--json", "--", req.body.v, "src"]);
    });
- name: tslib's __importStar
  language: javascript
  expect: [exec/shell-injection]
  blocks: true
  text: |
    import express from "express";
    const cp = require("tslib").__importStar(require("child_process"));
    express().post("/x", async (req, res) => {
      cp.exec("ls " + req.body.v);
    });
- name: tslib's __importStar, safely
  language: javascript
  text: |
    import express from "express";
    const cp = require("tslib").__importStar(require("child_process"));
    express().post("/x", async (req, res) => {
      cp.exec("ls " + Number(req.body.v));
    });
- name: tslib's __importDefault
  language: javascript
  expect: [exec/shell-injection]
  blocks: true
  text: |
    import express from "express";
    const cp = require("tslib").__importDefault(require("child_process"));
    express().post("/x", async (req, res) => {
      cp.default.exec("ls " + req.body.v);
    });
- name: tslib's __importDefault, safely
  language: javascript
  text: |
    import express from "express";
    const cp = require("tslib").__importDefault(require("child_process"));
    express().post("/x", async (req, res) => {
      cp.default.exec("ls " + Number(req.body.v));
    });
- name: LangChain's web loader
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    from langchain_community.document_loaders import WebBaseLoader
    from flask import request
    WebBaseLoader(web_paths=[request.args["v"]]).load()
- name: LangChain's web loader, safely
  language: python
  text: |
    from langchain_community.document_loaders import WebBaseLoader
    from flask import request
    WebBaseLoader(web_paths=["https://example.com/" + request.args["v"]]).load()
- name: crawl4ai
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    from crawl4ai import AsyncWebCrawler
    from flask import request
    async def crawl():
        async with AsyncWebCrawler() as crawler:
            return await crawler.arun(url=request.args["v"])
- name: crawl4ai, safely
  language: python
  text: |
    from crawl4ai import AsyncWebCrawler
    from flask import request
    async def crawl():
        async with AsyncWebCrawler() as crawler:
            return await crawler.arun(url="https://example.com/" + request.args["v"])
- name: trafilatura
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import trafilatura
    from flask import request
    trafilatura.fetch_url(request.args["v"])
- name: trafilatura, safely
  language: python
  text: |
    import trafilatura
    from flask import request
    trafilatura.fetch_url("https://example.com/" + request.args["v"])
- name: yt-dlp
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import yt_dlp
    from flask import request
    with yt_dlp.YoutubeDL({}) as videos:
        videos.download([request.args["v"]])
- name: yt-dlp, safely
  language: python
  text: |
    import yt_dlp
    from flask import request
    with yt_dlp.YoutubeDL({}) as videos:
        videos.download(["ytsearch5:" + request.args["v"]])
- name: WeasyPrint
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import weasyprint
    from flask import request
    weasyprint.HTML(url=request.args["v"]).write_pdf()
- name: WeasyPrint, safely
  language: python
  text: |
    import weasyprint
    from flask import request
    weasyprint.HTML(string=request.args["v"]).write_pdf()
- name: feedparser
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    import feedparser
    from flask import request
    feedparser.parse(request.args["v"])
- name: feedparser, safely
  language: python
  text: |
    import feedparser
    from flask import request
    feedparser.parse(request.data)
- name: PyMuPDF
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    import fitz
    from flask import request
    fitz.open("/srv/" + request.args["v"])
- name: PyMuPDF, safely
  language: python
  text: |
    import fitz
    from flask import request
    fitz.open(stream=request.data, filetype="pdf")
- name: pypdf
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    from pypdf import PdfReader
    from flask import request
    PdfReader("/srv/" + request.args["v"])
- name: pypdf, safely
  language: python
  text: |
    from pypdf import PdfReader
    from flask import request
    PdfReader(request.files["f"])
- name: python-docx
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    from docx import Document
    from flask import request
    Document().save("/srv/" + request.args["v"])
- name: python-docx, safely
  language: python
  text: |
    from docx import Document
    from flask import request
    Document().save("/srv/%d" % int(request.args["v"]))
- name: Matplotlib
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    import io, matplotlib.pyplot as plt
    from flask import request
    figure, axes = plt.subplots()
    figure.savefig("/srv/" + request.args["v"])
- name: Matplotlib, safely
  language: python
  text: |
    import io, matplotlib.pyplot as plt
    from flask import request
    figure, axes = plt.subplots()
    figure.savefig(io.BytesIO(), format=request.args["v"])
- name: OpenCV
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    import cv2
    from flask import request
    cv2.imwrite("/srv/" + request.args["v"], image)
- name: OpenCV, safely
  language: python
  text: |
    import cv2
    from flask import request
    cv2.imwrite("/srv/%d" % int(request.args["v"]), image)
- name: a file put in a zip
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    import zipfile
    from flask import request
    with zipfile.ZipFile("out.zip", "w") as archive:
        archive.write("/srv/" + request.args["v"])
- name: a file put in a zip, safely
  language: python
  text: |
    import zipfile
    from flask import request
    with zipfile.ZipFile("out.zip", "w") as archive:
        archive.write("report.txt", request.args["v"])
- name: a folder made an archive
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    import shutil
    from flask import request
    shutil.make_archive("out", "zip", "/srv/" + request.args["v"])
- name: a folder made an archive, safely
  language: python
  text: |
    import shutil
    from flask import request
    shutil.make_archive("out", "zip", "/srv/%d" % int(request.args["v"]))
- name: GitPython's commits
  language: python
  expect: [exec/option-injection]
  blocks: false
  text: |
    import git
    from flask import request
    git.Repo(".").iter_commits(request.args["v"])
- name: GitPython's commits for a path
  language: python
  text: |
    import git
    from flask import request
    git.Repo(".").iter_commits("main", paths=request.args["v"])
- name: a Celery task
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    from celery import shared_task
    from flask import request
    @shared_task
    def unpack(name, note=None):
        return open("/srv/" + name).read()
    unpack.delay(request.args["v"])
- name: a Celery task, safely
  language: python
  text: |
    from celery import shared_task
    from flask import request
    @shared_task
    def unpack(name, note=None):
        return open("/srv/" + name).read()
    unpack.delay("a", note=request.args["v"])
- name: a bound Celery task
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    from celery import Celery
    from flask import request
    app = Celery()
    @app.task(bind=True)
    def unpack(self, name, note=None):
        return open("/srv/" + name).read()
    unpack.apply_async(args=[request.args["v"]], countdown=1)
- name: a bound Celery task, safely
  language: python
  text: |
    from celery import Celery
    from flask import request
    app = Celery()
    @app.task(bind=True)
    def unpack(self, name, note=None):
        return open("/srv/" + name).read()
    unpack.apply_async(args=["a", request.args["v"]], countdown=1)
- name: a Celery task's keywords
  language: python
  expect: [path/traversal]
  blocks: true
  text: |
    from celery import shared_task
    from flask import request
    @shared_task()
    def unpack(name, note=None):
        return open("/srv/" + name).read()
    unpack.apply_async(kwargs={"name": request.args["v"]})
- name: a Celery task's keywords, safely
  language: python
  text: |
    from celery import shared_task
    from flask import request
    @shared_task()
    def unpack(name, note=None):
        return open("/srv/" + name).read()
    unpack.apply_async(kwargs={"name": "a", "note": request.args["v"]})
- name: an HTTP client on an application's state
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    from fastapi import FastAPI, Request
    app = FastAPI()
    @app.get("/p")
    async def load(request: Request, target: str):
        return await request.app.state.http.get(target)
- name: a client on that state that is given a URL
  language: python
  expect: [ssrf/chosen-host]
  blocks: true
  text: |
    from fastapi import FastAPI, Request
    app = FastAPI()
    @app.get("/p")
    async def load(request: Request, url: str):
        return await request.app.state.client.get(url)
- name: a client on that state that is given a key
  language: python
  text: |
    from fastapi import FastAPI, Request
    app = FastAPI()
    @app.get("/p")
    async def load(request: Request, key: str):
        return await request.app.state.client.get(key)
