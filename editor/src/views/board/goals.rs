//! Giving a fight its goals. Each is a key of the fight or of one placement.

use eframe::egui::Ui;
use halfgrid_compiler::Key;
use halfgrid_game::GoalKind;
use halfgrid_jobs::report::findings;
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Side, Table};
use halfgrid_words::say;
use serde_json::Value;

use crate::kit::context::Context;
use crate::kit::form::{self, Keys};
use crate::kit::icons::Icon;
use crate::kit::picker::{self, Choice};
use crate::kit::{blocks, controls};
use crate::model::editing::edit::{Assignment, Edit};
use crate::model::wording::capitalised;

/// A goal about one unit, with the key that sets it and whether that is set.
fn goals_for(placement: &Placement) -> Vec<(GoalKind, &'static str, bool)> {
    match placement.side {
        Side::Ally => vec![(GoalKind::Protect, "leader", placement.leader)],
        Side::Enemy if placement.must_be_captured => vec![(GoalKind::Capture, "must_be_captured", true)],
        Side::Enemy => {
            vec![(GoalKind::Defeat, "leader", placement.leader), (GoalKind::Capture, "must_be_captured", false)]
        }
    }
}

pub fn show(ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter) {
    blocks::section(ui, say!("goals"));
    let keys: &[_] = if encounter.survive.is_some() && encounter.turn_limit.is_none() {
        &["survive"]
    } else {
        &["survive", "turn_limit"]
    };
    form::definition(ui, cx, key, &[], Keys::Only(keys));
    let set = |(index, field): (usize, &str), value: Option<Value>| {
        let path = ["placements", &index.to_string(), field];
        cx.send(Edit::SetMany(say!("change-goal").into(), vec![Assignment::new(key, &path, value)]));
    };
    let mut offered = Vec::new();
    for ((index, placement), id) in encounter.placements.iter().enumerate().zip(encounter.placement_ids()) {
        let name = format!("{} ({id})", cx.teller().name(Table::Units, &placement.unit));
        for (kind, field, is_set) in goals_for(placement) {
            let words = capitalised(&findings::goal(kind, &name, 0));
            if !is_set {
                offered.push(Choice::new((index, field), words));
                continue;
            }
            ui.horizontal(|ui| {
                if controls::icon_button(ui, Icon::X, &say!("remove-name", name = words)).clicked() {
                    // The key may be inherited.
                    set(
                        (index, field),
                        cx.workspace()
                            .own_value(key)
                            .is_none_or(|it| it.get("placements").is_none())
                            .then_some(false.into()),
                    );
                }
                blocks::paragraph(ui, &words);
            });
        }
    }
    if let Some(goal) = picker::list(cx, &controls::button(ui, Icon::Flag, say!("add-goal-about-unit")), || offered) {
        set(goal, Some(true.into()));
    }
}
