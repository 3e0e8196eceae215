//! The menu bar and its shortcuts.

use eframe::egui::{self, Key, KeyboardShortcut, Modifiers, Ui};
use halfgrid_compiler::{Build, Packages, disk};

use crate::dialogs::Dialog;
use crate::project::Project;

/// What leaves the open project, and so may need its work saved first.
pub enum Request {
    New,
    Open,
    Reopen(Packages),
    Sample,
    Close,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    New,
    Open,
    Save,
    Build,
    Close,
    Quit,
    Redo,
    Undo,
    GoTo,
}

/// Redo stands before Undo, since a shortcut without Shift also matches with it.
const ITEMS: [(&str, Item, &str, bool, Key); 9] = [
    ("File", Item::New, "New Project…", false, Key::N),
    ("File", Item::Open, "Open Project…", false, Key::O),
    ("File", Item::Save, "Save", false, Key::S),
    ("File", Item::Build, "Build Pack", false, Key::B),
    ("File", Item::Close, "Close Project", false, Key::W),
    ("File", Item::Quit, "Quit", false, Key::Q),
    ("Edit", Item::Redo, "Redo", true, Key::Z),
    ("Edit", Item::Undo, "Undo", false, Key::Z),
    ("Edit", Item::GoTo, "Go to Anything…", false, Key::P),
];

fn shortcut(shift: bool, key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers { shift, ..Modifiers::COMMAND }, key)
}

pub fn bar(ui: &mut Ui, project: Option<&mut Project>) -> Option<Request> {
    let pressed = |shift, key| ui.input_mut(|input| input.consume_shortcut(&shortcut(shift, key)));
    let mut chosen =
        ITEMS.iter().find(|it| pressed(it.3, it.4)).map(|it| it.1).or(pressed(false, Key::Y).then_some(Item::Redo));
    egui::MenuBar::new().ui(ui, |ui| {
        for menu in ["File", "Edit"] {
            ui.menu_button(menu, |ui| {
                for &(_, item, label, shift, key) in ITEMS.iter().filter(|it| it.0 == menu) {
                    let step = matches!(item, Item::Undo | Item::Redo)
                        .then(|| project.as_ref()?.document.next_step(item == Item::Undo));
                    let button =
                        egui::Button::new(step.flatten().map_or(label.into(), |name| format!("{label}: {name}")));
                    if ui
                        .add_enabled(
                            step != Some(None),
                            button.shortcut_text(ui.ctx().format_shortcut(&shortcut(shift, key))),
                        )
                        .clicked()
                    {
                        chosen = Some(item);
                    }
                }
            });
        }
        ui.menu_button("View", themes);
        ui.separator();
        ui.add(egui::Label::new(project.as_ref().map_or("", |project| &project.document.notice)).truncate());
    });
    match (chosen?, project) {
        (Item::New, _) => return Some(Request::New),
        (Item::Open, _) => return Some(Request::Open),
        (Item::Close, _) => return Some(Request::Close),
        (Item::Quit, _) => return Some(Request::Quit),
        (_, None) => {}
        (Item::Save, Some(project)) => _ = project.document.save(),
        (Item::Build, Some(project)) => {
            project.document.notice = build(project).unwrap_or_else(|error| format!("No pack was built: {error}"));
        }
        (Item::GoTo, Some(project)) => project.dialog = Some(Dialog::GoTo(String::new(), 0)),
        (item, Some(project)) => project.document.travel(item == Item::Undo),
    }
    ui.ctx().request_repaint();
    None
}

fn build(project: &Project) -> Result<String, Box<dyn std::error::Error>> {
    let workspace = &project.document.workspace;
    let name = format!("{}.hgpack", workspace.package().id);
    disk::write_inside(workspace.root(), &name, &workspace.build(Build::default())?)?;
    Ok(format!("Built {}", workspace.root().join(name).display()))
}

/// In words, since the built-in fonts lack the pictures of egui's own switch.
fn themes(ui: &mut Ui) {
    use egui::ThemePreference::{Dark, Light, System};
    let now = ui.options(|options| options.theme_preference);
    for (theme, label) in [(System, "The system's theme"), (Dark, "Dark"), (Light, "Light")] {
        if ui.radio(now == theme, label).clicked() {
            ui.ctx().set_theme(theme);
        }
    }
}
