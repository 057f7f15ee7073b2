//! Which of many things that have never changed are looked at in this tick.
//!
//! Godot does not report a change to a `CollisionShape`, so shapes must be read. That is most of the cost of a crowd.

/// Up to this many are all looked at, on every tick.
const AT_ONCE: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Rota {
    first: usize,
}

impl Rota {
    pub fn new(count: usize, tick: u64) -> Self {
        Self { first: (tick % count.div_ceil(AT_ONCE).max(1) as u64) as usize * AT_ONCE }
    }

    pub fn includes(self, index: usize) -> bool {
        (self.first..self.first + AT_ONCE).contains(&index)
    }
}
