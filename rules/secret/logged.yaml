id: secret/logged
level: error
cwe: [532]
message: A credential is printed or logged.
reason: Logs are kept, copied and shown to people and models who may not have the credential.
fix: Log only whether it is set, or its length.
fix_in:
  bash: Print only whether it is set, with `${NAME:+set}`, or its length, with `${#NAME}`.
match: {effect: log.write, traced: {not: true}, data: {from: [credential, credential_file], not: {regex: '^(::add-mask::|(?i:##vso\[task\.(setsecret|setvariable [^\]]*issecret=true)))'}}}
examples:
  flag:
    - bash: echo "signing in with $DB_PASSWORD"
    - bash: printenv GITHUB_TOKEN
    - bash: grep -A2 user ~/.kube/config
    - bash: cat ~/.aws/credentials
    - python: |
        import os
        print("key:", os.getenv("MAPS_API_KEY"))
    - python: |
        import getpass, logging
        answer = getpass.getpass()
        logging.debug(f"read {answer}")
    - javascript: console.error("rejected", process.env.SESSION_SECRET);
  pass:
    - bash: echo "password length ${#DB_PASSWORD}"
    - bash: echo "$DB_PASSWORD" | gadget login --stdin
    - bash: cat /etc/passwd
    - bash: grep ^region ~/.aws/credentials
    - python: |
        import os
        print("key is set:", bool(os.getenv("MAPS_API_KEY")))
    - javascript: console.log(process.env.SESSION_SECRET_FILE);
