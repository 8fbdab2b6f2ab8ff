id: exec/caller-eval
level: error
cwe: [95]
message: A caller's value is run as code.
reason: Text that the caller takes for data can do anything that this program can.
fix: Parse it as data, or let it pick from a table of functions.
fix_in:
  python: Parse it with `json.loads` or `ast.literal_eval`, or let it pick from a dict of functions.
  javascript: Parse it with `JSON.parse`, or let it pick from a `Map` of functions.
match: {effect: code.run, language: [python, javascript], code: {from: caller}, isolated: {not: true}}
supersedes: [exec/hidden-code]
examples:
  flag:
    - python: |
        def parse(setting):
            return eval(setting)
    - python: exec(input())
    - javascript: exports.parse = (setting) => eval("(" + setting + ")");
    - javascript: new Function(process.argv[2])();
  pass:
    - python: |
        import json

        def parse(setting):
            return json.loads(setting)
    - python: eval("6 * 7")
    - javascript: exports.parse = (setting) => JSON.parse(setting);
