//! Playing cards in the preview: pick a card, then an ally, then where it goes.

use eframe::egui::{self, Ui};
use halfgrid_game::{Action, CardPlay, Cell, Side};

use crate::field::Field;
use crate::paint::{self, BAD, GOOD};
use crate::project::Project;

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Card(u8),
    Deployment,
}

#[derive(Default)]
pub struct Hand {
    held: Option<Held>,
    unit: Option<u8>,
}

pub fn cards(ui: &mut Ui, project: &mut Project) {
    let Some(battle) = project.preview.now().map(|now| now.battle.clone()) else { return };
    let hand = &mut project.preview.hand;
    ui.strong(battle.outcome().map_or(format!("Cost {}", battle.cost()), |outcome| format!("Outcome: {outcome}")));
    let cards = (0..).zip(battle.hand()).map(|(slot, card)| {
        let name = card.about.name(&project.language);
        (Held::Card(slot), format!("{name} ({})", card.cost), battle.card_refusal(slot))
    });
    for (held, label, refusal) in
        battle.is_deploying().then(|| (Held::Deployment, "Deploy (free)".into(), None)).into_iter().chain(cards)
    {
        let button = egui::Button::new(label)
            .min_size(egui::vec2(0.0, 30.0))
            .selected(hand.held == Some(held))
            .wrap_mode(egui::TextWrapMode::Extend);
        if ui
            .add_enabled(refusal.is_none(), button)
            .on_disabled_hover_text(refusal.map(|it| it.to_string()).unwrap_or_default())
            .clicked()
        {
            *hand = Hand { held: (hand.held != Some(held)).then_some(held), unit: None };
        }
    }
    if hand.held.is_some() {
        ui.add(egui::Label::new(if hand.unit.is_some() { "Pick a ring" } else { "Pick an ally" }).extend());
    }
}

/// A dot marks the unit, rings where it may go, and crosses where it may not.
pub fn marks(ui: &Ui, project: &mut Project, field: Field, clicked: Option<(Side, Cell)>) {
    let Some(battle) = project.preview.now().map(|now| now.battle.clone()) else { return };
    let under = clicked.and_then(|(side, cell)| {
        battle.units().find(|unit| unit.stands() && unit.side() == side && unit.footprint().covers(cell))
    });
    let Hand { held: Some(held), unit } = project.preview.hand else {
        if let Some(unit) = under.filter(|unit| battle.is_interactive(unit.index())) {
            project.preview.act(Action::Interact { interact: unit.id().into() });
        }
        return;
    };
    let Some(unit) = unit.and_then(|index| battle.units().find(|unit| unit.index() == index)) else {
        project.preview.hand.unit = under.filter(|unit| unit.side() == Side::Ally).map(|unit| unit.index());
        if clicked.is_some() {
            ui.ctx().request_repaint();
        }
        return;
    };
    let core_of = |battle: &halfgrid_game::Battle| battle.unit(&unit.id()).map(|it| it.footprint().core);
    let mut ways = Vec::<(Cell, Action)>::new();
    let mut refusal = None;
    let actions: Vec<_> = match held {
        Held::Deployment => {
            Cell::all(field.grid).map(|cell| Action::Deploy { deploy: unit.id().into(), cell }).collect()
        }
        Held::Card(card) => battle
            .candidate_plays()
            .into_iter()
            .filter(|it: &CardPlay| (it.card, it.unit) == (card, unit.index()))
            .filter_map(|it| battle.describe(it))
            .collect(),
    };
    for action in actions {
        let mut after = battle.clone();
        match after.play(&action, &mut ()) {
            Ok(()) => ways.extend(core_of(&after).map(|cell| (cell, action))),
            Err(reason) => refusal = Some(reason),
        }
    }
    for cell in Cell::all(field.grid) {
        let centre = field.cell_rect(Side::Ally, cell).center();
        match (cell == unit.footprint().core, ways.iter().any(|way| way.0 == cell)) {
            (_, true) => _ = ui.painter().circle_stroke(centre, 15.0, (4.0, GOOD)),
            (false, false) => paint::cross(ui.painter(), centre, 7.0, BAD),
            _ => {}
        }
    }
    ui.painter().circle(
        field.cell_rect(Side::Ally, unit.footprint().core).center(),
        8.0,
        ui.visuals().strong_text_color(),
        (2.0, ui.visuals().panel_fill),
    );
    if let Some(reason) = refusal.filter(|_| ways.is_empty()) {
        project.document.notice = format!("It can't be played there: {reason}");
    }
    match ways.into_iter().find(|way| clicked == Some((Side::Ally, way.0))) {
        Some((_, action)) => project.preview.act(action),
        None if clicked.is_some() => {
            project.preview.hand.unit = under.filter(|unit| unit.side() == Side::Ally).map(|unit| unit.index());
        }
        None => {}
    }
}
