# Calls that empty or destroy a whole store.

- call:
    - "**.{flushall,flushdb,drop_database,drop_collection,drop_all,drop_tables}"
    - "{pymongo,motor}.**.drop"
    - "**.objects.all().delete"
    - "**.query{,()}.delete"
    - boto3.**.{delete_bucket,delete_table,delete_db_instance,delete_db_cluster,delete_volume}
  effects: [{effect: data.destroy}]
- call: "**.delete_many"
  params: [filter]
  effects: [{when: is_map(filter) and len(filter) == 0, effect: data.destroy}]
- call: boto3.**.{terminate_instances,delete_stack,delete_cluster}
  effects: [{effect: infrastructure.destroy}]

- call: django.core.management.execute_from_command_line
  params: [words|argv]
  effects: [{effect: process.run, argv: "['django-admin'] + (argv() if words is None else words[1:])"}]
- call: django.core.management.call_command
  params: [command|command_name]
  effects: [{when: "command in ('flush', 'reset_db')", effect: data.destroy}]
