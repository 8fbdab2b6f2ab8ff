# Drivers that run SQL. A stored record is local, whoever chose which one to fetch.

- call: "{sqlite3,aiosqlite}.connect"
  params: [database]
  effects: [{do: read(database), when: "has_origin(database, 'untrusted')"}]
  returns: >-
    typed('sqlite3.connect()', local('a database'), disposable=matches(database, '^(:memory:$|$|/tmp/)'))
- call: sqlite3.connect().cursor
  returns: typed('sqlite3.connect().cursor()', local('a database'), disposable=self.disposable)
- call: "sqlite3.connect(){,.cursor()}.{execute,executemany,executescript,execute_fetchall,execute_insert}"
  params: [sql]
  effects: [{effect: sql.run, statement: sql, disposable: self.disposable == True or None}]
  returns: &record local('a stored record')

- call:
    - "{psycopg,psycopg2,pymysql,MySQLdb,mariadb,mysql.connector,pyodbc,pymssql,oracledb,cx_Oracle,pg8000,aiomysql,aiopg,snowflake.connector,duckdb}.**.{execute,executemany}"
    - "{asyncpg,databases}.**.{execute,executemany,execute_many,fetch,fetchrow,fetchval,fetch_all,fetch_one,fetch_val}"
    - "{sqlalchemy,sqlmodel}.**.{execute,exec,exec_driver_sql,scalar,scalars}"
    - sqlalchemy.orm.Session().{execute,scalar,scalars}
    - "django.db.{connection,connections.*}.cursor().{execute,executemany}"
    - "**.{connect,begin}().{execute,exec_driver_sql}"
    - "**.cursor().{execute,executemany,executescript}"
    - "?.{db,session,conn,cursor,cur}.{execute,scalar,scalars,fetchrow}"
    - "?.{connection,engine}.execute"
    - "?.session.exec"
    - "?.{db,conn,connection,cursor,cur}.{executemany,executescript,exec_driver_sql,execute_sql}"
    - "**.objects.raw"
    - alembic.op.execute
    - duckdb.{,connect().,DuckDBPyConnection().}{sql,query}
    - peewee.*Database().execute_sql
    - tortoise.**.execute_{query,query_dict,script,many,insert}
    - clickhouse_connect.get_client().{query,query_df,raw_query,command}
    - clickhouse_driver.Client().{execute,execute_iter,query_dataframe}
    - google.cloud.bigquery.Client().{query,query_and_wait}
  params: [query|sql|statement|operation|raw_query|sqltext|cmd]
  effects: [{effect: sql.run, statement: query}]
  returns: *record
# Any other receiver is known by the text that it is given.
- call: "?.*.{execute,executemany,query,sql,raw,execute_query,run_query,fetch,fetchrow,fetchval,fetch_all,fetch_one}"
  params: [query|sql|statement]
  effects:
    - effect: sql.run
      statement: query
      when: >-
        matches(query,
        r'(?is)^\s*(select\s.*\sfrom\s|(insert|replace)\s.*into\s|update\s+\S+\s+set\s|delete\s+from\s|with\s+\S+\s+as\s*\(|(create|alter|drop|truncate)\s+(table|index|view|schema|database)\s)')
- call: pandas.{read_sql,read_sql_query}
  params: [sql]
  effects: [{effect: sql.run, statement: sql}]
  returns: *record

# These mark text as SQL, and escape nothing. The builders that take it bind every other value.
- call: ["{sqlalchemy,sqlalchemy.sql,sqlalchemy.sql.expression,sqlmodel}.{text,literal_column}", peewee.SQL]
  params: [text|sql]
  returns: typed('sql.Text()', text)
- call: sql.Text().{bindparams,columns,execution_options,label}
  returns: self
- call:
    - "{sqlalchemy,sqlmodel}.**.{select,where,filter,order_by,group_by,having}"
    - "**.{query,query(),select()}.**.{where,filter,order_by,group_by,having}"
    - "?.{stmt,statement,q}.{where,filter,order_by,group_by,having}"
  effects: [{each: arguments, when: "api(item) == 'sql.Text()'", effect: sql.run, statement: item, fragment: true}]
  returns: *record
- call: django.db.models.{,expressions.}RawSQL
  params: [sql]
  effects: [{effect: sql.run, statement: sql, fragment: true}]
  returns: *record
- call: ["**.objects.**.extra", "?.{qs,queryset}.extra"]
  params: [select, where]
  effects:
    - each: "[*(select.values() if is_map(select) else []), *(where or [])]"
      effect: sql.run
      statement: item
      fragment: true
  returns: *record

# Psycopg composes only what it has quoted, and other SQL.
- call: "{psycopg,psycopg2}.sql.SQL"
  params: [text|obj|string]
  returns: typed('sql.Composed()', text)
- call: sql.Composed().{format,join}
  let: {parts: "[it for it in [*arguments, *kwargs.values()] if api(it) == 'sql.Composed()']"}
  returns: typed('sql.Composed()', ' '.join([text(it) for it in [self, *parts]]))
- call: sql.Composed().as_string
  returns: text(self)
- call:
    - "{psycopg,psycopg2}.sql.{Identifier,Literal}"
    - psycopg2.extensions.{quote_ident,adapt}
    - pymysql.{converters.escape_string,connect().escape,connect().escape_string}
    - "**.identifier_preparer.{quote,quote_identifier}"
    - "**.ops.quote_name"
  returns: cleared(derive(arguments[0]), 'sql')
- call: "**.mogrify"
  params: [query|operation|sql]
  returns: query
