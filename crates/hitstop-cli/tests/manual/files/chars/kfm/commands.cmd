[Statedef -1]

[State -1]
type = ChangeState
value = 230
trigger1 = command = "a" && ctrl

[State -1]
type = ChangeState
value = 240
trigger1 = command = "b" && (ctrl || stateno = 230 && movecontact)
