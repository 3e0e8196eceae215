//! A drill from above.

use eframe::egui::{Align2, Rect, Ui, pos2, vec2};
use halfgrid_game::drill::{Branch, Drill};
use halfgrid_schemas::pack::Point;

use crate::paint::{self, ACCENT, BAD, GOLD};

pub fn show(ui: &Ui, drill: &Drill) {
    let (area, arena, definition, ink) =
        (ui.available_rect_before_wrap(), drill.arena(), drill.definition(), ui.visuals().strong_text_color());
    let (painter, flat, hero) =
        (ui.painter_at(area), |point: Point| pos2(point.x as f32, -point.y as f32), &drill.arena().hero);
    let world = Rect::from_points(&Vec::from_iter(
        arena.enemies.iter().map(|it| it.at).chain([hero.at, definition.hero_at]).map(flat),
    ))
    .expand(1.5);
    let zoom = (area.size() / world.size()).min_elem();
    let screen = |point: Point| area.center() + (flat(point) - world.center()) * zoom;
    painter.rect_filled(area, 6.0, ui.visuals().extreme_bg_color);
    definition.walls.iter().for_each(|wall| {
        _ = painter.line_segment([screen(wall.start), screen(wall.end)], (4.0, ink.gamma_multiply(0.5)))
    });
    for (index, enemy) in arena.enemies.iter().enumerate().filter(|(_, enemy)| enemy.hp > 0) {
        let states = [
            (!enemy.armor.is_zero()).then(|| format!("armour {}", enemy.armor)),
            (arena.frame < enemy.groggy_until).then(|| "groggy".into()),
            enemy.exposed.as_ref().map(|it| format!("{} exposed", it.0)),
        ];
        let words = states
            .into_iter()
            .flatten()
            .fold(format!("{}: {} HP, {} orbs", enemy.id, enemy.hp, enemy.orbs), |words, state| {
                format!("{words}, {state}")
            });
        painter.circle_filled(screen(enemy.at), 10.0, BAD);
        paint::text(&painter, screen(enemy.at) + vec2(16.0, 0.0), Align2::LEFT_CENTER, words, 12.0, ink);
        let left = |frame: u32| {
            frame
                .checked_sub(arena.frame)
                .filter(|left| *left <= drill.style().signal_frames && arena.frame >= enemy.groggy_until)
        };
        for (signal, left) in definition
            .attacks
            .iter()
            .filter(|it| it.enemy as usize == index)
            .filter_map(|it| Some((Branch::from(it.signal?), left(it.frame)?)))
        {
            painter.circle_stroke(screen(enemy.at), 10.0 + left as f32, (2.0, GOLD));
            paint::text(
                &painter,
                screen(enemy.at) - vec2(0.0, 14.0),
                Align2::CENTER_BOTTOM,
                format!("{signal} in {left}"),
                14.0,
                GOLD,
            );
        }
    }
    painter.circle_filled(screen(hero.at), 10.0, ACCENT);
    paint::triangle(
        &painter,
        screen(hero.at) + flat(hero.facing).to_vec2() * 16.0,
        flat(hero.facing).to_vec2(),
        5.0,
        ACCENT,
    );
    let flags = [
        (hero.drift.is_some(), "drifting"),
        (hero.blaster.is_some(), "aiming"),
        (arena.frame < hero.airborne_until, "in the air"),
        (arena.hitstop > 0, "hitstop"),
    ];
    let states = drill
        .stage()
        .map(|stage| format!("charge stage {stage}"))
        .into_iter()
        .chain(flags.into_iter().filter(|it| it.0).map(|it| it.1.into()));
    paint::text(
        &painter,
        screen(hero.at) - vec2(16.0, 0.0),
        Align2::RIGHT_CENTER,
        states.fold(format!("{} HP, {} shots", hero.hp, hero.ammo), |words, state| format!("{words}\n{state}")),
        12.0,
        ink,
    );
}
