//! Names the shared library after its minor release, so that a game never loads one with other layouts.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        let soname = concat!(
            "libhitstop_c.so.",
            env!("CARGO_PKG_VERSION_MAJOR"),
            ".",
            env!("CARGO_PKG_VERSION_MINOR")
        );
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{soname}");
        #[cfg(unix)]
        link_beside_library(soname)?;
    }
    Ok(())
}

/// A program asks the loader for the SONAME, and Cargo makes no file of that name.
#[cfg(unix)]
fn link_beside_library(soname: &str) -> io::Result<()> {
    // `OUT_DIR` is `target/PROFILE/build/PACKAGE/out`.
    let out = std::path::PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    match std::os::unix::fs::symlink("libhitstop_c.so", out.join("../../..").join(soname)) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}
