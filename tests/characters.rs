//! The gauge, souls, passives, the balance sheet and unlocks.

use serde_json::{Value, json};

use crate::rig::{Folder, content, expect, expect_with, merge};

fn hero(gauge: u8, passives: Value, more: Value) -> Value {
    let mut game = content(
        "a hero 4 1, e wall 1 1, e wall 2 1",
        json!({
            "weapons": { "club": { "damage": 20 }, "bow": { "damage": 40 } },
            "souls": { "ghost": { "damage": 100, "period": 4 } },
            "units": { "wall": { "hp": 10_000 } },
            "characters": { "hero": { "hp": 100, "weapon": "club", "summon": "weak", "yin_yang": { "start": gauge }, "passives": passives } },
        }),
    );
    merge(&mut game, more);
    game
}

fn soul_only() -> Value {
    json!({ "weapons": { "club": { "damage": 0 } }, "characters": { "hero": { "soul": "ghost" } } })
}

fn foes(intent: Value) -> Value {
    json!({ "units": { "wall": { "atk": 10, "intents": ["strike"] } }, "intents": { "strike": intent } })
}

#[test]
fn each_zone_holds_to_its_edges() {
    for (gauge, dealt, taken) in [(39, 20, 20), (40, 21, 20), (60, 21, 20), (61, 22, 20), (79, 22, 20), (80, 25, 24)] {
        expect(&hero(gauge, json!({}), foes(json!({}))), 1, &format!("e1.hp={} a1.hp={}", 10_000 - dealt, 100 - taken));
    }
    expect(&hero(39, json!({}), soul_only()), 17, "e1.hp=9500");
    expect(&hero(61, json!({}), soul_only()), 17, "e1.hp=9600");
    let stuns = json!({ "weapons": { "club": { "after": [{ "do": "buff", "buff": "dazed", "to": "targets" }] } }, "buffs": { "dazed": { "turns": 1, "status": "stun" } } });
    expect(&hero(20, json!({}), stuns.clone()), 1, "e1.buffs.0.until=3");
    expect(&hero(21, json!({}), stuns), 1, "e1.buffs.0.until=2");
}

#[test]
fn each_passive_has_its_effect() {
    expect(&hero(70, json!({ "soul_damage_up": 20 }), soul_only()), 4, "e1.hp=9880");
    expect(&hero(70, json!({ "soul_cooldown_down": 20 }), soul_only()), 16, "e1.hp=9500");
    expect(&hero(70, json!({ "soul_area_up": 30 }), soul_only()), 4, "e2.hp=9900");
    expect(&hero(70, json!({ "soul_area_up": 29 }), soul_only()), 4, "e2.hp=10000");
    expect(&hero(50, json!({}), json!({})), 9, "e1.hp=9799");
    expect(&hero(50, json!({ "resonance_charge_up": 25 }), json!({})), 4, "a1.resonating=true");
    let pushers = foes(json!({ "period": 6, "action": [{ "do": "push" }] }));
    expect(&hero(50, json!(["resonance_knockback_immune"]), pushers.clone()), 6, "a1.col=4");
    expect(&hero(50, json!({}), pushers), 6, "a1.col=2");
    expect(&hero(70, json!(["ethereal_shield"]), foes(json!({ "period": 4 }))), 16, "a1.hp=30");
    expect(&hero(70, json!(["ethereal_shield"]), foes(json!({ "period": 3 }))), 3, "a1.hp=80");
    expect(&hero(70, json!({ "ignore_hit": 100 }), foes(json!({}))), 3, "a1.hp=100");
    expect(&hero(70, json!({ "summon_count": 2 }), json!({})), 0, "a3.unit=\"weak\" a4=null");
    expect(
        &hero(70, json!({ "coin_bonus": 100 }), json!({ "units": { "wall": { "hp": 1, "coins": 3 } } })),
        9,
        "spoils.coins=12 spoils.kills.wall=2",
    );
    let mut armed = hero(30, json!(["any_weapon"]), json!({}));
    armed["encounters"]["it"]["placements"][0]["weapon"] = "bow".into();
    expect(&armed, 1, "e1.hp=9960");
    let cursed = hero(
        30,
        json!({}),
        json!({ "curses": { "famine": { "ally_buff": "thin" } }, "buffs": { "thin": { "percent": { "hp": -15 } } } }),
    );
    expect_with(&cursed, 0, json!([{ "turn": 1, "curse": "famine" }]), "a1.max_hp=85");
}

#[test]
fn the_samples_sheet_is_as_designed_and_three_are_out_of_band() {
    let folder = Folder::sample();
    let sheet = folder.ok("balance game --format csv");
    for row in ["12.5,13.1,30.0,43.1,out", "7.2,7.2,31.3,38.5,in", "22.5,24.8,25.0,49.8,out", "6.8,7.1,25.0,32.1,out"] {
        assert!(sheet.contains(row), "{sheet}");
    }
    folder.write("game/characters.json", folder.read("game/characters.json").replace("dps-band", "fragile"));
    let found = folder.json("check game");
    let pointers: Vec<_> = found["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| (it["code"].as_str().unwrap(), it["pointer"].as_str().unwrap()))
        .collect();
    assert_eq!(
        pointers,
        ["/characters/exorcist", "/characters/pojol", "/characters/seonbi"].map(|pointer| ("dps-band", pointer))
    );
}

#[test]
fn each_unlock_opens_at_its_mark_and_not_one_short() {
    let folder = Folder::sample();
    let curses = ["famine", "blood_moon", "grave_chill"];
    for (character, short, enough) in [
        ("dokkaebi", json!({ "kills": { "wisp": 99 } }), json!({ "kills": { "wisp": 100 } })),
        (
            "jiangshi",
            json!({ "captures": { "hopping_jiangshi": 29 } }),
            json!({ "captures": { "hopping_jiangshi": 30 } }),
        ),
        ("gumiho", json!({ "wallet": { "souls": 100 } }), json!({ "purchases": ["gumiho_orb"] })),
        (
            "secret_inspector",
            json!({ "curses": curses, "cleared_with_curses": 2 }),
            json!({ "curses": curses, "cleared_with_curses": 3 }),
        ),
        (
            "secret_inspector",
            json!({ "curses": curses[..2], "cleared_with_curses": 3 }),
            json!({ "curses": curses, "cleared_with_curses": 3 }),
        ),
    ] {
        for (progress, has) in [(short, false), (enough, true)] {
            folder.write("progress.json", progress.to_string());
            assert_eq!(
                folder.json("unlocks game --progress progress.json")["roster"]
                    .as_array()
                    .unwrap()
                    .contains(&character.into()),
                has,
                "{progress}"
            );
        }
    }
    folder.ok("build game -o game.hgpack");
    let pack = halfgrid_game::Pack::open(folder.bytes("game.hgpack")).unwrap();
    for souls in [99, 100] {
        let mut progress: halfgrid_game::Progress =
            serde_json::from_value(json!({ "wallet": { "souls": souls } })).unwrap();
        assert_eq!(
            (progress.buy(&pack, "gumiho_orb").is_ok(), progress.roster(&pack).contains(&"gumiho")),
            (souls == 100, souls == 100)
        );
    }
}

#[test]
fn an_unknown_id_in_a_progress_file_is_told() {
    let folder = Folder::sample();
    folder.write("progress.json", r#"{ "kills": { "wsip": 40 } }"#);
    let done = folder.command("unlocks game --progress progress.json").output().unwrap();
    assert!(done.status.success() && String::from_utf8_lossy(&done.stderr).contains("`wsip`"));
}
