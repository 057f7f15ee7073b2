//! What differs between a fight in 2D and one in 3D.

use hitstop::{
    ActorDef, ActorId, Dim2, Dim3, Dimension, Error, Hurtbox, Move, Rotation, Shape, Side, Tile, TileMap,
    World, YAxis, capsule, capsule3, circle, cuboid, half_rhombus, ray, ray3, rect, rhombus, sector, sphere,
    turned_cuboid,
};

use crate::Dice;
use crate::definitions::{BONES, mover, vary};

/// A dimension in which a [`Brawl`](crate::Brawl) can be fought.
pub trait Stage: Dimension {
    /// 2 or 3.
    const AXES: usize = size_of::<Self::Point>() / size_of::<f32>();
    /// How far from the origin actors start, so that they meet about as often in each dimension.
    const SIZE: i32;

    /// Any rotation.
    fn rotation(dice: &mut Dice) -> Rotation<Self>;
    /// Any kind of shape but a ray, near the origin.
    fn shape(dice: &mut Dice) -> Shape<Self>;
    /// A ray from near the origin.
    fn ray(dice: &mut Dice) -> Shape<Self>;

    /// Sets what only this dimension's hurtboxes have.
    fn finish_hurtbox(hurtbox: Hurtbox<Self>, _: &mut Dice) -> Hurtbox<Self> {
        hurtbox
    }

    /// Sets what only this dimension's actors have.
    fn finish_actor(actor: ActorDef<Self>, _: &mut Dice) -> ActorDef<Self> {
        actor
    }

    /// Gives a move what only this dimension has.
    fn finish_move(action: Move<Self>, _: &mut Dice) -> Move<Self> {
        action
    }

    /// Makes one of the further calls of the fights from [`DEPTHS`](crate::DEPTHS) on.
    fn deep_command(_: &mut World<Self>, _: ActorId, _: &mut Dice) -> Result<(), Error> {
        Ok(())
    }

    /// Makes a call that only this dimension has.
    fn command(_: &mut World<Self>, _: ActorId, _: &mut Dice) -> Result<(), Error> {
        Ok(())
    }
}

impl Stage for Dim2 {
    const SIZE: i32 = 45;

    fn rotation(dice: &mut Dice) -> Rotation<Self> {
        match dice.below(3) {
            0 => Rotation::from_degrees(dice.between(-360, 360)),
            1 => Rotation::from_radians(dice.between(-7, 7)),
            _ => Rotation::from_direction([dice.between(1, 9), dice.between(-9, 9)]),
        }
    }

    fn shape(dice: &mut Dice) -> Shape<Self> {
        let ([x, y], [width, height]) = (dice.point::<Self>(6), [dice.between(2, 12), dice.between(2, 12)]);
        let angle = dice.between(0, 360);
        match dice.below(6) {
            0 => rect(x - width, y - height, x + width, y + height),
            1 => circle(x, y, width),
            2 => capsule(x, y, x + 2. * width, y + height, 2.5),
            3 => sector(x, y, 2. * width, angle, angle + dice.between(10, 179)),
            4 => rhombus(x - width, y - height, x + width, y + height),
            _ => half_rhombus(x, y, width, 2. * height, angle),
        }
    }

    fn ray(dice: &mut Dice) -> Shape<Self> {
        let ([x1, y1], [x2, y2]) = (dice.point::<Self>(4), dice.point::<Self>(80));
        ray(x1, y1, x2, y2)
    }

    fn finish_hurtbox(hurtbox: Hurtbox<Self>, dice: &mut Dice) -> Hurtbox<Self> {
        vary!(dice, hurtbox, { 4 => open(dice.pick(&[Side::Left, Side::Right, Side::Top, Side::Bottom])), })
    }

    fn finish_actor(actor: ActorDef<Self>, dice: &mut Dice) -> ActorDef<Self> {
        vary!(dice, actor, { 2 => mover(mover(dice)), 5 => hazard(1), })
    }

    fn finish_move(action: Move<Self>, dice: &mut Dice) -> Move<Self> {
        let (bone, at, degrees) = (dice.below(BONES), dice.point::<Self>(9), dice.between(-900, 900));
        if dice.one_in(3) {
            action.key_degrees(bone, 2, at, 0.).key_degrees(bone, 4, at, degrees)
        } else {
            action
        }
    }

    fn command(world: &mut World<Self>, actor: ActorId, dice: &mut Dice) -> Result<(), Error> {
        match dice.below(6) {
            0 => world.set_mover(actor, (!dice.one_in(4)).then(|| mover(dice))),
            1 => world.drop_through(actor),
            2 => world.move_by(actor, dice.point::<Self>(30)).map(drop),
            _ => lay_tiles(world, dice),
        }
    }
}

/// Keeps a floor of tiles below the crowd, whichever way is down.
fn lay_tiles(world: &mut World<Dim2>, dice: &mut Dice) -> Result<(), Error> {
    use Tile::{Empty, Hazard, OneWay, SlopeDown, SlopeUp, Solid, SolidHazard};
    let tile = |dice: &mut Dice| {
        dice.pick(&[Empty, Empty, Empty, Solid, Solid, OneWay, SlopeUp, SlopeDown, Hazard(1), SolidHazard(1)])
    };
    let floor = if world.settings().get_y() == YAxis::Up { -60. } else { 36. };
    let first = world.tile_maps().next();
    match first {
        None => {
            world.add_tile_map(TileMap::new(14, 3, 8.).position([-56., floor]), |_, _| tile(dice)).map(drop)
        }
        Some((map, _)) if dice.one_in(20) => world.remove_tile_map(map),
        Some((map, size)) => {
            world.set_tile(map, dice.below(size.columns()), dice.below(size.rows()), tile(dice))
        }
    }
}

impl Stage for Dim3 {
    const SIZE: i32 = 22;

    fn deep_command(world: &mut World<Self>, actor: ActorId, dice: &mut Dice) -> Result<(), Error> {
        crate::depths::command(world, actor, dice)
    }

    fn rotation(dice: &mut Dice) -> Rotation<Self> {
        let [x, y, z] = [dice.between(1, 9), dice.between(-9, 9), dice.between(-9, 9)];
        if dice.one_in(2) {
            Rotation::from_axis_degrees([x, y, z], dice.between(-360, 360))
        } else {
            Rotation::from_quaternion([y, z, x, dice.between(-9, 9)])
        }
    }

    fn shape(dice: &mut Dice) -> Shape<Self> {
        let (center, half) = (dice.point::<Self>(6), [(); 3].map(|()| dice.between(2, 10)));
        match dice.below(4) {
            0 => cuboid(half.map(|half| -half), half),
            1 => sphere(center, half[0]),
            2 => capsule3(center, dice.point::<Self>(16), 3.5),
            _ => turned_cuboid(center, half, Self::rotation(dice)),
        }
    }

    fn ray(dice: &mut Dice) -> Shape<Self> {
        ray3(dice.point::<Self>(4), dice.point::<Self>(60))
    }
}
