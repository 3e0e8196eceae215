//! A drill from above.

use eframe::egui::{Align2, Pos2, Rect, Ui, pos2, vec2};
use halfgrid_game::drill::{Drill, Enemy, Point};

use crate::kit::paint;
use crate::kit::theme::{ACCENT, BAD, GOLD};

/// The arena's y goes up, and the screen's down.
fn flat(point: Point) -> Pos2 {
    pos2(point.x as f32, -point.y as f32)
}

fn enemy_state(enemy: &Enemy, frame: u32) -> String {
    let mut words = vec![format!("{}: {} HP, {} orbs", enemy.id, enemy.hp, enemy.orbs)];
    words.extend((!enemy.armor.is_zero()).then(|| format!("armour {}", enemy.armor)));
    words.extend((frame < enemy.groggy_until).then(|| "groggy".into()));
    words.extend(enemy.exposed.as_ref().map(|(part, _)| format!("{part} exposed")));
    words.join(", ")
}

fn hero_state(drill: &Drill) -> String {
    let arena = drill.arena();
    let hero = &arena.hero;
    let flags = [
        (hero.drift.is_some(), "drifting"),
        (hero.blaster.is_some(), "aiming"),
        (arena.frame < hero.airborne_until, "in the air"),
        (arena.hitstop > 0, "hitstop"),
    ];
    let mut lines = vec![format!("{} HP, {} shots", hero.hp, hero.ammo)];
    lines.extend(drill.stage().map(|stage| format!("charge stage {stage}")));
    lines.extend(flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.into()));
    lines.join("\n")
}

/// `start` is the drill before its first frame, which stays in view. A signal shows for `signal_frames`.
pub fn show(ui: &Ui, start: &Drill, drill: &Drill, signal_frames: u32) {
    let area = ui.available_rect_before_wrap();
    let painter = ui.painter_at(area);
    let ink = ui.visuals().strong_text_color();
    let arena = drill.arena();
    let in_view = arena.enemies.iter().map(|enemy| enemy.at).chain([arena.hero.at, start.arena().hero.at]);
    let world = Rect::from_points(&Vec::from_iter(in_view.map(flat))).expand(1.5);
    let zoom = (area.size() / world.size()).min_elem().max(0.0);
    let screen = |point: Point| area.center() + (flat(point) - world.center()) * zoom;

    painter.rect_filled(area, 6.0, ui.visuals().extreme_bg_color);
    for ends in drill.walls() {
        painter.line_segment(ends.map(screen), (4.0, ink.gamma_multiply(0.5)));
    }
    for enemy in arena.enemies.iter().filter(|enemy| enemy.hp > 0) {
        let at = screen(enemy.at);
        painter.circle_filled(at, 10.0, BAD);
        paint::text(&painter, at + vec2(16.0, 0.0), Align2::LEFT_CENTER, enemy_state(enemy, arena.frame), 12.0, ink);
    }
    for attack in drill.attacks() {
        let enemy = &arena.enemies[attack.enemy];
        let left = attack.frame.checked_sub(arena.frame).filter(|&left| left <= signal_frames);
        if let Some((signal, left)) =
            attack.signal.zip(left).filter(|_| enemy.hp > 0 && arena.frame >= enemy.groggy_until)
        {
            let at = screen(enemy.at);
            painter.circle_stroke(at, 10.0 + left as f32, (2.0, GOLD));
            paint::text(
                &painter,
                at - vec2(0.0, 14.0),
                Align2::CENTER_BOTTOM,
                format!("{signal} in {left}"),
                14.0,
                GOLD,
            );
        }
    }
    let at = screen(arena.hero.at);
    let facing = flat(arena.hero.facing).to_vec2();
    painter.circle_filled(at, 10.0, ACCENT);
    paint::triangle(&painter, at + facing * 16.0, facing, 5.0, ACCENT);
    paint::text(&painter, at - vec2(16.0, 0.0), Align2::RIGHT_CENTER, hero_state(drill), 12.0, ink);
}
