// Generated from the library's key tables by `cargo run --manifest-path bindings/generate/Cargo.toml`.

//! Keys by role and by kind: those that are vectors are checked, turned over and scaled alike.

#![allow(dead_code, reason = "each list has both forms")]

impl crate::document::Role {
    /// The name and meaning of each key from the library's table for this role.
    pub(crate) fn table_keys(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Hit => &[
                (
                    "group",
                    "The hitboxes of one attack and group land on a life once between them. Use several for a multi-hit.",
                ),
                (
                    "priority",
                    "When boxes of a group touch one life together, the highest lands: a sweet spot.",
                ),
                ("targets", "Whom it can strike. Default \"enemies\"."),
                ("mask", "It strikes only boxes that have one of these layers."),
                ("tags", "What kind of attack this is, for `guards` and `ignores` to match."),
                (
                    "bypass",
                    "The protection that it strikes through. Such a hit starts no mercy. Default \"none\".",
                ),
                ("unblockable", "It passes through shields and guards."),
                ("damage", "The damage of a hit, before the hurtbox's `multiplier` and `armor`."),
                ("chip", "The damage of a block."),
                ("lethal", "A hit takes all the health that the life has, if it has health."),
                ("max_hits", "Its group ends once it has landed this many times, blocks included."),
                ("rehit", "It can land on the same life again after this many ticks."),
                (
                    "reentry",
                    "Whether it can land on the same life again once a tick ends with the two apart. With neither this nor `rehit`, an actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks apart, and any other lands once.",
                ),
                ("clash", "It meets enemy hitboxes that also clash."),
                (
                    "clash_rank",
                    "It wins a clash if this beats the opponent's by more than the world's `clash_margin`.",
                ),
                (
                    "trade_rank",
                    "When two lives hit each other on one tick, the hits of the lower rank are absorbed.",
                ),
                (
                    "hitstop",
                    "`[attacker, victim]`. The ticks for which a hit or block freezes the attacker and the victim.",
                ),
                (
                    "hitstun",
                    "The ticks for which a hit stuns a life that reacts to it. Events report it too.",
                ),
                (
                    "blockstun",
                    "The ticks for which a block stuns a life that reacts to it. Events report it too.",
                ),
                (
                    "sweep",
                    "Whether it strikes all along its path since the last step, and so cannot tunnel. Unless this is set, it does on each tick on which it, or what it meets, is fast enough to.",
                ),
                (
                    "rebound",
                    "When it lands, its actor's velocity is reflected from the face struck, as a ball's is.",
                ),
                ("walls", "What walls do to it. Default \"auto\"."),
                (
                    "rewind",
                    "It meets boxes where they were this many ticks ago: lag compensation. Fractions are allowed.",
                ),
                ("hits_dead", "It also strikes the dead, who lose health but do not die again."),
                (
                    "clashes_with",
                    "It clashes only with hitboxes that have one of these tags. Both sides must agree.",
                ),
                ("durability", "Its group ends once it has lost clashes on this many ticks. Default 1."),
                ("clash_hitstop", "A clash freezes its own life for this many ticks."),
                (
                    "blast",
                    "Adds this much knockback, directed from the attack's source to the victim, as an explosion does.",
                ),
                (
                    "proxy",
                    "It fights for whoever last hit its life, and works even when that life is dead: a thrown body.",
                ),
                (
                    "knockback",
                    "A vector in the actor's space, reported turned and mirrored with the attacker.",
                ),
                (
                    "source",
                    "Where the attack comes from, in the box's space, for walls, shields and \"nearer\". Without one it comes from a ray's start, or else from the centre of the actor's first live hurtbox.",
                ),
                ("block_knockback", "Replaces `knockback` on a block."),
                ("air_knockback", "Replaces `knockback` on a hit on a life in the air."),
                (
                    "recoil",
                    "A hit or block gives the attacker's life this velocity, in the actor's space: a pogo's bounce.",
                ),
                (
                    "prorate",
                    "`{ meter = number }`. A hit multiplies these meters of the victim, before any drain: combo proration.",
                ),
                ("drain", "`{ meter = number }`. A hit takes these amounts from the victim's meters."),
                (
                    "gain",
                    "`{ meter = number }`. A hit adds these amounts to the meters of the attacker's root.",
                ),
                (
                    "block_drain",
                    "`{ meter = number }`. A block takes these amounts from the victim's meters: guard damage.",
                ),
                (
                    "block_gain",
                    "`{ meter = number }`. A block adds these amounts to the meters of the attacker's root.",
                ),
            ],
            Self::Hurt => &[
                (
                    "group",
                    "An attack strikes each group of a life's boxes once. Use several for parts that count apart.",
                ),
                (
                    "priority",
                    "When a hitbox touches several boxes of a group, it lands on the highest: a weak point.",
                ),
                ("layers", "The layers that the box is on, for a `mask` to match."),
                ("ignores", "Hitboxes with one of these tags pass through."),
                ("guards", "A hit here with one of these tags becomes a block."),
                ("multiplier", "Multiplies the damage of a hit here. Default 1."),
                ("armor", "Comes off the damage of a hit here, after the `multiplier`."),
                (
                    "push_out",
                    "A hitbox with `rebound` that is inside it, and cannot hit it, is moved out by the shortest way.",
                ),
            ],
            Self::Shield => &[
                (
                    "group",
                    "An attack strikes each group of a life's boxes once. Use several for parts that count apart.",
                ),
                (
                    "priority",
                    "When a hitbox touches several boxes of a group, it lands on the highest: a weak point.",
                ),
                ("layers", "The layers that the box is on, for a `mask` to match."),
                ("ignores", "Hitboxes with one of these tags pass through."),
                (
                    "disarm",
                    "A block disarms the whole attack for the rest of the tick and this many more: a parry.",
                ),
                (
                    "front",
                    "It blocks only what comes from within its `arc` of this direction, in the actor's space. Without one it blocks from every side.",
                ),
                ("arc", "The degrees that it covers around its `front`. Default 180."),
            ],
            Self::Solid => &[("one_way", "It is no wall, and stops only movers that come from above.")],
            Self::Push => &[
                ("layers", "The layers that it is on, for another pushbox's `mask` to match."),
                ("mask", "It pushes, and is pushed by, only pushboxes that have one of these layers."),
            ],
            Self::Sensor => &[("mask", "It feels only hurtboxes that have one of these layers.")],
        }
    }
}

impl crate::document::ActorEntry {
    pub(crate) fn moves(&self) -> [(&'static str, &Option<String>); 1] {
        [("idle", &self.idle)]
    }

    pub(crate) fn moves_mut(&mut self) -> [&mut Option<String>; 1] {
        [&mut self.idle]
    }
}

impl crate::document::MoverEntry {
    pub(crate) fn vectors(&self) -> [(&'static str, &Option<Vec<f32>>); 1] {
        [("acceleration", &self.acceleration)]
    }

    pub(crate) fn vectors_mut(&mut self) -> [&mut Option<Vec<f32>>; 1] {
        [&mut self.acceleration]
    }

    pub(crate) fn per_axis(&self) -> [(&'static str, &Option<Vec<f32>>); 2] {
        [("friction", &self.friction), ("max_speed", &self.max_speed)]
    }

    pub(crate) fn per_axis_mut(&mut self) -> [&mut Option<Vec<f32>>; 2] {
        [&mut self.friction, &mut self.max_speed]
    }
}

impl crate::document::BoxEntry {
    pub(crate) fn vectors(&self) -> [(&'static str, &Option<Vec<f32>>); 6] {
        [
            ("knockback", &self.knockback),
            ("source", &self.source),
            ("block_knockback", &self.block_knockback),
            ("air_knockback", &self.air_knockback),
            ("recoil", &self.recoil),
            ("front", &self.front),
        ]
    }

    pub(crate) fn vectors_mut(&mut self) -> [&mut Option<Vec<f32>>; 6] {
        [
            &mut self.knockback,
            &mut self.source,
            &mut self.block_knockback,
            &mut self.air_knockback,
            &mut self.recoil,
            &mut self.front,
        ]
    }

    pub(crate) fn meter_tables(&self) -> [(&'static str, &indexmap::IndexMap<String, f32>); 5] {
        [
            ("prorate", &self.prorate),
            ("drain", &self.drain),
            ("gain", &self.gain),
            ("block_drain", &self.block_drain),
            ("block_gain", &self.block_gain),
        ]
    }

    pub(crate) fn meter_tables_mut(&mut self) -> [&mut indexmap::IndexMap<String, f32>; 5] {
        [&mut self.prorate, &mut self.drain, &mut self.gain, &mut self.block_drain, &mut self.block_gain]
    }
}

impl crate::document::MoveEntry {
    pub(crate) fn meter_tables(&self) -> [(&'static str, &indexmap::IndexMap<String, f32>); 1] {
        [("cost", &self.cost)]
    }

    pub(crate) fn meter_tables_mut(&mut self) -> [&mut indexmap::IndexMap<String, f32>; 1] {
        [&mut self.cost]
    }

    pub(crate) fn moves(&self) -> [(&'static str, &Option<String>); 2] {
        [("next", &self.next), ("land", &self.land)]
    }

    pub(crate) fn moves_mut(&mut self) -> [&mut Option<String>; 2] {
        [&mut self.next, &mut self.land]
    }
}

impl crate::document::ReactionEntry {
    pub(crate) fn moves(&self) -> [(&'static str, &Option<String>); 1] {
        [("play", &self.play)]
    }

    pub(crate) fn moves_mut(&mut self) -> [&mut Option<String>; 1] {
        [&mut self.play]
    }
}

impl crate::document::GrabEntry {
    pub(crate) fn vectors(&self) -> [(&'static str, &Option<Vec<f32>>); 1] {
        [("at", &self.at)]
    }

    pub(crate) fn vectors_mut(&mut self) -> [&mut Option<Vec<f32>>; 1] {
        [&mut self.at]
    }

    pub(crate) fn moves(&self) -> [(&'static str, &Option<String>); 1] {
        [("victim", &self.victim)]
    }

    pub(crate) fn moves_mut(&mut self) -> [&mut Option<String>; 1] {
        [&mut self.victim]
    }
}

impl crate::document::OverridesEntry {
    pub(crate) fn vectors(&self) -> [(&'static str, &Option<Vec<f32>>); 1] {
        [("knockback", &self.knockback)]
    }

    pub(crate) fn vectors_mut(&mut self) -> [&mut Option<Vec<f32>>; 1] {
        [&mut self.knockback]
    }
}

impl crate::document::CueEntry {
    pub(crate) fn vectors(&self) -> [(&'static str, &Option<Vec<f32>>); 2] {
        [("velocity", &self.velocity), ("release", &self.release)]
    }

    pub(crate) fn vectors_mut(&mut self) -> [&mut Option<Vec<f32>>; 2] {
        [&mut self.velocity, &mut self.release]
    }
}

impl crate::document::SpawnEntry {
    pub(crate) fn vectors(&self) -> [(&'static str, &Option<Vec<f32>>); 2] {
        [("at", &self.at), ("velocity", &self.velocity)]
    }

    pub(crate) fn vectors_mut(&mut self) -> [&mut Option<Vec<f32>>; 2] {
        [&mut self.at, &mut self.velocity]
    }

    pub(crate) fn moves(&self) -> [(&'static str, &Option<String>); 1] {
        [("play", &self.play)]
    }

    pub(crate) fn moves_mut(&mut self) -> [&mut Option<String>; 1] {
        [&mut self.play]
    }
}
