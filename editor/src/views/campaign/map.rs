//! A campaign's stages in order, what they give, how many runs get there, and where unlocks are earned.

use eframe::egui::{Align, Layout, ProgressBar, RichText, Ui, vec2};
use halfgrid_compiler::Key;
use halfgrid_jobs::pacing::Pace;
use halfgrid_jobs::runs::Runs;
use halfgrid_lab::campaign::StageTotals;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{COINS, Campaign, CampaignStage, OfferKind, Reward, StageKind, Way};
use halfgrid_words::say;
use serde_json::{Value, json};

use super::curve;
use crate::kit::context::Context;
use crate::kit::icons::{self, Icon};
use crate::kit::reorder::{self, Item};
use crate::kit::{blocks, controls, picker, theme, thumbnail};
use crate::model::document::place::Page;
use crate::model::editing::board::encounter;
use crate::model::editing::edit::Edit;
use crate::model::editing::new_definition::{Order, Start};
use crate::model::editing::new_offer;
use crate::model::wording::labels;

const BOARD_WIDTH: f32 = 150.0;
const FACTS_WIDTH: f32 = 190.0;

pub struct Map<'a> {
    pub cx: Context<'a>,
    pub key: &'a Key,
    pub campaign: &'a Campaign,
    pub runs: Option<&'a Runs>,
    pub pace: Option<Pace>,
    /// The runs before the changes, and the stage that each stage was then.
    pub before: Option<(&'a Runs, Vec<Option<usize>>)>,
}

fn kind_of_offer(cx: Context, id: &str) -> OfferKind {
    cx.teller().body(&Key::new(Table::Offers, id)).and_then(|it| it.offer()).map_or(OfferKind::Draft, |it| it.kind)
}

fn kind(cx: Context, stage: &CampaignStage) -> (Icon, String) {
    match &stage.kind {
        StageKind::Choice { .. } => (Icon::Split, say!("player-chooses").into()),
        StageKind::Pool { .. } => (Icon::Dices, say!("drawn-by-lot").into()),
        StageKind::Rest { .. } => (Icon::Tent, say!("rest").into()),
        StageKind::Fight { .. } => (Icon::Swords, say!("fight").into()),
        StageKind::Offer { offer } => {
            (icons::offer(kind_of_offer(cx, offer)), labels::word_of("OfferKind", kind_of_offer(cx, offer)))
        }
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
        if let Some(((totals, _), &target)) =
            self.totals(index).zip(self.pace.as_ref().and_then(|it| it.targets.get(&index)))
        {
            curve::target(ui, self.cx, index, totals, target);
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

    fn offer(&self, ui: &mut Ui, index: usize, id: &str, reward: Option<&Reward>) {
        let key = Key::new(Table::Offers, id);
        ui.allocate_ui_with_layout(vec2(BOARD_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(BOARD_WIDTH);
            ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Truncate);
            let button = controls::button(ui, icons::offer(kind_of_offer(self.cx, id)), self.cx.project.name_of(&key));
            if button.on_hover_text(self.cx.teller().sentence(&key).unwrap_or_default()).clicked() {
                self.cx.send(Page::Definition(key.clone()));
            }
            let totals =
                self.totals(index).map(|it| it.0).filter(|it| it.offers.len() + it.fights.len() > 1 && it.reached > 0);
            let share = totals.and_then(|it| Some(percent(*it.offers.get(id)?, it.reached)));
            let gains =
                reward.into_iter().flat_map(|reward| self.cx.teller().reward(reward)).map(|thing| format!("+ {thing}"));
            let notes = Vec::from_iter(
                share.map(|it| say!("share-go-here", share = format!("{it:.0}"))).into_iter().chain(gains),
            );
            blocks::paragraph(ui, RichText::new(notes.join(", ")).small().weak());
        });
    }

    fn ways(&self, ui: &mut Ui, index: usize, stage: &CampaignStage) {
        if let StageKind::Rest { rest, .. } = &stage.kind {
            let share = rest.heal_percent;
            let words =
                if rest.revive { say!("heals-share-hp-and-revives", share) } else { say!("heals-share-hp", share) };
            ui.horizontal(|ui| ui.label(words));
        }
        for (way, reward) in stage.ways() {
            let id = match way {
                Way::Fight(id) => id,
                Way::Offer(id) => {
                    self.offer(ui, index, id, reward);
                    continue;
                }
            };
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
    pub fn stage(&self, ui: &mut Ui, index: usize, stage: &CampaignStage, is_selected: bool) -> bool {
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
                        let (icon, title) = kind(self.cx, stage);
                        ui.label(icons::text(icon).weak());
                        ui.label(blocks::bold(format!("{}. {title}", index + 1)).strong());
                        is_asked =
                            controls::icon_button(ui, Icon::Pencil, &say!("change-stage-stage", stage = index + 1))
                                .clicked();
                    });
                    self.facts(ui, index, stage);
                });
                ui.with_layout(Layout::left_to_right(Align::Min).with_main_wrap(true), |ui| {
                    self.ways(ui, index, stage)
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

    pub fn additions(&self, ui: &mut Ui) {
        let appended =
            |stage: Value| Edit::set(self.key, &["stages", &self.campaign.stages.len().to_string()], Some(stage));
        let append = |stage| self.cx.send(appended(stage));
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
        let workspace = self.cx.workspace();
        for (kind, label) in [
            (OfferKind::Draft, say!("add-draft")),
            (OfferKind::Shop, say!("add-shop")),
            (OfferKind::Event, say!("add-event")),
        ] {
            if controls::button(ui, icons::offer(kind), label).clicked() {
                let named = Order::named(workspace, Table::Offers, &labels::word_of("OfferKind", kind));
                let mut stage = json!({ "offer": *named.key.id });
                // A shop is no use to a party that comes with nothing.
                let mut units = workspace.definitions(Table::Units).filter_map(|it| it.body.as_ref()?.fighter());
                if kind == OfferKind::Shop && units.all(|it| it.coins == 0) {
                    stage["reward"] = json!({ "currency": { COINS: new_offer::PRICE } });
                }
                let order = Order { start: Start::Value(new_offer::starter(workspace, kind)), ..named };
                self.cx.send(Edit::With(vec![order], Box::new(appended(stage))));
            }
        }
    }
}
