//! What reports say, in each of their formats.

use serde_json::{Value, json};

use crate::folder::Folder;

/// The sentences of a diff from the small project to what `edit` makes of it.
fn changes(edit: impl FnOnce(&Folder)) -> Vec<String> {
    let folder = Folder::small();
    folder.write_duel("a ogre 3 1, a imp 3 2, e imp 1 1", json!({}));
    folder.ok("build game -o old.hgpack");
    edit(&folder);
    folder.ok("diff old.hgpack game --format human").lines().map(String::from).collect()
}

#[test]
fn diff_tells_each_kind_of_change_to_a_definition() {
    let of = |old, new| changes(|folder| folder.replace("game/units.json", old, new));
    assert_eq!(of("// the weak one", ""), ["Nothing changed."]);
    assert_eq!(of("\"hp\": 60", "\"hp\": 60, \"speed\": 100"), ["Nothing changed."]);
    assert_eq!(of("\"hp\": 20, \"def\": 2", "\"hp\": 25"), ["unit imp: def goes from 2 to 0; hp goes from 20 to 25"]);
    assert_eq!(of("\"amount\": 7", "\"amount\": 9"), ["intent kick: action 1 amount goes from 7 to 9"]);
    assert_eq!(of("[\"kick\"]", "[\"kick\", \"jab\"]"), ["unit ogre: intents gains \"jab\""]);
    assert_eq!(of("\"ogre\":", "\"rat\": { \"hp\": 1 }, \"ogre\":"), ["unit rat: is new"]);
    let rules =
        changes(|folder| folder.replace("game/halfgrid.json", "\"lints\"", "\"rules\":{\"turn_limit\":9},\"lints\""));
    assert_eq!(rules, ["rules: turn_limit goes from 30 to 9"]);
}

#[test]
fn diff_tells_who_moved_and_whose_id_changed() {
    let of = |placements| changes(|folder| folder.write_duel(placements, json!({}))).concat();
    assert_eq!(
        of("a ogre 2 1, a imp 3 2, e ogre 1 3"),
        "encounter duel: ally ogre moves from column 3, row 1 to column 2, row 1; \
         enemy ogre joins at column 1, row 3; enemy imp leaves column 1, row 1"
    );
    assert_eq!(
        of("a imp 3 2, a ogre 3 1, e imp 2 1"),
        "encounter duel: ally imp at column 3, row 2 is now called a1, not a2; \
         ally ogre at column 3, row 1 is now called a2, not a1; enemy imp moves from column 1, row 1 to column 2, row 1"
    );
}

#[test]
fn diff_plays_only_the_encounters_that_a_change_can_affect() {
    let folder = Folder::small();
    folder.write("game/other.json", folder.read("game/duel.json").replace("duel", "other").replace("imp", "ogre"));
    folder.ok("build game -o old.hgpack");
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 900");
    let told = folder.says(0, "diff old.hgpack game --sim --battles 20", &["- **unit imp**: hp goes from 20 to 900"]);
    assert!(told.contains("|\n| duel      | 100.0% | 0.0%  | -100.0 ±17.4 |\n\n") && !told.contains("other"), "{told}");
    assert!(told.contains("Won without playing → Out of reach") && told.contains("→ Imp 900 |"), "{told}");
}

#[test]
fn the_html_report_holds_each_figure_in_its_table_and_its_chart() {
    let folder = Folder::small();
    folder
        .write("game/lost.json", folder.read("game/duel.json").replace("duel", "lost").replace("\"ogre\"", "\"rat\""));
    folder.write("game/rat.json", r#"{ "units": { "rat": { "hp": 10 } } }"#);
    let row =
        |cells: &str| format!("<tr>{}</tr>", String::from_iter(cells.split(' ').map(|it| format!("<td>{it}</td>"))));
    let parts = [
        &row("duel 20 100.0 83.9 100.0 4.0 0.0"),
        &row("lost 20 0.0 0.0 16.1 2.0 0.0"),
        &row("a1 ogre 20.0 0.0 0.0 100.0"),
        &row("e1 imp 15.0 0.0 0.0 0.0"),
        r#"<rect x="170" y="14" width="409""#,
        r#"<rect x="170" y="38" width="0""#,
        "fastest loss: seed 1, 2 turns",
    ];
    let page = folder.says(0, "sim game --battles 20 --format html", &parts);
    assert!(!page.contains("<script") && !page.contains("href") && !page.contains("src="));
}

#[test]
fn junit_reports_content_errors_as_errors() {
    let folder = Folder::small();
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 0");
    let parts = ["tests=\"1\" failures=\"0\" errors=\"1\"", "name=\"units.json:7:", "type=\"schema\"/>"];
    folder.says(1, "test game --format junit", &parts);
}

fn checked_from(folder: &Folder, inside: &str, line: &str) -> String {
    String::from_utf8(folder.command(line).current_dir(folder.path(inside)).output().unwrap().stdout).unwrap()
}

#[test]
fn annotations_keep_the_projects_folder_wherever_the_command_runs() {
    let folder = Folder::small();
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 0");
    folder.write("tools/build.txt", "");
    assert!(checked_from(&folder, "", "check game --format github").contains("file=game/units.json,line=7,"));
    assert!(checked_from(&folder, "tools", "check ../game --format github").contains("file=../game/units.json,"));
    folder.write(".git/HEAD", "");
    assert!(checked_from(&folder, "tools", "check ../game --format github").contains("file=game/units.json,"));
}

#[test]
fn sarif_has_what_githubs_upload_requires() {
    let folder = Folder::small();
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 0");
    let log = || serde_json::from_str::<Value>(&checked_from(&folder, "", "check game --format sarif")).unwrap();
    let before = log();
    let run = &before["runs"][0];
    let required = [
        "/tool/driver/name",
        "/tool/driver/rules/0/id",
        "/tool/driver/rules/0/shortDescription/text",
        "/tool/driver/rules/0/fullDescription/text",
        "/tool/driver/rules/0/help/text",
        "/results/0/message/text",
        "/results/0/partialFingerprints/primaryLocationLineHash",
    ];
    for pointer in required {
        assert!(run.pointer(pointer).and_then(Value::as_str).is_some_and(|text| !text.is_empty()), "{pointer}");
    }
    let region = json!({ "startLine": 7, "startColumn": 35, "endLine": 7, "endColumn": 36 });
    let place = json!({ "artifactLocation": { "uri": "game/units.json" }, "region": region });
    assert_eq!(run["results"][0]["locations"][0]["physicalLocation"], place);

    folder.write("game/units.json", format!("// a new first line\n{}", folder.read("game/units.json")));
    assert_eq!(log()["runs"][0]["results"][0]["partialFingerprints"], run["results"][0]["partialFingerprints"]);
}
