//! The pushboxes of a crowd. Plain actors that are alike share one copy, so a horde places its pushbox only once.

use alloc::vec::Vec;
use core::ops::{Index, Range};

use super::pusher::Pusher;
use crate::geometry::Dimension;
use crate::scene::Scene;
use crate::state::{Flags, State};

/// The number of kinds of actor that are remembered, counting each facing as one.
const MODELS: usize = 16;

/// The pushboxes of one member.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outfit {
    /// Their range in [`Pushers`].
    pub(super) first: u32,
    pub(super) end: u32,
    /// The greatest of their half widths.
    pub(super) half_width: f32,
}

impl Outfit {
    pub(super) fn places(self) -> Range<u32> {
        self.first..self.end
    }
}

/// The pushboxes of all the members, each relative to its member.
#[derive(Clone, Debug, Default)]
pub(super) struct Pushers<D: Dimension> {
    list: Vec<Pusher<D>>,
    /// A cache: the slot of the last plain actor of each kind, and its outfit.
    models: [Option<(u32, Outfit)>; MODELS],
}

impl<D: Dimension> Pushers<D> {
    pub(super) fn clear(&mut self) {
        self.list.clear();
        self.models = [None; MODELS];
    }

    /// Adds the pushboxes of some actors, which move with the member in a slot.
    pub(super) fn add(
        &mut self,
        scene: &Scene<'_, D>,
        slot: u32,
        bearers: impl Iterator<Item = u32>,
    ) -> Outfit {
        let first = self.list.len();
        for bearer in bearers {
            self.list.extend(Pusher::all_of(
                scene.posed_actor(bearer),
                slot,
                scene.state.actors.position[slot as usize],
            ));
        }
        let half_width = self.list[first..].iter().map(Pusher::half_width).fold(0.0, f32::max);
        Outfit { first: first as u32, end: self.list.len() as u32, half_width }
    }

    /// As `add`, for a member that has only its own pushboxes.
    #[inline]
    pub(super) fn add_own(&mut self, scene: &Scene<'_, D>, slot: u32) -> Outfit {
        let (actors, alone) = (&scene.state.actors, core::iter::once(slot));
        if actors.has(slot, Flags::CUSTOM_BOUNDS) {
            return self.add(scene, slot, alone);
        }
        let (kind, facing) =
            (actors.definition[slot as usize].to_bits(), actors.orientation[slot as usize].mirrored);
        let model = (2 * kind as u8 as usize + usize::from(facing)) % MODELS;
        if let Some((_, outfit)) =
            self.models[model].filter(|&(other, _)| are_alike(scene.state, [slot, other]))
        {
            return outfit;
        }
        let outfit = self.add(scene, slot, alone);
        self.models[model] = Some((slot, outfit));
        outfit
    }

    pub(super) fn of(&self, outfit: Outfit) -> &[Pusher<D>] {
        &self.list[outfit.first as usize..outfit.end as usize]
    }
}

impl<D: Dimension> Index<u32> for Pushers<D> {
    type Output = Pusher<D>;

    #[inline]
    fn index(&self, place: u32) -> &Pusher<D> {
        &self.list[place as usize]
    }
}

/// Whether two actors with no move, bone or parent have the same boxes around their positions.
#[inline]
fn are_alike<D: Dimension>(State { actors, tags_and_switches, .. }: &State<D>, [a, b]: [u32; 2]) -> bool {
    let off = |slot| tags_and_switches.get(slot).map(|own| own.off);
    actors.definition[a as usize] == actors.definition[b as usize]
        && actors.orientation[a as usize] == actors.orientation[b as usize]
        && off(a) == off(b)
}
