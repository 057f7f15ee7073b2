//! Plays scenes at a size N and at 10 N, and fails if a cost grows much faster than the size.

mod cost;
mod count;
mod scenes;

use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, ensure};

use crate::cost::{Cost, Fallible, IS_COUNTED};
use crate::scenes::Scene;

const USAGE: &str = "\
Usage: hitstop-growth [OPTION] [SCENE]...

Plays each scene at a size N and at 10 N, and gives the processor time and the memory.

  --count      Count instructions with Callgrind, in place of the time
  --once SIZE  Only play one round at this size, as for a profiler";

/// What ten times the size may cost. The excess over 10 allows for caches, sorting, and tables whose sizes are powers
/// of two.
const MOST_WORK: f64 = 20.;
const MOST_MEMORY: f64 = 12.;

fn main() -> Fallible {
    let (mut arguments, mut out) = (pico_args::Arguments::from_env(), std::io::stdout());
    if arguments.contains(["-h", "--help"]) {
        return Ok(writeln!(out, "{USAGE}\n\nScenes: {}", names())?);
    }
    let (counts, once) = (arguments.contains("--count"), arguments.opt_value_from_str("--once")?);
    let named = arguments.finish();
    let mut chosen: Vec<_> =
        named.iter().map(|name| find(&name.to_string_lossy())).collect::<Fallible<_>>()?;
    if chosen.is_empty() {
        chosen.extend(scenes::all());
    }
    IS_COUNTED.store(counts || once.is_some(), Relaxed);
    if let Some(size) = once {
        return chosen.iter().try_for_each(|scene| (scene.play)(size).map(drop));
    }

    let unit = if counts { "Mi" } else { "ms" };
    writeln!(
        out,
        "{:<28} {:>6} {:>7} {unit} {:>6} {:>10} {:>6}",
        "scene", "10 N", "", "ratio", "kB", "ratio"
    )?;
    let mut steep = Vec::new();
    for scene in chosen {
        let [small, large] = [1, 10].map(|times| play(scene, times * scene.size, counts).context(scene.name));
        let ((little, small), (much, large)) = (small?, large?);
        // Where the rules decide how long the log is, memory counts as if that had grown tenfold too.
        let logs = small.entries.zip(large.entries).map_or(10., |(few, many)| many as f64 / few as f64);
        let (work, memory) = (much / little, large.bytes as f64 / small.bytes as f64 * 10. / logs);
        let (name, size, kilobytes) = (scene.name, 10 * scene.size, large.bytes / 1000);
        writeln!(out, "{name:<28} {size:>6} {much:>10.3} {work:>6.1} {kilobytes:>10} {memory:>6.1}")?;
        if work > MOST_WORK || memory > MOST_MEMORY {
            steep.push(name);
        }
    }
    ensure!(steep.is_empty(), "these grow faster than their size: {}", steep.join(", "));
    Ok(())
}

/// Gives a round's work, in millions of instructions or in milliseconds, and its other costs.
fn play(scene: &Scene, size: usize, counts: bool) -> Fallible<(f64, Cost)> {
    let cost = (scene.play)(size)?;
    let work = if counts {
        count::instructions(scene.name, size)? as f64 / 1e6
    } else {
        cost.time.as_secs_f64() * 1e3
    };
    Ok((work, cost))
}

fn find(name: &str) -> Fallible<&'static Scene> {
    let scene = scenes::all().find(|scene| scene.name == name);
    scene.with_context(|| format!("`{name}` is no option or scene; the scenes are {}", names()))
}

fn names() -> String {
    scenes::all().map(|scene| scene.name).collect::<Vec<_>>().join(", ")
}
