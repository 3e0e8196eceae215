//! What the fuzz targets share.

use halfgrid_compiler::{Build, Workspace};
use halfgrid_game::{Pack, Progress, Replay, Session, drill::Drill};

/// Plays everything in a pack.
pub fn play(pack: &Pack) {
    for id in pack.encounter_ids().unwrap_or_default() {
        if let Ok(session) = Session::resume(pack, &Replay::new(id, 1, 8, Vec::new()), &mut Vec::new()) {
            let battle = session.battle();
            battle.candidate_plays().into_iter().take(8).for_each(|play| drop(battle.after(play)));
            serde_json::to_string(battle).expect("a battle can be printed");
        }
    }
    let drills = pack.tables().drills.iter().filter_map(|drill| Drill::start(pack, &drill.id, 1).ok());
    drills.for_each(|mut drill| drill.run(&[], 200, &mut Vec::new()));
    Progress::default().unlocks(pack);
}

/// Whatever passes the check must build, open and start.
pub fn check_and_play(text: String) {
    if let Ok(bytes) = Workspace::from_text(text).build(Build::default()) {
        let pack = Pack::open(bytes).expect("a built pack opens");
        pack.encounter_ids()
            .expect("it has ids")
            .into_iter()
            .for_each(|id| drop(pack.encounter(id).expect("it reads")));
        play(&pack);
    }
}
