//! The battle log's lines, with names where the runtime's own have ids.

use halfgrid_game::{Battle, Event, EventKind};
use halfgrid_schemas::Table;

use super::labels;
use super::teller::Teller;

impl Teller<'_> {
    /// A unit's name. Where several share it, each has its number among them.
    pub fn unit(self, battle: &Battle, id: &str) -> String {
        let Some(unit) = battle.unit(id) else { return self.name(Table::Units, id).into() };
        let mut alike = battle.units().filter(|it| it.about().id() == unit.about().id());
        match (alike.clone().count(), alike.position(|it| it.index() == unit.index())) {
            (2.., Some(position)) => format!("{} {}", unit.name(self.language), position + 1),
            _ => unit.name(self.language),
        }
    }

    fn skill_name(self, id: &str) -> String {
        let named =
            [Table::Intents, Table::Weapons, Table::Souls].into_iter().find_map(|it| self.workspace.definition(it, id));
        named.map_or(id, |it| it.name(self.language)).into()
    }

    /// `battle` is one in which all the event's units have appeared.
    pub fn event(self, battle: &Battle, event: &Event) -> String {
        let name = |id: &str| self.unit(battle, id);
        match &event.kind {
            EventKind::CardPlayed { card, unit, .. } => {
                format!("You play {} on {}", self.name(Table::Cards, card), name(unit))
            }
            EventKind::Acted { unit, skill, .. } => format!("{} uses {}", name(unit), self.skill_name(skill)),
            EventKind::IntentSwitched { unit, intent, .. } => {
                format!("{} changes to {}", name(unit), self.skill_name(intent))
            }
            EventKind::BuffGained { unit, buff, stacks, .. } => {
                let stacks = if *stacks > 1 { format!(" ×{stacks}") } else { String::new() };
                format!("{} gains {}{stacks}", name(unit), self.name(Table::Buffs, buff))
            }
            EventKind::BuffLost { unit, buff, .. } => format!("{} loses {}", name(unit), self.name(Table::Buffs, buff)),
            EventKind::StatusGained { unit, status, .. } => {
                format!("{} is {}", name(unit), labels::word_of("Status", status).to_lowercase())
            }
            EventKind::StatusLost { unit, status, .. } => {
                format!("{} is no longer {}", name(unit), labels::word_of("Status", status).to_lowercase())
            }
            _ => {
                let mut event = event.clone();
                event.translate(self.language);
                event.tell(&name)
            }
        }
    }
}
