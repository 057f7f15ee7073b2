//! Warnings about frames and ticks.

use super::{Lint, Linter, Subject};
use crate::document::{BoxEntry, Holder, Role};

impl Linter<'_> {
    pub(super) fn hurtbox_gaps(&mut self) {
        // A file with no hurtbox at all is one of effects, which nothing is meant to hit.
        if self.document.holders().all(|(_, boxes)| boxes.hurt.is_empty()) {
            return;
        }
        for (name, entry) in
            self.document.moves.iter().filter(|(_, entry)| entry.replaces.contains(&Role::Hurt))
        {
            let (mut gaps, mut next) = (Vec::new(), 1);
            for [first, last] in entry.runs(&entry.boxes.hurt).into_iter().chain([[entry.frames + 1; 2]]) {
                match first - next {
                    0 => {}
                    1 => gaps.push(next.to_string()),
                    _ => gaps.push(format!("{next} to {}", first - 1)),
                }
                next = last + 1;
            }
            let frames = match &gaps[..] {
                [] => continue,
                [only] if !only.contains(' ') => "frame",
                _ => "frames",
            };
            let message = format!(
                "move `{name}` has no hurtbox on {frames} {}, so nothing can hit it then",
                gaps.join(", ")
            );
            let help = "unless that is meant, widen a hurtbox's `frames`, or take \"hurt\" out of `replaces`";
            self.warn(Lint::HurtboxGap, Subject::Holder(Holder::Move(name)), message, help);
        }
    }

    pub(super) fn missing_rehits(&mut self) {
        let document = self.document;
        for (name, entry) in &document.moves {
            let Some(start) = entry.loop_to else { continue };
            let repeats = |hitbox: &BoxEntry| hitbox.frames.is_none_or(|[_, last]| last >= start);
            self.lands_once(Holder::Move(name), &entry.boxes.hit, repeats, "however often the move loops");
        }
        for (index, actor) in document.actors.iter().enumerate() {
            // A shot or a blast is meant to land once.
            let passes = actor.owner.is_some() || actor.velocity.is_some() || actor.spawn.is_some();
            if !(passes && actor.boxes.hurt.is_empty()) {
                self.lands_once(
                    Holder::Actor(index),
                    &actor.boxes.hit,
                    |_| true,
                    "for as long as the actor lasts",
                );
            }
        }
    }

    /// Warns of the first hitbox that `lasts` and sets no rule for landing again.
    fn lands_once(
        &mut self,
        holder: Holder<'_>,
        hitboxes: &[BoxEntry],
        lasts: impl Fn(&BoxEntry) -> bool,
        when: &str,
    ) {
        let has_rule =
            |hitbox: &BoxEntry| hitbox.rehit.is_some() || hitbox.reentry || hitbox.max_hits.is_some();
        if let Some(index) = hitboxes.iter().position(|hitbox| lasts(hitbox) && !has_rule(hitbox)) {
            let message = format!(
                "{} lands on each victim only once, {when}",
                self.describe(holder, index, &hitboxes[index])
            );
            let help = "give it `rehit = TICKS` or `reentry = true`";
            self.warn(Lint::NoRehit, Subject::Box(holder, Role::Hit, index), message, help);
        }
    }

    pub(super) fn scenario_times(&mut self) {
        let document = self.document;
        let Some(ticks) = document.ticks else { return };
        let history = document.history.unwrap_or(0);
        for (holder, boxes) in document.holders() {
            for (index, hitbox) in boxes.hit.iter().enumerate() {
                if let Some(rewind) = hitbox.rewind.filter(|&rewind| rewind > history as f32) {
                    let message = format!(
                        "{} rewinds {rewind} ticks, but {history} are kept",
                        self.describe(holder, index, hitbox)
                    );
                    let help = format!("set `history = {}`", rewind.ceil());
                    self.warn(Lint::ShortHistory, Subject::Box(holder, Role::Hit, index), message, help);
                }
            }
        }

        let spawns = document.actors.iter().enumerate();
        let spawns = spawns.map(|(index, actor)| (Subject::Holder(Holder::Actor(index)), actor.first_tick()));
        let commands = document
            .script
            .iter()
            .enumerate()
            .map(|(index, command)| (Subject::Command(index), command.tick));
        for (subject, tick) in spawns.chain(commands).filter(|&(_, tick)| tick > ticks) {
            let message = format!("this is for tick {tick}, but the scenario ends after tick {ticks}");
            self.warn(Lint::AfterTheEnd, subject, message, "raise `ticks`");
        }
    }
}
