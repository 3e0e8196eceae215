//! Beside the preview: the console, the damage of one unit against another, and the state of each.

use eframe::egui::{self, Ui};
use halfgrid_game::{Battle, UnitView};

use crate::project::Project;

#[derive(Default)]
pub struct Duel {
    /// The attacker and the target.
    pair: [u8; 2],
    /// What was last worked out, and for what.
    spread: Option<(egui::Id, String)>,
}

fn duel(ui: &mut Ui, project: &mut Project, battle: &Battle) {
    let duel = &mut project.preview.duel;
    let standing = || battle.units().filter(|unit| unit.stands());
    ui.strong("Damage against a target");
    ui.horizontal(|ui| {
        for (role, chosen) in ["attacker", "target"].into_iter().zip(&mut duel.pair) {
            let name = |unit: UnitView| battle.label(&unit.id(), &project.language);
            egui::ComboBox::from_id_salt(role)
                .width(120.0)
                .truncate()
                .selected_text(standing().find(|it| it.index() == *chosen).map_or(role.into(), name))
                .show_ui(ui, |ui| {
                    for unit in standing() {
                        ui.selectable_value(chosen, unit.index(), name(unit));
                    }
                });
        }
    });
    let [attacker, target] = duel.pair;
    let asked = egui::Id::unique((
        duel.pair,
        project.preview.revision,
        project.preview.turn,
        project.preview.plays.len(),
        &project.preview.key,
    ));
    duel.spread.take_if(|(known, _)| *known != asked);
    let tell = || {
        let skill = standing().find(|unit| unit.index() == attacker && attacker != target)?.intent()?.id;
        let spread = battle.spread(skill, attacker, target)?;
        Some(format!("{skill}: lowest {}, mean {:.1}, highest {}", spread.lowest, spread.mean, spread.highest))
    };
    ui.label(
        &duel.spread.get_or_insert_with(|| (asked, tell().unwrap_or("Pick an attacker and another unit.".into()))).1,
    );
}

pub fn inspector(ui: &mut Ui, project: &mut Project) {
    let Some(battle) = project.preview.now().map(|now| now.battle.clone()) else { return };
    super::console::show(ui, project);
    ui.separator();
    duel(ui, project, &battle);
    ui.separator();
    for (name, value) in &battle.variables() {
        ui.label(format!("Variable {name} = {value}"));
    }
    for it in &battle.timers() {
        ui.label(format!("Timer {}: end of turn {}", it.name, it.due));
    }
    for unit in battle.units().filter(|unit| unit.stands()) {
        ui.label(
            egui::RichText::new(format!(
                "{}   {}/{} HP",
                battle.label(&unit.id(), &project.language),
                unit.hp(),
                unit.max_hp()
            ))
            .strong(),
        );
        let gauge = unit.gauge().map(|gauge| {
            format!(
                "gauge {gauge} ({}), resonance {}",
                project.document.workspace.rules().gauge_zone(gauge).0,
                unit.resonance()
            )
        });
        let buffs = unit.buffs().map(|it| {
            format!("{} ×{}{}", it.buff, it.stacks, it.until.map_or(String::new(), |turn| format!(" to turn {turn}")))
        });
        for line in
            gauge.into_iter().chain((unit.shield() > 0).then(|| format!("shield {}", unit.shield()))).chain(buffs)
        {
            ui.label(format!("    {line}"));
        }
    }
}
