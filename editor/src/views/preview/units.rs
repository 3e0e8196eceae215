//! Beside the preview: the state of each unit, and the damage of one against another.

use eframe::egui::Ui;
use halfgrid_compiler::Key;
use halfgrid_game::{Battle, UnitIndex, UnitView};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::picker::{self, Choice, Closed};
use crate::kit::{blocks, portrait, token};
use crate::model::wording::labels;

/// All that a spread of damage depends on.
#[derive(PartialEq)]
struct Basis {
    attacker: UnitIndex,
    target: UnitIndex,
    revision: u64,
    showing: u64,
}

#[derive(Default)]
pub struct Duel {
    attacker: UnitIndex,
    target: UnitIndex,
    spread: Option<(Basis, String)>,
}

fn standing(battle: &Battle) -> impl Iterator<Item = UnitView<'_>> {
    battle.units().filter(|unit| unit.stands())
}

fn pick(ui: &mut Ui, cx: Context, battle: &Battle, role: &str, chosen: &mut UnitIndex) {
    let name = |unit: UnitView| cx.teller().unit(battle, &unit.id());
    let shown = standing(battle).find(|unit| unit.index() == *chosen).map_or(role.into(), name);
    let choices = || standing(battle).map(|unit| Choice::new(unit.index(), name(unit))).collect();
    *chosen = picker::list(cx, &Closed::new(role, &shown).show(ui, cx), choices).unwrap_or(*chosen);
}

fn spread(battle: &Battle, attacker: UnitIndex, target: UnitIndex) -> Option<String> {
    let spread = battle.spread(attacker, target).filter(|_| attacker != target)?;
    Some(say!(
        "from-lowest-to-highest",
        lowest = spread.lowest,
        highest = spread.highest,
        mean = format!("{:.1}", spread.mean)
    ))
}

impl Duel {
    pub fn show(&mut self, ui: &mut Ui, cx: Context, battle: &Battle) {
        blocks::section(ui, say!("damage-against-target"));
        ui.horizontal_wrapped(|ui| {
            pick(ui, cx, battle, say!("attacker"), &mut self.attacker);
            pick(ui, cx, battle, say!("target"), &mut self.target);
        });
        let Self { attacker, target, .. } = *self;
        let basis =
            Basis { attacker, target, revision: cx.project.document.revision(), showing: cx.project.preview.showing };
        self.spread.take_if(|(known, _)| *known != basis);
        let tell = || spread(battle, attacker, target).unwrap_or(say!("pick-attacker-and-another-unit").into());
        let (_, told) = self.spread.get_or_insert_with(|| (basis, tell()));
        blocks::paragraph(ui, &*told);
    }
}

pub fn show(ui: &mut Ui, cx: Context, battle: &Battle) {
    for (name, value) in &battle.variables() {
        ui.label(say!("variable-name-is-value", name, value));
    }
    for timer in &battle.timers() {
        ui.label(say!("timer-timer-runs-out-after", timer = timer.name, turn = timer.due));
    }
    for unit in standing(battle) {
        ui.horizontal(|ui| {
            portrait::show(ui, cx, &Key::new(Table::Units, unit.about().id()), 20.0);
            blocks::paragraph(
                ui,
                say!(
                    "unit-hp-of-most-hp",
                    unit = cx.teller().unit(battle, &unit.id()),
                    hp = unit.hp(),
                    most = unit.max_hp()
                ),
            );
        });
        let gauge = unit.gauge().map(|gauge| {
            say!(
                "gauge-gauge-zone-resonance-resonance",
                gauge,
                zone = labels::gauge_zone(cx.workspace().rules().gauge_zone(gauge).0),
                resonance = unit.resonance()
            )
        });
        let notes =
            Vec::from_iter(gauge.into_iter().chain(token::signs(cx, unit).into_iter().map(|sign| sign.meaning)));
        if !notes.is_empty() {
            blocks::hint(ui, notes.join(". "));
        }
    }
}
