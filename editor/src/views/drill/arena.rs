//! A drill from above, on a ground that is marked in metres.

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use halfgrid_game::drill::{AttackView, Drill, Enemy, Point};
use halfgrid_schemas::Side;
use halfgrid_schemas::content::ChargeStyle;
use halfgrid_words::say;

use crate::kit::context::Context;
use crate::kit::geometry::within;
use crate::kit::icons::Icon;
use crate::kit::paint::{self, Badge};
use crate::kit::portrait::Face;
use crate::kit::theme::{self, DARK, PLATE, SMALL};
use crate::model::playback::drill::Setup;
use crate::model::wording::labels;

/// No more lines are drawn across the ground.
const MOST_LINES: f32 = 40.0;

/// The arena's y goes up, and the screen's down.
fn flat(point: Point) -> Pos2 {
    pos2(point.x as f32, -point.y as f32)
}

struct Ground<'a> {
    painter: Painter,
    area: Rect,
    /// The place in the middle of the view.
    middle: Pos2,
    /// Points to a metre.
    zoom: f32,
    drill: &'a Drill,
}

impl Ground<'_> {
    fn screen(&self, point: Point) -> Pos2 {
        self.area.center() + (flat(point) - self.middle) * self.zoom
    }

    fn radius(&self) -> f32 {
        within(self.zoom * 0.4, 16.0, 34.0)
    }

    fn lines(&self) {
        let seen = Rect::from_center_size(self.middle, self.area.size() / self.zoom);
        let step = (seen.size().max_elem() / MOST_LINES).ceil().max(1.0);
        for axis in 0..2 {
            let first = (seen.min[axis] / step).ceil();
            for metres in (0..MOST_LINES as u8 + 1)
                .map(|line| (first + f32::from(line)) * step)
                .take_while(|&it| it < seen.max[axis])
            {
                let at = self.area.center()[axis] + (metres - self.middle[axis]) * self.zoom;
                if axis == 1 {
                    self.painter.hline(self.area.x_range(), at, (1.0, DARK.raised));
                    continue;
                }
                self.painter.vline(at, self.area.y_range(), (1.0, DARK.raised));
                if step * self.zoom > 34.0 && at + 32.0 < self.area.right() {
                    paint::text(
                        &self.painter,
                        pos2(at + 3.0, self.area.bottom() - 2.0),
                        Align2::LEFT_BOTTOM,
                        format!("{} m", metres + 0.0),
                        SMALL,
                        DARK.weak,
                    );
                }
            }
        }
    }

    /// A body, with badges for its state in a column at its back.
    fn body(&self, face: &Face, at: Pos2, side: Side, states: Vec<(Icon, String, Color32)>) {
        self.painter.circle(at, self.radius(), PLATE, (2.0, DARK.side(side)));
        face.draw(&self.painter, Rect::from_center_size(at, Vec2::splat(self.radius() * 1.3)), side);
        let (back, align) = if side == Side::Ally { (-1.0, Align2::RIGHT_CENTER) } else { (1.0, Align2::LEFT_CENTER) };
        let top = at + vec2(back * (self.radius() + 12.0), -10.0 * (states.len() as f32 - 1.0));
        for (row, (icon, words, ink)) in states.iter().enumerate() {
            Badge { icon: *icon, words: &format!(" {words}"), size: 12.0, ink: *ink, fill: DARK.panel }.draw(
                &self.painter,
                top + vec2(0.0, 20.0 * row as f32),
                align,
            );
        }
    }

    fn enemy(&self, face: &Face, enemy: &Enemy) {
        let mut states = vec![
            (Icon::Heart, format!("{} HP", enemy.hp), DARK.ink),
            (Icon::CircleDot, say!("orbs-orbs", orbs = enemy.orbs), DARK.ink),
        ];
        states.extend(
            (!enemy.armor.is_zero()).then(|| (Icon::Shield, say!("armour-armor", armor = enemy.armor), DARK.ally)),
        );
        states.extend(
            (self.drill.arena().frame < enemy.groggy_until).then(|| (Icon::Zap, say!("groggy").into(), DARK.warning)),
        );
        states.extend(enemy.exposed.as_ref().map(|(part, _)| (Icon::Crosshair, say!("part-exposed", part), DARK.good)));
        self.body(face, self.screen(enemy.at), Side::Enemy, states);
    }

    /// Its reach, and a ring that closes on the enemy as the blow comes.
    fn attack(&self, attack: &AttackView, left: u32, signal_frames: u32) {
        let at = self.screen(self.drill.arena().enemies[attack.enemy].at);
        let reach = attack.reach.to_f64() as f32 * self.zoom;
        self.painter.circle(at, reach, DARK.enemy.gamma_multiply(0.08), (1.0, DARK.enemy));
        self.painter.circle_stroke(
            at,
            self.radius() + 60.0 * left as f32 / signal_frames.max(1) as f32,
            (3.0, DARK.warning),
        );
        let what = attack.signal.map_or(labels::word_of("AttackKind", attack.kind), |signal| {
            say!("signal-branch", branch = labels::word_of("Branch", signal))
        });
        paint::plate(
            &self.painter,
            self.area.center_top() + vec2(0.0, 28.0),
            say!("what-in-left-frames-reach", what, left, reach = attack.reach),
            DARK.warning,
        );
    }

    fn hero(&self, face: &Face, style: &ChargeStyle) {
        let (arena, hero) = (self.drill.arena(), &self.drill.arena().hero);
        let mut states = vec![
            (Icon::Heart, format!("{} HP", hero.hp), DARK.ink),
            (Icon::Crosshair, say!("shots-shots", shots = hero.ammo), DARK.ink),
        ];
        states.extend(self.drill.stage().map(|stage| (Icon::Zap, say!("charge-stage-stage", stage), DARK.accent)));
        let flags = [
            (hero.drift.is_some(), say!("drifting")),
            (hero.blaster.is_some(), say!("aiming")),
            (arena.frame < hero.airborne_until, say!("in-air")),
            (arena.hitstop > 0, say!("hitstop")),
        ];
        states.extend(
            flags.into_iter().filter(|flag| flag.0).map(|(_, words)| (Icon::Sparkles, words.into(), DARK.warning)),
        );
        let (at, facing) = (self.screen(hero.at), flat(hero.facing).to_vec2());
        self.body(face, at, Side::Ally, states);
        paint::triangle(&self.painter, at + facing * (self.radius() + 10.0), facing, 5.0, DARK.ally);
        if let Some((charge, full)) = hero.charge.as_ref().zip(style.stages.last()) {
            let turn = within(arena.frame.saturating_sub(charge.since) as f32 / full.frame as f32, 0.0, 1.0)
                * std::f32::consts::TAU;
            let ring = (0..=32_u8).map(|piece| {
                at + Vec2::angled(turn * f32::from(piece) / 32.0 - std::f32::consts::FRAC_PI_2) * (self.radius() + 5.0)
            });
            self.painter.add(Shape::line(ring.collect(), Stroke::new(4.0, DARK.accent)));
        }
    }
}

pub fn show(ui: &Ui, cx: Context, setup: &Setup, drill: &Drill) {
    let (area, arena) = (ui.available_rect_before_wrap(), drill.arena());
    // Where the hero began stays in view.
    let in_view = arena.enemies.iter().map(|enemy| enemy.at).chain([arena.hero.at, setup.start.arena().hero.at]);
    let world = Rect::from_points(&Vec::from_iter(in_view.map(flat))).expand2(vec2(3.0, 1.8));
    let zoom = (area.size() / world.size()).min_elem().max(0.001);
    let ground = Ground { painter: ui.painter_at(area), area, middle: world.center(), zoom, drill };
    ground.painter.rect_filled(area, theme::CARD_RADIUS, PLATE);
    ground.lines();
    drill
        .walls()
        .for_each(|ends| _ = ground.painter.line_segment(ends.map(|end| ground.screen(end)), (5.0, DARK.weak)));
    let is_able = |attack: &&AttackView| {
        arena.enemies[attack.enemy].hp > 0 && arena.frame >= arena.enemies[attack.enemy].groggy_until
    };
    let attacks = drill.attacks();
    let coming = attacks
        .iter()
        .filter(is_able)
        .filter_map(|it| Some((it, it.frame.checked_sub(arena.frame)?)))
        .min_by_key(|(_, left)| *left);
    if let Some((attack, left)) = coming.filter(|(_, left)| *left <= setup.style.signal_frames) {
        ground.attack(attack, left, setup.style.signal_frames);
    }
    for (enemy, unit) in arena.enemies.iter().zip(&setup.foes).filter(|(enemy, _)| enemy.hp > 0) {
        ground.enemy(&Face::of(ui, cx, unit), enemy);
    }
    ground.hero(&Face::of(ui, cx, &setup.hero), &setup.style);
}
