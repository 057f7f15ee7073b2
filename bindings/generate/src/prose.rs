//! The comments of the C library, in the words of another language.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::interface::{Interface, bare};
use crate::joined;

/// A sentence with one of these is about what the wrappers hide.
const ONLY_IN_C: [&str; 5] = ["`HS_ANY_", "`has_", "_count`", "may be null", "`hs_last_error`"];

/// One line for Lua.
pub fn lua(docs: &[String], interface: &Interface) -> String {
    let values = interface.enumerations.iter().flat_map(|enumeration| &enumeration.values);
    let text = translate(docs, |name| match values.clone().find(|value| value.constant == name) {
        Some(value) => format!("`\"{}\"`", value.name.to_lowercase()),
        None if name == "HS_NONE" => "`hitstop.NONE`".into(),
        None => format!("`{}`", bare(name)),
    });
    text.replace("null", "nil")
}

/// One line for a doc comment of TypeScript.
pub fn javascript(docs: &[String], interface: &Interface) -> String {
    let values = interface.enumerations.iter().flat_map(|enumeration| &enumeration.values);
    let text = translate(docs, |name| match values.clone().find(|value| value.constant == name) {
        Some(value) => format!("`\"{}\"`", value.name.to_lowercase()),
        None if name == "HS_NONE" => "`undefined`".into(),
        None if name.contains(['.', ' ', ':']) => format!("`{name}`"),
        None => format!("`{}`", bare(name).trim_end_matches("_file").to_lower_camel_case()),
    });
    // A key is left out where C gives it a value that it cannot have.
    let is_shared = |it: &&str| !it.trim_end().ends_with(", it is not set.") && !it.starts_with("0 is none");
    let shared: String = text.split_inclusive(". ").filter(is_shared).collect();
    shared.trim_end().replace("null", "`undefined`")
}

/// What the plain names in a comment are.
#[derive(Clone, Copy)]
pub enum Naming {
    Fields,
    Parameters,
}

/// One line of XML for C#.
pub fn csharp(docs: &[String], naming: Naming) -> String {
    let escaped: Vec<_> = docs.iter().map(|line| line.replace('&', "&amp;").replace('<', "&lt;")).collect();
    translate(&escaped, |name| {
        let name = match naming {
            _ if name == "HS_NONE" => "World.None".into(),
            _ if name.contains(['.', ' ']) => name.into(),
            Naming::Parameters if name == bare(name) => name.to_lower_camel_case(),
            _ => bare(name).to_upper_camel_case(),
        };
        format!("<c>{name}</c>")
    })
}

/// `rename` is given what stands between each pair of backticks, and replaces it with them.
fn translate(docs: &[String], rename: impl Fn(&str) -> String) -> String {
    let text = docs.join(" ").replace("Copies out", "Gives");
    let is_shared = |sentence: &&str| !ONLY_IN_C.iter().any(|words| sentence.contains(words));
    let shared: String = text.split_inclusive(". ").filter(is_shared).collect();
    joined(shared.trim_end().split('`').enumerate(), "", |(place, part)| {
        if place % 2 == 0 { part.into() } else { rename(part) }
    })
}
