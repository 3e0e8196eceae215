//! Opens the editor's window.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::ViewportBuilder;
use halfgrid_compiler::Packages;
use halfgrid_editor::Editor;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const NAME: &str = "halfgrid-editor";

/// The editor for the content of half-grid tactics games.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  halfgrid-editor my-mod --base game.hgpack")]
struct Args {
    /// A project's folder [default: the one that was open last]
    project: Option<PathBuf>,
    /// A project or pack that this one depends on; edits to it become patches (repeatable)
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let mut editor = Editor::new(eframe::storage_dir(NAME).unwrap_or_else(|| std::env::temp_dir().join(NAME)));
    match args.project {
        Some(path) => {
            let mut packages = Packages::around(&path);
            packages.bases = args.bases;
            editor.open(&packages);
        }
        None => editor.reopen(),
    }
    let viewport = ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([320.0, 240.0]);
    match eframe::run_native(
        NAME,
        eframe::NativeOptions { viewport, ..Default::default() },
        Box::new(|_| Ok(Box::new(editor))),
    ) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!(
                "error: the editor needs a display with OpenGL, and could not open a window: {error}\nThe `halfgrid` command works with no display."
            );
            ExitCode::from(2)
        }
    }
}
