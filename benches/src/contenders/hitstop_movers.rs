//! Hitstop in the tower. Each walker is a mover with a pushbox, and all other settings are the defaults.

use anyhow::{Context, Result};
use hitstop::{ActorDef, ActorId, Events2, Mover, Pushbox, Tile, TileMap, World2, rect};

use super::{Contender, Memory, Purpose, Touch};
use crate::stages::tower::{COLUMNS, GRAVITY, HALF, JUMP, ROWS, TILE, Tower};

pub struct HitstopMovers {
    world: World2,
    events: Events2,
    walkers: Vec<ActorId>,
    purpose: Purpose,
}

impl Contender for HitstopMovers {
    type Stage = Tower;

    fn new(tower: &Tower, purpose: Purpose) -> Result<Self> {
        let mut world = World2::new();
        world.add_tile_map(TileMap::new(COLUMNS, ROWS, TILE), |column, row| {
            if tower.is_solid(column, ROWS - 1 - row) { Tile::Solid } else { Tile::Empty }
        })?;
        let body = rect(-HALF[0], -HALF[1], HALF[0], HALF[1]);
        let walker = ActorDef::new().mover(Mover::new(body).gravity(GRAVITY)).push(Pushbox::new(body));
        let walker = world.define_actor(walker)?;
        let walkers = tower.starts.iter().map(|&at| world.spawn(walker, at)).collect::<Result<_, _>>()?;
        Ok(Self { world, events: Events2::new(), walkers, purpose })
    }

    fn play(&mut self, tower: &Tower, found: &mut Vec<Touch>) -> Result<()> {
        let Self { world, events, walkers, purpose } = self;
        for (&walker, input) in walkers.iter().zip(&tower.inputs) {
            let [_, rise] = world.velocity(walker).context("a walker is gone")?;
            let jumps = input.jumps && world.is_grounded(walker);
            world.set_velocity(walker, [input.run, if jumps { JUMP } else { rise }])?;
        }
        world.step(events);
        if *purpose == Purpose::Checking {
            found.extend(
                walkers.iter().enumerate().filter_map(|(at, &it)| tower.storey(at, world.position(it)?)),
            );
        }
        Ok(())
    }

    fn memory(&self) -> Result<Option<Memory>> {
        Memory::of(&self.world).map(Some)
    }
}
