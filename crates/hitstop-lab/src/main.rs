//! The `hitstop-lab` program.

use std::path::PathBuf;

use clap::Parser;
use eframe::egui::ViewportBuilder;
use hitstop_lab::Lab;

/// Draw a move's boxes, and see at once what they hit.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A Hitstop file, or any that `hitstop import` reads. A `.toml` file need not exist yet. Default: an example
    file: Option<PathBuf>,
}

fn main() -> std::process::ExitCode {
    let backups = dirs::state_dir().or_else(dirs::data_local_dir).map(|folder| folder.join("hitstop-lab"));
    let mut lab = Lab::new(Arguments::parse().file.as_deref(), backups);
    let viewport =
        ViewportBuilder::default().with_inner_size([1280., 800.]).with_min_inner_size([900., 560.]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    match eframe::run_ui_native("Hitstop lab", options, move |ui, _| lab.show(ui)) {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("hitstop-lab: cannot open a window: {cause}");
            std::process::ExitCode::FAILURE
        }
    }
}
