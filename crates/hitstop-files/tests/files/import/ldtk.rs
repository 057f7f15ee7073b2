use serde_json::{Value, json};

use super::Files;

fn level(name: &str, cells: Value) -> Value {
    let mut layer = json!({
        "__identifier": "Grid", "__type": "IntGrid", "__cWid": 2, "__cHei": 2, "__gridSize": 8,
        "__pxTotalOffsetX": 1, "__pxTotalOffsetY": 2, "layerDefUid": 5,
    });
    layer.as_object_mut().unwrap().extend(cells.as_object().unwrap().clone());
    json!({ "identifier": name, "worldX": -100, "worldY": 50, "pxWid": 16, "pxHei": 16, "layerInstances": [layer] })
}

fn project(mut rest: Value) -> String {
    let values = json!([{ "value": 1, "identifier": "walls" }, { "value": 3, "identifier": "Ladder" }, { "value": 2, "identifier": null }]);
    rest["defs"] = json!({ "layers": [{ "uid": 5, "intGridValues": values }] });
    rest.to_string()
}

pub(super) fn one_level() -> String {
    project(json!({ "worldLayout": "Free", "levels": [level("A", json!({ "intGridCsv": [1, 3, 0, 2] }))] }))
}

fn tilemaps(maps: &[(&str, &str)]) -> String {
    let maps = maps.iter().map(|(at, rows)| format!("[[tilemaps]]\nat = {at}\ntile = 8\nrows = {rows}\n"));
    format!("y = 'down'\n{}", maps.collect::<String>())
}

#[test]
fn values_are_solid_unless_a_name_says_otherwise() {
    let files = Files::new("a.ldtk", one_level());
    files.assert_gives("", &tilemaps(&[("[-99, 52]", "['#.', '.#']")]));
    assert_eq!(
        files.notes(""),
        "a.ldtk, value Grid/1 \"walls\": taken as `solid`, by its name
a.ldtk, value Grid/3 \"Ladder\": left out, by its name
a.ldtk, value Grid/2: taken as `solid`, since no name says otherwise
"
    );
    let roles = "roles = { ladder = 'one_way', 'Grid/2' = 'slope_up', Grid = 'none' }";
    files.assert_gives(roles, &tilemaps(&[("[-91, 52]", "['-', '/']")]));
    assert_eq!(files.notes(roles), "");
}

#[test]
fn old_cells_and_separate_files_line_up_in_a_row() {
    let old = level("A", json!({ "intGrid": [{ "coordId": 3, "v": 0 }] }));
    let apart = json!({ "identifier": "B", "pxWid": 16, "pxHei": 16, "layerInstances": null, "externalRelPath": "a/B.ldtkl" });
    let files =
        Files::new("a.json", project(json!({ "worldLayout": "LinearHorizontal", "levels": [old, apart] })))
            .with("a/B.ldtkl", level("B", json!({ "intGridCsv": [1, 0, 0, 0] })).to_string());
    files.assert_gives("", &tilemaps(&[("[9, 10]", "['#']"), ("[17, 2]", "['#']")]));
    files.assert_gives("level = 'b'", &tilemaps(&[("[1, 2]", "['#']")]));
    assert_eq!(files.watched(), ["a.json", "a/B.ldtkl"]);
    assert_eq!(files.refusal("level = 'C'"), "a.json: there is no level or world named \"C\"");
}

#[test]
fn one_world_is_taken() {
    let world = |name: &str, cells: [u8; 4]| json!({ "identifier": name, "worldLayout": "LinearVertical", "levels": [level("A", json!({ "intGridCsv": cells }))] });
    let files = Files::new(
        "a.ldtk",
        project(json!({ "worlds": [world("Up", [1, 0, 0, 0]), world("Down", [0, 0, 1, 1])] })),
    );
    files.assert_gives("", &tilemaps(&[("[1, 2]", "['#']")]));
    assert!(files.notes("").contains("worlds left out, unless `level` names one: \"Down\""));
    files.assert_gives("level = 'Down'", &tilemaps(&[("[1, 10]", "['##']")]));
}

#[test]
fn a_grid_of_the_wrong_size_is_refused() {
    let refusal = |cells| Files::new("a.ldtk", project(json!({ "levels": [level("A", cells)] }))).refusal("");
    assert_eq!(
        refusal(json!({ "intGridCsv": [1] })),
        "a.ldtk, level \"A\", layer \"Grid\": its values do not fit its 2 by 2 cells"
    );
    assert!(
        refusal(json!({ "intGrid": [], "__cWid": 99_999, "__cHei": 99_999 }))
            .contains("more tiles than the limit")
    );
}
