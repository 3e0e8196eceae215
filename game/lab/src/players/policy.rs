//! Simulated players. Each has dice of its own, so none can see the battle's.

use halfgrid_game::{Battle, CardPlay, Halt, Play, Scenario};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::planner::{Planner, Skill};
use super::scoring::{PlayScorer, WIN, Worths};
use crate::Policy;

/// How many of the plays that look best `search` plays out.
const SHORTLIST: usize = 10;
/// What looks dull can still win, so this many of them are drawn from further down.
const WILD_CARDS: usize = 3;
/// How often it plays each out, where dice matter.
const ROLLOUTS: i64 = 2;

/// A legal play, and what comes of it.
struct Tried {
    play: CardPlay,
    after: Battle,
    score: i64,
}

fn tried(battle: &Battle, play: CardPlay) -> Option<Tried> {
    let mut after = battle.clone();
    battle.try_on(play, &mut after).then(|| Tried { play, score: Worths::default().position(&after), after })
}

pub struct Player {
    policy: Policy,
    dice: Pcg32,
    /// Whether it may use the battle's real dice, as `solve` does.
    pub foresees: bool,
    scorer: PlayScorer,
    /// Memory for the battle as it imagines it, and for that after each play that is tried.
    spare: Option<[Battle; 2]>,
}

impl Player {
    pub fn new(policy: Policy, seed: u64) -> Self {
        Self { policy, dice: Pcg32::seed_from_u64(!seed), foresees: false, scorer: PlayScorer::default(), spare: None }
    }

    fn imagine(&mut self, battle: &Battle) -> Battle {
        let mut copy = battle.clone();
        if !self.foresees {
            copy.reseed(self.dice.next_u64());
        }
        copy
    }

    /// The mean result of ending this turn's plays here, and playing on under `policy`.
    fn rollout(&mut self, battle: &Battle, policy: Policy) -> i64 {
        let mut sum = 0;
        let rollouts = if self.foresees || !battle.has_rolled() { 1 } else { ROLLOUTS };
        for _ in 0..rollouts {
            let mut copy = self.imagine(battle);
            let mut player = Self::new(policy, self.dice.next_u64());
            let ended = copy.step(&mut ()).and_then(|()| player.finish(&mut copy, None));
            sum += ended.map_or(-WIN, |()| Worths::default().standing(&copy) - i64::from(copy.turn()));
        }
        sum / rollouts
    }

    fn choose(&mut self, battle: &Battle) -> Option<CardPlay> {
        let plays = battle.candidate_plays();
        if plays.is_empty() {
            return None;
        }
        match self.policy {
            Policy::Passive | Policy::Novice | Policy::Regular | Policy::Expert | Policy::Own { .. } => None,
            Policy::Random => self.at_random(battle, plays),
            Policy::Greedy => self.greedily(battle, plays),
            Policy::Search => self.by_search(battle, plays),
        }
    }

    fn at_random(&mut self, battle: &Battle, mut plays: Vec<CardPlay>) -> Option<CardPlay> {
        while !plays.is_empty() && self.dice.next_u32().is_multiple_of(2) {
            let play = plays.swap_remove(self.dice.next_u32() as usize % plays.len());
            if battle.try_on(play, &mut battle.clone()) {
                return Some(play);
            }
        }
        None
    }

    fn greedily(&mut self, battle: &Battle, plays: Vec<CardPlay>) -> Option<CardPlay> {
        let [now, after] = self.spare.get_or_insert_with(|| [battle.clone(), battle.clone()]);
        now.clone_from(battle);
        if !self.foresees {
            now.reseed(self.dice.next_u64());
        }
        self.scorer.best(now, plays, after)
    }

    fn by_search(&mut self, battle: &Battle, plays: Vec<CardPlay>) -> Option<CardPlay> {
        let now = self.imagine(battle);
        let mut legal = Vec::from_iter(plays.into_iter().filter_map(|play| tried(&now, play)));
        legal.sort_by_key(|it| -it.score);
        if legal.len() > SHORTLIST {
            for slot in SHORTLIST - WILD_CARDS..SHORTLIST {
                let other = slot + self.dice.next_u32() as usize % (legal.len() - slot);
                legal.swap(slot, other);
            }
        }
        let mut best = |policy, count| {
            let shortlist = legal.iter().take(count).map(|it| (Some(it.play), &it.after));
            let options = std::iter::once((None, &now)).chain(shortlist);
            options.map(|(play, after)| (self.rollout(after, policy), play)).min_by_key(|(score, _)| -score)
        };
        // Playing on with no more cards is quick to try. Only if that wins nothing is greedy play tried.
        let winning = best(Policy::Passive, SHORTLIST).filter(|(score, _)| *score > WIN / 2);
        let (_, play) = winning.or_else(|| best(Policy::Greedy, SHORTLIST / 2))?;
        play
    }

    pub fn finish(&mut self, battle: &mut Battle, mut plays: Option<&mut Vec<Play>>) -> Result<(), Halt> {
        let seed = self.dice.clone().next_u64();
        if let Some(skill) = Skill::of(self.policy, seed) {
            return Planner::new(skill, seed, battle, plays).finish(battle);
        }
        while !battle.is_over() {
            while let Some(play) = (self.policy != Policy::Passive).then(|| self.choose(battle)).flatten() {
                let noted = plays.as_ref().and_then(|_| battle.describe(play));
                if battle.play_card(play, &mut ()).is_err() {
                    break;
                }
                if let Some(plays) = &mut plays {
                    plays.extend(noted.clone().map(|action| Play { turn: battle.turn() + 1, action }));
                }
            }
            battle.step(&mut ())?;
        }
        battle.halt().cloned().map_or(Ok(()), Err)
    }
}

/// Plays one battle to its end.
pub fn play_out(scenario: &Scenario, policy: Policy, seed: u64) -> Result<Battle, Halt> {
    let mut battle = scenario.start(seed, &mut ());
    if policy == Policy::Passive {
        while !battle.is_over() {
            battle.step(&mut ())?;
        }
        return battle.halt().cloned().map_or(Ok(battle), Err);
    }
    Player::new(policy, seed).finish(&mut battle, None).map(|()| battle)
}

/// The plays that a policy makes with this seed.
pub fn record(scenario: &Scenario, policy: Policy, seed: u64) -> Result<Vec<Play>, Halt> {
    play_on(&scenario.start(seed, &mut ()), policy, seed)
}

/// The plays that a policy would make from here to the battle's end. `seed` is that of the player's own dice.
pub fn play_on(battle: &Battle, policy: Policy, seed: u64) -> Result<Vec<Play>, Halt> {
    let mut plays = Vec::new();
    Player::new(policy, seed).finish(&mut battle.clone(), Some(&mut plays)).map(|()| plays)
}
