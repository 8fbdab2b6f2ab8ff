# Helpers in compiled code. TypeScript writes `(this && this.__exportStar) || function ...`, which has both paths.

- call: "{?,tslib}.__exportStar"
  params: [module, exports]
  effects: [{do: exports.update(module), when: is_map(module) and is_map(exports)}]
