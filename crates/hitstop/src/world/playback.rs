//! A finished recording: its bytes, and playing it again.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Snapshot, World};
use crate::define::{DefinitionList, Shared, Triangles};
use crate::error::Error;
use crate::events::{Event, Events};
use crate::fault::{Fault, require};
use crate::geometry::{Dimension, Vector};
use crate::recorder::{Call, Keyframe, Tick};
use crate::saved::{BytesError, FORMAT, RECORDING, Reader, stored};

/// The latest ticks of a game: its definitions, its level, a snapshot and its calls. It plays the same on any platform.
///
/// ```
/// use hitstop::{ActorDef, Events, Hitbox, Hurtbox, Recording2, World2, circle};
///
/// let (mut game, mut events) = (World2::new(), Events::new());
/// game.record(1 << 20)?;
/// let slime = game.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))).health(9.))?;
/// let (a, b) = (game.spawn(slime, [0., 0.])?, game.spawn(slime, [12., 0.])?);
/// game.step(&mut events);
/// game.start_attack(a, 1, Hitbox::new(circle(0., 0., 9.)).damage(4.))?;
/// game.step(&mut events);
/// let bytes = game.recording()?.to_bytes();
///
/// let recording = Recording2::from_bytes(&bytes)?;
/// let mut world = recording.start()?;
/// for tick in recording.ticks() {
///     recording.step(&mut world, &mut events)?;
///     assert_eq!(recording.checksum(tick), Some(world.checksum()));
/// }
/// assert_eq!(world.health(b), Some(5.));
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recording<D: Dimension> {
    /// The snapshot format whose layouts its definitions and calls have.
    layout: u32,
    /// The world's tick before the first.
    start: u64,
    labels: Vec<u8>,
    meshes: Vec<Shared<Triangles<D>>>,
    ticks: Vec<Tick>,
}

stored!(Recording<D> { layout, start, labels, meshes, ticks } check |it| {
    require((2..=FORMAT).contains(&it.layout), "layout", "one that this release knows")?;
    require(it.start.checked_add(it.ticks.len() as u64).is_some(), "ticks", "numbered below 2^64")?;
    require(it.ticks.first().is_some_and(|first| first.keyframe.is_some()), "ticks", "from a keyframe on")
});

impl<D: Dimension> World<D> {
    /// A copy of what has been [recorded](Self::record), up to the last step that has ended. Recording goes on.
    pub fn recording(&self) -> Result<Recording<D>, Error> {
        let (start, ticks, meshes) = self.recorder.as_ref().map(|it| it.contents()).unwrap_or_default();
        if ticks.is_empty() {
            return Err(Error::NothingRecorded);
        }
        Ok(Recording { layout: FORMAT, start, labels: Vec::new(), meshes, ticks })
    }
}

impl<D: Dimension> Recording<D> {
    /// The bytes of a `.hitrec` file, which every platform and every later release can read.
    pub fn to_bytes(&self) -> Vec<u8> {
        RECORDING.encode(self, D::Vec::AXES as u8)
    }

    /// The inverse of [`to_bytes`](Self::to_bytes). Any bytes are safe to give: they are refused with
    /// [`Error::Recording`], here or as they are played, or else they make a world that works.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        RECORDING.decode(bytes, D::Vec::AXES as u8).map_err(Error::Recording)
    }

    /// Gives it bytes that are stored with it, and that the library never reads. A catalog keeps its names there.
    #[must_use]
    pub fn labels(self, labels: Vec<u8>) -> Self {
        Self { labels, ..self }
    }

    /// The value of [`labels`](Self::labels).
    pub fn get_labels(&self) -> &[u8] {
        &self.labels
    }

    /// The ticks that it has, as [`World::tick`] gave each after its step.
    pub fn ticks(&self) -> RangeInclusive<u64> {
        self.start.saturating_add(1)..=self.start.saturating_add(self.ticks.len() as u64)
    }

    /// What [`World::checksum`] was in the game, just after the step of this tick.
    pub fn checksum(&self, tick: u64) -> Option<u64> {
        Some(self.tick(tick)?.checksum)
    }

    /// The world before the first tick.
    pub fn start(&self) -> Result<World<D>, Error> {
        let keyframe = self.ticks.first().and_then(|first| first.keyframe.as_ref());
        self.world_at(keyframe.ok_or(Error::NothingRecorded)?, self.start)
    }

    /// Plays the tick after the world's as the game did, and gives its events. Past the last, that is a plain step.
    ///
    /// In a world that has been changed, a call that is refused is passed over.
    pub fn step<'e>(&self, world: &mut World<D>, events: &'e mut Events<D>) -> Result<&'e [Event<D>], Error> {
        self.prepare(world)?;
        self.finish(world, events)
    }

    /// The first half of [`step`](Self::step): all that the game did before it stepped. Says whether that may have
    /// changed the level.
    pub fn prepare(&self, world: &mut World<D>) -> Result<bool, Error> {
        let Some(tick) = self.tick(world.tick().wrapping_add(1)) else { return Ok(false) };
        let jump = tick.keyframe.as_ref().filter(|_| world.tick() != self.start);
        if let Some(keyframe) = jump {
            *world = World { explain: world.explain, ..self.world_at(keyframe, world.tick())? };
        }
        Ok(self.repeat(&tick.before, world)? || jump.is_some())
    }

    /// The second half: the step, with the game's vetoes and amendments. It may follow [`World::detect`].
    pub fn finish<'e>(
        &self,
        world: &mut World<D>,
        events: &'e mut Events<D>,
    ) -> Result<&'e [Event<D>], Error> {
        world.detect();
        self.repeat(self.tick(world.tick()).map_or(&[], |tick| &tick.during), world)?;
        Ok(world.apply(events))
    }

    fn tick(&self, tick: u64) -> Option<&Tick> {
        self.ticks.get(usize::try_from(tick.wrapping_sub(self.start).checked_sub(1)?).ok()?)
    }

    fn world_at(&self, keyframe: &Keyframe, tick: u64) -> Result<World<D>, Error> {
        let make = || {
            let snapshot = Snapshot::from_bytes(&keyframe.snapshot)?;
            require(snapshot.tick() == tick, "keyframe", "of the tick that it stands at")?;
            let mut world = World::with_settings(snapshot.settings())?;
            let definitions: DefinitionList<D> =
                Reader::of_calls(&keyframe.definitions, self.layout).read()?;
            world.define_all(definitions.fill(world.definition_set())?)?;
            self.meshes.iter().for_each(|triangles| world.meshes.note(triangles));
            world.restore(&snapshot).map(|()| world)
        };
        make().map_err(|error| match error {
            Error::Invalid(fault)
            | Error::InvalidBox { fault, .. }
            | Error::Bytes(BytesError::Impossible(fault)) => impossible(fault),
            _ => impossible(Fault::Value {
                field: "keyframe",
                expected: "a snapshot, with its definitions and meshes",
            }),
        })
    }

    /// Makes the calls in these bytes, and says whether any was about the level.
    fn repeat(&self, calls: &[u8], world: &mut World<D>) -> Result<bool, Error> {
        let (mut reader, mut edits_level) = (Reader::of_calls(calls, self.layout), false);
        while !reader.is_at_end() {
            let call: Call<D> = reader.read().map_err(impossible)?;
            edits_level |= call.edits_level();
            _ = world.call(call);
        }
        Ok(edits_level)
    }
}

fn impossible(fault: Fault) -> Error {
    Error::Recording(BytesError::Impossible(fault))
}
