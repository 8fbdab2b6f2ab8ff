# HTTP clients from npm.

- call: ["axios.create", "{got,ky}.{extend,create}"]
  params: [options]
  returns: typed('axios.Instance()' if api(self) == 'axios' else api(self), base=options.baseURL or options.prefixUrl)
- call: "{axios,axios.Instance()}.{get,delete,head,options,post,put,patch,postForm}"
  params: [url, second, third]
  let:
    sends: name.startswith('p')
    options: third if sends else second
    base: options.baseURL or self.base
    address: text(base) + '/' + text(url) if base and not matches(url, '^https?://') else text(url)
  effects:
    - effect: net.request
      url: address
      data: second if sends else options.data
      auth: "[options.headers, options.auth, options.params]"
  returns: typed('http.Response()', download(address))
- call:
    - "{axios,axios.Instance()}{,.request}"
    - "{got,ky}{,.get,.post,.put,.patch,.delete,.stream}"
    - request{,-promise}{,.get,.post,.put}
  params: [target, more]
  let:
    options: target if is_map(target) else more
    url: text(target.url or target.uri) if is_map(target) else text(target)
    base: options.baseURL or options.prefixUrl or self.base
    address: text(base) + '/' + url if base and not matches(url, '^https?://') else url
  effects:
    - effect: net.request
      url: address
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

# Browsers that a program drives
- call: ["**.newContext", "puppeteer{,-core}.launch"]
  params: [options]
  effects: [{effect: net.tls_off, when: "True in [options.ignoreHTTPSErrors, options.acceptInsecureCerts]"}]
- call: "**.newPage().{title,content,textContent,innerText}"
  returns: untrusted('a web page')
