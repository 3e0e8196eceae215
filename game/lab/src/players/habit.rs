//! What the planner expects of itself in the turns that it only imagines. A habit chooses without looking ahead.

use halfgrid_game::{Battle, CardPlay, GoalKind, Outcome, Presence, Side, UnitIndex, UnitView};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::scoring::PlayScorer;

/// For how many imagined turns [`Habit::React`] looks at plays, and at how many.
const REFLEX_TURNS: u32 = 5;
const REFLEX_GLANCES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Plays nothing.
    Wait,
    /// Walks an ally with nobody to hit toward somebody, and makes the best-looking of a few plays.
    React,
    /// Makes the best-looking of all plays, for as long as one helps.
    Press,
}

/// Memory to try plays in.
pub struct HabitPlayer {
    pub spare: Battle,
    pub scorer: PlayScorer,
    /// Whether an enemy must be captured.
    pub has_captive: bool,
}

/// How many enemies have yet to be captured.
fn captives(battle: &Battle) -> usize {
    battle.units().filter(|it| it.goal() == Some(GoalKind::Capture) && it.presence() != Presence::Captured).count()
}

fn rows_from_a_foe(battle: &Battle, unit: UnitView) -> Option<u16> {
    let foes = battle.units().filter(|it| it.side() == Side::Enemy && it.stands());
    foes.flat_map(|it| it.footprint().rows()).map(|row| row.abs_diff(unit.footprint().core.row)).min()
}

/// The first ally from `first` on that has nobody to hit: its index, its row, and how far it is from a foe.
fn next_idle(battle: &Battle, first: usize) -> Option<(UnitIndex, i16, Option<u16>)> {
    let is_idle =
        |it: &UnitView| it.side() == Side::Ally && it.stands() && it.period().is_some() && it.aim().next().is_none();
    let unit = battle.units().filter(|it| it.index().position() >= first).find(is_idle)?;
    Some((unit.index(), unit.footprint().core.row, rows_from_a_foe(battle, unit)))
}

impl HabitPlayer {
    pub fn new(battle: &Battle) -> Self {
        Self { spare: battle.clone(), scorer: PlayScorer::default(), has_captive: captives(battle) > 0 }
    }

    /// A play that captures an enemy who must be. `spare` is then the battle after it.
    pub fn next_capture(&mut self, battle: &Battle) -> Option<CardPlay> {
        let mut plays = battle.candidate_plays().into_iter().filter(|play| battle.captures(play.card));
        let spare = &mut self.spare;
        plays.find(|&play| {
            battle.try_on(play, spare) && captives(spare) < captives(battle) && spare.outcome() != Some(Outcome::Defeat)
        })
    }

    /// A play that brings an ally with nobody to hit, from the unit `first` on, nearer to somebody. `spare` is then the
    /// battle after it, and `first` the unit to go on from.
    pub fn next_walk(&mut self, battle: &Battle, first: &mut usize) -> Option<CardPlay> {
        while battle.cost() > 0 {
            let (index, row, far) = next_idle(battle, *first)?;
            *first = index.position() + 1;
            let spare = &mut self.spare;
            let plays = battle.candidate_plays_on(index).into_iter();
            let found = plays.filter(|play| play.cell.is_some_and(|cell| cell.row != row)).find(|&play| {
                battle.try_on(play, spare) && spare.unit_at(index).is_some_and(|it| rows_from_a_foe(spare, it) < far)
            });
            if found.is_some() {
                return found;
            }
        }
        None
    }

    fn walk_the_idle(&mut self, battle: &mut Battle) {
        let mut first = 0;
        while self.next_walk(battle, &mut first).is_some() {
            std::mem::swap(battle, &mut self.spare);
        }
    }

    /// The best-looking of some plays, if it looks better than staying.
    pub fn best(&mut self, battle: &mut Battle, plays: Vec<CardPlay>) -> Option<CardPlay> {
        if plays.is_empty() {
            return None;
        }
        self.scorer.best(battle, plays, &mut self.spare)
    }

    fn play_best(&mut self, battle: &mut Battle, plays: Vec<CardPlay>) -> bool {
        let is_played = self.best(battle, plays).is_some_and(|play| battle.try_on(play, &mut self.spare));
        if is_played {
            std::mem::swap(battle, &mut self.spare);
        }
        is_played
    }

    /// Makes a habit's plays of the turn that is `ahead` of the one being decided.
    pub fn follow(&mut self, habit: Habit, battle: &mut Battle, ahead: u32, dice: &mut Pcg32) {
        while self.has_captive && self.next_capture(battle).is_some() {
            std::mem::swap(battle, &mut self.spare);
        }
        match habit {
            Habit::Wait => {}
            Habit::React if ahead == 0 => {}
            Habit::React => {
                self.walk_the_idle(battle);
                let plays = if ahead <= REFLEX_TURNS { battle.candidate_plays() } else { Vec::new() };
                let glanced =
                    (0..REFLEX_GLANCES).filter_map(|_| plays.get(dice.next_u32() as usize % plays.len().max(1)));
                self.play_best(battle, glanced.copied().collect());
            }
            Habit::Press => while self.play_best(battle, battle.candidate_plays()) {},
        }
    }
}
