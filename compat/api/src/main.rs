//! Prints each public item of a crate on a line, from rustdoc's JSON.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let json = std::env::args_os().nth(1).ok_or("usage: hitstop-list-api CRATE.json")?;
    // Derived and automatic traits stay in, since losing `Copy` or `Send` breaks a program.
    print!("{}", public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?);
    Ok(())
}
