//! The C header, and the same declarations as LuaJIT reads them.

use std::path::Path;

use cbindgen::{Bindings, Builder, Config, DocumentationStyle, Language, Style};

use crate::interface::Interface;
use crate::{Result, joined, prefixed};

pub fn parse(source: &Path) -> Result<Bindings> {
    let config = Config {
        language: Language::C,
        style: Style::Both,
        header: Some(include_str!("contract.h").trim_end().into()),
        include_guard: Some("HITSTOP_H".into()),
        no_includes: true,
        sys_includes: ["stdbool.h", "stddef.h", "stdint.h"].map(String::from).into(),
        cpp_compat: true,
        usize_is_size_t: true,
        line_length: 110,
        documentation_style: DocumentationStyle::C99,
        ..Config::default()
    };
    Ok(Builder::new().with_config(config).with_src(source).generate()?)
}

/// The header, and the text for `ffi.cdef`.
pub fn write(bindings: &mut Bindings, interface: &Interface) -> Result<(String, String)> {
    // cbindgen would list all constants at the top. Those of an enumeration go beside its type instead.
    let values = || interface.enumerations.iter().flat_map(|enumeration| &enumeration.values);
    bindings.constants.retain(|constant| values().all(|value| value.constant != constant.export_name));
    let mut header = text(bindings)?;
    for enumeration in &interface.enumerations {
        let values = joined(&enumeration.values, "", |value| {
            format!("{}  {} = {},\n", prefixed("  // ", &value.docs), value.constant, value.number)
        });
        let end_of_typedef = format!("_t {};\n", enumeration.name);
        header = header.replacen(&end_of_typedef, &format!("{end_of_typedef}enum {{\n{values}}};\n"), 1);
    }

    bindings.constants.clear();
    let config = &mut bindings.config;
    (config.header, config.include_guard, config.sys_includes) = (None, None, Vec::new());
    config.cpp_compat = false;
    let cdef = text(bindings)?;
    let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("//");
    Ok((header, joined(cdef.lines().filter(is_code), "\n", String::from)))
}

fn text(bindings: &Bindings) -> Result<String> {
    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    Ok(String::from_utf8(bytes)?)
}
