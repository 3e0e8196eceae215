//! Draws one moment of the preview, with its moves and hits animated.

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use halfgrid_game::{Battle, Event, EventKind, Presence, UnitView};
use halfgrid_schemas::{Cell, Side, Table};

use crate::kit::context::Context;
use crate::kit::field::{Field, GAP};
use crate::kit::paint;
use crate::kit::theme::{self, ACCENT, BAD, GOLD, GOOD};
use crate::kit::token::Token;
use crate::model::preview::Moment;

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

/// One turn, part of the way through its animation.
pub struct Scene<'a> {
    field: Field,
    battle: &'a Battle,
    events: &'a [Event],
    /// The battle before this turn, while the animation runs.
    before: Option<&'a Battle>,
    /// The moves and captions, each with how long ago its own stretch of the animation began.
    shown: Vec<(&'a EventKind, f32)>,
}

impl<'a> Scene<'a> {
    /// `progress` runs from 0 to 1 through the turn that led from `before` to `now`.
    pub fn new(field: Field, now: &'a Moment, before: Option<&'a Battle>, progress: f32) -> Self {
        let kinds = now.events.iter().map(|event| &event.kind);
        let shown = kinds.filter(|kind| caption(kind).is_some() || matches!(kind, EventKind::Moved { .. }));
        let clock = progress.min(1.0) * (shown.clone().count() + 2) as f32;
        let shown = shown.enumerate().map(|(index, kind)| (kind, clock - index as f32)).collect();
        Self { field, battle: &now.battle, events: &now.events, before, shown }
    }

    pub fn draw(&self, ui: &Ui, cx: Context) {
        self.ground(ui);
        for unit in self.battle.units() {
            self.unit(ui, cx, unit);
        }
        self.captions(ui);
        self.speeches(ui);
    }

    fn unit(&self, ui: &Ui, cx: Context, unit: UnitView) {
        let Some((rect, hp)) = self.pose(unit) else { return };
        let definition = unit.about().id();
        let token = Token {
            side: unit.side(),
            size: unit.footprint().size,
            name: unit.name(cx.language()),
            color: theme::key_color(cx.workspace().definition(Table::Units, definition)),
            sprite: cx.sprite(ui, definition),
            hp,
            max_hp: unit.max_hp(),
            countdown: unit.intent().map(|intent| intent.countdown),
            note: note(unit),
            is_selected: false,
        };
        token.draw(ui, self.field, rect);
        if let Some(gauge) = unit.gauge() {
            paint::text(ui.painter(), rect.min + vec2(8.0, 6.0), Align2::LEFT_TOP, gauge, 10.0, GOLD);
        }
    }

    fn rect_of(&self, id: &str) -> Option<Rect> {
        self.battle.unit(id).map(|unit| self.field.rect(unit.side(), unit.footprint()))
    }

    fn ground(&self, ui: &Ui) {
        for zone in self.battle.zones() {
            self.field.zone(ui.painter(), zone.kind, zone.side, zone.cell);
        }
        for row in 1..=self.field.grid.into() {
            let marks = [(self.battle.is_collapsed(row), "fallen"), (self.battle.is_fortified(row), "fort")];
            let words = Vec::from_iter(marks.into_iter().filter_map(|(holds, word)| holds.then_some(word)));
            let at = self.field.cell_rect(Side::Enemy, Cell::new(1, row)).left_center() + vec2(-GAP / 2.0, 8.0);
            paint::text(ui.painter(), at, Align2::CENTER_TOP, words.join("\n"), 10.0, GOLD);
        }
    }

    /// Where a unit is drawn now, and with what HP. `None` once it is out of sight.
    fn pose(&self, unit: UnitView) -> Option<(Rect, i64)> {
        let id = unit.id();
        let earlier = self.before.and_then(|battle| battle.unit(&id));
        let start = earlier.unwrap_or(unit);
        let mut rect = self.field.rect(unit.side(), start.footprint());
        let mut hp = start.hp();
        for &(kind, age) in self.shown.iter().filter(|(_, age)| earlier.is_some() && *age > 0.0) {
            match kind {
                EventKind::Moved { unit: who, to, .. } if *who == id => {
                    rect = rect.translate((self.field.cell_rect(unit.side(), *to).min - rect.min) * age.min(1.0));
                }
                EventKind::Hit { unit: who, hp: left, .. }
                | EventKind::Burned { unit: who, hp: left, .. }
                | EventKind::Healed { unit: who, hp: left, .. }
                    if *who == id =>
                {
                    hp = *left
                }
                _ => {}
            }
        }
        (matches!(start.presence(), Presence::Standing | Presence::Retreated) && hp > 0).then_some((rect, hp))
    }

    fn captions(&self, ui: &Ui) {
        for &(kind, age) in self.shown.iter().filter(|(_, age)| self.before.is_some() && (0.0..2.5).contains(age)) {
            let Some((unit, words, color)) = caption(kind) else { continue };
            let Some(to) = self.rect_of(unit).map(|rect| rect.center()) else { continue };
            if let EventKind::Hit { attacker, .. } = kind
                && let Some(from) = self.rect_of(attacker).map(|rect| rect.center())
                && age < 1.0
            {
                paint::arrow(ui.painter(), from, from.lerp(to, (age * 2.0).min(1.0)), false, GOLD);
            }
            paint::plate(ui.painter(), to - vec2(0.0, age * 12.0), words, Color32::WHITE, color);
        }
    }

    fn speeches(&self, ui: &Ui) {
        for event in self.events {
            let (unit, words) = match &event.kind {
                EventKind::Bubble { unit, text, .. } | EventKind::Bark { unit, text, .. } => (unit, text.clone()),
                EventKind::Dialogue { speaker, lines, .. } => (speaker, format!("{speaker}: {}", lines.join("\n"))),
                _ => continue,
            };
            let over = self.rect_of(unit).map_or(ui.max_rect().center(), |rect| rect.center_top());
            paint::plate(ui.painter(), over + vec2(0.0, 6.0), words, Color32::BLACK, Color32::from_gray(240));
        }
    }
}
