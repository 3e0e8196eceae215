//! Playing cards in the preview: click a card, then an ally, then the cell that the ally goes to.

use eframe::egui::{Button, Label, TextWrapMode, Ui, vec2};
use halfgrid_game::{Action, Battle, Cell, Refusal, Side, UnitView};

use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::paint;
use crate::kit::theme::{BAD, GOOD};
use crate::model::Command;
use crate::model::board::Spot;
use crate::model::preview::PreviewCommand;

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Card(u8),
    Deployment,
}

#[derive(Default)]
pub struct Hand {
    held: Option<Held>,
    /// The ally that it is to be played on.
    unit: Option<u8>,
}

/// What the runtime makes of each way to play a card on a unit.
#[derive(Default)]
struct Ways {
    /// Each with the cell that the unit's core ends on.
    legal: Vec<(Cell, Action)>,
    last_refusal: Option<Refusal>,
}

impl Ways {
    fn new(battle: &Battle, held: Held, unit: UnitView) -> Self {
        let actions: Vec<_> = match held {
            Held::Deployment => {
                Cell::all(battle.grid()).map(|cell| Action::Deploy { deploy: unit.id().into(), cell }).collect()
            }
            Held::Card(card) => {
                let plays =
                    battle.candidate_plays().into_iter().filter(|it| it.card == card && it.unit == unit.index());
                plays.filter_map(|it| battle.describe(it)).collect()
            }
        };
        let mut ways = Self::default();
        for action in actions {
            let mut after = battle.clone();
            match after.play(&action, &mut ()) {
                Ok(()) => ways.legal.extend(after.unit(&unit.id()).map(|it| (it.footprint().core, action))),
                Err(reason) => ways.last_refusal = Some(reason),
            }
        }
        ways
    }

    fn to(&self, cell: Cell) -> Option<&Action> {
        self.legal.iter().find(|(end, _)| *end == cell).map(|(_, action)| action)
    }

    /// A dot marks the unit, rings where it may go, and crosses where it may not.
    fn draw(&self, ui: &Ui, field: Field, core: Cell) {
        let centre = |cell| field.cell_rect(Side::Ally, cell).center();
        for cell in Cell::all(field.grid) {
            if self.to(cell).is_some() {
                ui.painter().circle_stroke(centre(cell), 15.0, (4.0, GOOD));
            } else if cell != core {
                paint::cross(ui.painter(), centre(cell), 7.0, BAD);
            }
        }
        ui.painter().circle(centre(core), 8.0, ui.visuals().strong_text_color(), (2.0, ui.visuals().panel_fill));
    }
}

impl Hand {
    fn card(&mut self, ui: &mut Ui, held: Held, label: String, refusal: Option<Refusal>) {
        let is_held = self.held == Some(held);
        let button = Button::new(label).min_size(vec2(0.0, 30.0)).selected(is_held).wrap_mode(TextWrapMode::Extend);
        let why_not = refusal.as_ref().map(ToString::to_string).unwrap_or_default();
        if ui.add_enabled(refusal.is_none(), button).on_disabled_hover_text(why_not).clicked() {
            *self = Self { held: (!is_held).then_some(held), unit: None };
        }
    }

    pub fn cards(&mut self, ui: &mut Ui, cx: Context, battle: &Battle) {
        ui.strong(battle.outcome().map_or(format!("Cost {}", battle.cost()), |outcome| format!("Outcome: {outcome}")));
        if battle.is_deploying() {
            self.card(ui, Held::Deployment, "Deploy (free)".into(), None);
        }
        for (slot, card) in (0..).zip(battle.hand()) {
            let label = format!("{} ({})", card.about.name(cx.language()), card.cost);
            self.card(ui, Held::Card(slot), label, battle.card_refusal(slot));
        }
        if self.held.is_some() {
            ui.add(Label::new(if self.unit.is_some() { "Click a cell with a ring" } else { "Click an ally" }).extend());
        }
    }

    pub fn on_field(&mut self, ui: &Ui, cx: Context, battle: &Battle, field: Field, clicked: Option<Spot>) {
        let is_at = |unit: &UnitView, spot: Spot| unit.side() == spot.side && unit.footprint().covers(spot.cell);
        let under = clicked.and_then(|spot| battle.units().find(|unit| unit.stands() && is_at(unit, spot)));
        let Some(held) = self.held else {
            if let Some(unit) = under.filter(|unit| battle.is_interactive(unit.index())) {
                cx.send(PreviewCommand::Act(Action::Interact { interact: unit.id().into() }));
            }
            return;
        };
        if let Some(unit) = self.unit.and_then(|index| battle.unit_at(index)) {
            let ways = Ways::new(battle, held, unit);
            ways.draw(ui, field, unit.footprint().core);
            if let Some(action) = clicked.filter(|spot| spot.side == Side::Ally).and_then(|spot| ways.to(spot.cell)) {
                return cx.send(PreviewCommand::Act(action.clone()));
            }
        }
        if clicked.is_none() {
            return;
        }
        let ally = under.filter(|unit| unit.side() == Side::Ally);
        self.unit = ally.map(|unit| unit.index());
        if let Some(ways) = ally.map(|unit| Ways::new(battle, held, unit)).filter(|ways| ways.legal.is_empty()) {
            let why = ways.last_refusal.map_or("there is nowhere to go".into(), |reason| reason.to_string());
            cx.send(Command::refusal(format!("It can't be played on that ally: {why}.")));
        }
        ui.ctx().request_repaint();
    }
}
