//! Questions that must be answered before work goes on. One shows at a time.

mod conflicts;
mod definitions;
mod finder;
mod picker;
mod sheet;
mod shortcuts;
mod work;

use eframe::egui::Ui;

use crate::kit::context::Shell;
use crate::model::dialog::Dialog;
use sheet::Sheet;

#[derive(Default)]
pub struct Dialogs {
    /// The dialog that the passing state is of.
    serial: u64,
    sheet: Sheet,
    picker: picker::Picker,
    conflicts: conflicts::Conflicts,
}

impl Dialogs {
    pub fn show(&mut self, ui: &Ui, shell: Shell) {
        let project = shell.model.project();
        if let Some(files) = project.and_then(|it| it.backup_on_offer()) {
            return work::backup(ui, shell, files);
        }
        if let Some((project, clash)) = project.and_then(|it| Some((it, it.document.clash()?))) {
            return self.conflicts.show(ui, shell, project, clash);
        }
        let Some(asking) = shell.model.asking() else { return };
        if self.serial != asking.serial {
            *self = Self { serial: asking.serial, sheet: Sheet::new(&asking.dialog), ..Self::default() };
        }
        let (sheet, error) = (&mut self.sheet, asking.error.as_deref());
        match (&asking.dialog, project) {
            (Dialog::Commands, _) => finder::commands(ui, shell, sheet, error),
            (Dialog::Shortcuts, _) => shortcuts::show(ui, shell),
            (Dialog::Pick(purpose), _) => self.picker.show(ui, shell, *purpose, error),
            (_, None) => shell.send(crate::model::Command::CloseDialog),
            (Dialog::GoTo, Some(project)) => finder::places(ui, shell, project, sheet),
            (Dialog::Create(table), Some(_)) => definitions::create(ui, shell, sheet, *table, error),
            (Dialog::Duplicate(key), Some(_)) => definitions::duplicate(ui, shell, sheet, key, error),
            (Dialog::Rename(key), Some(_)) => definitions::rename(ui, shell, sheet, key, error),
            (Dialog::Delete(key), Some(project)) => definitions::delete(ui, shell, project, key, error),
            (Dialog::Unsaved(exit), Some(project)) => work::unsaved(ui, shell, project, exit, error),
        }
    }
}
