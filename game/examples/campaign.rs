//! Plays a campaign as a game would, until a character is earned, and then sets out with that character:
//! `cargo run -p halfgrid-game --example campaign -- PACK CAMPAIGN [CHARACTER…]`.

use std::{env, error::Error, fs};

use halfgrid_game::campaign::{Next, Outline, Run, SavedGame};
use halfgrid_game::{Pack, Party, Progress};

const MOST_RUNS: u64 = 200;

/// Stands for quitting the game and starting it again. The run and the progress are stored together.
fn save_and_resume(pack: &Pack, run: &Run, progress: &mut Progress) -> Result<Run, Box<dyn Error>> {
    let file = serde_json::to_string(&SavedGame::new(progress, Some(run)))?;
    let run;
    (*progress, run) = serde_json::from_str::<SavedGame>(&file)?.resume(pack, &mut ())?;
    let run = run.ok_or("no run was under way")?;
    // There are some only after an update. A game would word each for the player.
    run.adjustments().iter().for_each(|it| println!("{it}"));
    Ok(run)
}

fn play(pack: &Pack, mut run: Run, progress: &mut Progress) -> Result<String, Box<dyn Error>> {
    loop {
        match run.next() {
            Next::Fight(offered) => {
                let encounter = offered[0].to_owned();
                run.enter(&encounter, &mut ())?;
            }
            Next::Battle if run.session().is_some_and(|it| it.battle().is_over()) => _ = run.conclude(progress)?,
            // A real player would call `run.play` first.
            Next::Battle => run.step(&mut ())?,
            Next::Ways { offers, .. } => {
                let offer = offers[0].to_owned();
                run.visit(&offer, progress)?;
            }
            // This player takes whatever comes first.
            Next::Offer => match run.offer(progress).iter().flat_map(|it| &it.options).find(|it| it.closed.is_none()) {
                Some(option) => run.choose(&option.id, option.members.first().map(|it| &**it), progress)?,
                None => run.leave(progress)?,
            },
            Next::Rest => _ = run.rest(progress)?,
            Next::Cleared => return Ok("cleared".into()),
            _ => return Ok(format!("lost at stage {}", run.stage() + 1)),
        }
        run = save_and_resume(pack, &run, progress)?;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [path, campaign, chosen @ ..] = &arguments[..] else { return Err("give a pack and a campaign".into()) };
    let pack = Pack::open(fs::read(path)?)?;
    let mut party = if chosen.is_empty() { Outline::new(&pack, campaign)?.offered_party() } else { Party::of(chosen) };
    let mut progress = Progress::default();
    let first_roster = progress.roster(&pack);

    for seed in 1..=MOST_RUNS {
        let run = Run::start(&pack, campaign, seed, &party, &[], &progress)?;
        println!("Run {seed}: {}", play(&pack, run, &mut progress)?);
        if let Some(earned) = progress.roster(&pack).into_iter().find(|it| !first_roster.contains(it)) {
            party.members[0].character = earned.into();
            let run = Run::start(&pack, campaign, seed + 1, &party, &[], &progress)?;
            println!("Earned {earned}, who leads the next run: {}", play(&pack, run, &mut progress)?);
            return Ok(());
        }
    }
    Err(format!("no character was earned in {MOST_RUNS} runs").into())
}
