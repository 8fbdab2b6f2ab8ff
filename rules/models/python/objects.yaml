# Collections, exceptions and context managers of the standard library.

- call: ["*Error", "*Exception", "*Warning", SystemExit, StopIteration]
  returns: derive(*arguments, kwargs)
- call:
    - contextlib.suppress
    - pytest.raises
    - "?.{assertRaises,assertRaisesRegex}"
    - "unittest.*TestCase().{assertRaises,assertRaisesRegex}"
  returns: typed('suppressing()')
- call: "contextlib.{closing,aclosing,nullcontext}"
  params: [thing|enter_result]
  returns: thing
- call: "contextlib.{ExitStack,AsyncExitStack}().{callback,push_async_callback}"
  params: [callback, "*rest"]
  effects: [{do: "later(callback, *rest, **kwargs)"}]
- call: "contextlib.{ExitStack,AsyncExitStack}().{enter_context,enter_async_context}"
  params: [cm]
  returns: cm

# A key that is not known stands for all those that are missing.
- call: collections.defaultdict
  params: [factory, initial]
  returns: "{harmless(): call(factory) if factory else harmless(), **dict(initial or {}), **kwargs}"
- call: collections.Counter
  params: [iterable]
  returns: "{harmless(): harmless(), **{key: harmless() for key in iterable}}"
# A write goes to the first map, and a read may come from any.
- call: collections.ChainMap
  params: [first, "*others"]
  effects: [{each: others, do: "first.update({key: either(first.get(key, value), value) for key, value in item.items()})"}]
  returns: first if is_map(first) else derive(*arguments)
- call: types.SimpleNamespace
  returns: dict(**kwargs)
- call: ["heapq.{heappush,heappushpop,heapreplace}", "bisect.insort{,_left,_right}"]
  params: [items|a, value|x]
  effects: [{do: items.append(value)}, {do: items.sort()}]
  returns: element(items)
- call: [heapq.heapify, random.shuffle]
  params: [items|x]
  effects: [{do: items.sort()}]
- call: ["dataclasses.field", "attr.{ib,field}", attrs.field]
  keywords: [default, default_factory, factory]
  returns: call(default_factory or factory) if default_factory or factory else default or harmless()
- call: weakref.ref
  params: [target]
  returns: partial(typed('weakref.dereference'), target)
- call: [weakref.dereference, weakref.proxy]
  params: [target]
  returns: target
- call: "csv.{writer,DictWriter}"
  params: [f]
  returns: typed('csv.Writer()', file=f)
- call: csv.Writer().{writerow,writerows}
  params: [row]
  effects: [{do: self.file.write(text(row))}]
  returns: harmless()
