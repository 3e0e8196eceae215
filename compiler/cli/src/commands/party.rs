//! The flags that bring a party to a battle.

use halfgrid_game::{Member, Party};

#[derive(clap::Args)]
pub struct PartyArgs {
    /// The characters that fill the slots, with their builds, such as exorcist,gumiho:hp=40,mudang:second_weapon=talisman:level=2 [default: the stand-ins]
    #[arg(long, value_name = "MEMBERS", value_delimiter = ',')]
    party: Vec<Member>,
    /// Cards that the party brings, beside the encounter's own
    #[arg(long, value_name = "IDS", value_delimiter = ',', requires = "party")]
    cards: Vec<String>,
    /// Relics that the whole party carries
    #[arg(long, value_name = "IDS", value_delimiter = ',', requires = "party")]
    relics: Vec<String>,
}

impl PartyArgs {
    pub fn party(&self) -> Option<Party> {
        let cards = self.cards.iter().map(|card| card.trim().into()).collect();
        let relics = self.relics.iter().map(|relic| relic.trim().into()).collect();
        (!self.party.is_empty()).then(|| Party { members: self.party.clone(), cards, relics, deck: None })
    }
}
