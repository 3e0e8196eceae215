//! Any text as a script, with the formulas in it, attached to both sides of a battle.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let place = |side: &str| serde_json::json!({ "unit": "wisp", "side": side, "col": 1, "row": 1 });
    let content = serde_json::json!({
        "lints": { "density": "allow" },
        "scripts": { "s": text },
        "buffs": { "enraged": { "add": { "atk": 1 } } },
        "intents": { "stomp": { "action": [{ "do": "damage", "amount": 9 }] } },
        "units": { "wisp": { "hp": 30, "intents": ["stomp"], "attached_script": "s" } },
        "encounters": { "e": { "grid": 3, "on_start": "s", "placements": [place("ally"), place("enemy")] } },
    });
    halfgrid_fuzz::check_and_play(content.to_string());
});
