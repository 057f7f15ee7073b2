//! Recording a running game. Each call that changes the state ends its checks with [`World::note`].

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Phase, Snapshot, World};
use crate::error::Error;
use crate::fault::require;
use crate::geometry::Dimension;
use crate::limits::MAX_RECORDING;
use crate::recorder::{Call, Keyframe, Recorder};
use crate::saved::{append, checksum};

impl<D: Dimension> World<D> {
    /// Has the world keep its latest ticks, in a ring of about this many bytes, for [`recording`](Self::recording) to
    /// give. With 0 it stops, and forgets them.
    ///
    /// It changes no result. Steps then take a [`checksum`](Self::checksum), and allocate. A
    /// [`restore`](Self::restore) takes back the ticks that it undoes.
    pub fn record(&mut self, bytes: usize) -> Result<(), Error> {
        require(bytes <= MAX_RECORDING, "bytes", "at most 48 MiB")?;
        match &mut self.recorder {
            _ if bytes == 0 => self.recorder = None,
            Some(recorder) => recorder.limit = bytes,
            None => self.recorder = Some(Box::new(Recorder::new(bytes))),
        }
        Ok(())
    }

    /// Records a call that has passed its checks.
    #[inline]
    pub(super) fn note(&mut self, call: impl FnOnce() -> Call<D>) {
        #[cold]
        #[inline(never)]
        fn add<D: Dimension>(recorder: &mut Recorder<D>, call: impl FnOnce() -> Call<D>, phase: Phase) {
            recorder.add_call(&call(), phase != Phase::Between);
        }

        if let Some(recorder) = &mut self.recorder {
            add(recorder, call, self.phase);
        }
    }

    #[inline]
    pub(super) fn note_start_of_step(&mut self) {
        if self.recorder.as_ref().is_some_and(|recorder| recorder.is_lost()) {
            self.take_keyframe();
        }
    }

    #[inline]
    pub(super) fn note_end_of_step(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.end_tick(self.state.tick, checksum(&self.state));
            if recorder.is_keyframe_due() {
                self.take_keyframe();
            }
        }
    }

    #[cold]
    fn take_keyframe(&mut self) {
        let mut definitions = Vec::new();
        append(&self.definitions.to_list(), &mut definitions);
        let keyframe = Keyframe { definitions, snapshot: Snapshot::bytes_of(self) };
        let meshes = self.state.level.terrain().iter().filter_map(|(.., piece)| piece.triangles.clone());
        if let Some(recorder) = &mut self.recorder {
            recorder.add_keyframe(keyframe, meshes.collect());
        }
    }
}
