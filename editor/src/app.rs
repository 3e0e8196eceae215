//! The window: the welcome screen, or the open project.

use std::path::{Path, PathBuf};

use eframe::egui::{self, Ui, ViewportCommand};
use halfgrid_compiler::{Packages, Workspace, disk};
use halfgrid_sample::Template;

use crate::menus::{self, Request};
use crate::project::Project;

/// The editor.
pub struct Editor {
    /// The folder for the recent list, the sample's copy and unsaved work.
    storage: PathBuf,
    project: Option<Project>,
    recent: Vec<(PathBuf, Vec<PathBuf>)>,
    /// What waits for an answer about unsaved work.
    pending: Option<Request>,
    error: String,
    title: String,
}

impl Editor {
    /// An editor on its welcome screen. It keeps its own files in `storage`.
    pub fn new(storage: PathBuf) -> Self {
        let recent =
            std::fs::read(storage.join("recent.json")).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self {
            storage,
            project: None,
            recent: recent.unwrap_or_default(),
            pending: None,
            error: String::new(),
            title: String::new(),
        }
    }

    /// Opens a project, or says on the welcome screen why it can't.
    pub fn open(&mut self, packages: &Packages) {
        match Workspace::open(packages) {
            Ok(workspace) => {
                let bases = packages.bases.iter().filter_map(|base| base.canonicalize().ok()).collect();
                self.recent.retain(|(root, _)| root != workspace.root());
                self.recent.insert(0, (workspace.root().into(), bases));
                self.recent.truncate(8);
                let _only_a_convenience = serde_json::to_vec(&self.recent)
                    .map(|bytes| disk::write(&self.storage.join("recent.json"), &bytes));
                self.project = Some(Project::new(workspace, &self.storage));
                self.error = String::new();
            }
            Err(error) => (self.project, self.error) = (None, error.to_string()),
        }
    }

    /// Opens this user's copy of the built-in sample, and makes it the first time.
    pub fn open_sample(&mut self) {
        let folder = self.storage.join("sample");
        if folder.join(halfgrid_compiler::MANIFEST).exists() {
            self.open(&Packages::new(folder));
        } else {
            self.create(Template::Sample, &folder);
        }
    }

    /// The open project as it stands, with unsaved edits.
    pub fn workspace(&self) -> Option<&Workspace> {
        self.project.as_ref().map(|project| &project.document.workspace)
    }

    fn create(&mut self, template: Template, folder: &Path) {
        match template.create(folder) {
            Ok(()) => self.open(&Packages::new(folder)),
            Err(error) => {
                self.project = None;
                self.error = format!("can't make a project in {}: {error}", folder.display());
            }
        }
    }

    fn carry_out(&mut self, request: Request, ctx: &egui::Context) {
        let pick = |title: &str| rfd::FileDialog::new().set_title(title).pick_folder();
        match request {
            Request::New => {
                if let Some(folder) = pick("An empty folder for the new project") {
                    self.create(Template::Game, &folder);
                }
            }
            Request::Open => {
                if let Some(folder) = pick("A folder with a halfgrid.json") {
                    self.open(&Packages::new(folder));
                }
            }
            Request::Reopen(packages) => self.open(&packages),
            Request::Sample => self.open_sample(),
            Request::Close => self.project = None,
            Request::Quit => {
                self.project = None;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn welcome(&self, ui: &mut Ui) -> Option<Request> {
        let mut request = None;
        ui.add_space(ui.available_height() * 0.18);
        ui.label(egui::RichText::new("halfgrid").size(40.0).strong());
        ui.label("Place units, check them, and watch the battle.");
        ui.add_space(16.0);
        for (label, wanted) in
            [("New project…", Request::New), ("Open project…", Request::Open), ("Open the sample", Request::Sample)]
        {
            request = ui.add_sized([220.0, 32.0], egui::Button::new(label)).clicked().then_some(wanted).or(request);
        }
        ui.add_space(16.0);
        ui.colored_label(ui.visuals().error_fg_color, &self.error);
        ui.strong(if self.recent.is_empty() { "" } else { "Recent" });
        for (root, bases) in &self.recent {
            if ui.link(root.display().to_string()).clicked() {
                let mut packages = Packages::new(root);
                packages.bases = bases.clone();
                request = Some(Request::Reopen(packages));
            }
        }
        request
    }

    /// Draws one frame, and does what was asked in it.
    pub fn show(&mut self, ui: &mut Ui) {
        ui.visuals_mut().weak_text_alpha = 0.9;
        let mut request = egui::Panel::top("menus").show(ui, |ui| menus::bar(ui, self.project.as_mut())).inner;
        match &mut self.project {
            Some(project) => project.show(ui),
            None => {
                request = egui::CentralPanel::default()
                    .show(ui, |ui| ui.vertical_centered(|ui| self.welcome(ui)).inner)
                    .inner
                    .or(request);
            }
        }
        let unsaved = self.project.as_ref().is_some_and(|project| !project.document.saved.is_empty());
        if unsaved && ui.input(|input| input.viewport().close_requested()) {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
            request = Some(Request::Quit);
        }
        self.pending = request.or(self.pending.take());
        let may_go_on = self.pending.as_ref().and_then(|_| {
            self.project.as_mut().filter(|_| unsaved).map_or(Some(true), |project| crate::dialogs::unsaved(ui, project))
        });
        if let Some((request, true)) = may_go_on.and_then(|go| self.pending.take().zip(Some(go))) {
            self.carry_out(request, ui.ctx());
        }
        let name = self.workspace().map_or(String::new(), |workspace| {
            format!("{}{} - ", workspace.package().id, if unsaved { " (unsaved)" } else { "" })
        });
        if std::mem::replace(&mut self.title, format!("{name}halfgrid")) != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(self.title.clone()));
        }
    }
}

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
