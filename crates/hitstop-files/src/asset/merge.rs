//! What a used file brings to the one that names it: its moves, its actors, its level and its settings.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::mem::take;
use std::path::PathBuf;

use indexmap::IndexMap;

use super::extends::Inheritance;
use super::{Asset, Sprites, extrude::extrude, flip::flip};
use crate::diagnostic::{Key, Origin};
use crate::document::{ActorEntry, MoveEntry, TilemapEntry, UseEntry};
use crate::import::Note;
use crate::{Document, Error, Place, validate};

/// The kinds of hazard that the rows of a tile map can name.
const HAZARD_KINDS: u8 = 10;

/// A file, and what has been brought to it so far.
pub(super) struct Merger {
    /// The file's own moves and level, and then the actors that have been brought.
    asset: Asset,
    /// The moves and the level that have been brought.
    used: Document,
    /// The index of each of the file's own actors.
    own_actors: HashMap<String, usize>,
    /// The actors that would have been brought, but for one of the file's own with the same name.
    displaced: Vec<ActorEntry>,
    /// The number of the file's own actors.
    own_count: usize,
    /// For each kind of hazard that has an actor, the index of one.
    hazards: Vec<usize>,
    /// Under each name of `use`, the settings of that file.
    settings: IndexMap<String, Document>,
}

impl Merger {
    pub(super) fn new(
        document: Document,
        origin: Origin,
        notes: Vec<Note>,
        companions: Vec<PathBuf>,
    ) -> Self {
        let own_actors =
            document.actors.iter().enumerate().map(|(index, actor)| (actor.name.clone(), index)).collect();
        let of_kind = |kind| document.actors.iter().position(|actor| actor.hazard == Some(kind));
        let hazards = (0..HAZARD_KINDS).filter_map(of_kind).collect();
        let (move_origins, actor_origins) = Default::default();
        let own_count = document.actors.len();
        let (sprites, origins) = (Sprites::of(&document, &origin.path), vec![origin]);
        let asset = Asset {
            document,
            notes,
            origins,
            companions,
            move_origins,
            actor_origins,
            sprites,
            recorded: None,
        };
        Self {
            asset,
            used: Document::default(),
            own_actors,
            displaced: Vec::new(),
            own_count,
            hazards,
            settings: IndexMap::new(),
        }
    }

    /// Brings the file that `use` has under `prefix`. Fails with a message for that entry.
    pub(super) fn add(&mut self, prefix: &str, entry: &UseEntry, mut other: Asset) -> Result<(), String> {
        let relative = &entry.path;
        let [own, theirs] = [&self.asset.document, &other.document].map(Document::dimensions);
        match entry.depth {
            Some(depth) if (own, theirs) == (3, 2) => {
                let refuse = |cause| format!("`{relative}` cannot be given a `depth`: {cause}");
                if extrude(&mut other.document, depth).map_err(refuse)? {
                    let message = "`open` sides are left out, since 3D has none";
                    other.notes.push(Note::new(Place::file(other.path()), message));
                }
            }
            Some(_) => {
                return Err(format!("`depth` brings a 2D file into a 3D one, not {theirs}D into {own}D"));
            }
            None if own != theirs => {
                let cure = if own == 3 { ", and this entry has no `depth`" } else { "" };
                return Err(format!(
                    "`{relative}` is in {theirs}D, but this file has `dimensions = {own}`{cure}"
                ));
            }
            None => {}
        }
        if other.document.y.unwrap_or_default() != self.asset.document.y.unwrap_or_default() {
            flip(&mut other.document, |_| true);
        }
        self.add_moves(prefix, take(&mut other.document.moves), &other)?;
        self.add_actors(prefix, entry.place, &mut other)?;
        let terrain = other.document.terrain.iter_mut().map(|entry| &mut entry.name);
        for name in terrain.chain(other.document.tilemaps.iter_mut().map(|entry| &mut entry.name)).flatten() {
            *name = format!("{prefix}.{name}");
        }
        self.used.terrain.append(&mut other.document.terrain);
        self.used.tilemaps.append(&mut other.document.tilemaps);
        self.asset.origins.append(&mut other.origins);
        self.asset.notes.append(&mut other.notes);
        self.asset.companions.append(&mut other.companions);
        let Document { history, tolerance, clash_margin, contact_limit, .. } = other.document;
        let settings = Document { history, tolerance, clash_margin, contact_limit, ..Document::default() };
        self.settings.insert(prefix.to_owned(), settings);
        Ok(())
    }

    /// Checks the file itself, now that all its names can be looked up.
    pub(super) fn finish(mut self, copied: &mut usize) -> Result<Asset, Error> {
        self.inherit_settings();
        self.asset.sprites.inherit(&self.asset.document);
        self.resolve_extends(copied)?;
        let Self { mut asset, mut used, own_count, .. } = self;
        validate::check(&asset.document, (&used.moves, own_count), &asset.origins[0])?;
        asset.document.moves.append(&mut used.moves);
        asset.document.terrain.append(&mut used.terrain);
        asset.document.tilemaps.append(&mut used.tilemaps);
        Ok(asset)
    }

    /// `copied` counts the bytes that `extends` has copied in all files.
    fn resolve_extends(&mut self, copied: &mut usize) -> Result<(), Error> {
        let Asset { document, origins, move_origins, .. } = &mut self.asset;
        let mut inheritance = Inheritance { origin: &mut origins[0], copied };

        // A move that extends the used move of its own name takes that one's place.
        let replacing = document.moves.iter().filter(|&(name, entry)| entry.extends.as_ref() == Some(name));
        let replaced: HashSet<_> = replacing.map(|(name, _)| name.clone()).collect();
        let own = document
            .moves
            .iter_mut()
            .map(|(name, entry)| (name.clone(), Key::top("moves").field(name), entry));
        inheritance.resolve(
            own.collect(),
            &self.used.moves.iter().map(|(name, entry)| (name.as_str(), entry)).collect(),
        )?;
        self.used.moves.retain(|name, _| !replaced.contains(name));
        move_origins.retain(|name, _| !replaced.contains(name));

        let (own, used) = document.actors.split_at_mut(self.own_count);
        let own = own
            .iter_mut()
            .enumerate()
            .map(|(index, entry)| (entry.name.clone(), Key::top("actors").index(index), entry));
        let used = used.iter().chain(&self.displaced).map(|entry| (entry.name.as_str(), entry));
        inheritance.resolve(own.collect(), &used.collect())
    }

    fn add_moves(
        &mut self,
        prefix: &str,
        moves: IndexMap<String, MoveEntry>,
        other: &Asset,
    ) -> Result<(), String> {
        for (name, entry) in moves {
            let full_name = format!("{prefix}.{name}");
            self.asset.sprites.bring(&full_name, (&other.sprites, &name));
            let (file, local) = other.move_origins.get(&name).cloned().unwrap_or((0, name));
            if self.used.moves.insert(full_name.clone(), entry).is_some() {
                return Err(format!("the name `{full_name}` is used twice: another file brings it too"));
            }
            self.asset.move_origins.insert(full_name, (self.asset.origins.len() + file, local));
        }
        Ok(())
    }

    /// Brings them all: those that are `in_level` in their places, and the others as definitions unless `place` is
    /// given. One of the file's own with the same name stands in for any.
    fn add_actors(&mut self, prefix: &str, place: bool, other: &mut Asset) -> Result<(), String> {
        let actors = take(&mut other.document.actors);
        let in_level: HashMap<_, _> =
            actors.iter().map(|actor| (actor.name.clone(), actor.in_level)).collect();
        let kinds = self.hazard_kinds(prefix, &actors, &mut other.document.tilemaps)?;
        let earlier_hazards = self.hazards.clone();
        for (index, mut actor) in actors.into_iter().enumerate() {
            for elder in [&mut actor.parent, &mut actor.owner].into_iter().flatten() {
                if actor.in_level && in_level.get(elder) != Some(&true) {
                    return Err(format!("`{}` is `in_level`, but needs `{elder}`, which is not", actor.name));
                }
                *elder = format!("{prefix}.{elder}");
            }
            actor.name = format!("{prefix}.{}", actor.name);
            actor.hazard = actor.hazard.map(|kind| kinds.get(usize::from(kind)).copied().unwrap_or(kind));
            let is_level = actor.in_level;
            if !is_level && !place {
                actor.placed = Some(false);
            }
            let all = &mut self.asset.document.actors;
            let at = match self.own_actors.get(&actor.name) {
                Some(&own) => {
                    self.displaced.push(actor.clone());
                    if is_level {
                        stand_in(&mut all[own], actor);
                    }
                    own
                }
                None if is_level
                    && earlier_hazards.iter().any(|&earlier| all[earlier].hazard == actor.hazard) =>
                {
                    continue;
                }
                None => {
                    let (file, index) = other.actor_origins.get(&index).copied().unwrap_or((0, index));
                    self.asset.actor_origins.insert(all.len(), (self.asset.origins.len() + file, index));
                    all.push(actor);
                    all.len() - 1
                }
            };
            if is_level
                && all[at].hazard.is_some()
                && !self.hazards.iter().any(|&known| all[known].hazard == all[at].hazard)
            {
                self.hazards.push(at);
            }
        }
        Ok(())
    }

    /// What each kind of a level's hazard tiles becomes, which is also done to `tilemaps`.
    ///
    /// A hazard stands on the tiles of its kind in every map, so two levels that each bring one must not both use the
    /// kind. If the two are alike, they share one actor. If not, the later gets a free kind. A kind for which the file
    /// has an actor of its own stays, and that actor serves.
    fn hazard_kinds(
        &self,
        prefix: &str,
        actors: &[ActorEntry],
        tilemaps: &mut [TilemapEntry],
    ) -> Result<Vec<u8>, String> {
        let known = || self.hazards.iter().map(|&index| (index, &self.asset.document.actors[index]));
        let is_own = |index: usize| !self.asset.actor_origins.contains_key(&index);
        let mut kinds: Vec<_> = (0..HAZARD_KINDS).collect();
        let mut free = (0..HAZARD_KINDS).filter(|&kind| {
            known().map(|(_, actor)| actor).chain(actors).all(|actor| actor.hazard != Some(kind))
        });
        for kind in 0..HAZARD_KINDS {
            let Some(actor) = actors.iter().find(|actor| actor.in_level && actor.hazard == Some(kind)) else {
                continue;
            };
            let holder = known().find(|(_, known)| known.hazard == Some(kind));
            // One that stands in for an earlier level's hazard is for that level's tiles.
            if holder.is_some_and(|(index, holder)| is_own(index) && !holder.in_level) {
                continue;
            }
            let is_replaced = self.own_actors.contains_key(&format!("{prefix}.{}", actor.name));
            let alike =
                known().find(|&(index, known)| !is_replaced && !is_own(index) && known.boxes == actor.boxes);
            kinds[usize::from(kind)] = match (alike, holder) {
                (Some((_, alike)), _) => alike.hazard.unwrap_or(kind),
                (None, Some(_)) => {
                    free.next().ok_or("the levels have more than 10 kinds of hazard in all")?
                }
                (None, None) => kind,
            };
        }
        if kinds.iter().copied().ne(0..HAZARD_KINDS) {
            let renumber = |tile: u8| match tile {
                b'^' => b'0' + kinds[0],
                b'0'..=b'9' => b'0' + kinds[usize::from(tile - b'0')],
                b'A'..=b'J' => b'A' + kinds[usize::from(tile - b'A')],
                other => other,
            };
            for row in tilemaps.iter_mut().flat_map(|map| &mut map.rows) {
                *row = row.bytes().map(renumber).map(char::from).collect();
            }
        }
        Ok(kinds)
    }

    /// A world has one of each setting. The file's own stands. Where it has none, the used files' does: the greatest
    /// of those that are a capacity, and the first of any other. Whatever is overruled gets a note.
    fn inherit_settings(&mut self) {
        let mut overruled = Vec::new();
        let (own, used) = (&mut self.asset.document, &self.settings);
        let mut report = |prefix: &str, message| overruled.push((prefix.to_owned(), message));
        inherit("history", &mut own.history, used, |file| file.history, true, &mut report);
        inherit("contact_limit", &mut own.contact_limit, used, |file| file.contact_limit, true, &mut report);
        inherit("tolerance", &mut own.tolerance, used, |file| file.tolerance, false, &mut report);
        inherit("clash_margin", &mut own.clash_margin, used, |file| file.clash_margin, false, &mut report);
        let locator = self.asset.origins[0].locator();
        for (prefix, message) in overruled {
            self.asset.notes.push(Note::new(locator.place(&Key::top("use").field(&prefix)), message));
        }
    }
}

/// Settles one setting. Any more of a capacity than a file asks for will do for it.
fn inherit<T: Copy + PartialOrd + Display>(
    key: &str,
    own: &mut Option<T>,
    used: &IndexMap<String, Document>,
    get: fn(&Document) -> Option<T>,
    is_capacity: bool,
    report: &mut impl FnMut(&str, String),
) {
    let wanted = || used.iter().filter_map(|(prefix, file)| Some((prefix, get(file)?)));
    let prefer = |kept: T, next: T| if is_capacity && next > kept { next } else { kept };
    *own = own.or(wanted().map(|(_, value)| value).reduce(prefer));
    let Some(settled) = *own else { return };
    for (prefix, value) in wanted().filter(|&(_, value)| value > settled || (value < settled && !is_capacity))
    {
        report(prefix, format!("`{prefix}` has `{key} = {value}`, which gives way to `{key} = {settled}`"));
    }
}

/// Puts `own` where the level has `placed`, but for what it says itself.
fn stand_in(own: &mut ActorEntry, placed: ActorEntry) {
    own.in_level = true;
    own.at = own.at.take().or(placed.at);
    own.angle = own.angle.or(placed.angle);
    own.rotation = own.rotation.or(placed.rotation);
    own.facing = own.facing.or(placed.facing);
    own.hazard = own.hazard.or(placed.hazard);
    placed.props.into_iter().for_each(|(key, value)| _ = own.props.entry(key).or_insert(value));
    if own.boxes.iter().next().is_none() && own.extends.is_none() {
        own.boxes = placed.boxes;
    }
}
