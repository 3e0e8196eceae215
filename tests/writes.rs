//! No command loses work: not another's edit, and not a source that an output is aimed at.

use std::process::Stdio;

use halfgrid_compiler::{ChangeError, Key, Workspace};
use halfgrid_schemas::Table;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::UNITS;

fn write_imp(workspace: &Workspace, key: &str, value: Value) -> Result<usize, ChangeError> {
    let mut change = workspace.change();
    change.set(&Key::new(Table::Units, "imp"), &[key], Some(&value))?;
    change.write().map(|files| files.len())
}

#[test]
fn a_write_keeps_an_edit_that_was_made_since_the_file_was_read() {
    let folder = Folder::small();
    let workspace = folder.workspace("game");
    let edited = format!("// a colleague's note\n{}", UNITS.replace("\"hp\": 60", "\"hp\": 99"));
    folder.write("game/units.json", &edited);
    assert_eq!(write_imp(&workspace, "hp", json!(25)).unwrap(), 1);
    assert_eq!(folder.read("game/units.json"), edited.replace("\"hp\": 20", "\"hp\": 25"));
}

#[test]
fn a_write_is_refused_where_the_same_value_or_the_whole_file_has_changed() {
    let folder = Folder::small();
    let workspace = folder.workspace("game");
    folder.replace("game/units.json", "\"hp\": 20", "\"hp\": 30");
    let refusal = write_imp(&workspace, "hp", json!(25)).unwrap_err();
    assert!(matches!(refusal, ChangeError::Conflict { .. }), "{refusal}");
    assert_eq!(folder.built("game", "units", "imp")["hp"], 30);

    std::fs::remove_file(folder.path("game/units.json")).unwrap();
    assert!(write_imp(&workspace, "hp", json!(25)).is_err());
    assert!(!folder.path("game/units.json").exists());
}

#[test]
fn renames_that_run_at_once_all_take_effect() {
    let folder = Folder::small();
    let renames = ["units imp sprite", "units ogre troll", "intents jab poke", "intents kick stomp"];
    let start = |what| folder.command(&format!("rename game {what}")).stdout(Stdio::null()).spawn().unwrap();
    for mut child in renames.map(start) {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(folder.built("game", "units", "sprite")["intents"], json!(["poke"]));
    assert_eq!(folder.built("game", "units", "troll")["intents"], json!(["stomp"]));
    assert!(!folder.path("game/.halfgrid-lock").exists());
}

#[test]
fn no_output_replaces_a_source() {
    let folder = Folder::sample();
    folder.ok("build game -o game.hgpack");
    let commands = [
        "build game -o",
        "package game -o",
        "export game --table units -o",
        "solve game --encounter 01_village_gate -o",
        "solve game.hgpack --encounter 01_village_gate -o",
        "console game --encounter 01_village_gate -o",
        "drill game --drill parry --log",
    ];
    let sources = ["game/units.json", "game/halfgrid.json", "game/scripts/ambush.hgs", "game/scripts/../cards.json"];
    for source in sources {
        let before = folder.bytes(source);
        for command in commands {
            folder.says(2, &format!("{command} {source}"), &["is one of the sources"]);
        }
        assert!(folder.bytes(source) == before, "{source}");
    }
    folder.says(2, "solve game.hgpack --encounter 01_village_gate -o game.hgpack", &["is read by this command"]);
    folder.says(2, "build game -o game/new.json", &["would be read as content"]);
}

#[test]
fn replays_do_not_replace_a_source_that_has_their_name() {
    let folder = Folder::small();
    folder.write("game/duel-1.json", r#"{ "units": { "rat": { "hp": 1 } } }"#);
    folder.says(2, "sim game --battles 1 --replays game", &["is one of the sources"]);
    assert!(folder.read("game/duel-1.json").contains("rat"));
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_an_output_onto_a_source() {
    let folder = Folder::small();
    std::os::unix::fs::symlink("game/units.json", folder.path("link.json")).unwrap();
    folder.says(2, "solve game --encounter duel -o link.json", &["is one of the sources"]);
    assert_eq!(folder.read("game/units.json"), UNITS);
}

#[test]
fn fix_leaves_a_guess_alone() {
    for guess in ["\"xp\": 30", "\"ap\": 3", "\"size\": 2", "\"color2\": \"#102030\""] {
        let folder = Folder::small();
        folder.replace("game/units.json", "\"hp\": 60", &format!("\"hp\": 60, {guess}"));
        folder.says(1, "check game --fix", &["Fixed 0 problems"]);
        assert!(folder.read("game/units.json").contains(guess));
    }
}

#[test]
fn fix_lists_each_fix_and_finishes_however_many_there_are() {
    const MANY: usize = 500;
    let folder = Folder::small();
    let units = Vec::from_iter((0..MANY).map(|n| format!("\"u{n}\": {{ “hp”: 1, \"Speed\": \"90\" }}")));
    folder.write("game/many.json", format!("{{ \"units\": {{\n{} }} }}", units.join(",\n")));
    let said = folder.says(0, "check game --fix", &["many.json:2:", "\"90\" becomes 90", "0 errors"]);
    assert_eq!(said.matches("\"Speed\" becomes \"speed\"").count(), MANY);
    assert_eq!(folder.read("game/many.json").matches("{ \"hp\": 1, \"speed\": 90 }").count(), MANY);
}
