//! Any text as a script that runs at the start of a battle and is attached to both sides.
#![no_main]

use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let wisp = json!({ "hp": 30, "intents": ["stomp"], "attached_script": "s" });
    let more = json!({
        "scripts": { "s": text },
        "intents": { "stomp": { "action": [{ "do": "damage", "amount": 9 }] } },
        "encounters": { "e": { "on_start": "s", "emitters": [{ "id": "trap" }] } },
    });
    let workspace = halfgrid_fuzz::check_and_play(&halfgrid_fuzz::duel(wisp, more));
    workspace.complete_line(text.lines().last().unwrap_or(""));
});
