//! Which file of a crate imports from which, read from its `use` lines and its paths that start at `crate` or `super`.
//!
//! A name is followed through re-exports to the file that defines it. Tests and re-exports are not imports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};

/// The segments of a path. That of a file's module is counted from the crate's root.
type Segments = Vec<String>;

#[derive(Default)]
struct File {
    children: Vec<String>,
    /// Each name that a `use` brings in, and the path to it as written.
    names: BTreeMap<String, Segments>,
    imported: Vec<Segments>,
}

fn is_test(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|it| it.path().is_ident("cfg") && it.meta.require_list().unwrap().tokens.to_string() == "test")
}

impl File {
    fn add(&mut self, mut path: Segments, tree: &UseTree, is_import: bool) {
        let (last, name) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add(path, &inner.tree, is_import);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add(path.clone(), tree, is_import));
            }
            UseTree::Name(it) => (it.ident.to_string(), it.ident.to_string()),
            UseTree::Rename(it) => (it.ident.to_string(), it.rename.to_string()),
            UseTree::Glob(_) => ("*".into(), "*".into()),
        };
        path.push(last);
        self.imported.extend(is_import.then(|| path.clone()));
        self.names.insert(name, path);
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_none() && !is_test(&module.attrs) {
            self.children.push(module.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add(Vec::new(), &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Segments = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        if ["crate", "super"].contains(&&*segments[0]) {
            self.imported.push(segments);
        }
        visit::visit_path(self, path);
    }
}

fn read(source: &Path, module: Segments, files: &mut BTreeMap<Segments, File>) {
    let stem = source.join(module.join("/"));
    let candidates = [stem.with_extension("rs"), stem.join("mod.rs"), stem.join("lib.rs")];
    let text = std::fs::read_to_string(candidates.iter().find(|path| path.is_file()).unwrap()).unwrap();
    let mut file = File::default();
    file.visit_file(&syn::parse_file(&text).unwrap());
    for child in &file.children {
        read(source, [&module[..], std::slice::from_ref(child)].concat(), files);
    }
    files.insert(module, file);
}

/// The module that defines what a path in `from` names, unless that is in another crate.
fn resolve(files: &BTreeMap<Segments, File>, from: &Segments, path: &Segments) -> Option<Segments> {
    let mut at = from.clone();
    for (index, segment) in path.iter().enumerate() {
        match &**segment {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if files[&at].children.contains(segment) => at.push(segment.clone()),
            _ if index == 0 => return None,
            // A macro is re-exported under its bare name from the file that defines it.
            _ => match files[&at].names.get(segment).filter(|target| target.len() > 1) {
                Some(target) => return resolve(files, &at, target),
                None => break,
            },
        }
    }
    Some(at)
}

/// Each file of a crate and a file that it imports from, as module paths such as `state::ledger`.
pub(crate) fn imports(name: &str) -> BTreeSet<(String, String)> {
    let mut files = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src"), Vec::new(), &mut files);
    let files = &files;
    let pairs = files.iter().flat_map(|(from, file)| {
        file.imported.iter().filter_map(|path| resolve(files, from, path)).map(move |to| (from, to))
    });
    pairs.filter(|(from, to)| *from != to).map(|(from, to)| (from.join("::"), to.join("::"))).collect()
}
