//! How files and C spell each type and kind of key. A new kind gets its forms here.

use heck::{ToShoutySnakeCase, ToSnakeCase};

use crate::Result;
use crate::tables::{Key, Library};

/// A key as a field of an entry in a file.
pub struct FileForm {
    pub field_type: String,
    /// The limits that the schema gives it.
    pub schema: &'static str,
    /// From `self`, the value for the setter if there is one. It may use `names`.
    pub value: String,
}

/// A key as fields of a C struct.
pub struct CForm {
    /// The name, the type and the default of each field.
    pub fields: Vec<(String, String, String)>,
    /// What its comment must add.
    pub remark: String,
    /// From `self`, the value for the setter if there is one.
    pub value: String,
}

fn unknown<T>(key: &Key) -> Result<T> {
    let Key { owner, name, rust_type, kind, .. } = key;
    Err(format!("{owner}::{name} is a `{rust_type} as {kind}`, for which {} has no form", file!()).into())
}

pub fn in_files(key: &Key, library: &Library) -> Result<FileForm> {
    let (name, kind) = (&key.name, key.kind.as_str());
    let field = format!("self.{name}");
    let optional = |inner: &str, value: String| (format!("Option<{inner}>"), value);
    let (field_type, value) = match (key.inner_type(), kind) {
        ("bool", _) if key.default.is_none() && !key.is_optional() => {
            ("bool".into(), format!("{field}.then_some(true)"))
        }
        ("bool" | "Toggle", _) => optional("bool", field),
        ("u64", "tags" | "layers" | "kinds") if key.is_optional() => optional(
            "Vec<String>",
            format!(
                "{field}.as_deref().map(|list| names.{kind}.add_mask(list)).transpose().at_key({name:?})?"
            ),
        ),
        ("u64", "tags" | "layers" | "kinds") => {
            ("Vec<String>".into(), format!("Some(names.{kind}.add_mask(&{field}).at_key({name:?})?)"))
        }
        ("MoveId", _) => optional(
            "String",
            format!("{field}.as_deref().map(|name| names.move_id(name)).transpose().at_key({name:?})?"),
        ),
        ("u32", "bone" | "meter") => optional(
            "String",
            format!("{field}.as_deref().map(|name| names.{kind}s.add(name)).transpose().at_key({name:?})?"),
        ),
        ("u64", "window") => optional(
            "String",
            format!(
                "{field}.as_deref().map(|name| names.windows.add_data(name)).transpose().at_key({name:?})?"
            ),
        ),
        ("MeterAmounts", _) => (
            "IndexMap<String, f32>".into(),
            format!("Some(names.meters.add_keys(&{field}).at_key({name:?})?)"),
        ),
        ("Stun", _) => optional("StunEntry", format!("{field}.map(hitstop::Stun::from)")),
        ("LocalVector<D>" | "PerAxis<D>", _) => {
            optional("Vec<f32>", format!("{field}.as_deref().map(point::<D>)"))
        }
        (plain @ ("f32" | "u32" | "i32" | "[u32;2]"), _) => optional(plain, field),
        (choice, _) if library.enumeration(choice).is_ok() => {
            optional(choice, format!("{field}.map(hitstop::{choice}::from)"))
        }
        _ => return unknown(key),
    };
    let schema = match kind {
        "amount" => "range(min = 0)",
        "positive" => "extend(\"exclusiveMinimum\" = 0)",
        "count" => "range(min = 1)",
        "rate" => "range(min = 0, max = 64)",
        "degrees" => "range(min = 0, max = 360)",
        "amounts" => "inner(range(min = 0))",
        "fractions" => "inner(range(min = 0, max = 1))",
        "meter_factors" => r#"extend("additionalProperties" = { "type": "number", "minimum": 0 })"#,
        _ => "",
    };
    Ok(FileForm { field_type, schema, value })
}

/// A key's comment in a file, with its default as a file spells that.
pub fn file_summary(key: &Key) -> String {
    let pair = match key.kind.as_str() {
        "sides" => "`[attacker, victim]`. ",
        "amounts" | "fractions" => "A number for each axis. ",
        "meter_numbers" | "meter_factors" => "`{ meter = number }`. ",
        _ => "",
    };
    let default = key.default.as_deref().map(|default| match default.split_once("::") {
        Some((_, variant)) => format!(" Default {:?}.", variant.to_snake_case()),
        None => format!(" Default {}.", default.trim_end_matches(".0").replace('_', ",")),
    });
    format!("{pair}{}{}", key.summary, default.unwrap_or_default())
}

pub fn in_c(key: &Key, library: &Library) -> Result<CForm> {
    let (name, inner) = (&key.name, key.inner_type());
    let field = format!("self.{name}");
    let one = |c_type: &str, default: &str, remark: &str, value: String| CForm {
        fields: vec![(name.clone(), c_type.to_owned(), default.to_owned())],
        remark: remark.to_owned(),
        value,
    };
    // C has no `Option`, so a value that the key cannot have stands for none.
    let unset_by = |c_type: &str, none: &str, shown: &str| {
        one(c_type, none, &format!("With {shown}, it is not set."), format!("unless({field}, {none})"))
    };
    // Where it can have any value, a flag says whether it has one.
    let flagged = |c_type: &str, value: String| {
        let (zero, remark) = (format!("{c_type}::default()"), format!("Counts only with `has_{name}`."));
        let mut form = one(c_type, &zero, &remark, value);
        form.fields.push((format!("has_{name}"), "bool".into(), "false".into()));
        CForm { value: format!("self.has_{name}.then_some({})", form.value), ..form }
    };
    let default = |zero: &'static str| key.default.as_deref().unwrap_or(zero);
    Ok(match (inner, key.kind.as_str(), key.is_optional()) {
        ("Toggle", ..) | ("bool", _, true) => {
            one("HsToggle", "HS_TOGGLE_AUTO", "", format!("toggle({name:?}, {field})?"))
        }
        ("u64", "layers", true) => unset_by("u64", "HS_ANY_LAYER", "`HS_ANY_LAYER`"),
        ("u64", "tags", true) => unset_by("u64", "HS_ANY_TAG", "`HS_ANY_TAG`"),
        ("MoveId", _, true) => {
            let form = unset_by("HsMoveId", "0", "0");
            CForm { value: format!("{}.map(hitstop::MoveId::from_bits)", form.value), ..form }
        }
        ("u32", "count", true) => unset_by("u32", "0", "0"),
        ("u32", _, true) => unset_by("u32", "HS_NONE", "`HS_NONE`"),
        ("f32", "positive", true) => unset_by("f32", "0.0", "0"),
        ("f32", "amount", true) => unset_by("f32", "-1.0", "-1"),
        ("f32", "number", true) | ("u64", "window", true) => flagged(inner, field),
        ("MeterAmounts", ..) => {
            one("HsMeterAmounts", "Default::default()", "", format!("{field}.entries({name:?})?"))
        }
        ("Stun", _, true) => one("HsStun", "Default::default()", "", format!("{field}.length({name:?})?")),
        ("bool", _, false) => one(inner, default("false"), "", format!("Some({field})")),
        ("f32", _, false) => one(inner, default("0.0"), "", format!("Some({field})")),
        ("u32" | "i32" | "u64", _, false) => one(inner, default("0"), "", format!("Some({field})")),
        ("[u32;2]", "sides", false) => CForm {
            fields: ["attacker", "victim"]
                .map(|side| (format!("{side}_{name}"), "u32".into(), "0".into()))
                .into(),
            remark: String::new(),
            value: format!("Some([self.attacker_{name}, self.victim_{name}])"),
        },
        ("PerAxis<D>", ..) => one("HsVec", "HsVec::default()", "", format!("Some(D::point({field}))")),
        ("LocalVector<D>", "vector" | "amounts", _) => flagged("HsVec", format!("D::point({field})")),
        ("LocalVector<D>", ..) => one(
            "HsVec",
            "HsVec::default()",
            "With zero, it is not set.",
            format!("{field}.unless_zero::<D>()"),
        ),
        (choice, _, false) if library.enumeration(choice).is_ok() => {
            let Some((_, variant)) = default("").split_once("::") else { return unknown(key) };
            let table = choice.to_shouty_snake_case();
            one(
                &format!("Hs{choice}"),
                &constant(choice, variant),
                "",
                format!("Some({table}.value({field})?)"),
            )
        }
        _ => return unknown(key),
    })
}

/// The C constant for a variant of an enum.
pub fn constant(name: &str, variant: &str) -> String {
    format!("HS_{}_{}", name.to_shouty_snake_case(), variant.to_shouty_snake_case())
}
