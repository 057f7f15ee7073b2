//! Keeps `docs/performance.md` and its chart in step with a run.

use std::fs;

use anyhow::{Context, Result};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use super::{chart, table};
use crate::measure::Figures;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/performance.md");
const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/performance.svg");
const OPEN: &str = "<!-- figures -->";
const CLOSE: &str = "<!-- /figures -->";

pub fn rewrite_docs(figures: &[Figures]) -> Result<()> {
    let page = fs::read_to_string(PAGE).context(PAGE)?;
    let around = page.split_once(OPEN).and_then(|(before, rest)| Some((before, rest.split_once(CLOSE)?.1)));
    let (before, after) = around.with_context(|| format!("{PAGE} must have `{OPEN}` and then `{CLOSE}`"))?;
    let (table, machine) = (table(figures), machine()?);
    let page = format!("{before}{OPEN}\n\n{table}\nMeasured on one thread of {machine}.\n\n{CLOSE}{after}");
    fs::write(PAGE, page).context(PAGE)?;
    fs::write(CHART, chart::draw(figures)).context(CHART)
}

fn machine() -> Result<String> {
    let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::everything()));
    let cpu = system.cpus().first().context("the processor is not known")?;
    let (gigahertz, cores) = (cpu.frequency() as f64 / 1000., system.cpus().len());
    let (os, architecture) = (std::env::consts::OS, std::env::consts::ARCH);
    Ok(format!("{} ({gigahertz:.1} GHz, {cores} cores, {architecture} {os})", cpu.brand().trim()))
}
