id: exec/startup-file
level: warning
cwe: [15]
message: A shell's start-up file is changed.
reason: What is written there runs in every later session, long after this code is gone.
fix: Print the line and let the user add it.
match: {effect: file.write, path: {place: startup}}
examples:
  flag:
    - bash: echo 'alias g=gadget' >> ~/.zshrc
    - bash: sed -i 's/old/new/' "$HOME/.profile"
    - python: |
        import os
        with open(os.path.expanduser("~/.bashrc"), "a") as startup:
            startup.write("alias g=gadget\n")
  pass:
    - bash: echo 'Add this to ~/.zshrc - alias g=gadget'
    - bash: source ~/.bashrc
