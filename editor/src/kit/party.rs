//! The party that is tried: its members, and their builds.

use eframe::egui::{CollapsingHeader, Sense, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::{Battle, Member, Party};
use halfgrid_schemas::{Stat, Table};
use halfgrid_words::say;

use super::context::Context;
use super::form::{self, Keys};
use super::icons::Icon;
use super::{blocks, controls, picker, portrait};
use crate::model::commands::command::ProjectCommand;

/// The keys of a build that there is something to choose for, or that are set.
fn keys_of(cx: Context, member: &Member) -> Vec<&'static str> {
    let body = |table, id: Option<&str>| cx.teller().body(&Key::new(table, id?));
    let own = body(Table::Characters, Some(&member.character)).and_then(|it| it.character());
    let takes_any = own.is_some_and(|it| it.passives.values().iter().any(|(id, _)| ***id == *Stat::AnyWeapon.word()));
    let has_levels =
        |weapon| body(Table::Weapons, weapon).and_then(|it| it.weapon()).is_some_and(|it| !it.levels.is_empty());
    let soul = body(Table::Souls, member.soul.as_deref().or(own.and_then(|it| it.soul.as_deref())));
    let keys = [
        ("level", member.level.is_some() || own.is_some_and(|it| !it.levels.is_empty())),
        ("weapon", member.weapon.is_some() || takes_any),
        (
            "weapon_level",
            member.weapon_level.is_some() || has_levels(member.weapon.as_deref().or(own.map(|it| &*it.weapon))),
        ),
        ("second_weapon_level", member.second_weapon_level.is_some() || has_levels(member.second_weapon.as_deref())),
        (
            "soul_level",
            member.soul_level.is_some() || soul.and_then(|it| it.soul()).is_some_and(|it| !it.levels.is_empty()),
        ),
    ];
    keys.into_iter().filter(|it| it.1).map(|it| it.0).chain(["second_weapon", "soul", "relics"]).collect()
}

fn builds(ui: &mut Ui, cx: Context, party: &Party, opening: Option<&Battle>) {
    for (seat, member) in party.members.iter().enumerate() {
        let name = cx.teller().name(Table::Characters, &member.character);
        let header = CollapsingHeader::new(say!("build-of-name", name)).id_salt(("build", seat));
        let shown =
            header.show_unindented(ui, |ui| form::party(ui, cx, party, Some(seat), Keys::Only(&keys_of(cx, member))));
        let unit =
            opening.and_then(|it| it.units().find(|unit| unit.about().id() == &*member.character && unit.is_slot()));
        if let Some((gauge, hp)) =
            unit.filter(|_| shown.body_returned.is_some()).and_then(|it| Some((it.gauge()?, it.max_hp())))
        {
            blocks::hint(ui, say!("starts-with-gauge-and-hp", name, gauge, hp));
        }
    }
    CollapsingHeader::new(say!("partys-relics-and-cards"))
        .show_unindented(ui, |ui| form::party(ui, cx, party, None, Keys::Only(&["relics", "cards"])));
}

/// `usual` are those who play if no party is tried, and `most` is how many fit. `opening` is a battle of theirs at its start.
pub fn show(ui: &mut Ui, cx: Context, usual: &[&str], most: usize, opening: Option<&Battle>) {
    let party = cx.project.party.clone().unwrap_or_else(|| Party::of(usual));
    let change = |change: &dyn Fn(&mut Vec<Member>)| {
        let mut party = party.clone();
        change(&mut party.members);
        cx.send(ProjectCommand::TryParty(Some(party)));
    };
    let is_free = |key: &Key| party.members.iter().all(|it| *it.character != *key.id);
    ui.horizontal_wrapped(|ui| {
        for (seat, member) in party.members.iter().enumerate() {
            let key = Key::new(Table::Characters, &member.character);
            let name = say!("party-member-seat-name", seat = seat + 1, name = cx.project.name_of(&key));
            let rect = portrait::show(ui, cx, &key, 34.0).rect;
            let button = controls::painted(ui, rect, ("seat", seat), Sense::click(), &name).on_hover_text(&name);
            if let Some(other) = picker::existing(cx, &button, &[Table::Characters], is_free) {
                change(&|members| members[seat] = Member::of(&other.id));
            }
        }
        if party.members.len() < most {
            let button = controls::icon_button(ui, Icon::Plus, say!("add-to-party"));
            if let Some(new) = picker::existing(cx, &button, &[Table::Characters], is_free) {
                change(&|members| members.push(Member::of(&new.id)));
            }
        }
        if party.members.len() > 1 && controls::icon_button(ui, Icon::Minus, say!("leave-last-one-behind")).clicked() {
            change(&|members| _ = members.pop());
        }
        if cx.project.party.is_some()
            && controls::icon_button(ui, Icon::RotateCcw, say!("back-to-usual-party")).clicked()
        {
            cx.send(ProjectCommand::TryParty(None));
        }
    });
    blocks::hint(
        ui,
        if cx.project.party.is_some() { say!("you-are-trying-this-party") } else { say!("click-face-to-try-someone") },
    );
    let is_character = |it: &Member| {
        cx.teller().body(&Key::new(Table::Characters, &it.character)).is_some_and(|it| it.character().is_some())
    };
    if !party.members.is_empty() && party.members.iter().all(is_character) {
        builds(ui, cx, &party, opening);
    }
}
