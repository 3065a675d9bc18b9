local test = ...
local check = require("support.check")

local WIDEST = "vim.fn.max(vim.fn.map(vim.fn.getline(1, '$'), 'strwidth(v:val)'))"
local LAYOUT = "vim.fn.winlayout()[1]"

test("start-up loads no module and starts no daemon", function(start)
  local editor = start():expect("vim.fn.exists(':Pegd')", 2)
  check.equal(editor:get("table.concat(vim.tbl_keys(package.loaded), ' '):match('pegd%S*')"), nil)
  check.equal(editor:daemons(), {})
end)

test("the game takes an empty editor, and otherwise splits", function(start)
  local editor = start():play():expect(LAYOUT, "leaf"):type("q"):expect("vim.bo.filetype", "")
  editor:type("iwork<Esc>"):command("Pegd"):expect(LAYOUT, "col"):reads("Worked example")
  editor
    :type("<C-w>p")
    :command("Pegd")
    :expect("{ vim.fn.winnr('$'), vim.bo.filetype }", { 2, "pegd" })
  editor:type("q"):reads("work"):command("set columns=160"):command("Pegd"):expect(LAYOUT, "row")
end)

test("each layout has room for the words beside the English board", function(start)
  local editor = start():type("iwork<Esc>"):play("english")
  for _, line in ipairs({ "Pegd", "Pegd open float", "set columns=120 | Pegd open vsplit" }) do
    editor:type("q"):command(line):idle():reads("g     │ Classic boards")
  end
  editor
    :type("q")
    :command("set columns=160")
    :command("Pegd")
    :idle()
    :reads("g     │ Classic boards")
end)

test("modifiers and layouts are honoured", function(start)
  local editor =
    start():command("vertical topleft Pegd"):expect(LAYOUT, "row"):expect("vim.fn.winnr()", 1)
  editor:type("q"):command("tab Pegd"):expect("vim.fn.tabpagenr()", 2):reads("Worked example")
  editor
    :type("q")
    :command("Pegd open float")
    :expect("vim.api.nvim_win_get_config(0).relative", "editor")
  editor:type("g?q"):command("vertical Pegd"):expect("vim.fn.winnr('$')", 2):expect(LAYOUT, "row")
end)

test("the pane fits the smaller of two windows, and each cursor keeps its hole", function(start)
  local editor = start():command("set lines=50"):play("english"):type("jj"):is_on("c3")
  editor:command("vsplit"):type("ll"):command("vertical resize 20")
  editor:expect(WIDEST .. " <= 20", true)
  editor:is_on("e3"):type("<C-w>p"):is_on("c3"):command("only"):reads("32 pegs · 31"):is_on("c3")
  editor:command("set lines=12"):expect("vim.fn.line('$') <= vim.fn.winheight(0)", true):is_on("c3")
end)

test("a key acts where the cursor of its own window is", function(start)
  local editor = start():play():command("vsplit"):type("jl"):is_on("b2")
  editor:type("<C-w>p"):is_on("a1"):type("<CR>"):has("selected", "a1")
  editor:type("<C-w>p"):is_on("b2"):type("<CR>"):has("selected", "b2")
  editor:type("<C-w>pq"):type("q:Pegd<CR>"):is_on("b2")
end)

test("a change of ambiwidth redraws the pane", function(start)
  local editor =
    start():play():type("jll"):command("set ambiwidth=double"):reads("●  ●"):is_on("c2")
  editor:type("g?"):reads("Undo")
end)

for _, line in ipairs({ "bwipeout", "bdelete", "edit" }) do
  test("the game comes back after :" .. line, function(start)
    local editor = start():play():command("Pegd move c2-a2"):command(line):command("Pegd")
    editor:reads("Last jump c2-a2"):is_on("a2"):type("kJ"):has("jumpsLeft", 1)
    editor:expect(
      "{ vim.bo.filetype, vim.bo.buflisted, vim.bo.modifiable }",
      { "pegd", false, false }
    )
  end)
end

test("the buffer has nothing to save, and the user's options are left alone", function(start)
  local editor =
    start():command("set number list nohidden"):play():type("mjllH"):has("jumpsLeft", 2)
  editor:expect("{ vim.wo.number, vim.bo.modified, vim.bo.modifiable }", { false, false, false })
  for _, line in ipairs({ "new", "close | enew" }) do
    editor:command(line):expect("{ vim.wo.number, vim.wo.list, vim.wo.wrap }", { true, true, true })
    editor:expect("vim.fn.maparg('u')", "")
  end
end)

test("a window that cannot be opened is explained", function(start)
  local editor = start():command("set winminwidth=20 columns=30"):command("vertical Pegd")
  editor:is_told("Not enough room"):command("messages clear"):command("Pegd"):reads("Worked")
end)

test("opened from an autocommand, the window is still plain", function(start)
  local editor = start():command("set number"):command("autocmd User Go Pegd")
  editor:command("doautocmd User Go"):reads("Worked example"):expect("vim.wo.number", false)
end)

test("a page follows the editor's size", function(start)
  local editor = start():command("Pegd tutorial"):reads("Lesson"):command("set columns=40")
  editor:expect(WIDEST .. " <= 38", true):expect("vim.bo.filetype", "pegd-page")
end)

test("a page's float closes when another buffer comes into it", function(start)
  local editor = start():command("edit first | badd second"):command("Pegd open current")
  for keys, name in pairs({
    ["<C-o>"] = false,
    [":bnext<CR>"] = false,
    [":edit third<CR>"] = "third",
  }) do
    editor:command("Pegd open current"):command("only"):type("go")
    editor:expect("vim.bo.filetype", "pegd-page"):type(keys)
    editor:expect("{ vim.fn.winnr('$'), vim.bo.filetype == 'pegd-page' }", { 1, false })
    if name then
      editor:expect("vim.fn.bufname()", name)
    end
  end
end)

test("plugins that draw indent guides are told to leave panes alone", function(start)
  local editor = start()
  editor:run([[
    package.loaded["ibl.hooks"] = {
      type = { ACTIVE = "active" },
      register = function(kind, hook) _G[kind] = hook end,
    }
  ]])
  local guided = "{ active(vim.fn.bufnr()), not vim.b.miniindentscope_disable }"
  editor:play():expect(guided, { false, false })
  editor:type("go"):reads("Row 2"):expect(guided, { false, false })
  editor:type("q"):command("new"):expect(guided, { true, true })
end)

test("a key can run a function", function(start)
  local editor = start()
  editor:run("require('pegd').setup({ keys = { z = function() _G.pressed = true end } })")
  editor:play():type("z"):expect("_G.pressed", true)
end)

test("every style has a highlight, which outlasts a change of scheme", function(start)
  local schema = vim.fn.json_decode(vim.fn.readfile(vim.env.ROOT .. "/schemas/openrpc.json"))
  local editor = start():play():command("colorscheme blue")
  for _, style in ipairs(schema.components.schemas.Style.enum) do
    local id = ("vim.fn.hlID(require('pegd.ui.highlights').groups.%s)"):format(style)
    editor:expect(("vim.fn.synIDtrans(%s) ~= %s"):format(id, id), true)
  end
  local marks = [[vim.inspect(vim.api.nvim_buf_get_extmarks(
      0, vim.api.nvim_create_namespace("pegd.pane"), 0, -1, { details = true }))]]
  editor:expect(marks .. ":match('PegdKey')", "PegdKey")
  editor:type("<CR>"):expect(marks .. ":match('PegdSelected')", "PegdSelected")
end)

test("the footer offers the keys that matter now", function(start)
  local editor = start():play():sees("u Undo"):sees("g? Keys")
  editor
    :command("Pegd move c2-a2 a1-a3 a3-c3")
    :sees("gn Next puzzle")
    :type("gn")
    :reads("Count the jumps")
end)

test("keys can be changed, and g? lists them as they are", function(start)
  local keys = { z = "undo", u = false, ["<c-r>"] = false, E = "new english" }
  local editor = start({ config = { keys = keys } }):play():sees("z Undo")
  editor:expect("vim.fn.maparg('u') .. vim.fn.maparg('<C-R>')", "")
  editor:type("jllHz"):has("revision", 2):type("g?"):reads("new english")
  local page = editor:text():gsub("Redo a note change", "")
  assert(page:find(" z +Undo") and not page:find("Redo"))
  editor:type("qE"):reads("English board")
end)

test("with all keys off, <Plug> mappings still work", function(start)
  local editor = start({ config = { keys = false, charset = "ascii" } }):play():reads("o   .   .")
  editor:expect("vim.fn.maparg('<CR>')", ""):command("nmap <buffer> z <Plug>(pegd-tap)")
  editor:type("z"):has("selected", "a1")
end)

test("the game and its keys are in the player's language", function(start)
  local editor = start({ config = { locale = "gu" } })
    :play()
    :reads("ખૂંટી")
    :expect(WIDEST .. " <= 80", true)
    :type("g?")
    :reads("પાછું લો")
  for _, line in ipairs(vim.split(editor:text(), "\n")) do
    check.equal(line:gsub("<.->", ""):match("%l%l%l+"), nil)
  end
end)

test("wrong settings are named, and the game still opens", function(start)
  local editor = start({ config = { window = "door", colour = 1 } }):play():reads("Worked example")
  editor:is_told('"window" must be one of'):is_told('no setting "colour"')
end)

test("the help covers every subcommand, key and highlight", function(start)
  local folder = vim.fn.tempname()
  local help = vim.fn.readfile(vim.env.ROOT .. "/plugins/neovim/doc/pegd.txt")
  vim.fn.mkdir(folder)
  vim.fn.writefile(help, folder .. "/pegd.txt")
  vim.cmd("helptags " .. folder)
  check.equal(
    vim.fn.readfile(vim.env.ROOT .. "/plugins/neovim/doc/tags"),
    vim.fn.readfile(folder .. "/tags")
  )

  local editor = start():command("help pegd")
  local keys = { close = { "q" } }
  editor:run("require('pegd').request('action/list', nil, function(_, list) _G.list = list end)")
  for _, action in ipairs(editor:expect("_G.list ~= nil", true):get("_G.list.actions")) do
    keys[action.name or action.id] = action.keys.vim
  end
  for _, name in ipairs(editor:get("vim.fn.getcompletion('Pegd ', 'cmdline')")) do
    local entry = editor:text():match("\n(  " .. vim.pesc(name) .. " [^\n]*)")
    assert(entry and entry:find(table.concat(keys[name] or {}, " "), 1, true), name)
  end
  for _, kind in ipairs({ "groups", "shades" }) do
    for _, group in pairs(editor:get("require('pegd.ui.highlights')." .. kind)) do
      editor:reads(group)
    end
  end
end)

test("a mark of disputed width leaves the columns in line", function(start)
  local editor = start():play()
  for _, mark in ipairs({ "🗝", "☰" }) do
    editor:command("Pegd mark a2 " .. mark):reads(mark):command("Pegd tap c2"):has("selected", "c2")
    editor:is_on("c2"):type("<Esc>"):has("selected", nil)
  end
end)

test("a plugin that shows messages gets long ones to itself", function(start)
  local editor = start():command("set columns=30"):play()
  editor:run("vim.notify = function(text) _G.told = text end")
  editor:type("gd"):expect("_G.told and #_G.told > 30", true):expect("vim.fn.winnr('$')", 1)
end)

test("Gujarati leaves no debris in tmux after pages, pickers and messages", function(start)
  local editor = start({ terminal = "tmux", config = { locale = "gu" } }):play()
  -- The terminal's rows from `top` to 21 are the buffer's lines, or blank.
  local function expect_clean(filetype, top)
    editor:expect("vim.bo.filetype", filetype):idle()
    local function tidy(rows, first, last)
      local text = vim.trim(table.concat(vim.list_slice(rows, first, last), "\n"))
      -- Neovim 0.12 writes over a dot that follows Gujarati.
      return (text:gsub(" ·", " "):gsub("([\128-\191]) +(%d)", "%1 %2"):gsub(" +\n", "\n"))
    end
    check.becomes(function()
      return tidy(vim.split(editor:screen(), "\n"), top, 21)
    end, tidy(vim.split(editor:text(), "\n"), 1, 22 - top))
  end
  expect_clean("pegd", 1)
  for _, keys in ipairs({ "g?", "go" }) do
    editor:type(keys)
    expect_clean("pegd-page", 2)
    editor:type("q")
    expect_clean("pegd", 1)
  end
  for _, keys in ipairs({
    "jll<CR>",
    "H",
    "t",
    "s1<CR>",
    "a<Esc>",
    "gd",
    "uu",
    ":Pegd share<CR>",
  }) do
    editor:type(keys):idle():type("0")
    expect_clean("pegd", 1)
  end
end)

test("a long message is shown once", function(start)
  local editor = start({ terminal = "tmux" }):play():type("gw")
  editor:expect("#vim.api.nvim_list_wins()", 2):idle():sees("to play it one jump")
  check.equal(select(2, editor:screen():gsub("Shortest", "")), 1)
end)
