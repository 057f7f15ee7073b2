//! For `hitstop-files`: the fields of entries, and the code that turns them into the library's definitions.

use heck::ToSnakeCase;

use crate::kinds::{file_summary, in_files};
use crate::regions::{Holder, comment};
use crate::tables::{Key, Library, REASONS, ROLES};
use crate::{Result, joined, try_joined};

pub fn fields(library: &Library, holder: &Holder) -> Result<String> {
    try_joined(library.union(&holder.owners), |key| {
        let form = in_files(key, library)?;
        let is_empty = match form.field_type.as_str() {
            "bool" => Some("std::ops::Not::not".to_owned()),
            optional if optional.starts_with("Option<") => None,
            collection => Some(format!("{}::is_empty", collection.split('<').next().unwrap_or(collection))),
        };
        let serde = is_empty.map(|test| format!("    #[serde(default, skip_serializing_if = \"{test}\")]\n"));
        let schema = (!form.schema.is_empty()).then(|| format!("    #[schemars({})]\n", form.schema));
        let attributes = serde.unwrap_or_default() + &schema.unwrap_or_default();
        Ok(format!(
            "{}{attributes}    pub {}: {},\n",
            comment("    ", &file_summary(key)),
            key.name,
            form.field_type
        ))
    })
}

/// The enums of the keys that are a choice of words, and the words of each `reason`.
pub fn choices(library: &Library) -> Result<String> {
    let enums = joined(library.choices(), "\n", |choice| {
        let name = &choice.name;
        let variants = joined(&choice.variants, "", |(variant, summary)| {
            format!("{}{variant},\n", comment("    ", summary))
        });
        let arms =
            joined(&choice.variants, "", |(variant, _)| format!("{name}::{variant} => Self::{variant},\n"));
        format!(
            "{}#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]\n\
             #[serde(rename_all = \"snake_case\")]\n#[non_exhaustive]\npub enum {name} {{\n{variants}}}\n\n\
             impl From<{name}> for hitstop::{name} {{ fn from(choice: {name}) -> Self {{ match choice {{ {arms} }} }} }}\n",
            comment("", &choice.summary),
        )
    });
    let reasons = try_joined(REASONS, |(name, list)| {
        let words = joined(&library.enumeration(name)?.variants, ", ", |(word, _)| {
            format!("{:?}", word.to_snake_case())
        });
        Ok(format!("\npub(crate) const {list}: &[&str] = &[{words}];\n"))
    })?;
    Ok(format!(
        "//! The values of the keys that are a choice of words.\n\n\
         use schemars::JsonSchema;\nuse serde::{{Deserialize, Serialize}};\n\n{enums}{reasons}"
    ))
}

/// The keys of each role, and each entry's keys that are checked or changed by their kind.
pub fn lists(library: &Library, holders: &[Holder]) -> String {
    let roles = joined(ROLES, "", |(owner, role)| {
        let keys =
            joined(library.keys_of(owner), "", |key| format!("({:?}, {:?}),\n", key.name, file_summary(key)));
        format!("Self::{role} => &[{keys}],\n")
    });
    let lists = joined(holders, "\n", |holder| {
        let keys = library.union(&holder.owners);
        let list = |function: &str, item: &str, wanted: fn(&Key) -> bool| {
            let keys: Vec<_> = keys.iter().filter(|key| wanted(key)).collect();
            if keys.is_empty() {
                return String::new();
            }
            let (count, names) = (keys.len(), || keys.iter().map(|key| &key.name));
            let shared = joined(names(), ", ", |name| format!("({name:?}, &self.{name})"));
            let exclusive = joined(names(), ", ", |name| format!("&mut self.{name}"));
            format!(
                "pub(crate) fn {function}(&self) -> [(&'static str, &{item}); {count}] {{ [{shared}] }}\n\n\
                 pub(crate) fn {function}_mut(&mut self) -> [&mut {item}; {count}] {{ [{exclusive}] }}\n\n"
            )
        };
        let is_vector = |key: &Key| matches!(&*key.kind, "vector" | "impulse" | "direction");
        let functions = list("vectors", "Option<Vec<f32>>", is_vector)
            + &list("per_axis", "Option<Vec<f32>>", |key| matches!(&*key.kind, "amounts" | "fractions"))
            + &list("meter_tables", "indexmap::IndexMap<String, f32>", |key| key.rust_type == "MeterAmounts")
            + &list("moves", "Option<String>", |key| key.inner_type() == "MoveId");
        if functions.is_empty() {
            functions
        } else {
            format!("impl crate::document::{} {{\n{functions}}}\n", holder.name)
        }
    });
    format!(
        "//! Keys by role and by kind: those that are vectors are checked, turned over and scaled alike.\n\n\
         #![allow(dead_code, reason = \"each list has both forms\")]\n\n\
         impl crate::document::Role {{\n/// The name and meaning of each key from the library's table for this role.\n\
         pub(crate) fn table_keys(self) -> &'static [(&'static str, &'static str)] {{ match self {{ {roles} }} }}\n}}\n\n{lists}"
    )
}

/// For each owner, a method of its entry that calls the setter of every key that is given.
pub fn setters(library: &Library, holders: &[Holder]) -> Result<String> {
    let impls = try_joined(holders, |holder| {
        let methods = try_joined(&holder.owners, |owner| {
            let Some(first) = library.keys_of(owner).next() else { return Ok(String::new()) };
            let calls = try_joined(library.keys_of(owner), |key| {
                Ok(format!("{}: {},\n", key.name, in_files(key, library)?.value))
            })?;
            let (built, generics) =
                (first.owner_type(), if first.is_generic { "<D: Dimension>" } else { "" });
            let start =
                format!("pub(crate) fn set_{}_keys{generics}(&self, built: {built}", owner.to_snake_case());
            Ok(if calls.contains("names.") {
                format!(
                    "{start}, names: &mut Names) -> Result<{built}, Refusal> {{ Ok(set!(built, {{\n{calls}}})) }}\n\n"
                )
            } else {
                format!("{start}) -> {built} {{ set!(built, {{\n{calls}}}) }}\n\n")
            })
        })?;
        Ok(format!("impl crate::document::{} {{\n{methods}}}\n\n", holder.name))
    })?;
    Ok(format!(
        "//! Gives the library's definitions the keys that entries have.\n\nuse hitstop::Dimension;\n\n\
         use super::names::Names;\nuse super::refusal::{{AtKey, Refusal}};\nuse crate::convert::{{point, set}};\n\n{impls}"
    ))
}
