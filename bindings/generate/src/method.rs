//! The calls on a world whose shape is regular enough for a wrapper to be generated.

use crate::interface::{Form, Function, Interface, Type, Variable};

/// Calls whose wrappers also give the list that C reads with a second call.
const LISTS: [(&str, &str); 3] =
    [("hs_step", "hs_events"), ("hs_detect", "hs_contacts"), ("hs_resolve", "hs_outcomes")];

pub struct Method<'a> {
    pub function: &'a Function,
    pub inputs: &'a [Variable],
    pub output: Output<'a>,
}

/// What the last parameters give back.
pub enum Output<'a> {
    Nothing,
    Value(&'a Type),
    /// A number, and then whether there is one.
    Optional(&'a Type),
    /// A struct, followed by its size.
    Sized(&'a Type),
    /// The same, and then whether there is one.
    Found(&'a Type),
    /// A buffer, and whether the size of an item follows it.
    List(&'a Type, bool),
    Text,
    /// Nothing, but this other function then has a list of this type.
    ListFrom(&'a str, &'a Type),
}

pub fn takes_world(function: &Function) -> bool {
    function.parameters.first().is_some_and(|first| first.of.name == "HsWorld")
        && function.result.name == "HsStatus"
}

impl<'a> Method<'a> {
    /// Every regular call but those that a language wraps by hand.
    pub fn all(interface: &'a Interface, by_hand: &'a [&str]) -> impl Iterator<Item = Self> {
        let functions =
            interface.functions.iter().filter(|function| !by_hand.contains(&function.name.as_str()));
        functions.filter_map(|function| Self::of(function, interface))
    }

    fn of(function: &'a Function, interface: &'a Interface) -> Option<Self> {
        let parameters = takes_world(function).then(|| &function.parameters[1..])?;
        let is_output = |parameter: &Variable| parameter.of.form == Form::Out && !parameter.of.is_handle();
        let (inputs, outputs) =
            parameters.split_at(parameters.iter().position(is_output).unwrap_or(parameters.len()));
        if inputs.iter().any(|input| matches!(input.name.as_str(), "count" | "rows")) {
            return None;
        }
        let output = match outputs {
            [] => match LISTS.iter().find(|list| list.0 == function.name) {
                Some((_, name)) => {
                    let reader = interface.functions.iter().find(|other| other.name == *name)?;
                    Output::ListFrom(name, &reader.parameters[1].of)
                }
                None => Output::Nothing,
            },
            [value] => Output::Value(&value.of),
            [value, found] if found.name == "found" => Output::Optional(&value.of),
            [value, size] if size.name == "size" => Output::Sized(&value.of),
            [buffer, _, _] if buffer.of.name == "c_char" => Output::Text,
            [value, _, found] if found.name == "found" => Output::Found(&value.of),
            [items, _, count] if count.name == "count" => Output::List(&items.of, false),
            [items, size, _, _] if size.name == "size" => Output::List(&items.of, true),
            _ => return None,
        };
        Some(Self { function, inputs, output })
    }

    /// Whether a pointer may be null.
    pub fn is_optional(&self, input: &Variable) -> bool {
        match input.of.name.as_str() {
            "HsFilter" => true,
            "HsMover" => self.function.name == "hs_set_mover",
            _ => input.name == "prefix" && self.function.name.ends_with("_file"),
        }
    }
}
