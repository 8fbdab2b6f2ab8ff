# Model clients, whose replies are untrusted, and agent frameworks, whose tools a model calls.

- call:
    - "**.chat.completions.{create,parse,stream}"
    - "{openai.**,openai(),**.client,**.*Client,**.openai*}.{responses,completions}.{create,parse,stream}"
    - "{@anthropic-ai/*.**,@anthropic-ai/*(),**.client,**.*Client,**.anthropic*,**.claude*}.{,beta.}messages.{create,stream,parse}"
    - "**.generateContent{,Stream}"
    - "@google/{generative-ai,genai}.**.sendMessage{,Stream}"
    - ollama.{,Ollama().}{chat,generate}
    - "@mistralai/mistralai.Mistral().chat.{complete,stream}"
    - cohere-ai.*().{chat,generate}
    - "@langchain/*.{Chat*,OpenAI,Ollama}().**.{invoke,stream}"
    - "?.{llm,chain,agent,model,*Chain}.invoke"
    - "@openai/agents.run"
    - "@anthropic-ai/claude-{agent-sdk,code}.query"
    - "@mastra/core{,/agent}.Agent().{generate,stream}"
    - "{@modelcontextprotocol/sdk/client*.Client(),?.client}.callTool"
  returns: typed('model.Reply()', untrusted("a model's output"))
- call: ai.{generateText,streamText,generateObject,streamObject}
  params: [options]
  effects: [{each: "(options.tools or {}).values()", do: "typed('ai').tool(item)", when: item.execute}]
  returns: typed('model.Reply()', untrusted("a model's output"))
- value: model.Reply().{usage,id,model,created,stop_reason,finishReason}
  is: harmless()

- call:
    - "**.McpServer().{tool,registerTool,prompt,registerPrompt,resource,registerResource}"
    - "**.setRequestHandler"
    - "?.{server,mcp,*Server}.{tool,registerTool}"
    - "{@langchain/core/tools,langchain,@anthropic-ai/claude-agent-sdk,@anthropic-ai/claude-code}.tool"
  let:
    options: "[it for it in arguments if is_map(it) or it.shape][0]"
    schema: options.inputSchema or options.schema or options
  callbacks: ["typed('zod.Object()', shape=schema.shape or schema).parse(untrusted(\"a tool's argument\"))"]
# These take the tool's function as a field.
- call:
    - "{ai,@openai/agents}.{tool,dynamicTool}"
    - "@mastra/core{,/tools}.createTool"
    - "@langchain/core/tools.Dynamic{,Structured}Tool"
    - "@anthropic-ai/sdk/helpers/beta/*.beta{,Zod}Tool"
    - fastmcp.FastMCP().addTool
  params: [tool]
  let:
    function: tool.execute or tool.func or tool.run
    schema: tool.inputSchema or tool.parameters or tool.schema
  effects:
    - when: function
      do: later(function, typed('zod.Object()', shape=schema.shape).parse(untrusted("a tool's argument")))
