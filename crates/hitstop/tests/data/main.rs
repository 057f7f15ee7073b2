//! Tests against other people's figures, which are read in place from `../shared`. `.ci/run data` runs them.

use std::collections::HashMap;

use hitstop::platform_fighter::{Launch, Victim};
use hitstop::{ActorDef, Error, Events, Hitbox, Hurtbox, World2, circle};

#[test]
#[ignore = "reads ../shared"]
fn amended_hits_agree_with_a_knockback_calculator() -> Result<(), Error> {
    let table =
        std::fs::read_to_string("../../../shared/data/expected/knockback.tsv").expect("../shared is missing");
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines.len(), 14);
    for line in &lines[1..] {
        let row: HashMap<_, _> = lines[0].split('\t').zip(line.split('\t')).collect();
        let number = |column: &str| row[column].parse::<f32>().unwrap();
        let mut launch = Launch::new(number("base"), number("growth")).electric(row["effect"] == "Electric");
        if number("set_kb") > 0. {
            launch = launch.fixed_knockback(number("set_kb"));
        }
        let victim = Victim::new(number("weight"), number("percent_before")).crouching(row["crouch"] == "1");

        let (mut world, mut events) = (World2::new(), Events::new());
        let body = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))))?;
        let (attacker, struck) = (world.spawn(body, [0., 0.])?, world.spawn(body, [10., 0.])?);
        let blow = Hitbox::new(circle(0., 0., 8.)).damage(number("damage")).knockback([3., 4.]);
        world.start_attack(attacker, 1, blow)?;
        world.resolve();
        launch.amend(&mut world.outcomes_mut()[0], victim)?;
        world.apply(&mut events);

        let hit = events.hits().next().unwrap();
        let knockback = hit.knockback[0].hypot(hit.knockback[1]);
        assert!((knockback - number("knockback")).abs() < 0.001, "{knockback} for {line}");
        let blockstun = launch.reaction(hit.damage, victim)?.blockstun;
        let ticks = [hit.hitstun, world.frozen_ticks(struck).unwrap(), blockstun];
        assert_eq!(
            ticks.map(|ticks| ticks as f32),
            ["hitstun", "hitlag_victim", "shieldstun"].map(number),
            "{line}"
        );
    }
    Ok(())
}
