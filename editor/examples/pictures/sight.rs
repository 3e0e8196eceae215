//! What is on screen, as a screen reader has it.

use std::sync::{Arc, Mutex, PoisonError};

use eframe::egui::{Context, FullOutput, Plugin, Pos2, Role, pos2};

struct Seen {
    name: String,
    centre: Pos2,
    is_label: bool,
}

#[derive(Clone, Default)]
pub struct Sight(Arc<Mutex<Vec<Seen>>>);

impl Plugin for Sight {
    fn debug_name(&self) -> &'static str {
        "sight"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let Some(update) = &output.platform_output.accesskit_update else { return };
        let seen = update.nodes.iter().filter_map(|(_, node)| {
            let centre = node.bounds().map(|it| pos2((it.x0 + it.x1) as f32 / 2.0, (it.y0 + it.y1) as f32 / 2.0))?;
            let is_label = matches!(node.role(), Role::Label | Role::TextRun);
            Some(Seen { name: node.label().or(node.value())?.into(), centre, is_label })
        });
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = seen.collect();
    }
}

impl Sight {
    /// The control with this name, or if the name ends in `*`, whose name starts so. Of several, the rightmost.
    pub fn find(&self, name: &str) -> Result<Pos2, String> {
        let seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = |it: &&Seen| name.strip_suffix('*').map_or(it.name == name, |start| it.name.starts_with(start));
        let best = seen.iter().filter(is_it).max_by_key(|it| (!it.is_label, it.centre.x as i32));
        best.map(|it| it.centre).ok_or_else(|| format!("nothing on screen is called “{name}”"))
    }
}
