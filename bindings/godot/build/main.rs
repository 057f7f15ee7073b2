//! Writes the parts of the classes that follow from the library: a property for each key of the file form, and a class
//! and a signal for each kind of event.

mod events;
mod keys;

use std::path::{Path, PathBuf};
use std::{env, fs};

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// Each kind of node, its table in the schema, and the fields by which an event names a box of that kind.
const NODES: [(&str, &str, &[&str]); 6] = [
    ("Actor", "ActorEntry", &[]),
    ("Hitbox", "hit", &["hitbox_data"]),
    ("Hurtbox", "hurt", &["box_data"]),
    ("Shield", "shield", &["box_data"]),
    ("Pushbox", "push", &[]),
    ("Sensor", "sensor", &["sensor_data"]),
];

/// Reads a file of the repository, and has Cargo watch it.
fn read(path: impl AsRef<Path>) -> String {
    let path = Path::new("../..").join(path);
    println!("cargo::rerun-if-changed={}", path.display());
    fs::read_to_string(&path).unwrap_or_else(|cause| panic!("cannot read {}: {cause}", path.display()))
}

/// `with_members!(Hitbox 2, then { ... })` calls the macro `then`, with the class's generated fields and methods added.
fn members(events: &events::Events) -> TokenStream {
    let schema = keys::Schema::read();
    let mut arms = Vec::new();
    for axes in [2, 3] {
        let count = proc_macro2::Literal::usize_unsuffixed(axes);
        let mut arm = |kind: &str, fields: TokenStream, methods: TokenStream| {
            let kind = format_ident!("{kind}");
            arms.push(quote! {
                (#kind #count, $then:ident { $($given:tt)* }) => {
                    $then! { $($given)* fields { #fields } methods { #methods } }
                };
            });
        };
        for (kind, table, box_fields) in NODES {
            let (fields, methods) = schema.properties(table, axes);
            let signals = events.signals(axes, |report| match kind {
                "Actor" => report.has_actor(),
                _ => box_fields.iter().any(|field| report.has(field)),
            });
            // A hit is `hit` to those who deal it, and `hurt` to those who take it.
            let unheard: &[&str] = match kind {
                "Hitbox" => &["hurt"],
                "Hurtbox" => &["hit"],
                "Shield" => &["hit", "hurt", "absorbed"],
                _ => &[],
            };
            let signals = signals.into_iter().filter(|(name, _)| !unheard.contains(&name.as_str()));
            let signals = signals.map(|(_, declaration)| declaration);
            arm(kind, fields, quote!(#methods #(#signals)*));
        }
        let signals = events.signals(axes, |_| true).into_iter().filter(|(name, _)| name != "hurt");
        arm("Server", quote!(), signals.map(|(_, declaration)| declaration).collect());
    }
    quote!(
        macro_rules! with_members { #(#arms)* }
    )
}

fn main() -> std::io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let events = events::Events::read();
    fs::write(out.join("members.rs"), members(&events).to_string())?;
    fs::write(out.join("events.rs"), events.classes().to_string())
}
