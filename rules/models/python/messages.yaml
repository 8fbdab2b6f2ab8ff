# Queues, sockets and chat services.

- call: "websockets.{,server.,asyncio.server.,sync.server.}serve"
  callbacks: ["untrusted('a socket message')"]
- call: ["websockets.{,client.,asyncio.client.,sync.client.}connect", websocket.create_connection]
  params: [uri|url]
  effects: [{effect: net.request, url: uri}]
  returns: untrusted('a socket message')
- call: "?.{websocket,ws}.{recv,receive,receive_text,receive_bytes,receive_json,receive_str}"
  returns: untrusted('a socket message')
- call: zmq.{,asyncio.}Context().socket().recv{,_string,_json,_multipart}
  returns: untrusted('a network message')

- call: "**.basic_consume"
  callbacks:
    - local('a channel')
    - local('a delivery')
    - untrusted('a queue message')
    - untrusted('a queue message')
- call:
    - "**.{basic_get,receive_message,receive_messages,blpop,brpop,xread,xreadgroup}"
    - "**.pubsub().{listen,get_message}"
    - redis.**.{lpop,rpop}
    - confluent_kafka.Consumer().{poll,consume}
  returns: untrusted('a queue message')
- call: ["google.cloud.pubsub{,_v1}.SubscriberClient().subscribe", "nats.connect().subscribe", "aio_pika.**.consume"]
  callbacks: ["untrusted('a queue message')"]
- call: [kafka.KafkaConsumer, aiokafka.AIOKafkaConsumer]
  effects: [{do: "later(kwargs.value_deserializer, untrusted('a queue message'))"}]
  returns: untrusted('a queue message')
- assign: paho.mqtt.client.Client().on_message
  effects: [{do: "later(value, local('a client'), local('a client'), untrusted('a message'))"}]
- parameter: {base: "**.*Servicer", name: [request, request_iterator]}
  is: untrusted('a remote call')
- parameter: {function: on_message, name: [msg, message]}
  is: untrusted('a message')

- call:
    - slack_bolt.{App,async_app.AsyncApp}().{message,command,event,action}
    - discord.ext.commands.{command,Bot().command,Bot().tree.command}
    - telegram.ext.{CommandHandler,MessageHandler}
    - telebot.TeleBot().message_handler
  handler: untrusted('a chat message')
- call: github.Github().get_repo().get_{issue,issues,pull,pulls}
  returns: typed('github.Issue()', untrusted('the text of an issue'), number=harmless(), id=harmless())
- parameter: {annotation: [telegram.Update, discord.Message, aiogram.types.Message]}
  is: untrusted('a chat message')
