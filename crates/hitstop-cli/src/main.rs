//! The `hitstop` program. Each subcommand is one module with its `Args` and its `run`.

mod outcome;
mod schema;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Runs, tests and inspects Hitstop files.
#[derive(Parser)]
#[command(name = "hitstop", version)]
#[command(after_help = "Exit status: 0 fine, 1 an expectation failed, 2 unusable input.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the JSON Schema of the TOML form, for completion in editors
    Schema,
}

fn main() -> ExitCode {
    outcome::exit_code(match Cli::parse().command {
        Command::Schema => schema::run(),
    })
}
