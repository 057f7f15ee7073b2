//! The scenes. Each builds a world of a given size, measures one round of play, and checks the result.

mod attacks;
mod kin;
mod level;
mod movement;
mod moves;
mod props;
mod queries;

use crate::cost::{Cost, Fallible};

pub struct Scene {
    pub name: &'static str,
    /// The smaller of its two sizes.
    pub size: usize,
    pub play: fn(usize) -> Fallible<Cost>,
}

/// Lists scenes by their functions, each with its smaller size.
macro_rules! scenes {
    ($($play:ident: $size:literal,)*) => {
        &[$(Scene { name: stringify!($play), size: $size, play: $play }),*]
    };
}

use scenes;

pub fn all() -> impl Iterator<Item = &'static Scene> {
    [attacks::SCENES, moves::SCENES, kin::SCENES, queries::SCENES, level::SCENES, movement::SCENES]
        .into_iter()
        .flatten()
}
