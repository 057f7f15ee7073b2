use std::f32::consts::FRAC_1_SQRT_2;

use hitstop_files::document::{BoneKey, ShapeEntry};
use serde_json::{Value, json};

use super::{Files, base64};

/// A model as it is put together, with one accessor for each list of numbers.
struct Model {
    json: Value,
    buffer: Vec<u8>,
}

impl Model {
    /// An arm of two bones along x, under a node whose matrix doubles it and lifts it by 10.
    fn arm() -> Self {
        let nodes = json!([
            { "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 10, 0, 1], "children": [1] },
            { "name": "arm", "children": [2] },
            { "translation": [5, 0, 0] },
        ]);
        let json = json!({ "asset": { "version": "2.0" }, "nodes": nodes, "skins": [{ "joints": [1, 2] }], "accessors": [], "bufferViews": [] });
        Self { json, buffer: Vec::new() }
    }

    fn accessor(&mut self, kind: &str, width: usize, numbers: &[f32]) -> usize {
        let index = self.json["accessors"].as_array().unwrap().len();
        let view = json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": 4 * numbers.len() });
        let accessor = json!({ "bufferView": index, "componentType": 5126, "type": kind, "count": numbers.len() / width });
        self.json["bufferViews"].as_array_mut().unwrap().push(view);
        self.json["accessors"].as_array_mut().unwrap().push(accessor);
        self.buffer.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        index
    }

    fn animated(mut self, path: &str, interpolation: &str, times: &[f32], values: &[f32]) -> Self {
        let input = self.accessor("SCALAR", 1, times);
        let output = if path == "rotation" {
            self.accessor("VEC4", 4, values)
        } else {
            self.accessor("VEC3", 3, values)
        };
        self.json["animations"] = json!([{
            "channels": [{ "sampler": 0, "target": { "node": 1, "path": path } }],
            "samplers": [{ "input": input, "output": output, "interpolation": interpolation }],
        }]);
        self
    }

    fn swinging() -> Self {
        Self::arm().animated(
            "rotation",
            "LINEAR",
            &[0.0, 1.0],
            &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2],
        )
    }

    /// Gives the first bone a bar that is 7 long and 2 thick.
    fn skinned(mut self) -> Self {
        let ring = |x: f32| [x, 1.0, 0.0, x, -1.0, 0.0, x, 0.0, 1.0, x, 0.0, -1.0];
        let positions = self.accessor("VEC3", 3, &[ring(-1.0), ring(6.0)].concat());
        let joints = self.accessor("VEC4", 4, &[1.0, 0.0, 0.0, 0.0].repeat(8));
        let weights = self.accessor("VEC4", 4, &[0.0, 1.0, 0.0, 0.0].repeat(8));
        self.json["meshes"] = json!([{ "primitives": [{ "attributes": { "POSITION": positions, "JOINTS_0": joints, "WEIGHTS_0": weights } }] }]);
        self.json["nodes"].as_array_mut().unwrap().push(json!({ "mesh": 0, "skin": 0 }));
        self
    }

    fn text(&self, uri: Value) -> String {
        let mut json = self.json.clone();
        json["buffers"] = json!([{ "byteLength": self.buffer.len(), "uri": uri }]);
        json.to_string()
    }

    fn files(&self) -> Files {
        Files::new("a.gltf", self.text(json!("a%20b.bin"))).with("a b.bin", &self.buffer)
    }

    fn glb(&self) -> Vec<u8> {
        let mut text = self.text(Value::Null).into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let chunk = |kind: &[u8], body: &[u8]| [&(body.len() as u32).to_le_bytes(), kind, body].concat();
        let body = [chunk(b"JSON", &text), chunk(b"BIN\0", &self.buffer)].concat();
        [&b"glTF\x02\0\0\0"[..], &(body.len() as u32 + 12).to_le_bytes(), &body].concat()
    }

    /// The frame and x of each key of the first bone.
    fn slide(&self) -> Vec<(u32, f32)> {
        let moves = self.files().import("rate = 4").document.moves;
        moves[0].bones["arm"].iter().map(|key: &BoneKey| (key.frame, key.at.as_ref().unwrap()[0])).collect()
    }
}

pub(super) fn sample() -> Vec<u8> {
    Model::swinging().skinned().glb()
}

#[test]
fn the_hierarchy_is_baked_into_flat_bones() {
    Model::swinging().files().assert_gives(
        "rate = 2",
        r#"dimensions = 3
[moves.animation-0]
frames = 3
replaces = ["hurt"]
hurt = [{ name = "arm", bone = "arm", capsule = [0, 0, 0, 10, 0, 0, 2] }]
bones.arm = [{ frame = 1, at = [0, 10, 0], rotation = [0, 0, 0, 1] }, { frame = 3, at = [0, 10, 0], rotation = [0, 0, 0.7071, 0.7071] }]
bones.node-2 = [
  { frame = 1, at = [10, 10, 0], rotation = [0, 0, 0, 1] },
  { frame = 2, at = [7.071, 17.071, 0], rotation = [0, 0, 0.3827, 0.9239] },
  { frame = 3, at = [0, 20, 0], rotation = [0, 0, 0.7071, 0.7071] },
]"#,
    );
}

#[test]
fn each_interpolation_is_sampled_as_specified() {
    let ends = [0.0, 0.0, 0.0, 4.0, 0.0, 0.0];
    assert_eq!(
        Model::arm().animated("translation", "LINEAR", &[0.0, 1.0], &ends).slide(),
        [(1, 0.0), (5, 8.0)]
    );
    assert_eq!(
        Model::arm().animated("translation", "STEP", &[0.0, 1.0], &ends).slide(),
        [(1, 0.0), (4, 0.0), (5, 8.0)]
    );
    // x = 32 t^3, whose slope at the end is 24 for each second.
    let cubic = [0.0, 0.0, 0.0, 24.0, 4.0, 0.0].map(|x| [x, 0.0, 0.0]).concat();
    assert_eq!(
        Model::arm().animated("translation", "CUBICSPLINE", &[0.0, 0.5], &cubic).slide(),
        [(1, 0.0), (2, 1.0), (3, 8.0)]
    );
}

#[test]
fn a_capsule_is_fitted_to_the_vertices_of_its_bone() {
    let imported = Model::swinging()
        .skinned()
        .files()
        .import("roles = { arm = 'hit', 'node-*' = 'none' }\nloops = ['*']");
    let entry = &imported.document.moves[0];
    assert_eq!(entry.boxes.hit[0].shape, ShapeEntry::Capsule(vec![0.0, 0.0, 0.0, 10.0, 0.0, 0.0, 2.0]));
    assert_eq!((entry.frames, entry.loop_to, entry.bones.len()), (60, Some(1), 1));
}

#[test]
fn a_buffer_can_be_beside_inside_or_in_a_glb() {
    let model = Model::swinging().skinned();
    assert_eq!(model.files().watched(), ["a.gltf", "a b.bin"]);
    let inside = model.text(json!(format!("data:application/octet-stream;base64,{}", base64(&model.buffer))));
    for files in [Files::new("a.gltf", inside), Files::new("a.glb", model.glb())] {
        assert_eq!(files.import("").document, model.files().import("").document);
    }
}

#[test]
fn refusals_name_the_cause() {
    let refusal = |pointer: &str, value: Value| {
        let mut model = Model::swinging();
        *model.json.pointer_mut(pointer).unwrap() = value;
        model.files().refusal("")
    };
    assert_eq!(refusal("/nodes/2", json!({ "children": [0] })), "a.gltf, nodes: one is its own ancestor");
    assert_eq!(
        refusal("/animations/0/channels/0/target/node", json!(9)),
        "a.gltf, node 9: it is used, but is not there"
    );
    assert_eq!(refusal("/accessors/1/count", json!(3)), "a.gltf, accessor 1: it reaches outside its buffer");
    assert_eq!(
        refusal("/accessors/1/type", json!("VEC2")),
        "a.gltf, accessor 1: its items should each have 4 numbers"
    );
    assert!(refusal("/accessors/1/count", json!(1_u64 << 40)).contains("than the limit"));
    let endless = Model::arm().animated("scale", "STEP", &[1e30], &[1.0; 3]);
    assert!(endless.files().refusal("").contains("more ticks in one move than the limit"));
    assert!(Files::new("a.glb", b"glTF\x02\0\0\0\x01\0\0\0").refusal("").contains("damaged"));
}

#[test]
fn what_does_not_bear_on_a_pose_is_not_looked_at() {
    let mut model = Model::swinging().skinned();
    let expected = model.files().import("").document;
    model.json["materials"] = json!([{ "alphaMode": 3, "pbrMetallicRoughness": "none" }]);
    model.json["nodes"][1]["matrix"] = json!([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
    // The skin's joints count, although they are not under the scene's nodes.
    model.json["scenes"] = json!([{}, { "nodes": [3.0] }]);
    let pointer = json!({ "KHR_animation_pointer": { "pointer": "/nodes/1/rotation" } });
    model.json["animations"][0]["channels"][0]["target"] =
        json!({ "path": "pointer", "extensions": pointer });
    assert_eq!(Files::new("a.glb", model.glb()).import("").document, expected);
}

#[test]
fn a_vertex_can_follow_a_joint_of_its_second_set() {
    let mut model = Model::swinging().skinned();
    let expected = model.files().import("").document;
    let none = model.accessor("VEC4", 4, &[0.0; 32]);
    let attributes = &mut model.json["meshes"][0]["primitives"][0]["attributes"];
    (attributes["JOINTS_1"], attributes["WEIGHTS_1"]) =
        (attributes["JOINTS_0"].clone(), attributes["WEIGHTS_0"].clone());
    attributes["WEIGHTS_0"] = json!(none);
    assert_eq!(model.files().import("").document, expected);
}

#[test]
fn the_first_version_is_named() {
    let old = json!({ "asset": { "version": "1.0" }, "nodes": { "arm": {} } });
    assert_eq!(Files::new("a.gltf", old.to_string()).refusal(""), "a.gltf: the file is glTF 1");
}

#[test]
fn a_model_with_no_bones_is_a_level() {
    let mut model = Model::arm();
    let corners = model.accessor("VEC3", 3, &[0., 0., 0., 1., 0., 0., 0., 0., 1., 1., 0., 1.]);
    model.json["skins"] = json!([]);
    model.json["meshes"] = json!([{ "primitives": [{ "attributes": { "POSITION": corners }, "mode": 5 }] }]);
    model.json["nodes"] = json!([
        { "name": "floor", "mesh": 0, "translation": [0, 2, 0], "scale": [3, 1, 1], "extras": { "surface": "wood" } },
        { "name": "grass", "mesh": 0 },
        { "name": "start", "translation": [1, 2, 3], "extras": 7 },
    ]);
    model.files().assert_gives(
        "roles = { grass = 'none', start = 'actor' }",
        r#"dimensions = 3
actors = [{ name = "start", at = [1, 2, 3], rotation = [0, 0, 0, 1], props.extras = 7, in_level = true }]
[[terrain]]
name = "floor"
props.surface = "wood"
mesh = { points = [[0, 2, 0], [3, 2, 0], [0, 2, 1], [3, 2, 1]], triangles = [[0, 1, 2], [1, 2, 3]] }"#,
    );
}

#[test]
fn the_root_travels_as_motion_and_rises_in_its_track() {
    let model = Model::arm().animated("translation", "LINEAR", &[0., 1.], &[0., 0., 0., 4., 1., 2.]);
    let moves = model.files().import("rate = 4\nroot = 'ARM'").document.moves;
    let (end, key) = (moves[0].motion.last().unwrap(), moves[0].bones["arm"].last().unwrap());
    assert_eq!((end.frame, &end.at[..]), (5, &[8., 0., 4.][..]));
    assert_eq!(key.at, Some(vec![0., 12., 0.]));
    assert!(model.files().refusal("root = 'hips'").contains("not a bone"));
}
