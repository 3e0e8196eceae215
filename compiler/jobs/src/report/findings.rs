//! What a review found, in sentences.

use halfgrid_compiler::Workspace;
use halfgrid_game::campaign::{Goods, GoodsKind};
use halfgrid_game::{GoalKind, Pack, Table};
use halfgrid_lab::effects::{Effects, Merit, OptionEffect, OptionLabel};
use halfgrid_lab::review::{CampaignReview, Found, HpByTurn, Named, Rates, Strength, Verdict};
use halfgrid_lab::{Cliff, Estimate, Policy, percent};
use halfgrid_schemas::content::wider_languages;
use halfgrid_words::say;

pub fn player(policy: Policy) -> String {
    match policy {
        Policy::Passive => say!("player-passive").into(),
        Policy::Novice => say!("player-novice").into(),
        Policy::Regular => say!("player-regular").into(),
        Policy::Expert => say!("player-expert").into(),
        _ => say!("player-other", policy = policy.word()),
    }
}

/// `unit` is a name. A goal uses either that or `turn`.
pub fn goal(kind: GoalKind, unit: &str, turn: u32) -> String {
    match kind {
        GoalKind::Survive => say!("goal-survive", turns = turn),
        GoalKind::WinBy => say!("goal-win-by", turn),
        GoalKind::Protect => say!("goal-protect", unit),
        GoalKind::Defeat => say!("goal-defeat", unit),
        GoalKind::Capture => say!("goal-capture", unit),
    }
}

/// `name` is that of the thing, if it has an id.
pub fn goods(Goods { kind, amount, .. }: &Goods, name: &str) -> String {
    match kind {
        GoodsKind::Card => say!("card-card", card = name),
        GoodsKind::Item | GoodsKind::Member | GoodsKind::Curse => name.into(),
        GoodsKind::Weapon => say!("goods-weapon", name),
        GoodsKind::Soul => say!("goods-soul", name),
        GoodsKind::Currency => say!("amount-of-currency", amount = *amount, currency = name),
        GoodsKind::Level => say!("goods-level").into(),
        GoodsKind::WeaponLevel => say!("goods-weapon-level").into(),
        GoodsKind::SecondWeaponLevel => say!("goods-second-weapon-level").into(),
        GoodsKind::SoulLevel => say!("goods-soul-level").into(),
        GoodsKind::Revive => say!("goods-revive").into(),
        GoodsKind::Heal => say!("goods-heal", amount = *amount),
    }
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WonWithoutPlaying => say!("verdict-won-without-playing"),
        Verdict::Easy => say!("verdict-easy"),
        Verdict::TestOfSkill => say!("verdict-test-of-skill"),
        Verdict::MostlyLuck => say!("verdict-mostly-luck"),
        Verdict::OutOfReach => say!("verdict-out-of-reach"),
    }
}

/// The verdict, and the one that it could be instead.
pub fn headline(rates: &Rates) -> String {
    let verdict_of_it = verdict(rates.verdict);
    rates
        .or_else
        .map_or(verdict_of_it.into(), |it| say!("verdict-or-else", verdict = verdict_of_it, other = verdict(it)))
}

fn grounds(rates: &Rates) -> String {
    let [passive, novice, regular, expert] =
        [rates.passive, rates.novice, rates.regular, rates.expert].map(Estimate::percent);
    let grounds = match rates.verdict {
        Verdict::WonWithoutPlaying => say!("found-won-without-playing", passive),
        Verdict::Easy => say!("found-easy", novice),
        Verdict::TestOfSkill => say!("found-test-of-skill", novice, regular, expert),
        Verdict::MostlyLuck => say!("found-mostly-luck", novice, regular, expert),
        Verdict::OutOfReach => say!("found-out-of-reach", expert),
    };
    if rates.or_else.is_some() { say!("found-unsure", grounds) } else { grounds }
}

pub fn hp_title(hp: &HpByTurn) -> String {
    let player = player(hp.policy);
    if hp.of_losses { say!("hp-of-losses", player) } else { say!("hp-of-battles", player) }
}

pub fn strength(strength: Strength) -> &'static str {
    match strength {
        Strength::TooStrong => say!("strength-too-strong"),
        Strength::InLine => say!("strength-in-line"),
        Strength::TooWeak => say!("strength-too-weak"),
    }
}

pub fn cliff(Cliff { from, to, .. }: Cliff) -> String {
    say!("tune-cliff", from = from.value, first = percent(from.win_rate), to = to.value, second = percent(to.win_rate))
}

/// Where names are looked up.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Pack(&'a Pack),
    Workspace(&'a Workspace),
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub content: Content<'a>,
    /// Of the content's names.
    pub language: &'a str,
}

impl Narrator<'_> {
    /// Looking among the units finds a character too.
    pub fn name(self, table: Table, id: &str) -> String {
        let name = match self.content {
            Content::Workspace(workspace) => workspace.definition(table, id).map(|it| it.name(self.language).into()),
            Content::Pack(pack) => {
                let character = || pack.about(Table::Characters, id).filter(|_| table == Table::Units);
                pack.about(table, id).or_else(character).map(|it| it.name(self.language).into())
            }
        };
        super::escape::one_line(&name.unwrap_or_else(|| id.to_owned()))
    }

    fn unit(self, unit: &Named) -> String {
        format!("{} ({})", self.name(Table::Units, &unit.unit), unit.id)
    }

    pub fn finding(self, found: &Found, rates: &Rates) -> String {
        match *found {
            Found::Verdict { .. } => grounds(rates),
            Found::LostToTurnLimit { policy, losses, turn_limit: turns, enemy_hp_left, .. } => {
                let (player, left) = (player(policy), percent(enemy_hp_left));
                say!("found-lost-to-turn-limit", player, share = losses.percent(), turns, left)
            }
            Found::LostToDeaths { policy, losses, turn, .. } => {
                say!("found-lost-to-deaths", player = player(policy), share = losses.percent(), turn)
            }
            Found::MissedGoal { policy, losses, goal, ref unit, turn } => {
                let goal = self::goal(goal, &unit.as_ref().map(|it| self.unit(it)).unwrap_or_default(), turn);
                say!("found-missed-goal", player = player(policy), share = losses.percent(), goal, turn)
            }
            Found::LostToScript { policy, losses, turn, .. } => {
                say!("found-lost-to-script", player = player(policy), share = losses.percent(), turn)
            }
            Found::FallsFirst { losses, ref ally, ref to, turn, .. } => {
                let (ally, share) = (self.unit(ally), losses.percent());
                match to {
                    Some(enemy) => say!("found-falls-first-to", ally, share, enemy = self.unit(enemy), turn),
                    None => say!("found-falls-first", ally, share, turn),
                }
            }
            Found::NeedlessEnemy { ref enemy, with, without, .. } => {
                say!(
                    "found-needless-enemy",
                    enemy = self.unit(enemy),
                    with = with.percent(),
                    without = without.percent()
                )
            }
            Found::UnplayedCard { ref card, played, .. } => {
                let card = self.name(Table::Cards, card);
                say!("found-unplayed-card", card, played = played.wins, battles = played.battles)
            }
            Found::UnfiredBlock { ref block, battles, .. } => {
                say!("found-unfired-block", trigger = block.trigger, line = block.line, script = block.source, battles)
            }
            Found::CheapWin { turns: None, waiting, .. } => say!("found-cheap-win", waiting = waiting.percent()),
            Found::CheapWin { turns: Some(turns), waiting, regular, .. } => {
                say!("found-cheap-win-after", turns, waiting = waiting.percent(), regular = regular.percent())
            }
            Found::TrivialWith { ref character, with, without, .. } => {
                let character = self.name(Table::Characters, character);
                say!("found-trivial-with", character, with = with.percent(), without = without.percent())
            }
            Found::HopelessWith { ref character, with, without, .. } => {
                let character = self.name(Table::Characters, character);
                say!("found-hopeless-with", character, with = with.percent(), without = without.percent())
            }
        }
    }

    /// By its line in the content's language, or else by the thing that it has its id from.
    pub fn option(self, id: &str, OptionLabel { text, translations, gives }: &OptionLabel) -> String {
        let text = wider_languages(self.language).find_map(|tag| translations.get(tag)).or(text.as_ref());
        let thing = |it: &Goods| it.kind.table().map_or_else(|| goods(it, ""), |table| self.name(table, &it.id));
        let line = text.map(|text| format!("“{}”", super::escape::one_line(text)));
        line.or_else(|| gives.first().filter(|it| it.id == id || it.kind.word() == id).map(thing))
            .unwrap_or_else(|| super::escape::one_line(id))
    }

    /// The options that are no decision, and the stage at which runs arrive lost.
    pub fn effects(self, effects: &Effects) -> Vec<String> {
        let option = |it: &OptionEffect| {
            let option = self.option(&it.option, &it.label);
            let (offer, points) =
                (self.name(Table::Offers, &it.offer), format!("{:.0}", it.effect.clears().gain().abs() * 100.0));
            Some(match it.merit? {
                Merit::AlwaysRight => say!("option-always-right", option, offer, points),
                Merit::NeverWorthIt if !it.effect.clears().is_clear() => say!("option-shunned", option, offer),
                Merit::NeverWorthIt => say!("option-never-worth-it", option, offer, points),
            })
        };
        let doom = effects.doom.iter().map(|it| {
            let share = halfgrid_lab::percent(it.lost_on_arrival as f64 / it.reached as f64);
            say!("runs-lost-on-arrival", stage = it.stage + 1, share)
        });
        let mut sentences = Vec::from_iter(effects.options.iter().filter_map(option));
        if sentences.is_empty() && !effects.options.is_empty() {
            sentences.push(say!("options-in-line").into());
        }
        sentences.into_iter().chain(doom).collect()
    }

    /// Which stage of a campaign is out of line.
    pub fn outlier(self, review: &CampaignReview) -> String {
        let Some(it) = &review.outlier else { return say!("campaign-in-line").into() };
        let others = match (it.before.map(Estimate::percent), it.after.map(Estimate::percent)) {
            (Some(before), Some(after)) => say!("campaign-both-neighbours", before, after),
            (before, after) => format!("{}%", before.or(after).unwrap_or(0)),
        };
        let (stage, fight) = (it.stage + 1, self.name(Table::Encounters, &it.encounter));
        let (player, won) = (player(it.policy), it.won.percent());
        match it.is_harder {
            true => say!("campaign-too-hard", stage, fight, player, won, others),
            false => say!("campaign-too-easy", stage, fight, player, won, others),
        }
    }
}
