//! The signals that carry a step's events.

use std::cell::LazyCell;

use godot::prelude::*;
use rustc_hash::FxHashMap;

use super::cast::{Cast, word};

/// An event that is ready to be emitted.
pub struct Notice {
    pub signal: &'static str,
    pub cast: Cast,
    /// Makes its object, which is put off until a listener is found. Each then takes the memory that the last has freed.
    pub event: Box<dyn FnOnce(Cast) -> Variant>,
    pub reason: Option<String>,
}

/// Emits each from its nodes, and then from the server.
pub(super) fn emit_all(notices: Vec<Notice>, server: &Gd<Object>) {
    // To make a `StringName` takes a lock.
    let (hurt, mut names) = (StringName::from("hurt"), FxHashMap::default());
    for Notice { signal, cast, event, reason } in notices {
        let listeners = cast.listeners(signal);
        let signal = &*names.entry(signal).or_insert_with(|| StringName::from(signal));
        let count = 1 + usize::from(reason.is_some());
        let arguments = LazyCell::new(|| {
            [event(cast), reason.map_or_else(Variant::nil, |it| word(Some(&it)).to_variant())]
        });
        // Each node is looked up just before its turn, since any handler may have freed it.
        let nodes = listeners.into_iter().filter_map(|(node, is_hurt)| {
            Some((Gd::<Object>::try_from_instance_id(node).ok()?, if is_hurt { &hurt } else { signal }))
        });
        for (mut from, signal) in nodes.chain([(server.clone(), signal)]) {
            if from.has_connections(signal) {
                from.emit_signal(signal, &arguments[..count]);
            }
        }
    }
}
