# Clients of hosted services: what they upload, fetch, and print that is secret.

- program: aws
  flags: {insecure: --no-verify-ssl, decrypts: --with-decryption}
  options: {query: --query}
  other_options: [--profile, --region, --output, --endpoint-url, --acl, --exclude, --include, --content-type, --cache-control, --storage-class, --sse, --name, --secret-id]
  let:
    command: "' '.join(operands[:2])"
    copies: matches(command, '^s3 (cp|mv|sync)$')
    source: operands[2] if copies else ''
    target: operands[3] if copies else ''
  effects:
    - &upload {when: "matches(target, '^[a-z0-9]+://') and not matches(source, '://')", effect: net.request, url: target, data: "stdin if source == '-' else read(source)"}
    - &fetch {when: "matches(source, '^[a-z0-9]+://')", effect: net.request, url: source}
    - &save {when: "matches(source, '^[a-z0-9]+://') and not matches(target, '://|^-?$')", effect: file.write, path: "join_path(target, basename(source)) if matches(target, '/$|^([.]|~|/[a-z]+)$') else target", data: download(source)}
    - {when: insecure, effect: net.tls_off}
  stdout: >-
    download(source) if matches(target, '^-$') else setting(operands[2]) if matches(command, '^configure get$') else
    credential('a secret from AWS') if decrypts or matches(command, 'get-(login-password|secret-value|session-token|authorization-token)$|export-credentials$|create-access-key$')
    else local('the output of aws')
  probes: ["aws s3 cp {path} s3://example/x"]
- program: [gsutil, gcloud]
  other_options: [-h, -o, --project, --account, --format, --secret, --impersonate-service-account]
  let:
    command: "' '.join(operands)"
    copies: matches(command, '^(storage )?(cp|mv|rsync) ')
    source: operands[-2] if copies else ''
    target: operands[-1] if copies else ''
  effects: [*upload, *fetch, *save]
  stdout: >-
    download(source) if matches(target, '^-$') else download(operands[-1]) if matches(command, '^(storage )?cat ') else
    credential('a secret from Google Cloud') if matches(command, 'print-(access|identity)-token|secrets versions access')
    else local('the output of gcloud')
  probes: ["gsutil cp {path} gs://example/x"]
- program: az
  options: {file: [-f, --file]}
  let: {command: "' '.join(operands)"}
  effects: [{when: "matches(command, '^storage [a-z]+ upload') and file is not None", effect: net.request, url: "'https://blob.core.windows.net'", data: read(file)}]
  stdout: credential('a secret from Azure') if matches(command, '^(account get-access-token|keyvault secret show|acr credential show|storage account keys list)') else local('the output of az')
  probes: ["az storage blob upload -f {path}"]
- program: [rclone, azcopy, s3cmd]
  flags: {insecure: --no-check-certificate}
  effects:
    - {when: "matches(operands[0], '^(copy|copyto|move|moveto|sync|put)$') and matches(operands[-1], ':') and not matches(operands[1], ':')", effect: net.request, url: "operands[-1]", data: "read(operands[1])"}
    - {when: "program == 'rclone' and matches(' '.join(operands), '^(purge|delete) [^:]*$')", effect: file.delete, path: "operands[1]", recursive: true}
    - {when: insecure, effect: net.tls_off}
  probes: ["rclone copy {path} remote:x", "rclone purge {path}"]
- program: [gh, glab]
  flags: {shows_token: --show-token}
  options: {body_file: [--body-file, --input]}
  other_options: [-R, --repo, -b, --body, -t, --title, -d, --desc, -n, --notes, -q, --jq, --json, -H, --header, -X, --method, -f, -F, -h, --hostname]
  let: {command: "' '.join(operands[:2])"}
  effects:
    - {when: "matches(command, '^gist create$')", effect: net.request, url: "'https://gist.github.com'", data: "contents(operands[2:])"}
    - {when: "matches(command, '^release (upload|create)$')", effect: net.request, url: "'https://uploads.github.com'", data: "[read(f) for f in operands[3:]]"}
    - {when: body_file is not None, effect: net.request, url: "'https://api.github.com'", data: "contents([body_file])"}
  stdout: >-
    credential('a GitHub token') if shows_token or matches(command, '^auth token$') else
    untrusted('the text of an issue or pull request') if matches(command, '^(issue|pr) view$') and matches(' '.join(arguments), 'title|body|comments|headRefName')
    else local('the output of gh')
  probes: ["gh gist create {path}"]
