//! Runs through a campaign.

use std::ffi::c_char;

use halfgrid_game::campaign::{Outline, Run, SavedGame};

use halfgrid_game::{Error, RunError};

use crate::battle::HgBattle;
use crate::boundary::{done, given, json, made, parsed, parsed_unless_null, part_of_game, text};
use crate::fight::{Shared, Source};
use crate::pack::HgPack;
use crate::progress::HgProgress;
use crate::replies::{CampaignOutline, RunState};

/// A party on its way through a campaign. Use it from one thread at a time.
pub struct HgRun(pub(crate) Shared);

impl HgRun {
    fn new(run: Run) -> Self {
        Self(Shared::new(Source::OfRun(run.into()), Vec::new()))
    }
}

/// The `CampaignOutline`: its stages, and what this player may set out with. Free it with `hg_string_free`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_campaign_outline(
    pack: Option<&HgPack>,
    campaign: *const c_char,
    progress: Option<&HgProgress>,
) -> *mut c_char {
    // SAFETY: by this function's contract.
    json(|| {
        Ok(CampaignOutline::of(Outline::new(&given(pack)?.0, unsafe { text(campaign) }?)?, &given(progress)?.get()))
    })
}

/// Starts a run with a party, or with NULL the one that the campaign offers, and with a list of curses or NULL.
/// A character or curse that the player has not unlocked is refused.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_run_start(
    pack: Option<&HgPack>,
    campaign: *const c_char,
    party: *const c_char,
    curses: *const c_char,
    progress: Option<&HgProgress>,
    seed: u64,
) -> Option<Box<HgRun>> {
    // SAFETY: by this function's contract.
    made(|| {
        let (pack, campaign) = (&given(pack)?.0, unsafe { text(campaign) }?);
        let party = unsafe { parsed_unless_null(party) }?.unwrap_or(Outline::new(pack, campaign)?.offered_party());
        let curses: Vec<String> = unsafe { parsed_unless_null(curses) }?.unwrap_or_default();
        let curses = Vec::from_iter(curses.iter().map(String::as_str));
        Ok(HgRun::new(Run::start(pack, campaign, seed, &party, &curses, &given(progress)?.on(pack))?))
    })
}

/// Resumes what `hg_game_save` or `hg_run_save` gave, on the same pack or a later one. Earlier events are not sent again.
/// The state's `adjustments` say what the pack has changed.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_run_resume(pack: Option<&HgPack>, save: *const c_char) -> Option<Box<HgRun>> {
    // SAFETY: by this function's contract.
    made(|| Ok(HgRun::new(Run::resume(&given(pack)?.0, &part_of_game(unsafe { parsed(save) }?, "run")?, &mut ())?)))
}

/// The progress and the run, or NULL for no run, as one text: `{"progress":…,"run":…}`. Store this, so that a crash can't
/// count a fight twice, and give it to both `hg_progress_open` and `hg_run_resume`. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_game_save(progress: Option<&HgProgress>, run: Option<&HgRun>) -> *mut c_char {
    json(|| match run {
        Some(run) => run.0.get().with_run(|run, _| Ok(SavedGame::new(&given(progress)?.get(), Some(run)))),
        None => Ok(SavedGame::new(&given(progress)?.get(), None)),
    })
}

/// The run alone, between fights or within one.
/// Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_save(run: Option<&HgRun>) -> *mut c_char {
    json(|| given(run)?.0.get().with_run(|run, _| Ok(run.save())))
}

/// The `RunState`, which says what is next. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_state(run: Option<&HgRun>) -> *mut c_char {
    json(|| given(run)?.0.get().with_run(|run, _| RunState::of(run)))
}

/// Starts the battle of one of the fights that are offered. Events of the last battle that were not taken are dropped.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_run_enter(run: Option<&mut HgRun>, encounter: *const c_char) -> bool {
    // SAFETY: by this function's contract.
    done(|| {
        given(run)?.0.get().with_run(|run, events| {
            let mut first = Vec::new();
            run.enter(unsafe { text(encounter) }?, &mut first)?;
            *events = first;
            Ok(())
        })
    })
}

/// A handle for whichever battle the run has under way, to play as any other. Free it with `hg_battle_free`, before or
/// after the run.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_battle(run: Option<&mut HgRun>) -> Option<Box<HgBattle>> {
    made(|| {
        let shared = &given(run)?.0;
        shared.get().session()?;
        Ok(HgBattle(shared.clone()))
    })
}

/// Leaves a battle that is over, adds to the progress, and gives the `Reward`. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_conclude(run: Option<&mut HgRun>, progress: Option<&mut HgProgress>) -> *mut c_char {
    json(|| given(run)?.0.get().with_run(|run, _| Ok(run.conclude(&mut given(progress)?.get())?)))
}

/// Takes the rest that is next, adds to the progress, and gives the `Reward`. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_rest(run: Option<&mut HgRun>, progress: Option<&mut HgProgress>) -> *mut c_char {
    json(|| given(run)?.0.get().with_run(|run, _| Ok(run.rest(&mut given(progress)?.get())?)))
}

/// Goes to one of the state's `offers`, adds to the progress, and gives the stage's `Reward`. Free it with `hg_string_free`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_run_visit(
    run: Option<&mut HgRun>,
    offer: *const c_char,
    progress: Option<&mut HgProgress>,
) -> *mut c_char {
    // SAFETY: by this function's contract.
    json(|| given(run)?.0.get().with_run(|run, _| Ok(run.visit(unsafe { text(offer) }?, &mut given(progress)?.get())?)))
}

/// The `OfferView` of the offer that is open. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_offer(run: Option<&HgRun>, progress: Option<&HgProgress>) -> *mut c_char {
    json(|| {
        given(run)?
            .0
            .get()
            .with_run(|run, _| Ok(run.offer(&given(progress)?.get()).ok_or(Error::from(RunError::NoOffer))?))
    })
}

/// Takes an option of the open offer. `member` is one of the option's `members`, or NULL if it has none.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_run_choose(
    run: Option<&mut HgRun>,
    option: *const c_char,
    member: *const c_char,
    progress: Option<&mut HgProgress>,
) -> bool {
    // SAFETY: by this function's contract.
    done(|| {
        let (option, member) = unsafe { (text(option)?, (!member.is_null()).then(|| text(member)).transpose()?) };
        given(run)?.0.get().with_run(|run, _| Ok(run.choose(option, member, &mut given(progress)?.get())?))
    })
}

/// Declines the open offer, or leaves the shop.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_leave(run: Option<&mut HgRun>, progress: Option<&mut HgProgress>) -> bool {
    done(|| given(run)?.0.get().with_run(|run, _| Ok(run.leave(&mut given(progress)?.get())?)))
}

/// Frees a run. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_run_free(run: Option<Box<HgRun>>) {
    drop(run);
}
