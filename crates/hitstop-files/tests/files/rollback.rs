use hitstop::Dim2;
use hitstop_files::{Asset, Rollback, Scenario};

#[test]
fn a_change_that_is_not_replayed_is_found() {
    let text = "format = 1\nticks = 9\nactors = [{ name = 'rock' }, { name = 'hero', health = 10 }]";
    let mut scenario = Scenario::<Dim2>::new(Asset::parse(text, "cheat.toml").unwrap()).unwrap();
    let mut rollback = Rollback::new(3);
    for _ in 0..5 {
        assert_eq!(rollback.step(&mut scenario).unwrap(), None);
    }
    let hero = scenario.actor("hero").unwrap();
    scenario.world_mut().set_health(hero, 99.).unwrap();
    assert_eq!(
        rollback.step(&mut scenario).unwrap().unwrap().to_string(),
        "tick 6 differs after a rollback: `lives.health` of `hero` was 99, and is now 10"
    );
}
