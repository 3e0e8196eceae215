//! What goes out of a project or comes into it as a file: packs, zips, sheets and art.

use std::path::Path;
use std::sync::Arc;

use halfgrid_compiler::{Build, Key, file_stem};
use halfgrid_jobs::JobError;
use halfgrid_jobs::sheet::{self, Import, Options, Selection};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::state::Project;
use crate::model::commands::dialog::Incoming;
use crate::model::document::place::Tab;
use crate::model::document::proposal::Proposal;
use crate::model::editing::edit::Edit;
use crate::model::notices::{Notices, Outcome, Topic, Trouble, refuse};
use crate::model::wording::reasons;

impl Project {
    fn with_caveat(&self, done: String) -> String {
        let is_saved = self.document.unsaved_count() == 0;
        if is_saved { format!("{done}.") } else { say!("done-with-your-unsaved-edits", done) }
    }

    pub(super) fn build(&mut self, notices: &mut Notices) -> Outcome {
        self.shows_problems |= self.workspace().has_errors();
        let workspace = self.workspace();
        let options = Build { images: true, ..Build::default() };
        let bytes = workspace
            .build(options)
            .or_else(|why| refuse(say!("no-pack-was-built-why", why = reasons::of_blocked(&why))))?;
        let name = format!("{}.hgpack", file_stem(&workspace.package().id));
        let file = self
            .host
            .deliver_inside(workspace, name.as_ref(), &bytes)
            .map_err(|error| Trouble::Failed(Topic::Build, say!("name-cant-be-written-error", name, error)))?;
        notices.clear(Topic::Build);
        notices.say(self.with_caveat(say!("built-file", file = file.display())));
        Ok(())
    }

    pub(super) fn write_out(
        &self,
        file: &Path,
        make: impl FnOnce() -> Result<Vec<u8>, JobError>,
        notices: &mut Notices,
    ) -> Outcome {
        let written = make().and_then(|bytes| self.host.deliver(self.workspace(), file, &bytes));
        let file = written.or_else(|why| refuse(say!("nothing-was-written-why", why)))?;
        notices.say(self.with_caveat(say!("wrote-file", file = file.display())));
        Ok(())
    }

    pub(super) fn package(&mut self, file: &Path, notices: &mut Notices) -> Outcome {
        // Where a download is the only way out, unfinished work must get out too.
        if self.workspace().has_errors() && !self.host.holds_projects() {
            self.shows_problems = true;
            return refuse(say!("nothing-was-written-why", why = say!("content-has-errors")));
        }
        // A zip is made of the stored files.
        if self.document.unsaved_count() > 0 {
            self.save(notices)?;
        }
        let (workspace, root) = (self.workspace(), self.workspace().root());
        let (project, held) = (workspace.packages().project, self.host.held_files(root));
        match &held[..] {
            [(lone_file, bytes)] if *lone_file == project => {
                self.write_out(lone_file, || Ok(bytes.to_vec()), notices)?
            }
            _ => {
                let others = held.iter().filter(|(path, _)| *path != project);
                let named = others.map(|(path, bytes)| (self.file_name(path).replace('\\', "/"), bytes.to_vec()));
                self.write_out(file, || Ok(workspace.zip_with(named)?.bytes), notices)?;
            }
        }
        self.host.note_download(root).map_err(|error| Trouble::Failed(Topic::Storage, error.to_string()))
    }

    pub(super) fn export(&self, selection: &Selection, file: &Path, notices: &mut Notices) -> Outcome {
        self.write_out(file, || sheet::export(self.workspace(), selection, file), notices)
    }

    /// What importing a sheet would change.
    pub fn import_of(&self, incoming: &Incoming) -> Arc<Result<Import, String>> {
        self.import.get((self.document.revision(), incoming.clone()), || {
            let options = Options {
                adds: true,
                overwrites: incoming.overwrites,
                declares: incoming.declares,
                ..Options::default()
            };
            sheet::import(&*self.host.files(), self.workspace(), &incoming.file, &options).map_err(reasons::of_job)
        })
    }

    pub(super) fn import(&self, incoming: &Incoming) -> Outcome<Proposal> {
        let not_imported = |why: String| Trouble::Refused(say!("nothing-was-imported-why", why));
        let import = self.import_of(incoming);
        let import = import.as_ref().as_ref().map_err(|why| not_imported(why.clone()))?;
        if !import.faults.is_empty() {
            return Err(not_imported(say!(
                "sheet-has-problems",
                problems = say!("count-problem", count = import.faults.len())
            )));
        }
        let change = import.change(self.workspace()).map_err(|why| not_imported(why.to_string()))?;
        let remark = Some(say!("imported-values", values = say!("count-value", count = import.changes.len())));
        Ok(Proposal { remark, ..Proposal::new(say!("import-sheet"), change, &self.place) })
    }

    /// The unit that is selected on the board, or whose page is open.
    pub fn unit_in_view(&self) -> Option<Key> {
        let selected = || self.occupant(self.place.on_tab(Tab::Board)?, *self.place.selection.first()?);
        self.place.definition().filter(|key| key.table.namespace() == Table::Units).cloned().or_else(selected)
    }

    /// Has the images that were dropped follow an undo, a redo or a save.
    pub(super) fn follow_art(&mut self, notices: &mut Notices) -> Outcome {
        let saved = self.document.saved_texts();
        let texts = self.workspace().sources().map(|it| it.text()).chain(saved.values().flatten().map(String::as_str));
        match self.art.keep_only(&*self.host, texts)? {
            changed if changed.is_empty() => Ok(()),
            changed => self.disk_changed(&changed, notices).map(drop),
        }
    }

    pub(super) fn set_art(&mut self, unit: Option<Key>, file: &Path) -> Outcome<Proposal> {
        let Some(unit) = unit.or_else(|| self.unit_in_view()) else {
            return refuse(say!("drop-image-on-unit"));
        };
        let name = self
            .art
            .adopt(&*self.host, self.document.workspace(), &unit, file)
            .or_else(|why| refuse(say!("file-cant-be-used-why", file = file.display(), why)))?;
        let remark = Some(say!("art-of-unit-is-now", unit = self.name_of(&unit), name));
        Ok(Proposal { remark, ..Edit::set(&unit, &["sprite"], Some(name.into())).propose(self.teller(), &self.place)? })
    }
}
