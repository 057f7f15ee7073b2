//! `extends` and `change`, the actors that `use` brings, and reloading in place.

use hitstop::*;
use hitstop_files::document::Holder;
use hitstop_files::{Catalog, Document};

use crate::asset;
use crate::mistakes::refuses;
use crate::uses::load;

const HEIRS: &str = "
    [moves.heavy]
    extends = 'light'
    hold = true
    neutral = false
    kinds = []
    props = { fx = { shake = 2.0 }, loud = false }
    cues = [{ frame = 1 }]
    hit = [{ circle = [0, 0, 3] }]
    change = [
      { where = { frame = 2 }, damage = 7, clash = false, props.b = 2, rect = [0, 0, 1, 1] },
      { where = { role = 'hurt' }, remove = true },
    ]

    [moves.light]
    frames = 3
    loop = 2
    neutral = true
    kinds = ['normal']
    props = { fx = { spark = 'red', shake = 1 }, loud = true }
    cues = [{ frame = 2 }]
    hit = [{ frames = [1, 1], circle = [0, 0, 1] }, { circle = [0, 0, 2], clash = true, props.a = 1 }]
    hurt = [{ circle = [0, 0, 9] }]

    [[actors]]
    name = 'imp'
    placed = false
    one_hit = true
    takes = { fire = 0, ice = 2 }
    mover = { rect = [0, 0, 1, 1], gravity = 1, top_down = true }

    [[actors]]
    name = 'elder'
    extends = 'imp'
    takes.ice = 1
    mover = { gravity = 2, top_down = false }";

#[test]
fn lists_are_appended_tables_merged_and_the_rest_replaced() {
    let whole = asset(
        "[moves.heavy]
        frames = 3
        hold = true
        props = { fx = { spark = 'red', shake = 2.0 }, loud = false }
        cues = [{ frame = 2 }, { frame = 1 }]
        hit = [
          { frames = [1, 1], circle = [0, 0, 1] },
          { rect = [0, 0, 1, 1], damage = 7, props = { a = 1, b = 2 } },
          { circle = [0, 0, 3] },
        ]
        [[actors]]
        name = 'elder'
        one_hit = true
        takes = { fire = 0, ice = 1 }
        mover = { rect = [0, 0, 1, 1], gravity = 2 }",
    );
    let heirs = asset(HEIRS);
    assert_eq!(heirs.document().moves["heavy"], whole.document().moves["heavy"]);
    assert_eq!(heirs.document().actors[1], whole.document().actors[0]);
    assert_eq!(["hit", "hurt", "cues"].map(|list| heirs.inherited(Holder::Move("heavy"), list)), [2, 0, 1]);
}

#[test]
fn a_document_is_written_with_what_it_clears() {
    let document = Document::parse(&format!("format = 1{HEIRS}"), "f.toml").unwrap();
    assert_eq!(Document::parse(&document.to_toml(), "f.toml").unwrap(), document);
}

#[test]
fn mistakes_are_placed_in_the_entry_that_extends() {
    let heir = |keys: &str, words| {
        let base = "moves.a = { frames = 9, hit = [{ frames = [5, 9], circle = [0, 0, 1] }] }";
        refuses(&format!("{base}\nmoves.b = {{ {keys} }}"), words);
    };
    heir("extends = ^'c'", "there is no move named `c`");
    heir("extends = ^'b'", "cycle");
    heir("extends = ^'a', frames = 4", "frames 5 to 9 are outside");
    heir("extends = 'a', hit = [{ frames = ^[1, 10], circle = [0, 0, 1] }]", "outside");
    heir("extends = 'a', change = [{ where = ^{ name = 'tip' }, damage = 1 }]", "matches no inherited box");
    heir("extends = 'a', change = [{ armor = ^1 }]", "unknown key `armor` for a hitbox");
    heir("extends = 'a', change = [{ ^damge = 1 }]", "did you mean `damage`?");
    heir("extends = 'a', change = [{ remove = ^true, damage = 1 }]", "either");
    heir("frames = 1, change = ^[{ damage = 1 }]", "`extends` brings, which is missing");
    refuses("actors = [{ name = 'a', extends = 'b' }, { name = 'b', extends = ^'a' }]", "cycle");
}

#[test]
fn a_long_line_of_heirs_needs_no_deep_stack() {
    let heirs: String = (0..3000).map(|at| format!("moves.m{at}.extends = 'm{}'\n", at + 1)).collect();
    assert_eq!(asset(&format!("{heirs}moves.m3000.frames = 7")).document().moves["m0"].frames, 7);
}

const WIZARD: &str = "
    y = 'down'
    actors = [{ name = 'wizard', at = [5, -5], idle = 'stand' }, { name = 'orb', placed = false, velocity = [1, 2] }]
    moves.stand = { frames = 1, windows = [{ cancel = ['cast', 'special', 'any'] }] }
    moves.cast = { frames = 2, next = 'stand', motion = [{ frame = 2, at = [1, 1] }], cues = [
      { frame = 1, velocity = [0, -3], spawn = { actor = 'orb', at = [4, -9], play = 'stand' } },
    ] }";

#[test]
fn a_used_file_keeps_its_references_and_its_actors_are_not_placed() {
    let expected = asset(
        "actors = [
          { name = 'w.wizard', placed = false, at = [5, 5], idle = 'w.stand' },
          { name = 'w.orb', placed = false, velocity = [1, -2] },
        ]
        moves.'w.stand' = { frames = 1, windows = [{ cancel = ['w.cast', 'special', 'any'] }] }
        moves.'w.cast' = { frames = 2, next = 'w.stand', motion = [{ frame = 2, at = [1, -1] }], cues = [
          { frame = 1, velocity = [0, 3], spawn = { actor = 'w.orb', at = [4, 9], play = 'w.stand' } },
        ] }",
    );
    assert_eq!(
        load(&[("a.toml", "use.w = 'w.toml'"), ("w.toml", WIZARD)]).unwrap().document(),
        expected.document()
    );

    let placed =
        load(&[("a.toml", "use.w = { path = 'w.toml', place = true }"), ("w.toml", WIZARD)]).unwrap();
    assert_eq!(Vec::from_iter(placed.document().actors.iter().map(|actor| actor.is_placed())), [true, false]);
}

#[test]
fn an_entry_can_extend_the_used_one_of_its_own_name() {
    let user = "use.w = 'w.toml'
        moves.'w.cast' = { extends = 'w.cast', frames = 9 }
        actors = [{ name = 'w.orb', extends = 'w.orb', placed = false, lifetime = 4 }, { name = 'me', extends = 'w.wizard' }]";
    let asset = load(&[("a.toml", user), ("w.toml", WIZARD)]).unwrap();
    let Document { moves, actors, .. } = asset.document();
    assert_eq!((moves.len(), moves["w.cast"].frames, moves["w.cast"].cues.len()), (2, 9, 1));
    assert_eq!((actors[0].lifetime, actors[0].velocity.as_deref()), (Some(4), Some(&[1., -2.][..])));
    assert!(actors[1].is_placed() && actors[1].idle.as_deref() == Some("w.stand"));
}

#[test]
fn a_reload_changes_what_is_in_play_or_nothing() {
    let file = |radius| {
        asset(&format!(
            "actors = [{{ name = 'a', hit = [{{ circle = [0, 0, {radius}], props.r = {radius} }}] }},
                       {{ name = 'b', hurt = [{{ circle = [20, 0, 1] }}] }}]"
        ))
    };
    let (mut world, mut catalog, mut events) = (World2::new(), Catalog::new(), Events::new());
    catalog.define(&mut world, &file(1)).unwrap();
    ["a", "b"]
        .into_iter()
        .for_each(|name| _ = world.spawn(catalog.actor_def_id(name).unwrap(), [0., 0.]).unwrap());

    world.detect();
    assert!(catalog.redefine(&mut world, &file(50)).is_err() && catalog.props_json(2).is_none());
    assert!(world.apply(&mut events).is_empty());
    catalog.redefine(&mut world, &file(30)).unwrap();
    let props = catalog.event_props::<serde_json::Value>(&world.step(&mut events)[0]).unwrap();
    assert_eq!((props.hitbox, props.other_box), (Some(serde_json::json!({ "r": 30 })), None));
    assert!(catalog.event_props::<Vec<u8>>(&events[0]).is_err());
}

#[test]
fn a_snapshot_of_format_1_opens_though_use_now_brings_actors_before_its_own() {
    let settings = Settings::new().history(2);
    let (mut world, mut catalog) = (World2::with_settings(settings).unwrap(), Catalog::new());
    let library = "actors = [{ name = 'imp', hurt = [{ circle = [0, 0, 1] }] }, { name = 'bat' }]";
    catalog
        .define(&mut world, &load(&[("a.toml", "use.b = 'b.toml'"), ("b.toml", library)]).unwrap())
        .unwrap();

    // The definitions of the stored drill.
    let (near, far) = (rect(-4., 0., 4., 9.), circle(0., 0., 30.));
    let fighter = world
        .define_actor(ActorDef::new().hurt(Hurtbox::new(near)).sensor(Sensor::new(far)).health(50.))
        .unwrap();
    let drill = Move::new(30).hit(.., Hitbox::new(far).damage(7.).rehit(4)).key(0, 1, Pose::default());
    world.define_move(drill.shield(29.., Shield::new(near)).solid(29.., Solid::new(near))).unwrap();

    let bytes = std::fs::read("../../compat/0.1/snapshots/drill-2d.bin").unwrap();
    world.restore(&Snapshot::from_bytes(&bytes).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(world.actors().map(|actor| world.definition(actor))), [Some(fighter); 3]);
}
