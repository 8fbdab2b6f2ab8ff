# Web frameworks: what comes from the client, and which functions receive it.

# Express, Fastify, Restify and Polka
- call:
    - "{express(),express.Router(),express().route(),express.Router().route(),fastify(),fastify.fastify(),restify.createServer(),polka()}.{get,post,put,patch,delete,all,use}"
  handler: >-
    local('the server') if name in ['res', 'response', 'reply', 'next', 'done', 'err', 'error']
    else typed('http.IncomingMessage()', untrusted('an HTTP request'))
  returns: self
- call: "{fastify(),fastify.fastify(),@hapi/hapi.server(),?.fastify}.route"
  params: [route]
  effects:
    - do: later(route.handler, typed('http.IncomingMessage()', untrusted('an HTTP request')), local('the server'))
# A router that is made elsewhere is known by its name and a path.
- call: "?.{app,router,server,fastify,api,routes,*Router}.{get,post,put,patch,delete,all}"
  params: [path]
  callbacks:
    - typed('http.IncomingMessage()', untrusted('an HTTP request')) if matches(path, '^/') else caller('a parameter')
- value:
    - "?.{req,request}.{query,body,params,headers,cookies,files,payload,nextUrl,originalUrl}"
    - "?.{req,request}.file.{originalname,buffer}"
    - "?.req.url"
    - "?.ctx.{query,params,headers,request}"
  is: untrusted('an HTTP request')
- call:
    - ?.{req,request}.{json,text,formData,param,header}
    - ?.c.req.{query,queries,param,header,json,text,parseBody,formData,valid}
  returns: untrusted('an HTTP request')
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
- call:
    - "{koa(),koa-router(),@koa/router(),hono.Hono(),elysia.Elysia()}.{get,post,put,patch,delete,all,use}"
  callbacks: ["typed('web.Context()', untrusted('an HTTP request'))"]
  returns: self
- value: web.Context().{env,state,var,app,store,session}
  is: local('the server')
- call: web.Context().get
  returns: local('the server')
- call: "{web.Context(),?.ctx}.throw"
  effects: [{effect: process.exit}]

# Next.js, SvelteKit, Remix, Nuxt and Bun
- parameter: {function: [GET, POST, PUT, PATCH, DELETE]}
  is: typed('http.IncomingMessage()', untrusted('an HTTP request'))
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
- call: ["next/headers.{headers,cookies}", "{,h3.}{readBody,getQuery,getRouterParam,readFormData}"]
  returns: untrusted('an HTTP request')
- call: next/navigation.{notFound,redirect}
  effects: [{effect: process.exit}]

# NestJS, tRPC and serverless functions
- parameter: {decorator: "@nestjs/common.{Body,Query,Param,Headers,Req,Request,UploadedFile}"}
  is: untrusted('an HTTP request')
- parameter: {decorator: ["@nestjs/websockets.MessageBody", "@nestjs/microservices.Payload"]}
  is: untrusted('a message')
- call: "**.{procedure,*Procedure}.input"
  params: [schema]
  returns: typed('trpc.Procedure()', schema=schema)
- call: trpc.Procedure().{query,mutation}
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
- call: Bun.serve
  params: [options]
  effects: [{do: "later(options.fetch, untrusted('an HTTP request'))"}]
