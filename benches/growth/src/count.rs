//! Counts the instructions of a round, by playing it in a second process under Callgrind.
//!
//! The count is the same on a busy machine as on an idle one. Unlike `World::work`, it covers the calls between
//! steps, and a loop cannot leave itself out of it.

use std::process::Command;

use anyhow::{Context, ensure};

use crate::cost::Fallible;

pub fn instructions(scene: &str, size: usize) -> Fallible<u64> {
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--toggle-collect=*::measured_round", "--callgrind-out-file=/dev/null"])
        .arg(std::env::current_exe()?)
        .args(["--once", &size.to_string(), scene])
        .output()
        .context("`--count` needs Valgrind")?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{log}");
    let count = log.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok());
    count.filter(|&count| count > 0).with_context(|| format!("Callgrind counted nothing: {log}"))
}
