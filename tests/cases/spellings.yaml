# Code that a search for words could pass over, or cut apart wrongly.

- name: a name joined from pieces
  language: python
  expect: [exec/shell-splice]
  text: |
    import os
    FIRST = "sys"
    def ask(name):
        getattr(os, FIRST + "tem")("ls " + name)

- name: a module passed to the function that computes the name
  language: python
  expect: [exec/shell-splice]
  text: |
    import os
    def _pick(module, tail):
        return getattr(module, "sys" + tail)
    def ask(name):
        _pick(os, "tem")("ls " + name)

- name: a module's dictionary
  language: python
  expect: [exec/shell-splice]
  text: |
    import os
    TAIL = "tem"
    def ask(name):
        os.__dict__["sys" + TAIL]("ls " + name)

- name: a computed import
  language: python
  expect: [exec/shell-splice]
  text: |
    LAST = "s"
    tools = __import__("o" + LAST)
    def ask(name):
        tools.system("ls " + name)

- name: a renamed function
  language: python
  expect: [exec/shell-splice]
  text: |
    from os import system as go
    def ask(name):
        go("ls " + name)

- name: a module under another name
  language: python
  expect: [exec/shell-splice]
  text: |
    import os
    tools = os
    def ask(name):
        tools.system("ls " + name)

- name: a star import
  language: python
  expect: [exec/shell-splice]
  text: |
    from os import *
    def ask(name):
        system("ls " + name)

- name: a name in wide letters
  language: python
  expect: [exec/caller-eval]
  text: |
    def ask(text):
        return ｅｖａｌ(text)

- name: a call in a format string
  language: python
  expect: [exec/caller-eval]
  text: |
    def ask(text):
        return f"{1:{eval(text)}} {{"

- name: a call after a number with no space
  language: python
  expect: [exec/caller-eval]
  text: |
    def ask(text):
        return 1if eval(text) else 0

- name: a hash inside a string
  language: python
  expect: [exec/caller-eval]
  text: |
    def ask(text):
        return "\"#", eval(text)

- name: a function kept in a table
  language: python
  expect: [exec/shell-splice]
  text: |
    import os
    RUNNERS = {"plain": os.system}
    def ask(name):
        RUNNERS["plain"]("ls " + name)

- name: a private function kept in a field
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request

    class Jobs:
        def __init__(self):
            self.next = self._start
        def _start(self, line):
            os.system(line)
        def handle(self):
            self.next(request.args["c"])

- name: a closure kept in a variable
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request

    def _make():
        return lambda line: os.system(line)
    start = _make()
    def handle():
        start(request.args["c"])

- name: an object that is called
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request

    class _Runner:
        def __call__(self, line):
            os.system(line)
    start = _Runner()
    def handle():
        start(request.args["c"])

- name: a field that another method writes
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request

    class Jobs:
        def take(self):
            self.line = request.args["c"]
        def other(self):
            return 1
        def start(self):
            os.system(self.line)

- name: a global that another function writes
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request

    line = "true"
    def take():
        global line
        line = request.args["c"]
    def start():
        os.system(line)

- name: a list that is filled through a helper
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request

    LINES = []
    def _put(items, item):
        items.append(item)
    def take():
        _put(LINES, request.args["c"])
    def start():
        for line in LINES:
            os.system(line)

- name: a method chosen by a computed name
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request

    class Jobs:
        def _do_start(self, line):
            os.system(line)
        def handle(self):
            verb = "start"
            getattr(self, "_do_" + verb)(request.args["c"])

- name: a private function that only gets constants
  language: python
  text: |
    import os
    def _start(name):
        os.system("ls " + name)
    def tidy():
        _start("build")

- name: a cleaner defined far away
  language: python
  text: |
    import os, shlex
    def _clean(name):
        return shlex.quote(name)
    def other():
        return 1
    def ask(name):
        os.system("ls " + _clean(name))

- name: a secret that reaches a log through a field
  language: python
  expect: [secret/logged]
  text: |
    import logging, os
    log = logging.getLogger()
    class Client:
        def load(self):
            self.value = os.environ.get("API_TOKEN")
        def show(self):
            log.info(self.value)

- name: a secret given to a printing helper
  language: python
  expect: [secret/logged-name]
  text: |
    def _show(value):
        print(value)
    def check(password):
        _show(password)

- name: a printer under another name
  language: python
  expect: [secret/logged]
  text: |
    import os
    say = print
    def show():
        say(os.getenv("API_TOKEN"))

- name: a secret written by a serializer
  language: python
  expect: [secret/logged]
  text: |
    import json, os, sys
    def show():
        json.dump(os.environ["API_TOKEN"], sys.stdout)

- name: a switch kept in a table
  language: python
  expect: [net/tls-off]
  text: |
    import requests
    OPTIONS = {"verify": False}
    def ping():
        requests.get("https://example.com", **OPTIONS)

- name: a switch joined from pieces
  language: python
  expect: [net/tls-off]
  text: |
    import requests
    requests.get("https://example.com", **{"ver" + "ify": False})

- name: a variable set in the environment
  language: python
  expect: [net/tls-off]
  text: |
    import os
    def relax():
        os.environ["PYTHONHTTPSVERIFY"] = "0"

- name: broken code that holds nothing
  language: python
  text: |
    def add(a, b):
        return a.get(b) +* 2

- name: a computed member
  language: javascript
  expect: [exec/shell-splice]
  text: |
    const tools = require("child_process");
    const head = "ex";
    export const ask = (name) => tools[head + "ec"]("ls " + name);

- name: a computed module
  language: javascript
  expect: [exec/shell-splice]
  text: |
    const head = "child_";
    const tools = require(head + "process");
    export const ask = (name) => tools.exec("ls " + name);

- name: a module with an escape in its name
  language: javascript
  expect: [exec/shell-splice]
  text: |
    import { exec } from "child_pro\x63ess";
    export const ask = (name) => exec("ls " + name);

- name: a computed global
  language: javascript
  expect: [exec/caller-eval]
  text: |
    const head = "ev";
    export const ask = (text) => globalThis[head + "al"](text);

- name: a global through an optional chain
  language: javascript
  expect: [exec/caller-eval]
  text: |
    export const ask = (text) => globalThis?.eval(text);

- name: an escape in a name
  language: javascript
  expect: [exec/caller-eval]
  text: |
    export const ask = (text) => \u0065val(text);

- name: a pattern that looks like a comment
  language: javascript
  expect: [exec/caller-eval]
  text: |
    export function ask(text) {
      if (text) /\/*/.test(text);
      eval(text); // */
    }

- name: a division that looks like a pattern
  language: javascript
  expect: [exec/caller-eval]
  text: |
    export const ask = (text, a) => a++ / eval(text) / 2;

- name: a comment inside a template
  language: javascript
  expect: [exec/caller-eval]
  text: |
    export const ask = (text) => `
    /** ${eval(text)} */`;

- name: a comment inside an element
  language: javascript
  expect: [exec/caller-eval]
  text: |
    export const Ask = (text) => <p>/* {eval(text)} */</p>;

- name: a computed level of the console
  language: javascript
  expect: [secret/logged]
  text: |
    const tail = "g";
    console["lo" + tail](process.env.API_TOKEN);

- name: a constructor that is reached through a subclass
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request
    class _Base:
        def __init__(self, line):
            os.system(line)
    class _Job(_Base):
        def __init__(self, line):
            super().__init__(line)
    def handle():
        _Job(request.args["c"])

- name: a secret that a subclass hands to its base
  language: python
  expect: [secret/logged]
  text: |
    import os
    class _Base:
        def __init__(self, value):
            print(value)
    class Job(_Base):
        def __init__(self):
            super().__init__(os.getenv("API_TOKEN"))

- name: a list inside a field that is filled under another name
  language: python
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request
    class _Queue:
        def __init__(self):
            self.lines = []
    QUEUE = _Queue()
    def take():
        lines = QUEUE.lines
        lines.append(request.args["c"])
    def start():
        for line in QUEUE.lines:
            os.system(line)

- name: the constructor of a function
  language: javascript
  expect: [exec/caller-eval]
  text: |
    export const ask = (text) => (() => {}).constructor(text)();
- name: a half-typed line that ends in a dot goes on in the next
  language: python
  text: |
    import torch
    state = torch.
    load("tagger.pt")
  expect: [deser/torch-load]
