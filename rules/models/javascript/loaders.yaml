# Loaders that can run code. What the program has serialized itself is safe to load.

- call: [node-serialize.unserialize, serialize-to-js.deserialize, funcster.deepDeserialize, cryo.parse]
  params: [data]
  effects: [{effect: deserialize, data: data, format: "'pickle'", unless: "api(data) == 'node-serialize.Dump()'"}]
- call: [node-serialize.serialize, cryo.stringify]
  params: [value]
  returns: typed('node-serialize.Dump()', derive(value))
