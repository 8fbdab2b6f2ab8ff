id: exec/untrusted-open
level: error
cwe: [78]
message: Untrusted input chooses what the desktop opens.
reason: The system's opener starts a program if it is given one, and any application that has registered a scheme.
fix: Parse the URL and refuse every scheme but `http` and `https`.
match: {effect: desktop.open, target: {from: untrusted, for: option, by: [client, model]}}
examples:
  flag:
    - javascript: |
        const open = require("open");
        const app = require("express")();
        app.post("/open", (req) => open(req.body.url));
  pass:
    - javascript: |
        const open = require("open");
        const app = require("express")();
        app.post("/open", (req, res) => {
          if (!["http:", "https:"].includes(new URL(req.body.url).protocol)) return res.sendStatus(400);
          return open(req.body.url);
        });
