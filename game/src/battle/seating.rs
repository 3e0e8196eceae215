//! Fills an encounter's slots with a party.

use halfgrid_schemas::pack::{CardIndex, Encounter, SkillIndex, Unit, UnitDefinitionIndex};
use halfgrid_schemas::{Num, Size, Stat, Table};

use super::state::{Seat, UnitIndex};
use crate::{Member, Pack, Party, PartyError};

pub const LARGEST_HAND: usize = 64;

/// A member, by where the pack has it.
pub struct Found<'a> {
    index: UnitDefinitionIndex,
    unit: &'a Unit,
    weapon: Option<SkillIndex>,
}

impl Found<'_> {
    /// Its HP when it is unhurt, and nothing has raised or lowered that.
    pub fn full_hp(&self) -> i64 {
        Num::from(self.unit.stats[Stat::Hp as usize]).round().max(1)
    }

    fn stands_at(&self, size: Size) -> bool {
        self.unit.sizes == 0 || self.unit.sizes & 1 << size.index() != 0
    }
}

fn unknown(table: Table, id: &str) -> PartyError {
    PartyError::Unknown { what: table.noun(), id: id.into() }
}

pub fn find<'a>(pack: &'a Pack, Member { character, hp, weapon, .. }: &Member) -> Result<Found<'a>, PartyError> {
    let tables = pack.tables();
    let mut named =
        tables.each::<UnitDefinitionIndex>().filter(|(_, unit)| !unit.id.is_empty() && unit.id == **character);
    let (index, unit) = named.next().ok_or_else(|| unknown(Table::Characters, character))?;
    if unit.character.is_none() {
        return Err(PartyError::NoCharacter(character.to_string()));
    }
    let weapon = weapon.as_ref().map(|id| pack.skill(Table::Weapons, id).ok_or_else(|| unknown(Table::Weapons, id)));
    let found = Found { index, unit, weapon: weapon.transpose()? };
    let is_other = found.weapon.is_some_and(|weapon| Some(weapon) != unit.weapon());
    if is_other && unit.stats[Stat::AnyWeapon as usize].numerator == 0 {
        return Err(PartyError::Weapon(character.to_string()));
    }
    match *hp {
        Some(hp) if !(1..=found.full_hp()).contains(&hp.into()) => {
            Err(PartyError::Hp { character: character.to_string(), hp, most: found.full_hp() })
        }
        _ => Ok(found),
    }
}

/// All of a party's members, if it has no more than `room`.
pub fn find_all<'a>(pack: &'a Pack, party: &Party, room: usize) -> Result<Vec<Found<'a>>, PartyError> {
    let members = &party.members;
    if members.len() > room {
        return Err(if room == 0 { PartyError::NoSlots } else { PartyError::TooMany { members: members.len(), room } });
    }
    for (position, member) in members.iter().enumerate() {
        if members[..position].iter().any(|earlier| earlier.character == member.character) {
            return Err(PartyError::Twice(member.character.to_string()));
        }
    }
    members.iter().map(|member| find(pack, member)).collect()
}

pub fn cards(pack: &Pack, party: &Party) -> Result<Vec<CardIndex>, PartyError> {
    let find = |id: &str| pack.tables().each::<CardIndex>().find(|(_, card)| card.id == id);
    party.cards.iter().map(|id| Ok(find(id).ok_or_else(|| unknown(Table::Cards, id))?.0)).collect()
}

/// The slot that each member gets: the first that is free and of its size, with those of waves last.
pub fn slots_for(encounter: &Encounter, members: &[Found]) -> Vec<Option<UnitIndex>> {
    let mut free = Vec::from_iter((0..).map(UnitIndex).zip(&encounter.placements).filter(|(_, it)| it.slot));
    free.sort_by_key(|(_, slot)| slot.wave);
    let take = |member: &Found| {
        let position = free.iter().position(|(_, slot)| member.stands_at(slot.size.into()))?;
        Some(free.remove(position).0)
    };
    members.iter().map(take).collect()
}

/// Puts the members in place of the stand-ins, and the party's cards into the hand.
pub fn seat(pack: &Pack, encounter: &mut Encounter, party: &Party) -> Result<Vec<Seat>, PartyError> {
    let room = encounter.placements.iter().filter(|it| it.slot).count();
    if party.members.is_empty() && room > 0 {
        return Err(PartyError::Empty);
    }
    let found = find_all(pack, party, room)?;
    let mut seats = Vec::new();
    for ((member, found), slot) in party.members.iter().zip(&found).zip(slots_for(encounter, &found)) {
        let placement = slot.ok_or_else(|| PartyError::Size(member.character.to_string()))?;
        let slot = &mut encounter.placements[placement.position()];
        slot.unit = found.index;
        slot.weapon = found.weapon;
        seats.push(Seat { placement, hp: member.hp.map(|hp| (hp.into(), found.full_hp())) });
    }
    let hand = encounter.cards.len() + party.cards.len();
    if hand > LARGEST_HAND {
        return Err(PartyError::TooManyCards(hand));
    }
    encounter.cards.extend(cards(pack, party)?);
    Ok(seats)
}
