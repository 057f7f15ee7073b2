//! Turns inputs into tries of moves, and keeps the score. What a blow does is in `duel.toml`.

use anyhow::{Context, Result};
use hitstop::{ActorId, Event, Event2, Events2, Facing, Snapshot2, Spawn, Spawn2, Status2, World2};
use hitstop_files::Catalog;
use serde::Deserialize;

use crate::input::{FULL_TILT, Input};

pub const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/duel/duel.toml");
// Speeds are in units a tick, before friction.
const WALK_SPEED: f32 = 2.25;
const AIR_SPEED: f32 = 3.;
const JUMP_SPEED: f32 = 8.;
/// How long a press waits for the fighter to be free.
const BUFFER_TICKS: u32 = 6;
const PARRY_HITSTOP: [u32; 2] = [14, 14];
const ROUND_END_TICKS: u32 = 150;

/// Something for the players to see.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Hit,
    SweetSpot,
    Counter,
    Launch,
    Super,
    Guard,
    GuardBreak,
    Parry,
    Reflect,
    Clash,
    Grab,
    Throw,
    Tech,
    Burn,
    Fizzle,
    Knockout,
}

/// The `props` of a hitbox.
#[derive(Deserialize)]
struct Props {
    effect: Effect,
}

/// All that changes in play and is not in the world.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub wins: [u32; 2],
    /// Ticks since a knockout ended the round.
    pub round_over: Option<u32>,
}

/// A moment to roll back to.
pub struct Saved {
    world: Snapshot2,
    score: Score,
}

pub struct Duel {
    pub world: World2,
    pub catalog: Catalog,
    pub fighters: [ActorId; 2],
    pub score: Score,
    /// What happened on the last tick, and where.
    pub effects: Vec<(Effect, [f32; 2])>,
    events: Events2,
}

/// A fighter's `data` is its side, 0 or 1, so that events say whose they are.
fn corner(side: usize) -> Spawn2 {
    let facing = [Facing::Right, Facing::Left][side];
    Spawn::at([-70. * facing.sign(), 0.]).facing(facing).data(side as u64)
}

impl Duel {
    pub fn new() -> Result<Self> {
        let (mut world, mut catalog) = (World2::new(), Catalog::new());
        catalog.load(&mut world, FILE)?.add_level(&mut world)?;
        let fighter = catalog.actor_def_id("fighter")?;
        let fighters = [world.spawn_with(fighter, corner(0))?, world.spawn_with(fighter, corner(1))?];
        let (score, effects, events) = Default::default();
        Ok(Self { world, catalog, fighters, score, effects, events })
    }

    pub fn status(&self, side: usize) -> Result<Status2> {
        Ok(self.world.status(self.fighters[side])?)
    }

    /// The name and frame of the move that a fighter is in.
    pub fn doing(&self, side: usize) -> Option<(&str, u32)> {
        let playing = self.world.playing(self.fighters[side])?;
        Some((self.catalog.move_name(playing.id)?, playing.frame))
    }

    /// How full one of a fighter's meters is, from 0 to 1.
    pub fn gauge(&self, side: usize, name: &str) -> Result<f32> {
        let number = self.catalog.meter(name)?;
        let meter = self.world.actor_def(self.status(side)?.definition).and_then(|it| it.get_meter(number));
        let (value, meter) = (self.world.meter(self.fighters[side], number).zip(meter))
            .with_context(|| format!("the fighter has no meter `{name}`"))?;
        Ok(value / meter.get_max())
    }

    /// Whether a try of this move would start it.
    pub fn can_play(&self, side: usize, name: &str) -> Result<bool> {
        Ok(self.world.can_play(self.fighters[side], self.catalog.move_id(name)?)?.is_ok())
    }

    /// Only fireballs have owners.
    pub fn fireballs(&self) -> impl Iterator<Item = ActorId> {
        self.world.actors().filter(|&actor| self.world.owner(actor).is_some())
    }

    pub fn save(&self) -> Result<Saved> {
        let mut world = Snapshot2::new();
        self.world.save(&mut world)?;
        Ok(Saved { world, score: self.score })
    }

    pub fn restore(&mut self, saved: &Saved) -> Result<()> {
        self.score = saved.score;
        Ok(self.world.restore(&saved.world)?)
    }

    /// It covers the definitions too, so that peers with different files find out at once.
    pub fn checksum(&self) -> u128 {
        let Score { wins: [first, second], round_over } = self.score;
        let score =
            u64::from(first) << 48 ^ u64::from(second) << 32 ^ round_over.map_or(0, |t| u64::from(t) + 1);
        u128::from(self.world.checksum()) << 64 | u128::from(self.world.definitions_hash() ^ score)
    }

    pub fn tick(&mut self, inputs: [Input; 2]) -> Result<()> {
        self.effects.clear();
        for (side, input) in inputs.into_iter().enumerate() {
            self.control(side, if self.score.round_over.is_some() { Input::REST } else { input })?;
        }

        let was_winding_up = self.amend()?;
        let mut events = std::mem::take(&mut self.events);
        for event in self.world.apply(&mut events) {
            self.take_in(event, was_winding_up)?;
        }
        self.events = events;

        self.score.round_over = self.score.round_over.map(|ticks| ticks + 1);
        if self.score.round_over == Some(ROUND_END_TICKS) { self.next_round() } else { Ok(()) }
    }

    fn control(&mut self, side: usize, input: Input) -> Result<()> {
        let (me, rival, actor) = (self.status(side)?, self.status(1 - side)?, self.fighters[side]);
        // A fighter that could raise its guard is on the ground, and has nothing else to do.
        let is_free = |duel: &Self| duel.can_play(side, "parry");
        if is_free(self)? {
            self.world.set_facing(actor, me.facing.toward(rival.position[0] - me.position[0]))?;
        }
        if let Some(name) = input.attack.move_name() {
            _ = self.world.try_play_buffered(actor, self.catalog.move_id(name)?, BUFFER_TICKS)?;
        }

        let tilt = f32::from(input.walk.clamp(-FULL_TILT, FULL_TILT)) / f32::from(FULL_TILT);
        if !input.guard && self.can_play(side, "lower")? {
            self.play(actor, "lower")?;
        } else if !me.grounded && !me.stunned {
            self.world.set_velocity(actor, [tilt * AIR_SPEED, me.velocity[1]])?;
        } else if is_free(self)? && self.world.buffered(actor).is_none() {
            if input.guard {
                self.play(actor, "parry")?;
            } else {
                self.world
                    .set_velocity(actor, [tilt * WALK_SPEED, if input.jump { JUMP_SPEED } else { 0. }])?;
            }
        }
        Ok(())
    }

    /// The duel's one rule of its own about blows: a parry takes no chip damage, and freezes both for longer.
    /// Says which sides were struck in a wind-up, which their reactions are about to end.
    fn amend(&mut self) -> Result<[bool; 2]> {
        let (parry, windup) = (self.catalog.box_data("parry")?, self.catalog.window_data("windup")?);
        let mut was_winding_up = [false; 2];
        self.world.amend_outcomes(|world, outcome| -> Result<()> {
            let hit = *outcome.hit();
            was_winding_up[hit.victim_data as usize] = world.is_open(hit.victim, windup);
            if hit.box_data == parry {
                outcome.set_damage(0.)?;
                outcome.set_hitstop(PARRY_HITSTOP);
            }
            Ok(())
        })?;
        Ok(was_winding_up)
    }

    /// Notes what to show. Reactions are the victim's, so an attacker that is turned aside gets its move here.
    fn take_in(&mut self, event: &Event2, was_winding_up: [bool; 2]) -> Result<()> {
        let effect = match event {
            Event::Hit(hit) if was_winding_up[hit.victim_data as usize] => (Effect::Counter, hit.point),
            Event::Hit(hit) => {
                let props = self.catalog.props::<Props>(hit.hitbox_props)?;
                (props.map_or(Effect::Hit, |props| props.effect), hit.point)
            }
            Event::Block(hit) if self.catalog.box_name(hit.box_data) != Some("parry") => {
                let is_broken = self.world.is_in_hitstun(hit.victim);
                (if is_broken { Effect::GuardBreak } else { Effect::Guard }, hit.point)
            }
            Event::Block(hit) if hit.attacker != hit.owner => (Effect::Reflect, hit.point),
            Event::Block(hit) => {
                self.stagger(hit.attacker, "parried")?;
                (Effect::Parry, hit.point)
            }
            Event::Absorbed(hit, _) if !self.world.is_stunned(hit.attacker) => {
                self.stagger(hit.attacker, "clashed")?;
                (Effect::Tech, hit.point)
            }
            Event::Clash(clash) if self.catalog.box_name(clash.hitbox_data) == Some("flame") => {
                (Effect::Fizzle, clash.point)
            }
            Event::Clash(clash) if clash.ended => {
                self.stagger(clash.attacker, "clashed")?;
                (Effect::Clash, clash.point)
            }
            Event::Wall(wall) => (Effect::Fizzle, wall.point),
            Event::Died(death) => {
                let side = death.victim_data as usize;
                self.score.wins[1 - side] += 1;
                self.score.round_over = Some(0);
                (Effect::Knockout, self.status(side)?.to_world([0., 44.]))
            }
            _ => return Ok(()),
        };
        self.effects.push(effect);
        Ok(())
    }

    /// A fighter that was also hit on this tick keeps its reaction.
    fn stagger(&mut self, actor: ActorId, name: &str) -> Result<()> {
        if self.world.is_stunned(actor) { Ok(()) } else { self.play(actor, name) }
    }

    fn play(&mut self, actor: ActorId, name: &str) -> Result<()> {
        self.world.play(actor, self.catalog.move_id(name)?)?;
        Ok(())
    }

    fn next_round(&mut self) -> Result<()> {
        self.score.round_over = None;
        for (side, fighter) in self.fighters.into_iter().enumerate() {
            self.world.reset(fighter, corner(side))?;
        }
        Ok(Vec::from_iter(self.fireballs())
            .into_iter()
            .try_for_each(|fireball| self.world.remove(fireball))?)
    }
}
