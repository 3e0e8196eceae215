//! A game for trying updates on. The knight wins every fight with no dice, and beating the ogre earns the monk.

use serde_json::{Value, json};

use super::{merge, placements};

pub fn fight(enemies: &str) -> Value {
    let mut placements = placements(&format!("a knight 3 1, {enemies}"));
    placements[0]["slot"] = true.into();
    json!({ "grid": 3, "placements": placements })
}

/// Each pays 1 of a currency of its own name. One whose name starts with `camp` is a rest.
pub fn stages(names: &[&str]) -> Value {
    let stage = |name: &&str| match json!({ "currency": { *name: 1 } }) {
        reward if name.starts_with("camp") => json!({ "rest": {}, "reward": reward }),
        reward => json!({ "fight": name, "reward": reward }),
    };
    json!({ "campaigns": { "road": { "stages": Value::from_iter(names.iter().map(stage)) } } })
}

/// `null` in `more` removes a key.
pub fn game(more: Value) -> Value {
    let hit = |amount: u32| json!({ "action": [{ "do": "damage", "amount": amount }] });
    let hero = json!({ "hp": 100, "weapon": "sword" });
    let mut game = json!({
        "package": { "id": "game", "version": "1.0.0" },
        "lints": { "density": "allow", "unused": "allow", "dps-band": "allow", "never-acts": "allow" },
        "intents": { "jab": hit(5), "kick": hit(7) },
        "units": { "imp": { "hp": 30, "intents": ["jab"] }, "ogre": { "hp": 50, "intents": ["kick"] } },
        "weapons": { "sword": { "damage": 10 } },
        "characters": { "knight": hero, "monk": hero, "squire": hero },
        "unlocks": { "monk": { "character": "monk", "when": { "kill": "ogre", "count": 1 } } },
        "cards": { "ward": { "cost": 1, "effect": [{ "do": "shield", "amount": 40 }] } },
        "buffs": { "frail": { "percent": { "hp": -40 } }, "mark": { "add": { "def": 1 } } },
        "curses": { "famine": { "ally_buff": "frail" } },
        "encounters": { "gate": fight("e imp 1 1"), "bridge": fight("e imp 1 1"), "cave": fight("e imp 1 1"), "keep": fight("e ogre 1 1") },
        "campaigns": { "road": { "party": ["knight"], "cards": ["ward"], "curses": ["famine"] } },
    });
    merge(&mut game, stages(&["gate", "bridge", "keep"]));
    merge(&mut game, more);
    drop_nulls(&mut game);
    game
}

fn drop_nulls(value: &mut Value) {
    if let Some(keys) = value.as_object_mut() {
        keys.retain(|_, it| !it.is_null());
        keys.values_mut().for_each(drop_nulls);
    }
}
