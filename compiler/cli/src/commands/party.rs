//! The flags that bring a party to a battle.

use halfgrid_compiler::Workspace;
use halfgrid_game::{Member, Party};
use halfgrid_jobs::lineup::{Lineup, campaign_with};
use halfgrid_jobs::packs;
use halfgrid_jobs::suggest::Wish;
use halfgrid_lab::Sampling;

use crate::failure::{Done, Failure};
use crate::output;

#[derive(clap::Args)]
pub struct PartyArgs {
    /// The characters that fill the slots, with their builds, such as exorcist,gumiho:hp=40,mudang:second_weapon=talisman:level=2
    #[arg(long, value_name = "MEMBERS", value_delimiter = ',')]
    party: Vec<Member>,
    /// Cards that the party brings, beside the encounter's own
    #[arg(long, value_name = "IDS", value_delimiter = ',', requires = "party")]
    cards: Vec<String>,
    /// Relics that the whole party carries
    #[arg(long, value_name = "IDS", value_delimiter = ',', requires = "party")]
    relics: Vec<String>,
}

/// For commands that judge a fight where it is played.
#[derive(clap::Args)]
pub struct LineupArgs {
    #[command(flatten)]
    pub party: PartyArgs,
    /// Judge a campaign's fight with its stand-ins, and not with the parties that arrive there
    #[arg(long, conflicts_with = "party")]
    stand_ins: bool,
}

impl LineupArgs {
    pub fn lineup(&self) -> Lineup {
        self.party.party().map_or(if self.stand_ins { Lineup::StandIns } else { Lineup::Arrivals }, Lineup::Party)
    }
}

/// Says whose rates follow, if they are not the stand-ins'.
pub fn note_arrivals(workspace: &Workspace, wish: &Wish, sampling: Sampling) -> Done {
    let (arrivals, campaign) =
        (wish.lineup.arrivals(workspace, &wish.encounter, sampling)?, campaign_with(workspace, &wish.encounter));
    match campaign.filter(|_| wish.lineup == Lineup::Arrivals).map(|it| &it.id) {
        Some(id) if arrivals.is_empty() => {
            output::note(&format!("No run of `{id}` gets this far, so rates are the stand-ins'."))
        }
        Some(id) => {
            let rate = sampling
                .suited_to(wish.policy)
                .win_rate(&packs::scenario(workspace, &wish.encounter, None)?, wish.policy);
            let rate = rate.map_err(Failure::content)?;
            output::note(&format!(
                "Rates are of the parties that arrive in `{id}`. The stand-ins win {rate}: --stand-ins goes by them."
            ));
        }
        None => {}
    }
    Ok(())
}

impl PartyArgs {
    pub fn party(&self) -> Option<Party> {
        let cards = self.cards.iter().map(|card| card.trim().into()).collect();
        let relics = self.relics.iter().map(|relic| relic.trim().into()).collect();
        (!self.party.is_empty()).then(|| Party { members: self.party.clone(), cards, relics, deck: None })
    }
}
