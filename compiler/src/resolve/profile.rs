//! All that an encounter's rules may know of a unit. An edit that leaves it alone rechecks no encounter.

use halfgrid_schemas::{Size, Stat};

use super::habit::Habit;
use crate::catalog::balance;
use crate::catalog::index::Catalog;
use crate::diagnostic::key::Key;
use crate::parse::definition::Definition;

/// A unit that failed its schema is held to nothing, so that its users report nothing more.
#[derive(PartialEq)]
pub struct Profile {
    pub key: Key,
    /// `None` if it may be placed at any.
    pub sizes: Option<Vec<Size>>,
    pub takes_weapons: bool,
    pub habit: Habit,
}

impl Profile {
    pub fn of(catalog: &Catalog, unit: &Definition) -> Self {
        let body = unit.body.as_ref().filter(|_| unit.is_sound());
        let has_any_weapon = |character| !balance::passive(character, Stat::AnyWeapon).is_zero();
        Self {
            key: unit.key.clone(),
            sizes: body.and_then(|body| body.fighter()?.sizes.clone()),
            takes_weapons: body.is_none_or(|body| body.character().is_some_and(has_any_weapon)),
            habit: body.and_then(|body| Habit::of(catalog, body)).unwrap_or(Habit::Unknown),
        }
    }
}
