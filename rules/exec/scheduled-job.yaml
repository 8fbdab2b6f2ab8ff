id: exec/scheduled-job
level: warning
cwe: [15]
message: A scheduled job is added or changed.
reason: The job keeps running on the machine, long after this code is gone.
fix: Declare the job in the deployment's configuration, where it can be reviewed and removed.
match:
  - {effect: schedule.write}
  - {effect: file.write, path: {place: schedules}}
examples:
  flag:
    - bash: echo '0 * * * * /opt/gadget/sync' | crontab -
    - bash: cp sync.cron /etc/cron.d/gadget
  pass:
    - bash: crontab -l
