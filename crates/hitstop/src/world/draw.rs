//! The boxes as plain shapes, for any renderer.

use super::World;
use crate::define::{Hurtbox, Mounted, Pushbox, Role, Sensor, Shield, Solid};
use crate::detect::{BlowRef, Figure, Moment, Scene};
use crate::geometry::{Dimension, Shape, Vector};
use crate::ids::ActorId;

/// A box where it stands in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedBox<D: Dimension> {
    /// The actor that carries it.
    pub actor: ActorId,
    /// What it is for.
    pub role: Role,
    /// The game's number for the box.
    pub data: u64,
    /// False for a hitbox that can strike nothing: its group has ended, it is disarmed, or its life is dead.
    pub live: bool,
    /// In world space.
    pub shape: Shape<D>,
}

impl<D: Dimension> World<D> {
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
        let defined = self.state.actors.iter().flat_map(move |slot| {
            let figure = scene.figure(slot);
            placed::<D, Solid<D>>(scene, figure)
                .chain(placed::<D, Pushbox<D>>(scene, figure))
                .chain(placed::<D, Sensor<D>>(scene, figure))
                .chain(placed::<D, Hurtbox<D>>(scene, figure))
                .chain(placed::<D, Shield<D>>(scene, figure))
                .chain(scene.blows_of(&figure).map(move |name| placed_blow(scene, name)))
        });
        defined.chain(scene.coded_blows().map(move |name| placed_blow(scene, name)))
    }
}

fn placed<D: Dimension, T: Mounted<D>>(
    scene: Scene<'_, D>,
    figure: Figure<'_, D>,
) -> impl Iterator<Item = PlacedBox<D>> {
    figure.boxes::<T>().map(move |(_, item)| {
        let mount = item.mount();
        let shape = mount.shape.transformed(&figure.place(mount.bone, Vector::ZERO));
        PlacedBox {
            actor: scene.state.actors.id(figure.slot),
            role: T::ROLE,
            data: mount.data,
            live: true,
            shape,
        }
    })
}

fn placed_blow<D: Dimension>(scene: Scene<'_, D>, name: BlowRef) -> PlacedBox<D> {
    let (state, attacker) = (scene.state, scene.figure(name.attack.slot));
    let blow = scene.blow(&attacker, name);
    PlacedBox {
        actor: state.actors.id(attacker.slot),
        role: Role::Hit,
        data: blow.hitbox.mount.data,
        live: state.ledger.hindrance(blow.group()).is_none()
            && !state.lives.is_dead(state.pins.life(attacker.slot)),
        shape: blow.shape.transformed(&blow.placed(&scene, &Moment::end(Vector::ZERO)).transform),
    }
}
