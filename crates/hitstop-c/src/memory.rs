//! Reading and writing the caller's structs, arrays and text.
//!
//! A struct starts with its size, so that the caller's may be older or newer than this library's. Fields that
//! only the library has are read as their defaults, and are not written. Fields that only the caller has are
//! written as zeros, and must still be zeros when they are read.

use std::ffi::{CStr, c_char};

use crate::status::{Failure, HS_STATUS_SHORT_BUFFER, HsStatus, given, guard};

/// A `repr(C)` struct of numbers, flags and pointers, whose first field is `struct_size: u32`.
pub(crate) unsafe trait Versioned: Copy + Default {
    const NAME: &str;
}

/// Marks structs that may grow. None may end in padding: a field added there would not change the size, and so
/// would be read from an older caller that never set it.
macro_rules! versioned {
    ($($name:ident ends with $last:ident),*) => {$(
        const _: () = {
            let last = size_of_val(&unsafe { std::mem::zeroed::<$name>() }.$last);
            assert!(std::mem::offset_of!($name, struct_size) == 0);
            assert!(std::mem::offset_of!($name, $last) + last == size_of::<$name>(), "it must end with that field");
        };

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

/// No struct will grow past this, so a greater size was never set.
const MAX_STRUCT_SIZE: usize = 4096;

fn check_size<T: Versioned>(size: usize) -> Result<usize, Failure> {
    if (size_of::<u32>()..=MAX_STRUCT_SIZE).contains(&size) && size.is_multiple_of(align_of::<u32>()) {
        return Ok(size);
    }
    Err(Failure::invalid(format!("the size of an {} cannot be {size}: was it initialised?", T::NAME)))
}

unsafe fn read_size<T: Versioned>(from: *const T) -> Result<usize, Failure> {
    if from.is_null() {
        return Err(Failure::null(T::NAME));
    }
    check_size::<T>(unsafe { from.cast::<u32>().read() } as usize)
}

pub(crate) unsafe fn read<T: Versioned>(from: *const T) -> Result<T, Failure> {
    let (size, bytes) = (unsafe { read_size(from) }?, from.cast::<u8>());
    if (size_of::<T>()..size).any(|at| unsafe { bytes.add(at).read() } != 0) {
        return Err(Failure::invalid(format!("an {} sets a field that needs a newer library", T::NAME)));
    }
    let mut value = T::default();
    unsafe { bytes.copy_to_nonoverlapping((&raw mut value).cast(), size.min(size_of::<T>())) };
    Ok(value)
}

/// As `read`, for a pointer that may be null.
pub(crate) unsafe fn read_optional<T: Versioned>(from: *const T) -> Result<Option<T>, Failure> {
    (!from.is_null()).then(|| unsafe { read(from) }).transpose()
}

/// The items are as far apart as the first is large.
pub(crate) unsafe fn read_array<T: Versioned>(
    first: *const T,
    count: usize,
) -> impl Iterator<Item = Result<T, Failure>> {
    (0..count).map(move |at| unsafe { read(first.byte_add(at * read_size(first)?)) })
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
        let shared = size.min(size_of::<T>());
        unsafe {
            to.cast::<u8>().copy_from_nonoverlapping((&raw const value).cast(), shared);
            to.cast::<u8>().add(shared).write_bytes(0, size - shared);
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
    if capacity > 0 {
        unsafe { Out::new(first, size) }?;
    }
    write_each(items, capacity, count, |at, item| Out(unsafe { first.byte_add(at * size) }, size).write(item))
}

/// As `write_array`, for items that never grow.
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
