//! A player's progress, and what it unlocks.

use std::ffi::c_char;
use std::sync::{Mutex, MutexGuard, PoisonError};

use halfgrid_game::{Pack, Progress};

use crate::battle::HgBattle;
use crate::boundary::{done, given, json, made, parsed_unless_null, part_of_game, text};
use crate::pack::HgPack;

/// All that a player has done that unlocks can ask about. It outlives any one pack. Use it from one thread at a time.
pub struct HgProgress(Mutex<Progress>);

impl HgProgress {
    pub(crate) fn get(&self) -> MutexGuard<'_, Progress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A character that the player has once been shown stays theirs.
    pub(crate) fn on(&self, pack: &Pack) -> MutexGuard<'_, Progress> {
        let mut progress = self.get();
        progress.update(pack);
        progress
    }
}

/// Opens what `hg_progress_save` or `hg_game_save` gave, or with NULL a new player's progress.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_progress_open(save: *const c_char) -> Option<Box<HgProgress>> {
    // SAFETY: by this function's contract.
    made(|| {
        let saved = unsafe { parsed_unless_null(save) }?.map(|saved| part_of_game(saved, "progress"));
        Ok(HgProgress(Mutex::new(saved.transpose()?.unwrap_or_default())))
    })
}

/// The `Progress`, to show or to store. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_progress_save(progress: Option<&HgProgress>) -> *mut c_char {
    json(|| Ok(given(progress)?.get().clone()))
}

/// Adds a battle's kills, captures and coins. For a battle of a run, `hg_run_conclude` does it.
#[unsafe(no_mangle)]
pub extern "C" fn hg_progress_add_battle(progress: Option<&mut HgProgress>, battle: Option<&HgBattle>) -> bool {
    done(|| {
        given(progress)?.get().add_battle(&given(battle)?.0.get().session()?.battle().spoils());
        Ok(())
    })
}

/// Buys an item, or says why not.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_progress_buy(
    progress: Option<&mut HgProgress>,
    pack: Option<&HgPack>,
    item: *const c_char,
) -> bool {
    // SAFETY: by this function's contract.
    done(|| Ok(given(progress)?.get().buy(&given(pack)?.0, unsafe { text(item) }?)?))
}

/// Gives the items of the `week_getitem` attributes of `player`, which is a unit's id.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_progress_pass_week(
    progress: Option<&mut HgProgress>,
    pack: Option<&HgPack>,
    player: *const c_char,
) -> bool {
    // SAFETY: by this function's contract.
    done(|| {
        given(progress)?.get().pass_week(&given(pack)?.0, unsafe { text(player) }?);
        Ok(())
    })
}

/// The list of the ids of the characters that the player has. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_progress_roster(progress: Option<&HgProgress>, pack: Option<&HgPack>) -> *mut c_char {
    json(|| Ok(given(progress)?.on(&given(pack)?.0).roster(&given(pack)?.0)))
}

/// The list of each `UnlockStatus`. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_progress_unlocks(progress: Option<&HgProgress>, pack: Option<&HgPack>) -> *mut c_char {
    json(|| Ok(given(progress)?.on(&given(pack)?.0).unlocks(&given(pack)?.0)))
}

/// Frees a progress. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_progress_free(progress: Option<Box<HgProgress>>) {
    drop(progress);
}
