//! The screen that shows while no project is open.

use eframe::egui::{Align, Align2, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};
use halfgrid_words::say;

use crate::kit::context::Shell;
use crate::kit::geometry::inset;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls, fonts, menu, paint, theme};
use crate::model::Command;
use crate::model::commands::dialog::{Dialog, Exit, Purpose};

const WIDTH: f32 = 760.0;

/// Says whether it was clicked.
fn door(ui: &mut Ui, icon: Icon, title: &str, about: &str) -> bool {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 132.0), Sense::hover());
    let response = controls::painted(ui, rect, title, Sense::click(), title);
    let (palette, painter, inner) = (theme::of(ui), ui.painter(), inset(rect, 14.0));
    let outline = if response.hovered() || response.has_focus() { (2.0, palette.accent) } else { (1.0, palette.line) };
    painter.rect(rect, theme::CARD_RADIUS, palette.panel, outline, StrokeKind::Inside);
    icons::paint(painter, inner.min + vec2(13.0, 13.0), icon, 26.0, palette.accent);
    painter.text(inner.min + vec2(0.0, 38.0), Align2::LEFT_TOP, title, fonts::bold(theme::LEAD), palette.strong);
    painter.galley(
        inner.min + vec2(0.0, 62.0),
        paint::fitted(painter, about, fonts::plain(12.0), inner.width(), 3, Align::Min),
        palette.weak,
    );
    response.clicked()
}

fn drop_zone(ui: &mut Ui, shell: Shell) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 64.0), Sense::hover());
    let words = if shell.model.host().games().is_empty() {
        say!("or-drop-projects-folder-here")
    } else {
        say!("drop-mod-to-check")
    };
    let (response, palette) = (controls::painted(ui, rect, words, Sense::click(), words), theme::of(ui));
    let is_aimed_at =
        response.hovered() || response.has_focus() || ui.input(|input| !input.raw.hovered_files.is_empty());
    let ink = if is_aimed_at { palette.accent } else { palette.weak };
    paint::dashed_outline(ui.painter(), inset(rect, 1.0), Stroke::new(1.0, ink));
    let lines = paint::fitted(ui.painter(), words, fonts::plain(theme::BODY), rect.width() - 16.0, 3, Align::Center);
    ui.painter().galley(rect.center() - vec2(0.0, lines.size().y / 2.0), lines, ink);
    if response.clicked() {
        shell.send(Command::Pick(Purpose::OpenFile));
    }
}

fn column(ui: &mut Ui, shell: Shell) {
    ui.label(RichText::new("halfgrid").font(fonts::bold(40.0)).strong());
    ui.label(RichText::new(say!("make-fights-on-two-facing")).size(theme::LEAD));
    ui.add_space(20.0);
    let doors = [
        (Icon::Ghost, say!("open-sample"), say!("whole-chapter-of-korean-neon"), Command::Leave(Exit::Sample)),
        (Icon::FolderPlus, say!("new-game"), say!("one-small-fight-to-grow"), Command::Pick(Purpose::NewProject)),
        (Icon::Puzzle, say!("new-mod"), say!("add-to-game-or-change"), Command::Pick(Purpose::BaseOfNewMod)),
        (Icon::FolderOpen, say!("start-open-project"), say!("game-or-mod"), Command::Pick(Purpose::OpenProject)),
    ];
    for row in doors.chunks(if theme::is_narrow(ui) { 2 } else { 4 }) {
        ui.columns(row.len(), |columns| {
            for (ui, (icon, title, about, command)) in columns.iter_mut().zip(row) {
                if door(ui, *icon, title, about) {
                    shell.send(command.clone());
                }
            }
        });
    }
    ui.add_space(theme::GAP);
    drop_zone(ui, shell);
    let holds_projects = shell.model.host().holds_projects();
    if holds_projects {
        blocks::hint(ui, say!("nothing-leaves-your-machine"));
    }
    menu::languages(ui, shell);
    if !shell.model.recent().is_empty() {
        blocks::section(ui, if holds_projects { say!("kept-in-browser") } else { say!("recent") });
    }
    for recent in shell.model.recent() {
        ui.horizontal(|ui| {
            ui.label(icons::text(if recent.bases.is_empty() { Icon::Folder } else { Icon::Puzzle }).weak());
            if ui.link(recent.root.file_name().unwrap_or_default().to_string_lossy()).clicked() {
                shell.send(Command::Leave(Exit::Open(recent.packages())));
            }
            if !holds_projects {
                ui.add(eframe::egui::Label::new(RichText::new(recent.root.display().to_string()).weak()).truncate());
            } else if controls::icon_button(ui, Icon::X, say!("remove-project")).clicked() {
                shell.send(Command::Ask(Dialog::Remove(recent.root.clone())));
            }
            if shell.model.host().has_only_copy(&recent.root) {
                ui.colored_label(theme::of(ui).warning, say!("not-downloaded"))
                    .on_hover_text(say!("not-downloaded-about"));
            }
        });
    }
}

pub fn show(ui: &mut Ui, shell: Shell) {
    let room = ui.available_size();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let width = room.x.min(WIDTH);
        let corner = ui.cursor().min + vec2((room.x - width) / 2.0, (room.y - 420.0).max(0.0) * 0.35);
        ui.scope_builder(UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, 0.0))), |ui| {
            column(ui, shell)
        });
    });
}
