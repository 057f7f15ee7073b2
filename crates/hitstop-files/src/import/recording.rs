//! A game's recording, which as a document is a scenario that plays all of it.

use std::any::Any;
use std::path::Path;

use hitstop::{BytesError, Dim2, Dim3, Recording};

use super::Imported;
use crate::document::{RecordingEntry, YAxis};
use crate::source::Source;
use crate::{Document, Error, FileDimension, Place};

/// A recording of either dimension.
#[derive(Debug)]
pub(crate) struct AnyRecording {
    recording: Box<dyn Any + Send + Sync>,
    pub(crate) dimensions: u8,
    pub(crate) y: YAxis,
    pub(crate) ticks: u32,
}

impl AnyRecording {
    pub(crate) fn read(source: &Source<'_>, path: &Path) -> Result<Self, Error> {
        let bytes = source.bytes(path)?;
        let read = match Self::from_bytes::<Dim2>(&bytes) {
            Err(hitstop::Error::Recording(BytesError::OtherDimension)) => Self::from_bytes::<Dim3>(&bytes),
            flat => flat,
        };
        read.map_err(|cause| Error::new(Place::file(path), cause))
    }

    fn from_bytes<D: FileDimension>(bytes: &[u8]) -> Result<Self, hitstop::Error> {
        let recording = Recording::<D>::from_bytes(bytes)?;
        Ok(Self {
            dimensions: D::COUNT as u8,
            y: if recording.start()?.settings().get_y() == hitstop::YAxis::Up {
                YAxis::Up
            } else {
                YAxis::Down
            },
            ticks: recording.ticks().count() as u32,
            recording: Box::new(recording),
        })
    }

    pub(crate) fn get<D: FileDimension>(&self) -> Option<&Recording<D>> {
        self.recording.downcast_ref()
    }
}

pub(super) fn import(source: &Source<'_>, path: &Path) -> Result<Imported, Error> {
    let ticks = Some(AnyRecording::read(source, path)?.ticks);
    let path = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let recording = Some(RecordingEntry { path, ..RecordingEntry::default() });
    Ok(Imported { document: Document { ticks, recording, ..Document::default() }, ..Imported::default() })
}
