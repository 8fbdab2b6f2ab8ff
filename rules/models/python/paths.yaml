# Names of files: os.path, pathlib and tempfile.

- call: "{os.path,posixpath}.join"
  returns: resolve_path(*arguments)
- call: ["{os.path,posixpath}.normcase", "os.{fspath,fsdecode,fsencode}"]
  params: [path|filename]
  returns: text(path)
- call: "{os.path,posixpath}.{abspath,realpath,normpath}"
  params: [path]
  returns: normal_path(path) if name == 'normpath' else absolute_path(path)
- call: "{os.path,posixpath}.relpath"
  params: [path, start]
  returns: relative_path(path, start)
- call: "{os.path,posixpath}.commonpath"
  params: [paths]
  returns: part_of(element(paths), 'folder')
- call: ["{os.path,posixpath}.isabs", pathlib.Path().is_absolute]
  params: [s]
  returns: starts_with(s or self, '/') if matches(s or self, r'^\x{FFFC}') else harmless()
- value: os.{,path.}pardir
  is: "'..'"
- call: os.path.expanduser
  params: [path]
  returns: expand_home(path)
- call: os.path.expandvars
  params: [path]
  returns: >-
    home() + path[5:] if matches(path, r'^\$HOME(/|$)') else derive(path, local('the environment'))
- call: "{os.path,posixpath}.dirname"
  params: [p]
  returns: dirname(p)
- call: "{os.path,posixpath}.basename"
  params: [p]
  returns: basename(p)
- call: os.path.split
  params: [p]
  returns: "[dirname(p), basename(p)]"
- call: os.path.splitext
  params: [p]
  returns: "[derive(p), cleared(derive(p), 'path')]"

- call: ["pathlib.{Path,PosixPath,PurePath,PurePosixPath}", anyio.Path]
  returns: typed('pathlib.Path()', resolve_path(*arguments) if arguments else '.')
- call: pathlib.Path.home
  returns: typed('pathlib.Path()', home())
- call: pathlib.Path.cwd
  returns: typed('pathlib.Path()', either(cwd(), local('the working folder')))
- call: pathlib.Path().joinpath
  returns: typed('pathlib.Path()', resolve_path(self, *arguments))
- call: pathlib.Path().absolute
  returns: self
- call: pathlib.Path().resolve
  returns: typed('pathlib.Path()', absolute_path(self))
- call: pathlib.Path().is_relative_to
  params: [other]
  returns: starts_with(self, text(other) + '/') if has_origin(self, 'untrusted') else harmless()
- call: pathlib.Path().relative_to
  params: [other]
  effects: [{when: "has_origin(self, 'untrusted')", do: "ensures(starts_with(self, text(other) + '/'))"}]
  returns: typed('pathlib.Path()', derive(self, other))
- call: pathlib.Path().as_posix
  returns: text(self)
- call: pathlib.Path().expanduser
  returns: typed('pathlib.Path()', expand_home(self))
- call: pathlib.Path().with_name
  params: [name]
  returns: typed('pathlib.Path()', join_path(dirname(self), cleared(name, 'path')))
- call: pathlib.Path().{with_suffix,with_stem}
  let: {ending: "cleared(derive(*arguments), 'path')"}
  returns: typed('pathlib.Path()', text(self) + ending if has_origin(self, 'untrusted') else derive(self, ending))
- call: pathlib.Path().{glob,rglob,iterdir}
  effects: [{effect: file.list, path: self}]
  returns: "[typed('pathlib.Path()', join_path(self, entry)) for entry in local('a file name')]"
- value: pathlib.Path().parent
  is: typed('pathlib.Path()', dirname(self))
- value: pathlib.Path().parents
  is: "[typed('pathlib.Path()', p) for p in [dirname(self), dirname(dirname(self)), dirname(dirname(dirname(self))), *part_of(self, 'folder')]]"
- value: pathlib.Path().name
  is: basename(self)
- value: pathlib.Path().{stem,suffix}
  is: derive(basename(self))
- value: pathlib.Path().parts
  is: text(self).split('/') if has_origin(self, 'untrusted') else derive(self)
- call: os.{listdir,scandir,walk}
  params: [path|top]
  effects: [{effect: file.list, path: path}]
  returns: local('a file name')

- call: glob.{glob,iglob}
  params: [pathname]
  effects: [{effect: file.list, path: pathname}]
  returns: derive(pathname, local('a file name'))

- call: tempfile.gettempdir
  returns: "'/tmp'"
- call: tempfile.mkdtemp
  returns: temp_path()
- call: tempfile.TemporaryDirectory
  let: {path: temp_path()}
  returns: typed('tempfile.TemporaryDirectory()', path, name=path)
- call: tempfile.mkstemp
  let: {path: temp_path()}
  returns: "[typed('os.Descriptor()', path), path]"
- call: tempfile.{NamedTemporaryFile,TemporaryFile,SpooledTemporaryFile}
  let: {path: temp_path()}
  returns: typed('io.File()', path=path, name=path)
- call: [tempfile.mktemp, "os.{tempnam,tmpnam}"]
  effects: [{effect: file.temp_name}]
  returns: temp_path()
