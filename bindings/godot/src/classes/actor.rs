//! `HitstopActor2D` and `HitstopActor3D`.

use std::rc::Rc;

use godot::classes::notify::{CanvasItemNotification, Node3DNotification};
use godot::classes::{Engine, object::ConnectFlags};
use godot::prelude::*;
use hitstop::{ActorId, Dim2, Dim3};

use super::answer;
use super::events::*;
use super::inspection::{Inspection, Preview};
use super::move_set::HitstopMoveSet;
use crate::engine::keys::Keys;
use crate::engine::nodes::{find, may_be_top_level};
use crate::stage::{ActorSpec, Library, Member, Note, Outcome, post, with_stage};

/// The spec of a node, if it is an actor.
pub fn spec_of(node: Gd<Node>) -> Option<Rc<ActorSpec>> {
    match_class! { node,
        it @ HitstopActor2D => Some(it.bind().spec()),
        it @ HitstopActor3D => Some(it.bind().spec()),
        _ => None,
    }
}

macro_rules! actor_class {
    (
        $class:ident: $base:ident, $interface:ident, $notification:ident, $axes:ident, $vector:ident;
        fields { $($fields:tt)* } methods { $($methods:tt)* }
    ) => {
        /// A character or a shot: one life, with health, a team and moves.
        ///
        /// The boxes under it are its own. So are all those under its parent, if that is a physics body. Boxes work
        /// without an actor too: add one for health, teams, i-frames or a move set.
        #[derive(GodotClass)]
        #[class(tool, init, base = $base)]
        pub struct $class {
            base: Base<$base>,
            keys: Keys,
            described: std::cell::OnceCell<Rc<ActorSpec>>,
            shooter_id: Option<InstanceId>,
            /// The stage knows of it, and must be told when it is freed.
            has_joined: bool,
            preview: Preview<$axes>,

            /// Its health now. It starts at `max_health`, or at the health of the move set's character.
            #[var(get = read_health, set = put_health)]
            health: PhantomVar<f64>,
            /// Whose shot it is. It spares that character and its team, and its hits count as theirs.
            #[var(get, set)]
            shooter: PhantomVar<Option<Gd<Node>>>,
            /// The moves that it can play, and its character.
            #[export]
            #[var(set)]
            move_set: Option<Gd<HitstopMoveSet>>,
            /// The actor in the move set whose boxes and keys it has. If this is empty, it is the first. Keys that are
            /// set here replace that actor's.
            #[export]
            #[var(set)]
            character: GString,
            /// Hitstop holds still each AnimationPlayer, AnimationTree and AnimatedSprite of the character.
            #[export]
            #[var(set)]
            #[init(val = true)]
            pause_animation: bool,
            $($fields)*
            /// A move whose boxes the editor draws.
            #[export_group(name = "Editor Preview", prefix = "preview_")]
            #[export]
            preview_move: GString,
            /// The frame of that move, from 1.
            #[export(range = (1.0, 60.0, or_greater))]
            #[init(val = 1)]
            preview_frame: u32,
        }

        #[godot_api]
        impl $interface for $class {
            fn on_notification(&mut self, what: $notification) {
                match what {
                    $notification::READY if Engine::singleton().is_editor_hint() => self.base_mut().set_process(true),
                    $notification::PROCESS if Engine::singleton().is_editor_hint() => self.show_preview(),
                    $notification::ENTER_TREE | $notification::ENABLED | $notification::DISABLED => self.join(),
                    _ if may_be_top_level(what) => self.join(),
                    $notification::EXIT_TREE if self.has_joined => self.post(false),
                    $notification::PREDELETE if self.has_joined => {
                        self.has_joined = false;
                        post::<$axes>(Note::Left(self.base().instance_id()));
                    }
                    _ => {}
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                self.get_warnings()
            }
        }

        #[godot_api(no_typed_signals)]
        impl $class {
            $($methods)*

            /// What is wrong with its set-up, as the editor shows it.
            #[func]
            fn get_warnings(&self) -> PackedStringArray {
                self.inspect().warnings()
            }

            /// Its id, for the server's calls. It changes with `reset`.
            #[func]
            fn get_id(&self) -> i64 {
                self.with_actor("get_id", &mut |_, actor| Ok(actor.to_bits().cast_signed()))
            }

            /// Starts it again as if it were new, with full health. Call this on a respawn, or on a pooled shot.
            #[func]
            fn reset(&self) {
                let node = self.base().instance_id();
                answer(node, "reset", with_stage::<$axes, _>(|stage| stage.respawn(node)));
            }

            /// Says that it has been put somewhere else, so that nothing sweeps along the way. Only hitboxes whose
            /// `sweep` is on need this: others tell a jump by its size.
            #[func]
            fn teleported(&self) {
                let node = self.base().instance_id();
                answer(node, "teleported", with_stage::<$axes, _>(|stage| Ok(stage.note_jump(node))));
            }

            #[func(rename = _get_health)]
            fn read_health(&self) -> f64 {
                self.get_health()
            }

            #[func(rename = _set_health)]
            fn put_health(&mut self, health: f64) {
                self.set_health(health);
            }

            #[func]
            fn get_shooter(&self) -> Option<Gd<Node>> {
                self.shooter_id.and_then(find)
            }

            #[func]
            fn set_shooter(&mut self, shooter: Option<Gd<Node>>) {
                self.shooter_id = shooter.map(|it| it.instance_id());
                self.changed();
            }

            #[func]
            fn set_move_set(&mut self, move_set: Option<Gd<HitstopMoveSet>>) {
                let on_change = self.base().callable("_on_move_set_changed");
                if let Some(mut old) = std::mem::replace(&mut self.move_set, move_set) {
                    old.disconnect("changed", &on_change);
                }
                if let Some(new) = &mut self.move_set {
                    new.connect_flags("changed", &on_change, ConnectFlags::DEFERRED);
                }
                self.changed();
            }

            #[func]
            fn set_character(&mut self, character: GString) {
                self.character = character;
                self.changed();
            }

            #[func]
            fn set_pause_animation(&mut self, pause: bool) {
                self.pause_animation = pause;
                self.changed();
            }

            #[func(rename = _on_move_set_changed)]
            fn changed(&mut self) {
                self.described.take();
                self.join();
            }
        }

        actor_calls!($class, $vector);

        impl $class {
            fn spec(&self) -> Rc<ActorSpec> {
                let describe = || ActorSpec {
                    keys: self.keys.clone(),
                    source: self.move_set.as_ref().map(|it| it.bind().origin()),
                    character: self.character.to_string(),
                    shooter: self.shooter_id,
                    pauses_animation: self.pause_animation,
                };
                self.described.get_or_init(|| Rc::new(describe())).clone()
            }

            fn join(&mut self) {
                let node = self.to_gd().upcast::<Node>();
                if (node.is_inside_tree() || self.has_joined) && !Engine::singleton().is_editor_hint() {
                    self.has_joined = true;
                    self.post(node.is_inside_tree() && !crate::engine::nodes::is_disabled(&node));
                }
            }

            fn post(&self, is_awake: bool) {
                post::<$axes>(Note::Joined(self.base().instance_id(), Member::Actor { spec: self.spec(), is_awake }));
            }

            fn inspect(&self) -> Inspection<$axes> {
                let shown = (self.preview_move.to_string(), self.preview_frame);
                Inspection::of_actor(&self.to_gd().upcast(), &self.spec(), shown)
            }

            fn show_preview(&mut self) {
                if self.preview.is_due() {
                    let (inspection, node) = (self.inspect(), self.to_gd().upcast());
                    let mut preview = std::mem::take(&mut self.preview);
                    // Showing it adds a child and asks for warnings, both of which call this node again.
                    let guard = self.base_mut();
                    preview.show(node, inspection);
                    drop(guard);
                    self.preview = preview;
                }
            }

            fn with_actor<T: Default>(&self, call: &str, work: &mut dyn FnMut(&mut Library<$axes>, ActorId) -> Outcome<T>) -> T {
                let node = self.base().instance_id();
                let outcome = with_stage::<$axes, _>(|stage| {
                    let actor = stage.actor_at(node)?;
                    work(&mut stage.library, actor)
                });
                answer(node, call, outcome)
            }

            fn read_actor<T: Default>(&self, read: &dyn Fn(&Library<$axes>, ActorId) -> Option<T>) -> T {
                let node = self.base().instance_id();
                let read = || with_stage::<$axes, _>(|stage| stage.actor_at(node).map(|actor| read(&stage.library, actor)));
                self.has_joined.then(read).and_then(Result::ok).flatten().unwrap_or_default()
            }
        }
    };
}

with_members!(Actor 2, actor_class { HitstopActor2D: Node2D, INode2D, CanvasItemNotification, Dim2, Vector2; });
with_members!(Actor 3, actor_class { HitstopActor3D: Node3D, INode3D, Node3DNotification, Dim3, Vector3; });
