//! Refusing TOML that would take too much memory to parse, before any is spent.
//!
//! The parser keeps every token, and builds a tree with a hash table for each table of the text, so a file takes from
//! 8 to over 200 times its size, by its shape. One pass of the lexer, which keeps no token, reckons that up.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::diagnostic::Origin;
use crate::{Error, limits};

// Bytes of memory for each of these, rounded up from measurements, with the slack of a list that has just doubled.
const BYTE: u64 = 8;
const TOKEN: u64 = 60;
/// With room for its first keys, and the entry of the document that it becomes.
const TABLE: u64 = 1_200;
/// With room for its first items.
const LIST: u64 = 400;
/// Each key of a table or comma of a list, after the first [`FREE`].
const KEY: u64 = 300;
const ITEM: u64 = 200;
const FREE: u64 = 3;

/// The bytes of memory that parsing some files takes.
#[derive(Default)]
pub(crate) struct ParsingCost(u64);

impl ParsingCost {
    /// Adds a file, or fails at the place in it where the limit is passed.
    pub(crate) fn add(&mut self, origin: &Origin) -> Result<(), Error> {
        let others = if self.0 > 0 { ", with those read before it" } else { "" };
        let mut shape = Shape::default();
        for token in Source::new(origin.as_str()).lex() {
            let span = token.span();
            self.0 += TOKEN + BYTE * span.len() as u64 + shape.follow(token.kind());
            if self.0 > limits::PARSING_BYTES {
                let message = format!(
                    "the file is too large{others}: by here it would take more than the limit of {} MiB of memory to read",
                    limits::PARSING_BYTES >> 20
                );
                let error = origin.locator().error_at(span.start()..span.end(), message);
                return Err(error.with_help("split it into files that are loaded one by one"));
            }
        }
        Ok(())
    }
}

/// As much of the grammar as it takes to count tables, lists, keys and items.
#[derive(Default)]
struct Shape {
    /// The keys so far under the last `[header]`.
    keys: u64,
    /// For each open bracket, whether it is a list's, and its commas or keys so far.
    open: Vec<(bool, u64)>,
    in_header: bool,
    /// Whether this line has had its `=`, after which a `[` opens a list and not a header.
    in_value: bool,
    /// Each dot in a key makes a table. One in a number does not, and only what follows tells them apart.
    dots: u64,
}

impl Shape {
    /// The cost of what the next token adds to the tree.
    fn follow(&mut self, kind: TokenKind) -> u64 {
        let one_more = |count: &mut u64, cost: u64| {
            *count += 1;
            if *count > FREE { cost } else { 0 }
        };
        match kind {
            TokenKind::Dot if self.in_header => return TABLE,
            TokenKind::Dot => self.dots += 1,
            TokenKind::Equals => {
                self.in_value = true;
                let keys = self.open.last_mut().map_or(&mut self.keys, |(_, keys)| keys);
                return one_more(keys, KEY) + TABLE * std::mem::take(&mut self.dots);
            }
            TokenKind::LeftSquareBracket if !self.in_value => {
                self.keys = 0;
                return if std::mem::replace(&mut self.in_header, true) { 0 } else { TABLE };
            }
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                let is_list = kind == TokenKind::LeftSquareBracket;
                self.open.push((is_list, 0));
                return if is_list { LIST } else { TABLE };
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => _ = self.open.pop(),
            TokenKind::Comma => {
                self.dots = 0;
                if let Some((true, commas)) = self.open.last_mut() {
                    return one_more(commas, ITEM);
                }
            }
            TokenKind::Newline => {
                (self.dots, self.in_header, self.in_value) = (0, false, !self.open.is_empty())
            }
            _ => {}
        }
        0
    }
}
