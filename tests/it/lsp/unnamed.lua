-- Follows the `handlers` of the manual. Types into a buffer with no name, and waits for its diagnostic.

vim.api.nvim_buf_set_lines(0, 0, -1, false, { "import yaml", "yaml.load(open('a.yml'))" })
vim.bo.filetype = "python"
local config = { name = "lychgate", cmd = { vim.env.LYCHGATE, "lsp" }, root_dir = vim.fn.getcwd(), handlers = handlers }
vim.lsp.buf_attach_client(0, vim.lsp.start_client(config))
vim.wait(30000, function()
  return #vim.diagnostic.get(0) > 0
end, 10)
io.stdout:write(vim.inspect(vim.diagnostic.get(0)))
vim.cmd("quitall!")
