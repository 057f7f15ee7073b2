//! Events, as one flat struct.

use hitstop::{ActorId, Dimension, Event, EveryEvent as Every, Hit, Hold, MoveFrame, Verdict};

use crate::generated::enumerations::*;
use crate::ids::*;
use crate::level::HsWall;
use crate::memory::versioned;
use crate::vectors::HsVec;

/// What happened. A later release may add kinds, which a program should pass over.
pub type HsEventKind = u32;
/// An outcome that the game has dropped.
pub const HS_EVENT_KIND_NONE: HsEventKind = 0;
pub const HS_EVENT_KIND_HIT: HsEventKind = 1;
pub const HS_EVENT_KIND_BLOCK: HsEventKind = 2;
/// A hit that was logged and had no effect, for a `reason`.
pub const HS_EVENT_KIND_ABSORBED: HsEventKind = 3;
/// The `attacker` met the hitbox of the `victim`, and may have `ended`.
pub const HS_EVENT_KIND_CLASH: HsEventKind = 4;
/// The `attacker` went into a `wall`, and may have `ended`.
pub const HS_EVENT_KIND_WALL: HsEventKind = 5;
/// The `victim` died.
pub const HS_EVENT_KIND_DIED: HsEventKind = 6;
/// The `victim` entered a sensor of the `attacker`, which `hitbox_data` names.
pub const HS_EVENT_KIND_ENTER: HsEventKind = 7;
pub const HS_EVENT_KIND_EXIT: HsEventKind = 8;
/// The `attacker` passed through the `victim`, for a `reason`.
pub const HS_EVENT_KIND_MISS: HsEventKind = 9;
/// The step reached the contact limit.
pub const HS_EVENT_KIND_OVERFLOW: HsEventKind = 10;
/// The `victim`, a mover, came down on a `wall` at a `speed`.
pub const HS_EVENT_KIND_LANDED: HsEventKind = 11;
/// The `victim`, a mover, is in a `wall` with nowhere to go.
pub const HS_EVENT_KIND_CRUSHED: HsEventKind = 12;
/// The `actor` tried the move `move_id`, which did not start, for a `reason`.
pub const HS_EVENT_KIND_REFUSED: HsEventKind = 13;
/// The `actor` reached the cue `cue_data`, which is on a `frame` of the move `move_id`.
pub const HS_EVENT_KIND_CUE: HsEventKind = 14;
/// A cue of the `owner` spawned the `actor`, from a `definition`. The same step may have removed it again.
pub const HS_EVENT_KIND_SPAWNED: HsEventKind = 15;
/// An `attack` of the `attacker` passed through the `actor`, which reports that.
pub const HS_EVENT_KIND_DODGED: HsEventKind = 16;
/// The `actor`, a mover that reports that, began to touch a wall or a ceiling with this `normal`.
pub const HS_EVENT_KIND_BUMPED: HsEventKind = 17;
/// The `actor`, which reports that, played the last `frame` of the move `move_id`.
pub const HS_EVENT_KIND_FINISHED: HsEventKind = 18;
/// The step removed the `actor`, by its `lifetime` or `vanish`, or with a parent that went so.
pub const HS_EVENT_KIND_REMOVED: HsEventKind = 19;
/// Blows took a `meter` of the `life` down to its `min`.
pub const HS_EVENT_KIND_EMPTIED: HsEventKind = 20;
/// A grab hit, and the `actor` now holds the `victim`.
pub const HS_EVENT_KIND_GRABBED: HsEventKind = 21;
/// The `actor` no longer holds the `victim`. Either may have been removed.
pub const HS_EVENT_KIND_RELEASED: HsEventKind = 22;
/// The stun of the `life` ended.
pub const HS_EVENT_KIND_RECOVERED: HsEventKind = 23;

/// Something that happened in a step, in world space. Fields that its kind does not have are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsEvent {
    pub struct_size: u32,
    pub kind: HsEventKind,
    pub id: HsHitId,
    pub attack: HsAttackId,
    /// The actor that carries the hitbox.
    pub attacker: HsActorId,
    /// The attacker's root, who has the credit.
    pub owner: HsActorId,
    /// The actor that carries the box struck.
    pub victim: HsActorId,
    /// The actor whose life is hurt.
    pub life: HsActorId,
    /// Whom an event about one actor is about. A death, a landing, a crush, an emptied meter and a recovery give it as
    /// the `victim` too.
    pub actor: HsActorId,
    /// The game's own numbers for those actors and boxes.
    pub attacker_data: u64,
    pub owner_data: u64,
    pub victim_data: u64,
    pub life_data: u64,
    pub actor_data: u64,
    pub hitbox_data: u64,
    pub box_data: u64,
    pub tags: u64,
    pub attacker_move: HsMoveId,
    pub victim_move: HsMoveId,
    pub attacker_move_data: u64,
    pub victim_move_data: u64,
    pub attacker_frame: u32,
    pub victim_frame: u32,
    /// The move of the `actor` that has the cue, has finished or was refused.
    pub move_id: HsMoveId,
    pub move_data: u64,
    pub cue_data: u64,
    /// The kind of actor that was spawned.
    pub definition: HsActorDefId,
    pub frame: u32,
    /// The game's own numbers for the properties of the boxes, the moves and the cue.
    pub hitbox_props: u32,
    pub box_props: u32,
    pub attacker_move_props: u32,
    pub victim_move_props: u32,
    pub move_props: u32,
    pub cue_props: u32,
    pub damage: f32,
    pub knockback: HsVec,
    /// A point on both shapes.
    pub point: HsVec,
    /// Out of the thing struck.
    pub normal: HsVec,
    /// When in the tick, from 0 to 1.
    pub time: f32,
    /// From the hitbox's source to the box.
    pub distance: f32,
    /// Of a landing, in lengths a tick.
    pub speed: f32,
    pub attacker_hitstop: u32,
    pub victim_hitstop: u32,
    pub hitstun: u32,
    pub blockstun: u32,
    /// For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all
    /// of this tick's. It is 0 in an outcome.
    pub combo: u32,
    /// The number of the meter that was emptied.
    pub meter: u32,
    pub reason: HsReason,
    /// The box struck is a shield, not a hurtbox.
    pub on_shield: bool,
    /// The group of hitboxes strikes nothing more.
    pub ended: bool,
    pub wall: HsWall,
}

versioned!(HsEvent);

pub(crate) fn of_hit<D: Dimension>(verdict: Verdict, hit: &Hit<D>) -> HsEvent {
    let (kind, reason) = match verdict {
        Verdict::Hit => (HS_EVENT_KIND_HIT, HS_REASON_NONE),
        Verdict::Block => (HS_EVENT_KIND_BLOCK, HS_REASON_NONE),
        Verdict::Absorbed(reason) => (HS_EVENT_KIND_ABSORBED, ABSORPTIONS.number(reason)),
        _ => (HS_EVENT_KIND_NONE, HS_REASON_NONE),
    };
    let (attacker_move, attacker_frame) = id_and_frame(hit.attacker_move);
    let (victim_move, victim_frame) = id_and_frame(hit.victim_move);
    HsEvent {
        kind,
        id: hit.id.to_bits(),
        attack: hit.attack.to_bits(),
        attacker: hit.attacker.to_bits(),
        owner: hit.owner.to_bits(),
        victim: hit.victim.to_bits(),
        life: hit.life.to_bits(),
        attacker_data: hit.attacker_data,
        owner_data: hit.owner_data,
        victim_data: hit.victim_data,
        life_data: hit.life_data,
        hitbox_data: hit.hitbox_data,
        box_data: hit.box_data,
        tags: hit.tags,
        attacker_move,
        victim_move,
        attacker_move_data: hit.attacker_move.map_or(0, |at| at.data),
        victim_move_data: hit.victim_move.map_or(0, |at| at.data),
        hitbox_props: hit.hitbox_props,
        box_props: hit.box_props,
        attacker_move_props: hit.attacker_move.map_or(0, |at| at.props),
        victim_move_props: hit.victim_move.map_or(0, |at| at.props),
        attacker_frame,
        victim_frame,
        damage: hit.damage,
        knockback: HsVec::of(hit.knockback),
        point: HsVec::of(hit.point),
        normal: HsVec::of(hit.normal),
        time: hit.time,
        distance: hit.distance,
        attacker_hitstop: hit.hitstop[0],
        victim_hitstop: hit.hitstop[1],
        hitstun: hit.hitstun,
        blockstun: hit.blockstun,
        combo: hit.combo,
        reason,
        on_shield: hit.on_shield,
        ..HsEvent::default()
    }
}

impl HsEvent {
    /// An event that is about one actor.
    fn about(kind: HsEventKind, actor: ActorId, actor_data: u64) -> Self {
        Self { kind, actor: actor.to_bits(), actor_data, ..Self::default() }
    }

    /// An event that has a victim.
    fn against(kind: HsEventKind, victim: ActorId, victim_data: u64) -> Self {
        Self { kind, victim: victim.to_bits(), victim_data, ..Self::default() }
    }

    /// An event about one actor, which is also its victim.
    fn befalling(kind: HsEventKind, actor: ActorId, actor_data: u64) -> Self {
        Self { actor: actor.to_bits(), actor_data, ..Self::against(kind, actor, actor_data) }
    }

    /// An event about one life, which is also its actor and its victim.
    fn of_life(kind: HsEventKind, life: ActorId, life_data: u64) -> Self {
        Self { life: life.to_bits(), life_data, ..Self::befalling(kind, life, life_data) }
    }

    fn of_hold(kind: HsEventKind, hold: &Hold) -> Self {
        let (actor, actor_data) = (hold.actor.to_bits(), hold.actor_data);
        Self { actor, actor_data, ..Self::against(kind, hold.victim, hold.victim_data) }
    }

    fn in_move(self, played: MoveFrame) -> Self {
        let (move_id, move_data, move_props) = (played.id.to_bits(), played.data, played.props);
        Self { move_id, move_data, move_props, frame: played.frame, ..self }
    }
}

pub(crate) fn of_event<D: Dimension>(event: &Event<D>) -> HsEvent {
    let none = HsEvent::default();
    match event.exhaustive() {
        Every::Hit(hit) => of_hit(Verdict::Hit, hit),
        Every::Block(hit) => of_hit(Verdict::Block, hit),
        Every::Absorbed(hit, reason) => of_hit(Verdict::Absorbed(*reason), hit),
        Every::Clash(clash) => HsEvent {
            id: clash.id.to_bits(),
            attack: clash.attack.to_bits(),
            attacker: clash.attacker.to_bits(),
            attacker_data: clash.attacker_data,
            hitbox_data: clash.hitbox_data,
            box_data: clash.other_hitbox_data,
            point: HsVec::of(clash.point),
            normal: HsVec::of(clash.normal),
            ended: clash.ended,
            hitbox_props: clash.hitbox_props,
            box_props: clash.other_hitbox_props,
            ..HsEvent::against(HS_EVENT_KIND_CLASH, clash.other, clash.other_data)
        },
        Every::Wall(hit) => HsEvent {
            kind: HS_EVENT_KIND_WALL,
            id: hit.id.to_bits(),
            attack: hit.attack.to_bits(),
            attacker: hit.attacker.to_bits(),
            attacker_data: hit.attacker_data,
            hitbox_data: hit.hitbox_data,
            hitbox_props: hit.hitbox_props,
            wall: HsWall::of(hit.wall, hit.wall_data),
            point: HsVec::of(hit.point),
            normal: HsVec::of(hit.normal),
            ended: hit.ended,
            ..none
        },
        Every::Died(death) => HsEvent::of_life(HS_EVENT_KIND_DIED, death.victim, death.victim_data),
        Every::Emptied(depletion) => HsEvent {
            meter: depletion.meter,
            ..HsEvent::of_life(HS_EVENT_KIND_EMPTIED, depletion.life, depletion.life_data)
        },
        Every::Grabbed(hold) => HsEvent::of_hold(HS_EVENT_KIND_GRABBED, hold),
        Every::Released(hold) => HsEvent::of_hold(HS_EVENT_KIND_RELEASED, hold),
        Every::Recovered(recovery) => {
            HsEvent::of_life(HS_EVENT_KIND_RECOVERED, recovery.life, recovery.life_data)
        }
        Every::Enter(sensed) | Every::Exit(sensed) => {
            let kind =
                if matches!(event, Event::Enter(_)) { HS_EVENT_KIND_ENTER } else { HS_EVENT_KIND_EXIT };
            HsEvent {
                attacker: sensed.actor.to_bits(),
                attacker_data: sensed.actor_data,
                life: sensed.life.to_bits(),
                life_data: sensed.life_data,
                hitbox_data: sensed.sensor_data,
                hitbox_props: sensed.sensor_props,
                ..HsEvent::against(kind, sensed.life, sensed.life_data)
            }
        }
        Every::Miss(miss) => HsEvent {
            attack: miss.attack.to_bits(),
            attacker: miss.attacker.to_bits(),
            attacker_data: miss.attacker_data,
            hitbox_data: miss.hitbox_data,
            box_data: miss.box_data,
            reason: MISSES.number(miss.reason),
            hitbox_props: miss.hitbox_props,
            box_props: miss.box_props,
            ..HsEvent::against(HS_EVENT_KIND_MISS, miss.victim, miss.victim_data)
        },
        Every::Overflow(_) => HsEvent { kind: HS_EVENT_KIND_OVERFLOW, ..none },
        Every::Landed(landing) => HsEvent {
            wall: HsWall::of(landing.ground.wall, landing.ground.data),
            normal: HsVec::of(landing.ground.normal),
            speed: landing.speed,
            ..HsEvent::befalling(HS_EVENT_KIND_LANDED, landing.actor, landing.actor_data)
        },
        Every::Crushed(crush) => HsEvent {
            wall: HsWall::of(crush.wall, crush.wall_data),
            ..HsEvent::befalling(HS_EVENT_KIND_CRUSHED, crush.actor, crush.actor_data)
        },
        Every::Refused(refused) => HsEvent {
            move_id: refused.move_id.to_bits(),
            reason: REFUSALS.number(refused.reason),
            ..HsEvent::about(HS_EVENT_KIND_REFUSED, refused.actor, refused.actor_data)
        },
        Every::Cue(cue) => HsEvent {
            id: cue.id.to_bits(),
            cue_data: cue.cue_data,
            cue_props: cue.props,
            ..HsEvent::about(HS_EVENT_KIND_CUE, cue.actor, cue.actor_data).in_move(cue.played)
        },
        Every::Spawned(spawning) => HsEvent {
            definition: spawning.definition.to_bits(),
            owner: spawning.owner.to_bits(),
            owner_data: spawning.owner_data,
            ..HsEvent::about(HS_EVENT_KIND_SPAWNED, spawning.actor, 0)
        },
        Every::Dodged(dodge) => HsEvent {
            attack: dodge.attack.to_bits(),
            attacker: dodge.attacker.to_bits(),
            attacker_data: dodge.attacker_data,
            ..HsEvent::about(HS_EVENT_KIND_DODGED, dodge.actor, dodge.actor_data)
        },
        Every::Bumped(bump) => HsEvent {
            normal: HsVec::of(bump.normal),
            ..HsEvent::about(HS_EVENT_KIND_BUMPED, bump.actor, bump.actor_data)
        },
        Every::Finished(finish) => {
            HsEvent::about(HS_EVENT_KIND_FINISHED, finish.actor, finish.actor_data).in_move(finish.played)
        }
        Every::Removed(removal) => HsEvent::about(HS_EVENT_KIND_REMOVED, removal.actor, removal.actor_data),
    }
}
