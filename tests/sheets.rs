//! CSV files, and what they share with workbooks.

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::UNITS;

/// The imp after an import of `text`, and what the import said.
#[track_caller]
fn imported(text: &str) -> (Value, String) {
    let folder = Folder::small();
    folder.write("units.csv", text);
    let said = folder.says(0, "import game units.csv", &[]);
    (folder.built("game", "units", "imp"), said)
}

#[track_caller]
fn assert_refused(text: &str, parts: &[&str]) {
    let folder = Folder::small();
    folder.write("units.csv", text);
    folder.says(1, "import game units.csv", parts);
    assert_eq!(folder.read("game/units.json"), UNITS);
}

#[test]
fn every_export_of_the_sample_imports_as_no_change() {
    let folder = Folder::sample();
    folder.replace("game/units.json", "\"Wisp\"", "\"=Wisp\"");
    let exports = [
        ("", "all.xlsx"),
        (" --names", "names.xlsx"),
        (" --names", "names.csv"),
        (" --table units", "sheet.csv"),
        (" --table encounters", "e.csv"),
    ];
    for (options, file) in exports {
        folder.ok(&format!("export game -o {file}{options}"));
        assert_eq!(folder.says(0, &format!("import game {file}"), &[]), "Changed 0 files.\n");
    }
    assert!(folder.read("sheet.csv").starts_with('\u{feff}') && folder.read("sheet.csv").contains("'=Wisp"));
}

#[test]
fn an_import_lists_each_change_and_touches_nothing_else() {
    let folder = Folder::small();
    folder.write("units.csv", "Balance pass\r\n\r\nID;HP;Def;Atk\r\nimp;22;;9,5\r\nogre;60;;\r\n;;\r\n");
    let list = "table  id   key  old     new\n\
                units  imp  def  2       (none)\n\
                units  imp  hp   20      22\n\
                units  imp  atk  (none)  9.5\n";
    assert_eq!(folder.ok("import game units.csv --dry-run"), format!("{list}Would change 1 file.\n"));
    assert_eq!(folder.read("game/units.json"), UNITS);
    assert_eq!(folder.ok("import game units.csv"), format!("{list}Changed 1 file.\n"));
    let changed = UNITS.replace("20, \"def\": 2, \"intents\": [\"jab\"]", "22, \"intents\": [\"jab\"], \"atk\": 9.5");
    assert_eq!(folder.read("game/units.json"), changed);
}

#[test]
fn a_cell_means_what_was_typed() {
    for (key, cell, value) in [
        ("dodge", "15%", json!(15)),
        ("intents", "\"jab, kick\"", json!(["jab", "kick"])),
        ("intents", "kick", json!(["kick"])),
        ("tags", "\"[\"\"a\"\", \"\"b\"\"]\"", json!(["a", "b"])),
        ("name", "007", json!("007")),
        ("Magic Def", " 3 ", json!(3)),
    ] {
        let (imp, _) = imported(&format!("id,{key}\nimp,{cell}\n"));
        assert_eq!(imp[key.to_lowercase().replace(' ', "_")], value, "{key}");
    }
}

#[test]
fn what_cannot_be_meant_is_refused_with_its_cell() {
    for (key, cell, cause) in [
        ("hp", "many", "is not a number"),
        ("hp", "15%", "percentage"),
        ("hp", "0", "at least 1"),
        ("name", "#N/A", "#N/A"),
        ("name", "2-Jan", "date"),
        ("name", "01월 02일", "date"),
        ("intents", "kcik", "did you mean `kick`"),
    ] {
        assert_refused(&format!("id,{key}\nogre,{cell}\n"), &["units, row 2, cell B2", cause]);
    }
}

#[test]
fn a_misspelt_key_is_refused_with_the_right_one() {
    assert_refused("id,sped\nimp,1\n", &["cell B1", "did you mean `speed`"]);
    assert_refused("id,attack\nimp,1\n", &["did you mean `atk`"]);
    assert_refused("id,hp,HP\nimp,1,2\n", &["stands twice"]);
    assert_refused("id,hp\nimp,1\nimp,2\n", &["has another row"]);
}

#[test]
fn notes_and_totals_are_named_once_and_passed_over() {
    let (imp, said) = imported("id,hp,메모\nimp,22,ask again\nogre,60,fine\n합계,82,\n");
    assert_eq!(imp["hp"], 22);
    assert_eq!((said.matches("메모").count(), said.matches("row 4 is totals or notes").count()), (1, 1), "{said}");
}

#[test]
fn a_new_id_needs_add() {
    let folder = Folder::small();
    folder.write("units.csv", "id,hp,name.ko\nrat,9,쥐\n");
    folder.says(1, "import game units.csv", &["--add"]);
    folder.says(0, "import game units.csv --add", &["(added)", "Changed 1 file."]);
    assert_eq!(folder.built("game", "units", "rat"), json!({ "hp": 9, "name": { "ko": "쥐" } }));
}

#[test]
fn a_legacy_code_page_must_be_named() {
    let folder = Folder::small();
    folder.write("units.csv", b"id,name.ko\nimp,\xba\xd2\n");
    folder.says(1, "import game units.csv", &["code page"]);
    folder.ok("import game units.csv --encoding euc-kr");
    assert_eq!(folder.built("game", "units", "imp")["name"], json!({ "en": "Imp", "ko": "불" }));
}

#[test]
fn a_value_too_long_for_excel_is_refused_on_export() {
    let folder = Folder::small();
    folder.replace("game/units.json", "\"Ogre\"", &format!("\"{}\"", "😀".repeat(17_000)));
    for file in ["units.xlsx", "units.csv"] {
        folder.says(1, &format!("export game --table units -o {file}"), &["cell B3", "`name` of `ogre`", "32,767"]);
        assert!(!folder.path(file).exists());
    }
}
