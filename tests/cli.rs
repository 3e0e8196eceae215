//! The command line, as pipelines and modders use it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use halfgrid_game::{Pack, Session};
use serde_json::{Value, json};

use crate::rig::{Folder, repository};

#[test]
fn new_check_build_play_and_inspect() {
    let folder = Folder::new();
    for line in [
        "new g",
        "check g --deny-warnings",
        "build g -o g.hgpack",
        "new m --mod",
        "check m --deny-warnings",
        "fmt g --check",
    ] {
        folder.ok(line);
    }
    assert_eq!(folder.json("play g.hgpack --encounter first_fight"), folder.json("play g --encounter first_fight"));
    folder.write("copy/halfgrid.json", folder.ok("inspect g.hgpack"));
    folder.ok("build copy -o copy.hgpack");
    assert!(folder.bytes("copy.hgpack") == folder.bytes("g.hgpack"));
    assert!(
        folder.run(2, "new g").contains("already there")
            && folder.run(1, "play g --encounter first_fihgt").contains("did you mean")
    );
    folder.write("g/units.json", "{");
    folder.run(1, "build g -o g.hgpack");
    assert!(folder.bytes("copy.hgpack") == folder.bytes("g.hgpack"));
    folder.write("cut.hgpack", &folder.bytes("g.hgpack")[..900]);
    assert!(folder.run(1, "play cut.hgpack --encounter first_fight").contains("damaged"));
}

#[test]
fn watch_checks_again_after_a_save_by_rename() {
    let folder = Folder::sample();
    let mut child = folder.command("check game --watch").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut summaries = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.ends_with("warnings"));
    let first = summaries.next();
    folder.write("game/new.json", "{ oops");
    let second = summaries.next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!([first.unwrap(), second.unwrap()], ["0 errors, 0 warnings", "1 error, 0 warnings"]);
}

#[test]
fn fix_baseline_and_rename_touch_only_what_they_must() {
    let folder = Folder::sample();
    let clean = folder.read("game/units.json").replace("\"wisp\": {", "// first\n    \"wisp\": {");
    folder.write(
        "game/units.json",
        clean
            .replacen("\"hp\": 70", "“hp”: \"70\"", 1)
            .replacen("\"speed\"", "\"sped\"", 1)
            .replacen("press_on", "Press_On", 1),
    );
    folder.write("known.json", folder.run(1, "check game --format json"));
    folder.ok("check game --baseline known.json");
    folder.ok("check game --fix");
    assert_eq!(folder.read("game/units.json"), clean);
    for line in
        &["rename game units wisp 도깨비불", "rename game scripts ambush_springs sprung", "check game --deny-warnings"]
    {
        folder.ok(line);
    }
    assert!(
        folder.read("game/scripts/goblin_king.hgs").contains("#2#도깨비불")
            && folder.read("game/scripts/ambush.hgs").contains("#sprung")
    );
}

#[test]
fn mods_patch_a_pack_and_are_blamed_for_what_they_cause() {
    let folder = Folder::sample();
    folder.ok("build game -o game.hgpack");
    let make = |id: &str, patch: Value| {
        folder.write(
            &format!("{id}/halfgrid.json"),
            json!({ "package": { "id": id, "depends": { "neon-folklore": "^1" } }, "patch": { "units": patch } })
                .to_string(),
        );
    };
    make("a", json!({ "wisp": { "hp": 5 } }));
    make("b", json!({ "wisp": { "hp": 6 } }));
    make("c", json!({ "imugi": { "sizes": ["1x1"] } }));
    assert!(folder.run(1, "check a").contains("missing-dependency"));
    assert_eq!(
        folder.json("play game.hgpack --mod a --mod b --encounter 01_village_gate --turns 0")["units"]["e1"]["hp"],
        6
    );
    assert!(folder.ok("check game --mod a --mod b").contains("`b` wins"));
    let blamed: Value = serde_json::from_str(&folder.run(1, "check c --base game.hgpack --format json")).unwrap();
    assert_eq!(
        [&blamed["diagnostics"][0]["code"], &blamed["diagnostics"][0]["pointer"]],
        ["size-mismatch", "/patch/units/imugi"]
    );
    folder.write("jeju/halfgrid.json", std::fs::read(repository().join("content/mods/jeju/halfgrid.json")).unwrap());
    folder.ok("check jeju --base game.hgpack --deny-warnings");
}

#[test]
fn sheets_round_trip_and_import_only_what_changed() {
    let folder = Folder::sample();
    folder.write("game/units.json", folder.read("game/units.json").replace("\"Wisp\"", "\"=Wisp\""));
    for (options, file) in
        [("", "all.xlsx"), (" --table units", "sheet.csv"), (" --names", "names.csv"), (" --table encounters", "e.csv")]
    {
        folder.ok(&format!("export game -o {file}{options}"));
        assert_eq!(folder.ok(&format!("import game {file}")), "Changed 0 files.\n");
    }
    let before = folder.read("game/units.json");
    assert!(folder.read("sheet.csv").starts_with('\u{feff}') && folder.read("sheet.csv").contains("'=Wisp"));
    folder.write("units.csv", "Balance pass\r\n\r\nID;HP;Atk\r\nwisp;70;9,5\r\n;;\r\nreaper;many;1\r\n");
    assert!(folder.run(1, "import game units.csv").contains("row 6") && folder.read("game/units.json") == before);
    folder.write("units.csv", "Balance pass\r\n\r\nID;HP;Atk\r\nwisp;70;9,5\r\n;;\r\n");
    folder.ok("import game units.csv");
    assert_eq!(folder.read("game/units.json"), before.replacen("\"atk\": 9,", "\"atk\": 9.5,", 1));
    folder.write("units.csv", "id,hp\nTotal,900\n");
    assert!(folder.run(1, "import game units.csv").contains("--add"));
    assert_eq!(folder.ok("import game units.csv --add"), "Changed 1 file.\n");
    folder.write("units.csv", b"id,name.ko\nwisp,\xba\xd2\n");
    assert!(folder.run(1, "import game units.csv").contains("code page"));
    folder.ok("import game units.csv --encoding euc-kr");
    assert!(folder.read("game/units.json").contains("\"ko\": \"불\""));
}

#[test]
fn a_workbook_may_hold_a_sheet_of_notes() {
    let folder = Folder::sample();
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Wisps die too soon").unwrap();
    book.add_worksheet().set_name("units").unwrap().write_row_matrix(0, 0, [["id", "hp"], ["wisp", "71"]]).unwrap();
    folder.write("balance.xlsx", book.save_to_buffer().unwrap());
    assert_eq!(folder.ok("import game balance.xlsx"), "Changed 1 file.\n");
}

#[test]
fn diff_tells_changes_and_win_rates() {
    let folder = Folder::new();
    for line in ["new g", "build g -o old.hgpack"] {
        folder.ok(line);
    }
    folder.write("g/units.json", folder.read("g/units.json").replace("\"hp\": 20", "\"hp\": 900"));
    let told = folder.ok("diff old.hgpack g --sim --battles 20");
    assert!(told.contains("**unit wisp**: hp goes from 20 to 900") && told.contains("| 100.0% | 0.0% |"), "{told}");
}

#[test]
fn what_is_typed_at_the_console_goes_into_the_replay() {
    let folder = Folder::sample();
    let mut child = folder
        .command("console game --encounter 03_totem_road -o typed.json")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"step 2\nbs@KILL_ALL*1\n").unwrap();
    assert!(child.wait().unwrap().success());
    let state = folder.json("play game --encounter 03_totem_road --plays typed.json");
    assert_eq!((&state["outcome"], &state["turn"]), (&json!("victory"), &json!(2)));
}

/// These files are never rewritten: every later version must open them with the same results.
#[test]
fn format_1_opens_as_it_always_did() {
    let folder = Folder::new();
    let fixtures = repository().join("tests/fixtures/format-1");
    let read = |name: &str| std::fs::read(fixtures.join(name)).unwrap();
    for name in ["game.hgpack", "plays.json"] {
        folder.write(name, read(name));
    }
    for it in halfgrid_compiler::Workspace::open(&halfgrid_compiler::Packages::new(fixtures.join("project")))
        .unwrap()
        .sources()
    {
        folder.write(&format!("project/{}", it.name()), it.text());
    }
    let (expected, pack): (Value, _) =
        (serde_json::from_slice(&read("result.json")).unwrap(), Pack::open(read("game.hgpack")).unwrap());
    let saved = Session::resume(&pack, &serde_json::from_slice(&read("save.json")).unwrap(), &mut ()).unwrap();
    for state in ["game.hgpack", "project"]
        .map(|path| folder.json(&format!("play {path} --encounter 10_goblin_court --plays plays.json --turns 6")))
        .into_iter()
        .chain([json!(saved.battle())])
    {
        for (pointer, value) in expected.as_object().unwrap() {
            assert_eq!(state.pointer(pointer), Some(value), "{pointer}");
        }
    }
}
