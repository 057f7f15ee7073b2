//! Which release this library is.

/// The release of this header: its major number times 65536, plus its minor number. Layouts change only with it.
pub const HS_VERSION: u32 = 2;

/// The release of the library that was loaded. A game should not go on unless it is `HS_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn hs_version() -> u32 {
    HS_VERSION
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_version_is_that_of_the_package() {
        let parts = [env!("CARGO_PKG_VERSION_MAJOR"), env!("CARGO_PKG_VERSION_MINOR")];
        assert_eq!(
            parts,
            [super::hs_version() >> 16, super::hs_version() & 0xffff].map(|part| part.to_string())
        );
    }
}
