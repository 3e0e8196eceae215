//! What shipping the content would do to players' saves and to mods.

use std::path::Path;

use eframe::egui::{ScrollArea, Ui};
use halfgrid_jobs::update::Shipped;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, theme};
use crate::model::Command;
use crate::model::commands::command::ProjectCommand;
use crate::model::commands::dialog::Purpose;

/// Past this many, a count serves better.
const MOST_SHOWN: usize = 200;

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn files(ui: &mut Ui, cx: Context, shipped: &Shipped) {
    ui.horizontal_wrapped(|ui| {
        let picks = [
            (Purpose::ShippedPack, Icon::Package, say!("shipped-pack-name", name = file_name(&shipped.pack))),
            (Purpose::ShippedMod, Icon::Plus, Purpose::ShippedMod.title().into()),
            (Purpose::ShippedSave, Icon::Plus, Purpose::ShippedSave.title().into()),
        ];
        for (purpose, icon, label) in picks {
            if controls::button(ui, icon, &label).clicked() {
                cx.send(Command::Pick(purpose));
            }
        }
    });
    ui.horizontal_wrapped(|ui| {
        for path in shipped.mods.iter().chain(&shipped.saves) {
            if controls::button(ui, Icon::X, &file_name(path)).on_hover_text(say!("leave-file-out")).clicked() {
                let mut shipped = shipped.clone();
                shipped.mods.retain(|it| it != path);
                shipped.saves.retain(|it| it != path);
                cx.send(ProjectCommand::SetShipped(shipped));
            }
        }
    });
}

pub fn show(ui: &mut Ui, cx: Context) {
    let shipped = &cx.project.shipped;
    if shipped.pack.as_os_str().is_empty() {
        if blocks::empty(ui, Icon::PackageCheck, say!("update-check-about"), Some(Purpose::ShippedPack.title())) {
            cx.send(Command::Pick(Purpose::ShippedPack));
        }
        return;
    }
    files(ui, cx, shipped);
    let problems = cx.project.update_problems();
    let problems = match &*problems {
        Ok(problems) => problems,
        Err(why) => return drop(blocks::problem(ui, true, why)),
    };
    let breaks = problems.iter().filter(|it| it.is_error()).count();
    if breaks == 0 {
        blocks::remark(ui, Icon::Check, theme::of(ui).good, say!("update-breaks-nothing"));
    } else {
        blocks::section(ui, &say!("update-breaks-count", count = breaks));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for it in problems.iter().take(MOST_SHOWN) {
            blocks::card(ui, |ui| {
                ui.set_width(ui.available_width());
                blocks::problem(ui, it.is_error(), cx.teller().problem(it));
                blocks::hint(ui, &it.location.file);
            });
        }
        if problems.len() > MOST_SHOWN {
            blocks::hint(ui, say!("update-and-more", count = problems.len() - MOST_SHOWN));
        }
    });
}
