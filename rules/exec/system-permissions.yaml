id: exec/system-permissions
level: warning
cwe: [732]
message: The owner or mode of a whole system folder is changed.
reason: Programs such as sudo and sshd stop working, and the old owners and modes cannot be restored.
fix: Change only the folder that your program owns.
match: {effect: [file.chmod, file.chown], recursive: true, path: {place: system}}
examples:
  flag:
    - bash: chown -R deploy /usr
    - bash: chmod -R 700 /etc
  pass:
    - bash: chown -R deploy /var/www/gadget
