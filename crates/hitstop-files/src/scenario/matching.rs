//! A maximum bipartite matching between events and entries, by the Pothen-Fan algorithm: depth-first
//! searches for augmenting paths, in phases that each visit a pairing at most once.
//!
//! Equal entries are one *pattern* with room for several events, so a thousand equal entries and their
//! thousand events make a thousand edges, not a million.

/// For each pattern, the events that it is paired with: at most its `room`. `fits` has the patterns
/// that each event fits.
pub(super) fn match_up(fits: &[Vec<usize>], room: &[usize]) -> Vec<Vec<usize>> {
    let mut matching =
        Matching { fits, room, held: vec![Vec::new(); room.len()], visited: vec![0; room.len()] };
    let mut unpaired = Vec::from_iter(0..fits.len());
    loop {
        let before = unpaired.len();
        matching.visited.fill(0);
        unpaired.retain(|&event| !matching.augment(event));
        if unpaired.len() == before {
            return matching.held;
        }
    }
}

struct Matching<'a> {
    fits: &'a [Vec<usize>],
    room: &'a [usize],
    /// The events that each pattern is paired with.
    held: Vec<Vec<usize>>,
    /// How many of each pattern's events this phase has tried to move to another pattern.
    visited: Vec<usize>,
}

impl Matching<'_> {
    /// Pairs an event, moving others to make room. False if this phase finds no way.
    fn augment(&mut self, start: usize) -> bool {
        // Each step is an event, and the pattern and position in `held` that it would take over.
        let mut path: Vec<(usize, usize, usize)> = Vec::new();
        let mut event = start;
        loop {
            let patterns = || self.fits[event].iter().copied();
            if let Some(free) = patterns().find(|&pattern| self.held[pattern].len() < self.room[pattern]) {
                self.held[free].push(event);
                for (event, pattern, position) in path {
                    self.held[pattern][position] = event;
                }
                return true;
            }
            if let Some(full) = patterns().find(|&pattern| self.visited[pattern] < self.held[pattern].len()) {
                let position = self.visited[full];
                self.visited[full] += 1;
                path.push((event, full, position));
                event = self.held[full][position];
            } else if let Some((previous, ..)) = path.pop() {
                event = previous;
            } else {
                return false;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::match_up;

    /// The most events that can be paired, found by trying every way.
    fn most(fits: &[Vec<usize>], room: [usize; 5]) -> usize {
        let Some((first, rest)) = fits.split_first() else { return 0 };
        let paired_with = |&pattern: &usize| {
            let mut room = room;
            room[pattern] = room[pattern].checked_sub(1)?;
            Some(1 + most(rest, room))
        };
        first.iter().filter_map(paired_with).fold(most(rest, room), usize::max)
    }

    #[test]
    fn the_matching_is_as_large_as_any() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..2000 {
            let room = [(); 5].map(|()| random.usize(..3));
            let fits: Vec<Vec<_>> =
                (0..7).map(|_| (0..5).filter(|_| random.u8(..3) == 0).collect()).collect();
            let held = match_up(&fits, &room);
            for (pattern, events) in held.iter().enumerate() {
                assert!(events.len() <= room[pattern]);
                assert!(events.iter().all(|&event| fits[event].contains(&pattern)));
            }
            let paired = held.concat();
            assert_eq!(HashSet::<_>::from_iter(&paired).len(), paired.len());
            assert_eq!(paired.len(), most(&fits, room));
        }
    }
}
