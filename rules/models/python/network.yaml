# The standard library's clients, sockets and servers.

- call: "{urllib.request,urllib2,six.moves.urllib.request}.Request"
  params: [url, data, headers]
  returns: typed('urllib.request.Request()', url, body=data, sent_headers=headers)
- call: ["{urllib.request,urllib2,urllib,six.moves.urllib.request}.urlopen", urllib.request.build_opener().open]
  params: [url|fullurl, data]
  effects: [{effect: net.request, url: text(url), data: "[data, url.body]", auth: url.sent_headers}]
  returns: typed('http.Response()', download(text(url)))
- call: "{urllib.request,urllib,six.moves.urllib.request}.urlretrieve"
  params: [url, filename]
  let: {path: filename or temp_path()}
  effects:
    - {effect: net.request, url: url}
    - {effect: file.write, path: path, data: download(url)}
  returns: "[path, harmless()]"
- value: http.Response().{status,status_code,code,ok,is_success,elapsed}
  is: harmless()
- value: http.Response().{text,content,data,raw}
  is: text(self)
- call: http.Response().{read,text,aread}
  returns: text(self)
- call: http.Response().getcode
  returns: harmless()
- call: http.Response().raise_for_status
  returns: self

- call: http.client.{HTTPConnection,HTTPSConnection}
  params: [host]
  returns: typed('http.client.HTTPConnection()', base='https://' + text(host))
- call: http.client.HTTPConnection().request
  params: [method, url, body, headers]
  effects: [{effect: net.request, url: "text(self.base) + '/' + text(url)", data: body, auth: headers}]
- call: http.client.HTTPConnection().getresponse
  returns: typed('http.Response()', download(self.base))

- call: ssl._create_unverified_context
  effects: [{effect: net.tls_off}]
- assign: ssl._create_default_https_context
  effects: [{effect: net.tls_off, when: "api(value) == 'ssl._create_unverified_context'"}]
# A server that does not ask its clients for certificates skips nothing.
- call: ssl.{create_default_context,SSLContext}
  returns: typed('ssl.SSLContext()', serves=matches(api(arguments[0] or kwargs.purpose or kwargs.protocol), 'CLIENT_AUTH|_SERVER$'))
- assign: ssl.SSLContext().verify_mode
  effects: [{effect: net.tls_off, when: "api(value).endswith('CERT_NONE') and not self.serves"}]

- call: socket.socket
  returns: typed('socket.socket()', peer=[])
- call: socket.{create_connection,create_server}
  params: [address]
  effects: [{effect: net.request, url: "'tcp://' + text(address[0])", when: "name == 'create_connection'"}]
  returns: typed('socket.socket()', peer=['tcp://' + text(address[0])])
- call: ssl.SSLContext().wrap_socket
  params: [sock]
  returns: sock
- call: socket.socket().{connect,connect_ex}
  params: [address]
  effects:
    - {effect: net.request, url: "'tcp://' + text(address[0])", when: is_list(address)}
    - {do: "self.peer.append('tcp://' + text(address[0]))", when: is_list(address)}
- call: socket.socket().{send,sendall,sendto}
  params: [data]
  effects: [{effect: net.request, url: element(self.peer), data: data, when: self.peer}]
- call: socket.socket().accept
  returns: "[typed('socket.socket()'), harmless()]"
- call: socket.socket().fileno
  returns: typed('socket.Descriptor()')
- call: "{socket.socket(),?.sock,?.socket,?.*_sock,?.*_socket}.{recv,recvfrom,makefile}"
  returns: untrusted('a network message')
- call: asyncio.open_connection
  params: [host]
  effects: [{effect: net.request, url: "'tcp://' + text(host)"}]
  returns: "[untrusted('a network message'), typed('asyncio.StreamWriter()')]"
- call: asyncio.start_server
  callbacks: ["untrusted('a network message')", "typed('asyncio.StreamWriter()')"]
- call: asyncio.StreamReader().{read,readline,readexactly,readuntil}
  returns: untrusted('a network message')
- parameter: {function: [data_received, datagram_received, dataReceived, lineReceived], position: 0}
  is: untrusted('a network message')
- value:
    - http.server.{Base,Simple,CGI}HTTPRequestHandler().{path,headers,rfile,requestline}
    - socketserver.{Base,Stream,Datagram}RequestHandler().{request,rfile}
  is: untrusted('a network request')
- call: cgi.FieldStorage
  returns: untrusted('an HTTP request')
- value: "?.environ.{QUERY_STRING,PATH_INFO,HTTP_*,wsgi.input}"
  is: untrusted('an HTTP request')
- call: xmlrpc.server.SimpleXMLRPCServer().register_function
  handler: untrusted('a remote call')

- call: smtplib.{SMTP,SMTP_SSL}
  params: [host]
  effects: [{effect: net.request, url: "'smtp://' + text(host)", when: host}]
  returns: typed('smtplib.SMTP()', base='smtp://' + text(host))
- call: smtplib.SMTP().{sendmail,send_message}
  effects: [{effect: net.request, url: self.base, data: "[arguments, kwargs]"}]
- call: [email.message.EmailMessage, email.mime.text.MIMEText, email.mime.multipart.MIMEMultipart]
  let: {parts: list(arguments)}
  returns: typed('email.Message()', parts, parts=parts)
- call: email.Message().{set_content,add_attachment,attach}
  params: [content|payload]
  effects: [{do: self.parts.append(content)}]
- call: email.Message().{as_string,as_bytes}
  returns: derive(self)
- call: ftplib.{FTP,FTP_TLS}
  params: [host]
  effects: [{effect: net.request, url: "'ftp://' + text(host)", when: host}]
  returns: typed('ftplib.FTP()', base='ftp://' + text(host))
- call: ftplib.FTP().{storbinary,storlines}
  params: [cmd, fp]
  effects: [{effect: net.request, url: self.base, data: fp}]
- call: "{imaplib.IMAP4*().fetch,poplib.POP3*().retr}"
  returns: untrusted('an email')
