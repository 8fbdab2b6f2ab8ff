# Zod. Once parsed, a field is harmless if its schema limits it to a number or a constant set, and has passed its
# pattern, its prefix and its refinement.

- call: "{zod,zod/v3,zod/v4}{,.z}.{object,strictObject}"
  params: [shape]
  returns: typed('zod.Object()', shape=shape)
- call: zod.Object().{strict,partial,describe,refine,passthrough,optional,nullable,nullish,default}
  returns: self
- call: zod.Object().{extend,merge}
  params: [more]
  returns: typed('zod.Object()', shape={**self.shape, **(more.shape or more)})
- call: ["{zod,zod/v3,zod/v4}{,.z}.array", "zod.{Object,Text}().array"]
  params: [kind]
  returns: typed('zod.List()', kind=kind or self)
- call: "{zod,zod/v3,zod/v4}.**.regex"
  params: [pattern]
  returns: typed('zod.Text()', pattern=pattern, prefix=self.prefix, test=self.test)
- call: ["{zod,zod/v3,zod/v4}.**.{string,url}().**.startsWith", zod.Text().startsWith]
  params: [prefix]
  returns: typed('zod.Text()', pattern=self.pattern, prefix=prefix, test=self.test)
- call: ["{zod,zod/v3,zod/v4}.**.{string,url}().**.refine", zod.Text().refine]
  params: [test]
  returns: typed('zod.Text()', pattern=self.pattern, prefix=self.prefix, test=test)
- call: ["zod.{Text,List}().{describe,optional,nullable,nullish,default,min,max,length,nonempty}", "zod.Text().{trim,url}"]
  returns: self

- call: zod.Text().{parse,parseAsync}
  params: [data]
  effects:
    - {when: self.test, do: "ensures(bool(call(self.test, data)))"}
    - {when: self.prefix, do: "ensures(starts_with(data, self.prefix))"}
  returns: matching(data, self.pattern) if self.pattern else data
# The result is a copy, since only `success` says anything of the argument.
- call: zod.Text().{safeParse,safeParseAsync}
  params: [data]
  let:
    success: >-
      search(self.pattern, data, 'search') if self.pattern
      else truth(call(self.test, data)) if self.test else starts_with(data, self.prefix)
  returns: "{'success': success, 'data': self.parse(derive(data, local('a copy'))), 'error': harmless()}"
- call: zod.Object().{parse,parseAsync,safeParse,safeParseAsync}
  params: [data]
  let:
    fields: >-
      {key: typed('zod.Field()').limit(kind, data[key]) for key, kind in (self.shape if is_map(self.shape) else {}).items()}
    parsed: "typed('zod.Parsed()', data, **{key: it for key, it in fields.items() if it is not None})"
  returns: &result "{'success': harmless(), 'data': parsed, 'error': harmless()} if name.startswith('safe') else parsed"
- call: zod.List().{parse,parseAsync,safeParse,safeParseAsync}
  params: [data]
  let:
    limited: typed('zod.Field()').limit(self, data)
    parsed: indirect(data) if limited is None else limited
  returns: *result
# What a schema leaves of a value, or `None` if it sets no limit.
- call: zod.Field().limit
  params: [kind, data]
  let:
    item: typed('zod.Field()').limit(kind.kind, element(data)) if api(kind) == 'zod.List()' else None
  returns: >-
    [item for it in data] if item is not None
    else kind.parse(data) if api(kind) in ['zod.Text()', 'zod.Object()']
    else harmless() if matches(api(kind), r'^zod\b.*\.(number|int|boolean|bigint|enum|nativeEnum|literal|date|uuid|ip|ipv4|ipv6)\(\)')
    and not matches(api(kind), r'\.(or|transform)\(') else None
- call: "{zod,zod/v3,zod/v4}.**.{number,boolean,enum,literal,uuid,ip}().**.parse"
  returns: harmless()
# With `coerce` or `catch`, success does not show that the argument was of that kind.
- call: "{zod,zod/v3,zod/v4}.**.{number,boolean,enum,nativeEnum,literal,uuid}().**.{safeParse,safeParseAsync}"
  params: [data]
  returns: >-
    indirect(derive(data)) if matches(api(self), r'\.(or|transform)\(')
    else {'success': harmless() if matches(api(self), r'\.(coerce|catch)\b') else validates(data), 'data': harmless(), 'error': harmless()}

# Joi hands back the value even when it is wrong, so a field that it limits is harmless only where there is no error.
- call: joi.object
  params: [shape]
  returns: typed('joi.Object()', shape=shape)
- call: joi.Object().keys
  params: [more]
  returns: typed('joi.Object()', shape={**(self.shape or {}), **more})
- call: joi.Object().{required,unknown,options}
  returns: self
- call: joi.Object().{validate,validateAsync}
  params: [data]
  let:
    kinds: (self.shape if is_map(self.shape) else {}).items()
    limited: >-
      [member(data, key) for key, kind in kinds
      if matches(api(kind), r'^joi\b.*\.(number|boolean|valid|equal|alphanum|token|hex|guid|uuid)\(\)')]
    unjudged: >-
      {key: doubted(member(data, key)) for key, kind in kinds if matches(api(kind), r'\.(pattern|regex|custom|items)\(\)|^joi\.Object')}
    value: typed('joi.Value()', data, **unjudged) if is_map(self.shape) else doubted(data)
  effects: [{when: "name == 'validateAsync'", do: ensures(validates(limited))}]
  returns: "value if name == 'validateAsync' else {'value': value, 'error': not validates(limited)}"
