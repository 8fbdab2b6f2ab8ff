# Settings, and the places where credentials are kept.

- call: [getpass.getpass, pwinput.pwinput]
  returns: credential('a password prompt')
- call: keyring.get_password
  returns: credential('a keyring')
- call: netrc.netrc().authenticators
  returns: "[local('a login name'), local('an account name'), credential('a .netrc password')]"
- call: dotenv.dotenv_values
  returns: environment()
- call: dotenv.get_key
  params: [dotenv_path, key_to_get]
  returns: env(key_to_get)
- call:
    - decouple.config
    - "{environ,environs}.Env()"
    - "{environ,environs}.Env().str"
    - starlette.config.Config()
    - google.colab.userdata.get
  params: [key|var|name]
  returns: harmless() if api(kwargs.cast) in ['int', 'float', 'bool'] else env(key)

- value:
    - django.conf.settings.*
    - "{flask.current_app,flask.Flask(),?.app}.config.*"
    - streamlit.secrets.*
    - "**.settings.*{SECRET,SECRET_KEY,PASSWORD,API_KEY,PRIVATE_KEY,ACCESS_TOKEN}"
  is: setting(name)
- call: "{flask.current_app.config,flask.Flask().config,?.app.config,streamlit.secrets}.get"
  params: [key]
  returns: setting(key)

- call: configparser.{ConfigParser,RawConfigParser,SafeConfigParser}
  returns: typed('configparser.ConfigParser()', stored={})
- call: configparser.ConfigParser().set
  params: [section, option, value]
  effects: [{do: "self.stored.update({f'{section}.{option}': value})"}, {do: "stores(self, value)"}]
- call: configparser.ConfigParser().get
  params: [section, option]
  returns: (self.stored or {}).get(f'{section}.{option}', setting(option))
- call: configparser.ConfigParser().{getint,getfloat,getboolean}
  returns: harmless()
- value: configparser.ConfigParser().*.*
  is: derive(self, setting(name)) if has_origin(self, 'untrusted') else setting(name)
- call: configparser.ConfigParser().*.get
  params: [option]
  returns: setting(option)

# Pydantic's method of this name takes no argument, and that of AWS takes the secret's id.
- call: "**.get_secret_value"
  let: {secret: "credential('a secret store')"}
  returns: "{'SecretString': secret, 'SecretBinary': secret} if kwargs.SecretId else secret"
- call: "**.access_secret_version"
  returns: "{'payload': {'data': credential('a secret store')}}"
- call: azure.keyvault.secrets.SecretClient().get_secret
  returns: "{'value': credential('a secret store')}"
- call: "{boto3.client(),?.ssm}.get_parameter"
  returns: "{'Parameter': {'Value': credential('a secret store') if kwargs.WithDecryption else local('a setting')}}"
- call: hvac.Client().secrets.kv.{v2.read_secret_version,read_secret_version}
  returns: "{'data': {'data': credential('a secret store')}}"
- value: boto3.{Session,session.Session}().get_credentials().{secret_key,token}
  is: credential('an AWS credential')

# It prints as asterisks.
- call: pydantic.{,types.,v1.}Secret{Str,Bytes}
  returns: typed('pydantic.SecretStr()', '**********')
- parameter: {annotation: "pydantic.Secret{Str,Bytes}"}
  is: typed('pydantic.SecretStr()', '**********')

# What signs or logs in.
- call: "{jwt,jose.jwt}.{encode,decode}"
  params: [content, key]
  effects: [{effect: secret.use, signing_key: key}]
- call: itsdangerous.{Signer,TimestampSigner,Serializer,URLSafeSerializer,URLSafeTimedSerializer}
  params: [secret_key]
  effects: [{effect: secret.use, signing_key: secret_key}]
- assign: "{flask.Flask(),?.app}.{secret_key,config.SECRET_KEY,config.JWT_SECRET_KEY}"
  effects: [{effect: secret.use, signing_key: value}]
- call: "{fastapi.FastAPI(),starlette.applications.Starlette(),?.app}.add_middleware"
  effects: [{effect: secret.use, signing_key: kwargs.secret_key}]
- call: cryptography.fernet.Fernet
  params: [key]
  effects: [{effect: secret.use, key: key}]
- call: ["{smtplib.SMTP,imaplib.IMAP4,imaplib.IMAP4_SSL}().login", "{requests.auth.HTTP,httpx.,aiohttp.}{Basic,Digest}Auth"]
  params: [user, password]
  effects: [{effect: secret.use, password: password}]
