//! Which builds are too good, and which parts of one change nothing. Each is played beside the same party without it, on the
//! same fights and seeds.

use std::collections::BTreeMap;

use halfgrid_game::{Bearer, Error, Member, Pack, Party, Scenario, Side, Table};
use serde::{Deserialize, Serialize};

use super::characters::stand_ins;
use crate::measure::{is_won, side_share};
use crate::players::play_out;
use crate::{Paired, Policy, Sampling, Stopped};

/// The battles of each comparison in the first round. Each further round doubles them.
const FIRST_ROUND: u64 = 25;
/// A piece changes nothing if it surely moves the HP that the sides end with by less than this share.
const NOTHING: f64 = 0.01;

/// A soul, a second weapon, a relic, or one level of a character, weapon or soul.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Piece {
    pub table: Table,
    pub id: String,
    /// It is compared with the level below.
    pub level: Option<u8>,
}

/// A character with a soul in place of its own, or with a second weapon.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub character: String,
    #[serde(flatten)]
    pub piece: Piece,
    #[serde(flatten)]
    pub rates: Paired,
}

/// A level or a relic, over all who can have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upgrade {
    #[serde(flatten)]
    pub piece: Piece,
    #[serde(flatten)]
    pub rates: Paired,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Builds {
    /// How many fights have a slot for a party.
    pub fights: usize,
    /// The battles that each comparison has had.
    pub battles: u64,
    /// By character, the souls before the weapons. A character's own soul is not among them.
    pub pairings: Vec<Pairing>,
    pub upgrades: Vec<Upgrade>,
    pub best_for_everyone: Vec<Piece>,
    pub change_nothing: Vec<Piece>,
}

/// Whether a battle is won, and the allies' share of HP less the enemies'.
type End = (bool, f64);

/// A character in the party, and what it and the party carry.
#[derive(Clone, PartialEq)]
struct Outfit {
    member: Member,
    party_relic: Option<String>,
}

struct Comparison {
    piece: Piece,
    /// Set for a pairing.
    character: Option<String>,
    /// With the piece and without it, by position among all outfits. Seeds take turns among these.
    outfits: Vec<[usize; 2]>,
    ends: Vec<[End; 2]>,
}

impl Comparison {
    fn wins(&self, which: usize) -> impl Iterator<Item = bool> {
        self.ends.iter().map(move |it| it[which].0)
    }

    fn rates(&self) -> Paired {
        Paired::of(&Vec::from_iter(self.wins(0)), &Vec::from_iter(self.wins(1)))
    }
}

#[derive(Default)]
struct Plan {
    outfits: Vec<Outfit>,
    comparisons: Vec<Comparison>,
}

impl Plan {
    /// `dress` gives a character the piece, or what it is compared with.
    fn add(&mut self, piece: Piece, characters: &[&str], is_pairing: bool, dress: impl Fn(&mut Outfit, bool)) {
        let mut place = |character: &str, has_it: bool| {
            let mut outfit = Outfit { member: Member::of(character), party_relic: None };
            dress(&mut outfit, has_it);
            self.outfits.iter().position(|it| *it == outfit).unwrap_or_else(|| {
                self.outfits.push(outfit);
                self.outfits.len() - 1
            })
        };
        let outfits = characters.iter().map(|it| [place(it, true), place(it, false)]).collect();
        self.comparisons.push(Comparison {
            piece,
            character: is_pairing.then(|| characters[0].into()),
            outfits,
            ends: Vec::new(),
        });
    }

    fn new(pack: &Pack, characters: &[&str]) -> Result<Self, Error> {
        let mut plan = Self::default();
        let piece = |table, id: &str, level| Piece { table, id: id.into(), level };
        let give = |it: &mut Outfit, table, id: &str| match table {
            Table::Souls => it.member.soul = Some(id.into()),
            _ => it.member.second_weapon = Some(id.into()),
        };
        for &character in characters {
            for table in [Table::Souls, Table::Weapons] {
                let is_own_soul = |id: &&str| table == Table::Souls && pack.own_skill(character, table) == Some(id);
                for id in pack.ids(table)?.into_iter().filter(|id| !is_own_soul(id)) {
                    plan.add(piece(table, id, None), &[character], true, |it, has_it| {
                        _ = has_it.then(|| give(it, table, id))
                    });
                }
            }
        }
        for table in [Table::Characters, Table::Weapons, Table::Souls] {
            for id in pack.ids(table)? {
                for level in 2..=pack.highest_level(table, id).min(99) as u8 {
                    let holders = if table == Table::Characters { &[id] } else { characters };
                    plan.add(piece(table, id, Some(level)), holders, false, |it, has_it| {
                        let level = Some(level - u8::from(!has_it)).filter(|&it| it > 1);
                        match table {
                            Table::Characters => it.member.level = level,
                            Table::Souls => it.member.soul_level = level,
                            _ => it.member.second_weapon_level = level,
                        }
                        (table != Table::Characters).then(|| give(it, table, id));
                    });
                }
            }
        }
        for (id, bearer) in pack.ids(Table::Items)?.into_iter().filter_map(|id| Some((id, pack.bearer(id)?))) {
            plan.add(piece(Table::Items, id, None), characters, false, |it, has_it| match bearer {
                Bearer::Member => it.member.relics.extend(has_it.then(|| id.into())),
                Bearer::Party => it.party_relic = has_it.then(|| id.into()),
            });
        }
        Ok(plan)
    }
}

/// A fight, and the party that it usually has.
struct Setting<'a> {
    id: &'a str,
    party: Party,
}

impl Setting<'_> {
    /// A character that is not of the party takes each member's place in turn. `None` if it fits no slot.
    fn play(&self, pack: &Pack, outfit: &Outfit, turn: usize, policy: Policy, seed: u64) -> Result<Option<End>, Error> {
        let mut party = self.party.clone();
        let own = party.members.iter().position(|it| it.character == outfit.member.character);
        let seat = own.unwrap_or(turn % party.members.len());
        party.members[seat] = outfit.member.clone();
        party.relics.extend(outfit.party_relic.as_deref().map(Into::into));
        let end = match Scenario::new(pack, self.id, Some(&party)) {
            Err(Error::Party { .. }) => return Ok(None),
            scenario => play_out(&scenario?, policy, seed)?,
        };
        Ok(Some((is_won(&end), side_share(&end, Side::Ally) - side_share(&end, Side::Enemy))))
    }
}

/// The soul or weapon that nothing beats for any character, and that over all of them is clearly ahead of every other.
fn best_for_everyone(pack: &Pack, comparisons: &[Comparison], table: Table) -> Option<Piece> {
    // For each character, whether each seed is won with each choice. With none, it has its own soul or no second weapon.
    let mut wins = BTreeMap::<&str, BTreeMap<Option<&str>, Vec<bool>>>::new();
    for (it, character) in
        comparisons.iter().filter(|it| it.piece.table == table).filter_map(|it| Some((it, it.character.as_deref()?)))
    {
        let own = pack.own_skill(character, table).filter(|_| table == Table::Souls);
        wins.entry(character)
            .or_default()
            .extend([(Some(&*it.piece.id), it.wins(0).collect()), (own, it.wins(1).collect())]);
    }
    let choices = Vec::from_iter(wins.values().next().filter(|_| wins.len() > 1)?.keys().copied());
    let beats = |best: usize, other: usize| {
        let (best, other) = (choices[best], choices[other]);
        let each = Vec::from_iter(wins.values().filter_map(|it| Some((it.get(&best)?, it.get(&other)?))));
        let all = each.iter().map(|(best, other)| Paired::of(best, other));
        let (with, without): (Vec<_>, Vec<_>) = each.iter().map(|(best, other)| (&best[..], &other[..])).unzip();
        let pooled = Paired::of(&with.concat(), &without.concat());
        all.into_iter().all(|it| it.gain() > -it.margin() / 2.0) && pooled.gain() > pooled.margin()
    };
    let is_best = |&best: &usize| (0..choices.len()).all(|other| other == best || beats(best, other));
    // The only weapon there is beats having none, and that is no news.
    let best = choices[(0..choices.len()).find(is_best)?].filter(|_| choices.iter().flatten().count() > 1)?;
    Some(Piece { table, id: best.into(), level: None })
}

fn changes_nothing(ends: &[[End; 2]]) -> bool {
    let moved = ends.iter().map(|[with, without]| (with.1 - without.1).abs());
    // One more battle is imagined that goes quite the other way, so that a few alike don't pass for certainty.
    (moved.sum::<f64>() + 0.5) / (ends.len() as f64) < NOTHING
}

fn summary(pack: &Pack, comparisons: &[Comparison], fights: usize, battles: u64) -> Builds {
    let mut builds = Builds { fights, battles, ..Builds::default() };
    let mut by_piece = BTreeMap::<&Piece, Vec<[End; 2]>>::new();
    for it in comparisons.iter().filter(|it| !it.ends.is_empty()) {
        by_piece.entry(&it.piece).or_default().extend(&it.ends);
        let (piece, rates) = (it.piece.clone(), it.rates());
        match it.character.clone() {
            Some(character) => builds.pairings.push(Pairing { character, piece, rates }),
            None => builds.upgrades.push(Upgrade { piece, rates }),
        }
    }
    builds
        .best_for_everyone
        .extend([Table::Souls, Table::Weapons].into_iter().filter_map(|it| best_for_everyone(pack, comparisons, it)));
    builds
        .change_nothing
        .extend(by_piece.into_iter().filter(|(_, ends)| changes_nothing(ends)).map(|(piece, _)| piece.clone()));
    builds
}

/// Plays rounds over those of `fights` that have slots, and tells `so_far` after each. It stops before one that would take
/// it past `budget` battles in all.
pub fn builds(
    (pack, fights): (&Pack, &[&str]),
    policy: Policy,
    (sampling, budget): (Sampling, u64),
    so_far: &dyn Fn(Builds),
) -> Result<Builds, Stopped> {
    let characters = pack.ids(Table::Characters).map_err(Error::from)?;
    let mut settings = Vec::new();
    for &id in fights.iter().filter(|_| !characters.is_empty()) {
        let usual = stand_ins(&Scenario::new(pack, id, None)?);
        let (own, others): (Vec<&str>, Vec<&str>) = characters.iter().partition(|&&it| usual.iter().any(|id| id == it));
        let members = if own.len() == usual.len() {
            Party::of(&usual)
        } else {
            Party::of(own.iter().chain(&others).take(usual.len()))
        };
        settings.extend((!usual.is_empty()).then_some(Setting { id, party: members }));
    }
    if settings.is_empty() {
        return Ok(Builds::default());
    }
    let Plan { outfits, mut comparisons } = Plan::new(pack, &characters)?;
    let most = sampling.battles.min(budget / comparisons.len().max(1) as u64).max(1);
    let (mut builds, mut done) = (Builds::default(), 0);
    while done < most {
        let next = (2 * done).max(FIRST_ROUND).min(most);
        let of_seed = |seed: u64| {
            let number = seed.wrapping_sub(sampling.seed) as usize;
            let (setting, turn) = (&settings[number % settings.len()], number / settings.len());
            let mut played = BTreeMap::new();
            let mut end = |outfit: usize| match played.get(&outfit) {
                Some(&known) => Ok(known),
                None if !sampling.is_wanted() => Err(Stopped::CalledOff),
                None => {
                    Ok(*played.entry(outfit).or_insert(setting.play(pack, &outfits[outfit], turn, policy, seed)?))
                }
            };
            let compare = |it: &Comparison| {
                let [with, without] = it.outfits[(number + turn) % it.outfits.len()];
                Ok(end(with)?.zip(end(without)?).map(|(with, without)| [with, without]))
            };
            comparisons.iter().map(compare).collect::<Result<Vec<_>, Stopped>>()
        };
        for ends in
            sampling.part(done as f64 / most as f64, next as f64 / most as f64).only(done..next).each(of_seed)?
        {
            comparisons.iter_mut().zip(ends).for_each(|(comparison, end)| comparison.ends.extend(end));
        }
        (builds, done) = (summary(pack, &comparisons, settings.len(), next), next);
        so_far(builds.clone());
    }
    Ok(builds)
}
