//! Builds, aimed cards, decks and goals, with no JSON and no script.

use eframe::egui::{Key, Modifiers};
use halfgrid_editor::model::commands::command::ProjectCommand;
use halfgrid_editor::model::document::place::{Page, Tab};
use halfgrid_editor::model::playback::battle::PreviewCommand;
use halfgrid_game::{Battle, EventKind, Outcome, Side, ZoneKind};
use halfgrid_schemas::Table;
use serde_json::json;

use crate::desk::Desk;

fn shown(desk: &Desk) -> Battle {
    let (preview, document) = (&desk.project().preview, &desk.project().document);
    let timeline = preview.timeline(document);
    timeline.moments[preview.turn(&timeline)].battle.clone()
}

#[test]
fn the_mudang_gets_a_build_and_survives_with_a_drawn_card_that_lays_fire() {
    let mut desk = Desk::new();
    desk.create("card", "Kindle");
    desk.pick("Played on", "A cell of the enemies");
    desk.pick("Does 1 kind", "Lay a zone");
    assert!(desk.sees("aimed at a cell of the enemies, it lays a fire zone there."));

    desk.open(Table::Encounters, "01_village_gate");
    desk.set(Table::Encounters, "01_village_gate", &["enemy_strength"], json!(150));
    desk.fill("Won after surviving", "6");
    desk.click("Add to Cards");
    desk.enter("Kindle");
    desk.click("Deck");
    assert!(desk.sees("Goal: survive 6 turns"));
    desk.click("Mudang's build");
    assert!(desk.sees("Mudang starts with the gauge at 35"));
    desk.pick("Second weapon", "Talisman");
    desk.pick("Soul skill", "Well Maiden");
    assert!(desk.sees("Mudang starts with the gauge at 45"));
    assert_eq!((desk.errors(), desk.value(Table::Encounters, "01_village_gate")["deck"].clone()), (vec![], json!({})));

    desk.run(ProjectCommand::OpenTab(Tab::Preview));
    let has_it = |desk: &Desk| shown(desk).hand().any(|it| it.about.id() == "kindle");
    for seed in 2.. {
        if has_it(&desk) {
            break;
        }
        desk.run(PreviewCommand::SetSeed(seed));
    }
    assert!(desk.sees("Pile: ") && desk.sees("Goal: survive 6 turns"));
    let battle = shown(&desk);
    let enemy = battle.units().find(|it| it.side() == Side::Enemy).unwrap();
    let cell = enemy.footprint().core;
    desk.click("Kindle (1)");
    desk.click(&format!("enemy cell, column {}, row {}", cell.col, cell.row));
    let zones = Vec::from_iter(shown(&desk).zones().map(|it| (it.kind, it.side, it.cell)));
    assert_eq!(zones, [(ZoneKind::Fire, Side::Enemy, cell)]);
    assert!(!has_it(&desk) && desk.sees("Discards: 1"));

    desk.run(PreviewCommand::ScrubTo(usize::MAX));
    assert_eq!((shown(&desk).outcome(), shown(&desk).turn()), (Some(Outcome::Victory), 6));
    assert!(desk.sees("Met: survive 6 turns"));
    let timeline = desk.project().preview.timeline(&desk.project().document);
    let events = Vec::from_iter(timeline.moments.iter().flat_map(|it| &it.events).map(|it| &it.kind));
    assert!(events.iter().any(|it| matches!(it, EventKind::Burned { .. })));
    assert!(events.iter().any(|it| matches!(it, EventKind::Acted { skill, .. } if skill == "well_maiden")));
}

#[test]
fn a_tried_build_follows_renames_and_says_what_an_edit_took_from_it() {
    let mut desk = Desk::new();
    desk.open(Table::Encounters, "01_village_gate");
    desk.click("Mudang's build");
    desk.fill("Level", "3");
    desk.click("Add to Relics");
    assert!(desk.sees("Wild Ginseng") && !desk.sees("Spirit Drum") && !desk.sees("Gumiho's Orb"));
    desk.enter("Wild Ginseng");
    assert!(desk.sees("and 113 HP"));
    let key = halfgrid_compiler::Key::new(Table::Items, "wild_ginseng");
    desk.run(halfgrid_editor::model::editing::edit::Edit::Rename { key, id: "root".into() });
    desk.open(Table::Encounters, "01_village_gate");
    assert!(desk.sees("and 113 HP"));
    desk.set(Table::Characters, "mudang", &["levels", "1"], json!(null));
    desk.open(Table::Encounters, "01_village_gate");
    desk.wait_for("has no level 3: its highest is 2");
    desk.fill("Level", "2");
    assert!(desk.sees("and 100 HP"));
}

#[test]
fn a_goal_about_a_unit_is_added_and_removed_beside_the_board() {
    let mut desk = Desk::new();
    desk.open(Table::Encounters, "01_village_gate");
    let before = desk.value(Table::Encounters, "01_village_gate");
    desk.click("Protect, defeat or capture…");
    desk.enter("Capture Wisp (e1)");
    assert_eq!(desk.value(Table::Encounters, "01_village_gate")["placements"][4]["must_be_captured"], true);
    assert!(desk.sees("Goal: capture Wisp 1"));
    let place = desk.at("Remove Capture Wisp (e1)");
    desk.wait_for("An expectation fails");
    assert_eq!(desk.at("Remove Capture Wisp (e1)"), place, "what is worked out in the background moves nothing");
    desk.click("Remove Capture Wisp (e1)");
    assert_eq!(desk.value(Table::Encounters, "01_village_gate"), before);
    desk.press(Modifiers::COMMAND, Key::Z);
    assert!(desk.sees("Goal: capture Wisp 1"));
}

#[test]
fn relics_levels_and_orders_of_intents_are_told_in_sentences() {
    let mut desk = Desk::new();
    for (table, id, sentence) in [
        (Table::Items, "bronze_mirror", "A relic for one member. When it is hit, its holder hits the attacker for 18."),
        (Table::Items, "spirit_drum", "A relic for the whole party. Soul damage +22%."),
        (Table::Weapons, "talisman", "Level 2: damage +5. Level 3: damage +5 and a reach that is 1 deeper."),
        (Table::Characters, "pojol", "Level 2: Attack +2 and HP +21."),
        (Table::Cards, "thunderbolt", "For 2 cost, aimed at an enemy, it hits that enemy for 40."),
        (Table::Units, "old_jiangshi", "It goes round its intents: Hunt → Hunt → Gore."),
    ] {
        desk.open(table, id);
        assert!(desk.sees(sentence), "{:?}", desk.project().teller().sentence(&halfgrid_compiler::Key::new(table, id)));
    }
    desk.pick("Next intent kind", "Drawn by weight");
    assert!(desk.sees("Its next intent is drawn: Hunt 33%, Hunt 33%, Gore 33%."));
}

#[test]
fn the_roster_fills_in_its_heat_tables() {
    let mut desk = Desk::new();
    desk.run(ProjectCommand::SetPolicy(halfgrid_lab::Policy::Passive));
    desk.run(Page::Roster);
    desk.wait_for("Mudang + Talisman: +");
    assert!(desk.sees("Pojol + Well Maiden") && desk.sees("Bronze Mirror: ") && !desk.sees("Pojol + Ancestor"));
}
