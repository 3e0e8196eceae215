//! Embeds the runtime: `cargo run -p halfgrid-game --example embed -- PACK ENCOUNTER`.

use std::{env, error::Error, fs};

use halfgrid_game::{Event, Pack, Replay, Session};

fn main() -> Result<(), Box<dyn Error>> {
    let (path, encounter) = env::args().nth(1).zip(env::args().nth(2)).ok_or("give a pack and an encounter")?;
    let pack = Pack::open(fs::read(&path)?)?;
    let mut events = Vec::<Event>::new();
    let mut session = Session::start(&pack, &encounter, 1, &mut events)?;

    // Play the first card that can be played, and then a turn.
    if let Some(action) = session.battle().legal_plays().into_iter().next() {
        session.play(action, &mut events)?;
    }
    session.step(&mut events)?;
    for event in events.drain(..) {
        println!("{event}");
    }

    // Save, and resume. `()` is a sink that wants no events.
    let saved = serde_json::to_string(session.replay())?;
    let session = Session::resume(&pack, &serde_json::from_str::<Replay>(&saved)?, &mut ())?;

    // After the pack is rebuilt, the same plays lead to the same turn in the new one.
    let mut session = session.reload(&Pack::open(fs::read(&path)?)?, &mut ())?;
    while !session.battle().is_over() {
        session.step(&mut ())?;
    }
    println!("{:?} after turn {}", session.battle().outcome(), session.battle().turn());
    Ok(())
}
