//! Above a page: the way back, its name, its tabs, and what can be done to it.

use eframe::egui::{Align, Label, Layout, Popup, RichText, Ui};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{controls, fonts, menu, theme};
use crate::model::commands::actions::Group;
use crate::model::commands::command::ProjectCommand;
use crate::model::document::overview;
use crate::model::document::place::{Page, Way};
use crate::model::wording::labels;

fn title(cx: Context, page: &Page) -> String {
    match page {
        Page::Definition(key) => cx.project.name_of(key).into(),
        Page::Table(table) => cx.teller().table(*table),
        Page::File(path) => cx.project.file_name(path),
        _ => overview::of(page).map_or("", |it| it.name).into(),
    }
}

fn name(ui: &mut Ui, cx: Context, page: &Page) {
    ui.label(icons::text(icons::page(page)).font(fonts::icons(18.0)).color(theme::of(ui).accent));
    let label = ui.add(Label::new(RichText::new(title(cx, page)).font(fonts::bold(theme::TITLE)).strong()).truncate());
    if let Page::Definition(key) = page {
        label.on_hover_text(format!("{} {}", labels::noun(key.table), key.id));
    }
}

pub fn show(ui: &mut Ui, cx: Context) {
    let place = &cx.project.place;
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        for (way, icon, name) in
            [(Way::Back, Icon::ArrowLeft, say!("go-back")), (Way::Forward, Icon::ArrowRight, say!("go-forward"))]
        {
            if ui
                .add_enabled_ui(cx.project.trail.leads(way), |ui| controls::icon_button(ui, icon, name))
                .inner
                .clicked()
            {
                cx.send(ProjectCommand::Retrace(way));
            }
        }
        let tabs = Some(place.page.tabs()).filter(|tabs| tabs.len() > 1).unwrap_or_default();
        let right = |ui: &mut Ui| {
            if place.definition().is_some() {
                let button = controls::icon_button(ui, Icon::Ellipsis, Group::Definition.title());
                Popup::menu(&button).show(|ui| menu::group(ui, cx.shell, Group::Definition));
            }
            for &tab in tabs.iter().rev() {
                if controls::option(ui, tab.name(), place.tab == tab).clicked() {
                    cx.send(ProjectCommand::OpenTab(tab));
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| name(ui, cx, &place.page));
        };
        ui.with_layout(Layout::right_to_left(Align::Center), right);
    });
    let is_foreign = |key| cx.workspace().home(key).is_some_and(|home| !cx.workspace().owns(home));
    if place.definition().is_some_and(is_foreign) {
        crate::kit::blocks::remark(ui, Icon::Puzzle, theme::of(ui).weak, say!("this-is-base-games-what"));
    }
    ui.add_space(4.0);
}
