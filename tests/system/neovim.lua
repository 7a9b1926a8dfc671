-- Works in the editor as a person would, and prints what it showed as JSON.
local start = vim.lsp.start or vim.lsp.start_client
local seen = {}

local function wait_for(what, holds)
  assert(vim.wait(60000, holds, 20), 'Waited in vain for ' .. what)
end

local function dead_references()
  return vim.tbl_filter(function(it) return it.code == 'context-map/dead-reference' end, vim.diagnostic.get(0))
end

local function marked_text()
  wait_for('a diagnostic', function() return #dead_references() == 1 end)
  local it = dead_references()[1]
  vim.api.nvim_win_set_cursor(0, { it.lnum + 1, it.col })
  return vim.api.nvim_get_current_line():sub(it.col + 1, it.end_col)
end

local function wait_until_clean()
  wait_for('no diagnostics', function() return #dead_references() == 0 end)
end

local function hover_text()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= '' then
      return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false), '\n')
    end
  end
end

local function work()
  vim.cmd('edit AGENTS.md')
  local cmd = { vim.env.NODE, vim.env.CLI, 'lsp' }
  local client = start({ name = 'fluency-lint', cmd = cmd, root_dir = vim.fn.getcwd() })
  vim.lsp.buf_attach_client(0, client)

  vim.cmd('normal! Go税 😀 Read [the plan](docs/plan.md).')
  seen.typed = marked_text()
  vim.cmd('normal! dd')
  wait_until_clean()

  assert(os.rename('src/tax.js', 'src/vat.js'))
  seen.moved = marked_text()
  vim.ui.select = function(actions, _, choose) choose(actions[1]) end
  vim.lsp.buf.code_action()
  wait_until_clean()
  seen.mended = vim.api.nvim_get_current_line()

  vim.fn.search('make check')
  vim.lsp.buf.hover()
  wait_for('the hover', function() return hover_text() ~= nil end)
  seen.hover = hover_text()

  vim.lsp.buf.definition()
  wait_for('the definition', function() return vim.fn.expand('%:t') == 'Makefile' end)
  seen.definition = vim.api.nvim_get_current_line()
end

local ok, problem = pcall(work)
io.stdout:write(vim.fn.json_encode(ok and seen or { problem = problem }))
vim.cmd('qall!')
