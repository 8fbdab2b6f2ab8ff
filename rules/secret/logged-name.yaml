id: secret/logged-name
level: warning
cwe: [532]
message: A value that is named like a secret is printed or logged.
reason: If the name is right, the secret is now wherever the logs go.
fix: Log only whether it is set, or its length.
match: {effect: log.write, data: {from: secret_name, not: {regex: '^(::add-mask::|(?i:##vso\[task\.(setsecret|setvariable [^\]]*issecret=true)))'}}}
supersedes: [secret/environment-logged]
examples:
  flag:
    - python: |
        import logging

        def sign_in(user, password):
            logging.info("sign-in by %s with %s", user, password)
    - javascript: exports.connect = (apiKey) => console.log(`using ${apiKey}`);
  pass:
    - python: |
        import logging

        def sign_in(user, password):
            logging.info("sign-in by %s, %d characters", user, len(password))
    - python: |
        def show(token, key):
            print(token, key)
