# Errors, references and inheritance.

- call: "*Error"
  returns: derive(*arguments)
- call: WeakRef
  params: [target]
  returns: typed('WeakRef()', target=target)
- call: WeakRef().deref
  returns: self.target
- call: util.inherits
  params: [child, parent]
  let: {get: "typed('Reflect.get')"}
  effects: [{do: "call(typed('Object.setPrototypeOf'), call(get, child, 'prototype'), call(get, parent, 'prototype'))"}]
- call: EventTarget
  returns: typed('EventTarget()', listeners=[])
- call: EventTarget().addEventListener
  params: [type, listener]
  effects: [{do: self.listeners.append(listener)}]
- call: EventTarget().dispatchEvent
  params: [event]
  effects: [{each: self.listeners, do: "later(item, event)"}]

# What TypeScript's compiler makes of imports and exports.
- call: tslib.__importStar
  params: [module]
  returns: module
- call: tslib.__importDefault
  params: [module]
  returns: "module if member(module, '__esModule') == True else {'default': module}"
# TypeScript's own copy is `(this && this.__exportStar) || function ...`.
- call: "{tslib,?}.__exportStar"
  params: [module, target]
  effects: [{do: "call(typed('Object.assign'), target, module)"}]
