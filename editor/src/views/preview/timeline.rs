//! The whole battle in one strip: both sides' HP by turn, with plays and deaths. It scrubs.

use eframe::egui::{RichText, Sense, Ui, Vec2};
use egui_plot::{Line, LineStyle, MarkerShape, Plot, PlotUi, Points, VLine};
use halfgrid_game::{Battle, EventKind, Presence};
use halfgrid_schemas::Side;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::theme::Palette;
use crate::kit::{controls, theme};
use crate::model::playback::battle::{PreviewCommand, Timeline};

pub const HEIGHT: f32 = 78.0;
/// The height, in percent, at which plays are marked.
const PLAYS_LANE: f64 = -16.0;

/// Those who have yet to come count, so that a wave is no jump.
fn hp(battle: &Battle, side: Side) -> f64 {
    let units = battle
        .units()
        .filter(|it| it.side() == side && matches!(it.presence(), Presence::Standing | Presence::Waiting));
    units.map(|unit| unit.hp() as f64).sum()
}

fn draw_side(plot: &mut PlotUi, palette: &Palette, timeline: &Timeline, side: Side) {
    let most = timeline.moments.iter().map(|it| hp(&it.battle, side)).fold(1.0, f64::max);
    let points = Vec::from_iter(
        timeline.moments.iter().enumerate().map(|(turn, it)| [turn as f64, 100.0 * hp(&it.battle, side) / most]),
    );
    let has_death = |turn: &usize| {
        let moment = &timeline.moments[*turn];
        moment.events.iter().any(|it| matches!(&it.kind, EventKind::Fell { unit, .. } if moment.battle.unit(unit).is_some_and(|it| it.side() == side)))
    };
    let deaths = Vec::from_iter((0..points.len()).filter(has_death).map(|turn| points[turn]));
    let style = if side == Side::Ally { LineStyle::Solid } else { LineStyle::dashed_dense() };
    plot.line(Line::new("HP", points).color(palette.side(side)).width(2.0).style(style));
    plot.points(Points::new("deaths", deaths).shape(MarkerShape::Cross).radius(5.5).color(palette.strong));
}

pub fn show(ui: &mut Ui, cx: Context, timeline: &Timeline, turn: usize) {
    let (palette, last) = (theme::of(ui), timeline.last_turn().max(1) as f64);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let key = [
                ("—", say!("allies-hp"), palette.ally),
                ("- -", say!("enemies-hp"), palette.enemy),
                ("×", say!("death"), palette.strong),
                ("◆", say!("timeline-play"), palette.warning),
            ];
            key.into_iter().for_each(|(mark, words, ink)| {
                _ = ui.label(RichText::new(format!("{mark} {words}")).small().color(ink))
            });
        });
        let plot = Plot::new("timeline")
            .height(HEIGHT - 4.0)
            .min_size(Vec2::ZERO)
            .show_axes([true, false])
            .show_grid([true, false])
            .show_x(false)
            .show_y(false);
        let plot = plot
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false);
        let plot = plot
            .x_axis_formatter(|mark, _| if mark.value.fract() == 0.0 { mark.value.to_string() } else { String::new() });
        let shown = plot.grid_color(palette.line).sense(Sense::click_and_drag()).show(ui, |plot| {
            plot.set_plot_bounds_x(-0.02 * last..=1.02 * last);
            plot.set_plot_bounds_y(2.0 * PLAYS_LANE..=112.0);
            Side::ALL.iter().for_each(|&side| draw_side(plot, palette, timeline, side));
            let plays =
                Vec::from_iter(cx.project.preview.plays().iter().map(|play| [f64::from(play.turn) - 1.0, PLAYS_LANE]));
            plot.points(
                Points::new("plays", plays).shape(MarkerShape::Diamond).filled(true).radius(4.5).color(palette.warning),
            );
            plot.vline(VLine::new("now", turn as f64).color(palette.accent).width(2.0));
            plot.pointer_coordinate()
        });
        controls::name_it(&shown.response, say!("timeline"));
        shown.response.clone().on_hover_text(say!("whole-battle-by-turn"));
        let is_held = shown.response.is_pointer_button_down_on() || shown.response.clicked();
        if let Some(wanted) = shown
            .inner
            .filter(|_| is_held)
            .map(|at| at.x.round().min(timeline.last_turn() as f64) as usize)
            .filter(|&it| it != turn)
        {
            cx.send(PreviewCommand::ScrubTo(wanted));
        }
    });
}
