//! The reviews of many encounters, and what they say of each character.

use halfgrid_game::{Pack, Table};
use halfgrid_lab::Sampling;
use halfgrid_lab::review::{Review, Standing, review_among, standings};

use crate::error::JobError;
use crate::lineup::{self, Lineup};

pub struct Reviews {
    pub encounters: Vec<Review>,
    /// The strongest first.
    pub characters: Vec<Standing>,
}

impl Reviews {
    /// For [`Lineup::Arrivals`], the pack must have all the fights of its campaigns.
    pub fn of(pack: &Pack, encounters: &[&str], lineup: &Lineup, sampling: Sampling) -> Result<Self, JobError> {
        let campaigns = if *lineup == Lineup::Arrivals { pack.ids(Table::Campaigns)? } else { Vec::new() };
        let one = |(earlier, id): (usize, &&str)| {
            let sampling = sampling.nth_part(earlier, encounters.len());
            let arrivals = lineup::arrivals(pack, &campaigns, id, sampling)?;
            review_among(pack, id, lineup.party(), arrivals, sampling).map_err(JobError::in_encounter(id))
        };
        let encounters = encounters.iter().enumerate().map(one).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { characters: standings(encounters.iter().flat_map(|it| &it.characters)), encounters })
    }
}
