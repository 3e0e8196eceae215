//! Simulated testers. They are programs, and stand for no people: they only give the playtest tools something to read.
//! The tests and the benchmarks share them.

use halfgrid_game::campaign::{Next, Outline, Run};
use halfgrid_game::{Action, Battle, Pack, PlayLog, Progress, Session};
use halfgrid_lab::{Policy, play_on};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// It plays as `policy`, but in `slips` percent of its turns at random. No settings of the planner's are quite that.
pub struct SimulatedTester {
    policy: Policy,
    slips: u32,
    dice: Pcg32,
    pub log: PlayLog,
    clock: u64,
}

impl SimulatedTester {
    pub fn new(policy: Policy, slips: u32, number: u32) -> Self {
        Self { policy, slips, dice: Pcg32::seed_from_u64(number.into()), log: PlayLog::new(number), clock: 0 }
    }

    /// Those of its next turn. Unless it slips, `plan` holds from one turn to the next.
    fn plays(&mut self, battle: &Battle, plan: &mut Option<Vec<halfgrid_game::Play>>) -> Vec<Action> {
        let has_slipped = self.dice.next_u32() % 100 < self.slips;
        let policy = if has_slipped { Policy::Random } else { self.policy };
        let plays = plan
            .take()
            .filter(|_| !has_slipped)
            .unwrap_or_else(|| play_on(battle, policy, self.dice.next_u64()).unwrap());
        self.clock += 3000;
        let due = plays.iter().filter(|it| it.turn == battle.turn() + 1).map(|it| it.action.clone()).collect();
        *plan = (!has_slipped).then_some(plays);
        due
    }

    /// It stops after the turn `last`. Gives the battle as it was left.
    pub fn fight(&mut self, pack: &Pack, encounter: &str, last: u32) -> Session {
        let (mut session, mut plan) =
            (Session::start(pack, encounter, self.dice.next_u32().into(), &mut ()).unwrap(), None);
        self.log.note_battle(&session, self.clock);
        while !session.battle().is_over() && session.battle().turn() < last {
            self.plays(session.battle(), &mut plan).into_iter().for_each(|it| session.play(it, &mut ()).unwrap());
            session.step(&mut ()).unwrap();
        }
        self.log.note_battle(&session, self.clock);
        session
    }

    /// It takes the first way and any open option, and stops before the stage `last`.
    pub fn run(&mut self, pack: &Pack, campaign: &str, last: usize) {
        let (party, mut progress, mut plan) =
            (Outline::new(pack, campaign).unwrap().offered_party(), Progress::default(), None);
        let mut run = Run::start(pack, campaign, self.dice.next_u32().into(), &party, &[], &progress).unwrap();
        loop {
            self.log.note_run(&run, self.clock).unwrap();
            match (run.next(), run.session().map(|it| it.battle().clone())) {
                _ if run.stage() >= last => return,
                (Next::Battle, Some(battle)) if battle.is_over() => {
                    (_, plan) = (run.conclude(&mut progress).unwrap(), None)
                }
                (Next::Battle, Some(battle)) => {
                    self.plays(&battle, &mut plan).into_iter().for_each(|it| run.play(it, &mut ()).unwrap());
                    run.step(&mut ()).unwrap();
                }
                (Next::Fight(fights), _) => {
                    Some(fights[0].to_owned()).into_iter().for_each(|it| run.enter(&it, &mut ()).unwrap())
                }
                (Next::Ways { offers, .. }, _) => {
                    Some(offers[0].to_owned()).into_iter().for_each(|it| _ = run.visit(&it, &mut progress).unwrap())
                }
                (Next::Offer, _) => {
                    let open = Vec::from_iter(
                        run.offer(&progress).unwrap().options.into_iter().filter(|it| it.closed.is_none()),
                    );
                    match open.get(self.dice.next_u32() as usize % open.len().max(1)) {
                        Some(it) => run.choose(&it.id, it.members.first().map(|it| &**it), &mut progress).unwrap(),
                        None => run.leave(&mut progress).unwrap(),
                    }
                }
                (Next::Rest, _) => _ = run.rest(&mut progress).unwrap(),
                _ => return,
            }
        }
    }

    pub fn file(&self) -> String {
        serde_json::to_string(&self.log).unwrap()
    }
}
