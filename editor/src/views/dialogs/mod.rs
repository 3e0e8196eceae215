//! Questions that must be answered before work goes on. One shows at a time.

mod column;
mod conflicts;
mod definitions;
mod explanation;
mod finder;
mod import;
mod picker;
mod sheet;
mod shortcuts;
mod tester;
mod work;

use eframe::egui::Ui;

use crate::kit::context::{Context, Shell};
use crate::model::commands::dialog::Dialog;
use sheet::Sheet;

#[derive(Default)]
pub struct Dialogs {
    /// The dialog that the passing state is of.
    serial: u64,
    sheet: Sheet,
    details: definitions::Details,
    ticks: import::Ticks,
    column: column::ColumnForm,
    picker: picker::Picker,
    conflicts: conflicts::Conflicts,
}

impl Dialogs {
    pub fn show(&mut self, ui: &Ui, shell: Shell, cx: Option<Context>) {
        let project = shell.model.project();
        if let Some(files) = project.and_then(|it| it.backup_on_offer()) {
            return work::backup(ui, shell, files);
        }
        if let Some((project, clash)) = project.and_then(|it| Some((it, it.document.clash()?))) {
            return self.conflicts.show(ui, shell, project, clash);
        }
        let Some(asking) = shell.model.asking() else { return };
        if self.serial != asking.serial {
            *self = Self { serial: asking.serial, sheet: Sheet::new(&asking.dialog, shell.model), ..Self::default() };
        }
        let (sheet, error) = (&mut self.sheet, asking.error.as_deref());
        match (&asking.dialog, cx) {
            (Dialog::Commands, _) => finder::commands(ui, shell, sheet, error),
            (Dialog::Shortcuts, _) => shortcuts::show(ui, shell),
            (Dialog::HowToPlay, _) => tester::how_to_play(ui, shell),
            (Dialog::StartAgain, _) => tester::start_again(ui, shell, error),
            (Dialog::Explain(code), _) => explanation::show(ui, shell, *code),
            (Dialog::Pick(purpose), _) => self.picker.show(ui, shell, sheet, purpose, error),
            (Dialog::Remove(project), _) => work::remove(ui, shell, project, error),
            (_, None) => shell.send(crate::model::Command::CloseDialog),
            (Dialog::BuildOn(games), Some(cx)) => work::build_on(ui, cx, games, error),
            (Dialog::GoTo, Some(cx)) => finder::places(ui, shell, cx.project, sheet),
            (Dialog::Create(table), Some(cx)) => self.details.create(ui, cx, sheet, *table, error),
            (Dialog::Duplicate(key), Some(cx)) => self.details.duplicate(ui, cx, sheet, key, error),
            (Dialog::Rename(key), Some(cx)) => definitions::rename(ui, cx, sheet, key, error),
            (Dialog::Allow(key, code), Some(cx)) => definitions::allow(ui, cx, sheet, (key, *code), error),
            (Dialog::Delete(key), Some(cx)) => self.details.delete(ui, cx, key, error),
            (Dialog::Import(file), Some(cx)) => import::show(ui, cx, file, asking.serial, &mut self.ticks, error),
            (Dialog::AddColumn(table, group), Some(cx)) => self.column.add(ui, cx, sheet, (*table, group), error),
            (Dialog::ChangeColumn(table, path), Some(cx)) => self.column.change(ui, cx, sheet, (*table, path), error),
            (Dialog::RemoveColumn(table, path), Some(cx)) => self.column.remove(ui, cx, (*table, path), error),
            (Dialog::Unsaved(exit), Some(cx)) => work::unsaved(ui, shell, cx.project, exit, error),
        }
    }
}
