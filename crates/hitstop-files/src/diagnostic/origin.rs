//! Where a document came from, and finding its keys there.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::fmt::Display;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::key::Step;
use super::{Error, Key, Place};

/// The longest line, in bytes, that an error quotes.
const LONGEST_QUOTE: usize = 1_000;

/// In bytes. Columns are counted from the nearest multiple of this, so that many in one long line stay cheap.
const BLOCK: usize = 1_024;

/// A file, and its text if it is TOML.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) path: PathBuf,
    text: Option<Arc<str>>,
    /// By the key of a list in an entry with `extends`, how many inherited items come before those of the text.
    pub(crate) inherited: HashMap<Key, usize>,
}

impl Origin {
    pub(crate) fn text(path: &Path, text: &str) -> Self {
        Self {
            path: path.to_owned(),
            text: Some(text.trim_start_matches('\u{feff}').into()),
            inherited: HashMap::new(),
        }
    }

    /// An imported file, whose places are given by key alone.
    pub(crate) fn without_text(path: &Path) -> Self {
        Self { path: path.to_owned(), text: None, inherited: HashMap::new() }
    }

    pub(crate) fn as_str(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    pub(crate) fn locator(&self) -> Locator<'_> {
        Locator { origin: self, tree: OnceCell::new(), line_starts: OnceCell::new(), blocks: OnceCell::new() }
    }
}

/// Finds places in one origin, parsing its text at most once.
pub(crate) struct Locator<'a> {
    origin: &'a Origin,
    tree: OnceCell<Option<Spanned<DeValue<'a>>>>,
    line_starts: OnceCell<Vec<usize>>,
    /// How many characters come before each [`BLOCK`] of the text.
    blocks: OnceCell<Vec<usize>>,
}

impl Locator<'_> {
    pub(crate) fn place(&self, key: &Key) -> Place {
        let key = self.as_written(key);
        let place =
            self.span(&key).map_or_else(|| Place::file(&self.origin.path), |span| self.place_of(span.start));
        place.part(key.to_string())
    }

    pub(crate) fn error(&self, key: &Key, message: impl Display) -> Error {
        let error = Error::new(self.place(key), message);
        match self.span(&self.as_written(key)) {
            Some(span) => self.quote(error, span),
            None => error,
        }
    }

    /// The key in the text, for one in the document. An item that was inherited is found at its entry's `extends`.
    fn as_written(&self, key: &Key) -> Key {
        let [top, entry, list, Step::Index(index), rest @ ..] = &key.0[..] else { return key.clone() };
        let list = Key(vec![top.clone(), entry.clone(), list.clone()]);
        match index.checked_sub(self.origin.inherited.get(&list).copied().unwrap_or(0)) {
            Some(own) => list.index(own).join(&Key(rest.to_vec())),
            None => Key(vec![top.clone(), entry.clone()]).field("extends"),
        }
    }

    /// An error at a range of bytes in the text.
    pub(crate) fn error_at(&self, span: Range<usize>, message: impl Display) -> Error {
        self.quote(Error::new(self.place_of(span.start), message), span)
    }

    /// Of the value, or of the nearest one around it that the text has.
    fn span(&self, key: &Key) -> Option<Range<usize>> {
        let parse = || {
            let table = DeTable::parse(self.origin.text.as_deref()?).ok()?;
            Some(Spanned::new(0..0, DeValue::Table(table.into_inner())))
        };
        let mut value = self.tree.get_or_init(parse).as_ref()?;
        for step in &key.0 {
            let inner = match step {
                Step::Field(name) => value.get_ref().get(name),
                Step::Index(index) => value.get_ref().get(index),
            };
            let Some(inner) = inner else { break };
            value = inner;
        }
        Some(value.span())
    }

    /// The index of the line that holds a byte, and its range without the line feed.
    fn line(&self, offset: usize) -> (usize, Range<usize>) {
        let text = self.origin.as_str();
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let index = starts.partition_point(|&start| start <= offset) - 1;
        (index, starts[index]..starts.get(index + 1).map_or(text.len(), |next| next - 1))
    }

    fn characters_before(&self, offset: usize) -> usize {
        let bytes = self.origin.as_str().as_bytes();
        // Every byte but the first of a character starts with the bits 10.
        let count = |bytes: &[u8]| bytes.iter().filter(|&byte| byte >> 6 != 0b10).count();
        let blocks = self.blocks.get_or_init(|| {
            let totals = bytes.chunks(BLOCK).scan(0, |total, block| {
                *total += count(block);
                Some(*total)
            });
            std::iter::once(0).chain(totals).collect()
        });
        blocks[offset / BLOCK] + count(&bytes[offset - offset % BLOCK..offset])
    }

    fn place_of(&self, offset: usize) -> Place {
        let text = self.origin.as_str();
        let (index, line) = self.line(offset);
        let column =
            self.characters_before(text.floor_char_boundary(offset)) - self.characters_before(line.start) + 1;
        Place::file(&self.origin.path).line(index + 1).column(column)
    }

    /// Quotes the first line of the span, unless it or a line beside it cannot be shown: it is too long,
    /// or has control characters.
    fn quote(&self, error: Error, span: Range<usize>) -> Error {
        let Some(text) = &self.origin.text else { return error };
        let (_, line) = self.line(span.start);
        let around = [line.start.saturating_sub(1), line.start, line.end + 1];
        let is_unfit = |line: &str| {
            line.len() > LONGEST_QUOTE
                || line.trim_end_matches('\r').contains(|symbol: char| symbol.is_control() && symbol != '\t')
        };
        if around.into_iter().any(|offset| is_unfit(&text[self.line(offset).1])) {
            return error;
        }
        let [start, end] =
            [span.start, span.end.min(line.end)].map(|offset| text.floor_char_boundary(offset));
        error.with_quote(text.clone(), start..end)
    }
}
