//! The preview: a battle that plays like the game, with its timeline, its log and its result.

mod beats;
mod campaign;
mod card;
mod console;
mod hand;
mod log;
mod offer;
mod result;
mod scene;
mod side_by_side;
mod timeline;
mod transport;
mod units;

use eframe::egui::{Frame, Panel, Ui};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::{blocks, controls, goals, theme};
use crate::model::playback::battle::PreviewCommand;
use crate::model::wording;
use beats::Clock;
pub use side_by_side::SideBySideView;

#[derive(Clone, Copy, Default, PartialEq)]
enum Side {
    #[default]
    Log,
    Units,
    Console,
}

#[derive(Default)]
pub struct PreviewView {
    /// The moment that the passing state below is about.
    showing: u64,
    clock: Clock,
    hides_result: bool,
    side: Side,
    hand: hand::Hand,
    console: console::Console,
    duel: units::Duel,
    log: log::Log,
}

impl PreviewView {
    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        if key.table == Table::Campaigns && cx.project.preview.scope() != Some(key) {
            return campaign::between_fights(ui, cx, key);
        }
        let preview = &cx.project.preview;
        let timeline = preview.timeline(&cx.project.document);
        let turn = preview.turn(&timeline);
        if std::mem::replace(&mut self.showing, preview.showing) != preview.showing {
            (self.clock, self.hand, self.hides_result) =
                (Clock::new(preview.was_stepped), hand::Hand::default(), false);
        }
        ui.horizontal_wrapped(|ui| transport::show(ui, cx, key, &mut self.clock));
        for trouble in timeline.troubles.iter().take(3) {
            blocks::problem(ui, false, wording::quoted(trouble));
        }
        let Some(now) = timeline.moments.get(turn) else { return };
        let played = self.clock.advance(ui, &now.events, preview.speed);
        if played.is_none() && preview.is_playing {
            cx.send(PreviewCommand::Step);
        }
        let strip = |id, height| Panel::bottom(id).frame(Frame::NONE).show_separator_line(false).exact_size(height);
        // It would tell a playtester how the battle ends.
        if !cx.shell.model.is_playtest {
            strip("timeline", timeline::HEIGHT).show(ui, |ui| timeline::show(ui, cx, &timeline, turn));
        }
        strip("hand", card::SIZE.y + 12.0).show(ui, |ui| self.hand.cards(ui, cx, &now.battle));
        goals::show(ui, cx, &now.battle);
        transport::order(ui, cx, now);

        let area = ui.available_rect_before_wrap();
        let field = Field::fit(area, now.battle.grid());
        let clicked = field.draw(ui);
        let before = turn.checked_sub(1).map(|turn| &timeline.moments[turn]);
        let scene = scene::Scene { field, now, playing: before.zip(played), speed: preview.speed };
        scene.draw(ui, cx, !self.hand.is_held());
        if scene.playing.is_none() {
            self.hand.on_field(ui, cx, &now.battle, field, clicked);
            if now.battle.is_over() && !self.hides_result {
                self.hides_result = result::show(ui, cx, key, &now.battle, area);
            }
        }
    }

    pub fn inspector(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        if key.table == Table::Campaigns && cx.project.preview.scope() != Some(key) {
            return campaign::so_far(ui, cx);
        }
        let timeline = cx.project.preview.timeline(&cx.project.document);
        let Some(played) = timeline.moments.get(..=cx.project.preview.turn(&timeline)) else { return };
        ui.add_space(theme::GAP);
        ui.horizontal(|ui| {
            for (side, label) in
                [(Side::Log, say!("battle-log")), (Side::Units, say!("units-state")), (Side::Console, say!("console"))]
            {
                let is_offered = side != Side::Console || !cx.shell.model.is_playtest;
                if is_offered && controls::option(ui, label, self.side == side).clicked() {
                    self.side = side;
                }
            }
        });
        let Some(now) = played.last() else { return };
        match self.side {
            Side::Log => self.log.show(ui, cx, played),
            Side::Units => {
                units::show(ui, cx, &now.battle);
                self.duel.show(ui, cx, &now.battle);
            }
            Side::Console => self.console.show(ui, cx),
        }
    }
}
