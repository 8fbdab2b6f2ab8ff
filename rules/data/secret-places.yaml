# Places that hold a secret with no name beside it. `pattern` must match right after one `after`, or right before one
# `before`, and its one group is the value. A `password` is reported when it is weak too, and any other value only when
# it looks random. With `in_command`, one of those texts must come earlier in the same shell command.

- name: a bearer token
  after: ["Bearer ", "bearer "]
  pattern: '(?:["'']\s*\+\s*["''])?([A-Za-z0-9._~+/-]{16,}=*)'
- name: a token in place of a user name
  before: ["@github.com/", "@gitlab.com/", "@dev.azure.com/", ":x-oauth-basic@"]
  pattern: '://([A-Za-z0-9_-]{20,})'
- name: the signature of a shared access URL
  after: ["&sig=", "&amp;sig="]
  pattern: '([A-Za-z0-9%+/]{43,70}(?:%3[Dd]|=))'
- name: the body of a PuTTY key
  after: "Private-Lines: "
  pattern: '[0-9]+\s+([A-Za-z0-9+/=]{40,}(?:\s+[A-Za-z0-9+/=]{8,})*)'
- name: the key that signs a token
  after: [jwt.sign(, jwt.verify(, jwt.encode(, jwt.decode(]
  pattern: '\s*(?:\{[^;\n]*\}|[\w.]+),\s*(?:key=)?["''`]([^"''`\s]+)["''`]'
- name: the key of a message authentication code
  after: [createHmac(, hmac.new(, Fernet(]
  pattern: '\s*(?:["'']\w+["''],\s*)?b?["'']([^"''\s]+)["'']'

- name: the password of a login
  password: true
  after: [.login(, HTTPBasicAuth(, HTTPDigestAuth(, BasicAuth(, auth=(]
  pattern: '\s*(?:"[^"\n]*"|''[^''\n]*''|[\w.]+),\s*["'']([^"''\n]+)["'']\s*\)'
- name: the password of a database account
  password: true
  after: [IDENTIFIED BY, identified by, WITH PASSWORD, with password, LOGIN PASSWORD, ENCRYPTED PASSWORD]
  pattern: ' +''([^''\s]+)'''
- name: a password on a command line
  password: true
  after: [" -u ", " --user ", " --user=", " --proxy-user "]
  in_command: [curl]
  pattern: '["'']?[^\s:"'']*:([^\s"''`]+)'
- name: a password on a command line
  password: true
  after: " -p"
  in_command: ["mysql ", "mysqldump ", "mysqladmin ", "mariadb "]
  pattern: '["'']?([^\s"''`;]+)'
- name: a password on a command line
  password: true
  after: " -p "
  in_command: ["docker login", "podman login", "az login", "oc login", "registry login", "mongosh "]
  pattern: '["'']?([^\s"''`;]+)'
- name: a password on a command line
  password: true
  after: " -a "
  in_command: [redis-cli]
  pattern: '["'']?([^\s"''`;]+)'
- name: a password on a command line
  password: true
  after: [sshpass -p, "-pass pass:", "-passin pass:", "-passout pass:", "-storepass ", "-keypass "]
  pattern: ' *["'']?([^\s"''`;]+)'
- name: a password on a command line
  password: true
  after: ["ConvertTo-SecureString ", "ConvertTo-SecureString -String "]
  pattern: '["'']([^\s"'']+)["'']'
- name: a password on a command line
  password: true
  before: ["| docker login", "| podman login", "| helm registry login", "| sudo -S", "| gh auth login"]
  pattern: '\becho +(?:-n +)?["'']?([^\s"''`]+)["'']? *'
- name: the password of a data source
  password: true
  before: ["@tcp(", "@unix("]
  pattern: '[\w.-]+:([^\s"''`]+)'
