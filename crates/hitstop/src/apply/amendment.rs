//! What the game did to an outcome, in the form in which a recording stores it.

use alloc::vec::Vec;

use super::outcome::{Amended, Outcome, Verdict};
use crate::error::Error;
use crate::fault::Fault;
use crate::geometry::Dimension;
use crate::saved::{Reader, Sink, Stored, Value, stored};
use crate::sort::CompactSort;

/// The last value given to each of an outcome's setters.
#[derive(Clone, Debug)]
pub(crate) struct Amendment<D: Dimension> {
    /// The bits of the hit's id.
    hit: u64,
    verdict: Option<Verdict>,
    damage: Option<f32>,
    knockback: Option<D::Point>,
    hitstop: Option<[u32; 2]>,
    hitstun: Option<u32>,
    blockstun: Option<u32>,
}

stored!(Amendment<D> { hit, verdict, damage, knockback, hitstop, hitstun, blockstun });

impl<D: Dimension> Amendment<D> {
    /// It is `None` if the game left the outcome alone.
    pub(crate) fn of(Outcome { hit, verdict, amended, .. }: &Outcome<D>) -> Option<Self> {
        (!amended.is_empty()).then(|| Self {
            hit: hit.id.to_bits(),
            verdict: amended.contains(Amended::VERDICT).then_some(*verdict),
            damage: amended.contains(Amended::DAMAGE).then_some(hit.damage),
            knockback: amended.contains(Amended::KNOCKBACK).then_some(hit.knockback),
            hitstop: amended.contains(Amended::HITSTOP).then_some(hit.hitstop),
            hitstun: amended.contains(Amended::HITSTUN).then_some(hit.hitstun),
            blockstun: amended.contains(Amended::BLOCKSTUN).then_some(hit.blockstun),
        })
    }

    /// Amends each outcome that has one of these.
    pub(crate) fn repeat_all(mut all: Vec<Self>, outcomes: &mut [Outcome<D>]) -> Result<(), Error> {
        all.compact_sort_by_key(|it| it.hit);
        outcomes.iter_mut().try_for_each(|outcome| {
            all.binary_search_by_key(&outcome.hit.id.to_bits(), |it| it.hit)
                .map_or(Ok(()), |at| all[at].repeat(outcome))
        })
    }

    fn repeat(&self, outcome: &mut Outcome<D>) -> Result<(), Error> {
        self.verdict.into_iter().for_each(|verdict| outcome.set_verdict(verdict));
        self.hitstop.into_iter().for_each(|ticks| outcome.set_hitstop(ticks));
        self.hitstun.into_iter().for_each(|ticks| outcome.set_hitstun(ticks));
        self.blockstun.into_iter().for_each(|ticks| outcome.set_blockstun(ticks));
        self.damage.map_or(Ok(()), |damage| outcome.set_damage(damage))?;
        self.knockback.map_or(Ok(()), |knockback| outcome.set_knockback(knockback))
    }
}

impl Value for Verdict {
    fn visit(&self, sink: &mut impl Sink) {
        match self {
            Self::Hit => 0_u8.visit(sink),
            Self::Block => 1_u8.visit(sink),
            Self::Absorbed(reason) => (2_u8, reason).visit(sink),
            Self::Dropped => 3_u8.visit(sink),
        }
    }
}

impl Stored for Verdict {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        match reader.read::<u8>()? {
            0 => Ok(Self::Hit),
            1 => Ok(Self::Block),
            2 => reader.read().map(Self::Absorbed),
            3 => Ok(Self::Dropped),
            _ => Err(reader.unknown_tag()),
        }
    }
}
