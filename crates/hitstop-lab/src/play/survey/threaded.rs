//! A survey on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use glam::Vec3;

use super::Bout;
use super::reach::{Reach, Task};
use crate::space::View;

/// A [`Reach`] being worked out. Dropping it stops the work.
pub(crate) struct Survey {
    results: Receiver<Option<Reach>>,
    stop: Arc<AtomicBool>,
}

impl Survey {
    /// How long to wait between two calls of [`take`](Self::take).
    pub(crate) const PACE: Duration = Duration::from_millis(50);

    pub(crate) fn start(bout: Bout, view: View, depth: Vec3, step: f32) -> Self {
        let (stop, (sender, results)) = (Arc::new(AtomicBool::new(false)), mpsc::channel());
        let is_stopped = Arc::clone(&stop);
        thread::spawn(move || {
            let work = Task { bout, view, depth, step }.work();
            for progress in work.take_while(|_| !is_stopped.load(Ordering::Relaxed)) {
                if let Poll::Ready(reach) = progress {
                    _ = sender.send(reach);
                }
            }
        });
        Self { results, stop }
    }

    /// The next result, which is `None` if nothing can connect. It is disconnected after the last.
    pub(crate) fn take(&mut self) -> Result<Option<Reach>, TryRecvError> {
        self.results.try_recv()
    }
}

impl Drop for Survey {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
