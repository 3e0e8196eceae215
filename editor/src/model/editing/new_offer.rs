//! What a new offer starts as: something to decide, made of what the project has.

use halfgrid_compiler::Workspace;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{COINS, OfferKind};
use serde_json::{Value, json};

/// What an option of a new shop costs.
pub const PRICE: u32 = 10;
const OF_EACH_KIND: usize = 3;
const SHOWN: usize = 3;

/// The tables whose definitions an option can give, with the key of such a gift.
pub const GIFTS: [(Table, &str); 5] = [
    (Table::Cards, "card"),
    (Table::Items, "item"),
    (Table::Weapons, "weapon"),
    (Table::Souls, "soul"),
    (Table::Characters, "member"),
];

pub fn option(kind: OfferKind, gift: Value) -> Value {
    match kind {
        OfferKind::Shop => json!({ "gives": [gift], "price": { COINS: PRICE } }),
        _ => json!({ "gives": [gift] }),
    }
}

pub fn starter(workspace: &Workspace, kind: OfferKind) -> Value {
    let is_relic = |it: &&halfgrid_compiler::Definition| {
        it.body.as_ref().and_then(|it| it.item()).is_some_and(|it| it.relic.is_some())
    };
    let relics =
        workspace.definitions(Table::Items).filter(is_relic).take(OF_EACH_KIND).map(|it| json!({ "item": *it.key.id }));
    let cards = workspace.definitions(Table::Cards).take(OF_EACH_KIND).map(|it| json!({ "card": *it.key.id }));
    let mut characters = workspace.definitions(Table::Characters).filter_map(|it| it.body.as_ref()?.character());
    let level = characters.any(|it| !it.levels.is_empty()).then(|| json!({ "level": "character" }));
    let things = Vec::from_iter(
        level.into_iter().chain(relics).chain(cards).chain([json!({ "currency": COINS, "amount": PRICE })]),
    );
    let heal = |percent: u32| json!({ "heal_percent": percent, "revive": true });
    let options = match kind {
        OfferKind::Rest => vec![option(kind, heal(50)), option(kind, things[0].clone())],
        OfferKind::Event => vec![json!({ "gives": [things[0]], "hp_cost": 15 }), option(kind, heal(10))],
        OfferKind::Shop => {
            things[..things.len() - 1].iter().cloned().chain([heal(30)]).map(|it| option(kind, it)).collect()
        }
        OfferKind::Draft => things.into_iter().map(|it| option(kind, it)).collect(),
    };
    match options.len() > SHOWN {
        true => json!({ "kind": kind, "shows": SHOWN, "options": options }),
        false => json!({ "kind": kind, "options": options }),
    }
}
