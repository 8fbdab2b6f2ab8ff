# URLs and network addresses: taking them apart, and what a test of a part says about the whole.

- call: ["{,url.}URL", URL.parse]
  params: [url, base]
  let:
    address: join_path(dirname(base), url) if base and base == script_path() else resolve_url(base, url)
  returns: typed('URL()', address, href=address)
- call: url.parse
  params: [url]
  returns: typed('url.Url()', text(url), href=text(url))
- call: URL.canParse
  returns: harmless()
- call: [validator.isURL, validator/lib/isURL, is-url, "valid-url.is{,Web,Http,Https}Uri"]
  params: [url, options]
  returns: validates(url, 'option', 'ssrf') if options.host_whitelist else validates(url, 'option')
- call: url.resolve
  params: [base, url]
  returns: resolve_url(base, url)
- call: URL().{toString,toJSON}
  returns: text(self)
- value: "{URL(),url.Url(),?.url,?.*Url,http.IncomingMessage().url,http.IncomingMessage().nextUrl}.{host,hostname,origin}"
  is: harmless() if has_origin(self, 'credential') else part_of(self, 'host')
- value: "{URL(),url.Url()}.protocol"
  is: harmless() if has_origin(self, 'credential') else part_of(self, 'scheme')
# The URL class applies each `..`, which `url.parse` does not.
- value: "{URL(),http.IncomingMessage().url,http.IncomingMessage().nextUrl}.pathname"
  is: harmless() if has_origin(self, 'credential') else part_of(self, 'normal_path')
- value: url.Url().{pathname,path}
  is: harmless() if has_origin(self, 'credential') else part_of(self, 'path')
- value: URL().searchParams
  is: harmless() if has_origin(self, 'credential') else None

# The address that a request was made to is the server's own.
- value: http.IncomingMessage().{url,originalUrl,baseUrl,path,nextUrl}
  is: own_address(self[name])
- value: ["?.req.url", "?.{req,request}.{originalUrl,nextUrl}"]
  is: own_address(untrusted('an HTTP request'))
- call: Request
  params: [input]
  returns: own_address(text(input)) if api(input) == 'http.IncomingMessage()' else text(input)

- call: "{dns,dns/promises,dns.promises}.{lookup,resolve,resolve4,resolve6}"
  params: [hostname]
  callbacks: ["local('an error')", address_of(hostname)]
  returns: address_of(hostname)
- call: ipaddr.{parse,process}
  params: [address]
  returns: typed('ipaddr.Address()', address_of(address))
- call: ipaddr.Address().range
  returns: part_of(self, 'host')
- call: net.isIP{,v4,v6}
  params: [value]
  effects: [{do: address_of(value)}]
  returns: validates(value, 'shell', 'path', 'sql', 'option')

- call: [open, opn, opener, electron.shell.openExternal, electron.shell.openPath]
  params: [target]
  effects: [{effect: desktop.open, target: text(target)}]
