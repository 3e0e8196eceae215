//! Playing a campaign through: what shows between its fights.

use eframe::egui::{RichText, ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::campaign::{Next, Run};
use halfgrid_schemas::Table;
use halfgrid_words::say;

use super::offer;
use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::{blocks, controls, party, portrait, theme, thumbnail};
use crate::model::playback::campaign::{CampaignCommand, Leg, RunSoFar, Ways};
use crate::model::wording::{self, labels};

const BOARD_WIDTH: f32 = 230.0;

fn party(ui: &mut Ui, cx: Context, run: &Run) {
    for (companion, full) in run.party().iter().zip(run.full_hp().into_iter().flatten()) {
        let key = Key::new(Table::Characters, &companion.member.character);
        let state = match companion.member.hp {
            _ if companion.fallen => say!("state-fallen").into(),
            Some(hp) => format!("{hp} / {full} HP"),
            None => say!("unhurt").into(),
        };
        ui.horizontal_wrapped(|ui| {
            portrait::show(ui, cx, &key, 28.0);
            ui.label(format!("{}, {state}", cx.project.name_of(&key)));
            blocks::hint(ui, cx.teller().build(&companion.member).join(", "));
        });
    }
}

fn setting_out(ui: &mut Ui, cx: Context, so_far @ RunSoFar { run, progress, .. }: &RunSoFar) {
    let (outline, is_tester) = (run.outline(), cx.shell.model.is_playtest);
    if is_tester {
        super::setting_out::party(ui, cx, so_far);
    } else {
        let offered = outline.offered_party();
        party::show(
            ui,
            cx,
            &Vec::from_iter(offered.members.iter().map(|it| &*it.character)),
            outline.party_size(),
            None,
        );
    }
    ui.horizontal_wrapped(|ui| {
        for curse in if is_tester { outline.open_curses(progress) } else { outline.curses() } {
            let mut is_taken = cx.project.campaign.route.curses.iter().any(|it| it == curse);
            let tick = ui.checkbox(&mut is_taken, say!("curse-curse", curse = cx.teller().name(Table::Curses, curse)));
            if tick.on_hover_text(cx.teller().sentence(&Key::new(Table::Curses, curse)).unwrap_or_default()).changed() {
                cx.send(CampaignCommand::ToggleCurse(curse.into()));
            }
        }
    });
}

fn ways(ui: &mut Ui, cx: Context, fights: &[&str], offers: &[&str]) {
    ui.horizontal_wrapped(|ui| {
        for &id in fights
            .iter()
            .filter(|id| thumbnail::show(ui, cx, &Key::new(Table::Encounters, id), BOARD_WIDTH, "").clicked())
        {
            cx.send(CampaignCommand::Enter(id.into()));
        }
        for &id in offers {
            let key = Key::new(Table::Offers, id);
            let icon = cx.teller().body(&key).and_then(|it| it.offer()).map(|it| icons::offer(it.kind));
            if controls::primary(ui, icon, cx.project.name_of(&key)).clicked() {
                cx.send(CampaignCommand::Go(Leg::Visit(id.into())));
            }
        }
    });
}

fn next(ui: &mut Ui, cx: Context, so_far: &RunSoFar) {
    let run = &so_far.run;
    let stage = say!("stage-stage-of-stages", stage = run.stage() + 1, stages = run.outline().stages().len());
    let title = |ui: &mut Ui, text: String| ui.label(RichText::new(text).heading().strong());
    match run.next() {
        Next::Fight(offered) => {
            title(
                ui,
                format!(
                    "{stage}: {}",
                    if offered.len() > 1 { say!("choose-fight") } else { say!("click-fight-to-enter-it") }
                ),
            );
            ways(ui, cx, &offered, &[]);
        }
        Next::Ways { fights, offers } => {
            title(ui, if fights.len() + offers.len() > 1 { format!("{stage}: {}", say!("choose-way")) } else { stage });
            ways(ui, cx, &fights, &offers);
        }
        Next::Offer => {
            if let Some(open) = run.offer(&so_far.progress) {
                title(ui, format!("{stage}: {}", cx.teller().name(Table::Offers, &open.offer)));
                offer::open(ui, cx, so_far, &open);
            }
        }
        Next::Rest => {
            title(ui, say!("stage-rest", stage));
            if controls::primary(ui, Some(Icon::Tent), say!("rest")).clicked() {
                cx.send(CampaignCommand::Go(Leg::Rest));
            }
        }
        Next::Cleared => _ = title(ui, say!("campaign-is-cleared").into()),
        Next::Lost => _ = title(ui, say!("run-ended-at-stage-stage", stage = run.stage() + 1)),
        _ => {}
    }
    if so_far.run.is_over() && cx.shell.model.is_playtest {
        ui.horizontal_wrapped(|ui| {
            start_new_run(ui, cx);
            super::result::download(ui, cx);
        });
    }
}

fn start_new_run(ui: &mut Ui, cx: Context) {
    if controls::button(ui, Icon::RotateCcw, say!("start-new-run")).clicked() {
        cx.send(CampaignCommand::Restart);
    }
}

pub fn between_fights(ui: &mut Ui, cx: Context, key: &Key) {
    ScrollArea::vertical().id_salt(key).auto_shrink(false).show(ui, |ui| {
        match &*cx.project.campaign.so_far(&cx.project.document) {
            Err(why) => {
                blocks::problem(ui, true, wording::quoted(&say!("cannot-be-played", why)));
                if !cx.shell.model.is_playtest {
                    party::show(ui, cx, &[], cx.workspace().rules().max_allies as usize, None);
                } else if controls::button(ui, Icon::RotateCcw, say!("back-to-usual-party")).clicked() {
                    cx.send(crate::model::commands::command::ProjectCommand::TryParty(None));
                }
            }
            Ok(so_far @ RunSoFar { run, detour, legs, .. }) => {
                detour.iter().for_each(|detour| _ = blocks::problem(ui, false, wording::quoted(detour)));
                blocks::card(ui, |ui| next(ui, cx, so_far));
                blocks::section(ui, say!("party"));
                if *legs == 0 {
                    setting_out(ui, cx, so_far);
                    offer::shop(ui, cx, so_far);
                } else {
                    party(ui, cx, run);
                }
                ui.add_space(theme::GAP);
                if cx.shell.model.is_playtest {
                    super::setting_out::map(ui, cx, so_far);
                    ui.spacing_mut().interact_size.y = 0.0;
                    self::so_far(ui, cx);
                } else if *legs > 0 {
                    start_new_run(ui, cx);
                }
            }
        }
    });
}

pub fn so_far(ui: &mut Ui, cx: Context) {
    let so_far = cx.project.campaign.so_far(&cx.project.document);
    let Ok(RunSoFar { run, progress, pack, .. }) = &*so_far else { return };
    let teller = cx.teller();
    blocks::section(ui, say!("campaign-this-run"));
    if run.fought().is_empty() {
        blocks::hint(ui, say!("no-fight-has-been-fought"));
    }
    for fight in run.fought() {
        let outcome = labels::outcome(fight.outcome);
        blocks::paragraph(
            ui,
            say!(
                "fight-outcome-in-turns",
                fight = teller.name(Table::Encounters, &fight.encounter),
                outcome,
                turns = say!("count-turn", count = fight.turns)
            ),
        );
    }
    let mut gains = offer::money(cx, run.purse(), progress);
    gains.extend(teller.names(Table::Items, progress.items.keys().map(|it| &**it).chain(run.relics())));
    gains.extend(teller.names(Table::Cards, run.cards()));
    if !gains.is_empty() {
        blocks::remark(ui, Icon::Gift, theme::of(ui).warning, gains.join(", "));
    }
    for ways in Ways::of(progress, pack) {
        let icon = if ways.is_unlocked { Icon::LockOpen } else { Icon::Lock };
        let words = say!(
            "character-share-earned",
            character = teller.name(Table::Characters, &ways.character),
            share = ways.percent
        );
        blocks::remark(ui, icon, theme::of(ui).weak, words);
    }
}
