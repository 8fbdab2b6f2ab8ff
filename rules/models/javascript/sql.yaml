# Drivers that run SQL. A stored record is local, whoever chose which one to fetch.

- call:
    - "{pg.Pool(),pg.Client(),?.db,?.pool}.query"
    - "{pg,mysql,mysql2,mysql2/promise,mariadb,mssql,oracledb,@libsql/client,@planetscale/database,@neondatabase/serverless}.**.{query,execute}"
    - "{sequelize,typeorm}{,()}.**.query"
    - "?.{connection,conn,sequelize,dataSource,queryRunner}.query"
    - "?.{db,pool,connection,conn}.execute"
    - "{knex(),knex.knex(),?.knex,?.trx}.raw"
    - "{postgres(),bun.sql,?.sql}.unsafe"
    - pg-promise()().{query,none,one,oneOrNone,many,manyOrNone,any,result,multi}
    - "@clickhouse/client.createClient().{query,command,exec}"
    - "**.{$executeRawUnsafe,$queryRawUnsafe}"
  params: [query]
  effects: [{effect: sql.run, statement: "query.text or query.sql or query.query if is_map(query) else query"}]
  callbacks: &rows ["local('an error')", "local('a stored record')"]
  returns: &record local('a stored record')
# Any other receiver is known by the text that it is given.
- call:
    - "?.*.{query,execute,prepare,raw}"
    - "?.{db,database,sqlite,tx,*Db,*DB}.{exec,run,all,get,each,none,one,oneOrNone,many,manyOrNone,any}"
  params: [query]
  effects:
    - effect: sql.run
      statement: query
      when: >-
        matches(query,
        r'(?is)^\s*(select\s.*\sfrom\s|(insert|replace)\s.*into\s|update\s+\S+\s+set\s|delete\s+from\s|with\s+\S+\s+as\s*\(|(create|alter|drop|truncate)\s+(table|index|view|schema|database)\s)')

# These tags bind the values in their templates.
- call:
    - "**.{sql,SQL,$queryRaw,$executeRaw}"
    - "{postgres(),@neondatabase/serverless.neon(),sql-template-strings,sql-template-tag}"
    - slonik.sql.{unsafe,fragment,type()}
  params: [statement]
  keywords: [tagged]
  returns: statement if is_known(statement) and tagged else local('a stored record')
# These put text into a statement as it is.
- call:
    - "{drizzle-orm,kysely}.sql.raw"
    - "**.Prisma.raw"
    - "{objection,mysql,mysql2}.raw"
    - "{sequelize,sequelize.Sequelize,sequelize.Sequelize(),?.sequelize}.literal"
    - "**.{where,andWhere,orWhere,having,orHaving,orderBy,groupBy,join,from}Raw"
  params: [text]
  effects: [{effect: sql.run, statement: text, fragment: true, unless: is_map(text) or is_function(text)}]
  returns: *record
# A query builder binds the values that it is given, but TypeORM takes a condition as text.
- call: ["**.{where,andWhere,orWhere,whereIn,having}", "**.from().**.{eq,in}", "drizzle-orm.{eq,ne,like,ilike,inArray}"]
  params: [condition]
  effects:
    - effect: sql.run
      when: is_text(condition) and matches(api(self), r'\.createQueryBuilder\(')
      statement: condition
      fragment: true
  returns: derive(self, local('a stored record'))
- call: "**.createQueryBuilder().**.{orderBy,addOrderBy,groupBy,addGroupBy}"
  params: [column]
  effects: [{effect: sql.run, statement: column, fragment: true, when: column and not is_map(column)}]
  returns: self
- call:
    - "{mysql,mysql2,mysql2/promise,sqlstring}.**.{escape,escapeId}"
    - "?.{db,pool,connection,conn,sequelize}.{escape,escapeId}"
    - sequelize{,.Sequelize}().escape
    - "{pg,pg.Client(),?.client}.escape{Identifier,Literal}"
    - pg-format.{ident,literal}
  params: [value]
  returns: cleared(derive(value), 'sql')
# Only pg-format's `%s` leaves a value as it is.
- call: ["{mysql,mysql2,mysql2/promise,sqlstring}.format", pg-format]
  params: [statement, "*values"]
  returns: text(statement) + ' ' + text(derive(values)) if matches(statement, '%s') else statement

- call: "{better-sqlite3,sqlite3.Database,sqlite3.verbose().Database,sqlite.DatabaseSync,sqlite.open,bun:sqlite.Database}"
  params: [path]
  returns: typed('sqlite.Database()', local('a database'), disposable=path is None or matches(path, '^(:memory:$|$|/tmp/)'))
- call: sqlite.Database().{exec,prepare,query,run,all,get,each}
  params: [query]
  effects: [{effect: sql.run, statement: query, disposable: self.disposable == True or None}]
  callbacks: *rows
  returns: *record
