# A stored record is local, whoever chose which one to fetch.

- call:
    - "**.{findUnique,findUniqueOrThrow,findFirst,findMany,findOne,findOneBy,findById,findByPk}"
    - "{pg.Pool(),pg.Client(),?.db,?.pool}.query"
  returns: local('a stored record')
