//! Dodge events: the near misses that are left once it is known what has landed.

use alloc::vec::Vec;

use crate::contact::NearMiss;
use crate::events::{Dodge, Event};
use crate::geometry::Dimension;
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
use crate::state::{LogKey, State};

/// Reports each group that a life has dodged for the first time, unless it has ended or has struck that life.
pub(super) fn report<D: Dimension>(
    near_misses: &mut [NearMiss],
    (definitions, settings): Rules<'_, D>,
    state: &mut State<D>,
    events: &mut Vec<Event<D>>,
) {
    near_misses.compact_sort();
    for &mut NearMiss { key: key @ LogKey { group, life, .. }, actor } in near_misses {
        let (scene, State { ledger, actors, .. }) = (Scene { definitions, settings, state }, &*state);
        if ledger.has_ended(group) || ledger.is_dodged(group, life) || has_struck(&scene, key) {
            continue;
        }
        let (attack, attacker) = (group.attack, group.attack.slot);
        events.push(Event::Dodged(Dodge {
            actor: actors.id(actor),
            attack,
            attacker: actors.id(attacker),
            actor_data: actors.data(actor),
            attacker_data: actors.data(attacker),
        }));
        state.ledger.note_dodge(group, life);
    }
}

/// Whether the key's group of hitboxes has logged any group of that life's boxes.
fn has_struck<D: Dimension>(scene: &Scene<'_, D>, key: LogKey) -> bool {
    let lists = scene.state.pins.sharing_life(key.life.slot).flat_map(|slot| scene.posed_actor(slot).lists());
    let defences = lists.flat_map(|(_, boxes)| {
        boxes.hurt.iter().map(|it| &it.defence).chain(boxes.shield.iter().map(|it| &it.defence))
    });
    let mut box_groups = defences.map(|defence| defence.rules.group).chain([key.box_group]);
    box_groups.any(|box_group| scene.state.ledger.entry(LogKey { box_group, ..key }).is_some())
}
