//! The balance sheet: each character's damage a second, worked out from its numbers.

use halfgrid_schemas::content::{Character, StatId};
use halfgrid_schemas::{Arithmetic, Num, Stat, Table, soul_period};
use serde::Serialize;

use super::index::Catalog;
use crate::parse::definition::Definition;

/// One character's line of the sheet.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Line {
    pub character: String,
    pub hp: u32,
    /// The gauge zone that it starts in.
    pub zone: &'static str,
    pub weapon: Num,
    /// The weapon with the starting zone's bonus.
    pub with_zone: Num,
    /// The soul with the character's passives, and no zone's bonus.
    pub soul: Num,
    pub total: Num,
    pub in_band: bool,
}

pub(crate) fn passives(character: &Character) -> impl Iterator<Item = (&StatId, f64)> {
    character.unit.attributes.iter().map(|(name, value)| (name, *value)).chain(character.passives.values())
}

pub(crate) fn passive(character: &Character, stat: Stat) -> Num {
    passives(character).find(|(name, _)| ***name == *stat.word()).map_or(Num::ZERO, |(_, value)| Num::from_f64(value))
}

pub(crate) fn line(catalog: &Catalog, definition: &Definition) -> Option<Line> {
    let character = definition.body.as_ref()?.character()?;
    let rules = &catalog.rules;
    let number = Num::from_f64;
    let find =
        |table, id: &str| catalog.get(table, id).filter(|entry| entry.definition.is_sound())?.definition.body.as_ref();
    let per_second = |damage: Num, turns: Num| damage.checked_div(turns * number(rules.turn_seconds));
    let weapon = find(Table::Weapons, &character.weapon)?.weapon()?;
    let (zone_name, zone) = rules.gauge_zone(character.yin_yang.start);
    let weapon = per_second(number(weapon.damage) + number(character.unit.atk), weapon.period.into())?;
    let physical = weapon.raised_by(number(zone.atk));
    let with_zone = Arithmetic { physical, dealt: number(zone.damage_dealt), ..Arithmetic::default() }.exact();
    let soul = character.soul.as_ref().map_or(Some(Num::ZERO), |soul| {
        let soul = find(Table::Souls, soul)?.soul()?;
        per_second(
            number(soul.damage).raised_by(passive(character, Stat::SoulDamageUp)),
            soul_period(number(soul.period), Num::ZERO, passive(character, Stat::SoulCooldownDown)),
        )
    })?;
    let total = with_zone + soul;
    let [low, high] = rules.balance.dps_band.map(number);
    let in_band = low <= total && total <= high;
    Some(Line {
        character: definition.key.id.to_string(),
        hp: character.unit.hp,
        zone: zone_name,
        weapon,
        with_zone,
        soul,
        total,
        in_band,
    })
}

/// How different two colours look, in hundredths of the Oklab scale.
pub fn color_distance(one: [u8; 3], other: [u8; 3]) -> f64 {
    let [one, other] = [one, other].map(|rgb| oklab::srgb_to_oklab(rgb.into()));
    100.0 * f64::from((one.l - other.l).hypot(one.a - other.a).hypot(one.b - other.b))
}
