//! `hitstop render`, judged by decoding what it writes.

use std::fs;

use quick_xml::events::Event;

use super::{DUEL, Folder, Output, hitstop};

const HIT: [u8; 3] = [0xD5, 0x5E, 0x00];

const POKE: &str = "
    ticks = 6
    script = [{ tick = 1, actor = 'a', play = 'poke' }]
    moves.poke = { frames = 6, hit = [{ name = 'tip', frames = [3, 4], rect = [5, 20, 40, 28], damage = 7 }] }
    actors = [
      { name = 'a', hurt = [{ rect = [-8, 0, 8, 32] }] },
      { name = 'b', at = [40, 0], health = 10, hurt = [{ rect = [-8, 0, 8, 32] }] },
    ]";

/// The output of a run that must succeed, or else what the run said. A failure must leave no file.
fn try_render(text: &str, format: &str, options: &[&str]) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().unwrap();
    let [input, output] = ["in.toml", &format!("out.{format}")].map(|name| folder.path().join(name));
    fs::write(&input, format!("format = 1\n{text}")).unwrap();
    let paths = ["render", input.to_str().unwrap(), "-o", output.to_str().unwrap()];
    let Output { status, err, .. } = hitstop(&[&paths, options].concat());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1 + usize::from(status == 0), "{err}");
    assert!(matches!(status, 0 | 2), "{err}");
    fs::read(output).map_err(|_| err)
}

/// The elements of an SVG, which must be well formed.
#[derive(Default)]
struct Svg {
    texts: Vec<String>,
    /// Each with its colour and its bounds: left, top, right and bottom.
    boxes: Vec<(String, [f32; 4])>,
    frames: usize,
}

impl Svg {
    fn of(text: &str, options: &[&str]) -> Self {
        let source = String::from_utf8(try_render(text, "svg", options).unwrap()).unwrap();
        let (mut reader, mut svg) = (quick_xml::Reader::from_str(&source), Self::default());
        loop {
            match reader.read_event().unwrap() {
                Event::Eof => return svg,
                Event::Text(text) if !text.trim_ascii().is_empty() => {
                    svg.texts.push(text.unescape().unwrap().into())
                }
                Event::Start(tag) => assert!([&b"svg"[..], b"g", b"text"].contains(&tag.name().0)),
                Event::Empty(tag) => {
                    let get = |name| {
                        Some(tag.try_get_attribute(name).unwrap()?.unescape_value().unwrap().into_owned())
                    };
                    svg.frames += usize::from(tag.name().0 == b"animate");
                    let Some(points) = get("points") else { continue };
                    let numbers: Vec<f32> =
                        points.split([' ', ',']).map(|part| part.parse().unwrap()).collect();
                    assert!(numbers.iter().all(|number| (0.0..20_000.0).contains(number)), "{points}");
                    let along = |axis: usize, pick: fn(f32, f32) -> f32| {
                        numbers[axis..].iter().step_by(2).copied().reduce(pick).unwrap()
                    };
                    if [get("stroke-width"), get("fill-opacity")] == ["2", "0.3"].map(|own| Some(own.into()))
                    {
                        let bounds =
                            [along(0, f32::min), along(1, f32::min), along(0, f32::max), along(1, f32::max)];
                        svg.boxes.push((get("stroke").unwrap(), bounds));
                    }
                }
                _ => {}
            }
        }
    }

    fn says(&self, text: &str) -> bool {
        self.texts.iter().any(|own| own == text)
    }

    fn first(&self, color: &str) -> [f32; 4] {
        self.boxes.iter().find(|(own, _)| own == color).unwrap().1
    }
}

/// A corner, a width, and pixels that may be clear.
type Patch = ([usize; 2], usize, Vec<Option<[u8; 3]>>);

/// Each frame as a viewer would show it.
fn play(size: [usize; 2], patches: Vec<Patch>) -> Vec<Vec<[u8; 3]>> {
    let mut screen = vec![[0; 3]; size[0] * size[1]];
    let frames = patches.into_iter().map(|([left, top], width, pixels)| {
        for (index, pixel) in pixels.into_iter().enumerate() {
            let under = &mut screen[(top + index / width) * size[0] + left + index % width];
            *under = pixel.unwrap_or(*under);
        }
        screen.clone()
    });
    frames.collect()
}

#[test]
fn a_gif_and_a_png_show_the_same_frames() {
    let options = ["--width", "400", "--rate", "30"];
    let (bytes, mut decoding) = (try_render(POKE, "GIF", &options).unwrap(), gif::DecodeOptions::new());
    decoding.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = decoding.read_info(&bytes[..]).unwrap();
    let (size, mut patches, mut delays) =
        ([decoder.width(), decoder.height()].map(usize::from), Vec::new(), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pixels =
            frame.buffer.as_chunks().0.iter().map(|&[r, g, b, alpha]| (alpha > 0).then_some([r, g, b]));
        patches.push(([frame.left, frame.top].map(usize::from), frame.width.into(), pixels.collect()));
        delays.push(frame.delay);
    }
    let gif = play(size, patches);
    assert_eq!((size[0], delays), (400, vec![3, 3, 4, 3, 3, 84]));

    let bytes = try_render(POKE, "png", &options).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let patches = (0..reader.info().animation_control.unwrap().num_frames).map(|_| {
        let mut buffer = vec![0; 3 * size[0] * size[1]];
        let length = reader.next_frame(&mut buffer).unwrap().buffer_size();
        let frame = reader.info().frame_control.unwrap();
        let pixels = buffer[..length].as_chunks().0.iter().copied().map(Some).collect();
        ([frame.x_offset as usize, frame.y_offset as usize], frame.width as usize, pixels)
    });
    let png = play(size, patches.collect());

    // The bar under the stage has that colour on every frame.
    let has_hitbox = |frame: &Vec<[u8; 3]>| frame[..frame.len() / 2].contains(&HIT);
    assert_eq!(png.iter().map(has_hitbox).collect::<Vec<_>>(), [false, false, true, true, false, false]);
    for (gif, png) in gif.iter().zip(&png) {
        let errors =
            gif.iter().zip(png).map(|(a, b)| (0..3).map(|part| a[part].abs_diff(b[part])).max().unwrap());
        let wrong: Vec<_> = errors.filter(|&error| error > 0).collect();
        assert!(wrong.len() < png.len() / 50 && wrong.iter().all(|&error| error < 64), "{wrong:?}");
    }
}

#[test]
fn a_scenario_is_drawn_to_scale_with_its_events() {
    let svg = Svg::of(POKE, &[]);
    assert_eq!(svg.frames, 6);
    for text in ["b 10", "b 3", "poke 3", "hit 7", "3: a hits b for 7", "tick 6", "startup", "recovery"] {
        assert!(svg.says(text), "{text} is not in {:?}", svg.texts);
    }
    let ([left, top, right, bottom], hit) = (svg.first("#0072B2"), svg.first("#D55E00"));
    let (scale, x) = ((bottom - top) / 32., left.midpoint(right));
    let in_world =
        [(hit[0] - x) / scale, (bottom - hit[1]) / scale, (hit[2] - x) / scale, (bottom - hit[3]) / scale];
    assert_eq!(in_world.map(f32::round), [5., 28., 40., 20.]);

    // With y down, the same numbers hang from the top.
    let svg = Svg::of(&format!("y = 'down'\n{POKE}"), &["--ticks", "3"]);
    assert_eq!((svg.frames, ((svg.first("#D55E00")[1] - svg.first("#0072B2")[1]) / scale).round()), (0, 20.));
}

#[test]
fn a_move_is_a_sheet_whose_like_frames_share_a_cell() {
    let svg = Svg::of(POKE, &["--move", "poke"]);
    assert!(["1-2", "3-4", "5-6", "tip 7", "6 frames"].iter().all(|text| svg.says(text)), "{:?}", svg.texts);
    let colors: Vec<_> = svg.boxes.iter().map(|(color, _)| color.as_str()).collect();
    assert_eq!((svg.frames, colors), (0, vec!["#0072B2", "#0072B2", "#D55E00", "#0072B2"]));
    assert_eq!(Svg::of(POKE, &["--move", "poke", "--animate"]).frames, 6);
}

#[test]
fn a_solid_is_seen_from_three_sides_at_one_scale() {
    let svg =
        Svg::of("dimensions = 3\nmoves.a = { frames = 1, hurt = [{ cuboid = [0, 0, 0, 2, 4, 3] }] }", &[]);
    let sizes: Vec<_> =
        svg.boxes.iter().map(|(_, [left, top, right, bottom])| [right - left, bottom - top]).collect();
    let sizes: Vec<_> = sizes.iter().map(|size| size.map(|side| (side / sizes[0][1] * 4.).round())).collect();
    assert_eq!(sizes, [[2., 4.], [3., 4.], [3., 2.]]);
    assert!(svg.says("front (x, y)") && svg.says("side (z, y)") && svg.says("top (z, x)"));
}

#[test]
fn a_shot_that_flies_off_does_not_shrink_the_fight() {
    let height = |text: &str| Svg::of(text, &[]).first("#0072B2").map(f32::round);
    let shot = "{ name = 'c', at = [-999, 9], velocity = [1000, 0], hit = [{ circle = [0, 0, 1] }] },";
    assert_eq!(height(&POKE.replace("actors = [", &format!("actors = [{shot}"))), height(POKE));
}

#[test]
fn a_mover_with_no_boxes_stays_in_view() {
    let svg =
        Svg::of("ticks = 9\nactors = [{ name = 'a', mover = { rect = [-1, 0, 1, 2], gravity = 1 } }]", &[]);
    assert_eq!(svg.texts.iter().filter(|text| *text == "a").count(), 9);
}

#[test]
fn names_stay_text() {
    let text = POKE
        .replace("'b'", r#""<a x='1'>&\u0007\uFFFF剣""#)
        .replace("'tip'", &format!("'{}'", "long ".repeat(9_000)));
    let svg = Svg::of(&text, &[]);
    assert!(svg.says("<a x='1'>&\\u{7}\u{FFFD}剣 10"), "{:?}", svg.texts);
    assert!(
        Svg::of(&text, &["--move", "poke"])
            .texts
            .iter()
            .any(|text| text.starts_with("long") && text.ends_with("..."))
    );
    try_render(&text, "png", &["--ticks", "3", "--width", "400"]).unwrap();
}

#[test]
fn scenes_of_any_size_can_be_drawn() {
    for actors in [
        "",
        "{ name = 'a' }",
        "{ name = 'a', hurt = [{ circle = [0, 0, 0] }], hit = [{ ray = [0, 0, 1e7, 1e7] }] }",
        "{ name = 'a', at = [16e6, -16e6], hurt = [{ circle = [0, 0, 1e-3] }] }",
        "{ name = 'a', hurt = [{ rect = [-16e6, 0, 16e6, 1e-6] }] }",
        "{ name = 'a', hurt = [{ rect = [0, 0, 1e-5, 1e-5] }] }",
    ] {
        let text = format!("ticks = 2\nterrain = [{{ rect = [-16e6, -9, 16e6, 0] }}]\nactors = [{actors}]");
        assert_eq!(Svg::of(&text, &[]).frames, 2);
        try_render(&text, "gif", &["--sheet", "--width", "400"]).unwrap();
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let crowd = "{ circle = [0, 0, 1] },".repeat(4_000);
    let walker = "ticks = 300\nactors = [{ name = 'a', velocity = [1, 0] }]";
    for (text, format, options, cause) in [
        (POKE, "jpg", &[][..], "must end in .gif, .png or .svg"),
        (POKE, "png", &["--move", "pok"], "did you mean `poke`"),
        (POKE, "png", &["--move", "poke", "--actor", "c"], "no actor named `c`"),
        (POKE, "png", &["--ticks", "7-9"], "there is no tick 7: the last is 6"),
        (POKE, "png", &["--ticks", "0-2"], "counted from 1"),
        (POKE, "png", &["--region", "0,0,0,1,1,1"], "needs 4 numbers"),
        (POKE, "png", &["--region", "0,0,NaN,1"], "two opposite corners"),
        ("", "png", &[], "no moves"),
        ("moves = { a.frames = 1, b.frames = 1 }", "png", &[], "`--move` picks one of a, b"),
        ("ticks = 1000000", "gif", &[], "more than the limit of 3600"),
        (walker, "svg", &["--sheet"], "300 cells is more than the limit of 240"),
        (
            &format!("ticks = 3600\nactors = [{{ name = 'a', solid = [{crowd}] }}]"),
            "gif",
            &[],
            "the limit of 500000",
        ),
        (
            "ticks = 2\nactors = [{ name = 'a' }]\nscript = [{ tick = 2, actor = 'a', frame = 1 }]",
            "gif",
            &[],
            ".toml:4:",
        ),
    ] {
        let error = try_render(text, format, options).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_picture_is_replaced_only_by_force() {
    let output = tempfile::NamedTempFile::with_suffix(".svg").unwrap();
    let args = ["render", DUEL, "-o", output.path().to_str().unwrap(), "--force"];
    let refused = hitstop(&args[..4]);
    assert!(refused.status == 2 && refused.err.contains("--force") && fs::read(&output).unwrap().is_empty());
    assert_eq!(hitstop(&args).status, 0);
    assert!(fs::read_to_string(&output).unwrap().ends_with("</svg>\n"));
}

#[test]
fn the_bar_shows_cues_windows_and_root_motion() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.svg");
    let words = |options: &[&str], text: &str| {
        let output = crate::hitstop_on(
            &[&["render", "--force", "-o", path.to_str().unwrap()], options].concat(),
            text,
        );
        assert_eq!(output.status, 0, "{output:?}");
        let svg = std::fs::read_to_string(&path).unwrap();
        let all = ["cue", "root motion", "i-frames", "guard", "cancel", "bolt#1"];
        Vec::from_iter(all.into_iter().filter(|word| svg.contains(&format!(">{word}<"))))
    };
    // The window that waits for a hit never opens in the fight.
    assert_eq!(words(&[], crate::SPELLS), ["cue", "root motion", "i-frames", "guard", "bolt#1"]);
    assert_eq!(words(&["--move", "recast"], crate::SPELLS), ["cue", "guard", "cancel"]);
    assert_eq!(words(&["--move", "roll"], crate::SPELLS), ["root motion", "i-frames"]);

    // Every frame is drawn, however fast or short-lived its actor is.
    let plain = std::fs::read(&path).unwrap();
    let hasty = crate::SPELLS.replace("health = 9,", "speed = 3, lifetime = 2,");
    words(&["--move", "roll"], &hasty);
    assert_eq!(std::fs::read(&path).unwrap().len(), plain.len());
}

/// The leftmost and rightmost columns of a PNG that have a pixel of about this colour.
fn columns_of(folder: &Folder, name: &str, color: [u8; 3]) -> Option<[usize; 2]> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(folder.path(name)).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let is_like = |pixel: &[u8]| color.iter().zip(pixel).all(|(a, b)| a.abs_diff(*b) < 40);
    let found = pixels.chunks(4).enumerate().filter(|(_, pixel)| is_like(pixel)).map(|(at, _)| at % width);
    Some([found.clone().min()?, found.max()?])
}

#[test]
fn the_sprite_is_drawn_where_its_actor_is_and_turns_with_it() {
    const COLORS: [[u8; 3]; 2] = [[255, 0, 255], [0, 255, 0]];
    let folder = Folder::new();
    let mut encoder = png::Encoder::new(fs::File::create(folder.path("art.png")).unwrap(), 2, 1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(COLORS.as_flattened()).unwrap();
    for (facing, is_mirrored) in [("right", false), ("left", true)] {
        let actors =
            format!("actors = [{{ name = 'a', facing = '{facing}', hurt = [{{ circle = [0, 0, 1] }}] }}]");
        folder.write("a.toml", &format!("ticks = 1\nsprite = {{ path = 'art.png', scale = 20 }}\n{actors}"));
        folder.passes("render a.toml -o a.png --force");
        let [back, front] = COLORS.map(|color| columns_of(&folder, "a.png", color).unwrap());
        assert_eq!((back[0] > front[1], back[1] < front[0]), (is_mirrored, !is_mirrored));
    }
    folder.passes("render a.toml -o a.svg");
    assert!(folder.read("a.svg").contains("data:image/png;base64,"));
    folder.passes("render a.toml -o a.png --force --no-sprite");
    assert_eq!(columns_of(&folder, "a.png", COLORS[0]), None);

    fs::remove_file(folder.path("art.png")).unwrap();
    assert!(folder.passes("render a.toml -o a.png --force").err.contains("art.png: cannot show the sprite"));
}

#[test]
fn a_level_is_drawn_with_its_actors() {
    let level = "terrain = [{ rect = [0, -10, 200, 0] }]
        actors = [{ name = 'guard', at = [50, 0], hurt = [{ rect = [-8, 0, 8, 32] }] }]";
    assert!(Svg::of(level, &[]).says("guard"));
    let scenario = Svg::of(&format!("ticks = 9\n{level}"), &["--level"]);
    assert_eq!((scenario.frames, scenario.boxes.is_empty()), (0, false));
}
