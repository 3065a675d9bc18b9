-- Turns clicks in a buffer's windows into points, and leaves every other click to Neovim.
local M = {}

local api = vim.api

local TOP, LEFT = 2, 8 -- Among the eight parts of a border

---The place under the mouse, if it is in the text area of a window on `buffer`.
---@param buffer integer
---@return pegd.Point? point
---@return integer window
local function locate(buffer)
  local at = vim.fn.getmousepos()
  if at.winid == 0 or at.line == 0 or api.nvim_win_get_buf(at.winid) ~= buffer then
    return nil, at.winid
  end
  -- getmousepos() stops at the end of the text, so the point is worked out from the screen.
  local info = vim.fn.getwininfo(at.winid)[1]
  local border = api.nvim_win_get_config(at.winid).border
  local function edge(side) -- A shadow, for one, has no top and no left.
    return type(border) == "table" and border[side] ~= "" and 1 or 0
  end
  local leftcol = api.nvim_win_call(at.winid, function()
    return vim.fn.winsaveview().leftcol
  end)
  return {
    line = math.max(at.winrow - 1 - edge(TOP) - info.winbar + info.topline - 1, 0),
    cell = math.max(at.wincol - 1 - edge(LEFT) - info.textoff + leftcol, 0),
  },
    at.winid
end

---@param key string
local function pass_on(key)
  api.nvim_feedkeys(api.nvim_replace_termcodes(key, true, false, true), "in", false)
end

---@param buffer integer
---@param on_click fun(point: pegd.Point)
function M.attach(buffer, on_click)
  ---Who took the press that is under way. A press made from another window is not seen here at
  ---all, since mappings are those of the current buffer, and then the release is the click.
  ---@type "us"|"neovim"|nil
  local taker

  local function click()
    local point, window = locate(buffer)
    if point then
      api.nvim_set_current_win(window)
      on_click(point)
    end
    return point ~= nil
  end

  local handlers = {
    LeftMouse = function(key)
      taker = click() and "us" or "neovim"
      if taker == "neovim" then
        pass_on(key)
      end
    end,
    LeftDrag = function(key)
      if taker == "neovim" then
        pass_on(key)
      end
    end,
    LeftRelease = function(key)
      if taker == "neovim" then
        pass_on(key)
      elseif not taker then
        click()
      end
      taker = nil
    end,
  }
  -- Quick clicks on one spot, as in jumping on with a peg, arrive as <2-LeftMouse> and so on.
  for _, times in ipairs({ "", "2-", "3-", "4-" }) do
    for name, handle in pairs(handlers) do
      local key = ("<%s%s>"):format(times, name)
      vim.keymap.set("n", key, function()
        handle(key)
      end, { buffer = buffer, desc = "pegd: click" })
    end
  end
  api.nvim_create_autocmd("BufEnter", {
    buffer = buffer,
    callback = function()
      taker = nil
    end,
  })
end

return M
