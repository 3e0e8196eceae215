//! Opens the editor's window.

// On Windows, no console opens beside it.
#![windows_subsystem = "windows"]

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
    /// A project's folder, or one of its files to open the first encounter in it [default: the one that was open last]
    project: Option<PathBuf>,
    /// A project or pack that this one depends on; edits to it become patches (repeatable)
    #[arg(long = "base", value_name = "PATH")]
    bases: Vec<PathBuf>,
    /// Open the encounter that is written at this line of the file
    #[arg(long, value_name = "N", requires = "project")]
    line: Option<usize>,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let mut editor = Editor::new(eframe::storage_dir(NAME).unwrap_or_else(|| std::env::temp_dir().join(NAME)));
    editor.follow_system();
    match args.project {
        Some(path) => {
            let mut packages = Packages::around(&path);
            packages.bases = args.bases;
            editor.open(&packages);
            editor.show_encounter_at(&path, args.line.unwrap_or(0));
        }
        None => editor.reopen(),
    }
    let viewport = ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([320.0, 240.0]);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../icon.png")).expect("the icon is a PNG file");
    let viewport = viewport.with_icon(icon);
    match eframe::run_native(
        NAME,
        eframe::NativeOptions { viewport, ..Default::default() },
        Box::new(|_| Ok(Box::new(editor))),
    ) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let text = format!(
                "the editor needs a display with OpenGL, and could not open a window: {error}\nThe `halfgrid` command works with no display."
            );
            eprintln!("error: {text}");
            if cfg!(windows) {
                rfd::MessageDialog::new()
                    .set_level(rfd::MessageLevel::Error)
                    .set_title(NAME)
                    .set_description(text)
                    .show();
            }
            ExitCode::from(2)
        }
    }
}
