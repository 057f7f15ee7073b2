//! All that can be read of an actor, in one struct.

use hitstop::{ActorId, AttackId, MoveId, World};

use crate::enumerations::{FACINGS, HsFacing};
use crate::ids::*;
use crate::memory::{Out, versioned};
use crate::optional::HS_NONE;
use crate::space::Space;
use crate::status::{Failure, HsStatus};
use crate::vectors::{HsRotation, HsVec};
use crate::world::HsWorld;

/// An actor as it stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsActorStatus {
    pub struct_size: u32,
    /// Or `HS_NONE`.
    pub team: u32,
    pub definition: HsActorDefId,
    pub data: u64,
    pub owner: HsActorId,
    pub parent: HsActorId,
    pub root: HsActorId,
    pub life: HsActorId,
    pub own_attack: HsAttackId,
    pub move_attack: HsAttackId,
    /// What the next step will play, if anything.
    pub playing: HsMoveId,
    /// What to draw: what the last step played, unless the game has since changed that.
    pub shown: HsMoveId,
    /// The move that waits in its input buffer.
    pub buffered: HsMoveId,
    pub playing_frame: u32,
    pub shown_frame: u32,
    pub world_position: HsVec,
    pub world_facing: HsFacing,
    /// Relative to any parent, as `facing`, `velocity`, `rotation` and `scale` are.
    pub position: HsVec,
    pub facing: HsFacing,
    pub velocity: HsVec,
    pub rotation: HsRotation,
    pub scale: f32,
    /// Its attack speed.
    pub speed: f32,
    /// That of its life.
    pub time_scale: f32,
    /// Counts only with `has_health`.
    pub health: f32,
    pub frozen_ticks: u32,
    pub mercy_ticks: u32,
    pub invulnerable_ticks: u32,
    /// The hits that its life has taken since it was last out of hitstun.
    pub combo: u32,
    pub has_health: bool,
    pub dead: bool,
    pub grounded: bool,
    /// Its life is stunned or held.
    pub stunned: bool,
    pub guards: u64,
    pub ignores: u64,
}

versioned!(HsActorStatus);

fn describe<D: Space>(world: &World<D>, actor: ActorId) -> Result<HsActorStatus, Failure> {
    let status = world.status(actor)?;
    let ((playing, playing_frame), (shown, shown_frame)) =
        (id_and_frame(status.playing), id_and_frame(status.shown));
    let [owner, parent, root, life] =
        [world.owner(actor), world.parent(actor), world.root(actor), world.life(actor)]
            .map(|id| id.map_or(0, ActorId::to_bits));
    Ok(HsActorStatus {
        struct_size: 0,
        team: world.team(actor).unwrap_or(HS_NONE),
        definition: status.definition.to_bits(),
        data: world.data(actor).unwrap_or_default(),
        owner,
        parent,
        root,
        life,
        own_attack: world.own_attack(actor).map_or(0, AttackId::to_bits),
        move_attack: world.move_attack(actor).map_or(0, AttackId::to_bits),
        playing,
        shown,
        buffered: world.buffered(actor).map_or(0, MoveId::to_bits),
        playing_frame,
        shown_frame,
        guards: world.guards(actor).unwrap_or_default(),
        ignores: world.ignores(actor).unwrap_or_default(),
        world_position: HsVec::of(status.world_position),
        world_facing: FACINGS.number(status.world_facing),
        position: HsVec::of(status.position),
        facing: FACINGS.number(status.facing),
        velocity: HsVec::of(status.velocity),
        rotation: D::describe_rotation(world.rotation(actor).unwrap_or_default()),
        scale: world.scale(actor).unwrap_or_default(),
        speed: world.speed(actor).unwrap_or_default(),
        time_scale: world.time_scale(actor).unwrap_or_default(),
        health: status.health.unwrap_or_default(),
        frozen_ticks: status.frozen_ticks,
        mercy_ticks: status.mercy_ticks,
        invulnerable_ticks: world.invulnerable_ticks(actor).unwrap_or_default(),
        has_health: status.health.is_some(),
        dead: status.dead,
        grounded: status.grounded,
        stunned: status.stunned,
        combo: status.combo,
    })
}

/// Reads an actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_actor_status(
    world: Option<&HsWorld>,
    actor: HsActorId,
    status: *mut HsActorStatus,
    size: usize,
) -> HsStatus {
    call!(world, |it| unsafe { Out::new(status, size) }?
        .write(describe(&it.world, ActorId::from_bits(actor))?))
}
