# A stored record is local, whoever chose which one to fetch.

- call:
    - "**.{findUnique,findUniqueOrThrow,findFirst,findMany,findOne,findOneBy,findById,findByPk}"
  returns: local('a stored record')
