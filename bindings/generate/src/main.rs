//! Writes all that follows from the library's key tables, so that no key, layout or signature is written twice.
//! With `--check` it writes nothing, and fails if anything is stale.
//!
//! 1. From the tables: the fields and setters of `hitstop-files` and `hitstop-c`.
//! 2. From `hitstop-files`: the schema, and from that the manual's tables of keys.
//! 3. From `hitstop-c`: the C header, and the declarations for Lua, C# and JavaScript.

mod c_form;
mod csharp;
mod file_form;
mod header;
mod interface;
mod javascript;
mod kinds;
mod lua;
mod method;
mod output;
mod prose;
mod reference;
mod regions;
mod tables;
mod text;

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use interface::Interface;
use output::{COMMAND, Output, printed};
use tables::Library;
use text::{Result, joined, prefixed, try_joined};

fn main() -> ExitCode {
    let result = match env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => generate(false),
        [flag] if flag == "--check" => generate(true),
        _ => Err("usage: hitstop-generate [--check]".into()),
    };
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn generate(check: bool) -> Result<()> {
    let output = Output { root: Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), check };
    write_keys(&output)?;
    write_bindings(&output)?;
    write_reference(&output)
}

fn write_keys(output: &Output) -> Result<()> {
    let [core, files, c] =
        ["hitstop", "hitstop-files", "hitstop-c"].map(|it| output.root.join(format!("crates/{it}/src")));
    let library = &Library::read(&core)?;
    let (entries, documents) =
        regions::fill_structs(&files.join("document"), |it| file_form::fields(library, it))?;
    let (structs, sources) = regions::fill_structs(&c, |it| c_form::fields(library, it))?;
    if let Some(key) =
        library.keys.iter().find(|key| entries.iter().all(|it| !it.owners.contains(&key.owner)))
    {
        return Err(format!("no entry of hitstop-files has the keys of {}", key.owner).into());
    }
    // `hs_add_terrain` takes its one key as an argument.
    let is_in_c = |key: &&tables::Key| {
        (&*key.owner, &*key.name) == ("Terrain", "one_way")
            || structs.iter().any(|it| it.owners.contains(&key.owner))
    };
    if let Some(key) = library.keys.iter().find(|key| !is_in_c(key)) {
        return Err(format!("no struct of hitstop-c has {}::{}", key.owner, key.name).into());
    }
    for (path, text) in documents.into_iter().chain(sources) {
        output.put_rust(path, &text)?;
    }
    for (path, text) in [
        (files.join("document/generated/choices.rs"), file_form::choices(library)?),
        (files.join("document/generated/lists.rs"), file_form::lists(library, &entries)),
        (files.join("catalog/generated.rs"), file_form::setters(library, &entries)?),
        (c.join("generated/enumerations.rs"), c_form::enumerations(library)?),
        (c.join("generated/keys.rs"), c_form::setters(library, &structs)?),
    ] {
        output.put_rust(
            path,
            &format!("// Generated from the library's key tables by `{COMMAND}`.\n\n{text}"),
        )?;
    }
    Ok(())
}

fn write_reference(output: &Output) -> Result<()> {
    let (schema, page) = ("docs/hitstop.schema.json", "docs/files.md");
    // A test of `hitstop-files` checks the schema, which saves a build here.
    if !output.check {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "-q", "-p", "hitstop-cli", "--", "schema"]).current_dir(&output.root);
        output.put(schema, &printed("cargo", cargo.stderr(Stdio::inherit()).output()?)?)?;
    }
    let schema = serde_json::from_str(&fs::read_to_string(output.root.join(schema))?)?;
    output.put(page, &reference::fill(&fs::read_to_string(output.root.join(page))?, &schema)?)
}

fn write_bindings(output: &Output) -> Result<()> {
    let root = &output.root;
    let mut bindings = header::parse(&root.join("crates/hitstop-c/src/lib.rs"))?;
    let interface = Interface::read(&bindings)?;
    let (header, cdef) = header::write(&mut bindings, &interface)?;

    let (lua_methods, csharp_methods) = (lua::methods(&interface), csharp::methods(&interface));
    for (generated, paths) in [
        (&lua_methods, &["bindings/lua/hitstop/world.lua"][..]),
        (&csharp_methods, &["bindings/csharp/Hitstop/World.cs", "bindings/csharp/Hitstop/Define.cs"]),
    ] {
        let all = try_joined(paths, |path| Ok(fs::read_to_string(root.join(path))?))? + generated;
        let path = paths[0];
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
        output.put(path, &format!("{comment} Generated from crates/hitstop-c by `{COMMAND}`.\n\n{text}"))?;
    }
    javascript::write(output, &interface)
}
