//! `hitstop render`. Data flows one way: a file is recorded as a `Take`, that is composed as a `Film` of
//! plain marks, and each format writes those. So all formats show the same thing.

mod bar;
mod compose;
mod formats;
mod picture;
mod record;
mod stage;
mod take;
mod theme;
mod view;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error, Place};
use hitstop_tools::sprite::{Sprites, read_from_disk};

use self::compose::Film;
use self::formats::Format;
use self::record::Subject;
use self::take::Bounds;
use crate::outcome::{Outcome, Status};
use crate::output::OutputFile;
use crate::progress;
use crate::terminal::{self, count, printable, printable_path};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A scenario, a recording, or a move set or a level in any format that can be imported
    file: PathBuf,
    /// The picture to write: a .gif, a .png or a .svg
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// Draw this move, and not the file's scenario
    #[arg(long = "move", value_name = "NAME")]
    action: Option<String>,
    /// Draw the level with its actors where they start [default for a file with no moves and no `ticks`]
    #[arg(long, conflicts_with_all = ["action", "ticks", "sheet", "animate"])]
    level: bool,
    /// Leave out the sprite
    #[arg(long)]
    no_sprite: bool,
    /// The actor that plays the move [default: the first that does in the script, or the first of the file]
    #[arg(long, value_name = "NAME", requires = "action")]
    actor: Option<String>,
    /// Draw only these ticks of the scenario, or frames of the move, such as 20-45
    #[arg(long, value_name = "FIRST-LAST", value_parser = crate::ticks::parse)]
    ticks: Option<RangeInclusive<u32>>,
    /// Make a contact sheet [default for a move, unless in a GIF]
    #[arg(long)]
    sheet: bool,
    /// Make an animation [default for a scenario]
    #[arg(long, conflicts_with = "sheet")]
    animate: bool,
    /// Ticks shown in a second of animation
    #[arg(long, value_name = "TICKS", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=50))]
    rate: u16,
    /// The picture's width [default: 720 for an animation, 960 for a sheet]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(400..=4096))]
    width: Option<u16>,
    /// Two corners of the part of the world to show, each with a z in 3D [default: where the action is]
    #[arg(long, value_name = "X1,Y1,X2,Y2", value_parser = region, allow_hyphen_values = true)]
    region: Option<(usize, Bounds)>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let format = Format::of(&args.output)?;
    let output = OutputFile::new(&args.output, args.force, &args.file)?;
    let asset = Asset::load(&args.file)?;
    terminal::mention_notes(&asset);
    let refuse = |message: String| Error::new(Place::file(&args.file), message);

    let dimensions = asset.document().dimensions();
    if args.region.is_some_and(|(axes, _)| axes != dimensions) {
        return Err(refuse(format!(
            "the file is in {dimensions}D, so `--region` needs {} numbers",
            2 * dimensions
        ))
        .into());
    }
    let subject = match args.level {
        true => Subject::Level,
        false => Subject::choose(&asset, args.action.as_deref(), args.actor.as_deref())?,
    };
    let mut sprites = Sprites::default();
    if !args.no_sprite {
        sprites.follow(&asset, &read_from_disk);
    }
    sprites
        .errors()
        .for_each(|error| terminal::tell(format_args!("warning: {}", printable(&error.to_string()))));
    let is_move = matches!(subject, Subject::Move { .. });
    let record = if dimensions == 2 { record::record::<Dim2> } else { record::record::<Dim3> };
    let mut take =
        progress::during("playing", None, |_| record(&asset, &sprites, subject, args.ticks.clone()))?;
    take.bounds = args.region.map_or(take.bounds, |(_, region)| region);

    let film = if matches!(subject, Subject::Level) {
        Film::still(&take, args.width.unwrap_or(960))
    } else if args.sheet || (is_move && !args.animate && format != Format::Gif) {
        Film::sheet(&take, args.width.unwrap_or(960))
    } else {
        Film::animation(&take, args.width.unwrap_or(720), args.rate)
    };
    let film = film.map_err(|message| refuse(message).with_help("`--ticks` draws a part of it"))?;
    progress::during("drawing", Some(film.len() as u64), |bar| {
        output.write(|out| format.write(&film, &mut film.frames().inspect(|_| bar.inc(1)), out))
    })?;

    let (path, [width, height]) = (printable_path(&args.output), film.size);
    let drawn = if matches!(subject, Subject::Level) {
        "the level".to_owned()
    } else {
        count(take.moments.len(), take.clock)
    };
    terminal::tell(format_args!("wrote {path}: {drawn}, {width} by {height} pixels"));
    Ok(Status::Fine)
}

/// With the number of its axes.
fn region(text: &str) -> Result<(usize, Bounds), &'static str> {
    let number = |part: &str| part.trim().parse().ok().filter(|n: &f32| n.abs() <= hitstop::MAX_VALUE);
    let numbers: Vec<f32> = text.split(',').map(number).collect::<Option<_>>().unwrap_or_default();
    let (one, other) = numbers.split_at(numbers.len() / 2);
    if matches!(numbers.len(), 4 | 6) && one.iter().zip(other).all(|(a, b)| a != b) {
        Ok((one.len(), Bounds::at(one).with(Bounds::at(other))))
    } else {
        Err("write two opposite corners, as X1,Y1,X2,Y2 or X1,Y1,Z1,X2,Y2,Z2")
    }
}
