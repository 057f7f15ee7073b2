//! Changes to an actor's list of reactions. Each touches one entry, so that the comments among them stay.

use serde_json::{Value as Json, json};

use super::{Editor, Owner};
use crate::file::{Key, Tree};

impl Editor {
    pub(crate) fn add_reaction(&mut self, owner: &Owner) {
        self.change_reactions(owner, |tree, list| tree.insert(list, None, &json!({})));
    }

    /// Null leaves the key out.
    pub(crate) fn set_reaction_key(&mut self, owner: &Owner, index: usize, name: &str, value: &Json) {
        self.change_reactions(owner, |tree, list| tree.set(&list.index(index).field(name), value));
    }

    pub(crate) fn delete_reaction(&mut self, owner: &Owner, index: usize) {
        let inherits = self.base_of(owner).is_some();
        self.change_reactions(owner, |tree, list| {
            tree.remove(&list.index(index))?;
            // With no list of its own, it would have the inherited one again.
            if inherits && tree.get(list).is_none() { tree.set(list, &json!([])) } else { Some(()) }
        });
    }

    /// Swaps a reaction with the one before it, which it then takes precedence over.
    pub(crate) fn raise_reaction(&mut self, owner: &Owner, index: usize) {
        self.change_reactions(owner, |tree, list| {
            let keys = [list.index(index.checked_sub(1)?), list.index(index)];
            let [before, raised] = keys.each_ref().map(|key| tree.value_at(key));
            tree.set(&keys[0], &raised).and_then(|()| tree.set(&keys[1], &before))
        });
    }

    fn change_reactions(&mut self, owner: &Owner, change: impl FnOnce(&mut Tree, &Key) -> Option<()>) {
        let (list, whole) =
            (owner.key().field("reactions"), owner.to_json(self.document())["reactions"].take());
        self.change_track((&list, whole), |tree| change(tree, &list));
    }
}
