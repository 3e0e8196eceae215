//! Projects in zips, and `halfgrid package`.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::folder::Folder;
use crate::rig::{UNITS, mod_manifest};

fn zipped(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const PATCH: &str = r#"{ "patch": { "units": { "imp": { "hp": 25 } } } }"#;

#[test]
fn a_zip_is_read_however_it_was_made() {
    let manifest = mod_manifest("extra", json!({}));
    let layouts: [&[(&str, &str)]; 4] = [
        &[("halfgrid.json", &manifest), ("data/patch.json", PATCH)],
        &[("extra/halfgrid.json", &manifest), ("extra/data/patch.json", PATCH)],
        &[("모드\\halfgrid.json", &manifest), ("모드\\data\\patch.json", PATCH), ("모드\\Thumbs.db", "\0")],
        &[
            ("extra/halfgrid.json", &manifest),
            ("extra/patch.json", PATCH),
            ("__MACOSX/extra/._patch.json", "\0\u{5}"),
            (".DS_Store", "\0"),
        ],
    ];
    for entries in layouts {
        let folder = Folder::small();
        folder.write("extra.ZIP", zipped(entries));
        folder.ok("check extra.ZIP --base game --deny-warnings");
        assert_eq!(folder.built("game --mod extra.ZIP", "units", "imp")["hp"], 25, "{entries:?}");
    }
}

#[test]
fn a_problem_in_a_zip_is_shown_at_its_line_and_the_zip_is_never_changed() {
    let folder = Folder::small();
    let bytes = zipped(&[("top/halfgrid.json", "{}"), ("top/units.json", &UNITS.replace("\"def\"", "\"Def\""))]);
    folder.write("game.zip", &bytes);
    folder.says(1, "check game.zip", &["units.json:7:", "\"Def\": 2"]);
    folder.says(2, "check game.zip --fix", &["unpack it"]);
    assert_eq!(folder.bytes("game.zip"), bytes);
}

#[test]
fn a_zip_that_is_damaged_or_leads_outside_itself_is_refused() {
    let folder = Folder::small();
    let with = |name| zipped(&[("halfgrid.json", "{}"), (name, "{}")]);
    for (bytes, cause) in [
        (with("../units.json"), "leads outside"),
        (with("a\\..\\..\\units.json"), "leads outside"),
        (with("C:\\units.json"), "leads outside"),
        (with("units.json")[..90].to_vec(), "cut short"),
    ] {
        folder.write("bad.zip", bytes);
        folder.says(1, "check bad.zip", &[cause]);
    }
    folder.write("secret.png", "");
    folder.write(
        "bad.zip",
        zipped(&[("halfgrid.json", r#"{ "units": { "a": { "hp": 1, "sprite": "../secret.png" } } }"#)]),
    );
    folder.says(1, "check bad.zip", &["error[asset]"]);
}

#[test]
fn package_writes_the_same_zip_every_time_with_only_the_mods_own_files() {
    let folder = Folder::small();
    folder.write_mod("extra", json!({}));
    for (name, text) in [("data/patch.json", PATCH), ("README.md", "Hello"), (".git/HEAD", ""), ("plays.json", "[]")] {
        folder.write(&format!("extra/{name}"), text);
    }
    folder.says(0, "package extra --base game", &["Wrote extra-1.0.0.zip (3 files"]);
    folder.ok("build extra --base game -o extra/extra.hgpack");
    folder.write("extra/data/patch.json", PATCH);
    for _ in 0..2 {
        folder.ok("package extra --base game -o extra/again.zip");
        assert_eq!(folder.bytes("extra/again.zip"), folder.bytes("extra-1.0.0.zip"));
    }
    assert_eq!(folder.ok("inspect game --mod extra-1.0.0.zip"), folder.ok("inspect game --mod extra"));
}

#[test]
fn package_refuses_a_mod_with_errors() {
    let folder = Folder::small();
    folder.write_mod("extra", json!({ "units": { "rat": { "hp": 0 } } }));
    folder.says(1, "package extra --base game", &["no zip was written"]);
    assert!(!folder.path("extra-1.0.0.zip").exists());
}

#[test]
fn a_mods_pack_given_as_a_mod_gets_one_sentence() {
    let folder = Folder::small();
    folder.write_mod("extra", json!({ "units": { "rat": { "hp": 1 } } }));
    folder.ok("build extra --base game -o extra.hgpack");
    assert_eq!(folder.says(2, "check game --mod extra.hgpack", &["halfgrid package"]).lines().count(), 1);
}
