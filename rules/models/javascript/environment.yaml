# What a program learns from its caller and its machine, and where credentials are kept.

- value: [process.env, Bun.env, import.meta.env]
  is: environment()
- call: Deno.env.toObject
  returns: environment()
- call: Deno.env.get
  params: [key]
  returns: env(key)
- call: dotenv.config
  returns: "{'parsed': environment()}"
- value: [process.argv, Bun.argv]
  is: "['node', script_name(), *argv()]"
- value: Deno.args
  is: argv()
- value: process.{execPath,argv0}
  is: "'node'"
- value: process.stdin
  is: typed('process.stdin', stdin())
- value: process.{pid,ppid}
  is: guessable('a process id')
- call: Date.now
  returns: guessable('the time')
- value: process.{platform,arch,version,versions}
  is: harmless()
- call: [process.cwd, Deno.cwd]
  returns: either(cwd(), local('the working folder'))
- call: os.homedir
  returns: home()
- call: os.tmpdir
  returns: "'/tmp'"
- value: os.EOL
  is: "'\\n'"
- call:
    - os.{platform,arch,cpus,availableParallelism}
    - Date.parse
    - performance.now
    - crypto.{randomUUID,randomBytes,randomInt}
    - uuid.{v1,v4,v5,v7}
    - nanoid.nanoid
  returns: harmless()

- call: ["process.stdin.{on,once}", "readline{,/promises,.promises}.createInterface().{on,once,question}"]
  callbacks: ["caller('typed input')"]
  returns: caller('typed input')
- call: readline{,/promises,.promises}.createInterface
  params: [options]
  returns: typed('readline.createInterface()', options.input)
- call:
    - prompt
    - prompts
    - "{inquirer,enquirer}.prompt"
    - "@inquirer/prompts.input"
    - "@clack/prompts.text"
    - readline-sync.question
    - prompt-sync()
  returns: caller('typed input')
- call: "{@inquirer/prompts,@clack/prompts}.password"
  returns: credential('a password prompt')
- call: util.parseArgs
  params: [config]
  returns: derive(config.args) if is_list(config.args) else caller('a command-line argument')
- call:
    - minimist
    - mri
    - arg
    - meow
    - yargs-parser
    - yargs{,/yargs}{,()}.**.{parse,parseSync,parseAsync}
    - commander.**.opts
  let: {given: "derive(self, *arguments)"}
  returns: given if has_origin(given, 'untrusted') else caller('a command-line argument')
- value: ["yargs{,/yargs}{,()}.**.argv", commander.program.args]
  is: caller('a command-line argument')
- call: ["{commander,cac,cac()}.**.action", "?.program.action"]
  handler: caller('a command-line argument')

- call: ["keytar.{getPassword,findPassword}", "@napi-rs/keyring.Entry().getPassword"]
  returns: credential('a keyring')
- call: ["{config,nconf,@nestjs/config.ConfigService(),?.configService}.{get,getOrThrow}"]
  params: [key]
  returns: setting(key)
- value: "@aws-sdk/client-secrets-manager.*().*().{SecretString,SecretBinary}"
  is: credential('a secret store')
- call: "**.accessSecretVersion"
  returns: "[{'payload': {'data': credential('a secret store')}}]"
- call: "@azure/keyvault-secrets.SecretClient().getSecret"
  returns: "{'value': credential('a secret store')}"

# What signs.
- call: ["jsonwebtoken.{sign,verify}", "jwt-simple.{encode,decode}", "hono/jwt.{sign,verify}", jose.jwtVerify]
  params: [content, key]
  effects: [{effect: secret.use, signing_key: key}]
- call: ["jose.SignJWT().{,**.}sign", cookie-parser]
  params: [key]
  effects: [{effect: secret.use, signing_key: key}]
- call: [express-session, cookie-session, express-jwt, express-jwt.expressjwt]
  params: [options]
  effects: [{effect: secret.use, signing_key: "[options.secret, element(options.keys)]"}]
