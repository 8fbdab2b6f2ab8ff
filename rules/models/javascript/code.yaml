# Running text as code.

- call: "{eval,window.eval,self.eval}"
  params: [source]
  effects: [{effect: code.run, code: source, inline: true}]
  captures: false
  returns: output()
- call: [Function, AsyncFunction, "**.constructor.constructor"]
  effects: [{effect: code.run, code: "arguments[-1]"}]
- call: "{,window.,timers.}{setTimeout,setInterval}"
  params: [callback, delay, "*rest"]
  # A parameter, or what a call gives, is more likely a function than text.
  let:
    is_input: has_origin(callback, 'untrusted') and not matches(api(callback), r'^\?\.\w+$|\)$')
  effects:
    - {effect: code.run, code: callback, when: is_text(callback) or is_input}
    - {do: "later(callback, *rest)", when: is_function(callback) or api(callback) and not is_input}
  returns: harmless()
- call: [setImmediate, queueMicrotask, process.nextTick]
  params: [callback, "*rest"]
  effects: [{do: "later(callback, *rest)"}]
- call:
    - vm.{runInContext,runInNewContext,runInThisContext,compileFunction,Script,createScript,SourceTextModule}
    - module{,.Module,.constructor}()._compile
    - vm2.{VM,NodeVM}().run
    - "{safe-eval,node-eval,require-from-string}"
  params: [code]
  effects: [{effect: code.run, code: code, isolated: true}]
- call: worker_threads.Worker
  params: [source, options]
  effects:
    - {effect: code.run, code: source, isolated: true, when: options.eval}
    - {effect: file.run, path: source, language: "'javascript'", unless: options.eval}
- call: generate-function()
  params: [line]
  effects: [{effect: code.run, code: derive(line), unless: is_known(line)}]
# Front matter that starts with `---js` is evaluated. A project's own pages are its own code.
- call: gray-matter
  params: [input, options]
  effects:
    - effect: code.run
      code: derive(input)
      when: has_origin(input, 'untrusted') and not options.engines.javascript
  returns: derive(input)
- call: ["{util,bluebird,es6-promisify}.promisify", pify]
  params: [original]
  returns: original
- call: ["process.{exit,abort}", Deno.exit]
  effects: [{effect: process.exit}]

- call: events{,.EventEmitter}
  returns: typed('events.EventEmitter()', listeners={})
- call: events.EventEmitter().{on,once}
  params: [event, listener]
  effects:
    - do: "self.listeners.update({event: either(listener, self.listeners.get(event))})"
      when: self.listeners is not None
  returns: self
- call: events.EventEmitter().emit
  params: [event, "*rest"]
  effects: [{do: "later(self.listeners.get(event), *rest)", when: self.listeners}]

# A table of test cases fills the parameters of the test.
- call: "{,vitest.,@jest/globals.}{it,test,describe}.each"
  params: [table]
  returns: partial(typed('jest.cases'), table=table)
- call: jest.cases
  handler: derive(kwargs.table)
