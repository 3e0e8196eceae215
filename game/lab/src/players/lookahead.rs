//! Plays on from a few options, on dice of its own, to see which turns out best.

use std::cmp::Reverse;

use halfgrid_game::{Battle, Outcome, Side};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::candidates::Candidate;
use super::habit::{Habit, HabitPlayer};
use super::scoring::Worths;

/// What a victory is worth, and a defeat costs.
const VICTORY: i64 = 2700;
/// What each point of cost must earn, or else it is saved.
const PRICE: i64 = 2;
/// What each turn takes from a victory.
const DELAY: i64 = 50;
const REFUSED: i64 = i32::MIN as i64;

/// An option, or none, with the habit that follows it and how that turned out on several sets of dice.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub first: Option<Candidate<'a>>,
    pub habit: Habit,
    sum: i64,
    wins: i64,
    tries: i64,
}

impl<'a> Line<'a> {
    fn new(first: Option<Candidate<'a>>, habit: Habit) -> Self {
        Self { first, habit, sum: 0, wins: 0, tries: 0 }
    }

    pub fn is_sure(self) -> bool {
        self.wins == self.tries
    }

    pub fn is_bleak(self) -> bool {
        4 * self.wins <= self.tries
    }

    /// This one, unless `other` turned out better.
    pub fn or_better(self, other: Self) -> Self {
        if other.sum * self.tries > self.sum * other.tries { other } else { self }
    }
}

/// How good a battle is, so many `turns` from now.
fn worth(worths: &Worths, battle: &Battle, turns: u32) -> i64 {
    if !battle.is_over() {
        return worths.position(battle);
    }
    let [allies, enemies] = [Side::Ally, Side::Enemy].map(|side| worths.left_of(battle, side));
    match battle.outcome() {
        Some(Outcome::Victory) => allies - enemies + VICTORY - DELAY * i64::from(turns),
        // To be unhurt at the turn limit is little comfort: the nearer defeat is the one that hurt the enemy more.
        _ => allies / 2 - enemies - VICTORY,
    }
}

/// The battles keep their memory from one decision to the next.
pub struct Lookahead {
    /// The battle as it is imagined now, which never has the real dice.
    pub now: Battle,
    ahead: Battle,
    pub habits: HabitPlayer,
    pub dice: Pcg32,
    /// For how many turns it plays on.
    horizon: u32,
}

impl Lookahead {
    pub fn new(battle: &Battle, seed: u64, horizon: u32) -> Self {
        let (now, ahead, habits) = (battle.clone(), battle.clone(), HabitPlayer::new(battle));
        Self { now, ahead, habits, dice: Pcg32::seed_from_u64(seed), horizon }
    }

    pub fn imagine(&mut self, battle: &Battle) {
        self.now.clone_from(battle);
        self.now.reseed(self.dice.next_u64());
    }

    fn play_on(&mut self, line: &mut Line, seed: u64) {
        let battle = &mut self.ahead;
        self.now.reseed(seed);
        line.tries += 1;
        match line.first {
            Some(first) if !first.step.try_on(&self.now, battle) => return line.sum += REFUSED,
            Some(first) => line.sum -= PRICE * i64::from(first.price),
            None => battle.clone_from(&self.now),
        }
        let mut dice = Pcg32::seed_from_u64(!seed);
        for ahead in 0..self.horizon {
            self.habits.follow(line.habit, battle, ahead, &mut dice);
            if battle.step(&mut ()).is_err() || battle.is_over() {
                break;
            }
        }
        line.wins += i64::from(battle.outcome() == Some(Outcome::Victory));
        line.sum += worth(&self.habits.scorer.worths, battle, battle.turn() - self.now.turn());
    }

    /// The line that turns out best. After each round the worse half of the options is dropped, and the rest are tried
    /// more often. To take no option stays in the race to its end.
    pub fn race<'c>(&mut self, options: &[Candidate<'c>], habit: Habit, rounds: u32) -> Line<'c> {
        let mut plain = Line::new(None, habit);
        let mut rivals = Vec::from_iter(options.iter().map(|&it| Line::new(Some(it), habit)));
        for round in 0..rounds {
            for _ in 0..1 << round.saturating_sub(1) {
                // All meet the same dice, so that luck does not pass for merit.
                let seed = self.dice.next_u64();
                rivals.iter_mut().chain([&mut plain]).for_each(|line| self.play_on(line, seed));
            }
            rivals.sort_by_key(|it| Reverse(it.sum));
            rivals.truncate(rivals.len().div_ceil(2));
            if round > 0 {
                rivals.retain(|it| it.sum > plain.sum);
                // More tries would only choose among wins.
                if rivals.first().is_none_or(|it| it.is_sure()) && plain.is_sure() {
                    break;
                }
            }
        }
        rivals.first().map_or(plain, |&best| plain.or_better(best))
    }
}
