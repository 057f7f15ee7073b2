std = "luajit"
files["hitstop"] = { read_globals = { "love" } }
files["examples/love"] = { std = "+love" }
files["archive_test"] = { std = "+love" }
files["hitstop/generated"] = { max_line_length = false }
