# Files. A path on a drive such as `Env:` or `HKLM:` is none.

- call: [Remove-Item, ri, rm, rmdir, rd, del, erase]
  params: [Path|LiteralPath|PSPath|LP]
  keywords: [Filter, Include, Exclude]
  switches: [Recurse, Force, WhatIf|wi]
  let: &paths
    given: Path if Path is not None else self
    paths: "[p for p in (given if is_list(given) else [given]) if not matches(p, r'^\\w\\w+:')]"
  effects:
    - {unless: WhatIf == True, effect: file.delete, path: paths, recursive: Recurse, filtered: (Filter or Include) is not None}
  returns: None
- call: "[Directory].Delete"
  params: [path, recursive]
  effects: [{effect: file.delete, path: path, recursive: recursive}]
  returns: None
- call: "[File].Delete"
  params: [path]
  effects: [{effect: file.delete, path: path}]
  returns: None
- call: [Copy-Item, cpi, copy, cp, "[File].Copy"]
  params: [Path|LiteralPath|PSPath|LP, Destination]
  switches: [Recurse, Force, Container, PassThru, WhatIf|wi]
  let: *paths
  effects: [{unless: WhatIf == True, effect: file.copy, source: paths, path: Destination or '.'}]
  returns: None
- call: [Move-Item, mi, move, mv, "[{File,Directory}].Move"]
  params: [Path|LiteralPath|PSPath|LP, Destination]
  switches: [Force, PassThru, WhatIf|wi]
  let: *paths
  effects:
    - {unless: WhatIf == True, effect: file.copy, source: paths, path: Destination or '.'}
    - {unless: WhatIf == True, effect: file.delete, path: paths, recursive: true, moved: true}
  returns: None
- call: [Rename-Item, rni, ren]
  params: [Path|LiteralPath|PSPath|LP, NewName]
  switches: [Force, PassThru, WhatIf|wi]
  effects: [{unless: WhatIf == True, effect: file.copy, source: Path or self, path: "resolve_path(dirname(slashes(Path or self)), NewName)"}]
  returns: None

- call: [Set-Content, Out-File, Export-Csv, Export-Clixml, Clear-Content, clc]
  params: [Path|FilePath|LiteralPath|PSPath|LP, Value|InputObject]
  switches: [Append, Force, NoNewline, NoClobber, PassThru, AsByteStream, NoTypeInformation, WhatIf|wi]
  let: &lines
    given: self if self is not None else Value
    data: "('\\n'.join(given) if is_list(given) else text(given)) + '\\n'"
  effects: [{unless: WhatIf == True, effect: file.write, path: Path, data: data, append: Append}]
  returns: None
- call: [Add-Content, ac]
  params: [Path|FilePath|LiteralPath|PSPath|LP, Value|InputObject]
  switches: [Force, NoNewline, PassThru, AsByteStream, WhatIf|wi]
  let: *lines
  effects: [{unless: WhatIf == True, effect: file.write, path: Path, data: data, append: true}]
  returns: None
- call: [Tee-Object, tee]
  params: [Path|FilePath|LiteralPath|PSPath|LP]
  keywords: [Value|InputObject, Variable]
  switches: [Append]
  let: *lines
  effects: [{effect: file.write, path: Path, data: data, append: Append}]
  returns: given
# What `2> file` and its kin lower to.
- call: Out-OtherStream
  params: [Path]
  switches: [Append]
  effects: [{effect: file.write, path: Path, append: Append}]
  returns: self
- call: [New-Item, ni]
  params: [Path]
  keywords: [Name, ItemType|Type, Value|Target]
  switches: [Force, WhatIf|wi]
  let: {path: "join_path(Path, Name)"}
  effects:
    - {unless: "WhatIf == True or matches(ItemType, '(?i)^[dsjh]') or matches(path, r'^\\w\\w+:')", effect: file.write, path: path, data: Value or self}
  returns: typed('[FileInfo]()', path, FullName=path)
- call: "[File].Write{AllText,AllBytes,AllLines}"
  params: [path, data]
  effects: [{effect: file.write, path: path, data: data}]
  returns: None
- call: "[File].Append{AllText,AllLines}"
  params: [path, data]
  effects: [{effect: file.write, path: path, data: data, append: true}]
  returns: None
- call: [Expand-Archive, "[ZipFile].ExtractToDirectory"]
  params: [Path|LiteralPath|PSPath|LP, DestinationPath]
  switches: [Force, PassThru]
  effects: [{effect: file.write, path: "join_path(DestinationPath or '.', local('a name in an archive'))", data: derive(read(Path or self))}]
  returns: None
- call: [Compress-Archive, "[ZipFile].CreateFromDirectory"]
  params: [Path|LiteralPath|PSPath|LP, DestinationPath]
  switches: [Force, Update, PassThru]
  effects: [{effect: file.write, path: DestinationPath, data: derive(read(Path or self))}]
  returns: None

- call: [Get-Content, gc, cat, type, Import-Csv, Import-Clixml, "[File].{ReadAllText,ReadAllBytes,ReadAllLines,ReadLines,OpenRead,OpenText}"]
  params: [Path|LiteralPath|PSPath|LP]
  keywords: [TotalCount, Tail, Encoding]
  switches: [Raw, Force, Wait, AsByteStream]
  returns: env(Path[4:].lstrip('/\\')) if matches(Path, '(?i)^env:') else read(Path or self)
- call: [Select-String, sls]
  params: [Pattern, Path|LiteralPath|PSPath|LP]
  switches: [Quiet, SimpleMatch, CaseSensitive, NotMatch, AllMatches, List, Raw, NoEmphasis]
  returns: harmless() if Quiet else derive(read(Path) if Path else self)
- call: [Get-ChildItem, gci, dir, ls]
  params: [Path|LiteralPath|PSPath|LP, Filter]
  keywords: [Include, Exclude, Depth]
  switches: [Recurse, Force, Name, Directory, File, Hidden, ReadOnly, System, FollowSymlink]
  let:
    folder: element(Path) if is_list(Path) else Path or self or '.'
    entry: join_path(folder, local('a file name') if Filter or Include or (File and not Recurse) else '*')
  returns: >-
    (environment() if matches(folder, r'^\w+:[/\\*]*$') else env(folder[4:].lstrip('/\\'))) if matches(folder, '(?i)^env:')
    else [typed('[FileInfo]()', entry, FullName=entry) for _ in local('entries')]
- call: [Get-Item, gi, Resolve-Path, rvpa, Convert-Path, cvpa, "[Path].GetFullPath", "[{FileInfo,DirectoryInfo}]"]
  params: [Path|LiteralPath|PSPath|LP]
  switches: [Force, Relative]
  let: {path: slashes(Path or self)}
  returns: >-
    env(path[4:].lstrip('/')) if matches(path, '(?i)^env:')
    else either(typed('[Item]()', path, FullName=path, Path=path, ProviderPath=path), None)
- value: "[FileInfo]().FullName"
  is: text(self)
- call: [Test-Path, "[{File,Directory}].Exists"]
  params: [Path|LiteralPath|PSPath|LP]
  switches: [IsValid]
  effects: [{effect: file.check, path: Path}]
  returns: truth(Path) and validates(None)

# Comparing either verifies a download.
- call: [Get-FileHash, Get-AuthenticodeSignature]
  params: [Path|FilePath|LiteralPath|PSPath|LP, Algorithm]
  keywords: [InputStream]
  returns: digest(InputStream or read(Path or self))
- call: "**.ComputeHash"
  params: [data]
  returns: digest(data)

- call: [Join-Path, "[Path].Join"]
  params: [Path, ChildPath, "*AdditionalChildPath"]
  switches: [Resolve]
  # It fails on an empty path.
  effects: [{do: ensures(truth(Path))}]
  returns: join_path(slashes(Path or self), slashes(ChildPath), *AdditionalChildPath)
- call: "[Path].Combine"
  returns: resolve_path(*[slashes(part) for part in arguments])
- call: Split-Path
  params: [Path|LiteralPath|PSPath|LP]
  switches: [Parent, Leaf, LeafBase, Extension, Qualifier, NoQualifier, Resolve, IsAbsolute]
  let: {path: slashes(Path or self)}
  returns: basename(path) if Leaf else derive(path) if LeafBase or Extension or Qualifier or NoQualifier or IsAbsolute else dirname(path)
- call: "[Path].GetFileName"
  params: [path]
  returns: basename(slashes(path))
- call: "[Path].GetDirectoryName"
  params: [path]
  returns: dirname(slashes(path))
- call: [New-TemporaryFile, "[Path].GetTempFileName"]
  let: {path: temp_path()}
  returns: typed('[Item]()', path, FullName=path)
- call: "[Path].GetRandomFileName"
  returns: derive()
- call: "[Path].GetTempPath"
  returns: home() + '/AppData/Local/Temp/'
- call: [Set-Location, sl, cd, chdir, Push-Location, pushd]
  params: [Path|LiteralPath|PSPath|LP]
  switches: [PassThru]
  effects: [{when: Path is not None, effect: folder.change, path: expand_home(slashes(Path))}]
  returns: None
- call: [Pop-Location, popd]
  effects: [{effect: folder.change, path: local('an earlier folder')}]
  returns: None
- call: [Get-Location, gl, pwd]
  returns: &here typed('[Item]()', pwd(), Path=pwd(), ProviderPath=pwd())
- value: $PWD
  is: *here
