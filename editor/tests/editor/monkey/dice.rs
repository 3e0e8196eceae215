//! The monkey's chance.

use eframe::egui::{Pos2, Rect, vec2};
use rand_core::{Rng, SeedableRng};

pub struct Dice(rand_pcg::Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(rand_pcg::Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.below(100_000) as f32 / 100_000.0
    }

    pub fn point_in(&mut self, rect: Rect) -> Pos2 {
        rect.lerp_inside(vec2(self.between(0.0, 1.0), self.between(0.0, 1.0)))
    }
}
