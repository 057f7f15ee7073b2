//! Adding to and removing from TOML arrays, with each comment left beside what it was beside.
//!
//! A comment at the end of an entry's line is held in the gap before the next entry.

use toml_edit::{Array, Value};

use super::comments;

/// Gives the tables of a new list a line each.
pub(super) fn of(mut list: Array) -> Array {
    if list.iter().any(Value::is_inline_table) {
        let gaps = [vec!["\n  ".to_owned(); list.len()], vec!["\n".to_owned()]].concat();
        set_gaps(&mut list, gaps);
        list.set_trailing_comma(true);
    }
    list
}

/// Puts `new` at `index`, or else at the end. Tables get a line each.
pub(super) fn insert(list: &mut Array, index: Option<usize>, mut new: Value) {
    let index = index.unwrap_or(list.len());
    let mut gaps = gaps(list);
    if new.is_inline_table() && !gaps.iter().any(|gap| gap.contains('\n')) {
        gaps.fill("\n  ".to_owned());
        gaps[list.len()] = "\n".to_owned();
        list.set_trailing_comma(true);
    }
    let indent =
        gaps[..list.len()].iter().rev().find_map(|gap| gap.rsplit_once('\n')).map_or("  ", |gap| gap.1);
    let (before, after) = match gaps[index].split_once('\n') {
        Some((comment, rest)) => (format!("{comment}\n{indent}"), format!("\n{rest}")),
        None if list.is_empty() => (String::new(), String::new()),
        None if index == 0 => (gaps[0].clone(), " ".to_owned()),
        None => (" ".to_owned(), gaps[index].clone()),
    };
    gaps.splice(index..=index, [before, after]);
    new.decor_mut().clear();
    list.insert_formatted(index, new);
    set_gaps(list, gaps);
}

/// Removes an entry, and the comment at the end of its line.
pub(super) fn remove(list: &mut Array, index: usize) {
    let mut gaps = gaps(list);
    let joined = match (gaps[index].rsplit_once('\n'), gaps[index + 1].split_once('\n')) {
        (Some((above, _)), Some((_, below))) => format!("{above}\n{below}"),
        (Some(_), None) => gaps[index].clone(),
        (None, None) if index == 0 => gaps[0].clone(),
        (None, _) => gaps[index + 1].clone(),
    };
    gaps.splice(index..=index + 1, [joined]);
    list.remove(index);
    set_gaps(list, gaps);
}

/// Removes an entry. In its place go `inner`, the lines of comment from inside it, and the one at the end of its line.
pub(super) fn replace_with_comments(list: &mut Array, index: usize, inner: &str) {
    let mut gaps = gaps(list);
    let (beside, below) = gaps[index + 1].split_once('\n').unwrap_or(("", &gaps[index + 1]));
    let notes = inner.to_owned() + &comments::lines(beside);
    if notes.is_empty() {
        set_gaps(list, gaps);
        return remove(list, index);
    }
    let (above, indent) = gaps[index].rsplit_once('\n').unwrap_or(("", "  "));
    let notes: String = notes.lines().flat_map(|line| [indent, line, "\n"]).collect();
    let joined = format!("{above}\n{notes}{below}");
    gaps.splice(index..=index + 1, [joined]);
    list.remove(index);
    set_gaps(list, gaps);
}

/// The text before each entry, and then that before the closing bracket.
fn gaps(list: &mut Array) -> Vec<String> {
    let text = |raw: Option<&_>| comments::text(raw).to_owned();
    let mut gaps: Vec<_> = list.iter().map(|entry| text(entry.decor().prefix())).collect();
    let mut closing = text(Some(list.trailing()));
    if let Some(last) = list.iter_mut().last() {
        closing.insert_str(0, &text(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    gaps.push(closing);
    gaps
}

fn set_gaps(list: &mut Array, mut gaps: Vec<String>) {
    list.set_trailing(gaps.pop().unwrap_or_default());
    list.iter_mut().zip(gaps).for_each(|(entry, gap)| entry.decor_mut().set_prefix(gap));
}
