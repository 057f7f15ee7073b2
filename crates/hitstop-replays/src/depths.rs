//! Meshes, hulls, cones, prisms and movers in a 3D fight.

use hitstop::{
    ActorId, Dim2, Dim3, Error, Hitbox, Mesh, Mover, Pose, Shape3, World3, capsule3, cone, cuboid, hull,
    prism,
};

use crate::definitions::vary;
use crate::{Dice, Stage};

/// The 3D fights with this seed and later have these too.
pub const DEPTHS: u64 = crate::REACTIONS + 101;

/// The ground has this many squares along each side.
const SQUARES: u32 = 5;

pub(crate) fn command(world: &mut World3, actor: ActorId, dice: &mut Dice) -> Result<(), Error> {
    let first = world.meshes().next();
    match (first, dice.below(12)) {
        (None, _) => world.add_mesh(&ground(dice)?).map(drop),
        (Some((id, _)), 0) if dice.one_in(8) => world.remove_terrain(id),
        (_, 1) if world.terrain().count() < 5 => {
            world.add_terrain(shape(dice).posed(Pose::new(dice.point::<Dim3>(20)))).map(drop)
        }
        (_, 2..5) => world.start_attack(actor, 3, Hitbox::new(shape(dice)).damage(1.)).map(drop),
        (_, 5) => world.move_by(actor, dice.point::<Dim3>(30)).map(drop),
        (_, 6) => world.set_mover(actor, mover(dice)),
        _ => Ok(()),
    }
}

/// Hills under the crowd, some too steep to stand on.
fn ground(dice: &mut Dice) -> Result<Mesh, Error> {
    let (side, along) = (SQUARES + 1, |index: u32| index as f32 * 16. - 40.);
    let points = Vec::from_iter(
        (0..side * side).map(|at| [along(at % side), dice.between(-26, -12), along(at / side)]),
    );
    let corners = (0..SQUARES * side).filter(|at| at % side < SQUARES);
    let triangles = corners.flat_map(|at| [[at, at + 1, at + side + 1], [at, at + side + 1, at + side]]);
    Mesh::new(&points, &Vec::from_iter(triangles))
}

fn shape(dice: &mut Dice) -> Shape3 {
    match dice.below(3) {
        0 => cone(dice.point::<Dim3>(4), dice.point::<Dim3>(16), dice.between(2, 9)),
        1 => hull(&[(); 9].map(|()| dice.point::<Dim3>(9))),
        _ => prism(Dim2::shape(dice), [dice.between(-9, 0), dice.between(1, 9)]),
    }
}

fn mover(dice: &mut Dice) -> Mover<Dim3> {
    let body = if dice.one_in(3) {
        capsule3([0., -1., 0.], [0., 2., 0.], 2.)
    } else {
        cuboid([-2.; 3], [2., 3., 1.])
    };
    vary!(dice, Mover::new(body).gravity(0.4), {
        2 => friction([0.1, 0.02, 0.1]),
        4 => bounce(0.6),
        6 => top_down(true),
        3 => step(2.5),
        4 => nudge(1.5),
    })
}
