# Printing and logging.

- call: [print, rich.print]
  keywords: [file]
  let: {to_log: "not file or api(file).startswith('sys.std')"}
  effects:
    - effect: log.write
      data: "' '.join(arguments)"
      when: to_log and not matches(text(arguments[0]), '^::add-mask::')
    - {do: "file.write(' '.join(arguments) + '\\n')", when: "api(file) == 'io.File()'"}
  returns: None
- call:
    - sys.{stdout,stderr}.{write,writelines,buffer.write}
    - pprint.{pprint,pp}
    - warnings.warn
    - syslog.syslog
    - "{click,typer}.{echo,secho}"
    - "{rich.console.Console(),?.console}.{print,log}"
    - icecream.ic
  effects: [{effect: log.write, data: arguments}]
- call:
    - "{logging,logging.getLogger(),logging.getLogger().getChild(),logging.Logger(),logging.LoggerAdapter(),loguru.logger,loguru.logger.bind(),structlog.get_logger(),structlog.get_logger().bind(),structlog.get_logger().new()}.{debug,info,warning,warn,error,exception,critical,fatal,log,success,trace}"
    - "?.{log,logger,_log,_logger,LOG,LOGGER,*_logger}.{debug,info,warning,warn,error,exception,critical,fatal,log,success,trace}"
  effects: [{effect: log.write, data: "[arguments, kwargs]"}]
  returns: None
