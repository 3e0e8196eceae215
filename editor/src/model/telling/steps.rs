//! Steps, ranges and conditions as parts of a sentence whose subject is the unit that acts.

use halfgrid_compiler::count;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Amount, Condition, Direction, Effect, Priority, Range, Recipients, Rows, Step, Unit};

use super::amounts::Span;
use super::formulas::{in_words, part_of};
use super::labels;
use super::teller::Teller;

/// No row holds more units.
const WHOLE_ROW: u32 = 5;

pub fn every(period: u32) -> String {
    if period == 1 { "every turn".into() } else { format!("every {period} turns") }
}

fn lasting(turns: Option<u32>) -> String {
    turns.map_or(String::new(), |turns| format!(" for {}", count(turns as usize, "turn")))
}

/// `None` for one that always holds.
pub fn condition(condition: &Condition) -> Option<String> {
    Some(match condition {
        Condition::EnemiesInRow(bounds) => match (bounds.min, bounds.max) {
            (1, Some(1)) => "exactly one enemy is in its row".into(),
            (least, Some(most)) if least == most => format!("exactly {least} enemies are in its row"),
            (least, Some(most)) => format!("{least} to {most} enemies are in its row"),
            (least, None) => format!("{least} or more enemies are in its row"),
        },
        Condition::Script(formula) => in_words(formula),
        Condition::Always => return None,
        word => labels::word_of("Condition", serde_json::json!(word).as_str()?).to_lowercase(),
    })
}

pub fn targets(range: &Range) -> String {
    let first = match range.depth {
        1 => "the first enemy".into(),
        WHOLE_ROW.. => "every enemy".into(),
        depth => format!("the first {depth} enemies"),
    };
    let in_range = match range.rows {
        Rows::Adjacent => format!("{first} in its row and in each beside it"),
        Rows::All if range.depth >= WHOLE_ROW => first,
        Rows::All => format!("{first} in each row"),
        Rows::Cross => "the first enemy in its row and those around it".into(),
        _ => format!("{first} in its row"),
    };
    let Some(most) = range.max_targets else { return in_range };
    let preferred = match &range.priority {
        Priority::LowestHp => "the lowest HP first".into(),
        Priority::Tag(tag) => format!("a {tag} first"),
        _ => "the frontmost first".to_owned(),
    };
    format!("{} ({preferred}) among {in_range}", if most == 1 { "one enemy".into() } else { format!("{most} enemies") })
}

fn recipients(step: &Step, range: &Range) -> String {
    match step.recipients() {
        Recipients::Targets => targets(range),
        others => labels::word_of("Recipients", others).to_lowercase(),
    }
}

fn way(direction: Direction, distance: u32) -> String {
    let cells = if distance == 1 { String::new() } else { format!("up to {distance} cells ") };
    match direction {
        Direction::Sideways => format!("{cells}sideways"),
        Direction::Diagonal => format!("{cells}diagonally"),
        Direction::Any => format!("{cells}any way"),
        _ => format!("{cells}{}", labels::word_of("Direction", direction).to_lowercase()),
    }
}

impl Teller<'_> {
    /// The lowest and highest value of a formula, or of the damage in a damage expression.
    pub fn span(self, text: &str, casters: &[&Unit]) -> Option<Span> {
        self.amounts.span(part_of(text, "dmg").unwrap_or(text), casters)
    }

    fn formula(self, formula: &str, casters: &[&Unit]) -> String {
        self.span(formula, casters).map_or_else(|| in_words(formula), |span| span.to_string())
    }

    fn amount(self, amount: &Amount, casters: &[&Unit]) -> String {
        match amount {
            Amount::Number(number) => number.to_string(),
            Amount::Formula(formula) => self.formula(formula, casters),
        }
    }

    fn expression(self, expression: &str, casters: &[&Unit]) -> String {
        let damage = self.formula(part_of(expression, "dmg").unwrap_or("0"), casters);
        match part_of(expression, "buff").and_then(|given| given.split(',').next()) {
            Some(buff) => format!("{damage}, leaving {}", self.name(Table::Buffs, buff)),
            None => damage,
        }
    }

    /// Such as "hits the first enemy in its row for 9 to 15".
    pub fn step(self, step: &Step, range: &Range, casters: &[&Unit]) -> String {
        let whom = recipients(step, range);
        let is_own = step.recipients() == Recipients::Itself;
        let makes = |itself: String, other: String| if is_own { itself } else { format!("makes {whom} {other}") };
        match &step.effect {
            Effect::Damage { amount: Some(amount), .. } => format!("hits {whom} for {}", self.amount(amount, casters)),
            Effect::Damage { expr, .. } => {
                format!("hits {whom} for {}", self.expression(expr.as_deref().unwrap_or_default(), casters))
            }
            Effect::Heal { amount, .. } => format!("heals {whom} by {}", self.amount(amount, casters)),
            Effect::Shield { amount, .. } => format!("shields {whom} by {}", self.amount(amount, casters)),
            Effect::Buff { buff, turns, stacks, .. } => {
                let stacks = if *stacks > 1 { format!(" ×{stacks}") } else { String::new() };
                format!("gives {whom} {}{stacks}{}", self.name(Table::Buffs, buff), lasting(*turns))
            }
            Effect::Move { dir, distance, .. } => {
                makes(format!("moves {}", way(*dir, *distance)), format!("move {}", way(*dir, *distance)))
            }
            Effect::Swap { .. } => "swaps places with another ally".into(),
            Effect::Push { .. } => format!("pushes back {whom}"),
            Effect::GainCost { amount, .. } => format!("gains {} cost", self.amount(amount, casters)),
            Effect::SwitchIntent { intent, .. } => {
                let intent = intent.as_ref().map_or("its next intent", |id| self.name(Table::Intents, id));
                makes(format!("changes to {intent}"), format!("change to {intent}"))
            }
            Effect::Summon { unit, count, .. } => self.summoning(unit, *count),
            Effect::Capture { hp_percent, .. } => format!("captures {whom} at {hp_percent}% HP or less"),
            Effect::Zone { kind, turns, .. } => {
                format!(
                    "lays a {} zone under {whom}{}",
                    labels::word_of("ZoneKind", kind).to_lowercase(),
                    lasting(*turns)
                )
            }
            Effect::Say { text, .. } => format!("says “{text}”"),
            _ => format!("runs script lines on {whom}"),
        }
    }

    pub(super) fn summoning(self, unit: &str, count: u32) -> String {
        let name = self.name(Table::Units, unit);
        if count == 1 { format!("summons {name}") } else { format!("summons {count} × {name}") }
    }

    pub fn steps(self, steps: &[Step], range: &Range, casters: &[&Unit]) -> String {
        if steps.is_empty() {
            return "does nothing".into();
        }
        Vec::from_iter(steps.iter().map(|step| self.step(step, range, casters))).join(", then ")
    }

    /// Whether a step lays something bad on its own caster only because nobody said whom it is for.
    pub fn backfires(self, step: &Step) -> bool {
        let Effect::Buff { buff, .. } = &step.effect else { return false };
        let Some(buff) = self.workspace.definition(Table::Buffs, buff).and_then(|it| it.body.as_ref()?.buff()) else {
            return false;
        };
        let is_loss = |(stat, change): (&str, f64)| if stat == "damage_taken" { change > 0.0 } else { change < 0.0 };
        let mut changes = buff.add.iter().chain(buff.percent.iter()).map(|(stat, change)| (&**stat, *change));
        step.to.is_none() && (buff.status.is_some_and(|it| it.word() != "stealth") || changes.any(is_loss))
    }
}
