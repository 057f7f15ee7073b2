//! Undo and redo, over whole texts, so that no kind of edit can be left out.

use std::collections::VecDeque;

/// The oldest steps are forgotten when all together pass this many bytes.
const MOST_BYTES: usize = 256 << 20;

#[derive(Debug, Default)]
pub(super) struct History {
    past: VecDeque<String>,
    future: Vec<String>,
    /// A drag, or the typing in one field, is under way. Its changes make one step.
    in_gesture: bool,
}

impl History {
    /// Notes the text that a change replaces.
    pub(super) fn record(&mut self, before: String) {
        self.future.clear();
        if !std::mem::replace(&mut self.in_gesture, true) {
            self.past.push_back(before);
            while self.past.iter().map(String::len).sum::<usize>() > MOST_BYTES {
                self.past.pop_front();
            }
        }
    }

    /// Ends a gesture. One that came back to where it began leaves no step.
    pub(super) fn settle(&mut self, present: &str) {
        if std::mem::take(&mut self.in_gesture) {
            self.past.pop_back_if(|before| before == present);
        }
    }

    pub(super) fn previous(&self) -> Option<&String> {
        self.past.back()
    }

    pub(super) fn next(&self) -> Option<&String> {
        self.future.last()
    }

    pub(super) fn went_back(&mut self, from: String) {
        self.past.pop_back();
        self.future.push(from);
    }

    pub(super) fn went_forward(&mut self, from: String) {
        self.future.pop();
        self.past.push_back(from);
    }

    pub(super) fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.past.iter_mut().chain(&mut self.future)
    }
}
