# Downloads and requests.

- call: [Invoke-WebRequest, iwr, curl, wget, Invoke-RestMethod, irm]
  params: [Uri]
  keywords: [OutFile, Body, Form, InFile, Headers, Credential, Token, Method, ContentType, UserAgent, TimeoutSec, Proxy]
  switches: [UseBasicParsing, SkipCertificateCheck, PassThru, Resume, UseDefaultCredentials, DisableKeepAlive, NoProxy,
             SkipHeaderValidation, SkipHttpErrorCheck, AllowUnencryptedAuthentication, AllowInsecureRedirect, FollowRelLink,
             PreserveAuthorizationOnRedirect, PreserveHttpMethodOnRedirect, ProxyUseDefaultCredentials]
  let: {content: download(Uri)}
  effects:
    - {effect: net.request, url: Uri, data: Body or Form or (read(InFile) if InFile else self), auth: Headers or Token or Credential}
    - {when: SkipCertificateCheck == True, effect: net.tls_off}
    - {when: OutFile is not None, effect: file.write, path: OutFile, data: content}
  returns: content if OutFile is None or PassThru else None
- call: Start-BitsTransfer
  params: [Source, Destination]
  switches: [Asynchronous, Dynamic, Suspended]
  effects:
    - {effect: net.request, url: Source}
    - {effect: file.write, path: Destination or basename(Source), data: download(Source)}
  returns: None
- call: ["**.Download{String,Data}{,Async,TaskAsync}", "[WebClient]().OpenRead", "**.Get{String,ByteArray,Stream}Async", "[HttpClient]().GetAsync"]
  params: [url]
  effects: [{effect: net.request, url: url}]
  returns: download(url)
- call: "**.DownloadFile{,Async,TaskAsync}"
  params: [url, path]
  effects:
    - {effect: net.request, url: url}
    - {effect: file.write, path: path, data: download(url)}
  returns: None
- call: ["**.Upload{String,Data,Values}", "[HttpClient]().{Post,Put,Patch}Async"]
  params: [url, "*rest"]
  effects: [{effect: net.request, url: url, data: "rest[-1]"}]
  returns: download(url)
- call: "**.UploadFile"
  params: [url, "*rest"]
  effects: [{effect: net.request, url: url, data: "read(rest[-1])"}]
- call: "[{WebRequest,HttpWebRequest}].{Create,CreateHttp}"
  params: [url]
  effects: [{effect: net.request, url: url}]
  returns: download(url)
- call: Send-MailMessage
  params: [To, Subject, Body, SmtpServer]
  keywords: [Attachments]
  switches: [BodyAsHtml, UseSsl]
  effects: [{effect: net.request, url: "'smtp://' + text(SmtpServer)", data: "[Subject, Body, read(Attachments)]"}]
  returns: None
- call: "[TcpClient]"
  params: [host]
  effects: [{effect: net.request, url: "'tcp://' + text(host)"}]
  returns: untrusted('a network connection')
- call: ["[TcpListener]().AcceptTcpClient"]
  returns: untrusted('a network connection')
- value: "[HttpListener]().GetContext().Request"
  is: untrusted('an HTTP request')
- assign: "[ServicePointManager].ServerCertificateValidationCallback"
  effects: [{when: is_function(value) and call(value) == True, effect: net.tls_off}]
