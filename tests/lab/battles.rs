//! What holds of every battle, whatever is played in it.

use halfgrid_compiler::Build;
use halfgrid_game::{Pack, Scenario, Session, Table};
use halfgrid_lab::{Policy, record};
use proptest::prelude::*;

use crate::rig::{sample, seeded};

static SAMPLE: std::sync::LazyLock<Vec<u8>> =
    std::sync::LazyLock::new(|| sample().build(Build::for_play(None, &[])).unwrap());

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn units_never_overlap_or_leave_their_grid_and_one_seed_gives_one_battle(encounter in 0..12_usize, seed: u64) {
        let pack = Pack::open(SAMPLE.clone()).unwrap();
        let id = pack.ids(Table::Encounters).unwrap()[encounter];
        let (plays, mut events, mut again) = (record(&Scenario::new(&pack, id, None).unwrap(), Policy::Random, seed).unwrap(), Vec::new(), Vec::new());
        let mut session = Session::start(&pack, id, seed, &mut events).unwrap();
        while !session.battle().is_over() {
            session.play_due(&plays, &mut events, Err).unwrap();
            session.step(&mut events).unwrap();
            let standing: Vec<_> = session.battle().units().filter(|unit| unit.stands()).map(|unit| (unit.side(), unit.footprint())).collect();
            for (index, (side, at)) in standing.iter().enumerate() {
                prop_assert!(at.fits(session.battle().grid()) && !standing[..index].iter().any(|other| other.0 == *side && other.1.overlaps(*at)));
            }
        }
        session.reload(&pack, &mut again).unwrap();
        prop_assert_eq!(events, again);
    }
}
