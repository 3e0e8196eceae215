//! Buffs, relics, reactions and levels in words.

use halfgrid_schemas::content::{Bearer, Buff, CharacterLevel, Dict, Range, Reaction, Relic, SkillLevel, StatId};
use halfgrid_schemas::{Stat, Table};
use halfgrid_words::say;

use super::labels;
use super::teller::{Teller, all_of, capitalised};

impl Teller<'_> {
    /// Such as "Attack +2" and "HP +10%".
    fn modifiers(self, add: &Dict<StatId, f64>, percent: &Dict<StatId, f64>) -> Vec<String> {
        let name = |id: &str| match self.workspace.definition(Table::Attributes, id) {
            Some(attribute) => attribute.name(self.language).into(),
            None => labels::word_of("StatId", id),
        };
        let sign = |id: &str| if Stat::from_word(id).is_some_and(Stat::is_percent) { "%" } else { "" };
        let added = add.iter().map(|(id, change)| format!("{} {change:+}{}", name(id), sign(id)));
        added.chain(percent.iter().map(|(id, change)| format!("{} {change:+}%", name(id)))).collect()
    }

    /// A sentence for each, with a space before it.
    pub(super) fn reactions(self, reactions: &[Reaction]) -> String {
        let told = |it: &Reaction| {
            let (when, deeds) = (
                labels::word_of("Occasion", it.when).to_lowercase(),
                self.reacting(it.when).steps(&it.steps, &it.range, &[]),
            );
            format!(" {}", say!("when-occasion-holder-deeds", when, deeds))
        };
        reactions.iter().map(told).collect()
    }

    pub(super) fn buff(self, buff: &Buff) -> String {
        let mut effects = Vec::from_iter(buff.status.map(|status| labels::word_of("Status", status)));
        effects.extend(self.modifiers(&buff.add, &buff.percent));
        if !buff.each_turn.is_empty() {
            effects
                .push(say!("each-turn-its-holder-deeds", deeds = self.steps(&buff.each_turn, &Range::default(), &[])));
        }
        let nothing = if buff.reactions.is_empty() { say!("no-effect-yet") } else { say!("it-reacts") };
        let effects = if effects.is_empty() { nothing.into() } else { all_of(&effects) };
        let sentence = match buff.turns {
            Some(turns) => say!("for-turns-turns-effects", turns, effects),
            None => say!("for-whole-battle-effects", effects),
        } + &self.reactions(&buff.reactions);
        if buff.max_stacks > 1 {
            say!("sentence-stacks-up-to-most", sentence, most = buff.max_stacks)
        } else {
            sentence
        }
    }

    pub fn relic(self, relic: &Relic) -> String {
        let kind = if relic.bearer == Bearer::Party { say!("relic-for-party") } else { say!("relic-for-member") };
        let figures = Some(self.modifiers(&relic.add, &relic.percent)).filter(|it| !it.is_empty());
        let figures = figures.map_or(String::new(), |it| format!(" {}.", capitalised(&all_of(&it))));
        format!("{kind}{figures}{}", self.reactions(&relic.reactions))
    }

    pub(super) fn character_levels(self, levels: &[CharacterLevel]) -> String {
        told_levels(levels.iter().map(|it| self.modifiers(&it.add, &it.percent)))
    }

    pub(super) fn skill_levels(self, levels: &[SkillLevel], range: &Range) -> String {
        let changes = |it: &SkillLevel| {
            let changes = [
                (it.more_damage != 0.0).then(|| say!("damage-change", change = format!("{:+}", it.more_damage))),
                (it.sooner != 0.0).then(|| say!("sooner-by", turns = it.sooner)),
                (it.deeper != 0).then(|| say!("deeper-by", count = it.deeper)),
                (!it.after.is_empty()).then(|| say!("it-also-deeds", deeds = self.steps(&it.after, range, &[]))),
            ];
            changes.into_iter().flatten().collect()
        };
        told_levels(levels.iter().map(changes))
    }
}

/// A sentence for each of the first levels, with a space before it.
fn told_levels(mut levels: impl ExactSizeIterator<Item = Vec<String>>) -> String {
    const MOST_TOLD: usize = 4;
    let highest = levels.len() + 1;
    let told = |(level, changes): (usize, Vec<String>)| {
        let changes = if changes.is_empty() { say!("no-effect-yet").into() } else { all_of(&changes) };
        format!(" {}", say!("level-level-changes", level, changes))
    };
    let first = String::from_iter((2..).zip(levels.by_ref().take(MOST_TOLD)).map(told));
    if levels.len() > 0 { format!("{first} {}", say!("and-so-on-to-level", highest)) } else { first }
}
