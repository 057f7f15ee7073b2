use hitstop_files::Document;
use hitstop_files::document::{ShapeEntry, TerrainEntry};

const TIDY: &str = r##"format = 1
terrain = [{ rect = [0, -1, 0.1, 16777216] }]
script = [
  { tick = 1, actor = "a \"b\"\n", play = "x.y" },
  { tick = 2, actor = "c", bones = { arm = { angle = 0.0000001 } }, guards = [] },
]
expect = []

[use]
bones = { path = "b.ase", options = { roles = { "a b" = "one_way" } } }
kfm = "chars\\kfm.def"

[[tilemaps]]
tile = 8
rows = [
  '/\',
  '##',
]

[moves.bones]
frames = 1

[moves."x.y"]
frames = 3
loop = 1
hit = [
  { frames = [1, 2], circle = [0, 0, 1.5], damage = 3 },
  { polygon = [[0, 0], [1, 0], [0, 1]] },
]

[moves."x.y".bones]
"left arm" = [{ frame = 1, at = [0, 2] }]

[[actors]]
name = "c"
mover = { rect = [0, 0, 1, 1] }

[actors.bones]
arm = {}

[[actors]]
name = "d"
"##;

#[test]
fn a_tidy_file_is_written_as_it_was_read() {
    assert_eq!(Document::parse(TIDY, "a.toml").unwrap().to_toml(), TIDY);
}

#[test]
fn every_number_reads_back_exactly() {
    let mut random = fastrand::Rng::with_seed(1);
    let numbers =
        std::iter::repeat_with(|| f32::from_bits(random.u32(..))).filter(|number| number.abs() <= 16e6);
    let numbers: Vec<_> = numbers.take(4_000).collect();
    let mut document = Document::default();
    document.terrain =
        numbers.as_chunks().0.iter().copied().map(ShapeEntry::Rect).map(TerrainEntry::new).collect();
    assert_eq!(Document::parse(&document.to_toml(), "a.toml").unwrap(), document);
}
