# A stored record is local, whoever chose which one to fetch.

- call:
    - "**.objects.{get,filter,exclude,aget,get_or_create}"
    - "{sqlalchemy,sqlmodel}.**.*Session().get"
    - django.shortcuts.get_object_or_404
    - "**.query{,()}.{get,get_or_404,filter_by}"
    - "**.find_one"
  returns: local('a stored record')
