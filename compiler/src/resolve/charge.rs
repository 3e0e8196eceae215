//! Charge styles and drills.

use halfgrid_schemas::content::{Attack, AttackKind, ChargeStyle, Drill, Thresholds};
use halfgrid_schemas::pack::{self, Point, TermKind, Window};
use halfgrid_schemas::{Code, Num};

use super::context::{Cx, ratio};
use super::encounter::distinct;
use super::script::compiler;
use crate::diagnostic::at::At;
use crate::diagnostic::finding::Finding;
use crate::diagnostic::nearest::nearest;

const FRAMES_A_SECOND: u32 = 60;

/// Whether only a turn-based battle can give a term its value.
fn is_of_battle(kind: TermKind) -> bool {
    use TermKind::*;
    match kind {
        Constant | Add | Subtract | Multiply | Divide | Remainder | Power | Negate | Min | Max | Random => false,
        Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | And | Or => false,
        Stat | AimStat | Attack | HpPercent | AimHpPercent => false,
        Stacks | AimStacks | Variable | HitDamage | Overlay | AttributeValue | UnitCount | Turn | Query => true,
    }
}

fn hit(cx: &mut Cx, expression: &str, at: At) -> Box<pack::Hit> {
    let hit = compiler::damage(cx, expression, at);
    let needs_battle = [&hit.physical, &hit.fixed, &hit.accuracy, &hit.block, &hit.crit]
        .into_iter()
        .flatten()
        .any(|term| is_of_battle(term.kind));
    if !hit.kind.is_attack() || hit.buff.is_some() || needs_battle {
        let finding = Finding::new(Code::Formula, at.value(), "a drill has no turns, buffs, variables or healing");
        cx.report(finding.help("use type 0, 1 or 2, with stats, HP percentages and `rnd`"));
    }
    Box::new(hit)
}

fn thresholds(limits: &Thresholds) -> pack::Thresholds {
    pack::Thresholds {
        first_branch_tries: limits.first_branch_tries,
        hold_share: limits.hold_share,
        branch_share: limits.branch_share,
        branch_to_skill_dps: limits.branch_to_skill_dps,
        off_signal_share: limits.off_signal_share,
        precise_rise: limits.precise_rise,
        branch_advantage: limits.branch_advantage,
    }
}

pub fn style(cx: &mut Cx, style: &ChargeStyle) -> pack::ChargeStyle {
    let window = |[first, last]: [i32; 2]| Window { first, last };
    pack::ChargeStyle {
        id: cx.id().into(),
        info: cx.info(),
        hold_frames: style.hold_frames,
        base_power: ratio(style.base_power),
        stages: style
            .stages
            .iter()
            .map(|stage| pack::Stage { frame: stage.frame, power: ratio(stage.power) })
            .collect(),
        signal_frames: style.signal_frames,
        precise_window: window(style.precise_window),
        instant_window: window(style.instant.window),
        hitstop_frames: style.instant.hitstop_frames,
        counter_frames: style.instant.counter_frames,
        orbs: style.instant.orbs,
        groggy_frames: style.instant.groggy_frames,
        chain_window: window(style.chain.window),
        drift_frames: style.drift.frames,
        drift_invulnerable: style.drift.invulnerable_frames,
        drift_speed: ratio(style.drift.speed),
        scan_metres: ratio(style.drift.scan_metres),
        scan_parts: style.drift.max_parts,
        scan_bonus: ratio(style.drift.bonus),
        scan_frames: (Num::from_f64(style.drift.seconds) * FRAMES_A_SECOND.into()).ceil() as u32,
        view_degrees: style.drift.view_degrees,
        transfer_ratio: ratio(style.transfer.ratio),
        armor_strip: ratio(style.transfer.armor_strip),
        dodge_frames: style.hero.dodge_frames,
        jump_frames: style.hero.jump_frames,
        walk_speed: style.hero.walk_speed,
        reach: style.hero.reach,
        skill_cooldown: style.hero.skill_cooldown_frames,
        strike: hit(cx, &style.hero.strike, At::top("hero").key("strike")),
        shot: hit(cx, &style.transfer.shot, At::top("transfer").key("shot")),
        skill: hit(cx, &style.hero.skill, At::top("hero").key("skill")),
        thresholds: thresholds(&style.playtest),
    }
}

fn attack(cx: &mut Cx, attack: &Attack, at: At, drill: &Drill, ids: &[String]) -> Option<pack::Attack> {
    match (attack.kind, attack.signal) {
        (AttackKind::Strike, None) => cx.report(
            Finding::new(Code::Schema, at.value(), "a strike must have a `signal`")
                .help("the signals are instant, chain, drift and transfer"),
        ),
        (kind @ (AttackKind::Grab | AttackKind::InstantKill), Some(_)) => {
            cx.no_effect(at.key("signal").name(), format!("an attack of the kind `{kind}` shows no signal"));
        }
        _ => {}
    }
    if attack.frame >= drill.frames {
        cx.no_effect(at.key("frame").value(), format!("the drill is over after {} frames", drill.frames));
    }
    let damage = hit(cx, &attack.damage, at.key("damage"));
    let enemy = ids.iter().position(|id| *id == *attack.enemy);
    if enemy.is_none() {
        let finding = Finding::new(
            Code::UnknownReference,
            at.key("enemy").value(),
            format!("this drill has no enemy `{}`", attack.enemy),
        );
        cx.report(finding.suggest(&attack.enemy, nearest(&attack.enemy, ids.iter().map(String::as_str))));
    }
    Some(pack::Attack {
        frame: attack.frame,
        enemy: enemy? as u32,
        kind: attack.kind.into(),
        signal: attack.signal.map(Into::into),
        reach: attack.reach,
        damage,
    })
}

pub fn drill(cx: &mut Cx, drill: &Drill) -> Option<pack::Drill> {
    let point = |[x, y]: [f64; 2]| Point { x, y };
    let ids = Vec::from_iter(drill.enemies.iter().map(|foe| foe.id.to_string()));
    distinct(cx, "enemies", &ids);
    let style = cx.resolve(&drill.style, At::top("style"));
    let hero = cx.resolve(&drill.hero.unit, At::top("hero").key("unit"));
    let enemies = Vec::from_iter(drill.enemies.iter().enumerate().map(|(index, foe)| {
        let unit = cx.resolve(&foe.unit, At::top("enemies").index(index).key("unit"))?;
        let parts = foe.parts.iter().map(|part| part.to_string()).collect();
        Some(pack::Foe { id: foe.id.to_string(), unit, at: point(foe.at), armor: foe.armor, orbs: foe.orbs, parts })
    }));
    let mut attacks = Vec::from_iter(
        drill
            .attacks
            .iter()
            .enumerate()
            .filter_map(|(index, it)| attack(cx, it, At::top("attacks").index(index), drill, &ids)),
    );
    attacks.sort_by_key(|attack| attack.frame);
    cx.definition.is_sound().then_some(pack::Drill {
        id: cx.id().into(),
        info: cx.info(),
        style: style?,
        frames: drill.frames,
        hero: hero?,
        hero_at: point(drill.hero.at),
        ammo: drill.hero.ammo,
        enemies: enemies.into_iter().collect::<Option<_>>()?,
        walls: drill.walls.iter().map(|wall| pack::Wall { start: point(wall.from), end: point(wall.to) }).collect(),
        attacks,
    })
}
