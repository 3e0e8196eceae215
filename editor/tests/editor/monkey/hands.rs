//! The monkey's gestures.

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Rect, TouchPhase, vec2,
};
use halfgrid_editor::model::commands::actions;
use halfgrid_editor::model::commands::command::ProjectCommand;
use halfgrid_editor::model::document::place::Page;
use halfgrid_schemas::Table;

use super::dice::Dice;
use super::screen::Screen;

const TEXTS: [&str; 24] = [
    "1",
    "7",
    "0",
    "-3",
    "2.5",
    "999",
    "999999999999",
    "1e400",
    "+10%",
    "wisp",
    "x",
    "new_one",
    "도깨비",
    " ",
    "\"",
    "{",
    "}",
    ",",
    "//",
    "\\",
    "[%atk%]",
    "bs@KILL_ALL*1",
    "[CMD_BEGIN]#",
    "../up",
];

const PLAIN_KEYS: [Key; 17] = [
    Key::Enter,
    Key::Enter,
    Key::Escape,
    Key::Escape,
    Key::Tab,
    Key::Space,
    Key::Delete,
    Key::Backspace,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Home,
    Key::End,
    Key::F1,
    Key::F2,
    Key::J,
];

const CTRL_KEYS: [Key; 18] = [
    Key::Z,
    Key::Z,
    Key::Z,
    Key::Y,
    Key::S,
    Key::S,
    Key::A,
    Key::D,
    Key::B,
    Key::P,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Plus,
    Key::Minus,
    Key::Num0,
    Key::Num0,
];

pub fn resize(screen: &mut Screen, dice: &mut Dice) {
    screen.scale = *dice.pick(&[0.75, 1.0, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 3.0]);
    let (least, most) =
        if dice.one_in(5) { (vec2(1.0, 1.0), vec2(800.0, 500.0)) } else { (vec2(700.0, 420.0), vec2(2000.0, 1200.0)) };
    screen.pixels = (vec2(dice.between(least.x, most.x), dice.between(least.y, most.y)) * screen.scale).ceil();
    screen.frame([]);
}

/// Mostly on a control, and mostly right of the content list, where the editing is.
fn aim(screen: &Screen, dice: &mut Dice) -> Pos2 {
    let window = screen.rect();
    let is_listed = dice.one_in(5);
    let is_wanted = |rect: &Rect| rect.is_positive() && window.intersects(*rect) && (is_listed || rect.left() > 150.0);
    let controls = Vec::from_iter(screen.ctx.interactive_rects_last_pass().into_iter().filter(is_wanted));
    let target = if controls.is_empty() || dice.one_in(8) { window.expand(20.0) } else { *dice.pick(&controls) };
    dice.point_in(target)
}

pub fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

pub fn press(screen: &mut Screen, modifiers: Modifiers, key: Key) {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    screen.frame([event(true), event(false)]);
}

fn any_key(screen: &mut Screen, dice: &mut Dice) {
    match dice.below(8) {
        0..=2 => press(screen, Modifiers::COMMAND, *dice.pick(&CTRL_KEYS)),
        3 => press(screen, *dice.pick(&[Modifiers::SHIFT, Modifiers::ALT]), *dice.pick(&PLAIN_KEYS)),
        _ => press(screen, Modifiers::NONE, *dice.pick(&PLAIN_KEYS)),
    }
}

fn click(screen: &mut Screen, dice: &mut Dice) {
    let at = aim(screen, dice);
    let which = if dice.one_in(15) { PointerButton::Secondary } else { PointerButton::Primary };
    screen.frame([Event::PointerMoved(at), button(at, which, true)]);
    screen.frame([button(at, which, false)]);
}

fn drag(screen: &mut Screen, dice: &mut Dice) {
    let from = aim(screen, dice);
    let nearby = Rect::from_center_size(from, vec2(300.0, 300.0));
    let to = if dice.one_in(2) { aim(screen, dice) } else { dice.point_in(nearby) };
    screen.frame([Event::PointerMoved(from), button(from, PointerButton::Primary, true)]);
    screen.frame([Event::PointerMoved(from.lerp(to, 0.5))]);
    match dice.below(12) {
        0 | 1 => any_key(screen, dice),
        2 => resize(screen, dice),
        _ => {}
    }
    screen.frame([Event::PointerMoved(to)]);
    screen.frame([button(to, PointerButton::Primary, false)]);
}

fn type_in(screen: &mut Screen, dice: &mut Dice) {
    // Tab is the surest way from anywhere to something that takes text.
    for _ in 0..6 {
        if screen.ctx.text_edit_focused() {
            break;
        }
        if dice.one_in(2) {
            click(screen, dice)
        } else {
            press(screen, Modifiers::NONE, Key::Tab)
        }
        screen.frame([]);
    }
    if dice.one_in(6) {
        press(screen, Modifiers::COMMAND, Key::A);
    }
    screen.frame([Event::Text(dice.pick(&TEXTS).to_string())]);
    if dice.one_in(2) {
        press(screen, Modifiers::NONE, Key::Enter);
    }
}

/// Goes straight to a page and one of its tabs, so that each gets its share.
fn wander(screen: &mut Screen, dice: &mut Dice) {
    let Some(workspace) = screen.editor.workspace().filter(|_| !screen.editor.model().is_waiting()) else {
        return press(screen, Modifiers::NONE, Key::Escape);
    };
    let of = |table: Table| Vec::from_iter(workspace.definitions(table).map(|it| Page::Definition(it.key.clone())));
    let mut pages = match dice.below(12) {
        0..=2 => of(Table::Encounters),
        3 => of(*dice.pick(&[Table::Campaigns, Table::Campaigns, Table::Scripts])),
        4 => of(Table::Drills),
        5 => workspace.tables().map(Page::Table).collect(),
        6 => workspace.sources().map(|it| Page::File(it.path().into())).collect(),
        7 | 8 => halfgrid_editor::model::document::overview::all().map(|it| it.page).collect(),
        _ => of(*dice.pick(&Vec::from_iter(workspace.tables()))),
    };
    pages.extend(pages.is_empty().then_some(Page::Settings));
    let page = dice.pick(&pages).clone();
    let tab = page.tabs().first().map(|first| if dice.one_in(2) { *first } else { *dice.pick(page.tabs()) });
    screen.editor.run(page);
    tab.into_iter().for_each(|tab| screen.editor.run(ProjectCommand::OpenTab(tab)));
}

/// Tries a party of any size, which leaves slots empty.
fn try_a_party(screen: &mut Screen, dice: &mut Dice) {
    let Some(workspace) = screen.editor.workspace() else { return };
    let mut characters = Vec::from_iter(workspace.definitions(Table::Characters).map(|it| it.key.id.to_string()));
    let members = Vec::from_iter(
        (0..dice.below(5).min(characters.len())).map(|_| characters.swap_remove(dice.below(characters.len()))),
    );
    screen.editor.run(ProjectCommand::TryParty((!members.is_empty()).then(|| halfgrid_game::Party::of(members))));
}

/// Any command of the table, as the palette would run it.
fn command(screen: &mut Screen, dice: &mut Dice) {
    let action = dice.pick(actions::all());
    if !screen.editor.model().is_waiting() && action.hindrance(screen.editor.model()).is_none() {
        screen.editor.run(action.command.clone());
    }
    screen.frame([]);
}

pub fn gesture(screen: &mut Screen, dice: &mut Dice) {
    const UNITS: &str = r#"[{ "unit": "imugi", "side": "enemy", "col": 1, "row": 1, "size": "2x2" }]"#;
    const FAR_UNITS: &str = r#"[{ "unit": "wisp", "side": "ally", "col": 32767, "row": -32768 }]"#;
    match dice.below(41) {
        40 => try_a_party(screen, dice),
        0..=11 => click(screen, dice),
        12..=18 => drag(screen, dice),
        19..=24 => any_key(screen, dice),
        25..=30 => type_in(screen, dice),
        31..=34 => wander(screen, dice),
        35 | 36 => command(screen, dice),
        37 => resize(screen, dice),
        38 => {
            let delta = vec2(dice.between(-200.0, 200.0), dice.between(-600.0, 400.0));
            let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
            let wheel = Event::MouseWheel { unit, delta, phase, modifiers, source: MouseWheelSource::Unknown };
            screen.frame([Event::PointerMoved(aim(screen, dice)), wheel]);
        }
        _ => {
            let pasted = Event::Paste(dice.pick(&[UNITS, FAR_UNITS, "a\r\nb", "3\t4\n5\t6\n", "[{}]"]).to_string());
            screen.frame([dice.pick(&[Event::Copy, Event::Cut, pasted.clone(), pasted]).clone()]);
        }
    }
    screen.frame([]);
}
