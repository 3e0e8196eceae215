//! The grids with their zones, tokens and arrows.

use eframe::egui::{CursorIcon, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};
use halfgrid_compiler::Key;
use halfgrid_game::Battle;
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Cell, Table};

use super::drag::Drag;
use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::geometry::{inset_by, nearest_in};
use crate::kit::theme::{self, BAD, GOLD};
use crate::kit::token::Token;
use crate::kit::{controls, menu, paint};
use crate::model::actions::Group;
use crate::model::board::{BoardCommand, Carried, Spot};
use crate::model::place::placement_at;

struct Canvas<'a> {
    cx: Context<'a>,
    field: Field,
    battle: Option<&'a Battle>,
    /// The placements that have an error.
    faulty: Vec<usize>,
}

impl Canvas<'_> {
    fn token(&self, ui: &Ui, index: usize, placement: &Placement, id: &str) -> Token {
        let definition = self.cx.workspace().definition(Table::Units, &placement.unit);
        let live = self.battle.and_then(|battle| battle.units().nth(index));
        let written_hp = || Some(definition?.body.as_ref()?.fighter()?.hp.into());
        let hp = live.map(|unit| unit.max_hp()).or_else(written_hp).unwrap_or(0);
        Token {
            side: placement.side,
            size: placement.size,
            name: definition.map_or(&*placement.unit, |it| it.name(self.cx.language())).into(),
            color: theme::key_color(definition),
            sprite: self.cx.sprite(ui, &placement.unit),
            hp,
            max_hp: hp,
            countdown: live.and_then(|unit| unit.intent()).map(|intent| intent.countdown),
            note: if placement.leader { "leader" } else { id }.into(),
            is_selected: self.cx.project.place.selection.contains(&index),
        }
    }

    fn select(&self, ui: &Ui, response: &Response, index: usize) {
        let is_selected = self.cx.project.place.selection.contains(&index);
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        let takes_hold = (response.drag_started() || response.secondary_clicked()) && !is_selected;
        if response.clicked() || takes_hold {
            self.cx.send(if adds { BoardCommand::Toggle(index) } else { BoardCommand::Select(index) });
        }
    }

    /// Draws a placement, and gives the drag that starts on it.
    fn placement(&self, ui: &Ui, index: usize, placement: &Placement, id: &str) -> Option<Drag> {
        let token = self.token(ui, index, placement, id);
        let rect = self.field.rect(placement.side, placement.footprint());
        token.draw(ui, self.field, rect);
        if self.faulty.contains(&index) {
            ui.painter().rect_stroke(rect, 6.0, (2.5, BAD), StrokeKind::Inside);
            paint::cross(ui.painter(), rect.left_center() + vec2(13.0, 0.0), 5.0, BAD);
        }
        if self.cx.project.board.zone.is_some() {
            return None;
        }
        let name = format!("{id} {}", token.name);
        let response = controls::painted(ui, rect, ("token", index), Sense::CLICK | Sense::DRAG, &name);
        self.select(ui, &response, index);
        response.context_menu(|ui| menu::group(ui, self.cx.shell, Group::Board));

        if token.is_selected && self.cx.project.place.selection.len() == 1 {
            let handle = Rect::from_center_size(rect.right_bottom() - Vec2::splat(4.0), Vec2::splat(11.0));
            ui.painter().rect_filled(handle, 2.0, ui.visuals().strong_text_color());
            let response = controls::painted(ui, handle, "handle", Sense::DRAG, "Resize handle");
            if response.on_hover_cursor(CursorIcon::ResizeNwSe).drag_started() {
                return Some(Drag::new(self.cx, Carried::Handle(index)));
            }
        }
        let pressed_at = ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started())?;
        // A placement that hangs off its grid can be taken hold of where there is no cell.
        let held = self.field.spot_at(pressed_at).filter(|spot| spot.side == placement.side);
        let grip = held.map(|Spot { cell, .. }| Cell::new(cell.col - placement.col, cell.row - placement.row));
        Some(Drag::new(self.cx, Carried::Placed(index)).held_at(grip.unwrap_or(Cell::new(0, 0))))
    }

    /// Arrows from a unit to those that it will hit. The first is its target.
    fn arrows(&self, ui: &Ui, battle: &Battle, index: usize) {
        let centre_line = |index: usize| {
            let unit = battle.units().nth(index)?;
            Some(inset_by(self.field.rect(unit.side(), unit.footprint()), vec2(9.0, self.field.cell.y / 2.0)))
        };
        let targets = battle.forecast(index as u8).into_iter().flat_map(|forecast| forecast.targets);
        for (order, target) in targets.enumerate() {
            let Some((from, to)) = centre_line(index).zip(centre_line(target.into())) else { continue };
            let lift = vec2(0.0, -8.0 + 7.0 * order as f32);
            let (tail, head) = (nearest_in(from, to.center()), nearest_in(to, from.center()));
            paint::arrow(ui.painter(), tail + lift, head + lift, order > 0, GOLD);
        }
    }
}

pub fn show(ui: &Ui, cx: Context, key: &Key, encounter: &Encounter, drag: &mut Option<Drag>) {
    let field = Field::fit(ui.available_rect_before_wrap(), encounter.grid);
    // The inspector says why, if there is no battle.
    let opening = cx.project.opening(key);
    let errors = cx.workspace().diagnostics().iter().filter(|it| it.is_error());
    let pointers = errors.filter_map(|it| it.subject.as_ref().filter(|(subject, _)| subject == key));
    let faulty = pointers.filter_map(|(_, pointer)| placement_at(pointer)).collect();
    let canvas = Canvas { cx, field, battle: opening.as_ref().as_ref().ok(), faulty };

    if let Some(spot) = field.draw(ui) {
        cx.send(BoardCommand::Click(spot));
    }
    for zone in &encounter.zones {
        field.zone(ui.painter(), zone.kind, zone.side, Cell::new(zone.col, zone.row));
    }
    for (index, (placement, id)) in encounter.placements.iter().zip(encounter.placement_ids()).enumerate() {
        *drag = canvas.placement(ui, index, placement, &id).or(drag.take());
    }
    if let Some((battle, &index)) = canvas.battle.zip(cx.project.place.selection.first()).filter(|_| drag.is_none()) {
        canvas.arrows(ui, battle, index);
    }
    if let Some(Spot { side, cell }) = cx.project.board.cursor {
        let outline = (2.0, ui.visuals().strong_text_color());
        ui.painter().rect_stroke(field.cell_rect(side, cell), 3.0, outline, StrokeKind::Inside);
    }
    *drag = drag.take().filter(|drag| drag.follow(ui, cx, key, encounter, field));
    if drag.is_none() && cx.project.board.trial.is_some() {
        cx.send(BoardCommand::Try(None));
    }
}
