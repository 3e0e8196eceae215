//! What happens in a drill, and the figures of playtests, in words.

use halfgrid_game::drill::{Defence, Happening, Interruption};
use halfgrid_lab::playtest::Figure;
use halfgrid_words::{Language, say};

use super::labels;

fn cause(cause: Interruption) -> &'static str {
    match cause {
        Interruption::Hit => say!("cause-hit"),
        Interruption::Skill => say!("cause-skill"),
        Interruption::LetGo => say!("letting-go"),
        _ => say!("its-end"),
    }
}

fn avoided(attack: usize, by: Defence) -> String {
    match by {
        Defence::Branch => say!("attack-attack-is-stopped", attack),
        Defence::Dodge => say!("attack-attack-is-dodged", attack),
        Defence::Distance => say!("attack-attack-falls-short", attack),
        Defence::Luck => say!("attack-attack-misses", attack),
        _ => say!("attack-attack-never-comes", attack),
    }
}

pub fn tell(happening: &Happening) -> String {
    use Happening::*;
    match happening {
        Signal { enemy, branch, .. } => {
            say!("enemy-signals-for-branch", enemy, branch = labels::word_of("Branch", branch).to_lowercase())
        }
        ChargeStarted => say!("attack-button-goes-down").into(),
        Held => say!("it-is-hold-and-can").into(),
        Tapped => say!("tap").into(),
        StageReached { stage, .. } => say!("charge-reaches-stage-stage", stage),
        Released { stage, .. } => say!("released-at-stage-stage", stage),
        ChargeLost { cause: it, .. } => say!("charge-is-lost-to-cause", cause = cause(*it)),
        Branched { branch, matched, precise, stage, power, .. } => {
            let fit = if *matched { say!("matching") } else { say!("not-matching") };
            let fit = if *precise { say!("fit-precise", fit) } else { fit.into() };
            say!(
                "branch-fit-stage-stage-power",
                branch = labels::word_of("Branch", branch).to_lowercase(),
                fit,
                stage,
                power
            )
        }
        Hitstop { frames, .. } => say!("frames-frames-of-hitstop", frames),
        Struck { enemy, damage, hp, .. } => say!("enemy-takes-damage-hp-hp", enemy, damage, hp),
        Missed => say!("hero-misses").into(),
        Killed { enemy, .. } => say!("unit-falls", unit = enemy),
        Camera { enemy, .. } => say!("chain-and-camera-pass", enemy),
        OrbLost { enemy, orbs, .. } => say!("enemy-loses-balance-orbs-orbs", enemy, orbs),
        Groggy { enemy, until, .. } => say!("enemy-is-groggy-until-frame", enemy, until),
        DriftStopped { cause: it, metres, .. } => say!("drift-is-stopped-by-cause", cause = cause(*it), metres),
        Exposed { enemy, part, until, .. } => say!("part-of-enemy-is-exposed", part, enemy, until),
        ArmorStripped { enemy, armor, .. } => say!("enemy-has-armor-armour-left", enemy, armor),
        NoAmmo => say!("no-ammunition-aim-and-charge").into(),
        Jumped { until, .. } => say!("in-air-until-frame-until", until),
        Avoided { attack, by, .. } => avoided(attack + 1, *by),
        Hurt { attack, damage, hp, .. } => say!("attack-attack-lands-for-damage", attack = attack + 1, damage, hp),
    }
}

/// Where it is translated, a figure is called as its threshold is.
pub fn title(figure: &Figure) -> &'static str {
    Language::spoken().own(&format!("key-Thresholds-{}", figure.id)).unwrap_or(figure.title)
}
