//! The command line, as pipelines and modders use it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::folder::Folder;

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

#[test]
fn watch_follows_a_folder_that_is_replaced() {
    let folder = Folder::small();
    let mut child = folder.command("check game --watch").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut comes = |part: &str| lines.any(|line| line.contains(part));
    assert!(comes("0 errors"));
    folder.write("next/halfgrid.json", r#"{ "units": { "imp": { "hp": "few" } } }"#);
    std::fs::rename(folder.path("game"), folder.path("old")).unwrap();
    std::fs::rename(folder.path("next"), folder.path("game")).unwrap();
    assert!(comes("few"));
    folder.replace("game/halfgrid.json", "few", "many");
    assert!(comes("many"));
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
fn explain_speaks_the_systems_language_and_json_does_not() {
    let folder = Folder::small();
    folder.says(
        0,
        "explain overlap --language ko",
        &["두 유닛이 같은 칸을 차지합니다.", "잘못된 예:", "\"size\": \"1x2\""],
    );
    folder.says(2, "explain overlap --language xx", &["en, ko"]);
    folder.write_duel("a ogre 3 1, e imp 1 1, e imp 1 1", serde_json::json!({}));
    let says_in = |language: &str, line: &str| folder.command(line).env("LANGUAGE", language).output().unwrap().stdout;
    assert_eq!(says_in("ko_KR", "explain overlap"), says_in("en", "explain overlap --language ko"));
    for line in ["check game --format json", "check game --format sarif"] {
        assert_eq!(says_in("ko_KR", line), says_in("en", line));
    }
}
