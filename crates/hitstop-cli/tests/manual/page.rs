//! Markdown files, as their blocks of code, links and headings.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::{ROOT, read};

pub(crate) struct Page {
    /// From the top of the repository.
    pub(crate) path: String,
    pub(crate) blocks: Vec<Block>,
    /// Where each link and image points, as it is written.
    pub(crate) links: Vec<String>,
    pub(crate) headings: Vec<String>,
}

pub(crate) struct Block {
    pub(crate) line: usize,
    /// All that follows the opening fence.
    pub(crate) language: String,
    pub(crate) text: String,
}

impl Page {
    /// Those of the whole repository, but for what is hidden or built.
    pub(crate) fn all() -> Vec<Self> {
        let (mut pages, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(Path::new(ROOT).join(&folder)).unwrap().map(Result::unwrap) {
                let name = entry.file_name().display().to_string();
                let path = format!("{folder}{name}");
                if name.starts_with('.') || name == "target" || name == "node_modules" {
                    continue;
                } else if entry.file_type().unwrap().is_dir() {
                    folders.push(path + "/");
                } else if name.ends_with(".md") {
                    pages.push(Self::parse(&path, &read(&path)));
                }
            }
        }
        pages
    }

    pub(crate) fn parse(path: &str, markdown: &str) -> Self {
        let (mut blocks, mut open) = (Vec::new(), None);
        let (mut links, mut headings) = (Vec::new(), Vec::new());
        for (event, span) in Parser::new(markdown).into_offset_iter() {
            match (event, &mut open) {
                (Event::Start(Tag::CodeBlock(kind)), _) => {
                    let language = match kind {
                        CodeBlockKind::Fenced(language) => language.to_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                    let line = markdown[..span.start].matches('\n').count() + 1;
                    open = Some(Block { line, language, text: String::new() });
                }
                (Event::Text(text), Some(block)) => block.text += &text,
                (Event::End(TagEnd::CodeBlock), _) => blocks.extend(open.take()),
                (Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }), _) => {
                    links.push(dest_url.to_string());
                }
                (Event::Start(Tag::Heading { .. }), _) => {
                    headings.push(markdown[span].trim_start_matches('#').trim().to_owned());
                }
                _ => {}
            }
        }
        Self { path: path.to_owned(), blocks, links, headings }
    }
}
