//! Refusing TOML that would take too much memory to parse, before any is spent.
//!
//! The parser keeps every token, and builds a tree with a hash table for each table of the text, so a file takes from
//! 10 to over 300 times its size, by its shape. One pass of the lexer, which allocates nothing, reckons that up.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::diagnostic::Origin;
use crate::{Error, limits};

// Bytes of memory for each of these, rounded up from measurements. Lists grow by doubling, which is counted in.
const BYTE: u64 = 10;
const TOKEN: u64 = 72;
const KEY: u64 = 100;
const ITEM: u64 = 50;
const LIST: u64 = 100;
const TABLE: u64 = 500;

/// The bytes of memory that parsing some files takes.
#[derive(Default)]
pub(crate) struct ParsingCost(u64);

impl ParsingCost {
    /// Adds a file, or fails at the place in it where the limit is passed.
    pub(crate) fn add(&mut self, origin: &Origin) -> Result<(), Error> {
        let others = if self.0 > 0 { ", with those read before it" } else { "" };
        // Each dot in a key makes a table. One in a number does not, and only what follows tells them apart.
        let mut dots = 0;
        // The brackets that are open, and whether they are those of a `[header]`.
        let (mut depth, mut in_header, mut at_line_start) = (0_usize, false, true);
        for token in Source::new(origin.as_str()).lex() {
            let (kind, span) = (token.kind(), token.span());
            let mut cost = TOKEN + BYTE * span.len() as u64;
            match kind {
                TokenKind::Dot => dots += 1,
                TokenKind::Equals => cost += KEY + TABLE * std::mem::take(&mut dots),
                TokenKind::LeftSquareBracket if depth == 0 && at_line_start => {
                    (depth, in_header) = (1, true);
                    cost += KEY + TABLE;
                }
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                    depth += 1;
                    cost += if kind == TokenKind::LeftCurlyBracket { TABLE } else { LIST };
                }
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    depth = depth.saturating_sub(1);
                    cost += TABLE * std::mem::take(&mut dots) * u64::from(in_header);
                    in_header = false;
                }
                TokenKind::Comma => (cost, dots) = (cost + ITEM, 0),
                TokenKind::Newline => dots = 0,
                _ => {}
            }
            at_line_start = kind == TokenKind::Newline || (at_line_start && kind == TokenKind::Whitespace);
            self.0 += cost;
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
