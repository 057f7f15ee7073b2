//! The rules of the duel. Nothing here knows of keys or pixels.

use anyhow::{Context, Result};
use hitstop::{ActorId, Event, Event2, Events2, Facing, Hit2, Spawn, Spawn2, Status2, Verdict, World2};
use hitstop_files::Catalog;

// Speeds are in units a tick.
const WALK_SPEED: f32 = 1.9;
const JUMP_SPEED: f32 = 8.;
const FIREBALL_SPEED: f32 = 3.6;
/// The frame of `cast` on which the fireball leaves the hand.
pub const CAST_FRAME: u32 = 16;
/// How long a press waits for the fighter to be free.
const BUFFER_TICKS: u32 = 8;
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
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

pub struct Fighter {
    pub actor: ActorId,
    pub wins: u32,
    /// Ticks until it can act.
    stun: u32,
    /// A move that was asked for, and the ticks for which it will still wait.
    buffered: Option<(&'static str, u32)>,
    /// The move that follows the hitstop, which holds the picture of two swords meeting.
    after_hitstop: Option<&'static str>,
}

pub struct Duel {
    pub world: World2,
    pub catalog: Catalog,
    pub fighters: [Fighter; 2],
    pub fireballs: Vec<ActorId>,
    /// What happened on the last tick, and where.
    pub cues: Vec<(Cue, [f32; 2])>,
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
        let file = catalog.load(&mut world, concat!(env!("CARGO_MANIFEST_DIR"), "/duel/duel.toml"))?;
        file.add_level(&mut world)?;
        let mut enter = |side| -> Result<_> {
            let actor = world.spawn_with(catalog.actor_def_id("fighter")?, corner(side))?;
            Ok(Fighter { actor, wins: 0, stun: 0, buffered: None, after_hitstop: None })
        };
        let fighters = [enter(0)?, enter(1)?];
        let (fireballs, cues, events) = Default::default();
        Ok(Self { world, catalog, fighters, fireballs, cues, round_over: None, events })
    }

    pub fn status(&self, side: usize) -> Result<Status2> {
        Ok(self.world.status(self.fighters[side].actor)?)
    }

    /// The name and frame of the move that a fighter is in.
    pub fn doing(&self, side: usize) -> Option<(&str, u32)> {
        let playing = self.world.playing(self.fighters[side].actor)?;
        Some((self.catalog.move_name(playing.id)?, playing.frame))
    }

    pub fn tick(&mut self, inputs: [Input; 2]) -> Result<()> {
        self.cues.clear();
        for (side, input) in inputs.into_iter().enumerate() {
            self.control(side, if self.round_over.is_some() { Input::default() } else { input })?;
        }
        for side in 0..2 {
            self.follow_through(side)?;
        }

        self.world.resolve();
        self.amend()?;
        let mut events = std::mem::take(&mut self.events);
        for event in self.world.apply(&mut events) {
            self.react(event)?;
        }
        self.events = events;

        self.round_over = self.round_over.map(|ticks| ticks + 1);
        if self.round_over == Some(ROUND_END_TICKS) { self.next_round() } else { Ok(()) }
    }

    fn control(&mut self, side: usize, input: Input) -> Result<()> {
        let (me, rival) = (self.status(side)?, self.status(1 - side)?);
        let fighter = &mut self.fighters[side];
        let actor = fighter.actor;
        fighter.buffered = input.attack.map(|name| (name, BUFFER_TICKS)).or(fighter.buffered);
        if me.frozen_ticks > 0 {
            return Ok(());
        }
        fighter.buffered = fighter.buffered.and_then(|(name, ticks)| Some((name, ticks.checked_sub(1)?)));
        fighter.stun = fighter.stun.saturating_sub(1);
        let (stunned, attack) = (fighter.stun > 0, fighter.buffered.map(|(name, _)| name));

        if let Some(name) = fighter.after_hitstop.take() {
            self.play(actor, name)?;
        }

        let [mut x, mut y] = me.velocity;
        if me.grounded {
            x *= 0.84;
        }
        match self.doing(side) {
            _ if stunned => {}
            Some(("reel", _)) if me.grounded => self.world.stop(actor)?,
            Some(("guard", 8)) if !input.guard => self.play(actor, "lower")?,
            None if me.grounded => {
                self.world.set_facing(actor, me.facing.toward(rival.position[0] - me.position[0]))?;
                if let Some(name) = attack.or(input.guard.then_some("guard")) {
                    self.begin(side, name)?;
                } else if input.jump {
                    (x, y) = (input.walk * WALK_SPEED * 1.4, JUMP_SPEED);
                } else {
                    x = input.walk * WALK_SPEED;
                }
            }
            None if attack == Some("slash") => self.begin(side, "slash")?,
            _ => {}
        }
        Ok(self.world.set_velocity(actor, [x, y])?)
    }

    /// Does the parts of a move that are not boxes.
    fn follow_through(&mut self, side: usize) -> Result<()> {
        let (me, actor, rival) =
            (self.status(side)?, self.fighters[side].actor, self.fighters[1 - side].actor);
        let fist = self.world.bone(actor, self.catalog.bone("fist")?).context("a fighter is gone")?;
        let [x, y] = me.to_world(fist.get_position());
        match (self.doing(side), self.doing(1 - side)) {
            _ if me.frozen_ticks > 0 => {}
            (Some(("cast", CAST_FRAME)), _) => {
                let shot = Spawn::at([x, y]).velocity([FIREBALL_SPEED * me.facing.sign(), 0.]);
                let fireball = self.catalog.actor_def_id("fireball")?;
                self.fireballs.push(self.world.spawn_with(fireball, shot.facing(me.facing).owner(actor))?);
            }
            (Some(("heave", _)), Some(("held", _))) => {
                self.world.set_position(rival, [x, y - 36.])?;
                self.world.set_velocity(rival, [0., 0.])?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Changes results before they take effect: a parry costs nothing, and a counter-hit hurts more.
    fn amend(&mut self) -> Result<()> {
        let parry = self.catalog.box_data("parry")?;
        for outcome in self.world.outcomes_mut() {
            let hit = *outcome.hit();
            if hit.box_data == parry {
                outcome.set_damage(0.)?;
                outcome.set_hitstop([14, 14]);
            } else if outcome.verdict() == Verdict::Hit && is_counter(&self.catalog, &hit) {
                outcome.set_damage(hit.damage * 1.5)?;
                outcome.set_hitstop(hit.hitstop.map(|ticks| ticks + 4));
            }
        }
        Ok(())
    }

    fn react(&mut self, event: &Event2) -> Result<()> {
        match event {
            Event::Hit(hit) => self.take_hit(hit)?,
            Event::Block(hit) if self.catalog.box_name(hit.box_data) == Some("parry") => self.parry(hit)?,
            Event::Block(hit) => {
                self.world.set_velocity(hit.victim, [hit.knockback[0] * 0.8, 0.])?;
                self.fighters[hit.victim_data as usize].stun = hit.blockstun;
                self.put_out(hit.attacker)?;
                self.cues.push((Cue::Guard, hit.point));
            }
            Event::Clash(clash) if clash.ended => {
                if self.fireballs.contains(&clash.attacker) {
                    self.put_out(clash.attacker)?;
                    self.cues.push((Cue::Fizzle, clash.point));
                } else {
                    self.recoil(clash.attacker_data as usize, 12)?;
                    self.world.set_frozen(clash.attacker, 10)?;
                    self.cues.push((Cue::Clash, clash.point));
                }
            }
            Event::Wall(wall) => {
                self.put_out(wall.attacker)?;
                self.cues.push((Cue::Fizzle, wall.point));
            }
            Event::Died(death) => {
                let side = death.victim_data as usize;
                self.fighters[side].after_hitstop = None;
                self.play(death.victim, "fall")?;
                self.world.set_frozen(death.victim, 24)?;
                self.fighters[1 - side].wins += 1;
                self.round_over = Some(0);
                self.cues.push((Cue::Knockout, self.status(side)?.to_world([0., 44.])));
            }
            _ => {}
        }
        Ok(())
    }

    fn take_hit(&mut self, hit: &Hit2) -> Result<()> {
        self.fighters[hit.victim_data as usize].after_hitstop = None;
        let cue = match self.catalog.box_name(hit.hitbox_data) {
            Some("grab") => {
                self.play(hit.attacker, "heave")?;
                return self.play(hit.victim, "held");
            }
            Some("throw") => Cue::Throw,
            Some("flame") => Cue::Burn,
            _ if is_counter(&self.catalog, hit) => Cue::Counter,
            Some("tip") => Cue::SweetSpot,
            _ => Cue::Hit,
        };
        self.cues.push((cue, hit.point));
        self.fighters[hit.victim_data as usize].stun = hit.hitstun;
        self.world.set_velocity(hit.victim, hit.knockback)?;
        self.play(hit.victim, "reel")?;
        self.put_out(hit.attacker)
    }

    /// Sends a fireball back, or leaves a swordsman open. Either way the defender can act at once.
    fn parry(&mut self, hit: &Hit2) -> Result<()> {
        self.fighters[hit.victim_data as usize].after_hitstop = Some("ready");
        if !self.fireballs.contains(&hit.attacker) {
            self.cues.push((Cue::Parry, hit.point));
            return self.recoil(hit.attacker_data as usize, 26);
        }
        let shot = self.world.status(hit.attacker)?;
        self.world.set_owner(hit.attacker, Some(hit.victim))?;
        self.world.set_facing(hit.attacker, shot.facing.opposite())?;
        self.world.set_velocity(hit.attacker, [shot.velocity[0] * -1.3, 0.])?;
        self.cues.push((Cue::Reflect, hit.point));
        Ok(())
    }

    fn recoil(&mut self, side: usize, stun: u32) -> Result<()> {
        let backward = -self.status(side)?.facing.sign();
        let fighter = &mut self.fighters[side];
        (fighter.stun, fighter.after_hitstop) = (stun, Some("reel"));
        Ok(self.world.set_velocity(fighter.actor, [2. * backward, 0.])?)
    }

    fn begin(&mut self, side: usize, name: &str) -> Result<()> {
        self.fighters[side].buffered = None;
        self.play(self.fighters[side].actor, name)
    }

    fn play(&mut self, actor: ActorId, name: &str) -> Result<()> {
        self.world.play(actor, self.catalog.move_id(name)?)?;
        Ok(())
    }

    /// Removes the actor if it is a fireball.
    fn put_out(&mut self, actor: ActorId) -> Result<()> {
        let mut found = self.fireballs.extract_if(.., |&mut fireball| fireball == actor);
        Ok(found.try_for_each(|fireball| self.world.remove(fireball))?)
    }

    fn next_round(&mut self) -> Result<()> {
        self.round_over = None;
        for (side, fighter) in self.fighters.iter_mut().enumerate() {
            (fighter.stun, fighter.buffered, fighter.after_hitstop) = (0, None, None);
            self.world.reset(fighter.actor, corner(side))?;
        }
        Ok(self.fireballs.drain(..).try_for_each(|fireball| self.world.remove(fireball))?)
    }
}

/// Whether the victim was still winding up a move.
fn is_counter(catalog: &Catalog, hit: &Hit2) -> bool {
    let caught_in = hit.victim_move.and_then(|shown| Some((catalog.move_name(shown.id)?, shown.frame)));
    matches!(caught_in, Some(("slash", ..9) | ("grab", ..6) | ("cast", ..CAST_FRAME)))
}
