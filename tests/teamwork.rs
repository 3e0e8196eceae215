//! Sheets, translations and files as a team really has them.

use std::io::{Cursor, Write};

use halfgrid_compiler::{Key, MANIFEST};
use halfgrid_game::Table;
use rust_xlsxwriter::{Format, Workbook};
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::{UNITS, merge};

fn project(languages: &[&str], mut content: Value) -> Folder {
    let folder = Folder::new();
    merge(
        &mut content,
        json!({ "package": { "id": "game", "version": "1.0.0", "languages": languages }, "lints": { "unused": "allow" } }),
    );
    folder.write("game/halfgrid.json", format!("{content:#}"));
    folder
}

impl Folder {
    #[track_caller]
    fn imports(&self, status: i32, csv: &str, parts: &[&str]) {
        self.write("units.csv", csv);
        self.says(status, "import game units.csv --add", parts);
    }

    fn unit(&self, id: &str, key: &str) -> Value {
        self.built("game", "units", id)[key].take()
    }

    fn write_zip(&self, name: &str, files: &[(&str, &str)]) {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        self.write(name, zip.finish().unwrap().into_inner());
    }
}

#[test]
fn what_a_spreadsheet_has_done_to_a_csv_replaces_nothing() {
    let folder = project(
        &[],
        json!({ "units": { "007": { "hp": 1, "name": "007" }, "123456789012345678": { "hp": 1 }, "imp": { "hp": 1, "name": { "ko": "도깨비" } } } }),
    );
    folder.imports(1, "id,name\nimp,\"Little Imp\n007,Bond\n", &["on line 2 is never closed"]);
    folder.imports(1, "id,name.ko\nimp,???\n", &["`name.ko` of `imp`", "legacy code page"]);
    folder.imports(1, "id,hp\n123456789012346000,5\n1.23457E+17,5\n", &["row 2: `123456789012346000` may be", "row 3"]);
    folder.imports(0, "id,hp,name\n7,\"１，５００\",7\n", &["taken for `007`", "stays `007`"]);
    assert_eq!(
        [folder.unit("007", "hp"), folder.unit("007", "name"), folder.unit("7", "hp")],
        [json!(1500), json!("007"), Value::Null]
    );
}

#[test]
fn an_exported_csv_undoes_no_newer_edit_and_can_be_imported_again() {
    let folder = Folder::small();
    folder.ok("export game --table units -o units.csv");
    let exported = folder.read("units.csv");
    let with_hp = |hp: &str| exported.replace(",20,", &format!(",{hp},"));
    folder.replace("game/units.json", "\"hp\": 60", "\"hp\": 99");
    for hp in [25, 26] {
        folder.imports(0, &with_hp(&hp.to_string()), &["Changed 1 file."]);
        assert_eq!([folder.unit("imp", "hp"), folder.unit("ogre", "hp")], [hp, 99]);
    }
    folder.write("colleague.csv", &exported);
    folder.says(0, "import game colleague.csv", &["keeps the 26 that came from units.csv", "Changed 0 files."]);
    folder.imports(1, &exported, &["it is as exported again", "the project now has 26"]);
    folder.ok("import game units.csv --overwrite");
    assert_eq!([folder.unit("imp", "hp"), folder.unit("ogre", "hp")], [20, 99]);
}

#[test]
fn another_studios_table_comes_in_as_it_stands() {
    let folder = Folder::small();
    let table = "Enemies,,,,\nEnemy ID,name,hp,rarity,extra.exp\nstring,string,int,enum,int\n##,shown,hit points,,\n고유 번호,이름,체력,등급,경험치\n\
                 imp,Imp,25,common,140\nbat,Bat,8,epic,lots\n";
    folder.imports(0, table, &["the column `rarity` is no key", "row 3 is totals or notes", "row 5 is"]);
    assert_eq!(folder.built("game", "units", "bat"), json!({ "name": "Bat", "hp": 8, "extra": { "exp": "lots" } }));
    assert_eq!([folder.unit("imp", "hp"), folder.unit("imp", "extra")], [json!(25), json!({ "exp": 140 })]);
    folder.imports(1, "id,hp\nrat,many\n", &["`many` is not a number"]);
}

#[test]
fn a_workbook_is_read_as_it_shows_and_without_its_hidden_sheets() {
    for (stored, code, value) in
        [(2.5, "[>=10]0;0.0", 2.5), (12.4, "[>=10]0;0.0", 12.0), (-2.5, "0;-0.0", -2.5), (2.5, "0.0;-0;0", 2.5)]
    {
        let (folder, mut book) = (Folder::small(), Workbook::new());
        let sheet = book.add_worksheet().set_name("units").unwrap().write_row(0, 0, ["id", "dodge"]).unwrap();
        sheet.write(1, 0, "imp").unwrap().write_with_format(1, 1, stored, &Format::new().set_num_format(code)).unwrap();
        book.add_worksheet()
            .set_name("scratch")
            .unwrap()
            .set_hidden(true)
            .write_row_matrix(0, 0, [["id", "hp"], ["ogre", "1"]])
            .unwrap();
        folder.write("it.xlsm", book.save_to_buffer().unwrap());
        folder.says(0, "import game it.xlsm", &["the sheet `scratch` is hidden"]);
        assert_eq!(
            (folder.unit("imp", "dodge").as_f64(), folder.unit("ogre", "hp")),
            (Some(value), json!(60)),
            "{code}"
        );
    }
}

#[test]
fn an_open_document_keeps_its_percents_and_is_measured_before_it_is_read() {
    let text = |words: &str| {
        format!("<table:table-cell office:value-type=\"string\"><text:p>{words}</text:p></table:table-cell>")
    };
    let percent = r#"<table:table-cell office:value-type="percentage" office:value="0.15"><text:p>15%</text:p></table:table-cell>"#;
    let folder = Folder::small();
    for (repeats, status, said) in [(1, 0, "Changed 1 file."), (1_000_000, 1, "larger than")] {
        let header = format!("<table:table-row>{}{}</table:table-row>", text("id"), text("dodge"));
        let row = format!(
            "<table:table-row table:number-rows-repeated=\"{repeats}\">{}{percent}</table:table-row>",
            text("imp")
        );
        let content = format!(
            "<office:spreadsheet><table:table table:name=\"units\">{header}{row}</table:table></office:spreadsheet>"
        );
        let kind = "application/vnd.oasis.opendocument.spreadsheet";
        folder.write_zip(
            "it.ods",
            &[("mimetype", kind), ("META-INF/manifest.xml", "<manifest/>"), ("content.xml", &content)],
        );
        folder.says(status, "import game it.ods", &[said]);
        assert_eq!(folder.unit("imp", "dodge"), 15);
    }
}

#[test]
fn a_translation_is_filed_beside_the_original_under_its_own_language() {
    let imp = json!({ "units": { "imp": { "name": "도깨비", "hp": 20 } } });
    let folder = project(&["ko", "en"], imp.clone());
    folder.ok("export game --names -o names.csv");
    folder.replace("names.csv", ",,도깨비", ",Imp,도깨비");
    folder.ok("import game names.csv");
    assert_eq!(folder.unit("imp", "name"), json!({ "ko": "도깨비", "en": "Imp" }));
    folder.imports(0, "id,name\nimp,작은 도깨비\n", &["name.ko"]);
    assert_eq!(folder.unit("imp", "name"), json!({ "ko": "작은 도깨비", "en": "Imp" }));
    for languages in [&[][..], &["en", "ko"]] {
        project(languages, imp.clone()).imports(1, "id,name.en\nimp,Imp\n", &["`package.source_language`"]);
    }
}

#[test]
fn another_order_of_the_languages_relabels_nothing() {
    let said = json!({ "intents": { "cry": { "action": [{ "do": "say", "text": "Halt!" }] } }, "translations": { "halt": { "line": "Halt!", "text": { "ko": "멈춰라!" } } } });
    project(&["ko", "en"], said).ok("check game --deny-warnings");

    let mut workspace = project(&["en", "ko"], json!({})).workspace("game");
    let mut change = workspace.change();
    change
        .set_in_file(&workspace.root().join(MANIFEST), &["package", "languages"], Some(&json!(["ko", "en"])))
        .unwrap();
    workspace.set_texts(change.into_texts());
    assert_eq!(workspace.source_language(None), Some("en"));
}

#[test]
fn a_translation_is_stale_until_it_is_confirmed_however_its_source_changed() {
    let stale = "the name of `imp` in ko was translated from `Imp`, which is now `Drake`";
    let named = |name: Value| project(&["en", "ko"], json!({ "units": { "imp": { "name": name, "hp": 20 } } }));
    let folder = named(json!("Imp"));
    folder.ok("export game --names -o names.csv");
    folder.replace("names.csv", "Imp,,", "Imp,도깨비,");
    folder.replace("game/halfgrid.json", "Imp", "Drake");
    folder.ok("import game names.csv");
    folder.says(0, "check game", &[stale]);
    assert_eq!(folder.unit("imp", "name"), json!({ "en": "Drake", "ko": "도깨비" }));

    let mut workspace = named(json!({ "en": "Imp", "ko": "도깨비" })).workspace("game");
    let mut change = workspace.change();
    change.set(&Key::new(Table::Units, "imp"), &["name", "en"], Some(&json!("Drake"))).unwrap();
    workspace.set_texts(change.into_texts());
    assert_eq!(workspace.diagnostics()[0].message, stale);
    let mut change = workspace.change();
    change.fix(workspace.diagnostics()).unwrap();
    workspace.set_texts(change.into_texts());
    assert_eq!(workspace.diagnostics(), []);
}

#[test]
fn a_child_takes_no_translation_of_its_parents_name_and_a_patch_keeps_the_original() {
    let units = json!({ "red": { "name": { "en": "Red Fox", "ko": "붉은 여우" }, "hp": 1 }, "old": { "extends": "red", "name": { "en": "Old Fox" } }, "imp": { "name": "Imp", "hp": 1 } });
    let folder = project(&["en", "ko"], json!({ "units": units }));
    folder.says(0, "check game", &["the name of `old` has no text in ko"]);
    folder.write_mod("korean", json!({ "patch": { "units": { "imp": { "name": { "ko": "도깨비" } }, "old": { "name": { "ko": "늙은 여우" } } } } }));
    let name = |id| folder.built("game --mod korean", "units", id)["name"].take();
    assert_eq!(
        [name("imp"), name("old")],
        [json!({ "en": "Imp", "ko": "도깨비" }), json!({ "en": "Old Fox", "ko": "늙은 여우" })]
    );
}

#[test]
fn a_lost_query_is_named_and_a_region_falls_back_to_its_language() {
    let folder = Folder::small();
    folder.replace("game/units.json", "\"Imp\"", r#"{ "en": "Imp", "ko": "도깨비" }"#);
    folder.write("game/boast.hgs", "B_TALK*e1#I have [%hp%] left!\n");
    folder.write(
        "game/ko.json",
        r#"{ "translations": { "it": { "line": "I have [%hp%] left!", "text": { "ko": "남았다!" } } } }"#,
    );
    folder.write_duel("a ogre 3 1, e imp 1 1", json!({ "on_start": "boast" }));
    folder.says(0, "check game", &["the text in ko lacks the line's query `[%hp%]`"]);
    folder.says(0, "play game --encounter duel --language ko-KR", &["도깨비", "남았다!"]);
}

#[test]
fn a_slip_is_mended_to_a_key_that_is_inherited_but_not_to_one_beside_it() {
    let folder = Folder::small();
    folder.write_mod("extra", json!({ "patch": { "units": { "imp": { "HP": 25 } } }, "units": { "kid": { "extends": "ogre", "intnets": ["jab"] } } }));
    folder.says(0, "check extra --base game --fix", &["Fixed 2 problems"]);
    assert_eq!(folder.built("game --mod extra", "units", "imp")["hp"], 25);
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 20, \"HP\": 25");
    folder.says(1, "check game --fix", &["Fixed 0 problems", "`hp` is here too"]);
}

#[test]
fn an_image_that_is_misnamed_cut_short_or_turned_is_named() {
    let frame = b"\xFF\xC0\x00\x0B\x08\x00\x10\x00\x10\x01\x01\x11\x00\xFF\xDA\x00\x08\x01\x01\x00\x00\x3F\x00\x12\x34";
    let turned = b"\xFF\xE1\x00\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let jpeg = |exif: &[u8], end: &[u8]| [b"\xFF\xD8", exif, frame, end].concat();
    for (name, bytes, said) in [
        ("imp.jpg", jpeg(b"", b"\xFF\xD9"), "0 warnings"),
        ("imp.png", jpeg(b"", b"\xFF\xD9"), "is really a JPEG image"),
        ("imp.jpg", jpeg(b"", b""), "is cut short"),
        ("imp.jpg", jpeg(turned, b"\xFF\xD9"), "EXIF data that turns it"),
    ] {
        let folder = Folder::small();
        folder.write("game/units.json", UNITS.replace("\"hp\": 20", &format!("\"hp\": 20, \"sprite\": \"{name}\"")));
        folder.write(&format!("game/{name}"), bytes);
        folder.says(0, "check game", &[said]);
    }
}

#[test]
fn files_that_are_not_what_they_seem_are_named_and_npms_are_left_alone() {
    let folder = Folder::small();
    folder.write("game/package.json", r#"{ "name": "tools", "scripts": { "build": "halfgrid build" } }"#);
    folder.write("game/node_modules/it/tsconfig.json", "[1]");
    folder.ok("check game --deny-warnings");

    folder.write("game.hgpack", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n");
    folder.says(1, "check game.hgpack", &["Git LFS pointer"]);
    folder.write("log.jsonl", b"{\"kind\":\"start\",\"player\":\"\xb5\xb5\"}\n");
    folder.says(1, "playtest log.jsonl", &["is not UTF-8"]);

    folder.write_zip("twice.zip", &[("halfgrid.json", "{}"), ("more1.json", "{}"), ("more2.json", "{}")]);
    let mut bytes = folder.bytes("twice.zip");
    while let Some(at) = bytes.windows(5).position(|it| it == b"more2") {
        bytes[at + 4] = b'1';
    }
    folder.write("twice.zip", bytes);
    folder.says(1, "check twice.zip", &["it has `more1.json` twice"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(folder.path("log.jsonl"), folder.path("game/outside.json")).unwrap();
        folder.says(1, "check game", &["[unreadable]"]);
    }
}
