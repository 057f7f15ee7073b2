//! The pages whose Rust examples are run as doctests. They are here because a published crate cannot
//! include what is outside its folder.
//!
//! The test `manual` of `hitstop-cli` runs the other examples, and fails if a page is missing here.

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/files.md")]
struct Files;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/melee.md")]
struct Melee;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/platformer.md")]
struct Platformer;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rollback.md")]
struct Rollback;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/shooters.md")]
struct Shooters;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/walkthrough.md")]
struct Walkthrough;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/action-rpg.md")]
struct ActionRpg;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/fighting.md")]
struct Fighting;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/3d.md")]
struct ThreeDimensions;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/recordings.md")]
struct Recordings;
