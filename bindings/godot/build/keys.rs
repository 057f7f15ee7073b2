//! A property for each key of an actor or a box, with its type, range, default and help from the schema.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde_json::Value;

/// The keys that a scene says in its own way: by the tree, by shapes and transforms, and by switching nodes.
const SAID_BY_THE_SCENE: &str = "name depth frames bone bones switch off extends change placed spawn at facing angle rotation \
    scale velocity owner parent own_life reports hazard in_level hit hurt shield solid push sensor";

/// The keys that the inspector shows first. The rest are folded away.
const COMMON: &str = "health team mercy idle damage knockback blast hitstop hitstun max_hits rehit walls clash tags \
    multiplier armor front arc disarm";

/// The keys whose names a node already has, and what they are called there.
const RENAMED: [(&str, &str); 2] = [("health", "max_health"), ("priority", "box_priority")];

pub struct Schema {
    tables: Value,
    /// The structs of the file form, which alone say whether a `bool` may be unset.
    source: String,
}

/// How a key is held in Godot.
struct Property {
    kind: TokenStream,
    /// The value that stands for leaving the key out.
    unset: TokenStream,
    hint: TokenStream,
    help: String,
}

impl Schema {
    pub fn read() -> Self {
        let mut schema: Value =
            serde_json::from_str(&crate::read("docs/hitstop.schema.json")).expect("it is JSON");
        let source = ["actor", "boxes"]
            .map(|name| crate::read(format!("crates/hitstop-files/src/document/{name}.rs")));
        Self { tables: schema["definitions"].take(), source: source.concat() }
    }

    /// The fields of a class, and their getters and setters.
    pub fn properties(&self, table: &str, axes: usize) -> (TokenStream, TokenStream) {
        let table = &self.tables[table];
        let is_shape =
            |key: &str| table["oneOf"].as_array().into_iter().flatten().any(|it| it["required"][0] == key);
        let other_dimension = format!("({}D)", 5 - axes);
        let mut keys = Vec::from_iter(table["properties"].as_object().expect("a table has keys"));
        keys.retain(|(key, schema)| {
            !is_shape(key)
                && position(SAID_BY_THE_SCENE, key).is_none()
                && !help(schema).contains(&other_dimension)
        });
        keys.sort_by_key(|(key, _)| position(COMMON, key).unwrap_or(usize::MAX));
        let first_folded =
            keys.iter().position(|(key, _)| position(COMMON, key).is_none()).filter(|&at| at > 0);

        let (mut fields, mut methods) = (quote!(), quote!());
        for (index, (key, schema)) in keys.into_iter().enumerate() {
            let name = RENAMED.iter().find(|(from, _)| from == key).map_or(key.as_str(), |(_, to)| to);
            let [field, get, set] = ["", "get_", "set_"].map(|prefix| format_ident!("{prefix}{name}"));
            let Property { kind, unset, hint, help } = self.property(key, schema, axes);
            let group = (first_folded == Some(index)).then(|| quote!(#[export_group(name = "More Keys")]));
            fields.extend(quote! {
                #[doc = #help] #group #[export] #[var(get, set #hint)]
                #field: PhantomVar<#kind>,
            });
            let is_toggle = schema["type"] == "boolean" && kind.to_string() == "GString";
            let [read, write] = match is_toggle {
                true => [quote!(get_toggle(#key)), quote!(set_toggle(#key, &value))],
                false => [quote!(get(#key, #unset)), quote!(set(#key, &value, &#unset))],
            };
            methods.extend(quote! {
                #[func] fn #get(&self) -> #kind { self.keys.#read }
                #[func] fn #set(&mut self, value: #kind) { if self.keys.#write { self.changed(); } }
            });
        }
        (fields, methods)
    }

    fn property(&self, key: &str, schema: &Value, axes: usize) -> Property {
        let mut help = help(schema).to_owned();
        let default = help
            .rsplit_once("Default ")
            .map(|(_, rest)| rest.trim_end_matches('.').trim_matches('"').to_owned());
        let named = schema["allOf"][0]["$ref"].as_str().and_then(|path| path.rsplit('/').next());
        let schema = named.map_or(schema, |name| &self.tables[name]);
        let plain = |kind: TokenStream| (kind.clone(), quote!(#kind::default()), quote!());
        let choice = |choices: String, unset: &str| {
            (quote!(GString), quote!(GString::from(#unset)), quote!(, hint = ENUM, hint_string = #choices))
        };
        let number: f64 = default.as_deref().and_then(|text| text.parse().ok()).unwrap_or(0.0);

        let (kind, unset, hint) = match (schema["type"].as_str(), schema["items"]["type"].as_str()) {
            (Some("boolean"), _)
                if default.is_none() && self.source.contains(&format!("pub {key}: Option<bool>")) =>
            {
                choice("auto,on,off".into(), "auto")
            }
            (Some("boolean"), _) => {
                let unset = default.as_deref() == Some("true");
                (quote!(bool), quote!(#unset), quote!())
            }
            (Some("number"), _) => (quote!(f64), quote!(#number), range(schema, number, "0.001")),
            (Some("integer"), _) => {
                if default.is_none() && (schema["minimum"] == 1 || help.contains("Without")) {
                    help += " 0 is none.";
                }
                let whole = number as i64;
                (quote!(i64), quote!(#whole), range(schema, number, "1"))
            }
            (Some("string"), _) => plain(quote!(GString)),
            (Some("array"), Some("string")) => plain(quote!(PackedStringArray)),
            (Some("array"), Some("integer")) if schema["maxItems"] == 2 => plain(quote!(Vector2i)),
            (Some("array"), Some("number")) if schema["items"].get("minimum").is_none() => {
                let vector = format_ident!("Vector{axes}");
                plain(quote!(#vector))
            }
            (Some("array"), _) => plain(quote!(VarArray)),
            (Some("object"), _) => plain(quote!(VarDictionary)),
            _ => {
                let choices =
                    schema["oneOf"].as_array().unwrap_or_else(|| panic!("`{key}` has no type in Godot"));
                let word = |choice: &Value| choice["const"].as_str().expect("a choice is a word").to_owned();
                help.extend(choices.iter().map(|it| format!("\n\n`{}`: {}", word(it), self::help(it))));
                choice(
                    Vec::from_iter(choices.iter().map(word)).join(","),
                    default.as_deref().unwrap_or_default(),
                )
            }
        };
        Property { kind, unset, hint, help }
    }
}

fn help(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

fn position(words: &str, word: &str) -> Option<usize> {
    words.split_whitespace().position(|it| it == word)
}

/// The inspector's limits, which take in the value that stands for none.
fn range(schema: &Value, unset: f64, step: &str) -> TokenStream {
    let Some(least) = schema["minimum"].as_f64().or(schema["exclusiveMinimum"].as_f64()) else {
        return quote!();
    };
    let limits = match schema["maximum"].as_f64() {
        Some(most) => format!("{},{most},{step}", least.min(unset)),
        None => format!("{},100,{step},or_greater,hide_slider", least.min(unset)),
    };
    quote!(, hint = RANGE, hint_string = #limits)
}
