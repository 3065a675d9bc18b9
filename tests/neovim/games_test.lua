local test = ...
local check = require("support.check")

-- Installs a picker that, like most, answers later.
local function picks(editor, text)
  editor:run(
    [[
    local text = ...
    vim.ui.select = function(items, options, choose)
      for _, item in ipairs(items) do
        if options.format_item(item):find(text, 1, true) then
          return vim.defer_fn(function() choose(item) end, 10)
        end
      end
    end
  ]],
    text
  )
  return editor
end

local function peg_file(lines)
  local path = vim.fn.tempname() .. ".peg"
  vim.fn.writefile(lines, path)
  return path
end

test("a jump made just before quitting is there in the next Neovim", function(start)
  local first = start():type(":Pegd new example<CR>:Pegd move c2-a2<CR>:qall<CR>")
  check.becomes(function()
    return first:has_ended()
  end, true)
  start({ state_dir = first.state_dir }):command("Pegd"):reads("Last jump c2-a2"):is_on("a2")
end)

test("another editor's jump is drawn", function(start)
  local first = start():play()
  start({ state_dir = first.state_dir }):command("Pegd move c2-a2")
  first:reads("Last jump c2-a2")
end)

test("puzzles and saved games are chosen with the user's picker", function(start)
  local editor = start():play():command("Pegd move c2-a2")
  picks(editor, "Anchor 1 "):command("Pegd puzzles"):reads("Anchor 1")
  picks(editor, "3 pegs left"):command("Pegd games"):reads("Last jump c2-a2")
  editor:command("Pegd delete"):reads("Anchor 1")
end)

test("a puzzle is found by its title, and in the picker by its name", function(start)
  local editor = start():play("Hut 1"):has("puzzle.name", "hut-1")
  picks(editor, "heart-2"):command("Pegd puzzles"):has("puzzle.name", "heart-2")
end)

test("a file is opened by its name, from the editor's folder", function(start)
  local editor = start():play()
  for _, title in ipairs({ "Here", "There" }) do
    local folder = vim.fn.tempname()
    vim.fn.mkdir(folder)
    vim.fn.writefile({ "title: " .. title, "o o *" }, folder .. "/mine.peg")
    editor:command("cd " .. folder):command("Pegd new mine.peg"):has("puzzle.title", title)
  end
end)

test("with no picker of the user's, a list is a page that takes keys typed ahead", function(start)
  local editor = start():play():type("gp/English board<CR><CR>"):reads("32 pegs")
  editor:type("gp"):expect("vim.fn.getline('.'):match('English board')", "English board")
  editor:expect("{ vim.bo.filetype, vim.fn.line('$') > 250 }", { "pegd-page", true })
  editor:type("qmsq<CR>"):has("selected", "c1"):expect("vim.fn.winnr('$')", 1)
end)

for _, flag in ipairs({ "-R", "-M" }) do
  test("a game is played and exported under nvim " .. flag, function(start)
    local editor = start({ flag = flag }):command("set columns=30"):play():type("jllHgd")
    editor:expect("#vim.api.nvim_list_wins()", 2):type("gy"):reads("jumps: c2-a2")
    check.equal(editor:messages():match("W10"), nil)
  end)
end

test("an open page of progress follows another editor's win, and keeps its place", function(start)
  local editor = start():play():type("P"):expect("vim.bo.filetype", "pegd-page"):type("3G")
  local before, window = editor:text(), editor:get("vim.fn.win_getid()")
  start({ state_dir = editor.state_dir }):command("Pegd move c2-a2 a1-a3-c3"):has("status", "won")
  check.becomes(function()
    return editor:text() ~= before
  end, true)
  editor:expect("{ vim.fn.win_getid(), vim.fn.line('.') }", { window, 3 })
  local followed = editor:text()
  check.equal(editor:type("qP"):idle():text(), followed)
end)

test("a shared code, an export, a seed and a date each give their puzzle", function(start)
  local editor = start():play("anchor-1"):type("gs"):is_told("Share code copied")
  local code = editor:get([[vim.fn.getreg('"')]])
  local pegs = editor:get("require('pegd').state().pegs")
  editor:play():play(code):has("pegs", pegs)
  editor:play():command("Pegd move c2-a2"):type("gy"):expect("vim.bo.filetype", "peg")
  editor:reads("jumps: c2-a2"):command("Pegd play"):reads("Last jump c2-a2")
  editor:command("Pegd daily 2026-12-25"):reads("2026-12-25")
  local seeded = editor:command("Pegd random 1 a seed"):idle():text()
  editor:play():command("Pegd random 1 a seed"):reads(seeded)
  editor:command("Pegd progress"):reads("puzzles solved")
end)

test("subcommands, names and jumps are completed", function(start)
  local editor = start()
  for line, choices in pairs({
    ["Pegd re"] = { "red", "redo", "restart", "review", "rewind" },
    ["Pegd new exa"] = { "example" },
    ["Pegd move c"] = { "c2-a2" },
    ["Pegd open f"] = { "float" },
    ["Pegd hint "] = {},
  }) do
    editor:expect(("vim.fn.getcompletion(%q, 'cmdline')"):format(line), choices)
  end
  editor:expect("vim.fn.bufexists('pegd://game')", 0)
  editor
    :type(":vertical Pegd new engl<Tab>")
    :expect("vim.fn.getcmdline()", "vertical Pegd new english")
  editor:type("<Esc>")
end)

test("a .peg buffer, or some lines of any, can be played", function(start)
  local editor = start():command("edit " .. peg_file({ "title: Mine", "o o *" }))
  editor
    :expect("vim.bo.filetype", "peg")
    :command("Pegd play")
    :reads("Mine")
    :type("L")
    :has("status", "won")
  editor:type("q:enew<CR>iprose<CR>*oo<CR>more<Esc>:2Pegd play<CR>"):has("pegs", { "b1", "c1" })
end)

test("text that the daemon could not read is refused, and play goes on", function(start)
  local editor = start():play():command("new")
  editor:run([[vim.api.nvim_set_current_line("oo* \255")]])
  editor:command("Pegd play"):is_told("not valid UTF-8"):type("<C-w>p")
  editor:run([[vim.api.nvim_set_current_line(("o"):rep(2 ^ 20))]])
  editor:command("Pegd play"):is_told("1 MiB"):type("<CR>"):has("selected", "a1")
end)

test("the language server checks .peg files with no set-up, and one serves all", function(start)
  local editor = start():command("edit " .. peg_file({ "oo?" }))
  local severity = "(vim.diagnostic.get(0)[1] or {}).severity"
  editor:expect(severity, vim.diagnostic.severity.ERROR)
  editor:type("$r*"):expect(severity, vim.diagnostic.severity.INFO)
  editor:command("split " .. peg_file({ "o.o*" })):expect(severity, vim.diagnostic.severity.WARN)
  check.equal(#editor:daemons(), 1)
end)

test("diagnostics follow a buffer that gets a name, or another", function(start)
  local editor = start():command("set filetype=peg"):type("ioo?<Esc>")
  local severity = "(vim.diagnostic.get(0)[1] or {}).severity"
  for _, rename in ipairs({ "write", "saveas", "file", "saveas" }) do
    editor:command(("%s %s.peg"):format(rename, vim.fn.tempname()))
    editor:type("A*<Esc>hx"):expect(severity, vim.diagnostic.severity.INFO)
    editor:type("$r?"):expect(severity, vim.diagnostic.severity.ERROR)
  end
end)

test("a parser's grammar named *.peg is left alone", function(start)
  local editor = start()
  for _, rule in ipairs({ "Sum <- Term ('+' Term)*", "sum = term '+' term", "Sum ← Term" }) do
    editor:command("edit " .. peg_file({ "", rule })):reads(rule)
    editor:expect("vim.bo.filetype .. vim.bo.syntax", "")
  end
  check.equal(editor:daemons(), {})
  editor:command("edit " .. peg_file({ "title = Mine", "o o *" })):expect("vim.bo.filetype", "peg")
end)

test("diagnostics are in the player's language", function(start)
  for _, options in ipairs({
    { config = { locale = "gu" } },
    { env = { LC_ALL = "", LC_MESSAGES = "", LANG = "gu_IN" } },
  }) do
    local editor = start(options):command("edit " .. peg_file({ "oo*" }))
    check.comes_to_contain(function()
      return editor:get("(vim.diagnostic.get(0)[1] or {}).message") or ""
    end, "1 ઉકેલ")
  end
end)

test("the language server can be turned off", function(start)
  local editor = start({ config = { lsp = false } }):command("edit " .. peg_file({ "oo*" }))
  check.equal(editor:expect("vim.bo.commentstring", "# %s"):daemons(), {})
end)

test("the Lua API and the User events follow the game", function(start)
  local editor = start()
  editor:run([[
    _G.heard = {}
    vim.api.nvim_create_autocmd("User", {
      pattern = { "PegdChanged", "PegdWon" },
      callback = function(event)
        table.insert(heard, event.match .. require("pegd").state().jumpsLeft)
      end,
    })
    require("pegd").request("game/new", { text = "oo*" })
    require("pegd").request("position/count", nil, function(_, result)
      _G.count = result.solutions
    end)
    require("pegd").run("move a1-c1")
  ]])
  editor:expect("_G.heard", { "PegdChanged1", "PegdChanged0", "PegdWon0" }):expect("_G.count", "1")
end)

test("a first request for a game opens no other, and its callback sees it", function(start)
  local editor = start()
  editor:run([[
    local pegd = require("pegd")
    pegd.request("game/new", { name = "hut-1" }, function()
      _G.name = pegd.state().puzzle.name
      pegd.request("game/list", nil, function(_, list) _G.count = #list.games end)
    end)
  ]])
  editor:expect("_G.name", "hut-1"):expect("_G.count", 1)
  editor:run("require('pegd').request('game/delete', { game = require('pegd').state().game })")
  editor:has("puzzle.name", "example")
end)

test("a first command that names a game opens no other", function(start)
  local editor = start():type(":Pegd new hut-1<CR>m"):reads("Hut 1"):has("revision", 1)
  editor:run("require('pegd').request('game/list', nil, function(_, list) _G.list = list end)")
  editor:expect("_G.list and #_G.list.games", 1)
end)

test("a puzzle comes back as it was left, and starting afresh keeps its notes", function(start)
  local editor = start():play():command("Pegd move c2-a2"):command("Pegd note b3 last")
  editor:play("hut-1"):reads("Hut 1")
  picks(editor, "Worked example"):command("Pegd puzzles"):reads("Last jump c2-a2"):reads("last")
  editor:type("gR"):has("history", {}):has("notes", { { hole = "b3", text = "last" } })
end)

test("a deleted game is named, and can be restored", function(start)
  local editor = start():play("hut-1"):type("m"):play():command("Pegd move c2-a2")
  picks(editor, "Worked example"):command("Pegd delete"):is_told("Deleted Worked example")
  editor:reads("Hut 1"):command("Pegd undelete"):reads("Last jump c2-a2")
end)

test("the example in the manual drives the game in an open Neovim", function(start)
  local editor = start():play("english"):saved()
  local manual = table.concat(vim.fn.readfile(vim.env.ROOT .. "/docs/scripting.md"), "\n")
  local script = manual:match("## Playing in your editor.-```sh\n(.-)```")
  local path = "PATH=" .. vim.fn.fnamemodify(vim.env.PEGD, ":h") .. ":" .. vim.env.PATH
  vim.fn.system({ "env", path, "PEGD_STATE_DIR=" .. editor.state_dir, "sh", "-ec", script })
  check.equal(vim.v.shell_error, 0)
  editor:reads("Worked example"):reads("You won")
end)

test("several games are ticked on a page, and deleted together", function(start)
  local editor = start():play("plus"):type("m"):play("arrow"):type("m"):play():type("m")
  editor:command("Pegd delete-several"):reads("[ ] Plus"):type("/Plus<CR><CR>"):reads("[x] Plus")
  editor:type("/Arrow<CR><CR>"):reads("[x] Arrow"):type("2G<CR>"):is_told("Deleted")
  editor:command("Pegd undelete"):reads("Plus"):reads("Arrow")
end)

test("the folder of packs is made and opened", function(start)
  local folder = vim.fn.tempname() .. "/my packs"
  local editor = start({ env = { PEGD_PACKS_DIR = folder } }):command("Pegd packs-folder")
  editor:expect("vim.b.netrw_curdir or vim.fn.expand('%')", folder)
  check.equal(vim.fn.isdirectory(folder), 1)
end)
