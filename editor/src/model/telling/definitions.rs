//! One sentence for what a definition does.

use halfgrid_compiler::{Key, count};
use halfgrid_schemas::content::{Buff, Campaign, Character, Intent, Range, Step, Unit, Weapon};
use halfgrid_schemas::{Side, Table};

use super::labels;
use super::steps::{condition, every, targets};
use super::teller::{Teller, capitalised, listed};

impl<'a> Teller<'a> {
    fn fighters(self) -> impl Iterator<Item = &'a Unit> {
        let tables = [Table::Units, Table::Characters].into_iter();
        tables.flat_map(|table| self.workspace.definitions(table)).filter_map(|it| it.body.as_ref()?.fighter())
    }

    /// The units whose figures a definition's formulas are worked out with.
    pub fn casters(self, key: &Key) -> Vec<&'a Unit> {
        let characters = self.workspace.definitions(Table::Characters).filter_map(|it| it.body.as_ref()?.fighter());
        match key.table {
            Table::Intents => self.fighters().filter(|it| it.intents.iter().any(|id| **id == *key.id)).collect(),
            Table::Cards | Table::Weapons | Table::Souls => characters.collect(),
            _ => Vec::from_iter(self.body(key).and_then(|body| body.fighter())),
        }
    }

    fn otherwise(self, opening: &str, idle: &[Step], range: &Range, casters: &[&Unit]) -> String {
        if idle.is_empty() { String::new() } else { format!(" {opening}, {}.", self.steps(idle, range, casters)) }
    }

    fn intent(self, intent: &Intent, casters: &[&Unit]) -> String {
        let when = condition(&intent.when);
        let opening = if when.is_some() { "Otherwise" } else { "With no target" };
        format!(
            "{}, {}{}.{}",
            capitalised(&every(intent.period)),
            when.map_or(String::new(), |when| format!("if {when}, ")),
            self.steps(&intent.action, &intent.range, casters),
            self.otherwise(opening, &intent.idle, &intent.range, casters),
        )
    }

    fn blow(self, damage: f64, range: &Range, after: &[Step], casters: &[&Unit]) -> String {
        let then =
            if after.is_empty() { String::new() } else { format!(", then {}", self.steps(after, range, casters)) };
        format!("hits {} for {damage}{then}", targets(range))
    }

    fn weapon(self, weapon: &Weapon, casters: &[&Unit]) -> String {
        format!(
            "{}, {}.{}",
            capitalised(&every(weapon.period)),
            self.blow(weapon.damage, &weapon.range, &weapon.after, casters),
            self.otherwise("With no target", &weapon.idle, &weapon.range, casters),
        )
    }

    fn buff(self, buff: &Buff) -> String {
        let stat = |id: &str| {
            Some(labels::word_of("StatId", id)).filter(|_| self.workspace.definition(Table::Attributes, id).is_none())
        };
        let name = |id: &str| stat(id).unwrap_or_else(|| self.name(Table::Attributes, id).into());
        let mut effects = Vec::from_iter(buff.status.map(|status| labels::word_of("Status", status)));
        effects.extend(buff.add.iter().map(|(id, change)| format!("{} {change:+}", name(id))));
        effects.extend(buff.percent.iter().map(|(id, change)| format!("{} {change:+}%", name(id))));
        if !buff.each_turn.is_empty() {
            effects.push(format!("each turn its holder {}", self.steps(&buff.each_turn, &Range::default(), &[])));
        }
        let lasts = buff.turns.map_or("the whole battle".into(), |turns| count(turns as usize, "turn"));
        let stacks =
            if buff.max_stacks > 1 { format!(" Stacks up to {} times.", buff.max_stacks) } else { String::new() };
        let effects = if effects.is_empty() { "no effect yet".into() } else { listed(&effects, "and") };
        format!("For {lasts}: {effects}.{stacks}")
    }

    /// What a unit's first intent, or a character's weapon, does.
    fn habit(self, unit: &Unit, character: Option<&Character>) -> String {
        let skill = match (character, unit.intents.first()) {
            (Some(character), _) => Key::new(Table::Weapons, &character.weapon),
            (None, Some(intent)) => Key::new(Table::Intents, intent),
            (None, None) => return "It has no intent, so it only stands in the way.".into(),
        };
        let told = self.as_done_by(&skill, &[unit]).unwrap_or_default();
        let phase = |it: &halfgrid_schemas::content::Phase| {
            format!(" Below {}% HP, {}.", it.hp_percent, self.steps(&it.steps, &it.range, &[unit]))
        };
        format!("{}: {told}{}", self.name(skill.table, &skill.id), String::from_iter(unit.phases.iter().map(phase)))
    }

    fn campaign(self, campaign: &Campaign) -> String {
        let fights = campaign.stages.iter().filter(|stage| !stage.fights().is_empty()).count();
        let carry = &campaign.carry;
        let carried = [(carry.hp, "wounds"), (carry.fallen, "the fallen"), (carry.cards, "cards won")];
        let carried = Vec::from_iter(carried.iter().filter(|(is_on, _)| *is_on).map(|(_, what)| what.to_string()));
        let carried = if carried.is_empty() {
            "Nothing carries".into()
        } else {
            capitalised(&listed(&carried, "and")) + " carry"
        };
        format!("{} and {}. {carried} over.", count(fights, "fight"), count(campaign.stages.len() - fights, "rest"))
    }

    /// `None` for a definition that can't be read, or whose table has nothing to tell.
    pub fn sentence(self, key: &Key) -> Option<String> {
        self.as_done_by(key, &self.casters(key))
    }

    pub fn as_done_by(self, key: &Key, casters: &[&Unit]) -> Option<String> {
        let body = self.body(key)?;
        Some(match key.table {
            Table::Intents => self.intent(body.intent()?, casters),
            Table::Weapons => self.weapon(body.weapon()?, casters),
            Table::Buffs => self.buff(body.buff()?),
            Table::Units | Table::Characters => self.habit(body.fighter()?, body.character()),
            Table::Campaigns => self.campaign(body.campaign()?),
            Table::Expectations => self.expectation(body.expectation()?),
            Table::Cards => {
                let card = body.card()?;
                format!("For {} cost, an ally {}.", card.cost, self.steps(&card.effect, &card.range, casters))
            }
            Table::Souls => {
                let soul = body.soul()?;
                format!("Every {} seconds, {}.", soul.period, self.blow(soul.damage, &soul.range, &soul.after, casters))
            }
            Table::Unlocks => {
                let unlock = body.unlock()?;
                format!("{} is earned by {}.", self.name(Table::Characters, &unlock.character), self.goal(&unlock.when))
            }
            Table::Items => match body.item()? {
                item if item.price == 0 => "It costs nothing.".into(),
                item => format!("It costs {} {}.", item.price, item.currency),
            },
            Table::Curses => {
                let curse = body.curse()?;
                let gift = |(who, buff): (&str, &Option<_>)| {
                    buff.as_deref().map(|buff| format!("every {who} starts with {}", self.name(Table::Buffs, buff)))
                };
                let gifts = Vec::from_iter(
                    [("ally", &curse.ally_buff), ("enemy", &curse.enemy_buff)].into_iter().filter_map(gift),
                );
                if gifts.is_empty() {
                    "It has no effect yet.".into()
                } else {
                    capitalised(&listed(&gifts, "and")) + "."
                }
            }
            Table::Encounters => {
                let fight = body.encounter()?;
                let on = |side| fight.placements.iter().filter(|it| it.side == side).count();
                let waves =
                    if fight.last_wave() > 0 { format!(", in {} waves", fight.last_wave() + 1) } else { String::new() };
                format!("{} against {}{waves}, on {2}×{2}.", on(Side::Ally), on(Side::Enemy), fight.grid)
            }
            _ => return None,
        })
    }
}
