# Zod. Once parsed, a field is harmless if its schema limits it to a number or a constant set, and has passed its
# pattern and its refinement.

- call: "{zod,zod/v3,zod/v4}{,.z}.{object,strictObject}"
  params: [shape]
  returns: typed('zod.Object()', shape=shape)
- call: zod.Object().{strict,partial,describe,refine,passthrough}
  returns: self
- call: zod.Object().{extend,merge}
  params: [more]
  returns: typed('zod.Object()', shape={**self.shape, **(more.shape or more)})
- call: "{zod,zod/v3,zod/v4}.**.regex"
  params: [pattern]
  returns: typed('zod.Text()', pattern=pattern)
- call: ["{zod,zod/v3,zod/v4}.**.string().**.refine", zod.Text().refine]
  params: [test]
  returns: typed('zod.Text()', pattern=self.pattern, test=test)
- call: zod.Text().{describe,optional,nullable,nullish,default,min,max,length,nonempty,trim}
  returns: self
- call: zod.Text().{parse,parseAsync}
  params: [data]
  effects: [{when: self.test, do: "ensures(bool(call(self.test, data)))"}]
  returns: matching(data, self.pattern) if self.pattern else data
- call: zod.Object().{parse,parseAsync,safeParse,safeParseAsync}
  params: [data]
  let:
    limited: >-
      {key: kind.parse(data[key]) if api(kind) == 'zod.Text()' else harmless()
      for key, kind in (self.shape if is_map(self.shape) else {}).items()
      if api(kind) == 'zod.Text()' or matches(api(kind), r'^zod\b.*\.(number|int|boolean|bigint|enum|nativeEnum|literal|date|uuid|ip|ipv4|ipv6)\(\)')
      and not matches(api(kind), r'\.(or|transform)\(')}
    parsed: typed('zod.Parsed()', data, **limited)
  returns: "{'success': harmless(), 'data': parsed, 'error': harmless()} if name.startswith('safe') else parsed"
- call: "{zod,zod/v3,zod/v4}.**.{number,boolean,enum,literal,uuid,ip}().**.parse"
  returns: harmless()
