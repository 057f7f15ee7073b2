//! Which levels of a project are taken, and where each goes.
//!
//! Each world, and each depth within one, has coordinates of its own, so their levels would lie over one another.
//! The first stays where it is, and each further one is moved to the right of all before it.

use indexmap::IndexMap;

use super::project::{LevelEntry, World};
use crate::import::level::Level;
use crate::import::names::list;
use crate::{Error, Place};

/// Pixels left empty between two worlds or depths.
const GAP: f64 = 1024.0;

/// A level, and the place of its top left corner.
type Placement<'a> = (&'a LevelEntry, [f64; 2]);

/// `wanted` is the option `level`. What is moved gets a note in `level`.
pub(super) fn place<'a>(
    worlds: &'a [World],
    wanted: Option<&str>,
    level: &mut Level,
    file: &Place,
) -> Result<Vec<Placement<'a>>, Error> {
    let is_wanted = |name: &str| wanted.is_some_and(|wanted| wanted.eq_ignore_ascii_case(name));
    let all_levels = || worlds.iter().flat_map(|world| world.levels.iter().map(move |entry| (world, entry)));
    let full_name = |world: &World, entry: &LevelEntry| format!("{}/{}", world.identifier, entry.identifier);
    let mut named = all_levels().filter(|(world, entry)| {
        wanted.is_some() && (is_wanted(&entry.identifier) || is_wanted(&full_name(world, entry)))
    });
    if let Some((_, entry)) = named.next() {
        let others: Vec<_> = named.map(|(world, entry)| full_name(world, entry)).collect();
        if !others.is_empty() {
            level.note(file, format!("the first level of that name is taken, and not {}", list(others)));
        }
        return Ok(vec![(entry, [0.0; 2])]);
    }
    let taken: Vec<_> =
        worlds.iter().filter(|world| wanted.is_none() || is_wanted(&world.identifier)).collect();
    if taken.is_empty() {
        let names = worlds.iter().map(|world| &world.identifier);
        let names = names.chain(all_levels().map(|(_, entry)| &entry.identifier));
        let message = format!("there is no level or world named {:?}", wanted.unwrap_or_default());
        return Err(Error::new(file.clone(), message).with_help(format!("its names are: {}", list(names))));
    }

    let mut placed = Vec::new();
    let mut right_edge = None;
    for world in taken {
        let depths = by_depth(world);
        for (depth, levels) in &depths {
            let left = levels.iter().map(|(_, at)| at[0]).fold(f64::MAX, f64::min);
            let right = levels.iter().map(|(entry, at)| at[0] + entry.px_wid).fold(f64::MIN, f64::max);
            let shift = right_edge.map_or(0.0, |edge| edge + GAP - left);
            if right_edge.replace(right + shift).is_some() {
                let depth = if depths.len() > 1 { format!(", depth {depth}") } else { String::new() };
                let place = file.clone().part(format!("world {:?}{depth}", world.identifier));
                level.note(
                    &place,
                    format!(
                        "moved by {shift} pixels in x, to lie beside the others; `level` takes one alone"
                    ),
                );
            }
            placed.extend(levels.iter().map(|&(entry, [x, y])| (entry, [x + shift, y])));
        }
    }
    Ok(placed)
}

/// The levels of a world at each depth, where the editor shows them.
fn by_depth(world: &World) -> IndexMap<i32, Vec<Placement<'_>>> {
    let mut depths = IndexMap::<_, Vec<Placement<'_>>>::new();
    for entry in &world.levels {
        let levels = depths.entry(entry.world_depth.0).or_default();
        let at = match (world.world_layout.as_deref(), levels.last()) {
            (Some("LinearHorizontal") | None, Some((last, at))) => [at[0] + last.px_wid, 0.0],
            (Some("LinearVertical"), Some((last, at))) => [0.0, at[1] + last.px_hei],
            (Some("LinearHorizontal" | "LinearVertical") | None, None) => [0.0; 2],
            _ => [entry.world_x, entry.world_y].map(Option::unwrap_or_default),
        };
        levels.push((entry, at));
    }
    depths
}
