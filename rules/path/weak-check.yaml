id: path/weak-check
level: warning
cwe: [22]
message: A path is kept in its folder by a prefix with no separator.
reason: "`/srv/docs-private` starts with `/srv/docs`, so the test lets a caller into the folders beside this one."
fix: End the prefix with a separator.
fix_in:
  python: Use `Path(full).is_relative_to(base)`, or test against `base + os.sep`.
  javascript: Test against `base + path.sep`.
match:
  effect: [file.read, file.write, file.copy, file.delete]
  path: {from: caller, for: path, as: fenced}
examples:
  flag:
    - python: |
        import os
        def load(name):
            full = os.path.realpath(os.path.join("/srv/docs", name))
            if not full.startswith("/srv/docs"):
                raise ValueError("outside the folder")
            return open(full).read()
  pass:
    - python: |
        import os
        def load(name):
            full = os.path.realpath(os.path.join("/srv/docs", name))
            if not full.startswith("/srv/docs" + os.sep):
                raise ValueError("outside the folder")
            return open(full).read()
    - python: |
        import os
        def load(name):
            return open(os.path.join("/srv/docs", name)).read()
