//! Following each attack until it ends, to say how near it came if it struck nothing.

use std::collections::HashMap;
use std::sync::Arc;

use hitstop::{ActorId, AttackId, Dimension, Event, MissReason, MoveId, Role, Why, World};
use indexmap::IndexMap;

use crate::dimension::is_hazard;

/// The attacks that are measured on one tick, and the victims that each is measured against. So the work grows only
/// with the number of actors.
const MOST_ATTACKS: usize = 64;
const MOST_VICTIMS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Whiffs {
    /// The attacks that have had a live hitbox, and are still running. One that has struck something is `None`.
    running: IndexMap<AttackId, Option<Whiff>>,
    /// Those that the last tick ended.
    pub(super) ended: Vec<Whiff>,
}

#[derive(Clone, Debug)]
pub(super) struct Whiff {
    pub(super) attacker: Arc<str>,
    pub(super) played: Option<MoveId>,
    pub(super) nearest: Option<Approach>,
}

/// The nearest that an attack came to a hit.
#[derive(Clone, Debug)]
pub(super) struct Approach {
    pub(super) victim: Arc<str>,
    pub(super) tick: u32,
    /// How far short it fell, or else why it passed through.
    pub(super) outcome: Result<f32, MissReason>,
    /// Of two, the greater is nearer.
    rank: (u8, f32),
}

/// The lowest and highest corner around some boxes.
#[derive(Clone, Copy)]
struct Bounds([[f32; 3]; 2]);

impl Bounds {
    fn of<P: AsRef<[f32]>>((low, high): (P, P)) -> Self {
        Self([low, high].map(|corner| [0, 1, 2].map(|axis| corner.as_ref().get(axis).copied().unwrap_or(0.))))
    }

    fn add(&mut self, Self([low, high]): Self) {
        for axis in 0..3 {
            (self.0[0][axis], self.0[1][axis]) =
                (self.0[0][axis].min(low[axis]), self.0[1][axis].max(high[axis]));
        }
    }

    fn gap_squared(&self, Self([low, high]): &Self) -> f32 {
        (0..3)
            .map(|axis| (self.0[0][axis] - high[axis]).max(low[axis] - self.0[1][axis]).max(0.).powi(2))
            .sum()
    }
}

impl Whiffs {
    /// Call it once a tick's contacts have been found.
    pub(super) fn measure<D: Dimension>(
        &mut self,
        world: &World<D>,
        tick: u32,
        name: impl Fn(ActorId) -> Arc<str>,
    ) {
        let (mut attacks, mut victims) = (IndexMap::<_, Bounds>::new(), IndexMap::<_, Bounds>::new());
        let is_tiles =
            |actor| world.definition(actor).and_then(|id| world.actor_def(id)).is_some_and(is_hazard);
        for placed in world.actors().filter(|&actor| !is_tiles(actor)).flat_map(|actor| world.boxes_of(actor))
        {
            let bounds = Bounds::of(placed.shape.bounds());
            match (placed.attack.filter(|_| placed.live), placed.role) {
                (Some(attack), _) => attacks.entry((attack, placed.actor)).or_insert(bounds).add(bounds),
                (_, Role::Hurt | Role::Shield) => victims.entry(placed.actor).or_insert(bounds).add(bounds),
                _ => {}
            }
        }
        let mut measured = 0;
        for ((attack, attacker), reach) in attacks {
            let played =
                world.shown(attacker).filter(|_| world.move_attack(attacker) == Some(attack)).map(|it| it.id);
            let entry = self
                .running
                .entry(attack)
                .or_insert_with(|| Some(Whiff { attacker: name(attacker), played, nearest: None }));
            if entry.is_none() || measured == MOST_ATTACKS {
                continue;
            }
            measured += 1;
            let is_fair_game = |victim| {
                !world.is_dead(victim)
                    && (world.team(victim).is_none() || world.team(victim) != world.team(attacker))
            };
            let others = victims.iter().filter(|&(&victim, _)| world.root(victim) != world.root(attacker));
            let mut near =
                Vec::from_iter(others.map(|(&victim, bounds)| (reach.gap_squared(bounds), victim)));
            near.retain(|&(gap, victim)| gap == 0. || is_fair_game(victim));
            if near.len() > MOST_VICTIMS {
                near.select_nth_unstable_by(MOST_VICTIMS, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
                near.truncate(MOST_VICTIMS);
            }
            for (_, victim) in near {
                let (outcome, rank) = match world.why_missed(attack, victim) {
                    Ok(Why::Short { gap, .. }) if is_fair_game(victim) => (Ok(gap), (0, -gap)),
                    // It landed before the measuring began.
                    Ok(Why::Passes { reason: MissReason::AlreadyHit, .. }) => {
                        *entry = None;
                        break;
                    }
                    Ok(Why::Passes { reason, .. }) => (Err(reason), (1 + u8::from(is_fair_game(victim)), 0.)),
                    // If nothing comes of it, the game was the cause.
                    Ok(Why::Connects) => (Err(MissReason::Vetoed), (3, 0.)),
                    _ => continue,
                };
                if let Some(whiff) =
                    entry.as_mut().filter(|it| it.nearest.as_ref().is_none_or(|best| rank > best.rank))
                {
                    whiff.nearest = Some(Approach { victim: name(victim), tick, outcome, rank });
                }
            }
        }
    }

    /// Call it as a tick ends. With `is_last`, every attack ends.
    pub(super) fn follow<D: Dimension>(&mut self, world: &World<D>, events: &[Event<D>], is_last: bool) {
        let mut stopped = HashMap::new();
        for event in events {
            match event {
                Event::Hit(hit) | Event::Block(hit) | Event::Absorbed(hit, _) => {
                    _ = self.running.insert(hit.attack, None)
                }
                Event::Clash(clash) => _ = self.running.insert(clash.attack, None),
                Event::Wall(wall) => _ = stopped.insert(wall.attack, MissReason::Wall),
                _ => {}
            }
        }
        self.ended.clear();
        self.running.retain(|attack, whiff| {
            if let Some(Approach { outcome: Err(reason @ MissReason::Vetoed), .. }) =
                whiff.as_mut().and_then(|it| it.nearest.as_mut())
            {
                *reason = stopped.get(attack).copied().unwrap_or(*reason);
            }
            let goes_on = !is_last && world.is_running(*attack);
            self.ended.extend(whiff.take_if(|it| !goes_on && it.nearest.is_some()));
            goes_on
        });
    }
}
