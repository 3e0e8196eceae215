//! Who will hit whom, drawn over the grids.

use eframe::egui::{Align2, Pos2, Rect, StrokeKind, Ui, pos2, vec2};
use halfgrid_game::{Battle, UnitIndex, UnitView};
use halfgrid_schemas::{Cell, Side, Table};
use halfgrid_words::say;

use super::blocks;
use super::context::Context;
use super::field::Field;
use super::geometry::inset;
use super::icons::{self, Icon};
use super::paint::{self, Badge};
use super::theme::{self, DARK};
use super::token::Token;
use crate::model::forecast::{Forecasts, THREAT_TURNS};
use crate::model::wording::Teller;

/// A battle as it stands, and where it is on screen.
#[derive(Clone, Copy)]
pub struct Threats<'a> {
    pub field: Field,
    pub battle: &'a Battle,
    pub reading: &'a Forecasts,
}

impl Threats<'_> {
    fn rect(self, unit: UnitView) -> Rect {
        self.field.rect(unit.side(), unit.footprint())
    }

    /// Lights the rows that a unit reaches. Tokens are drawn over it.
    pub fn reach(self, ui: &Ui, index: UnitIndex) {
        let Some((unit, intention)) = self.battle.unit_at(index).zip(self.reading.intention(index)) else { return };
        let color = theme::of(ui).side(unit.side());
        for cell in Cell::all(self.field.grid).filter(|cell| intention.rows.contains(&cell.row)) {
            let rect = inset(self.field.cell_rect(unit.side().other(), cell), 1.5);
            ui.painter().rect_filled(rect, theme::RADIUS, color.gamma_multiply(0.14));
            paint::hatch(ui.painter(), inset(rect, 1.0), color.gamma_multiply(0.3));
        }
    }

    fn arrow(self, ui: &Ui, from: UnitView, to: UnitView, order: usize) {
        // It is worked out as if the grids lay side by side.
        let turned = |at: Pos2| if self.field.is_upright { pos2(at.y, at.x) } else { at };
        let [from_rect, to_rect] =
            [from, to].map(|it| self.rect(it)).map(|it| Rect::from_min_max(turned(it.min), turned(it.max)));
        let row_height = turned(self.field.cell.to_pos2()).y;
        // A large unit's arrow keeps to the row that is nearest to the other end.
        let nearest_row = |rect: Rect, other: Rect| {
            let reach = ((rect.height() - row_height) / 2.0).max(0.0);
            rect.translate(vec2(0.0, (other.center().y - rect.center().y).max(-reach).min(reach)))
        };
        let tail = nearest_row(from_rect, to_rect);
        let head = nearest_row(to_rect, tail);
        let toward = (head.center().x - tail.center().x).signum();
        // The two sides' arrows bow opposite ways, so that they never lie on each other.
        let bow = if from.side() == Side::Enemy { 1.0 } else { -1.0 };
        let edge = |rect: Rect, way: f32| rect.center() + vec2(way * (rect.width() / 2.0 - 8.0), -4.0 - bow * 3.0);
        let (start, end) = (edge(tail, toward), edge(head, -toward));
        let lift = ((start.distance(end) - 46.0) * 0.16).min(self.field.cell.y * 0.1) + 2.0 * order as f32;
        paint::arc(ui.painter(), turned(start), turned(end), bow * lift, DARK.side(from.side()));
    }

    /// Arrows from a unit to those that it will hit or help.
    pub fn arrows(self, ui: &Ui, index: UnitIndex) {
        let Some((unit, intention)) = self.battle.unit_at(index).zip(self.reading.intention(index)) else { return };
        let helped = intention.blows.iter().filter(|blow| blow.aid > 0.0 && !intention.targets.contains(&blow.unit));
        let others =
            intention.targets.iter().copied().chain(helped.map(|blow| blow.unit)).filter(|&other| other != index);
        for (order, other) in others.filter_map(|other| self.battle.unit_at(other)).enumerate() {
            self.arrow(ui, unit, other, order);
        }
    }

    fn figure(self, ui: &Ui, unit: UnitView, icon: Icon, words: &str, fill: eframe::egui::Color32) -> Rect {
        ui.painter().rect_stroke(inset(self.rect(unit), 2.0), 7.0, (2.0, fill), StrokeKind::Middle);
        let badge = Badge { icon, words, size: theme::BODY, ink: DARK.on_bright, fill };
        badge.draw(ui.painter(), self.rect(unit).center(), Align2::CENTER_CENTER)
    }

    /// One unit's arrows, with what each of its targets would lose or gain.
    pub fn blows(self, ui: &Ui, index: UnitIndex) {
        self.arrows(ui, index);
        for blow in self.reading.intention(index).iter().flat_map(|it| &it.blows) {
            let Some(unit) = self.battle.unit_at(blow.unit) else { continue };
            if blow.damage > 0.0 {
                self.figure(ui, unit, Icon::HeartCrack, &format!("−{:.0}", blow.damage), DARK.warning);
            } else if blow.aid > 0.0 {
                self.figure(ui, unit, Icon::HeartPulse, &format!("+{:.0}", blow.aid), DARK.good);
            }
        }
    }

    /// Every enemy's arrows, and on each ally the damage that is coming.
    pub fn all(self, ui: &Ui, language: &str) {
        let on = |side| self.battle.units().filter(move |unit| unit.stands() && unit.side() == side);
        on(Side::Enemy).for_each(|enemy| self.arrows(ui, enemy.index()));
        for ally in on(Side::Ally) {
            let damage = self.reading.threat_to(ally.index());
            if damage > 0.0 {
                let (icon, fill) = if damage >= (ally.hp() + ally.shield()) as f64 {
                    (Icon::Skull, DARK.error)
                } else {
                    (Icon::HeartCrack, DARK.warning)
                };
                let rect = self.figure(ui, ally, icon, &format!("−{damage:.0}"), fill);
                let name = say!(
                    "unit-would-lose-damage-hp",
                    unit = ally.name(language),
                    damage = format!("{damage:.0}"),
                    threat_turns = THREAT_TURNS
                );
                super::controls::painted(ui, rect, ("threat", ally.index()), eframe::egui::Sense::empty(), &name);
            }
        }
    }

    /// What a unit is about to do, and the sentence of its intent.
    pub fn tell(self, ui: &mut Ui, cx: Context, unit: UnitView) {
        let teller = Teller { is_compressed: unit.is_compressed(), ..cx.teller() };
        let Some((intention, skill)) = self.reading.intention(unit.index()).zip(teller.skill(unit)) else {
            blocks::hint(ui, say!("it-has-no-intent"));
            return;
        };
        let palette = theme::of(ui);
        let (icon, ink) = if intention.idles.is_some() {
            (Icon::Moon, palette.warning)
        } else {
            (icons::deed(teller.deed(&skill)), palette.strong)
        };
        blocks::remark(ui, icon, ink, teller.forecast(self.battle, unit, intention));
        let definition = cx.workspace().definition(Table::Units, unit.about().id());
        let mut caster = definition.and_then(|it| it.body.as_ref()?.fighter()).cloned().unwrap_or_default();
        caster.atk = unit.stat(halfgrid_schemas::Stat::Atk).to_f64();
        if let Some(sentence) = teller.as_done_by(&skill, &[&caster]) {
            blocks::hint(ui, format!("{}: {sentence}", teller.name(skill.table, &skill.id)));
        }
    }

    /// The tooltip of a token.
    pub fn tooltip(self, ui: &mut Ui, cx: Context, unit: UnitView, token: &Token) {
        ui.label(
            blocks::bold(say!("unit-hp-of-most-hp", unit = token.name, hp = unit.hp(), most = unit.max_hp())).strong(),
        );
        self.tell(ui, cx, unit);
        for sign in &token.signs {
            blocks::remark(ui, sign.icon, theme::of(ui).ink, &sign.meaning);
        }
        ui.small(say!("unit-id-in-scripts", unit = unit.about().id(), id = unit.id()));
    }
}
