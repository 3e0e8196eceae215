//! The unit that is selected on the board: what it will do, its figures, and its part in the fight.

use eframe::egui::{CollapsingHeader, Rect, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Side, Table};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::form::{self, Keys};
use crate::kit::icons::Icon;
use crate::kit::threats::Threats;
use crate::kit::{blocks, controls, portrait};
use crate::model::document::place::Page;

const FIGURES: [&str; 4] = ["hp", "atk", "def", "speed"];

#[derive(Default)]
pub struct Selected {
    /// Whether a change of figures is for all the unit's uses.
    is_everywhere: bool,
}

fn forecast(ui: &mut Ui, cx: Context, key: &Key, index: usize) {
    if let Ok(opening) = &*cx.project.opening(key)
        && let Some(unit) = opening.battle.units().nth(index)
    {
        let field = Field::fit(Rect::ZERO, opening.battle.grid());
        Threats { field, battle: &opening.battle, reading: &opening.reading }.tell(ui, cx, unit);
    }
}

impl Selected {
    fn figures(&mut self, ui: &mut Ui, cx: Context, key: &Key, index: &str, unit: &Key) {
        blocks::section(ui, say!("figures"));
        ui.horizontal_wrapped(|ui| {
            for (is_everywhere, label) in [(false, say!("this-fight-only")), (true, say!("all-its-uses"))] {
                if controls::option(ui, label, self.is_everywhere == is_everywhere).clicked() {
                    self.is_everywhere = is_everywhere;
                }
            }
        });
        if self.is_everywhere {
            return form::definition(ui, cx, unit, &[], Keys::Only(&FIGURES));
        }
        if let Some(it) = cx.teller().body(unit).and_then(|body| body.fighter()) {
            blocks::hint(
                ui,
                say!("everywhere-hp-hp-attack-atk", hp = it.hp, atk = it.atk, def = it.def, speed = it.speed),
            );
        }
        form::definition(ui, cx, key, &["placements", index, "figures"], Keys::Only(&FIGURES));
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter, index: usize) {
        let Some(placement @ Placement { unit, .. }) = encounter.placements.get(index) else { return };
        let unit = cx.workspace().definition(Table::Units, unit).map(|it| &it.key);
        if let Some(unit) = unit {
            ui.horizontal(|ui| {
                portrait::show(ui, cx, unit, 36.0);
                if controls::icon_button(ui, Icon::ArrowUpRight, say!("open-its-page")).clicked() {
                    cx.send(Page::Definition(unit.clone()));
                }
                blocks::paragraph(ui, RichText::new(cx.project.name_of(unit)).heading().strong());
            });
        }
        forecast(ui, cx, key, index);
        let at = index.to_string();
        unit.into_iter().for_each(|unit| self.figures(ui, cx, key, &at, unit));
        blocks::section(ui, say!("in-this-fight"));
        let (usual, rare): (&[_], &[_]) = match placement.side == Side::Ally {
            true => (
                &["unit", "slot", "leader"],
                &["size", "wave", "col", "row", "weapon", "attached_script", "compressed", "id"],
            ),
            false => (&["unit", "size", "leader", "attached_script"], &["wave", "col", "row", "compressed", "id"]),
        };
        form::definition(ui, cx, key, &["placements", &at], Keys::Only(usual));
        CollapsingHeader::new(say!("more"))
            .show_unindented(ui, |ui| form::definition(ui, cx, key, &["placements", &at], Keys::Only(rare)));
    }
}
