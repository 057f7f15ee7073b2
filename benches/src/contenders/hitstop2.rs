//! Hitstop on a field. Every hit is logged, takes health and gives an event.

use anyhow::Result;
use hitstop::{
    ActorDef, ActorDefId, ActorId, Events2, Hitbox, Hurtbox, Move, MoveId, Pushbox, Shape2, Snapshot2, Spawn,
    Walls, World2, circle, rect,
};

use super::{Contender, Memory, Purpose, Saves, Touch};
use crate::stages::{Field, Kind, Outline};

/// Hitboxes here last for ever, so they may strike again after this many ticks. Hits then keep coming,
/// and the logs settle at one size.
const REHIT: u32 = 30;

pub struct Hitstop2 {
    world: World2,
    events: Events2,
    kinds: Vec<(ActorDefId, Option<MoveId>)>,
    actors: Vec<ActorId>,
    purpose: Purpose,
}

impl Hitstop2 {
    fn define(&mut self, kind: &Kind) -> Result<(ActorDefId, Option<MoveId>)> {
        // A contact is an overlap that is not in the log, so a log of one tick hides none.
        let rehit = if self.purpose == Purpose::Checking { 1 } else { REHIT };
        let mut actor = ActorDef::new().team(kind.team);
        let mut action = Move::new(60).loop_to(1);
        for (place, outline) in (0..).zip(&kind.hurt) {
            actor = actor.hurt(Hurtbox::new(shape(outline)).data(place)).health(1e7);
        }
        for (place, outline) in (0..).zip(&kind.hit) {
            let hitbox = Hitbox::new(shape(outline)).data(place).damage(1.).rehit(rehit);
            let hitbox =
                if kind.has_defaults { hitbox } else { hitbox.sweep(kind.sweeps).walls(Walls::Ignore) };
            if kind.plays {
                action = action.hit(.., hitbox);
            } else {
                actor = actor.hit(hitbox);
            }
        }
        let actor = kind.push.iter().fold(actor, |actor, outline| actor.push(Pushbox::new(shape(outline))));
        Ok((self.world.define_actor(actor)?, kind.plays.then(|| self.world.define_move(action)).transpose()?))
    }

    fn spawn(&mut self, field: &Field, body: usize) -> Result<ActorId> {
        let (definition, action) = self.kinds[field.bodies[body]];
        let actor = self.world.spawn_with(definition, Spawn::at(field.positions[body]).data(body as u64))?;
        if let Some(action) = action {
            self.world.play(actor, action)?;
        }
        Ok(actor)
    }
}

impl Contender for Hitstop2 {
    type Stage = Field;

    fn new(field: &Field, purpose: Purpose) -> Result<Self> {
        let mut new = Self {
            world: World2::new(),
            events: Events2::new(),
            kinds: Vec::new(),
            actors: Vec::new(),
            purpose,
        };
        for outline in &field.terrain {
            new.world.add_terrain(shape(outline))?;
        }
        new.kinds = field.kinds.iter().map(|kind| new.define(kind)).collect::<Result<_>>()?;
        new.actors = (0..field.bodies.len()).map(|body| new.spawn(field, body)).collect::<Result<_>>()?;
        Ok(new)
    }

    fn play(&mut self, field: &Field, found: &mut Vec<Touch>) -> Result<()> {
        for &body in &field.replaced {
            self.world.remove(self.actors[body])?;
            self.actors[body] = self.spawn(field, body)?;
        }
        self.world.set_positions(self.actors.iter().copied().zip(field.positions.iter().copied()))?;
        if self.purpose == Purpose::Checking {
            self.world.detect();
            found.extend(self.world.contacts().map(|contact| Touch {
                hitbox: [contact.attacker_data as u32, contact.hitbox_data as u32],
                hurtbox: [contact.victim_data as u32, contact.box_data as u32],
            }));
            self.world.apply(&mut self.events);
        } else {
            self.world.step(&mut self.events);
            found.extend(self.events.hits().map(|hit| Touch {
                hitbox: [hit.attacker_data as u32, hit.hitbox_data as u32],
                hurtbox: [hit.victim_data as u32, hit.box_data as u32],
            }));
        }
        Ok(())
    }

    fn memory(&self) -> Result<Option<Memory>> {
        Memory::of(&self.world).map(Some)
    }
}

impl Saves for Hitstop2 {
    type Saved = Snapshot2;

    fn save(&self, saved: &mut Snapshot2) -> Result<()> {
        Ok(self.world.save(saved)?)
    }

    fn restore(&mut self, saved: &Snapshot2) -> Result<()> {
        Ok(self.world.restore(saved)?)
    }
}

fn shape(outline: &Outline) -> Shape2 {
    match *outline {
        Outline::Circle { radius } => circle(0., 0., radius),
        Outline::Rect { center: [x, y], size: [width, height] } => {
            rect(x - width / 2., y - height / 2., x + width / 2., y + height / 2.)
        }
    }
}
