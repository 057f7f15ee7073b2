//! A damaged file is refused, or gives a file that can be read again. It never causes a panic.

use hitstop_files::Asset;

use super::{Files, aseprite, gltf, ldtk, mugen, mugen_actor, tiled};

const ROUNDS: usize = 80;
const NUMBERS: [&str; 8] = ["0", "-1", "65535", "2147483647", "4294967295", "1e38", "0.0001", "NaN"];

fn damaged(original: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    let at = random.usize(..bytes.len());
    match random.u8(..8) {
        0 => bytes.truncate(at),
        1 => _ = bytes.remove(at),
        2 => bytes[at] = random.u8(..),
        3 => bytes[at] = if random.bool() { 0 } else { 255 },
        _ => {
            let start = (at..bytes.len()).find(|&index| bytes[index].is_ascii_digit()).unwrap_or(at);
            bytes.splice(start..=start, random.choice(NUMBERS).unwrap().bytes());
        }
    }
    bytes
}

#[test]
fn no_damage_causes_a_panic() {
    let objects = "<objectgroup name='walls'><object gid='3' width='4' height='9' rotation='30'/>
<object x='1'><polygon points='0,0 4,4 8,0 8,8 0,8'/></object><object width='3' height='5'><ellipse/></object></objectgroup>";
    let tags = serde_json::json!({ "frameTags": [{ "name": "t", "from": 0, "to": 1, "repeat": "2" }] });
    let def = format!("{}st1 = a.zss", mugen::DEF);
    let samples: [&[(&str, Vec<u8>)]; 8] = [
        &[
            ("a.def", mugen_actor::DEF.into()),
            ("a.air", mugen_actor::air().into()),
            ("a.cns", mugen_actor::CNS.into()),
            ("a.cmd", mugen_actor::CMD.into()),
        ],
        &[
            ("a.def", def.into()),
            ("a.air", mugen::AIR.into()),
            ("a.cns", mugen::CNS.into()),
            ("a.zss", mugen::ZSS.replace("7;", "8;").into()),
        ],
        &[("a.ase", aseprite::swordsman())],
        &[("a.json", aseprite::sheet_json(&[10, 20], tags).into())],
        &[
            ("a.tmx", tiled::map_xml(&(tiled::layer("walls", [1, 2, 3, 4]) + objects)).into()),
            ("t.tsx", tiled::TILESET.into()),
        ],
        &[("a.tmj", tiled::map_json().into())],
        &[("a.ldtk", ldtk::one_level().into())],
        &[("a.glb", gltf::sample())],
    ];
    let mut random = fastrand::Rng::with_seed(3);
    for sample in samples {
        let mut files =
            sample.iter().fold(Files::new(sample[0].0, ""), |files, (name, bytes)| files.with(name, bytes));
        let mut refused = 0;
        for (name, bytes) in sample.iter().cycle().take(ROUNDS) {
            files = files.with(name, damaged(bytes, &mut random));
            match Asset::load(&files.first) {
                Ok(asset) => {
                    let again = Asset::parse(&asset.document().to_toml(), "out.toml").unwrap();
                    assert_eq!(again.document(), asset.document());
                }
                Err(_) => refused += 1,
            }
            files = files.with(name, bytes);
        }
        assert!((1..ROUNDS).contains(&refused), "{}: {refused} refused", sample[0].0);
    }
}
