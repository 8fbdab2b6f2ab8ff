# A stored record is local, whoever chose which one to fetch.

- call:
    - "**.objects.{get,filter}"
    - django.shortcuts.get_object_or_404
    - "**.query{,()}.{get_or_404,filter,filter_by}"
    - "{sqlite3.connect(),sqlalchemy.orm.Session(),?.db,?.session,?.conn,?.cursor,?.cur}.{execute,scalar,scalars,fetchrow}"
    - sqlite3.connect().cursor().execute
    - "**.find_one"
  returns: local('a stored record')
