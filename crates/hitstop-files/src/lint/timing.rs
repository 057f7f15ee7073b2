//! Warnings about frames and ticks.

use super::{Lint, Linter, Subject};
use crate::document::{BoxEntry, Holder, OpensOn, Role, joined};

impl Linter<'_> {
    pub(super) fn hurtbox_gaps(&mut self) {
        // A file with no hurtbox at all is one of effects, which nothing is meant to hit.
        if self.document.holders().all(|(_, boxes)| boxes.hurt.is_empty()) {
            return;
        }
        for (name, entry) in
            self.document.moves.iter().filter(|(_, entry)| entry.replaces.contains(&Role::Hurt))
        {
            // On i-frames, it is meant that nothing hits.
            let protected = entry
                .windows
                .iter()
                .filter(|it| it.invulnerable && it.on.is_none_or(|on| on == OpensOn::Always));
            let covered =
                entry.boxes.hurt.iter().map(|hurtbox| hurtbox.frames).chain(protected.map(|it| it.frames));
            let covered = joined(covered.map(|frames| frames.unwrap_or([1, entry.frames])).collect());
            let (mut gaps, mut next) = (Vec::new(), 1);
            for [first, last] in covered.into_iter().chain([[entry.frames + 1; 2]]) {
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
            let help =
                "widen a hurtbox's `frames`, or if that is meant, add a window with `invulnerable = true`";
            self.warn(Lint::HurtboxGap, Subject::Holder(Holder::Move(name)), message, help);
        }
    }

    /// Warns of the first hitbox of each looping move that lasts and sets no rule for landing again.
    pub(super) fn missing_rehits(&mut self) {
        for (name, entry) in &self.document.moves {
            let Some(start) = entry.loop_to else { continue };
            let lands_once = |hitbox: &BoxEntry| {
                let has_rule =
                    hitbox.rehit.is_some() || hitbox.reentry.is_some() || hitbox.max_hits.is_some();
                !has_rule && hitbox.frames.is_none_or(|[_, last]| last >= start)
            };
            if let Some(index) = entry.boxes.hit.iter().position(lands_once) {
                let hitbox = self.describe(Holder::Move(name), index, &entry.boxes.hit[index]);
                let message =
                    format!("{hitbox} lands on each victim only once, however often the move loops");
                let help =
                    "give it `rehit = TICKS` or `reentry = true`, or `reentry = false` if that is meant";
                self.warn(Lint::NoRehit, Subject::Box(Holder::Move(name), Role::Hit, index), message, help);
            }
        }
    }

    /// Warns of the first hitbox that does damage after a pause, in a move that has no rule for landing twice.
    pub(super) fn missing_groups(&mut self) {
        for (name, entry) in &self.document.moves {
            let hitboxes = &entry.boxes.hit;
            let has_rule =
                |it: &BoxEntry| it.group.or(it.rehit).or(it.max_hits).is_some() || it.reentry.is_some();
            let frames = |hitbox: &BoxEntry| hitbox.frames.unwrap_or([1, entry.frames]);
            let runs = joined(hitboxes.iter().map(frames).collect());
            let Some(&[again, _]) = runs.get(1).filter(|_| !hitboxes.iter().any(has_rule)) else { continue };
            if let Some(index) = hitboxes.iter().position(|it| it.damage.is_some() && frames(it)[0] >= again)
            {
                let hitbox = self.describe(Holder::Move(name), index, &hitboxes[index]);
                let message =
                    format!("{hitbox} comes after a pause, but passes through anyone that the move has hit");
                let help = "give it `group = 1` for a second hit, or `group = 0` if one hit is meant";
                self.warn(Lint::OneGroup, Subject::Box(Holder::Move(name), Role::Hit, index), message, help);
            }
        }
    }

    pub(super) fn scenario_times(&mut self) {
        let document = self.document;
        let history = hitstop::MAX_HISTORY;
        for (holder, boxes) in document.holders() {
            for (index, hitbox) in boxes.hit.iter().enumerate() {
                if let Some(rewind) = hitbox.rewind.filter(|&rewind| rewind > history as f32) {
                    let message = format!(
                        "{} rewinds {rewind} ticks, but a world keeps at most {history}",
                        self.describe(holder, index, hitbox)
                    );
                    let help = format!("lower `rewind` to {history} or less");
                    self.warn(Lint::ShortHistory, Subject::Box(holder, Role::Hit, index), message, help);
                }
            }
        }

        let Some(ticks) = document.ticks else { return };
        let spawns = document.actors.iter().enumerate().filter(|(_, actor)| actor.is_placed());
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
