//! A battle as the designer previews it, and what a playtester's view shares with that.

use eframe::egui::{Frame, Panel, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::UnitIndex;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::beats::{Beat, Clock};
use super::{campaign, card, console, hand, log, result, scene, timeline, transport, units};
use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::{blocks, controls, goals, theme};
use crate::model::playback::battle::{PreviewCommand, Timeline};
use crate::model::wording;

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
    pub(super) clock: Clock,
    hides_result: bool,
    side: Side,
    pub(super) hand: hand::Hand,
    /// The unit that was last clicked with no card held.
    pub(super) tapped: Option<UnitIndex>,
    console: console::Console,
    duel: units::Duel,
    log: log::Log,
}

impl PreviewView {
    /// Starts afresh if another moment is shown, and gives its turn.
    pub(super) fn follow(&mut self, cx: Context, timeline: &Timeline) -> usize {
        let preview = &cx.project.preview;
        if std::mem::replace(&mut self.showing, preview.showing) != preview.showing {
            (self.clock, self.hand) = (Clock::new(preview.was_stepped), hand::Hand::default());
            (self.hides_result, self.tapped) = (false, None);
        }
        preview.turn(timeline)
    }

    /// The field with all that stands on it. `played` is the action that is being shown.
    pub(super) fn stage(
        &mut self,
        ui: &mut Ui,
        cx: Context,
        key: &Key,
        (timeline, turn): (&Timeline, usize),
        played: Option<Beat>,
        field: Field,
    ) {
        let (now, clicked) = (&timeline.moments[turn], field.draw(ui));
        let before = turn.checked_sub(1).map(|turn| &timeline.moments[turn]);
        let scene = scene::Scene { field, now, playing: before.zip(played), speed: cx.project.preview.speed };
        scene.draw(ui, cx, !self.hand.is_held());
        if scene.playing.is_none() {
            if let Some(spot) = clicked.filter(|_| !self.hand.is_held()) {
                let under = now
                    .battle
                    .units()
                    .find(|it| it.stands() && it.side() == spot.side && it.footprint().covers(spot.cell));
                self.tapped = under.map(|it| it.index());
            }
            self.hand.on_field(ui, cx, &now.battle, field, clicked);
            if now.battle.is_over() && !self.hides_result {
                self.hides_result = result::show(ui, cx, key, &now.battle, ui.available_rect_before_wrap());
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        if key.table == Table::Campaigns && cx.project.preview.scope() != Some(key) {
            return campaign::between_fights(ui, cx, key);
        }
        let preview = &cx.project.preview;
        let timeline = preview.timeline(&cx.project.document);
        let turn = self.follow(cx, &timeline);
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
        strip("timeline", timeline::HEIGHT).show(ui, |ui| timeline::show(ui, cx, &timeline, turn));
        strip("hand", card::SIZE.y + 12.0).show(ui, |ui| self.hand.cards(ui, cx, &now.battle));
        goals::show(ui, cx, &now.battle);
        transport::order(ui, cx, now);
        let field = Field::fit(ui.available_rect_before_wrap(), now.battle.grid());
        self.stage(ui, cx, key, (&timeline, turn), played, field);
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
        ui.spacing_mut().interact_size.y = theme::ROW;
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
