//! An unstable sort of little code: insertion sort for a few items, and heapsort for more.
//!
//! The standard library's is some kilobytes for each type and comparison, which every game compiles and ships. It is
//! faster on long lists, so it is kept for those that are long in an ordinary step, and for plain numbers.

use core::cmp::Ordering;

/// Up to this many items are sorted by insertion.
const FEW: usize = 20;

/// Sorts a slice in place, with no allocation, in O(n log n), and in O(n) if it is in order already.
pub(crate) trait CompactSort<T> {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn compact_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    fn compact_sort(&mut self)
    where
        T: Ord,
    {
        self.compact_sort_by(T::cmp);
    }
}

impl<T> CompactSort<T> for [T] {
    #[inline]
    fn compact_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for next in 1..self.len() {
            let mut at = next;
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                if self.len() > FEW {
                    return tiny_sort::unstable::sort_by(self, compare);
                }
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 0..5 * FEW {
            for ordered in [0, length / 2, length.saturating_sub(1), length] {
                let mut items: Vec<_> = (0..length).map(|_| rng.u8(..50)).collect();
                items[..ordered].sort_unstable();
                let mut expected = items.clone();
                expected.sort_unstable();
                items.compact_sort();
                assert_eq!(items, expected);
            }
        }
    }
}
