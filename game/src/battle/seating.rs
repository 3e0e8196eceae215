//! Fills an encounter's slots with a party.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::Bearer;
use halfgrid_schemas::pack::{CardIndex, Encounter};

use super::build::{self, Build, unknown};
use super::state::{Seat, UnitIndex};
use crate::{Pack, Party, PartyError};

pub const LARGEST_HAND: usize = 64;

/// All of a party's members, if it has no more than `room`.
pub fn find_all<'a>(pack: &'a Pack, party: &Party, room: usize) -> Result<Vec<Build<'a>>, PartyError> {
    let members = &party.members;
    if members.len() > room {
        return Err(if room == 0 { PartyError::NoSlots } else { PartyError::TooMany { members: members.len(), room } });
    }
    for (position, member) in members.iter().enumerate() {
        if members[..position].iter().any(|earlier| earlier.character == member.character) {
            return Err(PartyError::Twice(member.character.to_string()));
        }
    }
    let shared = build::relics(pack, &party.relics, Bearer::Party)?;
    members.iter().map(|member| Build::of(pack, member, &shared)).collect()
}

pub fn cards(pack: &Pack, party: &Party) -> Result<Vec<CardIndex>, PartyError> {
    let find = |id: &str| pack.tables().each::<CardIndex>().find(|(_, card)| card.id == id);
    party.cards.iter().map(|id| Ok(find(id).ok_or_else(|| unknown(Table::Cards, id))?.0)).collect()
}

/// The slot that each member gets: the first that is free and of its size, with those of waves last.
pub fn slots_for(encounter: &Encounter, members: &[Build]) -> Vec<Option<UnitIndex>> {
    let mut free = Vec::from_iter((0..).map(UnitIndex).zip(&encounter.placements).filter(|(_, it)| it.slot));
    free.sort_by_key(|(_, slot)| slot.wave);
    let take = |member: &Build| {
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
        (slot.weapon, slot.second_weapon, slot.soul) = (found.weapon, found.second_weapon, found.soul);
        slot.gear = Some(found.gear.clone()).filter(|it| !it.is_empty());
        seats.push(Seat { placement, hp: member.hp.map(|hp| (hp.into(), found.full_hp)) });
    }
    let hand = encounter.cards.len() + party.cards.len();
    if hand > LARGEST_HAND {
        return Err(PartyError::TooManyCards(hand));
    }
    encounter.cards.extend(cards(pack, party)?);
    encounter.deck = encounter.deck.or(party.deck.as_ref().map(Into::into));
    Ok(seats)
}
