//! Macros that keep a key's name, type, default and description on adjacent lines.

/// A JSON object whose keys each have a default. Keys listed after `requires` must be written all the same.
macro_rules! record {
    ($(#[$meta:meta])* $name:ident $(requires [$($required:literal),*])? {
        $($(#[$field_meta:meta])* $field:ident: $ty:ty $(= $default:expr)?,)*
    }) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        $(#[$meta])*
        #[serde(default)]
        $(#[schemars(extend("required" = [$($required),*]))])?
        pub struct $name { $($(#[$field_meta])* pub $field: $ty,)* }

        #[allow(clippy::derivable_impls)]
        impl Default for $name {
            fn default() -> Self {
                Self { $($field: record!(@default $($default)?),)* }
            }
        }
    };
    (@default) => { Default::default() };
    (@default $default:expr) => { $default };
}

/// One of a few fixed words; the first is the default. `in pack` converts to and from the pack's enum of that name, and
/// `classed by` makes each word give a value of another type.
macro_rules! words {
    (#[doc = $doc:literal] $name:ident classed by $class:ident { $(#[doc = $about:literal] $variant:ident = $word:literal => $value:expr,)* }) => {
        words! { #[doc = $doc] $name { $(#[doc = $about] $variant = $word,)* } }

        impl $name {
            #[inline]
            fn class(self) -> $class {
                use $class::*;
                match self { $(Self::$variant => $value,)* }
            }
        }
    };
    (#[doc = $doc:literal] $name:ident in pack { $(#[doc = $about:literal] $variant:ident = $word:literal,)* }) => {
        words! { #[doc = $doc] $name { $(#[doc = $about] $variant = $word,)* } }

        impl From<$name> for $crate::pack::$name {
            fn from(word: $name) -> Self {
                match word { $($name::$variant => Self::$variant,)* }
            }
        }

        impl From<$crate::pack::$name> for $name {
            #[inline]
            fn from(word: $crate::pack::$name) -> Self {
                match word { $($crate::pack::$name::$variant => Self::$variant,)* }
            }
        }
    };
    (#[doc = $doc:literal] $name:ident { $(#[doc = $about:literal] $variant:ident = $word:literal,)* }) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(enumset::EnumSetType)]
        #[enumset(no_super_impls, no_ops)]
        pub enum $name {
            $(#[doc = $about] #[serde(rename = $word)] $variant,)*
        }

        impl $name {
            /// Every word, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The word as it is written in content.
            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }

            /// What the word means.
            pub fn about(self) -> &'static str {
                match self { $(Self::$variant => $about.trim_start(),)* }
            }

            /// The value that `word` spells.
            pub fn from_word(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.word() == word)
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let meanings: String = Self::ALL.iter().map(|word| format!("\n`{word}`: {}", word.about())).collect();
                schemars::json_schema!({ "description": format!("{}{meanings}", $doc.trim()), "enum": [$($word),*] })
            }
        }
    };
}

/// A string with a named schema, by which forms and completion know what it holds.
macro_rules! string_type {
    (#[doc = $doc:literal] $name:ident, $read:expr, { $($schema:tt)* }) => {
        #[doc = $doc]
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(from = "String")]
        pub struct $name(String);

        impl From<String> for $name {
            fn from(text: String) -> Self {
                Self($read(text))
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                text.to_owned().into()
            }
        }

        impl std::ops::Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(&self.0)
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "description": $doc.trim(), "type": "string", $($schema)* })
            }
        }
    };
}
