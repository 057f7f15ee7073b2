//! For `hitstop-c`: the fields of structs, their defaults, the code that reads them, and the enumerations.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use crate::kinds::{constant, in_c};
use crate::regions::{Holder, comment};
use crate::tables::{Library, REASONS, ROLES};
use crate::{Result, joined, try_joined};

/// The reasons that only `hs_why_missed` gives.
const WHY_MISSED: [(&str, &str); 3] = [
    ("NoHitbox", "From `hs_why_missed`: the attack has no live hitbox."),
    ("NoTarget", "From `hs_why_missed`: the actor has no box to strike."),
    ("Short", "From `hs_why_missed`: they do not touch."),
];

pub fn fields(library: &Library, holder: &Holder) -> Result<String> {
    try_joined(library.union(&holder.owners), |key| {
        let form = in_c(key, library)?;
        let fields = joined(&form.fields, "", |(name, c_type, _)| format!("    pub {name}: {c_type},\n"));
        Ok(comment("    ", format!("{} {}", key.summary, form.remark).trim_end()) + &fields)
    })
}

/// For each struct, its defaults, and for each of its owners a method that calls every setter.
pub fn setters(library: &Library, holders: &[Holder]) -> Result<String> {
    let impls = try_joined(holders, |holder| {
        let keys = library.union(&holder.owners);
        let defaults = try_joined(&keys, |key| {
            Ok(joined(in_c(key, library)?.fields, "", |(name, _, default)| format!("{name}: {default},\n")))
        })?;
        let methods = try_joined(&holder.owners, |owner| {
            let Some(first) = library.keys_of(owner).next() else { return Ok(String::new()) };
            let (built, generics) = (first.owner_type(), if first.is_generic { "<D: Space>" } else { "" });
            let calls = try_joined(library.keys_of(owner), |key| {
                Ok(format!(".with({}, hitstop::{owner}::{})", in_c(key, library)?.value, key.name))
            })?;
            Ok(format!(
                "\npub(crate) fn set_{}_keys{generics}(&self, built: {built}) -> Result<{built}, Failure> {{ Ok(built{calls}) }}\n",
                owner.to_snake_case()
            ))
        })?;
        let stray = if holder.owners.len() > 1 { stray_key(library, holder)? } else { String::new() };
        Ok(format!(
            "impl {} {{\n/// Each key at its default, and all else zero.\n\
             pub(crate) fn default_keys() -> Self {{ Self {{ {defaults} ..zeroed() }} }}\n{methods}{stray}}}\n\n",
            holder.name
        ))
    })?;
    let modules = joined(holders, "", |holder| format!("use crate::{}::{};\n", holder.module, holder.name));
    Ok(format!(
        "//! Gives the library's definitions the keys that C structs have.\n\n\
         use super::enumerations::*;\nuse crate::enumerations::*;\nuse crate::memory::zeroed;\nuse crate::optional::*;\n\
         use crate::space::Space;\nuse crate::status::Failure;\nuse crate::vectors::HsVec;\n{modules}\n{impls}"
    ))
}

/// For a struct that serves several roles, a method that finds a field that is set for a role that lacks it.
fn stray_key(library: &Library, holder: &Holder) -> Result<String> {
    let keys = try_joined(library.union(&holder.owners), |key| {
        let is_set =
            joined(in_c(key, library)?.fields, " || ", |(name, ..)| format!("self.{name} != default.{name}"));
        let roles = ROLES.iter().filter(|(owner, _)| library.keys_of(owner).any(|own| own.name == key.name));
        let roles = joined(roles, " | ", |(_, role)| format!("hitstop::Role::{role}"));
        Ok(format!("({:?}, {is_set}, matches!(role, {roles})),\n", key.name))
    })?;
    Ok(format!(
        "\n/// A key that is set, though the role has no such key.\n\
         pub(crate) fn stray_key(&self, role: hitstop::Role) -> Option<&'static str> {{\n\
         let default = Self::default_keys();\nlet keys = [{keys}];\n\
         keys.into_iter().find(|&(_, is_set, applies)| is_set && !applies).map(|(key, ..)| key) }}\n"
    ))
}

pub fn enumerations(library: &Library) -> Result<String> {
    let choices = joined(library.choices(), "", |choice| {
        let name = &choice.name;
        let table = table(&name.to_shouty_snake_case(), name, name, &choice.variants);
        constants(name, &choice.summary, &choice.variants) + &table
    });
    let (mut reasons, mut tables) =
        (vec![("None".to_owned(), "There is no reason.".to_owned())], String::new());
    for (name, list) in REASONS {
        let variants = &library.enumeration(name)?.variants;
        for (variant, summary) in variants {
            // A word that two enums share is one constant, with both meanings.
            match reasons.iter_mut().find(|known| known.0 == *variant) {
                Some(known) => known.1 += &format!(" As a {}: {summary}", name.to_snake_case()),
                None => reasons.push((variant.clone(), summary.clone())),
            }
        }
        tables += &table(list, "Reason", name, variants);
    }
    reasons.extend(WHY_MISSED.map(|(name, summary)| (name.to_owned(), summary.to_owned())));
    let reasons =
        constants("Reason", "Why a hitbox missed, a hit was absorbed or a move was refused.", &reasons);
    Ok(format!(
        "//! The library's enums, as numbers.\n\nuse crate::enumerations::Choices;\n\n{choices}{reasons}{tables}"
    ))
}

fn constants(name: &str, summary: &str, variants: &[(String, String)]) -> String {
    let constants = joined(variants.iter().enumerate(), "", |(number, (variant, summary))| {
        format!("{}pub const {}: Hs{name} = {number};\n", comment("", summary), constant(name, variant))
    });
    format!("{}pub type Hs{name} = u32;\n{constants}\n", comment("", summary))
}

/// Pairs the constants of `c_name` with the variants of an enum.
fn table(list: &str, c_name: &str, name: &str, variants: &[(String, String)]) -> String {
    let pairs = joined(variants, "", |(variant, _)| {
        format!("({}, hitstop::{name}::{variant}),", constant(c_name, variant))
    });
    format!(
        "pub(crate) const {list}: Choices<hitstop::{name}> = Choices({:?}, &[{pairs}]);\n\n",
        c_name.to_snake_case()
    )
}
