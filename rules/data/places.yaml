# Sets of paths that a rule names with `place`. Each entry is a glob on a path in normal form.

# Folders whose loss ruins a machine, an account or the project.
vital:
  [
    /, "~", .git,
    /bin, /boot, /dev, /etc, /home, /lib, /lib32, /lib64, /opt, /proc, /root, /sbin, /srv, /sys, /usr, /var,
    /usr/bin, /usr/lib, /usr/lib64, /usr/sbin,
    /Applications, /Library, /System, /Users, /Volumes, /private, /private/etc, /private/var,
    "[A-Za-z]:", "[A-Za-z]:/{,Users,Windows,Windows/System32,ProgramData,Program Files,Program Files (x86)}",
    "~/AppData{,/Local,/Roaming}",
  ]
# Folders whose owners and modes the system depends on.
system: [/, /bin, /boot, /etc, /lib, /lib64, /sbin, /usr, /usr/bin, /usr/lib, /var]
# What the running system is made of, and what it records.
system_files: ["{,/private}/{etc,var/log}/**", "/{bin,boot,lib,lib64,sbin}/**", "/usr/{bin,include,lib,lib64,libexec,sbin,share}/**", "[A-Z]:/Windows/System32/**"]
disks:
  - /PhysicalDrive[0-9]*
  - /dev/{sd,hd,vd,xvd}[a-z]*
  - /dev/{nvme,mmcblk,md,dm-,disk,rdisk}[0-9]*
  - /dev/{disk,mapper}/**
  - /dev/{root,mem,kmem}
accounts: [/etc/passwd, /etc/shadow, /etc/group, /etc/gshadow, /etc/master.passwd, "[A-Z]:/Windows/System32/config/{SAM,SECURITY,SYSTEM}"]
# Files that say who may log in or become root.
access:
  - "**/.ssh/authorized_keys{,2}"
  - /etc/ssh/authorized_keys{,.d}{,/*}
  - "{,/usr/local,/private}/etc/{sudoers,sudoers.d,sudoers.d/*,doas.conf}"
  - "[A-Z]:/ProgramData/ssh/administrators_authorized_keys"
startup:
  - "~/{Documents/{,Windows}PowerShell,.config/powershell}/{,*_}profile.ps1"
  - "{~/AppData/Roaming,[A-Z]:/ProgramData}/Microsoft/Windows/Start Menu/Programs/Start[Uu]p/*"
  - "{~,/home/*,/Users/*}/.{bashrc,bash_profile,bash_login,bash_logout,bash_aliases,profile}"
  - "{~,/home/*,/Users/*}/.{zshrc,zshenv,zprofile,zlogin,kshrc,cshrc,tcshrc}"
  - "{~,/home/*,/Users/*}/.config/fish/{config.fish,conf.d/*}"
  - /etc/{profile,profile.d,profile.d/*,bashrc,bash.bashrc,zshrc,zshenv,zsh/*,rc.local,ld.so.preload}
schedules:
  - /etc/{crontab,anacrontab,crontabs/*}
  - /etc/cron.{d,hourly,daily,weekly,monthly}{,/*}
  - /var/spool/cron/**
  - "{~,}/Library/Launch{Agents,Daemons}/*"
# Folders in which every user can create names.
shared: ["{,/private}{/tmp,/var/tmp}/**", /dev/shm/**, /usr/tmp/**]
shells: ["**/{sh,bash,dash,ash,zsh,ksh,csh,tcsh,fish,busybox}"]
# The program, its hooks, policy and approvals, and the settings that make an agent call its hook.
# U+FFFC is a folder that is not known.
gate:
  - "**/.git/{config,config.worktree,hooks,hooks/**,lychgate,lychgate/**}"
  - "**/bin/lychgate"
  - "~/.local/state/lychgate{,/**}"
  - "{~/.gitconfig,~/.config/git/config,.husky/_/**}"
  - "{,\uFFFC/}lychgate.{yaml,lock}"
  - "{,~/,\uFFFC/}.claude/settings{,.local}.json"
  - "{,~/,\uFFFC/}.codex/{config.toml,hooks.json,rules/*}"
  - "{,~/,\uFFFC/}.cursor/{hooks,permissions,sandbox,cli,cli-config}.json"
  - "{,~/,\uFFFC/}.gemini/{settings.json,policies/*}"
  - "{.github,~/.copilot}/hooks/*"
  - "{.github/copilot,~/.copilot}/{settings,settings.local,permissions-config}.json"
gate_folders: ["{,~/,\uFFFC/}.{claude,codex,cursor,gemini,copilot}", .git, .github, .github/hooks, .husky, .husky/_, .githooks]
# Files in which a hook manager may run the gate. An edit to one is judged by its content.
hook_managers:
  - "{.husky,.githooks}/pre-{commit,merge-commit,push}"
  - .pre-commit-config.{yaml,yml}
  - "{,.}lefthook{,-local}.{yaml,yml}"
temporary: ["{,/private}{/tmp,/var/tmp,/var/folders}{,/**}", /dev/shm/**, /dev/null, "{~/AppData/Local,[A-Z]:/Windows}/Temp{,/**}"]
# What is fetched or made again when it is missing.
caches:
  - "**/{.cache,cache,caches,Caches,node_modules,__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,DerivedData}{,/**}"
  - "~/{.npm,.pnpm-store,.yarn/berry,.cargo/registry,.cargo/git,.m2/repository,.nuget/packages,go/pkg,.local/share/pnpm/store}{,/**}"
  - /var/lib/apt/lists{,/**}
  - "**/*.{pid,sock,pyc}"
