-- Labels in the player's language. They come from the daemon, as every word about the game does.
local M = {}

---@type table<string, string>
local labels = {}

---@param list { actions: { id: string, label: string }[], words: table<string, string> }
function M.learn(list)
  labels = list.words
  for _, action in ipairs(list.actions) do
    labels[action.id] = action.label
  end
end

---@param name string An action, such as "gentle-hint", or one of the daemon's `words`
---@return string
function M.label(name)
  return labels[name:gsub("%-(%l)", string.upper)] or name
end

---Text that someone else wrote, made fit for one line of the screen.
---@param text string
---@return string
function M.printable(text)
  return vim.fn.strtrans((text:gsub("%c", " ")))
end

return M
