//! Catches a panic in one part of the window, so that the rest of it, and the work, stay.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use eframe::egui::Ui;
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::model::Command;
use crate::model::notices::{Topic, Trouble, panic_message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Menus,
    Failures,
    StatusBar,
    List,
    Page,
    Inspector,
    Problems,
    Dialog,
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::Menus => say!("menu-bar"),
            Self::Failures => say!("list-of-failures"),
            Self::StatusBar => say!("status-bar"),
            Self::List => say!("content-list"),
            Self::Page => say!("this-page"),
            Self::Inspector => say!("panel-on-right"),
            Self::Problems => say!("list-of-problems"),
            Self::Dialog => say!("dialog"),
        }
    }
}

/// Does `work`. If that panics, gives a failure that says that `what` stopped.
pub fn survive(what: &str, work: impl FnOnce()) -> Result<(), Trouble> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let said = panic_message(&*panic);
        let text = say!("what-stopped-because-of-fault", what, said);
        Trouble::Failed(Topic::Crash, text)
    })
}

/// The parts that have panicked. They are not drawn again until the designer asks, or goes elsewhere.
#[derive(Default)]
pub struct Guard {
    stopped: BTreeSet<Part>,
}

impl Guard {
    pub fn draw(&mut self, ui: &mut Ui, shell: Shell, part: Part, draw: impl FnOnce(&mut Ui)) {
        if self.stopped.contains(&part) {
            if part != Part::Dialog {
                ui.label(say!("part-cant-be-shown-message", part = part.name()));
            }
        } else if let Err(failure) = survive(part.name(), || draw(ui)) {
            self.stopped.insert(part);
            shell.send(Command::Report(failure));
            if part == Part::Dialog {
                shell.send(Command::CloseDialog);
            }
        }
    }

    /// Says whether any part had stopped.
    pub fn restart(&mut self) -> bool {
        !std::mem::take(&mut self.stopped).is_empty()
    }
}
