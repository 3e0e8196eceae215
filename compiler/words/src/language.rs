//! The languages that are built in, and which of them a thread speaks.

use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};

use crate::hangul;

static FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");
static ALL: LazyLock<Vec<Folder>> =
    LazyLock::new(|| FOLDERS.dirs().map(|files| Folder { files, book: OnceLock::new() }).collect());

thread_local!(static SPOKEN: Cell<Option<Language>> = const { Cell::new(None) });

struct Folder {
    files: &'static Dir<'static>,
    book: OnceLock<Book>,
}

/// A language's files, read when it first says something.
struct Book {
    bundle: FluentBundle<FluentResource>,
    /// Each message as it reads with no arguments. An attribute is here as `message.attribute`.
    plain: HashMap<String, String>,
}

/// A whole number is given to Fluent as one, so that a message can choose its plural. Any other text stays as it is.
fn value(argument: &dyn Display) -> FluentValue<'static> {
    let text = argument.to_string();
    text.parse::<i32>().ok().filter(|number| number.to_string() == text).map_or(text.into(), Into::into)
}

/// `PARTICLE($name, "을/를")` in a message.
fn particle<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(word), FluentValue::String(pair)] => hangul::particle(word, pair).into(),
        [FluentValue::Number(number), FluentValue::String(pair)] => hangul::particle(&number.as_string(), pair).into(),
        _ => FluentValue::Error,
    }
}

impl Book {
    /// The files are built in, and a test reads each, so a fault in one is a fault of the program.
    fn read(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language's tag")]);
        // The marks that isolate an argument's direction would show as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("PARTICLE", particle).expect("no message of that name");
        let mut ids = Vec::new();
        for text in language.0.files.files().filter_map(|file| file.contents_utf8()) {
            let resource = FluentResource::try_new(text.into()).map_err(|(_, errors)| errors).expect("Fluent's syntax");
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    ids.push(message.id.name.to_owned());
                    ids.extend(message.attributes.iter().map(|it| format!("{}.{}", message.id.name, it.id.name)));
                }
            }
            bundle.add_resource(resource).expect("each message once");
        }
        let mut book = Self { bundle, plain: HashMap::new() };
        book.plain = ids.into_iter().filter_map(|id| book.format(&id, None).map(|text| (id, text))).collect();
        book
    }

    /// Fluent shows an argument that is missing by its name, which is all that its errors could add.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        Some(self.bundle.format_pattern(pattern, arguments, &mut Vec::new()).into())
    }
}

/// One of the languages that halfgrid speaks. A message that it lacks is said in English.
#[derive(Clone, Copy)]
pub struct Language(&'static Folder);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().map(Self)
    }

    pub fn english() -> Self {
        Self::find("en").expect("English is built in")
    }

    /// By a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.split('.').next()?.replace('_', "-");
        let named = |tag: &str| Self::all().find(|it| it.tag().eq_ignore_ascii_case(tag));
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    /// The first of the user's languages that is built in, or else English.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::find(&tag)).unwrap_or_else(Self::english)
    }

    /// The one that this thread speaks: English, until [`Language::speak`] is called.
    pub fn spoken() -> Self {
        SPOKEN.get().unwrap_or_else(Self::english)
    }

    pub fn speak(self) {
        SPOKEN.set(Some(self));
    }

    /// Speaks it for some work alone.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(Some(self));
        let done = work();
        SPOKEN.set(before);
        done
    }

    /// The name of its folder.
    pub fn tag(self) -> &'static str {
        self.0.files.path().to_str().unwrap_or_default()
    }

    fn book(self) -> &'static Book {
        self.0.book.get_or_init(|| Book::read(self))
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.own("language-name").unwrap_or(self.tag())
    }

    /// The id of each of its messages, with its text. An argument reads as `{$name}`.
    pub fn messages(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.book().plain.iter().map(|(id, text)| (&**id, &**text))
    }

    /// A message that only this language may have, or whose id is put together.
    pub fn own(self, id: &str) -> Option<&'static str> {
        self.book().plain.get(id).map(String::as_str)
    }

    /// Use [`crate::say`], whose ids a test can find.
    pub fn say(self, id: &'static str) -> &'static str {
        self.own(id).or_else(|| Self::english().own(id)).unwrap_or(id)
    }

    pub fn say_with(self, id: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let arguments = FluentArgs::from_iter(arguments.iter().map(|&(name, argument)| (name, value(argument))));
        let format = |language: Self| language.book().format(id, Some(&arguments));
        format(self).or_else(|| format(Self::english())).unwrap_or_else(|| id.into())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.tag())
    }
}
