-- Waits for a diagnostic in the open file, takes the first code action, waits for the diagnostic to clear, and saves.

local function wait_for(count)
  local arrived = vim.wait(30000, function()
    return #vim.diagnostic.get(0) == count
  end, 10)
  assert(arrived, ("expected %d diagnostics, have %s"):format(count, vim.inspect(vim.diagnostic.get(0))))
end

local function session()
  local config = { name = "lychgate", cmd = { vim.env.LYCHGATE, "lsp" }, root_dir = vim.fn.getcwd() }
  if vim.lsp.start then
    vim.lsp.start(config)
  else
    vim.lsp.buf_attach_client(0, vim.lsp.start_client(config))
  end
  wait_for(1)

  local diagnostic = vim.diagnostic.get(0)[1]
  io.stdout:write("saw ", diagnostic.code or diagnostic.user_data.lsp.code, "\n")
  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  vim.ui.select = function(actions, _, choose)
    choose(actions[1])
  end
  vim.lsp.buf.code_action()
  wait_for(0)
  vim.cmd("write")
end

local passed, problem = pcall(session)
if not passed then
  io.stderr:write(problem, "\n")
end
vim.cmd(passed and "quitall" or "cquit")
