//! For JavaScript: the types, the layouts in WebAssembly's memory, and the regular methods, all as TypeScript.

mod codecs;
mod events;
mod layout;
mod methods;
mod spelling;
mod types;

use std::fs;

use crate::Result;
use crate::interface::Interface;
use crate::output::{COMMAND, Output};
use events::Variant;
use methods::Entry;

pub fn write(output: &Output, interface: &Interface) -> Result<()> {
    let source = fs::read_to_string(output.root.join("crates/hitstop-c/src/events.rs"))?;
    let variants = Variant::all(&source, interface)?;
    for (name, text) in [
        ("types", types::all(interface, &variants)),
        ("codecs", codecs::all(interface, &variants)?),
        ("exports", methods::exports(interface)),
        ("methods", methods::class(interface, Entry::Core)),
        ("file-methods", methods::class(interface, Entry::Files)),
    ] {
        let text = format!("// Generated from crates/hitstop-c by `{COMMAND}`.\n\n{text}");
        output.put(format!("bindings/js/src/generated/{name}.ts"), &text)?;
    }
    Ok(())
}
