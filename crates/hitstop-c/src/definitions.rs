//! Actors and moves, defined from code.

use std::ops::RangeInclusive;

use hitstop::{ActorDef, ActorDefId, Move, MoveId, Reaction, Report, Role};

use crate::boxes::{AnyBox, HsBox, HsHitbox, HsTake, any_box, check_no_frames, hitbox, with_takes};
use crate::generated::enumerations::HsStance;
use crate::ids::{HsActorDefId, HsMoveId};
use crate::memory::{self, read_array, versioned};
use crate::meters::{HsMeter, HsMeterAmounts, add_meter};
use crate::movers::{self, HsMover};
use crate::optional::{HS_NONE, With, unless};
use crate::reactions::HsReaction;
use crate::space::{Space, only_2d};
use crate::status::{Failure, HsStatus, given};
use crate::timeline::{self, HsCue, HsMotionKey, HsWindow};
use crate::vectors::HsPose;
use crate::world::HsWorld;

/// A kind of actor. The world copies all that it points to.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsActorDef {
    pub struct_size: u32,
    pub hitboxes: *const HsHitbox,
    pub hitbox_count: usize,
    pub boxes: *const HsBox,
    pub box_count: usize,
    /// The poses in which its bones start, from bone 0 on.
    pub bones: *const HsPose,
    pub bone_count: usize,
    /// Its body, if the level stops it. It may be null.
    pub mover: *const HsMover,
    /// The kind of hazard tile that carries its hitboxes, or `HS_NONE`.
    pub hazard: u32,
    /// A bit for each switch that starts off.
    pub switches_off: u64,
    /// Resistances and weaknesses, for every hit on it or its life.
    pub takes: *const HsTake,
    pub take_count: usize,
    /// The meters of its life.
    pub meters: *const HsMeter,
    pub meter_count: usize,
    /// Each blow finds the first of these whose conditions all hold. With none, its life does not react.
    pub reactions: *const HsReaction,
    pub reaction_count: usize,
    /// Stale-move negation: it remembers its latest playings that hit, newest first, one for each of these fractions.
    /// A move loses that fraction of its damage for each place in which it is remembered.
    pub staling: *const f32,
    pub staling_count: usize,
    /// The game's own number for its properties.
    pub props: u32,
    /// It gives an event when a move of its own has finished.
    pub reports_finished: bool,
    /// It gives an event when its mover begins to touch a wall or a ceiling.
    pub reports_bumped: bool,
    /// It gives an event when an attack passes through it, since it is invulnerable or ignores that attack.
    pub reports_dodged: bool,
    // Generated from the keys of ActorDef.
    /// The health that it starts with. Its life dies at 0. Without it, the game keeps count from the events. With
    /// 0, it is not set.
    pub health: f32,
    /// The ticks for which it is protected after a hit that does damage. This implies `one_hit`.
    pub mercy: u32,
    /// Its life takes only the best of the hits of a tick.
    pub one_hit: bool,
    /// Its team, whose members spare each other. Without one it follows its parent's or owner's. With `HS_NONE`, it
    /// is not set.
    pub team: u32,
    /// Hits on it with one of these tags become blocks.
    pub guards: u64,
    /// Hitboxes with one of these tags pass through it.
    pub ignores: u64,
    /// Whether the world's history keeps it. If not, hitboxes with `rewind` meet it in the present.
    pub recorded: bool,
    /// Two actors whose pushboxes overlap give way in inverse proportion to this.
    pub weight: f32,
    /// The frames of its moves that pass in one tick: attack speed.
    pub speed: f32,
    /// The ticks that pass for its life in one of the world's: slow motion or haste.
    pub time_scale: f32,
    /// The move that it plays whenever it is alive and has no other. With 0, it is not set.
    pub idle: HsMoveId,
    /// It is removed after this many ticks. With 0, it is not set.
    pub lifetime: u32,
    /// It is removed once all the groups of its own hitboxes have ended, as a spent shot is.
    pub vanish: bool,
    // End of the generated keys.
}

/// A bone's pose on one frame of a move. Keys turn the short way, unless their `degrees` are 360 or more apart.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsKey {
    pub bone: u32,
    pub frame: u32,
    pub pose: HsPose,
}

/// Boxes, bones, cues, windows and root motion on a timeline. The world copies all that it points to.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsMove {
    pub struct_size: u32,
    pub frames: u32,
    pub hitboxes: *const HsHitbox,
    pub hitbox_count: usize,
    pub boxes: *const HsBox,
    pub box_count: usize,
    pub keys: *const HsKey,
    pub key_count: usize,
    pub cues: *const HsCue,
    pub cue_count: usize,
    pub windows: *const HsWindow,
    pub window_count: usize,
    pub motion: *const HsMotionKey,
    pub motion_count: usize,
    /// The frame that follows the last. With 0, it ends.
    pub loop_to: u32,
    /// While it plays, the actor's own hitboxes are left out. So it is for each role.
    pub replaces_hit: bool,
    pub replaces_hurt: bool,
    pub replaces_shield: bool,
    pub replaces_solid: bool,
    pub replaces_push: bool,
    pub replaces_sensor: bool,
    /// The game's own number, which events carry.
    pub data: u64,
    /// The game's own number for its properties, which events carry.
    pub props: u32,
    // Generated from the keys of Move.
    /// It stays on its last frame, whose cues do not fire again.
    pub hold: bool,
    /// The move that starts when this one finishes. With 0, it is not set.
    pub next: HsMoveId,
    /// The move that replaces this one when the actor's mover lands. With 0, it is not set.
    pub land: HsMoveId,
    /// What kind of move this is, for a window to cancel into all of a kind.
    pub kinds: u64,
    /// It can be tried only through a window that cancels into it by name or by kind.
    pub follow_up: bool,
    /// It does not make its actor busy, so that any move but a `follow_up` can be tried during it: a walk.
    pub neutral: bool,
    /// Where the life must be for it to be tried.
    pub from: HsStance,
    /// What a try of it takes from the life's meters. It is refused if they cannot pay. Below 0, it fills them.
    pub cost: HsMeterAmounts,
    // End of the generated keys.
}

versioned!(HsActorDef, HsMove);

impl Default for HsActorDef {
    fn default() -> Self {
        Self { hazard: HS_NONE, ..Self::default_keys() }
    }
}

impl Default for HsMove {
    fn default() -> Self {
        Self::default_keys()
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_actor_def_init(definition: *mut HsActorDef, size: usize) -> HsStatus {
    unsafe { memory::init(definition, size) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_move_init(definition: *mut HsMove, size: usize) -> HsStatus {
    unsafe { memory::init(definition, size) }
}

/// Checks a kind of actor, and keeps it for as long as the world lasts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_define_actor(
    world: Option<&mut HsWorld>,
    definition: *const HsActorDef,
    id: Option<&mut HsActorDefId>,
) -> HsStatus {
    call!(world, |it| {
        let id = given(id, "id")?;
        *id = it.world.define_actor(unsafe { actor(&memory::read(definition)?) }?)?.to_bits();
    })
}

/// Checks a move, and keeps it for as long as the world lasts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_define_move(
    world: Option<&mut HsWorld>,
    definition: *const HsMove,
    id: Option<&mut HsMoveId>,
) -> HsStatus {
    call!(world, |it| {
        let id = given(id, "id")?;
        *id = it.world.define_move(unsafe { move_def(&memory::read(definition)?) }?)?.to_bits();
    })
}

/// Gives the id of a move that `hs_redefine_move` will define, so that definitions can refer to each other in
/// circles, as moves that cancel into each other do. Until then it is an empty move of one frame.
#[unsafe(no_mangle)]
pub extern "C" fn hs_reserve_move(world: Option<&mut HsWorld>, id: Option<&mut HsMoveId>) -> HsStatus {
    call!(world, |it| {
        let id = given(id, "id")?;
        *id = it.world.define_move(Move::new(1))?.to_bits();
    })
}

/// Replaces a kind of actor during play: hot reload. Its actors change as with `hs_set_definition`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_redefine_actor(
    world: Option<&mut HsWorld>,
    id: HsActorDefId,
    definition: *const HsActorDef,
) -> HsStatus {
    call!(world, |it| {
        let built = unsafe { actor(&memory::read(definition)?) }?;
        it.world.redefine_actor(ActorDefId::from_bits(id), built)?;
    })
}

/// Replaces a move during play: hot reload. Whoever is playing it goes on from the same frame, and does not hit the
/// same victims again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_redefine_move(
    world: Option<&mut HsWorld>,
    id: HsMoveId,
    definition: *const HsMove,
) -> HsStatus {
    call!(world, |it| {
        let built = unsafe { move_def(&memory::read(definition)?) }?;
        it.world.redefine_move(MoveId::from_bits(id), built)?;
    })
}

unsafe fn actor<D: Space>(from: &HsActorDef) -> Result<ActorDef<D>, Failure> {
    let mut actor = from.set_actor_def_keys(ActorDef::new().props(from.props))?;
    actor =
        with_takes(actor, unsafe { memory::slice(from.takes, from.take_count, "takes") }?, ActorDef::takes)
            .with(from.reports_finished.then_some(Report::Finished), ActorDef::reports)
            .with(from.reports_bumped.then_some(Report::Bumped), ActorDef::reports)
            .with(from.reports_dodged.then_some(Report::Dodged), ActorDef::reports);
    actor = bits(from.switches_off).fold(actor, ActorDef::switch_off);
    actor =
        actor.staling(unsafe { memory::slice(from.staling, from.staling_count, "staling") }?.iter().copied());
    for meter in unsafe { read_array(from.meters, from.meter_count) } {
        actor = add_meter(actor, &meter?)?;
    }
    for reaction in unsafe { read_array(from.reactions, from.reaction_count) } {
        actor = actor.reaction(reaction?.set_reaction_keys(Reaction::new())?);
    }
    for (bone, pose) in (0..).zip(unsafe { memory::slice(from.bones, from.bone_count, "bones") }?) {
        actor = actor.bone(bone, pose.pose());
    }
    for item in unsafe { read_array(from.hitboxes, from.hitbox_count) } {
        let item = item?;
        check_no_frames(item.first_frame, item.last_frame)?;
        actor = actor.hit(hitbox(&item)?);
    }
    for item in unsafe { read_array(from.boxes, from.box_count) } {
        let item = item?;
        check_no_frames(item.first_frame, item.last_frame)?;
        actor = match unsafe { any_box(&item) }? {
            AnyBox::Hurt(item) => actor.hurt(item),
            AnyBox::Shield(item) => actor.shield(item),
            AnyBox::Solid(item) => actor.solid(item),
            AnyBox::Push(item) => actor.push(item),
            AnyBox::Sensor(item) => actor.sensor(item),
        };
    }
    let mover = unsafe { memory::read_optional(from.mover) }?.map(movers::body::<D>).transpose()?;
    let hazard = unless(from.hazard, HS_NONE).map(|kind| u8::try_from(kind).unwrap_or(u8::MAX));
    only_2d(mover.into_iter().fold(actor, ActorDef::mover), "hazard tiles", hazard, ActorDef::hazard)
}

unsafe fn move_def<D: Space>(from: &HsMove) -> Result<Move<D>, Failure> {
    let frames = |first: u32, last: u32| -> RangeInclusive<u32> {
        first.max(1)..=if last == 0 { from.frames } else { last }
    };
    let built = Move::new(from.frames).data(from.data).props(from.props);
    let mut built = from.set_move_keys(built.with(unless(from.loop_to, 0), Move::loop_to))?;
    for (role, is_replaced) in [
        (Role::Hit, from.replaces_hit),
        (Role::Hurt, from.replaces_hurt),
        (Role::Shield, from.replaces_shield),
        (Role::Solid, from.replaces_solid),
        (Role::Push, from.replaces_push),
        (Role::Sensor, from.replaces_sensor),
    ] {
        built = built.with(is_replaced.then_some(role), Move::replaces);
    }
    for key in unsafe { memory::slice(from.keys, from.key_count, "keys") }? {
        built = D::add_key(built, key.bone, key.frame, key.pose);
    }
    for key in unsafe { memory::slice(from.motion, from.motion_count, "motion") }? {
        built = built.motion(key.frame, D::point(key.at));
    }
    for cue in unsafe { read_array(from.cues, from.cue_count) } {
        let cue = cue?;
        built = built.cue(cue.frame, timeline::cue(&cue)?);
    }
    for window in unsafe { read_array(from.windows, from.window_count) } {
        let window = window?;
        built = built
            .window(frames(window.first_frame, window.last_frame), unsafe { timeline::window(&window) }?);
    }
    for item in unsafe { read_array(from.hitboxes, from.hitbox_count) } {
        let item = item?;
        built = built.hit(frames(item.first_frame, item.last_frame), hitbox(&item)?);
    }
    for item in unsafe { read_array(from.boxes, from.box_count) } {
        let item = item?;
        let frames = frames(item.first_frame, item.last_frame);
        built = match unsafe { any_box(&item) }? {
            AnyBox::Hurt(item) => built.hurt(frames, item),
            AnyBox::Shield(item) => built.shield(frames, item),
            AnyBox::Solid(item) => built.solid(frames, item),
            AnyBox::Push(item) => built.push(frames, item),
            AnyBox::Sensor(item) => built.sensor(frames, item),
        };
    }
    Ok(built)
}

/// The places of the bits that are set.
fn bits(mask: u64) -> impl Iterator<Item = u32> {
    (0..u64::BITS).filter(move |bit| mask >> bit & 1 == 1)
}

#[cfg(test)]
mod tests {
    use hitstop::{Dim2, Hitbox, Hurtbox, Meter, Mover, Shield, rect};

    use super::*;
    use crate::enumerations::HS_ROLE_SHIELD;
    use crate::shapes::hs_rect;

    #[test]
    fn the_defaults_are_those_of_the_library() -> Result<(), Failure> {
        let shape = hs_rect(0., 0., 1., 1.);
        let (hitbox, body) = (HsHitbox { shape, ..HsHitbox::default() }, HsBox { shape, ..HsBox::default() });
        let boxes = [body, HsBox { role: HS_ROLE_SHIELD, ..body }];
        let boxes = boxes.map(|item| HsBox { struct_size: size_of::<HsBox>() as u32, ..item });
        let from_c = HsActorDef {
            hitboxes: &HsHitbox { struct_size: size_of::<HsHitbox>() as u32, ..hitbox },
            hitbox_count: 1,
            boxes: boxes.as_ptr(),
            box_count: boxes.len(),
            mover: &HsMover { struct_size: size_of::<HsMover>() as u32, max: shape.b, ..HsMover::default() },
            meters: &HsMeter { struct_size: size_of::<HsMeter>() as u32, max: 5., ..HsMeter::default() },
            meter_count: 1,
            reactions: &HsReaction { struct_size: size_of::<HsReaction>() as u32, ..HsReaction::default() },
            reaction_count: 1,
            ..HsActorDef::default()
        };
        let shape = rect(0., 0., 1., 1.);
        let from_rust =
            ActorDef::new().hit(Hitbox::new(shape)).hurt(Hurtbox::new(shape)).shield(Shield::new(shape));
        let from_rust = from_rust.meter(0, Meter::new(5.)).reaction(Reaction::new());
        assert_eq!(unsafe { actor::<Dim2>(&from_c) }?, from_rust.mover(Mover::new(shape)));
        Ok(())
    }
}
