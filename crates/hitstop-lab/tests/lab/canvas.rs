//! Drawing and shaping boxes, and moving their frames.

use eframe::egui::PointerButton::{Primary, Secondary};
use eframe::egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use hitstop_files::document::ShapeEntry::{Capsule, Circle, Polygon, Ray, Rect, Sector, Sphere};

use crate::driver::{Driver, FIGHTER};

#[test]
fn draw_a_box_move_its_frames_hit_the_dummy_undo_save_and_reopen() {
    let mut lab = Driver::on(FIGHTER);
    lab.fill("Dummy x", "58");
    lab.sees("Miss: 10 short");

    lab.click("Rect");
    lab.drag([30., 36.], [52., 44.]);
    assert_eq!((lab.hitbox(1).shape, lab.hitbox(1).frames), (Rect([30., 36., 52., 44.]), Some([4, 4])));

    let bar = lab.widget("Frames of hit 2").rect();
    let frame = lab.widget("Ruler").rect().width() / 12.;
    lab.drag_on_screen(bar.center(), bar.center() + vec2(3. * frame, 0.));
    let end = lab.widget("Frames of hit 2").rect().right_center() - vec2(4., 0.);
    lab.drag_on_screen(end, end + vec2(2. * frame, 0.));
    assert_eq!(lab.hitbox(1).frames, Some([7, 9]));
    lab.sees("hit 2 on body, frame 7");

    lab.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(lab.hitbox(1).frames, Some([7, 7]));
    assert_eq!(lab.on_disk("fighter.toml"), FIGHTER);
    lab.press(Modifiers::COMMAND, Key::S);
    let values = "damage = 6, chip = 1, hitstun = 12, blockstun = 5, knockback = [2, 1]";
    let added = format!("# Tuned.\n  {{ frames = [7, 7], rect = [30, 36, 52, 44], {values} }},\n");
    let saved = FIGHTER.replace("# Tuned.\n", &added);
    assert_eq!(lab.on_disk("fighter.toml"), saved);

    lab.reopen("fighter.toml");
    assert_eq!(lab.text(), saved);
    lab.widget("Frames of hit 2");
}

#[test]
fn every_shape_is_drawn_moved_resized_and_duplicated() {
    let corners = |tip| Polygon(vec![[12., 34.], tip, [12., 46.]]);
    // The tool, where it is dragged to from (14, 36), a point inside, a handle after the move, and the result.
    for (tool, to, inside, handle, shape) in [
        ("Rect", [34., 48.], [20., 40.], [32., 46.], Rect([12., 34., 38., 46.])),
        ("Circle", [19., 36.], [13., 38.], [17., 34.], Circle([12., 34., 11.])),
        ("Capsule", [32., 36.], [20., 36.], [30., 34.], Capsule(vec![12., 34., 36., 34., 3.])),
        ("Polygon", [34., 48.], [19., 42.], [32., 40.], corners([38., 40.])),
        ("Sector", [26., 36.], [21., 37.], [24., 34.], Sector([12., 34., 18., -45., 45.])),
        ("Ray", [32., 36.], [22., 36.], [30., 34.], Ray(vec![12., 34., 36., 34.])),
    ] {
        let mut lab = Driver::on(FIGHTER);
        lab.click(tool);
        lab.drag([14., 36.], to);
        lab.drag(inside, inside.map(|part| part - 2.));
        lab.drag(handle, [handle[0] + 6., handle[1]]);
        lab.press(Modifiers::COMMAND, Key::D);
        assert_eq!([lab.hitbox(1).shape, lab.hitbox(2).shape], [shape.clone(), shape], "{tool}");

        let edited = lab.text().to_owned();
        (0..4).for_each(|_| lab.press(Modifiers::COMMAND, Key::Z));
        assert_eq!(lab.text(), FIGHTER, "{tool}");
        (0..4).for_each(|_| lab.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
        assert_eq!(lab.text(), edited, "{tool}");
    }
}

#[test]
fn a_polygon_gains_and_loses_corners_and_stays_convex() {
    let triangle = vec![[12., 10.], [40., 10.], [12., 38.]];
    let mut lab =
        Driver::on(&FIGHTER.replace("rect = [12, 20, 40, 30]", "polygon = [[12, 10], [40, 10], [12, 38]]"));
    lab.click_at(Primary, [18., 16.]);
    lab.drag([26., 24.], [18., 16.]);
    lab.sees("Not done");
    assert_eq!(lab.hitbox(0).shape, Polygon(triangle.clone()));
    lab.drag([26., 24.], [32., 30.]);
    assert_eq!(lab.hitbox(0).shape, Polygon(vec![[12., 10.], [40., 10.], [32., 30.], [12., 38.]]));
    lab.click_at(Secondary, [32., 30.]);
    assert_eq!(lab.hitbox(0).shape, Polygon(triangle));
}

#[test]
fn keys_nudge_paste_and_delete() {
    let mut lab = Driver::on(&FIGHTER.replace("format = 1", "format = 1\ny = 'down'"));
    lab.click_at(Primary, [20., 25.]);
    lab.press(Modifiers::NONE, Key::ArrowUp);
    lab.press(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(lab.hitbox(0).shape, Rect([22., 19., 50., 29.]));
    lab.harness
        .event(Event::Paste("hit = [{ name = 'fist', frames = [9, 30], circle = [1, 2, 3] }]".to_owned()));
    lab.harness.run_steps(2);
    assert_eq!((lab.hitbox(1).name.unwrap().as_str(), lab.hitbox(1).frames), ("fist 2", Some([9, 12])));
    lab.press(Modifiers::NONE, Key::Delete);
    assert_eq!(lab.document().moves[0].boxes.hit.len(), 1);
}

#[test]
fn empty_space_pans_and_the_wheel_zooms_about_the_pointer() {
    let mut lab = Driver::on(FIGHTER);
    let (from, to) = (lab.on_screen([20., 45.]), lab.on_screen([30., 40.]));
    lab.drag_on_screen(from, to);
    assert!(lab.on_screen([20., 45.]).distance(to) < 0.1);
    let unit = lab.on_screen([21., 45.]).x - to.x;
    lab.harness.hover_at(to);
    lab.harness.event(Event::Zoom(2.));
    lab.harness.run_steps(2);
    assert!(lab.on_screen([21., 45.]).distance(to + vec2(2. * unit, 0.)) < 0.1);
    assert_eq!(lab.text(), FIGHTER);
}

#[test]
fn the_timeline_shows_phases_steps_and_plays_slowly() {
    let mut lab = Driver::on(FIGHTER);
    ["Startup 4", "Active 3", "Recovery 6", "Frame 4 of 12"].into_iter().for_each(|text| lab.sees(text));
    lab.click("Step on");
    lab.sees("Frame 5 of 12");
    lab.press(Modifiers::NONE, Key::Home);
    lab.click("0.1×");
    lab.press(Modifiers::NONE, Key::Space);
    // At 6 ticks a second, each step of the harness is 0.3 of one.
    lab.harness.run_steps(11);
    lab.sees("Frame 5 of 12");
}

const SWORDSMAN: &str = "format = 1
dimensions = 3
moves.poke = { frames = 4, hit = [{ bone = 'hand', sphere = [0.5, 0, 0, 0.25] }] }

[[actors]]
name = 'swordsman'
bones.hand = { at = [0, 1, 0], rotation = [0, -0.70710678, 0, 0.70710678] }
hurt = [{ capsule = [0, 0.2, 0, 0, 1.6, 0, 0.2] }]
";

#[test]
fn a_box_on_a_turned_bone_is_edited_in_each_view() {
    // The bone's +x is the actor's +z, and its +z the actor's -x.
    let mut lab = Driver::on(SWORDSMAN);
    lab.click("Side");
    lab.drag([0.5, 1.], [0.7, 1.1]);
    assert_eq!(lab.hitbox(0).shape, Sphere([0.7, 0.1, 0., 0.25]));
    lab.click("Top");
    lab.drag([0., 0.7], [0.3, 0.7]);
    assert_eq!(lab.hitbox(0).shape, Sphere([0.7, 0.1, -0.3, 0.25]));
    lab.click("Front");
    lab.drag([0.55, 1.1], [0.7, 1.1]);
    assert_eq!(lab.hitbox(0).shape, Sphere([0.7, 0.1, -0.3, 0.4]));
}

#[test]
fn a_bone_is_posed_at_rest_until_the_move_has_a_key_for_it() {
    let mut lab = Driver::on(SWORDSMAN);
    lab.click("Side");
    lab.drag([0., 1.], [0.2, 1.3]);
    assert_eq!(lab.document().actors[0].bones["hand"].at, Some(vec![0., 1.3, 0.2]));
    lab.click("Key it on this frame");
    lab.press(Modifiers::NONE, Key::End);
    lab.drag([0.2, 1.3], [0.6, 1.3]);
    let keys: Vec<_> = lab.document().moves[0].bones["hand"]
        .iter()
        .map(|key| (key.frame, key.at.clone().unwrap()))
        .collect();
    assert_eq!(keys, [(1, vec![0., 1.3, 0.2]), (4, vec![0., 1.3, 0.6])]);
}

#[test]
fn a_drag_turns_the_orbit_view_and_edits_nothing() {
    let file = "format = 1\ndimensions = 3\nmoves.breath = { frames = 4, hit = [{ cone = [0, 1, 0, 3, 1, 0, 1] }] }\n\
        terrain = [{ mesh = { points = [[0, 0, 0], [4, 0, 0], [0, 0, 4]], triangles = [[0, 1, 2]] } }]\n";
    let mut lab = Driver::on(file);
    lab.click("Orbit");
    let middle = lab.widget("Orbit view").rect().center();
    let before = lab.lines();
    lab.drag_on_screen(middle, middle + vec2(90., 40.));
    assert_ne!(lab.lines(), before);
    lab.drag_on_screen(middle, middle - vec2(90., 40.));
    assert_eq!((lab.lines(), lab.text()), (before, file));

    lab.click("Front");
    lab.click("Cone");
    lab.drag([0., 0.5], [1.5, 0.5]);
    assert!(lab.text().contains("cone = [0, 0.5, 0, 1.5, 0.5, 0, 0.5]"), "{}", lab.text());
}

#[test]
fn a_new_hitbox_takes_no_damage_from_the_tip() {
    let mut lab = Driver::on(&FIGHTER.replace("damage = 6", "group = 2, damage = 6"));
    lab.fill("Dummy x", "58");
    lab.click("Rect");
    lab.drag([30., 36.], [52., 44.]);
    lab.sees("Hit: 6 damage");
    assert_eq!(lab.hitbox(1).group, lab.hitbox(0).group);
}

#[test]
fn boxes_with_one_name_share_a_row_and_keys_have_headings() {
    let later = "\n{ name = 'fist', frames = [7, 8], rect = [12, 20, 30, 30] },";
    let mut lab = Driver::on(&FIGHTER.replace("# Tuned.", later));
    let count = |name| lab.harness.query_all_by_label(name).count();
    assert_eq!(["Row of fist", "Frames of fist"].map(count), [1, 2]);
    lab.click("Row of fist");
    ["Damage", "Stun and knockback", "How often it lands"].into_iter().for_each(|name| _ = lab.widget(name));
}

#[test]
fn a_thumbnail_goes_to_its_frame() {
    let mut lab = Driver::among(&[]);
    let first = lab.document().moves["thrust"].pictures[1][0];
    lab.click(&format!("Picture from frame {first}"));
    lab.sees(&format!("Frame {first} of"));
}
