//! Unlocks, rewards and expectations in words.

use halfgrid_schemas::Table;
use halfgrid_schemas::content::{CurseCount, Expectation, Goal, Reward};
use halfgrid_words::say;

use super::labels;
use super::teller::{Teller, all_of, any_of};

impl Teller<'_> {
    /// Such as "defeating Wisp 100 times".
    pub fn goal(self, goal: &Goal) -> String {
        let part =
            |goal: &Goal| if goal.leaves().len() > 1 { format!("({})", self.goal(goal)) } else { self.goal(goal) };
        match goal {
            Goal::Kill { kill, count, .. } => {
                say!("defeating-unit-count-times", unit = self.name(Table::Units, kill), count)
            }
            Goal::Capture { capture, count, .. } => {
                say!("capturing-unit-count-times", unit = self.name(Table::Units, capture), count)
            }
            Goal::Purchase { purchase, .. } => say!("buying-item", item = self.name(Table::Items, purchase)),
            Goal::CursesUnlocked { curses_unlocked: CurseCount::Count(curses), .. } => {
                say!("opening-curses", curses = say!("count-curse", count = curses))
            }
            Goal::CursesUnlocked { .. } => say!("opening-every-curse").into(),
            Goal::ClearWithCurses { clear_with_curses, .. } => {
                say!("clearing-run-with-curses", curses = say!("count-curse", count = clear_with_curses))
            }
            Goal::Unlocked { unlocked, .. } => {
                say!("unlocking-character", character = self.name(Table::Characters, unlocked))
            }
            Goal::All { all, .. } => all_of(&Vec::from_iter(all.iter().map(part))),
            Goal::Any { any, .. } => any_of(&Vec::from_iter(any.iter().map(part))),
        }
    }

    /// Each thing that it gives.
    pub fn reward(self, reward: &Reward) -> Vec<String> {
        let mut things =
            Vec::from_iter(reward.currency.iter().map(|(currency, &amount)| self.money(currency, amount.into())));
        things.extend(
            reward.draft.iter().map(|offer| say!("a-pick-from-offer", offer = self.name(Table::Offers, offer))),
        );
        things.extend(self.names(Table::Items, &reward.items));
        things.extend(self.names(Table::Cards, &reward.cards).iter().map(|card| say!("card-card", card)));
        things.extend(self.names(Table::Curses, &reward.curses).iter().map(|curse| say!("opens-curse", curse)));
        things
    }

    pub(super) fn expectation(self, expected: &Expectation) -> String {
        let subject = halfgrid_jobs::expectations::subject(expected);
        let fight = self.name(subject.table, &subject.id);
        let mut claims = Vec::from_iter(expected.win_rate.map(|[low, high]| say!("is-won-low-to-high", low, high)));
        claims.extend(expected.clear_rate.map(|[low, high]| say!("is-cleared-low-to-high", low, high)));
        if let Some((unlock, [low, high])) = expected.unlock.as_ref().zip(expected.runs) {
            claims.push(say!("earns-unlock-in-runs", unlock = self.name(Table::Unlocks, unlock), low, high));
        }
        let outcome = expected.outcome.map(labels::outcome);
        claims.extend(outcome.map(|outcome| say!("ends-in-outcome", outcome)));
        claims.extend(expected.turns.map(|[low, high]| say!("lasts-low-to-high-turns", low, high)));
        claims.extend(
            (!expected.hp.is_empty())
                .then(|| say!("leaves-units-with-set-hp", units = say!("count-unit", count = expected.hp.len()))),
        );
        let how = match halfgrid_jobs::players::of_expectation(self.workspace, expected) {
            Some(policy) => say!("with-player-player", player = labels::word_of("Policy", policy)),
            None => say!(
                "with-seed-seed-and-plays",
                seed = expected.seed,
                plays = say!("count-play", count = expected.plays.len())
            ),
        };
        let claims = if claims.is_empty() { say!("can-be-played").into() } else { all_of(&claims) };
        say!("how-fight-claims", how, fight, claims)
    }
}
