//! The battle log, by turn, the latest first. A hit in it opens its arithmetic.

use eframe::egui::{CollapsingHeader, Label, RichText, Sense, Ui};
use halfgrid_game::{Battle, Event, EventKind};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::picker::{self, Choice, Closed};
use crate::kit::{blocks, theme};
use crate::model::playback::battle::Moment;
use crate::model::wording;

#[derive(Default)]
pub struct Log {
    /// The id of the unit that it is narrowed to.
    unit: Option<String>,
    /// The turn and the position of the hit whose arithmetic shows.
    opened: Option<(usize, usize)>,
}

pub fn is_told(event: &Event) -> bool {
    !matches!(event.kind, EventKind::TurnStarted | EventKind::GaugeMoved { .. } | EventKind::CostChanged { .. })
}

fn concerns(event: &Event, unit: &str) -> bool {
    let fields = serde_json::json!(event);
    ["unit", "attacker", "speaker", "caster"].iter().any(|field| fields[field] == unit)
}

impl Log {
    fn filter(&mut self, ui: &mut Ui, cx: Context, battle: &Battle) {
        self.unit.take_if(|id| battle.unit(id).is_none());
        let shown = self.unit.as_ref().map_or(say!("everyone").into(), |id| cx.teller().unit(battle, id));
        let choices = || {
            let units = battle.units().map(|unit| Choice::new(Some(unit.id()), cx.teller().unit(battle, &unit.id())));
            std::iter::once(Choice::new(None, say!("everyone"))).chain(units).collect()
        };
        self.unit =
            picker::list(cx, &Closed::new(say!("whose-log"), &shown).show(ui, cx), choices).unwrap_or(self.unit.take());
    }

    fn line(&mut self, ui: &mut Ui, cx: Context, battle: &Battle, event: &Event, at: (usize, usize)) {
        let palette = theme::of(ui);
        let ink = match event.kind {
            EventKind::CardPlayed { .. } => palette.accent,
            EventKind::Fell { .. }
            | EventKind::Ended { .. }
            | EventKind::WaveArrived { .. }
            | EventKind::PhaseEntered { .. } => palette.warning,
            EventKind::Acted { .. } => palette.strong,
            _ => palette.weak,
        };
        let mut label =
            ui.add(Label::new(RichText::new(cx.teller().event(battle, event)).color(ink)).wrap().sense(Sense::CLICK));
        if let Some(origin) = &event.origin {
            label = label.on_hover_text(say!("from-script-line-line", script = origin.source, line = origin.line));
        }
        if let EventKind::Hit { arithmetic, .. } = &event.kind {
            if label.on_hover_text(say!("click-for-arithmetic")).clicked() {
                self.opened = (self.opened != Some(at)).then_some(at);
            }
            if self.opened == Some(at) {
                blocks::card(ui, |ui| blocks::paragraph(ui, wording::arithmetic(arithmetic)));
            }
        }
    }

    /// `played` are the moments up to the one that is shown.
    pub fn show(&mut self, ui: &mut Ui, cx: Context, played: &[Moment]) {
        let Some(now) = played.last() else { return };
        self.filter(ui, cx, &now.battle);
        if played.len() == 1 && !now.events.iter().any(is_told) {
            blocks::hint(ui, say!("nothing-has-happened-yet-play"));
            return;
        }
        for (turn, moment) in played.iter().enumerate().rev() {
            let is_latest = turn + 1 == played.len();
            let title = blocks::bold(if turn == 0 { say!("start-of-battle").into() } else { say!("turn-turn", turn) });
            let header = CollapsingHeader::new(title).id_salt((turn, is_latest, &self.unit));
            header.default_open(is_latest || self.unit.is_some()).show_unindented(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for (index, event) in moment.events.iter().enumerate().filter(|(_, event)| is_told(event)) {
                    if self.unit.as_ref().is_none_or(|unit| concerns(event, unit)) {
                        self.line(ui, cx, &now.battle, event, (turn, index));
                    }
                }
            });
        }
    }
}
