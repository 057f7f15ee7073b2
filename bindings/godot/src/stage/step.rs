//! One tick: from the nodes to the world, and back.

use godot::classes::{Engine, Os};
use godot::prelude::*;
use hitstop::{ActorId, Event, World};

use super::calls::place_of;
use super::rig::{Body, Rig, YOUTH};
use super::swings::Flicks;
use super::{Library, Links, Notice, Stage};
use crate::axes::Axes;
use crate::engine::animators::Paused;
use crate::engine::locator::Parents;
use crate::engine::nodes::{Spatial, find, scene_tree};
use crate::engine::pieces::Forms;
use crate::engine::sketch::Figure;

/// The physics frames between looks at the files of move sets.
const RELOAD_PERIOD: u64 = 20;

/// The nodes of this many rigs stay in the nearest cache while they are checked and then read.
const BATCH: usize = 32;

impl<D: Axes> Stage<D> {
    pub(super) fn step(&mut self, notice: fn(&Event<D>, &Self) -> Notice) -> Vec<Notice> {
        self.seat_nodes();
        self.read_nodes();

        let (world, links) = (&mut self.library.world, &mut self.links);
        world.set_explain(self.explain);
        world.detect();
        links.veto_contacts(world);
        let mut events = std::mem::take(&mut self.events);
        let notices = world.apply(&mut events).iter().map(|event| notice(event, self)).collect();
        self.events = events;

        self.move_nodes();
        self.draw();
        notices
    }

    fn read_nodes(&mut self) {
        let mut keyed = Flicks::default();
        for playhead in self.links.playheads.values_mut() {
            playhead.advance(|node, flick| keyed.entry(node).or_default().push(flick));
        }
        // Keys say all that a setter does, and also when.
        let mut flicks = std::mem::take(&mut self.roster.flicks);
        flicks.extend(keyed);

        for &node in flicks.keys() {
            let nodes = [Some(node), find(node).and_then(|it| it.get_parent()).map(|it| it.instance_id())];
            let home = nodes.into_iter().flatten().find_map(|it| self.links.home_of_box.get(&it));
            home.and_then(|home| self.links.rigs.get_mut(home))
                .into_iter()
                .for_each(|rig| rig.is_calm = false);
        }

        self.update_walls();
        // A digest does not know which resources its rig uses.
        let has_new_shapes = self.forms.take_changes();
        let (Links { rigs, home_of_actor, .. }, mut parents) = (&mut self.links, Parents::default());
        for index in 0..rigs.len() {
            if !has_new_shapes {
                if index % BATCH == 0 {
                    rigs.check_boxes(index..index + BATCH);
                }
                if rigs.follow(index, &mut parents, &mut self.library.world) {
                    continue;
                }
            }
            let spawned = rigs.visit(index, |rig| rig.read(&mut self.library, &mut self.forms, &flicks));
            home_of_actor.extend(spawned.map(|actor| (actor, rigs[index].home)));
            rigs.digest(index);
        }
    }

    pub(super) fn update_walls(&mut self) {
        let is_paused = scene_tree().is_some_and(|tree| tree.is_paused());
        self.links.walls.update(&mut self.library.world, &mut self.forms, is_paused);
    }

    /// Passes on what the step did to actors: pushes, root motion, launches, turns and freezes.
    fn move_nodes(&mut self) {
        let world = &mut self.library.world;
        let rigs = &mut self.links.rigs;
        for index in 0..rigs.len() {
            if rigs.is_untouched(index, world) {
                continue;
            }
            let Some(actor) = rigs[index].id.filter(|_| rigs[index].is_awake) else { continue };
            rigs.visit(index, |rig| rig.move_node(world));
            let rig = &rigs[index];
            if world.frozen_ticks(actor).is_some_and(|ticks| ticks > 0)
                && rig.actor.as_ref().is_none_or(|it| it.pauses_animation)
                && let Some(home) = find(rig.home)
            {
                self.paused.entry(rig.home).or_insert_with(|| Paused::among(self.family.members(&home)));
            }
        }
        let is_frozen = |home: &InstanceId| {
            let rig = self.links.rigs.get(home).filter(|rig| rig.is_awake);
            rig.and_then(|rig| world.frozen_ticks(rig.id?)).is_some_and(|ticks| ticks > 0)
        };
        self.paused.extract_if(|home, _| !is_frozen(home)).for_each(|(_, paused)| paused.resume());

        self.links.followers.retain(|&actor, &mut node| {
            let Some(mut node) = find(node) else { return false };
            match (place_of(world, actor), Spatial::of(node.clone())) {
                (Some(place), Some(mut spatial)) if node.is_inside_tree() => {
                    let size = Basis::from_scale(Vector3::from_array(
                        spatial.global().basis.to_cols().map(Vector3::length),
                    ));
                    spatial.set_global(Transform3D::new(place.basis * size, place.origin));
                }
                (None, _) => node.queue_free(),
                _ => {}
            }
            world.contains(actor)
        });
    }

    fn draw(&mut self) {
        let Some(tree) = scene_tree() else { return };
        let boxes =
            (self.show_boxes || tree.is_debugging_collisions_hint()).then(|| self.library.world.boxes());
        let figures =
            boxes.into_iter().flatten().map(|it| Figure { shape: it.shape, role: it.role, live: it.live });
        // A game may be in a viewport of its own, as for pixel art.
        let viewport = self.links.rigs.keys().find_map(|&home| find(home)?.get_viewport());
        if let Some(viewport) = viewport.or_else(|| Some(tree.get_root()?.upcast())) {
            self.sketch.show(viewport.upcast(), figures.collect());
        }
    }

    /// Only a game that was started from a project folder has files that can be saved.
    pub(super) fn reload_saved_files(&mut self) {
        if Engine::singleton().get_physics_frames().is_multiple_of(RELOAD_PERIOD)
            && Os::singleton().has_feature("editor")
        {
            for outcome in self.library.reload() {
                match outcome {
                    Ok(()) => self
                        .links
                        .rigs
                        .values_mut()
                        .filter(|rig| rig.actor.is_some())
                        .for_each(Rig::mark_edited),
                    Err(cause) => godot_error!("Hitstop: {cause}"),
                }
            }
        }
    }
}

impl Rig {
    /// Reads all its nodes for the coming step. Gives its actor, if that has only now been spawned.
    fn read<D: Axes>(
        &mut self,
        library: &mut Library<D>,
        forms: &mut Forms,
        flicks: &Flicks,
    ) -> Option<ActorId> {
        let was_spawned = self.id.is_some();
        self.update(library, forms);
        let actor = self.id.filter(|&it| library.world.contains(it))?;
        let outcome = self.swing(library, flicks);
        self.complain_of(outcome);
        if self.is_stale {
            self.update(library, forms);
        }
        if self.age < YOUTH {
            self.age += 1;
            self.is_stale |= self.age == YOUTH && self.is_shot();
        }
        (!was_spawned).then_some(actor)
    }

    fn move_node<D: Axes>(&self, world: &mut World<D>) -> Option<()> {
        let actor = self.id?;
        let spatial = |node| Spatial::of(find(node)?);
        let shift = D::vector(world.position(actor)?) - self.frame.origin;
        // A position that the world refused is not one to move the node from.
        if shift != Vector3::ZERO && shift.is_finite() && self.frame.origin.length() < hitstop::MAX_VALUE {
            match self.body {
                Some(Body::Static) => {}
                Some(Body::Character(body) | Body::Other(body)) => {
                    drop(find(body)?.call("move_and_collide", &[spatial(body)?.vector(shift)]))
                }
                None => spatial(self.home)?.shift(shift),
            }
        }
        if world.facing(actor)? != self.frame.facing && self.frame.basis.is_finite() {
            spatial(self.home)?.flip();
        }
        if let Some(Body::Character(body)) = self.body
            && let velocity = D::vector(world.velocity(actor)?)
            && velocity != Vector3::ZERO
        {
            let ticks = Engine::singleton().get_physics_ticks_per_second() as f32;
            find(body)?.set("velocity", &spatial(body)?.vector(velocity * ticks));
            world.set_velocity(actor, D::Point::default()).ok()?;
        }
        Some(())
    }
}
