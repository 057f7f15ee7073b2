//! Which sprite goes with each move, through `use` and `extends`.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::SpriteEntry;
use crate::{Document, import, source};

/// How many moves that extend each other are followed, in search of a sprite.
const MOST_BASES: usize = 64;

/// A file's `sprite`, with all that it takes to read its pictures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpriteSource {
    /// Where its `path` leads.
    pub file: PathBuf,
    /// As the file has it.
    pub entry: SpriteEntry,
    /// In an Aseprite file, layers with these names are drawings of boxes, and no part of the pictures.
    pub box_names: BTreeSet<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sprites {
    own: Option<Arc<SpriteSource>>,
    /// For the moves that do not have the file's own.
    by_move: HashMap<String, Option<Arc<SpriteSource>>>,
}

impl Sprites {
    pub(super) fn of(document: &Document, path: &Path) -> Self {
        let own = document.sprite.clone().map(|entry| {
            let file = source::beside(path, &entry.path);
            let has_layers = import::extension(&file).starts_with("ase");
            let names = document.boxes().filter(|_| has_layers).filter_map(|it| it.name.clone());
            Arc::new(SpriteSource { file, entry, box_names: names.collect() })
        });
        Self { own, by_move: HashMap::new() }
    }

    pub(super) fn of_move(&self, move_name: Option<&str>) -> Option<&Arc<SpriteSource>> {
        move_name.map_or(&self.own, |name| self.get(name)).as_ref()
    }

    fn get(&self, move_name: &str) -> &Option<Arc<SpriteSource>> {
        self.by_move.get(move_name).unwrap_or(&self.own)
    }

    pub(super) fn bring(&mut self, full_name: &str, (other, name): (&Self, &str)) {
        self.by_move.insert(full_name.to_owned(), other.get(name).clone());
    }

    /// Gives a move that extends a used one the sprite of that, unless it has pictures of its own sprite. Call it
    /// before `extends` is resolved.
    pub(super) fn inherit(&mut self, document: &Document) {
        let sprite_of = |name| {
            let mut name: &String = name;
            for _ in 0..MOST_BASES {
                let Some(entry) = document.moves.get(name) else { return self.get(name).clone() };
                match entry.extends.as_ref().filter(|_| entry.pictures.is_empty() || self.own.is_none()) {
                    Some(base) if base == name => return self.get(name).clone(),
                    Some(base) => name = base,
                    None => break,
                }
            }
            self.own.clone()
        };
        let found = Vec::from_iter(document.moves.keys().map(|name| (name.clone(), sprite_of(name))));
        self.by_move.extend(found);
    }
}
