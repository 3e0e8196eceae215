//! What `regular` thinks an option is worth: roughly, the share of the party's HP that it saves over the rest of a run.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use halfgrid_game::campaign::{GoodsKind, OptionView, Outline, Reward, Run};
use halfgrid_game::{Error, Member, Pack, Party, Progress, Scenario, Side};

use super::sampling::side_share;
use crate::Policy;
use crate::players::play_out;

/// What a piece of a build is taken to save in each fight before it is tried.
const USUAL_GAIN: f64 = 0.02;
/// A piece is tried on so many seeds of so many fights. They are fights that lie behind, since a player knows no others.
const TRIES: u64 = 6;
const FIGHTS_TRIED: usize = 2;

/// A stage, with an offer's option and the member who takes it, or with none.
type Question = (usize, Option<(String, String, Option<String>)>);

/// Its answers depend on nothing but the pack and the party that sets out, so all runs share them.
pub struct Appraiser<'a> {
    pack: &'a Pack,
    campaign: &'a str,
    outline: Outline<'a>,
    party: Party,
    fights: Vec<Vec<&'a str>>,
    /// Each price that an offer of the campaign asks, with its stage and currency.
    prices: Vec<(usize, String, u64)>,
    margins: Mutex<HashMap<Question, Option<f64>>>,
}

/// 1 for an unhurt party. The first wounds matter least, and a fallen member is worse than one with no HP to spare.
pub fn health(run: &Run) -> Result<f64, Error> {
    let each = run.party().iter().zip(run.full_hp()?).map(|(it, full)| {
        let lost = it.member.hp.map_or(0.0, |hp| 1.0 - f64::from(hp) / full as f64);
        if it.fallen { -0.8 } else { 1.0 - 0.6 * lost - 0.7 * lost * lost }
    });
    Ok(each.sum::<f64>() / run.party().len().max(1) as f64)
}

impl<'a> Appraiser<'a> {
    pub fn new(pack: &'a Pack, campaign: &'a str, party: Party) -> Result<Self, Error> {
        let outline = Outline::new(pack, campaign)?;
        let (fights, mut prices) = (outline.stages(), Vec::new());
        for stage in 0..fights.len() {
            let options = outline.offers(stage).into_iter().flat_map(|offer| outline.options(offer));
            prices.extend(options.flat_map(|it| it.price).map(|(currency, price)| (stage, currency, price)));
        }
        Ok(Self { pack, campaign, outline, party, fights, prices, margins: Mutex::default() })
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    /// The stages after `stage` that can be a fight.
    pub fn fights_after(&self, stage: usize) -> impl Iterator<Item = usize> {
        (stage + 1..self.fights.len()).filter(|&at| !self.fights[at].is_empty())
    }

    /// The allies' HP less the enemies' at the end of a fight, in the mean.
    fn margin_of(&self, party: &Party, stage: usize) -> Result<f64, Error> {
        let run = Run::rehearse(self.pack, self.campaign, 0, party, &[])?;
        let firsts = || self.fights.iter().enumerate().filter_map(|(at, it)| Some((at, *it.first()?)));
        let known = firsts().filter(|&(at, _)| at < stage).count().max(1);
        let mut sum = 0.0;
        for (_, id) in firsts().take(known).skip(known.saturating_sub(FIGHTS_TRIED)) {
            let scenario = Scenario::new(self.pack, id, run.party_for(id)?.as_ref())?;
            for seed in 0..TRIES {
                let end = play_out(&scenario, Policy::Regular, seed)?;
                sum += side_share(&end, Side::Ally) - side_share(&end, Side::Enemy);
            }
        }
        Ok(sum / (TRIES * known.min(FIGHTS_TRIED) as u64) as f64)
    }

    /// `None` if the party that sets out has no use for the option.
    fn margin(&self, question: Question) -> Result<Option<f64>, Error> {
        let margins = || self.margins.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = margins().get(&question) {
            return Ok(known);
        }
        let party = match &question.1 {
            Some((offer, option, member)) => self.outline.party_with(&self.party, offer, option, member.as_deref()),
            None => Some(self.party.clone()),
        };
        let fits = |party: &Party| party.members.len() <= self.outline.party_size();
        let margin = party.filter(fits).map(|party| self.margin_of(&party, question.0)).transpose()?;
        margins().insert(question, margin);
        Ok(margin)
    }

    fn gain_in_a_fight(&self, run: &Run, offer: &str, option: &OptionView, member: Option<&str>) -> Result<f64, Error> {
        let gives = |kind| option.gives.iter().any(|it| it.kind == kind);
        let is_of_battle = |it: &halfgrid_game::campaign::Goods| match it.kind {
            GoodsKind::Item => self.pack.bearer(&it.id).is_some(),
            kind => !matches!(kind, GoodsKind::Currency | GoodsKind::Heal | GoodsKind::Revive),
        };
        if !option.gives.iter().any(is_of_battle) {
            return Ok(0.0);
        }
        let asked = Some((offer.into(), option.id.clone(), member.map(Into::into)));
        let with = self.margin((run.stage(), asked))?.zip(self.margin((run.stage(), None))?);
        let gain = USUAL_GAIN + with.map_or(0.0, |(with, without)| with - without);
        let Some(taker) = run.party().iter().find(|it| Some(&*it.member.character) == member) else { return Ok(gain) };
        let Member { second_weapon, soul, .. } = &taker.member;
        let is_built = taker.member != Member { hp: taker.member.hp, ..Member::of(&taker.member.character) };
        let gives_up = gives(GoodsKind::Weapon) && second_weapon.is_some()
            || gives(GoodsKind::Soul) && soul.is_some()
            || gives(GoodsKind::Member) && is_built;
        Ok(match () {
            () if gives_up => gain.min(2.0 * USUAL_GAIN) - 3.0 * USUAL_GAIN,
            () if taker.fallen && !gives(GoodsKind::Member) => gain / 4.0,
            () => gain,
        })
    }

    /// Half of what the amount would buy in the shops ahead.
    fn of_money(&self, stage: usize, currency: &str, amount: u64) -> f64 {
        let ahead = self.prices.iter().filter(|it| it.0 > stage && it.1 == currency && it.2 > 0);
        let worths = ahead.map(|&(at, _, price)| USUAL_GAIN * self.fights_after(at).count() as f64 / price as f64);
        let (sum, count) = worths.fold((0.0, 0.0), |(sum, count), worth| (sum + worth, count + 1.0));
        amount as f64 * sum / f64::max(count, 1.0)
    }

    pub fn of_reward(&self, stage: usize, reward: &Reward) -> f64 {
        let pieces = 2 * reward.drafts.len() + reward.cards.len() + reward.items.len();
        let money = reward.currency.iter().map(|(currency, &amount)| self.of_money(stage, currency, amount));
        USUAL_GAIN * (pieces * self.fights_after(stage).count()) as f64 + money.sum::<f64>()
    }

    /// The worth of an open option, less what it costs, with the member for whom it is highest.
    pub fn of_option<'o>(
        &self,
        (run, progress): (&Run, &Progress),
        offer: &str,
        option: &'o OptionView,
    ) -> Result<(f64, Option<&'o str>), Error> {
        let (stage, fights_left) = (run.stage(), self.fights_after(run.stage()).count() as f64);
        let earned = option.gives.iter().filter(|it| it.kind == GoodsKind::Currency);
        let money = earned.map(|it| self.of_money(stage, &it.id, it.amount.into())).sum::<f64>()
            - option.price.iter().map(|(currency, &price)| self.of_money(stage, currency, price)).sum::<f64>();
        let changes_health = option.hp_cost > 0
            || option.gives.iter().any(|it| matches!(it.kind, GoodsKind::Heal | GoodsKind::Revive | GoodsKind::Member));
        let healing = |member| -> Result<f64, Error> {
            if !changes_health || fights_left == 0.0 {
                return Ok(0.0);
            }
            let mut after = run.clone();
            after.choose(&option.id, member, &mut progress.clone())?;
            Ok(health(&after)? - health(run)?)
        };
        // Who is picked hardly matters to that, unless they leave for a newcomer.
        let has_newcomer = option.gives.iter().any(|it| it.kind == GoodsKind::Member);
        let of_anyone = (!has_newcomer).then(|| healing(option.members.first().map(|it| &**it))).transpose()?;
        let mut best = (f64::MIN, None);
        for member in option.members.iter().map(|it| Some(&**it)).chain(option.members.is_empty().then_some(None)) {
            let healing = of_anyone.map_or_else(|| healing(member), Ok)?;
            let worth = money + healing + fights_left * self.gain_in_a_fight(run, offer, option, member)?;
            if worth > best.0 {
                best = (worth, member);
            }
        }
        Ok(best)
    }
}
