//! Saving, and taking in what has changed in a project's folder.

use std::path::PathBuf;

use halfgrid_compiler::three_way::Choice;
use halfgrid_schemas::content::Placement;
use halfgrid_words::say;

use super::state::Project;
use crate::model::document::Arrivals;
use crate::model::document::backup::Unsaved;
use crate::model::document::place::Place;
use crate::model::document::proposal::Proposal;
use crate::model::editing::board::encounter;
use crate::model::notices::{Notices, Outcome, Topic, Trouble, refuse};

impl Project {
    fn placements(&self) -> Vec<Placement> {
        let shown = self.place.definition().and_then(|key| encounter(self.workspace(), key));
        shown.map_or(Vec::new(), |it| it.placements.clone())
    }

    /// Keeps the same units selected, though someone else may have added or removed others before them.
    fn follow_selection(&mut self, before: &[Placement]) {
        let now = self.placements();
        let find = |&index: &usize| {
            let old = before.get(index)?;
            let in_place = now.get(index).filter(|it| it.unit == old.unit && now.len() == before.len());
            now.iter().position(|it| it == old).or(in_place.map(|_| index))
        };
        self.place.selection = self.place.selection.iter().filter_map(find).collect();
    }

    pub(super) fn disk_changed(&mut self, paths: &[PathBuf], notices: &mut Notices) -> Outcome<Arrivals> {
        let (placements, before) = (self.placements(), self.workspace().clone());
        let arrivals = self
            .document
            .disk_changed(paths)
            .map_err(|error| Trouble::Failed(Topic::Reload, say!("change-on-disk-was-not", error)))?;
        notices.clear(Topic::Reload);
        if arrivals.merged > 0 {
            notices.say(say!("merged-in-files", files = say!("count-file", count = arrivals.merged)));
        } else if arrivals.reloaded > 0 {
            notices.say(say!("reloaded-files-from-disk", files = say!("count-file", count = arrivals.reloaded)));
        }
        if arrivals != Arrivals::default() {
            self.follow_selection(&placements);
            self.note_theirs(before, notices);
        }
        Ok(arrivals)
    }

    pub(super) fn settle(&mut self, choices: &[Choice], notices: &mut Notices) -> Outcome {
        let (placements, before) = (self.placements(), self.workspace().clone());
        self.document.settle(choices, &self.place);
        self.note_theirs(before, notices);
        self.follow_selection(&placements);
        match self.document.clash() {
            Some(_) => {}
            None if std::mem::take(&mut self.is_saving) => self.save(notices)?,
            None => notices.say(say!("merged-changes-from-disk")),
        }
        Ok(())
    }

    /// What has changed on disk is merged in first, and never overwritten unasked.
    pub fn save(&mut self, notices: &mut Notices) -> Outcome {
        let failed = |why: String| Trouble::Failed(Topic::Save, say!("not-saved-why-your-edits", why));
        let arrivals = self.disk_changed(&self.document.unsaved(), notices)?;
        self.is_saving = self.document.clash().is_some();
        if self.is_saving {
            return refuse(say!("not-saved-yet-some-values"));
        }
        let paths = self.document.unsaved();
        let written = self.document.write();
        // A failed save may have replaced some files, and a saved manifest may change which files are content.
        self.disk_changed(&paths, notices)?;
        written.map_err(|error| failed(error.to_string()))?;
        notices.clear(Topic::Save);
        notices.say(match (paths.len(), arrivals.merged) {
            (0, _) => say!("everything-is-saved").into(),
            (files, 0) => say!("saved-files", files = say!("count-file", count = files)),
            (files, _) => say!("saved-files-merged-with-changes", files = say!("count-file", count = files)),
        });
        self.keep(notices);
        self.refresh_baseline(notices);
        self.follow_art(notices)
    }

    /// What has changed on disk since the backup is merged with it.
    pub(super) fn restore_backup(&mut self, notices: &mut Notices) -> Outcome {
        let Some(Unsaved { saved, edited }) = self.backup.accept() else { return Ok(()) };
        let paths = Vec::from_iter(edited.keys().cloned());
        self.document.assume_on_disk(saved);
        let (before, after) = (self.place.clone(), self.place.clone());
        let name = say!("restore-unsaved-work").into();
        self.document.apply(Proposal { name, texts: edited, gesture: None, before, after, remark: None });
        notices.say(say!("restored-unsaved-edits-in-files", files = say!("count-file", count = paths.len())));
        self.disk_changed(&paths, notices).map(drop)
    }

    pub(super) fn discard_backup(&mut self, notices: &mut Notices) {
        self.backup.discard(&*self.host, notices);
        if !self.place.page.exists_in(self.workspace()) {
            self.place = Place::first(self.workspace());
        }
    }
}
