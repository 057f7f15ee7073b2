//! The hitbox, hurtbox, shield, pushbox and sensor nodes.
//!
//! Each is an area, since only under one do `CollisionShape` nodes keep their handles and give no warning. But it is
//! kept out of the physics space, and so costs the physics engine nothing.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::OnceLock;

use godot::classes::notify::{CanvasItemNotification, Node3DNotification};
use godot::classes::{
    Area2D, Area3D, ClassDb, Engine, IArea2D, IArea3D, PhysicsServer2D, PhysicsServer3D, Shape2D, Shape3D,
};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use hitstop::{Dim2, Dim3, Role};

use super::events::*;
use super::inspection::{Inspection, Preview};
use crate::engine::keys::Keys;
use crate::engine::nodes::{find, is_disabled, may_be_top_level, scene_tree};
use crate::stage::{BoxSpec, Member, Note, post};

/// Whether a property of areas means nothing to a box of this role.
fn is_unused(property: &StringName, role: Role) -> bool {
    static OF_AREAS: OnceLock<HashSet<String>> = OnceLock::new();
    let list = || {
        let classes = ["Area2D", "Area3D", "CollisionObject2D", "CollisionObject3D"].into_iter();
        let lists = classes
            .map(|class| ClassDb::singleton().class_get_property_list_ex(class).no_inheritance(true).done());
        let properties = lists
            .flat_map(|list| Vec::from_iter(list.iter_shared()))
            .filter(|it| it.at("type") != 0.to_variant());
        properties.map(|it| it.at("name").to_string()).collect()
    };
    match property.to_string().as_str() {
        "collision_layer" | "collision_mask" => matches!(role, Role::Push | Role::Sensor),
        name => OF_AREAS.get_or_init(list).contains(name),
    }
}

macro_rules! box_class {
    (
        $(#[doc = $help:literal])*
        $class:ident: $role:ident, $base:ident, $interface:ident, $notification:ident, $server:ident, $shape:ident, $axes:ident;
        fields { $($fields:tt)* } methods { $($methods:tt)* }
    ) => {
        $(#[doc = $help])*
        ///
        /// Give it a `shape`, or CollisionShape or CollisionPolygon children. It belongs to the nearest actor or physics
        /// body above it, and otherwise stands alone.
        #[derive(GodotClass)]
        #[class(tool, init, base = $base)]
        pub struct $class {
            base: Base<$base>,
            keys: Keys,
            described: std::cell::OnceCell<Rc<BoxSpec>>,
            /// The shape owner that holds `shape`.
            own_shape: Option<u32>,
            shooter_id: Option<InstanceId>,
            has_joined: bool,
            preview: Preview<$axes>,

            /// Whose shot it is, if it has no actor node. It spares that character and its team, and its hits count as
            /// theirs.
            #[var(get, set)]
            shooter: PhantomVar<Option<Gd<Node>>>,
            /// A shape at its origin, beside any that its children give it.
            #[export]
            #[var(set)]
            shape: Option<Gd<$shape>>,
            /// Whether it takes part. Each time that a hitbox comes on is one attack, which lands once on each victim.
            /// Keying `disabled` on its shapes does the same.
            #[export]
            #[var(set)]
            #[init(val = true)]
            active: bool,
            $($fields)*
        }

        #[godot_api]
        impl $interface for $class {
            fn on_notification(&mut self, what: $notification) {
                match what {
                    $notification::READY if Engine::singleton().is_editor_hint() => self.base_mut().set_process(true),
                    $notification::PROCESS if Engine::singleton().is_editor_hint() => self.show_preview(),
                    $notification::ENTER_TREE | $notification::ENABLED if !Engine::singleton().is_editor_hint() => self.join(),
                    $notification::CHILD_ORDER_CHANGED => self.post(),
                    _ if may_be_top_level(what) => self.post(),
                    $notification::EXIT_TREE | $notification::DISABLED if self.has_joined => {
                        self.has_joined = false;
                        post::<$axes>(Note::Left(self.base().instance_id()));
                    }
                    _ => {}
                }
            }

            fn on_validate_property(&self, property: &mut PropertyInfo) {
                if is_unused(&property.property_name, Role::$role) {
                    property.usage = PropertyUsageFlags::NONE;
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
            fn set_shape(&mut self, shape: Option<Gd<$shape>>) {
                let mut area = self.to_gd().upcast::<$base>();
                self.own_shape.take().into_iter().for_each(|owner| area.remove_shape_owner(owner));
                if let Some(shape) = &shape {
                    let owner = area.clone().create_shape_owner(&area);
                    area.shape_owner_add_shape(owner, shape);
                    self.own_shape = Some(owner);
                }
                self.shape = shape;
                self.changed();
            }

            #[func]
            fn set_active(&mut self, active: bool) {
                if std::mem::replace(&mut self.active, active) != active && self.has_joined {
                    post::<$axes>(Note::Switched(self.base().instance_id(), active));
                    self.post();
                }
            }
        }

        impl $class {
            fn spec(&self) -> Rc<BoxSpec> {
                let describe = || BoxSpec { role: Role::$role, keys: self.keys.clone(), own_shape: self.own_shape, shooter: self.shooter_id };
                self.described.get_or_init(|| Rc::new(describe())).clone()
            }

            fn changed(&mut self) {
                self.described.take();
                self.post();
            }

            fn join(&mut self) {
                let mut area = self.to_gd().upcast::<$base>();
                $server::singleton().area_set_space(area.get_rid(), Rid::Invalid);
                // Only Godot's own drawing of its shapes needs to hear that it has moved.
                area.set_notify_transform(scene_tree().is_some_and(|tree| tree.is_debugging_collisions_hint()));
                self.has_joined = area.is_inside_tree() && !is_disabled(&area.upcast());
                self.post();
            }

            fn post(&self) {
                if self.has_joined {
                    let member = Member::Box { spec: self.spec(), is_active: self.active };
                    post::<$axes>(Note::Joined(self.base().instance_id(), member));
                }
            }

            fn inspect(&self) -> Inspection<$axes> {
                Inspection::of_box(&self.to_gd().upcast(), &self.spec(), self.active)
            }

            fn show_preview(&mut self) {
                let node = self.to_gd().upcast();
                let inspection = match self.preview.is_due() {
                    true => self.inspect(),
                    false => self.preview.with_shapes_of(&node, Role::$role, self.active),
                };
                let mut preview = std::mem::take(&mut self.preview);
                // Showing it adds a child and asks for warnings, both of which call this node again.
                let guard = self.base_mut();
                preview.show(node, inspection);
                drop(guard);
                self.preview = preview;
            }
        }
    };
}

macro_rules! box_classes {
    ($($(#[doc = $help:literal])* $kind:ident: $role:ident, $flat:ident, $deep:ident;)*) => {$(
        with_members!($kind 2, box_class {
            $(#[doc = $help])*
            $flat: $role, Area2D, IArea2D, CanvasItemNotification, PhysicsServer2D, Shape2D, Dim2;
        });
        with_members!($kind 3, box_class {
            $(#[doc = $help])*
            $deep: $role, Area3D, IArea3D, Node3DNotification, PhysicsServer3D, Shape3D, Dim3;
        });
    )*};
}

box_classes! {
    /// A box that strikes: a blade, a bullet or a spike.
    Hitbox: Hit, HitstopHitbox2D, HitstopHitbox3D;
    /// A box that can be struck: a body, a head or a crate.
    Hurtbox: Hurt, HitstopHurtbox2D, HitstopHurtbox3D;
    /// A box that blocks the hitboxes which meet it before they meet a hurtbox.
    Shield: Shield, HitstopShield2D, HitstopShield3D;
    /// A box that keeps characters apart, by moving their nodes.
    Pushbox: Push, HitstopPushbox2D, HitstopPushbox3D;
    /// A box that says when the hurtboxes of another character enter and leave it.
    Sensor: Sensor, HitstopSensor2D, HitstopSensor3D;
}
