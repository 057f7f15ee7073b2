//! Playing a file: its level, its actors and its script, in a world of its own.

mod fields;
mod index;
mod lookalikes;
mod matching;
mod naming;
mod playback;
mod record;
mod rollback;
mod roster;
mod script;
mod verdict;
mod whiffs;

use std::sync::Arc;

use hitstop::{ActorId, Dim2, Dim3, Event, Events, Snapshot, World};
use indexmap::IndexSet;

pub use fields::Fields;
pub use record::{Blow, Happening, Record};
pub use rollback::{Desync, Rollback};
pub use verdict::Mismatch;

use self::playback::Playback;
use self::roster::Roster;
use self::whiffs::Whiffs;
use crate::diagnostic::Key;
use crate::document::{ActorEntry, Command};
use crate::validate::spawn_order;
use crate::{Asset, Catalog, Error, FileDimension, Place};

/// A file being played, tick by tick.
///
/// ```
/// use hitstop::Dim2;
/// use hitstop_files::{Asset, Scenario};
///
/// let text = "
///     format = 1
///     ticks = 3
///     actors = [
///       { name = 'shot', velocity = [10, 0], hit = [{ circle = [0, 0, 2], damage = 4 }] },
///       { name = 'target', at = [30, 0], health = 10, hurt = [{ circle = [0, 0, 5] }] },
///     ]";
/// let mut scenario = Scenario::<Dim2>::new(Asset::parse(text, "range.toml")?)?;
/// while !scenario.is_finished() {
///     scenario.step()?;
/// }
/// let target = scenario.actor("target").unwrap();
/// assert_eq!(scenario.world().health(target), Some(6.));
/// # Ok::<(), hitstop_files::Error>(())
/// ```
#[derive(Debug)]
pub struct Scenario<D: FileDimension> {
    asset: Arc<Asset>,
    catalog: Catalog,
    world: World<D>,
    events: Events<D>,
    /// The names of the file's actors, by index. An actor's `data` is its index plus 1.
    names: IndexSet<String>,
    roster: Roster,
    /// Indices of actors and of commands, each in the order in which they come due.
    spawns: Vec<usize>,
    commands: Vec<usize>,
    playback: Option<Playback>,
    /// The world's tick before the scenario's first. It is 0 but in a recording.
    start: u64,
    has_edited_level: bool,
    /// While they are reported.
    whiffs: Option<Whiffs>,
}

/// A [`Scenario`] as it was between two ticks. Saving into one again reuses its memory.
#[derive(Clone, Debug, Default)]
pub struct Checkpoint<D: FileDimension> {
    world: Snapshot<D>,
    events: Events<D>,
    roster: Roster,
    whiffs: Option<Whiffs>,
    /// A recording can change definitions, which no snapshot brings back.
    playback: Option<(Playback, World<D>, Catalog)>,
}

impl<D: FileDimension> Scenario<D> {
    /// The scenario before its first tick, with its level in place and nobody spawned. A recording has the actors that
    /// were there by then.
    ///
    /// # Errors
    /// If the file has no `ticks`, or other dimensions than `D`.
    pub fn new(asset: impl Into<Arc<Asset>>) -> Result<Self, Error> {
        let asset: Arc<Asset> = asset.into();
        let document = asset.document();
        if document.ticks.is_none() {
            let error =
                Error::new(Place::file(asset.path()), "the file has no `ticks`, so it is not a scenario");
            return Err(error.with_help(
                "say how long it lasts, as with `ticks = 60`, or `use` it from a file that does",
            ));
        }
        let (playback, mut world) = match Playback::start(&asset)? {
            Some((playback, world)) => (Some(playback), world),
            None => (None, asset.new_world()?),
        };
        let mut catalog = Catalog::new();
        catalog.define(&mut world, &asset)?;
        let roster = Roster::new(document, &asset.add_level(&mut world)?);

        let mut commands: Vec<_> = (0..document.script.len()).collect();
        commands.sort_by_key(|&index| document.script[index].tick);
        let mut scenario = Self {
            catalog,
            start: world.tick(),
            world,
            events: Events::new(),
            names: document.actors.iter().map(|actor| actor.name.clone()).collect(),
            roster,
            // An asset has no cycle.
            spawns: spawn_order(&document.actors).unwrap_or_default(),
            commands,
            playback,
            has_edited_level: false,
            whiffs: None,
            asset,
        };
        for _ in 0..scenario.playback.as_ref().map_or(0, Playback::skipped) {
            scenario.step()?;
        }
        scenario.playback.iter_mut().for_each(Playback::start_reloading);
        (scenario.start, scenario.events) = (scenario.world.tick(), Events::new());
        Ok(scenario)
    }

    /// Has [`records`](Self::records) also give a [`Happening::Whiff`] for each attack that ends with nothing struck.
    /// It makes steps slower.
    pub fn report_whiffs(&mut self, report: bool) {
        self.whiffs = report.then(|| self.whiffs.take().unwrap_or_default());
    }

    /// Spawns the actors that are due, does what the script says, and steps the world. It can go on
    /// past the file's `ticks`.
    ///
    /// # Errors
    /// If the world refuses an entry, as when the script sets the frame of a move that has ended.
    /// The tick is then half prepared: [`restore`](Self::restore) before going on.
    pub fn step(&mut self) -> Result<&[Event<D>], Error> {
        self.step_with(|_| ())
    }

    /// As [`step`](Self::step), and calls `look` once the contacts have been found and before they are
    /// resolved, which is when [`World::why_missed`] judges the whole tick.
    ///
    /// # Errors
    /// As [`step`](Self::step).
    pub fn step_with(&mut self, look: impl FnOnce(&Self)) -> Result<&[Event<D>], Error> {
        self.spawn_due()?;
        let (asset, tick) = (Arc::clone(&self.asset), self.tick().saturating_add(1));
        let document = asset.document();
        self.has_edited_level = false;
        for at in due(&self.commands, tick, |index| document.script[index].tick) {
            let index = self.commands[at];
            self.has_edited_level |= document.script[index].edits_level();
            let done = self.obey(&document.script[index]);
            done.map_err(|cause| asset.error(0, &Key::top("script").index(index), cause))?;
        }
        if let Some(playback) = &mut self.playback {
            self.has_edited_level = playback.prepare(&mut self.world, &mut self.catalog)?;
            self.roster.name_newcomers(&self.world, &self.catalog);
        }
        self.world.detect();
        self.roster.note_contacts(&self.world, &self.catalog);
        if let Some(mut whiffs) = self.whiffs.take() {
            let name = |actor| {
                self.world.data(actor).and_then(|data| self.name_of(actor, data)).unwrap_or("?").into()
            };
            whiffs.measure(&self.world, tick, name);
            self.whiffs = Some(whiffs);
        }
        look(self);
        match &self.playback {
            Some(playback) => playback.finish(&mut self.world, &mut self.events)?,
            None => _ = self.world.step(&mut self.events),
        }
        self.roster.forget_the_gone(&self.world);
        let is_last = tick == self.ticks();
        self.whiffs.iter_mut().for_each(|whiffs| whiffs.follow(&self.world, &self.events, is_last));
        Ok(&self.events)
    }

    /// Spawns the actors of the next tick now, so that they can be given orders before it.
    ///
    /// # Errors
    /// As [`step`](Self::step).
    pub fn spawn_due(&mut self) -> Result<(), Error> {
        let (asset, tick) = (Arc::clone(&self.asset), self.tick().saturating_add(1));
        let actors = &asset.document().actors;
        for at in due(&self.spawns, tick, |index| actors[index].first_tick()) {
            let index = self.spawns[at];
            if self.roster.actors[index].is_none() {
                let spawned = self.spawn(index, &actors[index]);
                spawned.map_err(|cause| asset.error(0, &Key::top("actors").index(index), cause))?;
            }
        }
        Ok(())
    }

    /// The number of ticks played.
    pub fn tick(&self) -> u32 {
        self.world.tick().wrapping_sub(self.start).try_into().unwrap_or(u32::MAX)
    }

    /// The file's `ticks`.
    pub fn ticks(&self) -> u32 {
        self.asset.document().ticks.unwrap_or(0)
    }

    /// Whether all of its [`ticks`](Self::ticks) have been played.
    pub fn is_finished(&self) -> bool {
        self.tick() >= self.ticks()
    }

    /// The events of the last tick. [`records`](Self::records) has them by name.
    pub fn events(&self) -> &[Event<D>] {
        &self.events
    }

    /// Whether the script or the recording may have changed the level for the last tick.
    pub fn has_edited_level(&self) -> bool {
        self.has_edited_level
    }

    /// Whether the last tick of a recording came out otherwise than in the game, as it may in another release.
    pub fn strays(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.strays(&self.world))
    }

    /// The entries of the script that were done for the last tick.
    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        let script = &self.asset.document().script;
        self.commands[due(&self.commands, self.tick(), |index| script[index].tick)]
            .iter()
            .map(|&index| &script[index])
    }

    /// The file.
    pub fn asset(&self) -> &Arc<Asset> {
        &self.asset
    }

    /// The names of its moves, boxes and tags.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// The world, to draw or to query.
    pub fn world(&self) -> &World<D> {
        &self.world
    }

    /// The world, to change between ticks. An actor's `data` is how the scenario knows its name.
    pub fn world_mut(&mut self) -> &mut World<D> {
        &mut self.world
    }

    /// The actor of this name, while it is in the world. Those that cues spawn, and all in a recording, are `NAME#1`, `NAME#2` and so on.
    pub fn actor(&self, name: &str) -> Option<ActorId> {
        let spawned = || self.roster.spawned.iter().find(|(_, it)| *it.name == *name).map(|(&id, _)| id);
        self.names
            .get_index_of(name)
            .map_or_else(spawned, |index| self.roster.actors[index])
            .filter(|&id| self.world.contains(id))
    }

    /// The file's placed actors that are in the world, in its order.
    pub fn actors(&self) -> impl Iterator<Item = (&ActorEntry, ActorId)> {
        let entries = self.asset.document().actors.iter().zip(&self.roster.actors);
        entries.filter_map(|(entry, id)| Some((entry, id.filter(|&id| self.world.contains(id))?)))
    }

    /// The names of all the actors that are in the world: the file's in its order, and then those that cues have
    /// spawned, in theirs.
    pub fn named_actors(&self) -> impl Iterator<Item = (&str, ActorId)> {
        let spawned = self.roster.spawned.iter().map(|(&id, it)| (&*it.name, id));
        self.actors()
            .map(|(entry, id)| (entry.name.as_str(), id))
            .chain(spawned.filter(|&(_, id)| self.world.contains(id)))
    }

    /// The name of an actor of any event of the last tick, from its id and its `data`.
    pub fn name_of(&self, id: ActorId, data: u64) -> Option<&str> {
        self.actor_name(data).or_else(|| Some(&self.roster.spawned.get(&id)?.name))
    }

    /// The name of the file's actor whose `data` this is, even after it has been removed.
    pub fn actor_name(&self, data: u64) -> Option<&str> {
        self.names.get_index(usize::try_from(data).ok()?.checked_sub(1)?).map(String::as_str)
    }

    /// Copies the world, the last tick's events and the place in the script.
    ///
    /// # Errors
    /// As [`World::save`].
    pub fn save(&self, checkpoint: &mut Checkpoint<D>) -> Result<(), hitstop::Error> {
        self.world.save(&mut checkpoint.world)?;
        checkpoint.events.clone_from(&self.events);
        checkpoint.roster.clone_from(&self.roster);
        checkpoint.whiffs.clone_from(&self.whiffs);
        checkpoint.playback = self.playback.clone().map(|it| (it, self.world.clone(), self.catalog.clone()));
        Ok(())
    }

    /// Goes back, or forward, to a checkpoint of a scenario made from the same file.
    ///
    /// # Errors
    /// As [`World::restore`].
    pub fn restore(&mut self, checkpoint: &Checkpoint<D>) -> Result<(), hitstop::Error> {
        if checkpoint.roster.actors.len() != self.roster.actors.len() {
            return Err(hitstop::Error::SnapshotMismatch);
        }
        match checkpoint.playback.clone() {
            Some((playback, world, catalog)) => {
                (self.playback, self.world, self.catalog) = (Some(playback), world, catalog)
            }
            None => self.world.restore(&checkpoint.world)?,
        }
        self.whiffs = self.whiffs.as_ref().map(|_| checkpoint.whiffs.clone().unwrap_or_default());
        self.events.clone_from(&checkpoint.events);
        self.roster.clone_from(&checkpoint.roster);
        Ok(())
    }
}

/// The part of `order`, which is sorted by `tick_of`, that is for this tick.
fn due(order: &[usize], tick: u32, tick_of: impl Fn(usize) -> u32) -> std::ops::Range<usize> {
    order.partition_point(|&index| tick_of(index) < tick)
        ..order.partition_point(|&index| tick_of(index) <= tick)
}

impl Asset {
    /// Plays a scenario as far as its last spawn or command, to find the mistakes that show only
    /// then. A file with no `ticks` has none.
    ///
    /// # Errors
    /// As [`Scenario::step`].
    pub fn rehearse(&self) -> Result<(), Error> {
        fn play<D: FileDimension>(asset: &Asset, ticks: u32) -> Result<(), Error> {
            let mut scenario = Scenario::<D>::new(asset.clone())?;
            (0..ticks).try_for_each(|_| scenario.step().map(drop))
        }
        let document = self.document();
        let Some(ticks) = document.ticks else { return Ok(()) };
        let cues = document
            .actors
            .iter()
            .map(ActorEntry::first_tick)
            .chain(document.script.iter().map(|command| command.tick));
        let recorded = self.recorded.as_ref().map(|_| ticks);
        let last = cues.chain(recorded).filter(|&tick| tick <= ticks).max().unwrap_or(0);
        if document.dimensions() == 2 { play::<Dim2>(self, last) } else { play::<Dim3>(self, last) }
    }
}
