//! A script's blocks in words. It reads lines as they are typed, so it has something to say of half-written ones.

use halfgrid_compiler::describe_built_in;
use halfgrid_schemas::Table;

use super::formulas::{in_words, part_of};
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
    if number == "0" { "the allies" } else { "the enemies" }
}

/// What the manual says of a command, for those with no words of their own here.
fn as_documented(word: &str) -> String {
    match describe_built_in(word).as_deref().and_then(|about| about.lines().nth(1)?.split('.').next()) {
        Some(about) => about.to_lowercase(),
        None => format!("tells the game “{}”", word.replace('_', " ").to_lowercase()),
    }
}

impl Teller<'_> {
    fn trigger(self, header: &[&str]) -> String {
        let [trigger, condition, parameter] = [0, 1, 2].map(|at| header.get(at).copied().unwrap_or_default());
        let when = match (trigger, parameter) {
            ("hp_pct", share) => format!("Below {share}% HP"),
            ("on_spawn", _) => "When it is created".into(),
            ("enter_combat", _) => "When it enters the battle".into(),
            ("get_hurt", _) => "When it is hurt".into(),
            ("dead", _) => "When it falls".into(),
            ("interactive", _) => "When the player interacts with it".into(),
            ("on_timer", "") => "When a timer of its runs out".into(),
            ("on_timer", timer) => format!("When its timer “{timer}” runs out"),
            ("on_skill", "") => "When it acts".into(),
            ("on_skill", skill) => format!("When it uses {}", self.name(Table::Intents, skill)),
            (other, _) => capitalised(other),
        };
        if condition.is_empty() { when } else { format!("{when}, if {}", in_words(condition)) }
    }

    /// `parts` are those after a skill line's delay.
    fn skill_line(self, parts: &[&str]) -> String {
        match parts {
            [condition, rest @ ..] if condition.contains('[') => {
                format!("if {}, {}", in_words(condition), self.skill_line(rest))
            }
            ["add_buff", buff, ..] => format!("gives {}", self.name(Table::Buffs, buff)),
            ["remove_buff", _, _, buff, ..] => format!("takes away {}", self.name(Table::Buffs, buff)),
            ["use_skill", intent, ..] => format!("uses {}", self.name(Table::Intents, intent)),
            ["switch_intent", _, intent, ..] => format!("changes to {}", self.name(Table::Intents, intent)),
            ["summon_unit", count, unit, ..] | ["summon", unit, count, ..] => {
                self.summoning(unit, count.parse().unwrap_or(1))
            }
            ["dmg_check", _, expression, ..] => {
                format!("hits for {}", in_words(part_of(expression, "dmg").unwrap_or("0")))
            }
            ["heal", _, amount, ..] => format!("heals by {}", in_words(amount)),
            ["shield", _, amount, ..] => format!("shields by {}", in_words(amount)),
            ["b_talk", _, text, ..] => format!("says “{text}”"),
            [op, ..] => as_documented(op),
            [] => "does nothing".into(),
        }
    }

    fn line(self, line: &str) -> String {
        let is_command = |(word, _): &(&str, &str)| !word.contains('#');
        let Some((command, arguments)) = line.split_once('*').filter(is_command) else {
            return self.skill_line(&Vec::from_iter(line.split('#').skip(1)));
        };
        match (command, &Vec::from_iter(arguments.split('#'))[..]) {
            ("B_TALK" | "BB", [_, text, ..]) => format!("says “{text}”"),
            ("SKILL_CMD", [_, _, _, rest @ ..]) => self.skill_line(rest),
            ("SET_DG_INTVAR", [name, value, "1", ..]) => format!("adds {} to {name}", in_words(value)),
            ("SET_DG_INTVAR", [name, value, ..]) => format!("sets {name} to {}", in_words(value)),
            ("DELAY", [seconds, ..]) => format!("waits {seconds} s"),
            ("EVENT", [script, ..]) => format!("runs {}", self.name(Table::Scripts, script)),
            ("SET_TIMER", [_, seconds, script, ..]) => {
                format!("runs {} after {seconds} s", self.name(Table::Scripts, script))
            }
            ("SET_UNIT_TIMER", [_, name, seconds, ..]) => format!("sets the timer “{name}” to {seconds} s"),
            ("KILL_ALL", [number, ..]) => format!("makes {} fall", side(number)),
            ("CMD_RETREAT", [number, ..]) => format!("makes {} retreat", side(number)),
            ("BATTLE_OVER", [won, ..]) => {
                format!("ends the battle in {}", if *won == "1" { "victory" } else { "defeat" })
            }
            ("SPAWN", [unit, number, ..]) => format!("brings {} to {}", self.name(Table::Units, unit), side(number)),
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
                    blocks.push(Block { start, when: "When it is run".into(), deeds: Vec::new() });
                }
                blocks.last_mut().into_iter().for_each(|block| block.deeds.push(self.line(line)));
            }
            start += whole.len();
        }
        blocks
    }
}
