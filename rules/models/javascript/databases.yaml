# A stored record is local, whoever chose which one to fetch.

- call:
    - "**.{findUnique,findUniqueOrThrow,findFirst,findMany,findOne,findOneBy,findById,findByPk}"
  returns: local('a stored record')
- call: "?.**.*By{Id,ID,Uuid,Slug}"
  returns: derive(self, local('a stored record'))
- call: document.getElementById
  returns: local('an element')
