//! The turn at which a lost battle was thrown away.

use halfgrid_game::{Battle, Error, Outcome, Pack, Replay, Session};
use serde::{Deserialize, Serialize};

use crate::players::Player;
use crate::{Estimate, Policy, Sampling, Stopped};

/// How often the expert takes over to tell one turn from another, and how often at the turn that is found.
const TRIES: u64 = 4;
const CLOSER_TRIES: u64 = 10;

/// The expert would more often win than lose if it took over before this turn, and no longer after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    pub turn: u32,
    /// The expert's wins if it makes this turn's plays itself.
    pub before: Estimate,
    /// Its wins after the person's plays, before the turn's dice fall. If this is no lower, the dice lost the battle.
    pub after: Estimate,
}

impl TurningPoint {
    pub fn loss(self) -> f64 {
        self.before.rate() - self.after.rate()
    }

    pub fn is_bad_luck(self) -> bool {
        self.after.rate() >= 0.5 && self.loss() < 0.25
    }
}

/// Each turn's battle before the person's plays and after them. What a run lays on a battle is no play of theirs.
fn turns(pack: &Pack, replay: &Replay) -> Result<Vec<[Battle; 2]>, Error> {
    let (curses, plays): (Vec<_>, Vec<_>) =
        replay.plays.iter().cloned().partition(|it| matches!(it.action, halfgrid_game::Action::Curse { .. }));
    let (mut session, mut turns) = (Session::rewind(pack, replay, &mut ())?, Vec::new());
    while !session.battle().is_over() {
        session.play_due(&curses, &mut (), Err)?;
        let before = session.battle().clone();
        session.play_due(&plays, &mut (), Err)?;
        turns.push([before, session.battle().clone()]);
        session.step(&mut ())?;
    }
    Ok(turns)
}

fn experts_wins(battle: &Battle, has_played: bool, sampling: Sampling) -> Result<Estimate, Stopped> {
    let wins = sampling.quiet().each(|seed| {
        let mut battle = battle.clone();
        battle.reseed(seed);
        if has_played {
            battle.step(&mut ())?;
        }
        Player::new(Policy::Expert, seed).finish(&mut battle, None).map(|()| battle.outcome() == Some(Outcome::Victory))
    })?;
    Ok(wins.into_iter().collect())
}

/// `None` if the expert would lose from the start too. A battle that the expert can't win stays so, and so halving finds the turn.
pub fn turning_point(pack: &Pack, replay: &Replay, sampling: Sampling) -> Result<Option<TurningPoint>, Stopped> {
    let turns = turns(pack, replay)?;
    let (mut winnable, mut lost) = (0, turns.len());
    while lost - winnable > 1 {
        let middle = (winnable + lost) / 2;
        let wins = experts_wins(&turns[middle][0], false, sampling.with_battles(TRIES))?;
        *(if wins.rate() >= 0.5 { &mut winnable } else { &mut lost }) = middle;
    }
    // On other dice than the search's, which would flatter the turn that they chose.
    let closer = sampling.only(TRIES..TRIES + CLOSER_TRIES);
    for (turn, [before, after]) in turns.iter().enumerate().take(winnable + 1).rev().take(3) {
        let before = experts_wins(before, false, closer)?;
        if before.rate() >= 0.5 || turn > 0 && turn + 2 == winnable {
            return Ok(Some(TurningPoint { turn: turn as u32 + 1, before, after: experts_wins(after, true, closer)? }));
        }
    }
    Ok(None)
}
