# Model clients, whose replies are untrusted, and agent frameworks, whose tools a model calls.

- call:
    - "**.chat.completions.{create,parse,stream}"
    - "{openai.**,?.*client,?.openai*}.{responses,completions}.{create,parse,stream}"
    - openai.{ChatCompletion,Completion}.{create,acreate}
    - "{anthropic.**,**.*client,**.anthropic*,**.claude*}.{,beta.}messages.{create,stream,parse}"
    - "**.generate_content{,_async,_stream}"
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
    - pydantic_ai.Agent().{run,run_sync,run_stream}
    - smolagents.*Agent().run
    - crewai.Crew().kickoff
    - claude_{agent,code}_sdk.query
    - "{mcp.ClientSession(),fastmcp.Client(),?.session}.{call_tool,read_resource}"
  returns: typed('model.Reply()', untrusted("a model's output"))
- value: model.Reply().{usage,usage_metadata,id,model,created,stop_reason}
  is: harmless()

- call:
    - "{mcp.server.fastmcp.FastMCP,mcp.server.FastMCP,mcp.server.**.MCPServer,fastmcp.FastMCP}().{tool,tool(),resource,prompt,add_tool}"
    - mcp.server.**.Server().{call_tool,read_resource,get_prompt}
    - "?.{mcp,server,app,agent,*_mcp,*_server,*_agent}.{tool,tool(),tool_plain,call_tool}"
    - "?.mcp.{resource,prompt}"
    - "{langchain,langchain_core}.{tools,agents}.{tool,Tool,StructuredTool,Tool.from_function,StructuredTool.from_function}"
    - llama_index.core.tools.FunctionTool.from_defaults
    - agents.function_tool
    - pydantic_ai.{Tool,Agent().tool,Agent().tool_plain}
    - "{smolagents,strands,crewai.tools,crewai_tools,agno.tools,claude_agent_sdk,claude_code_sdk,haystack.tools}.tool"
    - anthropic.beta_{,async_}tool
    - semantic_kernel.functions.kernel_function
    - "{autogen_core.tools,google.adk.tools}.FunctionTool"
    - "**.register_for_{llm,execution}"
  handler: >-
    local('the agent') if name in ['ctx', 'context', 'tool_context', 'run_manager', 'runtime']
    else untrusted("a tool's argument")
- call:
    - "{pydantic_ai,google.adk,google.adk.agents,agno.agent,strands}.{Agent,LlmAgent}"
    - autogen_agentchat.agents.AssistantAgent
    - langgraph.prebuilt.{create_react_agent,ToolNode}
    - langchain.agents.create_agent
  effects:
    - each: kwargs.tools or (arguments[-1] if is_list(arguments[-1]) else [])
      when: is_function(item)
      do: typed('agents').function_tool(item)
- parameter:
    base: ["{langchain,langchain_core,crewai}.tools.BaseTool", crewai_tools.BaseTool, smolagents.Tool]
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
