//! What one round of a scene costs.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use cpu_time::ThreadTime;
use hitstop::World2;

pub type Fallible<T = ()> = anyhow::Result<T>;

/// A timed round is repeated at least this often, and for at least this long.
const LEAST_ROUNDS: u32 = 2;
const LEAST_TIME: Duration = Duration::from_millis(200);

/// Set while Callgrind watches, which needs only one round.
pub static IS_COUNTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub struct Cost {
    /// The least processor time of any round.
    pub time: Duration,
    /// The heap memory of a copy of the world, with its indexes and working buffers.
    pub bytes: u64,
    /// The entries in its hit logs, if its memory is judged for each of those.
    pub entries: Option<u64>,
}

impl Cost {
    pub fn for_each_entry(self, world: &World2) -> Self {
        Self { entries: Some(world.work().log_entries), ..self }
    }
}

/// Measures a round, after one that fills the buffers and logs.
pub fn cost(world: &mut World2, mut round: impl FnMut(&mut World2) -> Fallible) -> Fallible<Cost> {
    round(world)?;
    let (start, mut time) = (ThreadTime::now(), Duration::MAX);
    for rounds in 1.. {
        let before = ThreadTime::now();
        measured_round(&mut || round(world))?;
        time = time.min(before.elapsed());
        if IS_COUNTED.load(Relaxed) || rounds >= LEAST_ROUNDS && start.elapsed() >= LEAST_TIME {
            break;
        }
    }
    let mut copy = None;
    let bytes = allocation_counter::measure(|| copy = Some(world.clone())).bytes_current.try_into()?;
    Ok(Cost { time, bytes, entries: None })
}

/// Callgrind finds this function by its name, and counts only what runs inside it.
#[inline(never)]
fn measured_round(round: &mut dyn FnMut() -> Fallible) -> Fallible {
    std::hint::black_box(round())
}

/// Checks that a scene has done its work.
pub fn expect(what: &str, found: usize, wanted: usize) -> Fallible {
    anyhow::ensure!(found == wanted, "{found} {what}, not {wanted}");
    Ok(())
}
