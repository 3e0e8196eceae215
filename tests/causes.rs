//! What goes wrong with files as people bring them is named by its cause, once.

use serde_json::json;

use crate::folder::Folder;
use crate::rig::UNITS;

#[test]
fn a_misplaced_manifest_is_named() {
    for name in ["inner/halfgrid.json", "Halfgrid.JSON", "halfgrid.json.txt"] {
        let folder = Folder::new();
        folder.write(&format!("game/{name}"), "{}");
        // Where file names ignore letter case, that manifest is simply found.
        if !folder.path("game/halfgrid.json").exists() {
            assert_eq!(folder.says(2, "check game", &[name]).lines().count(), 1);
        }
    }
}

#[track_caller]
fn assert_one_problem(folder: &Folder, cause: &str) {
    let said = folder.says(1, "check game --deny-warnings", &[cause]);
    assert!(said.ends_with("1 error, 0 warnings\n") || said.ends_with("0 errors, 1 warning\n"), "{said}");
}

#[test]
fn a_stray_file_is_one_problem() {
    for (name, text, cause) in [
        ("more.json.txt", "{}", "more.json.txt"),
        ("units - Copy.json", UNITS, "looks like a copy of units.json"),
        ("art/imp.json", r#"{ "frames": { "a": 1 }, "meta": { "app": "a sprite editor" } }"#, "exclude"),
        ("intro.hgs", "<<<<<<< HEAD\nDELAY*1\n=======\nDELAY*2\n>>>>>>> theirs\n", "conflict"),
        ("intro.hgs", "DELAY\u{200b}*1", "U+200B"),
        ("more.json", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "LFS"),
    ] {
        let folder = Folder::small();
        folder.write(&format!("game/{name}"), text);
        assert_one_problem(&folder, cause);
    }
}

#[test]
fn a_sprite_that_is_no_image_is_a_warning_with_its_cause() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 4096\n";
    for (bytes, cause) in [(&pointer[..], "LFS"), (b"", "is not a PNG"), (b"<html>Not found</html>", "imp.png")] {
        let folder = Folder::small();
        folder.write("game/imp.png", bytes);
        folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 20, \"sprite\": \"imp.png\"");
        assert_one_problem(&folder, cause);
        folder.ok("build game -o game.hgpack");
    }
}

#[test]
fn a_slip_inside_a_file_is_one_problem() {
    for (old, new, cause) in [
        ("\"def\"", "\"de\u{200b}f\"", "U+200B"),
        ("[\"jab\"]", "[\"jab\u{a0}\"]", "U+00A0"),
        ("\"hp\": 20", "\"hp\":\u{200b} 20", "U+200B"),
        ("\"do\": \"damage\", \"amount\": 5", "\"amount\": 5", "damage, heal, shield, buff"),
    ] {
        let folder = Folder::small();
        folder.replace("game/units.json", old, new);
        assert_one_problem(&folder, cause);
    }
}

#[test]
fn our_own_outputs_may_lie_in_a_project() {
    let folder = Folder::sample();
    let pack = || folder.ok("inspect game");
    let before = pack();
    for line in [
        "solve game --encounter 06_tiger_pass -o game/plays.json",
        "sim game --encounter 01_village_gate --battles 2 --replays game/replays",
        "schema game -o game/schemas",
    ] {
        folder.ok(line);
    }
    let redirected = [
        "check game",
        "sim game --encounter 01_village_gate --battles 2 --shard 1/2",
        "play game --encounter 01_village_gate",
        "balance game",
        "unlocks game",
        "diff game game",
        "drill game --drill parry",
    ];
    for (number, line) in redirected.iter().enumerate() {
        let file = std::fs::File::create(folder.path(&format!("game/output-{number}.json"))).unwrap();
        assert!(folder.command(&format!("{line} --format json")).stdout(file).status().unwrap().success(), "{line}");
    }
    folder.write("game/inputs.json", json!([{ "frame": 30, "input": "press" }]).to_string());
    folder.write("game/progress.json", json!({ "kills": { "wisp": 4 }, "items": { "rice": 2 } }).to_string());
    folder.ok("check game --deny-warnings");
    folder.ok("check game --baseline game/output-0.json");
    assert_eq!(pack(), before);
}
