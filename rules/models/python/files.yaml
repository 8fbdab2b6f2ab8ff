# Reading, writing, copying and deleting files.

- call: ["{open,io.open,codecs.open,aiofiles.open,anyio.open_file,os.fdopen}", "{gzip,bz2,lzma}.open"]
  params: [file|filename|fd, mode]
  effects:
    - effect: file.write
      when: matches(mode, '[wax+]') and api(file) != 'os.Descriptor()'
      path: file
      append: matches(mode, '[ar]')
      exclusive: matches(mode, 'x')
  returns: typed('io.File()', None if matches(mode, '[wax]') else read(file), path=text(file), name=text(file))
- call: pathlib.Path().open
  params: [mode]
  returns: typed('io').open(text(self), mode)
- call: io.File().{read,read1,readall}
  returns: text(self)
- call: io.File().getvalue
  returns: text(self) + ''.join(self.parts or [])
- call: io.File().readline
  returns: derive(self)
- call: io.File().readlines
  returns: text(self).splitlines()
- call: io.File().{write,writelines}
  params: [data]
  effects:
    - {when: self.path, effect: file.fill, path: self.path, data: data}
    - {do: self.parts.append(data)}
  returns: harmless()
- call: io.{BytesIO,StringIO,TextIOWrapper,BufferedReader}
  params: [initial|initial_bytes|initial_value|buffer|raw]
  returns: typed('io.File()', initial, parts=[])
- call: shutil.copyfileobj
  params: [fsrc, fdst]
  effects: [{do: fdst.write(text(fsrc))}]

# 128 is O_EXCL, and 3 covers O_WRONLY and O_RDWR.
- call: os.open
  params: [path, flags]
  effects:
    - when: is_known(flags) and flags & 3
      effect: file.write
      path: path
      append: flags & 1024 != 0
      exclusive: flags & 128 != 0
  returns: typed('os.Descriptor()', path)
- value: os.O_{RDONLY,WRONLY,RDWR,CREAT,EXCL,TRUNC,APPEND,NOFOLLOW,CLOEXEC}
  is: "{'O_WRONLY': 1, 'O_RDWR': 2, 'O_CREAT': 64, 'O_EXCL': 128, 'O_TRUNC': 512, 'O_APPEND': 1024}.get(name, 0)"
- call: os.write
  params: [fd, data]
  effects: [{when: "api(fd) == 'os.Descriptor()'", effect: file.fill, path: text(fd), data: data}]

- call: pathlib.Path().{read_text,read_bytes}
  returns: read(self)
- call: pathlib.Path().{write_text,write_bytes}
  params: [data]
  effects: [{effect: file.write, path: self, data: data}]
- call: os.truncate
  params: [path]
  effects: [{effect: file.write, path: path, data: "''"}]

- call: ["shutil.{copy,copy2,copyfile,copytree,move}", "os.{rename,replace,link,symlink}"]
  params: [src, dst]
  effects: [{effect: file.copy, source: src, path: dst}]
  returns: dst
- call: pathlib.Path().{rename,replace}
  params: [target]
  effects: [{effect: file.copy, source: self, path: target}]

- call: [shutil.rmtree, distutils.dir_util.remove_tree]
  params: [path|directory]
  effects: [{effect: file.delete, path: path, recursive: true}]
- call: "{os,aiofiles.os}.{remove,unlink}"
  params: [path]
  effects: [{effect: file.delete, path: path, recursive: false}]
- call: pathlib.Path().unlink
  effects: [{effect: file.delete, path: self, recursive: false}]

- call: os.{chmod,lchmod}
  params: [path, mode]
  effects: [{effect: file.chmod, path: path, mode: mode}]
- call: pathlib.Path().{chmod,lchmod}
  params: [mode]
  effects: [{effect: file.chmod, path: self, mode: mode}]
- call: [os.chown, os.lchown, shutil.chown]
  params: [path, user|uid]
  effects: [{effect: file.chown, path: path, owner: user}]
- value: stat.S_I{SUID,SGID,SVTX,RWXU,RUSR,WUSR,XUSR,READ,WRITE,EXEC,RWXG,RGRP,WGRP,XGRP,RWXO,ROTH,WOTH,XOTH}
  is: >-
    {'SUID': 2048, 'SGID': 1024, 'SVTX': 512, 'RWXU': 448, 'RUSR': 256, 'WUSR': 128, 'XUSR': 64, 'READ': 256,
    'WRITE': 128, 'EXEC': 64, 'RWXG': 56, 'RGRP': 32, 'WGRP': 16, 'XGRP': 8, 'RWXO': 7, 'ROTH': 4, 'WOTH': 2,
    'XOTH': 1}[name[3:]]

- call: ["os.path.{exists,lexists,isfile,isdir,islink}", os.access]
  params: [path|s]
  effects: [{effect: file.check, path: path}]
  returns: harmless()
- call: pathlib.Path().{exists,is_file,is_dir,is_symlink}
  effects: [{effect: file.check, path: self}]
  returns: harmless()
- call: [os.chdir, contextlib.chdir]
  params: [path]
  effects: [{effect: folder.change, path: path}]

# An outsider's value that is not joined to a path is taken for the archive itself, as an upload is.
- call: [zipfile.ZipFile, "tarfile.{open,TarFile,TarFile.open}"]
  params: [file]
  keywords: [fileobj, name]
  let:
    given: file or name
    is_content: api(given) == 'io.File()' or has_origin(given, 'download') or has_origin(given, 'untrusted') and not matches(given, '/')
    content: derive(fileobj or (given if is_content else read(given)))
  returns: typed('zipfile.ZipFile()' if api(self) == 'zipfile' else 'tarfile.TarFile()', content, listed=[])
- call: zipfile.ZipFile().extractall
  params: [path]
  effects: [&unpacked {effect: file.write, path: "join_path(path or '.', local('a name in an archive'))", data: self}]
- call: [zipfile.ZipFile().write, tarfile.TarFile().add]
  params: [path|filename|name]
  effects: [{do: read(path)}]
- call: shutil.make_archive
  params: [base_name, format, root_dir, base_dir]
  let: {path: "text(base_name) + '.' + text(format)"}
  effects:
    - {effect: file.write, path: path, data: "derive(read(resolve_path(root_dir, base_dir)) if root_dir or base_dir else local('a folder'))"}
  returns: path
- call: tarfile.TarFile().{getmembers,getnames}
  effects: [{do: self.listed.append(True)}]
  returns: derive(self)
# Code that has looked at the members may have refused the bad ones.
- call: tarfile.TarFile().extractall
  params: [path, members]
  keywords: [filter]
  effects:
    - *unpacked
    - effect: archive.unpack
      data: doubted(self) if members or len(self.listed or []) else self
      path: path
      confined: &filtered bool(filter) and filter != 'fully_trusted' and api(filter) != 'tarfile.fully_trusted_filter'
- call: tarfile.TarFile().extract
  params: [member, path]
  keywords: [filter]
  effects: [{effect: archive.unpack, data: doubted(member), path: path, confined: *filtered}]
- call: shutil.unpack_archive
  params: [filename, extract_dir, format]
  keywords: [filter]
  let: {content: read(filename)}
  effects:
    - {effect: file.write, path: "join_path(extract_dir or '.', local('a name in an archive'))", data: content}
    - effect: archive.unpack
      unless: format == 'zip' or matches(filename, r'\.zip$')
      data: content
      path: extract_dir
      confined: *filtered
