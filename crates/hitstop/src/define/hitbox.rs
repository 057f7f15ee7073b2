//! The box that strikes.

use super::mount::{Mount, Mounted};
use crate::fault::{Fault, check_amount, require};
use crate::geometry::{Dimension, Shape, check_vector};
use crate::saved::{stored, variants};

/// Whom a hitbox can strike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Targets {
    /// All but its actor's kin and team.
    #[default]
    Enemies,
    /// All but its actor's kin.
    Others,
    /// All but its actor's own life.
    All,
}

variants!(Targets { Enemies = 0, Others = 1, All = 2 });

/// The protection that a hitbox strikes through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bypass {
    /// None.
    #[default]
    None,
    /// Mercy, as poison does.
    Mercy,
    /// Mercy and the game's own invulnerability, as a pit does.
    All,
}

variants!(Bypass { None = 0, Mercy = 1, All = 2 });

/// What walls do to a hitbox.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Walls {
    /// They shelter victims where players would expect it, and give no event.
    ///
    /// A ray, a move's hitbox and one from code are sheltered by the walls that they reach into. Any hitbox
    /// that is fast enough to cross a wall in one tick strikes nothing beyond it on that tick.
    #[default]
    Auto,
    /// Nothing.
    Ignore,
    /// They shelter what is behind them, and give a wall event. For swings and blasts.
    Clip,
    /// As `Clip`, and the group ends where it first enters one. For projectiles.
    End,
    /// As `End`, and its actor goes back to the contact and loses its velocity. For arrows that stick.
    Stop,
}

variants!(Walls { Auto = 0, Clip = 1, End = 2 } since 2 { Ignore = 3, Stop = 4 });

impl Walls {
    /// Whether going into a wall gives an event.
    #[inline]
    pub(crate) fn are_reported(self) -> bool {
        !matches!(self, Self::Auto | Self::Ignore)
    }
}

/// A key that is on, off, or left for the rules to decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Toggle {
    #[default]
    Auto,
    On,
    Off,
}

variants!(Toggle { Auto = 0, On = 1 } since 2 { Off = 2 });

impl From<bool> for Toggle {
    fn from(on: bool) -> Self {
        if on { Self::On } else { Self::Off }
    }
}

/// The part of a hitbox that has no coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct HitRules {
    pub(crate) group: u32,
    pub(crate) priority: i32,
    pub(crate) targets: Targets,
    pub(crate) mask: Option<u64>,
    pub(crate) tags: u64,
    pub(crate) bypass: Bypass,
    pub(crate) unblockable: bool,
    pub(crate) damage: f32,
    pub(crate) chip: f32,
    pub(crate) lethal: bool,
    pub(crate) max_hits: Option<u32>,
    pub(crate) rehit: Option<u32>,
    pub(crate) reentry: Toggle,
    pub(crate) clash: bool,
    pub(crate) clash_rank: i32,
    pub(crate) trade_rank: i32,
    pub(crate) hitstop: [u32; 2],
    pub(crate) hitstun: u32,
    pub(crate) blockstun: u32,
    pub(crate) sweep: Toggle,
    pub(crate) rebound: bool,
    pub(crate) walls: Walls,
    pub(crate) rewind: f32,
}

stored!(HitRules {
    group,
    priority,
    targets,
    mask,
    tags,
    bypass,
    unblockable,
    damage,
    chip,
    lethal,
    max_hits,
    rehit,
    reentry,
    clash,
    clash_rank,
    trade_rank,
    hitstop,
    hitstun,
    blockstun,
    sweep,
    rebound,
    walls,
    rewind,
});

/// A box that strikes hurtboxes and shields. Amounts start at 0.
///
/// ```
/// use hitstop::{Hitbox, Walls, circle};
///
/// let bullet = Hitbox::new(circle(0., 0., 2.)).damage(5.).max_hits(1).walls(Walls::End);
/// assert_eq!(bullet.get_damage(), 5.);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hitbox<D: Dimension> {
    pub(crate) rules: HitRules,
    pub(crate) knockback: Option<D::Vec>,
    pub(crate) source: Option<D::Vec>,
    pub(crate) mount: Mount<D>,
}

stored!(Hitbox<D> { rules, knockback, source, mount } check Self::validate);

mounted!(Hitbox, Hit, hit, mount);

impl<D: Dimension> Hitbox<D> {
    /// A hitbox that does no damage, and strikes each enemy once.
    pub fn new(shape: Shape<D>) -> Self {
        Self { rules: HitRules::default(), knockback: None, source: None, mount: Mount::new(shape) }
    }

    values! {
        /// The damage of a hit, before the hurtbox's multiplier and armour.
        damage, get_damage: f32 => rules.damage;
        /// The damage of a block.
        chip, get_chip: f32 => rules.chip;
        /// A hit takes all the health that the life has, if it has health.
        lethal, get_lethal: bool => rules.lethal;
        /// Hitboxes of one attack and group strike a life once between them. Use several for a multi-hit.
        group, get_group: u32 => rules.group;
        /// When boxes of a group touch one life together, the highest lands: a sweet spot.
        priority, get_priority: i32 => rules.priority;
        /// Whom it can strike.
        targets, get_targets: Targets => rules.targets;
        /// A bit for each tag, for `guards` and `ignores` to match.
        tags, get_tags: u64 => rules.tags;
        /// The protection that it strikes through. Such a hit starts no mercy.
        bypass, get_bypass: Bypass => rules.bypass;
        /// It passes through shields and guards.
        unblockable, get_unblockable: bool => rules.unblockable;
        /// It meets enemy hitboxes that also clash, before any hit of the tick.
        clash, get_clash: bool => rules.clash;
        /// Its group survives a clash if this beats each opponent's by more than the world's margin.
        clash_rank, get_clash_rank: i32 => rules.clash_rank;
        /// When two lives hit each other on one tick, the hits of the lower rank are absorbed.
        trade_rank, get_trade_rank: i32 => rules.trade_rank;
        /// The ticks for which a hit or block freezes the attacker and the victim.
        hitstop, get_hitstop: [u32; 2] => rules.hitstop;
        /// Ticks, reported for the game to use.
        hitstun, get_hitstun: u32 => rules.hitstun;
        /// Ticks, reported for the game to use.
        blockstun, get_blockstun: u32 => rules.blockstun;
        /// When it lands, its actor's velocity is reflected from the face struck. If it was swept, the actor
        /// also ends the tick on that face, and nothing happens to it beyond.
        rebound, get_rebound: bool => rules.rebound;
        /// What walls do to it.
        walls, get_walls: Walls => rules.walls;
        /// It meets boxes where they were this many ticks ago. A world keeps the history that its definitions
        /// need; a hitbox from code needs [`Settings::history`](crate::Settings::history).
        rewind, get_rewind: f32 => rules.rewind;
    }

    toggles! {
        /// Whether it strikes all along its way since the last step, and so cannot tunnel. Unless this is set,
        /// it does on each tick on which it, or what it meets, is fast enough to.
        sweep, get_sweep => rules.sweep;
        /// Whether it can strike a life again once a tick has ended with its group clear of it.
        ///
        /// With neither this nor [`rehit`](Self::rehit) set, an actor's own hitbox strikes again when the mercy
        /// that it gave ends, or after 30 ticks apart. Any other hitbox strikes once.
        reentry, get_reentry => rules.reentry;
    }

    options! {
        /// It strikes only boxes that have one of these layers.
        mask, get_mask: u64 => rules.mask;
        /// Its group ends once it has struck this many times, blocks included.
        max_hits, get_max_hits: u32 => rules.max_hits;
        /// It can strike a life again after this many ticks.
        rehit, get_rehit: u32 => rules.rehit;
    }

    vectors! {
        /// A vector in the actor's space, reported turned and mirrored with the attacker.
        knockback, get_knockback => knockback;
        /// Where the blow comes from, in the box's space, for walls, shields and "nearer".
        /// Without one it comes from a ray's start, or else from the actor's heart.
        source, get_source => source;
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        self.mount.validate()?;
        check_amount("damage", self.rules.damage)?;
        check_amount("chip", self.rules.chip)?;
        check_amount("rewind", self.rules.rewind)?;
        require(self.rules.max_hits != Some(0), "max_hits", "at least 1")?;
        require(self.rules.rehit != Some(0), "rehit", "at least 1")?;
        check_vector("knockback", self.knockback.unwrap_or_default())?;
        check_vector("source", self.source.unwrap_or_default())
    }
}
