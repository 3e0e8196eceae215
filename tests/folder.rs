//! Runs the built program in a folder of its own.

use std::path::PathBuf;
use std::process::Command;

use halfgrid_compiler::{Packages, Workspace};
use serde_json::{Value, json};

use crate::rig::{UNITS, merge, mod_manifest, placements};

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

    /// With a small project in `game`: [`UNITS`], and an encounter `duel` in which the ogre beats the imp with no dice.
    pub fn small() -> Self {
        let folder = Self::new();
        let manifest = json!({
            "package": { "id": "game", "version": "1.0.0" },
            "lints": { "unused": "allow", "density": "allow", "never-acts": "allow" },
        });
        folder.write("game/halfgrid.json", manifest.to_string());
        folder.write("game/units.json", UNITS);
        folder.write_duel("a ogre 3 1, e imp 1 1", json!({}));
        folder
    }

    /// Replaces `duel`. `more` has its other keys.
    pub fn write_duel(&self, list: &str, mut more: Value) {
        merge(&mut more, json!({ "grid": 3, "placements": placements(list) }));
        self.write("game/duel.json", format!("{:#}\n", json!({ "encounters": { "duel": more } })));
    }

    /// A mod of `game`, in a folder named after it.
    pub fn write_mod(&self, id: &str, content: Value) {
        self.write(&format!("{id}/halfgrid.json"), mod_manifest(id, content));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    pub fn workspace(&self, project: &str) -> Workspace {
        Workspace::open(&Packages::new(self.path(project))).unwrap()
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no `{old}` in {text}");
        self.write(name, text.replace(old, new));
    }

    /// A definition as it is built. `project` is a path and any flags.
    pub fn built(&self, project: &str, table: &str, id: &str) -> Value {
        halfgrid_compiler::json::value(&self.ok(&format!("inspect {project}"))).unwrap()[table][id].take()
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
        command.args(line.split(' ')).current_dir(self.0.path()).env("LANGUAGE", "en");
        command
    }

    /// The standard output and error of a command that must end with `status`.
    #[track_caller]
    fn streams(&self, status: i32, line: &str) -> [String; 2] {
        let output = self.command(line).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}\n{out}{error}");
        [out, error]
    }

    /// Runs a command that must end with `status`, and gives its standard output, then error if it failed.
    #[track_caller]
    pub fn run(&self, status: i32, line: &str) -> String {
        let [out, error] = self.streams(status, line);
        if status == 0 { out } else { out + &error }
    }

    /// Asserts that a command ends with `status` and says each of `parts`, and gives all that it said.
    #[track_caller]
    pub fn says(&self, status: i32, line: &str, parts: &[&str]) -> String {
        let said = self.streams(status, line).concat();
        for part in parts {
            assert!(said.contains(part), "`{line}` does not say `{part}`:\n{said}");
        }
        said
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
