//! Saving, restoring and comparing, for rollback, saved games and late joiners.

use alloc::vec::Vec;

use super::World;
use crate::define::{Prefix, Settings};
use crate::error::Error;
use crate::fault::{Fault, require};
use crate::geometry::{Dimension, Vector};
use crate::recorder::Bookmark;
use crate::saved::{self, BytesError, Difference, FORMAT, Reader, SNAPSHOT, Stored, stored, value};
use crate::state::{Flags, HistoryBudget, Level, State};
use crate::storage::Rollback;

/// All of a world's state at one time. Keep it and save into it again, and that will not allocate.
///
/// ```
/// use hitstop::{ActorDef, Snapshot, World2};
///
/// let mut world = World2::new();
/// let hero = world.define_actor(ActorDef::new())?;
/// let mut snapshot = Snapshot::new();
/// world.save(&mut snapshot)?;
///
/// let actor = world.spawn(hero, [0., 0.])?;
/// world.restore(&snapshot)?;
/// assert!(!world.contains(actor));
/// assert_eq!(world.checksum(), snapshot.checksum());
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Snapshot<D: Dimension> {
    /// `None` until something has been saved.
    origin: Option<Origin>,
    state: State<D>,
    /// It was read from bytes, so its frames have not been checked against the moves.
    foreign: bool,
    /// Its place among the calls, if the world was recording.
    bookmark: Option<Bookmark>,
}

value!(Snapshot<D> { origin, state } derived { foreign, bookmark });

/// The settings and definitions of the world that a snapshot was saved from.
#[derive(Clone, Copy, Debug)]
struct Origin {
    settings: Settings,
    /// The count and hash of the actor definitions, and then of the moves.
    definitions: [Prefix; 2],
    /// The format whose keys those hashes cover. It stays when an old snapshot is read and written again.
    hash_format: u32,
}

stored!(Origin { settings, definitions } since 2 { hash_format = 1 } check |origin| {
    require((1..=FORMAT).contains(&origin.hash_format), "hash_format", "a known format")
});

impl Origin {
    /// Whether a world with these settings can restore the snapshot. In the release that wrote format 1, a file did
    /// not pass its settings on to a file that used it. So in those snapshots a default setting matches any value.
    fn fits(&self, settings: Settings) -> bool {
        let (saved, default) = (self.settings, Settings::new());
        let is_old = self.hash_format == 1
            && saved.y == settings.y
            && [default.history, settings.history].contains(&saved.history)
            && [default.tolerance, settings.tolerance].contains(&saved.tolerance)
            && [default.clash_margin, settings.clash_margin].contains(&saved.clash_margin)
            && [default.contact_limit, settings.contact_limit].contains(&saved.contact_limit);
        saved == settings || is_old
    }
}

impl<D: Dimension> Snapshot<D> {
    /// A snapshot that holds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The tick on which it was saved.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// What [`World::checksum`] was when it was saved.
    pub fn checksum(&self) -> u64 {
        saved::checksum(&self.state)
    }

    /// The first actor and field in which the two differ. It is `None` when their checksums are equal.
    pub fn diff(&self, other: &Self) -> Option<Difference> {
        saved::first_difference(&self.state, &other.state, |slot| {
            let mut sides = [&self.state.actors, &other.state.actors].into_iter();
            let actors = sides.find(|actors| actors.has(slot, Flags::ALIVE))?;
            Some((actors.id(slot), actors.data(slot)))
        })
    }

    /// The snapshot as bytes, which every platform and every later release can read. Definitions and the
    /// triangles of meshes are not in them: the world that restores it must have been given the same ones.
    ///
    /// ```
    /// use hitstop::{ActorDef, Hitbox, Hurtbox, Snapshot, World2, circle, rect};
    ///
    /// let slime = ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 6.))).health(3.);
    /// let (mut host, mut guest) = (World2::new(), World2::new());
    /// guest.define_actor(slime.clone())?;
    /// let slime = host.define_actor(slime)?;
    /// let actor = host.spawn(slime, [5., 0.])?;
    /// host.start_attack(actor, 3, Hitbox::new(rect(0., 0., 9., 9.)))?;
    ///
    /// let mut snapshot = Snapshot::new();
    /// host.save(&mut snapshot)?;
    /// guest.restore(&Snapshot::from_bytes(&snapshot.to_bytes())?)?;
    /// assert_eq!(guest.checksum(), host.checksum());
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        SNAPSHOT.encode(self, D::Vec::AXES as u8)
    }

    /// The inverse of [`to_bytes`](Self::to_bytes). Any bytes are safe to give: they are refused with
    /// [`Error::Bytes`], here or by [`World::restore`], or else they make a world that works.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        SNAPSHOT.decode(bytes, D::Vec::AXES as u8).map_err(Error::Bytes)
    }

    /// The bytes of a snapshot of a world that is between steps, with no copy of its state.
    pub(super) fn bytes_of(world: &World<D>) -> Vec<u8> {
        SNAPSHOT.encode(&(Some(world.origin()), &world.state), D::Vec::AXES as u8)
    }

    pub(super) fn settings(&self) -> Settings {
        self.origin.map_or_else(Settings::new, |origin| origin.settings)
    }
}

impl<D: Dimension> Stored for Snapshot<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let origin: Option<Origin> = reader.field("origin")?;
        reader.definitions = origin.map_or([0; 2], |origin| origin.definitions.map(|prefix| prefix.count));
        let state: State<D> = reader.field("state")?;
        state.audit(&origin.map_or_else(Settings::new, |origin| origin.settings))?;
        Ok(Self { origin, state, foreign: true, bookmark: None })
    }
}

impl<D: Dimension> World<D> {
    /// Copies all state into a snapshot, in place of what that held.
    pub fn save(&self, snapshot: &mut Snapshot<D>) -> Result<(), Error> {
        self.check_between_steps()?;
        if snapshot.foreign {
            // Its meshes have no triangles, and a copy would skip those that are the same.
            snapshot.state.level = Level::default();
        }
        snapshot.origin = Some(self.origin());
        snapshot.state.copy_from(&self.state);
        snapshot.foreign = false;
        snapshot.bookmark = self.recorder.as_ref().and_then(|recorder| recorder.bookmark());
        Ok(())
    }

    /// Puts the world back as it was saved, and abandons any step that is under way.
    ///
    /// The snapshot may be from another world, if this one has the same settings and its definitions start
    /// with all that the other had, or did before some were [replaced](Self::define_all). Any later ones stay.
    ///
    /// The ids that were made since the save will be handed out again, so roll back whatever holds one.
    pub fn restore(&mut self, snapshot: &Snapshot<D>) -> Result<(), Error> {
        let origin = snapshot.origin.ok_or(Error::SnapshotMismatch)?;
        let is_former = !origin.fits(self.settings);
        if is_former && !self.former_settings.contains(&origin.settings) {
            return Err(Error::SnapshotMismatch);
        }
        let is_current = self.definitions.start_with(origin.definitions, origin.hash_format);
        if !is_current && !self.definitions.once_started_with(origin.definitions, origin.hash_format) {
            return Err(Error::SnapshotMismatch);
        }
        if is_current && snapshot.foreign {
            let audit = snapshot.state.audit_frames(&self.definitions);
            audit.map_err(|fault| Error::Bytes(BytesError::Impossible(fault)))?;
        }
        let meshes =
            snapshot.foreign.then(|| snapshot.state.level.find_meshes(&self.state.level, &mut self.meshes));
        let meshes = meshes.transpose()?;
        self.state.restore(&snapshot.state);
        self.state.level.link(meshes.unwrap_or_default());
        if origin.hash_format < FORMAT {
            self.state.migrate_ids(&self.definitions, origin.hash_format);
        }
        // The definitions may also have keys that an older format's hash does not cover, such as an `idle`.
        if !is_current || origin.hash_format < FORMAT {
            self.state.fit_definitions(&self.definitions);
        }
        if is_former {
            self.state.lengthen_history(&self.definitions, &self.settings);
        }
        self.detector.forget_past();
        self.history_budget = HistoryBudget::UNKNOWN;
        if let Some(recorder) = &mut self.recorder {
            recorder.rewind(snapshot.tick(), snapshot.bookmark);
        }
        self.end_step();
        Ok(())
    }

    /// A hash of all state, for peers to compare between steps. Within a release, worlds that are given the
    /// same calls have the same checksum on every platform.
    ///
    /// It does not allocate, and its cost does not grow with the level. Settings and definitions are not
    /// state: compare [`definitions_hash`](Self::definitions_hash) once, when peers meet.
    pub fn checksum(&self) -> u64 {
        saved::checksum(&self.state)
    }

    /// A hash of the dimension, the settings and every definition so far, each kind in its order.
    pub fn definitions_hash(&self) -> u64 {
        // With `hash_format` at its default, the hash changes between releases only if a new key is used.
        saved::fingerprint(&(D::Vec::AXES as u8, Origin { hash_format: 1, ..self.origin() }), FORMAT)
    }

    fn origin(&self) -> Origin {
        Origin { settings: self.settings, definitions: self.definitions.prefixes(), hash_format: FORMAT }
    }
}

/// As [`to_bytes`](Snapshot::to_bytes), so that a snapshot can be a field of a game's own save or message.
#[cfg(feature = "serde")]
impl<D: Dimension> serde::Serialize for Snapshot<D> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.to_bytes())
    }
}

#[cfg(feature = "serde")]
impl<'de, D: Dimension> serde::Deserialize<'de> for Snapshot<D> {
    fn deserialize<S: serde::Deserializer<'de>>(deserializer: S) -> Result<Self, S::Error> {
        let bytes: Vec<u8> = serde_bytes::deserialize(deserializer)?;
        Self::from_bytes(&bytes).map_err(serde::de::Error::custom)
    }
}
