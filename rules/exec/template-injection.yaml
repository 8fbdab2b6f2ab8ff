id: exec/template-injection
level: error
cwe: [1336]
message: Untrusted input is compiled as a template.
reason: A template can reach the objects behind it, and through them run code.
fix: Keep the template constant and pass the input as one of its variables.
match: {effect: template.render, source: {from: untrusted}}
examples:
  flag:
    - python: |
        import jinja2
        from flask import request
        jinja2.Template("Dear " + request.form["name"]).render()
    - javascript: |
        const pug = require("pug");
        const app = require("express")();
        app.get("/card", (req, res) => res.send(pug.render(`p Dear ${req.query.name}`)));
  pass:
    - python: |
        import jinja2
        from flask import request
        jinja2.Template("Dear {{ name }}").render(name=request.form["name"])
    - javascript: |
        const pug = require("pug");
        const app = require("express")();
        app.get("/card", (req, res) => res.send(pug.render("p Dear #{name}", { name: req.query.name })));
