//! Input for the binary formats is a patch to a real file, and the CRC is made right, so that the fuzzer gets past both.

/// Where to edit, how many bytes to take out there, and what to put in.
pub type Edit = (u16, u8, Vec<u8>);

pub fn patched(bytes: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len() - 4].to_vec();
    for (at, removed, inserted) in edits {
        // Most edits keep the length, since any other is seldom accepted.
        let removed = removed.checked_sub(224).map_or(inserted.len(), usize::from);
        let at = usize::from(*at) % (bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + removed), inserted.iter().copied());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}
