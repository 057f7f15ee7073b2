//! What is to be drawn, in world space and in either dimension.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hitstop::{Form3, Role, Shape2, Shape3};
use hitstop_tools::sprite::Picture;

/// In 2D, z is 0.
pub(super) type Place = [f32; 3];

/// A move, a scenario or a level, as it was played.
pub(super) struct Take {
    pub(super) title: String,
    /// What moments are counted in: "tick" or "frame".
    pub(super) clock: &'static str,
    pub(super) is_3d: bool,
    pub(super) y_is_up: bool,
    /// Where the action is.
    pub(super) bounds: Bounds,
    pub(super) level: Vec<Figure>,
    /// At least one.
    pub(super) moments: Vec<Moment>,
    pub(super) lanes: Vec<Lane>,
}

/// One tick or frame.
pub(super) struct Moment {
    pub(super) number: u32,
    pub(super) scene: Scene,
}

#[derive(Default, PartialEq)]
pub(super) struct Scene {
    /// These go under the figures.
    pub(super) sprites: Vec<Sprite>,
    pub(super) figures: Vec<Figure>,
    /// The actors' positions.
    pub(super) origins: Vec<Place>,
    pub(super) labels: Vec<Label>,
    pub(super) contacts: Vec<Contact>,
    /// What happened, or which hitboxes are out.
    pub(super) caption: String,
}

/// An upright picture, seen only from the front.
#[derive(PartialEq)]
pub(super) struct Sprite {
    pub(super) picture: Arc<Picture>,
    pub(super) bounds: Bounds,
    pub(super) is_mirrored: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct Figure {
    pub(super) role: Role,
    /// It is a hitbox that can strike nothing, or a mover's extent.
    pub(super) is_hollow: bool,
    pub(super) body: Body,
}

#[derive(Clone, PartialEq)]
pub(super) enum Body {
    Flat(Box<Shape2>),
    Deep(Box<Shape3>),
    /// One of the many of a mesh.
    Triangle([Place; 3]),
}

impl From<Shape2> for Body {
    fn from(shape: Shape2) -> Self {
        Self::Flat(shape.into())
    }
}

impl From<Shape3> for Body {
    fn from(shape: Shape3) -> Self {
        match shape.form() {
            Form3::Triangle(corners) => Self::Triangle(corners),
            _ => Self::Deep(shape.into()),
        }
    }
}

impl Body {
    pub(super) fn bounds(&self) -> Bounds {
        match self {
            Self::Flat(shape) => Bounds::between(shape.bounds()),
            Self::Deep(shape) => Bounds::between(shape.bounds()),
            Self::Triangle([a, b, c]) => Bounds::between((a, b)).with(Bounds::at(c)),
        }
    }
}

/// Text over an actor.
#[derive(PartialEq)]
pub(super) struct Label {
    pub(super) over: Bounds,
    pub(super) name: String,
    pub(super) doing: String,
}

#[derive(PartialEq)]
pub(super) struct Contact {
    pub(super) at: Place,
    pub(super) text: String,
}

/// One actor's rows of the frame bar.
#[derive(Default)]
pub(super) struct Lane {
    pub(super) name: String,
    /// One for each moment.
    pub(super) phases: Vec<Option<Phase>>,
    /// A further row for each feature, with the indices of the moments that have it.
    pub(super) features: BTreeMap<Feature, BTreeSet<usize>>,
}

impl Lane {
    pub(super) fn mark(&mut self, index: usize, features: impl IntoIterator<Item = Feature>) {
        features.into_iter().for_each(|feature| _ = self.features.entry(feature).or_default().insert(index));
    }
}

/// What a move can have on a frame, beside its boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feature {
    Cue,
    Motion,
    /// A window in which all attacks, or some, pass through.
    Invulnerable,
    Guard,
    Cancel,
    /// Any other window.
    Window,
}

impl Feature {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Cue => "cue",
            Self::Motion => "root motion",
            Self::Invulnerable => "i-frames",
            Self::Guard => "guard",
            Self::Cancel => "cancel",
            Self::Window => "window",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Before one of the move's hitboxes.
    Startup,
    Active,
    Recovery,
    /// In a move that has no hitbox.
    Harmless,
    Frozen,
}

impl Phase {
    pub(super) const ALL: [Self; 5] =
        [Self::Startup, Self::Active, Self::Recovery, Self::Harmless, Self::Frozen];

    /// `runs` are the first and last frames of the move's hitboxes, in order.
    pub(super) fn of(frame: u32, runs: &[[u32; 2]]) -> Self {
        match runs.iter().find(|&&[_, last]| frame <= last) {
            Some(&[first, _]) if frame >= first => Self::Active,
            Some(_) => Self::Startup,
            None if runs.is_empty() => Self::Harmless,
            None => Self::Recovery,
        }
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Startup => "startup",
            Self::Active => "active",
            Self::Recovery => "recovery",
            Self::Harmless => "no hitbox",
            Self::Frozen => "hitstop",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Bounds {
    pub(super) min: Place,
    pub(super) max: Place,
}

impl Bounds {
    pub(super) fn at(point: impl AsRef<[f32]>) -> Self {
        let place = std::array::from_fn(|axis| point.as_ref().get(axis).copied().unwrap_or(0.0));
        Self { min: place, max: place }
    }

    pub(super) fn between<P: AsRef<[f32]>>((min, max): (P, P)) -> Self {
        Self::at(min).with(Self::at(max))
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self {
            min: std::array::from_fn(|axis| self.min[axis].min(other.min[axis])),
            max: std::array::from_fn(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    /// Whether another is no farther than `margin` from it along any axis.
    pub(super) fn is_near(&self, other: &Self, margin: f32) -> bool {
        (0..3).all(|axis| {
            other.min[axis] <= self.max[axis] + margin && self.min[axis] - margin <= other.max[axis]
        })
    }

    pub(super) fn extent(&self, axis: usize) -> f32 {
        self.max[axis] - self.min[axis]
    }

    pub(super) fn longest(&self) -> f32 {
        (0..3).map(|axis| self.extent(axis)).fold(0.0, f32::max)
    }
}
