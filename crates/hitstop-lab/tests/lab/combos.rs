//! The search for combos.

use crate::driver::Driver;

/// The jab links into itself.
const BOXER: &str = "format = 1
moves.jab = { frames = 10, hit = [{ frames = [4, 4], rect = [0, 0, 30, 9], damage = 7, hitstun = 10 }] }
actors = [{ name = 'a' }, { name = 'b', at = [20, 0], health = 20, reactions = [{}], hurt = [{ rect = [-5, 0, 5, 20] }] }]
";

#[test]
fn a_combo_is_found_and_played_and_an_edit_clears_it() {
    let mut lab = Driver::on(BOXER);
    lab.click("Find combos");
    lab.waits_for("1 infinite. The search was complete.");
    lab.sees("jab@1 [jab@11] for ever");
    lab.click("jab@1 jab@11 jab@21");
    lab.click(" 24 b dies");
    lab.sees("Tick 24 of");
    assert_eq!(lab.text(), BOXER);

    lab.write("fighter.toml", &BOXER.replace("hitstun = 10", "hitstun = 9"));
    assert!(!lab.shows("for ever") && !lab.shows("b dies"));
    lab.click("Search for combos");
    lab.waits_for("The search was complete.");
    assert!(lab.shows("jab@1") && !lab.shows("jab@11"));
}
