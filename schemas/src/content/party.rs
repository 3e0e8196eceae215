//! The characters and cards that a player brings to a battle.

use std::fmt;
use std::str::FromStr;

use super::{CardId, CharacterId, WeaponId};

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
    }
}

record! {
    /// One character of a party.
    Member requires ["character"] {
        /// Who it is.
        character: CharacterId,
        /// The HP that it has now. Absent means all.
        #[schemars(range(min = 1))]
        #[serde(skip_serializing_if = "Option::is_none")]
        hp: Option<u32>,
        /// Another weapon, for a character with the passive `any_weapon`.
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<WeaponId>,
    }
}

impl Party {
    /// These characters, unhurt, with their own weapons and no cards.
    pub fn of<S: AsRef<str>>(characters: impl IntoIterator<Item = S>) -> Self {
        let member = |id: S| Member { character: id.as_ref().into(), hp: None, weapon: None };
        Self { members: characters.into_iter().map(member).collect(), cards: Vec::new() }
    }
}

/// Reads `exorcist`, or `secret_inspector:hp=40:weapon=talisman`.
impl FromStr for Member {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(':').map(str::trim);
        let character = parts.next().filter(|id| !id.is_empty()).ok_or("a character's id is missing")?;
        let mut member = Self { character: character.into(), hp: None, weapon: None };
        for part in parts {
            match part.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
                Some(("hp", hp)) => member.hp = Some(hp.parse().map_err(|_| format!("`{hp}` is not a number of HP"))?),
                Some(("weapon", weapon)) => member.weapon = Some(weapon.into()),
                _ => return Err(format!("`{part}` is neither hp=NUMBER nor weapon=ID")),
            }
        }
        Ok(member)
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.character)?;
        self.hp.iter().try_for_each(|hp| write!(f, ":hp={hp}"))?;
        self.weapon.iter().try_for_each(|weapon| write!(f, ":weapon={weapon}"))
    }
}
