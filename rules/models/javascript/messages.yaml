# Sockets, queues, chat services and the events of a workflow.

- call: "{ws.WebSocketServer(),ws.Server(),socket.io(),socket.io.Server(),?.wss,?.io}.on"
  params: [event]
  callbacks:
    - typed('web.Socket()') if event == 'connection' else local('an event')
    - typed('http.IncomingMessage()', untrusted('an HTTP request'))
- call: [WebSocket, ws, ws.WebSocket, EventSource, "socket.io-client{,.io}"]
  params: [url]
  effects: [{effect: net.request, url: url}]
  returns: typed('web.Socket()', url=url)
- call: "{web.Socket(),ws.WebSocket(),socket.io.Socket(),?.ws}.{on,once,addEventListener}"
  params: [event]
  handler: local('an event') if event in ['error', 'close', 'open', 'disconnect'] else untrusted('a socket message')
- call: web.Socket().{send,emit}
  effects: [{effect: net.request, url: self.url, data: arguments, when: self.url}]
- assign: web.Socket().onmessage
  effects: [{do: "later(value, untrusted('a socket message'))"}]
- value: web.Socket().handshake
  is: untrusted('an HTTP request')

- call:
    - "{amqplib.**,?.channel}.consume"
    - kafkajs.Kafka().consumer().run
    - redis.createClient().**.{subscribe,pSubscribe}
    - "{bullmq.Worker,bull().process}"
    - sqs-consumer.Consumer.create
  callbacks: ["untrusted('a queue message')"]
- value:
    - "@aws-sdk/client-sqs.*().*().Messages"
    - "**.{pulls,issues}.{get,getComment}().data.{title,body,head.ref}"
  is: untrusted('a message')
- parameter: {function: eachMessage, position: 0}
  is: untrusted('a queue message')
- call: "{mqtt.connect(),ioredis(),ioredis.Redis(),@google-cloud/pubsub.PubSub().subscription()}.on"
  params: [event]
  handler: untrusted('a message') if matches(event, '^p?message') else local('an event')
- call:
    - discord.Client().on
    - "@slack/bolt.App().{message,command,event,action}"
    - "{telegraf.Telegraf(),grammy.Bot(),node-telegram-bot-api()}.{on,command,hears,onText}"
  handler: untrusted('a chat message')

# Only the parts of a workflow's event that anyone can write.
- value:
    - "{context,?.context,@actions/github.context}.payload.{issue,pull_request,comment,review,discussion}.{title,body}"
    - "{context,?.context,@actions/github.context}.payload.{pull_request.head.ref,pull_request.head.label,head_commit.message,workflow_run.head_branch,workflow_run.display_title}"
  is: untrusted("the text of a workflow's event")
- value: "{context,@actions/github.context}.{sha,runId,runNumber,repo,issue,payload.*.number,payload.pull_request.*.sha}"
  is: harmless()
- call: "{core,@actions/core}.getInput"
  params: [input]
  returns: >-
    credential("a workflow's secret") if matches(input, '(?i)(token|secret|password|api.?key)$')
    else caller("a workflow's input")
- call: "{core,@actions/core}.{info,debug,warning,error,notice,setFailed}"
  effects: [{effect: log.write, data: arguments}]
# No shell is involved: the command line is split into words.
- call: "{exec,@actions/exec}.{exec,getExecOutput}"
  params: [command, args]
  effects: [{effect: process.run, argv: "[*shell_split(command), *(args or [])]"}]
  returns: "harmless() if name == 'exec' else {'stdout': output(), 'exitCode': harmless()}"
