//! The comparison of builds, in a duel that is about even.

use halfgrid_lab::review::{Builds, builds};
use halfgrid_lab::{Policy, Sampling};
use serde_json::{Value, json};

use crate::rig::{fight, merge, pack};

fn compared(more: Value) -> Builds {
    let mut content = fight(
        "a knight 4 1, e sword 1 1",
        &[],
        json!({
            "units": { "sword": { "dodge": 50 } },
            "weapons": { "blade": { "damage": 15 } },
            "souls": { "spark": { "damage": 10, "period": 3 } },
            "characters": {
                "knight": { "hp": 100, "weapon": "blade", "soul": "spark" },
                "mage": { "hp": 100, "weapon": "blade", "soul": "spark", "passives": { "soul_damage_up": 20 } },
            },
        }),
    );
    content["encounters"]["it"]["placements"][0]["slot"] = true.into();
    merge(&mut content, more);
    builds((&pack(&content), &["it"]), Policy::Passive, (Sampling::new(1, 300), u64::MAX), &drop).unwrap()
}

fn named(pieces: &[halfgrid_lab::review::Piece]) -> Vec<String> {
    pieces
        .iter()
        .map(|it| format!("{}{}", it.id, it.level.map_or(String::new(), |level| format!(" {level}"))))
        .collect()
}

#[test]
fn a_soul_is_best_for_everyone_unless_another_is_better_for_someone() {
    let found = compared(json!({ "souls": { "nova": { "damage": 40, "period": 3 } } }));
    assert_eq!(named(&found.best_for_everyone), ["nova"]);
    assert!(found.pairings.iter().all(|it| it.rates.is_clear() && it.rates.gain() > 0.0 && it.piece.id != "spark"));
    // What it does hangs on the attack, which only the knight has.
    let fury = json!({ "damage": 0, "period": 1, "after": [{ "do": "damage", "amount": "[%atk%]*20" }] });
    let more = json!({ "souls": { "nova": { "damage": 20, "period": 3 }, "fury": fury }, "characters": { "knight": { "atk": 1 } } });
    assert_eq!(named(&compared(more).best_for_everyone), [""; 0]);
}

#[test]
fn what_changes_nothing_is_named_and_its_twin_is_not() {
    let relic = |stat: &str| json!({ "relic": { "add": { stat: 5 } } });
    let found = compared(json!({
        "weapons": { "blade": { "levels": [{ "more_damage": 5 }, { "deeper": 1 }] }, "feather": { "damage": 5, "period": 99 } },
        "souls": { "copy": { "extends": "spark" } },
        "characters": { "knight": { "levels": [{ "add": { "mp": 9 } }, { "add": { "def": 2 } }] } },
        "items": { "ring": relic("magic_def"), "helm": relic("def") },
    }));
    assert_eq!(named(&found.change_nothing), ["knight 2", "blade 3", "feather", "copy", "ring"]);
    assert_eq!(found.upgrades.len(), 6);
}
