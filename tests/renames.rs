//! A rename never changes a battle.

use halfgrid_compiler::{Build, ChangeError, Key, Workspace};
use halfgrid_game::{Event, Pack, Replay, Session, Table};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::folder::Folder;
use crate::rig::{content, seeded};

/// Names that mean something else to a script or a play, and some that don't.
const NEW_IDS: [&str; 18] = [
    "PLAYER",
    "THIS",
    "GM_B",
    "a1",
    "e2",
    "e3",
    "chief",
    "atk",
    "hp",
    "turn",
    "rnd",
    "caster",
    "KILL_ALL",
    "stop",
    "aaa",
    "mmm",
    "zzz",
    "도깨비",
];

/// Every kind of reference that a script can make, with names that shadow each other.
fn tangle() -> Workspace {
    let opening = [
        "SKILL_CMD*weak#sword#0#add_buff#fury#target#-1",
        "B_TALK*chief#[%level%] [%might%] [%this_buff:fury%] [%turn%] [%atk%]",
        "B_TALK*rival#Here",
        "SPAWN*spare#1#3#3",
        "SHAKE*1",
        "SET_TIMER*t#2#later",
    ];
    let reaction = |amount| json!({ "trigger": "hit_by", "condition": "0", "script": format!("0#change_mp#caster#[%mp%]+{amount}") });
    let more = json!({
        "scripts": {
            "opening": opening,
            "later": ["SKILL_CMD*PLAYER#post#0#use_skill#strike", "SKILL_CMD*e2#spare#0#dmg_check#0#t_dmg:3;buff:fury"],
        },
        "commands": { "SHAKE": { "args": ["number"] }, "level": { "kind": "query", "preview": 4 } },
        "buffs": { "fury": { "add": { "atk": 2, "might": 1 } } },
        "attributes": { "might": {}, "early": reaction(1), "second": reaction(2) },
        "units": { "post": { "attributes": { "early": 1, "second": 1 } }, "rival": { "hp": 7 }, "spare": { "hp": 9 } },
        "encounters": { "it": { "on_start": "opening" } },
    });
    Workspace::from_text(
        content("a sword 1 1, e post 1 1 chief, e weak 1 2, e rival 2 2, a weak 1 3 rival", more).to_string(),
    )
}

fn renamed(workspace: &Workspace, key: &Key, id: &str) -> Result<Workspace, ChangeError> {
    let mut change = workspace.change();
    change.rename(key, id)?;
    let mut after = workspace.clone();
    after.set_texts(change.into_texts());
    Ok(after)
}

fn bytes(workspace: &Workspace) -> Vec<u8> {
    workspace.build(Build::default()).unwrap()
}

/// All that the pack's battles tell, with each of `names` blanked.
fn battles(workspace: &Workspace, names: [&str; 2]) -> Vec<String> {
    let pack = Pack::open(bytes(workspace)).unwrap();
    let mut events = Vec::<Event>::new();
    for id in pack.ids(Table::Encounters).unwrap() {
        Session::resume(&pack, &Replay::new(id, 1, 6, Vec::new()), &mut events).unwrap();
    }
    let blanked = |event: &Event| {
        let text = json!(event).to_string();
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        Vec::from_iter(words.map(|word| if names.contains(&word) { "_" } else { word })).join(" ")
    };
    events.iter().map(blanked).collect()
}

#[test]
fn an_accepted_rename_changes_no_battle() {
    let before = tangle();
    let keys = Vec::from_iter(Table::ALL.iter().flat_map(|&table| before.definitions(table)).map(|it| it.key.clone()));
    let [accepted, refused] = [const { std::cell::Cell::new(0) }; 2];
    let renames = (prop::sample::select(keys), prop::sample::select(&NEW_IDS[..]));
    let property = |(key, id): (Key, &str)| {
        let Ok(after) = renamed(&before, &key, id) else {
            refused.update(|count| count + 1);
            return Ok(());
        };
        accepted.update(|count| count + 1);
        prop_assert_eq!(battles(&before, [&key.id, id]), battles(&after, [&key.id, id]));
        let back = renamed(&after, &Key::new(key.table, id), &key.id).unwrap();
        prop_assert_eq!(battles(&back, [&key.id, id]), battles(&before, [&key.id, id]));
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&renames, property).unwrap();
    assert!(accepted.get() > 100 && refused.get() > 20, "{accepted:?} {refused:?}");
}

#[test]
fn a_rename_that_would_capture_or_release_a_name_says_so() {
    let workspace = tangle();
    for (table, old, new) in [
        (Table::Units, "weak", "chief"),
        (Table::Units, "weak", "PLAYER"),
        (Table::Units, "weak", "a1"),
        (Table::Units, "rival", "zzz"),
        (Table::Attributes, "might", "turn"),
        (Table::Attributes, "early", "zzz"),
        (Table::Commands, "level", "turn"),
    ] {
        let refusal = renamed(&workspace, &Key::new(table, old), new).err();
        assert!(matches!(refusal, Some(ChangeError::ChangesMeaning(_))), "{old} to {new}: {refusal:?}");
    }
}

#[test]
fn a_use_that_a_patch_hides_is_renamed_too() {
    let folder = Folder::small();
    folder.write("game/patch.json", json!({ "patch": { "units": { "imp": { "intents": ["kick"] } } } }).to_string());
    folder.ok("rename game intents jab poke");
    std::fs::remove_file(folder.path("game/patch.json")).unwrap();
    assert_eq!(folder.built("game", "units", "imp")["intents"], Value::from(["poke"]));
}

#[cfg(unix)]
#[test]
fn a_renamed_script_keeps_its_encoding_and_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::small();
    let utf_16 =
        |text: &str| Vec::from_iter(format!("\u{feff}BB*imp#안녕\r\n{text}").encode_utf16().flat_map(u16::to_le_bytes));
    folder.write("game/hello.hgs", utf_16(""));
    std::fs::set_permissions(folder.path("game/hello.hgs"), PermissionsExt::from_mode(0o664)).unwrap();
    folder.ok("rename game scripts hello greeting");
    assert_eq!(folder.bytes("game/greeting.hgs"), utf_16("// former_ids: hello\r\n"));
    assert_eq!(folder.path("game/greeting.hgs").metadata().unwrap().permissions().mode() & 0o777, 0o664);
    assert!(!folder.path("game/hello.hgs").exists());
}
