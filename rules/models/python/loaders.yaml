# Loaders that can run code. What the program has dumped itself is safe to load.

- call: "{pickle,_pickle,cPickle,dill,cloudpickle,marshal,six.moves.cPickle}.{loads,load,Unpickler}"
  params: [data|str]
  keywords: [file]
  let: {own: "api(data) == 'pickle.Dump()'"}
  effects: [{effect: deserialize, data: data or file, format: "'pickle'", unless: own}]
  returns: >-
    data.original if own else decode(data, 'marshal') if api(self) == 'marshal' and data and is_known(data)
    else derive(data, file, local('a loaded object'))
- call: ["jsonpickle.{decode,loads}", jsonpickle.unpickler.decode, pandas.compat.pickle_compat.loads]
  params: [string|bytes_object]
  effects: [{effect: deserialize, data: string, format: "'pickle'", unless: "api(string) == 'pickle.Dump()'"}]
- call: ["{pickle,_pickle,cPickle,dill,cloudpickle,marshal,jsonpickle}.dumps", jsonpickle.encode]
  params: [obj|value]
  returns: typed('pickle.Dump()', derive(obj), original=obj)
- call: ["{pickle,_pickle,cPickle,dill,cloudpickle,marshal,joblib}.dump", torch.save]
  params: [obj, file|filename|f]
  effects:
    - {effect: file.fill, path: file.path, data: harmless(), when: file.path}
    - {effect: file.write, path: file, data: harmless(), when: "is_text(file) or api(file) == 'pathlib.Path()'"}

# These take a path or an open file.
- call:
    - "{joblib,sklearn.externals.joblib}.load"
    - pandas.{read_pickle,io.pickle.read_pickle}
    - shelve.open
    - dill.{load_session,load_module}
  params: [filename]
  keywords: [filepath_or_buffer]
  let: {f: filename or filepath_or_buffer}
  effects:
    - effect: deserialize
      data: download(f) if matches(f, '^https?://') else read(f) if is_text(f) or api(f) == 'pathlib.Path()' else f
      format: "'pickle'"
- call: numpy.load
  params: [file, mmap_mode, allow_pickle]
  effects:
    - effect: deserialize
      when: is_known(allow_pickle) and allow_pickle
      data: read(file) if is_text(file) or api(file) == 'pathlib.Path()' else file
      format: "'pickle'"
- call: torch.{load,serialization.load}
  params: [f]
  keywords: [weights_only]
  effects:
    - effect: deserialize
      when: is_known(weights_only) and not weights_only
      data: read(f) if is_text(f) or api(f) == 'pathlib.Path()' else f
      format: "'pickle'"
      by_default: weights_only is None
- call: "{keras,tensorflow.keras}.{models,saving}.load_model"
  params: [filepath]
  keywords: [safe_mode]
  effects: [{effect: deserialize, data: read(filepath), format: "'pickle'", when: safe_mode == False}]
- call: "**.FAISS.load_local"
  params: [folder_path]
  let: {allowed: kwargs.allow_dangerous_deserialization}
  effects: [{effect: deserialize, data: read(folder_path), format: "'pickle'", when: is_known(allowed) and allowed}]
- call: "{zmq.Context().socket(),?.sock,?.socket}.recv_pyobj"
  effects: [{effect: deserialize, data: "untrusted('a network message')", format: "'pickle'"}]
  returns: untrusted('a network message')

- call: "{yaml,oyaml}.{unsafe_load,unsafe_load_all}"
  params: [stream]
  effects: [{effect: deserialize, data: stream, format: "'yaml'"}]
- call: "{yaml,oyaml}.{load,load_all}"
  params: [stream, Loader]
  let: {unset: Loader is None}
  effects:
    - effect: deserialize
      when: unset or matches(api(Loader), r'^o?yaml\.(\w+\.)?C?(Unsafe)?Loader$')
      data: stream
      format: "'yaml'"
      by_default: unset
- call: ruamel.yaml.YAML
  keywords: [typ]
  returns: typed('ruamel.yaml.YAML()', unsafe=matches(typ, '^unsafe$'))
- call: ruamel.yaml.YAML().{load,load_all}
  params: [stream]
  effects: [{effect: deserialize, data: stream, format: "'yaml'", when: self.unsafe}]
- call: yaml.{dump,safe_dump}
  params: [data, stream]
  effects: [{do: stream.write(derive(data)), when: stream}]
  returns: derive(data)

- call:
    - "**.{from_pretrained,load_dataset,SentenceTransformer,CrossEncoder}"
    - "{transformers,transformers.pipelines}.pipeline"
    - transformers.*.from_config
    - vllm.{LLM,EngineArgs,AsyncEngineArgs}
    - langchain*.**.HuggingFaceEmbeddings
  let: {trusts: kwargs.trust_remote_code or kwargs.model_kwargs.trust_remote_code}
  effects: [{effect: model.remote_code, when: is_known(trusts) and trusts}]
- call: torch.hub.load
  effects: [{effect: model.remote_code, when: kwargs.trust_repo == True}]
