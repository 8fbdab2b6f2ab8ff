# Frameworks' commands that drop, empty or reset a database. Going back one migration is routine, and is not among them.

- program: prisma
  flags: {looks: [-h, --help], loses: [--force-reset, --accept-data-loss]}
  options: {file: --file, shadow: --shadow-database-url}
  other_options: [--schema, --config, --url]
  let: {command: "'' if looks else ' '.join(operands[:2])"}
  effects:
    # Prisma empties the database that it is given as a shadow.
    - {when: "command == 'migrate reset' or (command == 'db push' and loses) or (command == 'migrate diff' and shadow is not None)", effect: data.destroy}
    - {when: command == 'db execute', effect: sql.run, statement: stdin if file is None else read(file)}
- program: drizzle-kit
  flags: {looks: [-h, --help], loses: --force}
  effects: [{when: "loses and not looks and matches(operands[0], '^push')", effect: data.destroy}]
- program: [sequelize, sequelize-cli, typeorm, "typeorm-ts-node-*", mikro-orm, knex, ace, medusa, payload]
  flags: {looks: [-h, --help, --dump, --dry-run], everything: --all}
  other_options: [-d, --dataSource, --env, --config, --url, --knexfile]
  let: {command: "'' if looks else ' '.join(operands)"}
  effects:
    - effect: data.destroy
      when: >-
        matches(command, '^(db:(drop|wipe|truncate|(migrate|seed):undo:all)|schema:(drop|fresh)|(migration|migrate):(fresh|reset|refresh))( |$)') or
        (everything and command == 'migrate:rollback')
    - {when: "matches(command, '^query ')", effect: sql.run, statement: "operands[1]"}

- program: [django-admin, django, manage.py]
  flags: {looks: [-h, --help, --plan, --fake]}
  options: {code: [-c, --command]}
  other_options: [--settings, --pythonpath, --database, -v, --verbosity, -i, --interface]
  let: {command: "None if looks else operands[0]"}
  effects:
    - {when: "command in ('flush', 'reset_db', 'reset_schema') or (command == 'migrate' and 'zero' in operands)", effect: data.destroy}
    - {when: "command in ('shell', 'shell_plus') and (code or stdin) is not None", effect: code.run, code: code or stdin, language: "'python'"}
    - {when: command == 'dbshell', effect: process.run, argv: "['psql'] + operands[1:]", stdin: stdin}
- program: [alembic, flask]
  flags: {looks: [-h, --help, --sql]}
  effects: [{when: "not looks and 'downgrade' in operands and 'base' in operands", effect: data.destroy}]

# A test database is there to be reset.
- program: [rails, rake]
  flags: {looks: [-h, --help, -T, --tasks, -D, --describe, -n, --dry-run, -P, --prereqs, -W, --where, -V, --version]}
  other_options: [-e, --environment, -C, --directory, -f, --rakefile, -I, -r, -R]
  let: {tasks: "'' if looks or env('RAILS_ENV') == 'test' or 'RAILS_ENV=test' in operands else ' '.join(operands)"}
  effects:
    - effect: data.destroy
      when: >-
        matches(tasks, '(^| )db:(drop|reset|purge|setup|truncate_all|migrate:reset|(schema|structure):load|seed:replant|fixtures:load)(:[a-z_]+)?( |$)|db:migrate.* VERSION=0( |$)') or
        matches(tasks, r'^(runner|r) (.* )?[A-Z][A-Za-z:]*[.](all[.]|unscoped[.])?(delete|destroy)_all')
    - {when: "'release' in operands and not looks", effect: package.publish}
- program: mix
  let: {tasks: "'' if operands[0] == 'help' or env('MIX_ENV') == 'test' else ' '.join(arguments)"}
  effects:
    - {when: "matches(tasks, '(^| )(ecto[.](drop|reset)|ash[.](reset|tear_down))([ ,]|$)|ecto[.]rollback .*--all')", effect: data.destroy}
    - {when: "operands[0] in ('hex.publish', 'hex.retire') and '--dry-run' not in arguments", effect: package.publish}

- program: [artisan, console, sail]
  flags: {looks: [-h, --help, --pretend, --dry-run, --dump-sql], appends: --append}
  options: {code: --execute}
  other_options: [-e, --env, --database]
  let: {command: "'' if looks else ' '.join([w for w in operands if w not in ('php', 'artisan', 'art', 'a')])"}
  effects:
    - effect: data.destroy
      when: >-
        matches(command, '^(migrate:(fresh|refresh|reset)|db:wipe|d(octrine)?:(d(atabase)?|s(chema)?):d(rop)?)( |$)') or
        (command == 'doctrine:fixtures:load' and not appends)
    - {when: "matches(command, '^(dbal:run-sql|doctrine:query:sql) ')", effect: sql.run, statement: "operands[-1]"}
    - {when: "code is not None and matches(code, '(->|::)(truncate|dropAllTables|drop|dropIfExists)[(]')", effect: data.destroy}
    - {when: "program == 'sail' and operands[0] == 'down'", effect: process.run, argv: "['docker', 'compose'] + arguments"}
- program: [wp, drush]
  flags: {looks: [--help, --simulate]}
  let: {command: "'' if looks else ' '.join(operands)"}
  effects:
    - {when: "matches(command, '^(db (drop|reset|clean)|site empty|sql[:-]drop|site[:-]install)( |$)')", effect: data.destroy}
    - {when: "matches(command, '^(db query|sql[:-]query|sqlq) ')", effect: sql.run, statement: "operands[-1]"}

- program: [flyway, liquibase]
  syntax: single-dash
  flags: {looks: [-h, --help, "-?"]}
  effects: [{when: "not looks and matches(' '.join(operands), '(^| )(clean|drop-all|dropAll)( |$)')", effect: data.destroy}]
- program: [dbmate, goose, migrate, sqlx, diesel, atlas, sea-orm-cli, dotnet-ef]
  syntax: single-dash
  flags: {looks: [-h, -help, --help, --dry-run], everything: [-all, --all]}
  let:
    command: "'' if looks else program + ' ' + ' '.join(operands)"
  effects:
    - effect: data.destroy
      when: >-
        (everything and ('down' in operands or 'revert' in operands)) or
        matches(command, '^(dbmate|migrate)( .*)? drop$|^goose .*(reset|down-to 0)$|^migrate .*down$| (database|db) (drop|reset|update 0)( |$)| schema clean| migrate (fresh|refresh|reset)( |$)')
    - {when: "matches(command, '^atlas (clusters?|projects?|deployments?) (delete|rm)')", effect: infrastructure.destroy}
