//! How a fight came out.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::{self, Write};

use hitstop_files::{FileDimension, Happening, Number, Record, Scenario};

use crate::table::Table;
use crate::terminal::count;

/// A crowd larger than this gets no table.
const MOST_ROWS: usize = 20;

#[derive(Default)]
pub(super) struct Summary {
    hits: usize,
    blocks: usize,
    /// By the name of the owner or of the life.
    tallies: HashMap<String, Tally>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    landed: usize,
    taken: usize,
    damage: f32,
}

impl Summary {
    pub(super) fn add(&mut self, record: &Record<'_>) {
        let (Happening::Hit(blow) | Happening::Block(blow)) = &record.event else { return };
        let is_hit = matches!(record.event, Happening::Hit(_));
        *(if is_hit { &mut self.hits } else { &mut self.blocks }) += 1;
        self.tallies.entry(blow.owner.to_owned()).or_default().landed += usize::from(is_hit);
        let victim = self.tallies.entry(blow.life.to_owned()).or_default();
        victim.taken += usize::from(is_hit);
        victim.damage += blow.damage.get();
    }

    pub(super) fn write<D: FileDimension>(
        &self,
        out: &mut impl Write,
        scenario: &Scenario<D>,
    ) -> io::Result<()> {
        writeln!(out, "\n{}, {}", count(self.hits, "hit"), count(self.blocks, "block"))?;
        let actors = &scenario.asset().document().actors;
        // Shots and limbs are counted with those whose they are.
        let placed = actors.iter().filter(|actor| {
            let stands_alone = actor.is_placed() && actor.owner.is_none() && actor.parent.is_none();
            stands_alone || self.tallies.contains_key(&actor.name)
        });
        let placed = placed.map(|actor| &actor.name);
        let own: HashSet<_> = actors.iter().map(|actor| &actor.name).collect();
        let spawned = self.tallies.keys().filter(|name| !own.contains(name)).filter_map(|name| {
            let (kind, number) = name.rsplit_once('#')?;
            Some((kind, number.parse::<u32>().ok()?, name))
        });
        let names = placed.chain(BTreeSet::from_iter(spawned).into_iter().map(|(.., name)| name));
        let world = scenario.world();
        let rows = names.take(MOST_ROWS + 1).map(|name| {
            let Tally { landed, taken, damage } = self.tallies.get(name).copied().unwrap_or_default();
            let health = scenario
                .actor(name)
                .and_then(|id| world.health(id).zip(world.actor_def(world.definition(id)?)?.get_health()));
            let health = health
                .map(|(left, full)| format!("{} of {}", Number::from(left.max(0.)), Number::from(full)));
            [
                name.clone(),
                landed.to_string(),
                taken.to_string(),
                Number::from(damage).to_string(),
                health.unwrap_or_default(),
            ]
        });
        let table = Table {
            headings: ["Actor", "Hits landed", "Hits taken", "Damage taken", "Health"],
            rows: rows.collect(),
        };
        if (1..=MOST_ROWS).contains(&table.rows.len()) {
            writeln!(out)?;
            table.write_text(out)?;
        }
        Ok(())
    }
}
