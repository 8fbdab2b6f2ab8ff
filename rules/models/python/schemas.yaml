# Types and constraints that limit a value.

- value:
    - uuid.UUID()
    - decimal.Decimal()
    - datetime.{datetime,date,time,timedelta}()
    - ipaddress.IPv{4,6}{Address,Network}()
    - pydantic.{Positive*,NonNegative*,StrictInt,StrictFloat,StrictBool,UUID*,IPvAny*}()
  is: typed('checked()')
- call: pydantic.{After,Before,Plain,Wrap}Validator
  returns: typed('checked()', pattern=local('a validator'))
- call: pydantic.{conint,confloat,condecimal}
  returns: typed('checked()')
- call: ["pydantic.{Field,constr,StringConstraints}", "fastapi.{Query,Path,Form,Body,Header}"]
  let: {limit: kwargs.pattern or kwargs.regex}
  returns: typed('checked()', pattern=limit) if limit else local('a field')
