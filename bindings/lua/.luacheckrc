std = "luajit"
files["examples/love"] = { std = "+love" }
files["hitstop/generated"] = { max_line_length = false }
