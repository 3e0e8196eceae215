//! The `halfgrid` command line. It parses flags and prints; `halfgrid-jobs` and the crates below that do the work.

mod commands;
mod failure;
mod lsp;
mod menu;
mod output;
mod problems;
mod project;
mod watch;

use std::process::ExitCode;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match menu::run(menu::Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::report(&failure);
            failure.status()
        }
    }
}
