//! Terms that compare something with constants, such as `stateno=[200,299]`. The text has no spaces.

use std::ops::RangeInclusive;

use super::constant::{constant, integer};

const OPERATORS: [&str; 6] = ["!=", "<=", ">=", "=", "<", ">"];

/// A test of a whole number.
pub(super) struct Comparison {
    pub(super) range: RangeInclusive<i64>,
    /// It holds outside the range.
    pub(super) is_negated: bool,
}

impl Comparison {
    /// An operator, and a whole number or an interval.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (operator, operand) = split_operator(text)?;
        let whole = |text: &str| integer(text).map(i64::from);
        let range = match (operator, operand.split_once(',')) {
            ("=" | "!=", Some((low, high))) => {
                let first = whole(low.strip_prefix(['[', '('])?)? + i64::from(low.starts_with('('));
                first..=whole(high.strip_suffix([']', ')'])?)? - i64::from(high.ends_with(')'))
            }
            ("=" | "!=", None) => whole(operand)?..=whole(operand)?,
            ("<" | "<=", _) => i64::MIN + 1..=whole(operand)? - i64::from(operator == "<"),
            _ => whole(operand)? + i64::from(operator == ">")..=i64::MAX,
        };
        Some(Self { range, is_negated: operator == "!=" })
    }

    pub(super) fn holds(&self, value: i64) -> bool {
        self.range.contains(&value) != self.is_negated
    }

    /// Whether it holds for a count above 0, if that is the same for every such count.
    pub(super) fn holds_above_zero(&self) -> Option<bool> {
        let is_alike = *self.range.end() < 1 || self.range.contains(&1) && self.range.contains(&i64::MAX);
        is_alike.then(|| self.holds(1))
    }
}

/// What is tested, and the test. A term with no operator asks whether something is other than 0.
pub(super) fn split_term(text: &str) -> (&str, &str) {
    text.find(['=', '!', '<', '>']).map_or((text, "!=0"), |index| text.split_at(index))
}

/// Whether a test is `=`, as opposed to `!=`, and what follows that.
pub(super) fn split_equality(test: &str) -> Option<(bool, &str)> {
    let (operator, operand) = split_operator(test)?;
    matches!(operator, "=" | "!=").then_some((operator == "=", operand))
}

/// Whether a number that may have a fraction passes a test of order.
pub(super) fn is_in_order(value: f64, test: &str) -> Option<bool> {
    let (operator, operand) = split_operator(test)?;
    let bound = constant(operand)?;
    match operator {
        "<" => Some(value < bound),
        "<=" => Some(value <= bound),
        ">" => Some(value > bound),
        ">=" => Some(value >= bound),
        _ => None,
    }
}

fn split_operator(test: &str) -> Option<(&str, &str)> {
    OPERATORS.into_iter().find_map(|operator| Some((operator, test.strip_prefix(operator)?)))
}
