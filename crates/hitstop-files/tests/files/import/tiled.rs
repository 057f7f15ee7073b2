use hitstop_files::document::ShapeEntry;
use serde_json::{Value, json};

use super::{Files, base64, zlib};

/// Tile 1 is plain, 2 is full, 3 rises to the right, 4 has a small corner, and 5 is one-way.
pub(super) const TILESET: &str = r#"<tileset name="t" tilewidth="8" tileheight="8" tilecount="4000000000" columns="5">
<image source="t.png" width="40" height="8"/>
<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>
<tile id="2"><objectgroup><object y="8"><polygon points="0,0 8,-8 8,0"/></object></objectgroup></tile>
<tile id="3"><objectgroup><object width="2" height="1"/></objectgroup></tile>
<tile id="4"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
</tileset>"#;
const HORIZONTAL: u32 = 1 << 31;
const VERTICAL: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

pub(super) fn map_xml(layers: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="t.tsx"/>{layers}</map>"#
    )
}

pub(super) fn map(layers: &str) -> Files {
    Files::new("a.tmx", map_xml(layers)).with("t.tsx", TILESET)
}

pub(super) fn layer(name: &str, tiles: [u32; 4]) -> String {
    let tiles = tiles.map(|tile| tile.to_string()).join(",");
    format!(r#"<layer name="{name}" width="2" height="2"><data encoding="csv">{tiles}</data></layer>"#)
}

fn objects(objects: &str) -> Files {
    map(&format!(r#"<objectgroup name="Collisions">{objects}</objectgroup>"#))
}

fn tilemap(at: &str, rows: &str) -> String {
    format!("y = 'down'\n[[tilemaps]]\nat = {at}\ntile = 8\nrows = {rows}")
}

#[test]
fn collision_shapes_are_solid_and_plain_tiles_need_a_role() {
    let tiles = [1, 5, 3, 3 | HORIZONTAL];
    let files = map(&layer("Art", tiles));
    assert_eq!(files.watched(), ["a.tmx", "t.tsx"]);
    files.assert_gives("", &tilemap("[0, 0]", r"['.-', '/\']"));
    assert_eq!(
        files.notes(""),
        "a.tmx, layer \"Art\": 1 tile left out, for want of collision shapes or a role\na.tmx, layer \"Art\": 1 tile taken as `one_way`, by name\n"
    );
    files.assert_gives("roles = { 't/0' = 'slope_down', 't/2' = 'none' }", &tilemap("[0, 0]", r"['\-']"));
    map(&layer("Walls", tiles)).assert_gives("", &tilemap("[0, 0]", r"['#-', '/\']"));
    map(&layer("Back walls", [1, 2, 0, 0])).assert_gives("", "y = 'down'");
}

#[test]
fn layers_on_one_grid_make_one_tile_map() {
    map(&(layer("a", [2, 0, 0, 0]) + &layer("b", [3, 0, 0, 2])))
        .assert_gives("", &tilemap("[0, 0]", "['#.', '.#']"));
}

#[test]
fn the_diagonal_flip_comes_first() {
    map(&layer("a", [4, 4 | DIAGONAL, 4 | DIAGONAL | HORIZONTAL, 4 | HORIZONTAL | VERTICAL])).assert_gives(
        "",
        "y = 'down'\nterrain = [{ rect = [0, 0, 2, 1] }, { rect = [8, 0, 9, 2] }, { rect = [7, 8, 8, 10] }, { rect = [14, 15, 16, 16] }]",
    );
}

#[test]
fn every_encoding_gives_the_same() {
    let bytes = [0, 2, 2, 3].map(u32::to_le_bytes).concat();
    let mut gzip = Vec::new();
    std::io::copy(&mut flate2::read::GzEncoder::new(&bytes[..], flate2::Compression::fast()), &mut gzip)
        .unwrap();
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [("", bytes.clone()), ("zlib", zlib(&bytes)), ("gzip", gzip), ("zstd", zstd)];
    let packed = packed.map(|(kind, bytes)| {
        format!("<data encoding='base64' compression='{kind}'>\r\n {}\r\n", base64(&bytes))
    });
    for data in
        packed.into_iter().chain(["<data><tile/><tile gid='2'/><tile gid='2'/><tile gid='3'/>".into()])
    {
        map(&format!("<layer width='2' height='2'>{data}</data></layer>"))
            .assert_gives("", &tilemap("[0, 0]", "['.#', '#/']"));
    }
}

pub(super) fn map_json() -> String {
    let chunk = json!({ "x": -17, "y": -1, "width": 2, "height": 1, "data": [1, 2] });
    let tiles = json!({ "type": "tilelayer", "name": "a & b", "width": 2, "height": 1, "offsetx": 1, "chunks": [chunk] });
    let post = json!({ "x": 2, "y": 2, "width": 4, "height": 4, "ellipse": true, "class": "wall" });
    let layers = json!([tiles, { "type": "objectgroup", "objects": [post] }]);
    let flag = json!({ "name": "solid", "type": "bool", "value": true });
    json!({
        "version": "1.10", "orientation": "orthogonal", "infinite": true, "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
        "layers": [{ "type": "group", "offsetx": 100, "offsety": 10, "layers": layers }],
        "tilesets": [{ "firstgid": 1, "tilewidth": 8, "tileheight": 8, "tiles": [{ "id": 1, "properties": [flag] }] }],
    })
    .to_string()
}

#[test]
fn json_with_negative_chunks_in_a_group_with_offsets() {
    let expected = format!("terrain = [{{ circle = [104, 14, 2] }}]\n{}", tilemap("[-27, 2]", "['#']"));
    Files::new("a.json", map_json()).assert_gives("", &expected);
}

#[test]
fn objects_turn_about_their_corner_and_tile_objects_hang_from_the_bottom_left() {
    objects(
        r#"<object x="10" y="10" width="4" height="2" rotation="90"/>
<object x="20" y="20" gid="4" width="16" height="32"/>
<object x="0" y="0" width="2" height="6"><capsule/></object>
<object x="50" y="50" template="b.tx"/>
<object x="0" y="60" width="12" height="8" type="one-way"/>"#,
    )
    .with("b.tx", r#"<template><tileset firstgid="1" source="t.tsx"/><object gid="1" width="8" height="8"/></template>"#)
    .assert_gives(
        "",
        "y = 'down'
terrain = [{ rect = [8, 10, 10, 14] }, { rect = [20, -12, 24, -8] }, { capsule = [1, 1, 1, 5, 1] }, { rect = [50, 42, 58, 50] }]
tilemaps = [{ at = [0, 60], tile = 6, rows = ['--'] }]",
    );
}

#[test]
fn a_concave_polygon_is_split_and_what_has_no_inside_is_listed() {
    let files = objects(
        r#"<object><polygon points="0,0 4,4 8,0 8,8 0,8"/></object><object><polyline points="0,0 9,9"/></object>
<object><polygon points="0,0 4,4 4,0 0,4"/></object>"#,
    );
    let twice_the_area = |shape: &ShapeEntry| {
        let ShapeEntry::Polygon(corners) = shape else { panic!("{shape:?}") };
        corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .map(|(a, b)| a[0] * b[1] - a[1] * b[0])
            .sum::<f32>()
    };
    assert_eq!(
        files.import("").document.terrain.iter().map(|entry| twice_the_area(&entry.shape)).sum::<f32>(),
        96.0
    );
    assert!(files.notes("").contains("1 object left out, since a polyline has no inside"));
    assert!(files.notes("").contains("its outline crosses itself"));
}

#[test]
fn tiles_that_are_not_square_become_runs_of_terrain() {
    let files = map("").with(
        "a.tmx",
        map_xml(&layer("Solid", [1, 1, 0, 1])).replace(r#"tilewidth="8""#, r#"tilewidth="10""#),
    );
    files.assert_gives("", "y = 'down'\nterrain = [{ rect = [0, 0, 20, 8] }, { rect = [10, 8, 20, 16] }]");
}

#[test]
fn a_layer_is_not_unpacked_past_its_size() {
    // A zstd frame of 128 KiB runs, each four bytes long: 12 GiB in all.
    let bomb = [&[0x28, 0xB5, 0x2F, 0xFD, 0, 0x38][..], &[2, 0, 0x10, 0].repeat(100_000)].concat();
    let layer = |size: u32| {
        let data = format!("<data encoding='base64' compression='zstd'>{}</data>", base64(&bomb));
        map(&format!("<layer name='a' width='{size}' height='{size}'>{data}</layer>")).refusal("")
    };
    assert_eq!(layer(2), "a.tmx, layer \"a\": it should have 2 by 2 tiles, but has more");
    assert_eq!(layer(60_000), "a.tmx, layer \"a\": there are more tiles than the limit of 16777216");
}

#[test]
fn refusals_name_the_cause() {
    let short = map("<layer name='a' width='2' height='2'><data encoding='csv'>1,1,1</data></layer>");
    assert_eq!(short.refusal(""), "a.tmx, layer \"a\": it should have 2 by 2 tiles, but has 3");
    let isometric = map("").with("a.tmx", map_xml("").replace("orthogonal", "isometric"));
    assert_eq!(isometric.refusal(""), "a.tmx: the map is isometric; only orthogonal maps can be imported");
    assert!(Files::new("a.tmx", map_xml("")).refusal("").starts_with("t.tsx: cannot read the file"));
    assert!(map("\n<layer>").refusal("").starts_with("a.tmx:3: the XML cannot be read"));
    assert!(map(&"<group>".repeat(100_000)).refusal("").contains("nested deeper than the limit"));
    let copies = objects(&"<object template='b.tx'/>".repeat(200))
        .with("b.tx", "<template><object/></template>".to_owned() + &" ".repeat(1 << 20));
    assert!(copies.refusal("").contains("more bytes of templates than the limit"));
    let circle =
        objects("<object template='b.tx'/>").with("b.tx", "<template><object template='./b.tx'/></template>");
    assert!(circle.refusal("").contains("in a circle"));
    assert!(objects("<object x='1e30' width='1e30' height='5'/>").refusal("").contains("beyond the limit"));
}

#[test]
fn tiles_that_share_a_cell_are_all_kept_unless_one_is_solid() {
    let layers =
        layer("One way", [1, 1, 0, 0]) + &layer("a", [3, 2, 0, 0]) + &layer("b", [3 | HORIZONTAL, 0, 0, 0]);
    let maps =
        [r"['/#']", r"['\']", "['-']"].map(|rows| format!("{{ at = [0, 0], tile = 8, rows = {rows} }}"));
    map(&layers).assert_gives("", &format!("y = 'down'\ntilemaps = [{}]", maps.join(", ")));
}

#[test]
fn the_fourth_flag_is_cleared_in_objects_and_in_json() {
    let id = 2 | 1 << 28;
    objects(&format!("<object gid='{id}' y='8'/>"))
        .assert_gives("", "y = 'down'\nterrain = [{ rect = [0, 0, 8, 8] }]");
    Files::new("a.tmj", small_json(json!({ "source": "t.tsx" }), json!([id, 0])))
        .with("t.tsx", TILESET)
        .assert_gives("", &tilemap("[0, 0]", "['#']"));
}

/// A map of 2 by 1, whose whole numbers are written with a fraction.
fn small_json(mut tileset: Value, data: Value) -> String {
    tileset["firstgid"] = json!(1.0);
    let layer = json!({ "type": "tilelayer", "width": 2.0, "height": 1.0, "data": data });
    json!({ "orientation": "orthogonal", "tilewidth": 8.0, "tileheight": 8, "tilesets": [tileset], "layers": [layer] })
        .to_string()
}

#[test]
fn a_property_counts_in_every_form() {
    let listed = |property: Value| json!({ "tiles": [{ "id": 1, "properties": [property] }] });
    let in_json = [
        json!({ "tileproperties": { "1": { "solid": true } } }),
        json!({ "tileproperties": { "1": { "solid": "true" } }, "tiles": { "1": { "terrain": [0, 0, 0, 0] } } }),
        json!({ "tiles": { "1": { "objectgroup": { "properties": { "solid": true }, "objects": [] } } } }),
        listed(json!({ "name": "solid", "type": "int", "value": 1 })),
        listed(json!({ "name": "collision", "type": "string", "value": "wall" })),
        listed(json!({ "name": "body", "type": "class", "value": { "inner": { "solid": true } } })),
    ];
    for tileset in in_json {
        Files::new("a.json", small_json(tileset, json!([1, 2.0])))
            .assert_gives("", &tilemap("[8, 0]", "['#']"));
    }
    let class = "<properties><property name='body' type='class'><properties>
<property name='solid' type='bool' value='true'/></properties></property></properties>";
    map(&layer("a", [1, 0, 0, 0]))
        .with("t.tsx", format!("<tileset><tile id='0'>{class}</tile></tileset>"))
        .assert_gives("", &tilemap("[0, 0]", "['#']"));
    let text = "<properties><property name='bodyType' value='static'/></properties>";
    map(&format!("<objectgroup><object width='2' height='3'>{text}</object></objectgroup>")).assert_gives(
        "roles = { 'bodyType=static' = 'solid' }",
        "y = 'down'\nterrain = [{ rect = [0, 0, 2, 3] }]",
    );
}

#[test]
fn what_tiled_opens_is_not_refused() {
    let odd = "<tileset firstgid='90' source='qrc:/automap-tiles.tsx'/><imagelayer><image/></imagelayer>
<layer name='none'/><layer width='2' height='2'><data encoding='csv'/></layer>
<objectgroup name='walls' color='?'><object><polygon points=''/></object></objectgroup>
<layer width='2' height='2' x='1'><data><tile gid='2'/></data></layer>";
    map(odd).assert_gives("", &tilemap("[8, 0]", "['#']"));
}

#[test]
fn a_layer_with_parallax_needs_a_role_to_be_given() {
    let files = map(&format!("<group parallaxx='0.5'>{}</group>", layer("Far walls", [2, 0, 0, 0])));
    files.assert_gives("", "y = 'down'");
    assert!(files.notes("").contains("1 tile left out, since the layer has parallax"));
    files.assert_gives("roles = { 'far*' = 'solid' }", &tilemap("[0, 0]", "['#']"));
}

#[test]
fn guesses_are_told() {
    let hidden = map(&layer("Old", [2, 0, 0, 0]).replace("<layer", "<layer visible='0'"));
    assert!(hidden.notes("").contains("1 tile taken as `solid`, although the layer is hidden"));
    let notes = map(&layer("Ground", [1; 4])).notes("");
    assert!(
        notes.contains("nothing in the level is solid: walls come from") && notes.ends_with(" \"Ground\"\n")
    );
}

#[test]
fn objects_that_are_no_walls_become_actors() {
    let files = map(
        "<objectgroup name='Coins' offsetx='100'><object gid='2' x='1' y='2'/><object gid='2' x='3' y='4'/>
<object name='Player' type='hero' x='5' y='6'><point/></object><object><text>Hello</text></object>
<object class='ExitTrigger' x='7' y='8' width='2' height='3' rotation='90'/></objectgroup>
<objectgroup name='Background'><object gid='1'/></objectgroup>",
    );
    files.assert_gives(
        "scale = 2",
        "y = 'down'
actors = [
  { name = 'Coins', at = [202, 4], in_level = true },
  { name = 'Coins-2', at = [206, 8], in_level = true },
  { name = 'Player', at = [210, 12], in_level = true },
  { name = 'ExitTrigger', at = [214, 16], angle = 90, in_level = true, sensor = [{ rect = [0, 0, 4, 6] }] },
]",
    );
    assert!(files.notes("").contains("3 objects placed among the actors"), "{}", files.notes(""));
    files.assert_gives(
        "roles = { hero = 'actor', 'Exit*' = 'none', 't/1' = 'hurt', '*' = 'none' }",
        "y = 'down'
actors = [
  { name = 'Coins', at = [101, 2], in_level = true, hurt = [{ rect = [0, -8, 8, 0] }] },
  { name = 'Coins-2', at = [103, 4], in_level = true, hurt = [{ rect = [0, -8, 8, 0] }] },
  { name = 'Player', at = [105, 6], in_level = true },
]",
    );
}

#[test]
fn a_hazard_tile_hurts_with_its_collision_shapes_or_its_whole_cell() {
    map(&layer("Traps", [1, 4, 2, 0])).assert_gives(
        "roles = { traps = 'hazard' }",
        "y = 'down'
tilemaps = [{ at = [0, 0], tile = 8, rows = ['01', '0.'] }]
actors = [
  { name = 'hazard', hazard = 0, in_level = true, hit = [{ rect = [-4, -4, 4, 4], damage = 1, rehit = 30 }] },
  { name = 'hazard-2', hazard = 1, in_level = true, hit = [{ rect = [-4, -4, -2, -3], damage = 1, rehit = 30 }] },
]",
    );
    let oblong = map_xml(&layer("Lava", [0, 1, 0, 0])).replace(r#"tilewidth="8""#, r#"tilewidth="10""#);
    map("").with("a.tmx", oblong).assert_gives(
        "",
        "y = 'down'
actors = [{ name = 'Lava', at = [15, 4], in_level = true, hit = [{ rect = [-5, -4, 5, 4], damage = 1, rehit = 30 }] }]",
    );
}
