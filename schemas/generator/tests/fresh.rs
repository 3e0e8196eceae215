//! Holds the generated pack types, and the format number, to `pack.fbs`.

use halfgrid_pack_generator::{declarations, generate};

const SCHEMA: &str = include_str!("../../pack.fbs");
const LAST_RELEASED: &str = include_str!("../../../tests/fixtures/format-2/pack.fbs");

#[test]
fn the_committed_pack_types_are_fresh() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/pack/generated.rs");
    let generated = generate(SCHEMA).unwrap();
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(generated.lines()), "run `UPDATE=1 cargo test -p halfgrid-pack-generator`");
}

#[test]
fn a_field_that_the_last_release_lacks_says_which_format_it_needs() {
    let released = declarations::read(LAST_RELEASED);
    for table in declarations::read(SCHEMA).iter().filter(|it| it.keyword == "table") {
        let Some(old) = released.iter().find(|it| it.name == table.name) else { continue };
        let (kept, added) = table.fields.split_at(old.fields.len());
        assert!(kept.iter().map(|it| &it.name).eq(old.fields.iter().map(|it| &it.name)), "{} moved a field", old.name);
        for field in added {
            assert!(field.attribute("format").is_some(), "{}.{} needs `(format: N)`", table.name, field.name);
        }
    }
}
