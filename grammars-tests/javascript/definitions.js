function* numbers(a, b = 1, { c }, ...rest) {
  yield a;
  yield* rest;
}

@register
class Job extends Base {
  static count = 0;
  #secret;
  handle = () => this.#secret;
  static { setup(); }
  constructor() { super(); }
  @logged run() {}
  static make() {}
  get size() {}
  set size(value) {}
  #hidden() {}
  [Symbol.iterator]() {}
}
