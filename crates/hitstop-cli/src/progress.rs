//! A line on standard error that shows long work going on. It is drawn only on a terminal, only once
//! the work has taken a while, and is gone when the work ends.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

/// Runs `work`. With a number of `steps` the line is a bar, which `work` advances with `inc`.
pub(crate) fn during<T>(label: &str, steps: Option<u64>, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let template = if steps.is_some() { "{msg} {wide_bar} {pos}/{len}" } else { "{spinner} {msg} {elapsed}" };
    let bar = ProgressBar::with_draw_target(steps, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template(template).expect("both templates are well formed"))
        .with_message(label.to_owned());
    let result = std::thread::scope(|scope| {
        // Dropped when the work ends, however it ends.
        let (_working, ended) = mpsc::channel::<()>();
        let bar = &bar;
        scope.spawn(move || {
            if ended.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) && !bar.is_finished() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(REDRAW);
            }
        });
        work(bar)
    });
    bar.finish_and_clear();
    result
}

/// Writes whole lines, with the bar out of their way if it is showing.
pub(crate) fn write_past(bar: &ProgressBar, out: &mut dyn Write, lines: &[u8]) -> io::Result<()> {
    if lines.is_empty() || bar.is_hidden() {
        return out.write_all(lines);
    }
    bar.suspend(|| out.write_all(lines).and_then(|()| out.flush()))
}
