//! Encounters.

use halfgrid_schemas::content::{Encounter, Placement, ZoneKind, is_id};
use halfgrid_schemas::{Code, pack};

use super::context::{Cx, ratio};
use super::notes::Mention;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

pub fn lower(cx: &mut Cx, encounter: &Encounter) -> pack::Encounter {
    let list = At::top("placements");
    let cards = At::top("cards");
    let emitters = At::top("emitters");
    let placements =
        encounter.placements.iter().enumerate().map(|(index, it)| placement(cx, it, list.index(index))).collect();
    unique_ids(cx, encounter);
    for (index, _) in
        encounter.zones.iter().enumerate().filter(|(_, zone)| zone.kind == ZoneKind::Slow && zone.amount.is_some())
    {
        cx.no_effect(At::top("zones").index(index).key("amount").name(), "a slow zone has no `amount`");
    }
    if let Some(script) = &encounter.on_start {
        cx.mention(Mention::Runs, script, At::top("on_start").value());
    }
    let zone = |it: &halfgrid_schemas::content::Zone| pack::Zone {
        kind: it.kind.into(),
        side: it.side.into(),
        col: it.col as u8,
        row: it.row as u8,
        amount: ratio(it.amount.unwrap_or(1.0)),
    };
    pack::Encounter {
        id: cx.id().into(),
        info: cx.info(),
        grid: encounter.grid,
        placements,
        cards: encounter
            .cards
            .iter()
            .enumerate()
            .filter_map(|(index, card)| cx.resolve(card, cards.index(index)))
            .collect(),
        options: encounter.options.iter().map(|&option| option.into()).collect(),
        zones: encounter.zones.iter().map(zone).collect(),
        turn_limit: encounter.turn_limit.unwrap_or(cx.catalog.rules.turn_limit),
        deploy_cols: encounter.deploy_cols.iter().fold(0, |cols, col| cols | 1 << (col - 1)),
        emitters: Vec::from_iter(encounter.emitters.iter().enumerate().map(|(index, it)| pack::Emitter {
            id: it.id.to_string(),
            side: it.side.into(),
            row: it.row as u8,
            unit: it.unit.as_ref().and_then(|unit| cx.resolve(unit, emitters.index(index).key("unit"))),
        })),
        on_start: encounter.on_start.as_ref().and_then(|script| cx.resolve(script, At::top("on_start"))),
    }
}

fn placement(cx: &mut Cx, it: &Placement, at: At) -> pack::Placement {
    // An encounter with an unknown unit is never built, so any index will do.
    let unit = cx.resolve(&it.unit, at.key("unit")).unwrap_or(0);
    if let Some(script) = &it.attached_script {
        cx.mention(Mention::Attaches, script, at.key("attached_script").value());
    }
    pack::Placement {
        id: it.id.as_ref().map(|id| id.to_string()),
        unit,
        side: it.side.into(),
        col: it.col as u8,
        row: it.row as u8,
        size: it.size.into(),
        compressed: it.compressed,
        leader: it.leader,
        script: it.attached_script.as_ref().and_then(|script| cx.resolve(script, at.key("attached_script"))),
        weapon: it.weapon.as_ref().and_then(|weapon| cx.resolve(weapon, at.key("weapon"))),
    }
}

fn unique_ids(cx: &mut Cx, encounter: &Encounter) {
    if encounter.placements.iter().any(|it| it.id.is_some()) {
        distinct(cx, "placements", &encounter.placement_ids());
    }
    distinct(cx, "emitters", &encounter.emitters.iter().map(|it| it.id.to_string()).collect::<Vec<_>>());
}

/// Checks the ids of the items of the list `key`.
pub fn distinct(cx: &mut Cx, key: &str, ids: &[String]) {
    let list = At::top(key);
    for (index, id) in ids.iter().enumerate() {
        let place = |index| list.index(index).key("id").value();
        if !is_id(id) {
            cx.report(
                Finding::new(Code::Schema, place(index), format!("`{id}` can't be an id"))
                    .help("use letters, digits, `_`, `-` and `.`"),
            );
        } else if let Some(first) = ids[..index].iter().position(|other| other == id) {
            let finding = Finding::new(Code::DuplicateId, place(index), format!("two of the {key} are called `{id}`"));
            cx.report(finding.also(place(first), "the other is here").help("give one of them another \"id\""));
        }
    }
}
