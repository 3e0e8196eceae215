//! Playing cards in the preview: click a card, then what it is aimed at, or an ally and the cell that the ally goes to.

use eframe::egui::{RichText, ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::{Action, Aim, Battle, Cell, Footprint, Refusal, Side, UnitIndex, UnitView};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::card::Card;
use crate::kit::context::Context;
use crate::kit::field::Field;
use crate::kit::threats::Threats;
use crate::kit::{blocks, fonts, paint, theme};
use crate::model::Command;
use crate::model::editing::board::Spot;
use crate::model::forecast::Forecasts;
use crate::model::playback::battle::PreviewCommand;

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Card(u8),
    Deployment,
}

#[derive(Default)]
pub struct Hand {
    held: Option<Held>,
    /// The ally that it is to be played on.
    unit: Option<UnitIndex>,
    /// The play that is pointed at, and how things would stand after it.
    foreseen: Option<(Action, Battle, Forecasts)>,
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
                    battle.candidate_plays().into_iter().filter(|it| it.card == card && it.unit == Some(unit.index()));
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

    /// Rings mark where the unit may go, and crosses where it may not.
    fn draw(&self, ui: &Ui, field: Field, core: Cell) {
        let palette = theme::of(ui);
        for cell in Cell::all(field.grid) {
            let centre = field.cell_rect(Side::Ally, cell).center();
            if self.to(cell).is_some() {
                ring(ui, centre);
            } else if cell != core {
                ui.painter().circle_filled(centre, 10.0, palette.panel);
                paint::cross(ui.painter(), centre, 4.5, palette.error);
            }
        }
    }
}

fn ring(ui: &Ui, centre: eframe::egui::Pos2) {
    ui.painter().circle_stroke(centre, 16.0, (7.0, theme::PLATE));
    ui.painter().circle_stroke(centre, 16.0, (3.5, theme::DARK.good));
}

/// Rings what an aimed card can be played on, and plays it on what is clicked.
fn aim(ui: &Ui, cx: Context, battle: &Battle, field: Field, card: u8, clicked: Option<Spot>) {
    let side = battle.aim(card).side();
    for play in battle.candidate_plays().into_iter().filter(|it| it.card == card) {
        let of_unit = play.unit.and_then(|it| battle.unit_at(it)).map(|it| it.footprint());
        let Some(place) = of_unit.or(play.cell.map(|it| Footprint::new(it, Default::default()))) else { continue };
        ring(ui, field.rect(side, place).center());
        if let Some(action) =
            battle.describe(play).filter(|_| clicked.is_some_and(|it| it.side == side && place.covers(it.cell)))
        {
            match battle.clone().play(&action, &mut ()) {
                Ok(()) => cx.send(PreviewCommand::Act(action)),
                Err(why) => {
                    cx.send(Command::refusal(say!("it-cant-be-played", why = cx.teller().refusal(battle, &why))))
                }
            }
        }
    }
}

fn piles(ui: &mut Ui, cx: Context, battle: &Battle) {
    let Some(deck) = battle.deck() else { return };
    ui.vertical(|ui| {
        ui.set_width(96.0);
        ui.add_space(theme::GAP);
        for (words, cards) in [
            (say!("pile-count", count = deck.pile.len()), &deck.pile),
            (say!("discards-count", count = deck.discards.len()), &deck.discards),
        ] {
            let label = ui.label(words);
            if !cards.is_empty() {
                label.on_hover_text(cx.teller().names(Table::Cards, cards).join(", "));
            }
        }
    });
}

impl Hand {
    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    fn card(&mut self, ui: &mut Ui, cx: Context, held: Held, card: Card, about: String, refusal: Option<String>) {
        let why_not = refusal.map(|why| say!("card-cannot-be-played", why));
        let response = card.show(ui).on_hover_ui(|ui| {
            ui.label(about);
            why_not.iter().for_each(|why| _ = blocks::problem(ui, false, why));
        });
        match why_not.filter(|_| response.clicked()) {
            Some(why) => cx.send(Command::refusal(why)),
            None if response.clicked() => *self = Self { held: (!card.is_held).then_some(held), ..Self::default() },
            None => {}
        }
    }

    fn all_cards(&mut self, ui: &mut Ui, cx: Context, battle: &Battle, is_upright: bool) {
        if battle.is_deploying() {
            let card = Card {
                name: say!("deploy"),
                cost: 0,
                steps: &[],
                hindrance: None,
                is_held: self.held == Some(Held::Deployment),
                is_upright,
            };
            self.card(ui, cx, Held::Deployment, card, say!("before-first-turn-ally-may").into(), None);
        }
        for (slot, it) in (0..).zip(battle.hand()) {
            let (key, refusal) = (Key::new(Table::Cards, it.about.id()), battle.card_refusal(slot));
            let refusal = refusal.map(|it| cx.teller().refusal(battle, &it));
            let hindrance = refusal.as_ref().map(|_| match it.cost.checked_sub(battle.cost()) {
                _ if battle.is_over() => say!("card-battle-is-over").into(),
                Some(lack @ 1..) => say!("lack-cost-short", lack),
                _ => say!("played-this-turn").to_owned(),
            });
            let steps = cx.teller().body(&key).and_then(|body| body.card()).map_or(&[][..], |card| &card.effect);
            let is_held = self.held == Some(Held::Card(slot));
            let card = Card {
                name: it.about.name(cx.language()),
                cost: it.cost,
                steps,
                hindrance: hindrance.as_deref(),
                is_held,
                is_upright,
            };
            self.card(ui, cx, Held::Card(slot), card, cx.teller().sentence(&key).unwrap_or_default(), refusal);
        }
    }

    /// What to do next.
    pub fn prompt(&self, battle: &Battle) -> &'static str {
        match (self.held, self.unit) {
            _ if battle.is_over() => "",
            (None, _) if battle.cards().next().is_none() => say!("this-fight-has-no-cards"),
            (None, _) if battle.hand().next().is_none() => "",
            (Some(Held::Card(card)), _) if battle.aim(card) == Aim::Enemy => say!("click-enemy-with-ring"),
            (Some(Held::Card(card)), _) if battle.aim(card).is_cell() => say!("click-cell-with-ring"),
            (None, _) => say!("click-card"),
            (Some(_), None) => say!("click-ally-with-ring"),
            (Some(_), Some(_)) => say!("click-cell-with-ring"),
        }
    }

    pub fn about_held(&self, cx: Context, battle: &Battle) -> Option<String> {
        match self.held? {
            Held::Deployment => Some(say!("before-first-turn-ally-may").into()),
            Held::Card(slot) => {
                cx.teller().sentence(&Key::new(Table::Cards, battle.hand().nth(slot.into())?.about.id()))
            }
        }
    }

    /// The cards side by side.
    pub fn row(&mut self, ui: &mut Ui, cx: Context, battle: &Battle, is_upright: bool) {
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().id_salt("cards").auto_shrink(false).show(ui, |ui| {
            ui.vertical(|ui| {
                ui.add_space(6.0);
                ui.horizontal_top(|ui| self.all_cards(ui, cx, battle, is_upright));
            });
        });
    }

    /// The cards in as many rows as they need.
    pub fn block(&mut self, ui: &mut Ui, cx: Context, battle: &Battle) {
        ScrollArea::vertical().id_salt("cards").auto_shrink(false).show(ui, |ui| {
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| self.all_cards(ui, cx, battle, false));
        });
    }

    pub fn cards(&mut self, ui: &mut Ui, cx: Context, battle: &Battle) {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(82.0);
                ui.add_space(theme::GAP);
                ui.label(RichText::new(say!("cost-cost", cost = battle.cost())).font(fonts::bold(18.0)).strong());
                blocks::hint(ui, self.prompt(battle));
            });
            piles(ui, cx, battle);
            self.row(ui, cx, battle, false);
        });
    }

    /// The arrows as they would be after a play.
    fn foresee(&mut self, ui: &Ui, cx: Context, battle: &Battle, field: Field, action: &Action, mover: UnitIndex) {
        self.foreseen.take_if(|(known, ..)| known != action);
        let mut after = battle.clone();
        if self.foreseen.is_none() && after.play(action, &mut ()).is_ok() {
            let reading = Forecasts::of(&after);
            self.foreseen = Some((action.clone(), after, reading));
        }
        if let Some((_, battle, reading)) = &self.foreseen {
            let threats = Threats { field, battle, reading };
            threats.arrows(ui, mover);
            threats.all(ui, cx.language());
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
        if let Held::Card(card) = held
            && battle.aim(card) != Aim::Ally
        {
            return aim(ui, cx, battle, field, card, clicked);
        }
        if let Some(unit) = self.unit.and_then(|index| battle.unit_at(index)) {
            let ways = Ways::new(battle, held, unit);
            ways.draw(ui, field, unit.footprint().core);
            if let Some(action) =
                field.hovered(ui).filter(|spot| spot.side == Side::Ally).and_then(|spot| ways.to(spot.cell))
            {
                self.foresee(ui, cx, battle, field, action, unit.index());
            }
            if let Some(action) = clicked.filter(|spot| spot.side == Side::Ally).and_then(|spot| ways.to(spot.cell)) {
                return cx.send(PreviewCommand::Act(action.clone()));
            }
        } else {
            let allies = battle.units().filter(|unit| unit.stands() && unit.side() == Side::Ally);
            let able = allies.filter(|&ally| !Ways::new(battle, held, ally).legal.is_empty());
            able.for_each(|ally| ring(ui, field.rect(Side::Ally, ally.footprint()).center()));
        }
        if clicked.is_none() {
            return;
        }
        let ally = under.filter(|unit| unit.side() == Side::Ally);
        self.unit = ally.map(|unit| unit.index());
        if let Some(ways) = ally.map(|unit| Ways::new(battle, held, unit)).filter(|ways| ways.legal.is_empty()) {
            let why =
                ways.last_refusal.map_or(say!("there-is-nowhere-to-go").into(), |it| cx.teller().refusal(battle, &it));
            cx.send(Command::refusal(say!("it-cant-be-played", why)));
        }
        ui.ctx().request_repaint();
    }
}
