//! The sections of a `.def` or a `.cns`. As in M.U.G.E.N, a line that makes no sense is skipped.

pub(super) struct Section<'a> {
    /// What stands between the brackets.
    pub(super) name: &'a str,
    pub(super) line: usize,
    /// In order. Keys can repeat.
    pub(super) entries: Vec<Entry<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a str,
    pub(super) line: usize,
}

/// `text` has `\n` for line ends.
pub(super) fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let text = text.split(';').next().unwrap_or_default().trim();
        if let Some(header) = text.strip_prefix('[') {
            let name = header.split(']').next().unwrap_or_default().trim();
            sections.push(Section { name, line, entries: Vec::new() });
        } else if let (Some(section), Some((key, value))) = (sections.last_mut(), text.split_once('=')) {
            section.entries.push(Entry { key: key.trim(), value: value.trim(), line });
        }
    }
    sections
}

/// The entries that have a value, in the first section of a name.
pub(super) fn entries<'a>(sections: &[Section<'a>], name: &str) -> impl Iterator<Item = Entry<'a>> {
    let section = sections.iter().find(|section| section.name.eq_ignore_ascii_case(name));
    section.into_iter().flat_map(|section| &section.entries).copied().filter(|entry| !entry.value.is_empty())
}

pub(super) fn find<'a>(sections: &[Section<'a>], name: &str, key: &str) -> Option<Entry<'a>> {
    entries(sections, name).find(|entry| entry.key.eq_ignore_ascii_case(key))
}
