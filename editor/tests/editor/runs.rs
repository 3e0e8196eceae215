//! Making a run with decisions, playing it, and fitting its curve.

use halfgrid_editor::model::commands::command::{AnalysisCommand, ProjectCommand};
use halfgrid_editor::model::document::place::Tab;
use halfgrid_editor::model::playback::battle::PreviewCommand;
use halfgrid_editor::model::playback::campaign::CampaignCommand;
use halfgrid_lab::Policy;
use halfgrid_schemas::Table;
use serde_json::json;

use crate::desk::Desk;

const GATE: &str = "01_village_gate";

fn with_campaign(stages: serde_json::Value) -> Desk {
    let mut desk = Desk::new();
    desk.run(ProjectCommand::SetPolicy(Policy::Passive));
    desk.create("campaign", "Detour");
    desk.set(Table::Campaigns, "detour", &["stages"], stages);
    desk.set(Table::Campaigns, "detour", &["party"], json!(["pojol", "exorcist", "mudang", "seonbi"]));
    desk
}

#[test]
fn a_draft_a_shop_and_an_event_are_added_and_played_and_the_orb_is_bought_between_runs() {
    let mut desk = with_campaign(json!([{ "fight": GATE, "reward": { "currency": { "coins": 10, "souls": 100 } } }]));
    ["Add a draft", "Add a shop", "Add an event"].into_iter().for_each(|label| desk.click(label));
    assert_eq!(desk.errors(), []);
    desk.open(Table::Offers, "shop");
    desk.set(Table::Offers, "shop", &["shows"], json!(20));
    desk.click("Soul skill");
    desk.enter("Admiral");
    assert_eq!(
        desk.value(Table::Offers, "shop")["options"][8],
        json!({ "gives": [{ "soul": "admiral" }], "price": { "coins": 10 } })
    );

    desk.open(Table::Campaigns, "detour");
    desk.run(ProjectCommand::OpenTab(Tab::Preview));
    desk.run(CampaignCommand::Enter(GATE.into()));
    desk.run(PreviewCommand::ScrubTo(usize::MAX));
    desk.run(CampaignCommand::Conclude);
    ["Draft", "Take nothing", "Shop", "The soul Admiral's Broadside: For Mudang"]
        .into_iter()
        .for_each(|label| desk.click(label));
    assert!(desk.sees("You have it.") && desk.sees("You can't pay for it."));
    ["Leave the shop", "Event"].into_iter().for_each(|label| desk.click(label));
    assert!(desk.sees("Costs 15% of everyone's HP") && !desk.sees("Take nothing"));
    desk.click("The fallen revived and 10% HP healed: Take it");
    desk.click("Start a new run");
    assert!(desk.sees("100 Souls. You have 100."));
    desk.click("Gumiho's Orb: Buy");
    assert!(desk.sees("100 Souls. You have 0.") && desk.sees("Gumiho: 100% earned"));
}

#[test]
fn a_dragged_curve_is_fitted_and_applied_in_one_step_and_the_board_shows_both_rates() {
    let mut desk = with_campaign(json!([{ "fight": GATE }]));
    let before = desk.value(Table::Encounters, GATE);
    desk.wait_for("aim 40%");
    desk.run(AnalysisCommand::DragTarget(vec![GATE.into()], 0.0));
    desk.click("Fit the fights");
    desk.wait_for("With these changes 0% clear it");
    assert!(desk.sees("Stage 1, Village Gate: enemies' HP and attack +"));
    desk.click("Apply the changes");
    assert_ne!(desk.value(Table::Encounters, GATE), before);
    desk.open(Table::Encounters, GATE);
    desk.wait_for("In the run ");
    desk.wait_for("Stand-ins ");
    desk.undo();
    assert_eq!(desk.value(Table::Encounters, GATE), before);
}
