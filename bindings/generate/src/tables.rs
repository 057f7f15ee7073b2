//! Reads the library's key tables and enums from its source. `crates/hitstop/src/define/keys.rs` has their syntax.

use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Ident, Item, Lit, LitInt, Meta, Token, Type, Visibility, braced, parenthesized};

use crate::Result;

/// The library's kinds of box, and the role of each.
pub const ROLES: [(&str, &str); 6] = [
    ("Hitbox", "Hit"),
    ("Hurtbox", "Hurt"),
    ("Shield", "Shield"),
    ("Solid", "Solid"),
    ("Pushbox", "Push"),
    ("Sensor", "Sensor"),
];

/// The enums that are the `reason` of an event, and the name of the list of each.
pub const REASONS: [(&str, &str); 3] =
    [("MissReason", "MISSES"), ("Absorption", "ABSORPTIONS"), ("Refusal", "REFUSALS")];

#[derive(Default)]
pub struct Library {
    pub keys: Vec<Key>,
    pub enums: Vec<Enum>,
}

/// A row that has a setter, and is not `custom`.
pub struct Key {
    /// The type that has the setter, such as `Hitbox`, and whether that is generic over the dimension.
    pub owner: String,
    pub is_generic: bool,
    pub name: String,
    /// The first paragraph of its comment, without links.
    pub summary: String,
    /// As written, without spaces.
    pub rust_type: String,
    /// Empty if it has none.
    pub kind: String,
    pub default: Option<String>,
}

pub struct Enum {
    pub name: String,
    pub summary: String,
    /// The name and the summary of each.
    pub variants: Vec<(String, String)>,
}

impl Library {
    pub fn read(source: &Path) -> Result<Self> {
        let mut paths = Vec::new();
        for folder in ["define", "events"] {
            for entry in fs::read_dir(source.join(folder))? {
                paths.push(entry?.path());
            }
        }
        paths.sort();
        let mut library = Self::default();
        for path in paths {
            let place =
                |error: syn::Error| format!("{}:{}: {error}", path.display(), error.span().start().line);
            for item in syn::parse_file(&fs::read_to_string(&path)?).map_err(place)?.items {
                match item {
                    Item::Macro(item) if item.mac.path.is_ident("keys") => {
                        library.keys.extend(item.mac.parse_body::<Table>().map_err(place)?.0);
                    }
                    Item::Enum(item) => library.enums.push(Enum {
                        name: item.ident.to_string(),
                        summary: summary(&item.attrs),
                        variants: item
                            .variants
                            .iter()
                            .map(|it| (it.ident.to_string(), summary(&it.attrs)))
                            .collect(),
                    }),
                    _ => {}
                }
            }
        }
        Ok(library)
    }

    pub fn keys_of<'a>(&'a self, owner: &'a str) -> impl Iterator<Item = &'a Key> {
        self.keys.iter().filter(move |key| key.owner == owner)
    }

    /// The keys of several owners. Of those with one name, the first stands for all.
    pub fn union<'a>(&'a self, owners: &'a [String]) -> Vec<&'a Key> {
        let mut keys: Vec<&Key> = Vec::new();
        for key in owners.iter().flat_map(|owner| self.keys_of(owner)) {
            if keys.iter().all(|known| known.name != key.name) {
                keys.push(key);
            }
        }
        keys
    }

    /// The enums that are the type of some key, and are a plain choice of words.
    pub fn choices(&self) -> impl Iterator<Item = &Enum> {
        self.enums.iter().filter(|it| {
            !matches!(&*it.name, "Toggle" | "Stun") && self.keys.iter().any(|key| key.inner_type() == it.name)
        })
    }

    pub fn enumeration(&self, name: &str) -> Result<&Enum> {
        Ok(self.enums.iter().find(|it| it.name == name).ok_or(format!("the library has no enum {name}"))?)
    }
}

impl Key {
    pub fn is_optional(&self) -> bool {
        self.rust_type.starts_with("Option<")
    }

    /// Its type without any `Option`.
    pub fn inner_type(&self) -> &str {
        self.rust_type
            .strip_prefix("Option<")
            .and_then(|rest| rest.strip_suffix('>'))
            .unwrap_or(&self.rust_type)
    }

    /// Its owner as a type.
    pub fn owner_type(&self) -> String {
        format!("hitstop::{}{}", self.owner, if self.is_generic { "<D>" } else { "" })
    }
}

struct Table(Vec<Key>);

impl Parse for Table {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let (sections, mut keys);
        input.call(Attribute::parse_outer)?;
        let _: (Visibility, Token![struct], Type) = (input.parse()?, input.parse()?, input.parse()?);
        braced!(sections in input);
        input.parse::<proc_macro2::TokenStream>()?;
        keys = Vec::new();
        while !sections.is_empty() {
            let (path, rows);
            sections.parse::<Token![for]>()?;
            let owners = Punctuated::<Type, Token![,]>::parse_separated_nonempty(&sections)?;
            sections.parse::<Token![in]>()?;
            parenthesized!(path in sections);
            path.parse::<Expr>()?;
            braced!(rows in sections);
            while !rows.is_empty() {
                keys.extend(row(&rows, &owners)?);
            }
        }
        Ok(Self(keys))
    }
}

/// The key that a row gives each of its owners.
fn row(input: ParseStream<'_>, owners: &Punctuated<Type, Token![,]>) -> syn::Result<Vec<Key>> {
    let (attributes, name) = (input.call(Attribute::parse_outer)?, input.parse::<Ident>()?);
    let getter = after::<Token![,], Ident>(input)?;
    input.parse::<Token![:]>()?;
    let rust_type = text(input.parse::<Type>()?);
    let kind = after::<Token![as], Ident>(input)?.map(text).unwrap_or_default();
    let default = after::<Token![=], Expr>(input)?.map(text);
    after::<Token![,], Ident>(input)?;
    let _: (Option<LitInt>, Token![;]) = (input.parse()?, input.parse()?);

    let key = |owner: String| Key {
        is_generic: owner.ends_with("<D>"),
        owner: owner.trim_end_matches("<D>").to_owned(),
        name: name.to_string(),
        summary: summary(&attributes),
        rust_type: rust_type.clone(),
        kind: kind.clone(),
        default: default.clone(),
    };
    Ok(owners.iter().map(text).filter(|_| getter.is_some() && kind != "custom").map(key).collect())
}

/// What follows a token, if that token is next.
fn after<T: Parse + syn::token::Token, V: Parse>(input: ParseStream<'_>) -> syn::Result<Option<V>> {
    input.parse::<Option<T>>()?.map(|_| input.parse()).transpose()
}

fn text(tokens: impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

fn summary(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) => match &pair.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    let paragraph = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    let link = regex_lite::Regex::new(r"\[(`[^`]*`)\](\([^)]*\))?").expect("the pattern is valid");
    link.replace_all(&paragraph, "$1").into_owned()
}
