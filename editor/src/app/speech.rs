//! Has the editor speak the language that is wanted, if there is a font for it.

use eframe::egui::Context;
use halfgrid_words::Language;

use crate::kit::{fonts, theme};
use crate::model::notices::{Topic, Trouble};
use crate::model::{Command, Model};

#[derive(Default)]
pub struct Speech {
    /// Whether the window has the system's fonts. With no window there are none to look for.
    pub checks_fonts: bool,
    spoken: Option<Language>,
    /// The language whose lack of a font has been told of.
    unshowable: Option<Language>,
}

impl Speech {
    pub fn follow(&mut self, ctx: &Context, model: &mut Model) {
        let font = fonts::plain(theme::BODY);
        let lacks_font = |it: &Language| self.checks_fonts && !ctx.fonts_mut(|all| all.has_glyphs(&font, it.name()));
        let wanted = model.language.wanted();
        let spoken = if lacks_font(&wanted) { Language::english() } else { wanted };
        let of_names = model.project().and_then(|project| Language::find(&project.language));
        let unshowable = [wanted].into_iter().chain(of_names).find(lacks_font);
        spoken.speak();
        if std::mem::replace(&mut self.unshowable, unshowable) != unshowable {
            match unshowable {
                Some(it) => model.report(Trouble::Failed(Topic::Font, it.say("language-needs-font").into())),
                None => model.run(Command::Dismiss(Topic::Font)),
            }
        }
        if self.spoken.replace(spoken).is_some_and(|before| before != spoken) {
            model.forget_words();
        }
    }
}
