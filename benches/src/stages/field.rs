//! The 2D scenes: bodies that bounce around a field.

use super::{Course, Stage, between};

/// A shape, relative to its body.
#[derive(Clone, Copy)]
pub enum Outline {
    Circle { radius: f32 },
    Rect { center: [f32; 2], size: [f32; 2] },
}

/// What some of the bodies have in common.
#[derive(Clone, Default)]
pub struct Kind {
    /// 0 or 1.
    pub team: u32,
    pub hurt: Vec<Outline>,
    pub hit: Vec<Outline>,
    pub push: Vec<Outline>,
    /// Its hitboxes belong to a move that it plays, where the contender has moves.
    pub plays: bool,
    pub sweeps: bool,
    /// Its hitboxes leave sweeps and walls to the defaults, whatever `sweeps` says.
    pub has_defaults: bool,
}

#[derive(Clone)]
pub struct Field {
    pub kinds: Vec<Kind>,
    /// Each body's place in `kinds`.
    pub bodies: Vec<usize>,
    pub positions: Vec<[f32; 2]>,
    /// The bodies that were taken away on this tick, each for a new one of its kind.
    pub replaced: Vec<usize>,
    /// Rectangles that stand still, relative to the origin.
    pub terrain: Vec<Outline>,
    courses: Vec<Course>,
    replacements: usize,
    rng: fastrand::Rng,
}

/// In the horde's `kinds`.
const ENEMY: usize = 0;
const SHOT: usize = 1;

impl Field {
    pub fn duel() -> Self {
        let mut field = Self::empty();
        for (team, forward) in [(0, 1.), (1, -1.)] {
            let rect = |[x, y, width, height]: [f32; 4]| Outline::Rect {
                center: [x * forward, y],
                size: [width, height],
            };
            let hurt = [
                [2., 96., 20., 20.],
                [0., 68., 36., 40.],
                [24., 72., 28., 16.],
                [0., 40., 32., 20.],
                [-12., 16., 16., 32.],
                [14., 16., 16., 32.],
            ];
            let hit = [[36., 74., 24., 16.], [56., 74., 24., 20.], [44., 36., 40., 16.]];
            let (hurt, hit) = (hurt.map(rect).into(), hit.map(rect).into());
            let home = -50. * forward;
            let fighter = Kind { team, hurt, hit, plays: true, ..Kind::default() };
            field.add(fighter, 1, [1., 2.], [[home - 12., 0.], [home + 12., 24.]]);
            let projectile = Kind { team, hit: vec![rect([0., 0., 16., 12.])], ..Kind::default() };
            field.add(projectile, 4, [6., 6.], [[-200., 0.], [200., 200.]]);
        }
        field
    }

    /// `times` the usual numbers, at the same density.
    pub fn horde(times: usize) -> Self {
        let mut field = Self::empty();
        let limits = [[0.; 2], [4000. * (times as f32).sqrt(); 2]];
        field.add(Kind::target(8.), 10_000 * times, [1., 2.], limits);
        field.add(Kind::shot(4.), 2_000 * times, [12., 12.], limits);
        field
    }

    /// The horde with swept shots, and one body in twenty replaced on each tick.
    pub fn churn() -> Self {
        let mut field = Self::horde(1);
        field.kinds[SHOT].sweeps = true;
        field.replacements = field.bodies.len() / 20;
        field
    }

    /// The horde with a pushbox on each enemy.
    pub fn crowd() -> Self {
        let mut field = Self::horde(1);
        field.kinds[ENEMY].push = field.kinds[ENEMY].hurt.clone();
        field
    }

    /// The horde with default hitboxes, among blocks that cover a tenth of the field.
    pub fn among_terrain() -> Self {
        let mut field = Self::horde(1);
        field.kinds[SHOT].has_defaults = true;
        let mut pair = |range| [(); 2].map(|()| between(&mut field.rng, range));
        field.terrain =
            (0..1000).map(|_| Outline::Rect { center: pair([0., 4000.]), size: pair([16., 64.]) }).collect();
        field
    }

    /// The horde with one enemy that covers a quarter of the field.
    pub fn giant() -> Self {
        let mut field = Self::horde(1);
        let hurt = vec![Outline::Rect { center: [0.; 2], size: [2000.; 2] }];
        field.add(Kind { hurt, ..Kind::default() }, 1, [1., 2.], [[1000.; 2], [3000.; 2]]);
        field
    }

    pub fn bullets() -> Self {
        let mut field = Self::empty();
        let limits = [[0.; 2], [1920., 1080.]];
        field.add(Kind::target(4.), 4, [1., 4.], limits);
        field.add(Kind::shot(3.), 50_000, [1., 4.], limits);
        field
    }

    fn empty() -> Self {
        Self {
            kinds: Vec::new(),
            bodies: Vec::new(),
            positions: Vec::new(),
            replaced: Vec::new(),
            terrain: Vec::new(),
            courses: Vec::new(),
            replacements: 0,
            rng: fastrand::Rng::with_seed(1),
        }
    }

    fn add(&mut self, kind: Kind, count: usize, speeds: [f32; 2], limits: [[f32; 2]; 2]) {
        for _ in 0..count {
            let course = Course::new(&mut self.rng, speeds, limits);
            self.bodies.push(self.kinds.len());
            self.positions.push(course.anywhere(&mut self.rng));
            self.courses.push(course);
        }
        self.kinds.push(kind);
    }
}

impl Kind {
    fn target(radius: f32) -> Self {
        Self { team: 0, hurt: vec![Outline::Circle { radius }], ..Self::default() }
    }

    fn shot(radius: f32) -> Self {
        Self { team: 1, hit: vec![Outline::Circle { radius }], ..Self::default() }
    }
}

impl Stage for Field {
    fn advance(&mut self) {
        for (course, position) in self.courses.iter_mut().zip(&mut self.positions) {
            course.carry(position);
        }
        self.replaced.clear();
        for _ in 0..self.replacements {
            let body = self.rng.usize(..self.bodies.len());
            self.positions[body] = self.courses[body].anywhere(&mut self.rng);
            self.replaced.push(body);
        }
    }
}
