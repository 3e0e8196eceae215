//! What halfgrid's programs say. Each folder of `languages` is one language, in Fluent files.
//!
//! ```
//! use halfgrid_words::say;
//! assert_eq!(say!("verdict-easy"), "Easy");
//! assert_eq!(say!("mend-add-card", card = "Guard"), "Add the card Guard.");
//! ```

pub mod hangul;
mod language;

pub use language::Language;

/// A message in the language that this thread speaks: a `&'static str`, or with arguments a `String`.
#[macro_export]
macro_rules! say {
    ($id:literal) => {
        $crate::Language::spoken().say($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::Language::spoken().say_with($id, &[$((stringify!($name), $crate::value!($name $(= $value)?))),+])
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! value {
    ($name:ident) => {
        &$name as &dyn ::std::fmt::Display
    };
    ($name:ident = $value:expr) => {
        &$value as &dyn ::std::fmt::Display
    };
}
