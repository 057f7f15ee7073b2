//! The rules of the duel. Nothing here knows of keys or pixels.

use anyhow::{Context, Result};
use hitstop::{ActorId, Event, Event2, Events2, Facing, Hit2, Spawn, Spawn2, Status2, Verdict, World2};
use hitstop_files::Catalog;
use serde::Deserialize;

pub const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/duel/duel.toml");
// Speeds are in units a tick.
const WALK_SPEED: f32 = 1.9;
const JUMP_SPEED: f32 = 8.;
/// How long a press waits for the fighter to be free.
const BUFFER_TICKS: u32 = 6;
const ROUND_END_TICKS: u32 = 150;

/// What a player does on one tick.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// From -1 (left) to 1.
    pub walk: f32,
    pub jump: bool,
    pub guard: bool,
    /// The move whose key has just gone down.
    pub attack: Option<&'static str>,
}

/// Something for the players to see.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Hit,
    SweetSpot,
    Counter,
    Guard,
    Parry,
    Reflect,
    Clash,
    Throw,
    Burn,
    Fizzle,
    Knockout,
}

/// The `props` of a hitbox.
#[derive(Deserialize)]
struct Props {
    effect: Effect,
}

pub struct Fighter {
    pub actor: ActorId,
    pub wins: u32,
    /// Ticks until it can act.
    stun: u32,
    /// The move that follows the hitstop, which holds the picture of two swords meeting.
    after_hitstop: Option<&'static str>,
}

pub struct Duel {
    pub world: World2,
    pub catalog: Catalog,
    pub fighters: [Fighter; 2],
    /// What happened on the last tick, and where.
    pub effects: Vec<(Effect, [f32; 2])>,
    /// Ticks since a knockout ended the round.
    pub round_over: Option<u32>,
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
        let mut enter = |side| -> Result<_> {
            let actor = world.spawn_with(catalog.actor_def_id("fighter")?, corner(side))?;
            Ok(Fighter { actor, wins: 0, stun: 0, after_hitstop: None })
        };
        let fighters = [enter(0)?, enter(1)?];
        Ok(Self { world, catalog, fighters, effects: Vec::new(), round_over: None, events: Events2::new() })
    }

    pub fn status(&self, side: usize) -> Result<Status2> {
        Ok(self.world.status(self.fighters[side].actor)?)
    }

    /// The name and frame of the move that a fighter is in.
    pub fn doing(&self, side: usize) -> Option<(&str, u32)> {
        let playing = self.world.playing(self.fighters[side].actor)?;
        Some((self.catalog.move_name(playing.id)?, playing.frame))
    }

    /// Only fireballs have owners.
    pub fn fireballs(&self) -> impl Iterator<Item = ActorId> {
        self.world.actors().filter(|&actor| self.world.owner(actor).is_some())
    }

    pub fn tick(&mut self, inputs: [Input; 2]) -> Result<()> {
        self.effects.clear();
        for (side, input) in inputs.into_iter().enumerate() {
            self.control(side, if self.round_over.is_some() { Input::default() } else { input })?;
        }
        (0..2).try_for_each(|side| self.carry(side))?;

        let countered = self.amend()?;
        let mut events = std::mem::take(&mut self.events);
        for event in self.world.apply(&mut events) {
            self.react(event, countered)?;
        }
        self.events = events;

        self.round_over = self.round_over.map(|ticks| ticks + 1);
        if self.round_over == Some(ROUND_END_TICKS) { self.next_round() } else { Ok(()) }
    }

    fn control(&mut self, side: usize, input: Input) -> Result<()> {
        let (me, rival, actor) = (self.status(side)?, self.status(1 - side)?, self.fighters[side].actor);
        let is_free = |duel: &Self| -> Result<_> {
            Ok(duel.world.can_play(actor, duel.catalog.move_id("parry")?)?.is_ok())
        };
        if is_free(self)? {
            self.world.set_facing(actor, me.facing.toward(rival.position[0] - me.position[0]))?;
        }
        if let Some(name) = input.attack {
            _ = self.world.try_play_buffered(actor, self.catalog.move_id(name)?, BUFFER_TICKS)?;
        }
        if me.frozen_ticks > 0 {
            return Ok(());
        }
        if let Some(name) = self.fighters[side].after_hitstop.take() {
            self.play(actor, name)?;
        }
        self.fighters[side].stun = self.fighters[side].stun.saturating_sub(1);

        let [mut x, mut y] = me.velocity;
        if me.grounded {
            x *= 0.84;
        }
        match self.doing(side) {
            _ if self.fighters[side].stun > 0 => {}
            Some(("reel", _)) if me.grounded => self.world.stop(actor)?,
            Some(("guard", _)) if !input.guard => self.play(actor, "lower")?,
            _ if !is_free(self)? || self.world.buffered(actor).is_some() => {}
            _ if input.guard => self.play(actor, "parry")?,
            _ if input.jump => (x, y) = (input.walk * WALK_SPEED * 1.4, JUMP_SPEED),
            _ => x = input.walk * WALK_SPEED,
        }
        Ok(self.world.set_velocity(actor, [x, y])?)
    }

    /// Keeps the victim of a throw at the thrower's fist.
    fn carry(&mut self, side: usize) -> Result<()> {
        if let (Some(("heave", _)), Some(("held", _))) = (self.doing(side), self.doing(1 - side)) {
            let fist = self.world.world_bone(self.fighters[side].actor, self.catalog.bone("fist")?);
            let ([x, y], victim) =
                (fist.context("a fighter is gone")?.position, self.fighters[1 - side].actor);
            if self.status(side)?.frozen_ticks == 0 {
                self.world.set_position(victim, [x, y - 36.])?;
                self.world.set_velocity(victim, [0., 0.])?;
            }
        }
        Ok(())
    }

    /// Changes results before they take effect: a parry costs nothing, and a counter-hit freezes for longer.
    /// Says which sides took a counter-hit.
    fn amend(&mut self) -> Result<[bool; 2]> {
        let (parry, windup) = (self.catalog.box_data("parry")?, self.catalog.window_data("windup")?);
        let mut countered = [false; 2];
        self.world.amend_outcomes(|world, outcome| -> Result<()> {
            let hit = *outcome.hit();
            if hit.box_data == parry {
                outcome.set_damage(0.)?;
                outcome.set_hitstop([14, 14]);
            } else if outcome.verdict() == Verdict::Hit && world.is_open(hit.victim, windup) {
                outcome.set_hitstop(hit.hitstop.map(|ticks| ticks + 4));
                countered[hit.victim_data as usize] = true;
            }
            Ok(())
        })?;
        Ok(countered)
    }

    fn react(&mut self, event: &Event2, countered: [bool; 2]) -> Result<()> {
        match event {
            Event::Hit(hit) => self.take_hit(hit, countered[hit.victim_data as usize])?,
            Event::Block(hit) if self.catalog.box_name(hit.box_data) == Some("parry") => self.parry(hit)?,
            Event::Block(hit) => {
                self.world.set_velocity(hit.victim, hit.knockback)?;
                self.fighters[hit.victim_data as usize].stun = hit.blockstun;
                self.effects.push((Effect::Guard, hit.point));
            }
            Event::Clash(clash) if self.catalog.box_name(clash.hitbox_data) == Some("flame") => {
                self.effects.push((Effect::Fizzle, clash.point));
            }
            Event::Clash(clash) if clash.ended => {
                self.fighters[clash.attacker_data as usize].after_hitstop = Some("clashed");
                self.effects.push((Effect::Clash, clash.point));
            }
            Event::Wall(wall) => self.effects.push((Effect::Fizzle, wall.point)),
            Event::Died(death) => {
                let side = death.victim_data as usize;
                self.play(death.victim, "fall")?;
                self.world.set_frozen(death.victim, 24)?;
                self.fighters[1 - side].wins += 1;
                self.round_over = Some(0);
                self.effects.push((Effect::Knockout, self.status(side)?.to_world([0., 44.])));
            }
            _ => {}
        }
        Ok(())
    }

    fn take_hit(&mut self, hit: &Hit2, is_counter: bool) -> Result<()> {
        self.fighters[hit.victim_data as usize].after_hitstop = None;
        if self.catalog.box_name(hit.hitbox_data) == Some("grab") {
            self.play(hit.attacker, "heave")?;
            return self.play(hit.victim, "held");
        }
        let effect = self.catalog.props::<Props>(hit.hitbox_props)?.map_or(Effect::Hit, |props| props.effect);
        self.effects.push((if is_counter { Effect::Counter } else { effect }, hit.point));
        self.fighters[hit.victim_data as usize].stun = hit.hitstun;
        self.world.set_velocity(hit.victim, hit.knockback)?;
        self.play(hit.victim, "reel")
    }

    /// Sends a fireball back, or leaves a swordsman open. Either way the defender can act at once.
    fn parry(&mut self, hit: &Hit2) -> Result<()> {
        if hit.attacker != hit.owner {
            self.effects.push((Effect::Reflect, hit.point));
            return self.play(hit.victim, "reflect");
        }
        self.effects.push((Effect::Parry, hit.point));
        self.fighters[hit.attacker_data as usize].after_hitstop = Some("parried");
        self.play(hit.victim, "brace")
    }

    fn play(&mut self, actor: ActorId, name: &str) -> Result<()> {
        self.world.play(actor, self.catalog.move_id(name)?)?;
        Ok(())
    }

    fn next_round(&mut self) -> Result<()> {
        self.round_over = None;
        for (side, fighter) in self.fighters.iter_mut().enumerate() {
            (fighter.stun, fighter.after_hitstop) = (0, None);
            self.world.reset(fighter.actor, corner(side))?;
        }
        Ok(Vec::from_iter(self.fireballs())
            .into_iter()
            .try_for_each(|fireball| self.world.remove(fireball))?)
    }
}
