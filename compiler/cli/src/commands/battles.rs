//! What the commands that play many battles share.

use halfgrid_compiler::Workspace;
use halfgrid_game::{Pack, Party, Scenario, Table};
use halfgrid_jobs::players;
use halfgrid_jobs::report::{sim_page, sim_tables};
use halfgrid_jobs::simulation::Simulation;
use halfgrid_lab::{Policy, Sampling};

use crate::failure::{Done, Failure};
use crate::{output, project};

#[derive(clap::Args)]
pub struct Battles {
    /// How many battles of each encounter, or runs of a campaign [default: 400; 100 for expert and search; with --error, 1000000 at most]
    #[arg(long, visible_alias = "runs", value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1 << 40))]
    battles: Option<u64>,
    #[command(flatten)]
    pub player: Player,
    #[command(flatten)]
    dice: Dice,
}

#[derive(clap::Args)]
pub struct Player {
    /// The simulated player: passive, random, greedy, search, novice, regular, expert, or one of the project's `players`
    #[arg(long, value_name = "NAME", default_value = "regular")]
    policy: String,
}

impl Player {
    fn built_in(&self) -> Option<Policy> {
        halfgrid_schemas::content::Policy::from_word(&self.policy).map(Policy::from)
    }

    pub fn of(&self, workspace: &Workspace) -> Result<Policy, Failure> {
        Ok(players::named(workspace, &self.policy)?)
    }

    /// A pack that is stripped has no players, so it is opened as a project only if it must be.
    pub fn in_project(&self, project: &project::Args) -> Result<Policy, Failure> {
        self.built_in().map_or_else(|| self.of(&project.open()?), Ok)
    }
}

#[derive(clap::Args)]
pub struct Dice {
    /// The seed of the first battle; each next one's is 1 higher
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Dice {
    /// Starts the threads, and gives the seed. Call it before anything else that uses threads.
    pub fn start(&self) -> Result<u64, Failure> {
        rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.unwrap_or(0).into())
            .build_global()
            .map_err(Failure::call)?;
        Ok(self.seed)
    }
}

impl Battles {
    /// Call it before anything else that uses threads.
    pub fn sampling(&self, default_battles: Option<u64>) -> Result<Sampling<'static>, Failure> {
        let usual = Sampling::default().suited_to(self.player.built_in().unwrap_or(Policy::Regular)).battles;
        Ok(Sampling::new(self.dice.start()?, self.battles.or(default_battles).unwrap_or(usual)))
    }
    pub fn is_given(&self) -> bool {
        self.battles.is_some()
    }

    /// For the verdicts beside a command's own figures. More battles than the usual would only be slow.
    pub fn beside<'a>(&self, sampling: Sampling<'a>) -> Sampling<'a> {
        sampling.with_battles(self.battles.unwrap_or(u64::MAX).min(Sampling::USUAL_BATTLES))
    }
}

/// Does a study with a bar on the terminal.
pub fn with_progress<T>(sampling: Sampling, study: impl FnOnce(Sampling) -> T) -> T {
    const STEPS: u64 = 100;
    let bar = indicatif::ProgressBar::new(STEPS);
    let result = study(sampling.watched(&|| true, &|done| bar.set_position((done * STEPS as f64) as u64)));
    bar.finish_and_clear();
    result
}

/// All the encounters that a party fits. Each other one is named, and if it fits none, that is the failure.
pub fn fitting<'p>(pack: &'p Pack, party: Option<&Party>) -> Result<Vec<&'p str>, Failure> {
    let mut ids = pack.ids(Table::Encounters)?;
    let refusal = |id: &str| party.and_then(|party| Scenario::new(pack, id, Some(party)).err());
    let mut refusals = Vec::new();
    ids.retain(|id| refusal(id).map(|refusal| refusals.push(refusal)).is_none());
    if ids.is_empty() && !refusals.is_empty() {
        return Err(refusals.swap_remove(0).into());
    }
    refusals.iter().for_each(|refusal| output::note(&format!("note: left out, since {refusal}")));
    Ok(ids)
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum SimFormat {
    #[value(alias = "text")]
    Human,
    Json,
    Csv,
    Html,
}

pub fn print_simulation(simulation: &Simulation, format: SimFormat) -> Done {
    match format {
        SimFormat::Human => {
            let mut text = format!("{}\n\n{}", sim_tables::title(simulation), sim_tables::overview(simulation).text());
            for it in &simulation.encounters {
                text += &format!("\n{} ({})\n{}", it.encounter, sim_tables::notable(it), sim_tables::units(it).text());
            }
            output::say(&text)
        }
        SimFormat::Json => output::json(simulation),
        SimFormat::Csv => output::print(&sim_tables::everything(simulation).csv()),
        SimFormat::Html => output::print(&sim_page::page(simulation, &[])?),
    }
}
