//! Messages, and the files that are generated from the code. `INSTA_UPDATE=always` writes new snapshots.

use halfgrid_compiler::{Workspace, explain};
use halfgrid_schemas::{Code, schema};
use serde_json::json;

use crate::folder::Folder;
use crate::rig::{content, repository};

fn codes(text: String) -> Vec<Code> {
    Workspace::from_text(text).diagnostics().iter().map(|it| it.code).collect()
}

#[test]
fn each_codes_examples_are_true_and_its_message_is_pinned() {
    let folder = Folder::new();
    let mut messages = String::new();
    for &code in Code::ALL {
        let text = explain(code);
        let examples: Vec<_> =
            text.split("```json\n").skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect();
        let bad = match (code, &examples[..]) {
            (Code::Encoding, _) => b"{ \"units\": { \"\xb5\xb5\": {} } }".to_vec(),
            (Code::TooLarge, _) => "[".repeat(70).into_bytes(),
            // These need more than one file, so `mods.rs` and `causes.rs` have their examples.
            (Code::PatchConflict | Code::NotRead | Code::BrokenImage | Code::Unreadable, _) => continue,
            // These need two versions, so `updates.rs` has theirs.
            (Code::RemovedId | Code::BreaksSave | Code::BreaksMod | Code::UpdateEffect, _) => continue,
            (_, [bad, good]) => {
                assert!(
                    !codes(good.clone()).into_iter().any(|found| found == code || !found.is_warning()),
                    "{code}: {good}"
                );
                bad.clone().into_bytes()
            }
            _ => panic!("{code} has no examples"),
        };
        folder.write("halfgrid.json", bad);
        let shown = folder.run(1, "check --deny-warnings");
        messages += shown
            .split("\n\n")
            .find(|message| message.contains(&format!("[{code}]")))
            .unwrap_or_else(|| panic!("no {code} in {shown}"));
        messages += "\n\n";
    }
    insta::assert_snapshot!("messages", messages);
}

#[test]
fn every_problem_is_reported_once() {
    let errors = |placements, more| {
        Vec::from_iter(codes(content(placements, more).to_string()).into_iter().filter(|code| !code.is_warning()))
    };
    assert_eq!(
        errors("a post 1 1, e psot 1 1, e post 1 1", json!({ "encounters": { "it": { "crads": [] } } })),
        [Code::UnknownReference, Code::Overlap, Code::UnknownField]
    );
    assert_eq!(
        errors("a kid 1 1, e imp 1 1", json!({ "units": { "imp": { "hpp": 1 }, "kid": { "extends": "imp" } } })),
        [Code::UnknownField]
    );
    assert_eq!(
        errors(
            "a post 1 1, e post 1 1",
            json!({ "scripts": { "s": ["B_TLAK*THIS#a", "DELAY*1+", "0#dmg_check#0#dmg：1"] } })
        ),
        [Code::UnknownCommand, Code::Formula, Code::Formula]
    );
    assert_eq!(
        errors(
            "a post 1 1, e post 1 1",
            json!({ "intents": { "strike": { "action": [{ "do": "damge" }, { "do": "damage", "amout": 1 }] } } })
        ),
        [Code::Schema, Code::UnknownField]
    );
}

#[test]
fn a_mistake_inside_a_json_string_is_underlined_at_its_own_characters() {
    let text = r#"{ "scripts": { "s": "B_TALK*THIS#\"\uD83D\uDE00 도\"\nKILL_AL*1" } }"#;
    let workspace = Workspace::from_text(text.into());
    assert_eq!(&text[workspace.diagnostics()[0].location.span.clone()], "KILL_AL");
}

#[test]
fn a_broken_file_hides_nothing_and_blames_nobody() {
    let folder = Folder::sample();
    folder.write("game/units.json", folder.read("game/units.json").replacen("},", "}", 1));
    folder.write("game/more.JSON", r#"{ "cards": { "x": { "cost": -1 } } }"#);
    assert!(folder.run(1, "check game").ends_with("2 errors, 0 warnings\n"));
    assert!(folder.run(1, "check game/more.JSON").ends_with("1 error, 0 warnings\n"));
}

#[test]
fn a_script_with_bare_carriage_returns_is_not_read_as_one_comment() {
    let folder = Folder::sample();
    folder.write("game/scripts/goblin_king.hgs", folder.read("game/scripts/goblin_king.hgs").replace('\n', "\r"));
    assert!(folder.run(1, "check game").contains("bare carriage return"));
}

#[test]
fn a_long_chain_of_extends_is_refused() {
    let units: serde_json::Value = (0..3000)
        .map(|index| {
            (
                format!("u{index}"),
                if index == 0 { json!({ "hp": 1 }) } else { json!({ "extends": format!("u{}", index - 1) }) },
            )
        })
        .collect();
    assert_eq!(codes(json!({ "units": units }).to_string()), [Code::TooLarge]);
}

#[cfg(unix)]
#[test]
fn links_and_pipes_are_refused_and_never_followed_out() {
    let folder = Folder::sample();
    let game = folder.0.path().join("game");
    folder.write("secret.json", "secret");
    std::os::unix::fs::symlink("../secret.json", game.join("out.json")).unwrap();
    std::os::unix::fs::symlink(".", game.join("loop")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(game.join("pipe.json")).status().unwrap().success());
    let shown = folder.run(1, "check game");
    assert!(
        shown.contains("outside its package") && shown.contains("not a regular file") && !shown.contains("| secret"),
        "{shown}"
    );
}

/// `halfgrid schema -o schemas` writes them.
#[test]
fn the_checked_in_schemas_are_current() {
    for (name, text) in schema::by_file_name(&Default::default(), &Default::default())
        .map(|(name, it)| (name, schema::file_text(it, false)))
    {
        assert!(
            std::fs::read_to_string(repository().join("schemas").join(name)).unwrap() == text,
            "{name} is out of date"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_watcher_follows_no_link_out_of_a_package() {
    let folder = Folder::sample();
    let game = folder.0.path().canonicalize().unwrap().join("game");
    folder.write("outside/secret.json", "{}");
    std::os::unix::fs::symlink("../outside", game.join("link")).unwrap();
    let (sender, changes) = std::sync::mpsc::channel();
    let workspace = Workspace::open(&halfgrid_compiler::Packages::new(&game)).unwrap();
    let _watcher = halfgrid_compiler::Watcher::new(&workspace, move |paths| _ = sender.send(paths)).unwrap();
    folder.write("outside/secret.json", "[]");
    folder.write("game/new.json", "{}");
    assert_eq!(changes.recv().unwrap(), [game.join("new.json")]);
}
