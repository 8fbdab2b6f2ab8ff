id: secret/environment-logged
level: warning
cwe: [526, 532]
message: The whole environment is printed or logged.
reason: In CI and in production the environment holds the credentials.
fix: Print only the variables that you need.
match: {effect: log.write, data: {from: environment}}
examples:
  flag:
    - bash: env
    - bash: printenv | sort
    - python: |
        import os
        print(dict(os.environ))
    - javascript: console.log(JSON.stringify(process.env));
  pass:
    - bash: printenv PATH
    - bash: env LANG=C make
    - javascript: console.log(process.env.NODE_ENV);
