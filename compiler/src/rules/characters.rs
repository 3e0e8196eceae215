//! `dps-band`, `fragile`, `yin-yang-flow` and `color-clash`.

use halfgrid_schemas::content::{Character, Color};
use halfgrid_schemas::{Code, Num, Stat, Table};

use crate::balance;
use crate::catalog::{Catalog, Entry};
use crate::diagnostic::Finding;
use crate::lower::{At, Cx};

pub fn check(cx: &mut Cx, character: &Character) {
    let (catalog, id, gauge) = (cx.catalog, cx.id(), &character.yin_yang);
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
        let revives = attribute
            .and_then(|it| it.body.as_ref()?.attribute())
            .is_some_and(|it| it.trigger == halfgrid_schemas::content::Trigger::OnDead);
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
    let (yin, yang) = (gauge.with_yin.unwrap_or(gauge.start), gauge.with_yang.unwrap_or(gauge.start));
    if yin > gauge.start || gauge.start > yang {
        let message = format!(
            "the gauge of `{id}` should go with_yin ≤ start ≤ with_yang, and it goes {yin}, {}, {yang}",
            gauge.start
        );
        cx.report(Finding::new(Code::YinYangFlow, At::top("yin_yang").value(), message));
    }
}

/// A colour in Oklab, where distance follows how different two colours look.
fn oklab(color: &Color) -> [f64; 3] {
    let linear = color
        .rgb()
        .map(|part| f64::from(part) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    let apply = |rows: [[f64; 3]; 3], v: [f64; 3]| rows.map(|row| row[0] * v[0] + row[1] * v[1] + row[2] * v[2]);
    let cones = apply([[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]], linear)
        .map(f64::cbrt);
    apply([[0.21045, 0.79362, -0.00407], [1.97800, -2.42859, 0.45059], [0.02590, 0.78277, -0.80868]], cones)
}

pub fn color_clash<'a>(catalog: &'a Catalog, found: &mut Vec<(&'a Entry, Finding)>) {
    let colored = catalog.entries(Table::Characters).filter(|entry| entry.definition.is_sound());
    let colored: Vec<_> = colored
        .filter_map(|entry| Some((entry, oklab(entry.definition.body.as_ref()?.fighter()?.color.as_ref()?))))
        .collect();
    for (index, &(entry, color)) in colored.iter().enumerate() {
        let distance =
            |other: [f64; 3]| 100.0 * (0..3).map(|axis| (color[axis] - other[axis]).powi(2)).sum::<f64>().sqrt();
        if let Some((other, near)) =
            colored[..index].iter().find(|(_, other)| distance(*other) < catalog.rules.balance.color_distance)
        {
            let (key, least) = (&other.definition.key, catalog.rules.balance.color_distance);
            let message = format!(
                "the key colours of `{}` and `{}` are hard to tell apart: {:.1} apart, where {least} is the least",
                entry.definition.key.id,
                key.id,
                distance(*near)
            );
            found.push((
                entry,
                Finding::new(Code::ColorClash, At::top("color").value(), message).caused_by(key.clone()),
            ));
        }
    }
}
