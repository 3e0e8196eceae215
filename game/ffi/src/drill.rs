//! Drills. Once one has started, no call but `hg_drill_layout` allocates.

use std::ffi::c_char;

use halfgrid_game::drill::{Drill, Input, Ticker};

use crate::boundary::{Attempt, done, given, json, list, made, text};
use crate::drill_types::{HgDrillEnemy, HgDrillEvent, HgDrillState, HgInput};
use crate::pack::HgPack;
use crate::replies::DrillLayout;

const MOST_INPUTS: usize = 32;

/// A drill. Use it from one thread at a time.
pub struct HgDrill(Ticker);

fn fill<T>(out: Option<&mut T>, make: impl FnOnce() -> Attempt<T>) -> bool {
    done(|| {
        *given(out)? = make()?;
        Ok(())
    })
}

/// Starts a drill.
///
/// # Safety
/// Each text is NULL or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_drill_start(
    pack: Option<&HgPack>,
    drill: *const c_char,
    seed: u64,
) -> Option<Box<HgDrill>> {
    // SAFETY: by this function's contract.
    made(|| Ok(HgDrill(Ticker::new(Drill::start(&given(pack)?.0, unsafe { text(drill) }?, seed)?))))
}

/// The `DrillLayout`. Free it with `hg_string_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hg_drill_layout(drill: Option<&HgDrill>) -> *mut c_char {
    json(|| Ok(DrillLayout::of(given(drill)?.0.drill())))
}

/// Takes one sixtieth of a second, with at most 32 inputs. In hitstop it sets `was_played` to false: offer them again.
///
/// # Safety
/// `inputs` is NULL or points at `count` inputs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hg_drill_tick(
    drill: Option<&mut HgDrill>,
    inputs: *const HgInput,
    count: usize,
    was_played: Option<&mut bool>,
) -> bool {
    // SAFETY: by this function's contract.
    fill(was_played, || {
        let mut known = [Input::Stop; MOST_INPUTS];
        let known = known.get_mut(..count).ok_or("a tick takes at most 32 inputs")?;
        // C lets any number stand for an input, so they are read as numbers.
        let numbers = if count == 0 { &[] } else { unsafe { list(inputs.cast::<u8>(), count) }? };
        for (input, &number) in known.iter_mut().zip(numbers) {
            *input = *Input::ALL.get(usize::from(number)).ok_or_else(|| format!("{number} is not an input"))?;
        }
        Ok(given(drill)?.0.tick(known))
    })
}

/// How many events the last tick had. It is 0 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hg_drill_event_count(drill: Option<&HgDrill>) -> usize {
    drill.map_or(0, |it| it.0.events().len())
}

/// Gives one of the events of the last tick.
#[unsafe(no_mangle)]
pub extern "C" fn hg_drill_event(drill: Option<&HgDrill>, index: usize, happened: Option<&mut HgDrillEvent>) -> bool {
    fill(happened, || {
        let ticker = &given(drill)?.0;
        let event = ticker.events().get(index).ok_or("the last tick had fewer events")?;
        Ok(HgDrillEvent::of(event, &ticker.drill().arena().enemies))
    })
}

/// Gives the state of the drill and its hero.
#[unsafe(no_mangle)]
pub extern "C" fn hg_drill_state(drill: Option<&HgDrill>, state: Option<&mut HgDrillState>) -> bool {
    fill(state, || Ok(HgDrillState::of(given(drill)?.0.drill())))
}

/// Gives the enemy at a position of the layout's list.
#[unsafe(no_mangle)]
pub extern "C" fn hg_drill_enemy(drill: Option<&HgDrill>, index: usize, enemy: Option<&mut HgDrillEnemy>) -> bool {
    fill(enemy, || {
        Ok(HgDrillEnemy::of(given(drill)?.0.drill().arena().enemies.get(index).ok_or("the drill has fewer enemies")?))
    })
}

/// Frees a drill. NULL is fine.
#[unsafe(no_mangle)]
pub extern "C" fn hg_drill_free(drill: Option<Box<HgDrill>>) {
    drop(drill);
}
