-- Works out the backgrounds of the board, of a purge and of notes from the colour scheme's own.
local M = {}

---@alias pegd.Rgb integer[] Red, green and blue, each from 0 to 255

local LEVELS = { 0, 95, 135, 175, 215, 255 } -- Of the colour cube of a terminal with 256

-- Fixed hues, since a scheme's own may be too alike, each with its share of the mix. The
-- colour-blind can tell a purge's two apart.
local TINTS = {
  block = { hue = { 60, 140, 255 }, share = 0.35 },
  catalyst = { hue = { 255, 160, 40 }, share = 0.3 },
  red = { hue = { 255, 40, 40 }, share = 0.45 },
  yellow = { hue = { 255, 225, 0 }, share = 0.45 },
  green = { hue = { 20, 200, 70 }, share = 0.45 },
  blue = { hue = { 30, 80, 255 }, share = 0.55 },
}

---@param number integer A terminal's colour. Those below 16 differ from one to the next.
---@return pegd.Rgb
local function of_terminal(number)
  if number >= 232 then
    local grey = 8 + 10 * (number - 232)
    return { grey, grey, grey }
  end
  return vim.tbl_map(function(place)
    return LEVELS[math.floor((number - 16) / place) % 6 + 1]
  end, { 36, 6, 1 })
end

---@param what "fg"|"bg"
---@param mode "gui"|"cterm"
---@return pegd.Rgb
local function of_normal(what, mode)
  local value = vim.fn.synIDattr(vim.fn.synIDtrans(vim.fn.hlID("Normal")), what, mode)
  local rgb = mode == "gui" and vim.api.nvim_get_color_by_name(value) or -1
  if rgb >= 0 then
    return { math.floor(rgb / 0x10000), math.floor(rgb / 0x100) % 0x100, rgb % 0x100 }
  end
  local usual = (what == "bg") == (vim.o.background == "dark") and 234 or 231
  local number = tonumber(value) or 0
  return of_terminal(number >= 16 and number or usual)
end

---@param base pegd.Rgb
---@param tint pegd.Rgb
---@param share number Of the tint
---@return pegd.Rgb
local function mix(base, tint, share)
  return vim.tbl_map(function(i)
    return math.floor(base[i] + (tint[i] - base[i]) * share)
  end, { 1, 2, 3 })
end

---The terminal's colour that is most like one, and yet is not the page's.
---@param colour pegd.Rgb
---@param page pegd.Rgb
---@param may_be_grey boolean
---@return integer
local function nearest(colour, page, may_be_grey)
  local best, least = 16, math.huge
  for number = 16, 255 do
    local it = of_terminal(number)
    local distance = (it[1] - colour[1]) ^ 2 + (it[2] - colour[2]) ^ 2 + (it[3] - colour[3]) ^ 2
    local fits = may_be_grey or it[1] ~= it[2] or it[2] ~= it[3]
    if fits and distance < least and not vim.deep_equal(it, page) then
      best, least = number, distance
    end
  end
  return best
end

---@param mode "gui"|"cterm"
---@return table<string, pegd.Rgb>
local function blend(mode)
  local board = mix(of_normal("bg", mode), of_normal("fg", mode), 0.12)
  local colours = { board = board }
  for style, tint in pairs(TINTS) do
    colours[style] = mix(board, tint.hue, tint.share)
  end
  return colours
end

---@return table<string, string> backgrounds Arguments for `:highlight`, by the style of shade
function M.backgrounds()
  local has_palette = vim.env.TERM ~= "linux" -- The console has only eight backgrounds.
  local backgrounds, cterm, page = {}, blend("cterm"), of_normal("bg", "cterm")
  for style, colour in pairs(blend("gui")) do
    local number = has_palette and nearest(cterm[style], page, style == "board")
    backgrounds[style] = ("ctermbg=%s guibg=#%02x%02x%02x"):format(number or "NONE", unpack(colour))
  end
  return backgrounds
end

return M
