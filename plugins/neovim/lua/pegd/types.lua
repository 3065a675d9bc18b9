---@meta
-- The parts of the daemon's answers that the plugin reads. schemas/openrpc.json has them in full.

---@alias pegd.Hole string Such as "d4"
---@alias pegd.Direction "left"|"down"|"up"|"right"
---@alias pegd.Callback fun(error: pegd.Error?, result: any)

---@class pegd.Error
---@field code? integer
---@field message string
---@field stopped? boolean The daemon was not there to answer

---@class pegd.Note
---@field hole pegd.Hole
---@field mark? string
---@field text? string

---@class pegd.State
---@field game string
---@field revision integer
---@field puzzle { title: string, code: string, holes: pegd.Hole[] }
---@field pegs pegd.Hole[]
---@field status "playing"|"won"|"stuck"
---@field jumpsLeft integer
---@field history { from: pegd.Hole, over: pegd.Hole, to: pegd.Hole }[]
---@field notes pegd.Note[]
---@field selected? pegd.Hole
---@field unsaved? string

---A stretch of one line of a pane. All three count from 0, and columns are bytes.
---@class pegd.Range
---@field line integer
---@field start integer
---@field end integer

---@class pegd.Span: pegd.Range
---@field style string

---@class pegd.Spot: pegd.Range
---@field hole pegd.Hole

---@class pegd.Link: pegd.Range
---@field method string
---@field params table

---@class pegd.Text
---@field lines string[]
---@field spans pegd.Span[]
---@field links? pegd.Link[]

---@class pegd.Pane: pegd.Text
---@field game? string
---@field holes pegd.Spot[]
