//! Draws one moment of the preview, with its moves and hits animated.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use halfgrid_game::{EventKind, Presence, UnitView};
use halfgrid_schemas::{Cell, Side, Table};

use crate::field::{Field, Token};
use crate::paint::{self, ACCENT, BAD, GOLD, GOOD};
use crate::project::Project;

fn note(unit: UnitView) -> String {
    let flags = [
        (unit.shield() > 0, format!("shield {}", unit.shield())),
        (unit.is_warded(), "ward".into()),
        (unit.resonates(), "resonant".into()),
    ];
    let words =
        flags.into_iter().filter(|it| it.0).map(|it| it.1).chain(unit.statuses().map(|status| status.to_string()));
    words
        .chain(unit.looks().map(|look| look.attribute.into()))
        .reduce(|a, b| format!("{a}\n{b}"))
        .unwrap_or_else(|| unit.id())
}

/// The unit that an event shows over, the words, and their colour.
fn caption(kind: &EventKind) -> Option<(&str, String, Color32)> {
    Some(match kind {
        EventKind::Hit { unit, damage, arithmetic, .. } => {
            (unit, format!("-{damage}{}", if arithmetic.crit.is_some() { " crit" } else { "" }), BAD)
        }
        EventKind::Burned { unit, damage, .. } => (unit, format!("-{damage} fire"), BAD),
        EventKind::Healed { unit, amount, .. } => (unit, format!("+{amount}"), GOOD),
        EventKind::Dodged { unit, .. } => (unit, "dodged".into(), ACCENT),
        EventKind::Cancelled { unit, .. } => (unit, "cancelled".into(), ACCENT),
        _ => return None,
    })
}

pub fn show(ui: &mut Ui, project: &mut Project) {
    let preview = &project.preview;
    let workspace = &project.document.workspace;
    let Some(now) = preview.now() else { return };
    let battle = &now.battle;
    let field = Field::fit(ui.available_rect_before_wrap(), now.battle.grid());
    let clicked = field.draw(ui);
    let painter = ui.painter();
    let before = preview
        .turn
        .checked_sub(1)
        .and_then(|turn| preview.moments.get(turn))
        .filter(|_| preview.progress < 1.0)
        .map(|it| &it.battle);
    let shown: Vec<_> = now
        .events
        .iter()
        .filter(|it| caption(&it.kind).is_some() || matches!(it.kind, EventKind::Moved { .. }))
        .map(|it| &it.kind)
        .collect();
    // Each event has its own stretch of the animation.
    let age = |index: usize| preview.progress.min(1.0) * (shown.len() + 2) as f32 - index as f32;
    let rect_of = |id: &str| battle.unit(id).map(|unit| field.rect(unit.side(), unit.footprint()));
    for zone in battle.zones() {
        field.zone(painter, zone.kind, zone.side, zone.cell);
    }
    for row in 1..=field.grid.into() {
        let marks = [(battle.is_collapsed(row), "fallen"), (battle.is_fortified(row), "fort")]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1);
        paint::text(
            painter,
            field.cell_rect(Side::Enemy, Cell::new(1, row)).left_center() + vec2(-18.0, 8.0),
            Align2::CENTER_TOP,
            Vec::from_iter(marks).join("\n"),
            10.0,
            GOLD,
        );
    }
    for unit in battle.units() {
        let id = unit.id();
        let earlier = before.and_then(|battle| battle.unit(&unit.id()));
        let mut rect = field.rect(unit.side(), earlier.unwrap_or(unit).footprint());
        let mut hp = earlier.unwrap_or(unit).hp();
        for (index, kind) in shown.iter().enumerate().filter(|(index, _)| earlier.is_some() && age(*index) > 0.0) {
            match kind {
                EventKind::Moved { unit: who, to, .. } if *who == id => {
                    rect = rect.translate((field.cell_rect(unit.side(), *to).min - rect.min) * age(index).min(1.0));
                }
                EventKind::Hit { unit: who, hp: left, .. }
                | EventKind::Burned { unit: who, hp: left, .. }
                | EventKind::Healed { unit: who, hp: left, .. }
                    if *who == id =>
                {
                    hp = *left;
                }
                _ => {}
            }
        }
        if matches!(earlier.unwrap_or(unit).presence(), Presence::Standing | Presence::Retreated) && hp > 0 {
            let definition = unit.about().id();
            let countdown = unit.intent().map(|intent| intent.countdown);
            let color = paint::key_color(workspace.definition(Table::Units, definition));
            let sprite = workspace.sprite(definition).and_then(|path| project.sprites.get(ui.ctx(), path));
            field.token(
                ui,
                &Token {
                    side: unit.side(),
                    at: unit.footprint(),
                    name: unit.name(&project.language),
                    color,
                    sprite,
                    hp: (hp, unit.max_hp()),
                    countdown,
                    note: note(unit),
                },
                rect,
                false,
            );
            unit.gauge()
                .map(|gauge| paint::text(painter, rect.min + vec2(8.0, 6.0), Align2::LEFT_TOP, gauge, 10.0, GOLD));
        }
    }
    for (index, kind) in
        shown.iter().enumerate().filter(|(index, _)| (0.0..2.5).contains(&age(*index)) && before.is_some())
    {
        let Some((rect, words, color)) =
            caption(kind).and_then(|(unit, words, color)| Some((rect_of(unit)?, words, color)))
        else {
            continue;
        };
        if let (EventKind::Hit { attacker, .. }, true) = (kind, age(index) < 1.0)
            && let Some(from) = rect_of(attacker)
        {
            paint::arrow(
                painter,
                from.center(),
                from.center().lerp(rect.center(), (age(index) * 2.0).min(1.0)),
                false,
                GOLD,
            );
        }
        paint::plate(painter, rect.center() - vec2(0.0, age(index) * 12.0), words, Color32::WHITE, color);
    }
    let speeches = now.events.iter().filter_map(|event| match &event.kind {
        EventKind::Bubble { unit, text, .. } | EventKind::Bark { unit, text, .. } => Some((unit, text.clone())),
        EventKind::Dialogue { speaker, lines, .. } => Some((speaker, format!("{speaker}: {}", lines.join("\n")))),
        _ => None,
    });
    for (unit, words) in speeches {
        paint::plate(
            painter,
            rect_of(unit).unwrap_or(Rect::from_pos(ui.max_rect().center())).center_top() + vec2(0.0, 6.0),
            words,
            Color32::BLACK,
            Color32::from_gray(240),
        );
    }
    super::hand::marks(ui, project, field, clicked);
}
