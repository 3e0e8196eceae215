//! A campaign as a map: its stages in order, what they give, how many runs get there, and where unlocks are earned.

use eframe::egui::{Align, Layout, ProgressBar, RichText, ScrollArea, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_jobs::runs::Runs;
use halfgrid_jobs::shifts;
use halfgrid_lab::campaign::{MOST_RUNS, StageTotals};
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Campaign, CampaignStage, StageKind};
use halfgrid_words::say;
use serde_json::{Value, json};

use crate::kit::context::Context;
use crate::kit::form::{self, Keys};
use crate::kit::icons::{self, Icon};
use crate::kit::reorder::{self, Item};
use crate::kit::{blocks, controls, party, picker, players, portrait, study, theme, thumbnail};
use crate::model::document::place::Page;
use crate::model::editing::board::encounter;
use crate::model::editing::edit::Edit;
use crate::model::wording::all_of;

const BOARD_WIDTH: f32 = 150.0;
const FACTS_WIDTH: f32 = 190.0;

#[derive(Default)]
pub struct CampaignView {
    /// The stage whose form is open, as it was when it was last drawn.
    selected: Option<(Key, usize, CampaignStage)>,
    /// The stages that were drawn last.
    stages: Vec<CampaignStage>,
}

struct Map<'a> {
    cx: Context<'a>,
    key: &'a Key,
    campaign: &'a Campaign,
    runs: Option<&'a Runs>,
    /// The runs before the changes, and the stage that each stage was then.
    before: Option<(&'a Runs, Vec<Option<usize>>)>,
}

fn kind(stage: &CampaignStage) -> (Icon, &'static str) {
    match stage.kind {
        StageKind::Choice { .. } => (Icon::Split, say!("player-chooses")),
        StageKind::Pool { .. } => (Icon::Dices, say!("drawn-by-lot")),
        StageKind::Rest { .. } => (Icon::Tent, say!("rest")),
        _ => (Icon::Swords, say!("fight")),
    }
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

impl Map<'_> {
    fn written_stages(&self) -> Vec<Value> {
        let stages = self.cx.project.definition(self.key).map(|it| it.value()["stages"].take());
        stages.and_then(|stages| serde_json::from_value(stages).ok()).unwrap_or_default()
    }

    fn totals(&self, index: usize) -> Option<(&StageTotals, u64)> {
        let totals = &self.runs.filter(|it| it.totals.stages.len() == self.campaign.stages.len())?.totals;
        Some((totals.stages.get(index)?, totals.runs))
    }

    /// The share of runs that came to a stage before the changes.
    fn share_before(&self, index: usize) -> Option<f64> {
        let (Runs { totals, .. }, origins) = self.before.as_ref()?;
        Some(percent(totals.stages.get((*origins.get(index)?)?)?.reached, totals.runs))
    }

    fn facts(&self, ui: &mut Ui, index: usize, stage: &CampaignStage) {
        let (teller, palette) = (self.cx.teller(), theme::of(ui));
        if let Some((totals, runs)) = self.totals(index) {
            let share = percent(totals.reached, runs);
            let bar = ui.add(ProgressBar::new(share as f32 / 100.0).desired_height(4.0).fill(palette.accent)).rect;
            ui.weak(say!("share-of-runs-get-here", share = format!("{share:.0}")));
            if let Some(before) = self.share_before(index).filter(|it| it.round() != share.round()) {
                let at = bar.lerp_inside(vec2(before as f32 / 100.0, 0.5));
                ui.painter().circle(at, 4.0, palette.ground, (1.5, palette.strong));
                ui.label(RichText::new(say!("was-old", old = format!("{before:.0}%"))).small().weak());
            }
        }
        if let Some(things) =
            stage.reward.as_ref().map(|reward| teller.reward(reward)).filter(|things| !things.is_empty())
        {
            blocks::remark(ui, Icon::Gift, palette.warning, things.join(", "));
        }
        for earning in self.runs.iter().flat_map(|it| &it.unlocks).filter(|it| it.stage == Some(index)) {
            blocks::remark(
                ui,
                Icon::LockOpen,
                palette.good,
                say!("character-is-earned-here", character = teller.name(Table::Characters, &earning.character)),
            );
        }
    }

    fn fights(&self, ui: &mut Ui, index: usize, stage: &CampaignStage) {
        if let StageKind::Rest { rest, .. } = &stage.kind {
            let share = rest.heal_percent;
            let words =
                if rest.revive { say!("heals-share-hp-and-revives", share) } else { say!("heals-share-hp", share) };
            ui.horizontal(|ui| ui.label(words));
        }
        for (id, reward) in stage.fights() {
            let key = Key::new(Table::Encounters, id);
            let totals = self.totals(index).and_then(|(totals, _)| totals.fights.get(&**id)).filter(|it| it.fought > 0);
            let won = totals.map_or(String::new(), |it| {
                format!("{}%", halfgrid_lab::percent(1.0 - it.lost as f64 / it.fought as f64))
            });
            let waves = encounter(self.cx.workspace(), &key).map(|it| it.last_wave()).filter(|&last| last > 0);
            let mut notes = Vec::from_iter(waves.map(|last| say!("waves-waves", waves = last + 1)));
            notes.extend(
                reward.iter().flat_map(|reward| self.cx.teller().reward(reward)).map(|thing| format!("+ {thing}")),
            );
            ui.allocate_ui_with_layout(thumbnail::size(BOARD_WIDTH), Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if thumbnail::show(ui, self.cx, &key, BOARD_WIDTH, &won).clicked() {
                    self.cx.send(Page::Definition(key));
                }
                if !notes.is_empty() {
                    blocks::paragraph(ui, RichText::new(notes.join(", ")).small().weak());
                }
            });
        }
    }

    /// Says whether its form was asked for.
    fn stage(&self, ui: &mut Ui, index: usize, stage: &CampaignStage, is_selected: bool) -> bool {
        let item = Item { list: ui.scope_id().with("stages"), index };
        let outline = if is_selected { (2.0, theme::of(ui).accent) } else { (1.0, theme::of(ui).line) };
        let mut is_asked = false;
        let card = blocks::card_frame(ui).stroke(outline).show(ui, |ui| {
            ui.take_available_width();
            ui.horizontal_top(|ui| {
                item.grip(ui, &say!("move-stage-stage", stage = index + 1));
                ui.allocate_ui_with_layout(vec2(FACTS_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
                    ui.set_width(FACTS_WIDTH);
                    ui.horizontal(|ui| {
                        let (icon, title) = kind(stage);
                        ui.label(icons::text(icon).weak());
                        ui.label(blocks::bold(format!("{}. {title}", index + 1)).strong());
                        is_asked =
                            controls::icon_button(ui, Icon::Pencil, &say!("change-stage-stage", stage = index + 1))
                                .clicked();
                    });
                    self.facts(ui, index, stage);
                });
                ui.with_layout(Layout::left_to_right(Align::Min).with_main_wrap(true), |ui| {
                    self.fights(ui, index, stage)
                });
            });
        });
        if let Some(from) = item.take_drop(ui, card.response.rect) {
            self.cx.send(Edit::set(
                self.key,
                &["stages"],
                Some(reorder::moved(&self.written_stages(), from, index).into()),
            ));
        }
        is_asked
    }

    fn additions(&self, ui: &mut Ui) {
        let append = |stage: Value| {
            self.cx.send(Edit::set(self.key, &["stages", &self.campaign.stages.len().to_string()], Some(stage)))
        };
        for (icon, label, list) in [
            (Icon::Swords, say!("add-fight"), None),
            (Icon::Split, say!("add-choice"), Some("choice")),
            (Icon::Dices, say!("add-draw"), Some("pool")),
        ] {
            if let Some(fight) =
                picker::existing(self.cx, &controls::button(ui, icon, label), &[Table::Encounters], |_| true)
            {
                // A choice starts with a second fight, so that there is something to choose.
                let other =
                    self.cx.workspace().definitions(Table::Encounters).map(|it| &it.key).find(|it| **it != fight);
                let fights = [&fight].into_iter().chain(other.filter(|_| list == Some("choice")));
                let fights = Value::from_iter(fights.map(|it| json!({ "encounter": *it.id })));
                append(list.map_or(json!({ "fight": *fight.id }), |list| json!({ list: fights })));
            }
        }
        if controls::button(ui, Icon::Tent, say!("add-rest")).clicked() {
            append(json!({ "rest": {} }));
        }
    }
}

fn read<'a>(cx: Context<'a>, key: &Key) -> Option<&'a Campaign> {
    cx.teller().body(key)?.campaign()
}

fn outcome(ui: &mut Ui, cx: Context, key: &Key) {
    let runs = match cx.project.runs(key) {
        Ok(None) => {
            ui.label(RichText::new(say!("clear-rate")).heading().strong());
            return;
        }
        Err(why) => {
            blocks::problem(ui, true, say!("cannot-be-played", why));
            return;
        }
        Ok(Some(runs)) => runs,
    };
    ui.label(
        RichText::new(say!("cleared-in-rate-of-runs", rate = halfgrid_lab::percent(runs.clear_rate)))
            .heading()
            .strong(),
    );
    let before = cx.project.runs_before(key).inspect_err(|why| _ = blocks::hint(ui, say!("no-old-rate-why", why)));
    if let Some(before) = before.unwrap_or_default().filter(|it| it.clear_rate != runs.clear_rate) {
        let text =
            RichText::new(say!("was-old", old = format!("{}%", halfgrid_lab::percent(before.clear_rate)))).weak();
        if ui.link(text).on_hover_text(say!("see-what-changed")).clicked() {
            cx.send(Page::Changes);
        }
    }
    blocks::hint(ui, say!("of-runs-simulated-runs", runs = runs.totals.runs));
    blocks::section(ui, say!("campaign-players"));
    if let Some(review) = study::awaited(ui, cx.project.campaign_review(key), say!("campaign-working")) {
        study::players(ui, review.players());
        let words = study::narrator(cx).outlier(&review);
        if review.outlier.is_some() {
            blocks::problem(ui, false, words)
        } else {
            blocks::hint(ui, words)
        };
    }
    if !runs.unlocks.is_empty() {
        blocks::section(ui, say!("unlocks"));
    }
    for earning in &runs.unlocks {
        let character = Key::new(Table::Characters, &earning.character);
        let runs = earning.median_runs.map_or(say!("not-in-most-runs-runs", most_runs = MOST_RUNS), |runs| {
            let most = earning.runs.last().filter(|_| earning.runs.len() == earning.players);
            let (fewest, most) = (earning.runs[0], most.map_or(format!("{MOST_RUNS}+"), u32::to_string));
            say!("after-about-runs", runs = say!("count-run", count = runs), players = earning.players, fewest, most)
        });
        ui.horizontal(|ui| {
            portrait::show(ui, cx, &character, 22.0);
            blocks::paragraph(ui, format!("{}, {runs}", cx.project.name_of(&character)));
        });
    }
}

impl CampaignView {
    fn selected(&self, key: &Key) -> Option<usize> {
        self.selected.as_ref().filter(|(campaign, ..)| campaign == key).map(|(_, index, _)| *index)
    }

    /// Keeps the form on its stage when that has been moved. One that is nowhere else has been edited.
    fn follow(&mut self, key: &Key, stages: &[CampaignStage]) {
        let Some((_, index, stage)) = self.selected.as_mut().filter(|(campaign, ..)| campaign == key) else { return };
        let is_reordered =
            self.stages.len() != stages.len() || self.stages.iter().zip(stages).filter(|(a, b)| a != b).count() > 1;
        let alike = stages.iter().enumerate().filter(|(_, it)| is_reordered && *it == stage).map(|(at, _)| at);
        *index = alike.min_by_key(|at| at.abs_diff(*index)).unwrap_or(*index);
        stages.get(*index).into_iter().for_each(|now| stage.clone_from(now));
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        let Some(campaign) = read(cx, key) else {
            blocks::empty(ui, Icon::Route, say!("this-campaign-cant-be-read"), None);
            return;
        };
        self.follow(key, &campaign.stages);
        self.stages.clone_from(&campaign.stages);
        let runs = cx.project.runs(key).unwrap_or_default();
        // The panel beside the map says why, if either can't be played.
        let runs_before = cx.project.runs_before(key).unwrap_or_default();
        let origins = || shifts::stage_origins([&cx.project.comparison().before.workspace, cx.workspace()], key);
        let map =
            Map { cx, key, campaign, runs: runs.as_deref(), before: runs_before.as_deref().map(|it| (it, origins())) };
        ui.horizontal_wrapped(|ui| map.additions(ui));
        ScrollArea::vertical().id_salt(key).auto_shrink(false).show(ui, |ui| {
            ui.set_max_width((ui.available_width() - 10.0).max(0.0));
            for (index, stage) in campaign.stages.iter().enumerate() {
                if map.stage(ui, index, stage, self.selected(key) == Some(index)) {
                    self.selected = (self.selected(key) != Some(index)).then(|| (key.clone(), index, stage.clone()));
                }
            }
        });
    }

    pub fn inspector(&mut self, ui: &mut Ui, cx: Context, key: &Key) {
        let Some(campaign) = read(cx, key) else { return };
        if let Some(index) = self.selected(key).filter(|&index| index < campaign.stages.len()) {
            blocks::section(ui, &say!("stage-stage", stage = index + 1));
            form::definition(ui, cx, key, &["stages", &index.to_string()], Keys::All);
            ui.horizontal(|ui| {
                let is_done = controls::button(ui, Icon::Check, say!("done")).clicked();
                let is_removed =
                    campaign.stages.len() > 1 && controls::button(ui, Icon::Trash2, say!("remove-stage")).clicked();
                if is_removed {
                    cx.send(Edit::set(key, &["stages", &index.to_string()], None));
                }
                self.selected.take_if(|_| is_done || is_removed);
            });
            ui.separator();
        }
        ui.add_space(theme::GAP);
        outcome(ui, cx, key);
        blocks::section(ui, say!("simulated-player"));
        players::policy(ui, cx);
        blocks::section(ui, say!("party"));
        let offered = cx.project.offered_party(key);
        let usual = Vec::from_iter(offered.iter().map(String::as_str));
        party::show(
            ui,
            cx,
            &usual,
            campaign.party_size.map_or(cx.workspace().rules().max_allies, Into::into) as usize,
            None,
        );
        let curses = cx.teller().names(Table::Curses, &campaign.curses);
        if !curses.is_empty() {
            blocks::section(ui, say!("curses-on-offer"));
            blocks::hint(ui, all_of(&curses));
        }
    }
}
