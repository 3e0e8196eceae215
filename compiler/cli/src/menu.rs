//! Every command, with its help.

use clap::{CommandFactory, Parser};

use crate::commands::*;
use crate::failure::Done;
use crate::lsp::serving;
use crate::{output, project};

/// Checks, builds and plays the content of half-grid tactics games.
#[derive(Parser)]
#[command(
    name = "halfgrid",
    version,
    after_help = "Exit status: 0 fine, 1 the content is at fault, 2 the call or the machine is.\n\nExample:\n  halfgrid new my-game && halfgrid play my-game --encounter first_fight"
)]
pub enum Command {
    /// Make a project that passes `check`, with schemas for text editors
    #[command(after_help = "Example:\n  halfgrid new my-game --sample")]
    New(new::Args),
    /// Report every problem of a project or a file
    #[command(after_help = "Example:\n  halfgrid check my-game --format json")]
    Check(check::Args),
    /// Say what an update does to players' saves and to mods
    #[command(
        after_help = "Example:\n  halfgrid check-update release.hgpack my-game --mod my-mod --save progress.json"
    )]
    CheckUpdate(check_update::Args),
    /// Check a project, then write its pack
    #[command(after_help = "Example:\n  halfgrid build my-game -o game.hgpack")]
    Build(build::Args),
    /// Check a mod, then write the zip that players get
    #[command(after_help = "Example:\n  halfgrid package my-mod --base game.hgpack -o my-mod.zip")]
    Package(package::Args),
    /// Play one battle
    #[command(after_help = "Example:\n  halfgrid play my-game --encounter 01_village_gate --seed 7 --plays plays.json")]
    Play(play::Args),
    /// Play many battles, and report win rates and more
    #[command(after_help = "Example:\n  halfgrid sim my-game --encounter 06_tiger_pass --policy novice --battles 200")]
    Sim(sim::Args),
    /// Say how fair a fight is and why, or the same of all fights or a campaign
    #[command(after_help = "Example:\n  halfgrid review my-game --encounter 02_old_well")]
    Review(review::Args),
    /// Look for the smallest changes to a fight that give a win rate
    #[command(after_help = "Example:\n  halfgrid suggest my-game --encounter 01_village_gate --target 70")]
    Suggest(suggest::Args),
    /// Join the JSON results of `sim --shard`
    #[command(after_help = "Example:\n  halfgrid merge shard-1.json shard-2.json --format html")]
    Merge(merge::Args),
    /// Look for plays that win a seed
    #[command(after_help = "Example:\n  halfgrid solve my-game --encounter 06_tiger_pass -o plays.json")]
    Solve(solve::Args),
    /// Find the value of one number that gives a win rate
    #[command(
        after_help = "Example:\n  halfgrid tune my-game --encounter 06_tiger_pass --stand-ins --pointer /units/mountain_tiger/hp --target 60 --battles 100"
    )]
    Tune(tune::Args),
    /// Run the content's expectations
    #[command(after_help = "Example:\n  halfgrid test my-game --format junit > results.xml")]
    Test(test::Args),
    /// Print the characters' balance sheet
    #[command(after_help = "Example:\n  halfgrid balance my-game --dps-only --format markdown")]
    Balance(balance::Args),
    /// Say what a player's progress unlocks, and how near the rest are
    #[command(after_help = "Example:\n  halfgrid unlocks my-game --progress progress.json")]
    Unlocks(unlocks::Args),
    /// Type `bs@` commands into a live battle
    #[command(after_help = "Example:\n  halfgrid console my-game --encounter 01_village_gate")]
    Console(console::Args),
    /// Play a charge drill from recorded inputs, or sweep its windows
    #[command(after_help = "Example:\n  halfgrid drill my-game --drill parry --sweep")]
    Drill(drill::Args),
    /// Report what testers' files show, beside the simulated players, and fit a player to them
    #[command(after_help = "Example:\n  halfgrid playtest monday.jsonl tuesday.jsonl --project my-game")]
    Playtest(playtest::Args),
    /// Print a pack's tables as one content file
    #[command(after_help = "Example:\n  halfgrid inspect game.hgpack")]
    Inspect(project::Args),
    /// Tell what changed between two projects or packs
    #[command(after_help = "Example:\n  halfgrid diff release.hgpack my-game --sim")]
    Diff(diff::Args),
    /// Write tables, or all names, to CSV or XLSX
    #[command(after_help = "Example:\n  halfgrid export my-game --table units -o units.csv")]
    Export(export::Args),
    /// Read changed values back from CSV or XLSX
    #[command(after_help = "Example:\n  halfgrid import my-game units.csv")]
    Import(import::Args),
    /// Lay files out alike, with their comments
    #[command(after_help = "Example:\n  halfgrid fmt my-game --check")]
    Fmt(fmt::Args),
    /// Give a definition another id, and mend every reference
    #[command(after_help = "Example:\n  halfgrid rename my-game units wisp ghost_light")]
    Rename(rename::Args),
    /// Merge two people's changes to one file by value, as git's merge driver
    #[command(after_help = "Example:\n  halfgrid merge-file ours.json base.json theirs.json")]
    MergeFile(merge_file::Args),
    /// Write the JSON Schemas, for a project's own rules and lints
    #[command(after_help = "Example:\n  halfgrid schema my-game -o my-game/.halfgrid")]
    Schema(schema::Args),
    /// Explain a problem's code, or list the codes
    #[command(after_help = "Example:\n  halfgrid explain density")]
    Explain(explain::Args),
    /// Run the language server on standard input and output
    #[command(after_help = "Example:\n  halfgrid lsp --base game.hgpack")]
    Lsp(serving::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  halfgrid completions bash > ~/.local/share/bash-completion/completions/halfgrid"
    )]
    Completions { shell: clap_complete::Shell },
}

pub fn run(command: Command) -> Done {
    match command {
        Command::New(args) => new::run(args),
        Command::Check(args) => check::run(args),
        Command::CheckUpdate(args) => check_update::run(args),
        Command::Build(args) => build::run(args),
        Command::Package(args) => package::run(args),
        Command::Play(args) => play::run(args),
        Command::Sim(args) => sim::run(args),
        Command::Review(args) => review::run(args),
        Command::Suggest(args) => suggest::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Tune(args) => tune::run(args),
        Command::Test(args) => test::run(args),
        Command::Balance(args) => balance::run(args),
        Command::Unlocks(args) => unlocks::run(args),
        Command::Console(args) => console::run(args),
        Command::Drill(args) => drill::run(args),
        Command::Playtest(args) => playtest::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Export(args) => export::run(args),
        Command::Import(args) => import::run(args),
        Command::Fmt(args) => fmt::run(args),
        Command::Rename(args) => rename::run(args),
        Command::MergeFile(args) => merge_file::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Lsp(args) => serving::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "halfgrid", &mut script);
            output::print(&String::from_utf8_lossy(&script))
        }
    }
}
