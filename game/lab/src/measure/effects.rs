//! What each option does for a run. Winners collect more of everything, so counting who had it would mislead. Instead a run
//! is played on from each offer twice, on the same dice: once with the option forced, and once with it withheld.

use std::collections::BTreeMap;

use halfgrid_game::Error;
use halfgrid_game::campaign::{Goods, GoodsKind, Next, Outline};
use serde::{Deserialize, Serialize};

use super::campaign::Runner;
use super::journey::Journey;
use super::sampling::{Sampling, Stopped, Sum};
use super::worth::health;
use crate::{Estimate, Paired, Policy};

/// A party counts as hurt below this [`health`], which is about two thirds of its HP.
const HURT: f64 = 0.75;
/// An option must change the clear rate by this much to be named.
const DECISIVE: f64 = 0.05;
const FEWEST_CASES: u64 = 30;
/// A run was lost on arrival if it loses so many more tries at the stage.
const TRIES: u64 = 12;

/// Clears with an option forced and withheld, over all the times that it could be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// How often it was taken when the player had the choice.
    pub picks: Estimate,
    pub when_hurt: Paired,
    pub when_well: Paired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Merit {
    NeverWorthIt,
    AlwaysRight,
}

/// What a player sees of an option.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OptionLabel {
    /// As it was written.
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: BTreeMap<String, String>,
    pub gives: Vec<Goods>,
}

impl OptionLabel {
    pub fn of(outline: Outline, offer: &str, option: &str) -> Self {
        let found = outline.options(offer).into_iter().find(|it| it.id == option);
        found.map(|it| Self { text: it.text, translations: it.translations, gives: it.gives }).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OptionEffect {
    pub offer: String,
    pub option: String,
    #[serde(flatten)]
    pub label: OptionLabel,
    #[serde(flatten)]
    pub effect: Effect,
    pub merit: Option<Merit>,
}

/// A card, relic, weapon, soul or member, over all the options that give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThingEffect {
    pub kind: GoodsKind,
    pub id: String,
    pub options: usize,
    #[serde(flatten)]
    pub effect: Effect,
}

/// A stage that many runs reach with no chance left, though others pass it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doom {
    /// From 0.
    pub stage: usize,
    pub reached: u64,
    pub lost: u64,
    pub lost_on_arrival: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects {
    pub options: Vec<OptionEffect>,
    pub things: Vec<ThingEffect>,
    pub doom: Option<Doom>,
}

#[derive(Default)]
struct Tally {
    options: BTreeMap<(String, String), Effect>,
    /// By stage: the runs that reach a fight there, those that lose it, and those that could not have won it.
    stages: BTreeMap<usize, [u64; 3]>,
}

impl Effect {
    pub fn clears(self) -> Paired {
        self.when_hurt + self.when_well
    }

    fn add(&mut self, other: Self) {
        self.picks = self.picks + other.picks;
        self.when_hurt = self.when_hurt + other.when_hurt;
        self.when_well = self.when_well + other.when_well;
    }

    fn merit(self) -> Option<Merit> {
        let (all, cases) = (self.clears(), [self.when_hurt, self.when_well]);
        let holds = |sign: f64| {
            let mut common = cases.iter().filter(|it| it.with.battles >= FEWEST_CASES);
            sign * all.gain() - all.margin() > DECISIVE && common.all(|it| sign * it.gain() > DECISIVE)
        };
        let is_shunned = self.picks.battles >= FEWEST_CASES && self.picks.rate() < 0.02;
        let never = holds(-1.0) || is_shunned && cases.iter().all(|it| it.gain() <= 0.0);
        never.then_some(Merit::NeverWorthIt).or(holds(1.0).then_some(Merit::AlwaysRight))
    }
}

impl Sum for Tally {
    fn merge(mut self, later: Self) -> Self {
        later.options.into_iter().for_each(|(key, effect)| self.options.entry(key).or_default().add(effect));
        later.stages.into_iter().for_each(|(stage, more)| self.count(stage, more));
        self
    }
}

impl Tally {
    fn count(&mut self, stage: usize, more: [u64; 3]) {
        self.stages.entry(stage).or_default().iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
    }

    /// `end` is how the run went on from `before` when it was left alone, which is one of each pair.
    fn add_offer(&mut self, before: &Journey, end: &Journey) -> Result<(), Error> {
        let Some(view) = before.run.offer(&before.progress) else { return Ok(()) };
        let visit = before.run.visits().iter().zip(end.run.visits()).find(|(it, _)| it.is_open);
        let open = Vec::from_iter(view.options.iter().filter(|it| it.closed.is_none()));
        let (is_cleared, is_hurt) = (end.run.next() == Next::Cleared, health(&before.run)? < HURT);
        for option in open.iter().filter(|_| view.can_leave || open.len() > 1) {
            let is_taken = visit.is_some_and(|(_, it)| it.taken.contains(&option.id));
            let mut other = before.clone();
            let pair = if is_taken {
                other.answer(Some(&option.id))?;
                Paired::of(&[is_cleared], &[other.finish()?])
            } else {
                other.force(&view.offer, option)?;
                Paired::of(&[other.finish()?], &[is_cleared])
            };
            let (when_hurt, when_well) = if is_hurt { (pair, Paired::default()) } else { (Paired::default(), pair) };
            let effect = Effect { picks: Estimate::of_one(is_taken), when_hurt, when_well };
            self.options.entry((view.offer.clone(), option.id.clone())).or_default().add(effect);
        }
        Ok(())
    }

    fn add_run(&mut self, mut journey: Journey) -> Result<(), Error> {
        let mut offers = Vec::new();
        while !journey.run.is_over() {
            let before = journey.clone();
            journey.step()?;
            if journey.run.fought().len() > before.run.fought().len() {
                let is_lost = journey.run.next() == Next::Lost;
                let mut has_no_chance = is_lost;
                for number in 0..TRIES {
                    if has_no_chance {
                        let mut again = before.imagined(number);
                        again.step()?;
                        has_no_chance = again.run.next() == Next::Lost;
                    }
                }
                self.count(before.run.stage(), [1, is_lost.into(), has_no_chance.into()]);
            } else if before.run.next() == Next::Offer {
                offers.push(before);
            }
        }
        offers.iter().try_for_each(|before| self.add_offer(before, &journey))
    }

    /// One that hardly anyone passes is simply too hard.
    fn doom(&self) -> Option<Doom> {
        let all = self.stages.iter().map(|(&stage, &[reached, lost, lost_on_arrival])| Doom {
            stage,
            reached,
            lost,
            lost_on_arrival,
        });
        let is_common = |it: &Doom| it.lost_on_arrival * 10 >= it.reached.max(100) && it.lost_on_arrival * 2 >= it.lost;
        all.filter(|it| is_common(it) && it.lost * 10 <= it.reached * 9).max_by_key(|it| it.lost_on_arrival)
    }
}

pub fn effects(runner: &Runner, policy: Policy, sampling: Sampling) -> Result<Effects, Stopped> {
    let outline = Outline::new(runner.setup.pack, runner.setup.campaign)?;
    let tally = sampling.sum(&(), |(), tally: &mut Tally, seed| tally.add_run(runner.set_out(policy, seed)?))?;
    let mut things = BTreeMap::<_, (usize, Effect)>::new();
    let mut options = Vec::new();
    for ((offer, option), &effect) in &tally.options {
        let label = OptionLabel::of(outline, offer, option);
        for it in label.gives.iter().filter(|it| !it.id.is_empty() && it.kind != GoodsKind::Currency) {
            let (count, sum) = things.entry((it.kind, it.id.clone())).or_default();
            *count += 1;
            sum.add(effect);
        }
        options.push(OptionEffect {
            offer: offer.clone(),
            option: option.clone(),
            label,
            effect,
            merit: effect.merit(),
        });
    }
    let things = things.into_iter().map(|((kind, id), (options, effect))| ThingEffect { kind, id, options, effect });
    Ok(Effects { options, things: things.collect(), doom: tally.doom() })
}
