id: exec/caller-template
level: warning
cwe: [1336]
message: A caller's text is compiled as a template with no sandbox.
reason: A template can run code, and callers seldom expect that of the text that they pass on from their own users.
fix: Use a sandboxed environment, such as Jinja's `SandboxedEnvironment`, or keep the template constant.
match: {effect: template.render, source: {from: caller, not: {from: untrusted}}}
examples:
  flag:
    - python: |
        import jinja2

        def greet(wording, name):
            return jinja2.Template(wording).render(name=name)
  pass:
    - python: |
        from jinja2.sandbox import SandboxedEnvironment

        def greet(wording, name):
            return SandboxedEnvironment().from_string(wording).render(name=name)
