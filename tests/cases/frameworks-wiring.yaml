# What frameworks hand to a handler, and checks that collect their complaints.

- name: a dependency returns a header
  file: a.py
  expect: [exec/shell-injection]
  text: |
    import os
    from fastapi import Depends, FastAPI, Header
    def _tenant(x_tenant: str = Header()):
        return x_tenant
    @FastAPI().get("/")
    def files(tenant: str = Depends(_tenant)):
        os.system("ls " + tenant)

- name: a dependency's parameters come from the query
  file: a.py
  expect: [sql/injection]
  blocks: true
  text: |
    import sqlite3
    from typing import Annotated
    from fastapi import Depends, FastAPI
    def paging(sort: str = "id", limit: int = 10):
        return {"sort": sort, "limit": limit}
    Paging = Annotated[dict, Depends(paging)]
    @FastAPI().get("/")
    def rows(page: Paging):
        sqlite3.connect("a.db").execute(f"SELECT * FROM t ORDER BY {page['sort']}")

- name: a dependency gives a constant and a number
  file: a.py
  text: |
    import requests
    from typing import Annotated
    from fastapi import Depends, FastAPI
    def upstream(shard: int = 0):
        return f"https://shard{shard}.example.com"
    Upstream = Annotated[str, Depends(upstream)]
    @FastAPI().get("/")
    def status(base: Upstream):
        requests.get(base)

- name: a dependency yields the implementation of an interface
  file: a.py
  expect: [exec/shell-injection]
  text: |
    import os
    from fastapi import Depends, FastAPI
    class _Shell:
        def run(self, name):
            os.system("ls " + name)
    def _runner():
        yield _Shell()
    @FastAPI().get("/")
    def files(name: str, runner: "Runner" = Depends(_runner)):
        runner.run(name)

- name: a quoted annotation names a class
  file: a.py
  expect: [path/traversal]
  text: |
    from flask import request
    def show(store: "Store | None"):
        return store.load(request.args["name"])
    class Store:
        def load(self, name):
            return open("docs/" + name).read()

- name: Django's route says that the parameter is a number
  file: urls.py
  text: |
    from django.db import connection
    from django.urls import path
    def _rows(request, count, tag):
        connection.cursor().execute(f"SELECT * FROM t WHERE tag = '{tag}' LIMIT {count}")
    urlpatterns = [path("<int:count>/<slug:tag>", _rows)]

- name: Django's route lets slashes through
  file: urls.py
  expect: [path/traversal]
  text: |
    from django.urls import path
    def _show(request, name):
        return open(f"/srv/{name}").read()
    urlpatterns = [path("<path:name>", _show)]

- name: a serializer's data may have been checked
  file: a.py
  expect: [path/traversal]
  blocks: false
  text: |
    from rest_framework import serializers
    class Upload(serializers.Serializer):
        name = serializers.CharField()
        def save(self):
            open("/srv/" + self.validated_data["name"], "w")

- name: pydantic checks the record as a whole, or by a function
  file: a.py
  expect: [path/traversal]
  blocks: false
  text: |
    from typing import Annotated
    from fastapi import FastAPI
    from pydantic import AfterValidator, BaseModel, model_validator
    class Job(BaseModel):
        name: str
        log: Annotated[str, AfterValidator(plain_name)]
        @model_validator(mode="after")
        def check(self):
            plain_name(self.name)
            return self
    @FastAPI().post("/")
    def start(job: Job):
        open("/srv/" + job.name)
        open("/srv/" + job.log)

- name: a pipe converts a parameter, and only that one
  file: a.ts
  expect: [path/traversal]
  lines: {path/traversal: [6]}
  text: |
    import { Get, ParseUUIDPipe, Query } from "@nestjs/common";
    import { readFileSync } from "fs";
    export class Files {
      @Get() show(@Query("id", ParseUUIDPipe) id: string, @Query("name") name: string) {
        readFileSync(`/srv/${id}`);
        readFileSync(`/srv/${name}`);
      }
    }

- name: an absolute path is no option, but its base name may be
  file: a.py
  expect: [exec/option-injection, path/any-file]
  lines: {exec/option-injection: [6]}
  text: |
    import os, subprocess
    from mcp.server.fastmcp import FastMCP
    @FastMCP("x").tool()
    def search(folder: str):
        subprocess.run(["rg", "TODO", os.path.abspath(folder)])
        subprocess.run(["rg", "TODO", os.path.basename(os.path.abspath(folder))])

- name: the unknown columns are collected and refused
  file: a.py
  expect: [sql/injection]
  lines: {sql/injection: [18]}
  text: |
    import sqlite3
    from flask import abort, request
    KNOWN, db = {"id", "name"}, sqlite3.connect("a.db")
    def listed():
        columns = request.args["c"].split(",")
        unknown = [column for column in columns if column not in KNOWN]
        if len(unknown) > 0:
            abort(400)
        db.execute(f"SELECT {','.join(columns)} FROM t")
    def subtracted():
        columns = request.args["c"].split(",")
        if set(columns) - KNOWN:
            abort(400)
        db.execute(f"SELECT {','.join(columns)} FROM t")
    def only_some():
        columns = request.args["c"].split(",")
        if not [column for column in columns if column.startswith("_") if column not in KNOWN]:
            db.execute(f"SELECT {','.join(columns)} FROM t")

- name: the same with filter
  file: a.js
  expect: [sql/injection]
  lines: {sql/injection: [9]}
  text: |
    const app = require("express")(), db = require("better-sqlite3")("a.db"), known = ["id", "name"];
    app.get("/a", (req) => {
      const columns = req.query.c.split(",");
      if (columns.filter((column) => !known.includes(column)).length) return;
      db.exec(`SELECT ${columns.join(",")} FROM t`);
    });
    app.get("/b", (req) => {
      const columns = req.query.c.split(",");
      if (columns.filter((column) => !known.includes(column)).length > 0) db.exec(`SELECT ${columns.join(",")} FROM t`);
    });

- name: a library's function is a static method
  file: a.py
  expect: [deser/untrusted-data]
  text: |
    import pickle
    from flask import request
    class Codec:
        loads = staticmethod(pickle.loads)
    Codec.loads(request.data)

- name: complaints are collected, and any of them refuses the request
  file: a.py
  expect: [path/traversal]
  blocks: false
  text: |
    from flask import request
    def show():
        folder, name, errors = request.args["folder"], request.args["name"], []
        if not folder.isalnum():
            errors.append("bad folder")
        if not name.isalnum():
            errors.append("bad name")
        if errors:
            return errors, 400
        return open(f"/srv/{folder}/{name}").read()

- name: a record inside a record keeps its types
  file: a.py
  expect: [sql/injection]
  lines: {sql/injection: [16]}
  text: |
    import sqlite3
    from typing import Literal
    from fastapi import FastAPI
    from pydantic import BaseModel
    class Order(BaseModel):
        by: Literal["id", "name"]
        table: str
        then: "Order | None" = None
    class Search(BaseModel):
        first: Order
        others: list[Order]
    @FastAPI().post("/")
    def search(body: Search):
        db = sqlite3.connect("a.db")
        db.execute(f"SELECT * FROM t ORDER BY {body.first.by}, " + ",".join(it.by for it in body.others))
        db.execute(f"SELECT * FROM {body.others[0].table}")

- name: a validator stands before a handler whose request is annotated
  file: a.ts
  expect: [path/traversal]
  blocks: false
  text: |
    import express, { Request } from "express";
    import { query } from "express-validator";
    import { readFileSync } from "fs";
    express().get("/", query("name").isAlphanumeric(), (req: Request) => readFileSync(`/srv/${req.query.name}`));
