# Model clients, whose replies are untrusted, and agent frameworks, whose tools a model calls.

- call:
    - "**.chat.completions.{create,parse,stream}"
    - "{openai.**,openai(),?.client,?.openai*}.{responses,completions}.{create,parse,stream}"
    - "{@anthropic-ai/*.**,@anthropic-ai/*(),?.client,?.anthropic*,?.claude*}.{,beta.}messages.{create,stream,parse}"
    - "**.generateContent{,Stream}"
    - "@google/{generative-ai,genai}.**.sendMessage{,Stream}"
    - ai.{generateText,streamText,generateObject,streamObject}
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
- value: model.Reply().{usage,id,model,created,stop_reason,finishReason}
  is: harmless()

- call:
    - "**.McpServer().{tool,registerTool,prompt,registerPrompt,resource,registerResource}"
    - "**.setRequestHandler"
    - "?.{server,mcp,*Server}.{tool,registerTool}"
    - "{@langchain/core/tools,langchain,@anthropic-ai/claude-agent-sdk,@anthropic-ai/claude-code}.tool"
  callbacks: ['untrusted("a tool''s argument")']
# These take the tool's function as a field.
- call:
    - "{ai,@openai/agents}.{tool,dynamicTool}"
    - "@mastra/core{,/tools}.createTool"
    - "@langchain/core/tools.Dynamic{,Structured}Tool"
    - "@anthropic-ai/sdk/helpers/beta/*.beta{,Zod}Tool"
    - fastmcp.FastMCP().addTool
  params: [tool]
  let: {function: tool.execute or tool.func or tool.run}
  effects: [{do: 'later(function, untrusted("a tool''s argument"))', when: function}]
