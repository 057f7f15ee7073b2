//! One animation, sampled as the glTF specification says.

use super::file::File;
use super::math::{add, lerp, slerp};
use super::schema::{Animation, Interpolation, Sampler};
use super::skeleton::{Local, Skeleton};
use crate::Error;

#[derive(Default)]
pub(super) struct Clip {
    /// Each curve has the index of its node.
    positions: Vec<(usize, Curve<3>)>,
    rotations: Vec<(usize, Curve<4>)>,
    scales: Vec<(usize, Curve<3>)>,
    /// In seconds.
    pub(super) duration: f64,
    /// Whether it has channels that are not of a node's pose.
    pub(super) has_others: bool,
    /// Whether it would pose a node that has a matrix, which cannot be done.
    pub(super) poses_a_matrix: bool,
}

struct Curve<const N: usize> {
    interpolation: Interpolation,
    /// In order, and never empty.
    times: Vec<f64>,
    /// One for each time. A cubic spline has a tangent before and after each.
    values: Vec<[f64; N]>,
}

impl Clip {
    /// The nodes that the animation names must exist. None if they are all in other scenes.
    pub(super) fn new(
        file: &mut File<'_>,
        animation: &Animation,
        skeleton: &Skeleton,
        part: &str,
    ) -> Result<Option<Self>, Error> {
        let mut clip = Self::default();
        let (mut any_shown, mut any_elsewhere) = (false, false);
        for channel in &animation.channels {
            let Some((node, property)) = channel.target() else {
                clip.has_others = true;
                continue;
            };
            if !skeleton.shown[node] {
                any_elsewhere = true;
                continue;
            }
            any_shown = true;
            let Some(sampler) = animation.samplers.get(channel.sampler.0) else {
                return Err(file.error(part.into(), format!("sampler {} is not there", channel.sampler.0)));
            };
            let times: Vec<f64> = file.items::<1>(sampler.input)?.into_flattened();
            clip.duration = times.iter().fold(clip.duration, |latest, &time| latest.max(time));
            match property {
                "translation" => clip.positions.push((node, Curve::new(file, sampler, times, part)?)),
                "rotation" => clip.rotations.push((node, Curve::new(file, sampler, times, part)?)),
                "scale" => clip.scales.push((node, Curve::new(file, sampler, times, part)?)),
                _ => {
                    clip.has_others = true;
                    continue;
                }
            }
            clip.poses_a_matrix |= skeleton.matrices[node].is_some();
        }
        Ok((any_shown || !any_elsewhere).then_some(clip))
    }

    pub(super) fn curves(&self) -> usize {
        self.positions.len() + self.rotations.len() + self.scales.len()
    }

    /// The nodes' poses at a time in seconds.
    pub(super) fn pose(&self, rest: &[Local], time: f64) -> Vec<Local> {
        let mut locals = rest.to_vec();
        self.positions.iter().for_each(|(node, curve)| locals[*node].at = curve.at(time, lerp));
        self.rotations.iter().for_each(|(node, curve)| locals[*node].rotation = curve.at(time, slerp));
        self.scales.iter().for_each(|(node, curve)| locals[*node].scale = curve.at(time, lerp));
        locals
    }
}

impl<const N: usize> Curve<N> {
    fn new(file: &mut File<'_>, sampler: &Sampler, times: Vec<f64>, part: &str) -> Result<Self, Error> {
        let interpolation = sampler.interpolation;
        let values = file.items(sampler.output)?;
        let each = if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        if times.is_empty() || !times.is_sorted() || values.len() != each * times.len() {
            let message = format!(
                "the times in accessor {} are out of order, or do not match the values",
                sampler.input.0
            );
            return Err(file.error(part.into(), message));
        }
        Ok(Self { interpolation, times, values })
    }

    fn at(&self, time: f64, blend: fn([f64; N], [f64; N], f64) -> [f64; N]) -> [f64; N] {
        let is_cubic = self.interpolation == Interpolation::CubicSpline;
        let value = |key: usize| self.values[if is_cubic { 3 * key + 1 } else { key }];
        // Times are stored as `f32`, so a key that is meant to be on a tick can lie just after it.
        let next = self.times.partition_point(|&key| key as f32 <= time as f32);
        if next == 0 || next == self.times.len() || self.interpolation == Interpolation::Step {
            return value(next.saturating_sub(1));
        }
        let (key, span) = (next - 1, self.times[next] - self.times[next - 1]);
        let t = (time - self.times[key]) / span;
        if !is_cubic {
            return blend(value(key), value(next), t);
        }
        let eased = lerp(value(key), value(next), t * t * (3.0 - 2.0 * t));
        let leaving = add(eased, self.values[3 * key + 2], span * t * (1.0 - t) * (1.0 - t));
        add(leaving, self.values[3 * next], span * t * t * (t - 1.0))
    }
}
