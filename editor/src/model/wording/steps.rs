//! Steps, ranges and conditions as parts of a sentence whose subject is the unit that acts.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::{
    Amount, Condition, Direction, Effect, Occasion, Priority, Range, Recipients, Rows, Step, Unit,
};
use halfgrid_words::say;

use super::amounts::Span;
use super::formulas::{in_words, part_of};
use super::labels;
use super::teller::{Target, Teller};

/// No row holds more units.
const WHOLE_ROW: u32 = 5;

pub fn every(period: u32) -> String {
    if period == 1 { say!("every-turn").into() } else { say!("every-period-turns", period) }
}

fn lasting(deed: String, turns: Option<u32>) -> String {
    turns.map_or(deed.clone(), |turns| say!("deed-for-turns-turns", deed, turns))
}

/// A buff's name, with its stacks if there are several.
pub fn stacked(buff: &str, stacks: u32) -> String {
    if stacks > 1 { format!("{buff} ×{stacks}") } else { buff.into() }
}

pub fn then(first: String, second: String) -> String {
    say!("first-then-second", first, second)
}

/// `None` for one that always holds.
pub fn condition(condition: &Condition) -> Option<String> {
    Some(match condition {
        Condition::EnemiesInRow(bounds) => match (bounds.min, bounds.max) {
            (1, Some(1)) => say!("exactly-one-enemy").into(),
            (least, Some(most)) if least == most => say!("exactly-least-enemies", least),
            (least, Some(most)) => say!("least-to-most-enemies", least, most),
            (least, None) => say!("least-or-more-enemies", least),
        },
        Condition::Script(formula) => say!("formula-holds", formula = in_words(formula)),
        Condition::Always => return None,
        word => labels::word_of("Condition", serde_json::json!(word).as_str()?).to_lowercase(),
    })
}

pub fn targets(range: &Range, is_compressed: bool) -> String {
    let first = match range.depth {
        1 => say!("first-enemy").into(),
        WHOLE_ROW.. => say!("every-enemy").into(),
        depth => say!("first-depth-enemies", depth),
    };
    let in_range = match range.rows {
        Rows::Adjacent => say!("first-in-its-row", first),
        Rows::Same if is_compressed => say!("first-in-its-row", first),
        Rows::All if range.depth >= WHOLE_ROW => first,
        Rows::All => say!("first-in-each-row", first),
        Rows::Cross => say!("first-enemy-in-its-row").into(),
        _ => say!("steps-first-in-its-row", first),
    };
    let Some(most) = range.max_targets else { return in_range };
    let preferred = match &range.priority {
        Priority::LowestHp => say!("lowest-hp-first").into(),
        Priority::Tag(tag) => say!("tag-first", tag),
        _ => say!("frontmost-first").to_owned(),
    };
    say!("most-enemies-preferred-among", most, preferred, in_range)
}

fn recipients(step: &Step, range: &Range, teller: Teller) -> String {
    match (step.recipients(), teller.target) {
        (Recipients::Targets | Recipients::Itself, Target::Aimed(aim)) if aim.is_cell() => {
            say!("whoever-stands-there").into()
        }
        (Recipients::Targets | Recipients::Itself, Target::Aimed(_)) => say!("that-enemy").into(),
        (Recipients::Allies, Target::Aimed(_)) => say!("all-allies").into(),
        (Recipients::WeakestAlly, Target::Aimed(_)) => say!("the-weakest-ally").into(),
        (Recipients::Targets, Target::Opponent(Occasion::Crits)) => say!("the-one-it-hit").into(),
        (Recipients::Targets, Target::Opponent(_)) => say!("the-attacker").into(),
        (Recipients::Targets, Target::InRange) => targets(range, teller.is_compressed),
        (others, _) => labels::word_of("Recipients", others).to_lowercase(),
    }
}

fn way(direction: Direction, distance: u32) -> String {
    let way = match direction {
        Direction::Sideways => say!("sideways").into(),
        Direction::Diagonal => say!("diagonally").into(),
        Direction::Any => say!("any-way").into(),
        _ => labels::word_of("Direction", direction).to_lowercase(),
    };
    if distance == 1 { way } else { say!("up-to-distance-cells-way", distance, way) }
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
            Some(buff) => say!("damage-leaving-buff", damage, buff = self.name(Table::Buffs, buff)),
            None => damage,
        }
    }

    /// Such as "hits the first enemy in its row for 9 to 15".
    pub fn step(self, step: &Step, range: &Range, casters: &[&Unit]) -> String {
        let whom = recipients(step, range, self);
        let is_own = step.recipients() == Recipients::Itself && !matches!(self.target, Target::Aimed(_));
        let is_on_cell = matches!((self.target, step.recipients()), (Target::Aimed(aim), Recipients::Itself | Recipients::Targets) if aim.is_cell());
        match &step.effect {
            Effect::Damage { amount: Some(amount), .. } => {
                say!("hits-whom-for-amount", whom, amount = self.amount(amount, casters))
            }
            Effect::Damage { expr, .. } => {
                say!(
                    "hits-whom-for-amount",
                    whom,
                    amount = self.expression(expr.as_deref().unwrap_or_default(), casters)
                )
            }
            Effect::Heal { amount, .. } => say!("heals-whom-by-amount", whom, amount = self.amount(amount, casters)),
            Effect::Shield { amount, .. } => {
                say!("shields-whom-by-amount", whom, amount = self.amount(amount, casters))
            }
            Effect::Buff { buff, turns, stacks, .. } => {
                let buff = stacked(self.name(Table::Buffs, buff), *stacks);
                lasting(say!("gives-whom-buff", whom, buff), *turns)
            }
            Effect::Move { dir, distance, .. } => {
                let way = way(*dir, *distance);
                if is_own { say!("moves-way", way) } else { say!("makes-whom-move-way", whom, way) }
            }
            Effect::Swap { .. } => say!("swaps-places-with-another-ally").into(),
            Effect::Push { .. } => say!("pushes-back-whom", whom),
            Effect::GainCost { amount, .. } => say!("gains-amount-cost", amount = self.amount(amount, casters)),
            Effect::SwitchIntent { intent, .. } => {
                let intent = intent.as_ref().map_or(say!("its-next-intent"), |id| self.name(Table::Intents, id));
                if is_own {
                    say!("changes-to-intent", intent)
                } else {
                    say!("makes-whom-change-to-intent", whom, intent)
                }
            }
            Effect::Summon { unit, count, .. } => self.summoning(unit, *count),
            Effect::Capture { hp_percent, .. } => say!("captures-whom-at-hp-percent", whom, hp_percent),
            Effect::Zone { kind, turns, .. } => {
                let kind = labels::word_of("ZoneKind", kind).to_lowercase();
                lasting(
                    if is_on_cell {
                        say!("lays-kind-zone-there", kind)
                    } else {
                        say!("lays-kind-zone-under-whom", kind, whom)
                    },
                    *turns,
                )
            }
            Effect::Say { text, .. } => say!("says-text", text),
            _ => say!("runs-script-lines-on-whom", whom),
        }
    }

    pub(super) fn summoning(self, unit: &str, count: u32) -> String {
        let name = self.name(Table::Units, unit);
        if count == 1 { say!("summons-name", name) } else { say!("summons-count-name", count, name) }
    }

    pub fn steps(self, steps: &[Step], range: &Range, casters: &[&Unit]) -> String {
        let told = steps.iter().map(|step| self.step(step, range, casters));
        told.reduce(then).unwrap_or_else(|| say!("does-nothing").into())
    }

    /// Whether a step lays something bad on its own caster only because nobody said whom it is for.
    pub fn backfires(self, step: &Step) -> bool {
        let Effect::Buff { buff, .. } = &step.effect else { return false };
        let Some(buff) = self.workspace.definition(Table::Buffs, buff).and_then(|it| it.body.as_ref()?.buff()) else {
            return false;
        };
        let is_loss = |(stat, change): (&str, f64)| if stat == "damage_taken" { change > 0.0 } else { change < 0.0 };
        let mut changes = buff.add.iter().chain(buff.percent.iter()).map(|(stat, change)| (&**stat, *change));
        step.to.is_none()
            && !matches!(self.target, Target::Aimed(_))
            && (buff.status.is_some_and(|it| it.word() != "stealth") || changes.any(is_loss))
    }
}
