//! The characters, builds and cards that a player brings to a battle.

use std::fmt;
use std::str::FromStr;

use super::{CardId, CharacterId, Deck, RelicId, SoulId, WeaponId};
use crate::Table;

record! {
    /// The characters and cards that a player brings to a battle.
    Party {
        /// The characters. Each takes the first free slot that it fits.
        #[schemars(length(max = 25))]
        members: Vec<Member>,
        /// Cards that join the encounter's own.
        #[schemars(length(max = 64))]
        #[serde(skip_serializing_if = "Vec::is_empty")]
        cards: Vec<CardId>,
        /// The relics that the whole party carries.
        #[schemars(length(max = 64))]
        #[serde(skip_serializing_if = "Vec::is_empty")]
        relics: Vec<RelicId>,
        /// How the hand is drawn, if the encounter has no deck of its own.
        #[serde(skip_serializing_if = "Option::is_none")]
        deck: Option<Deck>,
    }
}

record! {
    /// One character of a party, with its build.
    Member requires ["character"] {
        /// Who it is.
        character: CharacterId,
        /// The HP that it has now. Absent means all.
        #[schemars(range(min = 1))]
        #[serde(skip_serializing_if = "Option::is_none")]
        hp: Option<u32>,
        /// Another first weapon, for a character with the passive `any_weapon`.
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<WeaponId>,
        /// A weapon that acts on its own count beside the first, and sets where the gauge starts.
        #[serde(skip_serializing_if = "Option::is_none")]
        second_weapon: Option<WeaponId>,
        /// A soul in place of its own.
        #[serde(skip_serializing_if = "Option::is_none")]
        soul: Option<SoulId>,
        /// The character's level. The default is 1.
        #[schemars(range(min = 1, max = 99))]
        #[serde(skip_serializing_if = "Option::is_none")]
        level: Option<u8>,
        /// The level of its first weapon. The default is 1.
        #[schemars(range(min = 1, max = 99))]
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon_level: Option<u8>,
        /// The level of its second weapon. The default is 1.
        #[schemars(range(min = 1, max = 99))]
        #[serde(skip_serializing_if = "Option::is_none")]
        second_weapon_level: Option<u8>,
        /// The level of its soul. The default is 1.
        #[schemars(range(min = 1, max = 99))]
        #[serde(skip_serializing_if = "Option::is_none")]
        soul_level: Option<u8>,
        /// The relics that it carries.
        #[schemars(length(max = 64))]
        #[serde(skip_serializing_if = "Vec::is_empty")]
        relics: Vec<RelicId>,
    }
}

/// Gives the id that is to stand for one of a table.
pub type Renamer<'a> = &'a mut dyn FnMut(Table, &str) -> String;

fn rename<I: std::ops::Deref<Target = str> + From<String>>(table: Table, id: &mut I, renamer: Renamer) {
    *id = renamer(table, id).into();
}

impl Party {
    /// These characters, unhurt, with no builds and no cards.
    pub fn of<S: AsRef<str>>(characters: impl IntoIterator<Item = S>) -> Self {
        Self { members: characters.into_iter().map(|id| Member::of(id.as_ref())).collect(), ..Self::default() }
    }

    /// Whether it has anything that a runtime of format 2 would pass over.
    pub fn has_build(&self) -> bool {
        let is_plain =
            |it: &Member| *it == Member { hp: it.hp, weapon: it.weapon.clone(), ..Member::of(&it.character) };
        !self.relics.is_empty() || self.deck.is_some() || !self.members.iter().all(is_plain)
    }

    pub fn rename_ids(&mut self, renamer: Renamer) {
        self.members.iter_mut().for_each(|member| member.rename_ids(renamer));
        self.cards.iter_mut().for_each(|card| rename(Table::Cards, card, renamer));
        self.relics.iter_mut().for_each(|relic| rename(Table::Items, relic, renamer));
    }
}

impl Member {
    /// The character, unhurt and with no build.
    pub fn of(character: &str) -> Self {
        Self { character: character.into(), ..Self::default() }
    }

    pub fn rename_ids(&mut self, renamer: Renamer) {
        rename(Table::Characters, &mut self.character, renamer);
        self.weapon
            .iter_mut()
            .chain(&mut self.second_weapon)
            .for_each(|weapon| rename(Table::Weapons, weapon, renamer));
        self.soul.iter_mut().for_each(|soul| rename(Table::Souls, soul, renamer));
        self.relics.iter_mut().for_each(|relic| rename(Table::Items, relic, renamer));
    }
}

/// Reads `exorcist`, or `mudang:hp=40:second_weapon=talisman:level=2:relic=a:relic=b`.
impl FromStr for Member {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(':').map(str::trim);
        let mut member = Self::of(parts.next().filter(|id| !id.is_empty()).ok_or("a character's id is missing")?);
        for part in parts {
            let (key, value) = part.split_once('=').map_or((part, ""), |(key, value)| (key.trim(), value.trim()));
            let level = || value.parse().map(Some).map_err(|_| format!("`{value}` is not a level"));
            match key {
                _ if value.is_empty() => return Err(format!("`{part}` needs a value, as in hp=40 or soul=ID")),
                "hp" => member.hp = Some(value.parse().map_err(|_| format!("`{value}` is not a number of HP"))?),
                "weapon" => member.weapon = Some(value.into()),
                "second_weapon" => member.second_weapon = Some(value.into()),
                "soul" => member.soul = Some(value.into()),
                "relic" => member.relics.push(value.into()),
                "level" => member.level = level()?,
                "weapon_level" => member.weapon_level = level()?,
                "second_weapon_level" => member.second_weapon_level = level()?,
                "soul_level" => member.soul_level = level()?,
                _ => {
                    return Err(format!(
                        "`{key}` is none of hp, weapon, second_weapon, soul, relic, level, weapon_level, \
                         second_weapon_level and soul_level"
                    ));
                }
            }
        }
        Ok(member)
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.character)?;
        let Self { character: _, hp, weapon, second_weapon, soul, relics, .. } = self;
        hp.iter().try_for_each(|hp| write!(f, ":hp={hp}"))?;
        let ids =
            [("weapon", weapon.as_deref()), ("second_weapon", second_weapon.as_deref()), ("soul", soul.as_deref())];
        for (key, id) in ids.into_iter().chain(relics.iter().map(|it| ("relic", Some(&**it)))) {
            id.iter().try_for_each(|id| write!(f, ":{key}={id}"))?;
        }
        let levels = [
            ("level", self.level),
            ("weapon_level", self.weapon_level),
            ("second_weapon_level", self.second_weapon_level),
            ("soul_level", self.soul_level),
        ];
        levels.into_iter().try_for_each(|(key, level)| level.iter().try_for_each(|level| write!(f, ":{key}={level}")))
    }
}
