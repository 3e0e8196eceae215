//! The reviews of many encounters, and what they say of each character.

use halfgrid_game::{Pack, Party};
use halfgrid_lab::Sampling;
use halfgrid_lab::review::{Review, Standing, review, standings};

use crate::error::JobError;

pub struct Reviews {
    pub encounters: Vec<Review>,
    /// The strongest first.
    pub characters: Vec<Standing>,
}

impl Reviews {
    pub fn of(pack: &Pack, encounters: &[&str], party: Option<&Party>, sampling: Sampling) -> Result<Self, JobError> {
        let one = |(earlier, id): (usize, &&str)| {
            review(pack, id, party, sampling.nth_part(earlier, encounters.len())).map_err(JobError::in_encounter(id))
        };
        let encounters = encounters.iter().enumerate().map(one).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { characters: standings(encounters.iter().flat_map(|it| &it.characters)), encounters })
    }
}
