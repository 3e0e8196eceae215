//! A simulated player's way through one run. Between fights the novice goes by looks, `regular` by a rough worth, and the
//! expert by trying what follows.

use halfgrid_game::campaign::{GoodsKind, Next, OptionView, Run};
use halfgrid_game::{Error, Pack, Progress, Side};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::sampling::{is_won, side_share};
use super::worth::{Appraiser, health};
use crate::Policy;
use crate::players::Player;

/// The expert imagines what follows each choice so many times, for so many fights.
const TRIES: u64 = 6;
const FIGHTS_AHEAD: usize = 3;

#[derive(Clone)]
pub struct Journey<'a> {
    pub run: Run,
    pub progress: Progress,
    policy: Policy,
    appraiser: &'a Appraiser<'a>,
    seed: u64,
    /// For fights. Each decision has dice of its own, so that another answer changes no battle's luck.
    dice: Pcg32,
}

/// A [`Journey`] between two stages, apart from its pack's [`Appraiser`].
pub struct Paused {
    pub run: Run,
    progress: Progress,
    policy: Policy,
    seed: u64,
    dice: Pcg32,
}

impl Paused {
    pub fn resume<'a>(&self, pack: &Pack, appraiser: &'a Appraiser<'a>) -> Result<Journey<'a>, Error> {
        let run = if self.run.is_over() { self.run.clone() } else { Run::resume(pack, &self.run.save(), &mut ())? };
        Ok(Journey {
            dice: self.dice.clone(),
            ..Journey::new(run, self.progress.clone(), self.policy, appraiser, self.seed)
        })
    }
}

/// A fight or an offer.
#[derive(Clone)]
enum Way {
    Fight(String),
    Offer(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Thought {
    None,
    Looks,
    Worth,
    Trying,
}

fn thought(policy: Policy) -> Thought {
    match policy {
        Policy::Passive | Policy::Random => Thought::None,
        Policy::Novice => Thought::Looks,
        Policy::Greedy | Policy::Regular | Policy::Own { .. } => Thought::Worth,
        Policy::Search | Policy::Expert => Thought::Trying,
    }
}

/// Much that shines and a high price look good. Healing does only when the party is badly hurt.
fn looks(option: &OptionView, health: f64) -> f64 {
    let shine = option.gives.iter().map(|it| match it.kind {
        GoodsKind::Heal | GoodsKind::Revive => 4.0 * (0.8 - health),
        GoodsKind::Item | GoodsKind::Weapon | GoodsKind::Soul => 1.5,
        _ => 1.0,
    });
    shine.sum::<f64>() + (option.price.values().sum::<u64>() as f64).ln_1p() / 4.0
}

impl<'a> Journey<'a> {
    pub fn new(run: Run, progress: Progress, policy: Policy, appraiser: &'a Appraiser<'a>, seed: u64) -> Self {
        Self { run, progress, policy, appraiser, seed, dice: Pcg32::seed_from_u64(seed) }
    }

    pub fn pause(self) -> Paused {
        let Self { run, progress, policy, seed, dice, .. } = self;
        Paused { run, progress, policy, seed, dice }
    }

    /// Plays until the run stands before `stage`, or is over.
    pub fn play_up_to(&mut self, stage: usize) -> Result<(), Error> {
        while self.run.stage() < stage && !self.run.is_over() {
            self.step()?;
        }
        Ok(())
    }

    /// Plays to the end, and says whether the run is cleared.
    pub fn finish(&mut self) -> Result<bool, Error> {
        self.play_up_to(usize::MAX)?;
        Ok(self.run.next() == Next::Cleared)
    }

    /// Plays one fight, goes to an offer or answers it, or rests.
    pub fn step(&mut self) -> Result<(), Error> {
        let way = match self.run.next() {
            Next::Fight(fights) => Way::Fight(pick_fight(&self.run, &fights, self.policy, &mut self.dice)?),
            Next::Ways { fights, offers } => {
                let fights = fights.into_iter().map(|id| Way::Fight(id.into()));
                self.pick_way(fights.chain(offers.into_iter().map(|id| Way::Offer(id.into()))).collect())?
            }
            Next::Offer => return self.answer(None).map(drop),
            _ => return self.run.rest(&mut self.progress).map(drop),
        };
        self.go(&way)
    }

    fn go(&mut self, way: &Way) -> Result<(), Error> {
        match way {
            Way::Offer(offer) => self.run.visit(offer, &mut self.progress),
            Way::Fight(encounter) => {
                let mut player = Player::new(self.policy, self.dice.next_u64());
                self.run.fight(encounter, &mut self.progress, |battle| player.finish(battle, None))
            }
        }
        .map(drop)
    }

    fn dice_for_decision(&self) -> Pcg32 {
        let answers = self.run.visits().iter().map(|it| it.taken.len() + usize::from(!it.is_open)).sum::<usize>();
        Pcg32::new(self.seed, (self.run.stage() << 16 | answers) as u64)
    }

    /// This run as `regular` would go on with it, on other dice.
    pub fn imagined(&self, number: u64) -> Self {
        let seed = self.dice_for_decision().next_u64().wrapping_add(number);
        let mut run = self.run.clone();
        run.reseed(seed);
        Self::new(run, self.progress.clone(), Policy::Regular, self.appraiser, seed)
    }

    /// How well the party is after the next few fights, if it does `first`.
    fn try_out(&self, first: impl Fn(&mut Self) -> Result<(), Error>) -> Result<f64, Error> {
        let last = self.appraiser.fights_after(self.run.stage()).take(FIGHTS_AHEAD).last().unwrap_or(self.run.stage());
        let mut sum = 0.0;
        for number in 0..TRIES {
            let mut it = self.imagined(number);
            first(&mut it)?;
            it.play_up_to(last + 1)?;
            sum += if it.run.next() == Next::Lost { -1.0 } else { health(&it.run)? };
        }
        Ok(sum / TRIES as f64)
    }

    fn worth_of_way(&self, way: &Way) -> Result<f64, Error> {
        let (mut it, stage, outline) = (self.imagined(0), self.run.stage(), self.run.outline());
        it.go(way)?;
        Ok(match way {
            _ if it.run.next() == Next::Lost => -2.0,
            Way::Fight(id) => {
                health(&it.run)? - health(&self.run)?
                    + self.appraiser.of_reward(stage, &outline.reward(stage, Some(id)))
            }
            Way::Offer(id) => it.answer(None)? + self.appraiser.of_reward(stage, &outline.reward_at_offer(stage, id)),
        })
    }

    fn pick_way(&self, mut ways: Vec<Way>) -> Result<Way, Error> {
        let first = self.dice_for_decision().next_u32() as usize % ways.len();
        ways.rotate_left(first);
        let mut best = (f64::MIN, 0);
        for (at, way) in ways.iter().enumerate().filter(|_| ways.len() > 1) {
            let worth = match thought(self.policy) {
                Thought::None | Thought::Looks => 0.0,
                Thought::Worth => self.worth_of_way(way)?,
                Thought::Trying => self.try_out(|it| it.go(way))?,
            };
            best = if worth > best.0 { (worth, at) } else { best };
        }
        Ok(ways.swap_remove(best.1))
    }

    /// What this player makes of an open option, where declining is 0, and for whom they would take it.
    fn judge<'o>(
        &self,
        offer: &str,
        option: &'o OptionView,
        dice: &mut Pcg32,
    ) -> Result<(f64, Option<&'o str>), Error> {
        let whim = f64::from(dice.next_u32()) / f64::from(u32::MAX);
        let anyone = option.members.get(dice.next_u32() as usize % option.members.len().max(1)).map(|it| &**it);
        match thought(self.policy) {
            Thought::None if self.policy == Policy::Passive => Ok((-1.0, anyone)),
            Thought::None => Ok((whim - 0.25, anyone)),
            Thought::Looks => Ok((looks(option, health(&self.run)?) + whim, anyone)),
            Thought::Worth | Thought::Trying => self.appraiser.of_option((&self.run, &self.progress), offer, option),
        }
    }

    /// Takes an open option whatever the player thinks of it.
    pub fn force(&mut self, offer: &str, option: &OptionView) -> Result<(), Error> {
        let (_, member) = self.judge(offer, option, &mut self.dice_for_decision())?;
        self.run.choose(&option.id, member, &mut self.progress)
    }

    /// Answers the open offer in full, as if it lacked the option `withheld`. Gives the worth of what was taken.
    pub fn answer(&mut self, withheld: Option<&str>) -> Result<f64, Error> {
        let open = |run: &Run| run.visits().iter().position(|it| it.is_open);
        let (visit, mut gained) = (open(&self.run), 0.0);
        while let Some(view) = self.run.offer(&self.progress).filter(|_| open(&self.run) == visit) {
            let (mut dice, mut choices) =
                (self.dice_for_decision(), Vec::from_iter(view.can_leave.then_some((0.0, None))));
            for option in view.options.iter().filter(|it| it.closed.is_none() && Some(&*it.id) != withheld) {
                let (worth, member) = self.judge(&view.offer, option, &mut dice)?;
                choices.push((worth, Some((&*option.id, member))));
            }
            let make = |it: &mut Self, choice: Option<(&str, Option<&str>)>| match choice {
                Some((option, member)) => it.run.choose(option, member, &mut it.progress),
                None => it.run.leave(&mut it.progress),
            };
            if thought(self.policy) == Thought::Trying && choices.len() > 1 {
                for (worth, choice) in &mut choices {
                    // The rough worth stands for the fights beyond those that are tried.
                    *worth = *worth / 2.0 + self.try_out(|it| make(it, *choice))?;
                }
            }
            let best = choices.into_iter().rev().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, None));
            make(self, best.1)?;
            gained += best.0;
        }
        Ok(gained)
    }
}

/// A player who thinks imagines each fight on dice of their own, and takes the one that they win with most HP left. The
/// others pick at random, and so does anyone between fights that look alike.
fn pick_fight(run: &Run, offered: &[&str], policy: Policy, dice: &mut Pcg32) -> Result<String, Error> {
    let tries = match thought(policy) {
        Thought::None | Thought::Looks => 0,
        Thought::Worth => 1,
        Thought::Trying => TRIES,
    };
    let first = dice.next_u32() as usize % offered.len();
    let mut best = (0.0, offered[first]);
    for &encounter in offered[first..].iter().chain(&offered[..first]).filter(|_| tries > 0 && offered.len() > 1) {
        let (mut imagined, mut worth) = (run.clone(), 0.0);
        imagined.enter(encounter, &mut ())?;
        for mut battle in (0..tries).filter_map(|_| imagined.session().map(|it| it.battle().clone())) {
            battle.reseed(dice.next_u64());
            Player::new(Policy::Regular, dice.next_u64()).finish(&mut battle, None)?;
            worth += if is_won(&battle) { 1.0 + side_share(&battle, Side::Ally) } else { 0.0 };
        }
        if worth > best.0 {
            best = (worth, encounter);
        }
    }
    Ok(best.1.into())
}
