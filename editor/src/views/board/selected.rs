//! The units that are selected on the board: their figures, and for one alone what it will do and its part in the fight.

use eframe::egui::{CollapsingHeader, Grid, Rect, RichText, Ui};
use halfgrid_compiler::Key;
use halfgrid_game::UnitIndex;
use halfgrid_schemas::content::{Encounter, Placement};
use halfgrid_schemas::schema::{Field as FieldShape, Kind, Shape};
use halfgrid_schemas::{Side, Size};
use halfgrid_words::say;
use serde_json::json;

use crate::kit::context::Context;
use crate::kit::entry::Number;
use crate::kit::field::Field;
use crate::kit::form::{self, Keys};
use crate::kit::icons::Icon;
use crate::kit::threats::Threats;
use crate::kit::{blocks, controls, portrait};
use crate::model::Command;
use crate::model::document::place::Page;
use crate::model::editing::board::encounter;
use crate::model::editing::edit::{Assignment, Edit};
use crate::model::editing::number::{self, Limits};
use crate::model::wording::labels;

const FIGURES: [&str; 4] = ["hp", "atk", "def", "speed"];

#[derive(Default)]
pub struct Selected {
    /// Whether a change of figures is for all the unit's uses.
    is_everywhere: bool,
}

/// A selected placement that somebody stands in.
struct Occupied<'a> {
    index: usize,
    placement: &'a Placement,
    unit: Key,
}

/// One figure of one selected unit.
struct Figure {
    /// Where it is written, with no value.
    place: Assignment,
    now: f64,
    /// What the unit has everywhere, if this fight gives it another.
    replaced: Option<f64>,
}

fn forecast(ui: &mut Ui, cx: Context, key: &Key, it: &Occupied) {
    if let Ok(opening) = &*cx.project.opening(key)
        && let Some(unit) = opening.battle.unit_at(UnitIndex::of_placement(it.index))
    {
        let field = Field::fit(Rect::ZERO, opening.battle.grid());
        Threats { field, battle: &opening.battle, reading: &opening.reading }.tell(ui, cx, unit);
        if it.placement.size != Size::default() {
            blocks::hint(
                ui,
                say!("size-multiplies-hp", size = labels::word_of("Size", it.placement.size), hp = unit.max_hp()),
            );
        }
    }
}

/// A typed "+5" or "+20%" changes each from what it has.
fn figure_row(ui: &mut Ui, cx: Context, label: &str, limits: Limits, figures: &[Figure]) {
    let edit = |values: Vec<Option<f64>>| {
        let assign =
            |(it, value): (&Figure, Option<f64>)| Assignment { value: value.map(number::to_value), ..it.place.clone() };
        Edit::SetMany(say!("change-field", field = label), figures.iter().zip(values).map(assign).collect())
    };
    let value = figures.first().map(|it| it.now).filter(|first| figures.iter().all(|it| it.now == *first));
    let drag = |new, gesture| match value.and(gesture) {
        Some(gesture) => Edit::Dragged(gesture, edit(vec![Some(new); figures.len()]).into()).into(),
        None => Command::FinishGesture,
    };
    let read = |typed: &str| {
        let values = figures.iter().map(|it| limits.read_from(typed, Some(it.now)).map(Some));
        Ok(edit(values.collect::<Result<_, String>>()?).into())
    };
    ui.label(label);
    ui.horizontal(|ui| {
        Number { name: label, value, blank: say!("they-differ"), limits }.show_reading(ui, cx.shell, drag, read);
        if let Some(replaced) = figures.iter().find_map(|it| it.replaced) {
            if figures.len() == 1 {
                ui.weak(say!("elsewhere-figure", figure = replaced));
            }
            if controls::icon_button(ui, Icon::RotateCcw, &say!("reset-name", name = label)).clicked() {
                cx.send(edit(vec![None; figures.len()]));
            }
        }
        if let [Figure { place, .. }] = figures {
            crate::kit::was::show(ui, cx, Some(&place.key), &place.path, label);
        }
    });
    ui.end_row();
}

impl Selected {
    fn figure(&self, cx: Context, key: &Key, it: &Occupied, name: &str) -> Option<Figure> {
        let everywhere = json!(cx.teller().body(&it.unit)?.fighter()?)[name].as_f64()?;
        if self.is_everywhere {
            return Some(Figure { place: Assignment::new(&it.unit, &[name], None), now: everywhere, replaced: None });
        }
        let (own, at) = (json!(it.placement.figures)[name].as_f64(), it.index.to_string());
        let place = Assignment::new(key, &["placements", &at, "figures", name], None);
        Some(Figure { place, now: own.unwrap_or(everywhere), replaced: own.map(|_| everywhere) })
    }

    fn figures(&mut self, ui: &mut Ui, cx: Context, key: &Key, selected: &[Occupied]) {
        blocks::section(ui, say!("figures"));
        ui.horizontal_wrapped(|ui| {
            for (is_everywhere, label) in [(false, say!("this-fight-only")), (true, say!("all-its-uses"))] {
                if controls::option(ui, label, self.is_everywhere == is_everywhere).clicked() {
                    self.is_everywhere = is_everywhere;
                }
            }
        });
        let fields = Shape::named("Figures").map(Shape::fields).unwrap_or_default();
        Grid::new((key, &cx.project.place.selection, self.is_everywhere)).min_col_width(84.0).show(ui, |ui| {
            for FieldShape { key: name, shape, .. } in
                FIGURES.iter().filter_map(|name| fields.iter().find(|it| it.key == *name))
            {
                let figures = Vec::from_iter(selected.iter().filter_map(|it| self.figure(cx, key, it, name)));
                if let Kind::Number { whole, min, max } = shape.kind() {
                    figure_row(
                        ui,
                        cx,
                        &labels::key(name, *shape),
                        Limits { is_whole: whole, least: min, most: max },
                        &figures,
                    );
                }
            }
        });
        let strength = encounter(cx.workspace(), key).map_or(100, |it| it.enemy_strength);
        if strength != 100 && selected.iter().any(|it| it.placement.side == Side::Enemy) {
            blocks::hint(ui, say!("enemies-here-have-share", share = strength));
        }
        if self.is_everywhere && selected.iter().any(|it| it.placement.figures != Default::default()) {
            blocks::hint(ui, say!("own-figures-come-first"));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: Context, key: &Key, encounter: &Encounter) {
        let selection = &cx.project.place.selection;
        let occupied = |&index: &usize| {
            Some(Occupied {
                index,
                placement: encounter.placements.get(index)?,
                unit: cx.project.occupant(key, index)?,
            })
        };
        let selected = Vec::from_iter(selection.iter().filter_map(occupied));
        let heading = |ui: &mut Ui, text: &str| _ = blocks::paragraph(ui, RichText::new(text).heading().strong());
        match &selected[..] {
            [] => heading(ui, say!("empty-slot")),
            [only] => {
                ui.horizontal(|ui| {
                    portrait::show(ui, cx, &only.unit, 36.0);
                    if controls::icon_button(ui, Icon::ArrowUpRight, say!("open-its-page")).clicked() {
                        cx.send(Page::Definition(only.unit.clone()));
                    }
                    heading(ui, cx.project.name_of(&only.unit));
                });
                forecast(ui, cx, key, only);
            }
            several => heading(ui, &say!("count-unit", count = several.len())),
        }
        if !selected.is_empty() {
            self.figures(ui, cx, key, &selected);
        }
        let Some(&index) = selection.first().filter(|_| selection.len() == 1) else { return };
        blocks::section(ui, say!("in-this-fight"));
        let (usual, rare): (&[_], &[_]) = match encounter.placements.get(index).is_some_and(|it| it.side == Side::Ally)
        {
            true => (
                &["unit", "slot", "leader"],
                &["size", "wave", "col", "row", "weapon", "attached_script", "compressed", "id"],
            ),
            false => (
                &["unit", "size", "leader", "must_be_captured", "attached_script"],
                &["wave", "col", "row", "compressed", "id"],
            ),
        };
        let at = index.to_string();
        form::definition(ui, cx, key, &["placements", &at], Keys::Only(usual));
        CollapsingHeader::new(say!("more"))
            .show_unindented(ui, |ui| form::definition(ui, cx, key, &["placements", &at], Keys::Only(rare)));
    }
}
