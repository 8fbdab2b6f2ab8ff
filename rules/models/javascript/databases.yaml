# A stored record is local, whoever chose which one to fetch.

- call:
    - "**.{findUnique,findUniqueOrThrow,findFirst,findMany,findOne,findOneBy,findById,findByPk}"
  returns: local('a stored record')
# A query builder binds the values that it is given.
- call: ["**.{where,andWhere,orWhere,whereIn}", "**.from().**.{eq,in,match}", "drizzle-orm.{eq,ne,like,ilike,inArray}"]
  returns: derive(self, local('a stored record'))
