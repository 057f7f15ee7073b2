//! What the scenes share: layouts and plain actors.

use hitstop::{ActorDef, ActorDefId, ActorId, Hitbox, Hurtbox, Spawn, World2, circle, rect};

use crate::cost::Fallible;

/// Makes a call for each of `0..n`, and keeps the results.
pub fn each<T>(n: usize, call: impl FnMut(usize) -> Result<T, hitstop::Error>) -> Fallible<Vec<T>> {
    Ok((0..n).map(call).collect::<Result<_, _>>()?)
}

/// The columns of a square that holds `n`. It is odd, so that alternate places make a chessboard.
pub fn side(n: usize) -> usize {
    n.isqrt() | 1
}

/// Place `i` of `n` in that square. The density is the same for any `n`.
pub fn spot(i: usize, n: usize, gap: f32) -> [f32; 2] {
    [(i % side(n)) as f32 * gap, (i / side(n)) as f32 * gap]
}

/// The pairs of places in that square that are side by side.
pub fn neighbours(n: usize) -> usize {
    (n - n.div_ceil(side(n))) + (n - side(n))
}

pub fn plus([x, y]: [f32; 2], [dx, dy]: [f32; 2]) -> [f32; 2] {
    [x + dx, y + dy]
}

pub fn block([x, y]: [f32; 2]) -> hitstop::Shape2 {
    rect(x, y, x + 8., y + 8.)
}

pub fn body() -> hitstop::ActorDef2 {
    ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 4.)))
}

pub fn blade() -> hitstop::Hitbox2 {
    Hitbox::new(circle(0., 0., 8.)).damage(1.).rehit(1)
}

/// Spawns two teams on alternate places, each within a blade's reach of its neighbours.
pub fn muster(world: &mut World2, soldier: ActorDefId, n: usize) -> Fallible<Vec<ActorId>> {
    each(n, |i| world.spawn_with(soldier, Spawn::at(spot(i, n, 10.)).team(i as u32 % 2)))
}
