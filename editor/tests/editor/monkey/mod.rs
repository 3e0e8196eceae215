//! A seeded monkey clicks, drags, types and undoes over every page, while files change on disk under it.
//!
//! `MONKEY_GESTURES` sets how many gestures it makes in all, and `MONKEY_SEED` the seed of its first run.

mod colleague;
mod dice;
mod hands;
mod rules;
mod screen;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use halfgrid_compiler::three_way::Choice;
use halfgrid_compiler::{Packages, Workspace};
use halfgrid_editor::model::Command;
use halfgrid_editor::model::commands::command::ProjectCommand;
use halfgrid_editor::model::document::place::{Page, Way};

use colleague::{Colleague, content_in};
use dice::Dice;
use screen::Screen;

const GESTURES_IN_A_RUN: u64 = 250;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

fn save_and_compare_with_a_fresh_check(screen: &mut Screen, dice: &mut Dice) {
    screen.editor.run(Command::CloseDialog);
    screen.editor.run(ProjectCommand::Save);
    while let Some(clash) = screen.project().document.clash() {
        let choices = clash.conflicts.iter().map(|_| *dice.pick(&[Choice::Ours, Choice::Theirs])).collect();
        screen.editor.run(ProjectCommand::Settle(choices));
    }
    // A unit that is picked in the palette is tried out under the pointer, and that trial is shown.
    screen.frame([eframe::egui::Event::PointerGone]);
    screen.frame([]);
    assert!(!screen.editor.model().has_unsaved_work(), "{:?}", screen.editor.model().notices());
    let fresh = Workspace::open(&Packages::new(screen.project().workspace().root())).unwrap();
    assert_eq!(screen.project().shown().diagnostics(), fresh.diagnostics());
}

/// Gives how many steps there were.
fn travel(screen: &mut Screen, way: Way, most: usize) -> usize {
    let mut steps = 0;
    while steps < most && screen.project().document.next_step(way).is_some() {
        screen.editor.run(ProjectCommand::Travel(way));
        steps += 1;
    }
    screen.frame([]);
    steps
}

/// What the runs came to, which shows that the monkey is not merely missing everything.
#[derive(Debug, Default)]
struct Tally {
    views: BTreeSet<String>,
    steps_undone: usize,
    changes_on_disk: usize,
    gestures_in_conflict: usize,
    rules: rules::Rules,
}

fn run(seed: u64, tally: &mut Tally) {
    let storage = tempfile::tempdir().unwrap();
    let mut dice = Dice::new(seed);
    let mut screen = Screen::new(storage.path());
    let root = screen.project().workspace().root().to_owned();
    let mut colleague = Colleague::new(&root);
    hands::resize(&mut screen, &mut dice);
    // Each overview is where some run starts, so that none is missed by chance.
    let overviews = Vec::from_iter(halfgrid_editor::model::document::overview::all().map(|it| it.page));
    screen.editor.run(overviews[seed as usize % overviews.len()].clone());

    for _ in 0..GESTURES_IN_A_RUN {
        let opening = screen.editor.model().openings();
        if dice.one_in(16) {
            let changed = colleague.change(&mut dice, &screen.project().document.unsaved());
            tally.changes_on_disk += changed.len();
            // The watcher would tell of it too, but at a moment that no seed decides.
            screen.editor.run(ProjectCommand::DiskChanged(changed));
            screen.frame([]);
        } else if dice.one_in(30) {
            tally.rules.probe(&mut screen, &mut dice);
        } else {
            hands::gesture(&mut screen, &mut dice);
        }
        // Closing the project ends its history, so what is on disk is the new original.
        if screen.editor.model().project().is_none() || screen.editor.model().openings() != opening {
            screen.editor.open_sample();
            colleague = Colleague::new(&root);
            screen.frame([]);
            tally.rules.known_rates.clear();
        }
        tally.rules.hold(&screen);
        let place = &screen.project().place;
        tally.gestures_in_conflict += usize::from(screen.project().document.clash().is_some());
        tally.views.insert(match &place.page {
            Page::Definition(_) => format!("{:?}", place.tab),
            Page::Table(_) => "Table".into(),
            Page::File(_) => "File".into(),
            page => format!("{page:?}"),
        });
    }

    save_and_compare_with_a_fresh_check(&mut screen, &mut dice);
    let edited = content_in(&root);
    let steps = travel(&mut screen, Way::Back, usize::MAX);
    tally.steps_undone += steps;
    save_and_compare_with_a_fresh_check(&mut screen, &mut dice);
    colleague.assert_only_its_changes_are_left();
    travel(&mut screen, Way::Forward, steps);
    save_and_compare_with_a_fresh_check(&mut screen, &mut dice);
    assert!(content_in(&root) == edited, "redoing all did not bring the work back");
    tally.rules.known_rates.clear();
}

#[test]
fn nothing_panics_the_rules_hold_and_undo_gives_back_the_original() {
    let first = setting("MONKEY_SEED", 1);
    let runs = setting("MONKEY_GESTURES", 500).div_ceil(GESTURES_IN_A_RUN);
    let mut tally = Tally::default();
    let mut failed = Vec::new();
    for seed in first..first + runs {
        if catch_unwind(AssertUnwindSafe(|| run(seed, &mut tally))).is_err() {
            eprintln!("That was seed {seed}.");
            failed.push(seed);
        }
    }
    println!("{tally:?}");
    assert_eq!(failed, [0; 0], "these seeds failed");
    if runs >= 8 {
        assert!(tally.views.len() == 21 && tally.steps_undone > 50 && tally.changes_on_disk > 50, "{tally:?}");
    }
    // Most renames meet content that can't be played by then.
    if runs >= 80 {
        let rules::Rules { tokens, rates, kept, browsed, renamed, .. } = tally.rules;
        assert!(![tokens, rates, kept, browsed, renamed].contains(&0), "{tally:?}");
    }
}
