//! The handle to a world of either dimension.

use std::collections::HashMap;

use hitstop::{Dim2, Dim3, Events, Pose, QueryHit, Settings, World, World2, YAxis};
use hitstop_files::{Asset, Catalog, Level};

use crate::ids::HsLevelId;
use crate::memory::{self, versioned};
use crate::space::Space;
use crate::status::{Failure, HsStatus, given, guard};

/// What stands behind `if HAS_3D` is not compiled without the feature.
pub(crate) const HAS_3D: bool = cfg!(feature = "3d");

/// A fight, in 2D or 3D.
#[derive(Debug)]
pub struct HsWorld(pub(crate) Either<Session<Dim2>, Session<Dim3>>);

#[derive(Debug)]
pub(crate) enum Either<Two, Three> {
    Two(Box<Two>),
    Three(Box<Three>),
}

/// A world, with the buffers that a Rust game would keep beside it.
#[derive(Debug)]
pub(crate) struct Session<D: Space> {
    pub(crate) world: World<D>,
    pub(crate) catalog: Catalog,
    /// Every level that has been added. One that is removed stays here, since a rollback may bring it back.
    pub(crate) levels: HashMap<HsLevelId, Level>,
    pub(crate) events: Events<D>,
    pub(crate) hits: Vec<QueryHit<D>>,
    pub(crate) poses: Vec<Pose<D>>,
}

/// Where a new world's settings come from.
pub(crate) enum Origin<'a> {
    Settings(Settings),
    File(&'a Asset),
}

impl HsWorld {
    /// A handle that the caller must free.
    pub(crate) fn create(dimensions: u32, origin: Origin<'_>) -> Result<*mut Self, Failure> {
        let session = match dimensions {
            2 => Either::Two(Session::new(origin)?),
            3 if HAS_3D => Either::Three(Session::new(origin)?),
            other => return Err(Failure::choice("dimensions", other)),
        };
        Ok(Box::into_raw(Box::new(Self(session))))
    }
}

impl<D: Space> Session<D> {
    fn new(origin: Origin<'_>) -> Result<Box<Self>, Failure> {
        let world = match origin {
            Origin::Settings(settings) => World::with_settings(settings)?,
            Origin::File(asset) => asset.new_world()?,
        };
        Ok(Box::new(Self {
            world,
            catalog: Catalog::new(),
            levels: HashMap::new(),
            events: Events::new(),
            hits: Vec::new(),
            poses: Vec::new(),
        }))
    }
}

/// The body of a call on a world. It is compiled for each dimension, which it can name as `D`.
macro_rules! call {
    ($handle:ident, |$session:ident| $body:expr) => {
        $crate::status::guard(|| {
            match $crate::status::given($handle, "world")? {
                $crate::world::HsWorld($crate::world::Either::Two($session)) => call!(hitstop::Dim2, $body),
                $crate::world::HsWorld($crate::world::Either::Three($session)) => {
                    if $crate::world::HAS_3D {
                        call!(hitstop::Dim3, $body)
                    } else {
                        unreachable!("no 3D world was made")
                    }
                }
            };
            Ok(())
        })
    };
    ($dimension:ty, $body:expr) => {{
        #[allow(dead_code, reason = "not every body names it")]
        type D = $dimension;
        $body
    }};
}

/// The body of a call that only a 2D world has. `what` names its subject.
pub(crate) fn call_2d(
    world: Option<&mut HsWorld>,
    what: &str,
    body: impl FnOnce(&mut World2) -> Result<(), Failure>,
) -> HsStatus {
    guard(|| match &mut given(world, "world")?.0 {
        Either::Two(session) => body(&mut session.world),
        Either::Three(_) => Err(Failure::only_2d(what)),
    })
}

/// What holds for a whole world.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsSettings {
    pub struct_size: u32,
    /// 2, the default, or 3.
    pub dimensions: u32,
    /// +y points down, as on a screen.
    pub y_down: bool,
    // Generated from the keys of Settings.
    /// The length within which contacts are tied, so that rounding never picks a winner.
    pub tolerance: f32,
    /// A group wins a clash only if its `clash_rank` is higher by more than this.
    pub clash_margin: u32,
    /// The ticks that are kept for rewinds from code and in queries. The world keeps more if a hitbox in its
    /// definitions needs more.
    pub history: u32,
    /// The most new contacts that a step takes. Past it, those in the thickest crowds wait, and the step gives an
    /// overflow event.
    pub contact_limit: u32,
    // End of the generated keys.
}

versioned!(HsSettings);

impl Default for HsSettings {
    fn default() -> Self {
        Self { dimensions: 2, ..Self::default_keys() }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_settings_init(settings: *mut HsSettings, size: usize) -> HsStatus {
    unsafe { memory::init(settings, size) }
}

/// Makes an empty world. `settings` may be null, for a 2D world with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_world_new(
    settings: *const HsSettings,
    world: Option<&mut *mut HsWorld>,
) -> HsStatus {
    guard(|| {
        let world = given(world, "world")?;
        let from = unsafe { memory::read_optional(settings) }?.unwrap_or_default();
        let y = if from.y_down { YAxis::Down } else { YAxis::Up };
        let settings = from.set_settings_keys(Settings::new().y(y))?;
        *world = HsWorld::create(from.dimensions, Origin::Settings(settings))?;
        Ok(())
    })
}

/// Frees a world. It may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_world_free(world: *mut HsWorld) {
    if !world.is_null() {
        drop(unsafe { Box::from_raw(world) });
    }
}

/// The number of steps so far.
#[unsafe(no_mangle)]
pub extern "C" fn hs_tick(world: Option<&HsWorld>, tick: Option<&mut u64>) -> HsStatus {
    call!(world, |it| *given(tick, "tick")? = it.world.tick())
}

/// Has steps give an event, with the reason, for each miss.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_explain(world: Option<&mut HsWorld>, explain: bool) -> HsStatus {
    call!(world, |it| it.world.set_explain(explain))
}

/// The most ticks by which a hitbox from code, or a query, can rewind.
#[unsafe(no_mangle)]
pub extern "C" fn hs_history(world: Option<&HsWorld>, ticks: Option<&mut u32>) -> HsStatus {
    call!(world, |it| *given(ticks, "ticks")? = it.world.history())
}
