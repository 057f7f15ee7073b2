//! Times Hitstop against parry and Rapier. `docs/performance.md` gives the method.

mod check;
mod contenders;
mod measure;
mod report;
mod scenes;
mod stages;

use std::io::Write;

use anyhow::{Context, Result, ensure};

use crate::scenes::{SCENES, Scene};

const USAGE: &str = "\
Usage: hitstop-benches [OPTION]... [SCENE]...

Checks that Hitstop, parry and Rapier find the same overlaps, and then times them.

  --json   Print one JSON object for each scene, in place of the table
  --check  Only check
  --alone  Only time Hitstop, as for a profiler
  --docs   Also rewrite the figures and the chart of docs/performance.md";

fn main() -> Result<()> {
    let (mut arguments, mut out) = (pico_args::Arguments::from_env(), std::io::stdout());
    if arguments.contains(["-h", "--help"]) {
        return Ok(writeln!(out, "{USAGE}\n\nScenes: {}", names())?);
    }
    let [json, only_check, alone, docs] =
        ["--json", "--check", "--alone", "--docs"].map(|flag| arguments.contains(flag));
    let named = arguments.finish();
    ensure!(!docs || (named.is_empty() && !alone && !only_check), "--docs times every scene with its peers");
    ensure!(!only_check || !(alone || json), "--check takes no other option");
    ensure!(only_check || !cfg!(debug_assertions), "timings need `cargo run --release`");
    let mut scenes: Vec<_> = named.iter().map(|name| find(&name.to_string_lossy())).collect::<Result<_>>()?;
    if scenes.is_empty() {
        scenes.extend(&SCENES);
    }

    let mut figures = Vec::new();
    for scene in scenes {
        if only_check {
            writeln!(out, "{}: {} overlaps", scene.name, check::check(scene)?)?;
            continue;
        }
        if !alone {
            check::check(scene)?;
        }
        let measured = measure::measure(scene, !alone)?;
        if json {
            writeln!(out, "{}", report::json(&measured))?;
        }
        figures.push(measured);
    }
    if !json && !only_check {
        write!(out, "{}", report::table(&figures))?;
    }
    if docs { report::rewrite_docs(&figures) } else { Ok(()) }
}

fn find(name: &str) -> Result<&'static Scene> {
    let scene = SCENES.iter().find(|scene| scene.name == name);
    scene.with_context(|| format!("`{name}` is no option or scene; the scenes are {}", names()))
}

fn names() -> String {
    SCENES.map(|scene| scene.name).join(", ")
}
