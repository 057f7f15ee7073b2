//! Every link within the repository leads to a file or a heading, and the README leads to every page.

use std::path::Path;

use crate::page::Page;
use crate::{ROOT, read};

/// The name by which GitHub links to a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

fn leads_somewhere(page: &Page, link: &str) -> bool {
    let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
    let here = Path::new(&page.path);
    let target = if file.is_empty() { here.to_owned() } else { here.with_file_name(file) };
    let has_heading = || {
        let path = target.to_str().unwrap();
        Page::parse(path, &read(path)).headings.iter().any(|heading| anchor(heading) == fragment)
    };
    Path::new(ROOT).join(&target).exists() && (fragment.is_empty() || has_heading())
}

fn broken_links(page: &Page) -> Vec<String> {
    let broken = page.links.iter().filter(|link| !link.contains("://") && !leads_somewhere(page, link));
    broken.map(|link| format!("{}: {link}", page.path)).collect()
}

#[test]
fn every_link_leads_somewhere() {
    let broken: Vec<_> = Page::all().iter().flat_map(broken_links).collect();
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_missing_file_or_heading_is_found() {
    let page = Page::parse("docs/new.md", "[a](rules.md#limits) [b](rules.md#nothing) [c](nothing.md)");
    assert_eq!(broken_links(&page), ["docs/new.md: rules.md#nothing", "docs/new.md: nothing.md"]);
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = Page::parse("README.md", &read("README.md"));
    for page in Page::all().iter().filter(|page| page.path.starts_with("docs/")) {
        assert!(readme.links.contains(&page.path), "the README has no link to {}", page.path);
    }
}
