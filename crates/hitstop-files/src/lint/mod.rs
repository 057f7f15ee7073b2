//! Warnings: what a file may say, but its designer is unlikely to have meant.

mod lives;
mod masks;
mod moves;
mod projectiles;
mod reactions;
mod shadows;
mod speed;
mod teams;
mod timing;

use std::collections::HashSet;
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
    /// A pinned actor has `health`, `meters` or another key of a life, but shares its parent's life.
    SharedLife,
    /// A `rewind` goes further back than any world keeps.
    ShortHistory,
    /// Something is to happen after the scenario's last tick.
    AfterTheEnd,
    /// A window cancels into a word that is no move, kind of move or "any".
    UnknownCancel,
    /// A cue is past its move's last frame.
    LateCue,
    /// A window waits for a hit or a block, but no hitbox comes before it ends.
    NeverOpens,
    /// A move has a `next`, but loops or holds.
    NeverFollows,
    /// Nothing cancels into a `follow_up`, or starts it.
    Unreachable,
    /// A move has `land` or `from = "air"`, but no actor has a mover that can leave the ground.
    NoMover,
    /// An actor has `vanish`, but no hitbox, or a group that cannot end.
    NeverVanishes,
    /// A cue spawns a shot that has no `lifetime` or `vanish`.
    NeverRemoved,
    /// A hitbox has keys for clashes, but does not `clash`.
    NoClash,
    /// A hitbox or a `cost` names a meter that no actor has.
    UnknownMeter,
    /// An earlier reaction takes all of one's blows, or it waits for a meter or a window that does not exist.
    NeverReacts,
    /// A stun lasts for a move, but there is none, or that never finishes.
    OddStun,
    /// A cue has `release` in a move that no grab plays.
    NoHold,
    /// A move strikes again after a pause, but in the same `group`, and so lands only once.
    OneGroup,
    /// Actors with the same hitboxes of their own have no `team`, and so hurt each other.
    NoTeam,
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
        Self::UnknownCancel,
        Self::LateCue,
        Self::NeverOpens,
        Self::NeverFollows,
        Self::Unreachable,
        Self::NoMover,
        Self::NeverVanishes,
        Self::NeverRemoved,
        Self::NoClash,
        Self::UnknownMeter,
        Self::NeverReacts,
        Self::OddStun,
        Self::NoHold,
        Self::OneGroup,
        Self::NoTeam,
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
            Self::UnknownCancel => "unknown-cancel",
            Self::LateCue => "late-cue",
            Self::NeverOpens => "never-opens",
            Self::NeverFollows => "never-follows",
            Self::Unreachable => "unreachable",
            Self::NoMover => "no-mover",
            Self::NeverVanishes => "never-vanishes",
            Self::NeverRemoved => "never-removed",
            Self::NoClash => "no-clash",
            Self::UnknownMeter => "unknown-meter",
            Self::NeverReacts => "never-reacts",
            Self::OddStun => "odd-stun",
            Self::NoHold => "no-hold",
            Self::OneGroup => "one-group",
            Self::NoTeam => "no-team",
        }
    }
}

impl Asset {
    /// What is probably a mistake in the file or those that it uses, in order of file and line. At most 50,000.
    pub fn warnings(&self) -> Vec<Warning> {
        let locators = self.origins().iter().map(|origin| origin.locator()).collect();
        let spawned = self.document().spawns().map(|spawn| spawn.actor.as_str()).collect();
        let mut linter =
            Linter { asset: self, document: self.document(), spawned, locators, found: Vec::new() };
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
    /// One of its keys.
    Key(Holder<'a>, &'static str),
    /// An item of one of its lists, such as `cues`.
    Item(Holder<'a>, &'static str, usize),
    /// The entry of `script` at this index.
    Command(usize),
}

struct Linter<'a> {
    asset: &'a Asset,
    document: &'a Document,
    /// The names of the actors that cues spawn.
    spawned: HashSet<&'a str>,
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
        self.missing_groups();
        self.missing_teams();
        self.shared_lives();
        self.scenario_times();
        self.unmatched_names();
        self.timelines();
        self.unknown_cancels();
        self.unreachable_follow_ups();
        self.missing_movers();
        self.lasting_actors();
        self.idle_clash_keys();
        self.unknown_meters();
        self.reactions();
        self.grabs();
    }

    /// Whether it is an actor that `use` brought and that nothing places or spawns. Its own file is where to check it.
    fn is_dormant(&self, holder: Holder<'_>) -> bool {
        let Holder::Actor(index) = holder else { return false };
        let actor = &self.document.actors[index];
        !actor.is_placed() && !self.asset.is_own(holder) && !self.spawned.contains(actor.name.as_str())
    }

    fn warn(&mut self, lint: Lint, subject: Subject<'_>, message: String, help: impl Into<String>) {
        if self.found.len() == crate::limits::WARNINGS {
            return;
        }
        let (mut move_name, mut actor, mut box_index) = (None, None, None);
        let (file, mut key) = match subject {
            Subject::Holder(holder)
            | Subject::Box(holder, ..)
            | Subject::Key(holder, _)
            | Subject::Item(holder, ..) => {
                if self.is_dormant(holder) {
                    return;
                }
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
        match subject {
            Subject::Box(_, role, index) => {
                box_index = Some((role, index));
                key = key.of_box(role, index);
            }
            Subject::Key(_, field) => key = key.field(field),
            Subject::Item(_, list, index) => key = key.field(list).index(index),
            Subject::Holder(_) | Subject::Command(_) => {}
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
