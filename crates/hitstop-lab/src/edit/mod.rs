//! What the user is working on, and every change that can be made to it. Nothing here draws.

mod bones;
mod boxes;
mod editor;
mod figure;
mod inherit;
mod marks;
mod moves;
mod reactions;
mod scene;
mod schema;

pub(crate) use bones::joint;
pub(crate) use boxes::{BoxRef, label};
pub(crate) use editor::{Editor, Owner, Selection};
pub(crate) use figure::{Figure, Handle, Kind};
pub(crate) use marks::{Mark, MarkKind};
pub(crate) use schema::{Field, Form, MOVE_KEYS, Numbers, fields_of};
