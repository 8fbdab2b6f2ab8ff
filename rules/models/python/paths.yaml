# Names of files: os.path, pathlib and tempfile.

- call: "{os.path,posixpath}.join"
  returns: resolve_path(*arguments)
- call: ["{os.path,posixpath}.{abspath,realpath,normpath,normcase}", "os.{fspath,fsdecode,fsencode}"]
  params: [path]
  returns: text(path)
- call: os.path.relpath
  params: [path]
  returns: derive(path)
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
  returns: "[derive(p), derive(p)]"

- call: ["pathlib.{Path,PosixPath,PurePath,PurePosixPath}", anyio.Path]
  returns: typed('pathlib.Path()', resolve_path(*arguments) if arguments else '.')
- call: pathlib.Path.home
  returns: typed('pathlib.Path()', home())
- call: pathlib.Path.cwd
  returns: typed('pathlib.Path()', either(cwd(), local('the working folder')))
- call: pathlib.Path().joinpath
  returns: typed('pathlib.Path()', resolve_path(self, *arguments))
- call: pathlib.Path().{resolve,absolute}
  returns: self
- call: pathlib.Path().as_posix
  returns: text(self)
- call: pathlib.Path().expanduser
  returns: typed('pathlib.Path()', expand_home(self))
- call: pathlib.Path().with_name
  params: [name]
  returns: typed('pathlib.Path()', join_path(dirname(self), name))
- call: pathlib.Path().{with_suffix,with_stem,relative_to}
  returns: typed('pathlib.Path()', derive(self, *arguments))
- call: pathlib.Path().{glob,rglob,iterdir}
  returns: "[typed('pathlib.Path()', join_path(self, entry)) for entry in local('a file name')]"
- value: pathlib.Path().parent
  is: typed('pathlib.Path()', dirname(self))
- value: pathlib.Path().parents
  is: "[typed('pathlib.Path()', p) for p in [dirname(self), dirname(dirname(self)), dirname(dirname(dirname(self))), *derive(self)]]"
- value: pathlib.Path().name
  is: basename(self)
- value: pathlib.Path().{stem,suffix,parts}
  is: derive(self)
- call: os.{listdir,scandir,walk}
  returns: local('a file name')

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
