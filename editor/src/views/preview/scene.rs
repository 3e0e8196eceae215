//! Draws one moment of the preview. Moves slide, hits land with their number, HP drains and the fallen fade.

use eframe::egui::{Color32, Rect, Sense, Ui, vec2};
use halfgrid_game::{Event, EventKind, Presence, UnitView};
use halfgrid_schemas::Cell;
use halfgrid_words::say;

use super::beats::Beat;
use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::icons::{self, Icon};
use crate::kit::theme::{self, DARK};
use crate::kit::threats::Threats;
use crate::kit::token::Token;
use crate::kit::{controls, paint};
use crate::model::playback::battle::Moment;

/// How long a move, a drain or a fade takes at normal speed.
const EASE_SECONDS: f32 = 0.3;

/// The unit that an event shows over, the words, and their colour.
fn caption(kind: &EventKind) -> Option<(&str, String, Color32)> {
    Some(match kind {
        EventKind::Hit { unit, damage, arithmetic, .. } if arithmetic.crit.is_some() => {
            (unit, say!("damage-critical", damage), DARK.error)
        }
        EventKind::Hit { unit, damage, .. } => (unit, format!("−{damage}"), DARK.error),
        EventKind::Burned { unit, damage, .. } => (unit, say!("damage-fire", damage), DARK.error),
        EventKind::Healed { unit, amount, .. } => (unit, format!("+{amount}"), DARK.good),
        EventKind::Shielded { unit, amount, .. } => (unit, say!("amount-shield", amount), DARK.ally),
        EventKind::Dodged { unit, .. } => (unit, say!("dodged").into(), DARK.ally),
        EventKind::Cancelled { unit, .. } => (unit, say!("no-harm").into(), DARK.ally),
        EventKind::Idled { unit, .. } => (unit, say!("idles").into(), DARK.warning),
        EventKind::Captured { unit, .. } => (unit, say!("captured").into(), DARK.warning),
        _ => return None,
    })
}

/// How a unit stands part of the way through a turn.
struct Pose {
    core: Cell,
    hp: i64,
    is_there: bool,
}

impl Pose {
    fn of(unit: UnitView) -> Self {
        let is_there = matches!(unit.presence(), Presence::Standing | Presence::Retreated);
        Self { core: unit.footprint().core, hp: unit.hp(), is_there }
    }

    fn follow(&mut self, id: &str, event: &Event) {
        use EventKind::*;
        match &event.kind {
            Moved { unit, to, .. } if unit == id => self.core = *to,
            Spawned { unit, cell, .. } if unit == id => (self.core, self.is_there) = (*cell, true),
            Hit { unit, hp, .. } | Burned { unit, hp, .. } | Healed { unit, hp, .. } | Survived { unit, hp, .. }
                if unit == id =>
            {
                self.hp = *hp
            }
            Fell { unit, .. } | Captured { unit, .. } if unit == id => self.is_there = false,
            _ => {}
        }
    }
}

pub struct Scene<'a> {
    pub field: Field,
    pub now: &'a Moment,
    /// While the turn that led to `now` is played: the moment before it, and the action that is shown.
    pub playing: Option<(&'a Moment, Beat)>,
    pub speed: f32,
}

impl Scene<'_> {
    fn threats(&self) -> Threats<'_> {
        Threats { field: self.field, battle: &self.now.battle, reading: self.now.reading() }
    }

    fn rect_of(&self, id: &str) -> Option<Rect> {
        let unit = self.now.battle.unit(id)?;
        let core = self.pose(unit).core;
        Some(self.field.rect_at(unit.side(), vec2(core.col.into(), core.row.into()), unit.footprint().size))
    }

    fn pose(&self, unit: UnitView) -> Pose {
        let Some((before, beat)) = &self.playing else { return Pose::of(unit) };
        let newcomer = Pose { is_there: false, hp: unit.max_hp(), ..Pose::of(unit) };
        let mut pose = before.battle.unit_at(unit.index()).map_or(newcomer, Pose::of);
        // A blow lands when its arrow has arrived.
        let landed = if beat.age < 0.3 { beat.events.start } else { beat.events.end };
        let id = unit.id();
        self.now.events[..landed].iter().for_each(|event| pose.follow(&id, event));
        pose
    }

    fn unit(&self, ui: &Ui, cx: Context, unit: UnitView, can_be_read: bool) {
        let pose = self.pose(unit);
        let id = ui.scope_id().with((cx.project.preview.replay().map(|it| &it.encounter), unit.index()));
        let eased =
            |what: &str, value: f32| ui.ctx().animate_value_with_time(id.with(what), value, EASE_SECONDS / self.speed);
        let core = vec2(eased("col", pose.core.col.into()), eased("row", pose.core.row.into()));
        let (hp, opacity) = (eased("hp", pose.hp as f32), eased("opacity", f32::from(u8::from(pose.is_there))));
        if opacity <= 0.0 {
            return;
        }
        // While a turn is played, each token still shows what it meant to do.
        let moment = self
            .playing
            .as_ref()
            .map(|(before, _)| *before)
            .filter(|it| it.battle.unit_at(unit.index()).is_some())
            .unwrap_or(self.now);
        let shown = moment.battle.unit_at(unit.index()).unwrap_or(unit);
        let first_event = self.playing.as_ref().and_then(|(_, beat)| self.now.events.get(beat.events.start));
        let acts = first_event.is_some_and(|it| matches!(&it.kind, EventKind::Acted { unit: who, .. } | EventKind::Idled { unit: who, .. } if *who == unit.id()));
        let token =
            Token { hp, is_selected: acts, ..Token::of(ui, cx, shown, moment.reading().intention(unit.index())) };
        let rect = self.field.rect_at(unit.side(), core, unit.footprint().size);
        let mut painter = ui.painter().clone();
        painter.set_opacity(opacity);
        token.draw(&painter, self.field, rect);
        if can_be_read && unit.stands() {
            let control = controls::painted(ui, rect, id, Sense::hover(), &format!("{} {}", unit.id(), token.name));
            token.describe(&control);
            control.on_hover_ui(|ui| {
                self.threats().tooltip(ui, cx, unit, &token);
                if self.now.battle.is_interactive(unit.index()) {
                    ui.strong(say!("click-to-interact-with-it"));
                }
            });
        }
    }

    fn ground(&self, ui: &Ui) {
        let battle = &self.now.battle;
        battle.zones().for_each(|zone| self.field.zone(ui, zone.kind, zone.side, zone.cell));
        for row in 1..=self.field.grid.into() {
            let marks = [
                (battle.is_collapsed(row), Icon::ArrowDownToLine, say!("row-row-is-collapsed", row), -18.0),
                (battle.is_fortified(row), Icon::Castle, say!("row-row-is-fortified", row), 18.0),
            ];
            for (_, icon, name, offset) in marks.into_iter().filter(|mark| mark.0) {
                let at = self.field.between(row, offset);
                icons::paint(ui.painter(), at, icon, 14.0, theme::of(ui).warning);
                controls::painted(ui, Rect::from_center_size(at, vec2(16.0, 16.0)), &name, Sense::hover(), &name)
                    .on_hover_text(&name);
            }
        }
    }

    fn action(&self, ui: &Ui, beat: &Beat) {
        let mut captioned = Vec::new();
        for event in &self.now.events[beat.events.clone()] {
            let Some((unit, words, color)) = caption(&event.kind) else { continue };
            let Some(to) = self.rect_of(unit).map(|rect| rect.center()) else { continue };
            if let EventKind::Hit { attacker, .. } | EventKind::Dodged { attacker, .. } = &event.kind
                && let Some(from) =
                    self.rect_of(attacker).map(|rect| rect.center()).filter(|from| *from != to && beat.age < 0.6)
            {
                paint::arc(ui.painter(), from, from.lerp(to, (0.05 + beat.age / 0.3).min(1.0)), 10.0, DARK.warning);
            }
            let stacked = captioned.iter().filter(|earlier| **earlier == unit).count() as f32;
            if beat.age >= 0.3 {
                paint::plate(ui.painter(), to + vec2(0.0, 10.0 - beat.age * 18.0 - stacked * 26.0), words, color);
            }
            captioned.push(unit);
        }
    }

    /// The last thing that each unit has said in this turn.
    fn speeches(&self, ui: &Ui, cx: Context) {
        let heard = self.playing.as_ref().map_or(self.now.events.len(), |(_, beat)| beat.events.end);
        let mut speakers = Vec::new();
        let is_speech = |it: &&Event| {
            matches!(it.kind, EventKind::Bubble { .. } | EventKind::Bark { .. } | EventKind::Dialogue { .. })
        };
        for mut event in self.now.events[..heard].iter().rev().filter(is_speech).cloned() {
            event.translate(cx.language());
            let (unit, words) = match event.kind {
                EventKind::Bubble { unit, text, .. } | EventKind::Bark { unit, text, .. } => (unit, text),
                EventKind::Dialogue { speaker, lines, .. } => {
                    (speaker.clone(), format!("{}: {}", cx.teller().unit(&self.now.battle, &speaker), lines.join("\n")))
                }
                _ => continue,
            };
            if !speakers.contains(&unit) {
                let over = self.rect_of(&unit).map_or(ui.max_rect().center(), |rect| rect.center_top());
                paint::plate(ui.painter(), over - vec2(0.0, 2.0), words, DARK.strong);
                speakers.push(unit);
            }
        }
    }

    /// `can_be_read` is whether pointing at a unit shows what it will do.
    pub fn draw(&self, ui: &Ui, cx: Context, can_be_read: bool) {
        let can_be_read = can_be_read && self.playing.is_none();
        let spot = self.field.hovered(ui).filter(|_| can_be_read);
        let pointed = spot.and_then(|spot| {
            self.now.battle.units().find(|it| it.stands() && it.side() == spot.side && it.footprint().covers(spot.cell))
        });
        pointed.into_iter().for_each(|unit| self.threats().reach(ui, unit.index()));
        self.ground(ui);
        self.now.battle.units().for_each(|unit| self.unit(ui, cx, unit, can_be_read));
        match (&self.playing, pointed) {
            (Some((_, beat)), _) => self.action(ui, beat),
            (None, Some(unit)) => self.threats().blows(ui, unit.index()),
            (None, None) if can_be_read && cx.project.board.shows_threats => self.threats().all(ui, cx.language()),
            (None, None) => {}
        }
        self.speeches(ui, cx);
    }
}
