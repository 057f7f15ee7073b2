//! The examples that need more than the program, and proof that something else runs each.

use std::path::Path;

use crate::page::{Block, Page};
use crate::shell::words;
use crate::{ROOT, read};

/// The sources that include pages as doctests.
const DOCTESTS: [&str; 2] = ["crates/hitstop-docs/src/lib.rs", "bindings/bevy/src/lib.rs"];

/// Commands that are too slow for CI as they are written, or that need a screen or another tool: how each
/// starts, the job that comes nearest to it, and the text by which it does.
const STAND_INS: &[[&str; 3]] = &[
    ["cargo test", "test", "cargo test"],
    ["cargo build --release -p hitstop-c", "bindings", "build_c_library"],
    ["export HITSTOP=$PWD LIBRARIES=", "bindings", "export HITSTOP=$PWD LIBRARIES="],
    ["cargo run --release --manifest-path benches/Cargo.toml", "benches", "cargo run --locked -- --check"],
    [
        "cargo run --release --manifest-path benches/growth/Cargo.toml",
        "growth",
        "cargo run --release --locked -- --count",
    ],
    ["cargo run --release --bin duel", "games", "for game in duel platformer"],
    ["cargo run --release --bin platformer", "games", "for game in duel platformer"],
    ["rustup component add rust-src", "gba", "rustup component add rust-src"],
    ["RUSTC_BOOTSTRAP=1 cargo run --release --bin platformer", "gba", "./headless $roms/platformer"],
    ["cargo install --locked --path crates/hitstop-cli", "package", "cargo install"],
    ["rustup target add wasm32-unknown-unknown", "web", "need_web_tools"],
    ["npm ci", "web", "npm ci"],
    ["npm run build:package", "web", "npm run build:package"],
    ["npm run build:lab", "web", "npm run build:lab"],
    ["npm run bench --workspace hitstop", "web", "npm run bench --workspace hitstop"],
    ["npm pack --workspace hitstop", "web", "npm test --workspace hitstop"],
    ["npm start --workspace hitstop-example", "web", "npm test --workspace hitstop"],
    ["npm run preview --workspace hitstop-lab-web", "web-lab", "npm test --workspace hitstop-lab-web"],
    ["bindings/godot/package.sh", "godot", "bindings/godot/package.sh --profile dev"],
    // Tested without a window.
    ["cargo install --locked --path crates/hitstop-lab", "lab", "cargo test --locked"],
    ["hitstop-lab", "lab", "cargo test --locked"],
    // Only compiled.
    ["cargo run --features window --example", "bevy", "cargo clippy --all-targets --features ggrs,window"],
    ["cargo fuzz run", "fuzz", "cargo clippy --all-targets"],
    ["mkdir -p fuzz/corpus", "fuzz", "cargo clippy --all-targets"],
];

pub(crate) fn stand_in(command: &str) -> Result<(), String> {
    match STAND_INS.iter().find(|[start, ..]| command.starts_with(start)) {
        Some([_, job, text]) if read(&format!(".ci/jobs/{job}")).contains(text) => Ok(()),
        Some([_, job, text]) => Err(format!("the job `{job}` no longer has `{text}`, for `{command}`")),
        None => Err(format!("`{command}` has no stand-in in {}", file!())),
    }
}

pub(crate) fn doctest(page: &Page) -> Result<(), String> {
    let inclusion = format!("#[doc = include_str!(\"../../../{}\")]", page.path);
    if DOCTESTS.iter().any(|source| read(source).lines().any(|line| line == inclusion)) {
        Ok(())
    } else {
        Err(format!("the page is not a doctest: add it to {}", DOCTESTS[0]))
    }
}

/// The job `bindings` or `ship` saves a guide's code as one program, runs its last commands, and compares its last `text`.
/// A test of the JavaScript package runs all of its guide's `js`, and compares every `text`.
/// The job `godot` type-checks each named script of its guide, and plays the first.
pub(crate) fn is_followed(page: &Page, block: &Block) -> bool {
    if block.language == "gdscript" {
        let is_named = block.text.lines().next().is_some_and(|line| line.ends_with(".gd"));
        return is_named && read(".ci/jobs/godot").contains(&page.path);
    }
    if matches!(&*block.language, "js" | "text")
        && read("bindings/js/test/browser.test.js").contains(&page.path)
    {
        return true;
    }
    let is_last =
        !page.blocks.iter().any(|other| other.language == block.language && other.line > block.line);
    let is_run =
        |language: &str| block.language == language || (is_last && matches!(&*block.language, "sh" | "text"));
    (read(".ci/jobs/bindings") + &read(".ci/jobs/ship")).lines().any(|line| {
        matches!(words(line)[..], ["follow_guide", guide, language, ..]
            if page.path == format!("docs/{guide}.md") && is_run(language))
    })
}

/// Each line of a `[dependencies]` names a crate in a checkout called `hitstop`, or the Bevy that the plugin serves.
pub(crate) fn dependencies(manifest: &str) -> Result<(), String> {
    for line in manifest.lines().skip(2) {
        let is_right = match line.split('"').collect::<Vec<_>>()[..] {
            ["bevy = ", version, ""] => {
                read("bindings/bevy/Cargo.toml").contains(&format!("\nbevy = {{ version = \"{version}\""))
            }
            [start, path, " }"] => path.strip_prefix("../hitstop/").is_some_and(|path| {
                let name = start.trim_end_matches(" = { path = ");
                std::fs::read_to_string(Path::new(ROOT).join(path).join("Cargo.toml"))
                    .is_ok_and(|manifest| manifest.contains(&format!("\nname = \"{name}\"\n")))
            }),
            _ => false,
        };
        if !is_right {
            return Err(format!("`{line}` is not a dependency that this repository gives"));
        }
    }
    Ok(())
}

#[test]
fn every_stand_in_is_needed() {
    let pages = Page::all();
    let lines = || pages.iter().flat_map(|page| &page.blocks).flat_map(|block| block.text.lines());
    for [start, ..] in STAND_INS {
        assert!(
            lines().any(|line| line.trim_start_matches("$ ").starts_with(start)),
            "no page has `{start}`"
        );
    }
}
