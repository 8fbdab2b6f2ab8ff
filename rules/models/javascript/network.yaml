# fetch, and Node's clients, sockets and servers.

- call:
    - fetch
    - window.fetch
    - node-fetch
    - cross-fetch{,.fetch}
    - isomorphic-fetch
    - undici.{fetch,request}
    - ofetch.{ofetch,$fetch}
    - $fetch{,.raw}
  params: [url, options]
  let:
    address: own_address(text(url)) if api(url) == 'http.IncomingMessage()' else text(url)
    # These agents refuse private addresses, but the built-in fetch ignores `agent`.
    is_filtered: >-
      matches(api(options.agent), r'^(request-filtering-agent|ssrf-req-filter)\b')
      and (name.endswith('-fetch') or api(self) == 'cross-fetch')
  effects:
    - effect: net.request
      url: doubted(address) if is_filtered else address
      data: options.body
      auth: options.headers
  returns: typed('http.Response()', download(text(url)))
- value: http.Response().{status,statusCode,ok}
  is: harmless()
- value: http.Response().{body,data}
  is: typed('stream.Readable()', text(self))
- call: http.Response().{text,arrayBuffer,buffer,bytes,blob}
  returns: text(self)
- call: "{http,https,follow-redirects.http,follow-redirects.https}.{get,request}"
  params: [target, more]
  let:
    options: target if is_map(target) else more
    url: "'https://' + text(target.hostname or target.host or 'localhost') + '/' if is_map(target) else text(target)"
  effects:
    - {effect: net.request, url: url, auth: "[options.headers, options.auth]"}
    - {effect: net.tls_off, when: options.rejectUnauthorized == False}
  callbacks: ["typed('http.Response()', download(url))"]
  returns: typed('http.ClientRequest()', url=url)
- call: http.ClientRequest().{write,end}
  params: [data]
  effects: [{effect: net.request, url: self.url, data: data, when: data}]
- call: http.ClientRequest().{on,once}
  params: [event]
  callbacks: ["typed('http.Response()', download(self.url)) if event == 'response' else local('an event')"]
  returns: self
- call: XMLHttpRequest
  returns: typed('XMLHttpRequest()', urls=[], responseText=download(None))
- call: XMLHttpRequest().open
  params: [method, url]
  effects: [{do: self.urls.append(url)}]
- call: XMLHttpRequest().send
  params: [body]
  effects: [{effect: net.request, url: self.urls, data: body}]
- call: navigator.sendBeacon
  params: [url, data]
  effects: [{effect: net.request, url: url, data: data}]
- call: [FormData, form-data]
  let: {parts: "[]"}
  returns: typed('FormData()', parts, parts=parts)
- call: FormData().{append,set}
  params: [key, value]
  effects: [{do: self.parts.append(value)}]

- call:
    - https.Agent
    - undici.{Agent,Client,Pool}
    - pg.{Client,Pool}
    - mysql{,2,2/promise}.create{Connection,Pool}
    - "{sequelize,sequelize.Sequelize,typeorm.DataSource,knex,postgres,ioredis,ioredis.Redis,redis.createClient}"
    - nodemailer.createTransport
  let:
    last: arguments[-1]
    options: last.dialectOptions or last.connection or last.socket or last
    rejects: (options.connect or options.ssl or options.tls or options).rejectUnauthorized
  effects: [{effect: net.tls_off, when: rejects == False}]
- assign: https.globalAgent.options.rejectUnauthorized
  effects: [{effect: net.tls_off, when: value == False}]

- call: ["{net,tls}.{connect,createConnection}", net.Socket().connect]
  params: [target, host]
  let: {url: "'tcp://' + text(target.host or (host if is_text(host) else 'localhost'))"}
  effects:
    - {effect: net.request, url: url}
    - {effect: net.tls_off, when: target.rejectUnauthorized == False}
  returns: typed('net.Socket()', untrusted('a network message'), url=url)
- call: "{net,tls}.createServer"
  callbacks: ["typed('net.Socket()', untrusted('a network message'))"]
- call: "{net,tls}.createServer().on"
  params: [event]
  callbacks: ["typed('net.Socket()', untrusted('a network message')) if event == 'connection' else local('an event')"]
- call: "{net.Socket(),dgram.createSocket()}.{on,once}"
  params: [event]
  callbacks: ["untrusted('a network message') if event in ['data', 'message'] else local('an event')"]
  returns: self
- call: net.Socket().{write,end}
  params: [data]
  effects: [{effect: net.request, url: self.url, data: data, when: data and self.url}]

- call: ["{http,https,http2}.{createServer,createSecureServer}", "{http,https}.createServer().on", Deno.serve]
  callbacks: ["typed('http.IncomingMessage()', untrusted('an HTTP request'))", "typed('http.ServerResponse()')"]
# What the server and its middleware put on a request is not the client's.
- value: http.IncomingMessage().{app,server,user,session,locals,platform,log,logger,id,ip,socket,connection}
  is: local('the server')
# Any other field is some middleware's, which may have made it from the request or looked it up.
- value: http.IncomingMessage().*
  is: indirect(self[name])
- value:
    - http.IncomingMessage().{query,params,body,rawBody,payload,headers,rawHeaders,trailers,cookies,signedCookies}
    - http.IncomingMessage().{file,files,fields,host,hostname,subdomains,request,req,raw,data,geo}
  is: self[name]
- value: http.IncomingMessage().method
  is: harmless()
# Middleware chooses where an upload is kept.
- value: "{http.IncomingMessage(),?.req}.{file,files*.**}.{path,filename,destination,size,filepath,newFilename,tempFilePath}"
  is: harmless()
- value: ["{,window.,document.}location.{hash,search,href}", "document.{URL,referrer}"]
  is: untrusted('the address of the page')
