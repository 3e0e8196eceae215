//! Finds a member of a party in the pack, with its weapons, soul, level and relics.

use halfgrid_schemas::content::{Bearer, RelicId};
use halfgrid_schemas::pack::{BuffIndex, Character, Modifier, SkillIndex, Unit, UnitDefinitionIndex};
use halfgrid_schemas::{Num, Size, Stat, Table};

use crate::pack::modifier;
use crate::{Member, Pack, PartyError};

pub const MOST_RELICS: usize = 64;

/// A member, by where the pack has it. A weapon or soul that is absent is its own, at level 1.
pub struct Build<'a> {
    pub index: UnitDefinitionIndex,
    unit: &'a Unit,
    pub weapon: Option<SkillIndex>,
    pub second_weapon: Option<SkillIndex>,
    pub soul: Option<SkillIndex>,
    /// Its level, its relics and the party's.
    pub gear: Vec<BuffIndex>,
    /// Its HP when it is unhurt, with its gear and nothing else.
    pub full_hp: i64,
}

pub fn unknown(table: Table, id: &str) -> PartyError {
    PartyError::Unknown { what: table.noun(), id: id.into() }
}

pub fn relics(pack: &Pack, ids: &[RelicId], carried_by: Bearer) -> Result<Vec<BuffIndex>, PartyError> {
    let find = |id: &RelicId| match pack.relic(id) {
        Some((buff, bearer)) if bearer == carried_by => Ok(buff),
        Some((_, bearer)) => Err(PartyError::Bearer { id: id.to_string(), bearer }),
        None if pack.price(id).is_some() => Err(PartyError::NoRelic(id.to_string())),
        None => Err(unknown(Table::Items, id)),
    };
    if ids.len() > MOST_RELICS { Err(PartyError::TooManyRelics) } else { ids.iter().map(find).collect() }
}

/// `higher` are the levels from 2 on. `None` is level 1.
fn at_level<T>(id: &str, level: Option<u8>, higher: impl Iterator<Item = T> + Clone) -> Result<Option<T>, PartyError> {
    let Some(level) = level.filter(|&level| level != 1) else { return Ok(None) };
    let found = usize::from(level).checked_sub(2).and_then(|at| higher.clone().nth(at));
    found.map(Some).ok_or_else(|| PartyError::Level { id: id.into(), level, most: higher.count() + 1 })
}

/// A member's character, with its level and all the relics that count for it.
struct Geared<'a> {
    index: UnitDefinitionIndex,
    unit: &'a Unit,
    character: &'a Character,
    gear: Vec<BuffIndex>,
}

impl<'a> Geared<'a> {
    fn of(pack: &'a Pack, member: &Member, shared: &[BuffIndex]) -> Result<Self, PartyError> {
        let id = &*member.character;
        let mut named = pack.tables().each::<UnitDefinitionIndex>().filter(|(_, it)| !it.id.is_empty() && it.id == id);
        let (index, unit) = named.next().ok_or_else(|| unknown(Table::Characters, id))?;
        let character = unit.character.as_ref().ok_or_else(|| PartyError::NoCharacter(id.into()))?;
        let level = at_level(id, member.level, character.levels.iter().flatten().copied())?;
        let gear = [level.as_slice(), &relics(pack, &member.relics, Bearer::Member)?, shared].concat();
        Ok(Self { index, unit, character, gear })
    }

    fn stat(&self, pack: &Pack, stat: Stat) -> Num {
        let sum = |of: fn(&halfgrid_schemas::pack::Buff) -> &[Modifier], base: Num| {
            let buffs = self.gear.iter().map(|&buff| &pack.tables()[buff]);
            buffs.filter_map(|buff| modifier(of(buff), stat as u32)).fold(base, |sum, it| sum + it)
        };
        sum(|it| &it.add, self.unit.stats[stat as usize].into()).raised_by(sum(|it| &it.percent, Num::ZERO))
    }

    fn full_hp(&self, pack: &Pack) -> i64 {
        self.stat(pack, Stat::Hp).round().max(1)
    }
}

/// [`Build::full_hp`], without finding its weapons and soul.
pub fn full_hp(pack: &Pack, member: &Member, shared: &[BuffIndex]) -> Result<i64, PartyError> {
    Ok(Geared::of(pack, member, shared)?.full_hp(pack))
}

impl<'a> Build<'a> {
    /// `shared` are the party's relics.
    pub fn of(pack: &'a Pack, member: &Member, shared: &[BuffIndex]) -> Result<Self, PartyError> {
        let (tables, id, geared) = (pack.tables(), &*member.character, Geared::of(pack, member, shared)?);
        let Geared { index, unit, character, .. } = geared;
        let find =
            |table, id: Option<&str>| id.map(|id| pack.skill(table, id).ok_or_else(|| unknown(table, id))).transpose();
        let levelled = |given: Option<SkillIndex>, own: Option<SkillIndex>, level: Option<u8>, what| match given.or(own)
        {
            Some(first) => Ok(at_level(&tables[first].id, level, pack.higher_levels(first))?.or(given)),
            None if level.is_some_and(|it| it != 1) => Err(PartyError::LevelOfNothing { character: id.into(), what }),
            None => Ok(None),
        };
        let weapon = find(Table::Weapons, member.weapon.as_deref())?;
        if weapon.is_some_and(|weapon| Some(weapon) != unit.weapon()) && geared.stat(pack, Stat::AnyWeapon).is_zero() {
            return Err(PartyError::Weapon(id.into()));
        }
        let second_weapon = find(Table::Weapons, member.second_weapon.as_deref())?;
        let build = Self {
            index,
            unit,
            weapon: levelled(weapon, unit.weapon(), member.weapon_level, "weapon")?,
            second_weapon: levelled(second_weapon, None, member.second_weapon_level, "second weapon")?,
            soul: levelled(find(Table::Souls, member.soul.as_deref())?, character.soul, member.soul_level, "soul")?,
            full_hp: geared.full_hp(pack),
            gear: geared.gear,
        };
        match member.hp {
            Some(hp) if !(1..=build.full_hp).contains(&hp.into()) => {
                Err(PartyError::Hp { character: id.into(), hp, most: build.full_hp })
            }
            _ => Ok(build),
        }
    }

    pub fn stands_at(&self, size: Size) -> bool {
        self.unit.sizes == 0 || self.unit.sizes & 1 << size.index() != 0
    }
}
