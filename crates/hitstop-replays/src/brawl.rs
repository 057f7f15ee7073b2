//! A fight whose every tick follows from its seed and its world.

use hitstop::{
    Absorption, ActorDefId, Event, Events, Filter, MoveId, QueryHit, Settings, Snapshot, Verdict, World,
    YAxis,
};

use crate::commands::anyone;
use crate::{DEPTHS, Dice, REACTIONS, Stage, WHOLE_MOVES, definitions, reactive, whole};

/// New actors come until there are this many.
const CROWD: usize = 16;

/// A crowd that does everything at random. It has no state but its world, so restoring that rolls it back.
#[derive(Clone, Debug)]
pub struct Brawl<D: Stage> {
    /// The world.
    pub world: World<D>,
    pub(crate) actors: Vec<ActorDefId>,
    pub(crate) moves: Vec<MoveId>,
    events: Events<D>,
    seed: u64,
}

impl<D: Stage> Brawl<D> {
    /// An empty world, with the settings and definitions that the seed gives.
    pub fn new(seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let settings = Settings::new().history(4).clash_margin(1);
        let settings = match seed % 3 {
            0 => settings,
            1 => settings.y(YAxis::Down).tolerance(0.01),
            _ => settings.contact_limit(12),
        };
        let mut world = World::with_settings(settings).expect("the settings are valid");
        let (actors, moves): (Vec<_>, Vec<_>) = if seed < WHOLE_MOVES {
            let actors: Result<_, _> =
                (0..16).map(|_| world.define_actor(definitions::actor(dice))).collect();
            let moves: Result<_, _> = (0..16).map(|_| world.define_move(definitions::action(dice))).collect();
            (actors.expect("the actors are valid"), moves.expect("the moves are valid"))
        } else {
            whole::define(&mut world, dice).expect("the definitions are valid")
        };
        if seed >= REACTIONS {
            reactive::redefine(&mut world, (&actors, &moves), dice).expect("the definitions are valid");
        }
        Self { world, actors, moves, events: Events::new(), seed }
    }

    /// The same, after some ticks.
    pub fn after(seed: u64, ticks: u32) -> Self {
        let mut brawl = Self::new(seed);
        (0..ticks).for_each(|_| _ = brawl.tick());
        brawl
    }

    /// Gives its commands, and steps.
    pub fn tick(&mut self) -> &[Event<D>] {
        self.give_commands();
        self.step()
    }

    /// The first half of a [`tick`](Self::tick).
    pub fn give_commands(&mut self) {
        let dice = &mut self.dice(0);
        // A refusal is part of the fight: it must change nothing, on every platform.
        if self.world.actor_count() < CROWD {
            _ = self.spawn(dice);
        }
        (0..6).for_each(|_| _ = self.command(dice));
        for _ in (0..2).filter(|_| self.seed >= WHOLE_MOVES) {
            if let (Some(actor), Some(other)) = (anyone(&self.world, dice), anyone(&self.world, dice)) {
                _ = whole::command(&mut self.world, [actor, other], dice.pick(&self.moves), dice);
                if self.seed >= REACTIONS {
                    _ = reactive::command(&mut self.world, [other, actor], &self.moves, dice);
                }
                if self.seed >= DEPTHS {
                    _ = D::deep_command(&mut self.world, actor, dice);
                }
            }
        }
    }

    /// The second half: a step in phases, with a few contacts vetoed and outcomes amended.
    pub fn step(&mut self) -> &[Event<D>] {
        let dice = &mut self.dice(1);
        self.world.detect();
        self.world.retain_contacts(|_, _| !dice.one_in(30));
        self.world.resolve();
        for outcome in self.world.outcomes_mut() {
            match dice.below(30) {
                0 => outcome.set_verdict(dice.pick(&[Verdict::Dropped, Verdict::Absorbed(Absorption::Game)])),
                1 => outcome.set_damage(dice.between(0, 9)).expect("the damage is valid"),
                2 => outcome.set_hitstop([1, 2]),
                _ => {}
            }
        }
        self.world.apply(&mut self.events)
    }

    /// The answers to one query of each kind.
    pub fn queries(&self) -> Vec<QueryHit<D>> {
        let (world, dice) = (&self.world, &mut self.dice(2));
        let filter = Filter::new().rewind(dice.pick(&[0., 0., 1.5]));
        let filter = anyone(world, dice).map_or(filter, |actor| filter.asker(actor));
        let [from, to] = [(); 2].map(|()| dice.point::<D>(D::SIZE));
        let mut hits = Vec::new();
        world.overlap(D::shape(dice), filter, &mut hits).expect("the query is valid");
        let firsts = [
            world.cast_ray(from, to, filter),
            world.cast_shape(D::shape(dice), to, filter),
            world.nearest(from, 30., filter),
        ];
        hits.extend(firsts.into_iter().filter_map(|first| first.expect("the query is valid")));
        hits
    }

    /// A new snapshot of its world.
    pub fn snapshot(&self) -> Snapshot<D> {
        let mut snapshot = Snapshot::new();
        self.world.save(&mut snapshot).expect("no step is under way");
        snapshot
    }

    fn dice(&self, purpose: u64) -> Dice {
        Dice::new(self.seed << 48 ^ purpose << 40 ^ self.world.tick())
    }
}
