//! Reading and writing the caller's structs, arrays and text.
//!
//! A struct starts with its size, so that a game built with another release's header is refused at once.

use std::ffi::{CStr, c_char};

use crate::status::{Failure, HS_STATUS_SHORT_BUFFER, HsStatus, given, guard, write_text};

/// A `repr(C)` struct of numbers, flags and pointers, whose first field is `struct_size: u32`.
pub(crate) unsafe trait Versioned: Copy + Default {
    const NAME: &str;
}

/// Marks structs that start with their size.
macro_rules! versioned {
    ($($name:ident),*) => {$(
        const _: () = assert!(std::mem::offset_of!($name, struct_size) == 0);

        unsafe impl $crate::memory::Versioned for $name {
            const NAME: &str = stringify!($name);
        }
    )*};
}
pub(crate) use versioned;

/// A struct with every number 0, flag false and pointer null.
pub(crate) fn zeroed<T: Versioned>() -> T {
    unsafe { std::mem::zeroed() }
}

fn check<T: Versioned>(pointer: *const T, size: impl FnOnce() -> usize) -> Result<(), Failure> {
    if pointer.is_null() {
        return Err(Failure::null(T::NAME));
    }
    match size() {
        size if size == size_of::<T>() => Ok(()),
        size => Err(Failure::invalid(format!(
            "the size of an {} is {}, not {size}: it was not initialised, or its header is of another release",
            T::NAME,
            size_of::<T>()
        ))),
    }
}

pub(crate) unsafe fn read<T: Versioned>(from: *const T) -> Result<T, Failure> {
    check(from, || unsafe { from.cast::<u32>().read() } as usize).map(|()| unsafe { from.read() })
}

/// As `read`, for a pointer that may be null.
pub(crate) unsafe fn read_optional<T: Versioned>(from: *const T) -> Result<Option<T>, Failure> {
    (!from.is_null()).then(|| unsafe { read(from) }).transpose()
}

pub(crate) unsafe fn read_array<T: Versioned>(
    first: *const T,
    count: usize,
) -> impl Iterator<Item = Result<T, Failure>> {
    (0..count).map(move |at| unsafe { read(first.wrapping_add(at)) })
}

/// For items that have no size field.
pub(crate) unsafe fn slice<'a, T>(first: *const T, count: usize, name: &str) -> Result<&'a [T], Failure> {
    match count {
        0 => Ok(&[]),
        _ if first.is_null() => Err(Failure::null(name)),
        _ => Ok(unsafe { std::slice::from_raw_parts(first, count) }),
    }
}

pub(crate) unsafe fn text<'a>(text: *const c_char, name: &str) -> Result<&'a str, Failure> {
    if text.is_null() {
        return Err(Failure::null(name));
    }
    unsafe { CStr::from_ptr(text) }.to_str().map_err(|error| Failure::invalid(format!("`{name}`: {error}")))
}

pub(crate) unsafe fn text_or_empty<'a>(first: *const c_char, name: &str) -> Result<&'a str, Failure> {
    if first.is_null() { Ok("") } else { unsafe { text(first, name) } }
}

/// Where one struct is to be written. It is checked first, so that a call fails before it changes anything.
pub(crate) struct Out<T>(*mut T);

impl<T: Versioned> Out<T> {
    pub(crate) unsafe fn new(to: *mut T, size: usize) -> Result<Self, Failure> {
        check(to, || size).map(|()| Self(to))
    }

    pub(crate) fn write(self, value: T) {
        unsafe {
            self.0.write(value);
            self.0.cast::<u32>().write(size_of::<T>() as u32);
        }
    }
}

/// The body of each `hs_*_init`.
pub(crate) unsafe fn init<T: Versioned>(to: *mut T, size: usize) -> HsStatus {
    guard(|| unsafe { Out::new(to, size) }.map(|out| out.write(T::default())))
}

/// Writes as many items as fit, and how many there are.
pub(crate) unsafe fn write_array<T: Versioned>(
    items: impl IntoIterator<Item = T>,
    (first, size, capacity): (*mut T, usize, usize),
    count: Option<&mut usize>,
) -> Result<(), Failure> {
    if capacity > 0 {
        unsafe { Out::new(first, size) }?;
    }
    write_each(items, capacity, count, |at, item| Out(unsafe { first.add(at) }).write(item))
}

/// As `write_array`, for items that have no size field.
pub(crate) unsafe fn write_plain<T>(
    items: impl Iterator<Item = T>,
    (first, capacity): (*mut T, usize),
    count: Option<&mut usize>,
) -> Result<(), Failure> {
    if first.is_null() && capacity > 0 {
        return Err(Failure::null("buffer"));
    }
    write_each(items, capacity, count, |at, item| unsafe { first.add(at).write(item) })
}

fn write_each<T>(
    items: impl IntoIterator<Item = T>,
    capacity: usize,
    count: Option<&mut usize>,
    mut write: impl FnMut(usize, T),
) -> Result<(), Failure> {
    let count = given(count, "count")?;
    *count = 0;
    for item in items {
        if *count < capacity {
            write(*count, item);
        }
        *count += 1;
    }
    fits(*count, capacity)
}

/// As `write_text`, and fails if it does not all fit.
pub(crate) unsafe fn write_whole_text(
    text: &str,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut usize>,
) -> Result<(), Failure> {
    if buffer.is_null() && capacity > 0 {
        return Err(Failure::null("buffer"));
    }
    let count = given(count, "count")?;
    *count = unsafe { write_text(text, buffer, capacity) };
    fits(*count, capacity)
}

fn fits(count: usize, capacity: usize) -> Result<(), Failure> {
    if count <= capacity {
        return Ok(());
    }
    Err(Failure(HS_STATUS_SHORT_BUFFER, format!("the buffer holds {capacity}, and {count} are needed")))
}
