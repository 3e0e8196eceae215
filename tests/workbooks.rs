//! Workbooks: cells with types and formats, and the merge with what was exported.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet, XlsxError};
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::UNITS;

type Written<'a> = Result<&'a mut Worksheet, XlsxError>;

fn formatted(code: &str) -> Format {
    Format::new().set_num_format(code)
}

/// A project, and a workbook `it.xlsx` in which `fill` writes the imp's `key` into cell B2.
fn with_cell(key: &str, fill: impl FnOnce(&mut Worksheet) -> Written) -> Folder {
    let folder = Folder::small();
    let mut book = Workbook::new();
    book.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Imps fall too soon").unwrap();
    fill(
        book.add_worksheet()
            .set_name("units")
            .unwrap()
            .write_row(0, 0, ["id", key])
            .unwrap()
            .write(1, 0, "imp")
            .unwrap(),
    )
    .unwrap();
    folder.write("it.xlsx", book.save_to_buffer().unwrap());
    folder
}

#[test]
fn a_number_means_what_its_format_shows() {
    for (key, stored, code, value) in [
        ("dodge", 0.15, "0%", json!(15)),
        ("dodge", 0.125, "0.0%", json!(12.5)),
        ("dodge", 0.07, "0.00%", json!(7)),
        ("dodge", 15.0, "0\"%\"", json!(15)),
        ("dodge", 15.0, "General", json!(15)),
        ("hp", 1200.0, "#,##0", json!(1200)),
        ("hp", 22.4, "0", json!(22)),
        ("def", 0.1 + 0.2, "General", json!(0.3)),
        ("name", 7.0, "000", json!("007")),
    ] {
        let folder = with_cell(key, |sheet| sheet.write_with_format(1, 1, stored, &formatted(code)));
        folder.says(0, "import game it.xlsx", &["the sheet `Notes`"]);
        assert_eq!(folder.built("game", "units", "imp")[key], value, "{stored} as {code}");
    }
}

#[test]
fn a_formula_means_its_saved_value() {
    let folder = with_cell("hp", |sheet| sheet.write_formula(1, 1, Formula::new("=11*2").set_result("22")));
    folder.ok("import game it.xlsx");
    assert_eq!(folder.built("game", "units", "imp")["hp"], 22);
}

#[test]
fn what_cannot_be_meant_is_refused_with_its_sheet_cell_and_cause() {
    let number = |key, code: &str| with_cell(key, |sheet| sheet.write_with_format(1, 1, 46_024, &formatted(code)));
    let formula = |key, result: &str| {
        with_cell(key, |sheet| {
            sheet.set_formula_result_default("").write_formula(1, 1, Formula::new("=Z9").set_result(result))
        })
    };
    for (folder, cause) in [
        (number("hp", "d-mmm"), "date"),
        (number("name", "yyyy\"년\" m\"월\" d\"일\""), "date"),
        (number("hp", "h:mm"), "date"),
        (number("hp", "0%"), "percentage"),
        (formula("name", "#N/A"), "#N/A"),
        (formula("def", "#DIV/0!"), "#DIV/0!"),
        (formula("def", ""), "no saved value"),
    ] {
        folder.says(1, "import game it.xlsx", &["units, row 2, cell B2", cause]);
        assert_eq!(folder.read("game/units.json"), UNITS);
    }
}

/// Exports the units, then saves the workbook again with another HP for the imp, as a spreadsheet would.
fn exported_with_hp(hp: f64) -> Folder {
    let folder = Folder::small();
    folder.ok("export game --table units -o it.xlsx");
    let mut book = Workbook::new();
    for (name, cells) in Xlsx::new(Cursor::new(folder.bytes("it.xlsx"))).unwrap().worksheets() {
        let sheet = book.add_worksheet().set_name(name).unwrap();
        for (row, col, cell) in cells.used_cells() {
            let (row, col) = (row as u32, col as u16);
            match cell {
                Data::Float(20.0) => sheet.write(row, col, hp),
                Data::Float(number) => sheet.write(row, col, *number),
                text => sheet.write(row, col, text.to_string()),
            }
            .unwrap();
        }
    }
    folder.write("it.xlsx", book.save_to_buffer().unwrap());
    folder
}

fn hp(folder: &Folder, id: &str) -> Value {
    folder.built("game", "units", id)["hp"].take()
}

#[test]
fn only_the_cells_that_were_changed_are_taken() {
    let folder = exported_with_hp(22.0);
    folder.replace("game/units.json", "\"hp\": 60", "\"hp\": 99, \"def\": 1");
    folder.replace("game/units.json", "\"def\": 2, ", "");
    let theirs = folder.read("game/units.json");
    folder.ok("import game it.xlsx");
    assert_eq!(folder.read("game/units.json"), theirs.replace("\"hp\": 20", "\"hp\": 22"));
    assert_eq!(folder.ok("import game it.xlsx"), "Changed 0 files.\n");
}

#[test]
fn a_value_that_both_sides_changed_is_a_conflict_that_shows_both() {
    let folder = exported_with_hp(22.0);
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 33");
    folder.says(1, "import game it.xlsx", &["conflict in `hp` of `imp`", "the sheet has 22", "the project now has 33"]);
    assert_eq!(hp(&folder, "imp"), 33);
    folder.ok("import game it.xlsx --overwrite");
    assert_eq!(hp(&folder, "imp"), 22);
}

#[test]
fn a_row_follows_a_rename_and_what_was_removed_does_not_come_back() {
    let folder = exported_with_hp(22.0);
    folder.ok("rename game units imp sprite");
    folder.ok("import game it.xlsx --add");
    assert_eq!([hp(&folder, "sprite"), hp(&folder, "imp")], [json!(22), Value::Null]);

    let folder = exported_with_hp(22.0);
    ["game/units.json", "game/duel.json"].into_iter().for_each(|file| folder.replace(file, "\"imp\"", "\"sprite\""));
    folder.says(1, "import game it.xlsx --add", &["has since been removed"]);
}

#[test]
fn an_exported_workbook_has_widths_descriptions_and_drop_downs() {
    let folder = Folder::small();
    folder.ok("export game --table units -o it.xlsx");
    let mut zip = zip::ZipArchive::new(Cursor::new(folder.bytes("it.xlsx"))).unwrap();
    let mut part = |name: &str| {
        let mut text = String::new();
        zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    let sheet = part("xl/worksheets/sheet1.xml");
    assert!(sheet.contains("customWidth") && sheet.contains("'halfgrid-choices'!$A$1:$A$2"), "{sheet}");
    assert!(part("xl/comments1.xml").contains("Hit points at size 1x1."));
    let choices = Xlsx::new(Cursor::new(folder.bytes("it.xlsx"))).unwrap().worksheet_range("halfgrid-choices").unwrap();
    assert_eq!(Vec::from_iter(choices.used_cells().map(|(.., cell)| cell.to_string())), ["jab", "kick"]);
}
