//! The platforming scene: walkers who run, turn and jump on the sealed storeys of one tile map.

use super::Stage;
use crate::contenders::Touch;

/// In tiles. Each storey has a floor, and the last a roof too.
pub const COLUMNS: u32 = 202;
pub const ROWS: u32 = STOREYS * STOREY + 1;
const STOREYS: u32 = 20;
const STOREY: u32 = 7;

/// In lengths and ticks. A walker's position is the middle of its rectangle.
pub const TILE: f32 = 16.;
pub const HALF: [f32; 2] = [6., 12.];
pub const GRAVITY: f32 = 0.35;
pub const JUMP: f32 = 5.;
const RUN: f32 = 1.5;
const WALKERS_TO_A_STOREY: u32 = 50;

/// What one walker's player asks for on this tick.
#[derive(Clone, Copy)]
pub struct Input {
    pub run: f32,
    /// It jumps only if it is on the ground.
    pub jumps: bool,
}

#[derive(Clone)]
pub struct Tower {
    /// Row by row from the bottom.
    solid: Vec<bool>,
    pub starts: Vec<[f32; 2]>,
    pub inputs: Vec<Input>,
    rng: fastrand::Rng,
}

impl Tower {
    pub fn new() -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        let solid = (0..ROWS * COLUMNS).map(|cell| {
            let (column, height) = (cell % COLUMNS, cell / COLUMNS % STOREY);
            column == 0 || column == COLUMNS - 1 || height == 0 || height == 1 && rng.u8(..12) == 0
        });
        let solid = solid.collect();
        let starts: Vec<_> = (0..STOREYS * WALKERS_TO_A_STOREY)
            .map(|walker| [3 + walker % WALKERS_TO_A_STOREY * 4, 3 + walker / WALKERS_TO_A_STOREY * STOREY])
            .map(|tile| tile.map(|count| count as f32 * TILE))
            .collect();
        let inputs = starts.iter().map(|_| Input { run: if rng.bool() { RUN } else { -RUN }, jumps: false });
        Self { solid, inputs: inputs.collect(), starts, rng }
    }

    /// `level` counts rows from the bottom.
    pub fn is_solid(&self, column: u32, level: u32) -> bool {
        self.solid[(level * COLUMNS + column) as usize]
    }

    /// The storey that a walker is on, as its overlap with that. It is `None` if the walker has sunk into a tile.
    pub fn storey(&self, walker: usize, [x, y]: [f32; 2]) -> Option<Touch> {
        let tile = |length: f32| (length / TILE) as u32;
        let [across, up] = HALF.map(|half| half - 0.5);
        let corners = [[-across, -up], [across, -up], [-across, up], [across, up]];
        let is_clear = corners.iter().all(|[right, above]| !self.is_solid(tile(x + right), tile(y + above)));
        is_clear.then(|| Touch { hitbox: [walker as u32, 0], hurtbox: [tile(y) / STOREY, 0] })
    }
}

impl Stage for Tower {
    fn advance(&mut self) {
        for input in &mut self.inputs {
            input.run = if self.rng.u8(..120) == 0 { -input.run } else { input.run };
            input.jumps = self.rng.u8(..60) == 0;
        }
    }
}
