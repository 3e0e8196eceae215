//! The units that can be placed: heroes below the left grid, and enemies below the right.

use std::collections::BTreeSet;

use eframe::egui::{Align, Align2, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, pos2, vec2};
use halfgrid_compiler::{Definition, Key};
use halfgrid_schemas::{Side, Size};
use halfgrid_words::say;

use super::drag::Drag;
use crate::kit::context::Context;
use crate::kit::picker::{self, Choice, Closed};
use crate::kit::portrait::{self, Face};
use crate::kit::theme::{self, DARK, PLATE};
use crate::kit::{blocks, controls, fonts, menu, paint};
use crate::model::editing::board::{BoardCommand, Carried, usual_size};
use crate::model::editing::search::Search;

pub const HEIGHT: f32 = 128.0;
const CHIP: Vec2 = vec2(72.0, 82.0);
const PITCH: f32 = CHIP.x + 4.0;

#[derive(Clone, Default, PartialEq)]
struct Filter {
    typed: String,
    size: Option<Size>,
    tag: Option<String>,
}

#[derive(Default)]
pub struct Palette {
    filter: Filter,
    /// The revision, the filter and the language that the shelves were filled for.
    basis: Option<(u64, Filter, String)>,
    /// The heroes and the enemies that are found.
    shelves: [Vec<Key>; 2],
}

fn chip(ui: &Ui, cx: Context, unit: &Definition, side: Side, rect: Rect) -> Option<Drag> {
    let (id, name) = (&*unit.key.id, unit.name(cx.language()));
    let response = controls::painted(ui, rect, &unit.key, Sense::CLICK | Sense::DRAG, &say!("place-name", name));
    let (painter, face) = (ui.painter(), Face::of(ui, cx, id));
    let outline = match cx.project.board.brush.as_deref() == Some(id) {
        true => (3.0, theme::of(ui).accent),
        false => (1.0, if response.hovered() { face.color } else { DARK.line }),
    };
    painter.rect(rect, 6.0, PLATE, outline, StrokeKind::Inside);
    face.draw(painter, Rect::from_center_size(pos2(rect.center().x, rect.top() + 21.0), Vec2::splat(32.0)), side);
    let label = paint::fitted(painter, name, fonts::plain(10.0), rect.width() - 4.0, 2, Align::Center);
    painter.galley(pos2(rect.center().x, rect.top() + 52.0 - label.size().y / 2.0), label, DARK.strong);
    let fighter = unit.body.as_ref().and_then(|body| body.fighter());
    let figures = fighter.map_or(String::new(), |it| {
        if it.atk > 0.0 { format!("{} HP · {}", it.hp, it.atk) } else { format!("{} HP", it.hp) }
    });
    paint::text(painter, rect.center_bottom() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM, figures, 10.0, DARK.weak);
    if let Some(size) = Some(usual_size(cx.workspace(), id)).filter(|&size| size != Size::default()) {
        painter.text(rect.right_top() + vec2(-3.0, 2.0), Align2::RIGHT_TOP, size, fonts::bold(9.0), DARK.warning);
    }
    portrait::take_drops(ui, rect, &unit.key);
    menu::of_definition(&response, cx.shell, &unit.key);
    let response = response.on_hover_ui(|ui| {
        ui.label(blocks::bold(name).strong());
        fighter.into_iter().for_each(|it| {
            _ = ui.label(say!("hp-hp-attack-atk-defence", hp = it.hp, atk = it.atk, def = it.def, speed = it.speed))
        });
        blocks::hint(ui, cx.teller().sentence(&unit.key).unwrap_or_default());
        ui.small(say!("id-drag-it-onto-grid", id));
    });
    if response.clicked() {
        cx.send(BoardCommand::PickUnit(id.into()));
    }
    response.drag_started().then(|| Drag::new(cx, Carried::New(id.into())))
}

/// Only the chips in view are drawn.
fn shelf(ui: &mut Ui, cx: Context, side: Side, units: &[Key]) -> Option<Drag> {
    if units.is_empty() {
        blocks::hint(ui, if side == Side::Ally { say!("no-hero-is-found") } else { say!("no-enemy-is-found") });
    }
    ui.style_mut().always_scroll_the_only_direction = true;
    let scrolled = ScrollArea::horizontal().id_salt(side).auto_shrink(false).show_viewport(ui, |ui, view| {
        let (all, _) = ui.allocate_exact_size(vec2(PITCH * units.len() as f32, CHIP.y), Sense::hover());
        let shown =
            units.iter().enumerate().skip((view.left() / PITCH) as usize).take((view.width() / PITCH) as usize + 2);
        let place = |index: usize| Rect::from_min_size(all.min + vec2(PITCH * index as f32, 0.0), CHIP);
        shown
            .filter_map(|(index, key)| chip(ui, cx, cx.project.definition(key)?, side, place(index)))
            .reduce(|_, later| later)
    });
    scrolled.inner
}

impl Filter {
    fn passes(&self, cx: Context, search: &Search, key: &Key) -> bool {
        cx.project.definition(key).is_some_and(|it| {
            search.finds_definition(cx.workspace(), it)
                && self.size.is_none_or(|size| usual_size(cx.workspace(), &key.id) == size)
                && self.tag.as_ref().is_none_or(|tag| it.common.tags.iter().any(|own| **own == **tag))
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: Context) {
        controls::search(ui, &mut self.typed, say!("find-unit"), 130.0);
        let sizes = || {
            std::iter::once(Choice::new(None, say!("any-size")))
                .chain(Size::ALL.map(|it| Choice::new(Some(it), it.to_string())))
                .collect()
        };
        let button =
            Closed::new(say!("size-of-units"), &self.size.map_or(say!("any-size").into(), |it| it.to_string()))
                .show(ui, cx);
        self.size = picker::list(cx, &button, sizes).unwrap_or(self.size);
        let tags = || {
            let cast = cx.project.cast();
            let units = cast.heroes.iter().chain(&cast.enemies).filter_map(|key| cx.project.definition(key));
            let tags = BTreeSet::from_iter(units.flat_map(|it| &it.common.tags).map(|tag| tag.to_string()));
            std::iter::once(Choice::new(None, say!("any-tag")))
                .chain(tags.into_iter().map(|tag| Choice::new(Some(tag.clone()), tag)))
                .collect()
        };
        let button = Closed::new(say!("tag-of-units"), self.tag.as_deref().unwrap_or(say!("any-tag"))).show(ui, cx);
        self.tag = picker::list(cx, &button, tags).unwrap_or(self.tag.take());
    }
}

impl Palette {
    /// Gives the drag that starts in it.
    pub fn show(&mut self, ui: &mut Ui, cx: Context) -> Option<Drag> {
        ui.add_space(6.0);
        let basis = Some((cx.project.document.revision(), self.filter.clone(), cx.language().into()));
        if self.basis != basis {
            let (cast, search) = (cx.project.cast(), Search::new(&self.filter.typed));
            let found = |keys: &Vec<Key>| {
                let mut found = Vec::from_iter(keys.iter().filter(|key| self.filter.passes(cx, &search, key)).cloned());
                found.sort_by_cached_key(|key| cx.teller().order(key));
                found
            };
            (self.shelves, self.basis) = ([&cast.heroes, &cast.enemies].map(found), basis);
        }
        let [heroes, enemies] = &self.shelves;
        let heroes_width = (PITCH * cx.project.cast().heroes.len().max(2) as f32).min(ui.available_width() * 0.38);
        ui.horizontal_top(|ui| {
            let left = ui.vertical(|ui| {
                ui.set_width(heroes_width);
                ui.horizontal(|ui| ui.label(blocks::bold(say!("heroes")).color(theme::of(ui).ally)));
                shelf(ui, cx, Side::Ally, heroes)
            });
            ui.separator();
            let right = ui.vertical(|ui| {
                ui.horizontal(|ui| {
                    ui.label(blocks::bold(say!("palette-enemies")).color(theme::of(ui).enemy));
                    self.filter.show(ui, cx);
                });
                shelf(ui, cx, Side::Enemy, enemies)
            });
            left.inner.or(right.inner)
        })
        .inner
    }
}
