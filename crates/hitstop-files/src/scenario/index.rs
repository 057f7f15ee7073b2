//! Finds the entries of `expect` that an event may fit, without trying each.
//!
//! Entries are grouped by the keys that they give. Within a group, names are looked up by hash, and
//! numbers by binary search, one number after another, in rows that are sorted lexicographically.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::fields::Fields;

/// An index of entries, by their positions in the list that it was made from.
pub(super) struct Index {
    /// By the keys that are given, and then by their words.
    groups: IndexMap<Vec<String>, HashMap<Vec<String>, Rows>>,
}

/// Entries that differ only in their numbers.
#[derive(Default)]
struct Rows {
    /// In order of `lows`.
    rows: Vec<Row>,
    /// For each number, the widest span that a row has.
    widths: Vec<f64>,
}

struct Row {
    entry: usize,
    /// The low end of each number's span.
    lows: Vec<f64>,
}

impl Index {
    pub(super) fn new<'a>(entries: impl Iterator<Item = &'a Fields>) -> Self {
        let mut groups: IndexMap<_, HashMap<_, Rows>> = IndexMap::new();
        for (entry, wanted) in entries.enumerate() {
            let keys = Vec::from_iter(wanted.compared_keys().map(str::to_owned));
            let terms = wanted.terms(&keys).unwrap_or_default();
            let Rows { rows, widths } = groups.entry(keys).or_default().entry(terms.words).or_default();
            widths.resize(terms.spans.len(), 0.);
            for (width, [low, high]) in widths.iter_mut().zip(&terms.spans) {
                *width = width.max(high - low);
            }
            rows.push(Row { entry, lows: terms.spans.iter().map(|&[low, _]| low).collect() });
        }
        for Rows { rows, .. } in groups.values_mut().flat_map(HashMap::values_mut) {
            rows.sort_by(|a, b| a.lows.partial_cmp(&b.lows).unwrap_or(std::cmp::Ordering::Equal));
        }
        Self { groups }
    }

    /// Every entry that the event fits, and perhaps some that it nearly does, in ascending order.
    pub(super) fn candidates(&self, actual: &Fields) -> Vec<usize> {
        let mut found = Vec::new();
        for (keys, by_words) in &self.groups {
            if let Some(terms) = actual.terms(keys)
                && let Some(Rows { rows, widths }) = by_words.get(&terms.words)
            {
                let windows = terms.spans.iter().zip(widths).map(|(&[low, high], width)| [low - width, high]);
                search(rows, &Vec::from_iter(windows), 0, &mut found);
            }
        }
        found.sort_unstable();
        found
    }
}

/// Adds the rows whose low ends are in the `windows`, from `column` on. They agree in the columns before.
fn search(rows: &[Row], windows: &[[f64; 2]], column: usize, found: &mut Vec<usize>) {
    let Some(&[least, most]) = windows.get(column) else {
        return found.extend(rows.iter().map(|row| row.entry));
    };
    let mut rest = &rows[rows.partition_point(|row| row.lows[column] < least)..];
    while let Some(low) = rest.first().map(|row| row.lows[column]).filter(|&low| low <= most) {
        let (equal, greater) = rest.split_at(rest.partition_point(|row| row.lows[column] <= low));
        search(equal, windows, column + 1, found);
        rest = greater;
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Fields, Index};

    #[test]
    fn every_entry_that_fits_is_a_candidate() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut fields = |is_entry: bool| {
            let [a, b, c, d] = [(); 4].map(|()| f32::from(random.u8(..6)) / 1000.);
            let tags = [json!([]), json!(["a", "b"]), json!(["b", "a", "b"])][random.usize(..3)].clone();
            let mut value =
                json!({ "victim": random.bool().to_string(), "damage": a, "point": [b, c], "tags": tags });
            if is_entry {
                value["x"] = json!({ "min": d });
                value["y"] = json!({ "min": d - a, "max": d });
                value.as_object_mut().unwrap().retain(|_, _| random.bool());
            }
            Fields::of(&value)
        };
        let entries = Vec::from_iter((0..300).map(|_| fields(true)));
        let index = Index::new(entries.iter());
        for actual in (0..100).map(|_| fields(false)) {
            let fits = |&entry: &usize| entries[entry].differences(&actual) == 0;
            let found = Vec::from_iter(index.candidates(&actual).into_iter().filter(fits));
            assert_eq!(found, Vec::from_iter((0..entries.len()).filter(fits)));
        }
    }

    #[test]
    fn entries_that_differ_in_one_name_or_number_are_not_candidates() {
        let by_name = |index: usize| json!({ "tick": 1, "victim": index.to_string() });
        let by_number = |index: usize| json!({ "tick": 1, "point": [0, index] });
        let by_interval =
            |index: usize| json!({ "tick": 1, "y": { "min": index as f64 - 0.4, "max": index } });
        let entries = (0..1000).flat_map(|index| [by_name(index), by_number(index), by_interval(index)]);
        let entries = Vec::from_iter(entries.map(|entry| Fields::of(&entry)));
        let actual = Fields::of(&json!({ "tick": 1, "victim": "7", "point": [0, 7] }));
        assert_eq!(Index::new(entries.iter()).candidates(&actual), [21, 22, 23]);
    }
}
