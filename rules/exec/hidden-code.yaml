id: exec/hidden-code
level: error
cwe: [506]
message: Encoded text is run, and it is dangerous or cannot be decoded.
reason: Encoding keeps a reviewer from seeing what runs.
fix: Write the code out in plain text, so that it can be reviewed.
match:
  - {effect: shell.run, script: {encoded: true}, blocks_inside: true}
  - {effect: code.run, code: {encoded: true}, blocks_inside: true}
  - {effect: shell.run, script: {from: encoded}}
  - {effect: code.run, code: {from: encoded}}
examples:
  flag:
    - bash: echo cm0gLXJmIC91c3I= | base64 -d | bash
    - bash: eval "$(echo 726d202d7266202f757372 | xxd -r -p)"
    - python: |
        import base64, os
        os.system(base64.b64decode("cm0gLXJmIC91c3I=").decode())
    - python: |
        import base64, lzma
        exec(lzma.decompress(base64.b64decode("/Td6WFoAAATm1rRG")))
    - javascript: |
        const { execSync } = require("child_process");
        execSync(Buffer.from("cm0gLXJmIC91c3I=", "base64").toString());
  pass:
    - bash: echo cm0gLXJmIC91c3I= | base64 -d > sample.txt
    - bash: echo ZGF0ZQ== | base64 -d | bash
