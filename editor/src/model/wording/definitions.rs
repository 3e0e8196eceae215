//! One sentence for what a definition does.

use halfgrid_compiler::Key;
use halfgrid_schemas::content::{Buff, Campaign, Character, Intent, Range, Step, Unit, Weapon};
use halfgrid_schemas::{Side, Stat, Table};
use halfgrid_words::say;

use super::labels;
use super::steps::{condition, every, targets, then};
use super::teller::{Teller, all_of, capitalised};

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

    /// `sentence`, and then what it does when it can't do that.
    fn or_else(self, sentence: String, has_condition: bool, idle: &[Step], range: &Range, casters: &[&Unit]) -> String {
        let deeds = self.steps(idle, range, casters);
        match (idle.is_empty(), has_condition) {
            (true, _) => sentence,
            (false, true) => say!("sentence-otherwise-deeds", sentence, deeds),
            (false, false) => say!("sentence-with-no-target-deeds", sentence, deeds),
        }
    }

    fn intent(self, intent: &Intent, casters: &[&Unit]) -> String {
        let (every, deeds) = (capitalised(&every(intent.period)), self.steps(&intent.action, &intent.range, casters));
        let when = condition(&intent.when);
        let sentence = match &when {
            Some(when) => say!("every-if-when-deeds", every, when, deeds),
            None => format!("{every}, {deeds}."),
        };
        self.or_else(sentence, when.is_some(), &intent.idle, &intent.range, casters)
    }

    fn blow(self, damage: f64, range: &Range, after: &[Step], casters: &[&Unit]) -> String {
        let blow = say!("hits-whom-for-amount", whom = targets(range, self.is_compressed), amount = damage);
        if after.is_empty() { blow } else { then(blow, self.steps(after, range, casters)) }
    }

    fn weapon(self, weapon: &Weapon, casters: &[&Unit]) -> String {
        let blow = self.blow(weapon.damage, &weapon.range, &weapon.after, casters);
        let sentence = format!("{}, {blow}.", capitalised(&every(weapon.period)));
        self.or_else(sentence, false, &weapon.idle, &weapon.range, casters)
    }

    fn buff(self, buff: &Buff) -> String {
        let stat = |id: &str| {
            Some(labels::word_of("StatId", id)).filter(|_| self.workspace.definition(Table::Attributes, id).is_none())
        };
        let name = |id: &str| stat(id).unwrap_or_else(|| self.name(Table::Attributes, id).into());
        let mut effects = Vec::from_iter(buff.status.map(|status| labels::word_of("Status", status)));
        let sign = |id: &str| if Stat::from_word(id).is_some_and(Stat::is_percent) { "%" } else { "" };
        effects.extend(buff.add.iter().map(|(id, change)| format!("{} {change:+}{}", name(id), sign(id))));
        effects.extend(buff.percent.iter().map(|(id, change)| format!("{} {change:+}%", name(id))));
        if !buff.each_turn.is_empty() {
            effects
                .push(say!("each-turn-its-holder-deeds", deeds = self.steps(&buff.each_turn, &Range::default(), &[])));
        }
        let effects = if effects.is_empty() { say!("no-effect-yet").into() } else { all_of(&effects) };
        let sentence = match buff.turns {
            Some(turns) => say!("for-turns-turns-effects", turns, effects),
            None => say!("for-whole-battle-effects", effects),
        };
        if buff.max_stacks > 1 {
            say!("sentence-stacks-up-to-most", sentence, most = buff.max_stacks)
        } else {
            sentence
        }
    }

    /// What a unit's first intent, or a character's weapon, does.
    fn habit(self, unit: &Unit, character: Option<&Character>) -> String {
        let skill = match (character, unit.intents.first()) {
            (Some(character), _) => Key::new(Table::Weapons, &character.weapon),
            (None, Some(intent)) => Key::new(Table::Intents, intent),
            (None, None) => return say!("it-has-no-intent").into(),
        };
        let told = self.as_done_by(&skill, &[unit]).unwrap_or_default();
        let phase = |it: &halfgrid_schemas::content::Phase| {
            format!(
                " {}",
                say!("below-share-hp-deeds", share = it.hp_percent, deeds = self.steps(&it.steps, &it.range, &[unit]))
            )
        };
        format!("{}: {told}{}", self.name(skill.table, &skill.id), String::from_iter(unit.phases.iter().map(phase)))
    }

    fn campaign(self, campaign: &Campaign) -> String {
        let fights = campaign.stages.iter().filter(|stage| !stage.fights().is_empty()).count();
        let carry = &campaign.carry;
        let carried = [(carry.hp, say!("wounds")), (carry.fallen, say!("fallen")), (carry.cards, say!("cards-won"))];
        let carried = Vec::from_iter(carried.iter().filter(|(is_on, _)| *is_on).map(|(_, what)| what.to_string()));
        let carried = match carried.is_empty() {
            true => say!("nothing-carries-over").into(),
            false => say!("things-carry-over", things = capitalised(&all_of(&carried))),
        };
        let stages = [say!("fights-fights", fights), say!("rests-rests", rests = campaign.stages.len() - fights)];
        format!("{}. {carried}", all_of(&stages))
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
                say!(
                    "for-cost-cost-ally-deeds",
                    cost = card.cost,
                    deeds = self.steps(&card.effect, &card.range, casters)
                )
            }
            Table::Souls => {
                let soul = body.soul()?;
                say!(
                    "every-period-seconds-deeds",
                    period = soul.period,
                    deeds = self.blow(soul.damage, &soul.range, &soul.after, casters)
                )
            }
            Table::Unlocks => {
                let unlock = body.unlock()?;
                say!(
                    "character-is-earned-by-goal",
                    character = self.name(Table::Characters, &unlock.character),
                    goal = self.goal(&unlock.when)
                )
            }
            Table::Items => match body.item()? {
                item if item.price == 0 => say!("it-costs-nothing").into(),
                item => say!("it-costs-price-currency", price = item.price, currency = item.currency),
            },
            Table::Curses => {
                let curse = body.curse()?;
                let [for_allies, for_enemies] =
                    [&curse.ally_buff, &curse.enemy_buff].map(|it| it.as_deref().map(|id| self.name(Table::Buffs, id)));
                let mut gifts = Vec::from_iter(for_allies.map(|buff| say!("every-ally-starts-with-buff", buff)));
                gifts.extend(for_enemies.map(|buff| say!("every-enemy-starts-with-buff", buff)));
                if gifts.is_empty() { say!("it-has-no-effect-yet").into() } else { capitalised(&all_of(&gifts)) + "." }
            }
            Table::Encounters => {
                let fight = body.encounter()?;
                let on = |side| fight.placements.iter().filter(|it| it.side == side).count();
                let (allies, enemies, grid) = (on(Side::Ally), on(Side::Enemy), fight.grid);
                match fight.last_wave() + 1 {
                    1 => say!("allies-against-enemies-on-grid", allies, enemies, grid),
                    waves => say!("allies-against-enemies-in-waves", allies, enemies, waves, grid),
                }
            }
            _ => return None,
        })
    }
}
