//! The reviews of many encounters, and what they say of each character.

use halfgrid_game::{Pack, Party};
use halfgrid_lab::review::{Review, Standing, review, standings};
use halfgrid_lab::{Bench, Stopped};

use crate::error::JobError;

#[non_exhaustive]
pub struct Reviews {
    pub encounters: Vec<Review>,
    /// The strongest first.
    pub characters: Vec<Standing>,
}

impl Reviews {
    pub fn of(pack: &Pack, encounters: &[&str], party: Option<&Party>, bench: Bench) -> Result<Self, JobError> {
        let one = |(earlier, id): (usize, &&str)| {
            let progress = |done: f64| (bench.progress)((earlier as f64 + done) / encounters.len() as f64);
            review(pack, id, party, bench.watched(bench.is_wanted, &progress)).map_err(|why| match why {
                Stopped::Play(error @ halfgrid_game::Error::Halted(_)) => {
                    JobError::Content(format!("in `{id}`, {error}"))
                }
                why => why.into(),
            })
        };
        let encounters = encounters.iter().enumerate().map(one).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { characters: standings(encounters.iter().flat_map(|it| &it.characters)), encounters })
    }
}
