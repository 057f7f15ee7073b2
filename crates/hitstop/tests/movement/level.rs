//! A seeded level of two sealed rooms, with lifts, movers and their inputs, seen in any of several ways.

use fastrand::Rng;
use hitstop::{
    ActorDef, ActorId, Events2, Facing, Mover, Pushbox, Role, Rotation2, Settings, Shape2, Solid, Spawn,
    Terrain, Tile, TileMap, World2, YAxis, circle, polygon, rect,
};

use crate::support::{add, between};

const COLUMNS: u32 = 25;
const ROWS: u32 = 14;

type Bounds = ([f32; 2], [f32; 2]);

/// None of these may change how a level plays.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct View {
    pub(crate) mirrored: bool,
    pub(crate) y_down: bool,
    pub(crate) reversed: bool,
}

impl View {
    pub(crate) fn point(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [if self.mirrored { -x } else { x }, if self.y_down { -y } else { y }]
    }

    fn rect(self, low: [f32; 2], high: [f32; 2]) -> Shape2 {
        let ([x1, y1], [x2, y2]) = (self.point(low), self.point(high));
        rect(x1, y1, x2, y2)
    }

    fn spawn(self, at: [f32; 2]) -> Spawn<hitstop::Dim2> {
        Spawn::at(self.point(at)).facing(if self.mirrored { Facing::Left } else { Facing::Right })
    }

    /// For the boxes of an actor, which its facing mirrors.
    fn local(self) -> Self {
        Self { mirrored: false, ..self }
    }
}

pub(crate) struct Level {
    pub(crate) world: World2,
    pub(crate) events: Events2,
    pub(crate) movers: Vec<ActorId>,
    /// The side of a tile.
    pub(crate) tile: f32,
    /// Every tile and piece of terrain that is a wall.
    walls: Vec<(Bounds, Shape2)>,
    lifts: Vec<ActorId>,
    random: Rng,
    view: View,
}

impl Level {
    pub(crate) fn new(seed: u64, view: View) -> Self {
        let mut random = Rng::with_seed(seed);
        let y = if view.y_down { YAxis::Down } else { YAxis::Up };
        let mut level = Self {
            world: World2::with_settings(Settings::new().y(y)).unwrap(),
            events: Events2::new(),
            movers: Vec::new(),
            tile: [0.75, 8., 24.][random.usize(..3)],
            walls: Vec::new(),
            lifts: Vec::new(),
            random,
            view,
        };
        level.lay_tiles();
        (0..seed % 5).for_each(|_| level.add_terrain());
        let mut actors: Vec<_> = (0..seed % 4).map(|_| level.lift()).collect();
        actors.extend((0..5).map(|_| level.mover(seed)));
        let mut ids = vec![None; actors.len()];
        let mut order: Vec<_> = (0..actors.len()).collect();
        if view.reversed {
            order.reverse();
        }
        for at in order {
            ids[at] = Some(add(&mut level.world, actors[at].0.clone(), actors[at].1));
        }
        level.lifts = ids.into_iter().flatten().collect();
        level.movers = level.lifts.split_off(actors.len() - 5);
        level
    }

    /// Gives everyone their inputs, at up to 100 tiles a tick, and steps.
    pub(crate) fn step(&mut self) {
        let Self { world, random, view, tile, .. } = self;
        for &lift in &self.lifts {
            if random.u8(..10) == 0 {
                let speed = *tile * [0.05, 0.3, 2.][random.usize(..3)];
                let mut part = || if random.bool() { between(random, -speed, speed) } else { 0. };
                world.set_velocity(lift, view.point([part(), part()])).unwrap();
            }
        }
        for &mover in &self.movers {
            let speed = *tile * [0.1, 0.5, 0.5, 3., 100.][random.usize(..5)];
            let ([x, y], wish) = (view.point(world.velocity(mover).unwrap()), between(random, -speed, speed));
            match random.u8(..16) {
                0..3 => world.set_velocity(mover, view.point([wish, y])),
                3 => world.set_velocity(mover, view.point([x, wish])),
                4 => world.set_velocity(mover, view.point([wish, between(random, -speed, speed)])),
                5 => world.set_velocity(mover, view.point([wish.signum() * *tile, wish.signum() * *tile])),
                6 => world.drop_through(mover),
                _ => Ok(()),
            }
            .unwrap();
        }
        world.step(&mut self.events);
    }

    /// A wall that a mover is in by more than rounding.
    pub(crate) fn wall_around(&self, mover: ActorId) -> Option<Shape2> {
        let ([x, y], (low, high)) =
            (self.world.position(mover)?, self.world.mover(mover)?.get_rect().bounds());
        let skin = self.tile * 0.001;
        let inside = rect(x + low[0] + skin, y + low[1] + skin, x + high[0] - skin, y + high[1] - skin);
        let bounds = inside.bounds();
        let solids = self.world.boxes().filter(|placed| placed.role == Role::Solid && placed.data == 0);
        let is_near = |(low, high): &Bounds| {
            (0..2).all(|axis| low[axis] < bounds.1[axis] && bounds.0[axis] < high[axis])
        };
        let near = self.walls.iter().filter(|(bounds, _)| is_near(bounds)).map(|&(_, wall)| wall);
        near.chain(solids.map(|placed| placed.shape)).find(|wall| wall.touches(&inside))
    }

    /// The sealed room that a mover is in, if any.
    pub(crate) fn room(&self, mover: ActorId) -> Option<bool> {
        let [x, y] = self.view.point(self.world.position(mover)?).map(|at| at / self.tile);
        ((0.5..11.5).contains(&x.abs()) && (0.9..13.).contains(&y)).then_some(x > 0.)
    }

    fn lay_tiles(&mut self) {
        let Self { view, tile: side, .. } = *self;
        let kinds = [Tile::Solid, Tile::Solid, Tile::OneWay, Tile::SlopeUp, Tile::SlopeDown];
        let mut tiles = Vec::new();
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
            let is_border = column % 12 == 0 || row % (ROWS - 1) == 0;
            let chance = if row == ROWS - 2 { 2 } else { 9 };
            let filled = (self.random.u8(..chance) == 0).then(|| kinds[self.random.usize(..5)]);
            let tile = if is_border { Tile::Solid } else { filled.unwrap_or_default() };
            let (x, y) = ((column as f32 - 12.5) * side, (ROWS - 1 - row) as f32 * side);
            let slope = |peak| polygon(&[[x, y], [x + side, y], [peak, y + side]].map(|at| view.point(at)));
            let wall = match tile {
                Tile::Solid => Some(view.rect([x, y], [x + side, y + side])),
                Tile::SlopeUp => Some(slope(x + side)),
                Tile::SlopeDown => Some(slope(x)),
                _ => None,
            };
            self.walls.extend(wall.map(|wall| (wall.bounds(), wall)));
            tiles.push(tile);
        }
        let map = TileMap::new(COLUMNS, ROWS, side)
            .position([-12.5 * side, if view.y_down { -14. * side } else { 0. }]);
        let tile_at = |column, row| match (
            view.mirrored,
            tiles[(row * COLUMNS + if view.mirrored { 24 - column } else { column }) as usize],
        ) {
            (true, Tile::SlopeUp) => Tile::SlopeDown,
            (true, Tile::SlopeDown) => Tile::SlopeUp,
            (_, tile) => tile,
        };
        self.world.add_tile_map(map, tile_at).unwrap();
    }

    fn length(&mut self, least: f32, most: f32) -> f32 {
        between(&mut self.random, least, most) * self.tile
    }

    fn place(&mut self) -> [f32; 2] {
        [self.length(1.5, 10.5) * if self.random.bool() { 1. } else { -1. }, self.length(2., 11.)]
    }

    fn add_terrain(&mut self) {
        let ([x, y], view) = (self.place(), self.view);
        let [a, b, c] = [(); 3].map(|()| self.length(0.3, 2.));
        let shape = match self.random.u8(..4) {
            0 => view.rect([x, y], [x + a, y]),
            1 => circle(view.point([x, y])[0], view.point([x, y])[1], a),
            _ => polygon(
                &[[x - a, y], [x + b - c, y + c], [x + b, y], [x + c - a * 0.5, y - b]]
                    .map(|at| view.point(at))[..3 + usize::from(c - a * 0.5 < b)],
            ),
        };
        let one_way = self.random.u8(..4) == 0;
        self.world.add_terrain(Terrain::new(shape).one_way(one_way)).unwrap();
        self.walls.extend((!one_way).then_some((shape.bounds(), shape)));
    }

    fn lift(&mut self) -> (ActorDef<hitstop::Dim2>, Spawn<hitstop::Dim2>) {
        let (local, [width, height]) = (self.view.local(), [self.length(1., 3.), self.length(0.1, 1.)]);
        let one_way = self.random.u8(..3) == 0;
        let floor =
            Solid::new(local.rect([-width, -height], [width, 0.])).one_way(one_way).data(one_way.into());
        let lift =
            ActorDef::new().solid(floor).solid(Solid::new(local.rect([width, 0.], [width + height, width])));
        let tilt = if self.random.u8(..4) == 0 { between(&mut self.random, -60., 60.) } else { 0. };
        let tilt = if self.view.mirrored == self.view.y_down { tilt } else { -tilt };
        (lift, self.view.spawn(self.place()).rotation(Rotation2::from_degrees(tilt)))
    }

    fn mover(&mut self, seed: u64) -> (ActorDef<hitstop::Dim2>, Spawn<hitstop::Dim2>) {
        let whole = self.random.bool();
        let [left, right, height] =
            [0.5, 0.5, 1.].map(|size| if whole { size * self.tile } else { self.length(0.2, 1.5) * size });
        let mover = Mover::new(self.view.rect([-left, 0.], [right, height]))
            .gravity(self.length(0.01, 0.1))
            .bounce(if self.random.u8(..5) == 0 { 0.6 } else { 0. })
            .top_down(self.random.u8(..8) == 0);
        let mover =
            if seed % 7 == 3 { mover.step(self.length(0., 1.2)).nudge(self.length(0., 0.4)) } else { mover };
        let mut actor = ActorDef::new().mover(mover);
        if seed.is_multiple_of(3) {
            actor = actor.push(Pushbox::new(self.view.local().rect([-left, 0.], [right, height])));
        }
        if seed % 5 == 2 && self.random.bool() {
            // A crate. Its data sets it apart from the solids that nothing may be in.
            actor = actor.solid(Solid::new(self.view.local().rect([-left, 0.], [right, height])).data(1));
        }
        (actor, self.view.spawn(self.place()))
    }
}
