//! Reviews, suggestions and tuning.

use halfgrid_editor::model::document::place::Tab;
use halfgrid_schemas::Table;
use serde_json::json;

use crate::desk::Desk;

const DUEL: &str = "duel.json";

/// A fight with no dice, in which the knight stands in an empty row or, from `row` 1, beats the imp.
fn duel(row: u8) -> Desk {
    let mut desk = Desk::new();
    let placements = json!([
        { "unit": "knight", "side": "ally", "col": 3, "row": 1 },
        { "unit": "imp", "side": "enemy", "col": 1, "row": row },
    ]);
    let content = json!({
        "units": {
            "knight": { "name": "Knight", "hp": 50, "atk": 10, "intents": ["strike"] },
            "imp": { "name": "Imp", "hp": 60, "atk": 5, "intents": ["strike"] },
        },
        "encounters": { "duel": { "grid": 3, "placements": placements, "allow": { "density": "a duel" } } },
    });
    std::fs::write(desk.path(DUEL), "{}").unwrap();
    desk.pull(DUEL, |_| format!("{content:#}"));
    desk.open(Table::Encounters, "duel");
    desk
}

#[test]
fn a_finding_of_the_review_opens_its_replay() {
    let mut desk = duel(3);
    desk.click("Review");
    desk.wait_for("it is to the turn limit of 30");
    assert!(desk.sees("Out of reach"));
    desk.click("Watch finding 2");
    let project = desk.ui.state().model().project().unwrap();
    assert_eq!((project.place.tab, project.preview.replay().unwrap().turn), (Tab::Preview, 30));
}

#[test]
fn a_suggestion_is_applied_as_one_undo_step() {
    let mut desk = duel(3);
    let before = desk.text(DUEL);
    desk.fill("Wanted win rate", "100");
    desk.click("Suggest");
    desk.wait_for("Suggestion 1");
    desk.click("Suggestion 1");
    assert_eq!(desk.value(Table::Encounters, "duel")["placements"][1]["row"], 1);
    assert!(desk.sees("Applied: Move Imp (e1)") && !desk.sees("Suggestion 1"));
    desk.undo();
    assert_eq!(desk.text(DUEL), before);
}

#[test]
fn tuning_tells_of_a_cliff_and_leads_to_suggestions() {
    let mut desk = duel(1);
    desk.click("Tune");
    desk.click("Chart it");
    desk.wait_for("falls off a cliff");
    desk.click("Suggest other changes");
    assert_eq!(desk.place().tab, Tab::Board);
}
