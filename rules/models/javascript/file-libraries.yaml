# Libraries that serve, read or write a file by its path. Those that keep it inside a folder, such as Fastify's
# `sendFile` and koa-send, need no model.

# With `root`, Express refuses a path that leaves it.
- call: ["{express.Response(),http.ServerResponse(),?.res,?.response}.{sendFile,download}", "{express.Response(),?.res}.**.sendFile"]
  params: [path, second, third]
  effects: [{do: read(path), unless: second.root or third.root}]
  returns: None
- call: sharp
  params: [input]
  returns: derive(read(input) if is_text(input) else input)
- call: xlsx.readFile
  params: [path]
  returns: derive(read(path))
- call: xlsx.writeFile{,XLSX}
  params: [book, path]
  effects: [{effect: file.write, path: path, data: derive(book)}]
- call: archiver{,.ZipArchive,.TarArchive}().{file,directory}
  params: [path]
  effects: [{do: read(path)}]
  returns: self
- call: fs-extra.readJ{son,SON}{,Sync}
  params: [path]
  returns: parse_json(read(path))
- call: fs-extra.{write,output}J{son,SON}{,Sync}
  params: [path, value]
  effects: [{effect: file.write, path: path, data: derive(value)}]
- call: ["sharp().**.toFile", "adm-zip().writeZip", "{http.IncomingMessage(),?.req}.files*.**.mv"]
  params: [path]
  effects: [{effect: file.write, path: path, data: derive(self), when: path}]
- call: "{playwright*.**,puppeteer*.**,**.newPage(),?.page}.{screenshot,pdf}"
  params: [options]
  effects: [{effect: file.write, path: options.path, when: options.path}]
  returns: untrusted('a web page')

# Busboy, on which Multer and express-fileupload are built, keeps only the last part of an upload's name.
- value: "{http.IncomingMessage(),?.req}.{file,files*.**}.{originalname,name}"
  is: cleared(untrusted('an HTTP request'), 'path')
- parameter: {decorator: "@nestjs/common.UploadedFile"}
  is: typed('?.req.file', untrusted('an HTTP request'))
# Multer joins the folder and the name that these functions call back with. A route lists the fields that it takes.
- call: multer.diskStorage
  params: [options]
  let:
    request: typed('http.IncomingMessage()', untrusted('an HTTP request'))
    file: >-
      typed('?.req.file', untrusted('an HTTP request'), fieldname=local('the name of a field'),
      mimetype=cleared(untrusted('an HTTP request'), 'path'))
  effects:
    - {when: is_function(options.destination), do: "later(options.destination, request, file, typed('multer.SetFolder'))"}
    - {when: is_function(options.filename), do: "later(options.filename, request, file, typed('multer.SetName'))"}
- call: multer.SetFolder
  params: [error, folder]
  effects: [{effect: file.write, path: "join_path(folder, harmless())", when: folder}]
- call: multer.SetName
  params: [error, file]
  effects: [{effect: file.write, path: "join_path(local('a folder'), file)", when: file}]
- call: formidable{,.formidable,.IncomingForm}().parse
  let: {files: "typed('?.req.files', untrusted('an HTTP request'))"}
  callbacks: ["local('an error')", "untrusted('an HTTP request')", files]
  returns: "[untrusted('an HTTP request'), files]"

# These confine what they unpack, but the names of the members are the archive's.
- call: adm-zip
  params: [input]
  returns: derive(read(input) if is_text(input) else input)
- call: [adm-zip().getEntries, "unzipper.Open.buffer"]
  returns: derive(self, *arguments)
- call: unzipper.Open.file
  params: [path]
  returns: derive(read(path))
- call: unzipper.Parse
  let: {parts: "[]"}
  returns: typed('unzipper.Parser()', parts, parts=parts)
- call: unzipper.Parser().{write,end}
  params: [data]
  effects: [{do: self.parts.append(data)}]
- call: unzipper.Parser().{on,once}
  params: [event]
  callbacks: ["derive(self.parts, local('an archive')) if event == 'entry' else local('an event')"]
  returns: self
- call: adm-zip().extractAllTo
  params: [folder]
  effects: [{effect: file.write, path: "join_path(folder, local('a name in an archive'))", data: derive(self)}]
- call: tar.{x,extract}
  params: [options]
  let: {file: options.file or options.f}
  effects:
    - when: file
      effect: archive.unpack
      data: read(file)
      path: options.cwd or options.C
      confined: not (options.preservePaths or options.P)
