//! What the editor shows of a node: its boxes, and what is wrong with it. Both come from trying it in a world of its own.

use std::any::Any;
use std::cell::Cell;
use std::time::{Duration, Instant};

use godot::prelude::*;
use hitstop::Role;

use super::actor::spec_of;
use crate::axes::Axes;
use crate::engine::form::Form;
use crate::engine::home::Family;
use crate::engine::motion::has_size;
use crate::engine::nodes::Collider;
use crate::engine::sketch::{Figure, Sketch};
use crate::stage::{ActorSpec, BoxSpec, Library, Outcome, Recipe};

/// How often the editor tries each node again.
const PERIOD: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inspection<D: Axes> {
    figures: Vec<Figure<D>>,
    warnings: Vec<String>,
}

impl<D: Axes> Inspection<D> {
    pub fn warnings(&self) -> PackedStringArray {
        self.warnings.iter().map(GString::from).collect()
    }

    pub fn of_box(node: &Gd<Node>, spec: &BoxSpec, is_active: bool) -> Self {
        let mut found = Self::of_shapes(node, spec.role, is_active);
        let shapes = found.figures.iter().map(|it| it.shape).collect();
        let actor = Family::new(D::COUNT).home(node).and_then(spec_of);
        let checked = with_library::<D, _>(|library| {
            library.check_box(node.instance_id(), spec, shapes, actor.as_deref())
        });
        found.warnings.extend(checked.err().map(|cause| cause.to_string()));

        let signals =
            ["area", "body"].iter().flat_map(|it| ["entered", "exited"].map(|what| format!("{it}_{what}")));
        for signal in signals.filter(|signal| node.has_connections(signal)) {
            let instead = match spec.role {
                Role::Hit => "Connect `hit` instead.",
                Role::Hurt => "Connect `hurt` instead.",
                Role::Shield => "Connect `blocked` instead.",
                _ => "Use a sensor's `entered` and `exited` instead.",
            };
            found.warnings.push(format!("`{signal}` is connected, but a box never emits it. {instead}"));
        }
        if Family::new(5 - D::COUNT).home(node).is_some() && Family::new(D::COUNT).home(node).is_none() {
            found.warnings.push(format!(
                "This box is {}D, but the character above it is {}D.",
                D::COUNT,
                5 - D::COUNT
            ));
        }
        found
    }

    fn of_shapes(node: &Gd<Node>, role: Role, is_active: bool) -> Self {
        let mut found = Self::default();
        let Some(collider) = Collider::of(node.clone()) else { return found };
        for owner in collider.owners().into_iter().filter(|&owner| has_size(collider.place(owner))) {
            let live = is_active && collider.is_on(owner);
            for shape in (0..collider.shape_count(owner)).filter_map(|index| collider.shape(owner, index)) {
                let form = Form::of(&shape);
                found.warnings.extend(Form::fault_as_box(&form).map(str::to_owned));
                let shapes = form.iter().flat_map(|form| D::shapes(form, collider.place(owner)));
                found.figures.extend(shapes.map(|shape| Figure { shape, role, live }));
            }
        }
        found
    }

    /// `shown` is a move, or an empty name, and its frame.
    pub fn of_actor(node: &Gd<Node>, spec: &ActorSpec, shown: (String, u32)) -> Self {
        let mut found = Self::default();
        match with_library(|library| figures(library, node.instance_id(), spec, shown)) {
            Ok(figures) => found.figures = figures,
            Err(cause) => found.warnings.push(cause.to_string()),
        }
        let family = Family::new(D::COUNT);
        let is_box = |it: &Gd<Node>| it.has_method("set_active") && it.has_method("get_warnings");
        if spec.source.is_none() && !family.members(node).iter().any(is_box) {
            let text = "It has no boxes. Give it a `move_set`, or put a hurtbox or a hitbox under it, or beside it in a physics body.";
            found.warnings.push(text.into());
        }
        found
    }
}

/// Calls `work` with a world in which to try nodes. That is kept for a while, so that a move set is not read for each.
fn with_library<D: Axes, T>(work: impl FnOnce(&mut Library<D>) -> Outcome<T>) -> Outcome<T> {
    /// The uses after which it is made anew, before it fills with names that were only half typed.
    const USES: u32 = 256;
    thread_local!(static KEPT: [Cell<Option<Box<dyn Any>>>; 2] = Default::default());

    let kept =
        KEPT.with(|kept| kept[D::COUNT - 2].take()).and_then(|it| it.downcast::<(Library<D>, u32)>().ok());
    let mut kept = kept.filter(|it| it.1 < USES && !it.0.has_saved_files()).unwrap_or_default();
    kept.1 += 1;
    let outcome = work(&mut kept.0);
    KEPT.with(|slots| slots[D::COUNT - 2].set(Some(kept)));
    outcome
}

fn figures<D: Axes>(
    library: &mut Library<D>,
    node: InstanceId,
    spec: &ActorSpec,
    (name, frame): (String, u32),
) -> Outcome<Vec<Figure<D>>> {
    let recipe = Recipe::new(node, Some(spec));
    library.actor(&recipe)?;
    let (definition, _) = library.definition(&recipe)?;
    let actor = library.world.spawn(definition, D::Point::default())?;
    let mut pose = || {
        library.set_live_keys(actor, spec, true)?;
        if !name.is_empty() {
            library.world.play(actor, library.move_of(actor, &name)?)?;
            library.world.set_frame(actor, frame)?;
        }
        Ok(library
            .world
            .boxes_of(actor)
            .map(|it| Figure { shape: it.shape, role: it.role, live: true })
            .collect())
    };
    let figures = pose();
    library.world.remove(actor)?;
    figures
}

/// What a node last showed in the editor.
#[derive(Debug, Default)]
pub struct Preview<D: Axes> {
    /// Boxed, since a game's nodes never have one.
    shown: Option<Box<(Sketch<D>, Vec<String>)>>,
    last_tried: Option<Instant>,
}

impl<D: Axes> Preview<D> {
    /// Whether it is time to try the node again.
    pub fn is_due(&mut self) -> bool {
        let is_due = self.last_tried.is_none_or(|then| then.elapsed() >= PERIOD);
        self.last_tried = if is_due { Some(Instant::now()) } else { self.last_tried };
        is_due
    }

    /// The last warnings with a box's shapes as they are now, so that the drawing keeps up with a handle.
    pub fn with_shapes_of(&self, node: &Gd<Node>, role: Role, is_active: bool) -> Inspection<D> {
        let warnings = self.shown.as_ref().map(|shown| shown.1.clone()).unwrap_or_default();
        Inspection { warnings, ..Inspection::of_shapes(node, role, is_active) }
    }

    pub fn show(&mut self, mut node: Gd<Node>, inspection: Inspection<D>) {
        let (sketch, warnings) = &mut **self.shown.get_or_insert_default();
        sketch.show(node.clone(), inspection.figures);
        if *warnings != inspection.warnings {
            *warnings = inspection.warnings;
            node.update_configuration_warnings();
        }
    }
}
