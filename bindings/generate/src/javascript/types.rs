//! The types that a game sees.

use heck::ToUpperCamelCase;

use super::events::Variant;
use super::layout::{is_read, is_written};
use super::spelling::{Slot, Way, comment, regular_structs, type_name, visible_fields};
use crate::interface::{Interface, Struct, bare};
use crate::joined;

/// A toggle is a boolean that may be left out, and a stun has no kind.
const HIDDEN: [&str; 2] = ["HsToggle", "HsStunKind"];

pub fn all(interface: &Interface, variants: &[Variant]) -> String {
    let ids = joined(&interface.ids, "\n", |id| {
        format!("{}export type {1} = Id<\"{1}\">;\n", comment(&id.docs, "", interface), bare(&id.name))
    });
    let shown = interface.enumerations.iter().filter(|it| !HIDDEN.contains(&it.name.as_str()));
    let enumerations = joined(shown, "\n", |it| {
        let values = joined(&it.values, "\n", |value| {
            format!("{}  | \"{}\"", comment(&value.docs, "  ", interface), value.name.to_lowercase())
        });
        format!("{}export type {} =\n{values};\n", comment(&it.docs, "", interface), bare(&it.name))
    });
    let structs = joined(regular_structs(interface), "", |item| {
        // The game gives an event back only through `amend`, so a wall is never its to write.
        let is_written = is_written(&item.name, interface) && item.name != "HsWall";
        let ways = [(Way::In, is_written), (Way::Out, is_read(&item.name, interface))];
        joined(ways.iter().filter(|way| way.1), "", |&(way, _)| object(item, way, interface))
    });
    format!(
        "import type {{ Id, MeterAmounts, Rotation, RotationLike, Stun, Vec, VecLike }} from \"../forms.js\";\n\n\
         export type {{ MeterAmounts, Rotation, RotationLike, Stun, Vec, VecLike }};\n\n\
         {ids}\n{enumerations}\n{structs}{}",
        events(variants, interface)
    )
}

fn object(item: &Struct, way: Way, interface: &Interface) -> String {
    let fields = joined(visible_fields(item), "", |place| {
        let slot = Slot(&item.name, &item.fields[place]);
        let of = slot.annotation(way, "", interface);
        let of = match (item.count_of(place), way) {
            (Some(_), Way::In) if of == "number" => "ArrayLike<number>".into(),
            (Some(_), Way::In) if of == "VecLike" => "readonly VecLike[] | Float32Array".into(),
            (Some(_), Way::In) => format!("readonly {of}[]"),
            (Some(_), Way::Out) => format!("{of}[]"),
            (None, _) => of,
        };
        let docs = comment(&slot.1.docs, "  ", interface);
        match way {
            Way::In => format!("{docs}  {}?: {of} | undefined;\n", slot.name()),
            Way::Out => result_field(slot, &of, item.flag_of(slot.1).is_some(), interface),
        }
    });
    let name = type_name(&item.name, way, interface);
    format!("{}export interface {name} {{\n{fields}}}\n\n", comment(&item.docs, "", interface))
}

fn result_field(slot: Slot, of: &str, has_flag: bool, interface: &Interface) -> String {
    let none = if has_flag || slot.may_be_none() { " | undefined" } else { "" };
    format!("{}  {}: {of}{none};\n", comment(&slot.1.docs, "  ", interface), slot.name())
}

fn events(variants: &[Variant], interface: &Interface) -> String {
    let name = |variant: &Variant| format!("{}Event", variant.kind.name.to_upper_camel_case());
    let each = joined(variants, "\n", |variant| {
        let fields = joined(&variant.fields, "", |field| {
            let slot = Slot("HsEvent", field);
            result_field(slot, &slot.annotation(Way::Out, "", interface), false, interface)
        });
        let (docs, kind) = (comment(&variant.kind.docs, "", interface), variant.kind.name.to_lowercase());
        format!("{docs}export interface {} {{\n  kind: \"{kind}\";\n{fields}}}\n", name(variant))
    });
    format!(
        "{each}\n/** Something that happened in a step, in world space. A later release may add kinds. */\n\
         export type CombatEvent ={};\n",
        joined(variants, "", |variant| format!("\n  | {}", name(variant)))
    )
}
