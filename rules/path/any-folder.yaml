id: path/any-folder
level: warning
cwe: [73]
message: A request chooses the folder in which a file is used.
reason: The sender reaches a file of that name anywhere on the machine. Choosing a workspace may be what the route is for.
fix: Resolve the folder and refuse it unless it lies under one that the server names.
match:
  effect: [file.read, file.write, file.copy, file.chmod, file.list, file.run]
  path: {from: untrusted, for: path, as: folder, by: client}
examples:
  flag:
    - python: |
        import os
        from flask import request
        open(os.path.join(request.args["workspace"], "settings.json")).read()
  pass:
    - python: |
        from pathlib import Path
        from flask import abort, request
        folder = Path(request.args["workspace"]).resolve()
        if not folder.is_relative_to("/srv/workspaces"):
            abort(403)
        (folder / "settings.json").read_text()
