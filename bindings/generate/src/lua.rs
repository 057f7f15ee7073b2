//! For LuaJIT: the declarations, the regular methods, and type annotations.

use crate::interface::{Form, Interface, Struct, Type, bare};
use crate::method::{Method, Output};
use crate::{joined, prose};

const BY_HAND: [&str; 8] = [
    "hs_amend",
    "hs_can_play",
    "hs_find",
    "hs_meters",
    "hs_name_of",
    "hs_checksum",
    "hs_definitions_hash",
    "hs_recording",
];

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
        "require(\"ffi\").cdef([[\n{cdef}\n]])\n\nreturn {{\n  version = {},\n  none = {},\n  ids = {{\n{ids}  }},\n  \
         enumerations = {{\n{enumerations}  }},\n  structs = {{\n{structs}  }},\n}}\n",
        interface.number("HS_VERSION"),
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
        "local native = require(\"hitstop.native\")\nlocal results = require(\"hitstop.results\")\n\
         local values = require(\"hitstop.values\")\n\n\
         local C, check, to_c = native.C, native.check, values.to_c\n\n\
         ---@class hitstop.World\n---@field handle ffi.cdata*?\nlocal World = {{}}\n\n{methods}\nreturn World\n"
    )
}

fn method(method: &Method, interface: &Interface) -> String {
    let mut text = comment(&method.function.docs, interface);
    let mut names = Vec::from_iter(method.inputs.iter().map(|input| input.name.as_str()));
    let gives_tables = match method.output {
        Output::List(..) | Output::ListFrom(..) => true,
        Output::Value(of) | Output::Sized(of) | Output::Found(of) => {
            interface.structs.iter().any(|item| item.name == of.name)
        }
        Output::Nothing | Output::Optional(_) | Output::Text => false,
    };
    // A vector that ends the parameters can also be given as numbers, so that a game needs no table for it.
    let spread =
        method.inputs.last().filter(|last| last.of.name == "HsVec" && !gives_tables).map(|last| &last.name);

    let (mut body, mut arguments) = (String::new(), String::from("self.handle"));
    for input in method.inputs {
        let (name, of) = (&input.name, &input.of.name);
        let optional = method.is_optional(input);
        let may_be_nil =
            optional || name == "owner" || (name == "level" && matches!(method.output, Output::List(..)));
        text += &format!("---@param {name}{} {}", if may_be_nil { "?" } else { "" }, given(&input.of));
        if input.of.is_handle() {
            arguments += &format!(", {name}.handle");
        } else if spread == Some(name) {
            text += "|number # A table, or its x.\n---@param y? number\n---@param z? number";
            names.extend(["y", "z"]);
            body += &format!("  local c_{name} = values.vector({name}, y, z, \"{name}\")\n");
            arguments += &format!(", c_{name}");
        } else {
            let guard = if optional { format!("{name} and ") } else { String::new() };
            body += &format!("  local c_{name} = {guard}to_c.{of}({name}, \"{name}\")\n");
            arguments += &format!(", c_{name}");
        }
        text += "\n";
    }
    if gives_tables {
        text += "---@param into? table # A table to fill in place of a new one.\n";
        names.push("into");
    }

    let (result, ending) = call(method, &arguments, if gives_tables { "into" } else { "" });
    text += &result.map(|result| format!("---@return {result}\n")).unwrap_or_default();
    format!("{text}function World:{}({})\n{body}{ending}end\n", bare(&method.function.name), names.join(", "))
}

/// The annotation of what a method gives, and the statements that call C and give that.
fn call(method: &Method, arguments: &str, into: &str) -> (Option<String>, String) {
    let function = &method.function.name;
    let call = |more: &str| format!("C.{function}({arguments}{more})");
    let single = |of: &Type, more: &str, value: &str| {
        let call = call(&format!(", result.items{more}"));
        let own = if into.is_empty() { "" } else { ":for_one(into)" };
        format!("  local result = results.{}{own}\n  check({call})\n  return {value}\n", of.name)
    };
    let list = |buffer: &str, size: &str, value: &str| {
        let call = call(&format!(", result.items{size}, result.capacity, result.count"));
        format!("  local result = results.{buffer}\n  repeat until result:holds({call})\n  return {value}\n")
    };
    let one = format!("result:one({into})");
    let if_found = format!("results.bool:one() and {one} or nil");
    // An id of 0 is `nil`.
    let nil = if MAY_GIVE_NO_ID.contains(&function.as_str()) { "?" } else { "" };
    match method.output {
        Output::Nothing => (None, format!("  check({})\n", call(""))),
        Output::Value(of) => (Some(annotation(of) + nil), single(of, "", &one)),
        Output::Sized(of) => (Some(annotation(of)), single(of, ", result.size", &one)),
        Output::Optional(of) => (Some(annotation(of) + "?"), single(of, ", results.bool.items", &if_found)),
        Output::Found(of) => {
            (Some(annotation(of) + "?"), single(of, ", result.size, results.bool.items", &if_found))
        }
        Output::List(of, is_sized) => {
            let size = if is_sized { ", result.size" } else { "" };
            (
                Some(annotation(of) + "[]"),
                list(&format!("{}:for_list(into)", of.name), size, "result:list(into)"),
            )
        }
        Output::Text => (Some("string".into()), list("c_char", "", "result:text()")),
        Output::ListFrom(reader, of) => (
            Some(annotation(of) + "[]"),
            format!("  check({})\n  return self:{}(into)\n", call(""), bare(reader)),
        ),
    }
}
