# Encodings, digests, patterns and other conversions.

- call: ["base64.{b64decode,standard_b64decode,urlsafe_b64decode,decodebytes,decodestring}", binascii.a2b_base64]
  params: [s]
  returns: decode(s, 'base64')
- call: ["base64.{b64encode,standard_b64encode,urlsafe_b64encode,encodebytes}", binascii.b2a_base64]
  params: [s]
  returns: encode(s, 'base64')
- call: [base64.b16decode, "binascii.{unhexlify,a2b_hex}"]
  params: [s]
  returns: decode(s, 'hex')
- call: [base64.b16encode, "binascii.{hexlify,b2a_hex}"]
  params: [s|data]
  returns: encode(s, 'hex')
- call: base64.{b32,b85,a85,z85}{decode,encode}
  params: [s|b]
  returns: decode(s, name[:3]) if name.endswith('decode') else encode(s, name[:3])
- call: "{zlib,gzip,bz2,lzma}.{decompress,compress}"
  params: [data]
  returns: decode(data, api(self) or 'zlib') if name == 'decompress' else encode(data, api(self) or 'zlib')
- call: codecs.{decode,encode}
  params: [obj, encoding]
  let:
    scheme: >-
      'rot13' if matches(encoding, '^rot.?13') else 'base64' if matches(encoding, '^base.?64')
      else 'hex' if matches(encoding, '^hex') else 'zlib' if matches(encoding, '^(zlib|zip)') else None
  returns: obj if not scheme else decode(obj, scheme) if name == 'decode' else encode(obj, scheme)
- call: urllib.parse.{quote,quote_plus}
  params: [string, safe]
  returns: encode(string, 'url_path' if matches(safe, '/') or name == 'quote' and safe is None else 'url')
- call: urllib.parse.{unquote,unquote_plus,unquote_to_bytes}
  params: [string]
  returns: decode(string, 'url')

- call: "{json,ujson,orjson,simplejson,json5}.{loads,load}"
  params: [s|fp]
  returns: parse_json(text(s))
- call:
    - "{json,ujson,orjson,simplejson,json5,toml}.dumps"
    - urllib.parse.{urlencode,parse_qs,parse_qsl}
    - pprint.pformat
    - "{html,markupsafe,xml.sax.saxutils}.{escape,unescape}"
  params: [obj|o|query|qs|object|s|data]
  returns: derive(obj)
- call: "{json,ujson,simplejson,toml}.dump"
  params: [obj|o, fp|f]
  effects: [{do: fp.write(derive(obj))}]
- call: ["textwrap.{dedent,indent}", inspect.cleandoc, types.MappingProxyType, contextlib.closing]
  params: [value|text|doc|thing]
  returns: value
- call: [types.SimpleNamespace, argparse.Namespace]
  returns: kwargs
- value: string.{ascii_letters,ascii_lowercase,ascii_uppercase,digits,hexdigits}
  is: >-
    '0123456789' if name == 'digits' else '0123456789abcdefABCDEF' if name == 'hexdigits'
    else ('' if name == 'ascii_uppercase' else 'abcdefghijklmnopqrstuvwxyz')
    + ('' if name == 'ascii_lowercase' else 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')
- call: string.Template
  params: [template]
  returns: typed('string.Template()', template)
- call: string.Template().{substitute,safe_substitute}
  returns: text(derive(self)) + ' ' + text(derive(arguments, kwargs))

- call:
    - "{werkzeug,werkzeug.utils}.secure_filename"
    - django.utils.text.{slugify,get_valid_filename}
    - slugify.slugify
    - packaging.version.Version
  returns: harmless()
- call:
    - uuid.UUID
    - datetime.{datetime,date}.{fromisoformat,strptime}
    - django.core.validators.validate_{slug,ipv4_address,ipv46_address}
  params: [value|hex]
  returns: ensures(value)
- call: validators.{uuid,slug}
  params: [value]
  returns: validates(value)
- call: validators.{ipv4,ipv6,domain,hostname}
  params: [value]
  returns: validates(value, 'shell', 'path', 'sql', 'option')
- call: validators.url
  params: [value]
  returns: validates(value, 'option')
- call: "{werkzeug.utils,werkzeug.security,flask,django.utils._os}.safe_join"
  params: [directory|base, "*names"]
  returns: join_path(directory, *cleared(names, 'path'))
- call: pathvalidate.sanitize_filename
  params: [filename]
  returns: cleared(derive(filename), 'path')

- call: hashlib.{md5,sha1,sha224,sha256,sha384,sha512,sha3_256,sha3_512,blake2b,blake2s}
  returns: typed('hashlib.Hash()', parts=list(arguments))
- call: [hashlib.new, hmac.new]
  effects: [{effect: secret.use, key: "arguments[:1]"}]
  returns: typed('hashlib.Hash()', parts=list(arguments[1:2]))
- call: hashlib.file_digest
  params: [fileobj]
  returns: typed('hashlib.Hash()', parts=[text(fileobj)])
- call: hashlib.Hash().update
  params: [data]
  effects: [{do: self.parts.append(data)}]
- call: hashlib.Hash().{hexdigest,digest}
  returns: digest(element(self.parts))
- call: cryptography.**.verify
  params: [signature, data]
  effects: [{effect: verify, data: data}]
- call: "{hmac,secrets}.compare_digest"
  params: [a, b]
  returns: equal(a, b)

- call: "{re,regex}.compile"
  params: [pattern]
  returns: typed('re.Pattern()', pattern=pattern)
# A credential is taken to be redacted.
- call: "{re,regex}.{fullmatch,match,search,findall,finditer,split}"
  params: [pattern, string]
  let: {source: pattern.pattern or pattern}
  returns: &found >-
    harmless() if has_origin(string, 'credential') else derive(string) if name == 'split'
    else search(source, string, name)
- call: re.Pattern().{fullmatch,match,search,findall,finditer,split}
  params: [string]
  let: {source: self.pattern}
  returns: *found
- call: "{re,regex}.sub"
  params: [pattern, repl, string]
  returns: harmless() if has_origin(string, 'credential') else substitute(string, pattern.pattern or pattern, repl)
- call: re.Pattern().sub
  params: [repl, string]
  returns: typed('re').sub(self.pattern, repl, string)
