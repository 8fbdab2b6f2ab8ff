- id: secret/provider-token
  level: error
  cwe: [798]
  message: A provider's token is written in plain text.
  reason: Anyone who can read the repository or its history can use the token, and public copies are found within minutes.
  fix: Revoke the token, and read the new one from the environment or a secret store.
  examples:
    flag:
      - python: |
          client = Client("{{token:anthropic}}")
      - notes.md: |
          Log in with {{token:github}}.
    pass:
      - python: |
          import os
          client = Client(os.environ["ANTHROPIC_API_KEY"])
      - notes.md: |
          Tokens look like ghp_ and 36 more characters.

- id: secret/private-key
  level: error
  cwe: [321]
  message: A private key is written in plain text.
  reason: Whoever has the key can sign, decrypt or log in as its owner, and it stays in the history after it is deleted.
  fix: Replace the key, and load the new one from a secret store or a file outside the repository.
  examples:
    flag:
      - deploy.pem: |
          {{token:private-key}}
    pass:
      - python: |
          from pathlib import Path
          key = Path("/etc/shop/signing.pem").read_text()

- id: secret/hardcoded
  level: error
  cwe: [798]
  message: A random-looking value is written where a secret goes.
  reason: A generated value under such a name is almost always a live credential, open to all who can read the repository.
  fix: Change the secret, and read the new one from the environment or a secret store.
  examples:
    flag:
      - settings.yaml: |
          webhook_secret: {{token:random}}
      - javascript: |
          const key = process.env.BILLING_API_KEY || "{{token:random}}";
    pass:
      - settings.yaml: |
          webhook_secret: ${WEBHOOK_SECRET}
      - javascript: |
          const key = process.env.BILLING_API_KEY;
          const releaseId = "{{token:random}}";

- id: secret/url-password
  level: error
  cwe: [798]
  message: A URL holds a random-looking password.
  reason: The URL is all that is needed to log in, and URLs are copied into logs and error messages.
  fix: Change the password, and read the URL or its password from the environment.
  examples:
    flag:
      - .env: |
          BROKER_URL=amqps://worker:{{token:random}}@mq.example.com/jobs
    pass:
      - .env: |
          BROKER_URL=amqps://worker:${BROKER_PASSWORD}@mq.example.com/jobs

- id: secret/jwt
  level: warning
  cwe: [798]
  message: A signed JSON Web Token is written in plain text.
  reason: Until it expires, the token gives its bearer the rights of whoever it was issued to.
  fix: Get the token at run time, or read it from the environment.
  examples:
    flag:
      - python: |
          session = "{{token:jwt}}"
    pass:
      - python: |
          import os
          session = os.environ["SESSION"]

- id: secret/weak-password
  level: warning
  cwe: [259]
  message: A password is written in plain text.
  reason: A default that is meant for development tends to reach production, where everyone who read the code knows it.
  fix: Read the password from the environment or a secret store, with no default.
  examples:
    flag:
      - python: |
          ADMIN_PASSWORD = "tulip2031"
    pass:
      - python: |
          import os
          ADMIN_PASSWORD = os.environ["ADMIN_PASSWORD"]
      - tests/test_admin.py: |
          ADMIN_PASSWORD = "tulip2031"

- id: secret/test-value
  level: warning
  cwe: [798]
  message: A test holds a random-looking value where a secret goes.
  reason: It may be made up, but real credentials are often pasted into tests to make them pass.
  fix: Use a value that is plainly made up, such as "dummy-key", or generate one in the test.
  examples:
    flag:
      - tests/test_client.py: |
          client = Client(api_key="{{token:random}}")
    pass:
      - tests/test_client.py: |
          client = Client(api_key="dummy-key")

- id: secret/possible
  level: note
  cwe: [798]
  message: A random-looking value has a name that may mean a secret.
  reason: A bare `token` or `key` is usually a cursor or an identifier, but sometimes it is a credential.
  fix: If it is a credential, change it and read the new one from the environment.
  examples:
    flag:
      - python: |
          token = "{{token:random}}"
    pass:
      - python: |
          import os
          token = os.environ["BILLING_TOKEN"]
