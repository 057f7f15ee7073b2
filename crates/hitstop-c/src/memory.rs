//! Reading and writing the caller's structs, arrays and text.
//!
//! A struct starts with its size, so that it can grow. The fields that a caller's older struct lacks are
//! read as their defaults, and are not written. A new field must begin at or past the old size, never in
//! the padding at the end, which an older caller does not set.

use std::ffi::{CStr, c_char};

use crate::status::{Failure, HS_STATUS_SHORT_BUFFER, HsStatus, guard};

/// A `repr(C)` struct of numbers, flags and pointers, whose first field is `size: u32`.
pub(crate) unsafe trait Versioned: Copy + Default {
    const NAME: &str;
}

macro_rules! versioned {
    ($($name:ident),*) => {$(
        const _: () = assert!(std::mem::offset_of!($name, size) == 0);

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

fn check_size<T: Versioned>(size: usize) -> Result<usize, Failure> {
    let (name, most) = (T::NAME, size_of::<T>());
    if (size_of::<u32>()..=most).contains(&size) {
        return Ok(size);
    }
    Err(Failure::invalid(format!(
        "the size of a {name} cannot be {size}: it is {most} in this release. Was it initialised, and is the header newer?"
    )))
}

pub(crate) unsafe fn read<T: Versioned>(from: *const T) -> Result<T, Failure> {
    if from.is_null() {
        return Err(Failure::null(T::NAME));
    }
    let size = check_size::<T>(unsafe { from.cast::<u32>().read() } as usize)?;
    let mut value = T::default();
    unsafe { from.cast::<u8>().copy_to_nonoverlapping((&raw mut value).cast(), size) };
    Ok(value)
}

/// The items are as far apart as the first is large.
pub(crate) unsafe fn read_array<T: Versioned>(
    first: *const T,
    count: usize,
) -> impl Iterator<Item = Result<T, Failure>> {
    (0..count).map(move |at| unsafe {
        read(first)?;
        read(first.byte_add(at * first.cast::<u32>().read() as usize))
    })
}

/// For items that never grow.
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

/// Where one struct is to be written. It is checked first, so that a call fails before it changes anything.
pub(crate) struct Out<T>(*mut T, usize);

impl<T: Versioned> Out<T> {
    pub(crate) unsafe fn new(to: *mut T, size: usize) -> Result<Self, Failure> {
        if to.is_null() { Err(Failure::null(T::NAME)) } else { Ok(Self(to, check_size::<T>(size)?)) }
    }

    pub(crate) fn write(self, value: T) {
        let Self(to, size) = self;
        unsafe {
            to.cast::<u8>().copy_from_nonoverlapping((&raw const value).cast(), size);
            to.cast::<u32>().write(size as u32);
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
    let count = count.ok_or_else(|| Failure::null("count"))?;
    if capacity > 0 {
        unsafe { Out::new(first, size) }?;
    }
    *count = 0;
    for item in items {
        if *count < capacity {
            Out(unsafe { first.byte_add(*count * size) }, size).write(item);
        }
        *count += 1;
    }
    fits(*count, capacity)
}

/// As `write_array`, for items that never grow.
pub(crate) unsafe fn write_plain<T>(
    items: impl ExactSizeIterator<Item = T>,
    (first, capacity): (*mut T, usize),
    count: Option<&mut usize>,
) -> Result<(), Failure> {
    if first.is_null() && capacity > 0 {
        return Err(Failure::null("buffer"));
    }
    let needed = items.len();
    *count.ok_or_else(|| Failure::null("count"))? = needed;
    items.take(capacity).enumerate().for_each(|(at, item)| unsafe { first.add(at).write(item) });
    fits(needed, capacity)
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
    let count = count.ok_or_else(|| Failure::null("count"))?;
    *count = unsafe { write_text(text, buffer, capacity) };
    fits(*count, capacity)
}

fn fits(count: usize, capacity: usize) -> Result<(), Failure> {
    if count <= capacity {
        return Ok(());
    }
    Err(Failure(HS_STATUS_SHORT_BUFFER, format!("the buffer holds {capacity}, and {count} are needed")))
}
