//! Refuses a pack that would grow beyond its own size when read. The code for each pack type is generated.
//!
//! A FlatBuffer may point at one string or vector many times, so a small file can stand for a huge value. The compiler
//! shares nothing, so in a sound pack the lengths add up to less than the file.

use planus::{Vector, VectorRead};

use super::error::PackError;

/// The bytes that are not yet accounted for.
pub(super) struct Scale(pub usize);

impl Scale {
    fn add(&mut self, bytes: usize) -> Result<(), PackError> {
        let too_heavy = || PackError::Damaged("it refers to its own parts over and over".into());
        self.0 = self.0.checked_sub(bytes).ok_or_else(too_heavy)?;
        Ok(())
    }
}

pub(super) trait Weigh: Sized {
    fn weigh(self, _: &mut Scale) -> Result<(), PackError> {
        Ok(())
    }
}

impl Weigh for u32 {}

impl Weigh for &str {
    fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
        scale.add(self.len())
    }
}

impl Weigh for &[u8] {
    fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
        scale.add(self.len())
    }
}

impl<T: Weigh> Weigh for Option<T> {
    fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
        self.map_or(Ok(()), |it| it.weigh(scale))
    }
}

impl<T: Weigh, E: Into<PackError>> Weigh for Result<T, E> {
    fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
        self.map_err(Into::into)?.weigh(scale)
    }
}

impl<'a, T: VectorRead<'a> + Weigh> Weigh for Vector<'a, T> {
    fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
        scale.add(self.len() * T::STRIDE)?;
        self.iter().try_for_each(|it| it.weigh(scale))
    }
}
