//! The open project's text: edits, undo, saving, and changes on disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use eframe::egui::Id;
use halfgrid_compiler::{Change, ChangeError, Source, Workspace, count, disk};

/// A file's text, or `None` if there is no such file.
pub type Texts = BTreeMap<PathBuf, Option<String>>;

/// One gesture: its name, and the text to go back to.
struct Step {
    name: String,
    texts: Texts,
}

pub struct Document {
    pub workspace: Workspace,
    /// What the workspace would be if the drag under way were dropped.
    pub trial: Option<Workspace>,
    /// Rises whenever the workspace changes.
    pub revision: u64,
    /// What is on disk, for each file with unsaved edits.
    pub saved: Texts,
    /// Files that have changed both here and on disk.
    pub conflicts: Vec<(PathBuf, Option<Source>)>,
    /// The last thing that the designer should be told.
    pub notice: String,
    undo: Vec<Step>,
    redo: Vec<Step>,
    gesture: Option<Id>,
}

impl Document {
    pub fn new(workspace: Workspace) -> Self {
        let (saved, conflicts, notice, undo, redo) = Default::default();
        Self { workspace, trial: None, revision: 1, saved, conflicts, notice, undo, redo, gesture: None }
    }

    pub fn shown(&self) -> &Workspace {
        self.trial.as_ref().unwrap_or(&self.workspace)
    }

    pub fn text(&self, path: &Path) -> Option<String> {
        self.workspace.source(path).map(|source| source.text().into())
    }

    /// Puts texts in, and gives those that they replace.
    fn swap(&mut self, texts: Texts) -> Texts {
        let before: Texts = texts.keys().map(|path| (path.clone(), self.text(path))).collect();
        self.workspace.set_texts(texts);
        for (path, old) in &before {
            let now = self.text(path);
            if *self.saved.entry(path.clone()).or_insert_with(|| old.clone()) == now {
                self.saved.remove(path);
            }
        }
        self.revision += 1;
        before
    }

    /// Edits with the same `gesture` join into one undo step until [`Document::end_gesture`].
    pub fn edit(
        &mut self,
        name: &str,
        gesture: Option<Id>,
        make: impl FnOnce(&mut Change) -> Result<(), ChangeError>,
    ) -> bool {
        let mut change = self.workspace.change();
        if let Err(error) = make(&mut change) {
            self.notice = format!("{name}: {error}");
            return false;
        }
        self.apply(name, gesture, change.into_texts().into_iter().collect());
        true
    }

    pub fn apply(&mut self, name: &str, gesture: Option<Id>, texts: Texts) {
        if texts.is_empty() {
            return;
        }
        let before = self.swap(texts);
        match self.undo.last_mut().filter(|_| gesture.is_some() && gesture == self.gesture) {
            Some(step) => {
                for (path, text) in before {
                    step.texts.entry(path).or_insert(text);
                }
            }
            None => self.undo.push(Step { name: name.into(), texts: before }),
        }
        self.redo.clear();
        self.gesture = gesture;
        self.notice = String::new();
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// The name of the step that undo, or else redo, would take.
    pub fn next_step(&self, back: bool) -> Option<&str> {
        if back { &self.undo } else { &self.redo }.last().map(|step| &*step.name)
    }

    pub fn travel(&mut self, back: bool) {
        let Some(Step { name, texts }) = if back { &mut self.undo } else { &mut self.redo }.pop() else { return };
        self.notice = format!("{} {name}", if back { "Undid:" } else { "Redid:" });
        self.gesture = None;
        let texts = self.swap(texts);
        if back { &mut self.redo } else { &mut self.undo }.push(Step { name, texts });
    }

    fn unsaved(&self) -> Vec<PathBuf> {
        self.saved.keys().cloned().collect()
    }

    /// Whether everything is now on disk. A file that has changed there is never overwritten unasked.
    pub fn save(&mut self) -> bool {
        self.disk_changed(&self.unsaved());
        if !self.conflicts.is_empty() {
            return false;
        }
        let paths = self.unsaved();
        self.notice = match self.workspace.save(paths.iter().map(PathBuf::as_path)) {
            Ok(()) => {
                self.saved.clear();
                "Saved".into()
            }
            Err(error) => {
                // Some may have been replaced before one failed.
                self.disk_changed(&paths);
                format!("Not saved: {error}. Your edits are still here.")
            }
        };
        self.saved.is_empty()
    }

    /// Writes a new file in the project's hidden folder for runs, where it is not taken for content, and says where.
    pub fn keep_run(&mut self, stem: &str, extension: &str, text: &str) {
        let root = self.workspace.root();
        let mut numbered = (1..).map(|number| root.join(".runs").join(format!("{stem}-{number}.{extension}")));
        let path = numbered.find(|path| !path.exists()).unwrap_or_default();
        self.notice = match disk::write_inside(root, &path, text.as_bytes()) {
            Ok(()) => format!("Saved {}", path.display()),
            Err(error) => format!("Not saved: {error}"),
        };
    }

    /// Reloads clean files. Our own saves change nothing here, since their text is what we already have.
    pub fn disk_changed(&mut self, paths: &[PathBuf]) {
        let files = self.workspace.read_disk(paths).unwrap_or_else(|error| {
            self.notice = error.to_string();
            Vec::new()
        });
        let mut reloaded = Vec::new();
        for (path, source) in files {
            let on_disk = source.as_ref().map(|source| source.text().to_owned());
            let here = self.text(&path);
            self.conflicts.retain(|(known, _)| *known != path);
            match self.saved.get(&path) {
                _ if on_disk == here => _ = self.saved.remove(&path),
                Some(saved) if *saved == on_disk => {}
                Some(_) => self.conflicts.push((path, source)),
                None => reloaded.push((path, source)),
            }
        }
        if reloaded.is_empty() && self.workspace.may_hold_sprites(paths) {
            self.workspace.accept(Vec::new());
            self.revision += 1;
        }
        self.reload(reloaded);
    }

    fn reload(&mut self, files: Vec<(PathBuf, Option<Source>)>) {
        if files.is_empty() {
            return;
        }
        // Undoing past this point would silently take back someone else's change.
        for steps in [&mut self.undo, &mut self.redo] {
            let last = steps.iter().rposition(|step| files.iter().any(|(path, _)| step.texts.contains_key(path)));
            steps.drain(..last.map_or(0, |last| last + 1));
        }
        self.notice = format!("Reloaded {} from disk", count(files.len(), "file"));
        self.workspace.accept(files);
        self.revision += 1;
    }

    /// Settles the first conflict. Taking the disk's text can be undone.
    pub fn resolve(&mut self, keep_mine: bool) {
        let (path, source) = self.conflicts.remove(0);
        let on_disk = source.map(|source| source.text().to_owned());
        self.saved.insert(path.clone(), on_disk.clone());
        if !keep_mine {
            self.apply("Take the file from disk", None, [(path, on_disk)].into());
        }
    }
}
