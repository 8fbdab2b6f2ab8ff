# API paths that no pinned release can show, by the reason. `*` is any text.

python:
  Python 2 or early 3 had them:
    - "{execfile,raw_input}"
    - "{cPickle,commands,urllib2,six.moves.cPickle,_xxsubinterpreters}.*"
    - "{os.popen{2,3,4},os.tempnam,os.tmpnam,platform.popen,urllib.urlopen,urllib.urlretrieve,base64.decodestring}"
  the library makes them when it runs: [boto3.*, sh.*, tensorflow.keras.*, sklearn.externals.joblib.*]
  it stands for the storage that the settings name: [django.core.files.storage.default_storage.*]
  IPython defines it as a global: [get_ipython().*]
  a key of the settings: [flask.Flask().config.JWT_SECRET_KEY]
  no wheel for the platform that is read: ["{cx_Oracle,execjs,google.colab,llama_cpp,mariadb,pwinput,vllm,wget}.*"]

javascript:
  a runtime or a framework defines them as globals:
    - "{$,$fetch*,AsyncFunction,import.meta.*}"
    - "{context,core,exec,it,test,describe}.*"
    - "{define*Handler,*EventHandler,eventHandler,proxyRequest,sendProxy,read*Body,read*FormData,get{Query,Router*,Request*,Header*}}"
  they exist, but are not declared: [vm.createScript, module*._compile, socket.io().*, sequelize().*]
  an earlier release had them, and no declarations: [Deno.run, node-telegram-bot-api().*]
  the package on npm, whose name Node's own module hides: [sqlite.open]
  fields of a webhook's payload: ["@actions/github.context.payload.*"]
