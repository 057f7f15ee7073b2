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
fn worlds_lie_side_by_side_unless_one_is_named() {
    let world = |name: &str, cells: [u8; 4]| json!({ "identifier": name, "worldLayout": "LinearVertical", "levels": [level("A", json!({ "intGridCsv": cells }))] });
    let files = Files::new(
        "a.ldtk",
        project(json!({ "worlds": [world("Up", [1, 0, 0, 0]), world("Down", [0, 0, 1, 1])] })),
    );
    files.assert_gives("", &tilemaps(&[("[1, 2]", "['#']"), ("[1041, 10]", "['##']")]));
    assert!(files.notes("").contains("world \"Down\": moved by 1040 pixels in x"));
    assert!(files.notes("level = 'A'").contains("and not \"Down/A\""));
    files.assert_gives("level = 'down/a'", &tilemaps(&[("[1, 10]", "['##']")]));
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

/// One level at 0, 0 with one layer, whose definition and instance have these further keys.
fn with_layer(definitions: Value, layer: Value) -> Files {
    Files::new("a.ldtk", json!({ "defs": definitions, "levels": [level("A", layer)] }).to_string())
}

#[test]
fn a_value_is_known_by_its_group_and_by_its_layer() {
    let values = json!([{ "value": 1.0, "identifier": "thin", "groupUid": 7 }, { "value": 2 }]);
    let groups = json!([{ "uid": 7, "identifier": "Platforms" }]);
    let definitions =
        json!({ "layers": [{ "uid": 5, "intGridValues": values, "intGridValuesGroups": groups }] });
    let files = with_layer(definitions, json!({ "__identifier": "Water", "intGridCsv": [1, 2.0, 0, 0] }));
    files.assert_gives("", &tilemaps(&[("[1, 2]", "['-']")]));
    files.assert_gives("roles = { platforms = 'solid' }", &tilemaps(&[("[1, 2]", "['#']")]));

    let far = json!({ "layers": [{ "uid": 5, "parallaxFactorX": 0.5 }] });
    let files = with_layer(far, json!({ "intGridCsv": [1, 0, 0, 0] }));
    files.assert_gives("", "y = 'down'");
    assert!(files.notes("").contains("since its layer has parallax"));
}

#[test]
fn painted_tiles_count_by_their_enum_tags() {
    let tags =
        json!([{ "enumValueId": "Solid", "tileIds": [3] }, { "enumValueId": "Spikes", "tileIds": [4] }]);
    let tiles = json!([{ "px": [0, 0], "t": 3 }, { "px": [8, 0], "t": 4 }, { "px": [0, 8], "t": 9 }]);
    let files = with_layer(
        json!({ "layers": [], "tilesets": [{ "uid": 2, "enumTags": tags }] }),
        json!({ "__type": "Tiles", "__tilesetDefUid": 2, "gridTiles": tiles }),
    );
    let hazard = "[[actors]]\nname = 'hazard'\nhazard = 0\nin_level = true
hit = [{ rect = [-4, -4, 4, 4], damage = 1, rehit = 30 }]";
    files.assert_gives("", &(tilemaps(&[("[1, 2]", "['#0']")]) + hazard));
    files.assert_gives("roles = { grid = 'solid' }", &tilemaps(&[("[1, 2]", "['##', '#.']")]));
}

#[test]
fn entities_become_actors_at_their_pivots() {
    let entity = |name: &str, x: u8| json!({ "__identifier": name, "px": [x, 8], "defUid": 1 });
    let mut saw = entity("Saw", 30);
    (saw["__tags"], saw["width"], saw["__pivot"]) = (json!(["hazard"]), json!(10), json!([0, 0]));
    let definition = json!({ "uid": 1, "width": 4, "height": 6, "pivotX": 0.5, "pivotY": 1 });
    let instances = json!([entity("Mob", 0), entity("Mob", 10), entity("Door", 20), saw]);
    let layer = json!({ "__type": "Entities", "entityInstances": instances });
    with_layer(json!({ "layers": [], "entities": [definition] }), layer).assert_gives(
        "roles = { door = 'solid' }",
        "y = 'down'
actors = [
  { name = 'Mob', at = [1, 10], in_level = true },
  { name = 'Mob-2', at = [11, 10], in_level = true },
  { name = 'Door', at = [21, 10], in_level = true, solid = [{ rect = [-2, -6, 2, 0] }] },
  { name = 'Saw', at = [31, 10], in_level = true, hit = [{ rect = [0, 0, 10, 6], damage = 1, rehit = 30 }] },
]",
    );
}
