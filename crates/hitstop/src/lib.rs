//! The combat layer of an action game.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
