# URLs and network addresses: taking them apart, and what a test of a part says about the whole.

- call: urllib.parse.urljoin
  params: [base, url]
  returns: resolve_url(base, url)
- call: ["{urllib.parse,urlparse,six.moves.urllib.parse}.{urlparse,urlsplit}", urllib3.util.parse_url, "{yarl,httpx}.URL"]
  params: [url]
  returns: harmless() if has_origin(url, 'credential') else typed('urllib.parse.Parsed()', text(url))
- call: django.core.validators.URLValidator()
  params: [value]
  returns: ensures(value, 'option')
- call: urllib.parse.Parsed().geturl
  returns: text(self)
- value: ["{urllib.parse.Parsed(),pydantic.*Url(),**.url,**.uri,**.*_url}.{hostname,netloc,host}"]
  is: part_of(self, 'host')
- value: urllib.parse.Parsed().{scheme,path}
  is: part_of(self, name)
- value: urllib.parse.Parsed().port
  is: harmless()

# The address that a request was made to is the server's own.
- value: web.Request().{url,base_url,url_root,root_url,host_url,path,full_path,path_info}
  is: own_address(self[name])
- value: web.Request().{url,base_url}.{hostname,netloc,scheme,path}
  is: part_of(self, name if name in ['scheme', 'path'] else 'host')

- call: socket.gethostbyname
  params: [hostname]
  returns: address_of(hostname)
- call: socket.gethostbyname_ex
  params: [hostname]
  returns: "[derive(hostname), derive(hostname), address_of(hostname)]"
- call: [socket.getaddrinfo, "asyncio.get_{event,running}_loop().getaddrinfo", "?.loop.getaddrinfo"]
  params: [host]
  returns: address_of(host)
- call: ipaddress.{ip_address,ip_network,ip_interface,IPv4Address,IPv6Address,IPv4Network,IPv6Network}
  params: [address]
  effects: [{do: "ensures(address, 'shell', 'path', 'sql', 'option')"}]
  returns: typed('ipaddress.Address()', address_of(address))
- value: ipaddress.Address().is_global
  is: validates(self, 'ssrf')
- value: ipaddress.Address().is_private
  is: not validates(self, 'ssrf')
