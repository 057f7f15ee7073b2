//! Errors and panics as a status and a message.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};

use hitstop::Error;

/// How a call went. After a failure, `hs_last_error` says more.
pub type HsStatus = u32;
pub const HS_STATUS_OK: HsStatus = 0;
/// A pointer that is needed is null.
pub const HS_STATUS_NULL: HsStatus = 1;
/// An id names something that is gone, or never was.
pub const HS_STATUS_STALE: HsStatus = 2;
/// A value cannot be used, or the call makes no sense for this actor or world.
pub const HS_STATUS_INVALID: HsStatus = 3;
/// A buffer is too short. The count says how long it must be, and nothing is lost.
pub const HS_STATUS_SHORT_BUFFER: HsStatus = 4;
/// The world cannot change until `hs_step` ends the step that is under way.
pub const HS_STATUS_MID_STEP: HsStatus = 5;
/// A file has a mistake, or has no such name.
pub const HS_STATUS_FILE: HsStatus = 6;
/// A snapshot is damaged, or is of another kind of world.
pub const HS_STATUS_SNAPSHOT: HsStatus = 7;
/// A fault in Hitstop. Free the world.
pub const HS_STATUS_PANIC: HsStatus = 8;

thread_local! {
    static LAST_ERROR: RefCell<String> = const { RefCell::new(String::new()) };
}

#[derive(Debug)]
pub(crate) struct Failure(pub(crate) HsStatus, pub(crate) String);

impl Failure {
    #[inline(never)]
    pub(crate) fn null(name: &str) -> Self {
        Self(HS_STATUS_NULL, format!("`{name}` is null"))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self(HS_STATUS_INVALID, message.into())
    }

    pub(crate) fn choice(name: &str, number: u32) -> Self {
        Self::invalid(format!("`{name}` cannot be {number}"))
    }

    pub(crate) fn only_2d(what: &str) -> Self {
        Self::invalid(format!("only a 2D world has {what}"))
    }

    fn panic(panic: &(dyn Any + Send)) -> Self {
        let text =
            panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Self(HS_STATUS_PANIC, format!("a fault in Hitstop: {}", text.unwrap_or("no message")))
    }

    /// Keeps the message for `hs_last_error`. It is not inlined, or every call would have a copy.
    #[inline(never)]
    fn report(self) -> HsStatus {
        // This fails only while the thread is ending, when nobody can ask for the message.
        _ = LAST_ERROR.try_with(|last| last.replace(self.1));
        self.0
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::StaleActor(_)
            | Error::StaleAttack(_)
            | Error::StaleTerrain(_)
            | Error::StaleTileMap(_)
            | Error::UnknownActorDef(_)
            | Error::UnknownMove(_) => HS_STATUS_STALE,
            Error::MidStep => HS_STATUS_MID_STEP,
            Error::SnapshotMismatch | Error::Bytes(_) => HS_STATUS_SNAPSHOT,
            _ => HS_STATUS_INVALID,
        };
        Self(status, error.to_string())
    }
}

/// Runs the body of a call.
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Failure>) -> HsStatus {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => HS_STATUS_OK,
        Ok(Err(failure)) => failure.report(),
        Err(panic) => Failure::panic(&*panic).report(),
    }
}

/// The pointer, which must not be null.
pub(crate) fn given<T>(pointer: Option<T>, name: &str) -> Result<T, Failure> {
    pointer.ok_or_else(|| Failure::null(name))
}

/// Copies as much as fits of the message of this thread's last failed call, and a closing zero.
/// Gives the capacity that all of it needs. `buffer` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_last_error(buffer: *mut c_char, capacity: usize) -> usize {
    LAST_ERROR.try_with(|last| unsafe { write_text(&last.borrow(), buffer, capacity) }).unwrap_or(0)
}

/// Writes as much as fits, and a closing zero. Gives the capacity that all of it needs.
pub(crate) unsafe fn write_text(text: &str, buffer: *mut c_char, capacity: usize) -> usize {
    if !buffer.is_null() && capacity > 0 {
        let length = text.floor_char_boundary(capacity - 1);
        unsafe {
            buffer.copy_from_nonoverlapping(text.as_ptr().cast(), length);
            buffer.add(length).write(0);
        }
    }
    text.len() + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(guard(|| panic!("on {}", std::hint::black_box("purpose"))), HS_STATUS_PANIC);
        assert_eq!(LAST_ERROR.take(), "a fault in Hitstop: on purpose");
    }
}
