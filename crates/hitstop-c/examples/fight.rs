//! The fight that each binding also plays, through the Rust library alone: `fight bindings/fight.toml`.

use hitstop::{Event, Events, Rotation, Spawn, World2};
use hitstop_files::Catalog;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut world, mut catalog, mut events) = (World2::new(), Catalog::new(), Events::new());
    catalog.load(&mut world, std::env::args().nth(1).ok_or("usage: fight FILE")?)?;

    let left = world.spawn(catalog.actor_def_id("knight")?, [0., 0.])?;
    let right = world.spawn(catalog.actor_def_id("knight")?, [50., 0.])?;
    let windmill = world.spawn(catalog.actor_def_id("windmill")?, [0., 80.])?;
    world.play(left, catalog.move_id("slash")?)?;

    for tick in 1..=40_u8 {
        world.set_rotation(windmill, Rotation::<hitstop::Dim2>::from_degrees(f32::from(tick) * 25.))?;
        if tick == 20 {
            let shot = Spawn::at([200., 20.]).velocity([-45., -0.5]).owner(right);
            world.spawn_with(catalog.actor_def_id("bolt")?, shot)?;
        }
        for event in world.step(&mut events) {
            if let Event::Hit(hit) = event {
                println!("{tick} {} {}", catalog.box_name(hit.hitbox_data).unwrap_or_default(), hit.damage);
            }
        }
    }
    println!("checksum {:016x}", world.checksum());
    Ok(())
}
