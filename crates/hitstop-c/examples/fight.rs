//! The fight that each binding also plays, through the Rust library alone: `fight bindings/fight.toml`.

use hitstop::{Event, Events, Rotation, Spawn, World2};
use hitstop_files::Catalog;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut world, mut catalog, mut events) = (World2::new(), Catalog::new(), Events::new());
    catalog.load(&mut world, std::env::args().nth(1).ok_or("usage: fight FILE")?)?;

    let left = world.spawn(catalog.actor_def_id("knight")?, [0., 0.])?;
    let right = world.spawn(catalog.actor_def_id("knight")?, [50., 0.])?;
    let windmill = world.spawn(catalog.actor_def_id("windmill")?, [0., 80.])?;
    let wrestler = world.spawn(catalog.actor_def_id("wrestler")?, [300., 0.])?;
    world.spawn(catalog.actor_def_id("goblin")?, [324., 0.])?;
    world.play(left, catalog.move_id("slash")?)?;

    for tick in 1..=40_u8 {
        world.set_rotation(windmill, Rotation::<hitstop::Dim2>::from_degrees(f32::from(tick) * 25.))?;
        if tick == 20 {
            let shot = Spawn::at([200., 20.]).velocity([-45., -0.5]).owner(right);
            world.spawn_with(catalog.actor_def_id("bolt")?, shot)?;
        }
        if tick % 5 == 1 && tick <= 21 {
            _ = world.try_play(wrestler, catalog.move_id(if tick < 21 { "chop" } else { "reach" })?)?;
        }
        for event in world.step(&mut events) {
            match event {
                Event::Hit(hit) => {
                    let name = catalog.box_name(hit.hitbox_data).unwrap_or_default();
                    println!("{tick} {name} {} combo {}", hit.damage, hit.combo);
                }
                Event::Emptied(it) => {
                    println!("{tick} emptied {}", catalog.meter_name(it.meter).unwrap_or_default())
                }
                Event::Grabbed(_) => println!("{tick} grabbed"),
                Event::Released(_) => println!("{tick} released"),
                Event::Recovered(_) => println!("{tick} recovered"),
                _ => {}
            }
        }
    }
    println!("stamina {}", world.meter(wrestler, catalog.meter("stamina")?).ok_or("no stamina")?);
    println!("checksum {:016x}", world.checksum());
    Ok(())
}
