//! The only source of chance.

use halfgrid_schemas::Num;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Replays depend on exactly which rolls are made, so what is certain rolls nothing.
#[derive(Clone, Debug)]
pub struct Dice {
    generator: Pcg64Mcg,
    pub rolled: bool,
}

impl Default for Dice {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Pcg64Mcg::seed_from_u64(seed), rolled: false }
    }

    /// A whole number between the two, ends included, in either order.
    pub fn between(&mut self, a: i64, b: i64) -> i64 {
        if a == b {
            return a;
        }
        self.rolled = true;
        let span = u128::from(a.abs_diff(b)) + 1;
        a.min(b).wrapping_add_unsigned(((u128::from(self.generator.next_u64()) * span) >> 64) as u64)
    }

    /// The position of one of `weights`, each as likely as it is large. `None` if all are 0.
    pub fn by_weight(&mut self, mut weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let sum = Some(weights.clone().map(i64::from).sum()).filter(|&sum| sum > 0)?;
        let mut ticket = self.between(1, sum);
        weights.position(|weight| {
            ticket -= i64::from(weight);
            ticket <= 0
        })
    }

    #[inline]
    pub fn chance(&mut self, percent: Num) -> bool {
        !percent.at_least_zero().is_zero() && self.uncertain(percent)
    }

    fn uncertain(&mut self, percent: Num) -> bool {
        percent >= Num::HUNDRED || Num::from(self.between(0, 999_999)).percent().percent() < percent
    }
}
