//! The parts of a pack that come from manifests.

use halfgrid_schemas::{FORMAT, Rules, Size, Stat, pack};

use super::context::ratio;
use crate::catalog::index::Catalog;

pub fn empty_pack(catalog: &Catalog) -> pack::Pack {
    pack::Pack {
        format: FORMAT,
        packages: catalog.versions.iter().cloned().map(|(id, version)| pack::Package { id, version }).collect(),
        rules: Box::new(rules(&catalog.rules)),
        stats: Stat::ALL.iter().map(Stat::to_string).collect(),
        former_ids: Some(former_ids(catalog)).filter(|it| !it.is_empty()),
        ..pack::Pack::default()
    }
}

fn former_ids(catalog: &Catalog) -> Vec<pack::FormerId> {
    let all = catalog.former_ids.iter().flat_map(|(table, ids)| ids.iter().map(move |it| (table, it)));
    all.map(|(table, (former, id))| pack::FormerId {
        list: table.key().into(),
        former: former.clone(),
        id: id.to_string(),
    })
    .collect()
}

fn rules(rules: &Rules) -> pack::Rules {
    let zone = |(_, zone): (_, &halfgrid_schemas::GaugeZone)| pack::GaugeZone {
        up_to: zone.up_to,
        status_turns: zone.status_turns,
        soul_cooldown: ratio(zone.soul_cooldown),
        atk: ratio(zone.atk),
        damage_dealt: ratio(zone.damage_dealt),
        damage_taken: ratio(zone.damage_taken),
        resonance: ratio(zone.resonance),
    };
    pack::Rules {
        size_hp: Size::ALL.map(|size| ratio(rules.size(size).hp)).into(),
        size_grids: Size::ALL.map(|size| rules.size(size).grids.iter().fold(0, |grids, grid| grids | 1 << grid)).into(),
        compressed_hp: ratio(rules.compressed.hp),
        cost_start: rules.cost.start,
        cost_per_turn: rules.cost.per_turn,
        cost_max: rules.cost.max,
        idle_after: rules.idle_penalty.after,
        idle_percent: ratio(rules.idle_penalty.percent),
        crit_factor: ratio(rules.crit_factor),
        block_factor: ratio(rules.block_factor),
        collapse_stun_turns: rules.row_collapse.stun_turns,
        collapse_damage_taken: ratio(rules.row_collapse.damage_taken),
        collapse_damage_total: rules.row_collapse.damage_total,
        fortify_atk: ratio(rules.row_fortify_atk),
        cross_fire_damage: ratio(rules.cross_fire_damage),
        slow_turns: rules.slow_turns,
        taunt_turns: rules.taunt_turns,
        turn_seconds: ratio(rules.turn_seconds),
        gauge_zones: rules.gauge_zones().map(zone).into(),
        resonance_full: ratio(rules.resonance.full),
        resonance_turns: rules.resonance.turns,
        resonance_damage: ratio(rules.resonance.damage_dealt),
        shield_calm_seconds: ratio(rules.ethereal_shield.calm_seconds),
        shield_cooldown_seconds: ratio(rules.ethereal_shield.cooldown_seconds),
        soul_area_step: ratio(rules.soul_area_step),
    }
}
