//! Finds the first field in which two values differ, for debugging a desync.
//!
//! Both values are turned into trees, which are walked together. This sees exactly what the checksum sees, and is
//! not meant to be fast.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use super::{Number, Sink, Value};
use crate::ids::ActorId;
use crate::sort::CompactSort;

/// The first place at which two snapshots differ. Its text is for people, and may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The actor that it concerns, if there is one. For an attack, that is the attacker.
    pub actor: Option<ActorId>,
    /// The game's number for that actor.
    pub actor_data: Option<u64>,
    /// The path to the field, such as `actors.position` or `lives.health`.
    pub field: String,
    /// What each snapshot has there.
    pub values: [String; 2],
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(actor), Some(data)) = (self.actor, self.actor_data) {
            write!(f, "actor {:#x} (data {data}): ", actor.to_bits())?;
        }
        write!(f, "`{}` is {} in one and {} in the other", self.field, self.values[0], self.values[1])
    }
}

/// Compares two values. `actor_in` gives the id and the game's number of the actor in a slot.
pub(crate) fn first_difference<T: Value>(
    a: &T,
    b: &T,
    actor_in: impl Fn(u32) -> Option<(ActorId, u64)>,
) -> Option<Difference> {
    let (a, b) = (Group::of(a), Group::of(b));
    let (mut a, mut b, mut field, mut slot) = (&a, &b, String::new(), None);
    let values = loop {
        let at = (0..a.0.len().max(b.0.len())).find(|&at| a.0.get(at) != b.0.get(at))?;
        match (a.0.get(at), b.0.get(at)) {
            (Some(Node::Field(name, inner)), Some(Node::Field(_, other))) => {
                field += if field.is_empty() { "" } else { "." };
                field += name;
                (a, b) = (inner, other);
            }
            (Some(Node::Item(about, inner)), Some(Node::Item(also, other))) if about == also => {
                if about.is_none() {
                    field += &format!("[{at}]");
                }
                (a, b, slot) = (inner, other, slot.or(*about));
            }
            (Some(Node::Bytes(one)), Some(Node::Bytes(other))) if one.len() == other.len() => {
                let at = one.iter().zip(other).position(|(one, other)| one != other)?;
                field += &format!("[{at}]");
                break [one[at].to_string(), other[at].to_string()];
            }
            (one @ Some(Node::Item(..)), other) | (one, other @ Some(Node::Item(..))) => {
                // Sets are sorted, so the lesser item is the one that the other side lacks.
                let in_first = other.is_none() || one.is_some() && one < other;
                let extra = if in_first { one } else { other }?;
                if let Node::Item(about, _) = extra {
                    slot = slot.or(*about);
                }
                let (extra, absent) = (extra.to_string(), "absent".to_string());
                break if in_first { [extra, absent] } else { [absent, extra] };
            }
            _ => break [a.to_string(), b.to_string()],
        }
    };
    let (actor, actor_data) = slot.and_then(actor_in).unzip();
    Some(Difference { actor, actor_data, field, values })
}

/// A part of a value's tree.
#[derive(PartialEq, PartialOrd)]
enum Node {
    Number(Number),
    Bytes(Vec<u8>),
    Field(&'static str, Group),
    /// An item of a list or set, with the slot of the actor that it belongs to.
    Item(Option<u32>, Group),
}

/// The children of a node.
#[derive(Default, PartialEq, PartialOrd)]
struct Group(Vec<Node>);

impl Group {
    fn of(value: &impl Value) -> Self {
        Tree::of(value).group
    }
}

/// The sink that builds a value's tree.
#[derive(Default)]
struct Tree {
    group: Group,
    about: Option<u32>,
}

impl Tree {
    fn of(value: &impl Value) -> Self {
        let mut tree = Self::default();
        value.visit(&mut tree);
        tree
    }
}

impl Sink for Tree {
    fn number(&mut self, number: Number) {
        self.group.0.push(Node::Number(number));
    }

    fn field(&mut self, name: &'static str, value: &impl Value) {
        let Self { group, about } = Self::of(value);
        self.about = self.about.or(about);
        self.group.0.push(Node::Field(name, group));
    }

    fn list(&mut self, items: impl ExactSizeIterator<Item: Value>) {
        self.group.0.extend(items.map(|item| Self::of(&item)).map(|item| Node::Item(item.about, item.group)));
    }

    fn set(&mut self, items: impl ExactSizeIterator<Item: Value>) {
        let start = self.group.0.len();
        self.list(items);
        // State holds no NaN, so the order is total.
        self.group.0[start..].compact_sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    }

    fn bytes(&mut self, name: &'static str, bytes: impl ExactSizeIterator<Item = u8>) {
        self.group.0.push(Node::Field(name, Group(alloc::vec![Node::Bytes(bytes.collect())])));
    }

    fn about(&mut self, slot: u32) {
        self.about.get_or_insert(slot);
    }

    fn key(&mut self, slot: u32) {
        self.about(slot);
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(Number::Tag(_, name)) => f.write_str(name),
            Self::Number(Number::U8(value)) => value.fmt(f),
            Self::Number(Number::U32(value)) => value.fmt(f),
            Self::Number(Number::I32(value)) => value.fmt(f),
            Self::Number(Number::U64(value)) => value.fmt(f),
            Self::Number(Number::F32(value)) => value.fmt(f),
            Self::Bytes(bytes) => write!(f, "{} bytes", bytes.len()),
            Self::Field(name, group) => write!(f, "{name}: {group}"),
            Self::Item(_, group) => group.fmt(f),
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = self.0.iter().map(Node::to_string).filter(|part| !part.is_empty()).collect();
        match &parts[..] {
            [only] => f.write_str(only),
            _ => write!(f, "({})", parts.join(", ")),
        }
    }
}
