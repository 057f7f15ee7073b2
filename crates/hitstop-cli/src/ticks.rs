//! The option `--ticks`.

use std::ops::RangeInclusive;

pub(crate) fn parse(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("write it as FIRST-LAST, counted from 1, such as 20-45"),
    }
}
