//! One test, and the project that it stands for.

use std::collections::BTreeMap;
use std::sync::Arc;

use halfgrid_compiler::storage::Memory;
use halfgrid_compiler::{Packages, Workspace};
use halfgrid_game::{Party, Play};
use serde::Deserialize;
use serde_json::{Map, Value, json};

pub const ENCOUNTER: &str = "it";

#[derive(Deserialize)]
pub struct Case {
    /// Placements, with commas between them: a unit, its column and its row, then any of `2x2`, `leader`,
    /// `compressed` and `KEY=VALUE`. With neither side, there is no encounter.
    allies: Option<String>,
    enemies: Option<String>,
    /// The encounter's other keys.
    encounter: Value,
    /// Script lines that run as the battle starts.
    on_start: Option<String>,
    /// Further files of the project, by name.
    #[serde(default)]
    files: BTreeMap<String, String>,

    /// Every problem of the content, each as its code and then a part of `FILE:LINE POINTER: MESSAGE; HELP`.
    /// A test with this key plays no battle.
    pub problems: Option<Vec<String>>,

    pub party: Option<Party>,
    /// The language of what is said.
    pub language: Option<String>,
    pub turns: u32,
    #[serde(default)]
    pub plays: Vec<Play>,
    /// A part of the state after `turns`, as `view.rs` gives it. `"none"` is null, or a unit or a variable that is absent.
    pub expect: Option<Value>,
    /// Parts of the battle's log, in this order.
    #[serde(default)]
    pub told: Vec<String>,
    /// What the log must not hold.
    #[serde(default)]
    pub untold: Vec<String>,
    /// A part of the error that the battle must stop with.
    pub refused: Option<String>,

    /// Every other key is content, as in `halfgrid.json`.
    #[serde(flatten)]
    content: Map<String, Value>,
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

fn placement(side: &str, text: &str) -> Value {
    let words = Vec::from_iter(text.split_whitespace());
    let [unit, col, row, more @ ..] = &words[..] else { panic!("`{text}` needs a unit, a column and a row") };
    let [col, row] = [col, row].map(|number| number.parse::<u8>().unwrap());
    let mut placement = json!({ "unit": unit, "side": side, "col": col, "row": row });
    for &word in more {
        match word.split_once('=') {
            Some((key, value)) => placement[key] = serde_json::from_str(value).unwrap_or_else(|_| value.into()),
            None if word.starts_with(char::is_numeric) => placement["size"] = word.into(),
            None => placement[word] = true.into(),
        }
    }
    placement
}

impl Case {
    fn placements(&self) -> Vec<Value> {
        let of_side = |side: &str, list: &Option<String>| {
            Vec::from_iter(list.iter().flat_map(|list| list.split(',')).map(|text| placement(side, text)))
        };
        [of_side("ally", &self.allies), of_side("enemy", &self.enemies)].concat()
    }

    fn manifest(&self) -> Value {
        let mut manifest = Value::from(self.content.clone());
        let mut encounter = json!({ "placements": self.placements() });
        merge(&mut encounter, self.encounter.clone());
        if let Some(lines) = &self.on_start {
            manifest["scripts"]["opening"] = lines.as_str().into();
            encounter["on_start"] = "opening".into();
        }
        if self.allies.is_some() || self.enemies.is_some() {
            manifest["encounters"][ENCOUNTER] = encounter;
        }
        manifest
    }

    pub fn mentions(&self, word: &str) -> bool {
        let text = format!("{}{:?}", self.manifest(), self.files);
        text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == word)
    }

    pub fn workspace(&self) -> Workspace {
        let memory = Memory::default();
        memory.insert("/game/halfgrid.json", self.manifest().to_string().as_bytes());
        for (name, text) in &self.files {
            memory.insert(format!("/game/{name}"), text.as_bytes());
        }
        Workspace::open_in(Arc::new(memory), &Packages::new("/game")).unwrap()
    }
}
