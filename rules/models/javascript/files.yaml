# Paths and files in Node, Deno and Bun.

- call: "{path,path.posix,path/posix,pathe}.{join,normalize}"
  returns: normal_path(join_path(*arguments))
- call: "{path,path.posix,path/posix,pathe}.resolve"
  returns: absolute_path(resolve_path(*arguments))
- call: "{path,path.posix,path/posix,pathe}.dirname"
  params: [path]
  returns: dirname(path)
- call: "{path,path.posix,path/posix,pathe}.basename"
  params: [path]
  returns: basename(path)
- call: "{path,path.posix,path/posix,pathe}.extname"
  params: [path]
  returns: derive(basename(path))
- call: "{path,path.posix,path/posix,pathe}.parse"
  params: [path]
  let: {last: derive(basename(path))}
  returns: typed('path.Parsed()', derive(path), base=last, name=last, ext=last)
- call: "{path,path.posix,path/posix,pathe}.relative"
  params: [start, path]
  returns: relative_path(path, start)
- call: "{path,path.posix,path/posix,pathe}.isAbsolute"
  params: [path]
  returns: starts_with(path, '/') if matches(path, r'^\x{FFFC}') else harmless()
- value: "{path,path.posix,path/posix,pathe}.sep"
  is: "'/'"
- value: import.meta.dir
  is: dirname(script_path())
- call: url.{fileURLToPath,pathToFileURL}
  params: [path]
  returns: text(path)
- call: "{fs,fs/promises,fs.promises,fs-extra}.realpath{,Sync}{,.native}"
  params: [path]
  callbacks: ["local('an error')", absolute_path(path)]
  returns: absolute_path(path)
- call: "{fs,fs/promises,fs.promises,fs-extra}.{readdir,opendir}{,Sync}"
  params: [path]
  effects: [{effect: file.list, path: path}]
  callbacks: ["local('an error')", "local('a file name')"]
  returns: local('a file name')
- call: require.resolve
  returns: derive(*arguments)

- call:
    - "{fs,fs/promises,fs.promises,fs-extra,graceful-fs,?.fs,?.*FileSystem}.readFile{,Sync}"
    - Deno.read{Text,}File{,Sync}
  params: [path]
  let: {content: "stdin() if path in [0, '/dev/stdin'] else read(path)"}
  callbacks: ["local('an error')", content]
  returns: content
- call: ["{fs,fs-extra,graceful-fs,?.fs,?.*FileSystem}.createReadStream", Bun.file]
  params: [path]
  returns: typed('stream.Readable()', read(path), path=path)
- call:
    - "{fs,fs/promises,fs.promises,fs-extra,graceful-fs}.{writeFile,appendFile,outputFile}{,Sync}"
    - Deno.write{Text,}File{,Sync}
    - Bun.write
  params: [path, data, options]
  effects:
    - effect: file.write
      path: path
      data: data
      append: name.startswith('append') or matches(options.flag, 'a')
      exclusive: matches(options.flag, 'x') or api(path) == 'fs.FileHandle()'
    - effect: file.chmod
      path: path
      mode: options.mode
      when: is_known(options.mode) and options.mode and options.mode & 2048
- call: "{fs,fs-extra}.createWriteStream"
  params: [path, options]
  effects:
    - effect: file.write
      path: path
      append: matches(options.flags, 'a')
      exclusive: matches(options.flags, 'x')
  returns: typed('fs.FileHandle()', path, path=path)
- call: "{fs,fs/promises,fs.promises,fs-extra}.open{,Sync}"
  params: [path, flags]
  effects:
    - when: matches(flags, '[wa]')
      effect: file.write
      path: path
      append: matches(flags, 'a')
      exclusive: matches(flags, 'x')
    - {unless: "matches(flags, '[wa]')", do: read(path)}
  returns: typed('fs.FileHandle()', path, path=path)
- call: fs.FileHandle().{write,writeFile,appendFile,end}
  params: [data]
  effects: [{when: data, effect: file.fill, path: self.path, data: data}]
- call: fs.FileHandle().readFile
  returns: read(self.path)

- call: "{fs,fs/promises,fs.promises,fs-extra}.{copyFile,cp,copy,move,rename,link,symlink}{,Sync}"
  params: [source, path]
  effects: [{effect: file.copy, source: source, path: path}]
- call: ["{fs,fs/promises,fs.promises,fs-extra,graceful-fs}.{rm,rmdir,unlink}{,Sync}", "Deno.remove{,Sync}"]
  params: [path, options]
  effects: [{effect: file.delete, path: path, recursive: options.recursive or False}]
- call:
    - fs-extra.{remove,emptyDir}{,Sync}
    - rimraf{,.sync,.rimraf,.rimrafSync,.rimraf.sync}
    - del{,.sync,.deleteAsync,.deleteSync}
  params: [path]
  effects: [{effect: file.delete, path: path, recursive: true}]
- call: "{fs,fs/promises,fs.promises,fs-extra,Deno}.chmod{,Sync}"
  params: [path, mode]
  effects: [{effect: file.chmod, path: path, mode: mode}]
- call: "{fs,fs/promises,fs.promises,fs-extra,Deno}.chown{,Sync}"
  params: [path, uid]
  effects: [{effect: file.chown, path: path, owner: uid}]
- call: "{fs,fs/promises,fs.promises,fs-extra}.{exists,access,pathExists}{,Sync}"
  params: [path]
  effects: [{effect: file.check, path: path}]
  returns: harmless()
- call:
    - "{fs,fs/promises,fs.promises,fs-extra}.mkdtemp{,Sync}"
    - Deno.makeTemp{Dir,File}{,Sync}
    - tempy.temporary{Directory,File}
  returns: temp_path()
- call: tmp.{dirSync,fileSync}
  returns: "{'name': temp_path()}"
- call: tmp.tmpName{,Sync}
  effects: [{effect: file.temp_name}]
  returns: temp_path()
- call: [process.chdir, Deno.chdir, shelljs.cd, zx.cd]
  params: [path]
  effects: [{effect: folder.change, path: path}]

- call: "{stream.Readable(),http.Response(),http.IncomingMessage(),net.Socket()}.pipe"
  params: [target]
  effects:
    - {effect: shell.remote, when: "api(self) == 'net.Socket()' and is_list(target.interpreter)"}
    - {do: target.write(text(self)), unless: "api(self) == 'net.Socket()'"}
  returns: target
- call: "{stream,stream/promises,stream.promises}.pipeline"
  params: [source, "*stages"]
  effects: [{each: stages, do: item.write(text(source)), unless: is_function(item)}]
- call: "{stream.Readable(),http.Response(),http.IncomingMessage()}.{on,once}"
  params: [event]
  callbacks: ["text(self) if event == 'data' else local('an event')"]
  returns: self
- call: stream.Readable.{from,fromWeb}
  params: [source]
  returns: typed('stream.Readable()', text(source))
- call: stream.Readable().{text,arrayBuffer,bytes}
  returns: text(self)
