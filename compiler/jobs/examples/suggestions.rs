//! Measures `suggest` on generated fights: `suggestions PROJECT [FIGHTS [SEED]]`.

#[path = "../../../tests/lab/fights.rs"]
#[expect(dead_code, reason = "only the players' benchmark weakens a fight")]
mod fights;

use halfgrid_compiler::{Packages, Workspace};
use halfgrid_jobs::lineup::Lineup;
use halfgrid_jobs::packs;
use halfgrid_jobs::suggest::{self, Wish};
use halfgrid_lab::{Policy, Sampling};

/// Each fight is given the next of these that it misses by [`FAR`] or more.
const TARGETS: [f64; 4] = [0.6, 0.8, 0.4, 0.7];
const FAR: f64 = 0.15;
const HOLDS_WITHIN: f64 = 0.08;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let workspace = Workspace::open(&Packages::new(args.first().ok_or("give a project")?))?;
    let count = args.get(1).map_or(Ok(20), |text| text.parse())?;
    let seed = args.get(2).map_or(Ok(3), |text| text.parse())?;
    // The search meets none of these seeds.
    let judge = Sampling::new(1_000_000, 1000);
    let rate = |it: &Workspace| -> Result<f64, Box<dyn std::error::Error>> {
        Ok(judge.win_rate(&packs::scenario(it, &fights::key(), None)?, Policy::Regular)?.rate())
    };

    let mut held = 0;
    for (number, fight) in fights::Fights::new(&workspace, seed).take(count).enumerate() {
        let (grid, now) = (suggest::encounter(&fight, &fights::key())?.grid, rate(&fight)?);
        let mut targets = TARGETS.into_iter().cycle().skip(number);
        let target = targets.find(|it| (it - now).abs() >= FAR).unwrap_or_default();
        let wish = Wish { encounter: fights::key(), lineup: Lineup::StandIns, policy: Policy::Regular, target };
        let start = std::time::Instant::now();
        let advice = suggest::advice(&fight, &wish, Sampling::default())?;
        print!("{grid}×{grid}, from {now:.2} to {target:.2}, in {:.1?}:", start.elapsed());
        for (rank, it) in advice.suggestions.iter().enumerate() {
            let fresh = rate(&suggest::mended(&fight, &fights::key(), &it.mends)?)?;
            held += usize::from(rank == 0 && (fresh - target).abs() <= HOLDS_WITHIN);
            print!(" {fresh:.2} with {} of 3 changes;", it.mends.len());
        }
        println!();
    }
    println!("The first suggestion holds within 8 points in {held} of {count} fights.");
    Ok(())
}
