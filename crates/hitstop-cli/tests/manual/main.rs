//! Every block of code in the repository's Markdown is run, here or elsewhere. One that is not fails this test.
//!
//! | Block | What happens to it |
//! |---|---|
//! | `toml` | It passes `hitstop check`, and `hitstop test` if it has `ticks`. If its first line is `# NAME.toml`, it is checked and saved for the page's commands. |
//! | `sh`, `console` | `hitstop` and `cd` are run, in a new folder for each page, and `console` shows exactly what they print. Any other command must have a stand-in. |
//! | `rust` | Its page must be a doctest. |
//! | another language | It must be in a guide that CI follows, which runs all the blocks of its language as one program. |

mod elsewhere;
mod links;
mod page;
mod shell;

use std::fs;
use std::path::Path;

use page::{Block, Page};
use shell::Shell;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// What is wrong with a page's examples, each with its place.
fn faults(page: &Page) -> Vec<String> {
    let mut shell = Shell::new();
    let fault = |block| Some(format!("{}:{}", page.path, run(page, block, &mut shell).err()?));
    page.blocks.iter().filter_map(fault).collect()
}

fn run(page: &Page, block: &Block, shell: &mut Shell) -> Result<(), String> {
    let outcome = match block.language.as_str() {
        _ if elsewhere::is_followed(page, block) => Ok(()),
        "rust" => elsewhere::doctest(page),
        "toml" if block.text.starts_with("# Cargo.toml\n") => elsewhere::dependencies(&block.text),
        "toml" => shell.take_file(&block.text),
        "sh" => block.text.lines().try_for_each(|command| shell.run(command).map(drop)),
        "console" => shell.replay(&block.text),
        other => Err(format!("nothing runs a block of `{other}`")),
    };
    outcome.map_err(|fault| format!("{}: {fault}", block.line))
}

#[test]
fn every_example_works() {
    let pages = Page::all();
    assert!(pages.iter().any(|page| page.path == "README.md" && !page.blocks.is_empty()));
    let faults: Vec<_> = pages.iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n\n"));
}

/// The walkthrough's Rust loads the stored copy, since a doctest cannot read the page's own.
#[test]
fn the_walkthrough_shows_the_file_that_it_loads() {
    let stored = read("examples/art/swordsman.toml");
    let (_comment, content) = stored.split_once('\n').unwrap();
    assert!(read("docs/walkthrough.md").contains(&format!("# swordsman.toml\n{content}```")));
}

#[test]
fn an_example_that_is_wrong_or_that_nothing_runs_is_found() {
    for (language, text, words) in [
        ("rust", "fn main() {}", "not a doctest"),
        ("rust,ignore", "fn main() {}", "nothing runs"),
        ("", "anything", "nothing runs"),
        ("lua", "print(1)", "nothing runs"),
        ("toml", "format = 1\ntick = 1", "unknown key"),
        ("toml", "format = 1\nticks = 1\nexpect = [{ event = 'hit' }]", "FAILED"),
        ("toml", "# Cargo.toml\n[dependencies]\nbevy = \"0.1\"", "is not"),
        ("sh", "hitstop run missing.toml", "cannot read"),
        ("sh", "make", "no stand-in"),
        ("console", "$ hitstop --version\nhitstop 0", "it prints"),
    ] {
        let faults = faults(&Page::parse("new.md", &format!("# New\n\n```{language}\n{text}\n```")));
        assert!(
            matches!(&faults[..], [only] if only.starts_with("new.md:3: ") && only.contains(words)),
            "{faults:?}"
        );
    }
}
