//! Short ways to set a 2D scene and read what happened.

use hitstop::*;

pub(crate) fn body() -> ActorDef2 {
    ActorDef::new().hurt(Hurtbox::new(rect(-8., 0., 8., 32.)))
}

pub(crate) fn hazard(hitbox: Hitbox2) -> ActorDef2 {
    ActorDef::new().hit(hitbox)
}

/// Reaches a `body` that stands up to 48 ahead.
pub(crate) fn fist() -> Hitbox2 {
    Hitbox::new(rect(8., 20., 40., 28.)).damage(10.)
}

pub(crate) trait Stage<D: Dimension> {
    fn add(&mut self, definition: ActorDef<D>, at: D::Point) -> ActorId {
        self.add_with(definition, Spawn::at(at))
    }
    fn add_with(&mut self, definition: ActorDef<D>, spawn: Spawn<D>) -> ActorId;
    fn perform(&mut self, actor: ActorId, action: Move<D>) -> AttackId;
    /// The events of one step.
    fn next(&mut self) -> Vec<Event<D>>;

    fn hits(&mut self) -> Vec<Hit<D>> {
        self.next()
            .into_iter()
            .filter_map(|event| if let Event::Hit(hit) = event { Some(hit) } else { None })
            .collect()
    }

    fn victims(&mut self) -> Vec<ActorId> {
        self.hits().iter().map(|hit| hit.victim).collect()
    }

    /// Which of the next steps, counted from 1, have a hit.
    fn hit_ticks(&mut self, steps: u32) -> Vec<u32> {
        (1..=steps).filter(|_| !self.hits().is_empty()).collect()
    }

    fn wall_hits(&mut self) -> Vec<WallHit<D>> {
        self.next()
            .into_iter()
            .filter_map(|event| if let Event::Wall(hit) = event { Some(hit) } else { None })
            .collect()
    }
}

impl<D: Dimension> Stage<D> for World<D> {
    fn add_with(&mut self, definition: ActorDef<D>, spawn: Spawn<D>) -> ActorId {
        let definition = self.define_actor(definition).unwrap();
        self.spawn_with(definition, spawn).unwrap()
    }

    fn perform(&mut self, actor: ActorId, action: Move<D>) -> AttackId {
        let action = self.define_move(action).unwrap();
        self.play(actor, action).unwrap()
    }

    fn next(&mut self) -> Vec<Event<D>> {
        self.step(&mut Events::new()).to_vec()
    }
}

/// A map of 8-unit tiles at the origin.
pub(crate) fn tiles(world: &mut World2, rows: &[&str]) -> TileMapId {
    let map = TileMap::new(rows[0].len() as u32, rows.len() as u32, 8.);
    let tile_at = |column: u32, row: u32| match rows[row as usize].as_bytes()[column as usize] {
        b'#' => Tile::Solid,
        b'-' => Tile::OneWay,
        b'/' => Tile::SlopeUp,
        b'\\' => Tile::SlopeDown,
        _ => Tile::Empty,
    };
    world.add_tile_map(map, tile_at).unwrap()
}

#[track_caller]
pub(crate) fn assert_near<const N: usize>(actual: [f32; N], expected: [f32; N]) {
    assert!(
        actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 0.001),
        "{actual:?} is not {expected:?}"
    );
}

pub(crate) fn between(rng: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + rng.f32() * (high - low)
}

/// The seeds of a property test. `HITSTOP_SOAK=25` tries 25 times as many.
pub(crate) fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("HITSTOP_SOAK").map_or(1, |times| times.parse().unwrap())
}
