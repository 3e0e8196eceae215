//! Any text as an amount, as a condition and as a damage expression.
#![no_main]

use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let intent = match text.len() % 3 {
        0 => json!({ "action": [{ "do": "shield", "amount": text }, { "do": "damage", "amount": text }] }),
        1 => json!({ "when": { "script": text }, "action": [{ "do": "damage", "amount": 1 }] }),
        _ => json!({ "action": [{ "do": "damage", "expr": text }] }),
    };
    let wisp = json!({ "hp": 1_000_000_000, "atk": 7.5, "def": -0.3, "crit": 50, "block": 50, "intents": ["stomp"] });
    halfgrid_fuzz::check_and_play(&halfgrid_fuzz::duel(wisp, json!({ "intents": { "stomp": intent } })));
});
