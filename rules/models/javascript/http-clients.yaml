# HTTP clients from npm.

- call: ["axios.create", "{got,ky}.{extend,create}"]
  params: [options]
  # An absolute URL takes the place of a base, but not of a prefix.
  returns: >-
    typed('axios.Instance()' if api(self) == 'axios' else api(self), base=options.baseURL or options.baseUrl,
    agents=[options.httpAgent, options.httpsAgent, options.agent.http, options.agent.https],
    prefix=options.prefixUrl or options.prefix or (options.baseURL if options.allowAbsoluteUrls == False else None))
- call: "{axios,axios.Instance(),@nestjs/axios.HttpService(){,.axiosRef}}.{get,delete,head,options,post,put,patch,postForm}"
  params: [url, second, third]
  let:
    sends: name.startswith('p')
    options: third if sends else second
    base: options.baseURL or self.base
    address: text(self.prefix) + '/' + text(url) if self.prefix else resolve_url(base, url) if base else text(url)
    # These agents refuse private addresses, unless their options or a proxy undo that.
    is_filtered: &is_filtered >-
      len([it for it in [options.httpAgent, options.httpsAgent, options.agent, options.agent.http, options.agent.https,
      *(self.agents or [])] if matches(api(it), r'^(request-filtering-agent|ssrf-req-filter)\b')]) > 0
  effects:
    - effect: net.request
      url: doubted(address) if is_filtered else address
      data: second if sends else options.data
      auth: "[options.headers, options.auth, options.params]"
  returns: typed('http.Response()', download(address))
- call:
    - "{axios,axios.Instance()}{,.request}"
    - "@nestjs/axios.HttpService(){,.axiosRef}.request"
    - "{got,ky}{,.get,.post,.put,.patch,.delete,.stream}"
    - request{,-promise}{,.get,.post,.put}
    - needle.{get,head,post,put}
  params: [target, more]
  let:
    options: target if is_map(target) else more
    url: text(target.url or target.uri) if is_map(target) else text(target)
    base: options.baseURL or options.baseUrl or self.base
    prefix: options.prefixUrl or self.prefix
    address: text(prefix) + '/' + url if prefix else resolve_url(base, url) if base else url
    is_filtered: *is_filtered
  effects:
    - effect: net.request
      url: doubted(address) if is_filtered else address
      data: "[options.data, options.body, options.json, options.form]"
      auth: "[options.headers, options.auth, options.params, options.searchParams]"
    - each: "[options.https.rejectUnauthorized, options.rejectUnauthorized, options.strictSSL]"
      when: item == False
      effect: net.tls_off
  callbacks: ["local('an error')", "typed('http.Response()', download(address))", download(address)]
  returns: typed('http.Response()', download(address))
- call: superagent.{get,post,put,patch,delete}
  params: [url]
  effects: [{effect: net.request, url: url}]
  returns: typed('superagent.Request()', download(url), url=url)
- call: superagent.Request().{send,set,query,auth,disableTLSCerts}
  effects:
    - {effect: net.request, url: self.url, data: arguments, when: "name == 'send'"}
    - {effect: net.request, url: self.url, auth: arguments, when: "name in ['set', 'query', 'auth']"}
    - {effect: net.tls_off, when: "name == 'disableTLSCerts'"}
  returns: self
- call: "@actions/tool-cache.downloadTool"
  params: [url, destination]
  let: {path: destination or temp_path()}
  effects:
    - {effect: net.request, url: url}
    - {effect: file.write, path: path, data: download(url)}
  returns: path
- call: "@sentry/*.{setExtra,setExtras,setContext,captureMessage}"
  effects: [{effect: net.request, data: arguments}]

- call:
    - "@modelcontextprotocol/{sdk/client/sse,client}.SSEClientTransport"
    - "@modelcontextprotocol/{sdk/client/streamableHttp,client}.StreamableHTTPClientTransport"
    - "{playwright*.**,puppeteer*.**,**.newPage(),?.page}.goto"
    - jsdom.JSDOM.fromURL
    - rss-parser().parseURL
  params: [url]
  effects: [{effect: net.request, url: text(url)}]
  returns: download(text(url))
- call: http-proxy.createProxyServer().{web,ws}
  let: {target: "arguments[-1].target"}
  effects: [{effect: net.request, url: target, when: target}]
- call: http-proxy-middleware.createProxyMiddleware
  let:
    options: arguments[-1]
    request: typed('http.IncomingMessage()', untrusted('an HTTP request'))
  effects:
    - {effect: net.request, url: options.target, when: options.target and not is_map(options.target)}
    - {effect: net.request, url: "call(options.router, request)", when: is_function(options.router)}
- call: "{,h3.}{proxyRequest,sendProxy}"
  params: [event, target]
  effects: [{effect: net.request, url: target}]
  returns: download(target)

# Browsers that a program drives
- call: ["**.newContext", "puppeteer{,-core}.launch"]
  params: [options]
  effects: [{effect: net.tls_off, when: "True in [options.ignoreHTTPSErrors, options.acceptInsecureCerts]"}]
- call: "**.newPage().{title,content,textContent,innerText}"
  returns: untrusted('a web page')
