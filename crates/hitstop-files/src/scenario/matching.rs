//! A maximum one-to-one matching between entries and events, by augmenting paths.

use std::collections::{HashMap, VecDeque};

/// For each of `events`, the entry that it is paired with. `fits` has the events that each entry fits.
pub(super) fn match_up(fits: &[Vec<usize>], events: usize) -> Vec<Option<usize>> {
    let mut partners = vec![None; events];
    let mut taken: Vec<Option<usize>> = vec![None; fits.len()];
    for start in 0..fits.len() {
        // Search outward for a free event, noting which entry reached each one.
        let mut reached_by = HashMap::new();
        let mut queue = VecDeque::from([start]);
        let mut free = None;
        while let (None, Some(entry)) = (free, queue.pop_front()) {
            for &event in &fits[entry] {
                if *reached_by.entry(event).or_insert(entry) == entry {
                    match partners[event] {
                        Some(holder) => queue.push_back(holder),
                        None => free = free.or(Some(event)),
                    }
                }
            }
        }
        // Each entry on the way back takes the event that it reached, and gives up the one it had.
        while let Some(event) = free {
            let entry = reached_by[&event];
            partners[event] = Some(entry);
            free = taken[entry].replace(event);
        }
    }
    partners
}

#[cfg(test)]
mod tests {
    use super::match_up;

    /// The most entries that can have an event each, found by trying every way.
    fn most(fits: &[Vec<usize>], used: u32) -> usize {
        let Some((first, rest)) = fits.split_first() else { return 0 };
        let free = first.iter().filter(|&&event| used >> event & 1 == 0);
        free.map(|event| 1 + most(rest, used | 1 << event)).fold(most(rest, used), usize::max)
    }

    #[test]
    fn the_matching_is_as_large_as_any() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..500 {
            let fits: Vec<Vec<_>> =
                (0..6).map(|_| (0..6).filter(|_| random.u8(..3) == 0).collect()).collect();
            let pairs =
                match_up(&fits, 6).into_iter().enumerate().filter_map(|(event, entry)| Some((entry?, event)));
            let pairs: std::collections::HashMap<_, _> = pairs.collect();
            assert!(pairs.iter().all(|(&entry, event)| fits[entry].contains(event)));
            assert_eq!(pairs.len(), most(&fits, 0));
        }
    }
}
