//! Numbers that do not depend on the match, such as `-.8` or `1 + 11`.

use super::syntax::in_brackets;
use crate::limits;

/// Longer text is not looked into, which bounds recursion.
const LONGEST: usize = 100;

/// The value of numbers joined by `+`, `-`, `*`, `/` and brackets.
pub(super) fn constant(text: &str) -> Option<f64> {
    let (value, _) = Some(text).filter(|text| text.len() <= LONGEST).and_then(evaluate)?;
    (value.abs() <= f64::from(limits::MAGNITUDE)).then_some(value)
}

/// The same, if it is an integer. `2.0` is one.
pub(super) fn integer(text: &str) -> Option<i32> {
    text.trim()
        .parse()
        .ok()
        .or_else(|| constant(text).filter(|value| value.fract() == 0.0).map(|value| value as i32))
}

/// The number that a text starts with. Outside a state's expressions, the engine passes over whatever follows it.
pub(super) fn leading_number(text: &str) -> Option<f64> {
    let text = text.trim_start();
    let digits =
        text.strip_prefix(['-', '+']).unwrap_or(text).trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = digits
        .strip_prefix('.')
        .map_or(digits, |rest| rest.trim_start_matches(|it: char| it.is_ascii_digit()));
    text[..text.len() - rest.len()].parse().ok()
}

/// Also says whether it is an integer, since dividing two of those drops the remainder.
fn evaluate(text: &str) -> Option<(f64, bool)> {
    let text = text.trim();
    if let Some(index) = last_operator(text, ['+', '-']).or_else(|| last_operator(text, ['*', '/'])) {
        let ((a, a_is_integer), (b, b_is_integer)) =
            (evaluate(&text[..index])?, evaluate(&text[index + 1..])?);
        let is_integer = a_is_integer && b_is_integer;
        let value = match &text[index..=index] {
            "+" => a + b,
            "-" => a - b,
            "*" => a * b,
            _ => a / b,
        };
        Some((if is_integer { value.trunc() } else { value }, is_integer))
    } else if let Some(rest) = text.strip_prefix('-') {
        evaluate(rest).map(|(value, is_integer)| (-value, is_integer))
    } else if let Some(inner) = in_brackets(text) {
        evaluate(inner)
    } else {
        Some((text.parse().ok()?, !text.contains('.')))
    }
}

/// The last that is outside brackets and follows an operand, and so is no sign.
fn last_operator(text: &str, operators: [char; 2]) -> Option<usize> {
    text.rmatch_indices(operators).map(|(index, _)| index).find(|&index| {
        let before = text[..index].trim_end();
        before.ends_with(|last: char| last.is_ascii_digit() || matches!(last, '.' | ')'))
            && before.matches('(').count() == before.matches(')').count()
    })
}

#[cfg(test)]
mod tests {
    use super::constant;

    #[test]
    fn arithmetic_is_the_engine_s() {
        let texts = ["-.5", "1 + 2 * 3", "9 - 3 - 2", "-7 / 2", "7 / 2.0", "-(1 + 2) * -2", "+4"];
        assert_eq!(texts.map(constant), [-0.5, 7.0, 4.0, -3.0, 3.5, 6.0, 4.0].map(Some));
        for text in ["", "var(1) + 2", "2 ** 3", "1 / 0", "nan", "(1", "1 +", "(a = 1) * 5"] {
            assert_eq!(constant(text), None, "{text}");
        }
    }
}
