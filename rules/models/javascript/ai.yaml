# Model clients, whose replies are untrusted, and agent frameworks, whose tools a model calls.

- call:
    - "**.chat.completions.{create,parse,stream}"
    - "{openai.**,openai(),**.client,**.*Client,**.openai*}.{responses,completions}.{create,parse,stream}"
    - "{@anthropic-ai/*.**,@anthropic-ai/*(),**.client,**.*Client,**.anthropic*,**.claude*}.{,beta.}messages.{create,stream,parse}"
    - "{@anthropic-ai/*.**,@anthropic-ai/*(),**.client,**.*Client,**.anthropic*,**.claude*}.beta.messages.toolRunner"
    - "**.generateContent{,Stream}"
    - "@google/genai.**.interactions.create"
    - "@google/{generative-ai,genai}.**.sendMessage{,Stream}"
    - ollama.{,Ollama().}{chat,generate}
    - "@mistralai/mistralai.Mistral().chat.{complete,stream}"
    - cohere-ai.*().{chat,generate}
    - "@langchain/*.{Chat*,OpenAI,Ollama}().**.{invoke,stream}"
    - "?.{llm,chain,agent,model,*Chain}.invoke"
    - "@openai/agents{,-core}.{run,Runner().run}"
    - ai.{ToolLoopAgent,Experimental_Agent}().{generate,stream}
    - langchain.createAgent().{invoke,stream}
    - "@mastra/core{,/agent}.Agent().{generate,stream}"
    - "{@modelcontextprotocol/sdk/client*.Client(),@modelcontextprotocol/client.Client(),?.client}.{callTool,readResource}"
  returns: typed('model.Reply()', untrusted("a model's output"))
- call: ai.{generateText,streamText,generateObject,streamObject}
  params: [options]
  effects: &tools [{each: "(options.tools or {}).values()", do: "typed('ai').tool(item)", when: item.execute}]
  returns: typed('model.Reply()', untrusted("a model's output"))
- call: ai.{ToolLoopAgent,Experimental_Agent}
  params: [options]
  effects: *tools
- call: "**.chat.completions.runTools"
  params: [body]
  effects: [{each: body.tools, do: "typed('ai').tool(item.function)", when: is_map(item.function)}]
  returns: typed('model.Reply()', untrusted("a model's output"))
# It starts the agent's command.
- call: "@anthropic-ai/claude-{agent-sdk,code}.query"
  params: [request]
  let: {mode: request.options.permissionMode}
  effects: [{effect: process.run, argv: "['claude', '--permission-mode', mode]", when: is_text(mode)}]
  returns: typed('model.Reply()', untrusted("a model's output"))
- value: model.Reply().{usage,id,model,created,stop_reason,finishReason}
  is: harmless()

- call:
    - "**.McpServer().{tool,registerTool,prompt,registerPrompt}"
    - "**.setRequestHandler"
    - "?.{server,mcp,*Server}.{tool,registerTool,registerPrompt}"
    - "{@langchain/core/tools,langchain,@anthropic-ai/claude-agent-sdk,@anthropic-ai/claude-code}.tool"
  let:
    options: "[it for it in arguments if is_map(it) or it.shape][0]"
    schema: options.inputSchema or options.argsSchema or options.schema or options
  callbacks: ["typed('zod.Object()', shape=schema.shape or schema).parse(untrusted(\"a tool's argument\"))"]
# The callback of a resource gets its address, and then the variables of its template.
- call: ["**.McpServer().{resource,registerResource}", "?.{server,mcp,*Server}.{resource,registerResource}"]
  callbacks: ["untrusted(\"a tool's argument\")", "untrusted(\"a tool's argument\")"]
# These take the tool's function as a field.
- call:
    - "{ai,@ai-sdk/provider-utils,@openai/agents,@openai/agents-core}.{tool,dynamicTool}"
    - openai/helpers/zod.zod{,Responses}Function
    - "@mastra/core{,/tools}.createTool"
    - "@langchain/core/tools.Dynamic{,Structured}Tool"
    - "@anthropic-ai/sdk/helpers/beta/*.beta{,Zod}Tool"
    - "{fastmcp.FastMCP(),?.server,?.mcp}.{addTool,addPrompt,addResourceTemplate}"
  params: [tool]
  let:
    function: tool.execute or tool.func or tool.run or tool.function or tool.load
    schema: tool.inputSchema or tool.parameters or tool.schema
  effects:
    - when: function
      do: later(function, typed('zod.Object()', shape=schema.shape).parse(untrusted("a tool's argument")))
- call: fastmcp.FastMCP().{addTools,addPrompts,addResourceTemplates}
  params: [tools]
  effects: [{each: tools, do: "typed('ai').tool(item)"}]

# A client starts an MCP server as a process.
- call:
    - "@modelcontextprotocol/{sdk/client/stdio,client/stdio}.StdioClientTransport"
    - "@openai/agents{,-core}.MCPServerStdio"
  params: [server]
  effects:
    - {effect: process.run, argv: "[server['command'], *(server['args'] or [])]", when: "server['command']"}
