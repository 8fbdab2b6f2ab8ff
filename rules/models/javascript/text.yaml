# Encodings, digests, patterns and other conversions.

- call: "{Buffer,buffer.Buffer}{,.from}"
  params: [data, encoding]
  returns: >-
    typed('Buffer()', decode(data, 'base64') if matches(encoding, '^base64') else decode(data, 'hex')
    if matches(encoding, '^hex$') else data)
- call: "{Buffer,buffer.Buffer}.concat"
  params: [parts]
  returns: typed('Buffer()', ''.join(parts))
- call: Buffer().toString
  params: [encoding]
  returns: >-
    encode(text(self), 'base64') if matches(encoding, '^base64') else encode(text(self), 'hex')
    if matches(encoding, '^hex$') else text(self)
- call: "{,window.}atob"
  params: [data]
  returns: decode(data, 'base64')
- call: "{,window.}btoa"
  params: [data]
  returns: encode(data, 'base64')
- call: [decodeURIComponent, decodeURI, unescape, querystring.unescape]
  params: [data]
  returns: decode(data, 'url')
- call: [encodeURIComponent, querystring.escape]
  params: [data]
  returns: encode(data, 'url')
- call: zlib.{inflateSync,unzipSync,gunzipSync,inflateRawSync,brotliDecompressSync}
  params: [data]
  returns: >-
    typed('Buffer()', decode(text(data), 'zlib' if name == 'inflateSync' else 'gzip' if name == 'gunzipSync'
    else name))
- call: zlib.{deflateSync,gzipSync}
  params: [data]
  returns: typed('Buffer()', encode(text(data), 'gzip' if name == 'gzipSync' else 'zlib'))
- call: ["{,util.}TextDecoder().decode", "{,util.}TextEncoder().encode", Uint8Array, encodeURI, dedent]
  params: [data]
  returns: text(data)
- call: util.format
  params: [format, "*values"]
  returns: format % values if matches(format, '%[sdj]') else ' '.join(arguments)
- call: "{lodash,lodash-es}.get"
  params: [object, path]
  returns: derive(object) if has_origin(object, 'untrusted') else object[path] or local('a field')
- call: [util.inspect, "{querystring,qs}.{stringify,parse}", URLSearchParams]
  returns: derive(*arguments)

- call: crypto.{createHash,createHmac}
  effects: [{effect: secret.use, key: "arguments[1:2]"}]
  returns: typed('crypto.Hash()', parts=[])
- call: crypto.Hash().{update,write}
  params: [data]
  effects: [{do: self.parts.append(data)}]
  returns: self
- call: crypto.Hash().digest
  returns: digest(element(self.parts))
- call: ["crypto.{,webcrypto.}subtle.digest", crypto.hash]
  params: [algorithm, data]
  returns: digest(data)
- call: crypto.verify
  params: [algorithm, data, key, signature]
  returns: equal(digest(data), signature)
- call: crypto.timingSafeEqual
  params: [a, b]
  returns: equal(text(a), text(b))

- call:
    - shell-quote.quote
    - shell-escape
    - shlex.{quote,join}
    - shescape.Shescape().{quote,quoteAll}
    - "{zx,shescape}.quote"
  params: [words]
  returns: shell_quote(words)
- call: [shell-quote.parse, shlex.split, "string-argv{,.parseArgsStringToArgv}", execa.parseCommandString]
  params: [command]
  returns: shell_split(command)
- call:
    - validator.is{Alpha,Alphanumeric,Numeric,Int,UUID,Slug,Hexadecimal,SemVer}
    - uuid.validate
    - semver.valid
  params: [value]
  returns: validates(value)
- call: validator.is{IP,FQDN}
  params: [value]
  returns: validates(value, 'shell', 'path', 'sql', 'option')
- call: [sanitize-filename, filenamify]
  params: [name]
  returns: cleared(derive(name), 'path')
- call: [slugify, "semver.{clean,inc,coerce}"]
  returns: harmless()

- call: ["assert{,/strict,.strict}{,.ok}", "{tiny-invariant,invariant}"]
  effects: [{effect: process.exit, unless: "arguments[0]"}]
- call: assert{,/strict,.strict}.{equal,strictEqual}
  params: [actual, expected]
  effects: [{effect: process.exit, unless: "equal(actual, expected)"}]
- call: assert{,/strict,.strict}.match
  params: [value, pattern]
  effects: [{effect: process.exit, unless: pattern.test(value)}]
