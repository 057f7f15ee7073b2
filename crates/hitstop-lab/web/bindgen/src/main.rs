//! `wasm-bindgen --target web`. The program of that name must match the lab's lock file exactly, and this always does.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [wasm, folder] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: hitstop-lab-bindgen WASM FOLDER".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)?)
}
