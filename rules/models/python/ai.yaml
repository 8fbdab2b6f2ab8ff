# Model clients, whose replies are untrusted, and agent frameworks, whose tools a model calls.

- call:
    - "**.chat.completions.{create,parse,stream}"
    - "{openai.**,?.*client,?.openai*}.{responses,completions}.{create,parse,stream}"
    - openai.{ChatCompletion,Completion}.{create,acreate}
    - "{anthropic.**,**.*client,**.anthropic*,**.claude*}.{,beta.}messages.{create,stream,parse}"
    - "{anthropic.**,**.*client,**.anthropic*,**.claude*}.beta.messages.tool_runner"
    - "**.generate_content{,_async,_stream}"
    - "{google.genai.**,?.*client}.interactions.create"
    - google.{generativeai,genai}.**.send_message{,_async,_stream}
    - litellm.{completion,acompletion,text_completion,responses}
    - ollama.{,Client().,AsyncClient().}{chat,generate}
    - cohere.*Client*().{chat,generate}
    - mistralai.Mistral().chat.{complete,complete_async,stream}
    - huggingface_hub.{,Async}InferenceClient().{text_generation,chat_completion}
    - llama_cpp.Llama(){,.create_completion,.create_chat_completion}
    - "{boto3.client(),?.bedrock*}.{invoke_model,converse,converse_stream}"
    - langchain*.**.{Chat*,*LLM,*OpenAI,Ollama,*Chain,*OutputParser,AgentExecutor,init_chat_model,create_agent}().**.{invoke,ainvoke,stream,astream,predict,run}
    - langgraph.prebuilt.create_react_agent().{invoke,ainvoke,stream,astream}
    - "?.{llm,chain,agent,agent_executor,chat_model,*_llm,*_chain}.{invoke,ainvoke,astream}"
    - "?.llm.{complete,acomplete,chat,predict,generate}"
    - llama_index.**.{complete,acomplete,chat,query}
    - transformers.{pipeline(),*.from_pretrained().generate}
    - dspy.{Predict,ChainOfThought,ReAct}()
    - agents.Runner.{run,run_sync,run_streamed}
    - pydantic_ai.Agent().{run,run_sync,run_stream,run_stream_sync,run_stream_events,iter}
    - pydantic_ai.direct.model_request{,_sync,_stream,_stream_sync}
    - "{strands,agno.agent}.Agent(){,.run,.arun,.invoke_async,.stream_async}"
    - smolagents.*Agent().run
    - crewai.Crew().kickoff
    - claude_{agent,code}_sdk.query
    - claude_{agent,code}_sdk.ClaudeSDKClient().receive_{response,messages}
    - "{mcp.ClientSession(),mcp.Client(),mcp.client.**.Client*(),fastmcp.Client(),?.session}.{call_tool,read_resource,get_prompt}"
    - "{fastmcp.Context(),?.ctx}.sample"
    - "**.session.create_message"
  returns: typed('model.Reply()', untrusted("a model's output"))
- value: model.Reply().{usage,usage_metadata,id,model,created,stop_reason}
  is: harmless()

- call:
    - "{mcp.server.fastmcp.FastMCP,mcp.server.FastMCP,mcp.server.**.MCPServer,fastmcp.FastMCP}().{tool,tool(),resource,prompt,add_tool}"
    - fastmcp.{tools.tool,resources.resource,prompts.prompt,tools.Tool.from_function,tools.FunctionTool.from_function}
    - mcp.server.**.Server().{call_tool,read_resource,get_prompt}
    - "?.*.{tool,tool(),tool_plain,add_tool}"
    - "?.{mcp,server,app,*_mcp,*_server}.{call_tool,read_resource,get_prompt}"
    - "?.{mcp,*_mcp}.{resource,prompt}"
    - "{langchain,langchain_core}.{tools,agents}.{tool,Tool,StructuredTool,Tool.from_function,StructuredTool.from_function}"
    - llama_index.core.tools.FunctionTool.from_defaults
    - agents.{function_tool,decorators.function_tool,decorators.tool}
    - pydantic_ai.{Tool,Agent().tool,Agent().tool_plain}
    - pydantic_ai.{,toolsets.}FunctionToolset().{tool,tool_plain,add_function}
    - "{dspy,haystack.tools}.Tool"
    - "{smolagents,strands,crewai.tools,crewai_tools,agno.tools,claude_agent_sdk,claude_code_sdk,haystack.tools}.tool"
    - anthropic.beta_{,async_}tool
    - semantic_kernel.functions.kernel_function
    - "{autogen_core.tools,google.adk.tools}.FunctionTool"
    - "**.register_for_{llm,execution}"
    - autogen.{,agentchat.}register_function
  handler: >-
    local('the agent') if name in ['ctx', 'context', 'tool_context', 'run_manager', 'runtime']
    else untrusted("a tool's argument")
- call:
    - "{pydantic_ai,agno.agent,strands}.Agent"
    - google.adk.**.{Agent,LlmAgent}
    - autogen_agentchat.agents.AssistantAgent
    - langgraph.prebuilt.{create_react_agent,ToolNode}
    - langchain.agents.create_agent
    - llama_index.core.agent.{,workflow.}{FunctionAgent,ReActAgent}
    - pydantic_ai.{,toolsets.}FunctionToolset
    - google.genai.types.GenerateContentConfig
    - agno.tools.Toolkit
  effects:
    - each: kwargs.tools or (arguments[-1] if is_list(arguments[-1]) else [])
      when: is_function(item)
      do: typed('agents').function_tool(item)
# These take their handlers as keywords, and pass a context first.
- call: mcp.server.{,lowlevel.,lowlevel.server.}Server
  effects:
    - each: "[kwargs.on_call_tool, kwargs.on_read_resource, kwargs.on_get_prompt, kwargs.on_completion]"
      do: later(item, local('the server'), untrusted("a tool's argument"))
- call: mcp.server.**.Server().add_request_handler
  params: [method, params_type, handler]
  effects: [{do: "later(handler, local('the server'), untrusted(\"a tool's argument\"))"}]
- call: agents.{,tool.}{FunctionTool,CustomTool}
  effects: [{do: "later(kwargs.on_invoke_tool, local('the agent'), untrusted(\"a tool's argument\"))"}]
- call: a2a.server.agent_execution.RequestContext().get_user_input
  returns: untrusted("another agent's message")
- call: fastmcp.server.dependencies.get_http_{request,headers}
  returns: typed('web.Request()', untrusted('an HTTP request'))
- parameter:
    base: ["{langchain,langchain_core,crewai}.tools.**.BaseTool", crewai_tools.BaseTool, smolagents.Tool]
    function: [_run, _arun, forward]
  is: untrusted("a tool's argument")

- call: langchain*.**.Python{,Ast}REPL{,Tool}().{run,invoke}
  params: [command]
  effects: [{effect: code.run, code: command}]
- call: langchain*.**.{ShellTool,BashProcess}().{run,invoke}
  params: [commands]
  effects:
    - each: commands.commands if is_list(commands.commands) else [commands.commands or commands]
      effect: shell.run
      script: item

# A client starts an MCP server as a process, and the agent SDK starts the agent's command.
- call:
    - mcp.{,client.stdio.}StdioServerParameters
    - fastmcp.client.{,transports.}StdioTransport
  params: [command, args]
  effects: [{effect: process.run, argv: "[command, *(args or [])]", when: command}]
- call: agents.mcp.MCPServerStdio
  params: [params]
  effects: [{effect: process.run, argv: "[params['command'], *(params['args'] or [])]", when: params}]
- call: langchain_mcp_adapters.client.MultiServerMCPClient
  params: [connections]
  effects:
    - each: connections.values() if is_map(connections) else []
      when: item['command']
      effect: process.run
      argv: "[item['command'], *(item['args'] or [])]"
- call: [claude_agent_sdk.ClaudeAgentOptions, claude_code_sdk.ClaudeCodeOptions]
  keywords: [permission_mode]
  effects: [{effect: process.run, argv: "['claude', '--permission-mode', permission_mode]", when: is_text(permission_mode)}]
