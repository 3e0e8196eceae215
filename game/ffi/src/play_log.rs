//! The log of what one person has played.

use std::ffi::c_char;
use std::sync::{Mutex, MutexGuard, PoisonError};

use halfgrid_game::PlayLog;

use crate::battle::HgBattle;
use crate::boundary::{done, given, json, made, parsed_unless_null};
use crate::run::HgRun;

/// All that one person has played, for `halfgrid playtest`. Use it from one thread at a time.
pub struct HgLog(Mutex<PlayLog>);

impl HgLog {
    fn get(&self) -> MutexGuard<'_, PlayLog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Goes on with what `hg_log_save` gave. With NULL it starts a log, which is known by the low 32 bits of `random`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_log_open(save: *const c_char, random: u64) -> Option<Box<HgLog>> {
    made(|| {
        // SAFETY: by this function's contract.
        let log = unsafe { parsed_unless_null(save) }?.unwrap_or_else(|| PlayLog::new(random as u32));
        log.check_format()?;
        Ok(HgLog(Mutex::new(log)))
    })
}

/// Notes a battle as it stands. Call it after each play and turn. `milliseconds` is any clock that only goes forward.
#[unsafe(no_mangle)]
pub extern "C" fn hg_log_note_battle(log: Option<&mut HgLog>, battle: Option<&HgBattle>, milliseconds: u64) -> bool {
    done(|| {
        given(log)?.get().note_battle(given(battle)?.0.get().session()?, milliseconds);
        Ok(())
    })
}

/// Notes a run and its battle as they stand. Call it when the run starts, and after each thing that the player does.
#[unsafe(no_mangle)]
pub extern "C" fn hg_log_note_run(log: Option<&mut HgLog>, run: Option<&HgRun>, milliseconds: u64) -> bool {
    done(|| given(run)?.0.get().with_run(|run, _| Ok(given(log)?.get().note_run(run, milliseconds)?)))
}

/// The text of the file that the player sends you. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_log_save(log: Option<&HgLog>) -> *mut c_char {
    json(|| Ok(given(log)?.get().clone()))
}

/// Frees a log. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_log_free(log: Option<Box<HgLog>>) {
    drop(log);
}
