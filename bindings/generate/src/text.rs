//! Small helpers for building text.

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Each line after a prefix, as for a comment.
pub fn prefixed(prefix: &str, lines: &[String]) -> String {
    lines.iter().map(|line| format!("{prefix}{line}\n")).collect()
}

/// The text that `write` gives for each item, with `separator` between them.
pub fn joined<T>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    write: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(separator)
}

/// As `joined`, with no separator, for text that can fail.
pub fn try_joined<T>(
    items: impl IntoIterator<Item = T>,
    write: impl FnMut(T) -> Result<String>,
) -> Result<String> {
    items.into_iter().map(write).collect()
}
