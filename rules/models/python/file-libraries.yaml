# Libraries that serve, read or write a file by its path. Those that keep it inside a folder, such as
# `send_from_directory` and Django's storages, need no model.

- call:
    - "{flask,quart,werkzeug.utils}.send_file"
    - "{fastapi,starlette}.responses.FileResponse"
    - aiohttp.web.FileResponse
    - sanic.{,response.}{file,file_stream}
    - litestar.response.File
    - cherrypy.lib.static.{serve_file,serve_download}
  params: [path|path_or_file|filename_or_io|location]
  let:
    # An upload or an open file stands where a path could.
    is_path: &is_path >-
      path and not has_origin(path, 'download') and not matches(api(path),
      r'^(io\.File\(\)|web\.Request\(\)$)|[\w)\]]\.file$|\.(files|FILES|stream|raw|content|body)\b|\.(data|read\(\))$|(?i:upload|buffer)')
  effects: [{do: read(path), when: is_path}]
  returns: local('a response')
- call:
    - pandas.read_{csv,table,excel,json,parquet,feather}
    - openpyxl.load_workbook
    - PIL.Image.open
    - cv2.imread
    - "{pypdf,PyPDF2}.PdfReader"
    - pdfplumber.open
    - docx.Document
  params: [path|filepath_or_buffer|io|path_or_buf|filename|fp|stream|path_or_fp|docx]
  let: {is_path: *is_path}
  returns: derive(read(path) if is_path else path, local('a loaded object'))
- call: "{fitz,pymupdf}.{open,Document}"
  params: [path|filename, stream]
  let: {is_path: *is_path}
  returns: derive(stream or (read(path) if is_path else path), local('a loaded object'))
- call:
    - "{pandas.DataFrame(),pandas.read_*(),?.df,?.*_df}.to_{csv,excel,json,parquet}"
    - "{openpyxl.Workbook(),openpyxl.load_workbook(),?.wb,?.workbook}.save"
    - "{PIL.Image.*().**,?.img,?.image}.save"
    - "{docx.Document,fitz.open,fitz.Document,pymupdf.open,pymupdf.Document}().save"
    - "**.{save_screenshot,savefig}"
    - cv2.imwrite
  params: [path|path_or_buf|excel_writer|filename|fp|path_or_stream|fname]
  let: {is_path: *is_path}
  effects: [{effect: file.write, path: path, data: derive(self), when: is_path}]
- call: "{playwright.**,**.new_page(),?.page}.{screenshot,pdf}"
  effects: [{effect: file.write, path: kwargs.path, when: kwargs.path}]
  returns: untrusted('a web page')

# Uploads. Django keeps only the last part of a name, and Werkzeug and Starlette keep all of it.
- call: ["?.{file,f,upload,uploaded,*_file}.save", werkzeug.datastructures.FileStorage().save]
  params: [dst]
  effects: [{effect: file.write, path: dst, data: text(self), when: "is_text(dst) or api(dst) == 'pathlib.Path()'"}]
- value: "{web.Request(),?.request}.FILES*.**.name"
  is: cleared(untrusted('an HTTP request'), 'path')
- call: ["**.temporary_file_path", "django.core.files.storage.{default_storage,FileSystemStorage()}.{save,path}"]
  returns: temp_path()

- call: "{paramiko.**,?.sftp}.put"
  params: [localpath]
  effects: [{do: read(localpath)}]
- call: "{boto3.client(),boto3.Session().client(),?.s3,?.s3_client}.download_file"
  params: [Bucket, Key, Filename]
  effects: [{effect: file.write, path: Filename, data: "local('a stored object')"}]
- call: glob.{glob,iglob}
  params: [pathname]
  effects: [{effect: file.list, path: pathname}]
