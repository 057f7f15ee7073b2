//! The stored move sets and scenarios.

use hitstop::{Dim2, Dim3, Events, World2};
use hitstop_files::{Asset, Catalog, Document, Scenario};

use crate::{Result, stored};

#[test]
fn the_scenarios_play_as_they_expect() -> Result {
    let flat = Scenario::<Dim2>::new(Asset::load(stored("files/arena-2d.toml"))?)?.verify()?;
    let deep = Scenario::<Dim3>::new(Asset::load(stored("files/arena-3d.toml"))?)?.verify()?;
    assert!(flat.is_empty() && deep.is_empty(), "{flat:#?}\n{deep:#?}");
    Ok(())
}

#[test]
fn a_game_plays_a_move_by_name() -> Result {
    let (mut world, mut catalog) = (World2::new(), Catalog::new());
    catalog.define_as(&mut world, &Asset::load(stored("files/moves.toml"))?, "ann")?;
    let actors = "format = 1\nactors = [{ name = 'fighter', hurt = [{ rect = [-8, 0, 8, 32] }] }]";
    catalog.define(&mut world, &Asset::parse(actors, "actors.toml")?)?;
    let fighter = catalog.actor_def_id("fighter")?;
    let (a, _) = (world.spawn(fighter, [0., 0.])?, world.spawn(fighter, [30., 0.])?);
    world.play(a, catalog.move_id("ann.jab")?)?;

    let mut events = Events::new();
    (0..4).for_each(|_| _ = world.step(&mut events));
    let hit = events.hits().next().ok_or("nothing landed")?;
    assert_eq!((catalog.box_name(hit.hitbox_data), hit.tags), (Some("fist"), catalog.tag("high")?));
    assert!(catalog.move_id("jab").is_err());
    Ok(())
}

#[test]
fn a_tool_reads_and_writes_a_move_set() -> Result {
    let written = Document::read(stored("files/moves.toml"))?.to_toml();
    let data = Asset::parse(&written, "copy.toml")?.frame_data();
    let jab = data.iter().find(|data| data.name == "jab").ok_or("there is no jab")?;
    assert_eq!((jab.frames, jab.first_active, jab.active, jab.recovery), (12, 4, 3, Some(6)));

    let mistake = Asset::parse("format = 1\nticks = 'many'", "bad.toml").err().ok_or("it was accepted")?;
    assert_eq!(mistake.place().line, Some(2));
    Ok(())
}
