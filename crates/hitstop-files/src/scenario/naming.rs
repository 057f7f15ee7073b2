//! Turns a scenario's events and actors into [records](Record).

use hitstop::{ActorId, Event, EveryEvent as Every, Hit, MoveFrame, Sensed};

use super::Scenario;
use super::record::{Blow, Happening, Record};
use super::whiffs::Approach;
use crate::document::{OpensOn, Props};
use crate::frames::Player;
use crate::{FileDimension, Number};

impl<D: FileDimension> Scenario<D> {
    /// The events of the last tick by name, and then any [whiffs](Self::report_whiffs). An actor that the file does not
    /// have is named `?`.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let whiffs = self.whiffs.iter().flat_map(|whiffs| &whiffs.ended).filter_map(|whiff| {
            let Approach { victim, tick, outcome, .. } = whiff.nearest.as_ref()?;
            Some(Happening::Whiff {
                attacker: &whiff.attacker,
                victim,
                move_name: whiff.played.and_then(|id| self.catalog.move_name(id)),
                reason: outcome.map_or_else(|reason| reason.to_string(), |_| "short".to_owned()),
                gap: outcome.ok().map(Number::from),
                nearest: *tick,
            })
        });
        let events = self.events().iter().map(|event| self.happening(event));
        events.chain(whiffs).map(|event| Record { tick: self.tick(), event })
    }

    /// A [`Happening::State`] for each actor in the world, in the order of [`named_actors`](Self::named_actors).
    pub fn states(&self) -> impl Iterator<Item = Record<'_>> {
        self.named_actors().map(move |(actor, id)| {
            let (move_name, frame) = self.move_and_frame(self.world.shown(id));
            let event = Happening::State {
                actor,
                at: numbers(self.world.world_position(id).unwrap_or_default()),
                velocity: numbers(self.world.velocity(id).unwrap_or_default()),
                grounded: self.world.is_grounded(id),
                health: self.world.health(id).map(Number::from),
                move_name,
                frame,
                meters: self
                    .world
                    .meters(id)
                    .filter_map(|(meter, value)| Some((self.catalog.meter_name(meter)?, value.into())))
                    .collect(),
                stunned: self.roster.stunned.binary_search(&id).is_ok(),
            };
            Record { tick: self.tick(), event }
        })
    }

    fn happening(&self, event: &Event<D>) -> Happening<'_> {
        let box_name = |data| self.catalog.box_name(data);
        let sensed = |sensed: &Sensed| {
            (
                self.name(sensed.actor, sensed.actor_data),
                box_name(sensed.sensor_data),
                self.name(sensed.life, sensed.life_data),
            )
        };
        match event.exhaustive() {
            Every::Hit(hit) => {
                Happening::Hit(Blow { advantage: self.advantage(hit, OpensOn::Hit), ..self.blow(hit) })
            }
            Every::Block(hit) => {
                Happening::Block(Blow { advantage: self.advantage(hit, OpensOn::Block), ..self.blow(hit) })
            }
            Every::Absorbed(hit, reason) => {
                Happening::Absorbed { blow: self.blow(hit), reason: reason.to_string() }
            }
            Every::Clash(clash) => Happening::Clash {
                attacker: self.name(clash.attacker, clash.attacker_data),
                other: self.name(clash.other, clash.other_data),
                hitbox: box_name(clash.hitbox_data),
                ended: clash.ended,
                point: numbers(clash.point),
                normal: numbers(clash.normal),
            },
            Every::Wall(wall) => Happening::Wall {
                attacker: self.name(wall.attacker, wall.attacker_data),
                hitbox: box_name(wall.hitbox_data),
                ended: wall.ended,
                point: numbers(wall.point),
                normal: numbers(wall.normal),
            },
            Every::Died(death) => Happening::Died { victim: self.name(death.victim, death.victim_data) },
            Every::Enter(event) => {
                let (actor, sensor, life) = sensed(event);
                Happening::Enter { actor, sensor, life }
            }
            Every::Exit(event) => {
                let (actor, sensor, life) = sensed(event);
                Happening::Exit { actor, sensor, life }
            }
            Every::Miss(miss) => Happening::Miss {
                attacker: self.name(miss.attacker, miss.attacker_data),
                victim: self.name(miss.victim, miss.victim_data),
                hitbox: box_name(miss.hitbox_data),
                struck: box_name(miss.box_data),
                reason: miss.reason.to_string(),
            },
            Every::Overflow(overflow) => Happening::Overflow { limit: overflow.limit },
            Every::Landed(landing) => Happening::Landed {
                actor: self.name(landing.actor, landing.actor_data),
                speed: landing.speed.into(),
                normal: numbers(landing.ground.normal),
            },
            Every::Crushed(crush) => Happening::Crushed { actor: self.name(crush.actor, crush.actor_data) },
            Every::Refused(refused) => Happening::Refused {
                actor: self.name(refused.actor, refused.actor_data),
                move_name: self.catalog.move_name(refused.move_id),
                reason: refused.reason.to_string(),
            },
            Every::Cue(cue) => Happening::Cue {
                actor: self.name(cue.actor, cue.actor_data),
                name: self.catalog.cue_name(cue.cue_data),
                move_name: self.catalog.move_name(cue.played.id),
                frame: cue.played.frame,
                props: self.props(cue.props),
            },
            Every::Spawned(spawning) => Happening::Spawned {
                actor: self.name(spawning.actor, 0),
                owner: self.name(spawning.owner, spawning.owner_data),
            },
            Every::Dodged(dodge) => Happening::Dodged {
                actor: self.name(dodge.actor, dodge.actor_data),
                attacker: self.name(dodge.attacker, dodge.attacker_data),
            },
            Every::Bumped(bump) => Happening::Bumped {
                actor: self.name(bump.actor, bump.actor_data),
                normal: numbers(bump.normal),
            },
            Every::Finished(finish) => Happening::Finished {
                actor: self.name(finish.actor, finish.actor_data),
                move_name: self.catalog.move_name(finish.played.id),
            },
            Every::Emptied(emptied) => Happening::Emptied {
                life: self.name(emptied.life, emptied.life_data),
                meter: self.catalog.meter_name(emptied.meter),
            },
            Every::Grabbed(hold) => Happening::Grabbed {
                actor: self.name(hold.actor, hold.actor_data),
                victim: self.name(hold.victim, hold.victim_data),
            },
            Every::Released(hold) => Happening::Released {
                actor: self.name(hold.actor, hold.actor_data),
                victim: self.name(hold.victim, hold.victim_data),
            },
            Every::Recovered(recovery) => {
                Happening::Recovered { life: self.name(recovery.life, recovery.life_data) }
            }
            Every::Removed(removal) => {
                Happening::Removed { actor: self.name(removal.actor, removal.actor_data) }
            }
        }
    }

    fn blow(&self, hit: &Hit<D>) -> Blow<'_> {
        let (attacker_move, attacker_frame) = self.move_and_frame(hit.attacker_move);
        let (victim_move, victim_frame) = self.move_and_frame(hit.victim_move);
        Blow {
            attacker: self.name(hit.attacker, hit.attacker_data),
            victim: self.name(hit.victim, hit.victim_data),
            owner: self.name(hit.owner, hit.owner_data),
            life: self.name(hit.life, hit.life_data),
            hitbox: self.catalog.box_name(hit.hitbox_data),
            struck: self.catalog.box_name(hit.box_data),
            damage: hit.damage.into(),
            knockback: numbers(hit.knockback),
            point: numbers(hit.point),
            normal: numbers(hit.normal),
            hitstop: hit.hitstop,
            hitstun: hit.hitstun,
            blockstun: hit.blockstun,
            tags: self.catalog.tag_names(hit.tags).collect(),
            attacker_move,
            attacker_frame,
            victim_move,
            victim_frame,
            props: self.props(hit.hitbox_props),
            box_props: self.props(hit.box_props),
            combo: Some(hit.combo).filter(|&combo| combo > 0),
            advantage: None,
        }
    }

    /// A shot, a trade, a blow with no stun and a stun of no set length have none.
    fn advantage(&self, hit: &Hit<D>, kind: OpensOn) -> Option<i64> {
        let (world, catalog) = (&self.world, &self.catalog);
        let definition = |actor| world.actor_def(world.definition(actor)?);
        let played = hit.attacker_move.filter(|_| world.move_attack(hit.attacker) == Some(hit.attack))?;
        if hit.owner != hit.attacker || world.is_stunned(hit.attacker) {
            return None;
        }
        let stun = match definition(hit.life)?.reactions() {
            [] => Some(if kind == OpensOn::Hit { hit.hitstun } else { hit.blockstun })
                .filter(|&ticks| ticks > 0),
            _ => world.stunned_ticks(hit.life),
        };
        let player = Player {
            move_name: catalog.move_name(played.id)?,
            time: world.move_time(hit.attacker, 1.)?,
            speed: world.speed(hit.attacker)?,
            idle: definition(hit.attacker)?.get_idle().and_then(|id| catalog.move_name(id)),
        };
        player.advantage(self.asset.document(), kind, hit.hitstop, stun?)
    }

    fn name(&self, id: ActorId, data: u64) -> &str {
        self.name_of(id, data).unwrap_or("?")
    }

    fn props(&self, number: u32) -> Props {
        self.catalog.props(number).ok().flatten().unwrap_or_default()
    }

    fn move_and_frame(&self, playing: Option<MoveFrame>) -> (Option<&str>, Option<u32>) {
        (playing.and_then(|playing| self.catalog.move_name(playing.id)), playing.map(|playing| playing.frame))
    }
}

fn numbers(point: impl AsRef<[f32]>) -> Vec<Number> {
    point.as_ref().iter().copied().map(Number::from).collect()
}
