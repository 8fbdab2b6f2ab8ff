- name: a file response
  language: python
  expect: [path/traversal]
  text: |
    from flask import request
    import flask
    flask.send_file("files/" + request.args["name"])
- name: a file response that is confined
  language: python
  text: |
    from flask import request
    import flask
    flask.send_from_directory("files", request.args["name"])
- name: a file response from memory
  language: python
  text: |
    from flask import request
    import flask, io
    flask.send_file(io.BytesIO(request.data))
- name: Starlette's file response
  language: python
  expect: [path/traversal]
  text: |
    from flask import request
    from starlette.responses import FileResponse
    FileResponse(path=request.args["name"])
- name: an upload is not a path
  language: python
  text: |
    from flask import request
    import pandas
    from PIL import Image
    Image.open(request.files["photo"])
    pandas.read_csv(request.files["table"].stream)
- name: an upload saved under the client's name
  language: python
  expect: [path/traversal]
  text: |
    from flask import request
    upload = request.files["photo"]
    upload.save("photos/" + upload.filename)
- name: an upload's name in Django
  language: python
  text: |
    def view(request):
        open("photos/" + request.FILES["photo"].name, "wb")
- name: a workbook that a tool names
  language: python
  expect: [path/traversal]
  text: |
    import openpyxl
    from fastmcp.tools import tool
    @tool
    def act(name: str):
        openpyxl.load_workbook("books/" + name)
- name: a workbook at any path
  language: python
  expect: [path/any-file]
  text: |
    import openpyxl
    from fastmcp.tools import tool
    @tool
    def act(path: str):
        openpyxl.Workbook().save(path)
- name: a word for GitPython's git
  language: python
  expect: [exec/option-injection]
  text: |
    import git
    from fastmcp.tools import tool
    @tool
    def act(ref: str):
        git.Repo(".").git.diff("--stat", ref)
- name: the same after two dashes
  language: python
  text: |
    import git
    from fastmcp.tools import tool
    @tool
    def act(ref: str):
        git.Repo(".").git.diff("--", ref)
- name: the value of an option of git
  language: python
  text: |
    import git
    from fastmcp.tools import tool
    @tool
    def act(text: str):
        git.Repo(".").git.commit("-m", text)
- name: an absolute URL replaces the base
  language: python
  expect: [ssrf/chosen-host]
  text: |
    from flask import request
    import httpx2
    httpx2.Client(base_url="https://api.example.com").get(request.args["path"])
- name: a path under the base
  language: python
  text: |
    from flask import request
    import httpx2
    httpx2.Client(base_url="https://api.example.com").get("/items/" + request.args["id"])
- name: a page that a model chooses
  language: python
  expect: [ssrf/any-host]
  text: |
    from playwright.sync_api import sync_playwright
    from fastmcp.tools import tool
    @tool
    def act(url: str):
        sync_playwright().start().chromium.launch().new_page().goto(url)
- name: SQLAlchemy's text in a builder
  language: python
  expect: [sql/injection]
  text: |
    from flask import request
    from sqlalchemy import select, text
    select(Item).order_by(text(request.args["order"]))
- name: SQLAlchemy's text in a statement
  language: python
  expect: [sql/injection]
  text: |
    from flask import request
    from sqlalchemy import text
    db.execute(text(f"SELECT 1 FROM t WHERE a = {request.args['a']}"))
- name: SQLAlchemy's bound values
  language: python
  text: |
    from flask import request
    from sqlalchemy import select, text
    db.execute(text("SELECT :a").bindparams(a=request.args["a"]))
    db.execute(select(Item).where(Item.name == request.args["a"]))
- name: Django's extra
  language: python
  expect: [sql/injection]
  text: |
    from flask import request
    Item.objects.all().extra(where=["a = " + request.args["a"]])
- name: what Psycopg composes
  language: python
  text: |
    from flask import request
    from psycopg import sql
    cur.execute(sql.SQL("SELECT * FROM {}").format(sql.Identifier(request.args["table"])))
- name: what Psycopg is told is SQL
  language: python
  expect: [sql/injection]
  text: |
    from flask import request
    from psycopg import sql
    cur.execute(sql.SQL("SELECT * FROM t ORDER BY {}").format(sql.SQL(request.args["order"])))
- name: a receiver that is known by its text
  language: python
  expect: [sql/injection]
  text: |
    from flask import request
    store.query(f"SELECT * FROM t WHERE a = {request.args['a']}")
- name: a query that is not SQL
  language: python
  text: |
    from flask import request
    index.query(f"Select the best match for {request.args['a']}")
- name: Express's file response
  language: javascript
  expect: [path/traversal]
  text: |
    const path = require("path");
    const app = require("express")();
    app.post("/", async (req, res) => {
      res.sendFile(path.join(__dirname, req.query.name));
    });
- name: Express's file response with a root
  language: javascript
  text: |
    const app = require("express")();
    app.post("/", async (req, res) => {
      res.sendFile(req.query.name, { root: "files" });
    });
- name: Multer's uploads
  language: javascript
  text: |
    const fs = require("fs");
    const app = require("express")();
    app.post("/", async (req, res) => {
      fs.renameSync(req.file.path, "photos/" + req.file.originalname);
      for (const it of req.files) fs.unlinkSync(it.path);
      req.files.map((it) => fs.unlinkSync(it.path));
      req.files.photo.mv("photos/" + req.files.photo.name);
    });
- name: the names in an archive
  language: javascript
  expect: [path/traversal]
  text: |
    const fs = require("fs"), Zip = require("adm-zip");
    const app = require("express")();
    app.post("/", async (req, res) => {
      for (const it of new Zip(req.body).getEntries()) fs.writeFileSync("out/" + it.entryName, "");
    });
- name: a word for simple-git
  language: javascript
  expect: [exec/option-injection]
  text: |
    const { simpleGit } = require("simple-git");
    const app = require("express")();
    app.post("/", async (req, res) => {
      await simpleGit().diff([req.query.ref]);
    });
- name: a message for simple-git
  language: javascript
  text: |
    const { simpleGit } = require("simple-git");
    const app = require("express")();
    app.post("/", async (req, res) => {
      await simpleGit().commit(req.body.message);
    });
- name: axios's base
  language: javascript
  expect: [ssrf/chosen-host]
  text: |
    const api = require("axios").create({ baseURL: "https://api.example.com" });
    const app = require("express")();
    app.post("/", async (req, res) => {
      await api.get(req.query.path);
    });
- name: axios's base, when it cannot be replaced
  language: javascript
  text: |
    const api = require("axios").create({ baseURL: "https://api.example.com", allowAbsoluteUrls: false });
    const app = require("express")();
    app.post("/", async (req, res) => {
      await api.get(req.query.path);
    });
- name: a page that a request chooses
  language: javascript
  expect: [ssrf/chosen-host]
  text: |
    const puppeteer = require("puppeteer");
    const app = require("express")();
    app.post("/", async (req, res) => {
      const page = await (await puppeteer.launch()).newPage();
      await page.goto(req.query.url);
    });
- name: tags that bind
  language: javascript
  text: |
    const { sql } = require("drizzle-orm");
    const app = require("express")();
    app.post("/", async (req, res) => {
      await db.execute(sql`SELECT * FROM t WHERE a = ${req.query.a}`);
      await prisma.$queryRaw`SELECT * FROM t WHERE a = ${req.query.a}`;
    });
- name: raw text inside such a tag
  language: javascript
  expect: [sql/injection]
  text: |
    const { sql } = require("drizzle-orm");
    const app = require("express")();
    app.post("/", async (req, res) => {
      await db.execute(sql`SELECT * FROM t ORDER BY ${sql.raw(req.query.order)}`);
    });
- name: Knex's raw fragments
  language: javascript
  expect: [sql/injection]
  text: |
    const app = require("express")();
    app.post("/", async (req, res) => {
      await knex("t").where("a", 1).orderByRaw(req.query.order);
    });
- name: Knex's bound values
  language: javascript
  text: |
    const fs = require("fs");
    const app = require("express")();
    app.post("/", async (req, res) => {
      const row = await knex("t").whereRaw("a = ?", [req.query.a]).where("b", req.query.b).first();
      fs.readFileSync(row.path);
    });
- name: TypeORM's conditions
  language: javascript
  expect: [sql/injection]
  text: |
    const app = require("express")();
    app.post("/", async (req, res) => {
      await items.createQueryBuilder("i").where(`i.a = ${req.query.a}`).getMany();
    });
- name: a driver's own escaping
  language: javascript
  text: |
    const mysql = require("mysql2");
    const app = require("express")();
    app.post("/", async (req, res) => {
      mysql.createPool({}).query("SELECT * FROM t WHERE a = " + mysql.escape(req.query.a));
    });
- name: a statement for a database from elsewhere
  language: javascript
  expect: [sql/injection]
  text: |
    const { store } = require("./store");
    const app = require("express")();
    app.post("/", async (req, res) => {
      store.prepare(`DELETE FROM t WHERE a = ${req.query.a}`).run();
    });
- name: FastAPI's upload, and a record by its key
  language: python
  text: |
    from fastapi import Depends, FastAPI, File
    from fastapi.responses import FileResponse
    from PIL import Image
    @FastAPI().post("/")
    async def show(key: str, photo=File(), db=Depends(connect)):
        Image.open(photo.file)
        return FileResponse((await db.get(Photo, key)).path)
- name: uploads in NestJS and Formidable
  language: typescript
  text: |
    import { Post, UploadedFile } from "@nestjs/common";
    import formidable from "formidable";
    import fs from "node:fs";
    export class Photos { @Post() add(@UploadedFile() photo) { fs.readFileSync(photo.path); } }
    export const POST = (req) => formidable().parse(req, (error, fields, files) => fs.readFileSync(files.photo.filepath));
- name: a file response after a status
  language: javascript
  expect: [path/traversal]
  text: require("express")().get("/", (req, res) => res.status(200).sendFile(req.query.name));
