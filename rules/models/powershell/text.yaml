# Printing, formatting and encoding.

- call: [Write-Host, Write-Warning, Write-Verbose, Write-Debug, Write-Information, Out-Host, oh, Out-Default]
  params: ["*Message|Object|Msg|MessageData|InputObject"]
  switches: [NoNewline, Paging]
  effects: [{effect: log.write, data: "' '.join([text(part) for part in Message]) if Message else self"}]
  returns: None
# The evaluator makes it throw where errors stop the script.
- call: Write-Error
  params: [Message|Msg]
  keywords: [ErrorAction|ea]
  effects: [{effect: log.write, data: Message or self}]
  returns: None
- call: "[Console].{,Out.,Error.}{Write,WriteLine}"
  effects: [{effect: log.write, data: arguments}]
  returns: None
- call: [Write-Output, echo, write]
  params: ["*InputObject"]
  switches: [NoEnumerate]
  returns: InputObject[0] if len(InputObject) == 1 else InputObject or self
- call: Out-String
  keywords: [InputObject]
  switches: [Stream, NoNewline]
  let: {given: InputObject or self}
  returns: "'\\n'.join(given) if is_list(given) else text(given)"
- call: Join-String
  params: [Property, Separator]
  returns: text(Separator).join(self) if is_list(self) else self
- call: "[String].Join"
  params: [separator, "*parts"]
  returns: text(separator).join(parts[0] if is_list(parts[0]) else parts)
- call: "[String].Concat"
  returns: "''.join(arguments[0] if is_list(arguments[0]) else arguments)"
- call: [ConvertTo-Json, ConvertTo-Csv, ConvertTo-Xml, ConvertFrom-StringData]
  params: [InputObject]
  switches: [Compress, AsArray, EnumsAsStrings, NoTypeInformation]
  returns: derive(InputObject, self)
- call: ConvertFrom-Json
  params: [InputObject]
  switches: [AsHashtable, NoEnumerate]
  returns: parse_json(InputObject or self)

- call: "[Convert].FromBase64String"
  params: [data]
  returns: decode(data, 'base64')
- call: "[Convert].FromHexString"
  params: [data]
  returns: decode(data, 'hex')
- call: "[Convert].ToBase64String"
  params: [data]
  returns: encode(data, 'base64')
- call: ["[Convert].To{Int16,Int32,Int64,UInt32,UInt64,Double,Boolean}", "[{int,int32,int64,long,double,bool,version,guid}].Parse"]
  returns: harmless()
- call: ["[Encoding].*.GetString", "[*Encoding]().GetString"]
  params: [data]
  returns: decode(data, 'utf-16') if matches(data, r'\x00') else data
- call: ["[Encoding].*.GetBytes", "[*Encoding]().GetBytes", "[{MemoryStream,StreamReader,StringContent,Uri}]", "[{BitConverter,Convert}].To{,Hex}String"]
  params: [data]
  returns: data if data is not None else derive()
- call: "[{Gzip,Deflate,ZLib}Stream]"
  params: [data]
  returns: decode(data, 'gzip')
- call: ["**.{ReadToEnd,GetAwaiter,GetResult}"]
  returns: self
- call: ["[Uri].EscapeDataString", "[{HttpUtility,WebUtility}].UrlEncode"]
  params: [data]
  returns: encode(data, 'url')
