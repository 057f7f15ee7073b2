//! Debug drawing: every box and wall as a plain shape in world space, for any renderer.

use super::World;
use crate::define::{Hurtbox, Listed, Pushbox, Sensor, Shield, Solid, Tile};
use crate::geometry::{Dimension, Shape, Vector};
use crate::ids::{ActorId, AttackId};
use crate::role::{Role, Roles};
use crate::scene::{HitboxRef, PosedActor, Scene, TickTime};

/// A box where it stands in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedBox<D: Dimension> {
    /// The actor that carries it.
    pub actor: ActorId,
    /// What it is for.
    pub role: Role,
    /// The attack that a hitbox belongs to.
    pub attack: Option<AttackId>,
    /// The game's number for the box.
    pub data: u64,
    /// False for a hitbox that can strike nothing: its group has ended, it is disarmed, or its life is dead.
    pub live: bool,
    /// In world space.
    pub shape: Shape<D>,
}

/// A part of the level where it stands in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelShape<D: Dimension> {
    /// How to show it: [`Role::Hit`] for hazard tiles, and otherwise [`Role::Solid`].
    pub role: Role,
    /// It stops only what comes from above.
    pub one_way: bool,
    /// In world space.
    pub shape: Shape<D>,
}

impl<D: Dimension> World<D> {
    /// All terrain, and then all tiles. A row of like tiles is one rectangle, and a row of one-way tiles
    /// is one with no height, along their top. A mesh gives each of its triangles.
    ///
    /// ```
    /// use hitstop::{Tile, TileMap, World2, polygon, rect};
    ///
    /// let row = [Tile::SlopeUp, Tile::Solid, Tile::Solid, Tile::Empty, Tile::OneWay];
    /// let mut world = World2::new();
    /// world.add_tile_map(TileMap::new(5, 1, 8.).position([0., 2.]), |column, _| row[column as usize])?;
    /// let shapes: Vec<_> = world.level_shapes().map(|part| (part.shape, part.one_way)).collect();
    /// let slope = polygon(&[[0., 2.], [8., 2.], [8., 10.]]);
    /// assert_eq!(shapes, [(slope, false), (rect(8., 2., 24., 10.), false), (rect(32., 10., 40., 10.), true)]);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn level_shapes(&self) -> impl Iterator<Item = LevelShape<D>> {
        let terrain = self.state.level.terrain().iter().flat_map(|(.., piece)| {
            let triangles = piece.triangles.iter().flat_map(|it| &it.corners).map(|&it| Shape::triangle(it));
            let shapes = triangles.chain(piece.digest.is_none().then_some(piece.terrain.shape));
            shapes.map(|shape| LevelShape { role: Role::Solid, one_way: piece.terrain.one_way, shape })
        });
        let tiles = self.state.level.maps().iter().flat_map(|(_, _, map)| map.shapes());
        terrain.chain(tiles.map(|(tile, shape)| LevelShape {
            role: if tile.hazard().is_some() { Role::Hit } else { Role::Solid },
            one_way: tile == Tile::OneWay,
            shape,
        }))
    }

    /// Every box in the world, as the last step placed it or the game has since.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Form2, Hurtbox, World2, circle};
    /// # let mut world = World2::new();
    /// # let ball = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 4.))))?;
    /// # world.spawn(ball, [10., 0.])?;
    /// for placed in world.boxes() {
    ///     println!("{} box: {:?}", placed.role, placed.shape.form());
    /// }
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn boxes(&self) -> impl Iterator<Item = PlacedBox<D>> {
        let scene = self.scene();
        let defined = self.state.actors.iter().flat_map(move |slot| defined_boxes(scene, slot));
        defined.chain(scene.coded_hitboxes().flat_map(move |name| placed_hitboxes(scene, name)))
    }

    /// Those of the [`boxes`](Self::boxes) that one actor carries, in the same order. One that is gone has none.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Hitbox, Hurtbox, Role, World2, circle};
    /// # let mut world = World2::new();
    /// let slime = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 4.))))?;
    /// let (calm, angry) = (world.spawn(slime, [0., 0.])?, world.spawn(slime, [30., 0.])?);
    /// world.start_attack(angry, 5, Hitbox::new(circle(0., 0., 9.)))?;
    ///
    /// let roles = |actor| world.boxes_of(actor).map(|placed| placed.role).collect::<Vec<_>>();
    /// assert_eq!(roles(calm), [Role::Hurt]);
    /// assert_eq!(roles(angry), [Role::Hurt, Role::Hit]);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn boxes_of(&self, actor: ActorId) -> impl Iterator<Item = PlacedBox<D>> {
        let scene = self.scene();
        self.slot(actor).into_iter().flat_map(move |slot| {
            let coded = scene.coded_hitboxes_of(slot);
            defined_boxes(scene, slot).chain(coded.flat_map(move |name| placed_hitboxes(scene, name)))
        })
    }
}

/// The boxes of an actor's definition and of its move.
fn defined_boxes<D: Dimension>(scene: Scene<'_, D>, slot: u32) -> impl Iterator<Item = PlacedBox<D>> {
    let posed = scene.posed_actor(slot);
    let is_struck = posed.roles().meets(Roles::STRUCK);
    let instances = || is_struck.then(|| posed.instances(&scene.state.level)).into_iter().flatten();
    placed::<D, Solid<D>>(scene, posed)
        .chain(placed::<D, Pushbox<D>>(scene, posed))
        .chain(placed::<D, Sensor<D>>(scene, posed))
        .chain(instances().flat_map(move |instance| placed::<D, Hurtbox<D>>(scene, instance)))
        .chain(instances().flat_map(move |instance| placed::<D, Shield<D>>(scene, instance)))
        .chain(scene.hitboxes_of(&posed).flat_map(move |name| placed_hitboxes(scene, name)))
}

fn placed<D: Dimension, T: Listed<D>>(
    scene: Scene<'_, D>,
    posed: PosedActor<'_, D>,
) -> impl Iterator<Item = PlacedBox<D>> {
    posed.boxes::<T>().map(move |(_, item)| {
        let mount = item.mount();
        let shape = mount.shape.transformed(&posed.place(mount.bone, Vector::ZERO));
        PlacedBox {
            actor: scene.state.actors.id(posed.slot),
            role: T::ROLE,
            attack: None,
            data: mount.data,
            live: true,
            shape,
        }
    })
}

/// The placed box of a hitbox. A hazard's has one on each of its tiles.
fn placed_hitboxes<D: Dimension>(scene: Scene<'_, D>, name: HitboxRef) -> impl Iterator<Item = PlacedBox<D>> {
    scene
        .posed_actor(name.attack.slot)
        .instances(&scene.state.level)
        .map(move |attacker| placed_hitbox(scene, &attacker, name))
}

fn placed_hitbox<D: Dimension>(
    scene: Scene<'_, D>,
    attacker: &PosedActor<'_, D>,
    name: HitboxRef,
) -> PlacedBox<D> {
    let (state, hitbox) = (scene.state, scene.hitbox(attacker, name));
    PlacedBox {
        actor: state.actors.id(attacker.slot),
        role: Role::Hit,
        attack: Some(name.attack),
        data: hitbox.definition.mount.data,
        live: hitbox.is_live(&scene),
        shape: hitbox.shape.transformed(&hitbox.placed(&scene, &TickTime::end(Vector::ZERO)).transform),
    }
}
