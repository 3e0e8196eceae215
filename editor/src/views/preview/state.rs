//! Beside the preview: the damage of one unit against another, and the state of each.

use eframe::egui::{ComboBox, Ui};
use halfgrid_game::{Battle, UnitView};

use crate::kit::context::Context;

/// All that a spread of damage depends on.
#[derive(PartialEq)]
struct Basis {
    attacker: u8,
    target: u8,
    revision: u64,
    showing: u64,
}

#[derive(Default)]
pub struct Duel {
    attacker: u8,
    target: u8,
    spread: Option<(Basis, String)>,
}

fn standing(battle: &Battle) -> impl Iterator<Item = UnitView<'_>> {
    battle.units().filter(|unit| unit.stands())
}

fn pick(ui: &mut Ui, cx: Context, battle: &Battle, role: &str, chosen: &mut u8) {
    let name = |unit: UnitView| battle.label(&unit.id(), cx.language());
    let shown = standing(battle).find(|unit| unit.index() == *chosen).map_or(role.into(), name);
    ComboBox::from_id_salt(role).width(120.0).truncate().selected_text(shown).show_ui(ui, |ui| {
        for unit in standing(battle) {
            ui.selectable_value(chosen, unit.index(), name(unit));
        }
    });
}

fn spread(battle: &Battle, attacker: u8, target: u8) -> Option<String> {
    let skill = standing(battle).find(|unit| unit.index() == attacker && attacker != target)?.intent()?.id;
    let spread = battle.spread(skill, attacker, target)?;
    Some(format!("{skill}: lowest {}, mean {:.1}, highest {}", spread.lowest, spread.mean, spread.highest))
}

impl Duel {
    pub fn show(&mut self, ui: &mut Ui, cx: Context, battle: &Battle) {
        ui.strong("Damage against a target");
        ui.horizontal_wrapped(|ui| {
            pick(ui, cx, battle, "attacker", &mut self.attacker);
            pick(ui, cx, battle, "target", &mut self.target);
        });
        let Self { attacker, target, .. } = *self;
        let basis =
            Basis { attacker, target, revision: cx.project.document.revision(), showing: cx.project.preview.showing };
        self.spread.take_if(|(known, _)| *known != basis);
        let tell = || spread(battle, attacker, target).unwrap_or("Pick an attacker and another unit.".into());
        let (_, told) = self.spread.get_or_insert_with(|| (basis, tell()));
        ui.label(&*told);
    }
}

pub fn show(ui: &mut Ui, cx: Context, battle: &Battle) {
    for (name, value) in &battle.variables() {
        ui.label(format!("Variable {name} = {value}"));
    }
    for timer in &battle.timers() {
        ui.label(format!("Timer {}: end of turn {}", timer.name, timer.due));
    }
    for unit in standing(battle) {
        ui.strong(format!("{}   {}/{} HP", battle.label(&unit.id(), cx.language()), unit.hp(), unit.max_hp()));
        if let Some(gauge) = unit.gauge() {
            let (zone, _) = cx.workspace().rules().gauge_zone(gauge);
            ui.label(format!("    gauge {gauge} ({zone}), resonance {}", unit.resonance()));
        }
        if unit.shield() > 0 {
            ui.label(format!("    shield {}", unit.shield()));
        }
        for buff in unit.buffs() {
            let until = buff.until.map_or(String::new(), |turn| format!(" to turn {turn}"));
            ui.label(format!("    {} ×{}{until}", buff.buff, buff.stacks));
        }
    }
}
