//! Checks on the script, followed through time.

use indexmap::{IndexMap, IndexSet};

use super::Checker;
use super::actors::{elders, spawn_order};
use crate::diagnostic::Key;
use crate::document::{ActorEntry, BoxEntry, Command, MoveEntry, Role, TilemapEntry};

/// What the script has done to one actor so far.
#[derive(Clone, Default)]
struct Fate<'a> {
    removed_on: Option<u32>,
    played: Option<&'a MoveEntry>,
    /// A move other than `played` may be under way, by `idle`, `next`, `land`, a try, a reaction or a grab.
    may_play_another: bool,
    is_mover: bool,
    parent: Option<usize>,
    /// All that have ever been pinned to it.
    children: Vec<usize>,
    /// The number of parents above it.
    depth: u32,
}

/// The names that commands can use.
struct Names<'a> {
    actors: IndexMap<&'a str, usize>,
    bones: IndexSet<&'a str>,
    switches: IndexSet<&'a str>,
    meters: IndexSet<&'a str>,
}

impl<'a> Checker<'a> {
    pub(super) fn script(&mut self) {
        let document = self.document;
        let names = self.names();
        let has_grabs = self.all_boxes().any(|entry| entry.grab.is_some());
        let fate = |actor: &ActorEntry| Fate {
            is_mover: actor.mover.is_some(),
            may_play_another: actor.idle.is_some() || !actor.reactions.is_empty() || has_grabs,
            ..Fate::default()
        };
        let mut fates = Vec::from_iter(document.actors.iter().map(fate));
        for index in spawn_order(&document.actors).unwrap_or_default() {
            let Some(parent) = &document.actors[index].parent else { continue };
            fates[index].parent = Some(names.actors[parent.as_str()]);
            let parent = &mut fates[names.actors[parent.as_str()]];
            parent.children.push(index);
            fates[index].depth = parent.depth + 1;
            if fates[index].depth == hitstop::MAX_PIN_DEPTH + 1 {
                self.report(&Key::top("actors").index(index).field("parent"), hitstop::Error::TooDeep);
            }
        }

        let mut commands: Vec<_> = document.script.iter().enumerate().collect();
        commands.sort_by_key(|(_, command)| command.tick);
        for (index, command) in commands {
            let key = Key::top("script").index(index);
            self.values(&key, command, &names);
            self.move_names(&key, [("try", &command.try_play)]);
            for (field, other) in
                [("owner", &command.owner), ("pin", &command.pin), ("strike", &command.strike)]
            {
                other
                    .as_ref()
                    .map(|name| self.present(&key.field(field), name, command.tick, &names, &fates));
            }
            if command.actor.is_empty() && !names.actors.contains_key("") {
                if *command != command.without_actor() {
                    self.report(&key, "`actor` is missing from `script`");
                }
                continue;
            }
            let played = command.play.as_ref().and_then(|name| self.move_named(&key.field("play"), name));
            let Some(actor) = self.present(&key.field("actor"), &command.actor, command.tick, &names, &fates)
            else {
                continue;
            };
            let fate = &mut fates[actor];
            fate.is_mover = !command.remove_mover
                && (fate.is_mover
                    || command.mover.is_some()
                    || command.definition.is_some()
                    || command.reset);
            for (field, is_given) in
                [("drop_through", command.drop_through), ("move_by", command.move_by.is_some())]
            {
                if is_given && !fate.is_mover {
                    self.report(&key.field(field), format!("`{}` has no `mover`", command.actor));
                }
            }
            if command.unpin || command.pin.is_some() {
                fate.parent = command.pin.as_deref().and_then(|name| names.actors.get(name).copied());
                fate.parent.inspect(|&parent| fates[parent].children.push(actor));
            }
            self.playing(&key, command, played, &mut fates[actor]);
            let mut removed = Vec::from_iter(command.remove.then_some(actor));
            while let Some(actor) = removed.pop() {
                fates[actor].removed_on.get_or_insert(command.tick);
                let children = std::mem::take(&mut fates[actor].children);
                removed.extend(children.into_iter().filter(|&child| fates[child].parent == Some(actor)));
            }
        }

        // Within a tick, spawning comes before the script.
        for (index, actor) in document.actors.iter().enumerate() {
            if index < self.own_actors {
                self.switches(&Key::top("actors").index(index).field("off"), &actor.off, &names);
            }
            for (field, name) in elders(actor).filter(|_| actor.is_placed()) {
                let first = actor.first_tick();
                if let Some(tick) = fates[names.actors[name]].removed_on.filter(|&tick| tick < first) {
                    let message =
                        format!("`{name}` is removed on tick {tick}, but is needed on tick {first}");
                    self.report(&Key::top("actors").index(index).field(field), message);
                }
            }
        }
    }

    /// The boxes of every actor and move, with those of used moves and of the script.
    pub(super) fn all_boxes(&self) -> impl Iterator<Item = &'a BoxEntry> + use<'a> {
        let moves = self.document.moves.values().chain(self.used.values());
        let holders =
            self.document.actors.iter().map(|actor| &actor.boxes).chain(moves.map(|entry| &entry.boxes));
        let scripted = self.document.script.iter().flat_map(|command| &command.hit);
        holders.flat_map(|boxes| boxes.iter()).map(|(_, _, entry)| entry).chain(scripted)
    }

    fn names(&self) -> Names<'a> {
        let actors = || self.document.actors.iter();
        let moves = || self.document.moves.values().chain(self.used.values());
        let posed =
            actors().flat_map(|actor| actor.bones.keys()).chain(moves().flat_map(|entry| entry.bones.keys()));
        Names {
            actors: self.actor_names(),
            meters: self.meter_names(),
            bones: posed.chain(self.all_boxes().flat_map(|entry| &entry.bone)).map(String::as_str).collect(),
            switches: self.all_boxes().filter_map(|entry| entry.switch.as_deref()).collect(),
        }
    }

    fn values(&mut self, key: &Key, command: &Command, names: &Names<'_>) {
        self.pose(key, &command.at, command.angle, command.rotation);
        self.vector(key, "teleport", &command.teleport);
        self.vector(key, "velocity", &command.velocity);
        self.vector(key, "release", &command.release);
        for meter in command.meters.keys().filter(|meter| !names.meters.contains(meter.as_str())) {
            self.undefined(&key.field("meters").field(meter), "meter", meter, names.meters.iter().copied());
        }
        self.bone_poses(key, &command.bones);
        for bone in command.bones.keys().filter(|bone| !names.bones.contains(bone.as_str())) {
            self.undefined(&key.field("bones").field(bone), "bone", bone, names.bones.iter().copied());
        }
        self.switches(&key.field("on"), &command.on, names);
        self.switches(&key.field("off"), &command.off, names);
        command.definition.as_ref().map(|name| self.actor(&key.field("definition"), name, &names.actors));
        self.mover(key, command.mover.as_ref());
        self.vector(key, "move_by", &command.move_by);
        for (index, entry) in command.hit.iter().enumerate() {
            self.one_box(&key.of_box(Role::Hit, index), entry);
        }
        if command.attack.is_some() && command.hit.is_empty() {
            self.report(&key.field("attack"), "an `attack` needs a box under `hit`");
        }
        if command.strike.is_some() && (command.hit.is_empty() || command.attack.is_some()) {
            self.report(&key.field("strike"), "a `strike` needs a box under `hit`, and no `attack`");
        }
        let dependents = [
            ("own_life", command.own_life.is_some(), "pin", &command.pin),
            ("bone", command.bone.is_some(), "pin", &command.pin),
            ("pose", command.pose.is_some(), "pin", &command.pin),
            ("buffer", command.buffer.is_some(), "try", &command.try_play),
        ];
        for (field, _, needed, _) in
            dependents.into_iter().filter(|(_, is_given, _, needed)| *is_given && needed.is_none())
        {
            self.report(&key.field(field), format!("`{field}` goes with `{needed}`, which is missing"));
        }
        if let Some(bone) = command.bone.as_deref().filter(|bone| !names.bones.contains(bone)) {
            self.undefined(&key.field("bone"), "bone", bone, names.bones.iter().copied());
        }
        if let Some(pose) = &command.pose {
            self.pose(&key.field("pose"), &pose.at, pose.angle, pose.rotation);
        }
        if let Some(overrides) = &command.overrides {
            let key = key.field("overrides");
            self.vectors(&key, overrides.vectors());
            overrides.shape.iter().for_each(|shape| self.single_shape(&key.field("shape"), shape));
        }
        self.level(key, &command.terrain, &command.tilemaps);
        self.only_in(2, key, "tiles", !command.tiles.is_empty());
        for (index, change) in command.tiles.iter().enumerate() {
            if change.tile.parse().ok().and_then(TilemapEntry::tile_of).is_none() {
                self.report(
                    &key.field("tiles").index(index).field("tile"),
                    format!("{:?} is not a tile", change.tile),
                );
            }
        }
    }

    fn switches(&mut self, key: &Key, switches: &[String], names: &Names<'_>) {
        for (index, name) in
            switches.iter().enumerate().filter(|(_, name)| !names.switches.contains(name.as_str()))
        {
            self.undefined(&key.index(index), "switch", name, names.switches.iter().copied());
        }
    }

    /// The index of an actor that must be in the world on `tick`. One that a cue spawns has none, and is looked for
    /// only when the script is played.
    fn present(
        &mut self,
        key: &Key,
        name: &str,
        tick: u32,
        names: &Names<'_>,
        fates: &[Fate<'_>],
    ) -> Option<usize> {
        if Self::is_spawned_name(name, &names.actors) {
            return None;
        }
        let index = self.actor(key, name, &names.actors)?;
        let first = self.document.actors[index].first_tick();
        if !self.document.actors[index].is_placed() {
            self.not_placed(key, name);
        } else if tick < first {
            self.report(
                key,
                format!("`{name}` is not spawned until tick {first}, but is needed on tick {tick}"),
            );
        } else if let Some(removed) = fates[index].removed_on {
            self.report(key, format!("`{name}` is removed on tick {removed}, but is needed on tick {tick}"));
        }
        Some(index)
    }

    /// `played` is the move that the command's `play` names.
    fn playing(&mut self, key: &Key, command: &Command, played: Option<&'a MoveEntry>, fate: &mut Fate<'a>) {
        fate.played = played.or(fate.played);
        let is_known = played.is_some() || !fate.may_play_another && command.play.is_none();
        match (command.frame.filter(|_| is_known), fate.played) {
            (Some(frame), Some(played)) => self.frame(&key.field("frame"), frame, played.frames),
            (Some(_), None) => {
                self.report(&key.field("frame"), format!("`{}` has not played a move", command.actor))
            }
            (None, _) => {}
        }
        fate.may_play_another |= command.try_play.is_some()
            || command.definition.is_some()
            || played.is_some_and(|played| played.moves().iter().any(|(_, name)| name.is_some()));
    }
}
