use hitstop::Snapshot;
use hitstop_replays::{Brawl, Stage};

crate::in_both_dimensions!(warm_snapshots_do_not_allocate);

/// Between two times whose actors, history, terrain and tiles all differ.
fn warm_snapshots_do_not_allocate<D: Stage>() {
    let mut brawl = Brawl::<D>::new(hitstop_replays::REACTIONS);
    let mut times = [60, 60].map(|ticks| {
        (0..ticks).for_each(|_| _ = brawl.tick());
        // Bringing back a tile map that was removed allocates, as adding it did.
        while D::AXES == 2 && brawl.world.level_shapes().count() == brawl.world.terrain().count() {
            brawl.tick();
        }
        brawl.snapshot()
    });
    let mut shared = Snapshot::new();
    let mut round = || {
        for time in &mut times {
            brawl.world.restore(time).unwrap();
            brawl.world.save(time).unwrap();
            brawl.world.save(&mut shared).unwrap();
            assert_eq!(brawl.world.checksum(), shared.checksum());
        }
    };
    assert!(allocation_counter::measure(&mut round).count_total > 0);
    assert_eq!(allocation_counter::measure(&mut round).count_total, 0);
}

#[test]
fn edited_tiles_roll_back_without_allocating() {
    use hitstop::{Tile, TileMap, World2};

    let (mut world, mut snapshot) = (World2::new(), Snapshot::new());
    let map = world.add_tile_map(TileMap::new(100, 100, 8.), |_, _| Tile::Solid).unwrap();
    world.save(&mut snapshot).unwrap();
    let measured = allocation_counter::measure(|| {
        world.set_tile(map, 1, 1, Tile::Empty).unwrap();
        world.save(&mut snapshot).unwrap();
        world.set_tile(map, 2, 2, Tile::Empty).unwrap();
        world.restore(&snapshot).unwrap();
    });
    assert_eq!(measured.count_total, 0);
    assert_eq!([world.tile(map, 1, 1), world.tile(map, 2, 2)], [Some(Tile::Empty), Some(Tile::Solid)]);
}
