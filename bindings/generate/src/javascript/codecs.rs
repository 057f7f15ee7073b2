//! What turns the game's objects into C's structs and back.

use heck::ToLowerCamelCase;

use super::events::Variant;
use super::layout::{Layout, find_struct, is_read, is_wide, is_written};
use super::spelling::{FORMS, Slot, Way, regular_structs, type_name, visible_fields};
use crate::interface::{Form, Interface, Struct, bare};
use crate::{Result, joined};

pub fn all(interface: &Interface, variants: &[Variant]) -> Result<String> {
    let ids = joined(&interface.ids, "", |id| {
        let name = bare(&id.name);
        format!(
            "export const {name} = v.id<t.{name}>();\nexport const {name}OrNone = v.orNone({name}, 0n);\n"
        )
    });
    let enumerations = joined(interface.enumerations.iter().filter(|it| it.name != "HsToggle"), "", |it| {
        let values = joined(&it.values, "", |it| format!("  {}: {},\n", it.name.to_lowercase(), it.number));
        format!("export const {} = v.enumeration(v.{}, {{\n{values}}});\n", bare(&it.name), it.number.name)
    });
    let mut forms = String::from("export const tile = f.tile(Tile);\n");
    for (name, codec, size) in FORMS {
        if find_struct(name, interface).is_none_or(|item| Layout::of_struct(item, interface).size != size) {
            return Err(format!("{name} has changed: change `{codec}` in forms.ts, and {}", file!()).into());
        }
        forms += &format!("export const {} = {codec};\n", bare(name));
    }
    let structs = joined(regular_structs(interface), "\n", |item| codec(item, interface));
    let event = find_struct("HsEvent", interface).ok_or("no HsEvent")?;
    Ok(format!(
        "import * as f from \"../forms.js\";\nimport type {{ Memory }} from \"../memory.js\";\n\
         import * as s from \"../structs.js\";\nimport * as v from \"../values.js\";\n\
         import type * as t from \"./types.js\";\n\n{ids}\n{enumerations}\n{forms}\n{structs}\n{}\n\
         /** The columns that an `EventTable` can have. */\nexport const EVENT_COLUMNS = {{\n{}}} as const;\n",
        event_codec(event, variants, interface),
        columns(event, "", 0, interface)
    ))
}

fn codec(item: &Struct, interface: &Interface) -> String {
    let layout = Layout::of_struct(item, interface);
    let mut text = format!("export const {} = {{\n  size: {},\n", bare(&item.name), layout.size);
    if is_written(&item.name, interface) {
        text += &writer(item, &layout, interface);
    }
    if is_read(&item.name, interface) {
        let fields =
            joined(visible_fields(item), "", |place| format!("    {},\n", read(item, place, &layout)));
        let name = type_name(&item.name, Way::Out, interface);
        text += &format!("  read: (memory: Memory, at: number): t.{name} => ({{\n{fields}  }}),\n");
    }
    text + "};\n"
}

fn writer(item: &Struct, layout: &Layout, interface: &Interface) -> String {
    let fields = joined(visible_fields(item), "", |place| {
        let slot = Slot(&item.name, &item.fields[place]);
        let (at, codec) = (layout.offset(&slot.1.name), slot.codec(""));
        let count = item.count_of(place).map(|count| layout.offset(&count.name));
        let flag = item.flag_of(slot.1).map(|flag| layout.offset(&flag.name));
        let field = match (&slot.1.of.form, count, flag) {
            (Form::Array(length), Some(count), _) => format!("s.vertices({at}, {length}, {count})"),
            (_, Some(count), _) => format!("s.list({at}, {codec}, {count})"),
            (Form::In, None, _) => format!("s.pointer({at}, {codec})"),
            (_, None, Some(flag)) => format!("s.flagged({at}, {codec}, {flag})"),
            _ => format!("s.field({at}, {codec})"),
        };
        format!("    {}: {field},\n", slot.name())
    });
    let start = match interface.init_of(item) {
        Some(init) => format!("s.defaults(\"{init}\", {})", layout.size),
        None if item.fields[0].name == "struct_size" => format!("s.sized({})", layout.size),
        None => format!("s.zeros({})", layout.size),
    };
    format!("  write: s.struct({start}, {{\n{fields}  }}),\n")
}

/// One property of an object literal.
fn read(item: &Struct, place: usize, layout: &Layout) -> String {
    let slot = Slot(&item.name, &item.fields[place]);
    let at = |field: &str| format!("at + {}", layout.offset(field));
    let value = format!("{}.read(memory, {})", slot.codec(""), at(&slot.1.name));
    let value = match (&slot.1.of.form, item.count_of(place), item.flag_of(slot.1)) {
        (Form::Array(_), Some(count), _) => {
            let (first, count, kind) = (at(&slot.1.name), at(&count.name), at("kind"));
            format!("s.readVertices(memory, {first}, {count}, ShapeKind.read(memory, {kind}))")
        }
        (_, _, Some(flag)) => format!("v.bool.read(memory, {}) ? {value} : undefined", at(&flag.name)),
        _ => value,
    };
    format!("{}: {value}", slot.name())
}

/// Kinds that have the same fields share a case.
fn event_codec(event: &Struct, variants: &[Variant], interface: &Interface) -> String {
    let layout = Layout::of_struct(event, interface);
    let body = |variant: &Variant| {
        let has = |&place: &usize| variant.fields.iter().any(|it| it.name == event.fields[place].name);
        joined(visible_fields(event).filter(has), "", |place| {
            format!("          {},\n", read(event, place, &layout))
        })
    };
    let cases = joined(variants.chunk_by(|a, b| body(a) == body(b)), "", |alike| {
        let labels = joined(alike, "", |it| format!("      case \"{}\":\n", it.kind.name.to_lowercase()));
        format!("{labels}        return {{\n          kind,\n{}        }};\n", body(&alike[0]))
    });
    format!(
        "export const Event = {{\n  size: {},\n{}  read(memory: Memory, at: number): t.CombatEvent {{\n    \
         const kind = EventKind.read(memory, at + {});\n    switch (kind) {{\n{cases}    }}\n  }},\n}};\n",
        layout.size,
        writer(event, &layout, interface),
        layout.offset("kind")
    )
}

/// A column for each field, and for each field of a struct inside, such as `wallData`.
fn columns(item: &Struct, prefix: &str, start: usize, interface: &Interface) -> String {
    let layout = Layout::of_struct(item, interface);
    joined(visible_fields(item), "", |place| {
        let slot = Slot(&item.name, &item.fields[place]);
        let (name, at) = (format!("{prefix}{}", slot.1.name), start + layout.offset(&slot.1.name));
        let form = match (slot.1.of.name.as_str(), find_struct(&slot.1.of.name, interface)) {
            ("HsVec", _) => "vec",
            (_, Some(inner)) => return columns(inner, &format!("{name}_"), at, interface),
            ("u64", _) if slot.is_whole_number() => "whole",
            (wide, _) if is_wide(wide) => "bits",
            (plain @ ("bool" | "f32"), _) => plain,
            _ => "u32",
        };
        format!("  {}: {{ at: {at}, form: \"{form}\" }},\n", name.to_lower_camel_case())
    })
}
