//! The `hitstop` program. Each subcommand is one module with its `Args` and its `run`.

mod check;
mod combos;
mod desync;
mod diff;
mod frames;
mod import;
mod matchups;
mod new;
mod outcome;
mod output;
mod progress;
mod render;
mod report;
mod run;
mod schema;
mod table;
mod terminal;
mod test;
mod ticks;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Runs, tests and inspects Hitstop files.
#[derive(Parser)]
#[command(name = "hitstop", version)]
#[command(
    after_help = "Exit status: 0 fine, 1 a failed expectation, an infinite or a desync, 2 unusable input."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write a starter scenario to play and change
    New(new::Args),
    /// Play a scenario or a recording, and say who hit whom
    Run(run::Args),
    /// Play scenarios, and compare their events with their `expect`
    Test(test::Args),
    /// Find errors in files, and what is probably a mistake
    Check(check::Args),
    /// Print the frame data of each move
    Frames(frames::Args),
    /// Say what a change to a move set does to play, or where two recordings desync
    Diff(diff::Args),
    /// Search for the most damaging combos, and for infinites
    Combos(combos::Args),
    /// Turn another tool's file into Hitstop's TOML, and list what was left out
    Import(import::Args),
    /// Draw a move as a contact sheet, a scenario or a recording as an animation, or a level
    Render(render::Args),
    /// Print the JSON Schema of the TOML form, for completion in editors
    Schema,
}

fn main() -> ExitCode {
    outcome::exit_code(match Cli::parse().command {
        Command::New(args) => new::run(&args),
        Command::Run(args) => run::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Frames(args) => frames::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Combos(args) => combos::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Schema => schema::run(),
    })
}
