//! Where the dummy starts: in a place where the open move reaches it.

use glam::Vec3;
use hitstop_files::document::{BoxEntry, Role};

use super::{Bout, Dummy, Stance, Trial};
use crate::edit::{Editor, joint};
use crate::space::{Hull, point, snap};

/// The hitboxes that are tried for a place.
const MOST_HITBOXES: usize = 4;

impl Dummy {
    /// A dummy that stands just within reach of the open move.
    pub(crate) fn new(editor: &Editor, step: f32) -> Self {
        let actors = &editor.document().actors;
        let has_hurtboxes = |index: usize| !actors[index].boxes.hurt.is_empty();
        let responds =
            |index: usize| !(actors[index].reactions.is_empty() && actors[index].meters.is_empty());
        let bodies = editor.bodies().into_iter().filter(|&index| has_hurtboxes(index) || responds(index));
        let body = bodies.max_by_key(|&index| (responds(index), has_hurtboxes(index)));
        let mut dummy =
            Self { body, at: Vec3::ZERO, stance: Stance::Stand, back_turned: false, follow_up: None };
        dummy.approach(editor, step);
        dummy
    }

    /// Goes to the first likely place in which the move lands on it. If there is none, it stands in front.
    pub(crate) fn approach(&mut self, editor: &Editor, step: f32) {
        let places = self.likely_places(editor).map(|at| at.map(|part| snap(part, step)));
        let (places, idle) =
            (Vec::from_iter(places), Self { stance: Stance::Stand, follow_up: None, ..self.clone() });
        let lands = |&at: &Vec3| {
            Trial::run(&Bout::new(editor, &Self { at, ..idle.clone() })).is_ok_and(|trial| trial.has_landed)
        };
        self.at = places.iter().copied().find(lands).unwrap_or(places[0]);
    }

    /// Just within reach of the present frame's hitboxes or in the way of the first shot, then level with each hitbox
    /// on the ground, and then off it.
    fn likely_places(&self, editor: &Editor) -> impl Iterator<Item = Vec3> {
        let actor = self.actor(editor);
        let hull = |entry: &BoxEntry| {
            let bone = entry.bone.as_deref().map(|bone| joint(bone, Some(&actor), None, editor.dimensions()));
            Hull::of(entry, editor.dimensions()).on(bone.unwrap_or_default())
        };
        let hurtboxes = Vec::from_iter(actor.boxes.hurt.iter().map(hull));
        let [low, high] = Hull::bounds(&hurtboxes).unwrap_or_default();
        let hulls = editor.hulls(editor.frame);
        let hitboxes = hulls.iter().filter(|(chosen, _)| chosen.role == Role::Hit).map(|(_, hull)| hull);
        let reach = Hull::bounds(hitboxes).map(|[_, far]| far + editor.travel(editor.frame));
        let reach = reach.or_else(|| line_of_fire(editor)).unwrap_or((high - low) * 0.8);
        let axis = if editor.dimensions() == 3 && reach.z > reach.x { 2 } else { 0 };
        let in_front = Vec3::AXES[axis] * (reach[axis].max(0.) + high[axis] / 2.);

        let middle = |hull: &Hull| Hull::bounds([hull]).map_or(Vec3::ZERO, |[low, high]| low.midpoint(high));
        let hitboxes =
            editor.boxes().into_iter().filter(|(chosen, _)| chosen.role == Role::Hit).take(MOST_HITBOXES);
        let blows = hitboxes.map(|(_, entry)| {
            let [frame, _] = entry.frames.unwrap_or([1; 2]);
            middle(&editor.hull(entry, frame)) + editor.travel(frame)
        });
        // It is turned round, unless its back is.
        let turn = if self.back_turned { Vec3::ONE } else { Vec3::new(-1., 1., -1.) };
        let body = hurtboxes.first().map_or(Vec3::ZERO, middle) * turn;
        let aligned = Vec::from_iter(blows.chain(line_of_fire(editor)).map(|blow| blow - body));
        [in_front].into_iter().chain(aligned.clone().into_iter().map(|at| at.with_y(0.))).chain(aligned)
    }
}

/// Where the first actor that the open move spawns is, some ticks into its flight.
fn line_of_fire(editor: &Editor) -> Option<Vec3> {
    const TICKS: f32 = 10.;
    let (frame, spawn) =
        editor.open_move()?.1.cues.iter().find_map(|cue| Some((cue.frame, cue.spawn.as_ref()?)))?;
    let definition = editor.document().actors.iter().find(|actor| actor.name == spawn.actor)?;
    let velocity = spawn.velocity.as_deref().or(definition.velocity.as_deref()).unwrap_or_default();
    let at = point(spawn.at.as_deref().unwrap_or_default());
    let start = editor.joint(spawn.bone.as_deref(), frame).transform().transform_point3(at);
    Some(editor.travel(frame) + start + point(velocity) * TICKS)
}
