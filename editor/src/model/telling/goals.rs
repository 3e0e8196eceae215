//! Unlocks, rewards and expectations in words.

use halfgrid_compiler::count;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{CurseCount, Expectation, Goal, Reward};

use super::labels;
use super::teller::{Teller, listed};

fn times(count: u32) -> String {
    if count == 1 { "once".into() } else { format!("{count} times") }
}

impl Teller<'_> {
    /// Such as "defeating Wisp 100 times".
    pub fn goal(self, goal: &Goal) -> String {
        let part =
            |goal: &Goal| if goal.leaves().len() > 1 { format!("({})", self.goal(goal)) } else { self.goal(goal) };
        match goal {
            Goal::Kill { kill, count, .. } => format!("defeating {} {}", self.name(Table::Units, kill), times(*count)),
            Goal::Capture { capture, count, .. } => {
                format!("capturing {} {}", self.name(Table::Units, capture), times(*count))
            }
            Goal::Purchase { purchase, .. } => format!("buying {}", self.name(Table::Items, purchase)),
            Goal::CursesUnlocked { curses_unlocked: CurseCount::Count(curses), .. } => {
                format!("opening {}", count(*curses as usize, "curse"))
            }
            Goal::CursesUnlocked { .. } => "opening every curse".into(),
            Goal::ClearWithCurses { clear_with_curses, .. } => {
                format!("clearing a run with {}", count(*clear_with_curses as usize, "curse"))
            }
            Goal::Unlocked { unlocked, .. } => format!("unlocking {}", self.name(Table::Characters, unlocked)),
            Goal::All { all, .. } => listed(&Vec::from_iter(all.iter().map(part)), "and"),
            Goal::Any { any, .. } => listed(&Vec::from_iter(any.iter().map(part)), "or"),
            _ => "reaching its goal".into(),
        }
    }

    /// Each thing that it gives.
    pub fn reward(self, reward: &Reward) -> Vec<String> {
        let mut things =
            Vec::from_iter(reward.currency.iter().map(|(currency, amount)| format!("{amount} {currency}")));
        things.extend(self.names(Table::Items, &reward.items));
        things.extend(self.names(Table::Cards, &reward.cards).iter().map(|card| format!("card {card}")));
        things.extend(self.names(Table::Curses, &reward.curses).iter().map(|curse| format!("opens {curse}")));
        things
    }

    pub(super) fn expectation(self, expected: &Expectation) -> String {
        let fight = self.name(Table::Encounters, &expected.encounter);
        let mut claims =
            Vec::from_iter(expected.win_rate.map(|[low, high]| format!("is won {low} to {high}% of the time")));
        claims.extend(expected.outcome.map(|outcome| format!("ends in {outcome}")));
        claims.extend(expected.turns.map(|[low, high]| format!("lasts {low} to {high} turns")));
        claims.extend(
            (!expected.hp.is_empty()).then(|| format!("leaves {} with a set HP", count(expected.hp.len(), "unit"))),
        );
        let how = match expected.policy {
            Some(policy) => format!("With the player “{}”", labels::word_of("Policy", policy)),
            None => format!("With seed {} and {}", expected.seed, count(expected.plays.len(), "play")),
        };
        format!("{how}, {fight} {}.", if claims.is_empty() { "can be played".into() } else { listed(&claims, "and") })
    }
}
