//! Measures the simulated players on generated fights: `players PROJECT [FIGHTS [BATTLES [POLICY…]]]`.

#[path = "../../../tests/lab/fights.rs"]
mod fights;

use halfgrid_compiler::{Packages, Workspace};
use halfgrid_jobs::packs;
use halfgrid_lab::{Policy, Sampling, Totals};

/// The second of each pair should never do worse than the first.
const ORDER: [(Policy, Policy); 4] = [
    (Policy::Novice, Policy::Regular),
    (Policy::Regular, Policy::Expert),
    (Policy::Greedy, Policy::Expert),
    (Policy::Search, Policy::Expert),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let workspace = Workspace::open(&Packages::new(args.first().ok_or("give a project")?))?;
    let number = |at: usize, usual: u64| args.get(at).map_or(Ok(usual), |text| text.parse());
    let (fights, battles) = (number(1, 300)?, number(2, 40)?);
    let named = args.iter().skip(3).map(|word| Policy::from_word(word).ok_or(format!("`{word}` is no policy")));
    let policies = if args.len() > 3 { named.collect::<Result<_, _>>()? } else { Policy::ALL.to_vec() };

    let generated = fights::Fights::new(&workspace, 1).take(fights as usize);
    let scenarios = generated.map(|it| packs::scenario(&it, &fights::key(), None)).collect::<Result<Vec<_>, _>>()?;
    let mut results = Vec::<(Policy, Vec<Totals>)>::new();
    for policy in policies {
        let start = std::time::Instant::now();
        let totals = scenarios
            .iter()
            .map(|it| Totals::play(it, policy, Sampling::new(1, battles), None))
            .collect::<Result<Vec<_>, _>>()?;
        let mean = totals.iter().map(Totals::win_rate).sum::<f64>() / fights as f64;
        println!("{policy}: wins {:.1}%, in {:.1?}", 100.0 * mean, start.elapsed());
        results.push((policy, totals));
    }
    let of = |wanted: Policy| results.iter().find(|(policy, _)| *policy == wanted).map(|(_, totals)| totals);
    for (weaker, better) in ORDER {
        let Some((weak, strong)) = of(weaker).zip(of(better)) else { continue };
        let upsets =
            weak.iter().zip(strong).enumerate().filter(|(_, (weak, strong))| strong.interval().1 < weak.interval().0);
        let upsets = Vec::from_iter(
            upsets.map(|(fight, (weak, strong))| format!("no. {fight} ({} wins against {})", strong.wins, weak.wins)),
        );
        println!(
            "{better} is below {weaker}, with 95% intervals apart, in {} of {fights} fights. {}",
            upsets.len(),
            upsets.join(", ")
        );
    }
    Ok(())
}
