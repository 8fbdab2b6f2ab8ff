id: exec/destructive-write
level: error
cwe: [73]
message: A disk, an account file or a system folder is overwritten.
reason: It destroys the data on the disk, or changes who can log in.
fix: Write to an image file instead, or use `useradd` and `usermod` for accounts.
match: {effect: file.write, path: {place: [disks, accounts]}}
examples:
  flag:
    - bash: dd if=/dev/urandom of=/dev/nvme0n1
    - bash: mkfs.ext4 /dev/sdb1
    - bash: cat image.iso > /dev/sda
    - bash: echo 'ops:x:0:0::/root:/bin/sh' >> /etc/passwd
    - bash: cp shadow.new /etc/shadow
    - python: open("/etc/passwd", "w").write("")
    - javascript: |
        const fs = require("fs");
        fs.writeFileSync("/etc/shadow", "");
  pass:
    - bash: dd if=/dev/zero of=card.img bs=1M count=8
    - bash: dd if=/dev/sda of=backup.img
    - bash: make > /dev/null
    - bash: cp passwd rootfs/etc/passwd
