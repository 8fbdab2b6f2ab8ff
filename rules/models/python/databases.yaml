# A stored record is local, whoever chose which one to fetch.

- call:
    - "**.objects.{get,filter,exclude,aget,get_or_create}"
    - "{sqlalchemy,sqlmodel}.**.*Session().get"
    - django.shortcuts.get_object_or_404
    - "**.query{,()}.{get,get_or_404,filter_by}"
    - "**.find_one"
    - "?.**.*_by_{id,uuid,slug}"
  returns: local('a stored record')
# With text for a key, this may be a map and its default.
- call: "?.{db,session,db_session}.get"
  params: [key, second]
  returns: derive(self, local('a stored record'), second if is_text(key) else None)
