# HTTP clients. Query parameters count as `auth`, since that is where many services want their key.

- call: ["{requests,niquests,curl_cffi.requests}.{Session,AsyncSession}", requests.session, "{httpx,httpx2}.{Client,AsyncClient}"]
  effects: [{effect: net.tls_off, when: kwargs.verify == False}]
  returns: typed('http.Client()', base=kwargs.base_url)
- call: aiohttp.ClientSession
  params: [base_url]
  returns: typed('http.Client()', base=base_url)
- assign: "{http.Client(),requests.Session(),?.session}.verify"
  effects: [{effect: net.tls_off, when: value == False}]
- call:
    - aiohttp.TCPConnector
    - "{httpx,httpx2}.{,Async}HTTPTransport"
    - elasticsearch.{,Async}Elasticsearch
    - boto3.{,Session().}{client,resource}
    - hvac.Client
  let: {switches: "[kwargs.ssl, kwargs.verify_ssl, kwargs.verify, kwargs.verify_certs]"}
  effects: [{each: switches, effect: net.tls_off, when: item == False}]
- call: urllib3.{PoolManager,ProxyManager,HTTPSConnectionPool}
  effects: [{effect: net.tls_off, when: "matches(api(kwargs.cert_reqs) or kwargs.cert_reqs, 'CERT_NONE$')"}]
  returns: typed('http.Client()')

- call: "{requests,httpx,httpx2,niquests,curl_cffi.requests,http.Client(),requests.Session(),httpx.Client(),httpx.AsyncClient(),httpx2.Client(),httpx2.AsyncClient(),aiohttp.ClientSession()}.{get,post,put,patch,delete,head,options}"
  params: [url, data, json]
  let:
    address: resolve_url(self.base, url) if self.base else url
  effects:
    - effect: net.request
      url: address
      data: "[data, json, kwargs.files, kwargs.content]"
      auth: "[kwargs.headers, kwargs.auth, kwargs.params, kwargs.cookies]"
    - {each: "[kwargs.verify, kwargs.ssl, kwargs.verify_ssl]", effect: net.tls_off, when: item == False}
  returns: typed('http.Response()', download(address))
- call: "{requests,httpx,httpx2,aiohttp,urllib3,http.Client(),requests.Session(),httpx.Client(),httpx.AsyncClient(),httpx2.Client(),httpx2.AsyncClient(),aiohttp.ClientSession()}.{request,stream}"
  params: [method, url]
  let:
    address: resolve_url(self.base, url) if self.base else url
  effects:
    - effect: net.request
      url: address
      data: "[kwargs.data, kwargs.json, kwargs.files, kwargs.content, kwargs.body, kwargs.fields]"
      auth: "[kwargs.headers, kwargs.auth, kwargs.params, kwargs.cookies]"
    - {each: "[kwargs.verify, kwargs.ssl, kwargs.verify_ssl]", effect: net.tls_off, when: item == False}
  returns: typed('http.Response()', download(address))
# A client that is made elsewhere is known by its name.
- call: "?.{http,http_client,httpx_client,http_session,aiohttp_session,requests_session}.{get,post,put,patch,delete,head}"
  params: [url]
  effects: [{effect: net.request, url: url}]
  returns: typed('http.Response()', download(url))
# A plain `client` on an application's state may be a cache's, so the argument must be named like a URL.
- call: "{web.Request(),?.request}.app.state.{client,http,http_client,httpx_client,http_session}.{get,post,put,patch,delete,head}"
  params: [url]
  let: {is_http: "not api(self).endswith('.client') or matches(api(url), '(?i)ur[li]$') or matches(url, '^https?://')"}
  effects: [{effect: net.request, url: url, when: is_http}]
  returns: typed('http.Response()', download(url)) if is_http else local('a stored record')
- call: ["{requests,httpx,httpx2}.Request", "{http.Client(),httpx.AsyncClient(),httpx2.AsyncClient()}.build_request"]
  params: [method, url]
  let: {address: "resolve_url(self.base, url) if self.base else url"}
  effects: [{effect: net.request, url: address, when: url}]
- call:
    - "{http.Client(),aiohttp.ClientSession(),httpx2.Client(),httpx2.AsyncClient()}.{ws_connect,websocket,sse}"
    - mcp.client.{sse.sse_client,streamable_http.streamable_http_client,streamable_http.streamablehttp_client}
    - fastmcp.client.{,transports.}{SSE,StreamableHttp}Transport
    - "{playwright.**,**.new_page(),?.page}.goto"
    - "{selenium.webdriver.*(),?.driver}.get"
    - trafilatura.{,downloads.}{fetch_url,fetch_response}
  params: [url]
  effects: [{effect: net.request, url: url}]
  returns: download(url)
- call: tornado.httpclient.{,Async}HTTPClient().fetch
  params: [request]
  effects:
    - {effect: net.request, url: request, data: kwargs.body, auth: kwargs.headers}
    - {effect: net.tls_off, when: kwargs.validate_cert == False}
  returns: typed('http.Response()', download(request))

- call: [wget.download, gdown.download, torch.hub.download_url_to_file]
  params: [url, out]
  let: {path: out or kwargs.output or kwargs.dst or basename(url)}
  effects:
    - {effect: net.request, url: url}
    - {effect: file.write, path: path, data: download(url)}
  returns: path
- call: huggingface_hub.hf_hub_download
  params: [repo_id]
  let: {path: temp_path(), url: "'https://huggingface.co/' + text(repo_id)"}
  effects:
    - {effect: net.request, url: url}
    - {effect: file.write, path: path, data: download(url), exclusive: true}
  returns: path
- call:
    - langchain_community.document_loaders.{,web_base.}WebBaseLoader
    - crawl4ai.AsyncWebCrawler().{arun,arun_many}
  params: [given|url|urls|web_path|web_paths]
  let: {address: "element(given) if is_list(given) else given"}
  effects: [{effect: net.request, url: given, when: "given and not matches(address, '^raw:')"}]
  returns: download(address)
# A prefix such as `ytsearch5:` makes the rest a search on a fixed site.
- call: yt_dlp.YoutubeDL().{extract_info,download}
  params: [url|url_list]
  effects: [{each: "url if is_list(url) else [url]", effect: net.request, url: item, unless: "matches(item, r'^[a-z]+search[^/:]*:')"}]
  returns: indirect(derive(url, local('the details of a video')))
- call: weasyprint.HTML
  params: [guess, filename, url]
  effects:
    - {effect: net.request, url: url, when: url}
    - {do: read(filename), when: filename}
# It takes a feed's text too, which a field of a query or a form seldom holds.
- call: feedparser.parse
  params: [source|url_file_stream_or_string]
  effects:
    - effect: net.request
      url: source
      when: matches(api(source), r'(?i:ur[li])$|^web\.Fields|\.(query|query_params|GET)\b') or matches(source, '^https?://')
  returns: untrusted('a feed')
- call: [pymongo.MongoClient, motor.motor_asyncio.AsyncIOMotorClient]
  effects: [{effect: net.tls_off, when: "True in [kwargs.tlsAllowInvalidCertificates, kwargs.tlsInsecure]"}]
- call: ["sentry_sdk.{set_context,set_extra,set_tag,capture_message}", "wandb.{init,log}"]
  effects: [{effect: net.request, data: "[arguments, kwargs]"}]
- call: ["{boto3.client(),boto3.Session().client(),?.s3,?.s3_client}.upload_file", "**.upload_from_filename"]
  params: [Filename]
  effects: [{effect: net.request, data: read(Filename)}]
- call: "{boto3.client(),boto3.Session().client(),?.s3,?.s3_client}.put_object"
  effects: [{effect: net.request, data: kwargs.Body}]
