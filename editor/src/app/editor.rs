//! One frame: take in what has happened, draw the views, and run what they asked for.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Event, Id, ImeEvent, Key, PointerButton, Popup, Ui, ViewportCommand};
use halfgrid_compiler::{Packages, Workspace};
use halfgrid_schemas::Table;
use halfgrid_words::{Language, say};

use super::clicks::Clicks;
use super::guard::{Guard, survive};
use super::layout::Layout;
use super::speech::Speech;
use super::window::{self, Window};
use crate::kit::context::{Outbox, Shell};
use crate::kit::keys::Keyboard;
use crate::kit::sprites::Sprites;
use crate::kit::{portrait, theme};
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Exit;
use crate::model::document::place::{Page, Tab, Way};
use crate::model::notices::{Topic, Trouble};
use crate::model::project::Project;
use crate::model::{Command, Model};
use crate::platform::Platform;
use crate::views::Views;

/// The least time between two backups of unsaved work.
const BACKUP_SECONDS: f64 = 0.5;

/// The editor.
pub struct Editor {
    pub(super) model: Model,
    platform: Arc<dyn Platform>,
    window: Window,
    clicks: Clicks,
    keyboard: Keyboard,
    views: Views,
    guard: Guard,
    speech: Speech,
    sprites: Sprites,
    /// The opening of a project that the views and the watch belong to.
    opening: u64,
    /// The page and tab of the last frame.
    shown: Option<(Page, Tab)>,
    /// Whether a widget had the keyboard at the end of the last frame. egui takes it away before we see an Escape.
    had_focus: bool,
    last_backup: f64,
}

impl Editor {
    /// An editor on its start screen. It keeps its own files in `storage`.
    #[cfg(not(target_family = "wasm"))]
    pub fn new(storage: std::path::PathBuf) -> Self {
        Self::on(Arc::new(crate::platform::Desktop::new(storage)))
    }

    pub(super) fn on(platform: Arc<dyn Platform>) -> Self {
        Self {
            model: Model::new(platform.clone()),
            platform,
            window: Window::default(),
            clicks: Clicks::default(),
            keyboard: Keyboard::default(),
            views: Views::default(),
            guard: Guard::default(),
            speech: Speech::default(),
            sprites: Sprites::default(),
            opening: 0,
            shown: None,
            had_focus: false,
            last_backup: f64::NEG_INFINITY,
        }
    }

    /// Has it speak the system's language unless another is chosen, and say so if the system has no font for that.
    pub fn follow_system(&mut self) {
        (self.model.language.of_system, self.speech.checks_fonts) = (Language::of_system(), true);
        self.model.language.wanted().speak();
    }

    /// Opens a project, or says in the window why it can't.
    pub fn open(&mut self, packages: &Packages) {
        self.run(Command::Leave(Exit::Open(packages.clone())));
    }

    /// Goes to the encounter that a line of a file is in, or else to the file's first, if it has any.
    pub fn show_encounter_at(&mut self, file: &std::path::Path, line: usize) {
        let Some(workspace) = self.workspace() else { return };
        let Ok(file) = self.model.host().files().real_path(file) else { return };
        let in_file = workspace
            .definitions(Table::Encounters)
            .filter(|it| workspace.home(&it.key).is_some_and(|home| home.path() == file));
        let starts = in_file.filter_map(|it| Some((workspace.location(&it.key)?.line, it.key.clone())));
        if let Some((_, key)) = starts.min_by_key(|(start, _)| (*start > line, start.abs_diff(line))) {
            self.run(Page::Definition(key));
        }
    }

    /// Opens this user's copy of the built-in sample, and makes it the first time.
    pub fn open_sample(&mut self) {
        self.run(Command::Leave(Exit::Sample));
    }

    /// Opens the project that was opened last, if there has been one.
    pub fn reopen(&mut self) {
        if let Some(recent) = self.model.recent().first() {
            self.open(&recent.packages());
        }
    }

    /// The open project as it stands, with unsaved edits.
    pub fn workspace(&self) -> Option<&Workspace> {
        self.model.project().map(Project::workspace)
    }

    #[doc(hidden)]
    pub fn model(&self) -> &Model {
        &self.model
    }

    #[doc(hidden)]
    pub fn run(&mut self, command: impl Into<Command>) {
        self.guarded(|model| model.run(command));
    }

    fn guarded(&mut self, work: impl FnOnce(&mut Model)) {
        if let Err(trouble) = survive(say!("last-command"), || work(&mut self.model)) {
            self.model.report(trouble);
        }
    }

    /// Starts afresh for a project that has just been opened.
    fn follow_opening(&mut self, ctx: &Context) {
        let opening = self.model.project().map_or(0, |_| self.model.openings());
        if std::mem::replace(&mut self.opening, opening) == opening {
            return;
        }
        (self.views, self.sprites) = Default::default();
        if let Err(error) = self.platform.watch(self.workspace(), ctx) {
            self.model.report(Trouble::Failed(Topic::Watch, say!("changes-on-disk-wont", error)));
        }
    }

    /// What must go on while the window is minimised, when nothing is drawn.
    fn attend(&mut self, ctx: &Context) {
        self.platform.attach(ctx);
        self.model.set_clock(ctx.input(|input| input.time));
        self.follow_opening(ctx);
        let changed = self.platform.take_changes();
        if !changed.is_empty() {
            self.sprites.forget(&changed);
            self.run(ProjectCommand::DiskChanged(changed));
        }
        self.guarded(Model::catch_up);

        let viewport = ctx.input(|input| input.viewport().clone());
        if viewport.close_requested() || viewport.visible() == Some(false) {
            self.run(Command::Keep);
        }
        if viewport.close_requested() && self.model.has_unsaved_work() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            self.run(Command::Leave(Exit::Quit));
        }
    }

    /// A part that has stopped gets another try on another page, or when its message is dismissed.
    fn follow_place(&mut self) {
        let shown = self.model.project().map(|it| (it.place.page.clone(), it.place.tab));
        let has_moved = std::mem::replace(&mut self.shown, shown) != self.shown;
        if has_moved {
            self.views.board.drop_drag();
        }
        let is_told = self.model.notices().failures.contains_key(&Topic::Crash);
        if (has_moved || !is_told) && self.guard.restart() {
            self.views = Views::default();
        }
    }

    /// The command that ends the typing or dragging under way, if this frame ends it.
    fn end_of_gesture(&self, ctx: &Context) -> Option<Command> {
        let gesture = self.model.gesture()?;
        let pressed = |key| ctx.input(|input| input.key_pressed(key));
        let has_focus = ctx.memory(|memory| memory.focused()).is_some_and(|id| id.value() == gesture.control);
        if pressed(Key::Escape) {
            Some(Command::CancelGesture)
        } else if !has_focus && !ctx.input(|input| input.pointer.any_down()) {
            Some(Command::FinishGesture)
        } else {
            // Some input methods keep the space to themselves, and hand it over with the last syllable.
            let ends_word = |it: &Event| matches!(it, Event::Ime(ImeEvent::Commit(text)) if text.ends_with(' '));
            let is_handed_over = ctx.input(|input| input.events.iter().any(ends_word));
            (pressed(Key::Space) || pressed(Key::Enter) || is_handed_over).then(|| ProjectCommand::EndWord.into())
        }
    }

    /// Files that were dropped on the window, and the mouse's own Back and Forward.
    fn outside_commands(&self, ctx: &Context) -> Vec<Command> {
        let unit = portrait::drop_target(ctx);
        ctx.input(|input| {
            let dropped = input.raw.dropped_files.first().map(|file| Command::Dropped(file.path().into(), unit));
            let buttons = [(PointerButton::Extra1, Way::Back), (PointerButton::Extra2, Way::Forward)];
            let pressed = buttons.into_iter().filter(|(button, _)| input.pointer.button_pressed(*button));
            pressed
                .map(|(_, way)| ProjectCommand::Retrace(way).into())
                .chain(dropped)
                .filter(|_| !self.model.is_waiting())
                .collect()
        })
    }

    fn back_up(&mut self, ctx: &Context) {
        if !self.model.project().is_some_and(Project::needs_keeping) {
            return;
        }
        let (now, is_dragging) = ctx.input(|input| (input.time, input.pointer.any_down()));
        if !is_dragging && now - self.last_backup > BACKUP_SECONDS {
            self.last_backup = now;
            let failures = self.model.notices().failures.len();
            self.guarded(Model::keep);
            if self.model.notices().failures.len() != failures {
                ctx.request_repaint();
            }
        } else {
            ctx.request_repaint_after(Duration::from_secs_f64(BACKUP_SECONDS));
        }
    }

    /// Draws one frame, and does what was asked in it.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        // The theme is in force from the next pass on, and nothing can be drawn without its fonts.
        if !ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::unique("is themed")), true)) {
            theme::install(ctx);
            ctx.request_discard("the theme has been installed");
            return ctx.request_repaint();
        }
        self.speech.follow(ctx, &mut self.model);
        self.attend(ctx);
        self.follow_place();

        let is_busy = self.views.board.is_dragging() || self.model.gesture().is_some() || Popup::is_any_open(ctx);
        let has_focus = self.had_focus || ctx.memory(|memory| memory.focused().is_some());
        let shortcuts = self.keyboard.take_commands(ctx, &self.model, is_busy || has_focus);

        let outbox = Outbox::default();
        let shell = Shell { model: &self.model, outbox: &outbox };
        Layout { shell, sprites: &self.sprites, views: &mut self.views, guard: &mut self.guard }.show(ui);
        self.had_focus = ctx.memory(|memory| memory.focused().is_some());
        self.model.frame_drawn();

        // What was typed in this frame counts before a shortcut that saves it.
        let commands =
            Vec::from_iter(outbox.into_commands().into_iter().chain(shortcuts).chain(self.outside_commands(ctx)));
        let mut was_asked = !commands.is_empty();
        let commands = if self.clicks.has_strayed(ctx, &self.model) { Vec::new() } else { commands };
        let was_waiting = self.model.is_waiting();
        commands.into_iter().for_each(|command| self.run(command));
        // A closed dialog's box would keep the keys for one more frame.
        if was_waiting && !self.model.is_waiting() {
            ctx.memory_mut(|memory| memory.stop_text_input());
            self.had_focus = false;
        }
        if let Some(command) = self.end_of_gesture(ctx) {
            self.run(command);
            was_asked = true;
        }
        // A picker's answer may open another.
        while let Some(effect) = self.model.take_effect() {
            window::carry_out(ctx, &*self.platform, &self.model, effect)
                .into_iter()
                .for_each(|command| self.run(command));
        }
        if was_asked {
            ctx.request_repaint();
        }
        self.back_up(ctx);
        self.window.follow(ctx, &*self.platform, &self.model);
    }
}

impl eframe::App for Editor {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.attend(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn save(&mut self, _: &mut dyn eframe::Storage) {
        self.window.stored();
    }

    fn auto_save_interval(&self) -> Duration {
        self.window.storing_interval()
    }
}
