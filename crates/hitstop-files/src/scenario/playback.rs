//! A scenario's world as a recording drives it.

use std::sync::Arc;

use hitstop::{Events, Recording, World};

use crate::asset::Recorded;
use crate::catalog::Labels;
use crate::{Asset, Catalog, Error, FileDimension, Place, source};

#[derive(Clone, Debug)]
pub(super) struct Playback {
    recorded: Arc<Recorded>,
    labels: Arc<Labels>,
    /// The recording's file.
    place: Place,
    /// The world's `definitions_hash` when the catalog was made.
    named: Option<u64>,
    /// Whether the files to reload replace the recorded definitions yet.
    is_reloading: bool,
}

impl Playback {
    /// With the world before the recording's first tick. It is `None` for a file that plays no recording.
    pub(super) fn start<D: FileDimension>(asset: &Asset) -> Result<Option<(Self, World<D>)>, Error> {
        let Some((recorded, entry)) = asset.recorded.clone().zip(asset.document().recording.as_ref()) else {
            return Ok(None);
        };
        let place = Place::file(source::beside(asset.path(), &entry.path));
        let mut playback = Self { recorded, labels: Arc::default(), place, named: None, is_reloading: false };
        let recording = playback.recording::<D>()?;
        let world = recording.start().map_err(|cause| playback.error(cause))?;
        playback.labels = Arc::new(Labels::read(recording.get_labels()));
        Ok(Some((playback, world)))
    }

    pub(super) fn skipped(&self) -> u32 {
        self.recorded.skipped
    }

    pub(super) fn start_reloading(&mut self) {
        (self.is_reloading, self.named) = (true, None);
    }

    /// Does what the game did before its step, and says whether that may have changed the level.
    pub(super) fn prepare<D: FileDimension>(
        &mut self,
        world: &mut World<D>,
        catalog: &mut Catalog,
    ) -> Result<bool, Error> {
        let edits_level = self.recording()?.prepare(world).map_err(|cause| self.error(cause))?;
        if self.named != Some(world.definitions_hash()) {
            *catalog = self.labels.catalog_for(world).map_err(|cause| self.error(cause))?;
            self.recorded
                .reloads
                .iter()
                .filter(|_| self.is_reloading)
                .try_for_each(|asset| catalog.redefine(world, asset))?;
            self.named = Some(world.definitions_hash());
        }
        Ok(edits_level)
    }

    pub(super) fn finish<D: FileDimension>(
        &self,
        world: &mut World<D>,
        events: &mut Events<D>,
    ) -> Result<(), Error> {
        self.recording()?.finish(world, events).map(drop).map_err(|cause| self.error(cause))
    }

    /// With files reloaded it is meant to differ.
    pub(super) fn strays<D: FileDimension>(&self, world: &World<D>) -> bool {
        let recorded = self.recorded.recording.get::<D>().and_then(|it| it.checksum(world.tick()));
        self.recorded.reloads.is_empty() && recorded.is_some_and(|checksum| checksum != world.checksum())
    }

    fn recording<D: FileDimension>(&self) -> Result<&Recording<D>, Error> {
        self.recorded
            .recording
            .get()
            .ok_or_else(|| self.error(format!("the recording is not in {}D", D::COUNT)))
    }

    fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(self.place.clone(), cause)
    }
}
