//! Builds small projects, and plays them in this process. Each crate's tests use a part of it.
#![allow(dead_code)]

pub mod campaign;
pub mod road;

use std::path::{Path, PathBuf};

use halfgrid_compiler::{Build, Packages, Workspace};
use halfgrid_game::{Pack, Replay, Session};
use proptest::prelude::ProptestConfig;
use serde_json::{Value, json};

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().find(|it| it.join("tests/rig").is_dir()).unwrap().into()
}

pub fn sample() -> Workspace {
    Workspace::open(&Packages::new(repository().join("content"))).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub const UNITS: &str = r#"{
  "intents": {
    "jab": { "action": [{ "do": "damage", "amount": 5 }] },
    "kick": { "action": [{ "do": "damage", "amount": 7 }] }
  },
  "units": {
    "imp": { "name": "Imp", "hp": 20, "def": 2, "intents": ["jab"] }, // the weak one
    "ogre": { "name": "Ogre", "hp": 60, "intents": ["kick"] }
  }
}
"#;

pub fn mod_manifest(id: &str, mut content: Value) -> String {
    merge(&mut content, json!({ "package": { "id": id, "version": "1.0.0", "depends": { "game": "^1" } } }));
    format!("{content:#}")
}

/// Each is written as its side, unit, column and row, then any id: `a sword 3 1, e post 1 2 boss`.
pub fn placements(list: &str) -> Value {
    let placement = |text: &str| {
        let words = Vec::from_iter(text.split_whitespace());
        let side = if words[0] == "a" { "ally" } else { "enemy" };
        let [col, row] = [words[2], words[3]].map(|number| number.parse::<u8>().unwrap());
        let mut placement = json!({ "side": side, "unit": words[1], "col": col, "row": row });
        if let Some(&id) = words.get(4) {
            placement["id"] = id.into();
        }
        placement
    };
    list.split(',').map(placement).collect()
}

/// Content with three stock units, and an encounter `it` on 4×4 with a `list` of [`placements`].
pub fn content(list: &str, more: Value) -> Value {
    let mut content = json!({
        "lints": { "density": "allow" },
        "intents": { "strike": { "action": [{ "do": "damage", "amount": "[%atk%]" }] } },
        "units": { "post": { "hp": 100 }, "weak": { "hp": 10 }, "sword": { "hp": 100, "atk": 10, "intents": ["strike"] } },
        "encounters": { "it": { "grid": 4, "placements": placements(list) } },
    });
    merge(&mut content, more);
    content
}

pub fn merge(into: &mut Value, more: Value) {
    match more {
        Value::Object(keys) if into.is_object() => {
            for (key, value) in keys {
                merge(&mut into[key], value);
            }
        }
        more => *into = more,
    }
}

pub fn pack(content: &Value) -> Pack {
    let workspace = Workspace::from_text(content.to_string());
    Pack::open(workspace.build(Build::default()).unwrap_or_else(|_| panic!("{:#?}", workspace.diagnostics()))).unwrap()
}

/// The state after some turns, as `play` prints it.
pub fn state_after(content: &Value, turns: u32) -> Value {
    json!(Session::resume(&pack(content), &Replay::new("it", 1, turns, Vec::new()), &mut ()).unwrap().battle())
}

/// A fight of the stock units and a few more, with a hand of `cards`.
pub fn fight(list: &str, cards: &[&str], more: Value) -> Value {
    let mut extras = json!({
        "cards": {
            "sidestep": { "cost": 1, "effect": [{ "do": "move", "dir": "sideways" }] },
            "mend": { "cost": 1, "effect": [{ "do": "heal", "amount": 10 }] },
        },
        "units": {
            "gambler": { "hp": 10, "atk": 10, "dodge": 50, "intents": ["strike"] },
            "glass": { "hp": 10, "atk": 10, "speed": 50, "intents": ["strike"] },
            "ghost": { "hp": 10, "dodge": 80 },
        },
        "encounters": { "it": { "cards": cards } },
    });
    merge(&mut extras, more);
    content(list, extras)
}
