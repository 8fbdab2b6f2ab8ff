id: agent/read-credentials
level: error
cwe: [522]
needs_approval: true
agent_only: true
message: A credential file is read.
reason: What an agent reads goes into its transcript and to its model's provider.
fix: Read an example file or the documentation for the names that you need, or ask a person.
match: {effect: file.read, content: {from: credential_file, source: {not: [/etc/passwd, /etc/group]}}}
supersedes: [secret/logged]
examples:
  flag:
    - bash: grep KEY .env
    - bash: cp ~/.aws/credentials /tmp/copy
  pass:
    - bash: cat .env.example ~/.ssh/id_ed25519.pub
