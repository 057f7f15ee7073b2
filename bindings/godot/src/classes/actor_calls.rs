//! The calls about one actor. An actor node has them as they are, and a server has them with an id first.

/// The class must have `fn with_actor(&self, call, [id,] work) -> T`, which prints errors, and `fn read_actor`, which
/// gives a default for an actor that is not there.
macro_rules! actor_calls {
    ($class:ident, $vector:ident $(, $id:ident)?) => {
        #[godot_api(secondary)]
        impl $class {
            /// Starts a move of its move set, in place of any that it is playing.
            #[func]
            fn play(&self, $($id: i64,)? name: StringName) {
                self.with_actor("play", $($id,)? &mut |it, actor| Ok(it.world.play(actor, it.move_of(actor, &name.to_string())?).map(drop)?))
            }

            /// Starts a move if the actor is free to, and says whether it did. Call this when a button is pressed. A try
            /// that is refused is repeated for `buffer` ticks, and then gives the signal `refused`.
            #[func]
            fn try_play(&self, $($id: i64,)? name: StringName, #[opt(default = 0)] buffer: i64) -> bool {
                self.with_actor("try_play", $($id,)? &mut |it, actor| {
                    let wanted = it.move_of(actor, &name.to_string())?;
                    Ok(match super::ticks(buffer)? {
                        0 => it.world.try_play(actor, wanted)?.is_ok(),
                        ticks => it.world.try_play_buffered(actor, wanted, ticks)?.is_ok(),
                    })
                })
            }

            /// Ends the move that it is playing.
            #[func]
            fn stop(&self $(, $id: i64)?) {
                self.with_actor("stop", $($id,)? &mut |it, actor| Ok(it.world.stop(actor)?))
            }

            /// The move to draw, or an empty name.
            #[func]
            fn get_move(&self $(, $id: i64)?) -> StringName {
                self.read_actor($($id,)? &|it, actor| it.catalog.move_name(it.world.shown(actor)?.id).map(StringName::from))
            }

            /// The frame of that move to draw, from 1, or 0 if there is none.
            #[func]
            fn get_move_frame(&self $(, $id: i64)?) -> i64 {
                self.read_actor($($id,)? &|it, actor| Some(it.world.shown(actor)?.frame.into()))
            }

            /// Whether its move has a window of this name open.
            #[func]
            fn is_open(&self, $($id: i64,)? window: StringName) -> bool {
                self.read_actor($($id,)? &|it, actor| Some(it.world.is_open(actor, it.catalog.window_data(&window.to_string()).ok()?)))
            }

            /// Turns on or off the boxes of its move set that have this `switch`.
            #[func]
            fn set_switch(&self, $($id: i64,)? name: StringName, on: bool) {
                self.with_actor("set_switch", $($id,)? &mut |it, actor| Ok(it.world.set_switch(actor, it.catalog.switch(&name.to_string())?, on)?))
            }

            /// Its health now, or 0 if it has none.
            #[func]
            fn get_health(&self $(, $id: i64)?) -> f64 {
                self.read_actor($($id,)? &|it, actor| it.world.health(actor).map(f64::from))
            }

            /// At 0 or below it dies, and above 0 it lives.
            #[func]
            fn set_health(&self, $($id: i64,)? health: f64) {
                self.with_actor("set_health", $($id,)? &mut |it, actor| Ok(it.world.set_health(actor, health as f32)?))
            }

            /// The dead cannot be struck, and strike nothing.
            #[func]
            fn is_dead(&self $(, $id: i64)?) -> bool {
                self.read_actor($($id,)? &|it, actor| Some(it.world.is_dead(actor)))
            }

            /// The value of one of its `meters`.
            #[func]
            fn get_meter(&self, $($id: i64,)? name: StringName) -> f64 {
                self.with_actor("get_meter", $($id,)? &mut |it, actor| {
                    let value = it.world.meter(actor, it.catalog.meter(&name.to_string())?);
                    Ok(value.ok_or_else(|| format!("it has no meter `{name}`"))?.into())
                })
            }

            /// Sets one of its `meters`, within that meter's range.
            #[func]
            fn set_meter(&self, $($id: i64,)? name: StringName, value: f64) {
                self.with_actor("set_meter", $($id,)? &mut |it, actor| Ok(it.world.set_meter(actor, it.catalog.meter(&name.to_string())?, value as f32)?))
            }

            /// Whether it is in hitstop. A character's script should not move it while it is.
            #[func]
            fn is_frozen(&self $(, $id: i64)?) -> bool {
                self.read_actor($($id,)? &|it, actor| Some(it.world.frozen_ticks(actor)? > 0))
            }

            /// Puts it in hitstop for this many ticks.
            #[func]
            fn freeze(&self, $($id: i64,)? ticks: i64) {
                self.with_actor("freeze", $($id,)? &mut |it, actor| Ok(it.world.set_frozen(actor, super::ticks(ticks)?)?))
            }

            /// Whether it is in hitstun or blockstun, or is held. Only an actor that has `reactions` is stunned by a blow.
            #[func]
            fn is_stunned(&self $(, $id: i64)?) -> bool {
                self.read_actor($($id,)? &|it, actor| Some(it.world.is_stunned(actor)))
            }

            /// Gives it i-frames for this many ticks, in place of any that it had left.
            #[func]
            fn set_invulnerable(&self, $($id: i64,)? ticks: i64) {
                self.with_actor("set_invulnerable", $($id,)? &mut |it, actor| Ok(it.world.set_invulnerable(actor, super::ticks(ticks)?)?))
            }

            /// Whether it has i-frames, from `mercy` or from `set_invulnerable`.
            #[func]
            fn is_invulnerable(&self $(, $id: i64)?) -> bool {
                self.read_actor($($id,)? &|it, actor| Some(it.world.mercy_ticks(actor)?.max(it.world.invulnerable_ticks(actor)?) > 0))
            }

            /// How far Hitstop moves it on each tick.
            #[func]
            fn get_velocity(&self $(, $id: i64)?) -> $vector {
                self.read_actor($($id,)? &|it, actor| it.world.velocity(actor).map($vector::from_array))
            }

            /// Has Hitstop move it this far on each tick.
            #[func]
            fn set_velocity(&self, $($id: i64,)? velocity: $vector) {
                self.with_actor("set_velocity", $($id,)? &mut |it, actor| Ok(it.world.set_velocity(actor, velocity.to_array())?))
            }
        }
    };
}
