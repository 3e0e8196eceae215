//! What each named command is called as things stand, and whether it can be done now.

use halfgrid_words::say;

use super::state::Model;
use crate::model::commands::actions::{Action, Needs};
use crate::model::commands::command::{Command, ProjectCommand};
use crate::model::commands::dialog::{Exit, Purpose};
use crate::model::document::place::Tab;
use crate::model::playback::battle::PreviewCommand;

impl Action {
    /// Its name as things stand. Undo and Redo name their step.
    pub fn label(&self, model: &Model) -> String {
        let step = match self.needs {
            Needs::Step(way) => model.project().and_then(|project| project.document.next_step(way)),
            _ => None,
        };
        let name = self.name_in(model);
        step.map_or_else(|| name.into(), |step| format!("{name}: {step}"))
    }

    /// What is written to a file on a desktop is downloaded in a browser.
    pub fn name_in(&self, model: &Model) -> &str {
        match self.command {
            _ if !model.host().holds_projects() => &self.name,
            Command::Project(ProjectCommand::Build) => say!("menu-download-pack"),
            Command::Project(ProjectCommand::SaveReplay) => say!("menu-download-replay"),
            Command::Pick(Purpose::Package) => say!("menu-download-zip"),
            _ => &self.name,
        }
    }

    /// A playtester only plays, and a page in a browser has no window of its own to close.
    pub fn is_offered(&self, model: &Model) -> bool {
        match self.command {
            Command::Project(ProjectCommand::Preview(PreviewCommand::Step)) => true,
            Command::Leave(Exit::Quit) => !model.host().holds_projects(),
            _ => !model.is_playtest,
        }
    }

    /// Why it can't be done now.
    pub fn hindrance(&self, model: &Model) -> Option<String> {
        let Some(project) = model.project() else {
            return (self.needs != Needs::Nothing).then(|| say!("no-project-is-open").into());
        };
        let place = &project.place;
        let unless = |holds: bool, why: String| (!holds).then_some(why);
        match self.needs {
            Needs::Nothing | Needs::Project => None,
            Needs::Step(way) => unless(
                project.document.next_step(way).is_some(),
                say!("nothing-to-verb", verb = self.name.to_lowercase()),
            ),
            Needs::Trail(way) => unless(project.trail.leads(way), say!("there-is-no-page").into()),
            Needs::Definition => unless(place.definition().is_some(), say!("open-something-from-list-first").into()),
            Needs::TabToOpen(tab) => {
                unless(place.page.tabs().contains(&tab), say!("this-page-has-no-tab", tab = tab.name()))
            }
            Needs::Tab(tab) => unless(place.on_tab(tab).is_some(), say!("open-fights-tab-first", tab = tab.name())),
            Needs::Selection => {
                let has_selection = place.on_tab(Tab::Board).is_some() && !place.selection.is_empty();
                unless(has_selection, say!("select-unit-on-board-first").into())
            }
        }
    }

    /// Whether its keys belong to a text box or a focused button, when there is one.
    pub fn yields_to_focus(&self) -> bool {
        matches!(self.needs, Needs::Tab(_) | Needs::Selection)
    }
}
