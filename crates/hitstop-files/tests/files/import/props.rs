//! User data, custom properties and fields, as `props`.

use hitstop_files::Asset;
use hitstop_files::document::Props;
use serde_json::{Value, json};

use super::aseprite::{block, cel, drawn, layer, sheet_json, sprite, text, words};
use super::{Files, ldtk};

fn table(props: &Props) -> Value {
    props.clone().into()
}

fn said(words_of_it: &str) -> Vec<u8> {
    block(0x2020, &[words(&[1, 0]), text(words_of_it)])
}

/// User data with one property, whose type and value are `value`.
fn property(name: &str, value: Vec<u8>) -> Vec<u8> {
    block(0x2020, &[words(&[4, 0, 0, 0, 1, 0, 0, 0, 1, 0]), text(name), value])
}

fn tags() -> Vec<u8> {
    let tag = |name| [words(&[0, 2]), vec![0; 13], text(name)].concat();
    block(0x2018, &[words(&[2, 0, 0, 0, 0]), tag("plain"), tag("slash")])
}

#[test]
fn a_sprite_gives_props_to_moves_and_boxes_and_cues_for_cels() {
    let pixel = |layer| drawn(layer, [0, 0], 1, &[[9; 4]]);
    let nested = [words(&[0x12, 1, 0]), text("at"), words(&[0x0E, 3, 0, 4, 0])].concat();
    let bytes = sprite(&[
        vec![
            tags(),
            block(0x2020, &[words(&[0, 0])]),
            property("spark", nested),
            layer("Hitboxes", true, 0),
            property("power", words(&[0x04, -7])),
            layer("blade", false, 1),
            said("steel"),
            layer("sounds", false, 0),
            pixel(1),
            property("first", [words(&[0x01]), vec![1]].concat()),
        ],
        vec![pixel(1), pixel(2), said("whoosh")],
        vec![cel(2, [0, 0], 1, words(&[1]))],
    ]);
    let moves = Files::new("a.aseprite", bytes).import("").document.moves;
    assert_eq!(table(&moves["plain"].props), json!({}));
    assert_eq!(table(&moves["slash"].props), json!({ "spark": { "at": { "x": 3, "y": 4 } } }));
    // The two cels are one box, so it has only what they share.
    let hitboxes = Vec::from_iter(moves["slash"].boxes.hit.iter().map(|it| (it.frames, table(&it.props))));
    assert_eq!(hitboxes, [(Some([1, 6]), json!({ "power": -7, "data": "steel" }))]);
    let cues = moves["slash"].cues.iter().map(|cue| json!([cue.frame, cue.name, cue.props]));
    let whoosh = json!({ "data": "whoosh" });
    assert_eq!(
        cues.collect::<Value>(),
        json!([[1, "blade", { "first": true }], [4, "sounds", whoosh], [7, "sounds", whoosh]])
    );
}

#[test]
fn unusable_user_data_is_a_note() {
    let deep = [words(&[0x11]), words(&[1, 0, 0x11]).repeat(50_000)].concat();
    let not_a_number = [words(&[0x0C]), f64::NAN.to_le_bytes().into()].concat();
    let too_large = words(&[0x09, -1, -1, -1, -1]);
    for value in [words(&[0x99]), words(&[0x11, -1, -1, 0x01]), deep, not_a_number, too_large] {
        let files = Files::new("a.aseprite", sprite(&[vec![tags(), property("x", value)], vec![], vec![]]));
        assert!(
            files.notes("").contains("tag \"plain\": ")
                && files.import("").document.moves[0].props.is_empty()
        );
    }
}

#[test]
fn a_sheet_gives_the_same_kinds_of_props() {
    let meta = json!({
        "frameTags": [{ "name": "slash", "from": 0, "to": 1, "color": "#000000ff", "data": "heavy" }],
        "layers": [{ "name": "sounds", "cels": [{ "frame": 0, "opacity": 9 }, { "frame": 1, "data": "whoosh" }] }],
        "slices": [{
            "name": "hitbox", "properties": { "power": 2.0, "kinds": ["a", 1] },
            "keys": [{ "frame": 0, "bounds": { "x": 0, "y": 0, "w": 1, "h": 1 } }],
        }],
    });
    let entry = &Files::new("a.json", sheet_json(&[50, 50], meta)).import("").document.moves["slash"];
    assert_eq!(table(&entry.props), json!({ "data": "heavy" }));
    assert_eq!(table(&entry.boxes.hit[0].props), json!({ "power": 2.0, "kinds": ["a", 1] }));
    assert_eq!(
        (entry.cues.len(), entry.cues[0].frame, &entry.cues[0].props["data"]),
        (1, 4, &json!("whoosh"))
    );
}

const MAP: &str = r#"<map orientation="orthogonal" tilewidth="8" tileheight="8">
<properties><property name="music" value="cave"/></properties>
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><tile id="0"><properties>
  <property name="flies" type="bool" value="true"/><property name="health" type="int" value="1"/>
</properties></tile></tileset>
<objectgroup name="things"><object name="Bat" gid="1" width="8" height="8"><properties>
  <property name="health" type="int" value="3"/>
  <property name="speed" type="float" value="0.1"/>
  <property name="says">one
two</property>
  <property name="loot" type="class"><properties>
    <property name="code" value="12"/><property name="count" type="int" value="12"/>
    <property name="chest" type="class"><properties><property name="open" type="bool" value="false"/></properties></property>
  </properties></property>
  <property name="route" type="list"><item type="int" value="4"/><item value="home"/></property>
</properties></object></objectgroup></map>"#;

#[test]
fn an_object_has_its_own_properties_over_its_tile_s_in_either_form() {
    let typed = |name: &str, kind: &str, value: Value| json!({ "name": name, "type": kind, "value": value });
    let loot = json!({ "code": "12", "count": 12, "chest": { "open": false } });
    let own = [
        typed("health", "int", json!(3)),
        typed("speed", "float", json!(0.1)),
        typed("says", "string", json!("one\ntwo")),
        typed("loot", "class", loot.clone()),
        typed("route", "list", json!([{ "type": "int", "value": 4 }, { "type": "string", "value": "home" }])),
    ];
    let tile = json!({ "id": 0, "properties": [typed("flies", "bool", json!(true)), typed("health", "int", json!(1))] });
    let in_json = json!({
        "orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "properties": { "music": "cave" },
        "tilesets": [{ "firstgid": 1, "name": "t", "tilewidth": 8, "tileheight": 8, "tiles": [tile] }],
        "layers": [{ "type": "objectgroup", "name": "things", "objects": [{ "name": "Bat", "gid": 1, "properties": own }] }],
    });
    let expected = json!({ "flies": true, "health": 3, "speed": 0.1, "says": "one\ntwo", "loot": loot, "route": [4, "home"] });
    let windows = MAP.replace('\n', "\r\n");
    for files in
        [Files::new("a.tmx", MAP), Files::new("a.tmx", windows), Files::new("a.tmj", in_json.to_string())]
    {
        assert_eq!(table(&files.import("").document.actors[0].props), expected);
        assert!(files.notes("").contains("only an actor has `props`: \"music\""));
    }
    let unfit = Files::new("a.tmx", MAP.replace("0.1", "fast")).notes("");
    assert!(
        unfit.contains("actor \"Bat\" has properties left out, for a missing or unusable value: \"speed\"")
    );
}

#[test]
fn an_actor_that_stands_in_keeps_the_level_s_props_under_its_own() {
    let files = Files::new("a.tmx", MAP);
    let text = format!(
        "format = 1\nuse.room = {:?}\nactors = [{{ name = 'room.Bat', props.health = 9 }}]",
        files.first
    );
    let asset = Asset::parse(&text, "f.toml").unwrap();
    let props = &asset.document().actors[0].props;
    assert_eq!((&props["health"], &props["flies"]), (&json!(9), &json!(true)));
}

#[test]
fn an_entity_has_the_fields_that_are_set() {
    let fields = [
        ("life", json!(8)),
        ("key", Value::Null),
        ("path", json!([{ "cx": 1, "cy": 2 }])),
        ("gaps", json!([1, null])),
    ];
    let fields = fields.map(|(name, value)| json!({ "__identifier": name, "__value": value }));
    let mut project: Value = serde_json::from_str(&ldtk::one_level()).unwrap();
    let layer = &mut project["levels"][0]["layerInstances"][0];
    layer["__type"] = json!("Entities");
    layer["entityInstances"] = json!([{ "__identifier": "Mob", "px": [0, 0], "fieldInstances": fields }]);
    let files = Files::new("a.ldtk", project.to_string());
    assert_eq!(
        table(&files.import("").document.actors[0].props),
        json!({ "life": 8, "path": [{ "cx": 1, "cy": 2 }] })
    );
    assert!(files.notes("").contains("unusable value: \"gaps\"\n"));
}
