//! A move and those that follow it by `next`, laid out on one line of ticks, and when their actor can act again.

use super::clock::Clock;
use crate::Document;
use crate::document::{MoveEntry, OpensOn, WindowEntry};

/// The most moves that are followed. This bounds the work for each row.
const MOST_LINKS: usize = 64;

pub(super) struct Chain<'a> {
    pub(super) clock: Clock,
    /// Never empty.
    pub(super) links: Vec<Link<'a>>,
    pub(super) end: End,
}

/// One move of a chain.
pub(super) struct Link<'a> {
    pub(super) name: &'a str,
    pub(super) entry: &'a MoveEntry,
    /// How many ticks come before it.
    pub(super) start: u32,
    /// Its actor is not busy during it.
    is_neutral: bool,
}

/// What comes after a chain's last tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// No move, or one during which the actor is not busy.
    Free,
    Holds,
    Loops,
    /// A move that is not followed.
    Unknown,
}

/// A hit or a block.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// `Hit` or `Block`, or `Contact` if it may be either.
    pub(super) kind: OpensOn,
    pub(super) tick: u32,
}

impl<'a> Chain<'a> {
    /// A chain that is not followed past its first move.
    pub(super) fn of_one(name: &'a str, entry: &'a MoveEntry, clock: Clock) -> Self {
        let links = vec![Link { name, entry, start: 0, is_neutral: entry.neutral }];
        Self { clock, links, end: End::of(entry) }
    }

    /// `idle` is that of the actor who plays it.
    pub(super) fn new(document: &'a Document, name: &'a str, clock: Clock, idle: Option<&str>) -> Self {
        let mut chain = Self::of_one(name, &document.moves[name], clock);
        chain.links[0].is_neutral |= idle == Some(name);
        while chain.end == End::Unknown && chain.links.len() < MOST_LINKS {
            let Some(name) = chain.last().entry.next.as_deref() else { break };
            let entry = &document.moves[name];
            chain.end = if entry.neutral || idle == Some(name) {
                End::Free
            } else if chain.links.iter().any(|link| link.name == name) {
                End::Loops
            } else {
                chain.links.push(Link { name, entry, start: chain.ticks(), is_neutral: false });
                End::of(entry)
            };
        }
        chain
    }

    fn last(&self) -> &Link<'a> {
        &self.links[self.links.len() - 1]
    }

    /// Its length.
    pub(super) fn ticks(&self) -> u32 {
        self.live(self.last(), None)[1]
    }

    /// The first and last ticks of a hitbox of one of its moves.
    pub(super) fn live(&self, link: &Link<'_>, frames: Option<[u32; 2]>) -> [u32; 2] {
        self.clock.live(frames.unwrap_or([1, link.entry.frames])).map(|tick| link.start + tick)
    }

    /// The windows that can open, each with its move and its first and last ticks.
    pub(super) fn windows(&self) -> impl Iterator<Item = (&Link<'a>, &'a WindowEntry, [u32; 2])> {
        self.links.iter().flat_map(move |link| {
            link.entry.windows.iter().filter_map(move |window| {
                let frames = link.entry.frames;
                let ticks = self.clock.open(window.frames.unwrap_or([1, frames]), frames)?;
                Some((link, window, ticks.map(|tick| link.start + tick)))
            })
        })
    }

    /// How many ticks after this one pass before the actor can start any move that is no `follow_up`. `contact` is the
    /// kind of blow that landed on that tick, if any.
    pub(super) fn busy_after(&self, tick: u32, contact: Option<OpensOn>) -> Option<u32> {
        let cancels = self.windows().filter_map(|(link, window, [first, last])| {
            let opens = match window.on.unwrap_or(OpensOn::Always) {
                OpensOn::Always => true,
                // A blow opens only the windows of the move that landed it.
                on => link.start < tick && contact.is_some_and(|kind| on == kind || on == OpensOn::Contact),
            };
            let is_any = window.cancel.iter().any(|word| word == WindowEntry::ANY);
            (opens && is_any && (tick < last || link.stays_within(window))).then_some(first)
        });
        let neutral = self.links.iter().filter(|link| {
            link.is_neutral && (tick < self.live(link, None)[1] || link.entry.frame_after_last().is_some())
        });
        let over = (self.end == End::Free).then(|| self.ticks() + 1);
        let free = cancels.chain(neutral.map(|link| link.start + 1)).chain(over).min()?;
        Some(free.saturating_sub(tick + 1))
    }

    /// How many ticks sooner than the victim the attacker is free.
    pub(super) fn advantage(&self, contact: Contact, hitstop: [u32; 2], stun: u32) -> Option<i64> {
        let [attacker, victim] = hitstop.map(i64::from);
        let busy = self.busy_after(contact.tick, Some(contact.kind))?;
        Some(victim + i64::from(stun) - attacker - i64::from(busy))
    }
}

impl Link<'_> {
    /// Whether the move holds or loops inside a window, which then never closes.
    fn stays_within(&self, window: &WindowEntry) -> bool {
        let [first, last] = window.frames.unwrap_or([1, self.entry.frames]);
        last == self.entry.frames && self.entry.frame_after_last().is_some_and(|frame| first <= frame)
    }
}

impl End {
    fn of(entry: &MoveEntry) -> Self {
        match entry.frame_after_last() {
            Some(frame) if entry.hold || (frame > 1 && frame == entry.frames) => Self::Holds,
            Some(_) => Self::Loops,
            None if entry.next.is_some() => Self::Unknown,
            None => Self::Free,
        }
    }
}
