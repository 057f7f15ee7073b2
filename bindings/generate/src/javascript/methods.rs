//! The signatures of WebAssembly's exports, and the methods of a world that wrap them regularly.

use heck::ToLowerCamelCase;

use super::layout::{find_struct, is_wide};
use super::spelling::{Slot, Way, comment, type_name};
use crate::interface::{Form, Function, Interface, Variable, bare};
use crate::joined;
use crate::method::{Method, Output};

const BY_HAND: [&str; 12] = [
    "hs_amend",
    "hs_can_play",
    "hs_checksum",
    "hs_definitions_hash",
    "hs_find",
    "hs_meters",
    "hs_name_of",
    "hs_outcomes",
    "hs_props_json",
    "hs_recording",
    "hs_resolve",
    "hs_save",
];

/// The package's two entry points.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Core,
    Files,
}

impl Entry {
    /// Calls that take TOML as text have none: JavaScript makes a file of the text.
    fn of(function: &Function) -> Option<Self> {
        let takes = |name: &str| function.parameters.iter().any(|it| it.of.name == name);
        // With no level, these list what any world has.
        let is_for_all = ["hs_level_terrain", "hs_level_tile_maps"].contains(&&*function.name);
        let is_for_files = takes("HsFile") || (takes("HsLevelId") && !is_for_all);
        let takes_text = function.parameters.iter().any(|it| it.name == "path");
        (!takes_text).then_some(if is_for_files { Self::Files } else { Self::Core })
    }
}

/// A struct is passed by its address, even where C has it by value.
pub fn exports(interface: &Interface) -> String {
    let is_bound = |function: &&Function| find_struct(&function.result.name, interface).is_none();
    let functions = joined(interface.functions.iter().filter(is_bound), "", |function| {
        let parameters = joined(&function.parameters, ", ", |it| {
            let of = if it.of.form == Form::Value && is_wide(&it.of.name) { "bigint" } else { "number" };
            format!("{}: {of}", it.name)
        });
        let result = if function.result.name == "c_void" { "void" } else { "number" };
        format!("  {}: ({parameters}) => {result};\n", function.name)
    });
    format!(
        "/** The C library, as WebAssembly exports it. */\nexport interface Functions {{\n{functions}}}\n"
    )
}

pub fn class(interface: &Interface, entry: Entry) -> String {
    let own = Method::all(interface, &BY_HAND).filter(|method| Entry::of(method.function) == Some(entry));
    let methods = joined(own, "\n", |item| method(&item, interface));
    let (imports, declaration) = match entry {
        Entry::Core => (
            "import type { Snapshot } from \"../snapshot.js\";\nimport * as v from \"../values.js\";\n\
             import { WorldHandle } from \"../world-handle.js\";\n",
            "Methods extends WorldHandle",
        ),
        Entry::Files => (
            "import type { CombatFile } from \"../full/file.js\";\nimport { World } from \"../world.js\";\n",
            "FileMethods extends World",
        ),
    };
    format!(
        "{imports}import * as c from \"./codecs.js\";\nimport type * as t from \"./types.js\";\n\n\
         export class {declaration} {{\n{methods}}}\n"
    )
}

/// A call for files that is described by its twin for text, which JavaScript lacks, takes the twin's words.
fn docs(function: &Function, interface: &Interface) -> Vec<String> {
    let is_twin = |twin: &&Function| {
        function.name.strip_suffix("_file") == Some(&twin.name)
            && function.docs.first().is_some_and(|line| line.starts_with(&format!("As `{}`", twin.name)))
    };
    let described = interface.functions.iter().find(is_twin).unwrap_or(function);
    described.docs.iter().map(|line| line.replace("a TOML text", "a file")).collect()
}

/// A parameter of a method, and the argument that it becomes.
fn input(method: &Method, place: usize, interface: &Interface) -> (String, String) {
    let slot = Slot(&method.function.name, &method.inputs[place]);
    let (name, of, codec) = (slot.name(), slot.annotation(Way::In, "t.", interface), slot.codec("c."));
    let argument = match slot.1.of.name.as_str() {
        _ if slot.1.of.is_handle() => format!("{name}.addressIn(library)"),
        "c_char" => format!("library.putText({name}, \"{name}\")"),
        kind if find_struct(kind, interface).is_some() => format!("library.put({codec}, {name}, \"{name}\")"),
        _ => format!("{codec}.pass({name}, \"{name}\")"),
    };
    let has_default = |it: &Variable| matches!(it.name.as_str(), "data" | "one_way");
    let is_addition = method.function.name.starts_with("hs_add_");
    if method.is_optional(slot.1) {
        (format!("{name}?: {of}"), format!("{name} === undefined ? 0 : {argument}"))
    } else if is_addition && method.inputs[place..].iter().all(has_default) {
        (format!("{name} = {}", if of == "boolean" { "false" } else { "0" }), argument)
    } else if slot.may_be_none() {
        (format!("{name}?: {of}"), argument)
    } else {
        (format!("{name}: {of}"), argument)
    }
}

fn method(method: &Method, interface: &Interface) -> String {
    let function = method.function;
    let (parameters, arguments): (Vec<_>, Vec<_>) =
        (0..method.inputs.len()).map(|place| input(method, place, interface)).unzip();
    let arguments = joined(&arguments, "", |it| format!(", {it}"));
    let call = |more: &str| format!("library.exports.{}(this.address{arguments}{more})", function.name);

    let given = function.parameters.get(1 + method.inputs.len()).map(|it| Slot(&function.name, it));
    let (of, codec) = given.map(|it| (it.annotation(Way::Out, "t.", interface), it.codec("c."))).unzip();
    let (of, codec) = (of.unwrap_or_default(), codec.unwrap_or_default());
    let size = format!(", {codec}.size");
    let value = format!("{codec}.read(library, result)");
    let single = |more: &str| {
        let none = if given.is_some_and(Slot::may_be_none) { " | undefined" } else { "" };
        let lines = vec![
            format!("const result = library.reserve({codec}.size);"),
            format!("library.check({});", call(&format!(", result{more}"))),
            format!("return {value};"),
        ];
        (format!("{of}{none}"), lines)
    };
    let if_found = |more: &str| {
        let lines = vec![
            format!("const result = library.reserve({codec}.size), found = library.reserve(1);"),
            format!("library.check({});", call(&format!(", result{more}, found"))),
            format!("return v.bool.read(library, found) ? {value} : undefined;"),
        ];
        (format!("{of} | undefined"), lines)
    };
    let fill = |size: &str| {
        format!("(items, capacity, count) => {}", call(&format!(", items{size}, capacity, count")))
    };
    let checked = format!("library.check({});", call(""));
    let (result, lines) = match method.output {
        Output::Nothing => ("void".into(), vec![checked]),
        Output::Value(_) => single(""),
        Output::Sized(_) => single(&size),
        Output::Optional(_) => if_found(""),
        Output::Found(_) => if_found(&size),
        Output::List(_, is_sized) => {
            let fill = fill(if is_sized { &size } else { "" });
            (format!("{of}[]"), vec![format!("return library.list({codec}, {fill});")])
        }
        Output::Text => ("string".into(), vec![format!("return library.text({});", fill(""))]),
        Output::ListFrom(reader, item) => {
            let of = type_name(&item.name, Way::Out, interface);
            (format!("t.{of}[]"), vec![checked, format!("return this.{}();", bare(reader))])
        }
    };
    format!(
        "{}  {}({}): {result} {{\n    const {{ library }} = this, top = this.enter();\n    try {{\n{}    \
         }} finally {{\n      library.top = top;\n    }}\n  }}\n",
        comment(&docs(function, interface), "  ", interface),
        bare(&function.name).trim_end_matches("_file").to_lower_camel_case(),
        parameters.join(", "),
        joined(lines, "", |line| format!("      {line}\n"))
    )
}
