//! What a playtester sees of a run beyond what is next: its map, and the choice of a party before it starts.

use eframe::egui::{ComboBox, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::{Member, Party};
use halfgrid_schemas::{Stat, Table};
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, portrait, theme};
use crate::model::commands::command::ProjectCommand;
use crate::model::playback::campaign::RunSoFar;

pub fn map(ui: &mut Ui, cx: Context, RunSoFar { run, .. }: &RunSoFar) {
    blocks::section(ui, say!("map"));
    let (outline, teller, palette) = (run.outline(), cx.teller(), theme::of(ui));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        for (stage, fights) in outline.stages().iter().enumerate() {
            let mut names = teller.names(Table::Encounters, fights);
            names.extend(teller.names(Table::Offers, outline.offers(stage)));
            let (icon, ink) = match stage.cmp(&run.stage()) {
                std::cmp::Ordering::Less => (Icon::CircleCheck, palette.good),
                std::cmp::Ordering::Equal => (Icon::Flag, palette.accent),
                std::cmp::Ordering::Greater => {
                    (if fights.is_empty() { Icon::Tent } else { Icon::Swords }, palette.weak)
                }
            };
            blocks::remark(
                ui,
                icon,
                ink,
                format!("{}. {}", stage + 1, if names.is_empty() { say!("rest").into() } else { names.join(" / ") }),
            );
        }
    });
}

/// Gives the new choice. `None` among the choices is the character's own, or nothing.
fn choose(
    ui: &mut Ui,
    cx: Context,
    label: &str,
    table: Table,
    now: Option<&str>,
    absent: &str,
) -> Option<Option<String>> {
    let (teller, mut picked) = (cx.teller(), None);
    let shown = format!("{label}: {}", now.map_or(absent, |id| teller.name(table, id)));
    ComboBox::from_id_salt(label)
        .selected_text(shown)
        .width(ui.available_width().min(330.0))
        .height(330.0)
        .truncate()
        .show_ui(ui, |ui| {
            let ids = cx.workspace().definitions(table).map(|it| Some(&*it.key.id));
            for id in std::iter::once(None).chain(ids) {
                if ui.selectable_label(id == now, id.map_or(absent, |id| teller.name(table, id))).clicked() {
                    picked = Some(id.map(String::from));
                }
            }
        });
    now.and_then(|id| teller.sentence(&Key::new(table, id)))
        .into_iter()
        .for_each(|it| _ = blocks::paragraph(ui, RichText::new(it).small().weak()));
    picked
}

fn build(ui: &mut Ui, cx: Context, pack: &halfgrid_game::Pack, member: &mut Member) {
    let key = Key::new(Table::Characters, &member.character);
    let own = |table| pack.own_skill(&key.id, table).map_or(say!("none"), |id| cx.teller().name(table, id));
    cx.teller().sentence(&key).into_iter().for_each(|it| _ = blocks::paragraph(ui, RichText::new(it).small().weak()));
    let passives = cx.teller().body(&key).and_then(|it| it.character()).map(|it| it.passives.values());
    if passives.is_some_and(|it| it.iter().any(|(id, _)| ***id == *Stat::AnyWeapon.word()))
        && let Some(id) =
            choose(ui, cx, say!("build-weapon"), Table::Weapons, member.weapon.as_deref(), own(Table::Weapons))
    {
        member.weapon = id.map(Into::into);
    }
    if let Some(id) =
        choose(ui, cx, say!("build-second-weapon"), Table::Weapons, member.second_weapon.as_deref(), say!("none"))
    {
        member.second_weapon = id.map(Into::into);
    }
    if let Some(id) = choose(ui, cx, say!("build-soul"), Table::Souls, member.soul.as_deref(), own(Table::Souls)) {
        member.soul = id.map(Into::into);
    }
}

/// Only the characters that the tester has earned are offered.
pub fn party(ui: &mut Ui, cx: Context, RunSoFar { pack, run, progress, .. }: &RunSoFar) {
    let before = Party { members: run.party().iter().map(|it| it.member.clone()).collect(), ..Party::default() };
    let (mut party, most) = (before.clone(), run.outline().party_size());
    blocks::hint(ui, say!("choose-up-to-most", most));
    ui.horizontal_wrapped(|ui| {
        for id in progress.roster(pack) {
            let seat = party.members.iter().position(|it| *it.character == *id);
            let can_change = if seat.is_some() { party.members.len() > 1 } else { party.members.len() < most };
            let button = eframe::egui::Button::new(cx.teller().name(Table::Characters, id)).selected(seat.is_some());
            if ui.add_enabled(can_change, button).clicked() {
                match seat {
                    Some(seat) => _ = party.members.remove(seat),
                    None => party.members.push(Member::of(id)),
                }
            }
        }
    });
    for member in &mut party.members {
        let key = Key::new(Table::Characters, &member.character);
        ui.push_id(&key, |ui| {
            let is_open_id = ui.scope_id().with("is open");
            let mut is_open = ui.data(|data| data.get_temp(is_open_id)).unwrap_or(false);
            ui.horizontal(|ui| {
                portrait::show(ui, cx, &key, theme::FINGER);
                let icon = if is_open { Icon::ChevronDown } else { Icon::ChevronRight };
                is_open ^=
                    controls::button(ui, icon, &say!("build-of-name", name = cx.project.name_of(&key))).clicked();
            });
            ui.data_mut(|data| data.insert_temp(is_open_id, is_open));
            if is_open {
                build(ui, cx, pack, member);
            }
        });
    }
    if party != before {
        cx.send(ProjectCommand::TryParty(Some(party)));
    }
}
