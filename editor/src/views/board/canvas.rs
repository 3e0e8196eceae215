//! The grids with their zones, tokens and arrows.

use eframe::egui::{Align2, CursorIcon, Rect, Response, Sense, StrokeKind, Ui, Vec2, vec2};
use halfgrid_compiler::Key;
use halfgrid_game::{UnitIndex, UnitView};
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::{Cell, Size};
use halfgrid_words::say;

use super::drag::{self, Drag};
use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::geometry::inset;
use crate::kit::icons::Icon;
use crate::kit::paint::Badge;
use crate::kit::theme::{self, DARK};
use crate::kit::threats::Threats;
use crate::kit::token::{Sign, Token};
use crate::kit::{controls, menu, portrait};
use crate::model::commands::actions::Group;
use crate::model::document::place::{Page, placement_at};
use crate::model::editing::board::{BoardCommand, Carried, Spot, is_standing};

struct Canvas<'a> {
    cx: Context<'a>,
    key: &'a Key,
    field: Field,
    threats: Option<Threats<'a>>,
    /// The placements that have an error.
    faulty: Vec<usize>,
}

impl Canvas<'_> {
    fn standing(&self, index: usize) -> Option<(Threats<'_>, UnitView<'_>)> {
        let threats = self.threats?;
        Some((threats, threats.battle.unit_at(UnitIndex::of_placement(index)).filter(|it| it.stands())?))
    }

    fn token(&self, ui: &Ui, index: usize, placement: &Placement) -> Token {
        let mut token = match (self.standing(index), self.cx.project.occupant(self.key, index)) {
            (Some((threats, unit)), _) => Token::of(ui, self.cx, unit, threats.reading.intention(unit.index())),
            (None, Some(unit)) => Token::unplayed(ui, self.cx, &unit.id, placement.side),
            (None, None) => Token::empty_slot(),
        };
        let signs = [
            placement.slot.then(|| (Icon::Users, say!("slot-one-of-players-party").to_owned())),
            placement.wave.map(|wave| (Icon::LogIn, say!("arrives-with-wave-wave", wave))),
            (placement.figures != Default::default())
                .then(|| (Icon::SlidersHorizontal, say!("has-figures-of-its-own").into())),
        ];
        token.signs.extend(signs.into_iter().flatten().map(|(icon, meaning)| Sign { icon, meaning }));
        Token { is_slot: placement.slot, is_selected: self.cx.project.place.selection.contains(&index), ..token }
    }

    fn respond(&self, ui: &Ui, response: &Response, index: usize) {
        let is_selected = self.cx.project.place.selection.contains(&index);
        let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
        let takes_hold = (response.drag_started() || response.secondary_clicked()) && !is_selected;
        if response.clicked() || takes_hold {
            self.cx.send(if adds { BoardCommand::Toggle(index) } else { BoardCommand::Select(index) });
        }
        if let Some(unit) = self.cx.project.occupant(self.key, index) {
            portrait::take_drops(ui, response.rect, &unit);
            if response.double_clicked() && is_selected && !adds {
                self.cx.send(Page::Definition(unit));
            }
        }
        response.context_menu(|ui| menu::group(ui, self.cx.shell, Group::Board));
    }

    /// The mark of a large unit's core cell. The unit can be dragged by it.
    fn core(&self, ui: &Ui, index: usize, placement: &Placement, name: &str) -> Option<Drag> {
        let cell = self.field.cell_rect(placement.side, placement.footprint().core);
        let words = if placement.size.cols() > 1 && cell.width() > 60.0 { say!("core") } else { "" };
        let badge = Badge { icon: Icon::Diamond, words, size: 10.0, ink: DARK.ink, fill: DARK.raised };
        let rect = badge.draw(ui.painter(), cell.left_center() + vec2(6.0, 8.0), Align2::LEFT_CENTER);
        let response = controls::painted(ui, rect, ("core", index), Sense::DRAG, &say!("core-of-name", name));
        let response = response.on_hover_cursor(CursorIcon::Grab).on_hover_text(say!("its-core-cell-by-which"));
        response.drag_started().then(|| Drag::new(self.cx, Carried::Placed(index)))
    }

    fn handle(&self, ui: &Ui, index: usize, rect: Rect) -> Option<Drag> {
        let handle = Rect::from_center_size(rect.right_bottom() - Vec2::splat(3.0), Vec2::splat(10.0));
        ui.painter().rect_filled(handle, 2.0, theme::of(ui).accent);
        let response = controls::painted(ui, handle, "handle", Sense::DRAG, say!("resize-handle"));
        response
            .on_hover_cursor(CursorIcon::ResizeNwSe)
            .drag_started()
            .then(|| Drag::new(self.cx, Carried::Handle(index)))
    }

    /// Draws a placement, and gives the drag that starts on it.
    fn placement(&self, ui: &Ui, index: usize, placement: &Placement, id: &str) -> Option<Drag> {
        let token = self.token(ui, index, placement);
        let rect = self.field.rect(placement.side, placement.footprint());
        token.draw(ui.painter(), self.field, rect);
        if self.faulty.contains(&index) {
            ui.painter().rect_stroke(inset(rect, 1.0), 7.0, (2.5, theme::of(ui).error), StrokeKind::Inside);
            let badge = Badge { icon: Icon::CircleX, words: "", size: 14.0, ink: DARK.on_bright, fill: DARK.error };
            badge.draw(ui.painter(), rect.right_center(), Align2::RIGHT_CENTER);
        }
        // While a zone or a unit is held, a click goes to the cell beneath.
        if self.cx.project.board.zone.is_some() || self.cx.project.board.brush.is_some() {
            return None;
        }
        let mut response =
            controls::painted(ui, rect, ("token", index), Sense::CLICK | Sense::DRAG, &format!("{id} {}", token.name));
        token.describe(&response);
        self.respond(ui, &response, index);
        if let Some((threats, unit)) = self.standing(index) {
            response = response.on_hover_ui(|ui| threats.tooltip(ui, self.cx, unit, &token));
        }
        let by_core =
            (placement.size != Size::default()).then(|| self.core(ui, index, placement, &token.name)).flatten();
        let by_handle = (token.is_selected && self.cx.project.place.selection.len() == 1)
            .then(|| self.handle(ui, index, rect))
            .flatten();
        let by_body =
            ui.input(|input| input.pointer.press_origin()).filter(|_| response.drag_started()).map(|pressed_at| {
                // A placement that hangs off its grid can be taken hold of where there is no cell.
                let held = self.field.spot_at(pressed_at).filter(|spot| spot.side == placement.side);
                let grip = held.map(|Spot { cell, .. }| Cell::new(cell.col - placement.col, cell.row - placement.row));
                Drag::new(self.cx, Carried::Placed(index)).held_at(grip.unwrap_or(Cell::new(0, 0)))
            });
        by_handle.or(by_core).or(by_body)
    }
}

/// Gives where it has drawn the cells.
pub fn show(ui: &Ui, cx: Context, key: &Key, encounter: &Encounter, drag: &mut Option<Drag>) -> Field {
    let board = &cx.project.board;
    let field = Field::fit(ui.available_rect_before_wrap(), encounter.grid);
    // The inspector says why, if there is no battle.
    let opening = cx.project.opening(key);
    let threats = opening.as_ref().as_ref().ok().map(|it| Threats { field, battle: &it.battle, reading: &it.reading });
    let errors = cx.workspace().diagnostics().iter().filter(|it| it.is_error());
    let pointers = errors.filter_map(|it| it.subject.as_ref().filter(|(subject, _)| subject == key));
    let canvas =
        Canvas { cx, key, field, threats, faulty: pointers.filter_map(|(_, pointer)| placement_at(pointer)).collect() };
    let standing = || encounter.placements.iter().enumerate().filter(|(_, it)| is_standing(encounter, board.wave, it));

    let hovered = field.hovered(ui);
    let pointed =
        hovered.and_then(|spot| standing().find(|(_, it)| it.side == spot.side && it.footprint().covers(spot.cell)));
    let is_free = drag.is_none() && board.brush.is_none();
    let read = pointed.map(|(index, _)| index).or(cx.project.place.selection.first().copied()).filter(|_| is_free);
    let read = threats.zip(read.map(UnitIndex::of_placement));

    if let Some(spot) = field.draw(ui) {
        cx.send(BoardCommand::Click(spot));
    }
    read.into_iter().for_each(|(threats, unit)| threats.reach(ui, unit));
    for zone in &encounter.zones {
        field.zone(ui, zone.kind, zone.side, Cell::new(zone.col, zone.row));
    }
    let ids = encounter.placement_ids();
    for (index, placement) in standing() {
        *drag = canvas.placement(ui, index, placement, &ids[index]).or(drag.take());
    }
    // Those that a character brings along are in the battle, though they are not placed.
    for (unit, reading) in threats
        .iter()
        .flat_map(|it| it.battle.units().map(|unit| (unit, it.reading)))
        .filter(|(it, _)| it.stands() && !it.is_placed())
    {
        let (rect, mut painter) = (field.rect(unit.side(), unit.footprint()), ui.painter().clone());
        painter.set_opacity(0.6);
        Token::of(ui, cx, unit, reading.intention(unit.index())).draw(&painter, field, rect);
        let about = say!("unit-is-summoned-as-fight", unit = unit.name(cx.language()));
        controls::painted(ui, rect, ("summoned", unit.index()), Sense::hover(), &about).on_hover_text(&about);
    }
    match (threats, read) {
        (Some(threats), _) if board.shows_threats && is_free && pointed.is_none() => threats.all(ui, cx.language()),
        (_, Some((threats, unit))) => threats.blows(ui, unit),
        _ => {}
    }
    if let Some(Spot { side, cell }) = board.cursor {
        ui.painter().rect_stroke(
            field.cell_rect(side, cell),
            theme::RADIUS,
            (2.0, theme::of(ui).strong),
            StrokeKind::Inside,
        );
    }
    *drag = drag.take().filter(|drag| drag.follow(ui, cx, key, encounter, field));
    if drag.is_none() {
        drag::follow_brush(ui, cx, field, hovered);
    }
    field
}
