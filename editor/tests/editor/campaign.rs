//! A campaign's map, and playing it through.

use halfgrid_schemas::Table;

use crate::desk::Desk;

#[test]
fn stages_are_dragged_into_order_and_the_map_says_how_far_runs_get() {
    let mut desk = Desk::new();
    desk.go("The Night Road");
    desk.wait_for("100% of runs get here");
    assert!(desk.sees("Gumiho, after about") && desk.sees("5 Souls"));
    desk.drag("Move stage 3", "Move stage 1");
    let stages = desk.value(Table::Campaigns, "night_road")["stages"].clone();
    assert!(stages[0]["choice"].is_array() && stages[1]["fight"] == "01_village_gate" && desk.errors().is_empty());
}

#[test]
fn a_run_carries_wounds_curses_and_rewards_from_fight_to_fight() {
    let mut desk = Desk::new();
    desk.go("The Night Road");
    for label in
        ["Preview", "Curse: Famine", "Village Gate", "Hand over", "Greedy", "Skip to the end", "Go on", "Take nothing"]
    {
        desk.click(label);
    }
    assert!(desk.sees("Stage 2 of 12") && desk.sees("Village Gate: victory in") && desk.sees("5 Souls"));
    let project = desk.ui.state().model().project().unwrap();
    let so_far = project.campaign.so_far(&project.document);
    let run = &so_far.as_ref().as_ref().unwrap().run;
    assert!(run.save().curses == ["famine"] && run.party().iter().any(|it| it.member.hp.is_some()));
}
