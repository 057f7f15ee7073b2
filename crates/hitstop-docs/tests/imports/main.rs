//! Imports go one way: the library's modules are in the order that `docs/architecture.md` lists, and no files of a
//! crate import each other in a circle.

mod graph;

use std::collections::BTreeSet;

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

use self::graph::imports;

/// The modules in the first column of the table of layers, row by row.
fn layers() -> Vec<Vec<&'static str>> {
    let page = include_str!("../../../../docs/architecture.md");
    let rows = page.lines().skip_while(|line| !line.starts_with("| Module |")).skip(2);
    let cells = rows.map_while(|row| row.split('|').nth(1));
    cells.map(|cell| cell.split('`').skip(1).step_by(2).collect()).collect()
}

#[test]
fn the_librarys_modules_import_only_from_earlier_layers() {
    let layers = layers();
    let layer = |file: &str| {
        let module = file.split("::").next().unwrap();
        let row = layers.iter().position(|row| row.contains(&module));
        (row.unwrap_or_else(|| panic!("docs/architecture.md does not list `{module}`")), module.to_owned())
    };
    let upward: BTreeSet<_> = imports("hitstop")
        .into_iter()
        .filter(|(from, to)| layer(from) != layer(to) && layer(from).0 <= layer(to).0)
        .collect();
    assert!(upward.is_empty(), "these import from their own layer or a later one: {upward:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut report = String::new();
    for name in ["hitstop", "hitstop-files", "hitstop-c"] {
        let imports = imports(name);
        assert!(imports.len() > 20, "the imports of {name} were not found");
        let graph = DiGraphMap::<&str, ()>::from_edges(imports.iter().map(|(from, to)| (&**from, &**to)));
        for circle in tarjan_scc(&graph).into_iter().filter(|files| files.len() > 1) {
            report += &format!("{name}:\n");
            for &file in &circle {
                let inside: Vec<_> = graph.neighbors(file).filter(|other| circle.contains(other)).collect();
                report += &format!("  {file} imports {}\n", inside.join(", "));
            }
        }
    }
    assert!(report.is_empty(), "{report}");
}
