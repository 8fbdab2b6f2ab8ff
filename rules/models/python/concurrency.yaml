# Functions that call other functions.

- call: functools.partial
  returns: partial(*arguments, **kwargs)
- call: "{threading.Thread,multiprocessing.Process}"
  params: [group, target, title, args]
  effects: [{do: "later(target, *(args or []), **(kwargs.kwargs or {}))", when: target}]
- call: threading.Timer
  params: [interval, function, args]
  effects: [{do: "later(function, *(args or []))"}]
- call:
    - asyncio.to_thread
    - anyio.to_thread.run_sync
    - "{starlette,fastapi}.concurrency.run_in_threadpool"
    - "{gevent,eventlet}.spawn"
    - atexit.register
    - "{fastapi.BackgroundTasks(),?.background_tasks,?.background,?.tasks}.add_task"
  params: [function|func, "*rest"]
  returns: call(function, *rest, **kwargs)
- call: "{concurrent.futures.*Executor(),?.executor,?.pool}.submit"
  params: [function, "*rest"]
  returns: typed('concurrent.futures.Future()', call(function, *rest, **kwargs))
- call: concurrent.futures.Future().result
  returns: text(self)
- call: "{concurrent.futures.*Executor(),multiprocessing.Pool(),multiprocessing.pool.ThreadPool()}.{map,imap,imap_unordered}"
  params: [function|func, iterable]
  returns: "[call(function, item) for item in iterable]"
- call: "{asyncio.get_event_loop(),asyncio.get_running_loop(),?.loop}.run_in_executor"
  params: [executor, function|func, "*rest"]
  returns: call(function, *rest)
- call: ["asyncio.{run,wait_for,create_task,ensure_future,shield}", "asgiref.sync.{sync_to_async,async_to_sync}"]
  params: [work|main|fut|coro|coro_or_future|arg|func|awaitable]
  returns: work
- call: asyncio.gather
  returns: arguments

# Celery's decorators give a function the methods by which a worker comes to call it.
- call: ["celery.{shared_task,Celery().task}", "?.{celery,celery_app}.task"]
  let:
    function: arguments[-1]
    task: partial(function, local('a task')) if kwargs.bind else function
  effects:
    - when: is_function(function)
      do: call(typed('setattr'), function, 'delay', partial(typed('celery.Queue().delay'), task))
    - when: is_function(function)
      do: call(typed('setattr'), function, 'apply_async', partial(typed('celery.Queue().apply_async'), task))
  returns: function if is_function(function) else local('a decorator')
- call: celery.Queue().delay
  params: [task, "*rest"]
  effects: [{do: "later(task, *rest, **kwargs)"}]
  returns: local('the result of a task')
- call: celery.Queue().apply_async
  params: [task, args, named|kwargs]
  effects: [{do: "later(task, *(args or []), **(named or {}))"}]
  returns: local('the result of a task')
