id: deser/yaml-load
level: warning
cwe: [502]
message: "`yaml.load` is called without a loader."
reason: Before PyYAML 5.4 the default loader can run code, and from 6.0 the call fails.
fix: Use `yaml.safe_load`.
match: {effect: deserialize, format: yaml, by_default: true}
edits: {language: python, replace: '^\w+\.(?<value>load)(?:_all)?\(', with: safe_load}
examples:
  flag:
    - python: |
        import yaml
        settings = yaml.load(open("settings.yml"))
  pass:
    - python: |
        import yaml
        settings = yaml.safe_load(open("settings.yml"))
