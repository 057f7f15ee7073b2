//! Definitions from the keys and shapes of nodes.
//!
//! A world never forgets a definition. So nodes that are alike share one, and the keys that games vary from shot to
//! shot or from tick to tick are kept out of it.

use std::fmt::Write;
use std::rc::Rc;

use godot::prelude::*;
use hitstop::{ActorDef, ActorDefId, ActorId, Hitbox, Overrides, Report, Role, Shape};
use hitstop_files::document::{ActorEntry, Boxes};
use serde_json::{Map, Value, json};

use super::library::Defined;
use super::{ActorSpec, BoxSpec, Library, Outcome};
use crate::axes::Axes;
use crate::engine::keys::{actor_entry, box_entry};
use crate::engine::nodes::complain;

/// The keys of an actor that are set on it, and not in its definition.
const LIVE_KEYS: [&str; 3] = ["team", "speed", "time_scale"];

type Table = Map<String, Value>;

/// All that an actor's definition is made from.
pub struct Recipe<'a, D: Axes> {
    home: InstanceId,
    actor: Option<&'a ActorSpec>,
    /// If not, it has no boxes and no idle move.
    pub is_awake: bool,
    /// If not, a physics body does that job.
    pub has_mover: bool,
    /// Its hitboxes sweep, unless they say not to.
    pub sweeps: bool,
    pub boxes: Vec<BoxRecipe<'a, D>>,
}

pub struct BoxRecipe<'a, D: Axes> {
    pub node: InstanceId,
    pub spec: &'a BoxSpec,
    pub data: u64,
    pub is_mirrored: bool,
    pub bone: Option<u32>,
    pub shapes: Vec<Shape<D>>,
}

impl<'a, D: Axes> Recipe<'a, D> {
    pub fn new(home: InstanceId, actor: Option<&'a ActorSpec>) -> Self {
        Self { home, actor, is_awake: true, has_mover: true, sweeps: false, boxes: Vec::new() }
    }
}

impl<D: Axes> Library<D> {
    fn file_of_actor(&mut self, actor: Option<&ActorSpec>) -> Outcome<Rc<Defined>> {
        actor.and_then(|it| it.source.as_ref()).map_or_else(|| Ok(Rc::default()), |source| self.file(source))
    }

    /// The definition, and any overrides for its own attack. A node that has a mistake is left out, with an error.
    pub fn definition(&mut self, recipe: &Recipe<'_, D>) -> Outcome<(ActorDefId, Option<Overrides<D>>)> {
        let file = self.file_of_actor(recipe.actor).unwrap_or_default();
        let mut tables = Vec::from_iter(recipe.boxes.iter().map(|it| it.spec.keys.table(it.is_mirrored)));
        let is_hit = |it: &&BoxRecipe<'_, D>| it.spec.role == Role::Hit;
        let first_hit = recipe.boxes.iter().find(is_hit).map(|it| (it.node, it.is_mirrored));
        let has_one_hitbox = file.actors.is_empty()
            && recipe.boxes.iter().filter(is_hit).all(|it| Some((it.node, it.is_mirrored)) == first_hit);
        let mut overrides = None;
        for (_, table) in recipe.boxes.iter().zip(&mut tables).filter(|(it, _)| is_hit(it)) {
            let Ok(table) = table else { continue };
            if recipe.sweeps {
                table.entry("sweep").or_insert(json!(true));
            }
            if has_one_hitbox {
                overrides = Some(take_overrides(table));
            }
        }

        let mut key = format!("{} {} {}", recipe.is_awake, recipe.has_mover, file.version);
        if let Some(actor) = recipe.actor {
            let source = actor.source.as_ref().map(|it| (it.key, file.ids.moves.len(), file.actors.len()));
            write!(key, "{source:?} {:?} {:?}", actor.character, defined_keys(actor))?;
        }
        for (it, table) in recipe.boxes.iter().zip(&tables) {
            write!(key, "\n{} {} {:?} {table:?} {:?}", it.spec.role, it.data, it.bone, it.shapes)?;
        }
        if let Some(&known) = self.definitions.get(&key) {
            return Ok((known, overrides));
        }

        let mut built = self.actor(recipe).unwrap_or_else(|cause| {
            self.complain_once(recipe.home, cause.to_string());
            ActorDef::new()
        });
        for (it, table) in recipe.boxes.iter().zip(tables) {
            match table.map_err(Into::into).and_then(|table| self.with_box(built.clone(), it, table, &file)) {
                Ok(more) => built = more,
                Err(cause) => self.complain_once(it.node, cause.to_string()),
            }
        }
        let id = self.world.define_actor(built)?;
        self.file_of.extend(recipe.actor.and_then(|it| it.source.as_ref()).map(|source| (id, source.key)));
        self.definitions.insert(key, id);
        Ok((id, overrides))
    }

    /// One mistake can be in many definitions.
    fn complain_once(&mut self, node: InstanceId, message: String) {
        if self.complaints.insert(message.clone()) {
            complain(node, message);
        }
    }

    /// The move set's character, with the node's keys in place of its own.
    pub fn actor(&mut self, recipe: &Recipe<'_, D>) -> Outcome<ActorDef<D>> {
        let Some(actor) = recipe.actor else { return Ok(ActorDef::new()) };
        let file = self.file_of_actor(Some(actor))?;
        actor_entry(actor.keys.table(false)?)?;
        let mut entry = serde_json::to_value(file.character(&actor.character)?.cloned().unwrap_or_default())?;
        defined_keys(actor)?.into_iter().for_each(|(key, value)| entry[key] = value);
        let mut entry: ActorEntry = serde_json::from_value(entry)?;
        entry.mover = entry.mover.filter(|_| recipe.has_mover);
        if !recipe.is_awake {
            (entry.boxes, entry.idle) = (Boxes::default(), None);
        }
        let built = Rc::make_mut(&mut self.catalog).builder(&file.ids).actor(&entry)?;
        // A signal that is connected must fire.
        self.checked(
            [Report::Finished, Report::Bumped, Report::Dodged].into_iter().fold(built, ActorDef::reports),
        )
    }

    fn with_box(
        &mut self,
        mut built: ActorDef<D>,
        it: &BoxRecipe<'_, D>,
        table: Table,
        file: &Defined,
    ) -> Outcome<ActorDef<D>> {
        let entry = box_entry(it.spec.role, table, D::COUNT)?;
        let mut builder = Rc::make_mut(&mut self.catalog).builder(&file.ids);
        macro_rules! add {
            ($build:ident, $add:ident) => {{
                let pattern = builder.$build(&entry)?.data(it.data);
                let pattern = it.bone.map_or(pattern, |bone| pattern.bone(bone));
                it.shapes.iter().fold(built, |built, &shape| built.$add(pattern.shape(shape)))
            }};
        }
        built = match it.spec.role {
            Role::Hit => add!(hitbox, hit),
            Role::Hurt => add!(hurtbox, hurt),
            Role::Shield => add!(shield, shield),
            Role::Push => add!(pushbox, push),
            _ => add!(sensor, sensor),
        };
        self.checked(built)
    }

    /// What is wrong with a box node, given the actor that it belongs to.
    pub fn check_box(
        &mut self,
        node: InstanceId,
        spec: &BoxSpec,
        shapes: Vec<Shape<D>>,
        actor: Option<&ActorSpec>,
    ) -> Outcome {
        let recipe = BoxRecipe { node, spec, data: 0, is_mirrored: false, bone: None, shapes };
        let file = self.file_of_actor(actor).unwrap_or_default();
        self.with_box(ActorDef::new(), &recipe, spec.keys.table(false)?, &file).map(drop)
    }

    fn checked(&self, built: ActorDef<D>) -> Outcome<ActorDef<D>> {
        let mut set = self.world.definition_set();
        let id = set.reserve_actor();
        match set.set_actor(id, built.clone()) {
            Ok(()) => Ok(built),
            // The node says which box it is.
            Err(hitstop::Error::InvalidBox { fault, .. }) => Err(fault.to_string().into()),
            Err(other) => Err(other.into()),
        }
    }

    /// A hitbox for a swing, with a stand-in for its shape.
    pub fn swung_hitbox(
        &mut self,
        spec: &BoxSpec,
        is_mirrored: bool,
        actor: Option<&ActorSpec>,
    ) -> Outcome<Hitbox<D>> {
        let entry = box_entry(Role::Hit, spec.keys.table(is_mirrored)?, D::COUNT)?;
        let file = self.file_of_actor(actor).unwrap_or_default();
        Ok(Rc::make_mut(&mut self.catalog).builder(&file.ids).hitbox(&entry)?)
    }

    /// Gives an actor the [`LIVE_KEYS`] of its node, or else those of its definition. Time stops for one that is asleep.
    pub fn set_live_keys(&mut self, id: ActorId, spec: &ActorSpec, is_awake: bool) -> Outcome {
        let world = &mut self.world;
        let Some(defined) = world.definition(id).and_then(|it| world.actor_def(it)) else { return Ok(()) };
        let table = spec.keys.table(false)?;
        let [team, speed, time_scale] = LIVE_KEYS.map(|key| table.get(key).and_then(Value::as_f64));
        let team =
            team.map(|it| u32::try_from(it as i64)).transpose().map_err(|_| "`team` is out of range")?;
        let speed = speed.map_or(defined.get_speed(), |it| it as f32);
        let time_scale = time_scale.map_or(defined.get_time_scale(), |it| it as f32);
        world.set_team(id, team.or(defined.get_team()))?;
        world.set_speed(id, speed)?;
        world.set_time_scale(id, if is_awake { time_scale } else { 0.0 })?;
        Ok(if is_awake { Ok(()) } else { world.stop(id) }?)
    }
}

fn defined_keys(actor: &ActorSpec) -> Result<Table, String> {
    Ok(actor.keys.table(false)?.into_iter().filter(|(key, _)| !LIVE_KEYS.contains(&key.as_str())).collect())
}

fn take_overrides<D: Axes>(table: &mut Table) -> Overrides<D> {
    let mut overrides = Overrides::new();
    if let Some(damage) = table.shift_remove("damage").and_then(|it| it.as_f64()) {
        overrides = overrides.damage(damage as f32);
    }
    if let Some(knockback) = table.shift_remove("knockback") {
        let along = |axis: usize| knockback[axis].as_f64().unwrap_or_default() as f32;
        overrides = overrides.knockback(D::point(Vector3::from_array([0, 1, 2].map(along))));
    }
    overrides
}
