//! Where each stage is kept, and how the scene tree drives it.

use std::cell::{Cell, RefCell};
use std::thread::LocalKey;

use godot::classes::{AnimationPlayer, Engine, Os, StaticBody2D, StaticBody3D, TileMapLayer};
use godot::prelude::*;
use hitstop::{Dim2, Dim3, Event};

use super::notice::emit_all;
use super::{Member, Note, Notice, Outcome, Stage};
use crate::axes::Axes;
use crate::engine::nodes::scene_tree;

#[derive(Default)]
pub struct Slot<D: Axes> {
    stage: RefCell<Option<Stage<D>>>,
    inbox: RefCell<Vec<Note>>,
    /// The scene tree's signals have been connected.
    is_hooked: Cell<bool>,
    is_signalling: Cell<bool>,
}

/// A dimension that has a stage.
pub trait Staged: Axes {
    fn slot() -> &'static LocalKey<Slot<Self>>;
}

thread_local! {
    static FLAT: Slot<Dim2> = Slot::default();
    static DEEP: Slot<Dim3> = Slot::default();
}

impl Staged for Dim2 {
    fn slot() -> &'static LocalKey<Slot<Self>> {
        &FLAT
    }
}

impl Staged for Dim3 {
    fn slot() -> &'static LocalKey<Slot<Self>> {
        &DEEP
    }
}

fn server<D: Axes>() -> Option<Gd<Object>> {
    Engine::singleton().get_singleton(D::SERVER)
}

/// Leaves a note for the stage. It is safe at any time, even while the stage is at work.
pub fn post<D: Staged>(note: Note) {
    D::slot().with(|slot| {
        slot.inbox.borrow_mut().push(note);
        hook(slot);
    });
}

/// A game pays nothing for a dimension until it first uses it.
fn hook<D: Staged>(slot: &Slot<D>) {
    if slot.is_hooked.get() {
        return;
    }
    let Some((tree, server)) = scene_tree().zip(server::<D>()) else { return };
    slot.is_hooked.set(true);
    for signal in ["physics_frame", "node_added", "node_removed"] {
        tree.clone().connect(signal, &server.callable(&format!("_on_{signal}")));
    }
    let mut nodes = Vec::from_iter(tree.get_root().map(Gd::upcast::<Node>));
    while let Some(node) = nodes.pop() {
        if node.is_inside_tree() {
            note_scenery::<D>(&node);
            nodes.extend(node.get_children_ex().include_internal(true).done().iter_shared());
        }
    }
}

/// Takes note of any node that has entered the tree.
pub fn note_added<D: Staged>(node: &Gd<Node>) {
    if scene_tree().and_then(|tree| tree.get_current_scene()).as_ref() == Some(node) {
        post::<D>(Note::NewScene);
    }
    note_scenery::<D>(node);
}

fn note_scenery<D: Staged>(node: &Gd<Node>) {
    let member = match_class! { node.clone(),
        _ @ AnimationPlayer => Some(Member::Player),
        _ @ TileMapLayer => (D::COUNT == 2).then_some(Member::Wall),
        _ @ StaticBody2D => (D::COUNT == 2).then_some(Member::Wall),
        _ @ StaticBody3D => (D::COUNT == 3).then_some(Member::Wall),
        _ => None,
    };
    member.into_iter().for_each(|member| post::<D>(Note::Joined(node.instance_id(), member)));
}

/// Calls `work` with the stage, once that has read its notes.
pub fn with_stage<D: Staged, T>(work: impl FnOnce(&mut Stage<D>) -> Outcome<T>) -> Outcome<T> {
    D::slot().with(|slot| {
        let mut stage =
            slot.stage.try_borrow_mut().map_err(|_| "it cannot be called in the middle of a step")?;
        let stage = match &mut *stage {
            Some(stage) => stage,
            none => none.insert(new_stage()?),
        };
        hook(slot);
        slot.inbox.take().into_iter().for_each(|note| stage.read(note));
        work(stage)
    })
}

fn new_stage<D: Axes>() -> Outcome<Stage<D>> {
    let os = Os::singleton();
    if os.get_thread_caller_id() != os.get_main_thread_id() {
        return Err("it can be called only from the main thread".into());
    }
    Ok(Stage::new(&server::<D>().ok_or("the add-on has been unloaded")?))
}

/// Before any node's `_physics_process`. Says whether to step at the end of this frame.
pub fn begin_frame<D: Staged>() -> Outcome<bool> {
    with_stage::<D, _>(|stage| {
        stage.reload_saved_files();
        let steps = stage.auto_step && scene_tree().is_some_and(|tree| !tree.is_paused());
        if steps {
            // A shot then sweeps from where it was added, and not from where its first move left it.
            stage.seat_nodes();
            stage
                .library
                .world
                .set_world_time_scale((Engine::singleton().get_time_scale() as f32).clamp(0.0, 64.0))?;
        }
        Ok(steps)
    })
}

/// Plays one tick, and then emits its signals.
pub fn step<D: Staged>(notice: fn(&Event<D>, &Stage<D>) -> Notice) -> Outcome {
    D::slot().with(|slot| {
        if slot.is_signalling.get() {
            return Err("it cannot be called from one of its own signals".into());
        }
        let notices = with_stage::<D, _>(|stage| Ok(stage.step(notice)))?;
        let server = server::<D>().ok_or("the add-on has been unloaded")?;
        slot.is_signalling.set(true);
        emit_all(notices, &server);
        slot.is_signalling.set(false);
        Ok(())
    })
}

/// Lets go of Godot's objects while Godot is still there.
pub fn shut_down<D: Staged>() {
    D::slot().with(|slot| drop((slot.stage.take(), slot.inbox.take())));
}
