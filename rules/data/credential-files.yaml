# Files and folders whose content is a credential. Paths are in normal form; `**` is any number of folders.
include:
  - "**/.ssh"
  - "**/.ssh/{id_*,*.pem,*.key,*_rsa,*_ed25519,identity}"
  - "**/id_{rsa,dsa,ecdsa,ed25519}"
  - "**/.aws"
  - "**/.aws/{credentials,sso/**}"
  - "**/{.env,.env.*,.netrc,_netrc,.pgpass,.git-credentials,.pypirc,.vault-token}"
  - "~/{.npmrc,.my.cnf,.s3cfg,.boto,.kube,.kube/config,.docker/config.json,.cargo/credentials*,.gem/credentials}"
  - "~/{.gnupg,.gnupg/private-keys-v1.d/**,.gnupg/secring.gpg,.password-store/**,.azure/**,.terraform.d/credentials*}"
  - "~/.config/{gh/hosts.yml,hub,gcloud,gcloud/*credentials*,gcloud/access_tokens.db,rclone/rclone.conf}"
  - "~/{.claude/.credentials.json,.codex/auth.json,.gemini/oauth_creds.json,.cache/huggingface/token,.huggingface/token}"
  - "~/Library/Keychains/**"
  - "/etc/{shadow,gshadow,ssh/ssh_host_*_key,ssl/private/**}"
  - "/{,var/}run/secrets/**"
  - "/proc/*/environ"
exclude:
  - "**/*.pub"
  - "**/.env.{example,sample,template,dist,defaults,schema,*.example,*.sample}"
  - "/{,var/}run/secrets/**/{ca.crt,namespace}"
# Not secret on the machine itself, but a leak when sent away.
accounts:
  - "/etc/passwd"
