//! Every 2D case that has a mover also passes in 3D, with its shapes and tiles as prisms.

use hitstop::{Dim3, Rotation3};
use hitstop_files::{Asset, Scenario};
use toml::{Table, Value};

/// Each shape reaches this far either way along z, and each mover half as far.
const DEPTH: f64 = 4096.;

const VECTORS: [&str; 14] = [
    "at",
    "teleport",
    "velocity",
    "acceleration",
    "move_by",
    "knockback",
    "block_knockback",
    "air_knockback",
    "recoil",
    "release",
    "source",
    "front",
    "point",
    "normal",
];

fn list(numbers: impl IntoIterator<Item = f64>) -> Value {
    Value::Array(numbers.into_iter().map(Value::Float).collect())
}

fn number(value: &Value) -> f64 {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).unwrap()
}

fn numbers(value: &Value) -> Vec<f64> {
    value.as_array().unwrap().iter().map(number).collect()
}

fn extrude(key: &str, value: &mut Value) {
    match value {
        Value::Array(items) if items.len() == 2 && VECTORS.contains(&key) => items.push(0.into()),
        Value::Array(items) if matches!(key, "friction" | "max_speed") => items.push(items[0].clone()),
        Value::Array(items) if key == "ray" => [4, 2].into_iter().for_each(|at| items.insert(at, 0.into())),
        Value::Array(items) => {
            items.iter_mut().for_each(|item| extrude(if item.is_table() { key } else { "" }, item))
        }
        Value::Table(table) if key != "props" => {
            table.iter_mut().for_each(|(key, value)| extrude(key, value));
            if let Some(angle) = table.remove("angle") {
                let turn = Rotation3::from_axis_degrees([0., 0., 1.], number(&angle) as f32);
                table.insert("rotation".into(), list(turn.quaternion().map(f64::from)));
            }
            if key == "mover" {
                let Some(rect) = table.remove("rect").as_ref().map(numbers) else { return };
                table.insert(
                    "cuboid".into(),
                    list([rect[0], rect[1], -DEPTH / 2., rect[2], rect[3], DEPTH / 2.]),
                );
            } else if ["rect", "circle", "capsule", "polygon", "sector"]
                .iter()
                .any(|&key| table.contains_key(key))
            {
                table.insert("depth".into(), list([-DEPTH, DEPTH]));
            }
        }
        _ => {}
    }
}

/// The prism for a tile, which is named for its place.
fn tile(map: &Value, is_down: bool, [column, row]: [usize; 2], kind: char) -> Option<Value> {
    let (side, at) = (number(&map["tile"]), map.get("at").map_or(vec![0.; 2], numbers));
    let rows = map["rows"].as_array().unwrap().len();
    let [top, bottom] =
        [row, row + 1].map(|row| at[1] + side * (if is_down { row } else { rows - row }) as f64);
    let [left, right] = [column, column + 1].map(|column| at[0] + side * column as f64);
    let slope = |peak| Value::Array(vec![list([left, bottom]), list([right, bottom]), list([peak, top])]);
    let (key, shape) = match kind {
        '#' | '-' => ("rect", list([left, bottom, right, top])),
        '/' => ("polygon", slope(right)),
        '\\' => ("polygon", slope(left)),
        _ => return None,
    };
    let keys = [(key, shape), ("one_way", (kind == '-').into()), ("name", format!("{column},{row}").into())];
    Some(Table::from_iter(keys.map(|(key, value)| (key.to_owned(), value))).into())
}

/// Turns the tile maps of a file, or of an entry of its script, into terrain.
fn lay_tiles(table: &mut Table, is_down: bool) {
    let maps = table.remove("tilemaps").map_or(Vec::new(), |maps| maps.as_array().unwrap().clone());
    for map in &maps {
        let rows = map["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).enumerate();
        let tiles = rows.flat_map(|(row, text)| {
            text.chars().enumerate().map(move |(column, kind)| ([column, row], kind))
        });
        let terrain = table.entry("terrain").or_insert(Value::Array(Vec::new())).as_array_mut().unwrap();
        terrain.extend(tiles.filter_map(|(place, kind)| tile(map, is_down, place, kind)));
    }
}

#[test]
fn every_movement_case_passes_when_extruded() {
    let folders = std::fs::read_dir("tests/cases").unwrap().map(|entry| entry.unwrap().path());
    let paths =
        folders.flat_map(|folder| std::fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let (mut count, mut failures) = (0, Vec::new());
    for path in paths {
        let asset = Asset::load(&path).unwrap();
        let (document, text) = (asset.document(), std::fs::read_to_string(&path).unwrap());
        let is_movement = text.contains("mover") || path.parent().unwrap().ends_with("movement");
        // Hazard tiles, changes of tiles and open sides are 2D only.
        let is_flat_only = document.actors.iter().any(|actor| actor.hazard.is_some())
            || document.script.iter().any(|command| !command.tiles.is_empty())
            || document.boxes().any(|entry| !entry.open.is_empty());
        if document.dimensions() == 3 || !is_movement || is_flat_only {
            continue;
        }
        let mut file: Table = text.parse().unwrap();
        let is_down = file.get("y").is_some_and(|y| y.as_str() == Some("down"));
        lay_tiles(&mut file, is_down);
        file.insert("dimensions".into(), 3.into());
        file.iter_mut().for_each(|(key, value)| extrude(key, value));
        let verdict =
            Asset::parse(&file.to_string(), &path).and_then(|asset| Scenario::<Dim3>::new(asset)?.verify());
        count += 1;
        if !verdict.as_ref().is_ok_and(Vec::is_empty) {
            failures.push((path, verdict));
        }
    }
    assert!(count > 40 && failures.is_empty(), "of {count}: {failures:#?}");
}
