//! The box that strikes.

use super::choices::{Bypass, Targets, Toggle, Walls};
use super::kinds::LocalVector;
use super::known::Known;
use super::mount::{Mount, Mounted};
use super::{Grab, Meter, MeterAmounts};
use crate::error::Error;
use crate::fault::Fault;
use crate::geometry::{Dimension, Shape};

keys! {
    /// The keys of a hitbox that have no coordinates, which are all that the resolver sees.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct HitRules {
        for Hitbox<D> in (self.rules) {
            /// The hitboxes of one attack and group land on a life once between them. Use several for a multi-hit.
            group, get_group: u32;
            /// When boxes of a group touch one life together, the highest lands: a sweet spot.
            priority, get_priority: i32;
            /// Whom it can strike.
            targets, get_targets: Targets = Targets::Enemies;
            /// It strikes only boxes that have one of these layers.
            mask, get_mask: Option<u64> as layers;
            /// What kind of attack this is, for `guards` and `ignores` to match.
            ///
            /// Tags and layers are sets, with a bit for each.
            tags, get_tags: u64 as tags;
            /// The protection that it strikes through. Such a hit starts no mercy.
            bypass, get_bypass: Bypass = Bypass::None;
            /// It passes through shields and guards.
            unblockable, get_unblockable: bool;
            /// The damage of a hit, before the hurtbox's `multiplier` and `armor`.
            damage, get_damage: f32 as amount;
            /// The damage of a block.
            chip, get_chip: f32 as amount;
            /// A hit takes all the health that the life has, if it has health.
            lethal, get_lethal: bool;
            /// Its group ends once it has landed this many times, blocks included.
            max_hits, get_max_hits: Option<u32> as count;
            /// It can land on the same life again after this many ticks.
            rehit, get_rehit: Option<u32> as count;
            /// Whether it can land on the same life again once a tick ends with the two apart. With neither this
            /// nor `rehit`, an actor's own hitbox lands again when the mercy that it gave ends, or after 30 ticks
            /// apart, and any other lands once.
            reentry, get_reentry: Toggle;
            /// It meets enemy hitboxes that also clash.
            clash, get_clash: bool;
            /// It wins a clash if this beats the opponent's by more than the world's `clash_margin`.
            clash_rank, get_clash_rank: i32;
            /// When two lives hit each other on one tick, the hits of the lower rank are absorbed.
            trade_rank, get_trade_rank: i32;
            /// The ticks for which a hit or block freezes the attacker and the victim.
            hitstop, get_hitstop: [u32; 2] as sides;
            /// The ticks for which a hit stuns a life that reacts to it. Events report it too.
            hitstun, get_hitstun: u32;
            /// The ticks for which a block stuns a life that reacts to it. Events report it too.
            blockstun, get_blockstun: u32;
            /// Whether it strikes all along its path since the last step, and so cannot tunnel. Unless this is set,
            /// it does on each tick on which it, or what it meets, is fast enough to.
            sweep, get_sweep: Toggle;
            /// When it lands, its actor's velocity is reflected from the face struck, as a ball's is.
            ///
            /// If it was swept, the actor also ends the tick on that face, and nothing happens to it beyond.
            rebound, get_rebound: bool;
            /// What walls do to it.
            walls, get_walls: Walls = Walls::Auto;
            /// It meets boxes where they were this many ticks ago: lag compensation. Fractions are allowed.
            ///
            /// A world keeps the history that its definitions need. A hitbox from code needs
            /// [`Settings::history`](crate::Settings::history).
            rewind, get_rewind: f32 as amount;
            /// It also strikes the dead, who lose health but do not die again.
            hits_dead, get_hits_dead: bool, since 2;
            /// It clashes only with hitboxes that have one of these tags. Both sides must agree.
            clashes_with, get_clashes_with: Option<u64> as tags, since 2;
            /// Its group ends once it has lost clashes on this many ticks.
            durability, get_durability: u32 as count = 1, since 2;
            /// A clash freezes its own life for this many ticks.
            clash_hitstop, get_clash_hitstop: u32, since 2;
            /// Adds this much knockback, directed from the attack's source to the victim, as an explosion does.
            blast, get_blast: f32 as number, since 2;
            /// It fights for whoever last hit its life, and works even when that life is dead: a thrown body.
            proxy, get_proxy: bool, since 2;
        }
    }
    fn new();
    stored Self::check_keys;
}

keys! {
    /// A box that strikes hurtboxes and shields. Amounts start at 0.
    ///
    /// ```
    /// use hitstop::{Hitbox, Walls, circle};
    ///
    /// let bullet = Hitbox::new(circle(0., 0., 2.)).damage(5.).max_hits(1).walls(Walls::End);
    /// assert_eq!(bullet.get_damage(), 5.);
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Hitbox<D> {
        for Hitbox<D> in (self) {
            rules: HitRules = HitRules::new();
            /// A vector in the actor's space, reported turned and mirrored with the attacker.
            knockback, get_knockback: LocalVector<D> as impulse;
            /// Where the attack comes from, in the box's space, for walls, shields and "nearer". Without one it comes
            /// from a ray's start, or else from the centre of the actor's first live hurtbox.
            source, get_source: LocalVector<D> as vector;
            mount: Mount<D> = Mount::new(shape);
            /// Replaces `knockback` on a block.
            block_knockback, get_block_knockback: LocalVector<D> as vector, since 2;
            /// Replaces `knockback` on a hit on a life in the air.
            air_knockback, get_air_knockback: LocalVector<D> as vector, since 2;
            /// A hit or block gives the attacker's life this velocity, in the actor's space: a pogo's bounce.
            recoil, get_recoil: LocalVector<D> as vector, since 2;
            /// A hit multiplies these meters of the victim, before any drain: combo proration.
            prorate, get_prorate: MeterAmounts as meter_factors, since 2;
            /// A hit takes these amounts from the victim's meters.
            drain, get_drain: MeterAmounts as meter_numbers, since 2;
            /// A hit adds these amounts to the meters of the attacker's root.
            gain, get_gain: MeterAmounts as meter_numbers, since 2;
            /// A block takes these amounts from the victim's meters: guard damage.
            block_drain, get_block_drain: MeterAmounts as meter_numbers, since 2;
            /// A block adds these amounts to the meters of the attacker's root.
            block_gain, get_block_gain: MeterAmounts as meter_numbers, since 2;
            /// When it hits, its actor holds the victim.
            grab, get_grab: Option<Grab<D>> as custom, since 2;
        }
    }
    /// A hitbox that does no damage, and strikes each enemy once.
    pub fn new(shape: Shape<D>);
    stored Self::validate;
}

mounted!(Hitbox, Hit, mount);

impl<D: Dimension> Hitbox<D> {
    /// The same hitbox as a point that nothing sweeps, shelters, rewinds, rebounds or clashes.
    pub(crate) fn without_geometry(self) -> Self {
        let Mount { data, props, .. } = self.mount;
        let mount = Mount { data, props, ..Mount::new(Shape::ball(Default::default(), 0.0)) };
        Self { source: None, mount, ..self }
            .sweep(false)
            .walls(Walls::Ignore)
            .rewind(0.0)
            .rebound(false)
            .clash(false)
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        self.mount.validate()?;
        self.rules.check_keys()?;
        self.grab.as_ref().map_or(Ok(()), Grab::check_keys)?;
        self.check_keys()
    }

    pub(super) fn check_moves(&self, known: Known) -> Result<(), Error> {
        self.grab.as_ref().map_or(Ok(()), |grab| grab.check_moves(known))
    }

    /// What its hit takes from one of the victim's meters.
    #[inline]
    pub(crate) fn drain_of(&self, number: u32, meter: &Meter) -> f32 {
        self.drain.get(number).unwrap_or(meter.per_hit)
    }
}
