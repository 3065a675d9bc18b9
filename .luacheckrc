std = "luajit"
max_line_length = 100
-- Options and variables are set through `vim`, so it is writable.
globals = { "vim" }
