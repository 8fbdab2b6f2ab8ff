# Web frameworks: what comes from the client, and which functions receive it.

# Express, Fastify, Restify and Polka
- call:
    - "{express(),express.Router(),express().route(),express.Router().route(),fastify(),fastify.fastify(),restify.createServer(),polka()}.{get,post,put,patch,delete,head,options,all,use}"
    - "{connect(),**.middlewares}.use"
    - "{fastify(),fastify.fastify()}.addHook"
  let:
    # A validator among the arguments is a check that cannot be judged. One for a login says nothing of the input.
    is_validated: &is_validated >-
      len([it for given in arguments for it in (given if is_list(given) else [given])
      if (typed('fastify.Route()').validates_input(it.schema) if is_map(it)
      else matches(api(it), r'^express-validator\.|^celebrate\.celebrat|(\bv|[a-z]V)alidat(e|or|ion)\w*\(\)$')
      and not matches(api(it), r'(?i)(auth|token|jwt|session|key|csrf|role|permission|signature)\w*\(\)$'))]) > 0
  handler: >-
    local('the server') if name in ['res', 'resp', 'response', 'reply', 'next', 'done', 'err', 'error']
    else typed('http.IncomingMessage()', doubted(untrusted('an HTTP request'))) if is_validated
    else typed('http.IncomingMessage()', untrusted('an HTTP request'))
  returns: self
- call: "{fastify(),fastify.fastify(),@hapi/hapi.server(),?.fastify}.route"
  params: [route]
  let:
    sent: untrusted('an HTTP request')
    request: doubted(sent) if typed('fastify.Route()').validates_input(route.schema) else sent
  effects:
    - do: later(route.handler, typed('http.IncomingMessage()', request), local('the server'))
# A schema may describe only the response.
- call: fastify.Route().validates_input
  params: [schema]
  returns: >-
    len([key for key in schema.keys() if key in ['body', 'querystring', 'query', 'params', 'headers']]) > 0
    if is_map(schema) else schema is not None
# A router that is made elsewhere is known by its name and a path.
- call: "?.{app,router,server,fastify,api,routes,*Router}.{get,post,put,patch,delete,all}"
  params: [path]
  let: {is_validated: *is_validated}
  callbacks:
    - >-
      caller('a parameter') if not matches(path, '^/')
      else typed('http.IncomingMessage()', doubted(untrusted('an HTTP request'))) if is_validated
      else typed('http.IncomingMessage()', untrusted('an HTTP request'))
- value:
    - "?.{req,request}.{query,body,params,headers,cookies,files,payload,nextUrl,originalUrl}"
    - "?.{req,request}.file.buffer"
    - "?.req.{url,path}"
    - "?.c.req.{url,path,raw}"
    - "?.ctx.{query,params,headers,request}"
  is: untrusted('an HTTP request')
- call:
    - ?.{req,request}.{json,text,formData,param,header}
    - ?.c.req.{query,queries,param,header,json,text,parseBody,formData}
  returns: untrusted('an HTTP request')
- call: ?.c.req.valid
  returns: doubted(untrusted('an HTTP request'))
- call: "?.req.{on,once}"
  params: [event]
  callbacks: ["untrusted('an HTTP request') if event == 'data' else local('an event')"]
  returns: self
# One object stands for the values that all handlers pass on to later ones.
- value: "?.{res,response}.locals"
  is: typed('express.Locals()', harmless())
- value: express.Locals().*
  is: local('the server')
- parameter:
    annotation:
      - express.Request
      - fastify.FastifyRequest
      - next.NextApiRequest
      - next/server.NextRequest
      - "@vercel/node.VercelRequest"
      - "@azure/functions.HttpRequest"
  is: typed('http.IncomingMessage()', untrusted('an HTTP request'))

- call: ["?.{res,reply}.{json,send}", "{Response,next/server.NextResponse}.json"]
  params: [data]
  effects: [{effect: net.request, data: data, when: "has_origin(data, 'environment')"}]

# Koa, Hono and Elysia pass one context.
- call: "{koa(),koa-router(),@koa/router(),@koa/router.Router()}.{get,post,put,patch,delete,all,use}"
  callbacks: ["typed('web.Context()', untrusted('an HTTP request'), gets_headers=True)"]
  returns: self
- call: "{hono.Hono(),hono/tiny.Hono(),hono/quick.Hono(),elysia.Elysia()}.{get,post,put,patch,delete,all,use,on}"
  callbacks: ["typed('web.Context()', untrusted('an HTTP request'))"]
  returns: self
- parameter: {annotation: "{hono,koa}.Context"}
  is: typed('web.Context()', untrusted('an HTTP request'))
- value: web.Context().{env,state,var,app,store,session}
  is: local('the server')
- call: web.Context().req.{query,queries,param,header,json,text,parseBody,formData}
  returns: derive(self)
- call: web.Context().req.valid
  returns: doubted(derive(self))
- call: web.Context().get
  returns: derive(self) if self.gets_headers else local('the server')
- call: "{web.Context(),?.ctx}.throw"
  effects: [{effect: process.exit}]

# Next.js, SvelteKit, Astro, Remix, Nuxt and Bun
- parameter: {function: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS, ALL]}
  is: typed('http.IncomingMessage()', untrusted('an HTTP request'))
- parameter: {directive: use server}
  is: untrusted("a server action's argument")
- parameter: {file: "+{page,layout}.server.*", function: load, position: 0}
  is: typed('http.IncomingMessage()', untrusted('an HTTP request'))
- parameter: {file: "**/app/routes/**", function: [loader, action], position: 0}
  is: typed('web.Event()', untrusted('an HTTP request'))
- parameter: {annotation: [astro.APIContext, "@sveltejs/kit.RequestEvent"]}
  is: typed('http.IncomingMessage()', untrusted('an HTTP request'))
- call:
    - "{,h3.}{defineEventHandler,eventHandler,defineHandler}"
    - "?.{defineEventHandler,defineCachedEventHandler,cachedEventHandler,eventHandler}"
    - "{defineCachedEventHandler,cachedEventHandler}"
    - h3.H3().{get,post,put,patch,delete,all,on,use}
  callbacks: ["typed('web.Event()', untrusted('an HTTP request'))"]
- parameter: {annotation: h3.H3Event}
  is: typed('web.Event()', untrusted('an HTTP request'))
- value: web.Event().context
  is: typed('web.EventContext()', local('the server'), params=derive(self))
- parameter: {file: "**/app/**/page.*", name: [params, searchParams]}
  is: untrusted('an HTTP request')
- parameter: {file: "**/app/**/page.*", function: [default, "*Page"], position: 0}
  is: untrusted('an HTTP request')
- parameter: {function: getServerSideProps, position: 0}
  is: untrusted('an HTTP request')
- parameter: {annotation: "{@remix-run/node,react-router}.{Action,Loader}FunctionArgs"}
  is: untrusted('an HTTP request')
- parameter: {annotation: FormData}
  is: untrusted('an HTTP request')
- parameter: {function: fetch, name: [req, request], position: 0}
  is: typed('http.IncomingMessage()', untrusted('an HTTP request'))
- call:
    - next/headers.{headers,cookies}
    - "{,h3.}{readBody,readRawBody,readFormData,readMultipartFormData,getQuery,getRouterParam,getRouterParams}"
    - "{,h3.}{getRequestURL,getRequestHeader,getRequestHeaders,getHeader,getHeaders}"
    - h3.getCookie
  returns: untrusted('an HTTP request')
- call: next/navigation.{notFound,redirect}
  effects: [{effect: process.exit}]

# NestJS, tRPC and serverless functions
- parameter: {decorator: "@nestjs/common.{Body,Query,Param,Headers,Req,Request,RawBody,UploadedFiles}"}
  is: untrusted('an HTTP request')
- value: "@nestjs/common.Parse{Int,Float,Bool,UUID,Date}Pipe"
  is: typed('checked()')
- call: "@nestjs/common.Parse{Int,Float,Bool,UUID,Date,Enum}Pipe"
  returns: typed('checked()')
- parameter: {decorator: ["@nestjs/graphql.Args", "@nestjs/websockets.MessageBody", "@nestjs/microservices.Payload"]}
  is: untrusted('a message')
- call: "**.{procedure,*Procedure}.input"
  params: [schema]
  returns: typed('trpc.Procedure()', schema=schema)
- call: "@tanstack/react-start.createServerFn().**.handler"
  callbacks: ["{'data': untrusted(\"a server action's argument\"), 'context': local('the server')}"]
- call: trpc.Procedure().{query,mutation,subscription}
  callbacks: ["{'input': self.schema.parse(untrusted('an HTTP request')), 'ctx': local('the server')}"]
- parameter: {function: handler, name: event, position: 0}
  is: untrusted('a Lambda event')
- parameter: {annotation: "aws-lambda.{APIGateway*Event*,SQSEvent,SNSEvent,S3Event}"}
  is: untrusted('a Lambda event')
- call:
    - firebase-functions.https.{onRequest,onCall}
    - firebase-functions{,/v2}/https.{onRequest,onCall}
    - "@google-cloud/functions-framework.http"
  callbacks: ["typed('http.IncomingMessage()', untrusted('an HTTP request'))"]
- call:
    - firebase-functions{,/v1}.{database.ref,firestore.document}().{onCreate,onUpdate,onWrite}
    - firebase-functions{,/v2}/{database,firestore}.on{Value,Document}{Created,Updated,Written}
  callbacks: ["untrusted('a record that a client wrote')"]
- call: "{Bun,bun}.serve"
  params: [options]
  effects:
    - each: "[options.fetch, *(options.routes.values() if is_map(options.routes) else [])]"
      when: is_function(item)
      do: later(item, typed('http.IncomingMessage()', untrusted('an HTTP request')))

# GraphQL. A resolver's second parameter holds the client's arguments.
- call: ["@apollo/server.ApolloServer", graphql-yoga.createSchema, "@graphql-tools/schema.makeExecutableSchema"]
  params: [options]
  let:
    maps: options.resolvers if is_list(options.resolvers) else [options.resolvers]
    kinds: "[kind for it in maps if is_map(it) for kind in it.values() if is_map(kind)]"
  effects:
    - each: "[resolver for kind in kinds for resolver in kind.values()]"
      when: is_function(item)
      do: later(item, local('the server'), untrusted('an HTTP request'), local('the server'), local('the server'))
