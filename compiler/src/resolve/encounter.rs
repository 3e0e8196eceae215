//! Encounters.

use halfgrid_schemas::content::{Encounter, Figures, Placement, ZoneKind, is_id};
use halfgrid_schemas::{Code, Side, pack};

use super::context::{Cx, ratio};
use super::notes::Mention;
use crate::catalog::entry::Name;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;

pub fn lower(cx: &mut Cx, encounter: &Encounter) -> pack::Encounter {
    let list = At::top("placements");
    let emitters = At::top("emitters");
    let placements =
        encounter.placements.iter().enumerate().map(|(index, it)| placement(cx, it, list.index(index))).collect();
    unique_ids(cx, encounter);
    for (index, _) in
        encounter.zones.iter().enumerate().filter(|(_, zone)| zone.kind == ZoneKind::Slow && zone.amount.is_some())
    {
        cx.no_effect(At::top("zones").index(index).key("amount").name(), "a slow zone has no `amount`");
    }
    for wave in (1..=encounter.last_wave()).filter(|&wave| encounter.ends_before(wave)) {
        let first = encounter.placements.iter().position(|it| it.wave == Some(wave));
        let message = format!(
            "wave {wave} never comes: it waits for a clear field, and the fight ends when the enemy's leader falls"
        );
        first.into_iter().for_each(|first| cx.no_effect(list.index(first).key("wave").value(), &message));
    }
    if encounter.survive.is_some() && encounter.turn_limit.is_some() {
        cx.no_effect(At::top("turn_limit").name(), "the battle ends when its turns have been survived");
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
        cards: cx.resolve_all(&encounter.cards, At::top("cards")),
        options: encounter.options.iter().map(|&option| option.into()).collect(),
        zones: encounter.zones.iter().map(zone).collect(),
        turn_limit: last_turn(cx, encounter),
        time_goal: match (encounter.survive, encounter.turn_limit) {
            (Some(_), _) => pack::TimeGoal::Survive,
            (None, Some(_)) => pack::TimeGoal::WinBy,
            (None, None) => pack::TimeGoal::Usual,
        },
        deck: encounter.deck.as_ref().map(Into::into),
        deploy_cols: encounter.deploy_cols.iter().fold(0, |cols, col| cols | 1 << (col - 1)),
        emitters: Vec::from_iter(encounter.emitters.iter().enumerate().map(|(index, it)| pack::Emitter {
            id: it.id.to_string(),
            side: it.side.into(),
            row: it.row as u8,
            unit: it.unit.as_ref().and_then(|unit| cx.resolve(unit, emitters.index(index).key("unit"))),
        })),
        on_start: encounter.on_start.as_ref().and_then(|script| cx.resolve(script, At::top("on_start"))),
        wave_turns: wave_turns(cx, encounter),
        enemy_bonus: encounter.enemy_strength as i16 - 100,
        aliases: aliases(cx),
    }
}

fn last_turn(cx: &Cx, encounter: &Encounter) -> u32 {
    encounter.survive.or(encounter.turn_limit).unwrap_or(cx.catalog.rules.turn_limit)
}

fn aliases(cx: &Cx) -> Option<Vec<pack::Alias>> {
    let alias = |(package, name, id): (usize, &Name, &str)| pack::Alias {
        package: cx.catalog.packages[package].package.id.to_string(),
        name: name.meant.id.clone(),
        id: id.into(),
    };
    Some(Vec::from_iter(cx.entry.shared.as_ref()?.aliases().map(alias))).filter(|it| !it.is_empty())
}

fn wave_turns(cx: &mut Cx, encounter: &Encounter) -> Option<Vec<u32>> {
    let list = At::top("waves");
    let last_turn = last_turn(cx, encounter);
    for (index, it) in encounter.waves.iter().enumerate() {
        let wave = index as u8 + 1;
        if !encounter.placements.iter().any(|placement| placement.wave == Some(wave)) {
            cx.no_effect(list.index(index).value(), format!("no placement has \"wave\": {wave}"));
        } else if let Some(turn) = it.turn.filter(|&turn| turn > last_turn) {
            let message = format!("turn {turn} never comes, since the battle ends with turn {last_turn}");
            cx.no_effect(list.index(index).key("turn").value(), message);
        }
    }
    let last = encounter.last_wave();
    (last > 0).then(|| (1..=last).map(|wave| encounter.wave_turn(wave).unwrap_or(0)).collect())
}

fn figures(it: &Figures) -> Option<Box<pack::Figures>> {
    let whole = |number: Option<u32>| number.map(|number| ratio(number.into()));
    (*it != Figures::default()).then(|| {
        Box::new(pack::Figures {
            hp: whole(it.hp),
            mp: whole(it.mp),
            atk: it.atk.map(ratio),
            def: it.def.map(ratio),
            magic_def: it.magic_def.map(ratio),
            speed: it.speed.map(ratio),
            dodge: it.dodge.map(ratio),
            block: it.block.map(ratio),
            crit: it.crit.map(ratio),
            coins: it.coins,
        })
    })
}

fn placement(cx: &mut Cx, it: &Placement, at: At) -> pack::Placement {
    // An encounter with an unknown unit is never built, so any index will do.
    let unit = cx.resolve(&it.unit, at.key("unit")).unwrap_or_default();
    if let Some(script) = &it.attached_script {
        cx.mention(Mention::Attaches, script, at.key("attached_script").value());
    }
    if it.slot && it.side == Side::Enemy && !cx.is_tainted(at.key("side")) {
        let finding = Finding::new(Code::Schema, at.key("slot").name(), "only an ally's placement can be a slot");
        cx.report(finding.help("the player's party fills the slots"));
    }
    if it.must_be_captured && it.side == Side::Ally && !cx.is_tainted(at.key("side")) {
        cx.report(Finding::new(
            Code::Schema,
            at.key("must_be_captured").name(),
            "only an enemy can be a goal to capture",
        ));
    }
    pack::Placement {
        id: it.id.as_ref().map(|id| id.to_string()),
        unit,
        side: it.side.into(),
        col: it.col as u8,
        row: it.row as u8,
        size: it.size.into(),
        compressed: it.compressed,
        leader: it.leads(),
        must_be_captured: it.must_be_captured,
        script: it.attached_script.as_ref().and_then(|script| cx.resolve(script, at.key("attached_script"))),
        weapon: it.weapon.as_ref().and_then(|weapon| cx.resolve(weapon, at.key("weapon"))),
        slot: it.slot,
        wave: it.wave.unwrap_or(0),
        figures: figures(&it.figures),
        second_weapon: None,
        soul: None,
        gear: None,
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
