//! Why something was not done, or does not hold. What only a fault of the files or of the machine can bring about
//! stays in English.

use halfgrid_compiler::{Blocked, ChangeError, OpenError};
use halfgrid_game::{Error, Idling, PartyError, Refusal};
use halfgrid_jobs::JobError;
use halfgrid_jobs::report::mends;
use halfgrid_lab::Miss;
use halfgrid_words::say;

use super::labels;

pub fn of_idling(idling: Idling) -> &'static str {
    match idling {
        Idling::Condition => say!("its-condition-does-not-hold"),
        Idling::Calm => say!("it-is-calm"),
        Idling::Fear => say!("it-is-afraid"),
        _ => say!("no-target-is-in-range"),
    }
}

/// `name` gives what to call the unit or card with an id.
pub fn of_refusal(refusal: &Refusal, name: &dyn Fn(&str) -> String) -> String {
    match refusal {
        Refusal::Over => say!("battle-is-over").into(),
        Refusal::NotInHand(id) => say!("card-is-not-in-hand", card = name(id)),
        Refusal::AlreadyPlayed(id) => say!("card-has-been-played-this", card = name(id)),
        Refusal::TooCostly { card, cost, have } => say!("card-costs-cost-and-player", card = name(card), cost, have),
        Refusal::NoUnit(id) => say!("no-unit-in-this-battle", id),
        Refusal::NotAlly(id) => say!("unit-is-not-ally", unit = name(id)),
        Refusal::NotEnemy(id) => say!("unit-is-not-enemy", unit = name(id)),
        Refusal::Hidden(id) => say!("unit-is-hidden", unit = name(id)),
        Refusal::NobodyThere(cell) => say!("nobody-stands-on-cell", cell = mends::cell(*cell)),
        Refusal::NeedsUnit | Refusal::NeedsAim | Refusal::Needless(_) => say!("card-is-aimed-otherwise").into(),
        Refusal::Fallen(id) => say!("unit-is-no-longer-standing", unit = name(id)),
        Refusal::NotArrived(id) => say!("unit-has-not-arrived-yet", unit = name(id)),
        Refusal::Stunned(id) => say!("unit-is-stunned-and-cant", unit = name(id)),
        Refusal::Rooted(id) => say!("unit-is-rooted-and-cant", unit = name(id)),
        Refusal::OffGrid(id) => say!("unit-would-leave-its-grid", unit = name(id)),
        Refusal::Blocked(id) => say!("unit-is-in-way", unit = name(id)),
        Refusal::OutOfReach { unit, cell } => {
            say!("this-card-cant-take-unit", unit = name(unit), cell = mends::cell(*cell))
        }
        Refusal::NothingToChase(id) => say!("unit-already-stands-in-row", unit = name(id)),
        Refusal::SizesDiffer(first, second) => {
            say!("first-and-second-differ", first = name(first), second = name(second))
        }
        Refusal::TooLate => say!("this-can-only-be-done").into(),
        Refusal::OutsideDeployment(id) => say!("unit-must-stay-in-columns", unit = name(id)),
        _ => refusal.to_string(),
    }
}

pub fn of_play(error: &Error) -> String {
    match error {
        Error::Refused { turn, reason } => {
            say!("play-before-turn-turn", turn, why = of_refusal(reason, &|id| format!("“{id}”")))
        }
        Error::Party { reason: PartyError::TooMany { members, room }, .. } => {
            say!("party-has-members-characters", members, room)
        }
        Error::Party { reason: PartyError::Size(id), .. } => say!("no-free-slot-has-size", id),
        Error::Party { reason: PartyError::Level { id, level, most }, .. } => say!("id-has-no-level", id, level, most),
        Error::Party { reason: PartyError::LevelOfNothing { character, .. }, .. } => {
            say!("level-of-nothing", character)
        }
        Error::Party { reason: PartyError::Weapon(character), .. } => say!("cant-change-first-weapon", character),
        Error::Party { reason: PartyError::NoRelic(id) | PartyError::Bearer { id, .. }, .. } => {
            say!("cant-be-carried-so", id)
        }
        Error::Reordered { id, unit, now } => say!("placements-were-reordered", id, unit, now),
        _ => error.to_string(),
    }
}

pub fn of_miss(miss: &Miss) -> String {
    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    match *miss {
        Miss::WinRate { policy, rate, band: [low, high] } => {
            say!("missed-win-rate", player = labels::word_of("Policy", policy), rate = rate.to_string(), low, high)
        }
        Miss::ClearRate { policy, rate, band: [low, high] } => {
            say!("missed-clear-rate", player = labels::word_of("Policy", policy), rate = rate.to_string(), low, high)
        }
        Miss::Runs { median, band: [low, high] } => {
            let runs = median.map_or(format!("{}+", halfgrid_lab::campaign::MOST_RUNS), |runs| runs.to_string());
            say!("missed-runs", runs, low, high)
        }
        Miss::MeanTurns { turns, band: [low, high] } => say!("missed-mean-turns", turns = rounded(turns), low, high),
        Miss::Turns { turns, band: [low, high] } => say!("missed-turns", turns, low, high),
        Miss::Outcome { outcome: Some(outcome), wanted } => {
            say!("missed-outcome", outcome = labels::outcome(outcome), wanted = labels::outcome(wanted))
        }
        Miss::Outcome { outcome: None, wanted } => say!("missed-ending", wanted = labels::outcome(wanted)),
        Miss::Hp { ref id, hp, wanted } => say!("missed-hp", id, hp, wanted),
        Miss::NoUnit { ref id } => say!("no-unit-in-this-battle", id),
    }
}

pub fn of_change(error: &ChangeError) -> String {
    match error {
        ChangeError::Unknown(key) => say!("reasons-there-is-no-noun-id", noun = labels::noun(key.table), id = key.id),
        ChangeError::Taken(id) => say!("id-is-already-taken", id),
        ChangeError::NotAnId(id) => say!("id-cant-be-id-use", id),
        ChangeError::Unreadable(file) => say!("file-cant-be-read", file),
        ChangeError::ReadOnly(file) => say!("file-is-not-part", file),
        _ => error.to_string(),
    }
}

pub fn of_open(error: &OpenError) -> String {
    let name = |path: &std::path::Path| path.file_name().unwrap_or(path.as_os_str()).display().to_string();
    match error {
        OpenError::NoProject(path) => say!("folder-is-no-project", folder = path.display()),
        OpenError::Stripped(path) => say!("pack-is-stripped", file = name(path)),
        OpenError::WholeGame { path, package } => say!("pack-holds-its-game", file = name(path), package),
        _ => error.to_string(),
    }
}

pub fn of_blocked(blocked: &Blocked) -> String {
    match blocked {
        Blocked::Errors => say!("content-has-errors").into(),
        Blocked::By(key) => say!("noun-id-has-error", noun = labels::noun(key.table), id = key.id),
        _ => blocked.to_string(),
    }
}

pub fn of_job(error: JobError) -> String {
    match error {
        JobError::Blocked(blocked) => of_blocked(&blocked),
        JobError::Change(error) => of_change(&error),
        JobError::Play(error) => of_play(&error),
        _ => error.to_string(),
    }
}
