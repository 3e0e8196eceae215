//! Playtest logs, as JSON Lines.

use halfgrid_game::drill::{Branch, Defence, Drill, DrillEvent, Happening, Source};
use serde::{Deserialize, Serialize};

/// One line of a log. A play runs from a `start` to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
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
pub fn write(drill: &Drill, events: &[DrillEvent], player: &str, retried: Option<bool>) -> String {
    let attacks = drill.attacks();
    let mut records = vec![Record::Start { player: player.into() }];
    for (index, DrillEvent { frame, what, .. }) in events.iter().enumerate() {
        let frame = *frame;
        let attack = |attack: usize, answer, survived| Record::Attack {
            frame,
            signal: attacks[attack].signal,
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
            Happening::Avoided { attack: it, by, answer, .. } if by != Defence::Interrupted => attack(it, answer, true),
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

/// A log that has been read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    pub records: Vec<Record>,
    /// The number of a half-written last line, which was skipped.
    pub torn_line: Option<usize>,
}

/// A line of a log that can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {reason}")]
pub struct LogError {
    pub line: usize,
    pub reason: String,
}

fn starts_with_whole_value(line: &str) -> bool {
    serde_json::Deserializer::from_str(line).into_iter::<serde::de::IgnoredAny>().next().is_some_and(|it| it.is_ok())
}

pub fn read(text: &str) -> Result<Log, LogError> {
    let mut log = Log::default();
    let last = text.trim_end().lines().count();
    for (text, line) in text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
        match serde_json::from_str(text).map(whole_frame).and_then(serde_json::from_value) {
            Ok(Record::Other) => {}
            Ok(record) if log.records.is_empty() && !matches!(record, Record::Start { .. }) => {
                return Err(LogError { line, reason: "a log begins with a `start` record".into() });
            }
            Ok(record) => log.records.push(record),
            Err(error) if error.is_data() => return Err(LogError { line, reason: error.to_string() }),
            Err(_) if starts_with_whole_value(text) => {
                let reason = "a line holds one record and ends with a line feed, and here a comma, a bare carriage return \
                              or other text follows the record";
                return Err(LogError { line, reason: reason.into() });
            }
            Err(_) if line == last => log.torn_line = Some(line),
            Err(error) => {
                let reason = format!("this is not one JSON object: {}", error.to_string().replace("line 1 ", ""));
                return Err(LogError { line, reason });
            }
        }
    }
    Ok(log)
}
