//! Forms, and the sentences above them.

use halfgrid_compiler::{Key, Workspace};
use halfgrid_editor::model::wording::{Amounts, Teller};
use halfgrid_schemas::Table;
use serde_json::json;

use crate::desk::Desk;

#[test]
fn each_definition_is_told_as_a_sentence() {
    let content = json!({
        "units": { "weak": { "hp": 9, "atk": 6, "intents": ["pierce"] }, "strong": { "name": "Ogre", "hp": 9, "atk": 10, "intents": ["pierce"] } },
        "intents": {
            "pierce": { "period": 2, "range": { "depth": 2 }, "action": [{ "do": "damage", "amount": "[%atk%]*1.5" }], "idle": [{ "do": "move", "dir": "chase" }] },
            "drain": { "when": "ally_behind", "action": [{ "do": "heal", "amount": "[%hp%]/2", "to": "weakest_ally" }] },
        },
        "cards": { "leap": { "cost": 3, "effect": [{ "do": "move", "dir": "any", "distance": 2 }, { "do": "shield", "amount": 4 }] } },
        "buffs": { "weary": { "turns": 2, "percent": { "atk": -10 }, "status": "root" } },
        "unlocks": { "hero": { "character": "hero", "when": { "any": [{ "kill": "strong", "count": 3 }, { "clear_with_curses": 1 }] } } },
    });
    let (workspace, amounts) = (Workspace::from_text(content.to_string()), Amounts::default());
    let teller = Teller {
        workspace: &workspace,
        language: "en",
        amounts: &amounts,
        is_compressed: false,
        target: halfgrid_editor::model::wording::Target::InRange,
    };
    for (table, id, sentence) in [
        (
            Table::Intents,
            "pierce",
            "Every 2 turns, hits the first 2 enemies in its row for 9 to 15. With no target, moves toward the fullest row.",
        ),
        (Table::Intents, "drain", "Every turn, if an ally is behind, heals its weakest ally by HP/2."),
        (Table::Cards, "leap", "For 3 cost, an ally moves up to 2 cells any way, then shields itself by 4."),
        (Table::Buffs, "weary", "For 2 turns: Rooted and Attack -10%."),
        (Table::Unlocks, "hero", "hero is earned by defeating Ogre 3 times or clearing a run with 1 curse."),
    ] {
        assert_eq!(teller.sentence(&Key::new(table, id)).unwrap(), sentence);
    }
    let blocks = teller.blocks(
        "// note\n[CMD_BEGIN]#hp_pct##60\nB_TALK*THIS#Help!\nSKILL_CMD*THIS#THIS#0#summon_unit#2#strong\n[CMD_END]",
    );
    assert_eq!(
        (blocks[0].start, &*blocks[0].when, blocks[0].deeds.join(", ")),
        (8, "Below 60% HP", "says “Help!”, summons 2 × Ogre".into())
    );
}

#[test]
fn a_debuff_with_nobody_named_says_that_it_falls_on_its_caster() {
    let mut desk = Desk::new();
    desk.open(Table::Intents, "strike");
    desk.click("Add to Does");
    desk.enter("buff");
    desk.pick("Does 2 Buff", "Chilled");
    assert!(desk.sees("then gives itself Chilled") && desk.sees("This hinders the one who does it"));
    desk.pick("Does 2 To", "Its targets");
    assert!(!desk.sees("This hinders"));
    desk.drag("Move Does 2", "Move Does 1");
    assert_eq!(
        desk.value(Table::Intents, "strike")["action"][0],
        json!({ "do": "buff", "buff": "chilled", "to": "targets" })
    );
}

#[test]
fn a_range_is_picked_on_its_board_and_a_condition_from_one_menu() {
    let mut desk = Desk::new();
    desk.open(Table::Intents, "strike");
    desk.click("Reach column 2, row 4");
    desk.pick("When kind", "An ally is behind");
    let strike = desk.value(Table::Intents, "strike");
    assert_eq!(
        (&strike["range"], &strike["when"]),
        (&json!({ "rows": "adjacent", "depth": 2 }), &json!("ally_behind"))
    );
    desk.pick("When kind", "So many enemies are in its row");
    assert!(desk.value(Table::Intents, "strike")["when"]["enemies_in_row"].is_object() && desk.errors().is_empty());
}

#[test]
fn a_picker_makes_a_definition_on_the_spot_in_the_same_undo_step() {
    let mut desk = Desk::new();
    desk.go("wisp");
    desk.click("Add to Intents");
    desk.enter("Sea Spray");
    assert_eq!(desk.value(Table::Units, "wisp")["intents"], json!(["press_on", "sea_spray"]));
    assert!(desk.value(Table::Intents, "sea_spray")["name"]["en"] == "Sea Spray" && desk.errors().is_empty());
    desk.undo();
    assert!(!desk.ui.state().model().has_unsaved_work());
}

#[test]
fn a_value_says_whom_it_is_inherited_from_and_is_reset() {
    let mut desk = Desk::new();
    desk.pull("units.json", |text| {
        text.replacen("\"units\": {", "\"units\": { \"big_wisp\": { \"extends\": \"wisp\", \"atk\": 50 },", 1)
    });
    desk.open(Table::Units, "big_wisp");
    assert!(desk.sees("from Wisp"));
    desk.click("Reset Attack");
    assert_eq!(desk.value(Table::Units, "big_wisp")["atk"], 9);
}

#[test]
fn a_new_unlock_bypasses_no_other_and_one_that_does_says_so() {
    let mut desk = Desk::new();
    desk.create("unlock", "Diver");
    assert_eq!(desk.value(Table::Unlocks, "diver")["character"], "diver");
    desk.pick("Character", "Gumiho");
    assert!(desk.sees("also earned by buying Gumiho's Orb"));
}
