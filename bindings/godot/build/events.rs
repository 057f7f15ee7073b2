//! A class for each report of the library, with a property for each field, and a signal for each kind of event.

use std::collections::BTreeMap;

use heck::ToSnakeCase;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, Item, ItemStruct};

/// The kinds of event whose signals have other names, since Godot's are in the past tense.
const RENAMED: [(&str, &str); 6] = [
    ("Block", "blocked"),
    ("Clash", "clashed"),
    ("Wall", "hit_wall"),
    ("Enter", "entered"),
    ("Exit", "exited"),
    ("Miss", "missed"),
];

/// The fields that number a box, the property that gives its node, and the field of the actor that carries it.
const BOXES: [(&str, &str, &str); 4] = [
    ("hitbox_data", "hitbox", "attacker"),
    ("box_data", "box", "victim"),
    ("other_hitbox_data", "other_hitbox", "other"),
    ("sensor_data", "sensor", "actor"),
];

pub struct Events {
    kinds: Vec<Kind>,
    reports: BTreeMap<String, Report>,
}

/// A variant of `Event`.
struct Kind {
    name: Ident,
    help: String,
    report: String,
    /// The variant has a second field, which displays as a word.
    has_reason: bool,
}

/// The struct that an event carries.
pub struct Report(ItemStruct);

impl Events {
    pub fn read() -> Self {
        let folder = "crates/hitstop/src/events";
        let parse = |name: &str| {
            syn::parse_file(&crate::read(format!("{folder}/{name}.rs"))).expect("it is Rust").items
        };
        let modules = parse("mod").into_iter().filter_map(|item| match item {
            Item::Mod(module) => Some(module.ident.to_string()),
            _ => None,
        });
        let (mut kinds, mut reports) = (Vec::new(), BTreeMap::new());
        for item in modules.flat_map(|name| parse(&name)) {
            match item {
                Item::Struct(item) => drop(reports.insert(item.ident.to_string(), Report(item))),
                Item::Macro(item) if item.mac.path.is_ident("events") => kinds = read_kinds(item.mac.tokens),
                _ => {}
            }
        }
        reports.retain(|name, _| kinds.iter().any(|kind: &Kind| kind.report == *name));
        Self { kinds, reports }
    }

    /// The name and declaration of each signal whose report is `wanted`.
    pub fn signals(&self, axes: usize, wanted: impl Fn(&Report) -> bool) -> Vec<(String, TokenStream)> {
        let mut signals = Vec::new();
        for kind in self.kinds.iter().filter(|kind| wanted(&self.reports[&kind.report])) {
            let class = self.reports[&kind.report].class(axes);
            let reason = kind.has_reason.then(|| quote!(, reason: StringName));
            let mut declare = |name: String, help: &str| {
                let signal = format_ident!("{name}");
                signals.push((name, quote!(#[doc = #help] #[signal] fn #signal(event: Gd<#class> #reason);)));
            };
            declare(kind.signal(), &kind.help);
            if kind.name == "Hit" {
                declare("hurt".into(), "A hitbox landed on this. The other side's signal is `hit`.");
            }
        }
        signals
    }

    /// The classes, and for each dimension a function that makes an event's notice.
    pub fn classes(&self) -> TokenStream {
        let mut code = quote!();
        for axes in [2, 3] {
            let reports = self.reports.values().filter(|report| axes == 2 || report.is_generic());
            code.extend(reports.map(|report| report.declare(axes)));
            let arms = self.kinds.iter().map(|kind| {
                let (name, signal, class) =
                    (&kind.name, kind.signal(), self.reports[&kind.report].class(axes));
                let (pattern, reason) = match kind.has_reason {
                    true => (quote!(it, reason), quote!(Some(reason.to_string()))),
                    false => (quote!(it), quote!(None)),
                };
                quote!(EveryEvent::#name(#pattern) => #class::notice(it, stage, #signal, #reason),)
            });
            let (function, dimension) = (format_ident!("notice_{axes}d"), format_ident!("Dim{axes}"));
            code.extend(quote! {
                pub fn #function(event: &Event<#dimension>, stage: &Stage<#dimension>) -> Notice {
                    match event.exhaustive() { #(#arms)* }
                }
            });
        }
        code
    }
}

impl Kind {
    fn signal(&self) -> String {
        let renamed = RENAMED.iter().find(|(kind, _)| self.name == kind);
        renamed.map_or_else(|| self.name.to_string().to_snake_case(), |(_, name)| (*name).to_owned())
    }
}

/// Reads the rows of the table `events!`, such as `Absorbed(hit: Hit<D>, reason: Absorption) = 5,`.
fn read_kinds(table: TokenStream) -> Vec<Kind> {
    let Some(TokenTree::Group(rows)) = table.into_iter().last() else {
        panic!("the table ends with its rows")
    };
    let read = |input: syn::parse::ParseStream<'_>| {
        let mut kinds = Vec::new();
        while !input.is_empty() {
            let (help, name, fields);
            (help, name) = (self::help(&input.call(Attribute::parse_outer)?), input.parse()?);
            syn::parenthesized!(fields in input);
            let fields = fields.parse_terminated(syn::Field::parse_named, syn::Token![,])?;
            kinds.push(Kind { name, help, report: type_name(&fields[0].ty), has_reason: fields.len() > 1 });
            input.parse::<syn::Token![=]>()?;
            input.parse::<syn::LitInt>()?;
            input.parse::<syn::Token![,]>()?;
        }
        Ok(kinds)
    };
    syn::parse::Parser::parse2(read, rows.stream()).expect("each row is a variant and its rank")
}

impl Report {
    pub fn has(&self, name: &str) -> bool {
        self.0.fields.iter().any(|field| field.ident.as_ref().is_some_and(|it| it == name))
    }

    pub fn has_actor(&self) -> bool {
        self.0.fields.iter().any(|field| type_name(&field.ty) == "ActorId")
    }

    fn is_generic(&self) -> bool {
        !self.0.generics.params.is_empty()
    }

    fn class(&self, axes: usize) -> Ident {
        let suffix = if self.is_generic() { format!("{axes}D") } else { String::new() };
        format_ident!("Hitstop{}{suffix}", self.0.ident)
    }

    fn declare(&self, axes: usize) -> TokenStream {
        let (class, name, dimension) = (self.class(axes), &self.0.ident, format_ident!("Dim{axes}"));
        let raw = if self.is_generic() { quote!(hitstop::#name<#dimension>) } else { quote!(hitstop::#name) };
        let mut parts = Parts::default();
        self.0.fields.iter().for_each(|field| parts.add_field(field, axes));
        let (help, Parts { fields, names, getters, casting }) = (help(&self.0.attrs), parts);
        quote! {
            #[doc = #help]
            #[derive(GodotClass)]
            #[class(no_init, base = RefCounted)]
            pub struct #class {
                raw: #raw,
                #[allow(dead_code, reason = "a report may name no node")]
                cast: Cast,
                #fields
            }

            #[godot_api]
            impl #class { #getters }

            impl #class {
                fn notice<D: Axes>(raw: &#raw, stage: &Stage<D>, signal: &'static str, reason: Option<String>) -> Notice {
                    let cast = Cast::new(stage) #casting;
                    let raw = *raw;
                    let event = move |cast| Gd::from_object(Self { raw, cast, #(#names: PhantomVar::default(),)* }).to_variant();
                    Notice { signal, cast, event: Box::new(event), reason }
                }
            }
        }
    }
}

/// The pieces of one class.
#[derive(Default)]
struct Parts {
    fields: TokenStream,
    names: Vec<Ident>,
    getters: TokenStream,
    /// The calls that find the nodes which the report names.
    casting: TokenStream,
}

impl Parts {
    fn add(&mut self, name: &str, help: &str, kind: TokenStream, value: TokenStream) {
        let (field, getter) = (format_ident!("the_{name}"), format_ident!("get_{name}"));
        let name = format_ident!("{name}");
        self.fields.extend(
            quote!(#[doc = #help] #[var(rename = #name, get = #getter, no_set)] #field: PhantomVar<#kind>,),
        );
        self.getters.extend(quote!(#[func] fn #getter(&self) -> #kind { #value }));
        self.names.push(field);
    }

    fn add_node(&mut self, name: &str, help: &str) {
        let help = format!("{help} It is null if there is no such node, or that has been freed.");
        self.add(name, &help, quote!(Option<Gd<Node>>), quote!(self.cast.node(#name)));
    }

    fn add_field(&mut self, field: &syn::Field, axes: usize) {
        let ident = field.ident.as_ref().expect("a report's fields have names");
        let (name, help, raw) = (ident.to_string(), help(&field.attrs), quote!(self.raw.#ident));
        let (word, vector) = (quote!(StringName), format_ident!("Vector{axes}"));
        let about = |start: &str| help.replace("The game's number for", start);

        if let Some(&(_, node, actor)) = BOXES.iter().find(|(data, ..)| *data == name) {
            let actor = format_ident!("{actor}");
            self.casting.extend(quote!(.with_box(stage, #node, raw.#actor, raw.#ident)));
            self.add_node(node, &about("The node of"));
            let help = about("The name, in its move set or its scene, of");
            return self.add(&format!("{node}_name"), &help, word, quote!(self.cast.box_name(#node, #raw)));
        }
        match (name.as_str(), type_name(&field.ty).as_str()) {
            ("cue_data", _) => self.add("name", "The cue's name.", word, quote!(self.cast.cue_name(#raw))),
            ("tags", _) => {
                self.add(&name, &help, quote!(PackedStringArray), quote!(self.cast.tag_names(#raw)))
            }
            ("meter", _) => self.add(&name, "The meter's name.", word, quote!(self.cast.meter_name(#raw))),
            // Nodes and ids say who is who.
            (name, _) if name.ends_with("_data") => {}
            (name, _) if name.ends_with("props") => {
                self.add(name, &about("A copy of"), quote!(VarDictionary), quote!(self.cast.props(#raw)));
            }
            (_, "ActorId") => {
                self.casting.extend(quote!(.with_actor(stage, #name, raw.#ident)));
                self.add_node(&name, &help);
                let help = format!("The id of `{name}`, for the server's calls.");
                self.add(&format!("{name}_id"), &help, quote!(i64), quote!(#raw.to_bits().cast_signed()));
            }
            (_, "Wall") => {
                self.casting.extend(quote!(.with_wall(stage, #name, raw.#ident)));
                self.add_node(&name, &help);
            }
            (_, "Surface") => {
                self.casting.extend(quote!(.with_wall(stage, #name, raw.#ident.wall)));
                self.add_node(&name, &help);
            }
            (_, "HitId" | "AttackId") => {
                self.add(&name, &help, quote!(i64), quote!(#raw.to_bits().cast_signed()))
            }
            (_, "ActorDefId") => self.add(&name, &help, word, quote!(self.cast.actor_name(#raw))),
            (_, "MoveId") => self.add("move_name", &help, word, quote!(self.cast.move_name(Some(#raw)))),
            (_, kind @ ("MoveFrame" | "Option<MoveFrame>")) => {
                let played = if kind == "MoveFrame" { quote!(Some(#raw)) } else { raw };
                self.add(&name, &help, word, quote!(self.cast.move_name(#played.map(|it| it.id))));
                let (name, help) = (format!("{name}_frame"), format!("The frame of `{name}`, from 1."));
                self.add(&name, &help, quote!(u32), quote!(#played.map_or(0, |it| it.frame)));
            }
            (_, "D::Point") => self.add(&name, &help, quote!(#vector), quote!(#vector::from_array(#raw))),
            (_, "[f32;2]") => self.add(&name, &help, quote!(Vector2), quote!(Vector2::from_array(#raw))),
            (_, "[u32;2]") => self.add(
                &name,
                &help,
                quote!(Vector2i),
                quote!(Vector2i::from_array(#raw.map(u32::cast_signed))),
            ),
            (_, "bool" | "f32" | "u32" | "i32") => self.add(&name, &help, field.ty.to_token_stream(), raw),
            // Any other type must display as the word that files use, as each reason does.
            _ => self.add(&name, &help, word, quote!(StringName::from(&#raw.to_string()))),
        }
    }
}

/// A type as it is written, without spaces or `<D>`.
fn type_name(of: &syn::Type) -> String {
    of.to_token_stream().to_string().replace(' ', "").replace("<D>", "")
}

/// The first paragraph of a doc comment, with its links to Rust made plain text.
fn help(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|it| match &it.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }) => Some(line.value()),
        _ => None,
    });
    let mut text = String::from_iter(lines.take_while(|line| !line.is_empty())).trim().to_owned();
    while let Some((before, rest)) = text.split_once('[')
        && let Some((label, rest)) = rest.split_once("](")
        && let Some((_, after)) = rest.split_once(')')
    {
        text = format!("{before}{label}{after}");
    }
    text
}
