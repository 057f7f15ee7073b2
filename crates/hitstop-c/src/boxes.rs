//! Boxes, from C.

use hitstop::{Hitbox, Hurtbox, Pushbox, Role, Sensor, Shield, Solid};

use crate::enumerations::*;
use crate::keys::check_keys;
use crate::memory::{self, versioned};
use crate::optional::{HS_NONE, With, unless};
use crate::shapes::HsShape;
use crate::space::{HsVec, Space};
use crate::status::{Failure, HsStatus};

/// A box that strikes. The fields are the keys of a hitbox in a file.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsHitbox {
    pub struct_size: u32,
    /// Its frames in a move or an attack, from 1. With 0, it is there from the start or to the end. An actor's
    /// own boxes have none.
    pub first_frame: u32,
    pub last_frame: u32,
    /// Or `HS_NONE`.
    pub bone: u32,
    /// 0 to 63, or `HS_NONE`: see `hs_set_switch`.
    pub switch_number: u32,
    pub shape: HsShape,
    pub damage: f32,
    pub chip: f32,
    pub knockback: HsVec,
    /// Where the blow comes from. Counts only with `has_source`.
    pub source: HsVec,
    pub rewind: f32,
    pub group: u32,
    pub priority: i32,
    pub clash_rank: i32,
    pub trade_rank: i32,
    /// With 0, there is no limit.
    pub max_hits: u32,
    /// With 0, time alone never lets it hit again.
    pub rehit: u32,
    pub attacker_hitstop: u32,
    pub victim_hitstop: u32,
    pub hitstun: u32,
    pub blockstun: u32,
    pub targets: HsTargets,
    pub bypass: HsBypass,
    pub walls: HsWalls,
    pub has_source: bool,
    pub lethal: bool,
    pub unblockable: bool,
    /// With this unset and no `rehit`, an actor's own hitbox lands again after mercy or 30 ticks apart.
    pub reentry: HsToggle,
    pub clash: bool,
    /// Unless this is set, it sweeps on the ticks on which it is fast.
    pub sweep: HsToggle,
    pub rebound: bool,
    /// The game's own number, which events carry.
    pub data: u64,
    pub tags: u64,
    /// With 0, it strikes every layer.
    pub mask: u64,
}

/// A box of any other role, by default a hurtbox. Each role has the fields that are its keys in a file,
/// and is refused if another is set.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsBox {
    pub struct_size: u32,
    pub role: HsRole,
    /// Its frames, bone and switch are as a hitbox's.
    pub first_frame: u32,
    pub last_frame: u32,
    pub bone: u32,
    pub switch_number: u32,
    pub shape: HsShape,
    pub group: u32,
    pub priority: i32,
    pub multiplier: f32,
    pub armor: f32,
    /// With zero, a shield blocks from every side.
    pub front: HsVec,
    pub arc: f32,
    /// Or `HS_NONE`.
    pub disarm: u32,
    pub open_left: bool,
    pub open_right: bool,
    pub open_top: bool,
    pub open_bottom: bool,
    pub push_out: bool,
    pub one_way: bool,
    pub data: u64,
    pub layers: u64,
    pub ignores: u64,
    pub guards: u64,
    /// With 0, a sensor feels every layer.
    pub mask: u64,
}

versioned!(HsHitbox ends with mask, HsBox ends with mask);

impl Default for HsHitbox {
    fn default() -> Self {
        Self {
            bone: HS_NONE,
            switch_number: HS_NONE,
            shape: HsShape::default(),
            walls: HS_WALLS_AUTO,
            reentry: HS_TOGGLE_AUTO,
            sweep: HS_TOGGLE_AUTO,
            ..memory::zeroed()
        }
    }
}

impl Default for HsBox {
    fn default() -> Self {
        let (bone, switch_number, disarm, shape) = (HS_NONE, HS_NONE, HS_NONE, HsShape::default());
        Self {
            role: HS_ROLE_HURT,
            bone,
            switch_number,
            shape,
            multiplier: 1.0,
            arc: 180.0,
            disarm,
            ..memory::zeroed()
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_hitbox_init(hitbox: *mut HsHitbox, size: usize) -> HsStatus {
    unsafe { memory::init(hitbox, size) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_box_init(item: *mut HsBox, size: usize) -> HsStatus {
    unsafe { memory::init(item, size) }
}

pub(crate) enum AnyBox<D: Space> {
    Hurt(Hurtbox<D>),
    Shield(Shield<D>),
    Solid(Solid<D>),
    Push(Pushbox<D>),
    Sensor(Sensor<D>),
}

/// A new box with what every role has.
macro_rules! mounted {
    ($kind:ident, $from:ident) => {
        $kind::new(D::shape(&$from.shape)?)
            .data($from.data)
            .with(unless($from.bone, HS_NONE), $kind::bone)
            .with(unless($from.switch_number, HS_NONE), $kind::switch)
    };
}

/// A new hurtbox or shield with what both have.
macro_rules! struck {
    ($kind:ident, $from:ident) => {
        mounted!($kind, $from)
            .group($from.group)
            .priority($from.priority)
            .layers($from.layers)
            .ignores($from.ignores)
    };
}

pub(crate) fn hitbox<D: Space>(from: &HsHitbox) -> Result<Hitbox<D>, Failure> {
    Ok(mounted!(Hitbox, from)
        .tags(from.tags)
        .with(unless(from.mask, 0), Hitbox::mask)
        .damage(from.damage)
        .chip(from.chip)
        .with(from.knockback.unless_zero::<D>(), Hitbox::knockback)
        .with(from.has_source.then(|| D::point(from.source)), Hitbox::source)
        .rewind(from.rewind)
        .group(from.group)
        .priority(from.priority)
        .clash_rank(from.clash_rank)
        .trade_rank(from.trade_rank)
        .with(unless(from.max_hits, 0), Hitbox::max_hits)
        .with(unless(from.rehit, 0), Hitbox::rehit)
        .hitstop([from.attacker_hitstop, from.victim_hitstop])
        .hitstun(from.hitstun)
        .blockstun(from.blockstun)
        .targets(TARGETS.value(from.targets)?)
        .bypass(BYPASSES.value(from.bypass)?)
        .walls(WALLS.value(from.walls)?)
        .lethal(from.lethal)
        .unblockable(from.unblockable)
        .with(toggle("reentry", from.reentry)?, Hitbox::reentry)
        .clash(from.clash)
        .with(toggle("sweep", from.sweep)?, Hitbox::sweep)
        .rebound(from.rebound))
}

pub(crate) fn any_box<D: Space>(from: &HsBox) -> Result<AnyBox<D>, Failure> {
    let role = ROLES.value(from.role)?;
    check_keys(role, from)?;
    Ok(match role {
        Role::Hurt => {
            let hurtbox = struck!(Hurtbox, from).multiplier(from.multiplier).armor(from.armor);
            AnyBox::Hurt(D::flat_hurtbox(hurtbox.guards(from.guards).push_out(from.push_out), from)?)
        }
        Role::Shield => {
            let shield =
                struck!(Shield, from).with(from.front.unless_zero::<D>(), Shield::front).arc(from.arc);
            AnyBox::Shield(D::flat_shield(shield.with(unless(from.disarm, HS_NONE), Shield::disarm), from)?)
        }
        Role::Solid => AnyBox::Solid(mounted!(Solid, from).one_way(from.one_way)),
        Role::Push => AnyBox::Push(mounted!(Pushbox, from)),
        Role::Sensor => AnyBox::Sensor(mounted!(Sensor, from).with(unless(from.mask, 0), Sensor::mask)),
        _ => return Err(Failure::invalid("a hitbox is an HsHitbox, not an HsBox")),
    })
}
