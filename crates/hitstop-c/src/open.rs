//! Opening a file of any format, from the disk or from bytes that the game supplies.

use std::ffi::{CString, c_char, c_void};
use std::io;
use std::path::Path;

use hitstop_files::{Asset, MAX_FILE_BYTES};

use crate::memory;
use crate::status::{HsStatus, given, guard};

/// A file and all that it uses, read and checked. It belongs to no world, and can be loaded into many.
#[derive(Debug)]
pub struct HsFile(pub(crate) Asset);

/// Stands for one file that an `HsRead` is asked for, until that function returns.
#[derive(Debug)]
pub struct HsRequest(io::Result<Vec<u8>>);

/// Finds the file at `path` in the game's archive or assets, and gives its bytes to `hs_supply`. If there is no such
/// file, it just returns. Each path has `/` between its folders, and `.` and `..` worked out. It must not throw.
pub type HsRead =
    Option<unsafe extern "C" fn(context: *mut c_void, path: *const c_char, request: *mut HsRequest)>;

/// Reads a file in any format that the `hitstop` program takes, with those that it uses or names. If `read` is null
/// they come from the disk. Otherwise it is called with `context` for each, on this thread, before this call returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_file_open(
    path: *const c_char,
    read: HsRead,
    context: *mut c_void,
    file: Option<&mut *mut HsFile>,
) -> HsStatus {
    guard(|| {
        let (path, file) = (unsafe { memory::text(path, "path") }?, given(file, "file")?);
        let asset = match read {
            None => Asset::load(path),
            Some(read) => Asset::load_from(path, |path: &Path| {
                let path = CString::new(path.as_os_str().as_encoded_bytes())?;
                let mut request = HsRequest(Err(io::Error::new(io::ErrorKind::NotFound, "it was not found")));
                unsafe { read(context, path.as_ptr(), &raw mut request) };
                request.0
            }),
        };
        *file = Box::into_raw(Box::new(HsFile(asset?)));
        Ok(())
    })
}

/// Answers an `HsRead` with the whole of a file. The bytes are copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_supply(
    request: Option<&mut HsRequest>,
    bytes: *const u8,
    count: usize,
) -> HsStatus {
    guard(|| {
        let (request, bytes) = (given(request, "request")?, unsafe { memory::slice(bytes, count, "bytes") }?);
        let fits = count as u64 <= MAX_FILE_BYTES;
        request.0 = if fits { Ok(bytes.to_vec()) } else { Err(io::ErrorKind::FileTooLarge.into()) };
        Ok(())
    })
}

/// Frees a file. It may be null. Worlds keep what they have loaded from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_file_free(file: *mut HsFile) {
    if !file.is_null() {
        drop(unsafe { Box::from_raw(file) });
    }
}

/// What was left out of imported files or assumed about them, a line for each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_file_notes(
    file: Option<&HsFile>,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    guard(|| {
        let lines: String = given(file, "file")?.0.notes().iter().map(|note| format!("{note}\n")).collect();
        unsafe { memory::write_whole_text(&lines, buffer, capacity, count) }
    })
}

/// The path of the file and of each other that was read with it, a line for each: what to watch for a hot reload.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_file_paths(
    file: Option<&HsFile>,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    guard(|| {
        let lines: String =
            given(file, "file")?.0.files().map(|path| format!("{}\n", path.display())).collect();
        unsafe { memory::write_whole_text(&lines, buffer, capacity, count) }
    })
}
