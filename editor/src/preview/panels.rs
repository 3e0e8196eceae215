//! Beside and below the preview: the battle's state, the console and the log.

use eframe::egui::{self, Key, Modifiers, Ui};
use halfgrid_compiler::script;
use halfgrid_game::{Action, Battle, EventKind, UnitView};

use crate::project::Project;

#[derive(Default)]
pub struct Console {
    line: String,
    history: Vec<String>,
    /// How far back in the history the line is.
    back: usize,
    error: String,
    /// The attacker and target whose damage is shown.
    duel: [u8; 2],
    spread: Option<(egui::Id, String)>,
    /// The turn and position of the hit whose arithmetic is open.
    opened: Option<(usize, usize)>,
}

fn console(ui: &mut Ui, project: &mut Project) {
    let (console, workspace, id) =
        (&mut project.preview.console, &project.document.workspace, ui.scope_id().with("console"));
    let focused = ui.memory(|memory| memory.has_focus(id));
    let [tab, up, down] = [Key::Tab, Key::ArrowUp, Key::ArrowDown]
        .map(|key| focused && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    let (start, found) = script::complete(workspace, &console.line);
    if up || down {
        console.back = (console.back + usize::from(up)).saturating_sub(down.into()).min(console.history.len());
        console.line = console.history.get(console.history.len() - console.back).cloned().unwrap_or_default();
    } else if let Some((word, _)) = found.first().filter(|_| tab) {
        console.line = format!("{}{word}", &console.line[..start]);
    }
    if let Some(mut state) = egui::TextEdit::load_state(ui.ctx(), id).filter(|_| tab || up || down) {
        state.cursor.set_char_range(Some(egui::text::CCursorRange::one(egui::text::CCursor::new(
            console.line.chars().count(),
        ))));
        state.store(ui.ctx(), id);
    }
    let label = ui.strong("Console");
    let edit = ui
        .add(egui::TextEdit::singleline(&mut console.line).id(id).code_editor().hint_text("bs@KILL_ALL*1"))
        .labelled_by(label.id);
    found
        .iter()
        .take(if focused { 4 } else { 0 })
        .for_each(|(word, about)| _ = ui.weak(if about.starts_with(word) { about } else { word }));
    (!console.error.is_empty()).then(|| ui.colored_label(ui.visuals().error_fg_color, &console.error));
    if edit.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        let line = console.line.trim().to_owned();
        console.error = crate::odds::pack(workspace, project.preview.key.as_ref(), &[&line]).err().unwrap_or_default();
        edit.request_focus();
        if console.error.is_empty() {
            console.history.push(std::mem::take(&mut console.line));
            console.back = 0;
            project.preview.act(Action::Console { console: line });
        }
    }
}

fn duel(ui: &mut Ui, project: &mut Project, battle: &Battle) {
    let (console, standing) = (&mut project.preview.console, || battle.units().filter(|unit| unit.stands()));
    ui.strong("Damage against a target");
    ui.horizontal(|ui| {
        for (role, chosen) in ["attacker", "target"].into_iter().zip(&mut console.duel) {
            let name = |unit: UnitView| battle.label(&unit.id(), &project.language);
            egui::ComboBox::from_id_salt(role)
                .width(120.0)
                .truncate()
                .selected_text(standing().find(|it| it.index() == *chosen).map_or(role.into(), name))
                .show_ui(ui, |ui| {
                    standing().for_each(|unit| _ = ui.selectable_value(chosen, unit.index(), name(unit)));
                });
        }
    });
    let ([attacker, target], asked) = (
        console.duel,
        egui::Id::unique((
            console.duel,
            project.preview.revision,
            project.preview.turn,
            project.preview.plays.len(),
            &project.preview.key,
        )),
    );
    console.spread.take_if(|(known, _)| *known != asked);
    let tell = || {
        let (skill, _) = standing().find(|unit| unit.index() == attacker && attacker != target)?.intent()?;
        battle
            .spread(&skill.id, attacker, target)
            .map(|it| format!("{}: lowest {}, mean {:.1}, highest {}", skill.id, it.lowest, it.mean, it.highest))
    };
    ui.label(
        &console.spread.get_or_insert_with(|| (asked, tell().unwrap_or("Pick an attacker and another unit.".into()))).1,
    );
}

pub fn inspector(ui: &mut Ui, project: &mut Project) {
    let Some(battle) = project.preview.now().map(|now| now.battle.clone()) else { return };
    console(ui, project);
    ui.separator();
    duel(ui, project, &battle);
    ui.separator();
    battle.variables().iter().for_each(|(name, value)| _ = ui.label(format!("Variable {name} = {value}")));
    battle.timers().iter().for_each(|it| _ = ui.label(format!("Timer {}: end of turn {}", it.name, it.due)));
    for unit in battle.units().filter(|unit| unit.stands()) {
        ui.label(
            egui::RichText::new(format!(
                "{}   {}/{} HP",
                battle.label(&unit.id(), &project.language),
                unit.hp(),
                unit.max_hp()
            ))
            .strong(),
        );
        let gauge = unit.gauge().map(|gauge| {
            format!(
                "gauge {gauge} ({}), resonance {}",
                project.document.workspace.rules().gauge_zone(gauge).0,
                unit.resonance()
            )
        });
        let buffs = unit.buffs().map(|it| {
            format!("{} ×{}{}", it.buff, it.stacks, it.until.map_or(String::new(), |turn| format!(" to turn {turn}")))
        });
        gauge
            .into_iter()
            .chain((unit.shield() > 0).then(|| format!("shield {}", unit.shield())))
            .chain(buffs)
            .for_each(|line| _ = ui.label(format!("    {line}")));
    }
}

pub fn log(ui: &mut Ui, project: &mut Project) {
    let (preview, mut opened) = (&project.preview, project.preview.console.opened);
    let Some(now) = preview.now() else { return };
    let told = preview
        .moments
        .iter()
        .take(preview.turn + 1)
        .enumerate()
        .flat_map(|(turn, it)| it.events.iter().enumerate().map(move |(index, event)| ((turn, index), event)));
    let rows: Vec<_> = told
        .filter(|(_, it)| !matches!(it.kind, EventKind::GaugeMoved { .. } | EventKind::CostChanged { .. }))
        .collect();
    let arithmetic = rows.iter().find_map(|(at, event)| {
        if let EventKind::Hit { arithmetic, .. } = &event.kind {
            (Some(*at) == opened).then_some(arithmetic)
        } else {
            None
        }
    });
    ui.add(
        egui::Label::new(
            egui::RichText::new(
                arithmetic.map_or("Battle log (click a hit for its arithmetic)".into(), ToString::to_string),
            )
            .strong(),
        )
        .wrap(),
    );
    egui::ScrollArea::vertical().id_salt("log").auto_shrink(false).stick_to_bottom(true).show_rows(
        ui,
        ui.spacing().interact_size.y,
        rows.len(),
        |ui, range| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            for (at, event) in &rows[range] {
                let origin =
                    event.origin.as_ref().map_or(String::new(), |it| format!("   [{}:{}]", it.source, it.line));
                let text = egui::RichText::new(event.tell(&|id| now.battle.label(id, &project.language)) + &origin);
                if ui
                    .selectable_label(
                        opened == Some(*at),
                        if event.kind == EventKind::TurnStarted { text.strong() } else { text },
                    )
                    .clicked()
                {
                    opened = Some(*at);
                }
            }
        },
    );
    project.preview.console.opened = opened;
}
