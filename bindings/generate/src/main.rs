//! Writes the C header, and the declarations for Lua and C#, from the source of `hitstop-c`, so that no
//! layout or signature is written twice. With `--check` it writes nothing, and fails if any is stale.

mod csharp;
mod header;
mod interface;
mod lua;
mod method;
mod prose;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use interface::Interface;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const COMMAND: &str = "cargo run --manifest-path bindings/generate/Cargo.toml";

fn main() -> ExitCode {
    let result = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => generate(false),
        [flag] if flag == "--check" => generate(true),
        _ => Err("usage: hitstop-generate [--check]".into()),
    };
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn generate(check: bool) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut bindings = header::parse(&root.join("crates/hitstop-c/src/lib.rs"))?;
    let interface = Interface::read(&bindings)?;
    let (header, cdef) = header::write(&mut bindings, &interface)?;

    let (lua_methods, csharp_methods) = (lua::methods(&interface), csharp::methods(&interface));
    for (generated, path) in [
        (&lua_methods, "bindings/lua/hitstop/world.lua"),
        (&csharp_methods, "bindings/csharp/Hitstop/World.cs"),
    ] {
        let all = fs::read_to_string(root.join(path))? + generated;
        let mut calls = interface.functions.iter().filter(|function| method::takes_world(function));
        if let Some(missing) = calls.find(|function| !all.contains(&format!(".{}(", function.name))) {
            return Err(format!("{} cannot be generated, and {path} does not call it", missing.name).into());
        }
    }

    let files = [
        ("crates/hitstop-c/include/hitstop.h", "//", header),
        ("bindings/lua/hitstop/generated/declarations.lua", "--", lua::declarations(&interface, &cdef)),
        ("bindings/lua/hitstop/generated/methods.lua", "--", lua_methods),
        ("bindings/lua/hitstop/generated/types.lua", "--", lua::types(&interface)),
        ("bindings/csharp/Hitstop/Generated/Native.cs", "//", csharp::native(&interface)),
        ("bindings/csharp/Hitstop/Generated/Types.cs", "//", csharp::types(&interface)),
        ("bindings/csharp/Hitstop/Generated/Methods.cs", "//", csharp_methods),
    ];
    for (path, comment, text) in files {
        let text = format!("{comment} Generated from crates/hitstop-c by `{COMMAND}`.\n\n{text}");
        if !check {
            fs::write(root.join(path), text)?;
        } else if fs::read_to_string(root.join(path)).ok() != Some(text) {
            return Err(format!("{path} is stale: run `{COMMAND}`").into());
        }
    }
    Ok(())
}

/// Each line after a prefix, as for a comment.
fn prefixed(prefix: &str, lines: &[String]) -> String {
    lines.iter().map(|line| format!("{prefix}{line}\n")).collect()
}

/// The text that `write` gives for each item, with `separator` between them.
fn joined<T>(items: impl IntoIterator<Item = T>, separator: &str, write: impl FnMut(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(separator)
}
