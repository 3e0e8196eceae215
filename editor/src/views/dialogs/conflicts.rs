//! Asks about the values that were changed both here and on disk, and shows both.

use eframe::egui::{Button, RichText, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_compiler::three_way::{Choice, Conflict, Site};
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::kit::controls::name_it;
use crate::kit::modal::Question;
use crate::model::commands::command::ProjectCommand;
use crate::model::document::Clash;
use crate::model::project::Project;
use crate::model::wording::labels;

const MOST_LINES: usize = 14;

#[derive(Default)]
pub struct Conflicts {
    /// The conflicts that are shown, each with the choice made for it so far.
    shown: Vec<Conflict>,
    choices: Vec<Option<Choice>>,
}

#[derive(Clone, Copy)]
enum Answer {
    All(Choice),
    AsChosen,
}

/// A path into a definition in a designer's words, such as "Dragon Pool: Units, Gumiho, Column".
fn path_in_words(project: &Project, path: &[String]) -> String {
    let path = path.strip_prefix(&["patch".to_owned()]).unwrap_or(path);
    let [table, id, inside @ ..] = path else { return path.join(", ").replace('_', " ") };
    let Some(key) = project.workspace().table(table).map(|table| Key::new(table, id)) else {
        return path.join(", ").replace('_', " ");
    };
    let whole = project.definition(&key).map(|it| it.value()).unwrap_or_default();
    let inside = match inside {
        [] => say!("whole-noun", noun = labels::noun(key.table)),
        _ => project.teller().path(project.workspace().shape(key.table), &whole, inside).join(", "),
    };
    format!("{}: {inside}", project.name_of(&key))
}

fn site_in_words(project: &Project, site: &Site) -> String {
    match site {
        Site::Value(path) if !path.is_empty() => path_in_words(project, path),
        Site::Line(line) => say!("line-line", line),
        _ => say!("whole-file").into(),
    }
}

fn excerpt(text: Option<&str>) -> String {
    let Some(text) = text else { return say!("removed").into() };
    let mut lines = Vec::from_iter(text.lines().map(str::trim).take(MOST_LINES + 1));
    if let Some(beyond) = lines.get_mut(MOST_LINES) {
        *beyond = "…";
    }
    lines.join("\n")
}

fn row(ui: &mut Ui, site: &str, conflict: &Conflict, chosen: &mut Option<Choice>) {
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        ui.strong(site);
        if let Some(base) = conflict.texts.base.as_ref().filter(|base| !base.contains('\n')) {
            ui.weak(say!("was-base", base));
        }
    });
    ui.columns_const(|[mine, theirs]| {
        for (ui, whose, choice) in [(mine, say!("mine"), Choice::Ours), (theirs, say!("on-disk"), Choice::Theirs)] {
            let text = excerpt(conflict.texts.as_ref().take(choice).as_deref());
            ui.radio_value(chosen, Some(choice), whose);
            let button = Button::new(RichText::new(&text).monospace()).wrap().selected(*chosen == Some(choice));
            let response = ui.add(button.min_size(vec2(0.0, 26.0)));
            name_it(&response, &format!("{site}. {whose}: {text}"));
            if response.clicked() {
                *chosen = Some(choice);
            }
        }
    });
}

impl Conflicts {
    pub fn show(&mut self, ui: &Ui, shell: Shell, project: &Project, clash: &Clash) {
        if self.shown != clash.conflicts {
            *self = Self { shown: clash.conflicts.clone(), choices: vec![None; clash.conflicts.len()] };
        }
        let as_chosen = self.choices.iter().all(Option::is_some).then_some(Answer::AsChosen);
        let buttons = &[
            (say!("use-what-i-chose"), as_chosen),
            (say!("keep-all-mine"), Some(Answer::All(Choice::Ours))),
            (say!("take-all-from-disk"), Some(Answer::All(Choice::Theirs))),
        ];
        // No key answers it: it can appear in the middle of typing.
        let title = say!("changed-here-and-on-disk");
        let question = Question { title, width: 620.0, buttons, on_enter: None, on_escape: None, error: None };
        let answer = question.ask(ui, |ui| {
            ui.label(say!("file-changed-on-disk-while", file = project.file_name(&clash.path)));
            for (conflict, chosen) in self.shown.iter().zip(&mut self.choices) {
                row(ui, &site_in_words(project, &conflict.site), conflict, chosen);
            }
        });
        let choices = match answer {
            Some(Answer::All(choice)) => vec![choice; self.choices.len()],
            Some(Answer::AsChosen) => self.choices.iter().flatten().copied().collect(),
            None => return,
        };
        shell.send(ProjectCommand::Settle(choices));
        *self = Self::default();
    }
}
