//! A campaign's page: its map, and beside it what comes of its runs.

mod curve;
mod map;
mod outcome;

use eframe::egui::{ScrollArea, Ui};
use halfgrid_compiler::Key;
use halfgrid_jobs::shifts;
use halfgrid_schemas::Table;
use halfgrid_schemas::content::{Campaign, CampaignStage};
use halfgrid_words::say;

use self::map::Map;
use crate::kit::context::Context;
use crate::kit::form::{self, Keys};
use crate::kit::icons::Icon;
use crate::kit::{blocks, controls, party, players, theme};
use crate::model::editing::edit::Edit;
use crate::model::wording::all_of;

#[derive(Default)]
pub struct CampaignView {
    /// The stage whose form is open, as it was when it was last drawn.
    selected: Option<(Key, usize, CampaignStage)>,
    /// The stages that were drawn last.
    stages: Vec<CampaignStage>,
}

fn read<'a>(cx: Context<'a>, key: &Key) -> Option<&'a Campaign> {
    cx.teller().body(key)?.campaign()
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
        let map = Map {
            cx,
            key,
            campaign,
            runs: runs.as_deref(),
            pace: cx.project.pace(key),
            before: runs_before.as_deref().map(|it| (it, origins())),
        };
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
        outcome::show(ui, cx, key);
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
