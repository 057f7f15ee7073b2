//! Rapier in the tower, through its kinematic character controller with the default settings.
//!
//! Each run of tiles in a row is one collider. The controller has no pushing, so walkers only block each other.

use anyhow::Result;
use rapier2d::control::KinematicCharacterController;

use super::rapier::two::{ColliderHandle, CollisionPipeline, Pose, SharedShape, Space, Vector};
use super::{Contender, Purpose, Touch};
use crate::stages::tower::{COLUMNS, GRAVITY, HALF, JUMP, ROWS, TILE, Tower};

struct Walker {
    collider: ColliderHandle,
    position: Vector,
    /// Its upward speed.
    rise: f32,
    is_grounded: bool,
}

pub struct RapierMovers {
    space: Space,
    pipeline: CollisionPipeline,
    body: SharedShape,
    walkers: Vec<Walker>,
    purpose: Purpose,
}

impl Contender for RapierMovers {
    type Stage = Tower;

    fn new(tower: &Tower, purpose: Purpose) -> Result<Self> {
        let (mut space, columns) = (Space::default(), Vec::from_iter(0..COLUMNS));
        for level in 0..ROWS {
            let runs = columns.chunk_by(|&a, &b| tower.is_solid(a, level) == tower.is_solid(b, level));
            for run in runs.filter(|run| tower.is_solid(run[0], level)) {
                let half = Vector::new(run.len() as f32, 1.) * (TILE / 2.);
                let pose = Pose::from_translation(Vector::new(run[0] as f32, level as f32) * TILE + half);
                space.add(SharedShape::cuboid(half.x, half.y), pose, 0, 0);
            }
        }
        let body = SharedShape::cuboid(HALF[0], HALF[1]);
        let walkers = tower.starts.iter().map(|&start| {
            let collider = space.add(body.clone(), Pose::from_translation(start.into()), 0, 0);
            Walker { collider, position: start.into(), rise: 0., is_grounded: false }
        });
        let walkers = walkers.collect();
        Ok(Self { space, pipeline: CollisionPipeline::new(), body, walkers, purpose })
    }

    fn play(&mut self, tower: &Tower, found: &mut Vec<Touch>) -> Result<()> {
        let controller = KinematicCharacterController::default();
        self.space.step(&mut self.pipeline);
        for (walker, input) in self.walkers.iter_mut().zip(&tower.inputs) {
            walker.rise = if input.jumps && walker.is_grounded { JUMP } else { walker.rise } - GRAVITY;
            let (others, pose) =
                (self.space.all_but(walker.collider), Pose::from_translation(walker.position));
            let wish = Vector::new(input.run, walker.rise);
            let moved = controller.move_shape(1., &others, &*self.body, &pose, wish, |_| {});
            (walker.position, walker.is_grounded) = (walker.position + moved.translation, moved.grounded);
            if moved.grounded && walker.rise < 0. {
                walker.rise = 0.;
            }
            self.space.colliders[walker.collider].set_translation(walker.position);
        }
        if self.purpose == Purpose::Checking {
            found.extend(
                self.walkers.iter().enumerate().filter_map(|(at, it)| tower.storey(at, it.position.into())),
            );
        }
        Ok(())
    }
}
