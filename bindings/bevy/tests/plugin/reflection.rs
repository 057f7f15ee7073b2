//! Components and messages as an inspector, a scene or a script sees them.

use bevy::reflect::serde::{ReflectDeserializer, ReflectSerializer};
use bevy::reflect::{GetPath, PartialReflect};
use serde::de::DeserializeSeed;

use super::*;

#[test]
fn every_component_and_message_is_registered() {
    let app = stage(CAST).0;
    let registry = app.world().resource::<AppTypeRegistry>().read();
    let sources = [
        include_str!("../../src/components.rs"),
        include_str!("../../src/messages.rs"),
        include_str!("../../src/meters.rs"),
        include_str!("../../src/player.rs"),
        include_str!("../../src/reactions.rs"),
    ];
    let declared =
        sources.iter().flat_map(|source| source.lines()).filter_map(|line| line.strip_prefix("pub struct "));
    let names = Vec::from_iter(declared.map(|rest| rest.replace("<D", "2d")));
    assert!(names.len() > 40);
    for name in names.iter().filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric()).next()) {
        let found =
            registry.get_with_short_type_path(name).unwrap_or_else(|| panic!("{name} is not registered"));
        assert!(
            name == "Blow2d" || found.contains::<ReflectComponent>() || found.contains::<ReflectMessage>(),
            "{name}"
        );
    }
}

#[test]
fn a_copy_that_is_made_by_reflection_fights() {
    let (mut app, actor) = stage(&CAST.replace("health = 100", "health = 100, meters.rage.max = 9"));
    let original = app.spawn((actor("knight"), at(30., 0.), Meters::default().with("rage", 4.), Health(50.)));
    app.ticks(1);
    let registry = app.world().resource::<AppTypeRegistry>().clone();
    let registry = registry.read();

    let saved = |value: &dyn PartialReflect| -> Box<dyn PartialReflect> {
        let text = serde_json::to_string(&ReflectSerializer::new(value, &registry)).unwrap();
        ReflectDeserializer::new(&registry)
            .deserialize(&mut serde_json::Deserializer::from_str(&text))
            .unwrap()
    };
    let parts = [
        app.get::<Actor>(original).to_dynamic(),
        saved(&app.get::<ActorHandle>(original)),
        saved(&app.get::<Meters>(original)),
        saved(&MovePlayer::playing("jab")),
        saved(&Velocity2d::new(vec2(0., 1.))),
    ];
    let copy = app.spawn(());
    for part in parts {
        let kind = part.get_represented_type_info().unwrap().type_id();
        registry.get_type_data::<ReflectComponent>(kind).unwrap().insert(
            &mut app.edit(copy),
            &*part,
            &registry,
        );
    }
    *app.edit(original).get_mut::<Health>().unwrap().path_mut::<f32>(".0").unwrap() = 30.;
    app.ticks(3);
    assert_eq!(
        (app.get::<Meters>(copy).get("rage"), app.get::<Transform>(copy).translation.y),
        (Some(4.), 3.)
    );
    assert_eq!(
        (app.get(original), combat(&mut app).actor(copy)),
        (Health(7.), Some(app.get::<ActorHandle>(copy).id()))
    );

    let hit = app.take::<Hit2d>()[0];
    assert_eq!((hit.path::<f32>("blow.damage"), hit.path::<Entity>("blow.attacker")), (Ok(&23.), Ok(&copy)));
    let message = registry.get_with_short_type_path("Hit2d").unwrap().data::<ReflectMessage>().unwrap();
    message.write_message(app.world_mut(), &hit, &registry);
    app.ticks(1);
    assert_eq!(app.take::<Hit2d>()[0].report.id, hit.report.id);
}
