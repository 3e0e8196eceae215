//! The stated errors hold against rates that are known. Most chances here are summed exactly, over every count of wins.

use halfgrid_lab::review::Rates;
use halfgrid_lab::{Estimate, Paired, interval, tune};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// From the chance of each number of wins to that after one more battle.
fn play_one_more(chances: &mut Vec<f64>, rate: f64) {
    chances.push(0.0);
    for wins in (0..chances.len()).rev() {
        chances[wins] = chances[wins] * (1.0 - rate) + if wins > 0 { chances[wins - 1] * rate } else { 0.0 };
    }
}

fn dice() -> impl FnMut(f64) -> bool {
    let mut dice = Pcg32::seed_from_u64(1);
    move |chance| f64::from(dice.next_u32()) < chance * f64::from(u32::MAX)
}

#[test]
fn a_range_covers_the_true_rate_near_the_ends_too() {
    for battles in [25, 100, 400] {
        let coverage = |rate: f64| {
            let mut chances = vec![1.0];
            (0..battles).for_each(|_| play_one_more(&mut chances, rate));
            let sum = |covers: &dyn Fn(u64) -> bool| {
                (0..).zip(&chances).filter(|it| covers(it.0)).map(|it| it.1).sum::<f64>()
            };
            let shown = |wins| Estimate { wins, battles }.range().map(|end| f64::from(end) / 100.0);
            let exact = |wins| <[f64; 2]>::from(interval(wins, battles));
            [&shown as &dyn Fn(u64) -> [f64; 2], &exact]
                .map(|ends| sum(&|wins| (ends(wins)[0]..=ends(wins)[1]).contains(&rate)))
        };
        let rates = [0.0004, 0.0017, 0.007, 0.013, 0.025, 0.052, 0.104, 0.255, 0.503, 0.811, 0.968, 0.993, 0.9983];
        let found = rates.map(coverage);
        assert!(found.iter().all(|&[shown, exact]| shown >= exact && exact > 0.93), "{battles}: {found:?}");
        assert!(found.iter().map(|it| it[1]).sum::<f64>() / rates.len() as f64 > 0.95, "{battles}: {found:?}");
    }
    assert_eq!(Estimate { wins: 100, battles: 100 }.to_string(), "100% (96–100)");
}

/// The chance that an expectation fails, if it looks after `first` battles and after each doubling up to 4,000.
fn chance_to_fail(rate: f64, band: [f64; 2], first: u64) -> f64 {
    let (mut open, mut failed, mut look) = (vec![1.0], 0.0, first);
    for battles in 1..=4000 {
        play_one_more(&mut open, rate / 100.0);
        if battles == look {
            for (wins, chance) in (0..).zip(&mut open) {
                let Some(holds) = (Estimate { wins, battles }).keeps_to(band) else { continue };
                failed += if holds { 0.0 } else { *chance };
                *chance = 0.0;
            }
            look = 4000.min(2 * look);
        }
    }
    failed
}

#[test]
fn an_expectation_seldom_fails_inside_its_band_and_is_caught_five_points_outside() {
    for (rate, band, first) in
        [(50.0, [50.0, 50.0], 1), (78.0, [78.0, 81.0], 400), (98.0, [98.0, 100.0], 3), (10.0, [0.0, 10.0], 50)]
    {
        assert!(chance_to_fail(rate, band, first) < 0.001, "{rate} in {band:?}");
    }
    for (rate, band, first) in [(50.0, [55.0, 100.0], 1), (53.0, [40.0, 48.0], 400), (95.0, [100.0, 100.0], 2)] {
        assert!(chance_to_fail(rate, band, first) > 0.95, "{rate} outside {band:?}");
    }
}

#[test]
fn a_review_names_the_true_verdict_even_beside_a_threshold() {
    let mut is_won = dice();
    for truth in [[0.1, 0.42, 0.6, 0.66], [0.3, 0.73, 0.85, 0.91], [0.0, 0.02, 0.15, 0.22], [0.79, 0.8, 0.9, 1.0]] {
        let known =
            Rates::new(truth.map(|rate| Estimate { wins: (rate * 1e9) as u64, battles: 1_000_000_000 })).verdict;
        let mut is_named = || {
            let rates = Rates::new(
                [0, 1, 2, 3].map(|at| (0..if at == 3 { 100 } else { 400 }).map(|_| is_won(truth[at])).collect()),
            );
            rates.verdict == known || rates.or_else == Some(known)
        };
        let named = (0..150).filter(|_| is_named()).count();
        assert!(named >= 139, "{truth:?}: {named} of 150");
    }
}

#[test]
fn a_paired_difference_covers_the_true_one_and_sees_what_two_ranges_miss() {
    let mut is_won = dice();
    let (mut covered, mut clear, mut apart) = (0, 0, 0);
    for _ in 0..1000 {
        let without = Vec::from_iter((0..400).map(|_| is_won(0.5)));
        let with = Vec::from_iter(without.iter().map(|&won| if won { is_won(0.98) } else { is_won(0.14) }));
        let paired = Paired::of(&with, &without);
        covered += u32::from((paired.gain() - 0.06).abs() <= paired.margin());
        clear += u32::from(paired.is_clear());
        apart += u32::from(paired.without.is_clearly_below(paired.with));
    }
    assert!(covered >= 940 && clear >= 950 && apart < 20, "{covered}, {clear}, {apart}");
}

#[test]
fn of_equally_good_values_tune_takes_the_nearest_to_the_present_one() {
    let won_up_to_61 = |hp: f64| Ok::<f64, ()>(if hp <= 61.0 { 1.0 } else { 0.0 });
    let tuned = |now, target| tune((1.0, 400.0), 1.0, now, target, won_up_to_61).unwrap().value;
    assert_eq!([tuned(100.0, 0.96), tuned(30.0, 0.96), tuned(30.0, 0.1)], [61.0, 30.0, 62.0]);
}
