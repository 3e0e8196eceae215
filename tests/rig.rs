//! Builds small projects, and runs them in this process or through the built program.

use std::path::{Path, PathBuf};
use std::process::Command;

use halfgrid_compiler::{Build, Workspace};
use halfgrid_game::{Pack, Replay, Session};
use proptest::prelude::ProptestConfig;
use serde_json::{Value, json};

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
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

/// Content with three stock units, and an encounter `it` on 4×4. A placement is written `a sword 3 1` or `e post 1 2 2x2 leader`.
pub fn content(placements: &str, more: Value) -> Value {
    let placement = |text: &str| {
        let words: Vec<_> = text.split_whitespace().collect();
        let number = |at: usize| words[at].parse::<u8>().unwrap();
        let mut it = json!({ "side": if words[0] == "a" { "ally" } else { "enemy" }, "unit": words[1], "col": number(2), "row": number(3) });
        for word in &words[4..] {
            if word.contains('x') {
                it["size"] = json!(word);
            } else {
                it[word] = json!(true);
            };
        }
        it
    };
    let mut content = json!({
        "lints": { "density": "allow" },
        "intents": { "strike": { "action": [{ "do": "damage", "amount": "[%atk%]" }] } },
        "units": { "post": { "hp": 100 }, "weak": { "hp": 10 }, "sword": { "hp": 100, "atk": 10, "intents": ["strike"] } },
        "encounters": { "it": { "grid": 4, "placements": placements.split(',').map(placement).collect::<Value>() } },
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

/// A folder in which the built program runs.
pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the sample game in `game`.
    pub fn sample() -> Self {
        let folder = Self::new();
        folder.ok("new game --sample");
        folder
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        halfgrid_compiler::disk::write(&self.0.path().join(name), text.as_ref()).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_halfgrid"));
        command.args(line.split(' ')).current_dir(self.0.path());
        command
    }

    /// Runs a command that must end with `status`, and gives its standard output, then error if it failed.
    #[track_caller]
    pub fn run(&self, status: i32, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}\n{out}{error}");
        if status == 0 { out } else { out + &error }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        self.run(0, line)
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --format json"))).unwrap()
    }
}
