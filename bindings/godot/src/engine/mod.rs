//! Reading Godot's nodes, shapes, animations and files, and drawing. Nothing here keeps a fight.

pub mod animators;
pub mod flat_shapes;
pub mod form;
pub mod home;
pub mod keys;
pub mod locator;
pub mod motion;
pub mod nodes;
pub mod pieces;
pub mod sketch;
pub mod solid_shapes;
pub mod source;
pub mod tiles;
pub mod tracks;
