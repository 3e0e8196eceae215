//! A small campaign whose runs can be worked out by hand.

use serde_json::{Value, json};

use super::{merge, placements};

/// A hero fells an imp in two turns, and takes two hits of 15 first. An ogre hits row 1 for 100, and takes three turns.
pub fn content(campaign: Value) -> Value {
    let fight = |enemies: &str| {
        let mut placements = placements(&format!("a imp 4 1, a imp 4 2, {enemies}"));
        for slot in 0..2 {
            placements[slot]["slot"] = true.into();
        }
        json!({ "grid": 4, "placements": placements })
    };
    json!({
        "lints": { "density": "allow" },
        "rules": { "yin_yang": { "harmony": { "damage_dealt": 0, "resonance": 0 } } },
        "intents": { "hit": { "action": [{ "do": "damage", "amount": "[%atk%]" }] } },
        "units": {
            "imp": { "hp": 20, "atk": 15, "speed": 200, "intents": ["hit"], "coins": 3 },
            "ogre": { "hp": 30, "atk": 100, "speed": 200, "intents": ["hit"] },
        },
        "weapons": { "club": { "damage": 10, "range": { "rows": "adjacent" } } },
        "characters": {
            "kim": { "hp": 100, "weapon": "club" },
            "lee": { "hp": 80, "weapon": "club" },
            "park": { "hp": 90, "weapon": "club" },
            "fox": { "hp": 90, "weapon": "club" },
        },
        "cards": { "mend": { "cost": 0, "effect": [{ "do": "heal", "amount": 5 }] } },
        "buffs": { "thin": { "percent": { "hp": -20 } }, "fat": { "add": { "hp": 50 } } },
        "curses": { "famine": { "ally_buff": "thin" }, "feast": { "ally_buff": "fat" } },
        "items": { "orb": {} },
        "unlocks": { "fox": { "character": "fox", "when": { "kill": "imp", "count": 3 } } },
        "encounters": { "imp": fight("e imp 1 1"), "other": fight("e imp 2 1"), "ogre": fight("e ogre 1 1") },
        "campaigns": { "road": campaign },
    })
}

pub fn fights(encounters: &[&str], mut more: Value) -> Value {
    merge(&mut more, json!({ "stages": Vec::from_iter(encounters.iter().map(|it| json!({ "fight": it }))) }));
    more
}
