//! The controls that play the battle, and the strip of who acts next.

use eframe::egui::{Rect, Sense, Ui, Vec2, vec2};
use halfgrid_compiler::Key;
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::beats::Clock;
use crate::kit::context::Context;
use crate::kit::entry::Number;
use crate::kit::icons::Icon;
use crate::kit::picker::{self, Choice, Closed};
use crate::kit::portrait::Face;
use crate::kit::{blocks, controls, players, theme};
use crate::model::commands::command::ProjectCommand;
use crate::model::editing::number::Limits;
use crate::model::playback::battle::{Moment, PreviewCommand};

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
/// Every whole number up to this is exact as a float.
const SEEDS: Limits = Limits::whole(0.0, 1e15);
const FACE: f32 = 24.0;

pub fn show(ui: &mut Ui, cx: Context, key: &Key, clock: &mut Clock) {
    let preview = &cx.project.preview;
    let (icon, label) = if preview.is_playing { (Icon::Pause, say!("pause")) } else { (Icon::Play, say!("play")) };
    if controls::primary(ui, Some(icon), label).clicked() {
        cx.send(PreviewCommand::PlayOrPause);
    }
    if controls::icon_button(ui, Icon::StepBack, say!("previous-turn")).clicked() {
        cx.send(PreviewCommand::StepBack);
    }
    if controls::button(ui, Icon::StepForward, say!("next-turn")).clicked() {
        cx.send(PreviewCommand::Step);
    }
    if ui
        .add_enabled_ui(clock.is_running(), |ui| {
            controls::icon_button(ui, Icon::FastForward, say!("skip-this-turns-animation"))
        })
        .inner
        .clicked()
    {
        clock.skip();
    }
    if controls::icon_button(ui, Icon::SkipForward, say!("skip-to-end")).clicked() {
        cx.send(PreviewCommand::ScrubTo(usize::MAX));
    }
    let speeds = || SPEEDS.map(|speed| Choice::new(speed, say!("speed-speed", speed))).into();
    if let Some(speed) =
        picker::list(cx, &Closed::new(say!("speed"), &format!("×{}", preview.speed)).show(ui, cx), speeds)
    {
        cx.send(PreviewCommand::SetSpeed(speed));
    }
    ui.separator();
    designers_tools(ui, cx, key);
}

fn designers_tools(ui: &mut Ui, cx: Context, key: &Key) {
    let preview = &cx.project.preview;
    let button =
        controls::button(ui, Icon::Bot, say!("hand-over")).on_hover_text(say!("simulated-player-plays-on-from"));
    picker::list(cx, &button, || players::policies(cx))
        .into_iter()
        .for_each(|policy| cx.send(PreviewCommand::HandOver(policy)));
    if ui
        .add_enabled_ui(!preview.plays().is_empty(), |ui| {
            controls::icon_button(ui, Icon::RotateCcw, say!("take-back-all-plays"))
        })
        .inner
        .clicked()
    {
        cx.send(PreviewCommand::ClearPlays);
    }
    let is_shown = cx.project.board.shows_threats;
    if controls::toggle(ui, if is_shown { Icon::Eye } else { Icon::EyeOff }, say!("all-threats"), is_shown).clicked() {
        cx.send(ProjectCommand::ToggleThreats);
    }
    // A campaign rolls the seed of each fight itself.
    if key.table == Table::Encounters {
        ui.weak(say!("seed"));
        let seed = Number { name: say!("seed"), value: Some(preview.seed() as f64), blank: "", limits: SEEDS };
        seed.show(ui, cx.shell, |seed, _| PreviewCommand::SetSeed(seed as u64).into());
    }
}

pub fn order(ui: &mut Ui, cx: Context, now: &Moment) {
    ui.horizontal(|ui| {
        ui.set_height(FACE + 4.0);
        ui.spacing_mut().item_spacing.x = 3.0;
        let (battle, reading) = (&now.battle, now.reading());
        if battle.is_over() {
            ui.label(blocks::bold(say!("battle-ended-on-turn-turn", turn = battle.turn())).strong());
        }
        let mut last_turn = None;
        for (unit, intention) in
            reading.order.iter().filter_map(|&index| battle.unit_at(index).zip(reading.intention(index)))
        {
            let turn = battle.turn() + intention.countdown;
            if ui.available_width() < FACE + 64.0 {
                break;
            }
            match last_turn.replace(turn) {
                None => _ = ui.label(blocks::bold(say!("turn-turn", turn) + " ").strong()),
                Some(last) if last != turn => _ = ui.weak(format!("  {} ", say!("turn-turn", turn))),
                Some(_) => {}
            }
            let (rect, response) = ui.allocate_exact_size(vec2(FACE, FACE + 4.0), Sense::hover());
            Face::of(ui, cx, unit.about().id()).on_plate(
                ui.painter(),
                Rect::from_min_size(rect.min, Vec2::splat(FACE)),
                unit.side(),
            );
            // The mark is on the side that the unit stands on.
            let (left, right) = rect.split_left_right_at_fraction(0.5);
            let half = if unit.side() == halfgrid_schemas::Side::Ally { left } else { right };
            ui.painter().hline(half.x_range(), rect.bottom() - 1.5, (3.0, theme::of(ui).side(unit.side())));
            response.on_hover_ui(|ui| {
                _ = ui.label(format!("{}. {}", unit.name(cx.language()), cx.teller().forecast(battle, unit, intention)))
            });
        }
    });
}
