//! The lab as a designer meets it: through its real interface, with the pointer and the keys.

mod canvas;
mod combos;
mod driver;
mod dummy;
mod files;
mod imports;
mod inheritance;
mod inspector;
mod marks;
mod reactions;
mod recovery;
mod scenarios;
