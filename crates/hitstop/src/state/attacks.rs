//! The lifetimes of attacks, with the hitboxes and overrides that the game gives them from code.
//!
//! An attack is a playing of a move, an actor's own hitboxes, or one that `start_attack` began. What comes from a
//! call, and not from a definition, is called *coded*.

use super::{CodedBox, CodedBoxes, Due, Flags, State, Timer};
use crate::define::{Amounts, Definitions, Rate};
use crate::geometry::{Dimension, Shape};
use crate::ids::AttackId;
use crate::saved::stored;
use crate::storage::{Table, state};

/// The timer of an attack that was started from code. Like a move, it advances at the start of a step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coded {
    /// The ticks that it has left, the present one included.
    pub(crate) left: Timer,
    /// `left` has already been counted down for the coming step, or the one under way.
    pub(crate) settled: bool,
    /// Its actor's `born` serial. The attack ends when that actor is removed or reset.
    pub(crate) born: u32,
    /// The ticks that it was started with.
    pub(crate) length: u32,
    /// The ticks by which the next step counts it down. This is fixed as a step ends.
    rate: Rate,
    /// The ticks that this step has passed over, whose hitboxes are live too.
    skipped: u32,
}

stored!(Coded { left, settled, born } since 2 { length = 0, rate = Rate::ONE } derived { skipped });

impl Coded {
    /// What it has left in the next step. Like a move, it does not skip its last tick.
    fn due(self, waits: bool) -> Timer {
        let mut left = self.left;
        if !self.settled && !waits && !left.count_down(self.rate) && self.left.ticks > 1 {
            left = Timer::new(1);
        }
        left
    }
}

/// What the game has given to attacks from code. An entry may outlast its attack until the next garbage collection,
/// so check [`State::has_attack`] before using one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Attacks<D: Dimension> {
    pub(crate) coded: Table<AttackId, Coded>,
    pub(crate) boxes: CodedBoxes<D>,
    pub(crate) amounts: Table<AttackId, Amounts<D>>,
    pub(crate) shapes: Table<AttackId, Shape<D>>,
}

state!(Attacks<D> { coded, boxes, amounts, shapes });

impl<D: Dimension> Attacks<D> {
    #[inline]
    pub(crate) fn overrides(&self, attack: AttackId) -> (Option<&Shape<D>>, Option<&Amounts<D>>) {
        (self.shapes.get(attack), self.amounts.get(attack))
    }
}

impl<D: Dimension> State<D> {
    pub(crate) fn start_attack(&mut self, slot: u32, ticks: u32) -> AttackId {
        let attack = self.actors.new_attack(slot);
        let born = self.actors.details[slot as usize].born;
        self.attacks.coded.insert(
            attack,
            Coded {
                left: Timer::new(ticks),
                settled: true,
                born,
                length: ticks,
                rate: Rate::ONE,
                skipped: 0,
            },
        );
        attack
    }

    /// Gives an actor's own hitboxes a new attack, which has an empty hit log.
    pub(crate) fn restart_own_attack(&mut self, slot: u32) -> AttackId {
        let attack = self.actors.new_attack(slot);
        self.actors.details[slot as usize].own_attack = attack.serial;
        self.ledger.note_ending();
        attack
    }

    pub(crate) fn end_attack(&mut self, attack: AttackId) {
        if self.actors.own_attack(attack.slot) == Some(attack) {
            self.actors.details[attack.slot as usize].own_attack = 0;
        }
        if let Some(playing) =
            self.playing.get_mut(attack.slot).filter(|playing| playing.attack == attack.serial)
        {
            // What was about to take its place still does.
            let interruption = playing.interruption;
            playing.stop();
            playing.interruption = interruption;
        }
        self.attacks.coded.remove(attack);
        self.ledger.note_ending();
    }

    /// Whether the attack exists now. One that has played its last tick still does, until the next step begins.
    pub(crate) fn has_attack(&self, attack: AttackId) -> bool {
        let AttackId { slot, serial } = attack;
        if !self.actors.has(slot, Flags::ALIVE) {
            return false;
        }
        let details = &self.actors.details[slot as usize];
        self.actors.own_attack(slot) == Some(attack)
            || self.playing.get(slot).is_some_and(|playing| playing.attack == serial && playing.now.is_some())
            || self.attacks.coded.get(attack).is_some_and(|coded| coded.born == details.born)
    }

    /// Whether a hitbox from code is live on the frames that its attack is playing. The frames of an attack
    /// from code are its steps, counted from 1.
    #[inline]
    pub(crate) fn is_on_its_frames(&self, CodedBox { attack, hitbox, .. }: &CodedBox<D>) -> bool {
        let mount = &hitbox.mount;
        if (mount.first, mount.last) == (1, u32::MAX) {
            return true;
        }
        match self.playing.get(attack.slot).filter(|playing| playing.attack == attack.serial) {
            Some(playing) => {
                let (first, last) = playing.live_frames();
                mount.is_in_frames(first, last)
            }
            None => self.attacks.coded.get(*attack).is_some_and(|coded| {
                let frame = coded.length.saturating_sub(coded.left.ticks).saturating_add(1);
                mount.is_in_frames(frame.saturating_sub(coded.skipped), frame)
            }),
        }
    }

    /// Whether the attack will still be running in the next step.
    pub(crate) fn attack_goes_on(&self, attack: AttackId, definitions: &Definitions<D>) -> bool {
        if !self.has_attack(attack) {
            return false;
        }
        let waits = self.will_wait(attack.slot);
        match self.playing.get(attack.slot).filter(|playing| playing.attack == attack.serial) {
            Some(playing) => {
                matches!(self.due(attack.slot, playing, definitions), Due::Stays | Due::Advances(..))
            }
            None => self.attacks.coded.get(attack).is_none_or(|coded| coded.due(waits).is_running()),
        }
    }

    /// Whether the actor's life will be frozen in the next step to begin.
    #[inline]
    pub(crate) fn will_wait(&self, slot: u32) -> bool {
        self.lives.will_wait(self.pins.life(slot))
    }

    /// At the start of a step, advances the coded attacks whose actors are not frozen, and drops what has ended.
    pub(super) fn advance_attacks(&mut self) {
        let Self { actors, attacks, ledger, .. } = self;
        attacks.coded.retain(|&attack, coded| {
            let left = coded.due(actors.has(attack.slot, Flags::FROZEN));
            coded.skipped = (coded.left.ticks - left.ticks).saturating_sub(1);
            (coded.left, coded.settled) = (left, true);
            let goes_on = left.is_running()
                && actors.has(attack.slot, Flags::ALIVE)
                && actors.details[attack.slot as usize].born == coded.born;
            if !goes_on {
                ledger.note_ending();
            }
            goes_on
        });
        if !self.attacks.boxes.is_empty() {
            let mut boxes = core::mem::take(&mut self.attacks.boxes);
            boxes.retain(|coded| self.has_attack(coded.attack));
            self.attacks.boxes = boxes;
        }
        self.collect_garbage();
    }

    /// At the end of a step, records which coded hitboxes were live in it, and drops its strikes.
    pub(super) fn settle_attacks(&mut self) {
        if !self.attacks.boxes.is_empty() {
            let mut boxes = core::mem::take(&mut self.attacks.boxes);
            boxes.retain(|coded| {
                coded.new = !self.is_on_its_frames(coded);
                coded.victim.is_none()
            });
            self.attacks.boxes = boxes;
        }
        for (attack, coded) in self.attacks.coded.iter_mut() {
            (coded.settled, coded.rate, coded.skipped) =
                (false, self.clock.rate(self.pins.life(attack.slot)), 0);
        }
    }

    /// Drops the log entries and overrides of attacks and victims that are gone, once there are enough to be worth
    /// a pass.
    fn collect_garbage(&mut self) {
        if !self.ledger.needs_collection(self.attacks.amounts.len() + self.attacks.shapes.len()) {
            return;
        }
        let mut ledger = core::mem::take(&mut self.ledger);
        let mut amounts = core::mem::take(&mut self.attacks.amounts);
        let mut shapes = core::mem::take(&mut self.attacks.shapes);
        ledger.collect_garbage(
            |attack| self.has_attack(attack),
            |life| {
                self.actors.has(life.slot, Flags::ALIVE)
                    && self.actors.details[life.slot as usize].born == life.born
            },
        );
        amounts.retain(|&attack, _| self.has_attack(attack));
        shapes.retain(|&attack, _| self.has_attack(attack));
        (self.ledger, self.attacks.amounts, self.attacks.shapes) = (ledger, amounts, shapes);
    }
}
