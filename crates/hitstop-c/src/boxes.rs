//! Boxes, from C.

use std::any::Any;

use hitstop::{Hitbox, Hurtbox, Pushbox, Role, Sensor, Shield, Side, Solid};

use crate::enumerations::*;
use crate::generated::enumerations::*;
use crate::grabs::{HsGrab, grab};
use crate::memory::{self, versioned};
use crate::meters::HsMeterAmounts;
use crate::optional::{HS_NONE, With, unless};
use crate::shapes::HsShape;
use crate::space::{Space, only_2d};
use crate::status::{Failure, HsStatus};
use crate::vectors::HsVec;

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
    /// The game's own number, which events carry.
    pub data: u64,
    /// The game's own number for its properties, which events carry.
    pub props: u32,
    /// It is a grab, if this has a `play`.
    pub grab: HsGrab,
    // Generated from the keys of Hitbox.
    /// The hitboxes of one attack and group land on a life once between them. Use several for a multi-hit.
    pub group: u32,
    /// When boxes of a group touch one life together, the highest lands: a sweet spot.
    pub priority: i32,
    /// Whom it can strike.
    pub targets: HsTargets,
    /// It strikes only boxes that have one of these layers. With `HS_ANY_LAYER`, it is not set.
    pub mask: u64,
    /// What kind of attack this is, for `guards` and `ignores` to match.
    pub tags: u64,
    /// The protection that it strikes through. Such a hit starts no mercy.
    pub bypass: HsBypass,
    /// It passes through shields and guards.
    pub unblockable: bool,
    /// The damage of a hit, before the hurtbox's `multiplier` and `armor`.
    pub damage: f32,
    /// The damage of a block.
    pub chip: f32,
    /// A hit takes all the health that the life has, if it has health.
    pub lethal: bool,
    /// Its group ends once it has landed this many times, blocks included. With 0, it is not set.
    pub max_hits: u32,
    /// It can land on the same life again after this many ticks. With 0, it is not set.
    pub rehit: u32,
    /// Whether it can land on the same life again once a tick ends with the two apart. With neither this nor
    /// `rehit`, an actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks apart, and
    /// any other lands once.
    pub reentry: HsToggle,
    /// It meets enemy hitboxes that also clash.
    pub clash: bool,
    /// It wins a clash if this beats the opponent's by more than the world's `clash_margin`.
    pub clash_rank: i32,
    /// When two lives hit each other on one tick, the hits of the lower rank are absorbed.
    pub trade_rank: i32,
    /// The ticks for which a hit or block freezes the attacker and the victim.
    pub attacker_hitstop: u32,
    pub victim_hitstop: u32,
    /// The ticks for which a hit stuns a life that reacts to it. Events report it too.
    pub hitstun: u32,
    /// The ticks for which a block stuns a life that reacts to it. Events report it too.
    pub blockstun: u32,
    /// Whether it strikes all along its path since the last step, and so cannot tunnel. Unless this is set, it does
    /// on each tick on which it, or what it meets, is fast enough to.
    pub sweep: HsToggle,
    /// When it lands, its actor's velocity is reflected from the face struck, as a ball's is.
    pub rebound: bool,
    /// What walls do to it.
    pub walls: HsWalls,
    /// It meets boxes where they were this many ticks ago: lag compensation. Fractions are allowed.
    pub rewind: f32,
    /// It also strikes the dead, who lose health but do not die again.
    pub hits_dead: bool,
    /// It clashes only with hitboxes that have one of these tags. Both sides must agree. With `HS_ANY_TAG`, it is
    /// not set.
    pub clashes_with: u64,
    /// Its group ends once it has lost clashes on this many ticks.
    pub durability: u32,
    /// A clash freezes its own life for this many ticks.
    pub clash_hitstop: u32,
    /// Adds this much knockback, directed from the attack's source to the victim, as an explosion does.
    pub blast: f32,
    /// It fights for whoever last hit its life, and works even when that life is dead: a thrown body.
    pub proxy: bool,
    /// A vector in the actor's space, reported turned and mirrored with the attacker. With zero, it is not set.
    pub knockback: HsVec,
    /// Where the attack comes from, in the box's space, for walls, shields and "nearer". Without one it comes from
    /// a ray's start, or else from the centre of the actor's first live hurtbox. Counts only with `has_source`.
    pub source: HsVec,
    pub has_source: bool,
    /// Replaces `knockback` on a block. Counts only with `has_block_knockback`.
    pub block_knockback: HsVec,
    pub has_block_knockback: bool,
    /// Replaces `knockback` on a hit on a life in the air. Counts only with `has_air_knockback`.
    pub air_knockback: HsVec,
    pub has_air_knockback: bool,
    /// A hit or block gives the attacker's life this velocity, in the actor's space: a pogo's bounce. Counts only
    /// with `has_recoil`.
    pub recoil: HsVec,
    pub has_recoil: bool,
    /// A hit multiplies these meters of the victim, before any drain: combo proration.
    pub prorate: HsMeterAmounts,
    /// A hit takes these amounts from the victim's meters.
    pub drain: HsMeterAmounts,
    /// A hit adds these amounts to the meters of the attacker's root.
    pub gain: HsMeterAmounts,
    /// A block takes these amounts from the victim's meters: guard damage.
    pub block_drain: HsMeterAmounts,
    /// A block adds these amounts to the meters of the attacker's root.
    pub block_gain: HsMeterAmounts,
    // End of the generated keys.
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
    pub data: u64,
    /// The game's own number for its properties, which events carry.
    pub props: u32,
    /// A hurtbox's resistances and weaknesses.
    pub takes: *const HsTake,
    pub take_count: usize,
    pub open_left: bool,
    pub open_right: bool,
    pub open_top: bool,
    pub open_bottom: bool,
    // Generated from the keys of Hurtbox, Shield, Solid, Pushbox, Sensor.
    /// An attack strikes each group of a life's boxes once. Use several for parts that count apart.
    pub group: u32,
    /// When a hitbox touches several boxes of a group, it lands on the highest: a weak point.
    pub priority: i32,
    /// The layers that the box is on, for a `mask` to match.
    pub layers: u64,
    /// Hitboxes with one of these tags pass through.
    pub ignores: u64,
    /// A hit here with one of these tags becomes a block.
    pub guards: u64,
    /// Multiplies the damage of a hit here.
    pub multiplier: f32,
    /// Comes off the damage of a hit here, after the `multiplier`.
    pub armor: f32,
    /// A hitbox with `rebound` that is inside it, and cannot hit it, is moved out by the shortest way.
    pub push_out: bool,
    /// A block disarms the whole attack for the rest of the tick and this many more: a parry. With `HS_NONE`, it is
    /// not set.
    pub disarm: u32,
    /// It blocks only what comes from within its `arc` of this direction, in the actor's space. Without one it
    /// blocks from every side. With zero, it is not set.
    pub front: HsVec,
    /// The degrees that it covers around its `front`.
    pub arc: f32,
    /// It is no wall, and stops only movers that come from above.
    pub one_way: bool,
    /// It pushes, and is pushed by, only pushboxes that have one of these layers. With `HS_ANY_LAYER`, it is not
    /// set.
    pub mask: u64,
    // End of the generated keys.
}

/// A resistance or a weakness. It multiplies the damage of a hit, once for each of these tags that the hit has.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsTake {
    pub tags: u64,
    pub multiplier: f32,
}

versioned!(HsHitbox, HsBox);

impl Default for HsHitbox {
    fn default() -> Self {
        let (shape, grab) = (HsShape::default(), HsGrab::default());
        Self { bone: HS_NONE, switch_number: HS_NONE, shape, grab, ..Self::default_keys() }
    }
}

impl Default for HsBox {
    fn default() -> Self {
        let (role, shape) = (HS_ROLE_HURT, HsShape::default());
        Self { role, bone: HS_NONE, switch_number: HS_NONE, shape, ..Self::default_keys() }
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
            .props($from.props)
            .with(unless($from.bone, HS_NONE), $kind::bone)
            .with(unless($from.switch_number, HS_NONE), $kind::switch)
    };
}

pub(crate) fn hitbox<D: Space>(from: &HsHitbox) -> Result<Hitbox<D>, Failure> {
    from.set_hitbox_keys(mounted!(Hitbox, from).with(grab(&from.grab)?, Hitbox::grab))
}

/// A field that means nothing to the box's role is refused, as in a file, so that none is ignored in silence.
pub(crate) unsafe fn any_box<D: Space>(from: &HsBox) -> Result<AnyBox<D>, Failure> {
    let role = ROLES.value(from.role)?;
    let is_struck = matches!(role, Role::Hurt | Role::Shield);
    let stray = from.stray_key(role).or(open_sides(from).find(|_| !is_struck).map(|_| "open"));
    let takes = unsafe { memory::slice(from.takes, from.take_count, "takes") }?;
    let stray = stray.or((role != Role::Hurt && !takes.is_empty()).then_some("takes"));
    if let Some(key) = stray.filter(|_| role != Role::Hit) {
        return Err(Failure::invalid(format!("a box whose `role` is {role} has no `{key}`")));
    }
    Ok(match role {
        Role::Hurt => AnyBox::Hurt(with_open_edges(
            from.set_hurtbox_keys(with_takes(mounted!(Hurtbox, from), takes, Hurtbox::takes))?,
            from,
            Hurtbox::open,
        )?),
        Role::Shield => AnyBox::Shield(with_open_edges(
            from.set_shield_keys(mounted!(Shield, from))?,
            from,
            Shield::open,
        )?),
        Role::Solid => AnyBox::Solid(from.set_solid_keys(mounted!(Solid, from))?),
        Role::Push => AnyBox::Push(from.set_pushbox_keys(mounted!(Pushbox, from))?),
        Role::Sensor => AnyBox::Sensor(from.set_sensor_keys(mounted!(Sensor, from))?),
        _ => return Err(Failure::invalid("a hitbox is an HsHitbox, not an HsBox")),
    })
}

/// Gives a hurtbox or an actor each of its multipliers.
pub(crate) fn with_takes<T>(built: T, takes: &[HsTake], add: fn(T, u64, f32) -> T) -> T {
    takes.iter().fold(built, |built, take| add(built, take.tags, take.multiplier))
}

fn open_sides(from: &HsBox) -> impl Iterator<Item = Side> {
    let sides = [
        (from.open_left, Side::Left),
        (from.open_right, Side::Right),
        (from.open_top, Side::Top),
        (from.open_bottom, Side::Bottom),
    ];
    sides.into_iter().filter_map(|(open, side)| open.then_some(side))
}

fn with_open_edges<T: Any, Flat: Any + Clone>(
    built: T,
    from: &HsBox,
    open: fn(Flat, Side) -> Flat,
) -> Result<T, Failure> {
    open_sides(from).try_fold(built, |built, side| only_2d(built, "open edges", Some(side), open))
}

/// Whether a box gives either end of its frames. From 1 to the end is the same as giving none.
pub(crate) fn has_frames(first: u32, last: u32) -> bool {
    first > 1 || last != 0
}

/// Refuses frames on one of an actor's own boxes.
pub(crate) fn check_no_frames(first: u32, last: u32) -> Result<(), Failure> {
    if has_frames(first, last) {
        let message = "an actor's own boxes have no `first_frame` or `last_frame`: put the box in a move";
        return Err(Failure::invalid(message));
    }
    Ok(())
}
