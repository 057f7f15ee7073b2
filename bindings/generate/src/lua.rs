//! For LuaJIT: the declarations, the regular methods, and type annotations.

use crate::interface::{Form, Interface, Struct, Type, bare};
use crate::method::{Method, Output};
use crate::{joined, prose};

const BY_HAND: [&str; 7] =
    ["hs_amend", "hs_can_play", "hs_find", "hs_meters", "hs_name_of", "hs_checksum", "hs_definitions_hash"];

const MAY_GIVE_NO_ID: [&str; 2] = ["hs_holder", "hs_holding"];

/// Structs that a game gives only in a form of Lua's own, and the annotation of that. `values.lua` converts them.
const PLAIN_FORMS: [(&str, &str); 2] =
    [("HsMeterAmounts", "table<integer, number>"), ("HsStun", r#"integer|"landed"|"move""#)];

fn plain_form(item: &Struct) -> Option<&'static str> {
    PLAIN_FORMS.iter().find(|(name, _)| *name == item.name).map(|(_, annotation)| *annotation)
}

/// The `cdef`, and what is needed to turn tables into structs and back.
pub fn declarations(interface: &Interface, cdef: &str) -> String {
    let ids = joined(&interface.ids, "", |id| format!("    {} = \"{}:\",\n", id.name, bare(&id.name)));
    let enumerations = joined(&interface.enumerations, "", |enumeration| {
        let values = joined(&enumeration.values, "", |value| {
            format!("      [\"{}\"] = {},\n", value.name.to_lowercase(), value.number)
        });
        format!("    {} = {{\n{values}    }},\n", enumeration.name)
    });
    let structs = joined(interface.structs.iter().filter(|item| plain_form(item).is_none()), "", |item| {
        let init =
            interface.init_of(item).map(|init| format!("      init = \"{init}\",\n")).unwrap_or_default();
        let fields = joined(visible_fields(item), "", |place| {
            let field = &item.fields[place];
            let form = match &field.of.form {
                Form::Value => String::new(),
                Form::Array(length) => format!(", length = {length}"),
                _ => ", pointer = true".into(),
            };
            let count = item.count_of(place).map(|count| format!(", count = \"{}\"", count.name));
            let flag = item.flag_of(field).map(|flag| format!(", flag = \"{}\"", flag.name));
            let more = form + &count.unwrap_or_default() + &flag.unwrap_or_default();
            format!("        {} = {{ type = \"{}\"{more} }},\n", field.name, field.of.name)
        });
        format!("    {} = {{\n{init}      fields = {{\n{fields}      }},\n    }},\n", item.name)
    });
    format!(
        "require(\"ffi\").cdef([[\n{cdef}\n]])\n\nreturn {{\n  none = {},\n  ids = {{\n{ids}  }},\n  \
         enumerations = {{\n{enumerations}  }},\n  structs = {{\n{structs}  }},\n}}\n",
        interface.number("HS_NONE")
    )
}

/// A table has no size, counts or flags: its keys and lengths say the same. A meter's number is its key too.
fn visible_fields(item: &Struct) -> impl Iterator<Item = usize> {
    (0..item.fields.len()).filter(|&place| {
        let name = &item.fields[place].name;
        (&*item.name, &**name) != ("HsMeter", "number")
            && name != "struct_size"
            && !name.ends_with("_count")
            && !name.starts_with("has_")
    })
}

/// Annotations for the Lua language server.
pub fn types(interface: &Interface) -> String {
    let ids = joined(&interface.ids, "", |id| format!("---@alias hitstop.{} string\n", bare(&id.name)));
    // Lua raises errors in place of statuses, a toggle is a boolean that may be left out, and a stun has no kind.
    let seen = interface
        .enumerations
        .iter()
        .filter(|it| !matches!(it.name.as_str(), "HsStatus" | "HsToggle" | "HsStunKind"));
    let enumerations = joined(seen, "\n", |enumeration| {
        let values = joined(&enumeration.values, "", |value| {
            let docs = remark(&value.docs, interface);
            format!("---| \"{}\"{docs}\n", value.name.to_lowercase())
        });
        format!(
            "{}---@alias hitstop.{}\n{values}",
            comment(&enumeration.docs, interface),
            bare(&enumeration.name)
        )
    });
    let structs = joined(&interface.structs, "\n", |item| {
        if let Some(form) = plain_form(item) {
            return format!(
                "{}---@alias hitstop.{} {form}\n",
                comment(&item.docs, interface),
                bare(&item.name)
            );
        }
        // A table that the game writes may leave out any field.
        let is_written = interface.init_of(item).is_some()
            || matches!(
                item.name.as_str(),
                "HsShape" | "HsRotation" | "HsPose" | "HsKey" | "HsMotionKey" | "HsTake"
            );
        let fields = joined(visible_fields(item), "", |place| {
            let field = &item.fields[place];
            let optional = if is_written || item.flag_of(field).is_some() { "?" } else { "" };
            let of = if is_written { given(&field.of) } else { annotation(&field.of) };
            let of = match item.count_of(place) {
                Some(_) if field.of.name == "HsMeter" => format!("table<integer, {of}>"),
                Some(_) => format!("{of}[]"),
                None => of,
            };
            let docs = remark(&field.docs, interface);
            format!("---@field {}{optional} {of}{docs}\n", field.name)
        });
        format!("{}---@class hitstop.{}\n{fields}", comment(&item.docs, interface), bare(&item.name))
    });
    format!("---@meta\n\n{ids}\n{enumerations}\n{structs}")
}

/// A comment on a line of its own.
fn comment(docs: &[String], interface: &Interface) -> String {
    let text = prose::lua(docs, interface);
    if text.is_empty() { text } else { format!("---{text}\n") }
}

/// A comment at the end of an annotation.
fn remark(docs: &[String], interface: &Interface) -> String {
    let text = prose::lua(docs, interface);
    if text.is_empty() { text } else { format!(" # {text}") }
}

fn annotation(of: &Type) -> String {
    match of.name.as_str() {
        "bool" | "HsToggle" => "boolean".into(),
        "c_char" => "string".into(),
        "f32" => "number".into(),
        name if name.starts_with("Hs") => format!("hitstop.{}", bare(name)),
        _ => "integer".into(),
    }
}

/// The annotation of a value from the game, for which some types have a short form.
fn given(of: &Type) -> String {
    match of.name.as_str() {
        "HsVec" => "hitstop.Vec|number[]".into(),
        "HsRotation" => "hitstop.Rotation|number".into(),
        "HsTile" => "hitstop.Tile|integer".into(),
        "u64" => "integer|ffi.cdata*".into(),
        _ => annotation(of),
    }
}

pub fn methods(interface: &Interface) -> String {
    let methods = joined(Method::all(interface, &BY_HAND), "\n", |item| method(&item, interface));
    format!(
        "local ffi = require(\"ffi\")\nlocal native = require(\"hitstop.native\")\n\
         local convert = require(\"hitstop.values\")\n\n\
         local C, check, to_c, from_c = native.C, native.check, convert.to_c, convert.from_c\n\n\
         ---@class hitstop.World\n---@field handle ffi.cdata*?\nlocal World = {{}}\n\n{methods}\nreturn World\n"
    )
}

fn method(method: &Method, interface: &Interface) -> String {
    let mut text = comment(&method.function.docs, interface);
    let (mut body, mut arguments) = (String::new(), String::from("self.handle"));
    for input in method.inputs {
        let (name, of) = (&input.name, &input.of.name);
        let optional = method.is_optional(input);
        text += &format!(
            "---@param {name}{} {}\n",
            if optional || name == "owner" || (name == "level" && matches!(method.output, Output::List(..))) {
                "?"
            } else {
                ""
            },
            given(&input.of)
        );
        if input.of.is_handle() {
            arguments += &format!(", {name}.handle");
        } else {
            let guard = if optional { format!("{name} and ") } else { String::new() };
            body += &format!("  local c_{name} = {guard}to_c(\"{of}\", {name}, \"{name}\")\n");
            arguments += &format!(", c_{name}");
        }
    }

    let function = &method.function.name;
    let call = |more: &str| format!("C.{function}({arguments}{more})");
    let single = |of: &Type, more: &str, condition: &str| {
        let (name, call) = (&of.name, call(more));
        let item = match name.as_str() {
            "u32" => "uint32_t",
            "u64" => "uint64_t",
            "f32" => "float",
            other => other,
        };
        let value = format!("from_c(\"{name}\", result[0])");
        let value = if condition.is_empty() { value } else { format!("{condition} and {value} or nil") };
        format!("  local result = native.result(\"{item}\")\n  check({call})\n  return {value}\n")
    };
    let nullable = |of: &Type, size: &str| {
        let ending = single(of, &format!(", result{size}, found"), "found[0]");
        (Some(annotation(of) + "?"), format!("  local found = ffi.new(\"bool[1]\")\n{ending}"))
    };
    // An id of 0 is `nil`.
    let nil = if MAY_GIVE_NO_ID.contains(&function.as_str()) { "?" } else { "" };
    let (result, ending) = match method.output {
        Output::Nothing => (None, format!("  check({})\n", call(""))),
        Output::Value(of) => (Some(annotation(of) + nil), single(of, ", result", "")),
        Output::Sized(of) => (Some(annotation(of)), single(of, ", result, ffi.sizeof(result)", "")),
        Output::Optional(of) => nullable(of, ""),
        Output::Found(of) => nullable(of, ", ffi.sizeof(result)"),
        Output::List(of, _) => (
            Some(annotation(of) + "[]"),
            format!("  return convert.list(\"{}\", function(...) return {} end)\n", of.name, call(", ...")),
        ),
        Output::Text => (
            Some("string".into()),
            format!("  return native.text(function(...) return {} end)\n", call(", ...")),
        ),
        Output::ListFrom(reader, of) => (
            Some(annotation(of) + "[]"),
            format!("  check({})\n  return self:{}()\n", call(""), bare(reader)),
        ),
    };
    text += &result.map(|result| format!("---@return {result}\n")).unwrap_or_default();
    let names = joined(method.inputs, ", ", |input| input.name.clone());
    format!("{text}function World:{}({names})\n{body}{ending}end\n", bare(function))
}
