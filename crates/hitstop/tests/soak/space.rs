//! What differs between the dimensions.

use hitstop::*;

use crate::calls::{Call, calls};
use crate::dice::{Dice, vary};
use crate::reads::finite;

pub(crate) trait Space: Dimension {
    fn ball(radius: f32) -> Shape<Self>;
    fn shape(dice: &mut Dice) -> Shape<Self>;
    fn rotation(dice: &mut Dice) -> Rotation<Self>;

    fn vary_hurtbox(_: &mut Dice, hurtbox: Hurtbox<Self>) -> Hurtbox<Self> {
        hurtbox
    }

    fn vary_actor(_: &mut Dice, actor: ActorDef<Self>) -> ActorDef<Self> {
        actor
    }

    /// Gives another world what it needs to read the bytes of one.
    fn share_meshes(_: &World<Self>, _: &mut World<Self>) {}

    /// The calls that only this dimension has.
    fn calls() -> Vec<Call<Self>>;
}

impl Space for Dim2 {
    fn ball(radius: f32) -> Shape2 {
        circle(0., 0., radius)
    }

    fn shape(dice: &mut Dice) -> Shape2 {
        let [a, b, c, d, e] = [(); 5].map(|()| dice.number());
        match dice.u8(..20) {
            0..6 => rect(a, b, c, d),
            6..9 => circle(a, b, c.abs()),
            9..11 => capsule(a, b, c, d, e.abs()),
            11 => polygon(&[[a, b], [c, d], [e, a]]),
            12 => sector(a, b, c.abs(), d, d + dice.f32() * 180.),
            13 => half_circle(a, b, c.abs(), d * 9.),
            14 => quarter_circle(a, b, c.abs(), d * 9.),
            15 => right_triangle(a, b, c, d),
            16 => rhombus(a, b, c, d),
            17 => half_rhombus(a, b, c.abs(), d.abs(), e * 9.),
            _ => ray(a, b, c, d),
        }
    }

    fn rotation(dice: &mut Dice) -> Rotation2 {
        match dice.u8(..4) {
            0 => Rotation2::from_radians(dice.number()),
            1 => Rotation2::from_direction(dice.point::<Self>()),
            _ => Rotation2::from_degrees(dice.number() * 9.),
        }
    }

    fn vary_hurtbox(dice: &mut Dice, hurtbox: Hurtbox2) -> Hurtbox2 {
        vary!(dice, hurtbox, {
            6 => open(dice.pick(&[Side::Left, Side::Right])),
            6 => open(dice.pick(&[Side::Top, Side::Bottom])),
        })
    }

    fn vary_actor(dice: &mut Dice, actor: ActorDef2) -> ActorDef2 {
        vary!(dice, actor, { 8 => hazard(dice.pick(&[0, 0, 63, 64])), })
    }

    fn calls() -> Vec<Call<Self>> {
        calls! { |_it, world, dice|
            2 add_tile_map => {
                let map = TileMap::new(dice.u32(..8), dice.pick(&[1, 3, 5, 5, u32::MAX]), dice.amount());
                let map = map.position(dice.point::<Self>()).data(dice.mask());
                world.add_tile_map(map, |_, _| tile(dice)).map(drop)
            },
            2 remove_tile_map => world.remove_tile_map(any_map(world, dice)),
            2 set_tile => {
                let (map, column, row, tile) = (any_map(world, dice), dice.count(), dice.count(), tile(dice));
                let set = world.set_tile(map, column, row, tile);
                assert!(world.tile(map, column, row) == Some(tile) || set.is_err());
                set
            },
        }
    }
}

pub(crate) fn mover<D: Space>(dice: &mut Dice) -> Mover<D> {
    let amounts = |dice: &mut Dice, factor: f32| {
        let mut amounts = D::Point::default();
        amounts.as_mut().fill_with(|| dice.amount() * factor);
        amounts
    };
    vary!(dice, Mover::new(D::shape(dice)).gravity(dice.number() / 4.), {
        4 => acceleration(dice.point::<D>()),
        3 => friction(amounts(dice, 0.05)),
        3 => bounce(dice.amount() / 10.),
        5 => top_down(true),
        4 => step(dice.amount()),
        4 => nudge(dice.amount()),
        5 => inherit(false),
        3 => max_speed(amounts(dice, 1.)),
        3 => max_fall(dice.amount()),
    })
}

pub(crate) fn mover_calls<D: Space>() -> Vec<Call<D>> {
    calls! { |it, world, dice|
        3 set_mover => world.set_mover(it.actor, (!dice.one_in(5)).then(|| mover(dice))),
        3 move_by => world.move_by(it.actor, dice.point::<D>()).map(finite),
        2 drop_through => world.drop_through(it.actor),
        2 has_room => world.has_room(it.actor, mover(dice)).map(drop),
        1 surfaces => {
            finite((world.mover(it.actor), world.surfaces(it.actor), world.mover_shape(it.actor)));
            let status = world.status(it.actor);
            status.map(|status| assert_eq!(status.grounded, world.is_grounded(it.actor)))
        },
    }
}

fn tile(dice: &mut Dice) -> Tile {
    let kind = if dice.one_in(40) { dice.pick(&[63, 64, u8::MAX]) } else { 0 };
    let hazard = dice.pick(&[Tile::Hazard(kind), Tile::SolidHazard(kind)]);
    dice.pick(&[Tile::Empty, Tile::Empty, Tile::Solid, Tile::OneWay, Tile::SlopeUp, Tile::SlopeDown, hazard])
}

fn any_map(world: &World2, dice: &mut Dice) -> TileMapId {
    dice.id(&world.tile_maps().map(|(id, _)| id).collect::<Vec<_>>(), TileMapId::from_bits)
}

impl Space for Dim3 {
    fn ball(radius: f32) -> Shape3 {
        sphere([0.; 3], radius)
    }

    fn shape(dice: &mut Dice) -> Shape3 {
        let (a, b) = (dice.point::<Self>(), dice.point::<Self>());
        match dice.u8(..13) {
            0 | 1 => cuboid(a, b),
            2 | 3 => sphere(a, dice.amount()),
            4 | 5 => capsule3(a, b, dice.amount()),
            6 | 7 => turned_cuboid(a, b.map(f32::abs), Self::rotation(dice)),
            8 => cone(a, b, dice.amount()),
            9 => hull(&[a, b, dice.point::<Self>(), dice.point::<Self>(), dice.point::<Self>()]),
            10 => prism(Dim2::shape(dice), [a[0], b[0]]),
            11 => {
                let radius = dice.amount();
                capsule3([0., radius, 0.], [0., radius + dice.amount(), 0.], radius)
            }
            _ => ray3(a, b),
        }
    }

    fn rotation(dice: &mut Dice) -> Rotation3 {
        if dice.bool() {
            Rotation3::from_quaternion([(); 4].map(|()| dice.number()))
        } else {
            Rotation3::from_axis_degrees(dice.point::<Self>(), dice.number() * 9.)
        }
    }

    fn share_meshes(world: &World3, other: &mut World3) {
        world.meshes().for_each(|(_, mesh)| _ = other.add_mesh(&mesh).unwrap());
    }

    fn calls() -> Vec<Call<Self>> {
        calls! { |_it, world, dice|
            2 add_mesh => {
                let points = [(); 5].map(|()| dice.point::<Self>());
                let triangles = [(); 4].map(|()| [(); 3].map(|()| dice.u32(..5) + u32::from(dice.one_in(99))));
                let mesh = Mesh::new(&points, &triangles).map(|mesh| mesh.one_way(dice.one_in(4)));
                mesh.and_then(|mesh| world.add_mesh(&mesh)).map(drop)
            },
            2 remove_mesh => {
                let ids = Vec::from_iter(world.meshes().map(|(id, _)| id));
                world.remove_terrain(dice.id(&ids, TerrainId::from_bits))
            },
        }
    }
}
