//! The singletons `Hitstop2D` and `Hitstop3D`, and their snapshots.

use godot::classes::{Engine, MultiMesh, multi_mesh::TransformFormat};
use godot::prelude::*;
use hitstop::{ActorId, Dim2, Dim3, Facing, Rotation2, Rotation3, Spawn};
use hitstop_files::Asset;
use serde_json::json;

use super::answer;
use super::events::*;
use super::move_set::HitstopMoveSet;
use crate::axes::Axes;
use crate::engine::keys::{document, to_json};
use crate::engine::nodes::scene_tree;
use crate::stage::{self, Library, Note, Outcome, Saved, Stage, default_settings, post, with_stage};

fn actor(id: i64) -> ActorId {
    ActorId::from_bits(id.cast_unsigned())
}

/// A world with the settings that a file would give it, but with Godot's y unless they say otherwise.
fn new_world<D: Axes>(settings: &VarDictionary) -> Outcome<hitstop::World<D>> {
    let mut settings = to_json(&settings.to_variant()).map_err(|cause| format!("`settings` {cause}"))?;
    if settings["y"].is_null() && default_settings::<D>().get_y() == hitstop::YAxis::Down {
        settings["y"] = json!("down");
    }
    settings["dimensions"] = json!(D::COUNT);
    Ok(Asset::from_document(document(settings)?, "settings")?.new_world()?)
}

/// A singleton outlives GDScript, and Godot crashes if it then frees a lambda that was left connected to it.
fn disconnect_all(mut server: Gd<Object>) {
    for signal in
        server.get_signal_list().iter_shared().map(|it| StringName::from(&it.at("name").stringify()))
    {
        for connection in server.get_signal_connection_list(&signal).iter_shared() {
            server.disconnect(&signal, &connection.at("callable").to());
        }
    }
}

/// Has each singleton ask, once there is a scene tree, to be told when that ends.
pub fn start_servers() {
    for mut server in
        [Dim2::SERVER, Dim3::SERVER].into_iter().filter_map(|name| Engine::singleton().get_singleton(name))
    {
        server.call_deferred("_on_start", &[]);
    }
}

/// Gives a multi-mesh one instance for each of these transforms, and hides any more that it has.
fn fill<D: Axes>(mut mesh: Gd<MultiMesh>, places: &[Transform3D]) -> Outcome {
    let format = if D::COUNT == 2 { TransformFormat::TRANSFORM_2D } else { TransformFormat::TRANSFORM_3D };
    if mesh.get_transform_format() != format || mesh.is_using_colors() || mesh.is_using_custom_data() {
        return Err(format!(
            "the MultiMesh must have {}D transforms, and no colours or custom data",
            D::COUNT
        )
        .into());
    }
    let count = i32::try_from(places.len())?;
    if mesh.get_instance_count() < count {
        mesh.set_instance_count(count.saturating_add(count / 2));
    }
    let row = |it: &Transform3D, at: usize| {
        let Vector3 { x, y, z } = it.basis.rows[at];
        [x, y, z, it.origin.to_array()[at]]
    };
    let mut numbers =
        Vec::from_iter(places.iter().flat_map(|it| (0..D::COUNT).flat_map(move |at| row(it, at))));
    numbers.resize(mesh.get_instance_count() as usize * 4 * D::COUNT, 0.0);
    if !numbers.is_empty() {
        mesh.set_buffer(&numbers.into());
    }
    mesh.set_visible_instance_count(count);
    Ok(())
}

macro_rules! server_class {
    (
        $class:ident, $snapshot:ident: $axes:ident, $vector:ident, $vectors:ident, $node:ident, $notice:ident;
        fields {} methods { $($methods:tt)* }
    ) => {
        /// The whole fight at one tick, for rollback.
        #[derive(GodotClass)]
        #[class(no_init, base = RefCounted)]
        struct $snapshot {
            saved: Saved<$axes>,
        }

        #[godot_api]
        impl $snapshot {
            /// The checksum that the world had.
            #[func]
            fn get_checksum(&self) -> i64 {
                self.saved.world.checksum().cast_signed()
            }

            /// The first actor and field in which two snapshots differ, or an empty text: the cause of a desync.
            #[func]
            fn diff(&self, other: Gd<Self>) -> GString {
                self.saved.world.diff(&other.bind().saved.world).map(|it| GString::from(&it.to_string())).unwrap_or_default()
            }
        }

        /// The world that all Hitstop nodes of its dimension share. It steps by itself, at the end of each physics frame.
        ///
        /// It has every event as a signal. It also serves actors that have no node, such as thousands of bullets, by id.
        #[derive(GodotClass)]
        #[class(init, singleton)]
        struct $class {
            base: Base<Object>,
            /// If this is off, the game calls `step` itself, as rollback needs.
            #[var(get, set)]
            auto_step: PhantomVar<bool>,
            /// Draws every box, as "Visible Collision Shapes" does.
            #[var(get, set)]
            show_boxes: PhantomVar<bool>,
            /// Has each hitbox that touches a box and passes through it give `missed`, with the reason. It is slower.
            #[var(get, set)]
            explain: PhantomVar<bool>,
            /// The physics layers whose static bodies and tiles are walls. At first that is all of them.
            #[var(get, set)]
            wall_mask: PhantomVar<i64>,
        }

        #[godot_api(no_typed_signals)]
        impl $class {
            $($methods)*

            /// Reads the nodes, plays one tick, and emits its signals.
            #[func]
            fn step(&self) {
                answer(self.base().instance_id(), "step", stage::step($notice));
            }

            /// The number of steps so far.
            #[func]
            fn get_tick(&self) -> i64 {
                self.with("get_tick", &mut |it| Ok(it.library.world.tick().cast_signed()))
            }

            /// All that Hitstop knows. The transforms and properties of nodes are the game's to save.
            #[func]
            fn save(&self) -> Option<Gd<$snapshot>> {
                self.with("save", &mut |it| Ok(Some(Gd::from_object($snapshot { saved: it.save()? }))))
            }

            /// Puts the fight back as it was saved, and says whether it could.
            #[func]
            fn restore(&self, snapshot: Gd<$snapshot>) -> bool {
                self.with("restore", &mut |it| it.restore(&snapshot.bind().saved).map(|()| true))
            }

            /// A hash of the fight, for peers to compare between steps.
            #[func]
            fn get_checksum(&self) -> i64 {
                self.with("get_checksum", &mut |it| Ok(it.library.world.checksum().cast_signed()))
            }

            /// Keeps the latest ticks, in a ring of about this many bytes: at most 48 MiB. With 0 it stops, and forgets them.
            #[func]
            fn record(&self, bytes: i64) {
                self.with("record", &mut |it| it.record(usize::try_from(bytes).unwrap_or(usize::MAX)))
            }

            /// What has been recorded, as the bytes of a `.hitrec` file for the `hitstop` program and the lab.
            #[func]
            fn get_recording(&self) -> PackedByteArray {
                self.with("get_recording", &mut |it| Ok(it.recording()?.into()))
            }

            /// Starts a new world at tick 0, which the nodes join as if they were new. Peers call this as a match begins.
            /// `settings` has the keys of a file, such as `history` or `clash_margin`, and may be empty.
            #[func]
            fn reset(&self, settings: VarDictionary) {
                self.with("reset", &mut |it| it.reset(new_world(&settings)?))
            }

            /// Adds an actor of a move set, with no node, and gives its id. Its velocity is a distance for each tick. It
            /// spares the actor whose id is `shooter`. It lasts until it is removed, or the scene changes.
            #[func]
            fn spawn(
                &self,
                move_set: Gd<HitstopMoveSet>,
                character: StringName,
                position: $vector,
                #[opt(default = $vector::ZERO)] velocity: $vector,
                #[opt(default = 0)] shooter: i64,
            ) -> i64 {
                self.with("spawn", &mut |it| {
                    let kind = it.kind(&move_set.bind().origin(), &character.to_string())?;
                    let spawn = Spawn::at(position.to_array()).velocity(velocity.to_array());
                    let spawn = if shooter == 0 { spawn } else { spawn.owner(actor(shooter)) };
                    Ok(it.library.world.spawn_with(kind, spawn)?.to_bits().cast_signed())
                })
            }

            /// Removes an actor. One that has already gone is passed over, since two hits may each ask.
            #[func]
            fn remove(&self, id: i64) {
                self.with("remove", &mut |it| {
                    let world = &mut it.library.world;
                    Ok(if world.contains(actor(id)) { world.remove(actor(id)) } else { Ok(()) }?)
                })
            }

            /// Removes every actor that has no node.
            #[func]
            fn clear(&self) {
                self.with("clear", &mut |it| Ok(it.clear()))
            }

            /// Whether an actor is in the world.
            #[func]
            fn has_actor(&self, id: i64) -> bool {
                self.read_actor(id, &|it, actor| Some(it.world.contains(actor)))
            }

            /// The id of the character that a node is a part of: an actor node, a box, or a physics body that has boxes.
            #[func]
            fn get_id(&self, node: Gd<Node>) -> i64 {
                self.with("get_id", &mut |it| Ok(it.actor_at(node.instance_id())?.to_bits().cast_signed()))
            }

            /// The node of an actor, or null.
            #[func]
            fn get_node(&self, id: i64) -> Option<Gd<Node>> {
                self.with("get_node", &mut |it| Ok(it.node_of(actor(id))))
            }

            /// Has a node, such as a sprite, follow an actor that has none, and be freed when that is removed.
            #[func]
            fn attach(&self, id: i64, node: Gd<$node>) {
                self.with("attach", &mut |it| it.attach(actor(id), node.instance_id()))
            }

            /// The ids of all actors that were spawned as this character.
            #[func]
            fn get_ids(&self, move_set: Gd<HitstopMoveSet>, character: StringName) -> PackedInt64Array {
                self.with("get_ids", &mut |it| {
                    Ok(it.actors_of(&move_set.bind().origin(), &character.to_string())?.map(|it| it.to_bits().cast_signed()).collect())
                })
            }

            /// Their positions, in the same order.
            #[func]
            fn get_positions(&self, move_set: Gd<HitstopMoveSet>, character: StringName) -> $vectors {
                self.with("get_positions", &mut |it| {
                    let places = it.places_of(&move_set.bind().origin(), &character.to_string())?;
                    Ok(places.iter().map(|it| $vector::from_array(<$axes>::point(it.origin))).collect())
                })
            }

            /// Draws them all, by giving a MultiMesh an instance for each. Its node must be at the origin.
            #[func]
            fn fill_multimesh(&self, move_set: Gd<HitstopMoveSet>, character: StringName, multimesh: Gd<MultiMesh>) {
                self.with("fill_multimesh", &mut |it| {
                    fill::<$axes>(multimesh.clone(), &it.places_of(&move_set.bind().origin(), &character.to_string())?)
                })
            }

            /// Where an actor is.
            #[func]
            fn get_position(&self, id: i64) -> $vector {
                self.read_actor(id, &|it, actor| it.world.world_position(actor).map($vector::from_array))
            }

            /// Has an actor that has no node travel to a position during the next step.
            #[func]
            fn set_position(&self, id: i64, position: $vector) {
                self.with_actor("set_position", id, &mut |it, actor| Ok(it.world.set_position(actor, position.to_array())?))
            }

            /// Mirrors the x of an actor that has no node, or stops doing so.
            #[func]
            fn set_flipped(&self, id: i64, flipped: bool) {
                let facing = if flipped { Facing::Left } else { Facing::Right };
                self.with_actor("set_flipped", id, &mut |it, actor| Ok(it.world.set_facing(actor, facing)?))
            }

            /// The first hurtbox, shield or wall on a line, where the last step left them. It passes through the side of
            /// the actor whose id is `shooter`.
            ///
            /// The dictionary is empty if there is none. Otherwise it has `point`, `normal`, `distance` and `actor_id`,
            /// and the nodes `actor`, `box` and `wall`, which may be null.
            #[func]
            fn cast_ray(&self, from: $vector, to: $vector, #[opt(default = 0)] shooter: i64) -> VarDictionary {
                let asker = (shooter != 0).then(|| actor(shooter));
                self.with("cast_ray", &mut |it| it.cast_ray([from.to_array(), to.to_array()], asker, $vector::from_array))
            }

            /// Reads all walls again now. Call it after changing one that is in the group `hitstop_fixed`.
            #[func]
            fn refresh_walls(&self) {
                self.with("refresh_walls", &mut |it| Ok(it.refresh_walls(it.wall_mask())))
            }

            #[func]
            fn get_auto_step(&self) -> bool {
                self.with("auto_step", &mut |it| Ok(it.auto_step))
            }

            #[func]
            fn set_auto_step(&mut self, on: bool) {
                self.with("auto_step", &mut |it| Ok(it.auto_step = on))
            }

            #[func]
            fn get_show_boxes(&self) -> bool {
                self.with("show_boxes", &mut |it| Ok(it.show_boxes))
            }

            #[func]
            fn set_show_boxes(&mut self, on: bool) {
                self.with("show_boxes", &mut |it| Ok(it.show_boxes = on))
            }

            #[func]
            fn get_explain(&self) -> bool {
                self.with("explain", &mut |it| Ok(it.explain))
            }

            #[func]
            fn set_explain(&mut self, on: bool) {
                self.with("explain", &mut |it| Ok(it.explain = on))
            }

            #[func]
            fn get_wall_mask(&self) -> i64 {
                self.with("wall_mask", &mut |it| Ok(it.wall_mask().into()))
            }

            #[func]
            fn set_wall_mask(&mut self, mask: i64) {
                self.with("wall_mask", &mut |it| Ok(it.refresh_walls(mask as u32)))
            }

            #[func]
            fn _on_start(&self) {
                if let Some(mut root) = scene_tree().and_then(|tree| tree.get_root()) {
                    root.connect("tree_exited", &self.base().callable("_on_quit"));
                }
            }

            #[func]
            fn _on_quit(&self) {
                disconnect_all(self.to_gd().upcast());
            }

            #[func]
            fn _on_physics_frame(&self) {
                if answer(self.base().instance_id(), "step", stage::begin_frame::<$axes>()) {
                    self.to_gd().call_deferred("_on_frame_processed", &[]);
                }
            }

            /// Deferred once more, the step follows what the frame's own nodes deferred, such as posing a skeleton.
            #[func]
            fn _on_frame_processed(&self) {
                self.to_gd().call_deferred("step", &[]);
            }

            #[func]
            fn _on_node_added(&self, node: Gd<Node>) {
                stage::note_added::<$axes>(&node);
            }

            #[func]
            fn _on_node_removed(&self, node: Gd<Node>) {
                post::<$axes>(Note::Removed(node.instance_id()));
            }

            #[func]
            fn _on_shape_changed(&self, shape: InstanceId) {
                post::<$axes>(Note::ShapeChanged(shape));
            }
        }

        actor_calls!($class, $vector, id);

        impl $class {
            fn with<T: Default>(&self, call: &str, work: &mut dyn FnMut(&mut Stage<$axes>) -> Outcome<T>) -> T {
                answer(self.base().instance_id(), call, with_stage(work))
            }

            fn with_actor<T: Default>(&self, call: &str, id: i64, work: &mut dyn FnMut(&mut Library<$axes>, ActorId) -> Outcome<T>) -> T {
                self.with(call, &mut |it| work(&mut it.library, actor(id)))
            }

            fn read_actor<T: Default>(&self, id: i64, read: &dyn Fn(&Library<$axes>, ActorId) -> Option<T>) -> T {
                self.with("reading an actor", &mut |it| Ok(read(&it.library, actor(id)).unwrap_or_default()))
            }
        }
    };
}

with_members!(Server 2, server_class { Hitstop2D, HitstopSnapshot2D: Dim2, Vector2, PackedVector2Array, Node2D, notice_2d; });
with_members!(Server 3, server_class { Hitstop3D, HitstopSnapshot3D: Dim3, Vector3, PackedVector3Array, Node3D, notice_3d; });

#[godot_api(secondary)]
impl Hitstop2D {
    /// Has an actor that has no node turn during the next step.
    #[func]
    fn set_rotation_degrees(&self, id: i64, degrees: f32) {
        let rotation = Rotation2::from_degrees(degrees);
        self.with_actor("set_rotation_degrees", id, &mut |it, actor| {
            Ok(it.world.set_rotation(actor, rotation)?)
        });
    }
}

#[godot_api(secondary)]
impl Hitstop3D {
    /// Has an actor that has no node turn during the next step.
    #[func]
    fn set_quaternion(&self, id: i64, to: Quaternion) {
        let rotation = Rotation3::from_quaternion([to.x, to.y, to.z, to.w]);
        self.with_actor("set_quaternion", id, &mut |it, actor| Ok(it.world.set_rotation(actor, rotation)?));
    }
}
