//! `dps-band`, `fragile` and `yin-yang-flow`.

use halfgrid_schemas::content::{Character, Trigger};
use halfgrid_schemas::{Code, Num, Stat, Table};

use crate::balance;
use crate::diagnostic::Finding;
use crate::lower::{At, Cx};

pub fn check(cx: &mut Cx, character: &Character) {
    let catalog = cx.catalog;
    let id = cx.id();
    let gauge = &character.yin_yang;
    if !cx.definition.is_sound() {
        return;
    }
    let [low, high] = catalog.rules.balance.dps_band.map(Num::from_f64);
    if let Some(line) = balance::line(catalog, cx.definition).filter(|line| !line.in_band) {
        let message = format!(
            "`{id}` deals {:.1} DPS ({:.1} weapon and {:.1} soul), and the band is {low}–{high}",
            line.total, line.with_zone, line.soul
        );
        cx.report(
            Finding::new(Code::DpsBand, At::Root.name(), message)
                .help("`halfgrid balance` shows every character's figures"),
        );
    }
    let saves = |name: &str| {
        let attribute = catalog.get(Table::Attributes, name).map(|entry| &entry.definition);
        let revives =
            attribute.and_then(|it| it.body.as_ref()?.attribute()).is_some_and(|it| it.trigger == Trigger::OnDead);
        matches!(Stat::from_word(name), Some(Stat::EtherealShield | Stat::IgnoreHit))
            || revives
            || attribute.is_some_and(|it| it.common.tags.contains(&"survival".into()))
    };
    if character.unit.hp <= catalog.rules.balance.fragile_hp
        && !balance::passives(character).any(|(name, value)| value != 0.0 && saves(name))
    {
        let finding = Finding::new(
            Code::Fragile,
            At::top("hp").value(),
            format!("`{id}` has {} HP and no survival passive", character.unit.hp),
        );
        cx.report(finding.help("give it `ethereal_shield`, `ignore_hit`, or an attribute tagged `survival`"));
    }
    let yin = gauge.with_yin.unwrap_or(gauge.start);
    let yang = gauge.with_yang.unwrap_or(gauge.start);
    if yin > gauge.start || gauge.start > yang {
        let message = format!(
            "the gauge of `{id}` should go with_yin ≤ start ≤ with_yang, and it goes {yin}, {}, {yang}",
            gauge.start
        );
        cx.report(Finding::new(Code::YinYangFlow, At::top("yin_yang").value(), message));
    }
}
