// Hitstop: the game says where things are, and each step says who hit whom. Every call keeps this contract.
//
// Handles. `HsWorld`, `HsSnapshot` and `HsFile` are opaque. Make one with `hs_*_new` or `hs_file_open`, and free it
// once with `hs_*_free`.
//
// Statuses. A call that can fail gives an `HsStatus`, and `hs_last_error` then has a message. A null pointer, a
// stale id or a bad value is such a failure, and leaves the world as it was. No panic leaves the library.
//
// Versions. Layouts and constants may change in each minor release, so build the game again with the header of
// the library that it ships with. `hs_version()` is `HS_VERSION` when the two match.
//
// Structs. Give one that starts with `struct_size` its size and defaults with `hs_*_init(&x, sizeof x)`, and then
// set the fields that you need. A call that fills such structs takes `sizeof` one of them. Any size but the
// library's own is refused.
//
// Constants. A later release may add to any list of them, so pass over a kind or a reason that you do not know,
// and take any status but HS_STATUS_OK for a failure.
//
// Buffers. All memory but a handle's is the caller's, and the library keeps no pointer to it. A call that gives
// a list takes a buffer and its `capacity` in items, and sets `count` to how many there are. If that is more, it
// writes those that fit and gives HS_STATUS_SHORT_BUFFER: call again with more room. With a capacity of 0 the
// buffer may be null. Text is UTF-8 and ends with a zero, which its count includes.
//
// Threads. Worlds share nothing. Any thread may use a handle; several may at once only through `const`
// pointers. Each thread has its own last error.
//
// Ids. An id is a 64-bit number that is the same on every peer. 0 is no id, and that of something removed is
// stale. `HS_NONE` stands for no team, bone, switch or meter.
