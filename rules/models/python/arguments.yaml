# Parsers of command lines. An option with a numeric type or a list of choices is harmless.

- call: argparse.ArgumentParser
  returns: typed('argparse.ArgumentParser()', converted={}, defaults=[])
- call: argparse.ArgumentParser().{add_subparsers,add_parser,add_argument_group,add_mutually_exclusive_group}
  returns: self
- call: argparse.ArgumentParser().add_argument
  let:
    long: "[flag for flag in arguments if flag.startswith('--')]"
    field: kwargs.dest or (long or arguments)[0].lstrip('-').replace('-', '_')
  effects:
    - {do: self.defaults.append(kwargs.default), when: "has_origin(kwargs.default, 'untrusted')"}
    - do: "self.converted.update({field: harmless()})"
      when: >-
        kwargs.choices or api(kwargs.type) in ['int', 'float', 'bool']
        or kwargs.action in ['store_true', 'store_false', 'store_const', 'count']
- call: "{argparse.ArgumentParser(),?.parser}.{parse_args,parse_intermixed_args,parse_known_args}"
  params: [args]
  let:
    given: derive(args) if is_list(args) and is_known(args) else derive(argv()) if has_origin(argv(), 'untrusted') else caller('a command-line argument')
    parsed: typed('?.args', derive(given, args, self.defaults) if self.defaults or has_origin(args, 'untrusted') else given, **(self.converted or {}))
  returns: "[parsed, argv()] if name == 'parse_known_args' else parsed"
- call: [optparse.OptionParser().parse_args, "getopt.{getopt,gnu_getopt}"]
  returns: "[caller('a command-line argument'), argv()]"
- call: docopt.docopt
  returns: caller('a command-line argument')

- call: "{click,rich_click}.{option,argument}"
  let:
    names: "[flag for flag in arguments if is_text(flag)]"
    chosen: "[flag for flag in names if not flag.startswith('-')] or [flag for flag in names if flag.startswith('--')] or names"
  effects:
    - do: converts(arguments[-1], chosen[0].split('/')[0].lstrip('-').replace('-', '_'))
      when: >-
        kwargs.is_flag or kwargs.count
        or matches(api(kwargs.type), r'^(int|float|bool)$|\.(Choice|IntRange|FloatRange|INT|FLOAT|BOOL|UUID)\b')
