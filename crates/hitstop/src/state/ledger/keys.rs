//! What the entries of the hit log are found by.

use crate::ids::{AttackId, pack};
use crate::saved::stored;
use crate::storage::{Key, scatter};

/// Identifies a group of hitboxes: its attack, and the group's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GroupKey {
    pub(crate) attack: AttackId,
    pub(crate) number: u32,
}

stored!(GroupKey { attack, number });

/// Identifies a life, from one spawn or reset to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LifeKey {
    pub(crate) slot: u32,
    pub(crate) born: u32,
}

stored!(LifeKey { slot, born });

/// The key of a hit log entry: a group of hitboxes, a victim's life, and a group of that life's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LogKey {
    pub(crate) group: GroupKey,
    pub(crate) life: LifeKey,
    pub(crate) box_group: u32,
}

stored!(LogKey { group, life, box_group });

impl Key for GroupKey {
    #[inline]
    fn hash(&self) -> u64 {
        scatter([self.attack.to_bits(), self.number.into()])
    }
}

impl Key for (GroupKey, GroupKey) {
    fn hash(&self) -> u64 {
        scatter([self.0.hash(), self.1.hash()])
    }
}

impl Key for LogKey {
    #[inline]
    fn hash(&self) -> u64 {
        let Self { group, life, box_group } = *self;
        scatter([group.attack.to_bits(), pack(group.number, box_group), pack(life.slot, life.born)])
    }
}
