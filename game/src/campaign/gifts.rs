//! What an option's goods make of a party.

use halfgrid_schemas::pack::{Goods, GoodsKind};

use crate::battle::build::MOST_RELICS;
use crate::battle::seating::LARGEST_HAND;
use crate::{Bearer, Member, Pack, Party, Table};

fn is_for_one(pack: &Pack, goods: &Goods) -> bool {
    use GoodsKind::*;
    match goods.kind {
        Item => pack.bearer(&goods.id) == Some(Bearer::Member),
        Weapon | Soul | Level | WeaponLevel | SecondWeaponLevel | SoulLevel => true,
        Card | Member | Curse | Currency | Revive | Heal => false,
    }
}

fn newcomer(gives: &[Goods]) -> Option<&str> {
    gives.iter().find(|it| it.kind == GoodsKind::Member).map(|it| &*it.id)
}

/// Whether the player must pick a member: the one who gets the goods, or who leaves for a newcomer.
pub fn needs_member(pack: &Pack, gives: &[Goods], is_party_full: bool) -> bool {
    if newcomer(gives).is_some() { is_party_full } else { gives.iter().any(|it| is_for_one(pack, it)) }
}

fn add_relic(relics: &mut Vec<halfgrid_schemas::content::RelicId>, id: &str) -> Option<()> {
    (relics.len() < MOST_RELICS && relics.iter().all(|it| **it != *id)).then(|| relics.push(id.into()))
}

fn give_to(pack: &Pack, member: &mut Member, Goods { kind, id, .. }: &Goods) -> Option<()> {
    let own = |table| pack.own_skill(&member.character, table);
    let soul = member.soul.as_deref().or_else(|| own(Table::Souls));
    let (table, holder, level) = match kind {
        GoodsKind::Item => return add_relic(&mut member.relics, id),
        GoodsKind::Weapon if member.second_weapon.as_deref() != Some(id) => {
            (member.second_weapon, member.second_weapon_level) = (Some(id.as_str().into()), None);
            return Some(());
        }
        GoodsKind::Soul if soul != Some(id) => {
            (member.soul, member.soul_level) = (Some(id.as_str().into()), None);
            return Some(());
        }
        GoodsKind::Level => (Table::Characters, &*member.character, &mut member.level),
        GoodsKind::WeaponLevel => {
            (Table::Weapons, member.weapon.as_deref().or_else(|| own(Table::Weapons))?, &mut member.weapon_level)
        }
        GoodsKind::SecondWeaponLevel => {
            (Table::Weapons, member.second_weapon.as_deref()?, &mut member.second_weapon_level)
        }
        GoodsKind::SoulLevel => (Table::Souls, soul?, &mut member.soul_level),
        _ => return None,
    };
    let next =
        level.unwrap_or(1).checked_add(1).filter(|&next| usize::from(next) <= pack.highest_level(table, holder))?;
    *level = Some(next);
    Some(())
}

/// The party with its new members, builds, cards and relics. `None` if it has one of them already, or has no room for it.
/// What is for one member goes to a newcomer, if there is one.
pub fn given(pack: &Pack, party: &Party, gives: &[Goods], picked: Option<&str>) -> Option<Party> {
    let mut party = party.clone();
    let position = |party: &Party, id: &str| party.members.iter().position(|it| *it.character == *id);
    let mut at = picked.and_then(|id| position(&party, id));
    if let Some(id) = newcomer(gives) {
        position(&party, id).is_none().then(|| pack.about(Table::Characters, id))??;
        let at = *at.get_or_insert(party.members.len());
        party.members.splice(at..party.members.len().min(at + 1), [Member::of(id)]);
    }
    for goods in gives {
        match goods.kind {
            _ if is_for_one(pack, goods) => give_to(pack, &mut party.members[at?], goods)?,
            GoodsKind::Item if pack.bearer(&goods.id).is_some() => add_relic(&mut party.relics, &goods.id)?,
            GoodsKind::Card if party.cards.len() >= LARGEST_HAND => return None,
            GoodsKind::Card => party.cards.push(goods.id.as_str().into()),
            _ => {}
        }
    }
    Some(party)
}
