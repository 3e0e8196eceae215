//! Measures the editor, a recheck, the opening of a pack and the Changes page on a project: `measure PROJECT [UNIT]`.
//! The page is timed once, with the unit's attack lowered. Each other figure is a median.

use std::time::{Duration, Instant};

use eframe::egui::{Context, RawInput, Rect, vec2};
use halfgrid_compiler::{Build, Key, Packages, Workspace};
use halfgrid_editor::model::analysis::{Comparison, EffectsOfChanges, Version};
use halfgrid_editor::model::tasks::Task;
use halfgrid_game::{Pack, Scenario};
use halfgrid_lab::{Policy, Sampling};
use halfgrid_schemas::Table;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn median(what: &str, runs: u32, mut work: impl FnMut(u32)) {
    let time = |run| {
        let start = Instant::now();
        work(run);
        start.elapsed()
    };
    let mut times = Vec::from_iter((0..runs).map(time));
    times.sort();
    println!("{what}: {:.2?}", times[times.len() / 2]);
}

fn changes(before: &Workspace, unit: &Key) -> Result<(), Box<dyn std::error::Error>> {
    let (mut now, mut change) = (before.clone(), before.change());
    change.set(unit, &["atk"], Some(&6.into()))?;
    now.set_texts(change.into_texts());
    let before = Version::new(before.clone());
    median("the list of changes", 21, |_| drop(Comparison::new(before.clone(), &now)));
    let (start, first) = (Instant::now(), std::cell::OnceCell::new());
    let task = EffectsOfChanges { before, policy: Policy::Regular };
    let effects = task.answer(&now, Sampling::default(), &|_| _ = first.set(start.elapsed()))?;
    println!("the first effect: {:.2?}; all {}: {:.2?}", first.get(), effects.played.len(), start.elapsed());
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let storage = tempfile::tempdir()?;
    let ctx = Context::default();
    let mut editor = halfgrid_editor::Editor::new(storage.path().into());
    editor.open(&Packages::new(std::env::args().nth(1).ok_or("give a project")?));
    let mut workspace = editor.workspace().ok_or("the project can't be opened")?.clone();
    let mut frame = || {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Default::default(), vec2(1920.0, 1080.0))),
            ..Default::default()
        };
        ctx.run_ui(input, |ui| editor.show(ui)).textures_delta.clear();
    };
    (0..3).for_each(|_| frame());
    std::thread::sleep(Duration::from_secs(1));
    median("a frame's update", 201, |_| frame());
    println!("asks to repaint while idle: {}", ctx.has_requested_repaint());

    let large = |it: &&halfgrid_compiler::Definition| {
        it.body.as_ref().and_then(|body| body.encounter()).is_some_and(|it| it.grid == 5)
    };
    let encounter = workspace.definitions(Table::Encounters).find(large).ok_or("no encounter is 5×5")?.key.clone();
    let unit = workspace.definitions(Table::Units).next().ok_or("no unit")?.key.clone();
    changes(&workspace, &std::env::args().nth(2).map_or(unit.clone(), |id| Key::new(Table::Units, &id)))?;
    let bytes = workspace.build(Build::default())?;
    median("opening the pack and starting a battle", 21, |_| {
        _ = Pack::open(bytes.clone())
            .map(|pack| Scenario::new(&pack, &encounter.id, None).map(|it| it.start(1, &mut ())));
    });
    let intent = workspace.definitions(Table::Intents).next().ok_or("no intent")?.key.clone();
    for (key, field) in [(encounter, "turn_limit"), (unit, "hp"), (intent, "period")] {
        median(&format!("an edit of one {}, rechecked", key.table.noun()), 21, |run| {
            let mut change = workspace.change();
            change.set(&key, &[field], Some(&(50 + run).into())).expect("the project can be edited");
            workspace.set_texts(change.into_texts());
        });
    }
    median("a new unit, rechecked", 21, |run| {
        let mut change = workspace.change();
        change.create(&Key::new(Table::Units, &format!("new_{run}")), None).expect("the project can be edited");
        workspace.set_texts(change.into_texts());
    });
    Ok(())
}
