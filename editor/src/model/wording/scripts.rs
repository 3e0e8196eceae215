//! A script's blocks in words. It reads lines as they are typed, so it has something to say of half-written ones.

use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::formulas::{in_words, part_of};
use super::labels;
use super::teller::{Teller, capitalised};

/// One block, or the lines outside any.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// The byte at which it starts.
    pub start: usize,
    /// Such as "Below 60% HP".
    pub when: String,
    pub deeds: Vec<String>,
}

fn side(number: &str) -> &'static str {
    if number == "0" { say!("allies") } else { say!("enemies") }
}

/// What the manual says of a command, for those with no words of their own here.
fn as_documented(word: &str) -> String {
    match labels::built_in(word).as_deref().and_then(|about| about.lines().nth(1)?.split('.').next()) {
        Some(about) => about.to_lowercase(),
        None => say!("tells-game-command", command = word.replace('_', " ").to_lowercase()),
    }
}

impl Teller<'_> {
    fn trigger(self, header: &[&str]) -> String {
        let [trigger, condition, parameter] = [0, 1, 2].map(|at| header.get(at).copied().unwrap_or_default());
        let when = match (trigger, parameter) {
            ("hp_pct", share) => say!("below-share-hp", share),
            ("on_spawn", _) => say!("when-it-is-created").into(),
            ("enter_combat", _) => say!("when-it-enters-battle").into(),
            ("get_hurt", _) => say!("when-it-is-hurt").into(),
            ("dead", _) => say!("when-it-falls").into(),
            ("interactive", _) => say!("when-player-interacts-with-it").into(),
            ("on_timer", "") => say!("when-timer-of-its-runs").into(),
            ("on_timer", timer) => say!("when-its-timer-timer-runs", timer),
            ("on_skill", "") => say!("when-it-acts").into(),
            ("on_skill", skill) => say!("when-it-uses-skill", skill = self.name(Table::Intents, skill)),
            (other, _) => capitalised(other),
        };
        if condition.is_empty() { when } else { say!("when-if-condition", when, condition = in_words(condition)) }
    }

    /// `parts` are those after a skill line's delay.
    fn skill_line(self, parts: &[&str]) -> String {
        match parts {
            [condition, rest @ ..] if condition.contains('[') => {
                say!("if-condition-deed", condition = in_words(condition), deed = self.skill_line(rest))
            }
            ["add_buff", buff, ..] => say!("gives-buff", buff = self.name(Table::Buffs, buff)),
            ["remove_buff", _, _, buff, ..] => say!("takes-away-buff", buff = self.name(Table::Buffs, buff)),
            ["use_skill", intent, ..] => say!("uses-intent", intent = self.name(Table::Intents, intent)),
            ["switch_intent", _, intent, ..] => say!("changes-to-intent", intent = self.name(Table::Intents, intent)),
            ["summon_unit", count, unit, ..] | ["summon", unit, count, ..] => {
                self.summoning(unit, count.parse().unwrap_or(1))
            }
            ["dmg_check", _, expression, ..] => {
                say!("hits-for-amount", amount = in_words(part_of(expression, "dmg").unwrap_or("0")))
            }
            ["heal", _, amount, ..] => say!("heals-by-amount", amount = in_words(amount)),
            ["shield", _, amount, ..] => say!("shields-by-amount", amount = in_words(amount)),
            ["b_talk", _, text, ..] => say!("says-text", text),
            [op, ..] => as_documented(op),
            [] => say!("does-nothing").into(),
        }
    }

    fn line(self, line: &str) -> String {
        let is_command = |(word, _): &(&str, &str)| !word.contains('#');
        let Some((command, arguments)) = line.split_once('*').filter(is_command) else {
            return self.skill_line(&Vec::from_iter(line.split('#').skip(1)));
        };
        match (command, &Vec::from_iter(arguments.split('#'))[..]) {
            ("B_TALK" | "BB", [_, text, ..]) => say!("says-text", text),
            ("SKILL_CMD", [_, _, _, rest @ ..]) => self.skill_line(rest),
            ("SET_DG_INTVAR", [name, value, "1", ..]) => say!("adds-value-to-name", value = in_words(value), name),
            ("SET_DG_INTVAR", [name, value, ..]) => say!("sets-name-to-value", name, value = in_words(value)),
            ("DELAY", [seconds, ..]) => say!("waits-seconds-s", seconds),
            ("EVENT", [script, ..]) => say!("runs-script", script = self.name(Table::Scripts, script)),
            ("SET_TIMER", [_, seconds, script, ..]) => {
                say!("runs-script-after-seconds-s", script = self.name(Table::Scripts, script), seconds)
            }
            ("SET_UNIT_TIMER", [_, name, seconds, ..]) => say!("sets-timer-name-to-seconds", name, seconds),
            ("KILL_ALL", [number, ..]) => say!("makes-side-fall", side = side(number)),
            ("CMD_RETREAT", [number, ..]) => say!("makes-side-retreat", side = side(number)),
            ("BATTLE_OVER", [won, ..]) => {
                let outcome = labels::outcome(if *won == "1" { "victory" } else { "defeat" });
                say!("ends-battle-in-outcome", outcome)
            }
            ("SPAWN", [unit, number, ..]) => {
                say!("brings-unit-to-side", unit = self.name(Table::Units, unit), side = side(number))
            }
            _ => as_documented(command),
        }
    }

    pub fn blocks(self, script: &str) -> Vec<Block> {
        let mut blocks = Vec::<Block>::new();
        let (mut start, mut is_open) = (0, false);
        for whole in script.split_inclusive('\n') {
            let line = whole.trim();
            if let Some(header) = line.strip_prefix("[CMD_BEGIN]") {
                let when = self.trigger(&Vec::from_iter(header.split('#').skip(1)));
                blocks.push(Block { start, when, deeds: Vec::new() });
                is_open = true;
            } else if line.starts_with("[CMD_END]") {
                is_open = false;
            } else if !line.is_empty() && !line.starts_with("//") {
                if !std::mem::replace(&mut is_open, true) {
                    blocks.push(Block { start, when: say!("when-it-is-run").into(), deeds: Vec::new() });
                }
                blocks.last_mut().into_iter().for_each(|block| block.deeds.push(self.line(line)));
            }
            start += whole.len();
        }
        blocks
    }
}
