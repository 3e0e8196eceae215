//! The header, the schemas and the generated C# are current. `UPDATE=1 cargo test -p halfgrid-ffi` writes them.

mod native;
mod schemas;
mod types;

use std::fs;
use std::path::{Path, PathBuf};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn assert_current(name: &str, text: &str) {
    if std::env::var_os("UPDATE").is_some() {
        fs::create_dir_all(path(name).parent().unwrap()).unwrap();
        fs::write(path(name), text).unwrap();
    }
    assert!(fs::read_to_string(path(name)).unwrap() == text, "{name} is out of date");
}

#[test]
fn the_header_is_current() {
    let mut config = cbindgen::Config::default();
    config.enumeration.prefix_with_name = true;
    let builder =
        cbindgen::Builder::new().with_config(config).with_src(path("src/lib.rs")).with_language(cbindgen::Language::C);
    let builder = builder
        .with_cpp_compat(true)
        .with_include_guard("HALFGRID_H")
        .with_header("/* Generated from the Rust source. */");
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    assert_current("include/halfgrid.h", &String::from_utf8(header).unwrap());
}

#[test]
fn the_schemas_are_current() {
    for (name, schema) in schemas::files() {
        assert_current(&format!("schemas/{name}.schema.json"), &format!("{schema:#}\n"));
    }
}

#[test]
fn the_csharp_is_current() {
    let mut sources = Vec::from_iter(fs::read_dir(path("src")).unwrap().map(|it| it.unwrap().path()));
    sources.sort();
    let items = sources.iter().flat_map(|it| syn::parse_file(&fs::read_to_string(it).unwrap()).unwrap().items);
    assert_current("../csharp/Runtime/Native.g.cs", &native::file(&Vec::from_iter(items)));
    assert_current("../csharp/Runtime/Types.g.cs", &types::file(&schemas::definitions()));
}
