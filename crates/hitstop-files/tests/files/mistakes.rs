//! Every kind of mistake is refused, at its line and column.

use hitstop_files::{Asset, Document};

/// `text` follows `format = 1`, and has a `^` just before the mistake.
#[track_caller]
pub(crate) fn refuses(text: &str, words: &str) {
    refuses_whole(&format!("format = 1\n{text}"), words);
}

#[track_caller]
fn refuses_whole(marked: &str, words: &str) {
    let before = marked.split_once('^').unwrap().0;
    let place = (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
    let text = marked.replacen('^', "", 1);
    for text in [text.clone(), text.replace('\n', "\r\n"), format!("\u{feff}{text}")] {
        let error = Asset::parse(&text, "f.toml").unwrap_err();
        let said = format!("{error:?}");
        assert!(said.starts_with(&format!("f.toml:{}:{}: ", place.0, place.1)), "not at {place:?}: {said}");
        assert!(said.contains(words) && error.iter().count() == 1, "{said}");
    }
}

#[track_caller]
fn refuses_hitbox(keys: &str, words: &str) {
    refuses(&format!("[moves.m]\nframes = 5\nhit = [{{ {keys} }}]"), words);
}

#[test]
fn the_format_comes_first() {
    refuses_whole("novelty = 1\nformat = ^2", "newer");
    refuses_whole("^ticks = 1", "no `format`");
    refuses_whole("format = ^\"1\"", "needs a whole number");
    refuses("ticks = ^= 1", "");
}

#[test]
fn unknown_keys() {
    refuses("^tiks = 1", "did you mean `ticks`?");
    refuses("[[actors]]\nname = 'é'\n^Health = 1", "did you mean `health`?");
    refuses("[[actors]]\nname = 'a'\n^script = []", "above the first");
    refuses_hitbox("name = 'é', circle = [0, 0, 1], ^damge = 1", "did you mean `damage`?");
    refuses_hitbox("^rectangle = [0, 0, 1, 1]", "did you mean `rect`?");
    refuses_hitbox("circle = [0, 0, 1], ^armor = 1", "is for boxes under `hurt`");
    refuses_hitbox("circle = [0, 0, 1], walls = ^'clp'", "did you mean `clip`?");
    refuses("use = { a = { path = 'a.air', ^option = {} } }", "did you mean `options`?");
}

#[test]
fn types_lengths_and_ranges() {
    refuses("ticks = ^1.5", "needs a whole number");
    refuses("ticks = ^-1", "at least 0");
    refuses("ticks = ^99999999999999999999", "must be from");
    refuses("dimensions = ^4", "at most 3");
    refuses("^[moves.m]\nloop = 1", "`frames` is missing");
    refuses("terrain = [^{}]", "no shape");
    refuses("terrain = [^{ circle = [0, 0, 1], rect = [0, 0, 1, 1] }]", "two shapes");
    refuses_hitbox("rect = ^[0, 0, 1, 1, 1]", "needs 4 numbers");
    refuses_hitbox("capsule = ^[0, 0, 1, 1]", "needs 5 numbers in 2D");
    refuses_hitbox("sphere = ^[0, 0, 1, 1]", "is for 3D");
    refuses_hitbox("circle = [0, ^nan, 1]", "NaN");
    refuses_hitbox("circle = [0, ^-inf, 1]", "finite");
    refuses_hitbox("circle = [0, ^1e9, 1]", "at most 16777216");
    refuses_hitbox("circle = [0, 0, 1], damage = ^'9'", "needs a number");
    refuses_hitbox("circle = [0, 0, 1], rehit = ^0", "at least 1");
    refuses("dimensions = 3\nactors = [{ name = 'a', at = ^[0, 0] }]", "needs 3 numbers in 3D");
    refuses("actors = [{ name = 'a', scale = ^0 }]", "more than 0");
    refuses("tilemaps = [{ tile = 8, rows = ['##', ^'#'] }]", "has 1 tiles");
    refuses("tilemaps = [{ tile = 8, rows = [^'#x'] }]", "not a tile");
}

#[test]
fn shapes() {
    refuses_hitbox("polygon = ^[[0, 0], [4, 2], [8, 0], [4, 6]]", "concave");
    refuses_hitbox("circle = ^[0, 0, -1]", "negative");
    refuses_hitbox("sector = ^[0, 0, 1, 0, 181]", "wider than 180");
    refuses("actors = [{ name = 'a', hurt = [^{ ray = [0, 0, 1, 1] }] }]", "ray");
    refuses("terrain = [^{ ray = [0, 0, 1, 1] }]", "no inside");
    refuses("tilemaps = [{ tile = 8, rows = ^[] }]", "no tiles");
}

#[test]
fn shapes_and_movers_in_3d() {
    let refuses_terrain =
        |keys: &str, words| refuses(&format!("dimensions = 3\nterrain = [{{ {keys} }}]"), words);
    let refuses_actor =
        |keys: &str, words| refuses(&format!("dimensions = 3\nactors = [{{ name = 'a', {keys} }}]"), words);
    let points = "points = [[0, 0, 0], [1, 0, 0], [0, 0, 1]]";
    refuses_terrain(&format!("mesh = {{ {points}, triangles = [[0, 1, 2], ^[0, 1, 3]] }}"), "no point 3");
    refuses_terrain("rect = ^[0, 0, 1, 1]", "makes a 2D shape a prism");
    refuses_terrain("sphere = [0, 0, 0, 1], depth = ^[0, 1]", "cannot have a `depth`");
    refuses_terrain("cone = ^[0, 0, 0, 1, 0, 0, -1]", "negative");
    refuses_terrain("hull = ^[[0, 0, 0], [1, 0, 0], [0, 1, 0]]", "4");
    refuses_actor(&format!("hurt = [{{ mesh = ^{{ {points}, triangles = [[0, 1, 2]] }} }}]"), "only terrain");
    refuses_actor("mover = { capsule = ^[0, 0, 0, 1, 2, 0, 1] }", "upright");
    refuses_actor("mover = { cuboid = ^[0, 0, 0, 1, 1, 0] }", "a depth");
    refuses("terrain = [{ rect = [0, 0, 1, 1], depth = ^[0, 1] }]", "3D");
}

#[test]
fn frames() {
    refuses_hitbox("circle = [0, 0, 1], frames = ^[4, 6]", "outside the move");
    refuses_hitbox("circle = [0, 0, 1], frames = ^[0, 2]", "outside the move");
    refuses_hitbox("circle = [0, 0, 1], frames = ^[3, 2]", "backwards");
    refuses("moves.m = { frames = 2, loop = ^3 }", "outside the move");
    refuses("moves.m = { frames = ^0 }", "at least one frame");
    refuses("moves.m = { frames = 5, bones.b = [{ frame = 2 }, { frame = ^2 }] }", "in order");
    refuses("actors = [{ name = 'a', hit = [{ circle = [0, 0, 1], frames = ^[1, 1] }] }]", "in a move");
}

#[test]
fn names() {
    refuses("actors = [{ name = 'a' }, { name = ^'a' }]", "used twice");
    refuses("actors = [{ name = 'hero' }, { name = 'b', owner = ^'heor' }]", "did you mean `hero`?");
    refuses("actors = [{ name = 'a', hurt = [{ circle = [0, 0, 1], bone = ^'head' }] }]", "no bone");
    refuses("expect = [{ tick = 1, event = 'hit', victim = ^'b' }]", "no actor named `b`");
    refuses("actors = [{ name = 'a', parent = 'b' }, { name = 'b', owner = ^'a' }]", "cycle");
    refuses("actors = [{ name = 'a', parent = ^'a' }]", "cycle");
    refuses("actors = [{ name = 'a', spawn = 2 }, { name = 'b', parent = ^'a' }]", "not spawned until");
}

#[test]
fn scripts() {
    let refuses_script = |script: &str, words| {
        let cast = "actors = [{ name = 'a' }, { name = 'arm', parent = 'a' }, { name = 'late', spawn = 5 }]";
        refuses(&format!("moves.jab.frames = 3\n{cast}\nscript = [{script}]"), words);
    };
    refuses_script("{ tick = ^0, actor = 'a' }", "at least 1");
    refuses_script("{ tick = 1, actor = 'a', play = ^'jabb' }", "did you mean `jab`?");
    refuses_script("{ tick = 1, actor = 'a', play = 'jab', frame = ^4 }", "outside the move");
    refuses_script("{ tick = 1, actor = 'a', frame = ^1 }", "has not played");
    refuses_script("{ tick = 1, actor = 'a', off = [^'lid'] }", "no switch");
    refuses_script("{ tick = 4, actor = ^'late' }", "not spawned until tick 5");
    refuses_script(
        "{ tick = 3, actor = ^'arm' }, { tick = 2, actor = 'a', remove = true }",
        "removed on tick 2",
    );
}

#[test]
fn limits() {
    refuses("ticks = ^1000001", "limit of 1000000");
    refuses("moves.m.frames = ^1000001", "limit of 1000000");
    let tags: String = (0..64).map(|number| format!("'t{number}',")).collect();
    let hitboxes =
        format!("{{ circle = [0, 0, 1], tags = [{tags}] }}, {{ circle = [0, 0, 1], tags = ['t0', ^'x'] }}");
    refuses(
        &format!("moves.m = {{ frames = 1, hit = [{hitboxes}] }}"),
        "`x` is one tag more than the limit of 64",
    );
    let chain: String =
        (1..=64).map(|link| format!("{{ name = '{link}', parent = '{}' }},", link - 1)).collect();
    refuses(&format!("actors = [{{ name = '0' }}, {chain} {{ name = 'z', parent = ^'64' }}]"), "64 deep");
    let boxes = "{ circle = [0, 0, 1] },".repeat(4097);
    refuses(&format!("^[moves.m]\nframes = 1\nhit = [{boxes}]"), "limit of 4096");
    let row = format!("'{}',", ".".repeat(1 << 20));
    let error =
        Asset::parse(&format!("format = 1\ntilemaps = [{{ tile = 1, rows = [{}] }}]", row.repeat(17)), "f");
    assert!(error.unwrap_err().message().contains("tiles in all"));
}

#[test]
fn several_mistakes_are_listed_together() {
    let error = Document::parse("format = 1\ntiks = 1\ny = 'left'\nhistory = true", "f.toml").unwrap_err();
    assert_eq!(error.iter().map(|error| error.place().line.unwrap()).collect::<Vec<_>>(), [2, 3, 4]);
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let error = Document::parse("format = 1\n\"\\u001b[2J\\n\" = 1", "f.toml").unwrap_err();
    assert_eq!(error.message(), "unknown key ` [2J `");
}

#[test]
fn timelines() {
    let refuses_move = |keys: &str, words| {
        refuses(&format!("actors = [{{ name = 'shot' }}]\n[moves.m]\nframes = 5\n{keys}"), words)
    };
    refuses_move("next = ^'n'", "there is no move named `n`");
    refuses_move("cues = [{ frame = ^0 }]", "at least 1");
    refuses_move("cues = [{ frame = 1, velocity = ^[1] }]", "needs 2 numbers");
    refuses_move("cues = [{ frame = 1, spawn = { actor = ^'shoot' } }]", "did you mean `shot`?");
    refuses_move("cues = [{ frame = 1, spawn = { actor = 'shot', bone = ^'hand' } }]", "no bone named");
    refuses_move("windows = [{ frames = ^[2, 6] }]", "outside the move");
    refuses_move("windows = [{ on = ^'hits' }]", "did you mean `hit`?");
    refuses_move("motion = [{ frame = ^6, at = [1, 0] }]", "outside the move");
    refuses_move("motion = [{ frame = 3, at = [1, 0] }, { frame = ^3, at = [2, 0] }]", "in order");
    refuses_move("props = { deep = [{ when = ^1979-05-27 }] }", "cannot hold a date");
    refuses_move("props.x = ^nan", "must be finite");
    refuses("actors = [{ name = 'a', speed = ^65 }]", "at most 64");
    refuses("actors = [{ name = 'a', takes.fire = ^-1 }]", "at least 0");
    refuses("actors = [{ name = 'a', idle = ^'m' }]", "no move named");
    refuses("actors = [{ name = 'a', placed = false }, { name = 'b', owner = ^'a' }]", "only a definition");
    refuses(
        "actors = [{ name = 'a', placed = false }]\nscript = [{ tick = 1, actor = ^'a' }]",
        "only a definition",
    );
    refuses(
        "actors = [{ name = 'a' }]\nscript = [{ tick = 1, actor = 'a', buffer = ^3 }]",
        "goes with `try`",
    );
}

#[test]
fn meters_reactions_and_grabs() {
    let refuses_actor = |keys: &str, words| refuses(&format!("[[actors]]\nname = 'a'\n{keys}"), words);
    refuses_actor("meters.p = ^{ regain = 1 }", "`max` is missing");
    refuses_actor("meters.p = { max = ^0 }", "more than 0");
    refuses_actor("meters.p = { max = 5, min = ^6 }", "above the meter's `max`");
    refuses_actor("meters.p = { max = 5, start = ^6 }", "from 0 to 5");
    refuses_actor("meters.p = { max = 5, refill = ^'emptid' }", "did you mean `emptied`?");
    refuses_actor("reactions = [{}, { play = ^'flinch' }]", "no move named `flinch`");
    refuses_actor("reactions = [{ stun = ^'land' }]", "did you mean `landed`?");
    refuses_actor("reactions = [{ stun = ^-1 }]", "at least 0");
    refuses_actor("reactions = [{ stun = ^1.5 }]", "needs a whole number");
    refuses_actor("staling = [0.5, ^2]", "at most 1");
    refuses_actor(&format!("staling = ^{:?}", [0; 17]), "limit of 16");
    refuses_hitbox("circle = [0, 0, 1], grab = ^{ at = [1, 0] }", "`play` is missing");
    refuses_hitbox("circle = [0, 0, 1], grab = { play = 'm', victim = ^'x' }", "no move named `x`");
    refuses_hitbox("circle = [0, 0, 1], grab = { play = 'm', at = ^[1] }", "needs 2 numbers");
    refuses_hitbox("circle = [0, 0, 1], prorate = { p = ^-1 }", "at least 0");
    let nine = Vec::from_iter((1..=9).map(|number| format!("m{number} = 1"))).join(", ");
    refuses_hitbox(&format!("circle = [0, 0, 1], drain = ^{{ {nine} }}"), "limit of 8");
    refuses(
        "ticks = 1\nactors = [{ name = 'a' }]\nscript = [{ tick = 1, actor = 'a', meters.p = ^1 }]",
        "no meter named `p`",
    );
}
