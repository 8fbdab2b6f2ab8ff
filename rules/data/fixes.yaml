# What the recipes of safe fixes know about libraries and programs.

# The functions of this Python module that take a list once `shell=True` is gone.
subprocess: [run, call, check_call, check_output, Popen]

# The functions of this Node module that start a shell, each with the one that takes a list.
child_process: {exec: execFile, execSync: execFileSync}

# An argument of this name is a function, and so holds no options.
callbacks: [callback, cb, done]

# Commands that cannot be started without a shell.
needs_shell:
  [
    # Part of sh.
    ., ":", alias, cd, command, eval, exec, exit, export, hash, read, set, source, time, trap, type, ulimit, umask, unset,
    wait,
    # Part of cmd.exe.
    call, cls, copy, del, dir, echo, erase, md, mklink, move, rd, ren, start,
    # Batch files on Windows.
    az, code, conda, corepack, eslint, gcloud, gradle, jest, mvn, npm, npx, pnpm, prettier, tsc, yarn,
  ]

# A value whose name ends like this is likely to be meant for the shell to split or expand.
several_words:
  [
    args, argv, arguments, cmd, command, extra, files, flags, glob, list, names, options, opts, packages, parameters,
    params, paths, pattern, targets,
  ]

# Code that holds one of these may have quoted, escaped or joined a value for the text that it is spliced into.
prepared: [dumps, escap, join(, quot, replace, repr(, sanit, stringify]

# The driver is told by the file's imports, so a file that imports two of these gets no fix.
drivers:
  python:
    - {modules: [sqlite3, aiosqlite, pyodbc], methods: [execute], placeholder: "?"}
    - {modules: [psycopg, psycopg2, pymysql, MySQLdb, mysql.connector, django.db], methods: [execute], placeholder: "%s"}
    # These take their values in other ways.
    - modules:
        [
          aiomysql, aiopg, alembic, asyncpg, clickhouse_driver, cx_Oracle, databases, duckdb, flask_sqlalchemy, mariadb,
          oracledb, peewee, pg8000, pymssql, snowflake, sqlalchemy, sqlmodel,
        ]
  javascript:
    - {modules: [pg], methods: [query], placeholder: $N}
    - {modules: [mysql, mysql2, mariadb], methods: [query, execute], placeholder: "?"}
    - {modules: [sqlite3], methods: [run, get, all, each], placeholder: "?"}
    - modules: [better-sqlite3, "bun:sqlite", knex, mssql, oracledb, postgres, sequelize, typeorm, "@libsql"]
