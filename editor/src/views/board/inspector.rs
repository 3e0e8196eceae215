//! Beside the board: the win rates, the fight's problems, and then the selected unit or the fight as a whole.

use eframe::egui::{Button, Frame, Label, Panel, RichText, Sides, Ui};
use halfgrid_compiler::Key;
use halfgrid_lab::Policy;
use halfgrid_schemas::content::Encounter;
use halfgrid_words::say;

use super::selected::Selected;
use super::{goals, suggestions};
use crate::kit::context::Context;
use crate::kit::entry::Number;
use crate::kit::form::{self, Keys};
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, party, players, study, theme};
use crate::model::analysis::WinningLine;
use crate::model::commands::command::ProjectCommand;
use crate::model::document::place::Page;
use crate::model::editing::board::{BoardCommand, with_wave_turn};
use crate::model::editing::edit::Edit;
use crate::model::editing::number::Limits;
use crate::model::tasks::State;
use crate::model::wording::{self, labels};

const MOST_PROBLEMS: usize = 4;
const WAVE_TURNS: Limits = Limits::whole(2.0, 999.0);

#[derive(Default)]
pub struct Inspector {
    selected: Selected,
    formation_name: String,
    /// The fight as the suggestion under the pointer would leave it.
    pub pointed_suggestion: Option<Encounter>,
}

fn figure(rate: &State<halfgrid_lab::Estimate>) -> String {
    match rate {
        State::Done(it) => it.to_string(),
        State::Failed(_) => say!("unknown").into(),
        State::Working { .. } => "…".into(),
    }
}

fn win_rates(ui: &mut Ui, cx: Context, key: &Key) {
    let chosen = cx.project.policy;
    let rate = cx.project.rate(key, chosen);
    let headline = if let State::Failed(_) = rate {
        say!("no-win-rate").into()
    } else {
        say!("win-rate-rate", rate = figure(&rate))
    };
    Sides::new().shrink_left().truncate().show(
        ui,
        |ui| {
            ui.label(RichText::new(headline).heading().strong()).on_hover_text(say!("how-often-simulated-player-wins"))
        },
        |ui| players::policy(ui, cx),
    );
    if let Some(before) = cx.project.rate_before(key, cx.project.lineup_for(key))
        && ui
            .link(RichText::new(say!("was-old", old = figure(&before))).weak())
            .on_hover_text(say!("see-what-changed"))
            .clicked()
    {
        cx.send(Page::Changes);
    }
    if !matches!(rate, State::Failed(_)) {
        // A row for each, so that nothing below them moves under the pointer when a rate comes.
        ui.scope(|ui| {
            for policy in [Policy::Regular, Policy::Novice, Policy::Expert].into_iter().filter(|&it| it != chosen) {
                let words = format!("{} {}", labels::word_of("Policy", policy), figure(&cx.project.rate(key, policy)));
                ui.add(Label::new(words).extend()).on_hover_text(labels::about_policy(policy));
            }
        });
    }
    study::lineups(ui, cx, key);
    if let State::Failed(why) = rate {
        blocks::problem(ui, true, wording::quoted(&say!("cannot-be-played", why)));
    } else if ui
        .add_enabled(!cx.project.tasks.is_working_on::<WinningLine>(), Button::new(say!("find-winning-line")))
        .clicked()
    {
        cx.send(ProjectCommand::SeekLine);
    }
}

fn problems(ui: &mut Ui, cx: Context, key: &Key) {
    let own =
        cx.workspace().diagnostics().iter().filter(|it| it.subject.as_ref().is_some_and(|(subject, _)| subject == key));
    own.take(MOST_PROBLEMS)
        .for_each(|problem| _ = blocks::problem(ui, problem.is_error(), cx.teller().problem(problem)));
}

/// They stand at the foot, since they come some time after an edit, and would move what is under the pointer.
pub fn unmet_expectations(ui: &mut Ui, cx: Context, key: &Key) {
    let all = cx.project.unmet();
    let own = Vec::from_iter(all.iter().flat_map(|all| all.iter()).filter(|it| it.subject == *key).take(MOST_PROBLEMS));
    let foot = Panel::bottom("unmet").frame(Frame::NONE).resizable(false).min_size(0.0).default_size(0.0);
    foot.show_separator_line(!own.is_empty()).show(ui, |ui| {
        for unmet in own {
            ui.add_space(theme::GAP / 2.0);
            let words = say!("expectation-fails-failures", failures = unmet.failures.join("; "));
            blocks::problem(ui, false, wording::quoted(&words));
        }
    });
}

fn wave(ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter, wave: u8) {
    blocks::section(ui, &say!("wave-wave", wave));
    let set =
        |turn: Option<f64>| Edit::set(key, &["waves"], Some(with_wave_turn(encounter, wave, turn.map(|it| it as u32))));
    let turn = encounter.wave_turn(wave);
    blocks::hint(ui, say!("it-comes-when-field"));
    ui.horizontal(|ui| {
        ui.label(say!("on-turn"));
        Number { name: say!("turn-of-wave"), value: turn.map(f64::from), blank: say!("none"), limits: WAVE_TURNS }
            .show(ui, cx.shell, |turn, _| set(Some(turn)).into());
        if turn.is_some() && controls::icon_button(ui, Icon::RotateCcw, say!("only-when-field-is-clear")).clicked() {
            cx.send(set(None));
        }
    });
    if controls::button(ui, Icon::Trash2, say!("remove-this-wave")).clicked() {
        cx.send(BoardCommand::RemoveWave);
    }
}

impl Inspector {
    fn fight(&mut self, ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter) {
        if cx.project.board.wave > 0 {
            wave(ui, cx, key, encounter, cx.project.board.wave);
        }
        let stand_ins = Vec::from_iter(encounter.placements.iter().filter(|it| it.slot).map(|it| &*it.unit));
        if !stand_ins.is_empty() {
            blocks::section(ui, say!("party"));
            let opening = cx.project.opening(key);
            party::show(ui, cx, &stand_ins, stand_ins.len(), opening.as_ref().as_ref().ok().map(|it| &it.battle));
        }
        goals::show(ui, cx, key, encounter);
        blocks::section(ui, say!("this-fight"));
        form::definition(ui, cx, key, &[], Keys::Only(&["cards", "deck", "enemy_strength", "options"]));
        ui.horizontal_wrapped(|ui| {
            for (is_harder, icon, label) in [
                (true, Icon::TrendingUp, say!("make-harder-one")),
                (false, Icon::TrendingDown, say!("make-easier-one")),
            ] {
                if controls::button(ui, icon, label).on_hover_text(say!("variant-about")).clicked() {
                    cx.send(ProjectCommand::MakeVariant { is_harder });
                }
            }
        });
        blocks::section(ui, say!("keep-allies-formation"));
        ui.horizontal_wrapped(|ui| {
            controls::search(ui, &mut self.formation_name, say!("name-of-formation"), 160.0);
            if ui.add_enabled(!self.formation_name.trim().is_empty(), Button::new(say!("keep"))).clicked() {
                cx.send(BoardCommand::SaveFormation(std::mem::take(&mut self.formation_name)));
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter) {
        ui.add_space(theme::GAP);
        win_rates(ui, cx, key);
        self.pointed_suggestion = ui.scope(|ui| suggestions::show(ui, cx, key, encounter)).inner;
        ui.scope(|ui| problems(ui, cx, key));
        ui.separator();
        match cx.project.place.selection.is_empty() {
            true => self.fight(ui, cx, key, encounter),
            false => self.selected.show(ui, cx, key, encounter),
        }
    }
}
