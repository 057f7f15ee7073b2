//! Generated lines within files that are otherwise written by hand.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::{Captures, Regex};

use crate::Result;

/// The path of a file, and its new text.
type Source = (PathBuf, String);

/// A struct with generated fields, and the library's types whose keys those are.
pub struct Holder {
    pub name: String,
    /// The name of its file, without the extension.
    pub module: String,
    pub owners: Vec<String>,
}

/// Fills the fields between `// Generated from the keys of A, B.` and `// End of the generated keys.` in each Rust
/// file of a folder. Gives the structs that have such lines, and the new text of their files.
pub fn fill_structs(
    folder: &Path,
    fields: impl Fn(&Holder) -> Result<String>,
) -> Result<(Vec<Holder>, Vec<Source>)> {
    let pattern = Regex::new(concat!(
        r"(pub struct (\w+) \{\n(?:    .*\n)*?    // Generated from the keys of (.*)\.\n)",
        r"(?:.*\n)*?(    // End of the generated keys\.)"
    ))?;
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let (mut holders, mut files) = (Vec::new(), Vec::new());
    for path in paths.into_iter().filter(|path| path.is_file()) {
        let text = fs::read_to_string(&path)?;
        if pattern.is_match(&text) {
            let filled = replace(&pattern, &text, |found| {
                let module = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                let owners = found[3].split(", ").map(String::from).collect();
                let holder = Holder { name: found[2].into(), module, owners };
                let lines = fields(&holder)?;
                holders.push(holder);
                Ok(format!("{}{lines}{}", &found[1], &found[4]))
            })?;
            files.push((path, filled));
        }
    }
    Ok((holders, files))
}

/// As `Regex::replace_all`, for a replacement that can fail.
pub fn replace(
    pattern: &Regex,
    text: &str,
    mut with: impl FnMut(&Captures<'_>) -> Result<String>,
) -> Result<String> {
    let (mut result, mut end) = (String::new(), 0);
    for found in pattern.captures_iter(text) {
        let whole = found.get(0).ok_or("a match has no text")?;
        result += &text[end..whole.start()];
        result += &with(&found)?;
        end = whole.end();
    }
    Ok(result + &text[end..])
}

/// A doc comment, indented and wrapped as the source is.
pub fn comment(indent: &str, text: &str) -> String {
    let prefix = format!("{indent}/// ");
    let options = textwrap::Options::new(116).initial_indent(&prefix).subsequent_indent(&prefix);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}
