id: deser/unsafe-yaml
level: error
cwe: [502]
message: YAML is read with a loader that can run code.
reason: A tag such as `!!python/object/apply` in the document calls any function.
fix: Use `yaml.safe_load`.
match: {effect: deserialize, format: yaml, data: {constant: false}, by_default: {not: true}}
edits:
  - {language: python, replace: '^\w+\.(?<value>unsafe_load)(?:_all)?\(', with: safe_load}
  - {language: python, replace: '[\w)\]],\s*(?:Loader\s*=\s*)?\w+\.(?<value>C?(?:Unsafe)?Loader)\s*,?\s*\)$', with: SafeLoader}
examples:
  flag:
    - python: |
        import yaml
        settings = yaml.unsafe_load(open("settings.yml"))
    - python: |
        import yaml

        def parse(text):
            return yaml.load(text, Loader=yaml.CLoader)
  pass:
    - python: |
        import yaml
        settings = yaml.safe_load(open("settings.yml"))
    - python: |
        import yaml

        def parse(text):
            return yaml.load(text, Loader=yaml.SafeLoader)
    - python: |
        import yaml
        point = yaml.unsafe_load("!!python/tuple [1, 2]")
