# Web frameworks: what comes from the client, and which functions receive it.

# Flask, Quart and Bottle
- value: "{flask,quart,bottle}.request"
  is: typed('web.Request()', untrusted('an HTTP request'))
- value: web.Request().{args,form,values,cookies,headers}
  is: typed('web.Fields()', self[name])
- call: web.Fields().{get,getlist}
  params: [key, second, third]
  let: {convert: "kwargs.type or (second if name == 'getlist' else third)"}
  returns: call(convert, self[key]) if convert else self[key]
- call: web.Request().files*.**.save
  params: [dst]
  effects: [{effect: file.write, path: dst, data: text(self)}]
# What the server and its middleware put on a request is not the client's.
- value: web.Request().{app,state,user,auth,session,endpoint,blueprint,url_rule,resolver_match}
  is: local('the server')
- value: web.Request().{method,remote_addr,content_length,is_json,is_secure,scheme}
  is: harmless()
- call: "{flask,quart}.Blueprint"
  returns: typed(api(self) + '.Blueprint()' if self else 'flask.Blueprint()', prefix=kwargs.url_prefix)
- call:
    - "{flask,quart}.{Flask,Quart,Blueprint}().{route,get,post,put,patch,delete,add_url_rule,websocket}"
    - bottle.{,Bottle().}{route,get,post,put,delete}
    - "?.*.{route,add_url_rule}"
  params: [own|rule|path|uri]
  let: {rule: "self.prefix + own if is_text(self.prefix) and is_text(own) else own"}
  handler: >-
    harmless() if matches(rule, r'<(int|float|uuid|any\(.*\)):' + name + '>|<' + name + ':(int|float)>')
    else cleared(untrusted('an HTTP request'), 'path') if matches(rule, r'<(string(\(.*\))?:)?' + name + '>')
    else untrusted('an HTTP request') if matches(rule, '[<:{]' + name + '[>:}]') or not is_known(rule)
    else typed('web.Request()', untrusted('an HTTP request')) if name in ['request', 'req']
    else local('the server')
- parameter:
    base: [flask.views.MethodView, "{flask_restful,flask_restx}.Resource", tornado.web.RequestHandler]
    function: [get, post, put, patch, delete]
  is: untrusted('an HTTP request')
- call: "{flask_restful,flask_restx}.reqparse.RequestParser().parse_args"
  returns: untrusted('an HTTP request')
- call: ["{flask,quart,bottle,flask_restful,flask_restx,werkzeug.exceptions}.abort"]
  effects: [{effect: process.exit}]
- call: ["{flask_socketio.SocketIO(),socketio.Server(),socketio.AsyncServer(),?.socketio,?.sio}.{on,event}"]
  handler: harmless() if name == 'sid' else untrusted('a socket message')

# FastAPI, Starlette, Litestar, Sanic, aiohttp and Django Ninja
- call:
    - fastapi.{FastAPI,APIRouter,routing.APIRouter}().{get,post,put,patch,delete,head,options,api_route,add_api_route,add_route}
    - fastapi.{FastAPI,APIRouter,routing.APIRouter}().{websocket,add_api_websocket_route}
    - "{mcp.server.**.FastMCP(),mcp.server.**.MCPServer(),fastmcp.FastMCP(),?.mcp}.custom_route"
    - starlette.{routing.Route,routing.WebSocketRoute,applications.Starlette().route}
    - litestar.{get,post,put,patch,delete,route,websocket,websocket_listener}
    - sanic.{Sanic,Blueprint}().{route,get,post,put,patch,delete,websocket}
    - ninja.{NinjaAPI,Router}().{get,post,put,patch,delete}
    - aiohttp.web.{,RouteTableDef().}{get,post,put,patch,delete}
    - aiohttp.web.Application().router.add_{get,post,put,patch,delete}
    - "?.{app,api,router,routes,bp,blueprint,*_router,*_bp}.{get,post,put,patch,delete,websocket}"
  params: [path|uri]
  handler: >-
    typed('web.Request()', untrusted('an HTTP request')) if name == 'request'
    else local('a dependency') if name in ['settings', 'db', 'session', 'current_user']
    else harmless() if matches(path, '<(int|float|uuid):' + name + '>')
    else cleared(untrusted('an HTTP request'), 'path') if matches(path, r'[{<](str:)?' + name + r'(:str)?[}>]')
    else untrusted('an HTTP request')
- call: [fastapi.FastAPI().middleware, aiohttp.web.Application().router.add_route]
  callbacks: ["typed('web.Request()', untrusted('an HTTP request'))"]
- call: fastapi.{,params.}{Depends,Security}
  params: [dependency]
  returns: typed('provided()', by=dependency)
- parameter: {default: ["provided()", "fastapi.{,params.}{Depends,Security}"]}
  is: local('a dependency')
- parameter: {annotation: "**.{*Dep,*Dependency,CurrentUser}"}
  is: local('a dependency')
- parameter: {default: "fastapi.{Query,Body,Form,File,Header,Cookie}{,()}"}
  is: untrusted('an HTTP request')
- parameter:
    annotation:
      - "{fastapi,fastapi.requests,starlette.requests,aiohttp.web,sanic,litestar,falcon,rest_framework.request,werkzeug.wrappers,flask}.Request"
      - "{fastapi,starlette.websockets}.WebSocket"
      - fastapi.UploadFile
      - django.http.HttpRequest
      - azure.functions.HttpRequest
  is: typed('web.Request()', untrusted('an HTTP request'))
- parameter: {base: "starlette.endpoints.{HTTP,WebSocket}Endpoint", function: [get, post, put, patch, delete, on_receive]}
  is: typed('web.Request()', untrusted('an HTTP request'))
- value: aiohttp.web.View().request
  is: typed('web.Request()', untrusted('an HTTP request'))
- value: "?.scope.{path,raw_path,query_string,headers,path_params}"
  is: untrusted('an HTTP request')

# Falcon and GraphQL
- parameter: {function: "on_{get,post,put,patch,delete}*", after: [resp, response]}
  is: untrusted('an HTTP request')
- parameter: {base: "graphene.{ObjectType,Mutation}", function: ["resolve_*", mutate], after: info}
  is: untrusted('an HTTP request')
- parameter: {decorator: "ariadne.{Query,Mutation,Object}Type().field", after: [info, "*_info", _]}
  is: untrusted('an HTTP request')

# Django and its REST framework. A view is known by what it reads from its request.
- value:
    - "?.{request,req}.{GET,POST,FILES,COOKIES,META,body,data,query_params,query_string,path_params,match_info,matchdict,json_body,query,args,form,cookies,headers,params,media}"
    - "{django.views,rest_framework}.**.*{View,ViewSet}().{request,kwargs}"
  is: untrusted('an HTTP request')
- call: "?.{request,req}.{json,get_json,post,form,body,get_param,get_media}"
  returns: untrusted('an HTTP request')
- parameter: {name: request, position: 0, file: ["**/views.py", "**/views/*.py"]}
  is: typed('web.Request()', untrusted('an HTTP request'))
- parameter: {after: request, file: ["**/views.py", "**/views/*.py"]}
  is: &segment >-
    caller('a parameter') if matches(name, '^(pk|id|.*_id|year|month|week|day|page|number|num)$')
    else untrusted('an HTTP request') if 'path' in name else cleared(untrusted('an HTTP request'), 'path')
- call: django.urls.path
  params: [route]
  handler: >-
    typed('web.Request()', untrusted('an HTTP request')) if name == 'request'
    else harmless() if matches(route, '<(int|uuid):' + name + '>')
    else matching(untrusted('an HTTP request'), r'^[\w-]+$') if matches(route, '<slug:' + name + '>')
    else cleared(untrusted('an HTTP request'), 'path') if matches(route, '<(str:)?' + name + '>')
    else untrusted('an HTTP request') if matches(route, '<path:' + name + '>')
    else caller('a parameter')
- call:
    - django.urls.re_path
    - django.views.decorators.{csrf.csrf_exempt,http.require_*}
    - django.contrib.auth.decorators.{login_required,permission_required}
    - rest_framework.decorators.{api_view,action}
  handler: >-
    typed('web.Request()', untrusted('an HTTP request')) if name == 'request'
    else caller('a parameter') if matches(name, '^(pk|id|.*_id|year|month|week|day|page|number|num)$')
    else untrusted('an HTTP request') if 'path' in name else cleared(untrusted('an HTTP request'), 'path')
- parameter:
    base: "{django.views,rest_framework}.**.*{View,ViewSet}"
    function: [get, post, put, patch, delete, create, update, list, retrieve]
    position: 0
  is: typed('web.Request()', untrusted('an HTTP request'))
- value: ["?.{form,*_form}.cleaned_data", "wtforms.{String,TextArea,Hidden,File}Field().data"]
  is: untrusted('an HTTP request')
# The fields' types are not read, so any of them may have been checked.
- value: ["{rest_framework.serializers.*Serializer(),?.serializer}.validated_data", "django.forms.*Form().cleaned_data"]
  is: doubted(untrusted('an HTTP request'))
- parameter: {base: "channels.generic.websocket.*Consumer", function: [receive, receive_json]}
  is: untrusted('a socket message')
- parameter: {base: "{django.views,rest_framework}.**.*{View,ViewSet}", function: [get, post, put, patch, delete]}
  is: *segment

# Tornado and CherryPy
- call: tornado.web.RequestHandler().get_{argument,arguments,query_argument,query_arguments,body_argument,body_arguments,cookie}
  returns: untrusted('an HTTP request')
- value: [tornado.web.RequestHandler().request, "cherrypy.request.{params,json,body,headers}"]
  is: typed('web.Request()', untrusted('an HTTP request'))
- parameter: {base: tornado.websocket.WebSocketHandler, function: on_message}
  is: untrusted('a socket message')
- call: [cherrypy.expose, "functions_framework.{http,cloud_event}", "strawberry.{field,mutation}"]
  handler: untrusted('an HTTP request')

- call: ["{flask,quart}.jsonify", "{fastapi,starlette}.responses.JSONResponse", django.http.JsonResponse]
  params: [data|content]
  effects: [{effect: net.request, data: data, when: "has_origin(data, 'environment')"}]

# Serverless functions and small user interfaces
- parameter: {function: "*handler", name: event, position: 0}
  is: untrusted('a Lambda event')
- parameter: {function: "*handler", name: context, position: 1}
  is: harmless()
- call: streamlit.{,sidebar.}{text_input,text_area,chat_input,file_uploader}
  returns: untrusted('a form field')
- value: streamlit.query_params
  is: untrusted('an HTTP request')
- call: [gradio.ChatInterface, chainlit.on_message]
  handler: untrusted('a form field')
# Gradio checks numbers and choices, and gives an upload a path of its own.
- call: [gradio.Interface, "gradio.*().{click,submit,change,input,upload,select}", "gradio.*().*().{then,success}"]
  params: [fn, inputs]
  let:
    fields: inputs if is_list(inputs) else [inputs]
    checked: >-
      r'(?i)^(gradio\.)?(file|uploadbutton|image|audio|video|slider|number|checkbox|checkboxgroup|radio|dropdown|state)\b'
  effects:
    - when: inputs
      do: >-
        later(fn, *[local('a checked field') if matches(api(it) or it, checked) else untrusted('a form field') for it in fields])
    - {unless: inputs, do: "typed('gradio').ChatInterface(arguments[-1])", when: "is_function(arguments[-1])"}
