//! Playtest logs of charge combat, as JSON Lines, and the seven figures that come from them.

use std::collections::BTreeMap;

use halfgrid_game::drill::{Branch, Defence, Drill, DrillEvent, FRAME_RATE, Happening, Source};
use halfgrid_schemas::pack::Thresholds;
use serde::{Deserialize, Serialize};

/// One line of a log. A play runs from a `start` to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Record {
    /// A player's plays stand in the order in which they were played.
    Start {
        player: String,
    },
    /// The attack button was pressed; `hold` says whether it became a charge.
    Press {
        frame: u32,
        hold: bool,
    },
    Branch {
        frame: u32,
        branch: Branch,
        precise: bool,
    },
    /// An enemy attack reached its impact. `answer` is the branch that met it.
    Attack {
        frame: u32,
        signal: Option<Branch>,
        answer: Option<Branch>,
        survived: bool,
    },
    Damage {
        frame: u32,
        source: Source,
        amount: f64,
    },
    /// `retried` says whether the player chose to play again, if that is known.
    End {
        frame: u32,
        retried: Option<bool>,
    },
    /// A type that only the game that wrote it knows.
    #[serde(other)]
    Other,
}

/// The log of a drill that has been played, one record a line.
pub fn log(drill: &Drill, events: &[DrillEvent], player: &str, retried: Option<bool>) -> String {
    let mut records = vec![Record::Start { player: player.into() }];
    for (index, DrillEvent { frame, what, .. }) in events.iter().enumerate() {
        let frame = *frame;
        let attack = |attack: usize, answer, survived| Record::Attack {
            frame,
            signal: drill.definition().attacks[attack].signal.map(Into::into),
            answer,
            survived,
        };
        records.push(match *what {
            Happening::ChargeStarted => {
                let mut later = events[index + 1..].iter().take_while(|event| event.what != Happening::ChargeStarted);
                Record::Press { frame, hold: later.any(|event| event.what == Happening::Held) }
            }
            Happening::Branched { branch, precise, .. } => Record::Branch { frame, branch, precise },
            Happening::Struck { damage, source, .. } => Record::Damage { frame, source, amount: damage as f64 },
            Happening::Avoided { attack: it, by, answer } if by != Defence::Interrupted => attack(it, answer, true),
            Happening::Hurt { attack: it, answer, .. } => attack(it, answer, false),
            _ => continue,
        });
    }
    records.push(Record::End { frame: drill.arena().frame, retried });
    records.iter().filter_map(|record| serde_json::to_string(record).ok()).map(|line| line + "\n").collect()
}

/// Some engines write every number with a decimal point.
fn whole_frame(mut record: serde_json::Value) -> serde_json::Value {
    if let Some(frame) = record["frame"].as_f64().filter(|frame| frame.fract() == 0.0) {
        record["frame"] = (frame as i64).into();
    }
    record
}

/// Reads a log. With the records comes the number of a half-written last line, which is skipped.
/// Any other bad line is an error, with its number.
pub fn read(text: &str) -> Result<(Vec<Record>, Option<usize>), (usize, String)> {
    let (mut records, last) = (Vec::new(), text.trim_end().lines().count());
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        match serde_json::from_str(line).map(whole_frame).and_then(serde_json::from_value) {
            Ok(Record::Other) => {}
            Ok(record) if records.is_empty() && !matches!(record, Record::Start { .. }) => {
                return Err((number, "a log begins with a `start` record".into()));
            }
            Ok(record) => records.push(record),
            Err(error) if number == last && !error.is_data() => return Ok((records, Some(number))),
            Err(error) => return Err((number, error.to_string().replace("line 1 ", ""))),
        }
    }
    Ok((records, None))
}

/// One of the seven figures. Its value is `None` when the logs can't support it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    pub id: &'static str,
    pub title: &'static str,
    pub value: Option<f64>,
    pub threshold: f64,
    /// Whether the threshold is the most that is healthy, not the least.
    pub at_most: bool,
    pub healthy: Option<bool>,
    /// The numbers behind it.
    pub parts: Vec<(String, f64)>,
}

#[derive(Default)]
struct Play<'a> {
    player: &'a str,
    records: &'a [Record],
    frames: f64,
    /// The player's playing time before this play.
    earlier: f64,
    branches: Vec<(f64, Branch, bool)>,
    retried: Option<bool>,
}

fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn percent(hits: impl IntoIterator<Item = bool>) -> Option<f64> {
    mean(hits.into_iter().map(|hit| if hit { 100.0 } else { 0.0 }))
}

fn plays(records: &[Record]) -> (Vec<Play<'_>>, BTreeMap<&str, f64>) {
    let mut time = BTreeMap::<&str, f64>::new();
    let plays = records.chunk_by(|_, next| !matches!(next, Record::Start { .. })).map(|records| {
        let mut play = Play { records, ..Play::default() };
        for record in records {
            match *record {
                Record::Start { ref player } => play.player = player,
                Record::Branch { frame, branch, precise } => play.branches.push((frame.into(), branch, precise)),
                Record::End { retried, .. } => play.retried = retried,
                _ => {}
            }
            if let Record::Press { frame, .. }
            | Record::Branch { frame, .. }
            | Record::Attack { frame, .. }
            | Record::Damage { frame, .. }
            | Record::End { frame, .. } = *record
            {
                play.frames = play.frames.max(frame.into());
            }
        }
        let total = time.entry(play.player).or_default();
        (play.earlier, *total) = (*total, *total + play.frames);
        play
    });
    (plays.collect(), time)
}

/// The seven figures of some logs, judged by a style's thresholds.
pub fn figures(records: &[Record], limits: &Thresholds) -> Vec<Figure> {
    let (plays, time) = plays(records);
    let figure = |id, title, value: Option<f64>, threshold, at_most, parts: &[(&str, Option<f64>)]| {
        let (healthy, parts) =
            (value.map(|value| if at_most { value <= threshold } else { value >= threshold }), parts.iter());
        Figure {
            id,
            title,
            value,
            threshold,
            at_most,
            healthy,
            parts: parts.filter_map(|(name, value)| Some((name.to_string(), (*value)?))).collect(),
        }
    };
    let tries = |player: &&str| {
        let own: Vec<_> = plays.iter().filter(|play| play.player == *player).flat_map(|play| play.records).collect();
        let before = &own[..own.iter().position(|record| matches!(record, Record::Branch { .. }))?];
        Some(before.iter().filter(|record| matches!(record, Record::Press { .. })).count() as f64)
            .filter(|&presses| presses > 0.0)
    };
    let never =
        percent(time.keys().map(|player| plays.iter().all(|play| play.player != *player || play.branches.is_empty())));
    let holds = percent(
        records.iter().filter_map(|record| if let Record::Press { hold, .. } = record { Some(*hold) } else { None }),
    );
    let share =
        |branch: Branch| mean(plays.iter().filter_map(|play| percent(play.branches.iter().map(|it| it.1 == branch))));
    let shares: Vec<_> = Branch::ALL.iter().map(|&branch| (branch.word(), share(branch))).collect();
    let seconds = time.values().sum::<f64>() / f64::from(FRAME_RATE);
    let dps = |wanted: Source| {
        let amounts = records.iter().filter_map(|record| {
            if let Record::Damage { source, amount, .. } = *record {
                (source == wanted).then_some(amount)
            } else {
                None
            }
        });
        amounts.reduce(|a, b| a + b).filter(|&sum| seconds > 0.0 && sum > 0.0).map(|sum| sum / seconds)
    };
    let off_signal = percent(records.iter().filter_map(|record| match *record {
        Record::Attack { signal: Some(signal), answer, survived, .. } => {
            Some(survived && answer.is_some_and(|answer| answer != signal))
        }
        _ => None,
    }));
    let precise = |late: bool| {
        let timed = plays
            .iter()
            .flat_map(|play| play.branches.iter().map(|it| ((play.earlier + it.0) * 2.0 >= time[play.player], it.2)));
        percent(timed.filter(|it| it.0 == late).map(|it| it.1))
    };
    let ended = |with: bool| {
        plays.iter().filter(move |play| {
            play.branches.is_empty() != with && matches!(play.records.last(), Some(Record::End { .. }))
        })
    };
    let length = |with| mean(ended(with).map(|play| play.frames / f64::from(FRAME_RATE)));
    let retries = |with| percent(ended(with).filter_map(|play| play.retried));
    let longer =
        length(true).zip(length(false).filter(|&it| it > 0.0)).map(|(with, without)| (with / without - 1.0) * 100.0);
    let advantage =
        longer.zip(retries(true).zip(retries(false))).map(|(longer, (with, without))| longer.min(with - without));
    let sides = [
        ("seconds with", length(true)),
        ("seconds without", length(false)),
        ("% retried with", retries(true)),
        ("% retried without", retries(false)),
    ];
    let (by_branch, by_skill) = (dps(Source::Branch), dps(Source::Skill));
    vec![
        figure(
            "first_branch_tries",
            "Tries until the first branch",
            mean(time.keys().filter_map(tries)),
            limits.first_branch_tries,
            true,
            &[("% who never branched", never)],
        ),
        figure("hold_share", "Holds, % of presses", holds, limits.hold_share, false, &[]),
        figure(
            "branch_share",
            "Largest branch share per play, %",
            shares.iter().filter_map(|it| it.1).reduce(f64::max),
            limits.branch_share,
            true,
            &shares,
        ),
        figure(
            "branch_to_skill_dps",
            "Branch DPS over skill DPS",
            by_branch.zip(by_skill).map(|(a, b)| a / b),
            limits.branch_to_skill_dps,
            true,
            &[("branch DPS", by_branch), ("skill DPS", by_skill)],
        ),
        figure(
            "off_signal_share",
            "Survived off-signal, % of attacks",
            off_signal,
            limits.off_signal_share,
            false,
            &[],
        ),
        figure(
            "precise_rise",
            "Rise of the precise share, points",
            precise(true).zip(precise(false)).map(|(late, early)| late - early),
            limits.precise_rise,
            false,
            &[("% first half", precise(false)), ("% second half", precise(true))],
        ),
        figure(
            "branch_advantage",
            "Longer and more retried with branches, %",
            advantage,
            limits.branch_advantage,
            false,
            &sides,
        ),
    ]
}
