//! A hash of what a fight has decided: its events, the answers to its queries, and where its actors are.
//!
//! Fields are hashed by name, so that adding one to the library changes no hash. Only a changed rule does.

use std::fmt::Debug;

use hitstop::{Dimension, Event, Hit, MoveFrame, QueryHit, Surface, World};

#[derive(Clone, Default)]
pub(crate) struct Outcomes(crc32fast::Hasher);

/// Hashes the named fields of a value.
macro_rules! fields {
    ($outcomes:ident, $value:expr; $($field:ident)*) => {{
        $($outcomes.add(stringify!($field), $value.$field);)*
    }};
}

impl Outcomes {
    pub(crate) fn hash(&self) -> u32 {
        self.0.clone().finalize()
    }

    pub(crate) fn add_event<D: Dimension>(&mut self, event: &Event<D>) {
        match event {
            Event::Hit(hit) => self.add_hit("hit", hit),
            Event::Block(hit) => self.add_hit("block", hit),
            Event::Absorbed(hit, reason) => self.add_hit(&reason.to_string(), hit),
            Event::Clash(clash) => fields!(self, clash;
                id attack attacker other attacker_data other_data hitbox_data other_hitbox_data ended point normal),
            Event::Wall(wall) => fields!(self, wall;
                id attack attacker wall attacker_data hitbox_data wall_data ended point normal),
            Event::Died(death) => fields!(self, death; victim victim_data),
            Event::Enter(sensed) | Event::Exit(sensed) => {
                self.add("enter", matches!(event, Event::Enter(_)));
                fields!(self, sensed; actor life actor_data life_data sensor_data);
            }
            Event::Miss(miss) => fields!(self, miss;
                attack attacker victim attacker_data victim_data hitbox_data box_data reason),
            Event::Overflow(overflow) => fields!(self, overflow; limit),
            Event::Landed(landing) => {
                fields!(self, landing; actor actor_data speed);
                self.add_surface(&landing.ground);
            }
            Event::Crushed(crush) => fields!(self, crush; actor actor_data wall wall_data),
            Event::Refused(refused) => fields!(self, refused; actor actor_data move_id reason),
            Event::Cue(cue) => {
                fields!(self, cue; id actor actor_data cue_data props);
                self.add_frame(Some(cue.played));
            }
            Event::Spawned(spawning) => fields!(self, spawning; actor definition owner owner_data),
            Event::Dodged(dodge) => fields!(self, dodge; actor attack attacker actor_data attacker_data),
            Event::Bumped(bump) => fields!(self, bump; actor actor_data normal),
            Event::Finished(finish) => {
                fields!(self, finish; actor actor_data);
                self.add_frame(Some(finish.played));
            }
            Event::Removed(removal) => fields!(self, removal; actor actor_data),
            Event::Emptied(depletion) => fields!(self, depletion; life life_data meter),
            Event::Grabbed(hold) | Event::Released(hold) => {
                self.add("grabbed", matches!(event, Event::Grabbed(_)));
                fields!(self, hold; actor victim actor_data victim_data);
            }
            Event::Recovered(recovery) => fields!(self, recovery; life life_data),
            other => panic!("the fights do not hash {other:?}"),
        }
    }

    pub(crate) fn add_answer<D: Dimension>(&mut self, answer: &QueryHit<D>) {
        fields!(self, answer; thing data point normal distance);
    }

    pub(crate) fn add_actors<D: Dimension>(&mut self, world: &World<D>) {
        for status in world.actors().filter_map(|actor| world.status(actor).ok()) {
            fields!(self, status; world_position world_facing velocity grounded health frozen_ticks mercy_ticks);
            self.add_frame(status.playing);
            self.add_frame(status.shown);
        }
    }

    /// Where each actor and its first bone would be drawn in mid-step.
    pub(crate) fn add_drawing<D: Dimension>(&mut self, world: &World<D>) {
        for actor in world.actors() {
            self.add("time", world.move_time(actor, 0.3));
            self.add("bone", world.interpolate_bone(actor, 0, 0.3).map(|pose| pose.position));
        }
    }

    /// The meters, the stun and the hold of each actor.
    pub(crate) fn add_conditions<D: Dimension>(&mut self, world: &World<D>) {
        for actor in world.actors() {
            world.meters(actor).for_each(|meter| self.add("meter", meter));
            self.add("stun", (world.stunned_ticks(actor), world.combo(actor), world.holder(actor)));
        }
    }

    fn add_hit<D: Dimension>(&mut self, verdict: &str, hit: &Hit<D>) {
        self.add("verdict", verdict);
        fields!(self, hit;
            id attack attacker owner victim life attacker_data owner_data victim_data life_data hitbox_data box_data
            on_shield damage knockback point normal time distance tags hitstop hitstun blockstun);
        if hit.combo > 0 {
            fields!(self, hit; combo);
        }
        self.add_frame(hit.attacker_move);
        self.add_frame(hit.victim_move);
    }

    fn add_frame(&mut self, frame: Option<MoveFrame>) {
        self.add("frame", frame.map(|frame| (frame.id, frame.frame, frame.data)));
    }

    fn add_surface<D: Dimension>(&mut self, surface: &Surface<D>) {
        fields!(self, surface; wall data normal one_way);
    }

    /// Debug text tells any two floats apart.
    fn add(&mut self, name: &str, value: impl Debug) {
        self.0.update(format!("{name}={value:?} ").as_bytes());
    }
}
