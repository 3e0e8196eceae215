-- Drives `halfgrid lsp` through Neovim's own client, in a copy of the sample game.
local function main()
  local client = vim.lsp.start_client({ cmd = { os.getenv("HALFGRID"), "lsp" }, root_dir = vim.fn.getcwd() })
  local function open(name, line)
    if vim.fn.expand("%") ~= name then vim.cmd("edit " .. name) end
    vim.lsp.buf_attach_client(0, client)
    assert(vim.wait(20000, function() return vim.lsp.get_client_by_id(client) ~= nil and vim.lsp.buf_is_attached(0, client) and vim.lsp.get_client_by_id(client).initialized end))
    vim.api.nvim_buf_set_lines(0, 0, -1, false, { line })
  end
  local function ask(method, after, more)
    local _, finish = vim.api.nvim_get_current_line():find(after, 1, true)
    vim.o.virtualedit = "onemore"
    vim.api.nvim_win_set_cursor(0, { 1, finish })
    local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(), more or {})
    params.range = { start = params.position, ["end"] = params.position }
    return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 20000)[client].result
  end
  local function offers(after, word)
    assert(vim.tbl_contains(vim.tbl_map(function(item) return item.label end, ask("completion", after)), word), word)
  end
  local function errors() return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) end

  open("typed.hgs", "SKILL_CMD*THIS#THIS#0#add_buff#enr")
  offers("SKILL_", "SKILL_CMD")
  offers("#enr", "enraged")
  vim.cmd("bdelete!")

  open("typed.json", '{ "units": { "u": { "hp": 1, "at')
  offers('"at', "atk")
  local line = '{ "units": { "u": { "name": "도깨비 😀", "extends": "wisp", "intents": ["hnut"] } } }'
  open("typed.json", line)
  assert(vim.wait(20000, function() return #errors() == 1 and errors()[1].code == "unknown-reference" end))
  assert(errors()[1].col == line:find('"hnut"') - 1, "the position after Korean text and an emoji")
  offers('["h', "hunt")
  assert(ask("hover", '"int').contents.value:find("obstacle"))
  assert(ask("definition", '"wi').uri:find("units.json"))
  assert(#ask("references", '"wi', { context = { includeDeclaration = true } }) > 10)
  vim.lsp.util.apply_workspace_edit(ask("codeAction", '["h')[1].edit, "utf-16")
  assert(vim.wait(20000, function() return #errors() == 0 end))
  vim.lsp.util.apply_workspace_edit(ask("rename", '"wi', { newName = "light" }), "utf-16")
  vim.cmd("wall")
end

local ok, message = pcall(main)
io.stderr:write(ok and "" or tostring(message))
vim.cmd(ok and "qall!" or "cquit!")
