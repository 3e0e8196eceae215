//! Choosing who plays: the party, and the simulated player.

use eframe::egui::Ui;
use halfgrid_compiler::Key;
use halfgrid_game::Party;
use halfgrid_lab::Policy;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::context::Context;
use super::icons::Icon;
use super::picker::{self, Choice, Closed};
use super::{blocks, controls, portrait};
use crate::model::commands::command::ProjectCommand;
use crate::model::wording::labels;

pub fn policies() -> Vec<Choice<Policy>> {
    Policy::ALL.iter().map(|&policy| Choice::new(policy, labels::word_of("Policy", policy))).collect()
}

/// The player whose win rates are shown.
pub fn policy(ui: &mut Ui, cx: Context) {
    let now = cx.project.policy;
    let button = Closed::new(say!("simulated-player"), &labels::word_of("Policy", now))
        .show(ui, cx)
        .on_hover_text(labels::about_policy(now));
    if let Some(policy) = picker::list(cx, &button, policies) {
        cx.send(ProjectCommand::SetPolicy(policy));
    }
}

/// The party that is tried. `usual` are those who play if none is, and `most` is how many fit.
pub fn party(ui: &mut Ui, cx: Context, usual: &[&str], most: usize) {
    let tried = cx.project.party.as_ref().map(|party| Vec::from_iter(party.members.iter().map(|it| &*it.character)));
    let members = tried.as_deref().unwrap_or(usual);
    let send =
        |members: Vec<&str>| cx.send(ProjectCommand::TryParty((!members.is_empty()).then(|| Party::of(members))));
    let is_free = |key: &Key| !members.contains(&&*key.id);
    ui.horizontal_wrapped(|ui| {
        for (seat, &member) in members.iter().enumerate() {
            let key = Key::new(Table::Characters, member);
            let name = say!("party-member-seat-name", seat = seat + 1, name = cx.project.name_of(&key));
            let rect = portrait::show(ui, cx, &key, 34.0).rect;
            let button =
                controls::painted(ui, rect, ("seat", seat), eframe::egui::Sense::click(), &name).on_hover_text(&name);
            if let Some(other) = picker::existing(cx, &button, &[Table::Characters], is_free) {
                let mut changed = members.to_vec();
                changed[seat] = &other.id;
                send(changed);
            }
        }
        if members.len() < most {
            let button = controls::icon_button(ui, Icon::Plus, say!("add-to-party"));
            picker::existing(cx, &button, &[Table::Characters], is_free)
                .into_iter()
                .for_each(|new| send([members, &[&*new.id]].concat()));
        }
        if members.len() > 1 && controls::icon_button(ui, Icon::Minus, say!("leave-last-one-behind")).clicked() {
            send(members[..members.len() - 1].to_vec());
        }
        if tried.is_some() && controls::icon_button(ui, Icon::RotateCcw, say!("back-to-usual-party")).clicked() {
            send(Vec::new());
        }
    });
    blocks::hint(
        ui,
        if tried.is_some() { say!("you-are-trying-this-party") } else { say!("click-face-to-try-someone") },
    );
}
