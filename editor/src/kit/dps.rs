//! The chart of every character's DPS against the band.

use eframe::egui::Ui;
use halfgrid_compiler::balance;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::chart::{Bar, Scale};
use super::context::Context;
use super::{blocks, theme};
use crate::model::document::place::Page;

const MOST_BARS: usize = 60;

pub fn chart(ui: &mut Ui, cx: Context) {
    let workspace = cx.workspace();
    let band @ [low, high] = workspace.rules().balance.dps_band;
    let sheet = balance::sheet(workspace);
    let most = sheet.iter().map(|line| line.total.to_f64()).fold(high * 1.4, f64::max);
    blocks::section(ui, say!("damage-per-second"));
    blocks::hint(ui, say!("weapon-then-soul-skill-frame", low, high));
    for line in sheet.iter().take(MOST_BARS) {
        let definition = workspace.definition(Table::Characters, &line.character);
        let color = theme::key_color(definition);
        let verdict = match line.total.to_f64() {
            _ if line.in_band => "",
            total if total < low => say!("low"),
            _ => say!("high"),
        };
        let bar = Bar {
            label: definition.map_or("", |it| it.name(cx.language())).into(),
            parts: vec![(line.with_zone.to_f64(), color), (line.soul.to_f64(), color.gamma_multiply(0.55))],
            note: format!("{:.1} {verdict}", line.total).trim_end().into(),
        };
        if let Some(character) =
            definition.filter(|_| bar.show(ui, Scale { most, band: Some(band), ghost: None }).clicked())
        {
            cx.send(Page::Definition(character.key.clone()));
        }
    }
}
