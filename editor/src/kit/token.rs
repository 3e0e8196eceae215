//! A unit as it is drawn on the grids.

use eframe::egui::{Align, Align2, Color32, Painter, Rect, Response, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use halfgrid_compiler::Key;
use halfgrid_game::{GoalKind, UnitView};
use halfgrid_schemas::{Side, Table};
use halfgrid_words::say;

use super::context::Context;
use super::field::Field;
use super::fonts;
use super::geometry::{inset, within};
use super::icons::{self, Icon};
use super::paint::{self, Badge};
use super::portrait::Face;
use super::theme::{DARK, PLATE};
use crate::model::forecast::Intention;
use crate::model::wording::{self, labels};

/// A token lower or narrower than the first has no room for its name, and than the second for its figures.
const ROOMY: Vec2 = vec2(46.0, 48.0);
const TIGHT: Vec2 = vec2(40.0, 30.0);

/// What a unit will do next.
pub struct Omen {
    icon: Icon,
    words: String,
    countdown: u32,
    is_idle: bool,
}

/// An icon on a token, and what it means.
pub struct Sign {
    pub icon: Icon,
    pub meaning: String,
}

pub struct Token {
    pub side: Side,
    pub name: String,
    pub face: Face,
    pub hp: f32,
    pub max_hp: f32,
    pub omen: Option<Omen>,
    pub signs: Vec<Sign>,
    /// Whether a party's member would take its place.
    pub is_slot: bool,
    pub is_selected: bool,
}

pub fn signs(cx: Context, unit: UnitView) -> Vec<Sign> {
    let sign = |icon, meaning: String| Sign { icon, meaning };
    let is_captive = unit.goal() == Some(GoalKind::Capture);
    let flags = [
        (unit.is_leader() && !is_captive, Icon::Crown, say!("leader-its-side-is-beaten").into()),
        (is_captive, Icon::Lasso, say!("it-must-be-captured").into()),
        (unit.shield() > 0, Icon::Shield, say!("shield-amount", amount = unit.shield())),
        (unit.is_warded(), Icon::ShieldCheck, say!("ethereal-shield-it-ignores-next").into()),
        (unit.resonates(), Icon::AudioWaveform, say!("resonating").into()),
    ];
    let mut signs =
        Vec::from_iter(flags.into_iter().filter(|flag| flag.0).map(|(_, icon, meaning)| sign(icon, meaning)));
    if let Some(build) = unit.build() {
        let named = |table, id, level| cx.teller().at_level(table, id, level);
        if let Some((weapon, turns)) = build.second_weapon.zip(build.second_countdown) {
            let weapon = named(Table::Weapons, weapon, build.second_weapon_level);
            signs.push(sign(Icon::Swords, say!("second-weapon-acts-in", weapon, turns)));
        }
        let own = cx
            .teller()
            .body(&Key::new(Table::Characters, unit.about().id()))
            .and_then(|it| it.character()?.soul.as_deref());
        if let Some(soul) = build.soul.filter(|&it| Some(it) != own || build.soul_level > 1) {
            signs.push(sign(
                icons::table(Table::Souls),
                say!("soul-name", name = named(Table::Souls, soul, build.soul_level)),
            ));
        }
        let mut raised = Vec::from_iter((build.level > 1).then(|| say!("level-level", level = build.level)));
        raised.extend(
            build.weapon.filter(|_| build.weapon_level > 1).map(|it| named(Table::Weapons, it, build.weapon_level)),
        );
        signs.extend((!raised.is_empty()).then(|| sign(Icon::TrendingUp, raised.join(", "))));
        signs.extend(
            (!build.relics.is_empty())
                .then(|| sign(icons::table(Table::Items), cx.teller().names(Table::Items, &build.relics).join(", "))),
        );
    }
    signs.extend(unit.statuses().map(|status| sign(icons::status(status), labels::word_of("Status", status))));
    let buffs = Vec::from_iter(unit.buffs().map(|held| {
        let buff = wording::stacked(cx.teller().name(Table::Buffs, held.buff), held.stacks);
        held.until.map_or(buff.clone(), |turn| say!("buff-until-turn-turn", buff, turn))
    }));
    signs.extend((!buffs.is_empty()).then(|| sign(Icon::Sparkles, buffs.join(", "))));
    signs
        .extend(unit.looks().map(|look| sign(Icon::Drama, cx.teller().name(Table::Attributes, look.attribute).into())));
    signs
}

impl Token {
    /// A unit that no battle has.
    pub fn unplayed(ui: &Ui, cx: Context, unit: &str, side: Side) -> Self {
        let hp = cx
            .workspace()
            .definition(Table::Units, unit)
            .and_then(|it| it.body.as_ref()?.fighter())
            .map_or(0.0, |it| it.hp as f32);
        let (name, face) = (cx.teller().name(Table::Units, unit).into(), Face::of(ui, cx, unit));
        Self { side, name, face, hp, max_hp: hp, omen: None, signs: Vec::new(), is_slot: false, is_selected: false }
    }

    /// A slot that the party leaves over.
    pub fn empty_slot() -> Self {
        let (name, face) = (say!("empty-slot").into(), Face::blank());
        Self {
            side: Side::Ally,
            name,
            face,
            hp: 0.0,
            max_hp: 0.0,
            omen: None,
            signs: Vec::new(),
            is_slot: true,
            is_selected: false,
        }
    }

    pub fn of(ui: &Ui, cx: Context, unit: UnitView, intention: Option<&Intention>) -> Self {
        let omen = intention.zip(cx.teller().skill(unit)).map(|(intention, skill)| {
            let is_idle = intention.idles.is_some();
            let icon = if is_idle { Icon::Moon } else { icons::deed(cx.teller().deed(&skill)) };
            let amount = intention.amount().map_or(String::new(), |amount| format!("{amount:.0}"));
            Omen {
                icon,
                words: if is_idle { say!("idle").into() } else { amount },
                countdown: intention.countdown,
                is_idle,
            }
        });
        Self {
            name: unit.name(cx.language()),
            hp: unit.hp() as f32,
            max_hp: unit.max_hp() as f32,
            omen,
            signs: signs(cx, unit),
            ..Self::unplayed(ui, cx, unit.about().id(), unit.side())
        }
    }

    /// Gives a token's control the figures that it shows, for screen readers.
    pub fn describe(&self, control: &Response) {
        let omen = self.omen.as_ref().map_or(String::new(), |it| format!("; {} {}", it.countdown, it.words));
        let figures = format!("{} HP{omen}", self.hp.ceil());
        control.ctx.accesskit_node_builder(control.id, |node| node.set_description(figures));
    }

    pub fn draw(&self, painter: &Painter, field: Field, cells: Rect) {
        let rect = inset(cells, within(field.cell.y / 24.0, 1.0, 4.0));
        let size = within(field.cell.min_elem() * 0.135, 11.0, 14.0).round();
        painter.rect_filled(rect, 7.0, PLATE.lerp_to_gamma(self.face.color, 0.07));
        if self.is_selected {
            painter.rect_stroke(rect, 7.0, (3.0, DARK.accent), StrokeKind::Middle);
        } else if self.is_slot {
            paint::dashed_outline(painter, inset(rect, 1.0), Stroke::new(1.5, self.face.color));
        } else {
            painter.rect_stroke(rect, 7.0, (1.0, self.face.color.gamma_multiply(0.8)), StrokeKind::Inside);
        }
        let inner = inset(rect, 3.0);
        let bar = inner.with_min_y(inner.bottom() - size - 1.0);
        if rect.width() < ROOMY.x || rect.height() < ROOMY.y {
            self.face.draw(painter, inset(rect, 2.0), self.side);
            if rect.width() >= TIGHT.x && rect.height() >= TIGHT.y && self.max_hp > 0.0 {
                self.draw_hp(painter, bar, size);
                self.draw_omen(painter, inner, size);
            }
            return;
        }
        let name = paint::fitted(
            painter,
            &self.name,
            fonts::plain(size),
            inner.width(),
            if rect.height() > 66.0 { 2 } else { 1 },
            Align::Center,
        );
        let name_top = bar.top() - name.size().y - 1.0;
        // Art may reach up between the two badges.
        let art = Rect::from_x_y_ranges(
            inner.x_range(),
            (inner.top() + size + 4.0).min(name_top - 22.0).max(inner.top())..=name_top,
        );
        self.face.draw(painter, Rect::from_center_size(art.center(), art.size().min(Vec2::splat(150.0))), self.side);
        painter.galley(pos2(inner.center().x, name_top), name, DARK.strong);
        if self.max_hp > 0.0 {
            self.draw_hp(painter, bar, size);
        }
        self.draw_omen(painter, inner, size);
        let room = ((name_top - art.top()) / (size + 2.0)).max(1.0) as usize;
        for (index, sign) in self.signs.iter().take(2 * room).enumerate() {
            let x = if index < room { inner.left() + size / 2.0 + 1.0 } else { inner.right() - size / 2.0 - 1.0 };
            let y = art.top() + size / 2.0 + 3.0 + (index % room) as f32 * (size + 2.0);
            icons::paint(painter, pos2(x, y), sign.icon, size, DARK.warning);
        }
    }

    fn draw_hp(&self, painter: &Painter, bar: Rect, size: f32) {
        let number = painter.text(
            bar.left_center() + vec2(1.0, 0.0),
            Align2::LEFT_CENTER,
            self.hp.ceil(),
            fonts::bold(size),
            DARK.ink,
        );
        let track = Rect::from_x_y_ranges(
            number.right() + 3.0..=bar.right() - 1.0,
            bar.center().y - 2.0..=bar.center().y + 2.0,
        );
        let left = track.with_max_x(track.left() + track.width() * within(self.hp / self.max_hp, 0.0, 1.0));
        painter.rect_filled(track, 2.0, DARK.line);
        painter.rect_filled(left, 2.0, DARK.side(self.side));
    }

    fn draw_omen(&self, painter: &Painter, inner: Rect, size: f32) {
        let Some(omen) = &self.omen else { return };
        let (ink, fill) =
            if omen.is_idle { (DARK.warning, DARK.raised) } else { (DARK.on_bright, DARK.side(self.side)) };
        let words = if omen.is_idle && inner.width() < 66.0 { "" } else { &omen.words };
        Badge { icon: omen.icon, words, size, ink, fill }.draw(painter, inner.left_top(), Align2::LEFT_TOP);
        let count = Badge {
            icon: Icon::Hourglass,
            words: &omen.countdown.to_string(),
            size,
            ink: DARK.ink,
            fill: Color32::TRANSPARENT,
        };
        count.draw(painter, inner.right_top() + vec2(2.0, 0.0), Align2::RIGHT_TOP);
    }
}
