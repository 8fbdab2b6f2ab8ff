# The pieces from which `tests/it/sketches.rs` builds Python programs. They are text to scan, and are never run.
imports: |
  import asyncio, copy, dataclasses, functools, io, logging, os, pickle, shutil, subprocess, threading, time, types, typing
  import concurrent.futures, configparser, importlib, json, requests
  from pathlib import Path
  from flask import request
ends:
  - ['request.args["x"]', 'subprocess.run([IN])']
  - ['request.args["x"]', 'subprocess.run([prepare(IN, 1)])']
  - ['request.args["x"]', 'run_command("ls " + IN)']
  - ['request.args["x"]', 'importlib.import_module(IN)']
  - ['"/etc/cron.d/job"', 'open(IN, "w")']
  - ['"w"', 'open("/etc/passwd", IN)']
  - ['"system"', 'getattr(os, IN)("ls " + input())']
  - ['"subprocess"', '__import__(IN).getoutput("ls " + input())']
  - ['False', 'requests.get("https://example.com", verify=IN)']
  - ['os.environ["API_TOKEN"]', 'logging.info("using %s", IN)']
  - ['os.environ', 'IN["PYTHONHTTPSVERIFY"] = "0"']
  - ['time.time()', 'open(f"/tmp/{stamp(IN, 1)}", "w")']
  - ['Path("/etc/sudoers")', 'IN.write_text("")']
  - ['logging.getLogger()', 'IN.info(password)']
  - ['shutil', 'IN.rmtree("/")']
  - ['shutil.rmtree', 'IN("/")']
  - ['requests.Session()', 'IN.verify = False']
carriers:
  - |
    OUT = IN
    NEXT
  - |
    a_N, OUT = 1, IN
    NEXT
  - |
    [a_N, *b_N] = [1, IN]; OUT = b_N[0]
    NEXT
  - |
    OUT: object = IN if flag else None
    NEXT
  - |
    if (OUT := IN):
        NEXT
  - |
    OUT = None
    if flag:
        OUT = 1
    elif other:
        pass
    else:
        OUT = IN
    NEXT
  - |
    OUT = IN
    if flag:
        OUT = 1
    elif other:
        print("skipped")
    else:
        OUT = 2
    NEXT
  - |
    for OUT in [IN]:
        NEXT
  - |
    for i_N in items:
        OUT = IN
        if flag:
            break
        OUT = None
    NEXT
  - |
    OUT = None
    while flag:
        NEXT
        OUT = IN
        if other:
            continue
        OUT = None
  - |
    try:
        OUT = IN
        if flag:
            raise ValueError()
        OUT = None
    except ValueError:
        NEXT
  - |
    def fail_N():
        raise IN
    try:
        fail_N()
    except Exception as OUT:
        NEXT
  - |
    try:
        pass
    finally:
        OUT = IN
    NEXT
  - |
    with IN as OUT:
        NEXT
  - |
    match [IN]:
        case [OUT] if flag:
            NEXT
  - |
    OUT = [x for x in [IN]][0]
    NEXT
  - |
    OUT = {k: x for k, x in {"a": IN}.items()}["a"]
    NEXT
  - |
    def same_N(a, b=None):
        return b
    OUT = same_N(1, IN)
    NEXT
  - |
    def same_N(a=1, *, b):
        return b
    OUT = same_N(b=IN)
    NEXT
  - |
    def same_N(*args, **kwargs):
        return kwargs["b"]
    OUT = same_N(**{"b": IN})
    NEXT
  - |
    def default_N(a=IN):
        return a
    OUT = default_N()
    NEXT
  - |
    def each_N():
        yield IN
    for OUT in each_N():
        NEXT
  - |
    def _use_N(a, OUT, run=True):
        if run:
            NEXT
    _use_N(1, IN)
  - |
    def _use_N(OUT, run=False):
        run = decide()
        if run:
            NEXT
    _use_N(IN)
  - |
    def _use_N(a, /, *rest):
        OUT = rest[0]
        NEXT
    _use_N(1, IN)
  - |
    def _use_N(OUT):
        NEXT
    table_N = {"go": _use_N}
    table_N["go"](IN)
  - |
    def _use_N(OUT):
        NEXT
    def _apply_N(f, x):
        f(x)
    _apply_N(_use_N, IN)
  - |
    def _use_N(OUT):
        NEXT
    threading.Thread(target=_use_N, args=(IN,)).start()
  - |
    def _use_N(a, OUT):
        NEXT
    later_N = functools.partial(_use_N, 1)
    later_N(IN)
  - |
    def _use_N(OUT):
        NEXT
    later_N = lambda x: _use_N(x)
    later_N(IN)
  - |
    def _use_N(OUT):
        NEXT
    def _pick_N():
        return _use_N
    _pick_N()(IN)
  - |
    def _use_N(OUT):
        NEXT
    keep([_use_N(x) for x in [IN]])
  - |
    def _use_N(OUT):
        NEXT
    list(map(_use_N, [IN]))
  - |
    def _make_N(OUT):
        def inner():
            NEXT
        return inner
    run_N = _make_N(IN)
    run_N()
  - |
    same_N = lambda x: x
    OUT = same_N(IN)
    NEXT
  - |
    def _outer_N():
        OUT = None
        def put():
            nonlocal OUT
            OUT = IN
        put()
        NEXT
    _outer_N()
  - |
    def _put_N(x):
        global shared_N
        shared_N = x
    _put_N(IN)
    OUT = shared_N
    NEXT
  - |
    list_N = []
    list_N.append(IN)
    OUT = list_N[0]
    NEXT
  - |
    list_N = []
    alias_N = list_N
    alias_N.append(IN)
    OUT = list_N.pop()
    NEXT
  - |
    list_N = []
    alias_N = list_N
    alias_N += [IN]
    OUT = list_N[0]
    NEXT
  - |
    def _put_N(into, x):
        into.append(x)
    list_N = []
    _put_N(list_N, IN)
    OUT = list_N[0]
    NEXT
  - |
    list_N = []
    def _get_N():
        return list_N
    _get_N().append(IN)
    OUT = list_N[0]
    NEXT
  - |
    inner_N = []
    outer_N = {"a": inner_N}
    outer_N["a"].append(IN)
    OUT = inner_N[0]
    NEXT
  - |
    inner_N = {}
    outer_N = []
    outer_N.append(inner_N)
    for row_N in outer_N:
        row_N["k"] = IN
    OUT = inner_N["k"]
    NEXT
  - |
    map_N = {}
    map_N.setdefault("a", {})["b"] = IN
    OUT = map_N.get("a")["b"]
    NEXT
  - |
    map_N = {}
    map_N.update(a=IN)
    OUT = map_N["a"]
    NEXT
  - |
    rows_N = [{}]
    [row.update(a=IN) for row in rows_N]
    OUT = rows_N[0]["a"]
    NEXT
  - |
    elsewhere_N.field = IN
    OUT = elsewhere_N.field
    NEXT
  - |
    class Box_N:
        def __init__(self, a, value):
            self.value = value
    OUT = Box_N(1, IN).value
    NEXT
  - |
    class Box_N:
        pass
    box_N = Box_N()
    setattr(box_N, "VALUE".lower(), IN)
    OUT = box_N.value
    NEXT
  - |
    class Box_N:
        def __init__(self, **fields):
            for name, value in fields.items():
                setattr(self, name, value)
    OUT = getattr(Box_N(kept=IN), "kept")
    NEXT
  - |
    class Box_N:
        def put(self, x):
            self.kept = x
    box_N, name_N = Box_N(), "ke"
    box_N.put(IN)
    OUT = getattr(box_N, name_N + "pt")
    NEXT
  - |
    @dataclasses.dataclass
    class Box_N:
        first: int
        second: object = None
    OUT = Box_N(1, IN).second
    NEXT
  - |
    @dataclasses.dataclass
    class _Job_N:
        first: int
        second: object
        def run(self):
            OUT = self.second
            NEXT
    job_N = _Job_N(1, IN)
  - |
    class Box_N:
        kept = IN
        @property
        def value(self):
            return self.kept
    OUT = Box_N().value
    NEXT
  - |
    class Base_N:
        def __init__(self, x):
            self._x = x
        def run(self):
            OUT = self._x
            NEXT
    class Child_N(Base_N):
        def __init__(self, a, x):
            super().__init__(x)
    Child_N(1, IN).run()
  - |
    class Base_N:
        def __init__(self, OUT):
            NEXT
    class Child_N(Base_N):
        pass
    Child_N(IN)
  - |
    class Base_N:
        def run(self):
            OUT = self.choose()
            NEXT
        def choose(self):
            raise NotImplementedError
    class Child_N(Base_N):
        def choose(self):
            log("chosen")
            return IN
    Child_N().run()
  - |
    class Job_N:
        def __init__(self, OUT):
            NEXT
        @classmethod
        def make(cls, x):
            return cls(x)
    Job_N.make(IN)
  - |
    class Job_N:
        def __init__(self, OUT):
            NEXT
    for kind_N in [Job_N]:
        kind_N(IN)
  - |
    class Job_N:
        @staticmethod
        def _go(OUT):
            NEXT
    Job_N()._go(IN)
  - |
    class Job_N:
        def _go(self, OUT):
            NEXT
    Job_N._go(Job_N(), IN)
  - |
    class Job_N:
        def __call__(self, OUT):
            NEXT
    job_N = Job_N()
    job_N(IN)
  - |
    class Job_N:
        def _do_go(self, OUT):
            NEXT
        def handle(self, verb, x):
            getattr(self, "_do_" + verb)(x)
    Job_N().handle("go", IN)
  - |
    class Job_N:
        def __init__(self, x):
            self.x = x
        def _run(self):
            OUT = self.x
            NEXT
    threading.Thread(target=Job_N(IN)._run).start()
  - |
    class Job_N:
        def __init__(self):
            self.steps = []
        def plan(self, x):
            steps = self.steps
            steps.append(x)
        def run(self):
            for OUT in self.steps:
                NEXT
    job_N = Job_N()
    job_N.plan(IN)
    job_N.run()
  - |
    class Job_N:
        def choose(self, x):
            self.x = x
            if flag:
                return
            self.x = None
    job_N = Job_N()
    job_N.choose(IN)
    OUT = job_N.x
    NEXT
  - |
    class Job_N:
        def __init__(self, x):
            self.x = x
        @property
        def done(self):
            OUT = self.x
            NEXT
    Job_N(IN).done
  - |
    OUT = types.SimpleNamespace(a=IN).a
    NEXT
  - |
    OUT = typing.cast(object, copy.copy(IN))
    NEXT
  - |
    OUT = next(iter(sorted([IN])))
    NEXT
  - |
    async def get_N():
        return IN
    OUT = asyncio.run(get_N())
    NEXT
  - |
    buffer_N = io.StringIO()
    print(IN, file=buffer_N)
    OUT = buffer_N.getvalue().strip()
    NEXT
  - |
    with open("note_N.txt", "w") as file_N:
        file_N.write(IN)
    OUT = open("note_N.txt").read()
    NEXT
  - |
    list_N = []
    keep(1, list_N.append(IN))
    OUT = list_N[0]
    NEXT
  - |
    def _put_N(into, x):
        into["k"] = x
    map_N = {}
    keep(1, _put_N(map_N, IN))
    OUT = map_N["k"]
    NEXT
  - |
    a_N = 1 if (OUT := IN) else 2
    NEXT
  - |
    keep(1, (OUT := IN))
    NEXT
  - |
    def _use_N(OUT):
        NEXT
    keep(1, _use_N(IN)) if _use_N(None) else 2
  - |
    OUT = None
    with lock:
        for i_N in items:
            if flag:
                OUT = IN
                continue
            OUT = None
        else:
            NEXT
  - |
    def _use_N(OUT):
        NEXT
    _use_N = retry(_use_N)
    _use_N(IN)
  - |
    class Job_N:
        def _go(self, OUT):
            NEXT
        run = _go
    Job_N().run(IN)
  - |
    class Job_N:
        def __init__(self, OUT):
            NEXT
        def again(self, x):
            return type(self)(x), self.__class__(x)
    Job_N(None).again(IN)
  - |
    class Box_N:
        pass
    Box_N.shared = IN
    OUT = Box_N().shared
    NEXT
  - |
    class Box_N:
        rows = []
        def put(self, x):
            Box_N.rows.append(x)
    Box_N().put(IN)
    OUT = Box_N.rows[0]
    NEXT
  - |
    a_N = b_N = []
    a_N.append(IN)
    OUT = b_N[0]
    NEXT
  - |
    a_N = []
    b_N = a_N if flag else []
    (b_N or []).append(IN)
    OUT = a_N[0]
    NEXT
  - |
    a_N = [IN]
    b_N = [1] + a_N
    del b_N[0]
    OUT = b_N[0]
    NEXT
  - |
    def _pair_N(): return 1, IN
    if flag: a_N, OUT = _pair_N(); b_N = 2
    NEXT
  - |
    OUT = "{0.x}{1}".format(types.SimpleNamespace(x=IN), "")
    NEXT
  - |
    OUT = f"{IN}" + ""
    NEXT
  - |
    OUT = json.loads(json.dumps({"a": IN}))["a"]
    NEXT
  - |
    os.environ["NOTE_N"] = IN[:]
    OUT = os.getenv("NOTE_N")
    NEXT
  - |
    parser_N = configparser.ConfigParser()
    parser_N.set("a", "b", IN)
    OUT = parser_N.get("a", "b")
    NEXT
  - |
    def _use_N(OUT):
        NEXT
    concurrent.futures.ThreadPoolExecutor().submit(_use_N, IN)
  - |
    def _use_N(OUT):
        NEXT
    class Hub_N:
        def __init__(self):
            self.hooks = []
        def fire(self, x):
            for hook in self.hooks:
                hook(x)
    hub_N = Hub_N()
    hub_N.hooks.append(_use_N)
    hub_N.fire(IN)
  - |
    map_N = {"a": []}
    map_N[str("a")].append(IN)
    OUT = map_N["a"][0]
    NEXT
  - |
    names_N = []
    fill(names_N)
    for name_N in names_N:
        OUT = [IN, name_N][0]
        NEXT
  - |
    def _use_N(OUT):
        NEXT
    hook_N = _use_N
    register(IN, hook_N)
    hook_N(IN) if flag else None
  - |
    def _use_N(OUT):
        NEXT
    hook_N = _use_N
    register(IN, hook_N)
  - |
    def _use_N(OUT):
        NEXT
    IN.each(_use_N)
  - |
    def _find_N(OUT):
        for i_N in items:
            if flag:
                break
        else:
            return []
        NEXT
    keep(os.remove(_find_N(IN)))
  - |
    def _ready_N():
        os.remove("lock")
        return flag
    def _use_N(OUT):
        if not _ready_N():
            return
        NEXT
    _use_N(IN)
  - |
    def _ready_N():
        os.remove("lock")
        return flag
    OUT = _ready_N() and IN
    NEXT
