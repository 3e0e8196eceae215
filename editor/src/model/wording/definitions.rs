//! One sentence for what a definition does.

use halfgrid_compiler::Key;
use halfgrid_schemas::content::{Aim, Campaign, Character, Intent, IntentOrder, Range, Step, Unit, Weapon};
use halfgrid_schemas::{Side, Table};
use halfgrid_words::say;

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
            Table::Cards if self.body(key).and_then(|it| it.card()).is_some_and(|it| it.aim != Aim::Ally) => Vec::new(),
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
            + &self.skill_levels(&weapon.levels, &weapon.range)
    }

    /// With a space before it. Nothing for a unit that keeps to one intent.
    fn intent_order(self, unit: &Unit, character: Option<&Character>) -> String {
        let weapon = character.map(|it| (self.name(Table::Weapons, &it.weapon), 1));
        let weight =
            |id| if let IntentOrder::Weights(given) = &unit.intent_order { given.get(id).copied() } else { None };
        let all = Vec::from_iter(
            weapon
                .into_iter()
                .chain(unit.intents.iter().map(|id| (self.name(Table::Intents, id), weight(id).unwrap_or(1)))),
        );
        let sum = all.iter().map(|it| f64::from(it.1)).sum::<f64>().max(1.0);
        let chance =
            |&(name, weight): &(&str, u32)| format!("{name} {}%", halfgrid_lab::percent(f64::from(weight) / sum));
        match unit.intent_order {
            IntentOrder::Same => String::new(),
            IntentOrder::Cycle => format!(
                " {}",
                say!("it-goes-through-in-turn", intents = Vec::from_iter(all.iter().map(|it| it.0)).join(" → "))
            ),
            IntentOrder::Weights(_) => format!(
                " {}",
                say!("its-next-intent-is-drawn", chances = Vec::from_iter(all.iter().map(chance)).join(", "))
            ),
        }
    }

    /// What a unit's first intent, or a character's weapon, does.
    fn habit(self, unit: &Unit, character: Option<&Character>) -> String {
        let skill = match (character, unit.intents.first()) {
            (Some(character), _) => Key::new(Table::Weapons, &character.weapon),
            (None, Some(intent)) => Key::new(Table::Intents, intent),
            (None, None) => return say!("it-has-no-intent").into(),
        };
        let weapon = self
            .body(&skill)
            .and_then(|it| it.weapon())
            .map(|it| self.weapon(&Weapon { levels: Vec::new(), ..it.clone() }, &[unit]));
        let told = weapon.or_else(|| self.as_done_by(&skill, &[unit])).unwrap_or_default();
        let phase = |it: &halfgrid_schemas::content::Phase| {
            format!(
                " {}",
                say!("below-share-hp-deeds", share = it.hp_percent, deeds = self.steps(&it.steps, &it.range, &[unit]))
            )
        };
        let levels = character.map_or(String::new(), |it| self.character_levels(&it.levels));
        let (order, phases) = (self.intent_order(unit, character), String::from_iter(unit.phases.iter().map(phase)));
        format!("{}: {told}{order}{phases}{levels}", self.name(skill.table, &skill.id))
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
                let cost = card.cost;
                let deeds = self.aiming(card.aim).steps(&card.effect, &card.range, casters);
                match card.aim {
                    Aim::Ally => say!("for-cost-cost-ally-deeds", cost, deeds),
                    Aim::Enemy => say!("for-cost-at-enemy-deeds", cost, deeds),
                    Aim::AllyCell => say!("for-cost-at-ally-cell-deeds", cost, deeds),
                    Aim::EnemyCell => say!("for-cost-at-enemy-cell-deeds", cost, deeds),
                }
            }
            Table::Souls => {
                let soul = body.soul()?;
                say!(
                    "every-period-seconds-deeds",
                    period = soul.period,
                    deeds = self.blow(soul.damage, &soul.range, &soul.after, casters)
                ) + &self.skill_levels(&soul.levels, &soul.range)
            }
            Table::Unlocks => {
                let unlock = body.unlock()?;
                say!(
                    "character-is-earned-by-goal",
                    character = self.name(Table::Characters, &unlock.character),
                    goal = self.goal(&unlock.when)
                )
            }
            Table::Attributes => {
                Some(self.reactions(&body.attribute()?.reactions)).filter(|it| !it.is_empty())?.trim().into()
            }
            Table::Items => {
                let item = body.item()?;
                let price = match item.price {
                    0 => say!("it-costs-nothing").into(),
                    price => {
                        say!("it-costs-price-currency", price, currency = self.name(Table::Currencies, &item.currency))
                    }
                };
                match &item.relic {
                    Some(relic) if item.price == 0 => self.relic(relic),
                    Some(relic) => format!("{} {price}", self.relic(relic)),
                    None => price,
                }
            }
            Table::Offers => self.offer(body.offer()?),
            Table::Players | Table::Tables | Table::Own(_) => return None,
            Table::Currencies => {
                if body.currency()?.lasts { say!("currency-lasts") } else { say!("currency-of-a-run") }.into()
            }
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
