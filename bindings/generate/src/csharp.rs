//! For C# 9: the types, the imports, and the regular methods. Every struct that C sees is blittable.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::interface::{Form, Function, Interface, Struct, Type, bare};
use crate::joined;
use crate::method::{Method, Output};
use crate::prose::{self, Naming};

const BY_HAND: [&str; 9] = [
    "hs_recording",
    "hs_add_mesh",
    "hs_define_actor",
    "hs_define_move",
    "hs_redefine_actor",
    "hs_redefine_move",
    "hs_can_play",
    "hs_find",
    "hs_amend",
];

/// Structs that are given in arrays, and each point to a list. The game sees one with a managed array for that, around
/// the blittable one.
const WRAPPED: [&str; 2] = ["HsBox", "HsWindow"];

const DEFAULTS: &str =
    "/// <summary>The defaults. Start from these or a constructor, never from zeros.</summary>\n";

pub fn types(interface: &Interface) -> String {
    let ids = interface
        .ids
        .iter()
        .map(|id| summary(&id.docs, Naming::Fields) + &include_str!("id.cs").replace("TYPE", bare(&id.name)));
    let enumerations = interface.enumerations.iter().map(|enumeration| {
        let values = joined(&enumeration.values, "", |value| {
            format!(
                "{}{} = {},\n",
                summary(&value.docs, Naming::Fields),
                value.name.to_upper_camel_case(),
                value.number
            )
        });
        // Games see a toggle as `bool?`, and Unity has a `Toggle` of its own.
        let access = if enumeration.name == "HsToggle" { "internal" } else { "public" };
        let head = format!("{access} enum {} : {}", bare(&enumeration.name), plain(&enumeration.number));
        summary(&enumeration.docs, Naming::Fields) + &block(&head, &values)
    });
    let structs = interface.structs.iter().map(|item| structure(item, interface));
    file(
        "using System;\nusing System.Runtime.InteropServices;\n\n",
        &joined(ids.chain(enumerations).chain(structs), "\n", |text| text),
    )
}

fn structure(item: &Struct, interface: &Interface) -> String {
    let name = blittable(&item.name);
    let mut body = joined(item.fields.iter().enumerate(), "", |(place, field)| {
        let (name, of, docs) =
            (field.name.to_upper_camel_case(), plain(&field.of), summary(&field.docs, Naming::Fields));
        let counts_pointer =
            place > 0 && item.fields[place - 1].of.form == Form::In && name.ends_with("Count");
        let hidden = field.name.to_lower_camel_case();
        // A field and its flag are one property, so that neither can be set without the other.
        if let Some(flag) = item.flag_of(field).map(|flag| flag.name.to_lower_camel_case()) {
            return format!(
                "private {of} {hidden};\n{docs}public {of}? {name} {{ readonly get => {flag} != 0 ? {hidden} : ({of}?)null; \
                 set => ({hidden}, {flag}) = (value.GetValueOrDefault(), value.HasValue ? (byte)1 : (byte)0); }}\n"
            );
        }
        match &field.of.form {
            Form::Value if field.name.starts_with("has_") => format!("private byte {hidden};\n"),
            Form::Array(length) => format!("{docs}public fixed {of} {name}[{length}];\n"),
            Form::Value if name == "StructSize" || counts_pointer => format!("internal {of} {name};\n"),
            // A struct with a `bool` in it is not blittable.
            Form::Value if of == "bool" => {
                format!(
                    "private byte {hidden};\n{docs}public bool {name} {{ readonly get => {hidden} != 0; \
                     set => {hidden} = value ? (byte)1 : (byte)0; }}\n"
                )
            }
            Form::Value if of == "Toggle" => {
                format!(
                    "private Toggle {hidden};\n{docs}public bool? {name} {{ \
                     readonly get => {hidden} == Toggle.Auto ? (bool?)null : {hidden} == Toggle.On; \
                     set => {hidden} = value == null ? Toggle.Auto : value.Value ? Toggle.On : Toggle.Off; }}\n"
                )
            }
            Form::Value => format!("{docs}public {of} {name};\n"),
            _ => format!("internal {of}* {name};\n"),
        }
    });
    if let Some(init) = interface.init_of(item) {
        let get = format!(
            "{name} value;\nNative.Check(Native.{init}(&value, (nuint)sizeof({name})));\nreturn value;\n"
        );
        body += &format!("\n{DEFAULTS}");
        body += &block(&format!("public static {name} Default"), &block("get", &get));
    }
    let head =
        |access| format!("[StructLayout(LayoutKind.Sequential)]\n{access} unsafe partial struct {name}");
    summary(&item.docs, Naming::Fields)
        + &if WRAPPED.contains(&item.name.as_str()) {
            wrapper(item) + "\n" + &block(&head("internal"), &body)
        } else {
            block(&head("public"), &body)
        }
}

/// The public form of a struct that is [`WRAPPED`]: an array for its list, and a property for each other field.
fn wrapper(item: &Struct) -> String {
    let (name, raw) = (bare(&item.name), blittable(&item.name));
    let shown = item.fields.iter().filter(|it| it.name != "struct_size" && !it.name.ends_with("_count"));
    let members = joined(shown, "", |field| {
        let (name, of) = (field.name.to_upper_camel_case(), plain(&field.of));
        summary(&field.docs, Naming::Fields)
            + &match field.of.form {
                Form::In => format!("public {of}[] {name};\n"),
                _ => format!(
                    "public {of} {name} {{ readonly get => Raw.{name}; set => Raw.{name} = value; }}\n"
                ),
            }
    });
    let body = format!(
        "internal {raw} Raw;\n{members}\n{DEFAULTS}public static {name} Default => new {name} {{ Raw = {raw}.Default }};\n"
    );
    block(&format!("public partial struct {name}"), &body)
}

/// The name of the struct that is laid out as one of C's.
fn blittable(name: &str) -> String {
    if WRAPPED.contains(&name) { format!("Raw{}", bare(name)) } else { bare(name).into() }
}

pub fn native(interface: &Interface) -> String {
    let imports = joined(&interface.functions, "\n", import);
    let numbers = joined(&interface.numbers, "", |(constant, of, value)| {
        let (name, of) =
            (constant["HS_".len()..].to_upper_camel_case(), if of == "u64" { "ulong" } else { "uint" });
        // C# has no suffix `ull`, and needs none.
        format!("internal const {of} {name} = {};\n", value.trim_end_matches("ull"))
    });
    let body = format!("{numbers}\n{imports}");
    let usings = "using System;\nusing System.Runtime.InteropServices;\n\n";
    file(usings, &block("internal static unsafe partial class Native", &body))
}

fn import(function: &Function) -> String {
    let parameters = joined(&function.parameters, ", ", |parameter| {
        let (of, name) = (plain(&parameter.of), parameter.name.to_lower_camel_case());
        match parameter.of.form {
            Form::New => format!("out {of}Handle {name}"),
            _ if function.name.ends_with("_free") => format!("IntPtr {name}"),
            _ if parameter.of.is_handle() => format!("{of}Handle {name}"),
            Form::In if parameter.of.name == "c_char" => format!("byte[] {name}"),
            Form::Value if of == "bool" => format!("[MarshalAs(UnmanagedType.U1)] bool {name}"),
            Form::Value => format!("{of} {name}"),
            _ if of == "bool" => format!("byte* {name}"),
            _ => format!("{of}* {name}"),
        }
    });
    format!(
        "[DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n\
         internal static extern {} {}({parameters});\n",
        plain(&function.result),
        function.name
    )
}

pub fn methods(interface: &Interface) -> String {
    let methods = joined(Method::all(interface, &BY_HAND), "\n", |item| method(&item));
    file("", &block("public sealed unsafe partial class World", &methods))
}

fn method(method: &Method) -> String {
    let (mut parameters, mut arguments, mut body) = (Vec::new(), String::from("handle"), String::new());
    for input in method.inputs {
        let (of, name) = (plain(&input.of), input.name.to_lower_camel_case());
        let (parameter, argument) = match input.of.form {
            _ if input.of.is_handle() => (format!("{of} {name}"), format!("{name}.Handle")),
            _ if input.of.name == "c_char" && method.is_optional(input) => {
                (format!("string {name} = \"\""), format!("Native.Encode({name}, nameof({name}))"))
            }
            _ if input.of.name == "c_char" => {
                (format!("string {name}"), format!("Native.Encode({name}, nameof({name}))"))
            }
            _ if method.is_optional(input) => {
                body += &format!("{of} given = {name}.GetValueOrDefault();\n");
                (format!("{of}? {name} = null"), format!("{name}.HasValue ? &given : null"))
            }
            Form::In => (format!("{of} {name}"), format!("&{name}")),
            _ => (format!("{of} {name}"), name),
        };
        parameters.push(parameter);
        arguments += &format!(", {argument}");
    }

    let function = &method.function.name;
    let call = |more: &str| format!("Native.{function}({arguments}{more})");
    let check = |more: &str| format!("Native.Check({});\n", call(more));
    let nullable = |of: &Type, size: &str| {
        let (check, of) = (check(&format!(", &result{size}, &found")), plain(of));
        (
            format!("{of}?"),
            format!("{of} result;\nbyte found;\n{check}return found != 0 ? result : ({of}?)null;\n"),
        )
    };
    // Each method that gives a list has buffers of its own.
    let mut field = String::new();
    let mut list = |of: &Type, is_sized: bool, call: &dyn Fn(&str) -> String| {
        let (of, buffers) = (plain(of), bare(function).to_lower_camel_case());
        field = format!("private readonly Buffers<{of}> {buffers} = new Buffers<{of}>();\n\n");
        let size = if is_sized { format!(", (nuint)sizeof({of})") } else { String::new() };
        let call = call(&format!(", first{size}, (nuint)buffer.Items.Length, &count"));
        let ending = format!(
            "Buffer<{of}> buffer = {buffers}.Next();\nnuint count = 0;\nStatus status;\n\
             do\n{{\n    fixed ({of}* first = buffer.Items) status = {call};\n}}\n\
             while (Native.Grow(status, ref buffer.Items, count));\nreturn new Items<{of}>(buffer, (int)count);\n"
        );
        (format!("Items<{of}>"), ending)
    };
    let (result, ending) = match method.output {
        Output::Nothing => ("void".into(), check("")),
        Output::Value(of) if of.name == "bool" => {
            ("bool".into(), format!("byte result;\n{}return result != 0;\n", check(", &result")))
        }
        Output::Value(of) => {
            (plain(of), format!("{} result;\n{}return result;\n", plain(of), check(", &result")))
        }
        Output::Sized(of) => {
            let check = check(&format!(", &result, (nuint)sizeof({})", plain(of)));
            (plain(of), format!("{} result;\n{check}return result;\n", plain(of)))
        }
        Output::Optional(of) => nullable(of, ""),
        Output::Found(of) => nullable(of, &format!(", (nuint)sizeof({})", plain(of))),
        Output::List(of, is_sized) => list(of, is_sized, &call),
        Output::Text => {
            let call = call(", first, (nuint)text.Length, &count");
            let ending = format!(
                "var text = new byte[256];\nnuint count = 0;\nStatus status;\ndo\n{{\n    \
                 fixed (byte* first = text) status = {call};\n}}\n\
                 while (Native.Grow(status, ref text, count));\nreturn Native.Decode(text, count);\n"
            );
            ("string".into(), ending)
        }
        Output::ListFrom(reader, of) => {
            let (result, ending) = list(of, true, &|more| format!("Native.{reader}(handle{more})"));
            (result, check("") + &ending)
        }
    };
    let head = format!("public {result} {}({})", bare(function).to_upper_camel_case(), parameters.join(", "));
    field + &summary(&method.function.docs, Naming::Parameters) + &block(&head, &(body + &ending))
}

/// The name of a type, without any pointer or array.
fn plain(of: &Type) -> String {
    let name = match of.name.as_str() {
        "c_void" | "HsRequest" => "void",
        // `File` is a name of `System.IO`.
        "HsFile" => "CombatFile",
        "u8" | "c_char" => "byte",
        "u16" => "ushort",
        "u32" => "uint",
        "u64" => "ulong",
        "i32" => "int",
        "usize" => "nuint",
        "f32" => "float",
        name => return blittable(name),
    };
    name.into()
}

fn summary(docs: &[String], naming: Naming) -> String {
    let text = prose::csharp(docs, naming);
    if text.is_empty() { text } else { format!("/// <summary>{text}</summary>\n") }
}

fn block(head: &str, body: &str) -> String {
    let body =
        joined(
            body.lines(),
            "\n",
            |line| if line.is_empty() { String::new() } else { format!("    {line}") },
        );
    format!("{head}\n{{\n{body}\n}}\n")
}

fn file(usings: &str, body: &str) -> String {
    usings.to_owned() + &block("namespace Hitstop", body)
}
