---@meta
-- Generated from schemas/openrpc.json by scripts/generate.
-- luacheck: no max line length

---@class pegd.Layout
---@field encoding? "utf-8"|"utf-16"
---@field charset? "unicode"|"ascii"
---@field width? integer
---@field height? integer
---@field ambiguousWidth? integer
---@field wrap? boolean
---@field spoken? boolean
---@field pageWidth? integer
---@field keys? pegd.Binding[]
---@field footer? boolean
---@field parts? boolean
---@field resume? string
---@field locale? string

---@class pegd.Binding
---@field action string
---@field keys string[]

---@class pegd.Drawing
---@field game string
---@field revision integer
---@field lines string[]
---@field board pegd.BoardLines
---@field spans pegd.Span[]
---@field holes pegd.Spot[]
---@field links pegd.Link[]
---@field shades pegd.Shade[]
---@field standings integer
---@field cursor pegd.Hole
---@field resume string
---@field state pegd.State
---@field offers pegd.Offer[]
---@field unavailable string[]
---@field checked string[]
---@field parts? pegd.Part[]
---@field footer? integer
---@field announcement? string
---@field done? pegd.Token

---@class pegd.BoardLines
---@field end integer
---@field start integer

---@class pegd.Span
---@field end integer
---@field line integer
---@field start integer
---@field style pegd.Style

---@alias pegd.Style "title"|"heading"|"muted"|"label"|"peg"|"empty"|"target"|"targetPeg"|"selected"|"landing"|"safe"|"unsafe"|"lastFrom"|"lastTo"|"hint"|"mark"|"prompt"|"won"|"lost"|"warning"|"key"|"link"|"arrow"|"block"|"catalyst"|"weight"|"rule"|"bar"|"aided"|"track"|"red"|"yellow"|"green"|"blue"

---@class pegd.Spot
---@field end integer
---@field hole pegd.Hole
---@field label? string
---@field line integer
---@field roles? pegd.Role[]
---@field start integer

---@alias pegd.Hole string

---@alias pegd.Role "peg"|"diamond"|"picked"|"landing"|"safe"|"unsafe"|"lastFrom"|"lastOver"|"lastTo"|"hinted"|"blamed"|"block"|"catalyst"|"tried"|"noted"|"red"|"yellow"|"green"|"blue"

---@class pegd.Link
---@field end integer
---@field line integer
---@field run pegd.ActionCall
---@field start integer

---@class pegd.ActionCall
---@field argument? string
---@field game? string
---@field id string
---@field revision? integer

---@class pegd.Shade
---@field end integer
---@field line integer
---@field start integer
---@field style "board"|"block"|"catalyst"|"red"|"yellow"|"green"|"blue"

---@class pegd.State
---@field game string
---@field history pegd.Jump[]
---@field jumpNote? string
---@field jumpsLeft integer
---@field moves integer
---@field notes pegd.Note[]
---@field pegs pegd.Hole[]
---@field puzzle pegd.Puzzle
---@field revision integer
---@field selected? pegd.Hole
---@field status pegd.Status
---@field undone pegd.Jump[]
---@field unsaved? string
---@field warnings? pegd.Warnings

---@class pegd.Jump
---@field from pegd.Hole
---@field over pegd.Hole
---@field to pegd.Hole

---@class pegd.Note
---@field color? "red"|"yellow"|"green"|"blue"
---@field hole pegd.Hole
---@field mark? string
---@field text? string

---@class pegd.Puzzle
---@field author? string
---@field code string
---@field columns integer
---@field date? string
---@field description? string
---@field difficulty? integer
---@field grid "square"|"triangular"
---@field holes pegd.Hole[]
---@field name? string
---@field par? integer
---@field rows integer
---@field source? string
---@field start pegd.Hole[]
---@field target? pegd.Hole
---@field targets pegd.Hole[]
---@field title string

---@alias pegd.Status "playing"|"won"|"stuck"

---@alias pegd.Warnings string[]

---@class pegd.Offer
---@field label string
---@field run pegd.ActionCall

---@class pegd.Part
---@field arrows? pegd.Arrow[]
---@field holes? pegd.Spot[]
---@field kind "title"|"heading"|"paragraph"|"list"|"board"|"figure"
---@field letters? integer
---@field places pegd.Place[]
---@field role? "counts"|"pack"|"instruction"|"verdict"|"warning"|"coach"|"legend"|"detail"|"notes"|"caption"|"keys"|"packs"|"note"|"description"|"tree"
---@field step? integer
---@field width? integer

---@class pegd.Arrow
---@field from pegd.Hole
---@field kind "next"|"later"|"losing"
---@field over pegd.Hole
---@field to pegd.Hole

---@class pegd.Place
---@field end integer
---@field line integer
---@field start integer

---@alias pegd.Token string|integer

---@class pegd.RunParams
---@field id string
---@field argument? string
---@field hole? pegd.HoleName
---@field at? pegd.Point
---@field selection? pegd.Selection
---@field count? integer
---@field game? string
---@field revision? integer
---@field folder? string
---@field timeLimitMs? integer
---@field workDoneToken? pegd.Token
---@field locale? string

---@alias pegd.HoleName string

---@class pegd.Point
---@field cell integer
---@field line integer

---@class pegd.Selection
---@field block? boolean
---@field end pegd.Point
---@field start pegd.Point

---@class pegd.RunResult
---@field effects pegd.Effect[]

---@alias pegd.Effect pegd.MessageEffect|pegd.AskEffect|pegd.ChooseEffect|pegd.CopyEffect|pegd.DocumentEffect|pegd.FolderEffect|pegd.PageEffect

---@class pegd.MessageEffect
---@field example? string
---@field kind "message"
---@field level "info"|"warning"
---@field text string

---@class pegd.AskEffect
---@field kind "ask"
---@field prompt string
---@field then string
---@field value? string

---@class pegd.ChooseEffect
---@field confirm? string
---@field items pegd.Choice[]
---@field kind "choose"
---@field then string
---@field title string

---@class pegd.Choice
---@field argument string
---@field checked? boolean
---@field current? boolean
---@field detail? string
---@field group? string
---@field label string

---@class pegd.CopyEffect
---@field kind "copy"
---@field text string

---@class pegd.DocumentEffect
---@field kind "document"
---@field name string
---@field text string

---@class pegd.FolderEffect
---@field kind "folder"
---@field path string

---@class pegd.PageEffect
---@field board? pegd.BoardLines
---@field game? string
---@field holes pegd.Spot[]
---@field kind "page"
---@field lines string[]
---@field links pegd.Link[]
---@field parts pegd.Part[]
---@field revision? integer
---@field run pegd.ActionCall
---@field shades pegd.Shade[]
---@field spans pegd.Span[]
---@field standings? integer

---@class pegd.ActionList
---@field actions pegd.Action[]

---@class pegd.Action
---@field anywhere? boolean
---@field argument? { isFile?: boolean, usage: string }
---@field available boolean
---@field checked? boolean
---@field gesture? "click"|"focus"|"drag"|"drop"|"interrupt"|"shiftDrag"|"ctrlDrag"
---@field group "play"|"variations"|"notes"|"coach"|"puzzles"|"games"
---@field icon? string
---@field id string
---@field keys { vim: string[], vscode: string[] }
---@field label string
---@field menu? "toolbar"|"more"|"hole"
---@field name? string
---@field palette? "always"|"never"
---@field summary string
---@field takesKeys? boolean
---@field takesSelection? boolean
