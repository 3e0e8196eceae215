//! Pages that show many definitions at once, and what stands beside a form.

mod characters;
mod unlock_map;

use eframe::egui::{self, Ui};
use halfgrid_compiler::{Key, Usage, count};
use halfgrid_schemas::Table;

pub use characters::roster;
pub use unlock_map::unlocks;

use crate::paint::{self, Bar};
use crate::project::{Page, Project};

/// Works a value out again only when the content or `about` has changed.
pub fn remembered<T: Clone + Send + Sync + 'static>(
    ui: &Ui,
    project: &Project,
    about: impl std::hash::Hash + std::fmt::Debug,
    make: impl FnOnce() -> T,
) -> T {
    let slot = egui::Id::unique(std::any::type_name::<T>());
    let stamp = egui::Id::unique((project.document.workspace.root(), project.document.revision, about));
    let value = ui
        .data(|data| data.get_temp::<(egui::Id, T)>(slot))
        .filter(|(known, _)| *known == stamp)
        .map_or_else(make, |(_, value)| value);
    ui.data_mut(|data| data.insert_temp(slot, (stamp, value.clone())));
    value
}

pub fn about(ui: &mut Ui, project: &mut Project, key: &Key) {
    let workspace = &project.document.workspace;
    ui.strong(format!("{} {}", key.table.noun(), key.id));
    ui.weak(workspace.home(key).map_or("", |home| home.name()));
    if [Table::Characters, Table::Weapons, Table::Souls].contains(&key.table) {
        characters::chart(ui, project);
    }
    let users = remembered(ui, project, key, || {
        Vec::from_iter(project.document.workspace.usages(key).into_iter().map(|Usage { user, .. }| user))
    });
    let mut chosen = None;
    ui.separator();
    ui.strong(if users.is_empty() {
        "Nothing refers to it".into()
    } else {
        format!("Used in {}", count(users.len(), "place"))
    });
    for user in users.chunk_by(|a, b| a == b).take(40).map(|same| &same[0]) {
        if ui.link(user.to_string()).clicked() {
            chosen = Some(user.clone());
        }
    }
    if let Some(user) = chosen {
        project.go(Page::Definition(user));
    }
}

pub fn difficulty(ui: &mut Ui, project: &mut Project) {
    ui.heading("Difficulty across encounters");
    ui.horizontal(|ui| {
        ui.label("Win rate under the policy");
        for &policy in halfgrid_lab::Policy::ALL {
            if ui
                .selectable_label(project.odds.policy() == policy, policy.word())
                .on_hover_text(policy.about())
                .clicked()
            {
                project.odds.policy = Some(policy);
            }
        }
    });
    let workspace = &project.document.workspace;
    let mut chosen = None;
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        18.0,
        workspace.definitions(Table::Encounters).count(),
        |ui, range| {
            for it in workspace.definitions(Table::Encounters).skip(range.start).take(range.len()) {
                let rate = project.odds.rate(ui.ctx(), &project.document, &it.key, None);
                let note = rate.map_or("…".into(), |rate| {
                    rate.map_or("can't be played".into(), |rate| format!("{:.0}%", rate * 100.0))
                });
                let bar = Bar {
                    label: it.name(&project.language).into(),
                    parts: Vec::from_iter(rate.flatten().map(|rate| (rate, paint::ACCENT))),
                    note,
                };
                chosen = paint::bars(ui, &[bar], 1.0, None).map(|_| it.key.clone()).or(chosen.take());
            }
        },
    );
    if let Some(key) = chosen {
        project.go(Page::Definition(key));
    }
}
