//! `halfgrid new`.

use std::path::PathBuf;

use halfgrid_sample::Template;

use crate::failure::{Done, Failure};
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to make it in. No file there is ever replaced
    dir: PathBuf,
    /// Make a mod
    #[arg(long = "mod")]
    is_mod: bool,
    /// Make a copy of the sample game
    #[arg(long, conflicts_with = "is_mod")]
    sample: bool,
}

pub fn run(args: Args) -> Done {
    let template = if args.is_mod {
        Template::Mod
    } else if args.sample {
        Template::Sample
    } else {
        Template::Game
    };
    template.create(&args.dir).map_err(Failure::io("make a project in", &args.dir))?;
    output::say(&format!("Made {0}. Next: halfgrid check {0}", args.dir.display()))
}
