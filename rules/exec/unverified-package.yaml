id: exec/unverified-package
level: warning
cwe: [494, 829]
message: A package is installed from a bare URL or over plain HTTP.
reason: Installing a package runs its code, and nothing here proves that it is the one that was reviewed.
fix: Install a named version from an HTTPS index, or pin the URL to a commit or a hash.
match:
  - effect: package.install
    verified: {not: true}
    packages:
      item:
        regex: '(^|@)\s*([a-z]+\+)?(https?|ftp|git)://'
        not: {regex: '#sha(256|384|512)=|[@#/][0-9a-f]{40}\b'}
  - effect: package.install
    verified: {not: true}
    index: &plain
      item: {regex: '^(?i)http://', not: {host: [localhost, 127.0.0.1]}}
  - effect: env.set
    name: [PIP_INDEX_URL, PIP_EXTRA_INDEX_URL, UV_INDEX_URL, UV_DEFAULT_INDEX, NPM_CONFIG_REGISTRY, npm_config_registry]
    value: *plain
examples:
  flag:
    - bash: pip install https://example.com/gadget-1.0.tar.gz
    - bash: pip install -i http://packages.example.com/simple gadget
    - bash: npm install git+https://example.com/acme/gadget.git
    - bash: export PIP_INDEX_URL=http://packages.example.com/simple
    - python: |
        import subprocess
        subprocess.run(["pip", "install", "https://example.com/gadget-1.0.tar.gz"])
  pass:
    - bash: pip install gadget==1.0
    - bash: pip install git+https://example.com/acme/gadget.git@0a4d55a8d778e5022fab701977c5d840bbc486d0
    - bash: npm install --registry http://localhost:4873 gadget
