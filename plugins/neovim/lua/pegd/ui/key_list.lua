-- The page that `g?` shows, made from the keys as they are mapped.
local keys = require("pegd.keys")
local words = require("pegd.words")

local M = {}

local strwidth = vim.api.nvim_strwidth

---@class pegd.KeyRow
---@field keys string
---@field label string

---@return pegd.KeyRow[]
local function rows()
  return vim.tbl_map(function(binding)
    return { keys = table.concat(binding.keys, " "), label = words.label(binding.action) }
  end, keys.bindings())
end

---@param column pegd.KeyRow[]
---@param field "keys"|"label"
---@return integer
local function widest(column, field)
  local width = 0
  for _, row in ipairs(column) do
    width = math.max(width, strwidth(row[field]))
  end
  return width
end

---@param text string
---@param width integer
---@return string
local function padded(text, width)
  return text .. (" "):rep(width - strwidth(text))
end

---@param columns pegd.KeyRow[][]
---@return pegd.Text
local function set_in(columns)
  local title = " " .. words.label("keys")
  local lines, spans = { title }, { { line = 0, start = 0, ["end"] = #title, style = "title" } }
  local left = 1
  for _, column in ipairs(columns) do
    local key_width = widest(column, "keys") + 2
    for i, row in ipairs(column) do
      local before = padded(lines[i + 1] or "", left)
      lines[i + 1] = before .. padded(row.keys, key_width) .. row.label
      table.insert(
        spans,
        { line = i, start = #before, ["end"] = #before + #row.keys, style = "key" }
      )
    end
    left = left + key_width + widest(column, "label") + 3
  end
  return { lines = lines, spans = spans }
end

---In two columns if they fit, so that one screen holds it all.
---@param width integer
---@return pegd.Text
function M.draw(width)
  local all = rows()
  local half = math.ceil(#all / 2)
  local two = set_in({ vim.list_slice(all, 1, half), vim.list_slice(all, half + 1) })
  return math.max(unpack(vim.tbl_map(strwidth, two.lines))) <= width and two or set_in({ all })
end

return M
