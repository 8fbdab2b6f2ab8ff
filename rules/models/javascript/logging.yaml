# Printing and logging.

- call:
    - console.{log,info,warn,error,debug,trace,dir,table}
    - process.{stdout,stderr}.write
    - "{pino(),pino.pino(),winston,winston.createLogger(),bunyan.createLogger(),log4js.getLogger(),loglevel,consola,consola.consola,@nestjs/common.Logger()}.{log,info,warn,error,debug,trace,fatal,verbose}"
    - "?.{log,logger,_logger,*Logger}.{log,info,warn,error,debug,trace,fatal,verbose}"
    - "{pino(),pino.pino(),winston.createLogger(),bunyan.createLogger(),?.log,?.logger}.child().{info,warn,error,debug,trace,fatal}"
    - debug()
  effects: [{effect: log.write, data: "' '.join(arguments)", unless: "matches(text(arguments[0]), '^::add-mask::')"}]
  returns: None
- call: "{chalk,picocolors,kleur}.**"
  returns: text(arguments[0])
