//! What makes two moments of a fight the same for the search: all but the tick, health and the count of hits.
//!
//! Most of that can be read from the world. The rest, such as hit logs, follows from recent events, and so is
//! remembered from those for as long as the file's keys let it matter.

use std::hash::{DefaultHasher, Hash, Hasher};

use hitstop::{ActorId, AttackId, Dimension, Event, MoveId, World};
use hitstop_files::Document;

/// An actor's own hitbox lands again after this many ticks apart.
const TICKS_APART: u32 = 30;

/// How long things matter in a file. The times are in ticks.
pub(super) struct Horizons {
    /// A blow, to the log of an attack that can land again.
    rehit: u32,
    /// A blow or a try, to a meter's `delay`.
    delay: u32,
    /// A spawn, to its `lifetime`.
    lifetime: u32,
    /// The playings that `staling` remembers.
    stale: usize,
}

impl Horizons {
    pub(super) fn of(document: &Document) -> Self {
        let actors = || document.actors.iter();
        let own = actors().filter(|it| it.is_placed() && !it.boxes.hit.is_empty()).map(|_| TICKS_APART);
        // A slow pace stretches every timer.
        let paces = actors().filter_map(|actor| actor.time_scale).filter(|&scale| scale > 0.);
        let pace = paces.fold(1., f32::min) * document.time_scale.filter(|&scale| scale > 0.).unwrap_or(1.);
        let longest = |ticks: &mut dyn Iterator<Item = u32>| {
            ticks.max().map_or(0, |ticks| (ticks as f32 / pace.min(1.)).ceil() as u32 + 1)
        };
        Self {
            rehit: longest(&mut document.boxes().filter_map(|hitbox| hitbox.rehit).chain(own)),
            delay: longest(&mut actors().flat_map(|it| it.meters.values()).filter_map(|meter| meter.delay)),
            lifetime: longest(&mut actors().filter_map(|actor| actor.lifetime)),
            stale: actors().map(|actor| actor.staling.len()).max().unwrap_or(0),
        }
    }
}

/// A blow of an attack that is still under way.
#[derive(Clone)]
struct Landing {
    attack: AttackId,
    /// Tells its groups apart: the hitbox's data, and its move and frame.
    source: (u64, Option<(MoveId, u32)>),
    age: u32,
}

/// Ages are in ticks, and stop at their [`Horizons`].
#[derive(Clone, Default)]
pub(super) struct Recent {
    landings: Vec<Landing>,
    spawns: Vec<(ActorId, u32)>,
    /// Of the last blow and the last try.
    drains: [u32; 2],
    /// The latest playings that hit, oldest first.
    stale: Vec<(AttackId, MoveId)>,
}

impl Recent {
    pub(super) fn note_try(&mut self) {
        self.drains[1] = 0;
    }

    pub(super) fn note_step<D: Dimension>(
        &mut self,
        world: &World<D>,
        events: &[Event<D>],
        horizons: &Horizons,
    ) {
        self.landings.iter_mut().for_each(|it| it.age = horizons.rehit.min(it.age + 1));
        self.spawns.iter_mut().for_each(|(_, age)| *age = horizons.lifetime.min(*age + 1));
        self.drains = self.drains.map(|age| horizons.delay.min(age + 1));
        for event in events {
            if let Event::Spawned(spawning) = event {
                self.spawns.push((spawning.actor, 0));
            }
            let (Event::Hit(hit) | Event::Block(hit) | Event::Absorbed(hit, _)) = event else { continue };
            let (attack, played) = (hit.attack, hit.attacker_move.map(|it| (it.id, it.frame)));
            self.landings.retain(|it| (it.attack, it.source) != (attack, (hit.hitbox_data, played)));
            self.landings.push(Landing { attack, source: (hit.hitbox_data, played), age: 0 });
            self.drains[0] = 0;
            if let Some((id, _)) = played.filter(|&(id, _)| !self.stale.contains(&(attack, id))) {
                self.stale.push((attack, id));
            }
        }
        self.stale.drain(..self.stale.len().saturating_sub(horizons.stale));
        self.landings.retain(|it| world.is_running(it.attack));
        self.spawns.retain(|&(actor, _)| world.contains(actor));
    }

    /// Ids are left out, since a shot has a new one each time.
    pub(super) fn situation<D: Dimension>(&self, world: &World<D>) -> u64 {
        let mut actors = Vec::from_iter(world.actors().map(|actor| self.actor(world, actor)));
        actors.sort_unstable();
        let mut hasher = DefaultHasher::new();
        (actors, self.drains).hash(&mut hasher);
        self.landings.iter().for_each(|it| (it.source, it.age).hash(&mut hasher));
        self.stale.iter().for_each(|(_, id)| id.hash(&mut hasher));
        hasher.finish()
    }

    fn actor<D: Dimension>(&self, world: &World<D>, actor: ActorId) -> u64 {
        let Ok(it) = world.status(actor) else { return 0 };
        let mut hasher = DefaultHasher::new();
        (it.definition, it.world_facing, it.grounded, it.frozen_ticks, it.mercy_ticks).hash(&mut hasher);
        (it.stunned, world.stunned_ticks(actor), world.holder(actor).is_some()).hash(&mut hasher);
        (world.invulnerable_ticks(actor), it.playing.map(|now| (now.id, now.frame))).hash(&mut hasher);
        self.spawns.iter().find(|(id, _)| *id == actor).map(|(_, age)| age).hash(&mut hasher);
        let time = it.playing.and_then(|_| world.move_time(actor, 1.));
        let vectors = [it.world_position.as_ref(), it.velocity.as_ref()].into_iter().flatten().copied();
        for number in vectors.chain(time).chain(world.meters(actor).map(|(_, value)| value)) {
            // Adding 0 makes -0 the same as 0.
            (number + 0.).to_bits().hash(&mut hasher);
        }
        hasher.finish()
    }
}
