//! Someone else, who changes the project on disk, and knows what it would be with only those changes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use halfgrid_compiler::{disk, json};
use serde_json::Value;

use super::dice::Dice;

pub fn content_in(root: &Path) -> BTreeMap<PathBuf, String> {
    let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let paths = walkdir::WalkDir::new(root).into_iter().filter_entry(is_shown).map(|entry| entry.unwrap().into_path());
    let content = paths.filter(|path| path.extension().is_some_and(|it| it == "json" || it == "hgs"));
    content.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// The pointers of the numbers that are reached by keys alone. A position in a list could be another item's by now.
fn numbers(value: &Value, pointer: &str, found: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten().filter(|(key, _)| *key != "format") {
        let pointer = format!("{pointer}{}", json::join_pointer(&[key]));
        numbers(inner, &pointer, found);
        found.extend(inner.is_i64().then_some(pointer));
    }
}

pub struct Colleague {
    root: PathBuf,
    expected: BTreeMap<PathBuf, String>,
    changes: usize,
}

impl Colleague {
    pub fn new(root: &Path) -> Self {
        Self { root: root.into(), expected: content_in(root), changes: 0 }
    }

    /// Makes one change, most often to a file in `unsaved`, and gives the paths that it touched.
    pub fn change(&mut self, dice: &mut Dice, unsaved: &[PathBuf]) -> Vec<PathBuf> {
        self.changes += 1;
        if dice.one_in(8) {
            return vec![self.add_or_remove_a_file()];
        }
        let known = Vec::from_iter(self.expected.keys().cloned());
        let candidates = if unsaved.is_empty() || dice.one_in(4) { &known } else { unsaved };
        let path = dice.pick(candidates).clone();
        let (Some(expected), Ok(on_disk)) = (self.expected.get_mut(&path), std::fs::read_to_string(&path)) else {
            return Vec::new();
        };
        let values = json::value(expected).zip(json::value(&on_disk)).filter(|_| !dice.one_in(4));
        let mut pointers = Vec::new();
        if let Some((expected, on_disk)) = &values {
            numbers(expected, "", &mut pointers);
            pointers.retain(|pointer| expected.pointer(pointer) == on_disk.pointer(pointer));
        }
        let pointer = (!pointers.is_empty()).then(|| dice.pick(&pointers));
        let changed = |text: &str| match pointer.zip(values.as_ref()) {
            Some((pointer, (old, _))) => {
                let new = old.pointer(pointer).and_then(Value::as_i64).unwrap().saturating_add(1);
                json::set(text, &json::split_pointer(pointer), Some(&new.into())).unwrap()
            }
            None => format!("// note {}\n{text}", self.changes),
        };
        disk::write(&path, changed(&on_disk).as_bytes()).unwrap();
        *expected = changed(expected);
        vec![path]
    }

    fn add_or_remove_a_file(&mut self) -> PathBuf {
        let visitor = self.expected.keys().find(|path| path.starts_with(self.root.join("visitors"))).cloned();
        if let Some(path) = visitor {
            // An edit that was saved and then undone would be in conflict with its removal, and may be the one to stay.
            if std::fs::read_to_string(&path).ok().as_ref() != self.expected.get(&path) {
                return path;
            }
            std::fs::remove_file(&path).unwrap();
            self.expected.remove(&path);
            return path;
        }
        let path = self.root.join(format!("visitors/{}.json", self.changes));
        let text = "{\n  \"units\": {\n    \"visitor\": { \"hp\": 10 }\n  }\n}\n";
        disk::write(&path, text.as_bytes()).unwrap();
        self.expected.insert(path.clone(), text.into());
        path
    }

    pub fn assert_only_its_changes_are_left(&self) {
        let found = content_in(&self.root);
        for path in found.keys().chain(self.expected.keys()) {
            assert_eq!(found.get(path), self.expected.get(path), "{}", path.display());
        }
    }
}
