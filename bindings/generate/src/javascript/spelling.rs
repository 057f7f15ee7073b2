//! How each field and parameter of C is named, typed and converted in JavaScript.

use heck::ToLowerCamelCase;

use super::layout::{find_struct, is_read, is_written};
use crate::interface::{Interface, Struct, Variable, bare};
use crate::{joined, prose};

/// Structs that have a form of JavaScript's own: the codec in `forms.ts`, and the size in bytes that it assumes.
pub const FORMS: [(&str, &str, usize); 4] = [
    ("HsVec", "f.vec", 12),
    ("HsRotation", "f.rotation", 20),
    ("HsStun", "f.stun(StunKind)", 8),
    ("HsMeterAmounts", "f.meterAmounts", 68),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// From the game to the library.
    In,
    Out,
}

/// A field or a parameter, and the name of the struct or the function that has it.
#[derive(Clone, Copy)]
pub struct Slot<'a>(pub &'a str, pub &'a Variable);

impl Slot<'_> {
    pub fn name(self) -> String {
        self.1.name.to_lower_camel_case()
    }

    /// Whether a value of C stands for `undefined`: an id of 0, or `HS_NONE`.
    pub fn may_be_none(self) -> bool {
        let Self(holder, Variable { name, docs, of }) = self;
        match (holder, name.as_str()) {
            _ if of.name == "u32" => docs.iter().any(|line| line.contains("`HS_NONE`")) || name == "team",
            _ if !of.name.ends_with("Id") => false,
            ("HsEvent" | "HsContact", _) => name.ends_with("_move"),
            ("HsActorStatus", "definition" | "root" | "life") | ("HsWindow", "cancels") => false,
            ("hs_holder", "holder") | ("hs_holding", "victim") | ("hs_set_owner", "owner") => true,
            ("hs_level_terrain" | "hs_level_tile_maps", "level") => true,
            _ => holder.starts_with("Hs"),
        }
    }

    /// Whether 64 bits are a plain number. The others are masks, which need a `bigint` for their operators.
    pub fn is_whole_number(self) -> bool {
        self.1.of.name == "u64"
            && ["data", "tick", "ticks", "window"].iter().any(|it| self.1.name.ends_with(it))
    }

    /// Its type, without any list or `undefined`. `prefix` goes before a type of the package's.
    pub fn annotation(self, way: Way, prefix: &str, interface: &Interface) -> String {
        match (self.1.of.name.as_str(), way) {
            ("bool" | "HsToggle", _) => "boolean".into(),
            ("c_char", _) => "string".into(),
            ("u64", _) if self.is_whole_number() => "number".into(),
            ("u64", Way::In) => "bigint | number".into(),
            ("u64", Way::Out) => "bigint".into(),
            ("HsTile", _) => format!("{prefix}Tile | number"),
            ("HsSnapshot", _) => "Snapshot".into(),
            ("HsFile", _) => "CombatFile".into(),
            (name, _) if name.starts_with("Hs") => format!("{prefix}{}", type_name(name, way, interface)),
            _ => "number".into(),
        }
    }

    /// What converts it: one of `values.ts`, or after `prefix` a generated one.
    pub fn codec(self, prefix: &str) -> String {
        match self.1.of.name.as_str() {
            "u32" if self.may_be_none() => "v.u32OrNone".into(),
            "u64" if self.is_whole_number() => "v.whole".into(),
            "u64" => "v.mask".into(),
            "usize" => "v.u32".into(),
            "HsToggle" => "v.toggle".into(),
            "HsTile" => format!("{prefix}tile"),
            name if name.ends_with("Id") && self.may_be_none() => format!("{prefix}{}OrNone", bare(name)),
            name if name.starts_with("Hs") => format!("{prefix}{}", bare(name)),
            name => format!("v.{name}"),
        }
    }
}

/// A struct that goes both ways has a looser type for going in. `Event` is a name that browsers have taken.
pub fn type_name(name: &str, way: Way, interface: &Interface) -> String {
    let goes_both_ways =
        || find_struct(name, interface).is_some() && is_read(name, interface) && is_written(name, interface);
    match name {
        "HsEvent" => "CombatEvent".into(),
        _ if way == Way::In && goes_both_ways() => format!("{}Like", bare(name)),
        _ => bare(name).into(),
    }
}

/// The places of the fields that an object has. Its keys and lengths say what sizes, counts and flags do.
pub fn visible_fields(item: &Struct) -> impl Iterator<Item = usize> {
    (0..item.fields.len()).filter(|&place| {
        let name = &item.fields[place].name;
        name != "struct_size" && !name.ends_with("_count") && !name.starts_with("has_")
    })
}

/// The structs whose types and codecs follow from their fields alone.
pub fn regular_structs(interface: &Interface) -> impl Iterator<Item = &Struct> {
    interface.structs.iter().filter(|item| item.name != "HsEvent" && FORMS.iter().all(|it| it.0 != item.name))
}

/// A doc comment, each line after `indent`.
pub fn comment(docs: &[String], indent: &str, interface: &Interface) -> String {
    let text = prose::javascript(docs, interface);
    match &textwrap::wrap(&text, 110)[..] {
        [only] if only.is_empty() => String::new(),
        [only] => format!("{indent}/** {only} */\n"),
        lines => {
            format!("{indent}/**\n{}{indent} */\n", joined(lines, "", |it| format!("{indent} * {it}\n")))
        }
    }
}
