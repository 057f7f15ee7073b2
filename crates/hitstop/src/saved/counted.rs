//! Gives an iterator the length that a list in a snapshot starts with.

/// Counts the items first.
pub(crate) fn counted<I: Iterator + Clone>(items: I) -> impl ExactSizeIterator<Item = I::Item> {
    Counted { left: items.clone().count(), items }
}

struct Counted<I> {
    items: I,
    left: usize,
}

impl<I: Iterator> Iterator for Counted<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.left = self.left.saturating_sub(1);
        self.items.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<I: Iterator> ExactSizeIterator for Counted<I> {}
