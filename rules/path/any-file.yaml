id: path/any-file
level: warning
cwe: [73]
message: A model can name any file here.
reason: Text that the model has read can steer it to keys, settings or start-up files. That may be what the tool is for.
fix: Join the name to one folder, resolve it, and refuse it unless it lies in that folder.
fix_in:
  python: Take `full = (base / name).resolve()` and refuse it unless `full.is_relative_to(base.resolve())`.
  javascript: Take `full = path.resolve(base, name)` and refuse it unless `full.startsWith(path.resolve(base) + path.sep)`.
match:
  effect: [file.read, file.write, file.copy, file.delete, file.chmod, file.run]
  path: {from: untrusted, for: path, as: [whole, folder], by: model}
examples:
  flag:
    - python: |
        from mcp.server.fastmcp import FastMCP
        @FastMCP("desk").tool()
        def show(where: str):
            return open(where).read()
  pass:
    - python: |
        from pathlib import Path
        from mcp.server.fastmcp import FastMCP
        base = Path("notes")
        @FastMCP("desk").tool()
        def show(name: str):
            full = (base / name).resolve()
            if not full.is_relative_to(base.resolve()):
                raise ValueError("outside the notes")
            return full.read_text()
