# The standard library's ways to run text as code and to load modules.

- call: "{eval,exec}"
  params: [source, globals]
  effects: [{effect: code.run, code: source, inline: not globals}]
  captures: false
  returns: output()
- call: "{compile,ast.parse,codeop.compile_command,code.compile_command}"
  params: [source]
  returns: source
- call: code.Interactive{Interpreter,Console}().{runsource,runcode,push}
  params: [source|code|line]
  effects: [{effect: code.run, code: source}]
- call: "{_xxsubinterpreters,_interpreters}.{run_string,exec}"
  params: [id, script|code]
  effects: [{effect: code.run, code: script}]
- call: concurrent.interpreters.create().exec
  params: [code]
  effects: [{effect: code.run, code: code, unless: is_function(code)}]
- call: "{cProfile,profile,pdb}.{run,runctx,runeval}"
  params: [source|statement|expression]
  effects: [{effect: code.run, code: source, when: "has_origin(source, 'untrusted')"}]
- call: timeit.{timeit,repeat,Timer}
  params: [stmt]
  effects: [{effect: code.run, code: stmt, when: "has_origin(stmt, 'untrusted')"}]
- call: [runpy.run_path, execfile]
  params: [path_name]
  effects: [{effect: file.run, path: path_name, language: "'python'"}]
- call: runpy.run_module
  params: [mod_name]
  effects: [{effect: module.import, name: mod_name}]
- call: importlib.{import_module,__import__}
  params: [name]
  returns: __import__(name, fromlist=['*'])
- call: [pydoc.locate, pkgutil.resolve_name, "{django.utils.module_loading,werkzeug.utils}.import_string"]
  params: [path|name|dotted_path|import_name]
  returns: __import__(path.replace(':', '.') if is_known(path) else path, fromlist=['*'])
- call: importlib.util.spec_from_file_location
  params: [name, location]
  returns: typed('importlib.ModuleSpec()', loader=typed('importlib.Loader()', path=location))
- call: importlib.machinery.SourceFileLoader
  params: [fullname, path]
  returns: typed('importlib.Loader()', path=path)
- call: importlib.Loader().{exec_module,load_module}
  effects: [{effect: file.run, path: self.path, language: "'python'"}]
- call: ast.literal_eval
  params: [node_or_string]
  returns: derive(node_or_string)

# What reflection tells of a caller's class or function is the program's own source, not text that the caller passes.
- value: "**.{__name__,__qualname__,__module__,co_name,co_varnames}"
  is: None if has_origin(self, 'untrusted') or has_origin(self, 'download') else harmless()
- value: "**.__annotations__"
  is: None if has_origin(self, 'untrusted') or has_origin(self, 'download') else local("the program's own source")
- call: [dir, "inspect.{signature,getfullargspec,getargspec,getsource}", typing.get_type_hints, dataclasses.fields]
  params: [object|obj|func|class_or_instance]
  returns: >-
    derive(object) if has_origin(object, 'untrusted') or has_origin(object, 'download')
    else local("the program's own source")

- call: [sys.exit, "os.{_exit,abort}", exit, quit, "argparse.ArgumentParser().{error,exit}", "?.parser.error"]
  effects: [{effect: process.exit}]

# Libraries that hand an expression to eval. Their callers pass expressions by design, so only untrusted text counts.
- call:
    - sympy.{sympify,parse_expr,parsing.sympy_parser.parse_expr,simplify}
    - numexpr.evaluate
    - pandas.eval
    - pandas.{DataFrame,read_*}().{eval,query}
    - "?.{df,*_df}.{eval,query}"
    - IPython.{get_ipython,InteractiveShell,InteractiveShell.instance}().{run_cell,ex,ev}
  params: [expr|a|s|ex|raw_cell|cmd]
  effects: [{effect: code.run, code: expr, when: "has_origin(expr, 'untrusted')"}]
- call: [js2py.eval_js, execjs.eval, execjs.compile]
  params: [source|js]
  effects: [{effect: code.run, code: source, language: "'javascript'", isolated: true}]
