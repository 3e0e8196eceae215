//! Measures the simulated players on generated fights: `players PROJECT [FIGHTS [BATTLES [SEED [POLICY…]]]]`.

#[path = "../../../tests/lab/fights.rs"]
mod fights;

use halfgrid_compiler::{Packages, Workspace};
use halfgrid_lab::{Estimate, Policy, Sampling, Stopped};

/// The second of each pair should never do worse than the first.
const ORDER: [(Policy, Policy); 4] = [
    (Policy::Novice, Policy::Regular),
    (Policy::Regular, Policy::Expert),
    (Policy::Greedy, Policy::Expert),
    (Policy::Search, Policy::Expert),
];
/// A weaker enemy should not cost `regular` more than this.
const MOST_LOST: f64 = 0.12;

/// What a player's win rate falls by when one enemy is weaker.
fn lost(fight: &Workspace, policy: Policy) -> Result<f64, Stopped> {
    let rate = |it| Sampling::default().suited_to(policy).win_rate(&fights::scenario(it), policy).map(Estimate::rate);
    Ok(rate(fight)? - rate(&fights::weakened(fight))?)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let workspace = Workspace::open(&Packages::new(args.first().ok_or("give a project")?))?;
    let number = |at: usize, usual: u64| args.get(at).map_or(Ok(usual), |text| text.parse());
    let (count, battles, seed) = (number(1, 300)?, number(2, 40)?, number(3, 1)?);
    let named = args
        .iter()
        .skip(4)
        .map(|word| Policy::ALL.iter().copied().find(|it| it.word() == word).ok_or(format!("`{word}` is no policy")));
    let policies = if args.len() > 4 { named.collect::<Result<_, _>>()? } else { Policy::ALL.to_vec() };
    let fights = Vec::from_iter(fights::Fights::new(&workspace, seed).take(count as usize));
    let scenarios = Vec::from_iter(fights.iter().map(fights::scenario));
    let mut results = Vec::<(Policy, Vec<Estimate>)>::new();
    for policy in policies {
        let start = std::time::Instant::now();
        let rates = scenarios.iter().map(|it| Sampling::new(1, battles).win_rate(it, policy));
        let rates = rates.collect::<Result<Vec<_>, _>>()?;
        let mean = rates.iter().map(|it| it.rate()).sum::<f64>() / count as f64;
        println!("{policy}: wins {:.1}%, in {:.1?}", 100.0 * mean, start.elapsed());
        results.push((policy, rates));
    }
    let of = |wanted: Policy| results.iter().find(|(policy, _)| *policy == wanted).map(|(_, rates)| rates);
    for (weaker, better) in ORDER {
        let Some((weak, strong)) = of(weaker).zip(of(better)) else { continue };
        let upsets = weak.iter().zip(strong).enumerate().filter(|(_, (weak, strong))| strong.is_clearly_below(**weak));
        let upsets = Vec::from_iter(upsets.map(|(fight, (weak, strong))| format!("no. {fight}: {strong} and {weak}")));
        println!("{better} is clearly below {weaker} in {} of {count} fights. {}", upsets.len(), upsets.join("; "));
    }
    let mut upsets = 0;
    for fight in &fights {
        let by_regular = lost(fight, Policy::Regular)?;
        upsets += usize::from(by_regular > MOST_LOST && by_regular - lost(fight, Policy::Expert)?.max(0.0) > MOST_LOST);
    }
    println!("A weaker enemy costs regular over 12 points more than the expert in {upsets} of {count} fights.");
    Ok(())
}
