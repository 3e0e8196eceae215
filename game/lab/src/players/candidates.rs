//! What the player may do, and which of it is worth thinking about.

use std::cmp::Reverse;

use halfgrid_game::{Action, Battle, CardPlay, Cell};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::scoring::PlayScorer;

/// What each point of cost takes from how good a play looks.
const PRICE: i64 = 17;

/// Something that the player may do.
#[derive(Clone, Copy, PartialEq)]
pub enum Step<'a> {
    Card(CardPlay),
    Other(&'a Action),
}

impl Step<'_> {
    pub fn is_interaction(self) -> bool {
        matches!(self, Self::Other(Action::Interact { .. }))
    }

    /// Makes `after` the battle after this step, and says whether it is legal.
    pub fn try_on(self, battle: &Battle, after: &mut Battle) -> bool {
        match self {
            Self::Card(play) => battle.try_on(play, after),
            Self::Other(action) => {
                after.clone_from(battle);
                after.play(action, &mut ()).is_ok()
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub step: Step<'a>,
    pub price: u32,
    /// It only moves allies, and looks no better than staying.
    pub is_dull: bool,
    /// How much better than staying it looks.
    pub gain: i64,
}

fn is_empty(battle: &Battle, card: u8, cell: Cell) -> bool {
    !battle.units().any(|it| it.stands() && it.side() == battle.aim(card).side() && it.footprint().covers(cell))
}

/// Looks at up to `glances` legal steps, drawn at random, and gives them with the best-looking first. Of several ways to
/// one cell it keeps the cheapest. A dull move comes after a card whose worth a glance can't see, such as a buff.
pub fn glance<'a>(
    now: &mut Battle,
    mut steps: Vec<Step<'a>>,
    (glances, keeps_dull): (usize, bool),
    scorer: &mut PlayScorer,
    after: &mut Battle,
    dice: &mut Pcg32,
) -> Vec<Candidate<'a>> {
    scorer.set(now);
    let (mut seen, mut looks) = (Vec::<(Option<_>, Candidate)>::new(), 0);
    while !steps.is_empty() && looks < glances {
        // Interactions come last in the list, and are never overlooked.
        let is_interaction = steps[steps.len() - 1].is_interaction();
        let drawn = if is_interaction { steps.len() - 1 } else { dice.next_u32() as usize % steps.len() };
        let step = steps.swap_remove(drawn);
        let (look, shift, price) = match step {
            Step::Card(play) => {
                let Some((look, shift)) = scorer.weigh(now, play, after) else { continue };
                (look, shift, now.price(play.card))
            }
            Step::Other(_) if !step.try_on(now, after) => continue,
            Step::Other(_) => (if is_interaction { i64::MAX } else { scorer.worths.position(after) }, None, 0),
        };
        let gain = look.saturating_sub(scorer.position);
        // Most cells of a grid are of no use to a card, which a player sees without looking at each.
        if gain <= 0
            && matches!(step, Step::Card(CardPlay { unit: None, cell: Some(cell), card, .. }) if is_empty(now, card, cell))
        {
            continue;
        }
        let candidate = Candidate { step, price, is_dull: shift.is_some() && gain <= 0, gain };
        match seen.iter_mut().find(|(known, _)| shift.is_some() && *known == shift) {
            Some((_, twin)) if price < twin.price => *twin = candidate,
            Some(_) => {}
            None => {
                looks += 1;
                seen.extend((keeps_dull || !candidate.is_dull).then_some((shift, candidate)));
            }
        }
    }
    let mut candidates = Vec::from_iter(seen.into_iter().map(|(_, candidate)| candidate));
    candidates.sort_by_key(|it| (it.is_dull, Reverse(it.gain.saturating_sub(i64::from(it.price) * PRICE))));
    candidates
}
