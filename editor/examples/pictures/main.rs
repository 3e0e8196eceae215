//! Works the editor in a real window by a script, and takes pictures: `pictures SCRIPT FOLDER [WIDTH HEIGHT [light]]`.
//!
//! A script has one step on each line: a verb, then its arguments, parted by ` | `. Controls are found by the names that
//! a screen reader has for them. `steps.rs` has the verbs. The editor keeps its own files, and the script its projects,
//! in the home folder, so give it one that is empty.

mod sight;
mod steps;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, RawInput, Theme, Ui, ViewportBuilder};
use halfgrid_editor::Editor;
use sight::Sight;
use steps::Move;

/// How long a step may wait for its control to appear.
const PATIENCE: Duration = Duration::from_secs(120);

struct Driver {
    editor: Editor,
    sight: Sight,
    folder: PathBuf,
    lines: VecDeque<String>,
    /// What is left of the step under way, one to a frame.
    moves: VecDeque<Move>,
    waiting_since: Instant,
    /// Whether a screenshot has been asked for, and is not yet written.
    is_taking: Arc<AtomicBool>,
}

fn fail(why: &str) -> ! {
    eprintln!("error: {why}");
    std::process::exit(1)
}

impl Driver {
    fn begin_step(&mut self) {
        // Closing the window would ask about unsaved work.
        let Some(line) = self.lines.front() else { std::process::exit(0) };
        match steps::moves(line, &self.sight) {
            Ok(moves) => {
                (self.moves, self.waiting_since) = (moves.into(), Instant::now());
                self.lines.pop_front();
            }
            Err(why) if self.waiting_since.elapsed() > PATIENCE => fail(&format!("`{line}`: {why}")),
            Err(_) => {}
        }
    }

    fn take_picture(&self, ctx: &Context, name: &str) {
        let (file, is_taking) = (self.folder.join(name).with_extension("png"), self.is_taking.clone());
        is_taking.store(true, Ordering::SeqCst);
        ctx.request_screenshot(move |image| {
            let [width, height] = image.resolution().map(|side| side as u32);
            let saved = image::save_buffer(&file, image.as_raw(), width, height, image::ColorType::Rgba8);
            saved.unwrap_or_else(|error| fail(&format!("{}: {error}", file.display())));
            println!("Wrote {}", file.display());
            is_taking.store(false, Ordering::SeqCst);
        });
    }
}

impl eframe::App for Driver {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // The real pointer and focus are nobody's.
        input
            .events
            .retain(|event| !matches!(event, Event::PointerMoved(_) | Event::PointerGone | Event::WindowFocused(_)));
        input.focused = true;
        if self.is_taking.load(Ordering::SeqCst) {
            return;
        }
        match self.moves.pop_front() {
            None => self.begin_step(),
            Some(Move::Events(events)) => input.events.extend(events),
            Some(Move::Drop(file)) => input.dropped_files.push(file),
            Some(Move::Until(end)) if Instant::now() < end => self.moves.push_front(Move::Until(end)),
            Some(Move::Until(_)) => {}
            Some(Move::UntilIdle) if self.editor.model().project().is_some_and(|it| it.tasks.activity().is_some()) => {
                self.moves.push_front(Move::UntilIdle);
            }
            Some(Move::UntilIdle) => {}
            Some(Move::Picture(name)) => self.take_picture(ctx, &name),
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.editor.ui(ui, frame);
        if let Some(failure) = self.editor.model().notices().failures.values().next() {
            fail(failure);
        }
        ui.ctx().request_repaint();
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let [script, folder, look @ ..] = &args[..] else { return Err("give a script and a folder".into()) };
    let size: [f32; 2] =
        if let [width, height, ..] = look { [width.parse()?, height.parse()?] } else { [1280.0, 720.0] };
    let theme = if look.last().is_some_and(|it| it == "light") { Theme::Light } else { Theme::Dark };
    let script = std::fs::read_to_string(script)?;
    std::fs::create_dir_all(folder)?;
    let mut editor = Editor::new(std::env::home_dir().ok_or("there is no home folder")?.join(".halfgrid-editor"));
    editor.follow_system();
    let driver = Driver {
        editor,
        sight: Sight::default(),
        folder: folder.into(),
        lines: script.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect(),
        moves: VecDeque::new(),
        waiting_since: Instant::now(),
        is_taking: Arc::default(),
    };
    let viewport = ViewportBuilder::default().with_inner_size(size);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    let start = move |context: &eframe::CreationContext| -> Box<dyn eframe::App> {
        context.egui_ctx.set_theme(theme);
        context.egui_ctx.enable_accesskit();
        context.egui_ctx.add_plugin(driver.sight.clone());
        Box::new(driver)
    };
    Ok(eframe::run_native("halfgrid-pictures", options, Box::new(|context| Ok(start(context))))?)
}
