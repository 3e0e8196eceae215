//! What goes out of a project or comes into it as a file: packs, zips, sheets and art.

use std::path::Path;
use std::sync::Arc;

use halfgrid_compiler::{Build, Key, count, disk};
use halfgrid_jobs::JobError;
use halfgrid_jobs::destination::Guard;
use halfgrid_jobs::sheet::{self, Import, Options, Selection};
use halfgrid_schemas::Table;

use super::state::Project;
use crate::model::board::encounter;
use crate::model::dialog::Incoming;
use crate::model::edit::Edit;
use crate::model::notices::{Notices, Outcome, Topic, Trouble, refuse};
use crate::model::place::Tab;
use crate::model::proposal::Proposal;

/// The project's folder for the images that are dropped on units.
const ART: &str = "art";
const HEAVIEST_IMAGE: usize = 64 << 20;

impl Project {
    fn caveat(&self) -> &'static str {
        if self.document.unsaved_count() > 0 { ", with your unsaved edits in it" } else { "" }
    }

    pub(super) fn build(&mut self, notices: &mut Notices) -> Outcome {
        self.shows_problems |= self.workspace().has_errors();
        let workspace = self.workspace();
        let mut options = Build::default();
        options.images = true;
        let bytes = workspace.build(options).or_else(|why| refuse(format!("No pack was built: {why}.")))?;
        let name = format!("{}.hgpack", workspace.package().id);
        disk::write_inside(workspace.root(), &name, &bytes)
            .map_err(|error| Trouble::Failed(Topic::Build, format!("{name} can't be written: {error}.")))?;
        notices.clear(Topic::Build);
        notices.say(format!("Built {}{}.", workspace.root().join(name).display(), self.caveat()));
        Ok(())
    }

    fn write_out(
        &self,
        file: &Path,
        make: impl FnOnce() -> Result<Vec<u8>, JobError>,
        notices: &mut Notices,
    ) -> Outcome {
        let written = make().and_then(|bytes| Guard::default().with_workspace(self.workspace()).write(file, &bytes));
        written.or_else(|why| refuse(format!("Nothing was written: {why}.")))?;
        notices.say(format!("Wrote {}{}.", file.display(), self.caveat()));
        Ok(())
    }

    pub(super) fn package(&mut self, file: &Path, notices: &mut Notices) -> Outcome {
        if self.workspace().has_errors() {
            self.shows_problems = true;
            return refuse("Nothing was written: the content has errors.");
        }
        self.write_out(file, || Ok(self.workspace().zip()?.bytes), notices)
    }

    pub(super) fn export(&self, selection: &Selection, file: &Path, notices: &mut Notices) -> Outcome {
        self.write_out(file, || sheet::export(self.workspace(), selection, file), notices)
    }

    /// What importing a sheet would change.
    pub fn import_of(&self, incoming: &Incoming) -> Arc<Result<Import, String>> {
        self.import.get((self.document.revision(), incoming.clone()), || {
            let mut options = Options::default();
            (options.adds, options.overwrites) = (true, incoming.overwrites);
            sheet::import(self.workspace(), &incoming.file, &options).map_err(|why| why.to_string())
        })
    }

    pub(super) fn import(&self, incoming: &Incoming) -> Outcome<Proposal> {
        let not_imported = |why: String| Trouble::Refused(format!("Nothing was imported: {why}."));
        let import = self.import_of(incoming);
        let import = import.as_ref().as_ref().map_err(|why| not_imported(why.clone()))?;
        if !import.faults.is_empty() {
            return Err(not_imported(format!("the sheet has {}", count(import.faults.len(), "problem"))));
        }
        let change = import.change(self.workspace()).map_err(|why| not_imported(why.to_string()))?;
        let remark = Some(format!("Imported {}.", count(import.edits.len(), "value")));
        Ok(Proposal { remark, ..Proposal::new("Import a sheet", change, &self.place) })
    }

    /// The unit that is selected on the board, or whose page is open.
    pub fn unit_in_view(&self) -> Option<Key> {
        let selected = || {
            let placements = &encounter(self.workspace(), self.place.on_tab(Tab::Board)?)?.placements;
            let unit = &placements.get(*self.place.selection.first()?)?.unit;
            Some(&self.workspace().definition(Table::Units, unit)?.key)
        };
        self.place.definition().filter(|key| key.table.namespace() == Table::Units).or_else(selected).cloned()
    }

    /// Copies an image into the project, unless it is there already, and gives its path from the project's folder.
    fn adopt(&self, unit: &Key, file: &Path) -> Result<String, Box<dyn std::error::Error>> {
        let bytes = disk::read(file, HEAVIEST_IMAGE)?;
        let format = image::guess_format(&bytes)
            .ok()
            .filter(|it| it.reading_enabled())
            .ok_or("it is not a PNG, JPEG or WebP image")?;
        image::load_from_memory_with_format(&bytes, format)?;
        let root = self.workspace().root();
        if let Ok(inside) = file.canonicalize()?.strip_prefix(root) {
            return Ok(inside.to_string_lossy().replace('\\', "/"));
        }
        // Undo can't bring a file back, so none is ever replaced.
        let (id, extension) = (&unit.id, format.extensions_str()[0]);
        let mut names = std::iter::once(String::new())
            .chain((2..).map(|n| format!("-{n}")))
            .map(|n| format!("{ART}/{id}{n}.{extension}"));
        let is_free = |name: &String| {
            !root.join(name).exists() || disk::read(&root.join(name), HEAVIEST_IMAGE).is_ok_and(|it| it == bytes)
        };
        let name = names.find(is_free).unwrap_or_default();
        disk::write_inside(root, &name, &bytes)?;
        Ok(name)
    }

    pub(super) fn set_art(&self, unit: Option<Key>, file: &Path) -> Outcome<Proposal> {
        let Some(unit) = unit.or_else(|| self.unit_in_view()) else {
            return refuse("Drop an image on a unit, or open or select the unit first.");
        };
        let name =
            self.adopt(&unit, file).or_else(|why| refuse(format!("{} can't be used: {why}.", file.display())))?;
        let remark = Some(format!("The art of {} is now {name}.", self.name_of(&unit)));
        Ok(Proposal { remark, ..Edit::set(&unit, &["sprite"], Some(name.into())).propose(self.teller(), &self.place)? })
    }
}
