//! What the player may do, and which of it is worth thinking about.

use std::cmp::Reverse;

use halfgrid_game::{Action, Battle, CardPlay};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::scoring::{PlayScorer, position};

/// Something that the player may do.
#[derive(Clone, PartialEq)]
pub enum Step {
    Card(CardPlay),
    Other(Action),
}

impl Step {
    /// Makes `after` the battle after this step, and says whether it is legal.
    pub fn try_on(&self, battle: &Battle, after: &mut Battle) -> bool {
        match self {
            Self::Card(play) => battle.try_on(*play, after),
            Self::Other(action) => {
                after.clone_from(battle);
                after.play(action, &mut ()).is_ok()
            }
        }
    }
}

pub struct Candidate {
    pub step: Step,
    pub price: u32,
    /// It only moves allies, and looks no better than staying.
    pub is_dull: bool,
    look: i64,
}

/// Looks at up to `glances` legal steps, drawn at random, and gives them with the best-looking first. Of several ways to
/// one cell it keeps the cheapest. A dull move comes after a card whose worth a glance can't see, such as a buff.
pub fn glance(
    now: &mut Battle,
    mut steps: Vec<Step>,
    glances: usize,
    scorer: &mut PlayScorer,
    after: &mut Battle,
    dice: &mut Pcg32,
) -> Vec<Candidate> {
    scorer.set(now);
    let mut seen = Vec::<(Option<_>, Candidate)>::new();
    while !steps.is_empty() && seen.len() < glances {
        // Interactions come last in the list, and are never overlooked.
        let is_interaction = matches!(steps.last(), Some(Step::Other(Action::Interact { .. })));
        let drawn = if is_interaction { steps.len() - 1 } else { dice.next_u32() as usize % steps.len() };
        let step = steps.swap_remove(drawn);
        let (look, shift, price) = match step {
            Step::Card(play) => {
                let Some((look, shift)) = scorer.weigh(now, play, after) else { continue };
                (look, shift, now.hand().nth(play.card.into()).map_or(0, |card| card.cost))
            }
            Step::Other(_) if !step.try_on(now, after) => continue,
            Step::Other(_) => (if is_interaction { i64::MAX } else { position(after) }, None, 0),
        };
        let candidate = Candidate { step, price, is_dull: shift.is_some() && look <= scorer.position, look };
        match seen.iter_mut().find(|(known, _)| shift.is_some() && *known == shift) {
            Some((_, twin)) if price < twin.price => *twin = candidate,
            Some(_) => {}
            None => seen.push((shift, candidate)),
        }
    }
    let mut candidates = Vec::from_iter(seen.into_iter().map(|(_, candidate)| candidate));
    candidates.sort_by_key(|it| (it.is_dull, Reverse(it.look)));
    candidates
}
