id: path/unpack
level: error
cwe: [22]
message: An untrusted archive is unpacked with nothing to keep its members in the folder.
reason: A member named `../x`, or a link, lets whoever made the archive write anywhere.
fix: Use the library's filter, or one that confines members by default.
fix_in:
  python: Pass `filter="data"`.
match:
  effect: archive.unpack
  data: {from: untrusted, for: path, by: [client, model, remote]}
  confined: false
examples:
  flag:
    - python: |
        import tarfile
        from flask import request
        tarfile.open(fileobj=request.files["bundle"].stream).extractall("/srv/in")
  pass:
    - python: |
        import tarfile
        from flask import request
        tarfile.open(fileobj=request.files["bundle"].stream).extractall("/srv/in", filter="data")
    - python: |
        import zipfile
        from flask import request
        zipfile.ZipFile(request.files["bundle"]).extractall("/srv/in")
