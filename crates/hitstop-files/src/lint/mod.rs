//! Warnings: what a file may say, but its designer is unlikely to have meant.

mod lives;
mod masks;
mod shadows;
mod speed;
mod timing;

use std::fmt;

use hitstop::{Dim2, Dim3};

use crate::diagnostic::{Key, Locator};
use crate::document::{BoxEntry, Holder, Role};
use crate::{Asset, Document, FileDimension, Place};

/// Something in a file that is allowed, but is probably a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Its kind.
    pub lint: Lint,
    /// Where it is, in whichever file defines it.
    pub place: Place,
    /// The move that it concerns.
    pub move_name: Option<String>,
    /// The actor that it concerns.
    pub actor: Option<String>,
    /// The box of that move or actor: its role, and its index among the boxes of that role.
    pub box_index: Option<(Role, usize)>,
    /// What will happen.
    pub message: String,
    /// What to do about it.
    pub help: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// A kind of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lint {
    /// A hitbox lies within another that always lands in its place.
    NeverWins,
    /// A move leaves its actor with no hurtbox on some frames.
    HurtboxGap,
    /// A hitbox with `sweep = false` jumps clear of where it was.
    Tunnels,
    /// A looping move lands only once.
    NoRehit,
    /// A tag that only one attack names, or that no hitbox has.
    UnusedTag,
    /// A layer that no mask names, or that no box is on.
    UnusedLayer,
    /// A pinned actor has `health`, `mercy` or `one_hit`, but shares its parent's life.
    SharedLife,
    /// A `rewind` goes further back than any world keeps.
    ShortHistory,
    /// Something is to happen after the scenario's last tick.
    AfterTheEnd,
}

impl Lint {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::NeverWins,
        Self::HurtboxGap,
        Self::Tunnels,
        Self::NoRehit,
        Self::UnusedTag,
        Self::UnusedLayer,
        Self::SharedLife,
        Self::ShortHistory,
        Self::AfterTheEnd,
    ];

    /// Its name in reports and on the command line.
    pub fn code(self) -> &'static str {
        match self {
            Self::NeverWins => "never-wins",
            Self::HurtboxGap => "hurtbox-gap",
            Self::Tunnels => "tunnels",
            Self::NoRehit => "no-rehit",
            Self::UnusedTag => "unused-tag",
            Self::UnusedLayer => "unused-layer",
            Self::SharedLife => "shared-life",
            Self::ShortHistory => "short-history",
            Self::AfterTheEnd => "after-the-end",
        }
    }
}

impl Asset {
    /// What is probably a mistake in the file or those that it uses, in order of file and line. At most 50,000.
    pub fn warnings(&self) -> Vec<Warning> {
        let locators = self.origins().iter().map(|origin| origin.locator()).collect();
        let mut linter = Linter { asset: self, document: self.document(), locators, found: Vec::new() };
        if self.document().dimensions() == 2 {
            linter.run::<Dim2>()
        } else {
            linter.run::<Dim3>()
        }
        linter.found.sort_by_key(|(file, warning)| (*file, warning.place.line, warning.place.column));
        linter.found.into_iter().map(|(_, warning)| warning).collect()
    }
}

/// What a warning is about.
#[derive(Clone, Copy)]
enum Subject<'a> {
    Holder(Holder<'a>),
    Box(Holder<'a>, Role, usize),
    /// The entry of `script` at this index.
    Command(usize),
}

struct Linter<'a> {
    asset: &'a Asset,
    document: &'a Document,
    locators: Vec<Locator<'a>>,
    /// Each with the index of its file.
    found: Vec<(usize, Warning)>,
}

impl Linter<'_> {
    fn run<D: FileDimension>(&mut self) {
        self.shadowed_hitboxes::<D>();
        self.fast_actors::<D>();
        self.fast_bones::<D>();
        self.hurtbox_gaps();
        self.missing_rehits();
        self.shared_lives();
        self.scenario_times();
        self.unmatched_names();
    }

    fn warn(&mut self, lint: Lint, subject: Subject<'_>, message: String, help: impl Into<String>) {
        if self.found.len() == crate::limits::WARNINGS {
            return;
        }
        let (mut move_name, mut actor, mut box_index) = (None, None, None);
        let (file, mut key) = match subject {
            Subject::Holder(holder) | Subject::Box(holder, ..) => {
                match holder {
                    Holder::Move(name) => move_name = Some(name.to_owned()),
                    Holder::Actor(index) => actor = Some(self.document.actors[index].name.clone()),
                }
                self.asset.key_of(holder)
            }
            Subject::Command(index) => {
                actor = Some(self.document.script[index].actor.clone());
                (0, Key::top("script").index(index))
            }
        };
        if let Subject::Box(_, role, index) = subject {
            box_index = Some((role, index));
            key = key.of_box(role, index);
        }
        let place = self.locators[file].place(&key);
        self.found
            .push((file, Warning { lint, place, move_name, actor, box_index, message, help: help.into() }));
    }

    /// As in "hitbox `tip` of move `kick`".
    fn describe(&self, holder: Holder<'_>, index: usize, hitbox: &BoxEntry) -> String {
        match holder {
            Holder::Move(name) => format!("{} of move `{name}`", hitbox_name(index, hitbox)),
            Holder::Actor(actor) => {
                format!("{} of `{}`", hitbox_name(index, hitbox), self.document.actors[actor].name)
            }
        }
    }
}

fn hitbox_name(index: usize, hitbox: &BoxEntry) -> String {
    hitbox
        .name
        .as_ref()
        .map_or_else(|| format!("hitbox {}", index + 1), |name| format!("hitbox `{name:.200}`"))
}
