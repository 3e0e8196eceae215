//! What a view is given: the model to read, and a place to put commands.

use std::cell::RefCell;

use eframe::egui::{TextureHandle, Ui};
use halfgrid_compiler::Workspace;

use super::sprites::Sprites;
use crate::model::notices::{Topic, Trouble};
use crate::model::project::Project;
use crate::model::wording::Teller;
use crate::model::{Command, Model};

/// The commands of one frame. The app runs them when the frame is drawn.
#[derive(Default)]
pub struct Outbox(RefCell<Vec<Command>>);

impl Outbox {
    pub fn send(&self, command: impl Into<Command>) {
        self.0.borrow_mut().push(command.into());
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.0.into_inner()
    }
}

/// For a view that needs no project.
#[derive(Clone, Copy)]
pub struct Shell<'a> {
    pub model: &'a Model,
    pub outbox: &'a Outbox,
}

/// For a view of the open project.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub shell: Shell<'a>,
    pub project: &'a Project,
    pub sprites: &'a Sprites,
}

impl Shell<'_> {
    pub fn send(self, command: impl Into<Command>) {
        self.outbox.send(command);
    }
}

impl<'a> Context<'a> {
    pub fn send(self, command: impl Into<Command>) {
        self.shell.send(command);
    }

    pub fn workspace(self) -> &'a Workspace {
        self.project.workspace()
    }

    pub fn teller(self) -> Teller<'a> {
        self.project.teller()
    }

    pub fn language(self) -> &'a str {
        &self.project.language
    }

    /// A unit's image, if it has one that can be shown.
    pub fn sprite(self, ui: &Ui, unit: &str) -> Option<TextureHandle> {
        let report = |why| self.send(Command::Report(Trouble::Failed(Topic::Image, why)));
        self.sprites.get(ui.ctx(), &*self.shell.model.host().files(), self.workspace(), unit, report)
    }
}
