# Zod. A field that its schema limits to a number, a constant set or a safe pattern is harmless once parsed.

- call: "{zod,zod/v3,zod/v4}{,.z}.{object,strictObject}"
  params: [shape]
  returns: typed('zod.Object()', shape=shape)
- call: zod.Object().{strict,partial,describe,refine,passthrough}
  returns: self
- call: "{zod,zod/v3,zod/v4}.**.regex"
  params: [pattern]
  returns: typed('zod.literal()') if is_safe_pattern(pattern) and matches(pattern.source, r'^\^.*\$$') else self
- call: zod.Object().{parse,parseAsync,safeParse,safeParseAsync}
  params: [data]
  let:
    limited: >-
      {key: harmless() for key, kind in (self.shape if is_map(self.shape) else {}).items()
      if matches(api(kind), r'^zod\b.*\.(number|int|boolean|bigint|enum|nativeEnum|literal|date|uuid|ip|ipv4|ipv6)\(\)')
      and not matches(api(kind), r'\.(or|transform)\(')}
    parsed: typed('zod.Parsed()', data, **limited)
  returns: "{'success': harmless(), 'data': parsed, 'error': harmless()} if name.startswith('safe') else parsed"
- call: "{zod,zod/v3,zod/v4}.**.{number,boolean,enum,literal,uuid,ip}().**.parse"
  returns: harmless()
