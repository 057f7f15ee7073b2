//! Rough hills as one mesh, and rays that are cast across them.

use std::rc::Rc;

use super::{Stage, between};
use crate::contenders::{Purpose, Touch};

/// In metres, of which each square of the ground has one along a side.
const RAY_LENGTH: f32 = 100.;

#[derive(Clone)]
pub struct Hills {
    pub points: Rc<[[f32; 3]]>,
    pub triangles: Rc<[[u32; 3]]>,
    /// The two ends of each.
    pub rays: Vec<[[f32; 3]; 2]>,
    /// The mesh is built anew on each tick.
    pub reloads: bool,
    squares: u32,
    rng: fastrand::Rng,
}

impl Hills {
    /// It has 500,000 triangles, or fewer for the check, which may run unoptimised.
    pub fn new(purpose: Purpose, reloads: bool) -> Self {
        let (mut rng, squares) =
            (fastrand::Rng::with_seed(7), if purpose == Purpose::Timing { 500 } else { 50 });
        let side = squares + 1;
        let points = (0..side * side).map(|at| {
            let (x, z) = ((at % side) as f32, (at / side) as f32);
            [x, 4. * (x / 17.).sin() * (z / 23.).cos() + between(&mut rng, [-0.3, 0.3]), z]
        });
        let corners = (0..squares * side).filter(|at| at % side < squares);
        let triangles = corners.flat_map(|at| [[at, at + 1, at + side + 1], [at, at + side + 1, at + side]]);
        let rays = vec![[[0.; 3]; 2]; 1000];
        Self { points: points.collect(), triangles: triangles.collect(), rays, reloads, squares, rng }
    }

    /// A ray's result, which is how far along it the ground is, to a hundredth of a metre.
    pub fn touch(ray: usize, fraction: f32) -> Touch {
        Touch { hitbox: [ray as u32, 0], hurtbox: [(fraction * RAY_LENGTH * 100.) as u32, 0] }
    }
}

impl Stage for Hills {
    fn advance(&mut self) {
        let Self { rng, squares, .. } = self;
        for ray in &mut self.rays {
            let [x, z] = [(); 2].map(|()| between(rng, [0., *squares as f32]));
            let (sin, cos) = between(rng, [0., std::f32::consts::TAU]).sin_cos();
            *ray = [[x, 6., z], [x + cos * RAY_LENGTH, between(rng, [-30., 0.]), z + sin * RAY_LENGTH]];
        }
    }

    fn is_close_call(&self, answers: &[Touch]) -> bool {
        matches!(answers, [a, b] if a.hurtbox[0].abs_diff(b.hurtbox[0]) == 1)
    }
}
