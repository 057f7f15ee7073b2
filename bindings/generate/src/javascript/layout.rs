//! Where C's fields lie in the memory of wasm32, and which structs go in and come out.

use crate::interface::{Form, Interface, Struct, Type};

/// In bytes.
pub struct Layout {
    pub size: usize,
    alignment: usize,
    /// Of each field.
    offsets: Vec<(String, usize)>,
}

impl Layout {
    pub fn of_struct(item: &Struct, interface: &Interface) -> Self {
        let mut whole = Self { size: 0, alignment: 1, offsets: Vec::new() };
        for field in &item.fields {
            let part = Self::of(&field.of, interface);
            let offset = whole.size.next_multiple_of(part.alignment);
            whole.offsets.push((field.name.clone(), offset));
            (whole.size, whole.alignment) = (offset + part.size, whole.alignment.max(part.alignment));
        }
        Self { size: whole.size.next_multiple_of(whole.alignment), ..whole }
    }

    pub fn of(of: &Type, interface: &Interface) -> Self {
        let item = if let Some(item) = find_struct(&of.name, interface) {
            Self::of_struct(item, interface)
        } else if let Some(it) = interface.enumerations.iter().find(|it| it.name == of.name) {
            Self::of(&it.number, interface)
        } else {
            Self::scalar(match of.name.as_str() {
                "bool" | "u8" | "c_char" => 1,
                "u16" => 2,
                name if is_wide(name) => 8,
                _ => 4,
            })
        };
        match &of.form {
            Form::Value => item,
            Form::Array(length) => Self { size: item.size * length.parse().unwrap_or(0), ..item },
            Form::In | Form::Out | Form::New => Self::scalar(4),
        }
    }

    fn scalar(size: usize) -> Self {
        Self { size, alignment: size, offsets: Vec::new() }
    }

    pub fn offset(&self, field: &str) -> usize {
        self.offsets.iter().find(|it| it.0 == field).expect("the field is of this struct").1
    }
}

/// Whether it has 64 bits, which WebAssembly takes as a `bigint`.
pub fn is_wide(name: &str) -> bool {
    name == "u64" || name.ends_with("Id")
}

pub fn find_struct<'a>(name: &str, interface: &'a Interface) -> Option<&'a Struct> {
    interface.structs.iter().find(|item| item.name == name)
}

/// Whether the game gives this struct to some call, by itself or inside another.
pub fn is_written(name: &str, interface: &Interface) -> bool {
    is_reached(name, interface, |form| matches!(form, Form::Value | Form::In))
}

/// Whether some call gives it to the game.
pub fn is_read(name: &str, interface: &Interface) -> bool {
    is_reached(name, interface, |form| *form == Form::Out)
}

fn is_reached(name: &str, interface: &Interface, by: fn(&Form) -> bool) -> bool {
    let calls = interface.functions.iter().filter(|function| !function.name.ends_with("_init"));
    let mut holders = interface.structs.iter().filter(|item| item.fields.iter().any(|it| it.of.name == name));
    calls.flat_map(|call| &call.parameters).any(|it| it.of.name == name && by(&it.of.form))
        || holders.any(|holder| is_reached(&holder.name, interface, by))
}
