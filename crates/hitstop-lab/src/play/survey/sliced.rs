//! A survey in slices between frames, for the web, where there are no threads.

use std::sync::mpsc::TryRecvError;
use std::task::Poll;
use std::time::Duration;

use glam::Vec3;
use js_sys::Date;

use super::Bout;
use super::reach::{Reach, Task, Work};
use crate::space::View;

/// In milliseconds. A 3D move has three surveys, and their slices together fit in a frame or two.
const SLICE: f64 = 8.;

/// A [`Reach`] being worked out.
pub(crate) struct Survey(Work);

impl Survey {
    /// How long to wait between two calls of [`take`](Self::take).
    pub(crate) const PACE: Duration = Duration::ZERO;

    pub(crate) fn start(bout: Bout, view: View, depth: Vec3, step: f32) -> Self {
        Self(Task { bout, view, depth, step }.work())
    }

    /// Works for a slice, and gives any result. That is `None` if nothing can connect. It is disconnected after the last.
    pub(crate) fn take(&mut self) -> Result<Option<Reach>, TryRecvError> {
        let deadline = Date::now() + SLICE;
        loop {
            match self.0.next() {
                None => return Err(TryRecvError::Disconnected),
                Some(Poll::Ready(reach)) => return Ok(reach),
                Some(Poll::Pending) if Date::now() >= deadline => return Err(TryRecvError::Empty),
                Some(Poll::Pending) => {}
            }
        }
    }
}
