//! Battles.

use std::ffi::c_char;

use halfgrid_game::{Battle, Event, Session};
use serde::Serialize;

use crate::boundary::{Attempt, done, given, json, made, parsed, parsed_unless_null, text};
use crate::fight::{Shared, Source};
use crate::pack::HgPack;
use crate::replies::Outlook;

/// A battle. Use it from one thread at a time.
pub struct HgBattle(pub(crate) Shared);

fn begun(begin: impl FnOnce(&mut Vec<Event>) -> Attempt<Session>) -> Option<Box<HgBattle>> {
    let mut events = Vec::new();
    made(|| Ok(HgBattle(Shared::new(Source::Alone(begin(&mut events)?.into()), events))))
}

fn told<T: Serialize>(battle: Option<&HgBattle>, tell: impl FnOnce(&Battle) -> T) -> *mut c_char {
    json(|| Ok(tell(given(battle)?.0.get().session()?.battle())))
}

/// Starts a battle.
///
/// # Safety
/// `encounter` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_start(
    pack: Option<&HgPack>,
    encounter: *const c_char,
    seed: u64,
) -> Option<Box<HgBattle>> {
    // SAFETY: by this function's contract.
    unsafe { hg_battle_start_with(pack, encounter, std::ptr::null(), seed) }
}

/// Starts a battle in which a party, such as `{"members":[{"character":"mudang"}]}`, fills the slots.
/// With NULL, the stand-ins do.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_start_with(
    pack: Option<&HgPack>,
    encounter: *const c_char,
    party: *const c_char,
    seed: u64,
) -> Option<Box<HgBattle>> {
    // SAFETY: by this function's contract.
    begun(|events| {
        let (encounter, party) = unsafe { (text(encounter)?, parsed_unless_null(party)?) };
        Ok(Session::start_with(&given(pack)?.0, encounter, party.as_ref(), seed, events)?)
    })
}

/// Resumes what `hg_battle_save` gave, on the same pack or a rebuilt one. Earlier events are not sent again.
///
/// # Safety
/// `save` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_resume(pack: Option<&HgPack>, save: *const c_char) -> Option<Box<HgBattle>> {
    // SAFETY: by this function's contract.
    begun(|_| Ok(Session::resume(&given(pack)?.0, &unsafe { parsed(save) }?, &mut ())?))
}

/// Plays the same plays to the same turn on a rebuilt pack, and drops the events that were not taken: draw it anew
/// from its state. If the pack no longer allows a play, nothing changes.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_reload(battle: Option<&mut HgBattle>, pack: Option<&HgPack>) -> bool {
    done(|| given(battle)?.0.get().reload(&given(pack)?.0))
}

/// Does something before the next turn, such as `{"card":"advance","unit":"a1"}`. If it is refused, nothing changes.
///
/// # Safety
/// `action` is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_play(battle: Option<&mut HgBattle>, action: *const c_char) -> bool {
    // SAFETY: by this function's contract.
    done(|| given(battle)?.0.get().play(unsafe { parsed(action) }?))
}

/// Plays the next turn.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_step(battle: Option<&mut HgBattle>) -> bool {
    done(|| given(battle)?.0.get().step())
}

/// Whether the battle has ended, has been stopped by a script's limit, or is NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_is_over(battle: Option<&HgBattle>) -> bool {
    battle.is_none_or(|it| it.0.get().session().map_or(true, |session| session.battle().is_over()))
}

/// The state, as `halfgrid play --format json` prints it, without the events. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_state(battle: Option<&HgBattle>) -> *mut c_char {
    told(battle, Battle::clone)
}

/// The `Outlook`: the hand, the order of the next turn, and what each unit is about to do.
/// Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_outlook(battle: Option<&HgBattle>) -> *mut c_char {
    json(|| Ok(Outlook::of(given(battle)?.0.get().session()?)))
}

/// The list of the plays of cards that would be accepted now. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_legal_plays(battle: Option<&HgBattle>) -> *mut c_char {
    told(battle, Battle::legal_plays)
}

/// The list of the deployments that would be accepted now. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_legal_deployments(battle: Option<&HgBattle>) -> *mut c_char {
    told(battle, Battle::legal_deployments)
}

/// The list of events since the last call. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_take_events(battle: Option<&mut HgBattle>) -> *mut c_char {
    json(|| Ok(std::mem::take(&mut given(battle)?.0.get().events)))
}

/// Like `hg_battle_take_events`, with what is said in a language such as `ko`.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_battle_take_events_in(
    battle: Option<&mut HgBattle>,
    language: *const c_char,
) -> *mut c_char {
    // SAFETY: by this function's contract.
    json(|| {
        let language = unsafe { text(language) }?;
        let mut events = std::mem::take(&mut given(battle)?.0.get().events);
        events.iter_mut().for_each(|event| event.translate(language));
        Ok(events)
    })
}

/// The battle so far, for `hg_battle_resume`. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_save(battle: Option<&HgBattle>) -> *mut c_char {
    json(|| Ok(given(battle)?.0.get().session()?.replay().clone()))
}

/// Frees a battle. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_battle_free(battle: Option<Box<HgBattle>>) {
    drop(battle);
}
