//! The workspace with its unsaved edits, kept in step with the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use halfgrid_compiler::three_way::{Choice, Conflict};
use halfgrid_compiler::{ChangeError, OpenError, Source, Workspace};
use halfgrid_words::say;

use super::history::{History, Step};
use super::outside::Outside;
use crate::model::document::gesture::Gesture;
use crate::model::document::place::{Place, Tab, Target, Way};
use crate::model::document::proposal::{Proposal, Texts};

/// A file in which the designer and someone else changed the same values. It stays as it is until that is settled.
pub struct Clash {
    pub path: PathBuf,
    pub conflicts: Vec<Conflict>,
    on_disk: Option<Source>,
}

/// How many files were taken in from disk.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arrivals {
    pub reloaded: usize,
    /// These had unsaved edits, which they still have.
    pub merged: usize,
}

/// A step that was undone or redone.
pub struct Travelled {
    pub name: String,
    pub place: Place,
    /// False if changes from disk have replaced all that it did.
    pub changed_anything: bool,
}

/// A file from disk, joined with the text here.
struct Joined {
    path: PathBuf,
    on_disk: Option<Source>,
    text: Option<String>,
    change: Outside,
}

pub struct Document {
    workspace: Workspace,
    revision: u64,
    /// What is on disk, for each file with unsaved edits.
    saved: BTreeMap<PathBuf, Option<Source>>,
    /// The texts of a save that failed. Some of them may have reached the disk.
    half_saved: Texts,
    clashes: Vec<Clash>,
    history: History,
}

fn text_of(source: Option<&Source>) -> Option<String> {
    source.map(|source| source.text().into())
}

impl Document {
    pub fn new(workspace: Workspace) -> Self {
        let (saved, half_saved, clashes, history) = Default::default();
        Self { workspace, revision: 1, saved, half_saved, clashes, history }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// Rises whenever the workspace changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Has all that follows from the workspace worked out again.
    pub fn touch(&mut self) {
        self.revision += 1;
    }

    pub fn text(&self, path: &Path) -> Option<String> {
        text_of(self.workspace.source(path))
    }

    /// The files with unsaved edits.
    pub fn unsaved(&self) -> Vec<PathBuf> {
        self.saved.keys().cloned().collect()
    }

    pub fn unsaved_count(&self) -> usize {
        self.saved.len()
    }

    /// What the unsaved files were on disk.
    pub fn saved_texts(&self) -> Texts {
        self.saved.iter().map(|(path, source)| (path.clone(), text_of(source.as_ref()))).collect()
    }

    pub fn clash(&self) -> Option<&Clash> {
        self.clashes.first()
    }

    pub fn gesture(&self) -> Option<Gesture> {
        self.history.gesture()
    }

    /// The name of the step that undo or redo would take.
    pub fn next_step(&self, way: Way) -> Option<&str> {
        self.history.next(way).map(|step| &*step.name)
    }

    fn current(&self, texts: &Texts) -> Texts {
        texts.keys().map(|path| (path.clone(), self.text(path))).collect()
    }

    fn put(&mut self, texts: Texts) {
        self.revision += 1;
        let paths = Vec::from_iter(texts.keys().cloned());
        let mut restored = Vec::new();
        let mut edited = Vec::new();
        for (path, text) in texts {
            let here = self.workspace.source(&path);
            let saved = self.saved.entry(path.clone()).or_insert_with(|| here.cloned());
            let is_as_saved = saved.as_ref().map(Source::text) == text.as_deref();
            // The saved file knows its encoding, which text alone does not.
            if is_as_saved || here.is_none() && saved.is_some() {
                restored.push((path.clone(), saved.clone()));
            }
            if !is_as_saved {
                edited.push((path, text));
            }
        }
        if !restored.is_empty() {
            self.workspace.accept(restored);
        }
        if !edited.is_empty() {
            self.workspace.set_texts(edited);
        }
        for path in paths {
            if self.saved[&path].as_ref().map(Source::text) == self.workspace.source(&path).map(Source::text) {
                self.saved.remove(&path);
            }
        }
    }

    pub fn apply(&mut self, proposal: Proposal) {
        let Proposal { name, texts, gesture, before, after, .. } = proposal;
        if !texts.is_empty() {
            // The step is recorded first, so that a text that makes the compiler panic can still be undone.
            self.history.record(Step::new(name, before, after), self.current(&texts), gesture);
            self.put(texts);
        }
    }

    pub fn end_word(&mut self) {
        self.history.end_word();
    }

    pub fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    pub fn cancel_gesture(&mut self) {
        let texts = self.history.cancel_gesture();
        if !texts.is_empty() {
            self.put(texts);
        }
    }

    pub fn travel(&mut self, way: Way) -> Option<Travelled> {
        let mut step = self.history.take(way)?;
        let texts = step.take_texts();
        let current = self.current(&texts);
        let mut place = if way == Way::Back { step.before.clone() } else { step.after.clone() };
        if let Some(file) = place.file.as_ref().filter(|_| place.tab == Tab::Source)
            && let (Some(Some(old)), Some(Some(new))) = (current.get(file), texts.get(file))
        {
            let first_difference = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count();
            place.target = Some(Target::Byte(new.floor_char_boundary(first_difference)));
        }
        let travelled = Travelled { name: step.name.clone(), place, changed_anything: texts != current };
        step.remember(current);
        self.history.taken(way, step);
        self.put(texts);
        Some(travelled)
    }

    /// Writes the unsaved files. Call [`Self::disk_changed`] on them first, and don't call it while there is a clash.
    pub fn write(&mut self) -> Result<(), ChangeError> {
        self.history.end_gesture();
        if let Err(error) = self.workspace.save(self.saved.keys().map(PathBuf::as_path)) {
            self.half_saved = self.current(&self.saved_texts());
            return Err(error);
        }
        self.saved.clear();
        self.half_saved.clear();
        Ok(())
    }

    /// Goes back to texts that were once on disk, as if they still were. Edits made from them can then be put on top.
    pub fn assume_on_disk(&mut self, texts: Texts) {
        self.workspace.set_texts(texts);
        self.revision += 1;
    }

    /// Takes in what is on disk at or below `paths`. Our own saves change nothing, since we have their text.
    pub fn disk_changed(&mut self, paths: &[PathBuf]) -> Result<Arrivals, OpenError> {
        let mut files = BTreeMap::from_iter(self.workspace.read_disk(paths)?);
        // The workspace does not know of a file that is deleted here, so it can't tell when that goes from disk too.
        for path in self.saved.keys().filter(|file| paths.iter().any(|path| file.starts_with(path))) {
            files.entry(path.clone()).or_insert(None);
        }
        let mut arrived = Vec::new();
        for (path, on_disk) in files {
            self.clashes.retain(|clash| clash.path != path);
            let last_seen = self.saved.get(&path).map_or(self.workspace.source(&path), Option::as_ref);
            let is_unchanged = match (last_seen, &on_disk) {
                (Some(old), Some(new)) => old.is_stored_like(new),
                (old, new) => old.is_none() && new.is_none(),
            };
            if is_unchanged {
                continue;
            }
            let joined = self.join(path, on_disk);
            if joined.change.overruled.is_empty() {
                arrived.push(joined);
            } else {
                let Joined { path, on_disk, change, .. } = joined;
                self.clashes.push(Clash { path, conflicts: change.overruled, on_disk });
            }
        }
        if arrived.is_empty() && self.workspace.may_hold_sprites(paths) {
            self.workspace.accept(Vec::new());
            self.revision += 1;
        }
        Ok(self.take_in(arrived))
    }

    /// Keeps our side of every conflict.
    fn join(&self, path: PathBuf, on_disk: Option<Source>) -> Joined {
        let ours = self.text(&path);
        let mut change = Outside {
            before: self.saved.get(&path).map_or_else(|| ours.clone(), |saved| text_of(saved.as_ref())),
            after: text_of(on_disk.as_ref()),
            is_text: on_disk.as_ref().is_none_or(Source::is_text),
            overruled: Vec::new(),
        };
        let mut conflicts = Vec::new();
        let text = change.join(&path, ours.as_deref(), &mut |conflict| {
            conflicts.push(conflict.clone());
            Choice::Ours
        });
        change.overruled = conflicts;
        Joined { path, on_disk, text, change }
    }

    fn take_in(&mut self, files: Vec<Joined>) -> Arrivals {
        let mut arrivals = Arrivals::default();
        let mut sources = Vec::new();
        let mut unsaved = Texts::new();
        for Joined { path, on_disk, text, change } in files {
            self.saved.remove(&path);
            if text != change.after {
                arrivals.merged += 1;
                unsaved.insert(path.clone(), text);
            } else if change.after != self.text(&path) {
                arrivals.reloaded += 1;
            }
            let is_our_own = self.half_saved.remove(&path).is_some_and(|text| text == change.after);
            if !is_our_own {
                self.history.outside_change(&path, change);
            }
            sources.push((path, on_disk));
        }
        if !sources.is_empty() {
            self.workspace.accept(sources);
            self.put(unsaved);
        }
        arrivals
    }

    /// Settles the first clash, with a choice for each of its conflicts. Taking the disk's values is a step that can be
    /// undone. If the conflicts are no longer those that were shown, nothing is settled, and they are asked anew.
    pub fn settle(&mut self, choices: &[Choice], place: &Place) {
        if self.clashes.is_empty() {
            return;
        }
        let Clash { path, conflicts, on_disk } = self.clashes.remove(0);
        let joined = self.join(path.clone(), on_disk);
        let now = &joined.change.overruled;
        if !now.is_empty() && (*now != conflicts || now.len() != choices.len()) {
            return self.clashes.insert(0, Clash { path, conflicts: joined.change.overruled, on_disk: joined.on_disk });
        }
        let mut choices = choices.iter().copied();
        let ours = self.text(&path);
        let chosen = joined.change.join(&path, ours.as_deref(), &mut |_| choices.next().unwrap_or(Choice::Ours));
        self.take_in(vec![joined]);
        if chosen != self.text(&path) {
            let texts = Texts::from([(path, chosen)]);
            let (before, after) = (place.clone(), place.clone());
            self.apply(Proposal {
                name: say!("take-from-disk").into(),
                texts,
                gesture: None,
                before,
                after,
                remark: None,
            });
        }
    }
}
