//! What a character has brought to a battle.

use halfgrid_schemas::pack::{BuffKind, SkillIndex};
use schemars::JsonSchema;
use serde::Serialize;

use super::unit::UnitView;
use crate::battle::state::SlotKind;

/// A character's weapons, soul, levels and relics, by their ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct BuildView<'a> {
    pub level: usize,
    pub weapon: Option<&'a str>,
    pub weapon_level: usize,
    pub second_weapon: Option<&'a str>,
    pub second_weapon_level: usize,
    /// The turns until the second weapon acts.
    pub second_countdown: Option<u32>,
    pub soul: Option<&'a str>,
    pub soul_level: usize,
    /// Its own, and then the party's.
    pub relics: Vec<&'a str>,
}

impl<'a> UnitView<'a> {
    /// `None` unless it is a character.
    pub fn build(self) -> Option<BuildView<'a>> {
        let (field, tables) = (self.field, &self.field.pack.tables);
        let levels = field.definition(self.index).character.as_ref()?.levels.as_deref().unwrap_or_default();
        let gear = field.placement(self.index).and_then(|it| it.gear.as_deref()).unwrap_or_default();
        let level_of =
            |skill: SkillIndex| field.layout.pack.higher_levels(tables[skill].first_level?).position(|it| it == skill);
        let [(weapon, weapon_level), (second_weapon, second_weapon_level), (soul, soul_level)] =
            SlotKind::ALL.map(|kind| {
                let skill = field.first_skill(self.index, kind);
                (skill.map(|it| &*tables[it].id), skill.and_then(level_of).map_or(1, |higher| higher + 2))
            });
        Some(BuildView {
            level: levels.iter().position(|it| gear.contains(it)).map_or(1, |higher| higher + 2),
            weapon,
            weapon_level,
            second_weapon,
            second_weapon_level,
            second_countdown: self.fighter().action(SlotKind::SecondWeapon).map(|(_, turns)| turns),
            soul,
            soul_level,
            relics: gear
                .iter()
                .map(|&it| &tables[it])
                .filter(|it| it.kind != BuffKind::Level)
                .map(|it| &*it.id)
                .collect(),
        })
    }
}
