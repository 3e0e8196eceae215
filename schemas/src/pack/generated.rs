// Generated from pack.fbs by schemas/generator. Do not edit.
use self::halfgrid::*;
use super::{PackError, index::List, walk::*, weigh::*};
impl Walk for Ratio {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for RatioRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for Translation {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for TranslationRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.language()?.weigh(scale)?;
self.text()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Info {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.name.walk(visit);
self.description.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.name.renumber(change);
self.description.renumber(change);
}
}
impl Weigh for InfoRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.name()?.weigh(scale)?;
self.description()?.weigh(scale)?;
self.tags()?.weigh(scale)?;
self.extra()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for Side {}
impl Weigh for Size {}
impl Weigh for Status {}
impl Weigh for Direction {}
impl Weigh for ZoneKind {}
impl Weigh for BattleOption {}
impl Weigh for TermKind {}
impl Walk for Term {
fn walk(&self, visit: &mut impl FnMut(Part)) {
if let Some(list) = self.list_of_index() { self.index.walk_into(list, visit); }
self.value.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
if let Some(list) = self.list_of_index() { self.index.renumber_into(list, change); }
self.value.renumber(change);
}
}
impl Weigh for TermRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
self.value().weigh(scale)?;
Ok(())
}
}
impl Walk for Piece {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.value.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.value.renumber(change);
}
}
impl Weigh for PieceRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.text()?.weigh(scale)?;
self.value()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Phrase {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for PhraseRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.text()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Wording {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.phrases.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.phrases.renumber(change);
}
}
impl Weigh for WordingRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.language()?.weigh(scale)?;
self.phrases()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Template {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.pieces.walk(visit);
self.wordings.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.pieces.renumber(change);
self.wordings.renumber(change);
}
}
impl Weigh for TemplateRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.pieces()?.weigh(scale)?;
self.wordings()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Query {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.name.walk(visit);
self.arguments.walk(visit);
self.preview.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.name.renumber(change);
self.arguments.renumber(change);
self.preview.renumber(change);
}
}
impl Weigh for QueryRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.name()?.weigh(scale)?;
self.arguments()?.weigh(scale)?;
self.preview()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for HitKind {}
impl Walk for Hit {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.physical.walk(visit);
self.fixed.walk(visit);
self.accuracy.walk(visit);
self.block.walk(visit);
self.crit.walk(visit);
self.effect.walk(visit);
self.buff.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.physical.renumber(change);
self.fixed.renumber(change);
self.accuracy.renumber(change);
self.block.renumber(change);
self.crit.renumber(change);
self.effect.renumber(change);
self.buff.renumber(change);
}
}
impl Weigh for HitRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
self.physical()?.weigh(scale)?;
self.fixed()?.weigh(scale)?;
self.accuracy()?.weigh(scale)?;
self.block()?.weigh(scale)?;
self.crit()?.weigh(scale)?;
self.effect()?.weigh(scale)?;
self.buff()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for WhoKind {}
impl Walk for Who {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.unit.walk(visit);
if is_set(&self.package) { visit(Part::Format(1)); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.unit.renumber(change);
}
}
impl Weigh for WhoRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
self.name()?.weigh(scale)?;
self.package()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Nothing {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for NothingRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for Amount {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.amount.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.amount.renumber(change);
}
}
impl Weigh for AmountRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.amount()?.weigh(scale)?;
Ok(())
}
}
impl Walk for BuffReference {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.index.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.index.renumber(change);
}
}
impl Weigh for BuffReferenceRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for SkillReference {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.index.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.index.renumber(change);
}
}
impl Weigh for SkillReferenceRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for RoutineReference {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.index.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.index.renumber(change);
}
}
impl Weigh for RoutineReferenceRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for ScriptReference {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.index.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.index.renumber(change);
}
}
impl Weigh for ScriptReferenceRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for AddBuff {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.buff.walk(visit);
self.seconds.walk(visit);
self.stacks.walk(visit);
self.max_stacks.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.buff.renumber(change);
self.seconds.renumber(change);
self.stacks.renumber(change);
self.max_stacks.renumber(change);
}
}
impl Weigh for AddBuffRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.seconds()?.weigh(scale)?;
self.stacks()?.weigh(scale)?;
self.max_stacks()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Move {
fn walk(&self, visit: &mut impl FnMut(Part)) {
if is_set(&self.col) { visit(Part::Format(2)); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for MoveRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.direction()?;
Ok(())
}
}
impl Walk for Summon {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.unit.walk(visit);
self.count.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.unit.renumber(change);
self.count.renumber(change);
}
}
impl Weigh for SummonRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.count()?.weigh(scale)?;
self.size()?;
Ok(())
}
}
impl Walk for Spawn {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.unit.walk(visit);
self.side.walk(visit);
self.col.walk(visit);
self.row.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.unit.renumber(change);
self.side.renumber(change);
self.col.renumber(change);
self.row.renumber(change);
}
}
impl Weigh for SpawnRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.side()?.weigh(scale)?;
self.col()?.weigh(scale)?;
self.row()?.weigh(scale)?;
self.size()?;
Ok(())
}
}
impl Walk for LayZone {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.amount.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.amount.renumber(change);
}
}
impl Weigh for LayZoneRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
self.amount()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for Voice {}
impl Walk for Say {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.speaker.walk(visit);
self.lines.walk(visit);
self.speaker_name.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.speaker.renumber(change);
self.lines.renumber(change);
self.speaker_name.renumber(change);
}
}
impl Weigh for SayRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.voice()?;
self.speaker()?.weigh(scale)?;
self.lines()?.weigh(scale)?;
self.speaker_name()?.weigh(scale)?;
Ok(())
}
}
impl Walk for SetTimer {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.name.walk(visit);
self.seconds.walk(visit);
self.script.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.name.renumber(change);
self.seconds.renumber(change);
self.script.renumber(change);
}
}
impl Weigh for SetTimerRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.seconds()?.weigh(scale)?;
Ok(())
}
}
impl Walk for SetVariable {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.variable.walk(visit);
self.value.walk(visit);
self.add.walk(visit);
self.label.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.variable.renumber(change);
self.value.renumber(change);
self.add.renumber(change);
self.label.renumber(change);
}
}
impl Weigh for SetVariableRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.value()?.weigh(scale)?;
self.add()?.weigh(scale)?;
self.label()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Argument {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.number.walk(visit);
self.text.walk(visit);
self.unit.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.number.renumber(change);
self.text.renumber(change);
self.unit.renumber(change);
}
}
impl Weigh for ArgumentRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.number()?.weigh(scale)?;
self.text()?.weigh(scale)?;
self.unit()?.weigh(scale)?;
Ok(())
}
}
impl Walk for HostCall {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.command.walk(visit);
self.arguments.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.command.renumber(change);
self.arguments.renumber(change);
}
}
impl Weigh for HostCallRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.arguments()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Op {
fn walk(&self, visit: &mut impl FnMut(Part)) {
match self {
Self::Hit(it) => it.walk(visit),
Self::Heal(it) => it.walk(visit),
Self::Shield(it) => it.walk(visit),
Self::AddBuff(it) => it.walk(visit),
Self::RemoveBuff(it) => it.walk(visit),
Self::Move(it) => it.walk(visit),
Self::Swap(it) => it.walk(visit),
Self::Push(it) => it.walk(visit),
Self::GainCost(it) => it.walk(visit),
Self::SwitchIntent(it) => it.walk(visit),
Self::Summon(it) => it.walk(visit),
Self::Capture(it) => it.walk(visit),
Self::LayZone(it) => it.walk(visit),
Self::RunLines(it) => it.walk(visit),
Self::ChangeMp(it) => it.walk(visit),
Self::UseSkill(it) => it.walk(visit),
Self::Fell(it) => it.walk(visit),
Self::Taunt(it) => it.walk(visit),
Self::Say(it) => it.walk(visit),
Self::Swallow(it) => it.walk(visit),
Self::Stop(it) => it.walk(visit),
Self::Pause(it) => it.walk(visit),
Self::Resume(it) => it.walk(visit),
Self::Wait(it) => it.walk(visit),
Self::RunScript(it) => it.walk(visit),
Self::SetTimer(it) => it.walk(visit),
Self::SetVariable(it) => it.walk(visit),
Self::KillAll(it) => it.walk(visit),
Self::Retreat(it) => it.walk(visit),
Self::Finish(it) => it.walk(visit),
Self::Spawn(it) => it.walk(visit),
Self::HostCall(it) => it.walk(visit),
}
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
match self {
Self::Hit(it) => it.renumber(change),
Self::Heal(it) => it.renumber(change),
Self::Shield(it) => it.renumber(change),
Self::AddBuff(it) => it.renumber(change),
Self::RemoveBuff(it) => it.renumber(change),
Self::Move(it) => it.renumber(change),
Self::Swap(it) => it.renumber(change),
Self::Push(it) => it.renumber(change),
Self::GainCost(it) => it.renumber(change),
Self::SwitchIntent(it) => it.renumber(change),
Self::Summon(it) => it.renumber(change),
Self::Capture(it) => it.renumber(change),
Self::LayZone(it) => it.renumber(change),
Self::RunLines(it) => it.renumber(change),
Self::ChangeMp(it) => it.renumber(change),
Self::UseSkill(it) => it.renumber(change),
Self::Fell(it) => it.renumber(change),
Self::Taunt(it) => it.renumber(change),
Self::Say(it) => it.renumber(change),
Self::Swallow(it) => it.renumber(change),
Self::Stop(it) => it.renumber(change),
Self::Pause(it) => it.renumber(change),
Self::Resume(it) => it.renumber(change),
Self::Wait(it) => it.renumber(change),
Self::RunScript(it) => it.renumber(change),
Self::SetTimer(it) => it.renumber(change),
Self::SetVariable(it) => it.renumber(change),
Self::KillAll(it) => it.renumber(change),
Self::Retreat(it) => it.renumber(change),
Self::Finish(it) => it.renumber(change),
Self::Spawn(it) => it.renumber(change),
Self::HostCall(it) => it.renumber(change),
}
}
}
impl Weigh for OpRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
match self {
Self::Hit(it) => it.weigh(scale)?,
Self::Heal(it) => it.weigh(scale)?,
Self::Shield(it) => it.weigh(scale)?,
Self::AddBuff(it) => it.weigh(scale)?,
Self::RemoveBuff(it) => it.weigh(scale)?,
Self::Move(it) => it.weigh(scale)?,
Self::Swap(it) => it.weigh(scale)?,
Self::Push(it) => it.weigh(scale)?,
Self::GainCost(it) => it.weigh(scale)?,
Self::SwitchIntent(it) => it.weigh(scale)?,
Self::Summon(it) => it.weigh(scale)?,
Self::Capture(it) => it.weigh(scale)?,
Self::LayZone(it) => it.weigh(scale)?,
Self::RunLines(it) => it.weigh(scale)?,
Self::ChangeMp(it) => it.weigh(scale)?,
Self::UseSkill(it) => it.weigh(scale)?,
Self::Fell(it) => it.weigh(scale)?,
Self::Taunt(it) => it.weigh(scale)?,
Self::Say(it) => it.weigh(scale)?,
Self::Swallow(it) => it.weigh(scale)?,
Self::Stop(it) => it.weigh(scale)?,
Self::Pause(it) => it.weigh(scale)?,
Self::Resume(it) => it.weigh(scale)?,
Self::Wait(it) => it.weigh(scale)?,
Self::RunScript(it) => it.weigh(scale)?,
Self::SetTimer(it) => it.weigh(scale)?,
Self::SetVariable(it) => it.weigh(scale)?,
Self::KillAll(it) => it.weigh(scale)?,
Self::Retreat(it) => it.weigh(scale)?,
Self::Finish(it) => it.weigh(scale)?,
Self::Spawn(it) => it.weigh(scale)?,
Self::HostCall(it) => it.weigh(scale)?,
}
Ok(())
}
}
impl Walk for Instruction {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.op.walk(visit);
self.to.walk(visit);
self.caster.walk(visit);
self.target.walk(visit);
self.condition.walk(visit);
self.delay.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.op.renumber(change);
self.to.renumber(change);
self.caster.renumber(change);
self.target.renumber(change);
self.condition.renumber(change);
self.delay.renumber(change);
}
}
impl Weigh for InstructionRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.op()?.weigh(scale)?;
self.to()?.weigh(scale)?;
self.caster()?.weigh(scale)?;
self.target()?.weigh(scale)?;
self.condition()?.weigh(scale)?;
self.delay()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Routine {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.source.walk(visit);
self.instructions.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.source.renumber(change);
self.instructions.renumber(change);
}
}
impl Weigh for RoutineRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.source()?.weigh(scale)?;
self.instructions()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for Rows {}
impl Weigh for Priority {}
impl Walk for Range {
fn walk(&self, visit: &mut impl FnMut(Part)) {
if let Some(list) = self.list_of_tag() { self.tag.walk_into(list, visit); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
if let Some(list) = self.list_of_tag() { self.tag.renumber_into(list, change); }
}
}
impl Weigh for RangeRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.rows()?;
self.priority()?;
Ok(())
}
}
impl Weigh for When {}
impl Walk for Skill {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.info.walk(visit);
self.period.walk(visit);
self.condition.walk(visit);
self.range.walk(visit);
self.action.walk(visit);
self.idle.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.info.renumber(change);
self.period.renumber(change);
self.condition.renumber(change);
self.range.renumber(change);
self.action.renumber(change);
self.idle.renumber(change);
}
}
impl Weigh for SkillRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.period()?.weigh(scale)?;
self.when()?;
self.condition()?.weigh(scale)?;
self.range()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Modifier {
fn walk(&self, visit: &mut impl FnMut(Part)) {
if let Some(list) = self.list_of_stat() { self.stat.walk_into(list, visit); }
self.value.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
if let Some(list) = self.list_of_stat() { self.stat.renumber_into(list, change); }
self.value.renumber(change);
}
}
impl Weigh for ModifierRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.value().weigh(scale)?;
Ok(())
}
}
impl Walk for Character {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.soul.walk(visit);
self.summon.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.soul.renumber(change);
self.summon.renumber(change);
}
}
impl Weigh for CharacterRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for Phase {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.hp_percent.walk(visit);
self.range.walk(visit);
self.routine.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.hp_percent.renumber(change);
self.range.renumber(change);
self.routine.renumber(change);
}
}
impl Weigh for PhaseRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.hp_percent()?.weigh(scale)?;
self.range()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Unit {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.info.walk(visit);
self.stats.walk(visit);
self.attributes.walk(visit);
self.intents.walk(visit);
self.tags.walk(visit);
self.script.walk(visit);
self.character.walk(visit);
self.phases.walk(visit);
if is_set(&self.phases) { visit(Part::Format(2)); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.info.renumber(change);
self.stats.renumber(change);
self.attributes.renumber(change);
self.intents.renumber(change);
self.tags.renumber(change);
self.script.renumber(change);
self.character.renumber(change);
self.phases.renumber(change);
}
}
impl Weigh for UnitRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.stats()?.weigh(scale)?;
self.attributes()?.weigh(scale)?;
self.intents()?.weigh(scale)?;
self.tags()?.weigh(scale)?;
self.sprite()?.weigh(scale)?;
self.sprite_package()?.weigh(scale)?;
self.character()?.weigh(scale)?;
self.phases()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Buff {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.info.walk(visit);
self.add.walk(visit);
self.percent.walk(visit);
self.each_turn.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.info.renumber(change);
self.add.renumber(change);
self.percent.renumber(change);
self.each_turn.renumber(change);
}
}
impl Weigh for BuffRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.add()?.weigh(scale)?;
self.percent()?.weigh(scale)?;
self.status()?;
Ok(())
}
}
impl Walk for Card {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.info.walk(visit);
self.range.walk(visit);
self.effect.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.info.renumber(change);
self.range.renumber(change);
self.effect.renumber(change);
}
}
impl Weigh for CardRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.range()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for BlockTrigger {}
impl Walk for Block {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.condition.walk(visit);
if let Some(list) = self.list_of_subject() { self.subject.walk_into(list, visit); }
self.percent.walk(visit);
self.routine.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.condition.renumber(change);
if let Some(list) = self.list_of_subject() { self.subject.renumber_into(list, change); }
self.percent.renumber(change);
self.routine.renumber(change);
}
}
impl Weigh for BlockRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.trigger()?;
self.condition()?.weigh(scale)?;
self.percent()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Script {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.body.walk(visit);
self.blocks.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.body.renumber(change);
self.blocks.renumber(change);
}
}
impl Weigh for ScriptRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.blocks()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for Trigger {}
impl Walk for Attribute {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.info.walk(visit);
if let Some(list) = self.list_of_subjects() { self.subjects.walk_into(list, visit); }
self.words.walk(visit);
self.condition.walk(visit);
self.routine.walk(visit);
self.blocks.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.info.renumber(change);
if let Some(list) = self.list_of_subjects() { self.subjects.renumber_into(list, change); }
self.words.renumber(change);
self.condition.renumber(change);
self.routine.renumber(change);
self.blocks.renumber(change);
}
}
impl Weigh for AttributeRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.trigger()?;
self.subjects()?.weigh(scale)?;
self.words()?.weigh(scale)?;
self.condition()?.weigh(scale)?;
self.blocks()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Figures {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.hp.walk(visit);
self.mp.walk(visit);
self.atk.walk(visit);
self.def.walk(visit);
self.magic_def.walk(visit);
self.speed.walk(visit);
self.dodge.walk(visit);
self.block.walk(visit);
self.crit.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.hp.renumber(change);
self.mp.renumber(change);
self.atk.renumber(change);
self.def.renumber(change);
self.magic_def.renumber(change);
self.speed.renumber(change);
self.dodge.renumber(change);
self.block.renumber(change);
self.crit.renumber(change);
}
}
impl Weigh for FiguresRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.hp()?.weigh(scale)?;
self.mp()?.weigh(scale)?;
self.atk()?.weigh(scale)?;
self.def()?.weigh(scale)?;
self.magic_def()?.weigh(scale)?;
self.speed()?.weigh(scale)?;
self.dodge()?.weigh(scale)?;
self.block()?.weigh(scale)?;
self.crit()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Placement {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.unit.walk(visit);
self.script.walk(visit);
self.weapon.walk(visit);
if is_set(&self.wave) { visit(Part::Format(2)); }
self.figures.walk(visit);
if is_set(&self.figures) { visit(Part::Format(2)); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.unit.renumber(change);
self.script.renumber(change);
self.weapon.renumber(change);
self.figures.renumber(change);
}
}
impl Weigh for PlacementRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.side()?;
self.size()?;
self.figures()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Zone {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.amount.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.amount.renumber(change);
}
}
impl Weigh for ZoneRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
self.side()?;
self.amount().weigh(scale)?;
Ok(())
}
}
impl Walk for Emitter {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.unit.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.unit.renumber(change);
}
}
impl Weigh for EmitterRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.side()?;
Ok(())
}
}
impl Walk for Alias {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for AliasRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.package()?.weigh(scale)?;
self.name()?.weigh(scale)?;
self.id()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Encounter {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.placements.walk(visit);
self.cards.walk(visit);
self.zones.walk(visit);
self.emitters.walk(visit);
self.on_start.walk(visit);
self.aliases.walk(visit);
if is_set(&self.aliases) { visit(Part::Format(3)); }
if is_set(&self.enemy_bonus) { visit(Part::Format(3)); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.placements.renumber(change);
self.cards.renumber(change);
self.zones.renumber(change);
self.emitters.renumber(change);
self.on_start.renumber(change);
self.aliases.renumber(change);
}
}
impl Weigh for EncounterRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.placements()?.weigh(scale)?;
self.cards()?.weigh(scale)?;
self.options()?.weigh(scale)?;
self.zones()?.weigh(scale)?;
self.emitters()?.weigh(scale)?;
self.wave_turns()?.weigh(scale)?;
self.aliases()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Post {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for PostRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.role()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Formation {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.cells.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.cells.renumber(change);
}
}
impl Weigh for FormationRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.cells()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Item {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
}
}
impl Weigh for ItemRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.currency()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Curse {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.ally_buff.walk(visit);
self.enemy_buff.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.ally_buff.renumber(change);
self.enemy_buff.renumber(change);
}
}
impl Weigh for CurseRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Named {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.info.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.info.renumber(change);
}
}
impl Weigh for NamedRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for GoalKind {}
impl Walk for Goal {
fn walk(&self, visit: &mut impl FnMut(Part)) {
if let Some(list) = self.list_of_subject() { self.subject.walk_into(list, visit); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
if let Some(list) = self.list_of_subject() { self.subject.renumber_into(list, change); }
}
}
impl Weigh for GoalRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
Ok(())
}
}
impl Walk for Unlock {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.character.walk(visit);
self.goals.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.character.renumber(change);
self.goals.renumber(change);
}
}
impl Weigh for UnlockRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.goals()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Payment {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for PaymentRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.currency()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Reward {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.payments.walk(visit);
self.items.walk(visit);
self.cards.walk(visit);
self.curses.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.payments.renumber(change);
self.items.renumber(change);
self.cards.renumber(change);
self.curses.renumber(change);
}
}
impl Weigh for RewardRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.payments()?.weigh(scale)?;
self.items()?.weigh(scale)?;
self.cards()?.weigh(scale)?;
self.curses()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Route {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.reward.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.reward.renumber(change);
}
}
impl Weigh for RouteRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.encounter()?.weigh(scale)?;
self.reward()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for StageKind {}
impl Walk for CampaignStage {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.routes.walk(visit);
self.reward.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.routes.renumber(change);
self.reward.renumber(change);
}
}
impl Weigh for CampaignStageRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
self.routes()?.weigh(scale)?;
self.reward()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Campaign {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.stages.walk(visit);
self.party.walk(visit);
self.cards.walk(visit);
self.curses.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.stages.renumber(change);
self.party.renumber(change);
self.cards.renumber(change);
self.curses.renumber(change);
}
}
impl Weigh for CampaignRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.stages()?.weigh(scale)?;
self.party()?.weigh(scale)?;
self.cards()?.weigh(scale)?;
self.curses()?.weigh(scale)?;
Ok(())
}
}
impl Walk for GaugeZone {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.soul_cooldown.walk(visit);
self.atk.walk(visit);
self.damage_dealt.walk(visit);
self.damage_taken.walk(visit);
self.resonance.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.soul_cooldown.renumber(change);
self.atk.renumber(change);
self.damage_dealt.renumber(change);
self.damage_taken.renumber(change);
self.resonance.renumber(change);
}
}
impl Weigh for GaugeZoneRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.soul_cooldown().weigh(scale)?;
self.atk().weigh(scale)?;
self.damage_dealt().weigh(scale)?;
self.damage_taken().weigh(scale)?;
self.resonance().weigh(scale)?;
Ok(())
}
}
impl Walk for Rules {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.size_hp.walk(visit);
self.compressed_hp.walk(visit);
self.idle_percent.walk(visit);
self.crit_factor.walk(visit);
self.block_factor.walk(visit);
self.collapse_damage_taken.walk(visit);
self.fortify_atk.walk(visit);
self.cross_fire_damage.walk(visit);
self.turn_seconds.walk(visit);
self.gauge_zones.walk(visit);
self.resonance_full.walk(visit);
self.resonance_damage.walk(visit);
self.shield_calm_seconds.walk(visit);
self.shield_cooldown_seconds.walk(visit);
self.soul_area_step.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.size_hp.renumber(change);
self.compressed_hp.renumber(change);
self.idle_percent.renumber(change);
self.crit_factor.renumber(change);
self.block_factor.renumber(change);
self.collapse_damage_taken.renumber(change);
self.fortify_atk.renumber(change);
self.cross_fire_damage.renumber(change);
self.turn_seconds.renumber(change);
self.gauge_zones.renumber(change);
self.resonance_full.renumber(change);
self.resonance_damage.renumber(change);
self.shield_calm_seconds.renumber(change);
self.shield_cooldown_seconds.renumber(change);
self.soul_area_step.renumber(change);
}
}
impl Weigh for RulesRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.size_hp()?.weigh(scale)?;
self.size_grids()?.weigh(scale)?;
self.compressed_hp()?.weigh(scale)?;
self.idle_percent()?.weigh(scale)?;
self.crit_factor()?.weigh(scale)?;
self.block_factor()?.weigh(scale)?;
self.collapse_damage_taken()?.weigh(scale)?;
self.fortify_atk()?.weigh(scale)?;
self.cross_fire_damage()?.weigh(scale)?;
self.turn_seconds()?.weigh(scale)?;
self.gauge_zones()?.weigh(scale)?;
self.resonance_full()?.weigh(scale)?;
self.resonance_damage()?.weigh(scale)?;
self.shield_calm_seconds()?.weigh(scale)?;
self.shield_cooldown_seconds()?.weigh(scale)?;
self.soul_area_step()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Window {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for WindowRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for Stage {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.power.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.power.renumber(change);
}
}
impl Weigh for StageRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.power().weigh(scale)?;
Ok(())
}
}
impl Walk for Point {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for PointRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for Thresholds {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for ThresholdsRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
Ok(())
}
}
impl Walk for ChargeStyle {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.base_power.walk(visit);
self.stages.walk(visit);
self.precise_window.walk(visit);
self.instant_window.walk(visit);
self.chain_window.walk(visit);
self.drift_speed.walk(visit);
self.scan_metres.walk(visit);
self.scan_bonus.walk(visit);
self.transfer_ratio.walk(visit);
self.armor_strip.walk(visit);
self.strike.walk(visit);
self.shot.walk(visit);
self.skill.walk(visit);
self.thresholds.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.base_power.renumber(change);
self.stages.renumber(change);
self.precise_window.renumber(change);
self.instant_window.renumber(change);
self.chain_window.renumber(change);
self.drift_speed.renumber(change);
self.scan_metres.renumber(change);
self.scan_bonus.renumber(change);
self.transfer_ratio.renumber(change);
self.armor_strip.renumber(change);
self.strike.renumber(change);
self.shot.renumber(change);
self.skill.renumber(change);
self.thresholds.renumber(change);
}
}
impl Weigh for ChargeStyleRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.base_power()?.weigh(scale)?;
self.stages()?.weigh(scale)?;
self.precise_window()?.weigh(scale)?;
self.instant_window()?.weigh(scale)?;
self.chain_window()?.weigh(scale)?;
self.drift_speed()?.weigh(scale)?;
self.scan_metres()?.weigh(scale)?;
self.scan_bonus()?.weigh(scale)?;
self.transfer_ratio()?.weigh(scale)?;
self.armor_strip()?.weigh(scale)?;
self.strike()?.weigh(scale)?;
self.shot()?.weigh(scale)?;
self.skill()?.weigh(scale)?;
self.thresholds()?.weigh(scale)?;
Ok(())
}
}
impl Weigh for Branch {}
impl Weigh for AttackKind {}
impl Walk for Foe {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.id.walk(visit);
self.unit.walk(visit);
self.at.walk(visit);
self.parts.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.id.renumber(change);
self.unit.renumber(change);
self.at.renumber(change);
self.parts.renumber(change);
}
}
impl Weigh for FoeRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.at()?.weigh(scale)?;
self.parts()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Wall {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.start.walk(visit);
self.end.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.start.renumber(change);
self.end.renumber(change);
}
}
impl Weigh for WallRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.start().weigh(scale)?;
self.end().weigh(scale)?;
Ok(())
}
}
impl Walk for Attack {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.damage.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.damage.renumber(change);
}
}
impl Weigh for AttackRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.kind()?;
self.signal()?;
self.damage()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Drill {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.info.walk(visit);
self.style.walk(visit);
self.hero.walk(visit);
self.hero_at.walk(visit);
self.enemies.walk(visit);
self.walls.walk(visit);
self.attacks.walk(visit);
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.info.renumber(change);
self.style.renumber(change);
self.hero.renumber(change);
self.hero_at.renumber(change);
self.enemies.renumber(change);
self.walls.renumber(change);
self.attacks.renumber(change);
}
}
impl Weigh for DrillRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.info()?.weigh(scale)?;
self.hero_at()?.weigh(scale)?;
self.enemies()?.weigh(scale)?;
self.walls()?.weigh(scale)?;
self.attacks()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Image {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for ImageRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.package()?.weigh(scale)?;
self.path()?.weigh(scale)?;
self.bytes()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Package {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for PackageRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.id()?.weigh(scale)?;
self.version()?.weigh(scale)?;
Ok(())
}
}
impl Walk for FormerId {
fn walk(&self, visit: &mut impl FnMut(Part)) {
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
}
}
impl Weigh for FormerIdRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.list()?.weigh(scale)?;
self.former()?.weigh(scale)?;
self.id()?.weigh(scale)?;
Ok(())
}
}
impl Walk for Pack {
fn walk(&self, visit: &mut impl FnMut(Part)) {
self.packages.walk(visit);
self.rules.walk(visit);
self.stats.walk(visit);
self.units.walk(visit);
self.skills.walk(visit);
self.buffs.walk(visit);
self.cards.walk(visit);
self.encounters.walk(visit);
self.formations.walk(visit);
self.scripts.walk(visit);
self.attributes.walk(visit);
self.commands.walk(visit);
self.items.walk(visit);
self.curses.walk(visit);
self.unlocks.walk(visit);
self.charge_styles.walk(visit);
self.drills.walk(visit);
self.expectations.walk(visit);
self.routines.walk(visit);
self.queries.walk(visit);
self.variables.walk(visit);
self.names.walk(visit);
self.campaigns.walk(visit);
if is_set(&self.campaigns) { visit(Part::Format(2)); }
self.translations.walk(visit);
self.images.walk(visit);
self.former_ids.walk(visit);
if is_set(&self.former_ids) { visit(Part::Format(1)); }
}
fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {
self.packages.renumber(change);
self.rules.renumber(change);
self.stats.renumber(change);
self.units.renumber(change);
self.skills.renumber(change);
self.buffs.renumber(change);
self.cards.renumber(change);
self.encounters.renumber(change);
self.formations.renumber(change);
self.scripts.renumber(change);
self.attributes.renumber(change);
self.commands.renumber(change);
self.items.renumber(change);
self.curses.renumber(change);
self.unlocks.renumber(change);
self.charge_styles.renumber(change);
self.drills.renumber(change);
self.expectations.renumber(change);
self.routines.renumber(change);
self.queries.renumber(change);
self.variables.renumber(change);
self.names.renumber(change);
self.campaigns.renumber(change);
self.translations.renumber(change);
self.images.renumber(change);
self.former_ids.renumber(change);
}
}
impl Weigh for PackRef<'_> {
fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {
self.packages()?.weigh(scale)?;
self.rules()?.weigh(scale)?;
self.stats()?.weigh(scale)?;
self.units()?.weigh(scale)?;
self.skills()?.weigh(scale)?;
self.buffs()?.weigh(scale)?;
self.cards()?.weigh(scale)?;
self.encounters()?.weigh(scale)?;
self.formations()?.weigh(scale)?;
self.scripts()?.weigh(scale)?;
self.attributes()?.weigh(scale)?;
self.commands()?.weigh(scale)?;
self.items()?.weigh(scale)?;
self.curses()?.weigh(scale)?;
self.unlocks()?.weigh(scale)?;
self.charge_styles()?.weigh(scale)?;
self.drills()?.weigh(scale)?;
self.expectations()?.weigh(scale)?;
self.routines()?.weigh(scale)?;
self.queries()?.weigh(scale)?;
self.variables()?.weigh(scale)?;
self.names()?.weigh(scale)?;
self.source()?.weigh(scale)?;
self.campaigns()?.weigh(scale)?;
self.translations()?.weigh(scale)?;
self.images()?.weigh(scale)?;
self.former_ids()?.weigh(scale)?;
Ok(())
}
}
pub use root::*;
const _: () = ::planus::check_version_compatibility("planus-1.3.0");
#[no_implicit_prelude]
#[allow(clippy::needless_lifetimes)]
mod root {
pub mod halfgrid {
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Ratio {
pub numerator: i64,
pub denominator: i64,
}
unsafe impl ::planus::Primitive for Ratio {
const ALIGNMENT: usize = 8;
const SIZE: usize = 16;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Ratio> for Ratio {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<8 , 8>();
self.numerator.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<8 , 0>();
self.denominator.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Ratio> for Ratio {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Ratio> {
unsafe {
builder.write_with(
16,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 16])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Ratio> for Ratio {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Ratio> for Ratio {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct RatioRef<'a>(::planus::ArrayWithStartOffset<'a, 16>);
impl<'a> RatioRef<'a> {
pub fn numerator(&self) -> i64 {
let buffer = self.0.advance_as_array::<8>(0).unwrap();
i64::from_le_bytes(*buffer.as_array())
}
pub fn denominator(&self) -> i64 {
let buffer = self.0.advance_as_array::<8>(8).unwrap();
i64::from_le_bytes(*buffer.as_array())
}
}
impl<'a> ::core::fmt::Debug for RatioRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("RatioRef");
f.field("numerator", &self.numerator());f.field("denominator", &self.denominator());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 16>> for RatioRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 16>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<RatioRef<'a>> for Ratio {
#[allow(unreachable_code)]
fn from(value: RatioRef<'a>) -> Self {
Self {
numerator:
value.numerator(),
denominator:
value.denominator(),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<RatioRef<'a>> for RatioRef<'b> {
fn eq(&self, other: &RatioRef<'_>) -> bool {
self.numerator() == other.numerator() &&
self.denominator() == other.denominator()
}
}
impl<'a> ::core::cmp::Eq for RatioRef<'a> {}
impl<'a, 'b> ::core::cmp::PartialOrd<RatioRef<'a>> for RatioRef<'b> {
fn partial_cmp(&self, other: &RatioRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
::core::option::Option::Some(::core::cmp::Ord::cmp(self, other))
}
}
impl<'a> ::core::cmp::Ord for RatioRef<'a> {
fn cmp(&self, other: &RatioRef<'_>) -> ::core::cmp::Ordering {
self.numerator().cmp(&other.numerator())
.then_with(|| self.denominator().cmp(&other.denominator()))
}
}
impl<'a> ::core::hash::Hash for RatioRef<'a> {
fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
self.numerator().hash(state);self.denominator().hash(state);
}
}
impl<'a> ::planus::TableRead<'a> for RatioRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<16>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for RatioRef<'a> {
const STRIDE: usize = 16;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Ratio> for Ratio {
const STRIDE: usize = 16;
type Value = Ratio;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Ratio],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 16];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (16 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Translation{
pub language: ::planus::alloc::string::String,
pub text: ::planus::alloc::string::String,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Translation {
fn default() -> Self {
Self {
language: ::core::default::Default::default(),
text: ::core::default::Default::default(),
}
}
}
impl Translation {
#[inline]
pub fn builder() -> TranslationBuilder<()> {
TranslationBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_language: impl ::planus::WriteAs<::planus::Offset<str>>,
field_text: impl ::planus::WriteAs<::planus::Offset<str>>,
) -> ::planus::Offset<Self> {let prepared_language = field_language.prepare(builder);let prepared_text = field_text.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<str>>(1);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_language);object_writer.write::<_, _, 4>(&prepared_text);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Translation>> for Translation {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Translation> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Translation>> for Translation {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Translation>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Translation> for Translation {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Translation> {
Translation::create(
builder,
&self.language,
&self.text,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct TranslationBuilder<State>(State);
impl<
> TranslationBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn language<T0>(self, value: T0) -> TranslationBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
TranslationBuilder((
value,
))
}
}
impl<
T0,
> TranslationBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn text<T1>(self, value: T1) -> TranslationBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
) = self.0;TranslationBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> TranslationBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Translation>
where Self: ::planus::WriteAsOffset<Translation>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAs<::planus::Offset<Translation>> for TranslationBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Translation>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Translation> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOptional<::planus::Offset<Translation>> for TranslationBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Translation>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Translation>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOffset<Translation> for TranslationBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Translation> {
let (
v0,
v1,
) = &self.0;Translation::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct TranslationRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> TranslationRef<'a> {
#[inline]
pub fn language(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Translation", "language")
}
#[inline]
pub fn text(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(1, "Translation", "text")
}
}
impl<'a> ::core::fmt::Debug for TranslationRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("TranslationRef");
f.field("language", &self.language());f.field("text", &self.text());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<TranslationRef<'a>> for Translation {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: TranslationRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
language: ::core::convert::Into::into(value.language()?),text: ::core::convert::Into::into(value.text()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for TranslationRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for TranslationRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[TranslationRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Translation>> for Translation {
type Value = ::planus::Offset<Translation>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Translation>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for TranslationRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[TranslationRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Info{
pub name: ::planus::alloc::vec::Vec<self::Translation>,
pub description: ::planus::alloc::vec::Vec<self::Translation>,
pub tags: ::planus::alloc::vec::Vec<::planus::alloc::string::String>,
pub extra: ::core::option::Option<::planus::alloc::string::String>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Info {
fn default() -> Self {
Self {
name: ::core::default::Default::default(),
description: ::core::default::Default::default(),
tags: ::core::default::Default::default(),
extra: ::core::default::Default::default(),
}
}
}
impl Info {
#[inline]
pub fn builder() -> InfoBuilder<()> {
InfoBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_name: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
field_description: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
field_tags: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
field_extra: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
) -> ::planus::Offset<Self> {let prepared_name = field_name.prepare(builder);let prepared_description = field_description.prepare(builder);let prepared_tags = field_tags.prepare(builder);let prepared_extra = field_extra.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Translation>]>>(0);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Translation>]>>(1);table_writer.write_entry::<::planus::Offset<[::planus::Offset<str>]>>(2);if prepared_extra.is_some() {table_writer.write_entry::<::planus::Offset<str>>(3);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_name);object_writer.write::<_, _, 4>(&prepared_description);object_writer.write::<_, _, 4>(&prepared_tags);if let ::core::option::Option::Some(prepared_extra) = prepared_extra {object_writer.write::<_, _, 4>(&prepared_extra);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Info>> for Info {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Info> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Info>> for Info {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Info>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Info> for Info {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Info> {
Info::create(
builder,
&self.name,
&self.description,
&self.tags,
&self.extra,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct InfoBuilder<State>(State);
impl<
> InfoBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn name<T0>(self, value: T0) -> InfoBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>
{
InfoBuilder((
value,
))
}
}
impl<
T0,
> InfoBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn description<T1>(self, value: T1) -> InfoBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>
{
let (
v0,
) = self.0;InfoBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> InfoBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn tags<T2>(self, value: T2) -> InfoBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>
{
let (
v0,
v1,
) = self.0;InfoBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> InfoBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn extra<T3>(self, value: T3) -> InfoBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
v1,
v2,
) = self.0;InfoBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn extra_as_null(self) -> InfoBuilder<(
T0,
T1,
T2,
(),
)>
{
self.extra(())
}
}
impl<
T0,
T1,
T2,
T3,
> InfoBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Info>
where Self: ::planus::WriteAsOffset<Info>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAs<::planus::Offset<Info>> for InfoBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Info>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Info> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAsOptional<::planus::Offset<Info>> for InfoBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Info>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Info>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Translation>]>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAsOffset<Info> for InfoBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Info> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Info::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct InfoRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> InfoRef<'a> {
#[inline]
pub fn name(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::TranslationRef<'a>>>> {
self.0.access_required(0, "Info", "name")
}
#[inline]
pub fn description(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::TranslationRef<'a>>>> {
self.0.access_required(1, "Info", "description")
}
#[inline]
pub fn tags(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<&'a ::core::primitive::str>>> {
self.0.access_required(2, "Info", "tags")
}
#[inline]
pub fn extra(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(3, "Info", "extra")
}
}
impl<'a> ::core::fmt::Debug for InfoRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("InfoRef");
f.field("name", &self.name());f.field("description", &self.description());f.field("tags", &self.tags());if let ::core::option::Option::Some(field_extra) = self.extra().transpose() {
f.field("extra", &field_extra);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<InfoRef<'a>> for Info {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: InfoRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
name: value.name()?.to_vec_result()?,description: value.description()?.to_vec_result()?,tags: value.tags()?.to_vec_result()?,extra:
value.extra()?.map(::core::convert::Into::into)
,
})
}
}
impl<'a> ::planus::TableRead<'a> for InfoRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for InfoRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[InfoRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Info>> for Info {
type Value = ::planus::Offset<Info>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Info>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for InfoRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[InfoRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Side {
Ally = 0,
Enemy = 1,
}
impl Side {
pub const ENUM_VALUES: [Self; 2] = [Self::Ally,Self::Enemy,];
}
impl ::core::convert::TryFrom<u8> for Side {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Side::Ally),
1 => ::core::result::Result::Ok(Side::Enemy),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Side> for u8 {
#[inline]
fn from(value: Side) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Side {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Side> for Side {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Side> for Side {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Side {
*self
}
}
impl ::planus::WriteAsDefault<Side, Side> for Side {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Side) -> ::core::option::Option<Side> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Side> for Side {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Side> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Side {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Side {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Side",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Side> for Side {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Size {
Single = 0,
Tall = 1,
Deep = 2,
Square = 3,
TallBlock = 4,
DeepBlock = 5,
}
impl Size {
pub const ENUM_VALUES: [Self; 6] = [Self::Single,Self::Tall,Self::Deep,Self::Square,Self::TallBlock,Self::DeepBlock,];
}
impl ::core::convert::TryFrom<u8> for Size {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Size::Single),
1 => ::core::result::Result::Ok(Size::Tall),
2 => ::core::result::Result::Ok(Size::Deep),
3 => ::core::result::Result::Ok(Size::Square),
4 => ::core::result::Result::Ok(Size::TallBlock),
5 => ::core::result::Result::Ok(Size::DeepBlock),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Size> for u8 {
#[inline]
fn from(value: Size) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Size {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Size> for Size {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Size> for Size {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Size {
*self
}
}
impl ::planus::WriteAsDefault<Size, Size> for Size {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Size) -> ::core::option::Option<Size> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Size> for Size {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Size> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Size {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Size {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Size",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Size> for Size {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Status {
Stun = 0,
Root = 1,
Taunt = 2,
Silence = 3,
Calm = 4,
Fear = 5,
Stealth = 6,
Confusion = 7,
}
impl Status {
pub const ENUM_VALUES: [Self; 8] = [Self::Stun,Self::Root,Self::Taunt,Self::Silence,Self::Calm,Self::Fear,Self::Stealth,Self::Confusion,];
}
impl ::core::convert::TryFrom<u8> for Status {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Status::Stun),
1 => ::core::result::Result::Ok(Status::Root),
2 => ::core::result::Result::Ok(Status::Taunt),
3 => ::core::result::Result::Ok(Status::Silence),
4 => ::core::result::Result::Ok(Status::Calm),
5 => ::core::result::Result::Ok(Status::Fear),
6 => ::core::result::Result::Ok(Status::Stealth),
7 => ::core::result::Result::Ok(Status::Confusion),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Status> for u8 {
#[inline]
fn from(value: Status) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Status {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Status> for Status {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Status> for Status {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Status {
*self
}
}
impl ::planus::WriteAsDefault<Status, Status> for Status {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Status) -> ::core::option::Option<Status> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Status> for Status {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Status> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Status {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Status {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Status",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Status> for Status {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Direction {
Forward = 0,
Back = 1,
Chase = 2,
Sideways = 3,
Diagonal = 4,
Any = 5,
}
impl Direction {
pub const ENUM_VALUES: [Self; 6] = [Self::Forward,Self::Back,Self::Chase,Self::Sideways,Self::Diagonal,Self::Any,];
}
impl ::core::convert::TryFrom<u8> for Direction {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Direction::Forward),
1 => ::core::result::Result::Ok(Direction::Back),
2 => ::core::result::Result::Ok(Direction::Chase),
3 => ::core::result::Result::Ok(Direction::Sideways),
4 => ::core::result::Result::Ok(Direction::Diagonal),
5 => ::core::result::Result::Ok(Direction::Any),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Direction> for u8 {
#[inline]
fn from(value: Direction) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Direction {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Direction> for Direction {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Direction> for Direction {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Direction {
*self
}
}
impl ::planus::WriteAsDefault<Direction, Direction> for Direction {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Direction) -> ::core::option::Option<Direction> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Direction> for Direction {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Direction> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Direction {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Direction {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Direction",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Direction> for Direction {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum ZoneKind {
Fire = 0,
Heal = 1,
Slow = 2,
}
impl ZoneKind {
pub const ENUM_VALUES: [Self; 3] = [Self::Fire,Self::Heal,Self::Slow,];
}
impl ::core::convert::TryFrom<u8> for ZoneKind {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(ZoneKind::Fire),
1 => ::core::result::Result::Ok(ZoneKind::Heal),
2 => ::core::result::Result::Ok(ZoneKind::Slow),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<ZoneKind> for u8 {
#[inline]
fn from(value: ZoneKind) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for ZoneKind {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<ZoneKind> for ZoneKind {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<ZoneKind> for ZoneKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ZoneKind {
*self
}
}
impl ::planus::WriteAsDefault<ZoneKind, ZoneKind> for ZoneKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &ZoneKind) -> ::core::option::Option<ZoneKind> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<ZoneKind> for ZoneKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<ZoneKind> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for ZoneKind {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for ZoneKind {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"ZoneKind",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<ZoneKind> for ZoneKind {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum BattleOption {
CrossFire = 0,
RowCollapse = 1,
RowFortify = 2,
DiagonalMove = 3,
}
impl BattleOption {
pub const ENUM_VALUES: [Self; 4] = [Self::CrossFire,Self::RowCollapse,Self::RowFortify,Self::DiagonalMove,];
}
impl ::core::convert::TryFrom<u8> for BattleOption {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(BattleOption::CrossFire),
1 => ::core::result::Result::Ok(BattleOption::RowCollapse),
2 => ::core::result::Result::Ok(BattleOption::RowFortify),
3 => ::core::result::Result::Ok(BattleOption::DiagonalMove),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<BattleOption> for u8 {
#[inline]
fn from(value: BattleOption) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for BattleOption {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<BattleOption> for BattleOption {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<BattleOption> for BattleOption {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> BattleOption {
*self
}
}
impl ::planus::WriteAsDefault<BattleOption, BattleOption> for BattleOption {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &BattleOption) -> ::core::option::Option<BattleOption> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<BattleOption> for BattleOption {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<BattleOption> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for BattleOption {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for BattleOption {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"BattleOption",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<BattleOption> for BattleOption {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum TermKind {
Constant = 0,
Add = 1,
Subtract = 2,
Multiply = 3,
Divide = 4,
Remainder = 5,
Power = 6,
Negate = 7,
Min = 8,
Max = 9,
Random = 10,
Equal = 11,
NotEqual = 12,
Less = 13,
LessOrEqual = 14,
Greater = 15,
GreaterOrEqual = 16,
And = 17,
Or = 18,
Stat = 19,
AimStat = 20,
Attack = 21,
HpPercent = 22,
AimHpPercent = 23,
Stacks = 24,
AimStacks = 25,
Variable = 26,
HitDamage = 27,
Overlay = 28,
AttributeValue = 29,
UnitCount = 30,
Turn = 31,
Query = 32,
}
impl TermKind {
pub const ENUM_VALUES: [Self; 33] = [Self::Constant,Self::Add,Self::Subtract,Self::Multiply,Self::Divide,Self::Remainder,Self::Power,Self::Negate,Self::Min,Self::Max,Self::Random,Self::Equal,Self::NotEqual,Self::Less,Self::LessOrEqual,Self::Greater,Self::GreaterOrEqual,Self::And,Self::Or,Self::Stat,Self::AimStat,Self::Attack,Self::HpPercent,Self::AimHpPercent,Self::Stacks,Self::AimStacks,Self::Variable,Self::HitDamage,Self::Overlay,Self::AttributeValue,Self::UnitCount,Self::Turn,Self::Query,];
}
impl ::core::convert::TryFrom<u8> for TermKind {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(TermKind::Constant),
1 => ::core::result::Result::Ok(TermKind::Add),
2 => ::core::result::Result::Ok(TermKind::Subtract),
3 => ::core::result::Result::Ok(TermKind::Multiply),
4 => ::core::result::Result::Ok(TermKind::Divide),
5 => ::core::result::Result::Ok(TermKind::Remainder),
6 => ::core::result::Result::Ok(TermKind::Power),
7 => ::core::result::Result::Ok(TermKind::Negate),
8 => ::core::result::Result::Ok(TermKind::Min),
9 => ::core::result::Result::Ok(TermKind::Max),
10 => ::core::result::Result::Ok(TermKind::Random),
11 => ::core::result::Result::Ok(TermKind::Equal),
12 => ::core::result::Result::Ok(TermKind::NotEqual),
13 => ::core::result::Result::Ok(TermKind::Less),
14 => ::core::result::Result::Ok(TermKind::LessOrEqual),
15 => ::core::result::Result::Ok(TermKind::Greater),
16 => ::core::result::Result::Ok(TermKind::GreaterOrEqual),
17 => ::core::result::Result::Ok(TermKind::And),
18 => ::core::result::Result::Ok(TermKind::Or),
19 => ::core::result::Result::Ok(TermKind::Stat),
20 => ::core::result::Result::Ok(TermKind::AimStat),
21 => ::core::result::Result::Ok(TermKind::Attack),
22 => ::core::result::Result::Ok(TermKind::HpPercent),
23 => ::core::result::Result::Ok(TermKind::AimHpPercent),
24 => ::core::result::Result::Ok(TermKind::Stacks),
25 => ::core::result::Result::Ok(TermKind::AimStacks),
26 => ::core::result::Result::Ok(TermKind::Variable),
27 => ::core::result::Result::Ok(TermKind::HitDamage),
28 => ::core::result::Result::Ok(TermKind::Overlay),
29 => ::core::result::Result::Ok(TermKind::AttributeValue),
30 => ::core::result::Result::Ok(TermKind::UnitCount),
31 => ::core::result::Result::Ok(TermKind::Turn),
32 => ::core::result::Result::Ok(TermKind::Query),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<TermKind> for u8 {
#[inline]
fn from(value: TermKind) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for TermKind {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<TermKind> for TermKind {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<TermKind> for TermKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> TermKind {
*self
}
}
impl ::planus::WriteAsDefault<TermKind, TermKind> for TermKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &TermKind) -> ::core::option::Option<TermKind> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<TermKind> for TermKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<TermKind> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for TermKind {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for TermKind {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"TermKind",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<TermKind> for TermKind {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Term {
pub kind: self::TermKind,
pub index: u32,
pub value: self::Ratio,
}
unsafe impl ::planus::Primitive for Term {
const ALIGNMENT: usize = 8;
const SIZE: usize = 24;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Term> for Term {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<1 , 23>();
self.kind.write(cur, buffer_position - 0);let cursor = cursor.write::<3, 20>([0; 3]);let (cur, cursor) = cursor.split::<4 , 16>();
self.index.write(cur, buffer_position - 4);let (cur, cursor) = cursor.split::<16 , 0>();
self.value.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Term> for Term {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Term> {
unsafe {
builder.write_with(
24,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 24])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Term> for Term {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Term> for Term {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct TermRef<'a>(::planus::ArrayWithStartOffset<'a, 24>);
impl<'a> TermRef<'a> {
pub fn kind(&self) -> ::core::result::Result<self::TermKind, ::planus::errors::UnknownEnumTag> {
let buffer = self.0.advance_as_array::<1>(0).unwrap();
let value: ::core::result::Result<self::TermKind, _> = ::core::convert::TryInto::try_into(u8::from_le_bytes(*buffer.as_array()));
value.map_err(|e| e.with_error_location(
"TermRef",
"kind",
buffer.offset_from_start,
))
}
pub fn index(&self) -> u32 {
let buffer = self.0.advance_as_array::<4>(4).unwrap();
u32::from_le_bytes(*buffer.as_array())
}
pub fn value(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(8).unwrap();
::core::convert::From::from(buffer)
}
}
impl<'a> ::core::fmt::Debug for TermRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("TermRef");
f.field("kind", &self.kind());f.field("index", &self.index());f.field("value", &self.value());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 24>> for TermRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 24>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::TryFrom<TermRef<'a>> for Term {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: TermRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
kind:
value.kind()?,index:
value.index(),
value:
::core::convert::Into::into(value.value()),
})
}
}
impl<'a> ::planus::TableRead<'a> for TermRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<24>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for TermRef<'a> {
const STRIDE: usize = 24;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Term> for Term {
const STRIDE: usize = 24;
type Value = Term;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Term],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 24];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (24 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Piece{
pub text: ::planus::alloc::string::String,
pub value: ::planus::alloc::vec::Vec<self::Term>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Piece {
fn default() -> Self {
Self {
text: ::core::default::Default::default(),
value: ::core::default::Default::default(),
}
}
}
impl Piece {
#[inline]
pub fn builder() -> PieceBuilder<()> {
PieceBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_text: impl ::planus::WriteAs<::planus::Offset<str>>,
field_value: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
) -> ::planus::Offset<Self> {let prepared_text = field_text.prepare(builder);let prepared_value = field_value.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_text);object_writer.write::<_, _, 4>(&prepared_value);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Piece>> for Piece {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Piece> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Piece>> for Piece {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Piece>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Piece> for Piece {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Piece> {
Piece::create(
builder,
&self.text,
&self.value,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PieceBuilder<State>(State);
impl<
> PieceBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn text<T0>(self, value: T0) -> PieceBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
PieceBuilder((
value,
))
}
}
impl<
T0,
> PieceBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn value<T1>(self, value: T1) -> PieceBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;PieceBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> PieceBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Piece>
where Self: ::planus::WriteAsOffset<Piece>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAs<::planus::Offset<Piece>> for PieceBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Piece>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Piece> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAsOptional<::planus::Offset<Piece>> for PieceBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Piece>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Piece>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAsOffset<Piece> for PieceBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Piece> {
let (
v0,
v1,
) = &self.0;Piece::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct PieceRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PieceRef<'a> {
#[inline]
pub fn text(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Piece", "text")
}
#[inline]
pub fn value(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "Piece", "value")
}
}
impl<'a> ::core::fmt::Debug for PieceRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PieceRef");
f.field("text", &self.text());f.field("value", &self.value());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PieceRef<'a>> for Piece {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PieceRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
text: ::core::convert::Into::into(value.text()?),value: value.value()?.to_vec()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for PieceRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PieceRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PieceRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Piece>> for Piece {
type Value = ::planus::Offset<Piece>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Piece>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PieceRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PieceRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Phrase{
pub text: ::planus::alloc::string::String,
pub piece: ::core::option::Option<u32>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Phrase {
fn default() -> Self {
Self {
text: ::core::default::Default::default(),
piece: ::core::default::Default::default(),
}
}
}
impl Phrase {
#[inline]
pub fn builder() -> PhraseBuilder<()> {
PhraseBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_text: impl ::planus::WriteAs<::planus::Offset<str>>,
field_piece: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_text = field_text.prepare(builder);let prepared_piece = field_piece.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_piece.is_some() {table_writer.write_entry::<u32>(1);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_text);if let ::core::option::Option::Some(prepared_piece) = prepared_piece {object_writer.write::<_, _, 4>(&prepared_piece);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Phrase>> for Phrase {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phrase> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Phrase>> for Phrase {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Phrase>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Phrase> for Phrase {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phrase> {
Phrase::create(
builder,
&self.text,
self.piece,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PhraseBuilder<State>(State);
impl<
> PhraseBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn text<T0>(self, value: T0) -> PhraseBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
PhraseBuilder((
value,
))
}
}
impl<
T0,
> PhraseBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn piece<T1>(self, value: T1) -> PhraseBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<u32>
{
let (
v0,
) = self.0;PhraseBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn piece_as_null(self) -> PhraseBuilder<(
T0,
(),
)>
{
self.piece(())
}
}
impl<
T0,
T1,
> PhraseBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phrase>
where Self: ::planus::WriteAsOffset<Phrase>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<Phrase>> for PhraseBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Phrase>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phrase> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<Phrase>> for PhraseBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Phrase>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Phrase>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<Phrase> for PhraseBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phrase> {
let (
v0,
v1,
) = &self.0;Phrase::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct PhraseRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PhraseRef<'a> {
#[inline]
pub fn text(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Phrase", "text")
}
#[inline]
pub fn piece(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(1, "Phrase", "piece")
}
}
impl<'a> ::core::fmt::Debug for PhraseRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PhraseRef");
f.field("text", &self.text());if let ::core::option::Option::Some(field_piece) = self.piece().transpose() {
f.field("piece", &field_piece);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PhraseRef<'a>> for Phrase {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PhraseRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
text: ::core::convert::Into::into(value.text()?),piece:
if let ::core::option::Option::Some(piece) = value.piece()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(piece)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for PhraseRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PhraseRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PhraseRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Phrase>> for Phrase {
type Value = ::planus::Offset<Phrase>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Phrase>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PhraseRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PhraseRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Wording{
pub language: ::planus::alloc::string::String,
pub phrases: ::planus::alloc::vec::Vec<self::Phrase>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Wording {
fn default() -> Self {
Self {
language: ::core::default::Default::default(),
phrases: ::core::default::Default::default(),
}
}
}
impl Wording {
#[inline]
pub fn builder() -> WordingBuilder<()> {
WordingBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_language: impl ::planus::WriteAs<::planus::Offset<str>>,
field_phrases: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Phrase>]>>,
) -> ::planus::Offset<Self> {let prepared_language = field_language.prepare(builder);let prepared_phrases = field_phrases.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Phrase>]>>(1);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_language);object_writer.write::<_, _, 4>(&prepared_phrases);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Wording>> for Wording {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Wording> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Wording>> for Wording {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Wording>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Wording> for Wording {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Wording> {
Wording::create(
builder,
&self.language,
&self.phrases,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct WordingBuilder<State>(State);
impl<
> WordingBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn language<T0>(self, value: T0) -> WordingBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
WordingBuilder((
value,
))
}
}
impl<
T0,
> WordingBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn phrases<T1>(self, value: T1) -> WordingBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Phrase>]>>
{
let (
v0,
) = self.0;WordingBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> WordingBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Wording>
where Self: ::planus::WriteAsOffset<Wording>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Phrase>]>>,
> ::planus::WriteAs<::planus::Offset<Wording>> for WordingBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Wording>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Wording> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Phrase>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Wording>> for WordingBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Wording>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Wording>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Phrase>]>>,
> ::planus::WriteAsOffset<Wording> for WordingBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Wording> {
let (
v0,
v1,
) = &self.0;Wording::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct WordingRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> WordingRef<'a> {
#[inline]
pub fn language(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Wording", "language")
}
#[inline]
pub fn phrases(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::PhraseRef<'a>>>> {
self.0.access_required(1, "Wording", "phrases")
}
}
impl<'a> ::core::fmt::Debug for WordingRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("WordingRef");
f.field("language", &self.language());f.field("phrases", &self.phrases());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<WordingRef<'a>> for Wording {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: WordingRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
language: ::core::convert::Into::into(value.language()?),phrases: value.phrases()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for WordingRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for WordingRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[WordingRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Wording>> for Wording {
type Value = ::planus::Offset<Wording>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Wording>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for WordingRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[WordingRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Template{
pub pieces: ::planus::alloc::vec::Vec<self::Piece>,
pub wordings: ::core::option::Option<::planus::alloc::vec::Vec<self::Wording>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Template {
fn default() -> Self {
Self {
pieces: ::core::default::Default::default(),
wordings: ::core::default::Default::default(),
}
}
}
impl Template {
#[inline]
pub fn builder() -> TemplateBuilder<()> {
TemplateBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_pieces: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Piece>]>>,
field_wordings: impl ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Wording>]>>,
) -> ::planus::Offset<Self> {let prepared_pieces = field_pieces.prepare(builder);let prepared_wordings = field_wordings.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Piece>]>>(0);if prepared_wordings.is_some() {table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Wording>]>>(1);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_pieces);if let ::core::option::Option::Some(prepared_wordings) = prepared_wordings {object_writer.write::<_, _, 4>(&prepared_wordings);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Template>> for Template {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Template> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Template>> for Template {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Template>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Template> for Template {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Template> {
Template::create(
builder,
&self.pieces,
&self.wordings,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct TemplateBuilder<State>(State);
impl<
> TemplateBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn pieces<T0>(self, value: T0) -> TemplateBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Piece>]>>
{
TemplateBuilder((
value,
))
}
}
impl<
T0,
> TemplateBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn wordings<T1>(self, value: T1) -> TemplateBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Wording>]>>
{
let (
v0,
) = self.0;TemplateBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn wordings_as_null(self) -> TemplateBuilder<(
T0,
(),
)>
{
self.wordings(())
}
}
impl<
T0,
T1,
> TemplateBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Template>
where Self: ::planus::WriteAsOffset<Template>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Piece>]>>,
T1: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Wording>]>>,
> ::planus::WriteAs<::planus::Offset<Template>> for TemplateBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Template>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Template> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Piece>]>>,
T1: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Wording>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Template>> for TemplateBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Template>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Template>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Piece>]>>,
T1: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Wording>]>>,
> ::planus::WriteAsOffset<Template> for TemplateBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Template> {
let (
v0,
v1,
) = &self.0;Template::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct TemplateRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> TemplateRef<'a> {
#[inline]
pub fn pieces(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::PieceRef<'a>>>> {
self.0.access_required(0, "Template", "pieces")
}
#[inline]
pub fn wordings(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, ::planus::Result<self::WordingRef<'a>>>>> {
self.0.access(1, "Template", "wordings")
}
}
impl<'a> ::core::fmt::Debug for TemplateRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("TemplateRef");
f.field("pieces", &self.pieces());if let ::core::option::Option::Some(field_wordings) = self.wordings().transpose() {
f.field("wordings", &field_wordings);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<TemplateRef<'a>> for Template {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: TemplateRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
pieces: value.pieces()?.to_vec_result()?,wordings:
if let ::core::option::Option::Some(wordings) = value.wordings()? {
::core::option::Option::Some(wordings.to_vec_result()?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for TemplateRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for TemplateRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[TemplateRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Template>> for Template {
type Value = ::planus::Offset<Template>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Template>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for TemplateRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[TemplateRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Query{
pub name: ::planus::alloc::string::String,
pub arguments: ::planus::alloc::vec::Vec<self::Template>,
pub preview: self::Ratio,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Query {
fn default() -> Self {
Self {
name: ::core::default::Default::default(),
arguments: ::core::default::Default::default(),
preview: ::core::default::Default::default(),
}
}
}
impl Query {
#[inline]
pub fn builder() -> QueryBuilder<()> {
QueryBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_name: impl ::planus::WriteAs<::planus::Offset<str>>,
field_arguments: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
field_preview: impl ::planus::WriteAs<self::Ratio>,
) -> ::planus::Offset<Self> {let prepared_name = field_name.prepare(builder);let prepared_arguments = field_arguments.prepare(builder);let prepared_preview = field_preview.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<self::Ratio>(2);table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Template>]>>(1);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 16>(&prepared_preview);object_writer.write::<_, _, 4>(&prepared_name);object_writer.write::<_, _, 4>(&prepared_arguments);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Query>> for Query {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Query> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Query>> for Query {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Query>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Query> for Query {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Query> {
Query::create(
builder,
&self.name,
&self.arguments,
self.preview,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct QueryBuilder<State>(State);
impl<
> QueryBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn name<T0>(self, value: T0) -> QueryBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
QueryBuilder((
value,
))
}
}
impl<
T0,
> QueryBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn arguments<T1>(self, value: T1) -> QueryBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>
{
let (
v0,
) = self.0;QueryBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> QueryBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn preview<T2>(self, value: T2) -> QueryBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
) = self.0;QueryBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> QueryBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Query>
where Self: ::planus::WriteAsOffset<Query>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
T2: ::planus::WriteAs<self::Ratio>,
> ::planus::WriteAs<::planus::Offset<Query>> for QueryBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Query>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Query> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
T2: ::planus::WriteAs<self::Ratio>,
> ::planus::WriteAsOptional<::planus::Offset<Query>> for QueryBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Query>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Query>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
T2: ::planus::WriteAs<self::Ratio>,
> ::planus::WriteAsOffset<Query> for QueryBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Query> {
let (
v0,
v1,
v2,
) = &self.0;Query::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct QueryRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> QueryRef<'a> {
#[inline]
pub fn name(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Query", "name")
}
#[inline]
pub fn arguments(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::TemplateRef<'a>>>> {
self.0.access_required(1, "Query", "arguments")
}
#[inline]
pub fn preview(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(2, "Query", "preview")
}
}
impl<'a> ::core::fmt::Debug for QueryRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("QueryRef");
f.field("name", &self.name());f.field("arguments", &self.arguments());f.field("preview", &self.preview());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<QueryRef<'a>> for Query {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: QueryRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
name: ::core::convert::Into::into(value.name()?),arguments: value.arguments()?.to_vec_result()?,preview: ::core::convert::Into::into(value.preview()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for QueryRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for QueryRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[QueryRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Query>> for Query {
type Value = ::planus::Offset<Query>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Query>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for QueryRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[QueryRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum HitKind {
Melee = 0,
Ranged = 1,
Skill = 2,
Heal = 3,
Mana = 4,
Nothing = 5,
}
impl HitKind {
pub const ENUM_VALUES: [Self; 6] = [Self::Melee,Self::Ranged,Self::Skill,Self::Heal,Self::Mana,Self::Nothing,];
}
impl ::core::convert::TryFrom<u8> for HitKind {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(HitKind::Melee),
1 => ::core::result::Result::Ok(HitKind::Ranged),
2 => ::core::result::Result::Ok(HitKind::Skill),
3 => ::core::result::Result::Ok(HitKind::Heal),
4 => ::core::result::Result::Ok(HitKind::Mana),
5 => ::core::result::Result::Ok(HitKind::Nothing),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<HitKind> for u8 {
#[inline]
fn from(value: HitKind) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for HitKind {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<HitKind> for HitKind {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<HitKind> for HitKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> HitKind {
*self
}
}
impl ::planus::WriteAsDefault<HitKind, HitKind> for HitKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &HitKind) -> ::core::option::Option<HitKind> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<HitKind> for HitKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<HitKind> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for HitKind {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for HitKind {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"HitKind",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<HitKind> for HitKind {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Hit{
pub kind: self::HitKind,
pub physical: ::planus::alloc::vec::Vec<self::Term>,
pub fixed: ::planus::alloc::vec::Vec<self::Term>,
pub accuracy: ::planus::alloc::vec::Vec<self::Term>,
pub block: ::planus::alloc::vec::Vec<self::Term>,
pub crit: ::planus::alloc::vec::Vec<self::Term>,
pub flinch: bool,
pub effect: ::core::option::Option<::planus::alloc::string::String>,
pub triggers: bool,
pub weapon_class: i32,
pub buff: ::core::option::Option<::planus::alloc::boxed::Box<self::AddBuff>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Hit {
fn default() -> Self {
Self {
kind: self::HitKind::Melee,
physical: ::core::default::Default::default(),
fixed: ::core::default::Default::default(),
accuracy: ::core::default::Default::default(),
block: ::core::default::Default::default(),
crit: ::core::default::Default::default(),
flinch: false,
effect: ::core::default::Default::default(),
triggers: true,
weapon_class: 0,
buff: ::core::default::Default::default(),
}
}
}
impl Hit {
#[inline]
pub fn builder() -> HitBuilder<()> {
HitBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_kind: impl ::planus::WriteAsDefault<self::HitKind, self::HitKind>,
field_physical: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_fixed: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_accuracy: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_block: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_crit: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_flinch: impl ::planus::WriteAsDefault<bool, bool>,
field_effect: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
field_triggers: impl ::planus::WriteAsDefault<bool, bool>,
field_weapon_class: impl ::planus::WriteAsDefault<i32, i32>,
field_buff: impl ::planus::WriteAsOptional<::planus::Offset<self::AddBuff>>,
) -> ::planus::Offset<Self> {let prepared_kind = field_kind.prepare(builder, &self::HitKind::Melee);let prepared_physical = field_physical.prepare(builder);let prepared_fixed = field_fixed.prepare(builder);let prepared_accuracy = field_accuracy.prepare(builder);let prepared_block = field_block.prepare(builder);let prepared_crit = field_crit.prepare(builder);let prepared_flinch = field_flinch.prepare(builder, &false);let prepared_effect = field_effect.prepare(builder);let prepared_triggers = field_triggers.prepare(builder, &true);let prepared_weapon_class = field_weapon_class.prepare(builder, &0);let prepared_buff = field_buff.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<26> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);table_writer.write_entry::<::planus::Offset<[self::Term]>>(2);table_writer.write_entry::<::planus::Offset<[self::Term]>>(3);table_writer.write_entry::<::planus::Offset<[self::Term]>>(4);table_writer.write_entry::<::planus::Offset<[self::Term]>>(5);if prepared_effect.is_some() {table_writer.write_entry::<::planus::Offset<str>>(7);}if prepared_weapon_class.is_some() {table_writer.write_entry::<i32>(9);}if prepared_buff.is_some() {table_writer.write_entry::<::planus::Offset<self::AddBuff>>(10);}if prepared_kind.is_some() {table_writer.write_entry::<self::HitKind>(0);}if prepared_flinch.is_some() {table_writer.write_entry::<bool>(6);}if prepared_triggers.is_some() {table_writer.write_entry::<bool>(8);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_physical);object_writer.write::<_, _, 4>(&prepared_fixed);object_writer.write::<_, _, 4>(&prepared_accuracy);object_writer.write::<_, _, 4>(&prepared_block);object_writer.write::<_, _, 4>(&prepared_crit);if let ::core::option::Option::Some(prepared_effect) = prepared_effect {object_writer.write::<_, _, 4>(&prepared_effect);}if let ::core::option::Option::Some(prepared_weapon_class) = prepared_weapon_class {object_writer.write::<_, _, 4>(&prepared_weapon_class);}if let ::core::option::Option::Some(prepared_buff) = prepared_buff {object_writer.write::<_, _, 4>(&prepared_buff);}if let ::core::option::Option::Some(prepared_kind) = prepared_kind {object_writer.write::<_, _, 1>(&prepared_kind);}if let ::core::option::Option::Some(prepared_flinch) = prepared_flinch {object_writer.write::<_, _, 1>(&prepared_flinch);}if let ::core::option::Option::Some(prepared_triggers) = prepared_triggers {object_writer.write::<_, _, 1>(&prepared_triggers);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Hit>> for Hit {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Hit> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Hit>> for Hit {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Hit>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Hit> for Hit {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Hit> {
Hit::create(
builder,
self.kind,
&self.physical,
&self.fixed,
&self.accuracy,
&self.block,
&self.crit,
self.flinch,
&self.effect,
self.triggers,
self.weapon_class,
&self.buff,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct HitBuilder<State>(State);
impl<
> HitBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind<T0>(self, value: T0) -> HitBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<self::HitKind, self::HitKind>
{
HitBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind_as_default(self) -> HitBuilder<(
::planus::DefaultValue,
)>
{
self.kind(::planus::DefaultValue)
}
}
impl<
T0,
> HitBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn physical<T1>(self, value: T1) -> HitBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;HitBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> HitBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn fixed<T2>(self, value: T2) -> HitBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
) = self.0;HitBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> HitBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn accuracy<T3>(self, value: T3) -> HitBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
) = self.0;HitBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> HitBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn block<T4>(self, value: T4) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;HitBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> HitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn crit<T5>(self, value: T5) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;HitBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> HitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn flinch<T6>(self, value: T6) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;HitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn flinch_as_default(self) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
::planus::DefaultValue,
)>
{
self.flinch(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> HitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn effect<T7>(self, value: T7) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;HitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn effect_as_null(self) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
(),
)>
{
self.effect(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> HitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn triggers<T8>(self, value: T8) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;HitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn triggers_as_default(self) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
::planus::DefaultValue,
)>
{
self.triggers(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> HitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn weapon_class<T9>(self, value: T9) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAsDefault<i32, i32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;HitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn weapon_class_as_default(self) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
::planus::DefaultValue,
)>
{
self.weapon_class(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> HitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn buff<T10>(self, value: T10) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsOptional<::planus::Offset<self::AddBuff>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;HitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn buff_as_null(self) -> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
(),
)>
{
self.buff(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Hit>
where Self: ::planus::WriteAsOffset<Hit>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::HitKind, self::HitKind>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T6: ::planus::WriteAsDefault<bool, bool>,
T7: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T8: ::planus::WriteAsDefault<bool, bool>,
T9: ::planus::WriteAsDefault<i32, i32>,
T10: ::planus::WriteAsOptional<::planus::Offset<self::AddBuff>>,
> ::planus::WriteAs<::planus::Offset<Hit>> for HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
type Prepared = ::planus::Offset<Hit>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Hit> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::HitKind, self::HitKind>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T6: ::planus::WriteAsDefault<bool, bool>,
T7: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T8: ::planus::WriteAsDefault<bool, bool>,
T9: ::planus::WriteAsDefault<i32, i32>,
T10: ::planus::WriteAsOptional<::planus::Offset<self::AddBuff>>,
> ::planus::WriteAsOptional<::planus::Offset<Hit>> for HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
type Prepared = ::planus::Offset<Hit>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Hit>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<self::HitKind, self::HitKind>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T6: ::planus::WriteAsDefault<bool, bool>,
T7: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T8: ::planus::WriteAsDefault<bool, bool>,
T9: ::planus::WriteAsDefault<i32, i32>,
T10: ::planus::WriteAsOptional<::planus::Offset<self::AddBuff>>,
> ::planus::WriteAsOffset<Hit> for HitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Hit> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = &self.0;Hit::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
)
}
}
#[derive(Copy, Clone)]
pub struct HitRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> HitRef<'a> {
#[inline]
pub fn kind(&self) -> ::planus::Result<self::HitKind> {
::core::result::Result::Ok(
self.0.access(0, "Hit", "kind")
?.unwrap_or(self::HitKind::Melee))
}
#[inline]
pub fn physical(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "Hit", "physical")
}
#[inline]
pub fn fixed(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(2, "Hit", "fixed")
}
#[inline]
pub fn accuracy(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(3, "Hit", "accuracy")
}
#[inline]
pub fn block(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(4, "Hit", "block")
}
#[inline]
pub fn crit(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(5, "Hit", "crit")
}
#[inline]
pub fn flinch(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(6, "Hit", "flinch")
?.unwrap_or(false))
}
#[inline]
pub fn effect(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(7, "Hit", "effect")
}
#[inline]
pub fn triggers(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(8, "Hit", "triggers")
?.unwrap_or(true))
}
#[inline]
pub fn weapon_class(&self) -> ::planus::Result<i32> {
::core::result::Result::Ok(
self.0.access(9, "Hit", "weapon_class")
?.unwrap_or(0))
}
#[inline]
pub fn buff(&self) -> ::planus::Result<::core::option::Option<self::AddBuffRef<'a>>> {
self.0.access(10, "Hit", "buff")
}
}
impl<'a> ::core::fmt::Debug for HitRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("HitRef");
f.field("kind", &self.kind());f.field("physical", &self.physical());f.field("fixed", &self.fixed());f.field("accuracy", &self.accuracy());f.field("block", &self.block());f.field("crit", &self.crit());f.field("flinch", &self.flinch());if let ::core::option::Option::Some(field_effect) = self.effect().transpose() {
f.field("effect", &field_effect);
}f.field("triggers", &self.triggers());f.field("weapon_class", &self.weapon_class());if let ::core::option::Option::Some(field_buff) = self.buff().transpose() {
f.field("buff", &field_buff);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<HitRef<'a>> for Hit {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: HitRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
kind: ::core::convert::TryInto::try_into(value.kind()?)?,physical: value.physical()?.to_vec()?,fixed: value.fixed()?.to_vec()?,accuracy: value.accuracy()?.to_vec()?,block: value.block()?.to_vec()?,crit: value.crit()?.to_vec()?,flinch: ::core::convert::TryInto::try_into(value.flinch()?)?,effect:
value.effect()?.map(::core::convert::Into::into)
,triggers: ::core::convert::TryInto::try_into(value.triggers()?)?,weapon_class: ::core::convert::TryInto::try_into(value.weapon_class()?)?,buff:
if let ::core::option::Option::Some(buff) = value.buff()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(buff)?))
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for HitRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for HitRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[HitRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Hit>> for Hit {
type Value = ::planus::Offset<Hit>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Hit>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for HitRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[HitRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum WhoKind {
Itself = 0,
Targets = 1,
Allies = 2,
AlliesBehind = 3,
AlliesInFront = 4,
AlliesInRow = 5,
WeakestAlly = 6,
Caster = 7,
Target = 8,
Player = 9,
AllyMaster = 10,
EnemyMaster = 11,
RandomEnemy = 12,
RandomFriend = 13,
Named = 14,
Emitter = 15,
}
impl WhoKind {
pub const ENUM_VALUES: [Self; 16] = [Self::Itself,Self::Targets,Self::Allies,Self::AlliesBehind,Self::AlliesInFront,Self::AlliesInRow,Self::WeakestAlly,Self::Caster,Self::Target,Self::Player,Self::AllyMaster,Self::EnemyMaster,Self::RandomEnemy,Self::RandomFriend,Self::Named,Self::Emitter,];
}
impl ::core::convert::TryFrom<u8> for WhoKind {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(WhoKind::Itself),
1 => ::core::result::Result::Ok(WhoKind::Targets),
2 => ::core::result::Result::Ok(WhoKind::Allies),
3 => ::core::result::Result::Ok(WhoKind::AlliesBehind),
4 => ::core::result::Result::Ok(WhoKind::AlliesInFront),
5 => ::core::result::Result::Ok(WhoKind::AlliesInRow),
6 => ::core::result::Result::Ok(WhoKind::WeakestAlly),
7 => ::core::result::Result::Ok(WhoKind::Caster),
8 => ::core::result::Result::Ok(WhoKind::Target),
9 => ::core::result::Result::Ok(WhoKind::Player),
10 => ::core::result::Result::Ok(WhoKind::AllyMaster),
11 => ::core::result::Result::Ok(WhoKind::EnemyMaster),
12 => ::core::result::Result::Ok(WhoKind::RandomEnemy),
13 => ::core::result::Result::Ok(WhoKind::RandomFriend),
14 => ::core::result::Result::Ok(WhoKind::Named),
15 => ::core::result::Result::Ok(WhoKind::Emitter),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<WhoKind> for u8 {
#[inline]
fn from(value: WhoKind) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for WhoKind {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<WhoKind> for WhoKind {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<WhoKind> for WhoKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> WhoKind {
*self
}
}
impl ::planus::WriteAsDefault<WhoKind, WhoKind> for WhoKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &WhoKind) -> ::core::option::Option<WhoKind> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<WhoKind> for WhoKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<WhoKind> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for WhoKind {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for WhoKind {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"WhoKind",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<WhoKind> for WhoKind {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Who{
pub kind: self::WhoKind,
pub name: ::core::option::Option<::planus::alloc::string::String>,
pub unit: ::core::option::Option<crate::pack::UnitDefinitionIndex>,
pub package: ::core::option::Option<::planus::alloc::string::String>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Who {
fn default() -> Self {
Self {
kind: self::WhoKind::Itself,
name: ::core::default::Default::default(),
unit: ::core::default::Default::default(),
package: ::core::default::Default::default(),
}
}
}
impl Who {
#[inline]
pub fn builder() -> WhoBuilder<()> {
WhoBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_kind: impl ::planus::WriteAsDefault<self::WhoKind, self::WhoKind>,
field_name: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
field_unit: impl ::planus::WriteAsOptional<u32>,
field_package: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
) -> ::planus::Offset<Self> {let prepared_kind = field_kind.prepare(builder, &self::WhoKind::Itself);let prepared_name = field_name.prepare(builder);let prepared_unit = field_unit.prepare(builder);let prepared_package = field_package.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
if prepared_name.is_some() {table_writer.write_entry::<::planus::Offset<str>>(1);}if prepared_unit.is_some() {table_writer.write_entry::<u32>(2);}if prepared_package.is_some() {table_writer.write_entry::<::planus::Offset<str>>(3);}if prepared_kind.is_some() {table_writer.write_entry::<self::WhoKind>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_name) = prepared_name {object_writer.write::<_, _, 4>(&prepared_name);}if let ::core::option::Option::Some(prepared_unit) = prepared_unit {object_writer.write::<_, _, 4>(&prepared_unit);}if let ::core::option::Option::Some(prepared_package) = prepared_package {object_writer.write::<_, _, 4>(&prepared_package);}if let ::core::option::Option::Some(prepared_kind) = prepared_kind {object_writer.write::<_, _, 1>(&prepared_kind);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Who>> for Who {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Who> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Who>> for Who {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Who>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Who> for Who {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Who> {
Who::create(
builder,
self.kind,
&self.name,
self.unit,
&self.package,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct WhoBuilder<State>(State);
impl<
> WhoBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind<T0>(self, value: T0) -> WhoBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<self::WhoKind, self::WhoKind>
{
WhoBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind_as_default(self) -> WhoBuilder<(
::planus::DefaultValue,
)>
{
self.kind(::planus::DefaultValue)
}
}
impl<
T0,
> WhoBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn name<T1>(self, value: T1) -> WhoBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
) = self.0;WhoBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn name_as_null(self) -> WhoBuilder<(
T0,
(),
)>
{
self.name(())
}
}
impl<
T0,
T1,
> WhoBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit<T2>(self, value: T2) -> WhoBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
) = self.0;WhoBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit_as_null(self) -> WhoBuilder<(
T0,
T1,
(),
)>
{
self.unit(())
}
}
impl<
T0,
T1,
T2,
> WhoBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn package<T3>(self, value: T3) -> WhoBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
v1,
v2,
) = self.0;WhoBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn package_as_null(self) -> WhoBuilder<(
T0,
T1,
T2,
(),
)>
{
self.package(())
}
}
impl<
T0,
T1,
T2,
T3,
> WhoBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Who>
where Self: ::planus::WriteAsOffset<Who>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::WhoKind, self::WhoKind>,
T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAs<::planus::Offset<Who>> for WhoBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Who>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Who> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::WhoKind, self::WhoKind>,
T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAsOptional<::planus::Offset<Who>> for WhoBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Who>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Who>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<self::WhoKind, self::WhoKind>,
T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAsOffset<Who> for WhoBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Who> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Who::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct WhoRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> WhoRef<'a> {
#[inline]
pub fn kind(&self) -> ::planus::Result<self::WhoKind> {
::core::result::Result::Ok(
self.0.access(0, "Who", "kind")
?.unwrap_or(self::WhoKind::Itself))
}
#[inline]
pub fn name(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(1, "Who", "name")
}
#[inline]
pub fn unit(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(2, "Who", "unit")
}
#[inline]
pub fn package(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(3, "Who", "package")
}
}
impl<'a> ::core::fmt::Debug for WhoRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("WhoRef");
f.field("kind", &self.kind());if let ::core::option::Option::Some(field_name) = self.name().transpose() {
f.field("name", &field_name);
}if let ::core::option::Option::Some(field_unit) = self.unit().transpose() {
f.field("unit", &field_unit);
}if let ::core::option::Option::Some(field_package) = self.package().transpose() {
f.field("package", &field_package);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<WhoRef<'a>> for Who {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: WhoRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
kind: ::core::convert::TryInto::try_into(value.kind()?)?,name:
value.name()?.map(::core::convert::Into::into)
,unit:
if let ::core::option::Option::Some(unit) = value.unit()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(unit)?)
} else {
::core::option::Option::None
}
,package:
value.package()?.map(::core::convert::Into::into)
,
})
}
}
impl<'a> ::planus::TableRead<'a> for WhoRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for WhoRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[WhoRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Who>> for Who {
type Value = ::planus::Offset<Who>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Who>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for WhoRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[WhoRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Nothing{
}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Nothing {
fn default() -> Self {
Self {
}
}
}
impl Nothing {
#[inline]
pub fn builder() -> NothingBuilder<()> {
NothingBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
) -> ::planus::Offset<Self> {
let table_writer: ::planus::table_writer::TableWriter::<4> = ::core::default::Default::default();
unsafe {
table_writer.finish(builder, |_table_writer| {});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Nothing>> for Nothing {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Nothing> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Nothing>> for Nothing {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Nothing>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Nothing> for Nothing {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Nothing> {
Nothing::create(
builder,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct NothingBuilder<State>(State);
impl<
> NothingBuilder<(
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Nothing>
where Self: ::planus::WriteAsOffset<Nothing>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
> ::planus::WriteAs<::planus::Offset<Nothing>> for NothingBuilder<(
)> {
type Prepared = ::planus::Offset<Nothing>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Nothing> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
> ::planus::WriteAsOptional<::planus::Offset<Nothing>> for NothingBuilder<(
)> {
type Prepared = ::planus::Offset<Nothing>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Nothing>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
> ::planus::WriteAsOffset<Nothing> for NothingBuilder<(
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Nothing> {
Nothing::create(
builder,
)
}
}
#[derive(Copy, Clone)]
pub struct NothingRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> NothingRef<'a> {
}
impl<'a> ::core::fmt::Debug for NothingRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("NothingRef");
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<NothingRef<'a>> for Nothing {
type Error = ::planus::Error;
fn try_from(_value: NothingRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
})
}
}
impl<'a> ::planus::TableRead<'a> for NothingRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for NothingRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[NothingRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Nothing>> for Nothing {
type Value = ::planus::Offset<Nothing>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Nothing>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for NothingRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[NothingRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Amount{
pub amount: ::planus::alloc::vec::Vec<self::Term>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Amount {
fn default() -> Self {
Self {
amount: ::core::default::Default::default(),
}
}
}
impl Amount {
#[inline]
pub fn builder() -> AmountBuilder<()> {
AmountBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_amount: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
) -> ::planus::Offset<Self> {let prepared_amount = field_amount.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<6> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[self::Term]>>(0);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_amount);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Amount>> for Amount {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Amount> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Amount>> for Amount {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Amount>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Amount> for Amount {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Amount> {
Amount::create(
builder,
&self.amount,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct AmountBuilder<State>(State);
impl<
> AmountBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn amount<T0>(self, value: T0) -> AmountBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
AmountBuilder((
value,
))
}
}
impl<
T0,
> AmountBuilder<(
T0,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Amount>
where Self: ::planus::WriteAsOffset<Amount>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAs<::planus::Offset<Amount>> for AmountBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<Amount>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Amount> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAsOptional<::planus::Offset<Amount>> for AmountBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<Amount>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Amount>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAsOffset<Amount> for AmountBuilder<(
T0,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Amount> {
let (
v0,
) = &self.0;Amount::create(
builder,
v0,
)
}
}
#[derive(Copy, Clone)]
pub struct AmountRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> AmountRef<'a> {
#[inline]
pub fn amount(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(0, "Amount", "amount")
}
}
impl<'a> ::core::fmt::Debug for AmountRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("AmountRef");
f.field("amount", &self.amount());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<AmountRef<'a>> for Amount {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: AmountRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
amount: value.amount()?.to_vec()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for AmountRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for AmountRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[AmountRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Amount>> for Amount {
type Value = ::planus::Offset<Amount>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Amount>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for AmountRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[AmountRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct BuffReference{
pub index: ::core::option::Option<crate::pack::BuffIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for BuffReference {
fn default() -> Self {
Self {
index: ::core::default::Default::default(),
}
}
}
impl BuffReference {
#[inline]
pub fn builder() -> BuffReferenceBuilder<()> {
BuffReferenceBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_index: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_index = field_index.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<6> = ::core::default::Default::default();
if prepared_index.is_some() {table_writer.write_entry::<u32>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_index) = prepared_index {object_writer.write::<_, _, 4>(&prepared_index);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<BuffReference>> for BuffReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<BuffReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<BuffReference>> for BuffReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<BuffReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<BuffReference> for BuffReference {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<BuffReference> {
BuffReference::create(
builder,
self.index,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct BuffReferenceBuilder<State>(State);
impl<
> BuffReferenceBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn index<T0>(self, value: T0) -> BuffReferenceBuilder<(
T0,
)>
where T0: ::planus::WriteAsOptional<u32>
{
BuffReferenceBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn index_as_null(self) -> BuffReferenceBuilder<(
(),
)>
{
self.index(())
}
}
impl<
T0,
> BuffReferenceBuilder<(
T0,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<BuffReference>
where Self: ::planus::WriteAsOffset<BuffReference>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<BuffReference>> for BuffReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<BuffReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<BuffReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<BuffReference>> for BuffReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<BuffReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<BuffReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<BuffReference> for BuffReferenceBuilder<(
T0,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<BuffReference> {
let (
v0,
) = &self.0;BuffReference::create(
builder,
v0,
)
}
}
#[derive(Copy, Clone)]
pub struct BuffReferenceRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> BuffReferenceRef<'a> {
#[inline]
pub fn index(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(0, "BuffReference", "index")
}
}
impl<'a> ::core::fmt::Debug for BuffReferenceRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("BuffReferenceRef");
if let ::core::option::Option::Some(field_index) = self.index().transpose() {
f.field("index", &field_index);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<BuffReferenceRef<'a>> for BuffReference {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: BuffReferenceRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
index:
if let ::core::option::Option::Some(index) = value.index()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(index)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for BuffReferenceRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for BuffReferenceRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[BuffReferenceRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<BuffReference>> for BuffReference {
type Value = ::planus::Offset<BuffReference>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<BuffReference>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for BuffReferenceRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[BuffReferenceRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct SkillReference{
pub index: ::core::option::Option<crate::pack::SkillIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for SkillReference {
fn default() -> Self {
Self {
index: ::core::default::Default::default(),
}
}
}
impl SkillReference {
#[inline]
pub fn builder() -> SkillReferenceBuilder<()> {
SkillReferenceBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_index: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_index = field_index.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<6> = ::core::default::Default::default();
if prepared_index.is_some() {table_writer.write_entry::<u32>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_index) = prepared_index {object_writer.write::<_, _, 4>(&prepared_index);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<SkillReference>> for SkillReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SkillReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<SkillReference>> for SkillReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<SkillReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<SkillReference> for SkillReference {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SkillReference> {
SkillReference::create(
builder,
self.index,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct SkillReferenceBuilder<State>(State);
impl<
> SkillReferenceBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn index<T0>(self, value: T0) -> SkillReferenceBuilder<(
T0,
)>
where T0: ::planus::WriteAsOptional<u32>
{
SkillReferenceBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn index_as_null(self) -> SkillReferenceBuilder<(
(),
)>
{
self.index(())
}
}
impl<
T0,
> SkillReferenceBuilder<(
T0,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<SkillReference>
where Self: ::planus::WriteAsOffset<SkillReference>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<SkillReference>> for SkillReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<SkillReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SkillReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<SkillReference>> for SkillReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<SkillReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<SkillReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<SkillReference> for SkillReferenceBuilder<(
T0,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SkillReference> {
let (
v0,
) = &self.0;SkillReference::create(
builder,
v0,
)
}
}
#[derive(Copy, Clone)]
pub struct SkillReferenceRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> SkillReferenceRef<'a> {
#[inline]
pub fn index(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(0, "SkillReference", "index")
}
}
impl<'a> ::core::fmt::Debug for SkillReferenceRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("SkillReferenceRef");
if let ::core::option::Option::Some(field_index) = self.index().transpose() {
f.field("index", &field_index);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<SkillReferenceRef<'a>> for SkillReference {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: SkillReferenceRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
index:
if let ::core::option::Option::Some(index) = value.index()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(index)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for SkillReferenceRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for SkillReferenceRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[SkillReferenceRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<SkillReference>> for SkillReference {
type Value = ::planus::Offset<SkillReference>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<SkillReference>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for SkillReferenceRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[SkillReferenceRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct RoutineReference{
pub index: ::core::option::Option<crate::pack::RoutineIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for RoutineReference {
fn default() -> Self {
Self {
index: ::core::default::Default::default(),
}
}
}
impl RoutineReference {
#[inline]
pub fn builder() -> RoutineReferenceBuilder<()> {
RoutineReferenceBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_index: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_index = field_index.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<6> = ::core::default::Default::default();
if prepared_index.is_some() {table_writer.write_entry::<u32>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_index) = prepared_index {object_writer.write::<_, _, 4>(&prepared_index);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<RoutineReference>> for RoutineReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<RoutineReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<RoutineReference>> for RoutineReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<RoutineReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<RoutineReference> for RoutineReference {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<RoutineReference> {
RoutineReference::create(
builder,
self.index,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct RoutineReferenceBuilder<State>(State);
impl<
> RoutineReferenceBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn index<T0>(self, value: T0) -> RoutineReferenceBuilder<(
T0,
)>
where T0: ::planus::WriteAsOptional<u32>
{
RoutineReferenceBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn index_as_null(self) -> RoutineReferenceBuilder<(
(),
)>
{
self.index(())
}
}
impl<
T0,
> RoutineReferenceBuilder<(
T0,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<RoutineReference>
where Self: ::planus::WriteAsOffset<RoutineReference>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<RoutineReference>> for RoutineReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<RoutineReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<RoutineReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<RoutineReference>> for RoutineReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<RoutineReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<RoutineReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<RoutineReference> for RoutineReferenceBuilder<(
T0,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<RoutineReference> {
let (
v0,
) = &self.0;RoutineReference::create(
builder,
v0,
)
}
}
#[derive(Copy, Clone)]
pub struct RoutineReferenceRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> RoutineReferenceRef<'a> {
#[inline]
pub fn index(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(0, "RoutineReference", "index")
}
}
impl<'a> ::core::fmt::Debug for RoutineReferenceRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("RoutineReferenceRef");
if let ::core::option::Option::Some(field_index) = self.index().transpose() {
f.field("index", &field_index);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<RoutineReferenceRef<'a>> for RoutineReference {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: RoutineReferenceRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
index:
if let ::core::option::Option::Some(index) = value.index()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(index)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for RoutineReferenceRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for RoutineReferenceRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[RoutineReferenceRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<RoutineReference>> for RoutineReference {
type Value = ::planus::Offset<RoutineReference>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<RoutineReference>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for RoutineReferenceRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[RoutineReferenceRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct ScriptReference{
pub index: ::core::option::Option<crate::pack::ScriptIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for ScriptReference {
fn default() -> Self {
Self {
index: ::core::default::Default::default(),
}
}
}
impl ScriptReference {
#[inline]
pub fn builder() -> ScriptReferenceBuilder<()> {
ScriptReferenceBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_index: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_index = field_index.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<6> = ::core::default::Default::default();
if prepared_index.is_some() {table_writer.write_entry::<u32>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_index) = prepared_index {object_writer.write::<_, _, 4>(&prepared_index);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<ScriptReference>> for ScriptReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ScriptReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<ScriptReference>> for ScriptReference {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<ScriptReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<ScriptReference> for ScriptReference {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ScriptReference> {
ScriptReference::create(
builder,
self.index,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct ScriptReferenceBuilder<State>(State);
impl<
> ScriptReferenceBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn index<T0>(self, value: T0) -> ScriptReferenceBuilder<(
T0,
)>
where T0: ::planus::WriteAsOptional<u32>
{
ScriptReferenceBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn index_as_null(self) -> ScriptReferenceBuilder<(
(),
)>
{
self.index(())
}
}
impl<
T0,
> ScriptReferenceBuilder<(
T0,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<ScriptReference>
where Self: ::planus::WriteAsOffset<ScriptReference>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<ScriptReference>> for ScriptReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<ScriptReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ScriptReference> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<ScriptReference>> for ScriptReferenceBuilder<(
T0,
)> {
type Prepared = ::planus::Offset<ScriptReference>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<ScriptReference>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<ScriptReference> for ScriptReferenceBuilder<(
T0,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ScriptReference> {
let (
v0,
) = &self.0;ScriptReference::create(
builder,
v0,
)
}
}
#[derive(Copy, Clone)]
pub struct ScriptReferenceRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> ScriptReferenceRef<'a> {
#[inline]
pub fn index(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(0, "ScriptReference", "index")
}
}
impl<'a> ::core::fmt::Debug for ScriptReferenceRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ScriptReferenceRef");
if let ::core::option::Option::Some(field_index) = self.index().transpose() {
f.field("index", &field_index);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<ScriptReferenceRef<'a>> for ScriptReference {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: ScriptReferenceRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
index:
if let ::core::option::Option::Some(index) = value.index()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(index)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for ScriptReferenceRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for ScriptReferenceRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[ScriptReferenceRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<ScriptReference>> for ScriptReference {
type Value = ::planus::Offset<ScriptReference>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<ScriptReference>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for ScriptReferenceRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[ScriptReferenceRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct AddBuff{
pub buff: crate::pack::BuffIndex,
pub turns: ::core::option::Option<u32>,
pub seconds: ::planus::alloc::vec::Vec<self::Term>,
pub stacks: ::planus::alloc::vec::Vec<self::Term>,
pub max_stacks: ::planus::alloc::vec::Vec<self::Term>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for AddBuff {
fn default() -> Self {
Self {
buff: ::core::default::Default::default(),
turns: ::core::default::Default::default(),
seconds: ::core::default::Default::default(),
stacks: ::core::default::Default::default(),
max_stacks: ::core::default::Default::default(),
}
}
}
impl AddBuff {
#[inline]
pub fn builder() -> AddBuffBuilder<()> {
AddBuffBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_buff: impl ::planus::WriteAsDefault<u32, u32>,
field_turns: impl ::planus::WriteAsOptional<u32>,
field_seconds: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_stacks: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_max_stacks: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
) -> ::planus::Offset<Self> {let prepared_buff = field_buff.prepare(builder, &0);let prepared_turns = field_turns.prepare(builder);let prepared_seconds = field_seconds.prepare(builder);let prepared_stacks = field_stacks.prepare(builder);let prepared_max_stacks = field_max_stacks.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<14> = ::core::default::Default::default();
if prepared_buff.is_some() {table_writer.write_entry::<u32>(0);}if prepared_turns.is_some() {table_writer.write_entry::<u32>(1);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(2);table_writer.write_entry::<::planus::Offset<[self::Term]>>(3);table_writer.write_entry::<::planus::Offset<[self::Term]>>(4);
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_buff) = prepared_buff {object_writer.write::<_, _, 4>(&prepared_buff);}if let ::core::option::Option::Some(prepared_turns) = prepared_turns {object_writer.write::<_, _, 4>(&prepared_turns);}object_writer.write::<_, _, 4>(&prepared_seconds);object_writer.write::<_, _, 4>(&prepared_stacks);object_writer.write::<_, _, 4>(&prepared_max_stacks);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<AddBuff>> for AddBuff {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<AddBuff> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<AddBuff>> for AddBuff {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<AddBuff>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<AddBuff> for AddBuff {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<AddBuff> {
AddBuff::create(
builder,
self.buff,
self.turns,
&self.seconds,
&self.stacks,
&self.max_stacks,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct AddBuffBuilder<State>(State);
impl<
> AddBuffBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn buff<T0>(self, value: T0) -> AddBuffBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
AddBuffBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn buff_as_default(self) -> AddBuffBuilder<(
::planus::DefaultValue,
)>
{
self.buff(::planus::DefaultValue)
}
}
impl<
T0,
> AddBuffBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn turns<T1>(self, value: T1) -> AddBuffBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<u32>
{
let (
v0,
) = self.0;AddBuffBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn turns_as_null(self) -> AddBuffBuilder<(
T0,
(),
)>
{
self.turns(())
}
}
impl<
T0,
T1,
> AddBuffBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn seconds<T2>(self, value: T2) -> AddBuffBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
) = self.0;AddBuffBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> AddBuffBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn stacks<T3>(self, value: T3) -> AddBuffBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
) = self.0;AddBuffBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> AddBuffBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn max_stacks<T4>(self, value: T4) -> AddBuffBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;AddBuffBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> AddBuffBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<AddBuff>
where Self: ::planus::WriteAsOffset<AddBuff>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAsOptional<u32>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAs<::planus::Offset<AddBuff>> for AddBuffBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<AddBuff>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<AddBuff> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAsOptional<u32>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAsOptional<::planus::Offset<AddBuff>> for AddBuffBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<AddBuff>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<AddBuff>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAsOptional<u32>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
> ::planus::WriteAsOffset<AddBuff> for AddBuffBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<AddBuff> {
let (
v0,
v1,
v2,
v3,
v4,
) = &self.0;AddBuff::create(
builder,
v0,
v1,
v2,
v3,
v4,
)
}
}
#[derive(Copy, Clone)]
pub struct AddBuffRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> AddBuffRef<'a> {
#[inline]
pub fn buff(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "AddBuff", "buff")
?.unwrap_or(0))
}
#[inline]
pub fn turns(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(1, "AddBuff", "turns")
}
#[inline]
pub fn seconds(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(2, "AddBuff", "seconds")
}
#[inline]
pub fn stacks(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(3, "AddBuff", "stacks")
}
#[inline]
pub fn max_stacks(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(4, "AddBuff", "max_stacks")
}
}
impl<'a> ::core::fmt::Debug for AddBuffRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("AddBuffRef");
f.field("buff", &self.buff());if let ::core::option::Option::Some(field_turns) = self.turns().transpose() {
f.field("turns", &field_turns);
}f.field("seconds", &self.seconds());f.field("stacks", &self.stacks());f.field("max_stacks", &self.max_stacks());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<AddBuffRef<'a>> for AddBuff {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: AddBuffRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
buff: ::core::convert::TryInto::try_into(value.buff()?)?,turns:
if let ::core::option::Option::Some(turns) = value.turns()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(turns)?)
} else {
::core::option::Option::None
}
,seconds: value.seconds()?.to_vec()?,stacks: value.stacks()?.to_vec()?,max_stacks: value.max_stacks()?.to_vec()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for AddBuffRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for AddBuffRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[AddBuffRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<AddBuff>> for AddBuff {
type Value = ::planus::Offset<AddBuff>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<AddBuff>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for AddBuffRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[AddBuffRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Move{
pub direction: self::Direction,
pub distance: u8,
pub col: u8,
pub row: u8,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Move {
fn default() -> Self {
Self {
direction: self::Direction::Forward,
distance: 1,
col: 0,
row: 0,
}
}
}
impl Move {
#[inline]
pub fn builder() -> MoveBuilder<()> {
MoveBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_direction: impl ::planus::WriteAsDefault<self::Direction, self::Direction>,
field_distance: impl ::planus::WriteAsDefault<u8, u8>,
field_col: impl ::planus::WriteAsDefault<u8, u8>,
field_row: impl ::planus::WriteAsDefault<u8, u8>,
) -> ::planus::Offset<Self> {let prepared_direction = field_direction.prepare(builder, &self::Direction::Forward);let prepared_distance = field_distance.prepare(builder, &1);let prepared_col = field_col.prepare(builder, &0);let prepared_row = field_row.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
if prepared_direction.is_some() {table_writer.write_entry::<self::Direction>(0);}if prepared_distance.is_some() {table_writer.write_entry::<u8>(1);}if prepared_col.is_some() {table_writer.write_entry::<u8>(2);}if prepared_row.is_some() {table_writer.write_entry::<u8>(3);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_direction) = prepared_direction {object_writer.write::<_, _, 1>(&prepared_direction);}if let ::core::option::Option::Some(prepared_distance) = prepared_distance {object_writer.write::<_, _, 1>(&prepared_distance);}if let ::core::option::Option::Some(prepared_col) = prepared_col {object_writer.write::<_, _, 1>(&prepared_col);}if let ::core::option::Option::Some(prepared_row) = prepared_row {object_writer.write::<_, _, 1>(&prepared_row);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Move>> for Move {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Move> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Move>> for Move {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Move>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Move> for Move {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Move> {
Move::create(
builder,
self.direction,
self.distance,
self.col,
self.row,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct MoveBuilder<State>(State);
impl<
> MoveBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn direction<T0>(self, value: T0) -> MoveBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<self::Direction, self::Direction>
{
MoveBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn direction_as_default(self) -> MoveBuilder<(
::planus::DefaultValue,
)>
{
self.direction(::planus::DefaultValue)
}
}
impl<
T0,
> MoveBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn distance<T1>(self, value: T1) -> MoveBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
) = self.0;MoveBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn distance_as_default(self) -> MoveBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.distance(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> MoveBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn col<T2>(self, value: T2) -> MoveBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
) = self.0;MoveBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn col_as_default(self) -> MoveBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.col(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> MoveBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn row<T3>(self, value: T3) -> MoveBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
) = self.0;MoveBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn row_as_default(self) -> MoveBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.row(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> MoveBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Move>
where Self: ::planus::WriteAsOffset<Move>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::Direction, self::Direction>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAsDefault<u8, u8>,
> ::planus::WriteAs<::planus::Offset<Move>> for MoveBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Move>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Move> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::Direction, self::Direction>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAsDefault<u8, u8>,
> ::planus::WriteAsOptional<::planus::Offset<Move>> for MoveBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Move>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Move>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<self::Direction, self::Direction>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAsDefault<u8, u8>,
> ::planus::WriteAsOffset<Move> for MoveBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Move> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Move::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct MoveRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> MoveRef<'a> {
#[inline]
pub fn direction(&self) -> ::planus::Result<self::Direction> {
::core::result::Result::Ok(
self.0.access(0, "Move", "direction")
?.unwrap_or(self::Direction::Forward))
}
#[inline]
pub fn distance(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(1, "Move", "distance")
?.unwrap_or(1))
}
#[inline]
pub fn col(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(2, "Move", "col")
?.unwrap_or(0))
}
#[inline]
pub fn row(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(3, "Move", "row")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for MoveRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("MoveRef");
f.field("direction", &self.direction());f.field("distance", &self.distance());f.field("col", &self.col());f.field("row", &self.row());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<MoveRef<'a>> for Move {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: MoveRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
direction: ::core::convert::TryInto::try_into(value.direction()?)?,distance: ::core::convert::TryInto::try_into(value.distance()?)?,col: ::core::convert::TryInto::try_into(value.col()?)?,row: ::core::convert::TryInto::try_into(value.row()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for MoveRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for MoveRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[MoveRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Move>> for Move {
type Value = ::planus::Offset<Move>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Move>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for MoveRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[MoveRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Summon{
pub unit: crate::pack::UnitDefinitionIndex,
pub count: ::planus::alloc::vec::Vec<self::Term>,
pub size: self::Size,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Summon {
fn default() -> Self {
Self {
unit: ::core::default::Default::default(),
count: ::core::default::Default::default(),
size: self::Size::Single,
}
}
}
impl Summon {
#[inline]
pub fn builder() -> SummonBuilder<()> {
SummonBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_unit: impl ::planus::WriteAsDefault<u32, u32>,
field_count: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_size: impl ::planus::WriteAsDefault<self::Size, self::Size>,
) -> ::planus::Offset<Self> {let prepared_unit = field_unit.prepare(builder, &0);let prepared_count = field_count.prepare(builder);let prepared_size = field_size.prepare(builder, &self::Size::Single);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
if prepared_unit.is_some() {table_writer.write_entry::<u32>(0);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);if prepared_size.is_some() {table_writer.write_entry::<self::Size>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_unit) = prepared_unit {object_writer.write::<_, _, 4>(&prepared_unit);}object_writer.write::<_, _, 4>(&prepared_count);if let ::core::option::Option::Some(prepared_size) = prepared_size {object_writer.write::<_, _, 1>(&prepared_size);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Summon>> for Summon {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Summon> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Summon>> for Summon {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Summon>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Summon> for Summon {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Summon> {
Summon::create(
builder,
self.unit,
&self.count,
self.size,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct SummonBuilder<State>(State);
impl<
> SummonBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit<T0>(self, value: T0) -> SummonBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
SummonBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit_as_default(self) -> SummonBuilder<(
::planus::DefaultValue,
)>
{
self.unit(::planus::DefaultValue)
}
}
impl<
T0,
> SummonBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn count<T1>(self, value: T1) -> SummonBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;SummonBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> SummonBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn size<T2>(self, value: T2) -> SummonBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<self::Size, self::Size>
{
let (
v0,
v1,
) = self.0;SummonBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn size_as_default(self) -> SummonBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.size(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> SummonBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Summon>
where Self: ::planus::WriteAsOffset<Summon>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsDefault<self::Size, self::Size>,
> ::planus::WriteAs<::planus::Offset<Summon>> for SummonBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Summon>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Summon> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsDefault<self::Size, self::Size>,
> ::planus::WriteAsOptional<::planus::Offset<Summon>> for SummonBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Summon>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Summon>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsDefault<self::Size, self::Size>,
> ::planus::WriteAsOffset<Summon> for SummonBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Summon> {
let (
v0,
v1,
v2,
) = &self.0;Summon::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct SummonRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> SummonRef<'a> {
#[inline]
pub fn unit(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "Summon", "unit")
?.unwrap_or(0))
}
#[inline]
pub fn count(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "Summon", "count")
}
#[inline]
pub fn size(&self) -> ::planus::Result<self::Size> {
::core::result::Result::Ok(
self.0.access(2, "Summon", "size")
?.unwrap_or(self::Size::Single))
}
}
impl<'a> ::core::fmt::Debug for SummonRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("SummonRef");
f.field("unit", &self.unit());f.field("count", &self.count());f.field("size", &self.size());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<SummonRef<'a>> for Summon {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: SummonRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
unit: ::core::convert::TryInto::try_into(value.unit()?)?,count: value.count()?.to_vec()?,size: ::core::convert::TryInto::try_into(value.size()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for SummonRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for SummonRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[SummonRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Summon>> for Summon {
type Value = ::planus::Offset<Summon>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Summon>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for SummonRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[SummonRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Spawn{
pub unit: crate::pack::UnitDefinitionIndex,
pub side: ::planus::alloc::vec::Vec<self::Term>,
pub col: ::planus::alloc::vec::Vec<self::Term>,
pub row: ::planus::alloc::vec::Vec<self::Term>,
pub size: self::Size,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Spawn {
fn default() -> Self {
Self {
unit: ::core::default::Default::default(),
side: ::core::default::Default::default(),
col: ::core::default::Default::default(),
row: ::core::default::Default::default(),
size: self::Size::Single,
}
}
}
impl Spawn {
#[inline]
pub fn builder() -> SpawnBuilder<()> {
SpawnBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_unit: impl ::planus::WriteAsDefault<u32, u32>,
field_side: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_col: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_row: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_size: impl ::planus::WriteAsDefault<self::Size, self::Size>,
) -> ::planus::Offset<Self> {let prepared_unit = field_unit.prepare(builder, &0);let prepared_side = field_side.prepare(builder);let prepared_col = field_col.prepare(builder);let prepared_row = field_row.prepare(builder);let prepared_size = field_size.prepare(builder, &self::Size::Single);
let mut table_writer: ::planus::table_writer::TableWriter::<14> = ::core::default::Default::default();
if prepared_unit.is_some() {table_writer.write_entry::<u32>(0);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);table_writer.write_entry::<::planus::Offset<[self::Term]>>(2);table_writer.write_entry::<::planus::Offset<[self::Term]>>(3);if prepared_size.is_some() {table_writer.write_entry::<self::Size>(4);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_unit) = prepared_unit {object_writer.write::<_, _, 4>(&prepared_unit);}object_writer.write::<_, _, 4>(&prepared_side);object_writer.write::<_, _, 4>(&prepared_col);object_writer.write::<_, _, 4>(&prepared_row);if let ::core::option::Option::Some(prepared_size) = prepared_size {object_writer.write::<_, _, 1>(&prepared_size);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Spawn>> for Spawn {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Spawn> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Spawn>> for Spawn {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Spawn>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Spawn> for Spawn {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Spawn> {
Spawn::create(
builder,
self.unit,
&self.side,
&self.col,
&self.row,
self.size,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct SpawnBuilder<State>(State);
impl<
> SpawnBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit<T0>(self, value: T0) -> SpawnBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
SpawnBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit_as_default(self) -> SpawnBuilder<(
::planus::DefaultValue,
)>
{
self.unit(::planus::DefaultValue)
}
}
impl<
T0,
> SpawnBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn side<T1>(self, value: T1) -> SpawnBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;SpawnBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> SpawnBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn col<T2>(self, value: T2) -> SpawnBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
) = self.0;SpawnBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> SpawnBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn row<T3>(self, value: T3) -> SpawnBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
) = self.0;SpawnBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> SpawnBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn size<T4>(self, value: T4) -> SpawnBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<self::Size, self::Size>
{
let (
v0,
v1,
v2,
v3,
) = self.0;SpawnBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn size_as_default(self) -> SpawnBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.size(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> SpawnBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Spawn>
where Self: ::planus::WriteAsOffset<Spawn>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAsDefault<self::Size, self::Size>,
> ::planus::WriteAs<::planus::Offset<Spawn>> for SpawnBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<Spawn>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Spawn> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAsDefault<self::Size, self::Size>,
> ::planus::WriteAsOptional<::planus::Offset<Spawn>> for SpawnBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<Spawn>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Spawn>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAsDefault<self::Size, self::Size>,
> ::planus::WriteAsOffset<Spawn> for SpawnBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Spawn> {
let (
v0,
v1,
v2,
v3,
v4,
) = &self.0;Spawn::create(
builder,
v0,
v1,
v2,
v3,
v4,
)
}
}
#[derive(Copy, Clone)]
pub struct SpawnRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> SpawnRef<'a> {
#[inline]
pub fn unit(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "Spawn", "unit")
?.unwrap_or(0))
}
#[inline]
pub fn side(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "Spawn", "side")
}
#[inline]
pub fn col(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(2, "Spawn", "col")
}
#[inline]
pub fn row(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(3, "Spawn", "row")
}
#[inline]
pub fn size(&self) -> ::planus::Result<self::Size> {
::core::result::Result::Ok(
self.0.access(4, "Spawn", "size")
?.unwrap_or(self::Size::Single))
}
}
impl<'a> ::core::fmt::Debug for SpawnRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("SpawnRef");
f.field("unit", &self.unit());f.field("side", &self.side());f.field("col", &self.col());f.field("row", &self.row());f.field("size", &self.size());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<SpawnRef<'a>> for Spawn {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: SpawnRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
unit: ::core::convert::TryInto::try_into(value.unit()?)?,side: value.side()?.to_vec()?,col: value.col()?.to_vec()?,row: value.row()?.to_vec()?,size: ::core::convert::TryInto::try_into(value.size()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for SpawnRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for SpawnRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[SpawnRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Spawn>> for Spawn {
type Value = ::planus::Offset<Spawn>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Spawn>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for SpawnRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[SpawnRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct LayZone{
pub kind: self::ZoneKind,
pub amount: ::planus::alloc::vec::Vec<self::Term>,
pub turns: ::core::option::Option<u32>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for LayZone {
fn default() -> Self {
Self {
kind: self::ZoneKind::Fire,
amount: ::core::default::Default::default(),
turns: ::core::default::Default::default(),
}
}
}
impl LayZone {
#[inline]
pub fn builder() -> LayZoneBuilder<()> {
LayZoneBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_kind: impl ::planus::WriteAsDefault<self::ZoneKind, self::ZoneKind>,
field_amount: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_turns: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_kind = field_kind.prepare(builder, &self::ZoneKind::Fire);let prepared_amount = field_amount.prepare(builder);let prepared_turns = field_turns.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);if prepared_turns.is_some() {table_writer.write_entry::<u32>(2);}if prepared_kind.is_some() {table_writer.write_entry::<self::ZoneKind>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_amount);if let ::core::option::Option::Some(prepared_turns) = prepared_turns {object_writer.write::<_, _, 4>(&prepared_turns);}if let ::core::option::Option::Some(prepared_kind) = prepared_kind {object_writer.write::<_, _, 1>(&prepared_kind);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<LayZone>> for LayZone {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<LayZone> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<LayZone>> for LayZone {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<LayZone>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<LayZone> for LayZone {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<LayZone> {
LayZone::create(
builder,
self.kind,
&self.amount,
self.turns,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct LayZoneBuilder<State>(State);
impl<
> LayZoneBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind<T0>(self, value: T0) -> LayZoneBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<self::ZoneKind, self::ZoneKind>
{
LayZoneBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind_as_default(self) -> LayZoneBuilder<(
::planus::DefaultValue,
)>
{
self.kind(::planus::DefaultValue)
}
}
impl<
T0,
> LayZoneBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn amount<T1>(self, value: T1) -> LayZoneBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;LayZoneBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> LayZoneBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn turns<T2>(self, value: T2) -> LayZoneBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
) = self.0;LayZoneBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn turns_as_null(self) -> LayZoneBuilder<(
T0,
T1,
(),
)>
{
self.turns(())
}
}
impl<
T0,
T1,
T2,
> LayZoneBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<LayZone>
where Self: ::planus::WriteAsOffset<LayZone>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::ZoneKind, self::ZoneKind>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<LayZone>> for LayZoneBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<LayZone>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<LayZone> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::ZoneKind, self::ZoneKind>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<LayZone>> for LayZoneBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<LayZone>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<LayZone>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<self::ZoneKind, self::ZoneKind>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<LayZone> for LayZoneBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<LayZone> {
let (
v0,
v1,
v2,
) = &self.0;LayZone::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct LayZoneRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> LayZoneRef<'a> {
#[inline]
pub fn kind(&self) -> ::planus::Result<self::ZoneKind> {
::core::result::Result::Ok(
self.0.access(0, "LayZone", "kind")
?.unwrap_or(self::ZoneKind::Fire))
}
#[inline]
pub fn amount(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "LayZone", "amount")
}
#[inline]
pub fn turns(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(2, "LayZone", "turns")
}
}
impl<'a> ::core::fmt::Debug for LayZoneRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("LayZoneRef");
f.field("kind", &self.kind());f.field("amount", &self.amount());if let ::core::option::Option::Some(field_turns) = self.turns().transpose() {
f.field("turns", &field_turns);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<LayZoneRef<'a>> for LayZone {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: LayZoneRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
kind: ::core::convert::TryInto::try_into(value.kind()?)?,amount: value.amount()?.to_vec()?,turns:
if let ::core::option::Option::Some(turns) = value.turns()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(turns)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for LayZoneRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for LayZoneRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[LayZoneRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<LayZone>> for LayZone {
type Value = ::planus::Offset<LayZone>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<LayZone>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for LayZoneRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[LayZoneRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Voice {
Bubble = 0,
Bark = 1,
Dialogue = 2,
}
impl Voice {
pub const ENUM_VALUES: [Self; 3] = [Self::Bubble,Self::Bark,Self::Dialogue,];
}
impl ::core::convert::TryFrom<u8> for Voice {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Voice::Bubble),
1 => ::core::result::Result::Ok(Voice::Bark),
2 => ::core::result::Result::Ok(Voice::Dialogue),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Voice> for u8 {
#[inline]
fn from(value: Voice) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Voice {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Voice> for Voice {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Voice> for Voice {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Voice {
*self
}
}
impl ::planus::WriteAsDefault<Voice, Voice> for Voice {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Voice) -> ::core::option::Option<Voice> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Voice> for Voice {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Voice> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Voice {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Voice {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Voice",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Voice> for Voice {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Say{
pub voice: self::Voice,
pub speaker: ::core::option::Option<::planus::alloc::string::String>,
pub lines: ::planus::alloc::vec::Vec<self::Template>,
pub speaker_name: ::core::option::Option<::planus::alloc::boxed::Box<self::Template>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Say {
fn default() -> Self {
Self {
voice: self::Voice::Bubble,
speaker: ::core::default::Default::default(),
lines: ::core::default::Default::default(),
speaker_name: ::core::default::Default::default(),
}
}
}
impl Say {
#[inline]
pub fn builder() -> SayBuilder<()> {
SayBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_voice: impl ::planus::WriteAsDefault<self::Voice, self::Voice>,
field_speaker: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
field_lines: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
field_speaker_name: impl ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
) -> ::planus::Offset<Self> {let prepared_voice = field_voice.prepare(builder, &self::Voice::Bubble);let prepared_speaker = field_speaker.prepare(builder);let prepared_lines = field_lines.prepare(builder);let prepared_speaker_name = field_speaker_name.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
if prepared_speaker.is_some() {table_writer.write_entry::<::planus::Offset<str>>(1);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Template>]>>(2);if prepared_speaker_name.is_some() {table_writer.write_entry::<::planus::Offset<self::Template>>(3);}if prepared_voice.is_some() {table_writer.write_entry::<self::Voice>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_speaker) = prepared_speaker {object_writer.write::<_, _, 4>(&prepared_speaker);}object_writer.write::<_, _, 4>(&prepared_lines);if let ::core::option::Option::Some(prepared_speaker_name) = prepared_speaker_name {object_writer.write::<_, _, 4>(&prepared_speaker_name);}if let ::core::option::Option::Some(prepared_voice) = prepared_voice {object_writer.write::<_, _, 1>(&prepared_voice);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Say>> for Say {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Say> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Say>> for Say {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Say>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Say> for Say {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Say> {
Say::create(
builder,
self.voice,
&self.speaker,
&self.lines,
&self.speaker_name,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct SayBuilder<State>(State);
impl<
> SayBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn voice<T0>(self, value: T0) -> SayBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<self::Voice, self::Voice>
{
SayBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn voice_as_default(self) -> SayBuilder<(
::planus::DefaultValue,
)>
{
self.voice(::planus::DefaultValue)
}
}
impl<
T0,
> SayBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn speaker<T1>(self, value: T1) -> SayBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
) = self.0;SayBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn speaker_as_null(self) -> SayBuilder<(
T0,
(),
)>
{
self.speaker(())
}
}
impl<
T0,
T1,
> SayBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn lines<T2>(self, value: T2) -> SayBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>
{
let (
v0,
v1,
) = self.0;SayBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> SayBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn speaker_name<T3>(self, value: T3) -> SayBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<::planus::Offset<self::Template>>
{
let (
v0,
v1,
v2,
) = self.0;SayBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn speaker_name_as_null(self) -> SayBuilder<(
T0,
T1,
T2,
(),
)>
{
self.speaker_name(())
}
}
impl<
T0,
T1,
T2,
T3,
> SayBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Say>
where Self: ::planus::WriteAsOffset<Say>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::Voice, self::Voice>,
T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
> ::planus::WriteAs<::planus::Offset<Say>> for SayBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Say>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Say> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::Voice, self::Voice>,
T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
> ::planus::WriteAsOptional<::planus::Offset<Say>> for SayBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Say>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Say>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<self::Voice, self::Voice>,
T1: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Template>]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
> ::planus::WriteAsOffset<Say> for SayBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Say> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Say::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct SayRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> SayRef<'a> {
#[inline]
pub fn voice(&self) -> ::planus::Result<self::Voice> {
::core::result::Result::Ok(
self.0.access(0, "Say", "voice")
?.unwrap_or(self::Voice::Bubble))
}
#[inline]
pub fn speaker(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(1, "Say", "speaker")
}
#[inline]
pub fn lines(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::TemplateRef<'a>>>> {
self.0.access_required(2, "Say", "lines")
}
#[inline]
pub fn speaker_name(&self) -> ::planus::Result<::core::option::Option<self::TemplateRef<'a>>> {
self.0.access(3, "Say", "speaker_name")
}
}
impl<'a> ::core::fmt::Debug for SayRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("SayRef");
f.field("voice", &self.voice());if let ::core::option::Option::Some(field_speaker) = self.speaker().transpose() {
f.field("speaker", &field_speaker);
}f.field("lines", &self.lines());if let ::core::option::Option::Some(field_speaker_name) = self.speaker_name().transpose() {
f.field("speaker_name", &field_speaker_name);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<SayRef<'a>> for Say {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: SayRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
voice: ::core::convert::TryInto::try_into(value.voice()?)?,speaker:
value.speaker()?.map(::core::convert::Into::into)
,lines: value.lines()?.to_vec_result()?,speaker_name:
if let ::core::option::Option::Some(speaker_name) = value.speaker_name()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(speaker_name)?))
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for SayRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for SayRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[SayRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Say>> for Say {
type Value = ::planus::Offset<Say>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Say>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for SayRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[SayRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct SetTimer{
pub name: crate::pack::NameIndex,
pub seconds: ::planus::alloc::vec::Vec<self::Term>,
pub script: ::core::option::Option<crate::pack::ScriptIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for SetTimer {
fn default() -> Self {
Self {
name: ::core::default::Default::default(),
seconds: ::core::default::Default::default(),
script: ::core::default::Default::default(),
}
}
}
impl SetTimer {
#[inline]
pub fn builder() -> SetTimerBuilder<()> {
SetTimerBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_name: impl ::planus::WriteAsDefault<u32, u32>,
field_seconds: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_script: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_name = field_name.prepare(builder, &0);let prepared_seconds = field_seconds.prepare(builder);let prepared_script = field_script.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
if prepared_name.is_some() {table_writer.write_entry::<u32>(0);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);if prepared_script.is_some() {table_writer.write_entry::<u32>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_name) = prepared_name {object_writer.write::<_, _, 4>(&prepared_name);}object_writer.write::<_, _, 4>(&prepared_seconds);if let ::core::option::Option::Some(prepared_script) = prepared_script {object_writer.write::<_, _, 4>(&prepared_script);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<SetTimer>> for SetTimer {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetTimer> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<SetTimer>> for SetTimer {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<SetTimer>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<SetTimer> for SetTimer {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetTimer> {
SetTimer::create(
builder,
self.name,
&self.seconds,
self.script,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct SetTimerBuilder<State>(State);
impl<
> SetTimerBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn name<T0>(self, value: T0) -> SetTimerBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
SetTimerBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn name_as_default(self) -> SetTimerBuilder<(
::planus::DefaultValue,
)>
{
self.name(::planus::DefaultValue)
}
}
impl<
T0,
> SetTimerBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn seconds<T1>(self, value: T1) -> SetTimerBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;SetTimerBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> SetTimerBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn script<T2>(self, value: T2) -> SetTimerBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
) = self.0;SetTimerBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn script_as_null(self) -> SetTimerBuilder<(
T0,
T1,
(),
)>
{
self.script(())
}
}
impl<
T0,
T1,
T2,
> SetTimerBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetTimer>
where Self: ::planus::WriteAsOffset<SetTimer>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<SetTimer>> for SetTimerBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<SetTimer>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetTimer> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<SetTimer>> for SetTimerBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<SetTimer>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<SetTimer>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<SetTimer> for SetTimerBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetTimer> {
let (
v0,
v1,
v2,
) = &self.0;SetTimer::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct SetTimerRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> SetTimerRef<'a> {
#[inline]
pub fn name(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "SetTimer", "name")
?.unwrap_or(0))
}
#[inline]
pub fn seconds(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "SetTimer", "seconds")
}
#[inline]
pub fn script(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(2, "SetTimer", "script")
}
}
impl<'a> ::core::fmt::Debug for SetTimerRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("SetTimerRef");
f.field("name", &self.name());f.field("seconds", &self.seconds());if let ::core::option::Option::Some(field_script) = self.script().transpose() {
f.field("script", &field_script);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<SetTimerRef<'a>> for SetTimer {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: SetTimerRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
name: ::core::convert::TryInto::try_into(value.name()?)?,seconds: value.seconds()?.to_vec()?,script:
if let ::core::option::Option::Some(script) = value.script()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(script)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for SetTimerRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for SetTimerRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[SetTimerRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<SetTimer>> for SetTimer {
type Value = ::planus::Offset<SetTimer>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<SetTimer>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for SetTimerRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[SetTimerRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct SetVariable{
pub variable: crate::pack::VariableIndex,
pub value: ::planus::alloc::vec::Vec<self::Term>,
pub add: ::planus::alloc::vec::Vec<self::Term>,
pub label: ::core::option::Option<::planus::alloc::string::String>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for SetVariable {
fn default() -> Self {
Self {
variable: ::core::default::Default::default(),
value: ::core::default::Default::default(),
add: ::core::default::Default::default(),
label: ::core::default::Default::default(),
}
}
}
impl SetVariable {
#[inline]
pub fn builder() -> SetVariableBuilder<()> {
SetVariableBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_variable: impl ::planus::WriteAsDefault<u32, u32>,
field_value: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_add: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_label: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
) -> ::planus::Offset<Self> {let prepared_variable = field_variable.prepare(builder, &0);let prepared_value = field_value.prepare(builder);let prepared_add = field_add.prepare(builder);let prepared_label = field_label.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
if prepared_variable.is_some() {table_writer.write_entry::<u32>(0);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);table_writer.write_entry::<::planus::Offset<[self::Term]>>(2);if prepared_label.is_some() {table_writer.write_entry::<::planus::Offset<str>>(3);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_variable) = prepared_variable {object_writer.write::<_, _, 4>(&prepared_variable);}object_writer.write::<_, _, 4>(&prepared_value);object_writer.write::<_, _, 4>(&prepared_add);if let ::core::option::Option::Some(prepared_label) = prepared_label {object_writer.write::<_, _, 4>(&prepared_label);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<SetVariable>> for SetVariable {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetVariable> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<SetVariable>> for SetVariable {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<SetVariable>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<SetVariable> for SetVariable {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetVariable> {
SetVariable::create(
builder,
self.variable,
&self.value,
&self.add,
&self.label,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct SetVariableBuilder<State>(State);
impl<
> SetVariableBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn variable<T0>(self, value: T0) -> SetVariableBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
SetVariableBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn variable_as_default(self) -> SetVariableBuilder<(
::planus::DefaultValue,
)>
{
self.variable(::planus::DefaultValue)
}
}
impl<
T0,
> SetVariableBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn value<T1>(self, value: T1) -> SetVariableBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;SetVariableBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> SetVariableBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn add<T2>(self, value: T2) -> SetVariableBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
) = self.0;SetVariableBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> SetVariableBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn label<T3>(self, value: T3) -> SetVariableBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
v1,
v2,
) = self.0;SetVariableBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn label_as_null(self) -> SetVariableBuilder<(
T0,
T1,
T2,
(),
)>
{
self.label(())
}
}
impl<
T0,
T1,
T2,
T3,
> SetVariableBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetVariable>
where Self: ::planus::WriteAsOffset<SetVariable>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAs<::planus::Offset<SetVariable>> for SetVariableBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<SetVariable>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetVariable> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAsOptional<::planus::Offset<SetVariable>> for SetVariableBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<SetVariable>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<SetVariable>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T3: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
> ::planus::WriteAsOffset<SetVariable> for SetVariableBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<SetVariable> {
let (
v0,
v1,
v2,
v3,
) = &self.0;SetVariable::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct SetVariableRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> SetVariableRef<'a> {
#[inline]
pub fn variable(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "SetVariable", "variable")
?.unwrap_or(0))
}
#[inline]
pub fn value(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "SetVariable", "value")
}
#[inline]
pub fn add(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(2, "SetVariable", "add")
}
#[inline]
pub fn label(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(3, "SetVariable", "label")
}
}
impl<'a> ::core::fmt::Debug for SetVariableRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("SetVariableRef");
f.field("variable", &self.variable());f.field("value", &self.value());f.field("add", &self.add());if let ::core::option::Option::Some(field_label) = self.label().transpose() {
f.field("label", &field_label);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<SetVariableRef<'a>> for SetVariable {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: SetVariableRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
variable: ::core::convert::TryInto::try_into(value.variable()?)?,value: value.value()?.to_vec()?,add: value.add()?.to_vec()?,label:
value.label()?.map(::core::convert::Into::into)
,
})
}
}
impl<'a> ::planus::TableRead<'a> for SetVariableRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for SetVariableRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[SetVariableRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<SetVariable>> for SetVariable {
type Value = ::planus::Offset<SetVariable>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<SetVariable>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for SetVariableRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[SetVariableRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Argument{
pub number: ::planus::alloc::vec::Vec<self::Term>,
pub text: ::core::option::Option<::planus::alloc::boxed::Box<self::Template>>,
pub unit: ::core::option::Option<::planus::alloc::boxed::Box<self::Who>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Argument {
fn default() -> Self {
Self {
number: ::core::default::Default::default(),
text: ::core::default::Default::default(),
unit: ::core::default::Default::default(),
}
}
}
impl Argument {
#[inline]
pub fn builder() -> ArgumentBuilder<()> {
ArgumentBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_number: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_text: impl ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
field_unit: impl ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
) -> ::planus::Offset<Self> {let prepared_number = field_number.prepare(builder);let prepared_text = field_text.prepare(builder);let prepared_unit = field_unit.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[self::Term]>>(0);if prepared_text.is_some() {table_writer.write_entry::<::planus::Offset<self::Template>>(1);}if prepared_unit.is_some() {table_writer.write_entry::<::planus::Offset<self::Who>>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_number);if let ::core::option::Option::Some(prepared_text) = prepared_text {object_writer.write::<_, _, 4>(&prepared_text);}if let ::core::option::Option::Some(prepared_unit) = prepared_unit {object_writer.write::<_, _, 4>(&prepared_unit);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Argument>> for Argument {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Argument> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Argument>> for Argument {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Argument>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Argument> for Argument {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Argument> {
Argument::create(
builder,
&self.number,
&self.text,
&self.unit,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct ArgumentBuilder<State>(State);
impl<
> ArgumentBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn number<T0>(self, value: T0) -> ArgumentBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
ArgumentBuilder((
value,
))
}
}
impl<
T0,
> ArgumentBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn text<T1>(self, value: T1) -> ArgumentBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Template>>
{
let (
v0,
) = self.0;ArgumentBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn text_as_null(self) -> ArgumentBuilder<(
T0,
(),
)>
{
self.text(())
}
}
impl<
T0,
T1,
> ArgumentBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit<T2>(self, value: T2) -> ArgumentBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>
{
let (
v0,
v1,
) = self.0;ArgumentBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit_as_null(self) -> ArgumentBuilder<(
T0,
T1,
(),
)>
{
self.unit(())
}
}
impl<
T0,
T1,
T2,
> ArgumentBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Argument>
where Self: ::planus::WriteAsOffset<Argument>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
> ::planus::WriteAs<::planus::Offset<Argument>> for ArgumentBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Argument>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Argument> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
> ::planus::WriteAsOptional<::planus::Offset<Argument>> for ArgumentBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Argument>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Argument>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Template>>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
> ::planus::WriteAsOffset<Argument> for ArgumentBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Argument> {
let (
v0,
v1,
v2,
) = &self.0;Argument::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct ArgumentRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> ArgumentRef<'a> {
#[inline]
pub fn number(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(0, "Argument", "number")
}
#[inline]
pub fn text(&self) -> ::planus::Result<::core::option::Option<self::TemplateRef<'a>>> {
self.0.access(1, "Argument", "text")
}
#[inline]
pub fn unit(&self) -> ::planus::Result<::core::option::Option<self::WhoRef<'a>>> {
self.0.access(2, "Argument", "unit")
}
}
impl<'a> ::core::fmt::Debug for ArgumentRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ArgumentRef");
f.field("number", &self.number());if let ::core::option::Option::Some(field_text) = self.text().transpose() {
f.field("text", &field_text);
}if let ::core::option::Option::Some(field_unit) = self.unit().transpose() {
f.field("unit", &field_unit);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<ArgumentRef<'a>> for Argument {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: ArgumentRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
number: value.number()?.to_vec()?,text:
if let ::core::option::Option::Some(text) = value.text()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(text)?))
} else {
::core::option::Option::None
}
,unit:
if let ::core::option::Option::Some(unit) = value.unit()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(unit)?))
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for ArgumentRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for ArgumentRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[ArgumentRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Argument>> for Argument {
type Value = ::planus::Offset<Argument>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Argument>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for ArgumentRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[ArgumentRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct HostCall{
pub command: crate::pack::CommandIndex,
pub arguments: ::planus::alloc::vec::Vec<self::Argument>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for HostCall {
fn default() -> Self {
Self {
command: ::core::default::Default::default(),
arguments: ::core::default::Default::default(),
}
}
}
impl HostCall {
#[inline]
pub fn builder() -> HostCallBuilder<()> {
HostCallBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_command: impl ::planus::WriteAsDefault<u32, u32>,
field_arguments: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Argument>]>>,
) -> ::planus::Offset<Self> {let prepared_command = field_command.prepare(builder, &0);let prepared_arguments = field_arguments.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
if prepared_command.is_some() {table_writer.write_entry::<u32>(0);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Argument>]>>(1);
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_command) = prepared_command {object_writer.write::<_, _, 4>(&prepared_command);}object_writer.write::<_, _, 4>(&prepared_arguments);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<HostCall>> for HostCall {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<HostCall> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<HostCall>> for HostCall {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<HostCall>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<HostCall> for HostCall {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<HostCall> {
HostCall::create(
builder,
self.command,
&self.arguments,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct HostCallBuilder<State>(State);
impl<
> HostCallBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn command<T0>(self, value: T0) -> HostCallBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
HostCallBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn command_as_default(self) -> HostCallBuilder<(
::planus::DefaultValue,
)>
{
self.command(::planus::DefaultValue)
}
}
impl<
T0,
> HostCallBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn arguments<T1>(self, value: T1) -> HostCallBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Argument>]>>
{
let (
v0,
) = self.0;HostCallBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> HostCallBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<HostCall>
where Self: ::planus::WriteAsOffset<HostCall>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Argument>]>>,
> ::planus::WriteAs<::planus::Offset<HostCall>> for HostCallBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<HostCall>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<HostCall> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Argument>]>>,
> ::planus::WriteAsOptional<::planus::Offset<HostCall>> for HostCallBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<HostCall>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<HostCall>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Argument>]>>,
> ::planus::WriteAsOffset<HostCall> for HostCallBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<HostCall> {
let (
v0,
v1,
) = &self.0;HostCall::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct HostCallRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> HostCallRef<'a> {
#[inline]
pub fn command(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "HostCall", "command")
?.unwrap_or(0))
}
#[inline]
pub fn arguments(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::ArgumentRef<'a>>>> {
self.0.access_required(1, "HostCall", "arguments")
}
}
impl<'a> ::core::fmt::Debug for HostCallRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("HostCallRef");
f.field("command", &self.command());f.field("arguments", &self.arguments());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<HostCallRef<'a>> for HostCall {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: HostCallRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
command: ::core::convert::TryInto::try_into(value.command()?)?,arguments: value.arguments()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for HostCallRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for HostCallRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[HostCallRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<HostCall>> for HostCall {
type Value = ::planus::Offset<HostCall>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<HostCall>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for HostCallRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[HostCallRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize)]
pub enum Op{
Hit(::planus::alloc::boxed::Box<self::Hit>),
Heal(::planus::alloc::boxed::Box<self::Amount>),
Shield(::planus::alloc::boxed::Box<self::Amount>),
AddBuff(::planus::alloc::boxed::Box<self::AddBuff>),
RemoveBuff(::planus::alloc::boxed::Box<self::BuffReference>),
Move(::planus::alloc::boxed::Box<self::Move>),
Swap(::planus::alloc::boxed::Box<self::Nothing>),
Push(::planus::alloc::boxed::Box<self::Nothing>),
GainCost(::planus::alloc::boxed::Box<self::Amount>),
SwitchIntent(::planus::alloc::boxed::Box<self::SkillReference>),
Summon(::planus::alloc::boxed::Box<self::Summon>),
Capture(::planus::alloc::boxed::Box<self::Amount>),
LayZone(::planus::alloc::boxed::Box<self::LayZone>),
RunLines(::planus::alloc::boxed::Box<self::RoutineReference>),
ChangeMp(::planus::alloc::boxed::Box<self::Amount>),
UseSkill(::planus::alloc::boxed::Box<self::SkillReference>),
Fell(::planus::alloc::boxed::Box<self::Nothing>),
Taunt(::planus::alloc::boxed::Box<self::Who>),
Say(::planus::alloc::boxed::Box<self::Say>),
Swallow(::planus::alloc::boxed::Box<self::Nothing>),
Stop(::planus::alloc::boxed::Box<self::Nothing>),
Pause(::planus::alloc::boxed::Box<self::Nothing>),
Resume(::planus::alloc::boxed::Box<self::Nothing>),
Wait(::planus::alloc::boxed::Box<self::Amount>),
RunScript(::planus::alloc::boxed::Box<self::ScriptReference>),
SetTimer(::planus::alloc::boxed::Box<self::SetTimer>),
SetVariable(::planus::alloc::boxed::Box<self::SetVariable>),
KillAll(::planus::alloc::boxed::Box<self::Amount>),
Retreat(::planus::alloc::boxed::Box<self::Amount>),
Finish(::planus::alloc::boxed::Box<self::Amount>),
Spawn(::planus::alloc::boxed::Box<self::Spawn>),
HostCall(::planus::alloc::boxed::Box<self::HostCall>),
}
impl Op {
#[inline]
pub fn builder() -> OpBuilder<::planus::Uninitialized> {
OpBuilder(::planus::Uninitialized)
}
#[inline]
pub fn create_hit(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Hit>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(1, value.prepare(builder).downcast())
}
#[inline]
pub fn create_heal(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(2, value.prepare(builder).downcast())
}
#[inline]
pub fn create_shield(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(3, value.prepare(builder).downcast())
}
#[inline]
pub fn create_add_buff(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::AddBuff>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(4, value.prepare(builder).downcast())
}
#[inline]
pub fn create_remove_buff(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::BuffReference>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(5, value.prepare(builder).downcast())
}
#[inline]
pub fn create_move(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Move>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(6, value.prepare(builder).downcast())
}
#[inline]
pub fn create_swap(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Nothing>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(7, value.prepare(builder).downcast())
}
#[inline]
pub fn create_push(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Nothing>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(8, value.prepare(builder).downcast())
}
#[inline]
pub fn create_gain_cost(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(9, value.prepare(builder).downcast())
}
#[inline]
pub fn create_switch_intent(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::SkillReference>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(10, value.prepare(builder).downcast())
}
#[inline]
pub fn create_summon(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Summon>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(11, value.prepare(builder).downcast())
}
#[inline]
pub fn create_capture(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(12, value.prepare(builder).downcast())
}
#[inline]
pub fn create_lay_zone(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::LayZone>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(13, value.prepare(builder).downcast())
}
#[inline]
pub fn create_run_lines(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::RoutineReference>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(14, value.prepare(builder).downcast())
}
#[inline]
pub fn create_change_mp(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(15, value.prepare(builder).downcast())
}
#[inline]
pub fn create_use_skill(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::SkillReference>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(16, value.prepare(builder).downcast())
}
#[inline]
pub fn create_fell(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Nothing>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(17, value.prepare(builder).downcast())
}
#[inline]
pub fn create_taunt(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Who>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(18, value.prepare(builder).downcast())
}
#[inline]
pub fn create_say(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Say>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(19, value.prepare(builder).downcast())
}
#[inline]
pub fn create_swallow(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Nothing>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(20, value.prepare(builder).downcast())
}
#[inline]
pub fn create_stop(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Nothing>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(21, value.prepare(builder).downcast())
}
#[inline]
pub fn create_pause(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Nothing>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(22, value.prepare(builder).downcast())
}
#[inline]
pub fn create_resume(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Nothing>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(23, value.prepare(builder).downcast())
}
#[inline]
pub fn create_wait(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(24, value.prepare(builder).downcast())
}
#[inline]
pub fn create_run_script(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::ScriptReference>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(25, value.prepare(builder).downcast())
}
#[inline]
pub fn create_set_timer(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::SetTimer>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(26, value.prepare(builder).downcast())
}
#[inline]
pub fn create_set_variable(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::SetVariable>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(27, value.prepare(builder).downcast())
}
#[inline]
pub fn create_kill_all(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(28, value.prepare(builder).downcast())
}
#[inline]
pub fn create_retreat(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(29, value.prepare(builder).downcast())
}
#[inline]
pub fn create_finish(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Amount>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(30, value.prepare(builder).downcast())
}
#[inline]
pub fn create_spawn(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::Spawn>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(31, value.prepare(builder).downcast())
}
#[inline]
pub fn create_host_call(
builder: &mut ::planus::Builder,
value: impl ::planus::WriteAsOffset<self::HostCall>,
) -> ::planus::UnionOffset<Self> {
::planus::UnionOffset::new(32, value.prepare(builder).downcast())
}
}
impl ::planus::WriteAsUnion<Op> for Op {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Self> {
match self {
Self::Hit(value) => Self::create_hit(builder, value),
Self::Heal(value) => Self::create_heal(builder, value),
Self::Shield(value) => Self::create_shield(builder, value),
Self::AddBuff(value) => Self::create_add_buff(builder, value),
Self::RemoveBuff(value) => Self::create_remove_buff(builder, value),
Self::Move(value) => Self::create_move(builder, value),
Self::Swap(value) => Self::create_swap(builder, value),
Self::Push(value) => Self::create_push(builder, value),
Self::GainCost(value) => Self::create_gain_cost(builder, value),
Self::SwitchIntent(value) => Self::create_switch_intent(builder, value),
Self::Summon(value) => Self::create_summon(builder, value),
Self::Capture(value) => Self::create_capture(builder, value),
Self::LayZone(value) => Self::create_lay_zone(builder, value),
Self::RunLines(value) => Self::create_run_lines(builder, value),
Self::ChangeMp(value) => Self::create_change_mp(builder, value),
Self::UseSkill(value) => Self::create_use_skill(builder, value),
Self::Fell(value) => Self::create_fell(builder, value),
Self::Taunt(value) => Self::create_taunt(builder, value),
Self::Say(value) => Self::create_say(builder, value),
Self::Swallow(value) => Self::create_swallow(builder, value),
Self::Stop(value) => Self::create_stop(builder, value),
Self::Pause(value) => Self::create_pause(builder, value),
Self::Resume(value) => Self::create_resume(builder, value),
Self::Wait(value) => Self::create_wait(builder, value),
Self::RunScript(value) => Self::create_run_script(builder, value),
Self::SetTimer(value) => Self::create_set_timer(builder, value),
Self::SetVariable(value) => Self::create_set_variable(builder, value),
Self::KillAll(value) => Self::create_kill_all(builder, value),
Self::Retreat(value) => Self::create_retreat(builder, value),
Self::Finish(value) => Self::create_finish(builder, value),
Self::Spawn(value) => Self::create_spawn(builder, value),
Self::HostCall(value) => Self::create_host_call(builder, value),
}
}
}
impl ::planus::WriteAsOptionalUnion<Op> for Op {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Self>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
#[derive(Debug)]
#[must_use]
pub struct OpBuilder<T>(T);
impl OpBuilder<::planus::Uninitialized> {
#[inline]
pub fn hit<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<1, T>>
where T: ::planus::WriteAsOffset<self::Hit> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn heal<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<2, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn shield<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<3, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn add_buff<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<4, T>>
where T: ::planus::WriteAsOffset<self::AddBuff> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn remove_buff<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<5, T>>
where T: ::planus::WriteAsOffset<self::BuffReference> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn move_<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<6, T>>
where T: ::planus::WriteAsOffset<self::Move> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn swap<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<7, T>>
where T: ::planus::WriteAsOffset<self::Nothing> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn push<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<8, T>>
where T: ::planus::WriteAsOffset<self::Nothing> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn gain_cost<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<9, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn switch_intent<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<10, T>>
where T: ::planus::WriteAsOffset<self::SkillReference> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn summon<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<11, T>>
where T: ::planus::WriteAsOffset<self::Summon> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn capture<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<12, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn lay_zone<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<13, T>>
where T: ::planus::WriteAsOffset<self::LayZone> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn run_lines<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<14, T>>
where T: ::planus::WriteAsOffset<self::RoutineReference> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn change_mp<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<15, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn use_skill<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<16, T>>
where T: ::planus::WriteAsOffset<self::SkillReference> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn fell<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<17, T>>
where T: ::planus::WriteAsOffset<self::Nothing> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn taunt<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<18, T>>
where T: ::planus::WriteAsOffset<self::Who> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn say<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<19, T>>
where T: ::planus::WriteAsOffset<self::Say> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn swallow<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<20, T>>
where T: ::planus::WriteAsOffset<self::Nothing> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn stop<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<21, T>>
where T: ::planus::WriteAsOffset<self::Nothing> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn pause<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<22, T>>
where T: ::planus::WriteAsOffset<self::Nothing> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn resume<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<23, T>>
where T: ::planus::WriteAsOffset<self::Nothing> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn wait<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<24, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn run_script<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<25, T>>
where T: ::planus::WriteAsOffset<self::ScriptReference> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn set_timer<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<26, T>>
where T: ::planus::WriteAsOffset<self::SetTimer> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn set_variable<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<27, T>>
where T: ::planus::WriteAsOffset<self::SetVariable> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn kill_all<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<28, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn retreat<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<29, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn finish<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<30, T>>
where T: ::planus::WriteAsOffset<self::Amount> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn spawn<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<31, T>>
where T: ::planus::WriteAsOffset<self::Spawn> {
OpBuilder(::planus::Initialized(value))
}
#[inline]
pub fn host_call<T>(
self,
value: T,
) -> OpBuilder<::planus::Initialized<32, T>>
where T: ::planus::WriteAsOffset<self::HostCall> {
OpBuilder(::planus::Initialized(value))
}
}
impl<const N: u8, T> OpBuilder<::planus::Initialized<N, T>> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op>
where Self: ::planus::WriteAsUnion<Op>
{
::planus::WriteAsUnion::prepare(&self, builder)
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<1, T>>
where T: ::planus::WriteAsOffset<self::Hit>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(1, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<1, T>>
where T: ::planus::WriteAsOffset<self::Hit>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<2, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(2, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<2, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<3, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(3, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<3, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<4, T>>
where T: ::planus::WriteAsOffset<self::AddBuff>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(4, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<4, T>>
where T: ::planus::WriteAsOffset<self::AddBuff>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<5, T>>
where T: ::planus::WriteAsOffset<self::BuffReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(5, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<5, T>>
where T: ::planus::WriteAsOffset<self::BuffReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<6, T>>
where T: ::planus::WriteAsOffset<self::Move>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(6, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<6, T>>
where T: ::planus::WriteAsOffset<self::Move>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<7, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(7, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<7, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<8, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(8, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<8, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<9, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(9, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<9, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<10, T>>
where T: ::planus::WriteAsOffset<self::SkillReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(10, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<10, T>>
where T: ::planus::WriteAsOffset<self::SkillReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<11, T>>
where T: ::planus::WriteAsOffset<self::Summon>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(11, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<11, T>>
where T: ::planus::WriteAsOffset<self::Summon>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<12, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(12, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<12, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<13, T>>
where T: ::planus::WriteAsOffset<self::LayZone>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(13, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<13, T>>
where T: ::planus::WriteAsOffset<self::LayZone>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<14, T>>
where T: ::planus::WriteAsOffset<self::RoutineReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(14, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<14, T>>
where T: ::planus::WriteAsOffset<self::RoutineReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<15, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(15, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<15, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<16, T>>
where T: ::planus::WriteAsOffset<self::SkillReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(16, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<16, T>>
where T: ::planus::WriteAsOffset<self::SkillReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<17, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(17, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<17, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<18, T>>
where T: ::planus::WriteAsOffset<self::Who>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(18, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<18, T>>
where T: ::planus::WriteAsOffset<self::Who>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<19, T>>
where T: ::planus::WriteAsOffset<self::Say>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(19, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<19, T>>
where T: ::planus::WriteAsOffset<self::Say>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<20, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(20, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<20, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<21, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(21, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<21, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<22, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(22, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<22, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<23, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(23, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<23, T>>
where T: ::planus::WriteAsOffset<self::Nothing>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<24, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(24, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<24, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<25, T>>
where T: ::planus::WriteAsOffset<self::ScriptReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(25, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<25, T>>
where T: ::planus::WriteAsOffset<self::ScriptReference>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<26, T>>
where T: ::planus::WriteAsOffset<self::SetTimer>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(26, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<26, T>>
where T: ::planus::WriteAsOffset<self::SetTimer>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<27, T>>
where T: ::planus::WriteAsOffset<self::SetVariable>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(27, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<27, T>>
where T: ::planus::WriteAsOffset<self::SetVariable>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<28, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(28, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<28, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<29, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(29, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<29, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<30, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(30, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<30, T>>
where T: ::planus::WriteAsOffset<self::Amount>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<31, T>>
where T: ::planus::WriteAsOffset<self::Spawn>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(31, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<31, T>>
where T: ::planus::WriteAsOffset<self::Spawn>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
impl<T> ::planus::WriteAsUnion<Op> for OpBuilder<::planus::Initialized<32, T>>
where T: ::planus::WriteAsOffset<self::HostCall>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::UnionOffset<Op> {
::planus::UnionOffset::new(32, (self.0).0.prepare(builder).downcast())
}
}
impl<T> ::planus::WriteAsOptionalUnion<Op> for OpBuilder<::planus::Initialized<32, T>>
where T: ::planus::WriteAsOffset<self::HostCall>
{
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::UnionOffset<Op>> {
::core::option::Option::Some(::planus::WriteAsUnion::prepare(self, builder))
}
}
#[derive(Copy, Clone, Debug)]
pub enum OpRef<'a>{
Hit(self::HitRef<'a>),
Heal(self::AmountRef<'a>),
Shield(self::AmountRef<'a>),
AddBuff(self::AddBuffRef<'a>),
RemoveBuff(self::BuffReferenceRef<'a>),
Move(self::MoveRef<'a>),
Swap(self::NothingRef<'a>),
Push(self::NothingRef<'a>),
GainCost(self::AmountRef<'a>),
SwitchIntent(self::SkillReferenceRef<'a>),
Summon(self::SummonRef<'a>),
Capture(self::AmountRef<'a>),
LayZone(self::LayZoneRef<'a>),
RunLines(self::RoutineReferenceRef<'a>),
ChangeMp(self::AmountRef<'a>),
UseSkill(self::SkillReferenceRef<'a>),
Fell(self::NothingRef<'a>),
Taunt(self::WhoRef<'a>),
Say(self::SayRef<'a>),
Swallow(self::NothingRef<'a>),
Stop(self::NothingRef<'a>),
Pause(self::NothingRef<'a>),
Resume(self::NothingRef<'a>),
Wait(self::AmountRef<'a>),
RunScript(self::ScriptReferenceRef<'a>),
SetTimer(self::SetTimerRef<'a>),
SetVariable(self::SetVariableRef<'a>),
KillAll(self::AmountRef<'a>),
Retreat(self::AmountRef<'a>),
Finish(self::AmountRef<'a>),
Spawn(self::SpawnRef<'a>),
HostCall(self::HostCallRef<'a>),
}
impl<'a> ::core::convert::TryFrom<OpRef<'a>> for Op {
type Error = ::planus::Error;
fn try_from(value: OpRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(match value {
OpRef::Hit(value) => Self::Hit(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Heal(value) => Self::Heal(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Shield(value) => Self::Shield(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::AddBuff(value) => Self::AddBuff(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::RemoveBuff(value) => Self::RemoveBuff(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Move(value) => Self::Move(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Swap(value) => Self::Swap(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Push(value) => Self::Push(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::GainCost(value) => Self::GainCost(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::SwitchIntent(value) => Self::SwitchIntent(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Summon(value) => Self::Summon(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Capture(value) => Self::Capture(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::LayZone(value) => Self::LayZone(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::RunLines(value) => Self::RunLines(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::ChangeMp(value) => Self::ChangeMp(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::UseSkill(value) => Self::UseSkill(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Fell(value) => Self::Fell(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Taunt(value) => Self::Taunt(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Say(value) => Self::Say(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Swallow(value) => Self::Swallow(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Stop(value) => Self::Stop(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Pause(value) => Self::Pause(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Resume(value) => Self::Resume(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Wait(value) => Self::Wait(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::RunScript(value) => Self::RunScript(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::SetTimer(value) => Self::SetTimer(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::SetVariable(value) => Self::SetVariable(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::KillAll(value) => Self::KillAll(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Retreat(value) => Self::Retreat(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Finish(value) => Self::Finish(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::Spawn(value) => Self::Spawn(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
OpRef::HostCall(value) => Self::HostCall(::planus::alloc::boxed::Box::new(::core::convert::TryFrom::try_from(value)?)),
})
}
}
impl<'a> ::planus::TableReadUnion<'a> for OpRef<'a> {
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, tag: u8, field_offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
match tag {
1 => ::core::result::Result::Ok(Self::Hit(::planus::TableRead::from_buffer(buffer, field_offset)?)),2 => ::core::result::Result::Ok(Self::Heal(::planus::TableRead::from_buffer(buffer, field_offset)?)),3 => ::core::result::Result::Ok(Self::Shield(::planus::TableRead::from_buffer(buffer, field_offset)?)),4 => ::core::result::Result::Ok(Self::AddBuff(::planus::TableRead::from_buffer(buffer, field_offset)?)),5 => ::core::result::Result::Ok(Self::RemoveBuff(::planus::TableRead::from_buffer(buffer, field_offset)?)),6 => ::core::result::Result::Ok(Self::Move(::planus::TableRead::from_buffer(buffer, field_offset)?)),7 => ::core::result::Result::Ok(Self::Swap(::planus::TableRead::from_buffer(buffer, field_offset)?)),8 => ::core::result::Result::Ok(Self::Push(::planus::TableRead::from_buffer(buffer, field_offset)?)),9 => ::core::result::Result::Ok(Self::GainCost(::planus::TableRead::from_buffer(buffer, field_offset)?)),10 => ::core::result::Result::Ok(Self::SwitchIntent(::planus::TableRead::from_buffer(buffer, field_offset)?)),11 => ::core::result::Result::Ok(Self::Summon(::planus::TableRead::from_buffer(buffer, field_offset)?)),12 => ::core::result::Result::Ok(Self::Capture(::planus::TableRead::from_buffer(buffer, field_offset)?)),13 => ::core::result::Result::Ok(Self::LayZone(::planus::TableRead::from_buffer(buffer, field_offset)?)),14 => ::core::result::Result::Ok(Self::RunLines(::planus::TableRead::from_buffer(buffer, field_offset)?)),15 => ::core::result::Result::Ok(Self::ChangeMp(::planus::TableRead::from_buffer(buffer, field_offset)?)),16 => ::core::result::Result::Ok(Self::UseSkill(::planus::TableRead::from_buffer(buffer, field_offset)?)),17 => ::core::result::Result::Ok(Self::Fell(::planus::TableRead::from_buffer(buffer, field_offset)?)),18 => ::core::result::Result::Ok(Self::Taunt(::planus::TableRead::from_buffer(buffer, field_offset)?)),19 => ::core::result::Result::Ok(Self::Say(::planus::TableRead::from_buffer(buffer, field_offset)?)),20 => ::core::result::Result::Ok(Self::Swallow(::planus::TableRead::from_buffer(buffer, field_offset)?)),21 => ::core::result::Result::Ok(Self::Stop(::planus::TableRead::from_buffer(buffer, field_offset)?)),22 => ::core::result::Result::Ok(Self::Pause(::planus::TableRead::from_buffer(buffer, field_offset)?)),23 => ::core::result::Result::Ok(Self::Resume(::planus::TableRead::from_buffer(buffer, field_offset)?)),24 => ::core::result::Result::Ok(Self::Wait(::planus::TableRead::from_buffer(buffer, field_offset)?)),25 => ::core::result::Result::Ok(Self::RunScript(::planus::TableRead::from_buffer(buffer, field_offset)?)),26 => ::core::result::Result::Ok(Self::SetTimer(::planus::TableRead::from_buffer(buffer, field_offset)?)),27 => ::core::result::Result::Ok(Self::SetVariable(::planus::TableRead::from_buffer(buffer, field_offset)?)),28 => ::core::result::Result::Ok(Self::KillAll(::planus::TableRead::from_buffer(buffer, field_offset)?)),29 => ::core::result::Result::Ok(Self::Retreat(::planus::TableRead::from_buffer(buffer, field_offset)?)),30 => ::core::result::Result::Ok(Self::Finish(::planus::TableRead::from_buffer(buffer, field_offset)?)),31 => ::core::result::Result::Ok(Self::Spawn(::planus::TableRead::from_buffer(buffer, field_offset)?)),32 => ::core::result::Result::Ok(Self::HostCall(::planus::TableRead::from_buffer(buffer, field_offset)?)),_ => ::core::result::Result::Err(::planus::errors::ErrorKind::UnknownUnionTag { tag }),
}
}
}
impl<'a> ::planus::VectorReadUnion<'a> for OpRef<'a> {
const VECTOR_NAME: &'static str = "[OpRef]";
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Instruction{
pub op: self::Op,
pub to: ::planus::alloc::boxed::Box<self::Who>,
pub caster: ::core::option::Option<::planus::alloc::boxed::Box<self::Who>>,
pub target: ::core::option::Option<::planus::alloc::boxed::Box<self::Who>>,
pub condition: ::planus::alloc::vec::Vec<self::Term>,
pub delay: ::planus::alloc::vec::Vec<self::Term>,
pub line: u32,}
impl Instruction {
#[inline]
pub fn builder() -> InstructionBuilder<()> {
InstructionBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_op: impl ::planus::WriteAsUnion<self::Op>,
field_to: impl ::planus::WriteAs<::planus::Offset<self::Who>>,
field_caster: impl ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
field_target: impl ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
field_condition: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_delay: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_line: impl ::planus::WriteAsDefault<u32, u32>,
) -> ::planus::Offset<Self> {let prepared_op = field_op.prepare(builder);let prepared_to = field_to.prepare(builder);let prepared_caster = field_caster.prepare(builder);let prepared_target = field_target.prepare(builder);let prepared_condition = field_condition.prepare(builder);let prepared_delay = field_delay.prepare(builder);let prepared_line = field_line.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<20> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<self::Op>>(1);table_writer.write_entry::<::planus::Offset<self::Who>>(2);if prepared_caster.is_some() {table_writer.write_entry::<::planus::Offset<self::Who>>(3);}if prepared_target.is_some() {table_writer.write_entry::<::planus::Offset<self::Who>>(4);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(5);table_writer.write_entry::<::planus::Offset<[self::Term]>>(6);if prepared_line.is_some() {table_writer.write_entry::<u32>(7);}table_writer.write_entry::<u8>(0);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_op.offset());object_writer.write::<_, _, 4>(&prepared_to);if let ::core::option::Option::Some(prepared_caster) = prepared_caster {object_writer.write::<_, _, 4>(&prepared_caster);}if let ::core::option::Option::Some(prepared_target) = prepared_target {object_writer.write::<_, _, 4>(&prepared_target);}object_writer.write::<_, _, 4>(&prepared_condition);object_writer.write::<_, _, 4>(&prepared_delay);if let ::core::option::Option::Some(prepared_line) = prepared_line {object_writer.write::<_, _, 4>(&prepared_line);}object_writer.write::<_, _, 1>(&prepared_op.tag());
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Instruction>> for Instruction {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Instruction> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Instruction>> for Instruction {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Instruction>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Instruction> for Instruction {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Instruction> {
Instruction::create(
builder,
&self.op,
&self.to,
&self.caster,
&self.target,
&self.condition,
&self.delay,
self.line,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct InstructionBuilder<State>(State);
impl<
> InstructionBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn op<T0>(self, value: T0) -> InstructionBuilder<(
T0,
)>
where T0: ::planus::WriteAsUnion<self::Op>
{
InstructionBuilder((
value,
))
}
}
impl<
T0,
> InstructionBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn to<T1>(self, value: T1) -> InstructionBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<self::Who>>
{
let (
v0,
) = self.0;InstructionBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> InstructionBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn caster<T2>(self, value: T2) -> InstructionBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>
{
let (
v0,
v1,
) = self.0;InstructionBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn caster_as_null(self) -> InstructionBuilder<(
T0,
T1,
(),
)>
{
self.caster(())
}
}
impl<
T0,
T1,
T2,
> InstructionBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn target<T3>(self, value: T3) -> InstructionBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<::planus::Offset<self::Who>>
{
let (
v0,
v1,
v2,
) = self.0;InstructionBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn target_as_null(self) -> InstructionBuilder<(
T0,
T1,
T2,
(),
)>
{
self.target(())
}
}
impl<
T0,
T1,
T2,
T3,
> InstructionBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn condition<T4>(self, value: T4) -> InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;InstructionBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> InstructionBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn delay<T5>(self, value: T5) -> InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;InstructionBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> InstructionBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn line<T6>(self, value: T6) -> InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;InstructionBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn line_as_default(self) -> InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
::planus::DefaultValue,
)>
{
self.line(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Instruction>
where Self: ::planus::WriteAsOffset<Instruction>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsUnion<self::Op>,
T1: ::planus::WriteAs<::planus::Offset<self::Who>>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
T3: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T6: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAs<::planus::Offset<Instruction>> for InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)> {
type Prepared = ::planus::Offset<Instruction>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Instruction> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsUnion<self::Op>,
T1: ::planus::WriteAs<::planus::Offset<self::Who>>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
T3: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T6: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOptional<::planus::Offset<Instruction>> for InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)> {
type Prepared = ::planus::Offset<Instruction>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Instruction>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsUnion<self::Op>,
T1: ::planus::WriteAs<::planus::Offset<self::Who>>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
T3: ::planus::WriteAsOptional<::planus::Offset<self::Who>>,
T4: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T6: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOffset<Instruction> for InstructionBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Instruction> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = &self.0;Instruction::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
)
}
}
#[derive(Copy, Clone)]
pub struct InstructionRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> InstructionRef<'a> {
#[inline]
pub fn op(&self) -> ::planus::Result<self::OpRef<'a>> {
self.0.access_union_required(0, "Instruction", "op")
}
#[inline]
pub fn to(&self) -> ::planus::Result<self::WhoRef<'a>> {
self.0.access_required(2, "Instruction", "to")
}
#[inline]
pub fn caster(&self) -> ::planus::Result<::core::option::Option<self::WhoRef<'a>>> {
self.0.access(3, "Instruction", "caster")
}
#[inline]
pub fn target(&self) -> ::planus::Result<::core::option::Option<self::WhoRef<'a>>> {
self.0.access(4, "Instruction", "target")
}
#[inline]
pub fn condition(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(5, "Instruction", "condition")
}
#[inline]
pub fn delay(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(6, "Instruction", "delay")
}
#[inline]
pub fn line(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(7, "Instruction", "line")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for InstructionRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("InstructionRef");
f.field("op", &self.op());f.field("to", &self.to());if let ::core::option::Option::Some(field_caster) = self.caster().transpose() {
f.field("caster", &field_caster);
}if let ::core::option::Option::Some(field_target) = self.target().transpose() {
f.field("target", &field_target);
}f.field("condition", &self.condition());f.field("delay", &self.delay());f.field("line", &self.line());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<InstructionRef<'a>> for Instruction {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: InstructionRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
op: ::core::convert::TryInto::try_into(value.op()?)?,to: ::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(value.to()?)?),caster:
if let ::core::option::Option::Some(caster) = value.caster()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(caster)?))
} else {
::core::option::Option::None
}
,target:
if let ::core::option::Option::Some(target) = value.target()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(target)?))
} else {
::core::option::Option::None
}
,condition: value.condition()?.to_vec()?,delay: value.delay()?.to_vec()?,line: ::core::convert::TryInto::try_into(value.line()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for InstructionRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for InstructionRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[InstructionRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Instruction>> for Instruction {
type Value = ::planus::Offset<Instruction>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Instruction>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for InstructionRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[InstructionRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Routine{
pub source: ::planus::alloc::string::String,
pub instructions: ::planus::alloc::vec::Vec<self::Instruction>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Routine {
fn default() -> Self {
Self {
source: ::core::default::Default::default(),
instructions: ::core::default::Default::default(),
}
}
}
impl Routine {
#[inline]
pub fn builder() -> RoutineBuilder<()> {
RoutineBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_source: impl ::planus::WriteAs<::planus::Offset<str>>,
field_instructions: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Instruction>]>>,
) -> ::planus::Offset<Self> {let prepared_source = field_source.prepare(builder);let prepared_instructions = field_instructions.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Instruction>]>>(1);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_source);object_writer.write::<_, _, 4>(&prepared_instructions);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Routine>> for Routine {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Routine> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Routine>> for Routine {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Routine>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Routine> for Routine {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Routine> {
Routine::create(
builder,
&self.source,
&self.instructions,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct RoutineBuilder<State>(State);
impl<
> RoutineBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn source<T0>(self, value: T0) -> RoutineBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
RoutineBuilder((
value,
))
}
}
impl<
T0,
> RoutineBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn instructions<T1>(self, value: T1) -> RoutineBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Instruction>]>>
{
let (
v0,
) = self.0;RoutineBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> RoutineBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Routine>
where Self: ::planus::WriteAsOffset<Routine>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Instruction>]>>,
> ::planus::WriteAs<::planus::Offset<Routine>> for RoutineBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Routine>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Routine> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Instruction>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Routine>> for RoutineBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Routine>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Routine>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Instruction>]>>,
> ::planus::WriteAsOffset<Routine> for RoutineBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Routine> {
let (
v0,
v1,
) = &self.0;Routine::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct RoutineRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> RoutineRef<'a> {
#[inline]
pub fn source(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Routine", "source")
}
#[inline]
pub fn instructions(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::InstructionRef<'a>>>> {
self.0.access_required(1, "Routine", "instructions")
}
}
impl<'a> ::core::fmt::Debug for RoutineRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("RoutineRef");
f.field("source", &self.source());f.field("instructions", &self.instructions());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<RoutineRef<'a>> for Routine {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: RoutineRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
source: ::core::convert::Into::into(value.source()?),instructions: value.instructions()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for RoutineRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for RoutineRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[RoutineRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Routine>> for Routine {
type Value = ::planus::Offset<Routine>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Routine>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for RoutineRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[RoutineRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Rows {
Same = 0,
Adjacent = 1,
All = 2,
Cross = 3,
}
impl Rows {
pub const ENUM_VALUES: [Self; 4] = [Self::Same,Self::Adjacent,Self::All,Self::Cross,];
}
impl ::core::convert::TryFrom<u8> for Rows {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Rows::Same),
1 => ::core::result::Result::Ok(Rows::Adjacent),
2 => ::core::result::Result::Ok(Rows::All),
3 => ::core::result::Result::Ok(Rows::Cross),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Rows> for u8 {
#[inline]
fn from(value: Rows) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Rows {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Rows> for Rows {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Rows> for Rows {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Rows {
*self
}
}
impl ::planus::WriteAsDefault<Rows, Rows> for Rows {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Rows) -> ::core::option::Option<Rows> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Rows> for Rows {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Rows> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Rows {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Rows {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Rows",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Rows> for Rows {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Priority {
Frontmost = 0,
LowestHp = 1,
Tag = 2,
}
impl Priority {
pub const ENUM_VALUES: [Self; 3] = [Self::Frontmost,Self::LowestHp,Self::Tag,];
}
impl ::core::convert::TryFrom<u8> for Priority {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Priority::Frontmost),
1 => ::core::result::Result::Ok(Priority::LowestHp),
2 => ::core::result::Result::Ok(Priority::Tag),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Priority> for u8 {
#[inline]
fn from(value: Priority) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Priority {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Priority> for Priority {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Priority> for Priority {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Priority {
*self
}
}
impl ::planus::WriteAsDefault<Priority, Priority> for Priority {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Priority) -> ::core::option::Option<Priority> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Priority> for Priority {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Priority> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Priority {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Priority {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Priority",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Priority> for Priority {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Range {
pub rows: self::Rows,
pub depth: u8,
pub priority: self::Priority,
pub ignore_cover: bool,
pub max_targets: u8,
pub tag: u32,
}
unsafe impl ::planus::Primitive for Range {
const ALIGNMENT: usize = 4;
const SIZE: usize = 12;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Range> for Range {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<1 , 11>();
self.rows.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<1 , 10>();
self.depth.write(cur, buffer_position - 1);let (cur, cursor) = cursor.split::<1 , 9>();
self.priority.write(cur, buffer_position - 2);let (cur, cursor) = cursor.split::<1 , 8>();
self.ignore_cover.write(cur, buffer_position - 3);let (cur, cursor) = cursor.split::<1 , 7>();
self.max_targets.write(cur, buffer_position - 4);let cursor = cursor.write::<3, 4>([0; 3]);let (cur, cursor) = cursor.split::<4 , 0>();
self.tag.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Range> for Range {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Range> {
unsafe {
builder.write_with(
12,
3,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 12])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Range> for Range {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Range> for Range {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct RangeRef<'a>(::planus::ArrayWithStartOffset<'a, 12>);
impl<'a> RangeRef<'a> {
pub fn rows(&self) -> ::core::result::Result<self::Rows, ::planus::errors::UnknownEnumTag> {
let buffer = self.0.advance_as_array::<1>(0).unwrap();
let value: ::core::result::Result<self::Rows, _> = ::core::convert::TryInto::try_into(u8::from_le_bytes(*buffer.as_array()));
value.map_err(|e| e.with_error_location(
"RangeRef",
"rows",
buffer.offset_from_start,
))
}
pub fn depth(&self) -> u8 {
let buffer = self.0.advance_as_array::<1>(1).unwrap();
u8::from_le_bytes(*buffer.as_array())
}
pub fn priority(&self) -> ::core::result::Result<self::Priority, ::planus::errors::UnknownEnumTag> {
let buffer = self.0.advance_as_array::<1>(2).unwrap();
let value: ::core::result::Result<self::Priority, _> = ::core::convert::TryInto::try_into(u8::from_le_bytes(*buffer.as_array()));
value.map_err(|e| e.with_error_location(
"RangeRef",
"priority",
buffer.offset_from_start,
))
}
pub fn ignore_cover(&self) -> bool {
let buffer = self.0.advance_as_array::<1>(3).unwrap();
buffer.as_array()[0] != 0
}
pub fn max_targets(&self) -> u8 {
let buffer = self.0.advance_as_array::<1>(4).unwrap();
u8::from_le_bytes(*buffer.as_array())
}
pub fn tag(&self) -> u32 {
let buffer = self.0.advance_as_array::<4>(8).unwrap();
u32::from_le_bytes(*buffer.as_array())
}
}
impl<'a> ::core::fmt::Debug for RangeRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("RangeRef");
f.field("rows", &self.rows());f.field("depth", &self.depth());f.field("priority", &self.priority());f.field("ignore_cover", &self.ignore_cover());f.field("max_targets", &self.max_targets());f.field("tag", &self.tag());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 12>> for RangeRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 12>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::TryFrom<RangeRef<'a>> for Range {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: RangeRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
rows:
value.rows()?,depth:
value.depth(),
priority:
value.priority()?,ignore_cover:
value.ignore_cover(),
max_targets:
value.max_targets(),
tag:
value.tag(),
})
}
}
impl<'a> ::planus::TableRead<'a> for RangeRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<12>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for RangeRef<'a> {
const STRIDE: usize = 12;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Range> for Range {
const STRIDE: usize = 12;
type Value = Range;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Range],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 12];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (12 * i) as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum When {
Always = 0,
EnemyInRow = 1,
EmptyRow = 2,
EnemyInAdjacentRow = 3,
AllyInRow = 4,
AllyInFront = 5,
AllyBehind = 6,
EnemiesInRow = 7,
Script = 8,
}
impl When {
pub const ENUM_VALUES: [Self; 9] = [Self::Always,Self::EnemyInRow,Self::EmptyRow,Self::EnemyInAdjacentRow,Self::AllyInRow,Self::AllyInFront,Self::AllyBehind,Self::EnemiesInRow,Self::Script,];
}
impl ::core::convert::TryFrom<u8> for When {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(When::Always),
1 => ::core::result::Result::Ok(When::EnemyInRow),
2 => ::core::result::Result::Ok(When::EmptyRow),
3 => ::core::result::Result::Ok(When::EnemyInAdjacentRow),
4 => ::core::result::Result::Ok(When::AllyInRow),
5 => ::core::result::Result::Ok(When::AllyInFront),
6 => ::core::result::Result::Ok(When::AllyBehind),
7 => ::core::result::Result::Ok(When::EnemiesInRow),
8 => ::core::result::Result::Ok(When::Script),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<When> for u8 {
#[inline]
fn from(value: When) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for When {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<When> for When {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<When> for When {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> When {
*self
}
}
impl ::planus::WriteAsDefault<When, When> for When {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &When) -> ::core::option::Option<When> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<When> for When {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<When> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for When {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for When {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"When",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<When> for When {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Skill{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub period: self::Ratio,
pub when: self::When,
pub min_enemies: u8,
pub max_enemies: u8,
pub condition: ::planus::alloc::vec::Vec<self::Term>,
pub range: self::Range,
pub action: crate::pack::RoutineIndex,
pub idle: ::core::option::Option<crate::pack::RoutineIndex>,
pub aims: bool,
pub damages: bool,
pub gauge: i32,}
impl Skill {
#[inline]
pub fn builder() -> SkillBuilder<()> {
SkillBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_period: impl ::planus::WriteAs<self::Ratio>,
field_when: impl ::planus::WriteAsDefault<self::When, self::When>,
field_min_enemies: impl ::planus::WriteAsDefault<u8, u8>,
field_max_enemies: impl ::planus::WriteAsDefault<u8, u8>,
field_condition: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_range: impl ::planus::WriteAs<self::Range>,
field_action: impl ::planus::WriteAsDefault<u32, u32>,
field_idle: impl ::planus::WriteAsOptional<u32>,
field_aims: impl ::planus::WriteAsDefault<bool, bool>,
field_damages: impl ::planus::WriteAsDefault<bool, bool>,
field_gauge: impl ::planus::WriteAsDefault<i32, i32>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_period = field_period.prepare(builder);let prepared_when = field_when.prepare(builder, &self::When::Always);let prepared_min_enemies = field_min_enemies.prepare(builder, &0);let prepared_max_enemies = field_max_enemies.prepare(builder, &255);let prepared_condition = field_condition.prepare(builder);let prepared_range = field_range.prepare(builder);let prepared_action = field_action.prepare(builder, &0);let prepared_idle = field_idle.prepare(builder);let prepared_aims = field_aims.prepare(builder, &false);let prepared_damages = field_damages.prepare(builder, &false);let prepared_gauge = field_gauge.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<30> = ::core::default::Default::default();
table_writer.write_entry::<self::Ratio>(2);table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(6);table_writer.write_entry::<self::Range>(7);if prepared_action.is_some() {table_writer.write_entry::<u32>(8);}if prepared_idle.is_some() {table_writer.write_entry::<u32>(9);}if prepared_gauge.is_some() {table_writer.write_entry::<i32>(12);}if prepared_when.is_some() {table_writer.write_entry::<self::When>(3);}if prepared_min_enemies.is_some() {table_writer.write_entry::<u8>(4);}if prepared_max_enemies.is_some() {table_writer.write_entry::<u8>(5);}if prepared_aims.is_some() {table_writer.write_entry::<bool>(10);}if prepared_damages.is_some() {table_writer.write_entry::<bool>(11);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 16>(&prepared_period);object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}object_writer.write::<_, _, 4>(&prepared_condition);object_writer.write::<_, _, 12>(&prepared_range);if let ::core::option::Option::Some(prepared_action) = prepared_action {object_writer.write::<_, _, 4>(&prepared_action);}if let ::core::option::Option::Some(prepared_idle) = prepared_idle {object_writer.write::<_, _, 4>(&prepared_idle);}if let ::core::option::Option::Some(prepared_gauge) = prepared_gauge {object_writer.write::<_, _, 4>(&prepared_gauge);}if let ::core::option::Option::Some(prepared_when) = prepared_when {object_writer.write::<_, _, 1>(&prepared_when);}if let ::core::option::Option::Some(prepared_min_enemies) = prepared_min_enemies {object_writer.write::<_, _, 1>(&prepared_min_enemies);}if let ::core::option::Option::Some(prepared_max_enemies) = prepared_max_enemies {object_writer.write::<_, _, 1>(&prepared_max_enemies);}if let ::core::option::Option::Some(prepared_aims) = prepared_aims {object_writer.write::<_, _, 1>(&prepared_aims);}if let ::core::option::Option::Some(prepared_damages) = prepared_damages {object_writer.write::<_, _, 1>(&prepared_damages);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Skill>> for Skill {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Skill> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Skill>> for Skill {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Skill>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Skill> for Skill {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Skill> {
Skill::create(
builder,
&self.id,
&self.info,
self.period,
self.when,
self.min_enemies,
self.max_enemies,
&self.condition,
self.range,
self.action,
self.idle,
self.aims,
self.damages,
self.gauge,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct SkillBuilder<State>(State);
impl<
> SkillBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> SkillBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
SkillBuilder((
value,
))
}
}
impl<
T0,
> SkillBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> SkillBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;SkillBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> SkillBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> SkillBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn period<T2>(self, value: T2) -> SkillBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
) = self.0;SkillBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> SkillBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn when<T3>(self, value: T3) -> SkillBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<self::When, self::When>
{
let (
v0,
v1,
v2,
) = self.0;SkillBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn when_as_default(self) -> SkillBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.when(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn min_enemies<T4>(self, value: T4) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
v3,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn min_enemies_as_default(self) -> SkillBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.min_enemies(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn max_enemies<T5>(self, value: T5) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn max_enemies_as_default(self) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
::planus::DefaultValue,
)>
{
self.max_enemies(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn condition<T6>(self, value: T6) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn range<T7>(self, value: T7) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAs<self::Range>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn action<T8>(self, value: T8) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn action_as_default(self) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
::planus::DefaultValue,
)>
{
self.action(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn idle<T9>(self, value: T9) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn idle_as_null(self) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
(),
)>
{
self.idle(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn aims<T10>(self, value: T10) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn aims_as_default(self) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
::planus::DefaultValue,
)>
{
self.aims(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn damages<T11>(self, value: T11) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)>
where T11: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn damages_as_default(self) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
::planus::DefaultValue,
)>
{
self.damages(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
> SkillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn gauge<T12>(self, value: T12) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)>
where T12: ::planus::WriteAsDefault<i32, i32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
) = self.0;SkillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn gauge_as_default(self) -> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
::planus::DefaultValue,
)>
{
self.gauge(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
> SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Skill>
where Self: ::planus::WriteAsOffset<Skill>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<self::Ratio>,
T3: ::planus::WriteAsDefault<self::When, self::When>,
T4: ::planus::WriteAsDefault<u8, u8>,
T5: ::planus::WriteAsDefault<u8, u8>,
T6: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T7: ::planus::WriteAs<self::Range>,
T8: ::planus::WriteAsDefault<u32, u32>,
T9: ::planus::WriteAsOptional<u32>,
T10: ::planus::WriteAsDefault<bool, bool>,
T11: ::planus::WriteAsDefault<bool, bool>,
T12: ::planus::WriteAsDefault<i32, i32>,
> ::planus::WriteAs<::planus::Offset<Skill>> for SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
type Prepared = ::planus::Offset<Skill>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Skill> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<self::Ratio>,
T3: ::planus::WriteAsDefault<self::When, self::When>,
T4: ::planus::WriteAsDefault<u8, u8>,
T5: ::planus::WriteAsDefault<u8, u8>,
T6: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T7: ::planus::WriteAs<self::Range>,
T8: ::planus::WriteAsDefault<u32, u32>,
T9: ::planus::WriteAsOptional<u32>,
T10: ::planus::WriteAsDefault<bool, bool>,
T11: ::planus::WriteAsDefault<bool, bool>,
T12: ::planus::WriteAsDefault<i32, i32>,
> ::planus::WriteAsOptional<::planus::Offset<Skill>> for SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
type Prepared = ::planus::Offset<Skill>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Skill>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<self::Ratio>,
T3: ::planus::WriteAsDefault<self::When, self::When>,
T4: ::planus::WriteAsDefault<u8, u8>,
T5: ::planus::WriteAsDefault<u8, u8>,
T6: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T7: ::planus::WriteAs<self::Range>,
T8: ::planus::WriteAsDefault<u32, u32>,
T9: ::planus::WriteAsOptional<u32>,
T10: ::planus::WriteAsDefault<bool, bool>,
T11: ::planus::WriteAsDefault<bool, bool>,
T12: ::planus::WriteAsDefault<i32, i32>,
> ::planus::WriteAsOffset<Skill> for SkillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Skill> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
) = &self.0;Skill::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
)
}
}
#[derive(Copy, Clone)]
pub struct SkillRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> SkillRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Skill", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Skill", "info")
}
#[inline]
pub fn period(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(2, "Skill", "period")
}
#[inline]
pub fn when(&self) -> ::planus::Result<self::When> {
::core::result::Result::Ok(
self.0.access(3, "Skill", "when")
?.unwrap_or(self::When::Always))
}
#[inline]
pub fn min_enemies(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(4, "Skill", "min_enemies")
?.unwrap_or(0))
}
#[inline]
pub fn max_enemies(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(5, "Skill", "max_enemies")
?.unwrap_or(255))
}
#[inline]
pub fn condition(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(6, "Skill", "condition")
}
#[inline]
pub fn range(&self) -> ::planus::Result<self::RangeRef<'a>> {
self.0.access_required(7, "Skill", "range")
}
#[inline]
pub fn action(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(8, "Skill", "action")
?.unwrap_or(0))
}
#[inline]
pub fn idle(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(9, "Skill", "idle")
}
#[inline]
pub fn aims(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(10, "Skill", "aims")
?.unwrap_or(false))
}
#[inline]
pub fn damages(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(11, "Skill", "damages")
?.unwrap_or(false))
}
#[inline]
pub fn gauge(&self) -> ::planus::Result<i32> {
::core::result::Result::Ok(
self.0.access(12, "Skill", "gauge")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for SkillRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("SkillRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("period", &self.period());f.field("when", &self.when());f.field("min_enemies", &self.min_enemies());f.field("max_enemies", &self.max_enemies());f.field("condition", &self.condition());f.field("range", &self.range());f.field("action", &self.action());if let ::core::option::Option::Some(field_idle) = self.idle().transpose() {
f.field("idle", &field_idle);
}f.field("aims", &self.aims());f.field("damages", &self.damages());f.field("gauge", &self.gauge());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<SkillRef<'a>> for Skill {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: SkillRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,period: ::core::convert::Into::into(value.period()?),when: ::core::convert::TryInto::try_into(value.when()?)?,min_enemies: ::core::convert::TryInto::try_into(value.min_enemies()?)?,max_enemies: ::core::convert::TryInto::try_into(value.max_enemies()?)?,condition: value.condition()?.to_vec()?,range: ::core::convert::TryInto::try_into(value.range()?)?,action: ::core::convert::TryInto::try_into(value.action()?)?,idle:
if let ::core::option::Option::Some(idle) = value.idle()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(idle)?)
} else {
::core::option::Option::None
}
,aims: ::core::convert::TryInto::try_into(value.aims()?)?,damages: ::core::convert::TryInto::try_into(value.damages()?)?,gauge: ::core::convert::TryInto::try_into(value.gauge()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for SkillRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for SkillRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[SkillRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Skill>> for Skill {
type Value = ::planus::Offset<Skill>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Skill>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for SkillRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[SkillRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Modifier {
pub stat: u32,
pub value: self::Ratio,
}
unsafe impl ::planus::Primitive for Modifier {
const ALIGNMENT: usize = 8;
const SIZE: usize = 24;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Modifier> for Modifier {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<4 , 20>();
self.stat.write(cur, buffer_position - 0);let cursor = cursor.write::<4, 16>([0; 4]);let (cur, cursor) = cursor.split::<16 , 0>();
self.value.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Modifier> for Modifier {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Modifier> {
unsafe {
builder.write_with(
24,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 24])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Modifier> for Modifier {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Modifier> for Modifier {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct ModifierRef<'a>(::planus::ArrayWithStartOffset<'a, 24>);
impl<'a> ModifierRef<'a> {
pub fn stat(&self) -> u32 {
let buffer = self.0.advance_as_array::<4>(0).unwrap();
u32::from_le_bytes(*buffer.as_array())
}
pub fn value(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(8).unwrap();
::core::convert::From::from(buffer)
}
}
impl<'a> ::core::fmt::Debug for ModifierRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ModifierRef");
f.field("stat", &self.stat());f.field("value", &self.value());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 24>> for ModifierRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 24>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<ModifierRef<'a>> for Modifier {
#[allow(unreachable_code)]
fn from(value: ModifierRef<'a>) -> Self {
Self {
stat:
value.stat(),
value:
::core::convert::From::from(value.value()),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<ModifierRef<'a>> for ModifierRef<'b> {
fn eq(&self, other: &ModifierRef<'_>) -> bool {
self.stat() == other.stat() &&
self.value() == other.value()
}
}
impl<'a> ::core::cmp::Eq for ModifierRef<'a> {}
impl<'a, 'b> ::core::cmp::PartialOrd<ModifierRef<'a>> for ModifierRef<'b> {
fn partial_cmp(&self, other: &ModifierRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
::core::option::Option::Some(::core::cmp::Ord::cmp(self, other))
}
}
impl<'a> ::core::cmp::Ord for ModifierRef<'a> {
fn cmp(&self, other: &ModifierRef<'_>) -> ::core::cmp::Ordering {
self.stat().cmp(&other.stat())
.then_with(|| self.value().cmp(&other.value()))
}
}
impl<'a> ::core::hash::Hash for ModifierRef<'a> {
fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
self.stat().hash(state);self.value().hash(state);
}
}
impl<'a> ::planus::TableRead<'a> for ModifierRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<24>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for ModifierRef<'a> {
const STRIDE: usize = 24;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Modifier> for Modifier {
const STRIDE: usize = 24;
type Value = Modifier;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Modifier],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 24];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (24 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Character{
pub soul: ::core::option::Option<crate::pack::SkillIndex>,
pub gauge: u8,
pub summon: ::core::option::Option<crate::pack::UnitDefinitionIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Character {
fn default() -> Self {
Self {
soul: ::core::default::Default::default(),
gauge: 50,
summon: ::core::default::Default::default(),
}
}
}
impl Character {
#[inline]
pub fn builder() -> CharacterBuilder<()> {
CharacterBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_soul: impl ::planus::WriteAsOptional<u32>,
field_gauge: impl ::planus::WriteAsDefault<u8, u8>,
field_summon: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_soul = field_soul.prepare(builder);let prepared_gauge = field_gauge.prepare(builder, &50);let prepared_summon = field_summon.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
if prepared_soul.is_some() {table_writer.write_entry::<u32>(0);}if prepared_summon.is_some() {table_writer.write_entry::<u32>(2);}if prepared_gauge.is_some() {table_writer.write_entry::<u8>(1);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_soul) = prepared_soul {object_writer.write::<_, _, 4>(&prepared_soul);}if let ::core::option::Option::Some(prepared_summon) = prepared_summon {object_writer.write::<_, _, 4>(&prepared_summon);}if let ::core::option::Option::Some(prepared_gauge) = prepared_gauge {object_writer.write::<_, _, 1>(&prepared_gauge);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Character>> for Character {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Character> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Character>> for Character {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Character>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Character> for Character {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Character> {
Character::create(
builder,
self.soul,
self.gauge,
self.summon,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct CharacterBuilder<State>(State);
impl<
> CharacterBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn soul<T0>(self, value: T0) -> CharacterBuilder<(
T0,
)>
where T0: ::planus::WriteAsOptional<u32>
{
CharacterBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn soul_as_null(self) -> CharacterBuilder<(
(),
)>
{
self.soul(())
}
}
impl<
T0,
> CharacterBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn gauge<T1>(self, value: T1) -> CharacterBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
) = self.0;CharacterBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn gauge_as_default(self) -> CharacterBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.gauge(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> CharacterBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn summon<T2>(self, value: T2) -> CharacterBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
) = self.0;CharacterBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn summon_as_null(self) -> CharacterBuilder<(
T0,
T1,
(),
)>
{
self.summon(())
}
}
impl<
T0,
T1,
T2,
> CharacterBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Character>
where Self: ::planus::WriteAsOffset<Character>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<Character>> for CharacterBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Character>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Character> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<Character>> for CharacterBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Character>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Character>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsOptional<u32>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<Character> for CharacterBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Character> {
let (
v0,
v1,
v2,
) = &self.0;Character::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct CharacterRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> CharacterRef<'a> {
#[inline]
pub fn soul(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(0, "Character", "soul")
}
#[inline]
pub fn gauge(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(1, "Character", "gauge")
?.unwrap_or(50))
}
#[inline]
pub fn summon(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(2, "Character", "summon")
}
}
impl<'a> ::core::fmt::Debug for CharacterRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("CharacterRef");
if let ::core::option::Option::Some(field_soul) = self.soul().transpose() {
f.field("soul", &field_soul);
}f.field("gauge", &self.gauge());if let ::core::option::Option::Some(field_summon) = self.summon().transpose() {
f.field("summon", &field_summon);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<CharacterRef<'a>> for Character {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: CharacterRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
soul:
if let ::core::option::Option::Some(soul) = value.soul()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(soul)?)
} else {
::core::option::Option::None
}
,gauge: ::core::convert::TryInto::try_into(value.gauge()?)?,summon:
if let ::core::option::Option::Some(summon) = value.summon()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(summon)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for CharacterRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for CharacterRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[CharacterRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Character>> for Character {
type Value = ::planus::Offset<Character>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Character>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for CharacterRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[CharacterRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Phase{
pub hp_percent: self::Ratio,
pub range: self::Range,
pub routine: crate::pack::RoutineIndex,}
impl Phase {
#[inline]
pub fn builder() -> PhaseBuilder<()> {
PhaseBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_hp_percent: impl ::planus::WriteAs<self::Ratio>,
field_range: impl ::planus::WriteAs<self::Range>,
field_routine: impl ::planus::WriteAsDefault<u32, u32>,
) -> ::planus::Offset<Self> {let prepared_hp_percent = field_hp_percent.prepare(builder);let prepared_range = field_range.prepare(builder);let prepared_routine = field_routine.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<self::Ratio>(0);table_writer.write_entry::<self::Range>(1);if prepared_routine.is_some() {table_writer.write_entry::<u32>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 16>(&prepared_hp_percent);object_writer.write::<_, _, 12>(&prepared_range);if let ::core::option::Option::Some(prepared_routine) = prepared_routine {object_writer.write::<_, _, 4>(&prepared_routine);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Phase>> for Phase {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phase> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Phase>> for Phase {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Phase>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Phase> for Phase {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phase> {
Phase::create(
builder,
self.hp_percent,
self.range,
self.routine,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PhaseBuilder<State>(State);
impl<
> PhaseBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn hp_percent<T0>(self, value: T0) -> PhaseBuilder<(
T0,
)>
where T0: ::planus::WriteAs<self::Ratio>
{
PhaseBuilder((
value,
))
}
}
impl<
T0,
> PhaseBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn range<T1>(self, value: T1) -> PhaseBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<self::Range>
{
let (
v0,
) = self.0;PhaseBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> PhaseBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn routine<T2>(self, value: T2) -> PhaseBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;PhaseBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn routine_as_default(self) -> PhaseBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.routine(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> PhaseBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phase>
where Self: ::planus::WriteAsOffset<Phase>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<self::Ratio>,
T1: ::planus::WriteAs<self::Range>,
T2: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAs<::planus::Offset<Phase>> for PhaseBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Phase>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phase> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<self::Ratio>,
T1: ::planus::WriteAs<self::Range>,
T2: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOptional<::planus::Offset<Phase>> for PhaseBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Phase>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Phase>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<self::Ratio>,
T1: ::planus::WriteAs<self::Range>,
T2: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOffset<Phase> for PhaseBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Phase> {
let (
v0,
v1,
v2,
) = &self.0;Phase::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct PhaseRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PhaseRef<'a> {
#[inline]
pub fn hp_percent(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(0, "Phase", "hp_percent")
}
#[inline]
pub fn range(&self) -> ::planus::Result<self::RangeRef<'a>> {
self.0.access_required(1, "Phase", "range")
}
#[inline]
pub fn routine(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "Phase", "routine")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for PhaseRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PhaseRef");
f.field("hp_percent", &self.hp_percent());f.field("range", &self.range());f.field("routine", &self.routine());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PhaseRef<'a>> for Phase {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PhaseRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
hp_percent: ::core::convert::Into::into(value.hp_percent()?),range: ::core::convert::TryInto::try_into(value.range()?)?,routine: ::core::convert::TryInto::try_into(value.routine()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for PhaseRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PhaseRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PhaseRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Phase>> for Phase {
type Value = ::planus::Offset<Phase>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Phase>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PhaseRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PhaseRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Unit{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub stats: ::planus::alloc::vec::Vec<self::Ratio>,
pub attributes: ::planus::alloc::vec::Vec<self::Modifier>,
pub intents: ::planus::alloc::vec::Vec<crate::pack::SkillIndex>,
pub tags: ::planus::alloc::vec::Vec<crate::pack::NameIndex>,
pub script: ::core::option::Option<crate::pack::ScriptIndex>,
pub coins: u32,
pub color: ::core::option::Option<u32>,
pub sprite: ::core::option::Option<::planus::alloc::string::String>,
pub sprite_package: ::core::option::Option<::planus::alloc::string::String>,
pub character: ::core::option::Option<::planus::alloc::boxed::Box<self::Character>>,
pub phases: ::core::option::Option<::planus::alloc::vec::Vec<self::Phase>>,
pub sizes: u8,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Unit {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
stats: ::core::default::Default::default(),
attributes: ::core::default::Default::default(),
intents: ::core::default::Default::default(),
tags: ::core::default::Default::default(),
script: ::core::default::Default::default(),
coins: 0,
color: ::core::default::Default::default(),
sprite: ::core::default::Default::default(),
sprite_package: ::core::default::Default::default(),
character: ::core::default::Default::default(),
phases: ::core::default::Default::default(),
sizes: 0,
}
}
}
impl Unit {
#[inline]
pub fn builder() -> UnitBuilder<()> {
UnitBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_stats: impl ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
field_attributes: impl ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
field_intents: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_tags: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_script: impl ::planus::WriteAsOptional<u32>,
field_coins: impl ::planus::WriteAsDefault<u32, u32>,
field_color: impl ::planus::WriteAsOptional<u32>,
field_sprite: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
field_sprite_package: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
field_character: impl ::planus::WriteAsOptional<::planus::Offset<self::Character>>,
field_phases: impl ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Phase>]>>,
field_sizes: impl ::planus::WriteAsDefault<u8, u8>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_stats = field_stats.prepare(builder);let prepared_attributes = field_attributes.prepare(builder);let prepared_intents = field_intents.prepare(builder);let prepared_tags = field_tags.prepare(builder);let prepared_script = field_script.prepare(builder);let prepared_coins = field_coins.prepare(builder, &0);let prepared_color = field_color.prepare(builder);let prepared_sprite = field_sprite.prepare(builder);let prepared_sprite_package = field_sprite_package.prepare(builder);let prepared_character = field_character.prepare(builder);let prepared_phases = field_phases.prepare(builder);let prepared_sizes = field_sizes.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<32> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}table_writer.write_entry::<::planus::Offset<[self::Ratio]>>(2);table_writer.write_entry::<::planus::Offset<[self::Modifier]>>(3);table_writer.write_entry::<::planus::Offset<[u32]>>(4);table_writer.write_entry::<::planus::Offset<[u32]>>(5);if prepared_script.is_some() {table_writer.write_entry::<u32>(6);}if prepared_coins.is_some() {table_writer.write_entry::<u32>(7);}if prepared_color.is_some() {table_writer.write_entry::<u32>(8);}if prepared_sprite.is_some() {table_writer.write_entry::<::planus::Offset<str>>(9);}if prepared_sprite_package.is_some() {table_writer.write_entry::<::planus::Offset<str>>(10);}if prepared_character.is_some() {table_writer.write_entry::<::planus::Offset<self::Character>>(11);}if prepared_phases.is_some() {table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Phase>]>>(12);}if prepared_sizes.is_some() {table_writer.write_entry::<u8>(13);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}object_writer.write::<_, _, 4>(&prepared_stats);object_writer.write::<_, _, 4>(&prepared_attributes);object_writer.write::<_, _, 4>(&prepared_intents);object_writer.write::<_, _, 4>(&prepared_tags);if let ::core::option::Option::Some(prepared_script) = prepared_script {object_writer.write::<_, _, 4>(&prepared_script);}if let ::core::option::Option::Some(prepared_coins) = prepared_coins {object_writer.write::<_, _, 4>(&prepared_coins);}if let ::core::option::Option::Some(prepared_color) = prepared_color {object_writer.write::<_, _, 4>(&prepared_color);}if let ::core::option::Option::Some(prepared_sprite) = prepared_sprite {object_writer.write::<_, _, 4>(&prepared_sprite);}if let ::core::option::Option::Some(prepared_sprite_package) = prepared_sprite_package {object_writer.write::<_, _, 4>(&prepared_sprite_package);}if let ::core::option::Option::Some(prepared_character) = prepared_character {object_writer.write::<_, _, 4>(&prepared_character);}if let ::core::option::Option::Some(prepared_phases) = prepared_phases {object_writer.write::<_, _, 4>(&prepared_phases);}if let ::core::option::Option::Some(prepared_sizes) = prepared_sizes {object_writer.write::<_, _, 1>(&prepared_sizes);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Unit>> for Unit {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unit> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Unit>> for Unit {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Unit>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Unit> for Unit {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unit> {
Unit::create(
builder,
&self.id,
&self.info,
&self.stats,
&self.attributes,
&self.intents,
&self.tags,
self.script,
self.coins,
self.color,
&self.sprite,
&self.sprite_package,
&self.character,
&self.phases,
self.sizes,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct UnitBuilder<State>(State);
impl<
> UnitBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> UnitBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
UnitBuilder((
value,
))
}
}
impl<
T0,
> UnitBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> UnitBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;UnitBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> UnitBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> UnitBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn stats<T2>(self, value: T2) -> UnitBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>
{
let (
v0,
v1,
) = self.0;UnitBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> UnitBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn attributes<T3>(self, value: T3) -> UnitBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>
{
let (
v0,
v1,
v2,
) = self.0;UnitBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn intents<T4>(self, value: T4) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn tags<T5>(self, value: T5) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn script<T6>(self, value: T6) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn script_as_null(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
(),
)>
{
self.script(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn coins<T7>(self, value: T7) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn coins_as_default(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
::planus::DefaultValue,
)>
{
self.coins(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn color<T8>(self, value: T8) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn color_as_null(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
(),
)>
{
self.color(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn sprite<T9>(self, value: T9) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn sprite_as_null(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
(),
)>
{
self.sprite(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn sprite_package<T10>(self, value: T10) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn sprite_package_as_null(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
(),
)>
{
self.sprite_package(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn character<T11>(self, value: T11) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)>
where T11: ::planus::WriteAsOptional<::planus::Offset<self::Character>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn character_as_null(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
(),
)>
{
self.character(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn phases<T12>(self, value: T12) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)>
where T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Phase>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn phases_as_null(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
(),
)>
{
self.phases(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
> UnitBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn sizes<T13>(self, value: T13) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)>
where T13: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
) = self.0;UnitBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn sizes_as_default(self) -> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
::planus::DefaultValue,
)>
{
self.sizes(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
> UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unit>
where Self: ::planus::WriteAsOffset<Unit>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAsOptional<u32>,
T7: ::planus::WriteAsDefault<u32, u32>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T10: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T11: ::planus::WriteAsOptional<::planus::Offset<self::Character>>,
T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Phase>]>>,
T13: ::planus::WriteAsDefault<u8, u8>,
> ::planus::WriteAs<::planus::Offset<Unit>> for UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
type Prepared = ::planus::Offset<Unit>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unit> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAsOptional<u32>,
T7: ::planus::WriteAsDefault<u32, u32>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T10: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T11: ::planus::WriteAsOptional<::planus::Offset<self::Character>>,
T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Phase>]>>,
T13: ::planus::WriteAsDefault<u8, u8>,
> ::planus::WriteAsOptional<::planus::Offset<Unit>> for UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
type Prepared = ::planus::Offset<Unit>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Unit>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
T3: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAsOptional<u32>,
T7: ::planus::WriteAsDefault<u32, u32>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T10: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T11: ::planus::WriteAsOptional<::planus::Offset<self::Character>>,
T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Phase>]>>,
T13: ::planus::WriteAsDefault<u8, u8>,
> ::planus::WriteAsOffset<Unit> for UnitBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unit> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
) = &self.0;Unit::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
)
}
}
#[derive(Copy, Clone)]
pub struct UnitRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> UnitRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Unit", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Unit", "info")
}
#[inline]
pub fn stats(&self) -> ::planus::Result<::planus::Vector<'a, self::RatioRef<'a>>> {
self.0.access_required(2, "Unit", "stats")
}
#[inline]
pub fn attributes(&self) -> ::planus::Result<::planus::Vector<'a, self::ModifierRef<'a>>> {
self.0.access_required(3, "Unit", "attributes")
}
#[inline]
pub fn intents(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(4, "Unit", "intents")
}
#[inline]
pub fn tags(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(5, "Unit", "tags")
}
#[inline]
pub fn script(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(6, "Unit", "script")
}
#[inline]
pub fn coins(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(7, "Unit", "coins")
?.unwrap_or(0))
}
#[inline]
pub fn color(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(8, "Unit", "color")
}
#[inline]
pub fn sprite(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(9, "Unit", "sprite")
}
#[inline]
pub fn sprite_package(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(10, "Unit", "sprite_package")
}
#[inline]
pub fn character(&self) -> ::planus::Result<::core::option::Option<self::CharacterRef<'a>>> {
self.0.access(11, "Unit", "character")
}
#[inline]
pub fn phases(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, ::planus::Result<self::PhaseRef<'a>>>>> {
self.0.access(12, "Unit", "phases")
}
#[inline]
pub fn sizes(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(13, "Unit", "sizes")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for UnitRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("UnitRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("stats", &self.stats());f.field("attributes", &self.attributes());f.field("intents", &self.intents());f.field("tags", &self.tags());if let ::core::option::Option::Some(field_script) = self.script().transpose() {
f.field("script", &field_script);
}f.field("coins", &self.coins());if let ::core::option::Option::Some(field_color) = self.color().transpose() {
f.field("color", &field_color);
}if let ::core::option::Option::Some(field_sprite) = self.sprite().transpose() {
f.field("sprite", &field_sprite);
}if let ::core::option::Option::Some(field_sprite_package) = self.sprite_package().transpose() {
f.field("sprite_package", &field_sprite_package);
}if let ::core::option::Option::Some(field_character) = self.character().transpose() {
f.field("character", &field_character);
}if let ::core::option::Option::Some(field_phases) = self.phases().transpose() {
f.field("phases", &field_phases);
}f.field("sizes", &self.sizes());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<UnitRef<'a>> for Unit {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: UnitRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,stats: value.stats()?.to_vec()?,attributes: value.attributes()?.to_vec()?,intents: value.intents()?.to_vec()?,tags: value.tags()?.to_vec()?,script:
if let ::core::option::Option::Some(script) = value.script()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(script)?)
} else {
::core::option::Option::None
}
,coins: ::core::convert::TryInto::try_into(value.coins()?)?,color:
if let ::core::option::Option::Some(color) = value.color()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(color)?)
} else {
::core::option::Option::None
}
,sprite:
value.sprite()?.map(::core::convert::Into::into)
,sprite_package:
value.sprite_package()?.map(::core::convert::Into::into)
,character:
if let ::core::option::Option::Some(character) = value.character()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(character)?))
} else {
::core::option::Option::None
}
,phases:
if let ::core::option::Option::Some(phases) = value.phases()? {
::core::option::Option::Some(phases.to_vec_result()?)
} else {
::core::option::Option::None
}
,sizes: ::core::convert::TryInto::try_into(value.sizes()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for UnitRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for UnitRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[UnitRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Unit>> for Unit {
type Value = ::planus::Offset<Unit>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Unit>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for UnitRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[UnitRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Buff{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub turns: ::core::option::Option<u32>,
pub max_stacks: u32,
pub add: ::planus::alloc::vec::Vec<self::Modifier>,
pub percent: ::planus::alloc::vec::Vec<self::Modifier>,
pub status: ::core::option::Option<self::Status>,
pub each_turn: ::core::option::Option<crate::pack::RoutineIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Buff {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
turns: ::core::default::Default::default(),
max_stacks: 1,
add: ::core::default::Default::default(),
percent: ::core::default::Default::default(),
status: ::core::default::Default::default(),
each_turn: ::core::default::Default::default(),
}
}
}
impl Buff {
#[inline]
pub fn builder() -> BuffBuilder<()> {
BuffBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_turns: impl ::planus::WriteAsOptional<u32>,
field_max_stacks: impl ::planus::WriteAsDefault<u32, u32>,
field_add: impl ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
field_percent: impl ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
field_status: impl ::planus::WriteAsOptional<self::Status>,
field_each_turn: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_turns = field_turns.prepare(builder);let prepared_max_stacks = field_max_stacks.prepare(builder, &1);let prepared_add = field_add.prepare(builder);let prepared_percent = field_percent.prepare(builder);let prepared_status = field_status.prepare(builder);let prepared_each_turn = field_each_turn.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<20> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_turns.is_some() {table_writer.write_entry::<u32>(2);}if prepared_max_stacks.is_some() {table_writer.write_entry::<u32>(3);}table_writer.write_entry::<::planus::Offset<[self::Modifier]>>(4);table_writer.write_entry::<::planus::Offset<[self::Modifier]>>(5);if prepared_each_turn.is_some() {table_writer.write_entry::<u32>(7);}if prepared_status.is_some() {table_writer.write_entry::<self::Status>(6);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_turns) = prepared_turns {object_writer.write::<_, _, 4>(&prepared_turns);}if let ::core::option::Option::Some(prepared_max_stacks) = prepared_max_stacks {object_writer.write::<_, _, 4>(&prepared_max_stacks);}object_writer.write::<_, _, 4>(&prepared_add);object_writer.write::<_, _, 4>(&prepared_percent);if let ::core::option::Option::Some(prepared_each_turn) = prepared_each_turn {object_writer.write::<_, _, 4>(&prepared_each_turn);}if let ::core::option::Option::Some(prepared_status) = prepared_status {object_writer.write::<_, _, 1>(&prepared_status);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Buff>> for Buff {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Buff> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Buff>> for Buff {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Buff>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Buff> for Buff {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Buff> {
Buff::create(
builder,
&self.id,
&self.info,
self.turns,
self.max_stacks,
&self.add,
&self.percent,
self.status,
self.each_turn,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct BuffBuilder<State>(State);
impl<
> BuffBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> BuffBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
BuffBuilder((
value,
))
}
}
impl<
T0,
> BuffBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> BuffBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;BuffBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> BuffBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> BuffBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn turns<T2>(self, value: T2) -> BuffBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
) = self.0;BuffBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn turns_as_null(self) -> BuffBuilder<(
T0,
T1,
(),
)>
{
self.turns(())
}
}
impl<
T0,
T1,
T2,
> BuffBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn max_stacks<T3>(self, value: T3) -> BuffBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
) = self.0;BuffBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn max_stacks_as_default(self) -> BuffBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.max_stacks(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> BuffBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn add<T4>(self, value: T4) -> BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;BuffBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> BuffBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn percent<T5>(self, value: T5) -> BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;BuffBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> BuffBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn status<T6>(self, value: T6) -> BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsOptional<self::Status>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;BuffBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn status_as_null(self) -> BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
(),
)>
{
self.status(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> BuffBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn each_turn<T7>(self, value: T7) -> BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;BuffBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn each_turn_as_null(self) -> BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
(),
)>
{
self.each_turn(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Buff>
where Self: ::planus::WriteAsOffset<Buff>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T6: ::planus::WriteAsOptional<self::Status>,
T7: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<Buff>> for BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)> {
type Prepared = ::planus::Offset<Buff>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Buff> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T6: ::planus::WriteAsOptional<self::Status>,
T7: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<Buff>> for BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)> {
type Prepared = ::planus::Offset<Buff>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Buff>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::Modifier]>>,
T6: ::planus::WriteAsOptional<self::Status>,
T7: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<Buff> for BuffBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Buff> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = &self.0;Buff::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
)
}
}
#[derive(Copy, Clone)]
pub struct BuffRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> BuffRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Buff", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Buff", "info")
}
#[inline]
pub fn turns(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(2, "Buff", "turns")
}
#[inline]
pub fn max_stacks(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(3, "Buff", "max_stacks")
?.unwrap_or(1))
}
#[inline]
pub fn add(&self) -> ::planus::Result<::planus::Vector<'a, self::ModifierRef<'a>>> {
self.0.access_required(4, "Buff", "add")
}
#[inline]
pub fn percent(&self) -> ::planus::Result<::planus::Vector<'a, self::ModifierRef<'a>>> {
self.0.access_required(5, "Buff", "percent")
}
#[inline]
pub fn status(&self) -> ::planus::Result<::core::option::Option<self::Status>> {
self.0.access(6, "Buff", "status")
}
#[inline]
pub fn each_turn(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(7, "Buff", "each_turn")
}
}
impl<'a> ::core::fmt::Debug for BuffRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("BuffRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}if let ::core::option::Option::Some(field_turns) = self.turns().transpose() {
f.field("turns", &field_turns);
}f.field("max_stacks", &self.max_stacks());f.field("add", &self.add());f.field("percent", &self.percent());if let ::core::option::Option::Some(field_status) = self.status().transpose() {
f.field("status", &field_status);
}if let ::core::option::Option::Some(field_each_turn) = self.each_turn().transpose() {
f.field("each_turn", &field_each_turn);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<BuffRef<'a>> for Buff {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: BuffRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,turns:
if let ::core::option::Option::Some(turns) = value.turns()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(turns)?)
} else {
::core::option::Option::None
}
,max_stacks: ::core::convert::TryInto::try_into(value.max_stacks()?)?,add: value.add()?.to_vec()?,percent: value.percent()?.to_vec()?,status:
if let ::core::option::Option::Some(status) = value.status()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(status)?)
} else {
::core::option::Option::None
}
,each_turn:
if let ::core::option::Option::Some(each_turn) = value.each_turn()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(each_turn)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for BuffRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for BuffRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[BuffRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Buff>> for Buff {
type Value = ::planus::Offset<Buff>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Buff>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for BuffRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[BuffRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Card{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub cost: u32,
pub range: self::Range,
pub effect: crate::pack::RoutineIndex,}
impl Card {
#[inline]
pub fn builder() -> CardBuilder<()> {
CardBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_cost: impl ::planus::WriteAsDefault<u32, u32>,
field_range: impl ::planus::WriteAs<self::Range>,
field_effect: impl ::planus::WriteAsDefault<u32, u32>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_cost = field_cost.prepare(builder, &0);let prepared_range = field_range.prepare(builder);let prepared_effect = field_effect.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<14> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_cost.is_some() {table_writer.write_entry::<u32>(2);}table_writer.write_entry::<self::Range>(3);if prepared_effect.is_some() {table_writer.write_entry::<u32>(4);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_cost) = prepared_cost {object_writer.write::<_, _, 4>(&prepared_cost);}object_writer.write::<_, _, 12>(&prepared_range);if let ::core::option::Option::Some(prepared_effect) = prepared_effect {object_writer.write::<_, _, 4>(&prepared_effect);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Card>> for Card {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Card> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Card>> for Card {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Card>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Card> for Card {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Card> {
Card::create(
builder,
&self.id,
&self.info,
self.cost,
self.range,
self.effect,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct CardBuilder<State>(State);
impl<
> CardBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> CardBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
CardBuilder((
value,
))
}
}
impl<
T0,
> CardBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> CardBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;CardBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> CardBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> CardBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost<T2>(self, value: T2) -> CardBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;CardBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost_as_default(self) -> CardBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.cost(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> CardBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn range<T3>(self, value: T3) -> CardBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<self::Range>
{
let (
v0,
v1,
v2,
) = self.0;CardBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> CardBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn effect<T4>(self, value: T4) -> CardBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
) = self.0;CardBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn effect_as_default(self) -> CardBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.effect(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> CardBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Card>
where Self: ::planus::WriteAsOffset<Card>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<self::Range>,
T4: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAs<::planus::Offset<Card>> for CardBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<Card>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Card> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<self::Range>,
T4: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOptional<::planus::Offset<Card>> for CardBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<Card>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Card>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<self::Range>,
T4: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOffset<Card> for CardBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Card> {
let (
v0,
v1,
v2,
v3,
v4,
) = &self.0;Card::create(
builder,
v0,
v1,
v2,
v3,
v4,
)
}
}
#[derive(Copy, Clone)]
pub struct CardRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> CardRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Card", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Card", "info")
}
#[inline]
pub fn cost(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "Card", "cost")
?.unwrap_or(0))
}
#[inline]
pub fn range(&self) -> ::planus::Result<self::RangeRef<'a>> {
self.0.access_required(3, "Card", "range")
}
#[inline]
pub fn effect(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(4, "Card", "effect")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for CardRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("CardRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("cost", &self.cost());f.field("range", &self.range());f.field("effect", &self.effect());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<CardRef<'a>> for Card {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: CardRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,cost: ::core::convert::TryInto::try_into(value.cost()?)?,range: ::core::convert::TryInto::try_into(value.range()?)?,effect: ::core::convert::TryInto::try_into(value.effect()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for CardRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for CardRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[CardRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Card>> for Card {
type Value = ::planus::Offset<Card>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Card>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for CardRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[CardRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum BlockTrigger {
OnSpawn = 0,
EnterCombat = 1,
GetHurt = 2,
Dead = 3,
OnTimer = 4,
OnSkill = 5,
HpPct = 6,
Interactive = 7,
}
impl BlockTrigger {
pub const ENUM_VALUES: [Self; 8] = [Self::OnSpawn,Self::EnterCombat,Self::GetHurt,Self::Dead,Self::OnTimer,Self::OnSkill,Self::HpPct,Self::Interactive,];
}
impl ::core::convert::TryFrom<u8> for BlockTrigger {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(BlockTrigger::OnSpawn),
1 => ::core::result::Result::Ok(BlockTrigger::EnterCombat),
2 => ::core::result::Result::Ok(BlockTrigger::GetHurt),
3 => ::core::result::Result::Ok(BlockTrigger::Dead),
4 => ::core::result::Result::Ok(BlockTrigger::OnTimer),
5 => ::core::result::Result::Ok(BlockTrigger::OnSkill),
6 => ::core::result::Result::Ok(BlockTrigger::HpPct),
7 => ::core::result::Result::Ok(BlockTrigger::Interactive),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<BlockTrigger> for u8 {
#[inline]
fn from(value: BlockTrigger) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for BlockTrigger {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<BlockTrigger> for BlockTrigger {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<BlockTrigger> for BlockTrigger {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> BlockTrigger {
*self
}
}
impl ::planus::WriteAsDefault<BlockTrigger, BlockTrigger> for BlockTrigger {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &BlockTrigger) -> ::core::option::Option<BlockTrigger> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<BlockTrigger> for BlockTrigger {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<BlockTrigger> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for BlockTrigger {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for BlockTrigger {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"BlockTrigger",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<BlockTrigger> for BlockTrigger {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Block{
pub trigger: self::BlockTrigger,
pub condition: ::planus::alloc::vec::Vec<self::Term>,
pub subject: ::core::option::Option<u32>,
pub percent: ::planus::alloc::vec::Vec<self::Term>,
pub routine: crate::pack::RoutineIndex,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Block {
fn default() -> Self {
Self {
trigger: self::BlockTrigger::OnSpawn,
condition: ::core::default::Default::default(),
subject: ::core::default::Default::default(),
percent: ::core::default::Default::default(),
routine: ::core::default::Default::default(),
}
}
}
impl Block {
#[inline]
pub fn builder() -> BlockBuilder<()> {
BlockBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_trigger: impl ::planus::WriteAsDefault<self::BlockTrigger, self::BlockTrigger>,
field_condition: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_subject: impl ::planus::WriteAsOptional<u32>,
field_percent: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_routine: impl ::planus::WriteAsDefault<u32, u32>,
) -> ::planus::Offset<Self> {let prepared_trigger = field_trigger.prepare(builder, &self::BlockTrigger::OnSpawn);let prepared_condition = field_condition.prepare(builder);let prepared_subject = field_subject.prepare(builder);let prepared_percent = field_percent.prepare(builder);let prepared_routine = field_routine.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<14> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[self::Term]>>(1);if prepared_subject.is_some() {table_writer.write_entry::<u32>(2);}table_writer.write_entry::<::planus::Offset<[self::Term]>>(3);if prepared_routine.is_some() {table_writer.write_entry::<u32>(4);}if prepared_trigger.is_some() {table_writer.write_entry::<self::BlockTrigger>(0);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_condition);if let ::core::option::Option::Some(prepared_subject) = prepared_subject {object_writer.write::<_, _, 4>(&prepared_subject);}object_writer.write::<_, _, 4>(&prepared_percent);if let ::core::option::Option::Some(prepared_routine) = prepared_routine {object_writer.write::<_, _, 4>(&prepared_routine);}if let ::core::option::Option::Some(prepared_trigger) = prepared_trigger {object_writer.write::<_, _, 1>(&prepared_trigger);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Block>> for Block {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Block> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Block>> for Block {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Block>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Block> for Block {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Block> {
Block::create(
builder,
self.trigger,
&self.condition,
self.subject,
&self.percent,
self.routine,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct BlockBuilder<State>(State);
impl<
> BlockBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn trigger<T0>(self, value: T0) -> BlockBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<self::BlockTrigger, self::BlockTrigger>
{
BlockBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn trigger_as_default(self) -> BlockBuilder<(
::planus::DefaultValue,
)>
{
self.trigger(::planus::DefaultValue)
}
}
impl<
T0,
> BlockBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn condition<T1>(self, value: T1) -> BlockBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
) = self.0;BlockBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> BlockBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn subject<T2>(self, value: T2) -> BlockBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
) = self.0;BlockBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn subject_as_null(self) -> BlockBuilder<(
T0,
T1,
(),
)>
{
self.subject(())
}
}
impl<
T0,
T1,
T2,
> BlockBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn percent<T3>(self, value: T3) -> BlockBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
) = self.0;BlockBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> BlockBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn routine<T4>(self, value: T4) -> BlockBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
) = self.0;BlockBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn routine_as_default(self) -> BlockBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.routine(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> BlockBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Block>
where Self: ::planus::WriteAsOffset<Block>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::BlockTrigger, self::BlockTrigger>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAs<::planus::Offset<Block>> for BlockBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<Block>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Block> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::BlockTrigger, self::BlockTrigger>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOptional<::planus::Offset<Block>> for BlockBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<Block>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Block>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<self::BlockTrigger, self::BlockTrigger>,
T1: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T4: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOffset<Block> for BlockBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Block> {
let (
v0,
v1,
v2,
v3,
v4,
) = &self.0;Block::create(
builder,
v0,
v1,
v2,
v3,
v4,
)
}
}
#[derive(Copy, Clone)]
pub struct BlockRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> BlockRef<'a> {
#[inline]
pub fn trigger(&self) -> ::planus::Result<self::BlockTrigger> {
::core::result::Result::Ok(
self.0.access(0, "Block", "trigger")
?.unwrap_or(self::BlockTrigger::OnSpawn))
}
#[inline]
pub fn condition(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(1, "Block", "condition")
}
#[inline]
pub fn subject(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(2, "Block", "subject")
}
#[inline]
pub fn percent(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(3, "Block", "percent")
}
#[inline]
pub fn routine(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(4, "Block", "routine")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for BlockRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("BlockRef");
f.field("trigger", &self.trigger());f.field("condition", &self.condition());if let ::core::option::Option::Some(field_subject) = self.subject().transpose() {
f.field("subject", &field_subject);
}f.field("percent", &self.percent());f.field("routine", &self.routine());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<BlockRef<'a>> for Block {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: BlockRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
trigger: ::core::convert::TryInto::try_into(value.trigger()?)?,condition: value.condition()?.to_vec()?,subject:
if let ::core::option::Option::Some(subject) = value.subject()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(subject)?)
} else {
::core::option::Option::None
}
,percent: value.percent()?.to_vec()?,routine: ::core::convert::TryInto::try_into(value.routine()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for BlockRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for BlockRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[BlockRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Block>> for Block {
type Value = ::planus::Offset<Block>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Block>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for BlockRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[BlockRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Script{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub body: crate::pack::RoutineIndex,
pub blocks: ::planus::alloc::vec::Vec<self::Block>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Script {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
body: ::core::default::Default::default(),
blocks: ::core::default::Default::default(),
}
}
}
impl Script {
#[inline]
pub fn builder() -> ScriptBuilder<()> {
ScriptBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_body: impl ::planus::WriteAsDefault<u32, u32>,
field_blocks: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_body = field_body.prepare(builder, &0);let prepared_blocks = field_blocks.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_body.is_some() {table_writer.write_entry::<u32>(2);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Block>]>>(3);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_body) = prepared_body {object_writer.write::<_, _, 4>(&prepared_body);}object_writer.write::<_, _, 4>(&prepared_blocks);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Script>> for Script {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Script> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Script>> for Script {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Script>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Script> for Script {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Script> {
Script::create(
builder,
&self.id,
&self.info,
self.body,
&self.blocks,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct ScriptBuilder<State>(State);
impl<
> ScriptBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> ScriptBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
ScriptBuilder((
value,
))
}
}
impl<
T0,
> ScriptBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> ScriptBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;ScriptBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> ScriptBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> ScriptBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn body<T2>(self, value: T2) -> ScriptBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;ScriptBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn body_as_default(self) -> ScriptBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.body(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> ScriptBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn blocks<T3>(self, value: T3) -> ScriptBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>
{
let (
v0,
v1,
v2,
) = self.0;ScriptBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> ScriptBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Script>
where Self: ::planus::WriteAsOffset<Script>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
> ::planus::WriteAs<::planus::Offset<Script>> for ScriptBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Script>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Script> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Script>> for ScriptBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Script>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Script>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
> ::planus::WriteAsOffset<Script> for ScriptBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Script> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Script::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct ScriptRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> ScriptRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Script", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Script", "info")
}
#[inline]
pub fn body(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "Script", "body")
?.unwrap_or(0))
}
#[inline]
pub fn blocks(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::BlockRef<'a>>>> {
self.0.access_required(3, "Script", "blocks")
}
}
impl<'a> ::core::fmt::Debug for ScriptRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ScriptRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("body", &self.body());f.field("blocks", &self.blocks());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<ScriptRef<'a>> for Script {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: ScriptRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,body: ::core::convert::TryInto::try_into(value.body()?)?,blocks: value.blocks()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for ScriptRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for ScriptRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[ScriptRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Script>> for Script {
type Value = ::planus::Offset<Script>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Script>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for ScriptRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[ScriptRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Trigger {
ByCode = 0,
Halo = 1,
HitChance = 2,
DoCrit = 3,
Every5Hits = 4,
HitBy = 5,
OnCrit = 6,
OnDodge = 7,
OnBlock = 8,
OnDead = 9,
OnSkill = 10,
InAbnormal = 11,
OutAbnormal = 12,
BuffWeaken = 13,
BuffDmgadd = 14,
DefeatTag = 15,
OnFrienddown = 16,
OnEnemydown = 17,
Polymorph = 18,
GlobalAddStat = 19,
WeekGetitem = 20,
NamePrefix = 21,
Cmd = 22,
}
impl Trigger {
pub const ENUM_VALUES: [Self; 23] = [Self::ByCode,Self::Halo,Self::HitChance,Self::DoCrit,Self::Every5Hits,Self::HitBy,Self::OnCrit,Self::OnDodge,Self::OnBlock,Self::OnDead,Self::OnSkill,Self::InAbnormal,Self::OutAbnormal,Self::BuffWeaken,Self::BuffDmgadd,Self::DefeatTag,Self::OnFrienddown,Self::OnEnemydown,Self::Polymorph,Self::GlobalAddStat,Self::WeekGetitem,Self::NamePrefix,Self::Cmd,];
}
impl ::core::convert::TryFrom<u8> for Trigger {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Trigger::ByCode),
1 => ::core::result::Result::Ok(Trigger::Halo),
2 => ::core::result::Result::Ok(Trigger::HitChance),
3 => ::core::result::Result::Ok(Trigger::DoCrit),
4 => ::core::result::Result::Ok(Trigger::Every5Hits),
5 => ::core::result::Result::Ok(Trigger::HitBy),
6 => ::core::result::Result::Ok(Trigger::OnCrit),
7 => ::core::result::Result::Ok(Trigger::OnDodge),
8 => ::core::result::Result::Ok(Trigger::OnBlock),
9 => ::core::result::Result::Ok(Trigger::OnDead),
10 => ::core::result::Result::Ok(Trigger::OnSkill),
11 => ::core::result::Result::Ok(Trigger::InAbnormal),
12 => ::core::result::Result::Ok(Trigger::OutAbnormal),
13 => ::core::result::Result::Ok(Trigger::BuffWeaken),
14 => ::core::result::Result::Ok(Trigger::BuffDmgadd),
15 => ::core::result::Result::Ok(Trigger::DefeatTag),
16 => ::core::result::Result::Ok(Trigger::OnFrienddown),
17 => ::core::result::Result::Ok(Trigger::OnEnemydown),
18 => ::core::result::Result::Ok(Trigger::Polymorph),
19 => ::core::result::Result::Ok(Trigger::GlobalAddStat),
20 => ::core::result::Result::Ok(Trigger::WeekGetitem),
21 => ::core::result::Result::Ok(Trigger::NamePrefix),
22 => ::core::result::Result::Ok(Trigger::Cmd),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Trigger> for u8 {
#[inline]
fn from(value: Trigger) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Trigger {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Trigger> for Trigger {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Trigger> for Trigger {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Trigger {
*self
}
}
impl ::planus::WriteAsDefault<Trigger, Trigger> for Trigger {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Trigger) -> ::core::option::Option<Trigger> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Trigger> for Trigger {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Trigger> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Trigger {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Trigger {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Trigger",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Trigger> for Trigger {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Attribute{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub trigger: self::Trigger,
pub mask: u32,
pub cells: u32,
pub subjects: ::planus::alloc::vec::Vec<u32>,
pub words: ::planus::alloc::vec::Vec<::planus::alloc::string::String>,
pub condition: ::planus::alloc::vec::Vec<self::Term>,
pub routine: ::core::option::Option<crate::pack::RoutineIndex>,
pub blocks: ::planus::alloc::vec::Vec<self::Block>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Attribute {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
trigger: self::Trigger::ByCode,
mask: 0,
cells: 0,
subjects: ::core::default::Default::default(),
words: ::core::default::Default::default(),
condition: ::core::default::Default::default(),
routine: ::core::default::Default::default(),
blocks: ::core::default::Default::default(),
}
}
}
impl Attribute {
#[inline]
pub fn builder() -> AttributeBuilder<()> {
AttributeBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_trigger: impl ::planus::WriteAsDefault<self::Trigger, self::Trigger>,
field_mask: impl ::planus::WriteAsDefault<u32, u32>,
field_cells: impl ::planus::WriteAsDefault<u32, u32>,
field_subjects: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_words: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
field_condition: impl ::planus::WriteAs<::planus::Offset<[self::Term]>>,
field_routine: impl ::planus::WriteAsOptional<u32>,
field_blocks: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_trigger = field_trigger.prepare(builder, &self::Trigger::ByCode);let prepared_mask = field_mask.prepare(builder, &0);let prepared_cells = field_cells.prepare(builder, &0);let prepared_subjects = field_subjects.prepare(builder);let prepared_words = field_words.prepare(builder);let prepared_condition = field_condition.prepare(builder);let prepared_routine = field_routine.prepare(builder);let prepared_blocks = field_blocks.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<24> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_mask.is_some() {table_writer.write_entry::<u32>(3);}if prepared_cells.is_some() {table_writer.write_entry::<u32>(4);}table_writer.write_entry::<::planus::Offset<[u32]>>(5);table_writer.write_entry::<::planus::Offset<[::planus::Offset<str>]>>(6);table_writer.write_entry::<::planus::Offset<[self::Term]>>(7);if prepared_routine.is_some() {table_writer.write_entry::<u32>(8);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Block>]>>(9);if prepared_trigger.is_some() {table_writer.write_entry::<self::Trigger>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_mask) = prepared_mask {object_writer.write::<_, _, 4>(&prepared_mask);}if let ::core::option::Option::Some(prepared_cells) = prepared_cells {object_writer.write::<_, _, 4>(&prepared_cells);}object_writer.write::<_, _, 4>(&prepared_subjects);object_writer.write::<_, _, 4>(&prepared_words);object_writer.write::<_, _, 4>(&prepared_condition);if let ::core::option::Option::Some(prepared_routine) = prepared_routine {object_writer.write::<_, _, 4>(&prepared_routine);}object_writer.write::<_, _, 4>(&prepared_blocks);if let ::core::option::Option::Some(prepared_trigger) = prepared_trigger {object_writer.write::<_, _, 1>(&prepared_trigger);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Attribute>> for Attribute {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attribute> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Attribute>> for Attribute {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Attribute>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Attribute> for Attribute {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attribute> {
Attribute::create(
builder,
&self.id,
&self.info,
self.trigger,
self.mask,
self.cells,
&self.subjects,
&self.words,
&self.condition,
self.routine,
&self.blocks,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct AttributeBuilder<State>(State);
impl<
> AttributeBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> AttributeBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
AttributeBuilder((
value,
))
}
}
impl<
T0,
> AttributeBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> AttributeBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;AttributeBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> AttributeBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> AttributeBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn trigger<T2>(self, value: T2) -> AttributeBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<self::Trigger, self::Trigger>
{
let (
v0,
v1,
) = self.0;AttributeBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn trigger_as_default(self) -> AttributeBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.trigger(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> AttributeBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn mask<T3>(self, value: T3) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
) = self.0;AttributeBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn mask_as_default(self) -> AttributeBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.mask(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> AttributeBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cells<T4>(self, value: T4) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
) = self.0;AttributeBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn cells_as_default(self) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.cells(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> AttributeBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn subjects<T5>(self, value: T5) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;AttributeBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> AttributeBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn words<T6>(self, value: T6) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;AttributeBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> AttributeBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn condition<T7>(self, value: T7) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAs<::planus::Offset<[self::Term]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;AttributeBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> AttributeBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn routine<T8>(self, value: T8) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;AttributeBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn routine_as_null(self) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
(),
)>
{
self.routine(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> AttributeBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn blocks<T9>(self, value: T9) -> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;AttributeBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attribute>
where Self: ::planus::WriteAsOffset<Attribute>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<self::Trigger, self::Trigger>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T7: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
> ::planus::WriteAs<::planus::Offset<Attribute>> for AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
type Prepared = ::planus::Offset<Attribute>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attribute> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<self::Trigger, self::Trigger>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T7: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Attribute>> for AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
type Prepared = ::planus::Offset<Attribute>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Attribute>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<self::Trigger, self::Trigger>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T7: ::planus::WriteAs<::planus::Offset<[self::Term]>>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Block>]>>,
> ::planus::WriteAsOffset<Attribute> for AttributeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attribute> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = &self.0;Attribute::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
)
}
}
#[derive(Copy, Clone)]
pub struct AttributeRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> AttributeRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Attribute", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Attribute", "info")
}
#[inline]
pub fn trigger(&self) -> ::planus::Result<self::Trigger> {
::core::result::Result::Ok(
self.0.access(2, "Attribute", "trigger")
?.unwrap_or(self::Trigger::ByCode))
}
#[inline]
pub fn mask(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(3, "Attribute", "mask")
?.unwrap_or(0))
}
#[inline]
pub fn cells(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(4, "Attribute", "cells")
?.unwrap_or(0))
}
#[inline]
pub fn subjects(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(5, "Attribute", "subjects")
}
#[inline]
pub fn words(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<&'a ::core::primitive::str>>> {
self.0.access_required(6, "Attribute", "words")
}
#[inline]
pub fn condition(&self) -> ::planus::Result<::planus::Vector<'a, self::TermRef<'a>>> {
self.0.access_required(7, "Attribute", "condition")
}
#[inline]
pub fn routine(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(8, "Attribute", "routine")
}
#[inline]
pub fn blocks(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::BlockRef<'a>>>> {
self.0.access_required(9, "Attribute", "blocks")
}
}
impl<'a> ::core::fmt::Debug for AttributeRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("AttributeRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("trigger", &self.trigger());f.field("mask", &self.mask());f.field("cells", &self.cells());f.field("subjects", &self.subjects());f.field("words", &self.words());f.field("condition", &self.condition());if let ::core::option::Option::Some(field_routine) = self.routine().transpose() {
f.field("routine", &field_routine);
}f.field("blocks", &self.blocks());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<AttributeRef<'a>> for Attribute {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: AttributeRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,trigger: ::core::convert::TryInto::try_into(value.trigger()?)?,mask: ::core::convert::TryInto::try_into(value.mask()?)?,cells: ::core::convert::TryInto::try_into(value.cells()?)?,subjects: value.subjects()?.to_vec()?,words: value.words()?.to_vec_result()?,condition: value.condition()?.to_vec()?,routine:
if let ::core::option::Option::Some(routine) = value.routine()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(routine)?)
} else {
::core::option::Option::None
}
,blocks: value.blocks()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for AttributeRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for AttributeRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[AttributeRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Attribute>> for Attribute {
type Value = ::planus::Offset<Attribute>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Attribute>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for AttributeRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[AttributeRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Figures{
pub hp: ::core::option::Option<self::Ratio>,
pub mp: ::core::option::Option<self::Ratio>,
pub atk: ::core::option::Option<self::Ratio>,
pub def: ::core::option::Option<self::Ratio>,
pub magic_def: ::core::option::Option<self::Ratio>,
pub speed: ::core::option::Option<self::Ratio>,
pub dodge: ::core::option::Option<self::Ratio>,
pub block: ::core::option::Option<self::Ratio>,
pub crit: ::core::option::Option<self::Ratio>,
pub coins: ::core::option::Option<u32>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Figures {
fn default() -> Self {
Self {
hp: ::core::default::Default::default(),
mp: ::core::default::Default::default(),
atk: ::core::default::Default::default(),
def: ::core::default::Default::default(),
magic_def: ::core::default::Default::default(),
speed: ::core::default::Default::default(),
dodge: ::core::default::Default::default(),
block: ::core::default::Default::default(),
crit: ::core::default::Default::default(),
coins: ::core::default::Default::default(),
}
}
}
impl Figures {
#[inline]
pub fn builder() -> FiguresBuilder<()> {
FiguresBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_hp: impl ::planus::WriteAsOptional<self::Ratio>,
field_mp: impl ::planus::WriteAsOptional<self::Ratio>,
field_atk: impl ::planus::WriteAsOptional<self::Ratio>,
field_def: impl ::planus::WriteAsOptional<self::Ratio>,
field_magic_def: impl ::planus::WriteAsOptional<self::Ratio>,
field_speed: impl ::planus::WriteAsOptional<self::Ratio>,
field_dodge: impl ::planus::WriteAsOptional<self::Ratio>,
field_block: impl ::planus::WriteAsOptional<self::Ratio>,
field_crit: impl ::planus::WriteAsOptional<self::Ratio>,
field_coins: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_hp = field_hp.prepare(builder);let prepared_mp = field_mp.prepare(builder);let prepared_atk = field_atk.prepare(builder);let prepared_def = field_def.prepare(builder);let prepared_magic_def = field_magic_def.prepare(builder);let prepared_speed = field_speed.prepare(builder);let prepared_dodge = field_dodge.prepare(builder);let prepared_block = field_block.prepare(builder);let prepared_crit = field_crit.prepare(builder);let prepared_coins = field_coins.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<24> = ::core::default::Default::default();
if prepared_hp.is_some() {table_writer.write_entry::<self::Ratio>(0);}if prepared_mp.is_some() {table_writer.write_entry::<self::Ratio>(1);}if prepared_atk.is_some() {table_writer.write_entry::<self::Ratio>(2);}if prepared_def.is_some() {table_writer.write_entry::<self::Ratio>(3);}if prepared_magic_def.is_some() {table_writer.write_entry::<self::Ratio>(4);}if prepared_speed.is_some() {table_writer.write_entry::<self::Ratio>(5);}if prepared_dodge.is_some() {table_writer.write_entry::<self::Ratio>(6);}if prepared_block.is_some() {table_writer.write_entry::<self::Ratio>(7);}if prepared_crit.is_some() {table_writer.write_entry::<self::Ratio>(8);}if prepared_coins.is_some() {table_writer.write_entry::<u32>(9);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_hp) = prepared_hp {object_writer.write::<_, _, 16>(&prepared_hp);}if let ::core::option::Option::Some(prepared_mp) = prepared_mp {object_writer.write::<_, _, 16>(&prepared_mp);}if let ::core::option::Option::Some(prepared_atk) = prepared_atk {object_writer.write::<_, _, 16>(&prepared_atk);}if let ::core::option::Option::Some(prepared_def) = prepared_def {object_writer.write::<_, _, 16>(&prepared_def);}if let ::core::option::Option::Some(prepared_magic_def) = prepared_magic_def {object_writer.write::<_, _, 16>(&prepared_magic_def);}if let ::core::option::Option::Some(prepared_speed) = prepared_speed {object_writer.write::<_, _, 16>(&prepared_speed);}if let ::core::option::Option::Some(prepared_dodge) = prepared_dodge {object_writer.write::<_, _, 16>(&prepared_dodge);}if let ::core::option::Option::Some(prepared_block) = prepared_block {object_writer.write::<_, _, 16>(&prepared_block);}if let ::core::option::Option::Some(prepared_crit) = prepared_crit {object_writer.write::<_, _, 16>(&prepared_crit);}if let ::core::option::Option::Some(prepared_coins) = prepared_coins {object_writer.write::<_, _, 4>(&prepared_coins);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Figures>> for Figures {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Figures> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Figures>> for Figures {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Figures>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Figures> for Figures {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Figures> {
Figures::create(
builder,
self.hp,
self.mp,
self.atk,
self.def,
self.magic_def,
self.speed,
self.dodge,
self.block,
self.crit,
self.coins,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct FiguresBuilder<State>(State);
impl<
> FiguresBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn hp<T0>(self, value: T0) -> FiguresBuilder<(
T0,
)>
where T0: ::planus::WriteAsOptional<self::Ratio>
{
FiguresBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn hp_as_null(self) -> FiguresBuilder<(
(),
)>
{
self.hp(())
}
}
impl<
T0,
> FiguresBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn mp<T1>(self, value: T1) -> FiguresBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
) = self.0;FiguresBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn mp_as_null(self) -> FiguresBuilder<(
T0,
(),
)>
{
self.mp(())
}
}
impl<
T0,
T1,
> FiguresBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn atk<T2>(self, value: T2) -> FiguresBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
v1,
) = self.0;FiguresBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn atk_as_null(self) -> FiguresBuilder<(
T0,
T1,
(),
)>
{
self.atk(())
}
}
impl<
T0,
T1,
T2,
> FiguresBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn def<T3>(self, value: T3) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
v1,
v2,
) = self.0;FiguresBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn def_as_null(self) -> FiguresBuilder<(
T0,
T1,
T2,
(),
)>
{
self.def(())
}
}
impl<
T0,
T1,
T2,
T3,
> FiguresBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn magic_def<T4>(self, value: T4) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
) = self.0;FiguresBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn magic_def_as_null(self) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
(),
)>
{
self.magic_def(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> FiguresBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn speed<T5>(self, value: T5) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;FiguresBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn speed_as_null(self) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
(),
)>
{
self.speed(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> FiguresBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn dodge<T6>(self, value: T6) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;FiguresBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn dodge_as_null(self) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
(),
)>
{
self.dodge(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> FiguresBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn block<T7>(self, value: T7) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;FiguresBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn block_as_null(self) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
(),
)>
{
self.block(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> FiguresBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn crit<T8>(self, value: T8) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsOptional<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;FiguresBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn crit_as_null(self) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
(),
)>
{
self.crit(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> FiguresBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn coins<T9>(self, value: T9) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;FiguresBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn coins_as_null(self) -> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
(),
)>
{
self.coins(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Figures>
where Self: ::planus::WriteAsOffset<Figures>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<self::Ratio>,
T1: ::planus::WriteAsOptional<self::Ratio>,
T2: ::planus::WriteAsOptional<self::Ratio>,
T3: ::planus::WriteAsOptional<self::Ratio>,
T4: ::planus::WriteAsOptional<self::Ratio>,
T5: ::planus::WriteAsOptional<self::Ratio>,
T6: ::planus::WriteAsOptional<self::Ratio>,
T7: ::planus::WriteAsOptional<self::Ratio>,
T8: ::planus::WriteAsOptional<self::Ratio>,
T9: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<Figures>> for FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
type Prepared = ::planus::Offset<Figures>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Figures> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<self::Ratio>,
T1: ::planus::WriteAsOptional<self::Ratio>,
T2: ::planus::WriteAsOptional<self::Ratio>,
T3: ::planus::WriteAsOptional<self::Ratio>,
T4: ::planus::WriteAsOptional<self::Ratio>,
T5: ::planus::WriteAsOptional<self::Ratio>,
T6: ::planus::WriteAsOptional<self::Ratio>,
T7: ::planus::WriteAsOptional<self::Ratio>,
T8: ::planus::WriteAsOptional<self::Ratio>,
T9: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<Figures>> for FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
type Prepared = ::planus::Offset<Figures>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Figures>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsOptional<self::Ratio>,
T1: ::planus::WriteAsOptional<self::Ratio>,
T2: ::planus::WriteAsOptional<self::Ratio>,
T3: ::planus::WriteAsOptional<self::Ratio>,
T4: ::planus::WriteAsOptional<self::Ratio>,
T5: ::planus::WriteAsOptional<self::Ratio>,
T6: ::planus::WriteAsOptional<self::Ratio>,
T7: ::planus::WriteAsOptional<self::Ratio>,
T8: ::planus::WriteAsOptional<self::Ratio>,
T9: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<Figures> for FiguresBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Figures> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = &self.0;Figures::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
)
}
}
#[derive(Copy, Clone)]
pub struct FiguresRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> FiguresRef<'a> {
#[inline]
pub fn hp(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(0, "Figures", "hp")
}
#[inline]
pub fn mp(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(1, "Figures", "mp")
}
#[inline]
pub fn atk(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(2, "Figures", "atk")
}
#[inline]
pub fn def(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(3, "Figures", "def")
}
#[inline]
pub fn magic_def(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(4, "Figures", "magic_def")
}
#[inline]
pub fn speed(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(5, "Figures", "speed")
}
#[inline]
pub fn dodge(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(6, "Figures", "dodge")
}
#[inline]
pub fn block(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(7, "Figures", "block")
}
#[inline]
pub fn crit(&self) -> ::planus::Result<::core::option::Option<self::RatioRef<'a>>> {
self.0.access(8, "Figures", "crit")
}
#[inline]
pub fn coins(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(9, "Figures", "coins")
}
}
impl<'a> ::core::fmt::Debug for FiguresRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("FiguresRef");
if let ::core::option::Option::Some(field_hp) = self.hp().transpose() {
f.field("hp", &field_hp);
}if let ::core::option::Option::Some(field_mp) = self.mp().transpose() {
f.field("mp", &field_mp);
}if let ::core::option::Option::Some(field_atk) = self.atk().transpose() {
f.field("atk", &field_atk);
}if let ::core::option::Option::Some(field_def) = self.def().transpose() {
f.field("def", &field_def);
}if let ::core::option::Option::Some(field_magic_def) = self.magic_def().transpose() {
f.field("magic_def", &field_magic_def);
}if let ::core::option::Option::Some(field_speed) = self.speed().transpose() {
f.field("speed", &field_speed);
}if let ::core::option::Option::Some(field_dodge) = self.dodge().transpose() {
f.field("dodge", &field_dodge);
}if let ::core::option::Option::Some(field_block) = self.block().transpose() {
f.field("block", &field_block);
}if let ::core::option::Option::Some(field_crit) = self.crit().transpose() {
f.field("crit", &field_crit);
}if let ::core::option::Option::Some(field_coins) = self.coins().transpose() {
f.field("coins", &field_coins);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<FiguresRef<'a>> for Figures {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: FiguresRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
hp:
value.hp()?.map(::core::convert::Into::into)
,mp:
value.mp()?.map(::core::convert::Into::into)
,atk:
value.atk()?.map(::core::convert::Into::into)
,def:
value.def()?.map(::core::convert::Into::into)
,magic_def:
value.magic_def()?.map(::core::convert::Into::into)
,speed:
value.speed()?.map(::core::convert::Into::into)
,dodge:
value.dodge()?.map(::core::convert::Into::into)
,block:
value.block()?.map(::core::convert::Into::into)
,crit:
value.crit()?.map(::core::convert::Into::into)
,coins:
if let ::core::option::Option::Some(coins) = value.coins()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(coins)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for FiguresRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for FiguresRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[FiguresRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Figures>> for Figures {
type Value = ::planus::Offset<Figures>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Figures>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for FiguresRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[FiguresRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Placement{
pub id: ::core::option::Option<::planus::alloc::string::String>,
pub unit: crate::pack::UnitDefinitionIndex,
pub side: self::Side,
pub col: u8,
pub row: u8,
pub size: self::Size,
pub compressed: bool,
pub leader: bool,
pub script: ::core::option::Option<crate::pack::ScriptIndex>,
pub weapon: ::core::option::Option<crate::pack::SkillIndex>,
pub slot: bool,
pub wave: u8,
pub figures: ::core::option::Option<::planus::alloc::boxed::Box<self::Figures>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Placement {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
unit: ::core::default::Default::default(),
side: self::Side::Ally,
col: 0,
row: 0,
size: self::Size::Single,
compressed: false,
leader: false,
script: ::core::default::Default::default(),
weapon: ::core::default::Default::default(),
slot: false,
wave: 0,
figures: ::core::default::Default::default(),
}
}
}
impl Placement {
#[inline]
pub fn builder() -> PlacementBuilder<()> {
PlacementBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
field_unit: impl ::planus::WriteAsDefault<u32, u32>,
field_side: impl ::planus::WriteAsDefault<self::Side, self::Side>,
field_col: impl ::planus::WriteAsDefault<u8, u8>,
field_row: impl ::planus::WriteAsDefault<u8, u8>,
field_size: impl ::planus::WriteAsDefault<self::Size, self::Size>,
field_compressed: impl ::planus::WriteAsDefault<bool, bool>,
field_leader: impl ::planus::WriteAsDefault<bool, bool>,
field_script: impl ::planus::WriteAsOptional<u32>,
field_weapon: impl ::planus::WriteAsOptional<u32>,
field_slot: impl ::planus::WriteAsDefault<bool, bool>,
field_wave: impl ::planus::WriteAsDefault<u8, u8>,
field_figures: impl ::planus::WriteAsOptional<::planus::Offset<self::Figures>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_unit = field_unit.prepare(builder, &0);let prepared_side = field_side.prepare(builder, &self::Side::Ally);let prepared_col = field_col.prepare(builder, &0);let prepared_row = field_row.prepare(builder, &0);let prepared_size = field_size.prepare(builder, &self::Size::Single);let prepared_compressed = field_compressed.prepare(builder, &false);let prepared_leader = field_leader.prepare(builder, &false);let prepared_script = field_script.prepare(builder);let prepared_weapon = field_weapon.prepare(builder);let prepared_slot = field_slot.prepare(builder, &false);let prepared_wave = field_wave.prepare(builder, &0);let prepared_figures = field_figures.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<30> = ::core::default::Default::default();
if prepared_id.is_some() {table_writer.write_entry::<::planus::Offset<str>>(0);}if prepared_unit.is_some() {table_writer.write_entry::<u32>(1);}if prepared_script.is_some() {table_writer.write_entry::<u32>(8);}if prepared_weapon.is_some() {table_writer.write_entry::<u32>(9);}if prepared_figures.is_some() {table_writer.write_entry::<::planus::Offset<self::Figures>>(12);}if prepared_side.is_some() {table_writer.write_entry::<self::Side>(2);}if prepared_col.is_some() {table_writer.write_entry::<u8>(3);}if prepared_row.is_some() {table_writer.write_entry::<u8>(4);}if prepared_size.is_some() {table_writer.write_entry::<self::Size>(5);}if prepared_compressed.is_some() {table_writer.write_entry::<bool>(6);}if prepared_leader.is_some() {table_writer.write_entry::<bool>(7);}if prepared_slot.is_some() {table_writer.write_entry::<bool>(10);}if prepared_wave.is_some() {table_writer.write_entry::<u8>(11);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_id) = prepared_id {object_writer.write::<_, _, 4>(&prepared_id);}if let ::core::option::Option::Some(prepared_unit) = prepared_unit {object_writer.write::<_, _, 4>(&prepared_unit);}if let ::core::option::Option::Some(prepared_script) = prepared_script {object_writer.write::<_, _, 4>(&prepared_script);}if let ::core::option::Option::Some(prepared_weapon) = prepared_weapon {object_writer.write::<_, _, 4>(&prepared_weapon);}if let ::core::option::Option::Some(prepared_figures) = prepared_figures {object_writer.write::<_, _, 4>(&prepared_figures);}if let ::core::option::Option::Some(prepared_side) = prepared_side {object_writer.write::<_, _, 1>(&prepared_side);}if let ::core::option::Option::Some(prepared_col) = prepared_col {object_writer.write::<_, _, 1>(&prepared_col);}if let ::core::option::Option::Some(prepared_row) = prepared_row {object_writer.write::<_, _, 1>(&prepared_row);}if let ::core::option::Option::Some(prepared_size) = prepared_size {object_writer.write::<_, _, 1>(&prepared_size);}if let ::core::option::Option::Some(prepared_compressed) = prepared_compressed {object_writer.write::<_, _, 1>(&prepared_compressed);}if let ::core::option::Option::Some(prepared_leader) = prepared_leader {object_writer.write::<_, _, 1>(&prepared_leader);}if let ::core::option::Option::Some(prepared_slot) = prepared_slot {object_writer.write::<_, _, 1>(&prepared_slot);}if let ::core::option::Option::Some(prepared_wave) = prepared_wave {object_writer.write::<_, _, 1>(&prepared_wave);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Placement>> for Placement {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Placement> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Placement>> for Placement {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Placement>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Placement> for Placement {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Placement> {
Placement::create(
builder,
&self.id,
self.unit,
self.side,
self.col,
self.row,
self.size,
self.compressed,
self.leader,
self.script,
self.weapon,
self.slot,
self.wave,
&self.figures,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PlacementBuilder<State>(State);
impl<
> PlacementBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> PlacementBuilder<(
T0,
)>
where T0: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>
{
PlacementBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn id_as_null(self) -> PlacementBuilder<(
(),
)>
{
self.id(())
}
}
impl<
T0,
> PlacementBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit<T1>(self, value: T1) -> PlacementBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
) = self.0;PlacementBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit_as_default(self) -> PlacementBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.unit(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> PlacementBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn side<T2>(self, value: T2) -> PlacementBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<self::Side, self::Side>
{
let (
v0,
v1,
) = self.0;PlacementBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn side_as_default(self) -> PlacementBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.side(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> PlacementBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn col<T3>(self, value: T3) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn col_as_default(self) -> PlacementBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.col(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn row<T4>(self, value: T4) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
v3,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn row_as_default(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.row(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn size<T5>(self, value: T5) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAsDefault<self::Size, self::Size>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn size_as_default(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
::planus::DefaultValue,
)>
{
self.size(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn compressed<T6>(self, value: T6) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn compressed_as_default(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
::planus::DefaultValue,
)>
{
self.compressed(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn leader<T7>(self, value: T7) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn leader_as_default(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
::planus::DefaultValue,
)>
{
self.leader(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn script<T8>(self, value: T8) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn script_as_null(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
(),
)>
{
self.script(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn weapon<T9>(self, value: T9) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn weapon_as_null(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
(),
)>
{
self.weapon(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn slot<T10>(self, value: T10) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn slot_as_default(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
::planus::DefaultValue,
)>
{
self.slot(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn wave<T11>(self, value: T11) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)>
where T11: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn wave_as_default(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
::planus::DefaultValue,
)>
{
self.wave(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
> PlacementBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn figures<T12>(self, value: T12) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)>
where T12: ::planus::WriteAsOptional<::planus::Offset<self::Figures>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
) = self.0;PlacementBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn figures_as_null(self) -> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
(),
)>
{
self.figures(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
> PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Placement>
where Self: ::planus::WriteAsOffset<Placement>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsDefault<self::Side, self::Side>,
T3: ::planus::WriteAsDefault<u8, u8>,
T4: ::planus::WriteAsDefault<u8, u8>,
T5: ::planus::WriteAsDefault<self::Size, self::Size>,
T6: ::planus::WriteAsDefault<bool, bool>,
T7: ::planus::WriteAsDefault<bool, bool>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAsOptional<u32>,
T10: ::planus::WriteAsDefault<bool, bool>,
T11: ::planus::WriteAsDefault<u8, u8>,
T12: ::planus::WriteAsOptional<::planus::Offset<self::Figures>>,
> ::planus::WriteAs<::planus::Offset<Placement>> for PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
type Prepared = ::planus::Offset<Placement>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Placement> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsDefault<self::Side, self::Side>,
T3: ::planus::WriteAsDefault<u8, u8>,
T4: ::planus::WriteAsDefault<u8, u8>,
T5: ::planus::WriteAsDefault<self::Size, self::Size>,
T6: ::planus::WriteAsDefault<bool, bool>,
T7: ::planus::WriteAsDefault<bool, bool>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAsOptional<u32>,
T10: ::planus::WriteAsDefault<bool, bool>,
T11: ::planus::WriteAsDefault<u8, u8>,
T12: ::planus::WriteAsOptional<::planus::Offset<self::Figures>>,
> ::planus::WriteAsOptional<::planus::Offset<Placement>> for PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
type Prepared = ::planus::Offset<Placement>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Placement>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsOptional<::planus::Offset<::core::primitive::str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsDefault<self::Side, self::Side>,
T3: ::planus::WriteAsDefault<u8, u8>,
T4: ::planus::WriteAsDefault<u8, u8>,
T5: ::planus::WriteAsDefault<self::Size, self::Size>,
T6: ::planus::WriteAsDefault<bool, bool>,
T7: ::planus::WriteAsDefault<bool, bool>,
T8: ::planus::WriteAsOptional<u32>,
T9: ::planus::WriteAsOptional<u32>,
T10: ::planus::WriteAsDefault<bool, bool>,
T11: ::planus::WriteAsDefault<u8, u8>,
T12: ::planus::WriteAsOptional<::planus::Offset<self::Figures>>,
> ::planus::WriteAsOffset<Placement> for PlacementBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Placement> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
) = &self.0;Placement::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
)
}
}
#[derive(Copy, Clone)]
pub struct PlacementRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PlacementRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<::core::option::Option<&'a ::core::primitive::str>> {
self.0.access(0, "Placement", "id")
}
#[inline]
pub fn unit(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(1, "Placement", "unit")
?.unwrap_or(0))
}
#[inline]
pub fn side(&self) -> ::planus::Result<self::Side> {
::core::result::Result::Ok(
self.0.access(2, "Placement", "side")
?.unwrap_or(self::Side::Ally))
}
#[inline]
pub fn col(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(3, "Placement", "col")
?.unwrap_or(0))
}
#[inline]
pub fn row(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(4, "Placement", "row")
?.unwrap_or(0))
}
#[inline]
pub fn size(&self) -> ::planus::Result<self::Size> {
::core::result::Result::Ok(
self.0.access(5, "Placement", "size")
?.unwrap_or(self::Size::Single))
}
#[inline]
pub fn compressed(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(6, "Placement", "compressed")
?.unwrap_or(false))
}
#[inline]
pub fn leader(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(7, "Placement", "leader")
?.unwrap_or(false))
}
#[inline]
pub fn script(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(8, "Placement", "script")
}
#[inline]
pub fn weapon(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(9, "Placement", "weapon")
}
#[inline]
pub fn slot(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(10, "Placement", "slot")
?.unwrap_or(false))
}
#[inline]
pub fn wave(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(11, "Placement", "wave")
?.unwrap_or(0))
}
#[inline]
pub fn figures(&self) -> ::planus::Result<::core::option::Option<self::FiguresRef<'a>>> {
self.0.access(12, "Placement", "figures")
}
}
impl<'a> ::core::fmt::Debug for PlacementRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PlacementRef");
if let ::core::option::Option::Some(field_id) = self.id().transpose() {
f.field("id", &field_id);
}f.field("unit", &self.unit());f.field("side", &self.side());f.field("col", &self.col());f.field("row", &self.row());f.field("size", &self.size());f.field("compressed", &self.compressed());f.field("leader", &self.leader());if let ::core::option::Option::Some(field_script) = self.script().transpose() {
f.field("script", &field_script);
}if let ::core::option::Option::Some(field_weapon) = self.weapon().transpose() {
f.field("weapon", &field_weapon);
}f.field("slot", &self.slot());f.field("wave", &self.wave());if let ::core::option::Option::Some(field_figures) = self.figures().transpose() {
f.field("figures", &field_figures);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PlacementRef<'a>> for Placement {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PlacementRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id:
value.id()?.map(::core::convert::Into::into)
,unit: ::core::convert::TryInto::try_into(value.unit()?)?,side: ::core::convert::TryInto::try_into(value.side()?)?,col: ::core::convert::TryInto::try_into(value.col()?)?,row: ::core::convert::TryInto::try_into(value.row()?)?,size: ::core::convert::TryInto::try_into(value.size()?)?,compressed: ::core::convert::TryInto::try_into(value.compressed()?)?,leader: ::core::convert::TryInto::try_into(value.leader()?)?,script:
if let ::core::option::Option::Some(script) = value.script()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(script)?)
} else {
::core::option::Option::None
}
,weapon:
if let ::core::option::Option::Some(weapon) = value.weapon()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(weapon)?)
} else {
::core::option::Option::None
}
,slot: ::core::convert::TryInto::try_into(value.slot()?)?,wave: ::core::convert::TryInto::try_into(value.wave()?)?,figures:
if let ::core::option::Option::Some(figures) = value.figures()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(figures)?))
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for PlacementRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PlacementRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PlacementRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Placement>> for Placement {
type Value = ::planus::Offset<Placement>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Placement>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PlacementRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PlacementRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Zone {
pub kind: self::ZoneKind,
pub side: self::Side,
pub col: u8,
pub row: u8,
pub amount: self::Ratio,
}
unsafe impl ::planus::Primitive for Zone {
const ALIGNMENT: usize = 8;
const SIZE: usize = 24;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Zone> for Zone {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<1 , 23>();
self.kind.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<1 , 22>();
self.side.write(cur, buffer_position - 1);let (cur, cursor) = cursor.split::<1 , 21>();
self.col.write(cur, buffer_position - 2);let (cur, cursor) = cursor.split::<1 , 20>();
self.row.write(cur, buffer_position - 3);let cursor = cursor.write::<4, 16>([0; 4]);let (cur, cursor) = cursor.split::<16 , 0>();
self.amount.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Zone> for Zone {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Zone> {
unsafe {
builder.write_with(
24,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 24])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Zone> for Zone {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Zone> for Zone {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct ZoneRef<'a>(::planus::ArrayWithStartOffset<'a, 24>);
impl<'a> ZoneRef<'a> {
pub fn kind(&self) -> ::core::result::Result<self::ZoneKind, ::planus::errors::UnknownEnumTag> {
let buffer = self.0.advance_as_array::<1>(0).unwrap();
let value: ::core::result::Result<self::ZoneKind, _> = ::core::convert::TryInto::try_into(u8::from_le_bytes(*buffer.as_array()));
value.map_err(|e| e.with_error_location(
"ZoneRef",
"kind",
buffer.offset_from_start,
))
}
pub fn side(&self) -> ::core::result::Result<self::Side, ::planus::errors::UnknownEnumTag> {
let buffer = self.0.advance_as_array::<1>(1).unwrap();
let value: ::core::result::Result<self::Side, _> = ::core::convert::TryInto::try_into(u8::from_le_bytes(*buffer.as_array()));
value.map_err(|e| e.with_error_location(
"ZoneRef",
"side",
buffer.offset_from_start,
))
}
pub fn col(&self) -> u8 {
let buffer = self.0.advance_as_array::<1>(2).unwrap();
u8::from_le_bytes(*buffer.as_array())
}
pub fn row(&self) -> u8 {
let buffer = self.0.advance_as_array::<1>(3).unwrap();
u8::from_le_bytes(*buffer.as_array())
}
pub fn amount(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(8).unwrap();
::core::convert::From::from(buffer)
}
}
impl<'a> ::core::fmt::Debug for ZoneRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ZoneRef");
f.field("kind", &self.kind());f.field("side", &self.side());f.field("col", &self.col());f.field("row", &self.row());f.field("amount", &self.amount());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 24>> for ZoneRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 24>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::TryFrom<ZoneRef<'a>> for Zone {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: ZoneRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
kind:
value.kind()?,side:
value.side()?,col:
value.col(),
row:
value.row(),
amount:
::core::convert::Into::into(value.amount()),
})
}
}
impl<'a> ::planus::TableRead<'a> for ZoneRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<24>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for ZoneRef<'a> {
const STRIDE: usize = 24;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Zone> for Zone {
const STRIDE: usize = 24;
type Value = Zone;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Zone],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 24];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (24 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Emitter{
pub id: ::planus::alloc::string::String,
pub side: self::Side,
pub row: u8,
pub unit: ::core::option::Option<crate::pack::UnitDefinitionIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Emitter {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
side: self::Side::Ally,
row: 1,
unit: ::core::default::Default::default(),
}
}
}
impl Emitter {
#[inline]
pub fn builder() -> EmitterBuilder<()> {
EmitterBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_side: impl ::planus::WriteAsDefault<self::Side, self::Side>,
field_row: impl ::planus::WriteAsDefault<u8, u8>,
field_unit: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_side = field_side.prepare(builder, &self::Side::Ally);let prepared_row = field_row.prepare(builder, &1);let prepared_unit = field_unit.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_unit.is_some() {table_writer.write_entry::<u32>(3);}if prepared_side.is_some() {table_writer.write_entry::<self::Side>(1);}if prepared_row.is_some() {table_writer.write_entry::<u8>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_unit) = prepared_unit {object_writer.write::<_, _, 4>(&prepared_unit);}if let ::core::option::Option::Some(prepared_side) = prepared_side {object_writer.write::<_, _, 1>(&prepared_side);}if let ::core::option::Option::Some(prepared_row) = prepared_row {object_writer.write::<_, _, 1>(&prepared_row);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Emitter>> for Emitter {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Emitter> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Emitter>> for Emitter {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Emitter>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Emitter> for Emitter {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Emitter> {
Emitter::create(
builder,
&self.id,
self.side,
self.row,
self.unit,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct EmitterBuilder<State>(State);
impl<
> EmitterBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> EmitterBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
EmitterBuilder((
value,
))
}
}
impl<
T0,
> EmitterBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn side<T1>(self, value: T1) -> EmitterBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<self::Side, self::Side>
{
let (
v0,
) = self.0;EmitterBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn side_as_default(self) -> EmitterBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.side(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> EmitterBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn row<T2>(self, value: T2) -> EmitterBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
) = self.0;EmitterBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn row_as_default(self) -> EmitterBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.row(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> EmitterBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit<T3>(self, value: T3) -> EmitterBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
) = self.0;EmitterBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit_as_null(self) -> EmitterBuilder<(
T0,
T1,
T2,
(),
)>
{
self.unit(())
}
}
impl<
T0,
T1,
T2,
T3,
> EmitterBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Emitter>
where Self: ::planus::WriteAsOffset<Emitter>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<self::Side, self::Side>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<Emitter>> for EmitterBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Emitter>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Emitter> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<self::Side, self::Side>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<Emitter>> for EmitterBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Emitter>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Emitter>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<self::Side, self::Side>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<Emitter> for EmitterBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Emitter> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Emitter::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct EmitterRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> EmitterRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Emitter", "id")
}
#[inline]
pub fn side(&self) -> ::planus::Result<self::Side> {
::core::result::Result::Ok(
self.0.access(1, "Emitter", "side")
?.unwrap_or(self::Side::Ally))
}
#[inline]
pub fn row(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(2, "Emitter", "row")
?.unwrap_or(1))
}
#[inline]
pub fn unit(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(3, "Emitter", "unit")
}
}
impl<'a> ::core::fmt::Debug for EmitterRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("EmitterRef");
f.field("id", &self.id());f.field("side", &self.side());f.field("row", &self.row());if let ::core::option::Option::Some(field_unit) = self.unit().transpose() {
f.field("unit", &field_unit);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<EmitterRef<'a>> for Emitter {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: EmitterRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),side: ::core::convert::TryInto::try_into(value.side()?)?,row: ::core::convert::TryInto::try_into(value.row()?)?,unit:
if let ::core::option::Option::Some(unit) = value.unit()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(unit)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for EmitterRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for EmitterRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[EmitterRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Emitter>> for Emitter {
type Value = ::planus::Offset<Emitter>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Emitter>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for EmitterRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[EmitterRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Alias{
pub package: ::planus::alloc::string::String,
pub name: ::planus::alloc::string::String,
pub id: ::planus::alloc::string::String,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Alias {
fn default() -> Self {
Self {
package: ::core::default::Default::default(),
name: ::core::default::Default::default(),
id: ::core::default::Default::default(),
}
}
}
impl Alias {
#[inline]
pub fn builder() -> AliasBuilder<()> {
AliasBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_package: impl ::planus::WriteAs<::planus::Offset<str>>,
field_name: impl ::planus::WriteAs<::planus::Offset<str>>,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
) -> ::planus::Offset<Self> {let prepared_package = field_package.prepare(builder);let prepared_name = field_name.prepare(builder);let prepared_id = field_id.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<str>>(1);table_writer.write_entry::<::planus::Offset<str>>(2);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_package);object_writer.write::<_, _, 4>(&prepared_name);object_writer.write::<_, _, 4>(&prepared_id);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Alias>> for Alias {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Alias> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Alias>> for Alias {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Alias>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Alias> for Alias {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Alias> {
Alias::create(
builder,
&self.package,
&self.name,
&self.id,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct AliasBuilder<State>(State);
impl<
> AliasBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn package<T0>(self, value: T0) -> AliasBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
AliasBuilder((
value,
))
}
}
impl<
T0,
> AliasBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn name<T1>(self, value: T1) -> AliasBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
) = self.0;AliasBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> AliasBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T2>(self, value: T2) -> AliasBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
v1,
) = self.0;AliasBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> AliasBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Alias>
where Self: ::planus::WriteAsOffset<Alias>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAs<::planus::Offset<Alias>> for AliasBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Alias>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Alias> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOptional<::planus::Offset<Alias>> for AliasBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Alias>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Alias>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOffset<Alias> for AliasBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Alias> {
let (
v0,
v1,
v2,
) = &self.0;Alias::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct AliasRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> AliasRef<'a> {
#[inline]
pub fn package(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Alias", "package")
}
#[inline]
pub fn name(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(1, "Alias", "name")
}
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(2, "Alias", "id")
}
}
impl<'a> ::core::fmt::Debug for AliasRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("AliasRef");
f.field("package", &self.package());f.field("name", &self.name());f.field("id", &self.id());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<AliasRef<'a>> for Alias {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: AliasRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
package: ::core::convert::Into::into(value.package()?),name: ::core::convert::Into::into(value.name()?),id: ::core::convert::Into::into(value.id()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for AliasRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for AliasRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[AliasRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Alias>> for Alias {
type Value = ::planus::Offset<Alias>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Alias>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for AliasRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[AliasRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Encounter{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub grid: u8,
pub placements: ::planus::alloc::vec::Vec<self::Placement>,
pub cards: ::planus::alloc::vec::Vec<crate::pack::CardIndex>,
pub options: ::planus::alloc::vec::Vec<self::BattleOption>,
pub zones: ::planus::alloc::vec::Vec<self::Zone>,
pub turn_limit: u32,
pub deploy_cols: u8,
pub emitters: ::planus::alloc::vec::Vec<self::Emitter>,
pub on_start: ::core::option::Option<crate::pack::ScriptIndex>,
pub wave_turns: ::core::option::Option<::planus::alloc::vec::Vec<u32>>,
pub aliases: ::core::option::Option<::planus::alloc::vec::Vec<self::Alias>>,
pub enemy_bonus: i16,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Encounter {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
grid: 0,
placements: ::core::default::Default::default(),
cards: ::core::default::Default::default(),
options: ::core::default::Default::default(),
zones: ::core::default::Default::default(),
turn_limit: 0,
deploy_cols: 0,
emitters: ::core::default::Default::default(),
on_start: ::core::default::Default::default(),
wave_turns: ::core::default::Default::default(),
aliases: ::core::default::Default::default(),
enemy_bonus: 0,
}
}
}
impl Encounter {
#[inline]
pub fn builder() -> EncounterBuilder<()> {
EncounterBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_grid: impl ::planus::WriteAsDefault<u8, u8>,
field_placements: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Placement>]>>,
field_cards: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_options: impl ::planus::WriteAs<::planus::Offset<[self::BattleOption]>>,
field_zones: impl ::planus::WriteAs<::planus::Offset<[self::Zone]>>,
field_turn_limit: impl ::planus::WriteAsDefault<u32, u32>,
field_deploy_cols: impl ::planus::WriteAsDefault<u8, u8>,
field_emitters: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Emitter>]>>,
field_on_start: impl ::planus::WriteAsOptional<u32>,
field_wave_turns: impl ::planus::WriteAsOptional<::planus::Offset<[u32]>>,
field_aliases: impl ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Alias>]>>,
field_enemy_bonus: impl ::planus::WriteAsDefault<i16, i16>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_grid = field_grid.prepare(builder, &0);let prepared_placements = field_placements.prepare(builder);let prepared_cards = field_cards.prepare(builder);let prepared_options = field_options.prepare(builder);let prepared_zones = field_zones.prepare(builder);let prepared_turn_limit = field_turn_limit.prepare(builder, &0);let prepared_deploy_cols = field_deploy_cols.prepare(builder, &0);let prepared_emitters = field_emitters.prepare(builder);let prepared_on_start = field_on_start.prepare(builder);let prepared_wave_turns = field_wave_turns.prepare(builder);let prepared_aliases = field_aliases.prepare(builder);let prepared_enemy_bonus = field_enemy_bonus.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<32> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Placement>]>>(3);table_writer.write_entry::<::planus::Offset<[u32]>>(4);table_writer.write_entry::<::planus::Offset<[self::BattleOption]>>(5);table_writer.write_entry::<::planus::Offset<[self::Zone]>>(6);if prepared_turn_limit.is_some() {table_writer.write_entry::<u32>(7);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Emitter>]>>(9);if prepared_on_start.is_some() {table_writer.write_entry::<u32>(10);}if prepared_wave_turns.is_some() {table_writer.write_entry::<::planus::Offset<[u32]>>(11);}if prepared_aliases.is_some() {table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Alias>]>>(12);}if prepared_enemy_bonus.is_some() {table_writer.write_entry::<i16>(13);}if prepared_grid.is_some() {table_writer.write_entry::<u8>(2);}if prepared_deploy_cols.is_some() {table_writer.write_entry::<u8>(8);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}object_writer.write::<_, _, 4>(&prepared_placements);object_writer.write::<_, _, 4>(&prepared_cards);object_writer.write::<_, _, 4>(&prepared_options);object_writer.write::<_, _, 4>(&prepared_zones);if let ::core::option::Option::Some(prepared_turn_limit) = prepared_turn_limit {object_writer.write::<_, _, 4>(&prepared_turn_limit);}object_writer.write::<_, _, 4>(&prepared_emitters);if let ::core::option::Option::Some(prepared_on_start) = prepared_on_start {object_writer.write::<_, _, 4>(&prepared_on_start);}if let ::core::option::Option::Some(prepared_wave_turns) = prepared_wave_turns {object_writer.write::<_, _, 4>(&prepared_wave_turns);}if let ::core::option::Option::Some(prepared_aliases) = prepared_aliases {object_writer.write::<_, _, 4>(&prepared_aliases);}if let ::core::option::Option::Some(prepared_enemy_bonus) = prepared_enemy_bonus {object_writer.write::<_, _, 2>(&prepared_enemy_bonus);}if let ::core::option::Option::Some(prepared_grid) = prepared_grid {object_writer.write::<_, _, 1>(&prepared_grid);}if let ::core::option::Option::Some(prepared_deploy_cols) = prepared_deploy_cols {object_writer.write::<_, _, 1>(&prepared_deploy_cols);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Encounter>> for Encounter {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Encounter> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Encounter>> for Encounter {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Encounter>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Encounter> for Encounter {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Encounter> {
Encounter::create(
builder,
&self.id,
&self.info,
self.grid,
&self.placements,
&self.cards,
&self.options,
&self.zones,
self.turn_limit,
self.deploy_cols,
&self.emitters,
self.on_start,
&self.wave_turns,
&self.aliases,
self.enemy_bonus,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct EncounterBuilder<State>(State);
impl<
> EncounterBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> EncounterBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
EncounterBuilder((
value,
))
}
}
impl<
T0,
> EncounterBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> EncounterBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;EncounterBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> EncounterBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> EncounterBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn grid<T2>(self, value: T2) -> EncounterBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
) = self.0;EncounterBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn grid_as_default(self) -> EncounterBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.grid(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> EncounterBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn placements<T3>(self, value: T3) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Placement>]>>
{
let (
v0,
v1,
v2,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cards<T4>(self, value: T4) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn options<T5>(self, value: T5) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[self::BattleOption]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn zones<T6>(self, value: T6) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAs<::planus::Offset<[self::Zone]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn turn_limit<T7>(self, value: T7) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn turn_limit_as_default(self) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
::planus::DefaultValue,
)>
{
self.turn_limit(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn deploy_cols<T8>(self, value: T8) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn deploy_cols_as_default(self) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
::planus::DefaultValue,
)>
{
self.deploy_cols(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn emitters<T9>(self, value: T9) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Emitter>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn on_start<T10>(self, value: T10) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn on_start_as_null(self) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
(),
)>
{
self.on_start(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn wave_turns<T11>(self, value: T11) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)>
where T11: ::planus::WriteAsOptional<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn wave_turns_as_null(self) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
(),
)>
{
self.wave_turns(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn aliases<T12>(self, value: T12) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)>
where T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Alias>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn aliases_as_null(self) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
(),
)>
{
self.aliases(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
> EncounterBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn enemy_bonus<T13>(self, value: T13) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)>
where T13: ::planus::WriteAsDefault<i16, i16>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
) = self.0;EncounterBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn enemy_bonus_as_default(self) -> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
::planus::DefaultValue,
)>
{
self.enemy_bonus(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
> EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Encounter>
where Self: ::planus::WriteAsOffset<Encounter>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Placement>]>>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::BattleOption]>>,
T6: ::planus::WriteAs<::planus::Offset<[self::Zone]>>,
T7: ::planus::WriteAsDefault<u32, u32>,
T8: ::planus::WriteAsDefault<u8, u8>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Emitter>]>>,
T10: ::planus::WriteAsOptional<u32>,
T11: ::planus::WriteAsOptional<::planus::Offset<[u32]>>,
T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Alias>]>>,
T13: ::planus::WriteAsDefault<i16, i16>,
> ::planus::WriteAs<::planus::Offset<Encounter>> for EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
type Prepared = ::planus::Offset<Encounter>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Encounter> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Placement>]>>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::BattleOption]>>,
T6: ::planus::WriteAs<::planus::Offset<[self::Zone]>>,
T7: ::planus::WriteAsDefault<u32, u32>,
T8: ::planus::WriteAsDefault<u8, u8>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Emitter>]>>,
T10: ::planus::WriteAsOptional<u32>,
T11: ::planus::WriteAsOptional<::planus::Offset<[u32]>>,
T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Alias>]>>,
T13: ::planus::WriteAsDefault<i16, i16>,
> ::planus::WriteAsOptional<::planus::Offset<Encounter>> for EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
type Prepared = ::planus::Offset<Encounter>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Encounter>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Placement>]>>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[self::BattleOption]>>,
T6: ::planus::WriteAs<::planus::Offset<[self::Zone]>>,
T7: ::planus::WriteAsDefault<u32, u32>,
T8: ::planus::WriteAsDefault<u8, u8>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Emitter>]>>,
T10: ::planus::WriteAsOptional<u32>,
T11: ::planus::WriteAsOptional<::planus::Offset<[u32]>>,
T12: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Alias>]>>,
T13: ::planus::WriteAsDefault<i16, i16>,
> ::planus::WriteAsOffset<Encounter> for EncounterBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Encounter> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
) = &self.0;Encounter::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
)
}
}
#[derive(Copy, Clone)]
pub struct EncounterRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> EncounterRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Encounter", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Encounter", "info")
}
#[inline]
pub fn grid(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(2, "Encounter", "grid")
?.unwrap_or(0))
}
#[inline]
pub fn placements(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::PlacementRef<'a>>>> {
self.0.access_required(3, "Encounter", "placements")
}
#[inline]
pub fn cards(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(4, "Encounter", "cards")
}
#[inline]
pub fn options(&self) -> ::planus::Result<::planus::Vector<'a, ::core::result::Result<self::BattleOption, ::planus::errors::UnknownEnumTag>>> {
self.0.access_required(5, "Encounter", "options")
}
#[inline]
pub fn zones(&self) -> ::planus::Result<::planus::Vector<'a, self::ZoneRef<'a>>> {
self.0.access_required(6, "Encounter", "zones")
}
#[inline]
pub fn turn_limit(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(7, "Encounter", "turn_limit")
?.unwrap_or(0))
}
#[inline]
pub fn deploy_cols(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(8, "Encounter", "deploy_cols")
?.unwrap_or(0))
}
#[inline]
pub fn emitters(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::EmitterRef<'a>>>> {
self.0.access_required(9, "Encounter", "emitters")
}
#[inline]
pub fn on_start(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(10, "Encounter", "on_start")
}
#[inline]
pub fn wave_turns(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, u32>>> {
self.0.access(11, "Encounter", "wave_turns")
}
#[inline]
pub fn aliases(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, ::planus::Result<self::AliasRef<'a>>>>> {
self.0.access(12, "Encounter", "aliases")
}
#[inline]
pub fn enemy_bonus(&self) -> ::planus::Result<i16> {
::core::result::Result::Ok(
self.0.access(13, "Encounter", "enemy_bonus")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for EncounterRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("EncounterRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("grid", &self.grid());f.field("placements", &self.placements());f.field("cards", &self.cards());f.field("options", &self.options());f.field("zones", &self.zones());f.field("turn_limit", &self.turn_limit());f.field("deploy_cols", &self.deploy_cols());f.field("emitters", &self.emitters());if let ::core::option::Option::Some(field_on_start) = self.on_start().transpose() {
f.field("on_start", &field_on_start);
}if let ::core::option::Option::Some(field_wave_turns) = self.wave_turns().transpose() {
f.field("wave_turns", &field_wave_turns);
}if let ::core::option::Option::Some(field_aliases) = self.aliases().transpose() {
f.field("aliases", &field_aliases);
}f.field("enemy_bonus", &self.enemy_bonus());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<EncounterRef<'a>> for Encounter {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: EncounterRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,grid: ::core::convert::TryInto::try_into(value.grid()?)?,placements: value.placements()?.to_vec_result()?,cards: value.cards()?.to_vec()?,options: value.options()?.to_vec_result()?,zones: value.zones()?.to_vec()?,turn_limit: ::core::convert::TryInto::try_into(value.turn_limit()?)?,deploy_cols: ::core::convert::TryInto::try_into(value.deploy_cols()?)?,emitters: value.emitters()?.to_vec_result()?,on_start:
if let ::core::option::Option::Some(on_start) = value.on_start()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(on_start)?)
} else {
::core::option::Option::None
}
,wave_turns:
if let ::core::option::Option::Some(wave_turns) = value.wave_turns()? {
::core::option::Option::Some(wave_turns.to_vec()?)
} else {
::core::option::Option::None
}
,aliases:
if let ::core::option::Option::Some(aliases) = value.aliases()? {
::core::option::Option::Some(aliases.to_vec_result()?)
} else {
::core::option::Option::None
}
,enemy_bonus: ::core::convert::TryInto::try_into(value.enemy_bonus()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for EncounterRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for EncounterRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[EncounterRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Encounter>> for Encounter {
type Value = ::planus::Offset<Encounter>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Encounter>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for EncounterRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[EncounterRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Post{
pub col: u8,
pub row: u8,
pub role: ::planus::alloc::string::String,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Post {
fn default() -> Self {
Self {
col: 0,
row: 0,
role: ::core::default::Default::default(),
}
}
}
impl Post {
#[inline]
pub fn builder() -> PostBuilder<()> {
PostBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_col: impl ::planus::WriteAsDefault<u8, u8>,
field_row: impl ::planus::WriteAsDefault<u8, u8>,
field_role: impl ::planus::WriteAs<::planus::Offset<str>>,
) -> ::planus::Offset<Self> {let prepared_col = field_col.prepare(builder, &0);let prepared_row = field_row.prepare(builder, &0);let prepared_role = field_role.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(2);if prepared_col.is_some() {table_writer.write_entry::<u8>(0);}if prepared_row.is_some() {table_writer.write_entry::<u8>(1);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_role);if let ::core::option::Option::Some(prepared_col) = prepared_col {object_writer.write::<_, _, 1>(&prepared_col);}if let ::core::option::Option::Some(prepared_row) = prepared_row {object_writer.write::<_, _, 1>(&prepared_row);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Post>> for Post {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Post> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Post>> for Post {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Post>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Post> for Post {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Post> {
Post::create(
builder,
self.col,
self.row,
&self.role,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PostBuilder<State>(State);
impl<
> PostBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn col<T0>(self, value: T0) -> PostBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u8, u8>
{
PostBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn col_as_default(self) -> PostBuilder<(
::planus::DefaultValue,
)>
{
self.col(::planus::DefaultValue)
}
}
impl<
T0,
> PostBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn row<T1>(self, value: T1) -> PostBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
) = self.0;PostBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn row_as_default(self) -> PostBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.row(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> PostBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn role<T2>(self, value: T2) -> PostBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
v1,
) = self.0;PostBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> PostBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Post>
where Self: ::planus::WriteAsOffset<Post>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u8, u8>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAs<::planus::Offset<Post>> for PostBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Post>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Post> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u8, u8>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOptional<::planus::Offset<Post>> for PostBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Post>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Post>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u8, u8>,
T1: ::planus::WriteAsDefault<u8, u8>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOffset<Post> for PostBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Post> {
let (
v0,
v1,
v2,
) = &self.0;Post::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct PostRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PostRef<'a> {
#[inline]
pub fn col(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(0, "Post", "col")
?.unwrap_or(0))
}
#[inline]
pub fn row(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(1, "Post", "row")
?.unwrap_or(0))
}
#[inline]
pub fn role(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(2, "Post", "role")
}
}
impl<'a> ::core::fmt::Debug for PostRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PostRef");
f.field("col", &self.col());f.field("row", &self.row());f.field("role", &self.role());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PostRef<'a>> for Post {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PostRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
col: ::core::convert::TryInto::try_into(value.col()?)?,row: ::core::convert::TryInto::try_into(value.row()?)?,role: ::core::convert::Into::into(value.role()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for PostRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PostRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PostRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Post>> for Post {
type Value = ::planus::Offset<Post>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Post>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PostRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PostRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Formation{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub grid: u8,
pub cells: ::planus::alloc::vec::Vec<self::Post>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Formation {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
grid: 0,
cells: ::core::default::Default::default(),
}
}
}
impl Formation {
#[inline]
pub fn builder() -> FormationBuilder<()> {
FormationBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_grid: impl ::planus::WriteAsDefault<u8, u8>,
field_cells: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Post>]>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_grid = field_grid.prepare(builder, &0);let prepared_cells = field_cells.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Post>]>>(3);if prepared_grid.is_some() {table_writer.write_entry::<u8>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}object_writer.write::<_, _, 4>(&prepared_cells);if let ::core::option::Option::Some(prepared_grid) = prepared_grid {object_writer.write::<_, _, 1>(&prepared_grid);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Formation>> for Formation {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Formation> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Formation>> for Formation {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Formation>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Formation> for Formation {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Formation> {
Formation::create(
builder,
&self.id,
&self.info,
self.grid,
&self.cells,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct FormationBuilder<State>(State);
impl<
> FormationBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> FormationBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
FormationBuilder((
value,
))
}
}
impl<
T0,
> FormationBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> FormationBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;FormationBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> FormationBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> FormationBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn grid<T2>(self, value: T2) -> FormationBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u8, u8>
{
let (
v0,
v1,
) = self.0;FormationBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn grid_as_default(self) -> FormationBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.grid(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> FormationBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cells<T3>(self, value: T3) -> FormationBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Post>]>>
{
let (
v0,
v1,
v2,
) = self.0;FormationBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> FormationBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Formation>
where Self: ::planus::WriteAsOffset<Formation>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Post>]>>,
> ::planus::WriteAs<::planus::Offset<Formation>> for FormationBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Formation>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Formation> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Post>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Formation>> for FormationBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Formation>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Formation>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u8, u8>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Post>]>>,
> ::planus::WriteAsOffset<Formation> for FormationBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Formation> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Formation::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct FormationRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> FormationRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Formation", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Formation", "info")
}
#[inline]
pub fn grid(&self) -> ::planus::Result<u8> {
::core::result::Result::Ok(
self.0.access(2, "Formation", "grid")
?.unwrap_or(0))
}
#[inline]
pub fn cells(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::PostRef<'a>>>> {
self.0.access_required(3, "Formation", "cells")
}
}
impl<'a> ::core::fmt::Debug for FormationRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("FormationRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("grid", &self.grid());f.field("cells", &self.cells());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<FormationRef<'a>> for Formation {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: FormationRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,grid: ::core::convert::TryInto::try_into(value.grid()?)?,cells: value.cells()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for FormationRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for FormationRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[FormationRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Formation>> for Formation {
type Value = ::planus::Offset<Formation>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Formation>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for FormationRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[FormationRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Item{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub price: u32,
pub currency: ::planus::alloc::string::String,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Item {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
price: 0,
currency: ::core::default::Default::default(),
}
}
}
impl Item {
#[inline]
pub fn builder() -> ItemBuilder<()> {
ItemBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_price: impl ::planus::WriteAsDefault<u32, u32>,
field_currency: impl ::planus::WriteAs<::planus::Offset<str>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_price = field_price.prepare(builder, &0);let prepared_currency = field_currency.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_price.is_some() {table_writer.write_entry::<u32>(2);}table_writer.write_entry::<::planus::Offset<str>>(3);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_price) = prepared_price {object_writer.write::<_, _, 4>(&prepared_price);}object_writer.write::<_, _, 4>(&prepared_currency);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Item>> for Item {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Item> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Item>> for Item {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Item>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Item> for Item {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Item> {
Item::create(
builder,
&self.id,
&self.info,
self.price,
&self.currency,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct ItemBuilder<State>(State);
impl<
> ItemBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> ItemBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
ItemBuilder((
value,
))
}
}
impl<
T0,
> ItemBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> ItemBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;ItemBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> ItemBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> ItemBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn price<T2>(self, value: T2) -> ItemBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;ItemBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn price_as_default(self) -> ItemBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.price(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> ItemBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn currency<T3>(self, value: T3) -> ItemBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
v1,
v2,
) = self.0;ItemBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> ItemBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Item>
where Self: ::planus::WriteAsOffset<Item>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAs<::planus::Offset<Item>> for ItemBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Item>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Item> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOptional<::planus::Offset<Item>> for ItemBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Item>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Item>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOffset<Item> for ItemBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Item> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Item::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct ItemRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> ItemRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Item", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Item", "info")
}
#[inline]
pub fn price(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "Item", "price")
?.unwrap_or(0))
}
#[inline]
pub fn currency(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(3, "Item", "currency")
}
}
impl<'a> ::core::fmt::Debug for ItemRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ItemRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("price", &self.price());f.field("currency", &self.currency());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<ItemRef<'a>> for Item {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: ItemRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,price: ::core::convert::TryInto::try_into(value.price()?)?,currency: ::core::convert::Into::into(value.currency()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for ItemRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for ItemRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[ItemRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Item>> for Item {
type Value = ::planus::Offset<Item>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Item>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for ItemRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[ItemRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Curse{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub ally_buff: ::core::option::Option<crate::pack::BuffIndex>,
pub enemy_buff: ::core::option::Option<crate::pack::BuffIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Curse {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
ally_buff: ::core::default::Default::default(),
enemy_buff: ::core::default::Default::default(),
}
}
}
impl Curse {
#[inline]
pub fn builder() -> CurseBuilder<()> {
CurseBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_ally_buff: impl ::planus::WriteAsOptional<u32>,
field_enemy_buff: impl ::planus::WriteAsOptional<u32>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_ally_buff = field_ally_buff.prepare(builder);let prepared_enemy_buff = field_enemy_buff.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_ally_buff.is_some() {table_writer.write_entry::<u32>(2);}if prepared_enemy_buff.is_some() {table_writer.write_entry::<u32>(3);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_ally_buff) = prepared_ally_buff {object_writer.write::<_, _, 4>(&prepared_ally_buff);}if let ::core::option::Option::Some(prepared_enemy_buff) = prepared_enemy_buff {object_writer.write::<_, _, 4>(&prepared_enemy_buff);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Curse>> for Curse {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Curse> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Curse>> for Curse {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Curse>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Curse> for Curse {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Curse> {
Curse::create(
builder,
&self.id,
&self.info,
self.ally_buff,
self.enemy_buff,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct CurseBuilder<State>(State);
impl<
> CurseBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> CurseBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
CurseBuilder((
value,
))
}
}
impl<
T0,
> CurseBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> CurseBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;CurseBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> CurseBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> CurseBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn ally_buff<T2>(self, value: T2) -> CurseBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
) = self.0;CurseBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn ally_buff_as_null(self) -> CurseBuilder<(
T0,
T1,
(),
)>
{
self.ally_buff(())
}
}
impl<
T0,
T1,
T2,
> CurseBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn enemy_buff<T3>(self, value: T3) -> CurseBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
) = self.0;CurseBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn enemy_buff_as_null(self) -> CurseBuilder<(
T0,
T1,
T2,
(),
)>
{
self.enemy_buff(())
}
}
impl<
T0,
T1,
T2,
T3,
> CurseBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Curse>
where Self: ::planus::WriteAsOffset<Curse>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAs<::planus::Offset<Curse>> for CurseBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Curse>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Curse> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOptional<::planus::Offset<Curse>> for CurseBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Curse>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Curse>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsOptional<u32>,
T3: ::planus::WriteAsOptional<u32>,
> ::planus::WriteAsOffset<Curse> for CurseBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Curse> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Curse::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct CurseRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> CurseRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Curse", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Curse", "info")
}
#[inline]
pub fn ally_buff(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(2, "Curse", "ally_buff")
}
#[inline]
pub fn enemy_buff(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(3, "Curse", "enemy_buff")
}
}
impl<'a> ::core::fmt::Debug for CurseRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("CurseRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}if let ::core::option::Option::Some(field_ally_buff) = self.ally_buff().transpose() {
f.field("ally_buff", &field_ally_buff);
}if let ::core::option::Option::Some(field_enemy_buff) = self.enemy_buff().transpose() {
f.field("enemy_buff", &field_enemy_buff);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<CurseRef<'a>> for Curse {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: CurseRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,ally_buff:
if let ::core::option::Option::Some(ally_buff) = value.ally_buff()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(ally_buff)?)
} else {
::core::option::Option::None
}
,enemy_buff:
if let ::core::option::Option::Some(enemy_buff) = value.enemy_buff()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(enemy_buff)?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for CurseRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for CurseRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[CurseRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Curse>> for Curse {
type Value = ::planus::Offset<Curse>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Curse>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for CurseRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[CurseRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Named{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Named {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
}
}
}
impl Named {
#[inline]
pub fn builder() -> NamedBuilder<()> {
NamedBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Named>> for Named {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Named> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Named>> for Named {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Named>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Named> for Named {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Named> {
Named::create(
builder,
&self.id,
&self.info,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct NamedBuilder<State>(State);
impl<
> NamedBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> NamedBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
NamedBuilder((
value,
))
}
}
impl<
T0,
> NamedBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> NamedBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;NamedBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> NamedBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> NamedBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Named>
where Self: ::planus::WriteAsOffset<Named>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
> ::planus::WriteAs<::planus::Offset<Named>> for NamedBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Named>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Named> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
> ::planus::WriteAsOptional<::planus::Offset<Named>> for NamedBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Named>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Named>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
> ::planus::WriteAsOffset<Named> for NamedBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Named> {
let (
v0,
v1,
) = &self.0;Named::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct NamedRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> NamedRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Named", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Named", "info")
}
}
impl<'a> ::core::fmt::Debug for NamedRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("NamedRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<NamedRef<'a>> for Named {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: NamedRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for NamedRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for NamedRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[NamedRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Named>> for Named {
type Value = ::planus::Offset<Named>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Named>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for NamedRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[NamedRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum GoalKind {
Kill = 0,
Capture = 1,
Purchase = 2,
CursesUnlocked = 3,
ClearWithCurses = 4,
Unlocked = 5,
All = 6,
Any = 7,
}
impl GoalKind {
pub const ENUM_VALUES: [Self; 8] = [Self::Kill,Self::Capture,Self::Purchase,Self::CursesUnlocked,Self::ClearWithCurses,Self::Unlocked,Self::All,Self::Any,];
}
impl ::core::convert::TryFrom<u8> for GoalKind {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(GoalKind::Kill),
1 => ::core::result::Result::Ok(GoalKind::Capture),
2 => ::core::result::Result::Ok(GoalKind::Purchase),
3 => ::core::result::Result::Ok(GoalKind::CursesUnlocked),
4 => ::core::result::Result::Ok(GoalKind::ClearWithCurses),
5 => ::core::result::Result::Ok(GoalKind::Unlocked),
6 => ::core::result::Result::Ok(GoalKind::All),
7 => ::core::result::Result::Ok(GoalKind::Any),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<GoalKind> for u8 {
#[inline]
fn from(value: GoalKind) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for GoalKind {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<GoalKind> for GoalKind {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<GoalKind> for GoalKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> GoalKind {
*self
}
}
impl ::planus::WriteAsDefault<GoalKind, GoalKind> for GoalKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &GoalKind) -> ::core::option::Option<GoalKind> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<GoalKind> for GoalKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<GoalKind> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for GoalKind {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for GoalKind {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"GoalKind",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<GoalKind> for GoalKind {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Goal {
pub kind: self::GoalKind,
pub subject: u32,
pub count: u32,
}
unsafe impl ::planus::Primitive for Goal {
const ALIGNMENT: usize = 4;
const SIZE: usize = 12;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Goal> for Goal {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<1 , 11>();
self.kind.write(cur, buffer_position - 0);let cursor = cursor.write::<3, 8>([0; 3]);let (cur, cursor) = cursor.split::<4 , 4>();
self.subject.write(cur, buffer_position - 4);let (cur, cursor) = cursor.split::<4 , 0>();
self.count.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Goal> for Goal {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Goal> {
unsafe {
builder.write_with(
12,
3,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 12])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Goal> for Goal {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Goal> for Goal {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct GoalRef<'a>(::planus::ArrayWithStartOffset<'a, 12>);
impl<'a> GoalRef<'a> {
pub fn kind(&self) -> ::core::result::Result<self::GoalKind, ::planus::errors::UnknownEnumTag> {
let buffer = self.0.advance_as_array::<1>(0).unwrap();
let value: ::core::result::Result<self::GoalKind, _> = ::core::convert::TryInto::try_into(u8::from_le_bytes(*buffer.as_array()));
value.map_err(|e| e.with_error_location(
"GoalRef",
"kind",
buffer.offset_from_start,
))
}
pub fn subject(&self) -> u32 {
let buffer = self.0.advance_as_array::<4>(4).unwrap();
u32::from_le_bytes(*buffer.as_array())
}
pub fn count(&self) -> u32 {
let buffer = self.0.advance_as_array::<4>(8).unwrap();
u32::from_le_bytes(*buffer.as_array())
}
}
impl<'a> ::core::fmt::Debug for GoalRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("GoalRef");
f.field("kind", &self.kind());f.field("subject", &self.subject());f.field("count", &self.count());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 12>> for GoalRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 12>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::TryFrom<GoalRef<'a>> for Goal {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: GoalRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
kind:
value.kind()?,subject:
value.subject(),
count:
value.count(),
})
}
}
impl<'a> ::planus::TableRead<'a> for GoalRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<12>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for GoalRef<'a> {
const STRIDE: usize = 12;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Goal> for Goal {
const STRIDE: usize = 12;
type Value = Goal;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Goal],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 12];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (12 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Unlock{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub character: crate::pack::UnitDefinitionIndex,
pub goals: ::planus::alloc::vec::Vec<self::Goal>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Unlock {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
character: ::core::default::Default::default(),
goals: ::core::default::Default::default(),
}
}
}
impl Unlock {
#[inline]
pub fn builder() -> UnlockBuilder<()> {
UnlockBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_character: impl ::planus::WriteAsDefault<u32, u32>,
field_goals: impl ::planus::WriteAs<::planus::Offset<[self::Goal]>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_character = field_character.prepare(builder, &0);let prepared_goals = field_goals.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_character.is_some() {table_writer.write_entry::<u32>(2);}table_writer.write_entry::<::planus::Offset<[self::Goal]>>(3);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_character) = prepared_character {object_writer.write::<_, _, 4>(&prepared_character);}object_writer.write::<_, _, 4>(&prepared_goals);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Unlock>> for Unlock {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unlock> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Unlock>> for Unlock {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Unlock>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Unlock> for Unlock {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unlock> {
Unlock::create(
builder,
&self.id,
&self.info,
self.character,
&self.goals,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct UnlockBuilder<State>(State);
impl<
> UnlockBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> UnlockBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
UnlockBuilder((
value,
))
}
}
impl<
T0,
> UnlockBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> UnlockBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;UnlockBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> UnlockBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> UnlockBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn character<T2>(self, value: T2) -> UnlockBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;UnlockBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn character_as_default(self) -> UnlockBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.character(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> UnlockBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn goals<T3>(self, value: T3) -> UnlockBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[self::Goal]>>
{
let (
v0,
v1,
v2,
) = self.0;UnlockBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> UnlockBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unlock>
where Self: ::planus::WriteAsOffset<Unlock>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<[self::Goal]>>,
> ::planus::WriteAs<::planus::Offset<Unlock>> for UnlockBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Unlock>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unlock> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<[self::Goal]>>,
> ::planus::WriteAsOptional<::planus::Offset<Unlock>> for UnlockBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Unlock>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Unlock>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<::planus::Offset<[self::Goal]>>,
> ::planus::WriteAsOffset<Unlock> for UnlockBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Unlock> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Unlock::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct UnlockRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> UnlockRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Unlock", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Unlock", "info")
}
#[inline]
pub fn character(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "Unlock", "character")
?.unwrap_or(0))
}
#[inline]
pub fn goals(&self) -> ::planus::Result<::planus::Vector<'a, self::GoalRef<'a>>> {
self.0.access_required(3, "Unlock", "goals")
}
}
impl<'a> ::core::fmt::Debug for UnlockRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("UnlockRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("character", &self.character());f.field("goals", &self.goals());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<UnlockRef<'a>> for Unlock {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: UnlockRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,character: ::core::convert::TryInto::try_into(value.character()?)?,goals: value.goals()?.to_vec()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for UnlockRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for UnlockRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[UnlockRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Unlock>> for Unlock {
type Value = ::planus::Offset<Unlock>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Unlock>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for UnlockRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[UnlockRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Payment{
pub currency: ::planus::alloc::string::String,
pub amount: u32,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Payment {
fn default() -> Self {
Self {
currency: ::core::default::Default::default(),
amount: 0,
}
}
}
impl Payment {
#[inline]
pub fn builder() -> PaymentBuilder<()> {
PaymentBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_currency: impl ::planus::WriteAs<::planus::Offset<str>>,
field_amount: impl ::planus::WriteAsDefault<u32, u32>,
) -> ::planus::Offset<Self> {let prepared_currency = field_currency.prepare(builder);let prepared_amount = field_amount.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_amount.is_some() {table_writer.write_entry::<u32>(1);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_currency);if let ::core::option::Option::Some(prepared_amount) = prepared_amount {object_writer.write::<_, _, 4>(&prepared_amount);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Payment>> for Payment {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Payment> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Payment>> for Payment {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Payment>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Payment> for Payment {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Payment> {
Payment::create(
builder,
&self.currency,
self.amount,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PaymentBuilder<State>(State);
impl<
> PaymentBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn currency<T0>(self, value: T0) -> PaymentBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
PaymentBuilder((
value,
))
}
}
impl<
T0,
> PaymentBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn amount<T1>(self, value: T1) -> PaymentBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
) = self.0;PaymentBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn amount_as_default(self) -> PaymentBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.amount(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> PaymentBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Payment>
where Self: ::planus::WriteAsOffset<Payment>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAs<::planus::Offset<Payment>> for PaymentBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Payment>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Payment> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOptional<::planus::Offset<Payment>> for PaymentBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Payment>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Payment>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOffset<Payment> for PaymentBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Payment> {
let (
v0,
v1,
) = &self.0;Payment::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct PaymentRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PaymentRef<'a> {
#[inline]
pub fn currency(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Payment", "currency")
}
#[inline]
pub fn amount(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(1, "Payment", "amount")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for PaymentRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PaymentRef");
f.field("currency", &self.currency());f.field("amount", &self.amount());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PaymentRef<'a>> for Payment {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PaymentRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
currency: ::core::convert::Into::into(value.currency()?),amount: ::core::convert::TryInto::try_into(value.amount()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for PaymentRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PaymentRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PaymentRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Payment>> for Payment {
type Value = ::planus::Offset<Payment>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Payment>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PaymentRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PaymentRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Reward{
pub payments: ::planus::alloc::vec::Vec<self::Payment>,
pub items: ::planus::alloc::vec::Vec<crate::pack::ItemIndex>,
pub cards: ::planus::alloc::vec::Vec<crate::pack::CardIndex>,
pub curses: ::planus::alloc::vec::Vec<crate::pack::CurseIndex>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Reward {
fn default() -> Self {
Self {
payments: ::core::default::Default::default(),
items: ::core::default::Default::default(),
cards: ::core::default::Default::default(),
curses: ::core::default::Default::default(),
}
}
}
impl Reward {
#[inline]
pub fn builder() -> RewardBuilder<()> {
RewardBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_payments: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Payment>]>>,
field_items: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_cards: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_curses: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
) -> ::planus::Offset<Self> {let prepared_payments = field_payments.prepare(builder);let prepared_items = field_items.prepare(builder);let prepared_cards = field_cards.prepare(builder);let prepared_curses = field_curses.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<12> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Payment>]>>(0);table_writer.write_entry::<::planus::Offset<[u32]>>(1);table_writer.write_entry::<::planus::Offset<[u32]>>(2);table_writer.write_entry::<::planus::Offset<[u32]>>(3);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_payments);object_writer.write::<_, _, 4>(&prepared_items);object_writer.write::<_, _, 4>(&prepared_cards);object_writer.write::<_, _, 4>(&prepared_curses);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Reward>> for Reward {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Reward> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Reward>> for Reward {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Reward>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Reward> for Reward {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Reward> {
Reward::create(
builder,
&self.payments,
&self.items,
&self.cards,
&self.curses,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct RewardBuilder<State>(State);
impl<
> RewardBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn payments<T0>(self, value: T0) -> RewardBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Payment>]>>
{
RewardBuilder((
value,
))
}
}
impl<
T0,
> RewardBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn items<T1>(self, value: T1) -> RewardBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
) = self.0;RewardBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> RewardBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cards<T2>(self, value: T2) -> RewardBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
) = self.0;RewardBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> RewardBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn curses<T3>(self, value: T3) -> RewardBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
) = self.0;RewardBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> RewardBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Reward>
where Self: ::planus::WriteAsOffset<Reward>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Payment>]>>,
T1: ::planus::WriteAs<::planus::Offset<[u32]>>,
T2: ::planus::WriteAs<::planus::Offset<[u32]>>,
T3: ::planus::WriteAs<::planus::Offset<[u32]>>,
> ::planus::WriteAs<::planus::Offset<Reward>> for RewardBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Reward>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Reward> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Payment>]>>,
T1: ::planus::WriteAs<::planus::Offset<[u32]>>,
T2: ::planus::WriteAs<::planus::Offset<[u32]>>,
T3: ::planus::WriteAs<::planus::Offset<[u32]>>,
> ::planus::WriteAsOptional<::planus::Offset<Reward>> for RewardBuilder<(
T0,
T1,
T2,
T3,
)> {
type Prepared = ::planus::Offset<Reward>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Reward>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Payment>]>>,
T1: ::planus::WriteAs<::planus::Offset<[u32]>>,
T2: ::planus::WriteAs<::planus::Offset<[u32]>>,
T3: ::planus::WriteAs<::planus::Offset<[u32]>>,
> ::planus::WriteAsOffset<Reward> for RewardBuilder<(
T0,
T1,
T2,
T3,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Reward> {
let (
v0,
v1,
v2,
v3,
) = &self.0;Reward::create(
builder,
v0,
v1,
v2,
v3,
)
}
}
#[derive(Copy, Clone)]
pub struct RewardRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> RewardRef<'a> {
#[inline]
pub fn payments(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::PaymentRef<'a>>>> {
self.0.access_required(0, "Reward", "payments")
}
#[inline]
pub fn items(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(1, "Reward", "items")
}
#[inline]
pub fn cards(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(2, "Reward", "cards")
}
#[inline]
pub fn curses(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(3, "Reward", "curses")
}
}
impl<'a> ::core::fmt::Debug for RewardRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("RewardRef");
f.field("payments", &self.payments());f.field("items", &self.items());f.field("cards", &self.cards());f.field("curses", &self.curses());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<RewardRef<'a>> for Reward {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: RewardRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
payments: value.payments()?.to_vec_result()?,items: value.items()?.to_vec()?,cards: value.cards()?.to_vec()?,curses: value.curses()?.to_vec()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for RewardRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for RewardRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[RewardRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Reward>> for Reward {
type Value = ::planus::Offset<Reward>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Reward>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for RewardRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[RewardRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Route{
pub encounter: ::planus::alloc::string::String,
pub weight: u32,
pub reward: ::core::option::Option<::planus::alloc::boxed::Box<self::Reward>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Route {
fn default() -> Self {
Self {
encounter: ::core::default::Default::default(),
weight: 1,
reward: ::core::default::Default::default(),
}
}
}
impl Route {
#[inline]
pub fn builder() -> RouteBuilder<()> {
RouteBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_encounter: impl ::planus::WriteAs<::planus::Offset<str>>,
field_weight: impl ::planus::WriteAsDefault<u32, u32>,
field_reward: impl ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
) -> ::planus::Offset<Self> {let prepared_encounter = field_encounter.prepare(builder);let prepared_weight = field_weight.prepare(builder, &1);let prepared_reward = field_reward.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_weight.is_some() {table_writer.write_entry::<u32>(1);}if prepared_reward.is_some() {table_writer.write_entry::<::planus::Offset<self::Reward>>(2);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_encounter);if let ::core::option::Option::Some(prepared_weight) = prepared_weight {object_writer.write::<_, _, 4>(&prepared_weight);}if let ::core::option::Option::Some(prepared_reward) = prepared_reward {object_writer.write::<_, _, 4>(&prepared_reward);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Route>> for Route {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Route> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Route>> for Route {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Route>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Route> for Route {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Route> {
Route::create(
builder,
&self.encounter,
self.weight,
&self.reward,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct RouteBuilder<State>(State);
impl<
> RouteBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn encounter<T0>(self, value: T0) -> RouteBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
RouteBuilder((
value,
))
}
}
impl<
T0,
> RouteBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn weight<T1>(self, value: T1) -> RouteBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
) = self.0;RouteBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn weight_as_default(self) -> RouteBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.weight(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> RouteBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn reward<T2>(self, value: T2) -> RouteBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>
{
let (
v0,
v1,
) = self.0;RouteBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn reward_as_null(self) -> RouteBuilder<(
T0,
T1,
(),
)>
{
self.reward(())
}
}
impl<
T0,
T1,
T2,
> RouteBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Route>
where Self: ::planus::WriteAsOffset<Route>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
> ::planus::WriteAs<::planus::Offset<Route>> for RouteBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Route>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Route> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
> ::planus::WriteAsOptional<::planus::Offset<Route>> for RouteBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Route>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Route>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
> ::planus::WriteAsOffset<Route> for RouteBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Route> {
let (
v0,
v1,
v2,
) = &self.0;Route::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct RouteRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> RouteRef<'a> {
#[inline]
pub fn encounter(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Route", "encounter")
}
#[inline]
pub fn weight(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(1, "Route", "weight")
?.unwrap_or(1))
}
#[inline]
pub fn reward(&self) -> ::planus::Result<::core::option::Option<self::RewardRef<'a>>> {
self.0.access(2, "Route", "reward")
}
}
impl<'a> ::core::fmt::Debug for RouteRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("RouteRef");
f.field("encounter", &self.encounter());f.field("weight", &self.weight());if let ::core::option::Option::Some(field_reward) = self.reward().transpose() {
f.field("reward", &field_reward);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<RouteRef<'a>> for Route {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: RouteRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
encounter: ::core::convert::Into::into(value.encounter()?),weight: ::core::convert::TryInto::try_into(value.weight()?)?,reward:
if let ::core::option::Option::Some(reward) = value.reward()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(reward)?))
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for RouteRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for RouteRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[RouteRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Route>> for Route {
type Value = ::planus::Offset<Route>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Route>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for RouteRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[RouteRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum StageKind {
Fight = 0,
Choice = 1,
Pool = 2,
Rest = 3,
}
impl StageKind {
pub const ENUM_VALUES: [Self; 4] = [Self::Fight,Self::Choice,Self::Pool,Self::Rest,];
}
impl ::core::convert::TryFrom<u8> for StageKind {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(StageKind::Fight),
1 => ::core::result::Result::Ok(StageKind::Choice),
2 => ::core::result::Result::Ok(StageKind::Pool),
3 => ::core::result::Result::Ok(StageKind::Rest),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<StageKind> for u8 {
#[inline]
fn from(value: StageKind) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for StageKind {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<StageKind> for StageKind {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<StageKind> for StageKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> StageKind {
*self
}
}
impl ::planus::WriteAsDefault<StageKind, StageKind> for StageKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &StageKind) -> ::core::option::Option<StageKind> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<StageKind> for StageKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<StageKind> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for StageKind {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for StageKind {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"StageKind",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<StageKind> for StageKind {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct CampaignStage{
pub kind: self::StageKind,
pub routes: ::planus::alloc::vec::Vec<self::Route>,
pub heal_percent: u32,
pub revives: bool,
pub reward: ::core::option::Option<::planus::alloc::boxed::Box<self::Reward>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for CampaignStage {
fn default() -> Self {
Self {
kind: self::StageKind::Fight,
routes: ::core::default::Default::default(),
heal_percent: 0,
revives: false,
reward: ::core::default::Default::default(),
}
}
}
impl CampaignStage {
#[inline]
pub fn builder() -> CampaignStageBuilder<()> {
CampaignStageBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_kind: impl ::planus::WriteAsDefault<self::StageKind, self::StageKind>,
field_routes: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Route>]>>,
field_heal_percent: impl ::planus::WriteAsDefault<u32, u32>,
field_revives: impl ::planus::WriteAsDefault<bool, bool>,
field_reward: impl ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
) -> ::planus::Offset<Self> {let prepared_kind = field_kind.prepare(builder, &self::StageKind::Fight);let prepared_routes = field_routes.prepare(builder);let prepared_heal_percent = field_heal_percent.prepare(builder, &0);let prepared_revives = field_revives.prepare(builder, &false);let prepared_reward = field_reward.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<14> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Route>]>>(1);if prepared_heal_percent.is_some() {table_writer.write_entry::<u32>(2);}if prepared_reward.is_some() {table_writer.write_entry::<::planus::Offset<self::Reward>>(4);}if prepared_kind.is_some() {table_writer.write_entry::<self::StageKind>(0);}if prepared_revives.is_some() {table_writer.write_entry::<bool>(3);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_routes);if let ::core::option::Option::Some(prepared_heal_percent) = prepared_heal_percent {object_writer.write::<_, _, 4>(&prepared_heal_percent);}if let ::core::option::Option::Some(prepared_reward) = prepared_reward {object_writer.write::<_, _, 4>(&prepared_reward);}if let ::core::option::Option::Some(prepared_kind) = prepared_kind {object_writer.write::<_, _, 1>(&prepared_kind);}if let ::core::option::Option::Some(prepared_revives) = prepared_revives {object_writer.write::<_, _, 1>(&prepared_revives);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<CampaignStage>> for CampaignStage {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<CampaignStage> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<CampaignStage>> for CampaignStage {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<CampaignStage>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<CampaignStage> for CampaignStage {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<CampaignStage> {
CampaignStage::create(
builder,
self.kind,
&self.routes,
self.heal_percent,
self.revives,
&self.reward,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct CampaignStageBuilder<State>(State);
impl<
> CampaignStageBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind<T0>(self, value: T0) -> CampaignStageBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<self::StageKind, self::StageKind>
{
CampaignStageBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind_as_default(self) -> CampaignStageBuilder<(
::planus::DefaultValue,
)>
{
self.kind(::planus::DefaultValue)
}
}
impl<
T0,
> CampaignStageBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn routes<T1>(self, value: T1) -> CampaignStageBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Route>]>>
{
let (
v0,
) = self.0;CampaignStageBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> CampaignStageBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn heal_percent<T2>(self, value: T2) -> CampaignStageBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;CampaignStageBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn heal_percent_as_default(self) -> CampaignStageBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.heal_percent(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> CampaignStageBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn revives<T3>(self, value: T3) -> CampaignStageBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
) = self.0;CampaignStageBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn revives_as_default(self) -> CampaignStageBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.revives(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> CampaignStageBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn reward<T4>(self, value: T4) -> CampaignStageBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;CampaignStageBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn reward_as_null(self) -> CampaignStageBuilder<(
T0,
T1,
T2,
T3,
(),
)>
{
self.reward(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> CampaignStageBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<CampaignStage>
where Self: ::planus::WriteAsOffset<CampaignStage>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::StageKind, self::StageKind>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Route>]>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAsDefault<bool, bool>,
T4: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
> ::planus::WriteAs<::planus::Offset<CampaignStage>> for CampaignStageBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<CampaignStage>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<CampaignStage> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<self::StageKind, self::StageKind>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Route>]>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAsDefault<bool, bool>,
T4: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
> ::planus::WriteAsOptional<::planus::Offset<CampaignStage>> for CampaignStageBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
type Prepared = ::planus::Offset<CampaignStage>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<CampaignStage>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<self::StageKind, self::StageKind>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Route>]>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAsDefault<bool, bool>,
T4: ::planus::WriteAsOptional<::planus::Offset<self::Reward>>,
> ::planus::WriteAsOffset<CampaignStage> for CampaignStageBuilder<(
T0,
T1,
T2,
T3,
T4,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<CampaignStage> {
let (
v0,
v1,
v2,
v3,
v4,
) = &self.0;CampaignStage::create(
builder,
v0,
v1,
v2,
v3,
v4,
)
}
}
#[derive(Copy, Clone)]
pub struct CampaignStageRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> CampaignStageRef<'a> {
#[inline]
pub fn kind(&self) -> ::planus::Result<self::StageKind> {
::core::result::Result::Ok(
self.0.access(0, "CampaignStage", "kind")
?.unwrap_or(self::StageKind::Fight))
}
#[inline]
pub fn routes(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::RouteRef<'a>>>> {
self.0.access_required(1, "CampaignStage", "routes")
}
#[inline]
pub fn heal_percent(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "CampaignStage", "heal_percent")
?.unwrap_or(0))
}
#[inline]
pub fn revives(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(3, "CampaignStage", "revives")
?.unwrap_or(false))
}
#[inline]
pub fn reward(&self) -> ::planus::Result<::core::option::Option<self::RewardRef<'a>>> {
self.0.access(4, "CampaignStage", "reward")
}
}
impl<'a> ::core::fmt::Debug for CampaignStageRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("CampaignStageRef");
f.field("kind", &self.kind());f.field("routes", &self.routes());f.field("heal_percent", &self.heal_percent());f.field("revives", &self.revives());if let ::core::option::Option::Some(field_reward) = self.reward().transpose() {
f.field("reward", &field_reward);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<CampaignStageRef<'a>> for CampaignStage {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: CampaignStageRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
kind: ::core::convert::TryInto::try_into(value.kind()?)?,routes: value.routes()?.to_vec_result()?,heal_percent: ::core::convert::TryInto::try_into(value.heal_percent()?)?,revives: ::core::convert::TryInto::try_into(value.revives()?)?,reward:
if let ::core::option::Option::Some(reward) = value.reward()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(reward)?))
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for CampaignStageRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for CampaignStageRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[CampaignStageRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<CampaignStage>> for CampaignStage {
type Value = ::planus::Offset<CampaignStage>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<CampaignStage>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for CampaignStageRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[CampaignStageRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Campaign{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub stages: ::planus::alloc::vec::Vec<self::CampaignStage>,
pub party_size: u32,
pub party: ::planus::alloc::vec::Vec<crate::pack::UnitDefinitionIndex>,
pub cards: ::planus::alloc::vec::Vec<crate::pack::CardIndex>,
pub curses: ::planus::alloc::vec::Vec<crate::pack::CurseIndex>,
pub carries_hp: bool,
pub carries_fallen: bool,
pub carries_cards: bool,
pub revive_percent: u32,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Campaign {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
stages: ::core::default::Default::default(),
party_size: 0,
party: ::core::default::Default::default(),
cards: ::core::default::Default::default(),
curses: ::core::default::Default::default(),
carries_hp: false,
carries_fallen: false,
carries_cards: false,
revive_percent: 0,
}
}
}
impl Campaign {
#[inline]
pub fn builder() -> CampaignBuilder<()> {
CampaignBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_stages: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::CampaignStage>]>>,
field_party_size: impl ::planus::WriteAsDefault<u32, u32>,
field_party: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_cards: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_curses: impl ::planus::WriteAs<::planus::Offset<[u32]>>,
field_carries_hp: impl ::planus::WriteAsDefault<bool, bool>,
field_carries_fallen: impl ::planus::WriteAsDefault<bool, bool>,
field_carries_cards: impl ::planus::WriteAsDefault<bool, bool>,
field_revive_percent: impl ::planus::WriteAsDefault<u32, u32>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_stages = field_stages.prepare(builder);let prepared_party_size = field_party_size.prepare(builder, &0);let prepared_party = field_party.prepare(builder);let prepared_cards = field_cards.prepare(builder);let prepared_curses = field_curses.prepare(builder);let prepared_carries_hp = field_carries_hp.prepare(builder, &false);let prepared_carries_fallen = field_carries_fallen.prepare(builder, &false);let prepared_carries_cards = field_carries_cards.prepare(builder, &false);let prepared_revive_percent = field_revive_percent.prepare(builder, &0);
let mut table_writer: ::planus::table_writer::TableWriter::<26> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::CampaignStage>]>>(2);if prepared_party_size.is_some() {table_writer.write_entry::<u32>(3);}table_writer.write_entry::<::planus::Offset<[u32]>>(4);table_writer.write_entry::<::planus::Offset<[u32]>>(5);table_writer.write_entry::<::planus::Offset<[u32]>>(6);if prepared_revive_percent.is_some() {table_writer.write_entry::<u32>(10);}if prepared_carries_hp.is_some() {table_writer.write_entry::<bool>(7);}if prepared_carries_fallen.is_some() {table_writer.write_entry::<bool>(8);}if prepared_carries_cards.is_some() {table_writer.write_entry::<bool>(9);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}object_writer.write::<_, _, 4>(&prepared_stages);if let ::core::option::Option::Some(prepared_party_size) = prepared_party_size {object_writer.write::<_, _, 4>(&prepared_party_size);}object_writer.write::<_, _, 4>(&prepared_party);object_writer.write::<_, _, 4>(&prepared_cards);object_writer.write::<_, _, 4>(&prepared_curses);if let ::core::option::Option::Some(prepared_revive_percent) = prepared_revive_percent {object_writer.write::<_, _, 4>(&prepared_revive_percent);}if let ::core::option::Option::Some(prepared_carries_hp) = prepared_carries_hp {object_writer.write::<_, _, 1>(&prepared_carries_hp);}if let ::core::option::Option::Some(prepared_carries_fallen) = prepared_carries_fallen {object_writer.write::<_, _, 1>(&prepared_carries_fallen);}if let ::core::option::Option::Some(prepared_carries_cards) = prepared_carries_cards {object_writer.write::<_, _, 1>(&prepared_carries_cards);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Campaign>> for Campaign {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Campaign> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Campaign>> for Campaign {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Campaign>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Campaign> for Campaign {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Campaign> {
Campaign::create(
builder,
&self.id,
&self.info,
&self.stages,
self.party_size,
&self.party,
&self.cards,
&self.curses,
self.carries_hp,
self.carries_fallen,
self.carries_cards,
self.revive_percent,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct CampaignBuilder<State>(State);
impl<
> CampaignBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> CampaignBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
CampaignBuilder((
value,
))
}
}
impl<
T0,
> CampaignBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> CampaignBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;CampaignBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> CampaignBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> CampaignBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn stages<T2>(self, value: T2) -> CampaignBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::CampaignStage>]>>
{
let (
v0,
v1,
) = self.0;CampaignBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> CampaignBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn party_size<T3>(self, value: T3) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn party_size_as_default(self) -> CampaignBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.party_size(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> CampaignBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn party<T4>(self, value: T4) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> CampaignBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cards<T5>(self, value: T5) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> CampaignBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn curses<T6>(self, value: T6) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAs<::planus::Offset<[u32]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> CampaignBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn carries_hp<T7>(self, value: T7) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn carries_hp_as_default(self) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
::planus::DefaultValue,
)>
{
self.carries_hp(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> CampaignBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn carries_fallen<T8>(self, value: T8) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn carries_fallen_as_default(self) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
::planus::DefaultValue,
)>
{
self.carries_fallen(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> CampaignBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn carries_cards<T9>(self, value: T9) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAsDefault<bool, bool>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn carries_cards_as_default(self) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
::planus::DefaultValue,
)>
{
self.carries_cards(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> CampaignBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn revive_percent<T10>(self, value: T10) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;CampaignBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn revive_percent_as_default(self) -> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
::planus::DefaultValue,
)>
{
self.revive_percent(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Campaign>
where Self: ::planus::WriteAsOffset<Campaign>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::CampaignStage>]>>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAs<::planus::Offset<[u32]>>,
T7: ::planus::WriteAsDefault<bool, bool>,
T8: ::planus::WriteAsDefault<bool, bool>,
T9: ::planus::WriteAsDefault<bool, bool>,
T10: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAs<::planus::Offset<Campaign>> for CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
type Prepared = ::planus::Offset<Campaign>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Campaign> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::CampaignStage>]>>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAs<::planus::Offset<[u32]>>,
T7: ::planus::WriteAsDefault<bool, bool>,
T8: ::planus::WriteAsDefault<bool, bool>,
T9: ::planus::WriteAsDefault<bool, bool>,
T10: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOptional<::planus::Offset<Campaign>> for CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
type Prepared = ::planus::Offset<Campaign>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Campaign>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::CampaignStage>]>>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAs<::planus::Offset<[u32]>>,
T5: ::planus::WriteAs<::planus::Offset<[u32]>>,
T6: ::planus::WriteAs<::planus::Offset<[u32]>>,
T7: ::planus::WriteAsDefault<bool, bool>,
T8: ::planus::WriteAsDefault<bool, bool>,
T9: ::planus::WriteAsDefault<bool, bool>,
T10: ::planus::WriteAsDefault<u32, u32>,
> ::planus::WriteAsOffset<Campaign> for CampaignBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Campaign> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = &self.0;Campaign::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
)
}
}
#[derive(Copy, Clone)]
pub struct CampaignRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> CampaignRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Campaign", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Campaign", "info")
}
#[inline]
pub fn stages(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::CampaignStageRef<'a>>>> {
self.0.access_required(2, "Campaign", "stages")
}
#[inline]
pub fn party_size(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(3, "Campaign", "party_size")
?.unwrap_or(0))
}
#[inline]
pub fn party(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(4, "Campaign", "party")
}
#[inline]
pub fn cards(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(5, "Campaign", "cards")
}
#[inline]
pub fn curses(&self) -> ::planus::Result<::planus::Vector<'a, u32>> {
self.0.access_required(6, "Campaign", "curses")
}
#[inline]
pub fn carries_hp(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(7, "Campaign", "carries_hp")
?.unwrap_or(false))
}
#[inline]
pub fn carries_fallen(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(8, "Campaign", "carries_fallen")
?.unwrap_or(false))
}
#[inline]
pub fn carries_cards(&self) -> ::planus::Result<bool> {
::core::result::Result::Ok(
self.0.access(9, "Campaign", "carries_cards")
?.unwrap_or(false))
}
#[inline]
pub fn revive_percent(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(10, "Campaign", "revive_percent")
?.unwrap_or(0))
}
}
impl<'a> ::core::fmt::Debug for CampaignRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("CampaignRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("stages", &self.stages());f.field("party_size", &self.party_size());f.field("party", &self.party());f.field("cards", &self.cards());f.field("curses", &self.curses());f.field("carries_hp", &self.carries_hp());f.field("carries_fallen", &self.carries_fallen());f.field("carries_cards", &self.carries_cards());f.field("revive_percent", &self.revive_percent());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<CampaignRef<'a>> for Campaign {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: CampaignRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,stages: value.stages()?.to_vec_result()?,party_size: ::core::convert::TryInto::try_into(value.party_size()?)?,party: value.party()?.to_vec()?,cards: value.cards()?.to_vec()?,curses: value.curses()?.to_vec()?,carries_hp: ::core::convert::TryInto::try_into(value.carries_hp()?)?,carries_fallen: ::core::convert::TryInto::try_into(value.carries_fallen()?)?,carries_cards: ::core::convert::TryInto::try_into(value.carries_cards()?)?,revive_percent: ::core::convert::TryInto::try_into(value.revive_percent()?)?,
})
}
}
impl<'a> ::planus::TableRead<'a> for CampaignRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for CampaignRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[CampaignRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Campaign>> for Campaign {
type Value = ::planus::Offset<Campaign>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Campaign>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for CampaignRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[CampaignRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct GaugeZone {
pub up_to: u8,
pub status_turns: u8,
pub soul_cooldown: self::Ratio,
pub atk: self::Ratio,
pub damage_dealt: self::Ratio,
pub damage_taken: self::Ratio,
pub resonance: self::Ratio,
}
unsafe impl ::planus::Primitive for GaugeZone {
const ALIGNMENT: usize = 8;
const SIZE: usize = 88;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<GaugeZone> for GaugeZone {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<1 , 87>();
self.up_to.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<1 , 86>();
self.status_turns.write(cur, buffer_position - 1);let cursor = cursor.write::<6, 80>([0; 6]);let (cur, cursor) = cursor.split::<16 , 64>();
self.soul_cooldown.write(cur, buffer_position - 8);let (cur, cursor) = cursor.split::<16 , 48>();
self.atk.write(cur, buffer_position - 24);let (cur, cursor) = cursor.split::<16 , 32>();
self.damage_dealt.write(cur, buffer_position - 40);let (cur, cursor) = cursor.split::<16 , 16>();
self.damage_taken.write(cur, buffer_position - 56);let (cur, cursor) = cursor.split::<16 , 0>();
self.resonance.write(cur, buffer_position - 72);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<GaugeZone> for GaugeZone {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<GaugeZone> {
unsafe {
builder.write_with(
88,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 88])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<GaugeZone> for GaugeZone {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<GaugeZone> for GaugeZone {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct GaugeZoneRef<'a>(::planus::ArrayWithStartOffset<'a, 88>);
impl<'a> GaugeZoneRef<'a> {
pub fn up_to(&self) -> u8 {
let buffer = self.0.advance_as_array::<1>(0).unwrap();
u8::from_le_bytes(*buffer.as_array())
}
pub fn status_turns(&self) -> u8 {
let buffer = self.0.advance_as_array::<1>(1).unwrap();
u8::from_le_bytes(*buffer.as_array())
}
pub fn soul_cooldown(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(8).unwrap();
::core::convert::From::from(buffer)
}
pub fn atk(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(24).unwrap();
::core::convert::From::from(buffer)
}
pub fn damage_dealt(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(40).unwrap();
::core::convert::From::from(buffer)
}
pub fn damage_taken(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(56).unwrap();
::core::convert::From::from(buffer)
}
pub fn resonance(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(72).unwrap();
::core::convert::From::from(buffer)
}
}
impl<'a> ::core::fmt::Debug for GaugeZoneRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("GaugeZoneRef");
f.field("up_to", &self.up_to());f.field("status_turns", &self.status_turns());f.field("soul_cooldown", &self.soul_cooldown());f.field("atk", &self.atk());f.field("damage_dealt", &self.damage_dealt());f.field("damage_taken", &self.damage_taken());f.field("resonance", &self.resonance());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 88>> for GaugeZoneRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 88>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<GaugeZoneRef<'a>> for GaugeZone {
#[allow(unreachable_code)]
fn from(value: GaugeZoneRef<'a>) -> Self {
Self {
up_to:
value.up_to(),
status_turns:
value.status_turns(),
soul_cooldown:
::core::convert::From::from(value.soul_cooldown()),
atk:
::core::convert::From::from(value.atk()),
damage_dealt:
::core::convert::From::from(value.damage_dealt()),
damage_taken:
::core::convert::From::from(value.damage_taken()),
resonance:
::core::convert::From::from(value.resonance()),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<GaugeZoneRef<'a>> for GaugeZoneRef<'b> {
fn eq(&self, other: &GaugeZoneRef<'_>) -> bool {
self.up_to() == other.up_to() &&
self.status_turns() == other.status_turns() &&
self.soul_cooldown() == other.soul_cooldown() &&
self.atk() == other.atk() &&
self.damage_dealt() == other.damage_dealt() &&
self.damage_taken() == other.damage_taken() &&
self.resonance() == other.resonance()
}
}
impl<'a> ::core::cmp::Eq for GaugeZoneRef<'a> {}
impl<'a, 'b> ::core::cmp::PartialOrd<GaugeZoneRef<'a>> for GaugeZoneRef<'b> {
fn partial_cmp(&self, other: &GaugeZoneRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
::core::option::Option::Some(::core::cmp::Ord::cmp(self, other))
}
}
impl<'a> ::core::cmp::Ord for GaugeZoneRef<'a> {
fn cmp(&self, other: &GaugeZoneRef<'_>) -> ::core::cmp::Ordering {
self.up_to().cmp(&other.up_to())
.then_with(|| self.status_turns().cmp(&other.status_turns()))
.then_with(|| self.soul_cooldown().cmp(&other.soul_cooldown()))
.then_with(|| self.atk().cmp(&other.atk()))
.then_with(|| self.damage_dealt().cmp(&other.damage_dealt()))
.then_with(|| self.damage_taken().cmp(&other.damage_taken()))
.then_with(|| self.resonance().cmp(&other.resonance()))
}
}
impl<'a> ::core::hash::Hash for GaugeZoneRef<'a> {
fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
self.up_to().hash(state);self.status_turns().hash(state);self.soul_cooldown().hash(state);self.atk().hash(state);self.damage_dealt().hash(state);self.damage_taken().hash(state);self.resonance().hash(state);
}
}
impl<'a> ::planus::TableRead<'a> for GaugeZoneRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<88>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for GaugeZoneRef<'a> {
const STRIDE: usize = 88;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<GaugeZone> for GaugeZone {
const STRIDE: usize = 88;
type Value = GaugeZone;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[GaugeZone],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 88];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (88 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Rules{
pub size_hp: ::planus::alloc::vec::Vec<self::Ratio>,
pub size_grids: ::planus::alloc::vec::Vec<u8>,
pub compressed_hp: self::Ratio,
pub cost_start: u32,
pub cost_per_turn: u32,
pub cost_max: u32,
pub idle_after: u32,
pub idle_percent: self::Ratio,
pub crit_factor: self::Ratio,
pub block_factor: self::Ratio,
pub collapse_stun_turns: u32,
pub collapse_damage_taken: self::Ratio,
pub collapse_damage_total: ::core::option::Option<u32>,
pub fortify_atk: self::Ratio,
pub cross_fire_damage: self::Ratio,
pub slow_turns: u32,
pub taunt_turns: u32,
pub turn_seconds: self::Ratio,
pub gauge_zones: ::planus::alloc::vec::Vec<self::GaugeZone>,
pub resonance_full: self::Ratio,
pub resonance_turns: u32,
pub resonance_damage: self::Ratio,
pub shield_calm_seconds: self::Ratio,
pub shield_cooldown_seconds: self::Ratio,
pub soul_area_step: self::Ratio,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Rules {
fn default() -> Self {
Self {
size_hp: ::core::default::Default::default(),
size_grids: ::core::default::Default::default(),
compressed_hp: ::core::default::Default::default(),
cost_start: 0,
cost_per_turn: 0,
cost_max: 0,
idle_after: 0,
idle_percent: ::core::default::Default::default(),
crit_factor: ::core::default::Default::default(),
block_factor: ::core::default::Default::default(),
collapse_stun_turns: 0,
collapse_damage_taken: ::core::default::Default::default(),
collapse_damage_total: ::core::default::Default::default(),
fortify_atk: ::core::default::Default::default(),
cross_fire_damage: ::core::default::Default::default(),
slow_turns: 0,
taunt_turns: 0,
turn_seconds: ::core::default::Default::default(),
gauge_zones: ::core::default::Default::default(),
resonance_full: ::core::default::Default::default(),
resonance_turns: 0,
resonance_damage: ::core::default::Default::default(),
shield_calm_seconds: ::core::default::Default::default(),
shield_cooldown_seconds: ::core::default::Default::default(),
soul_area_step: ::core::default::Default::default(),
}
}
}
impl Rules {
#[inline]
pub fn builder() -> RulesBuilder<()> {
RulesBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_size_hp: impl ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
field_size_grids: impl ::planus::WriteAs<::planus::Offset<[u8]>>,
field_compressed_hp: impl ::planus::WriteAs<self::Ratio>,
field_cost_start: impl ::planus::WriteAsDefault<u32, u32>,
field_cost_per_turn: impl ::planus::WriteAsDefault<u32, u32>,
field_cost_max: impl ::planus::WriteAsDefault<u32, u32>,
field_idle_after: impl ::planus::WriteAsDefault<u32, u32>,
field_idle_percent: impl ::planus::WriteAs<self::Ratio>,
field_crit_factor: impl ::planus::WriteAs<self::Ratio>,
field_block_factor: impl ::planus::WriteAs<self::Ratio>,
field_collapse_stun_turns: impl ::planus::WriteAsDefault<u32, u32>,
field_collapse_damage_taken: impl ::planus::WriteAs<self::Ratio>,
field_collapse_damage_total: impl ::planus::WriteAsOptional<u32>,
field_fortify_atk: impl ::planus::WriteAs<self::Ratio>,
field_cross_fire_damage: impl ::planus::WriteAs<self::Ratio>,
field_slow_turns: impl ::planus::WriteAsDefault<u32, u32>,
field_taunt_turns: impl ::planus::WriteAsDefault<u32, u32>,
field_turn_seconds: impl ::planus::WriteAs<self::Ratio>,
field_gauge_zones: impl ::planus::WriteAs<::planus::Offset<[self::GaugeZone]>>,
field_resonance_full: impl ::planus::WriteAs<self::Ratio>,
field_resonance_turns: impl ::planus::WriteAsDefault<u32, u32>,
field_resonance_damage: impl ::planus::WriteAs<self::Ratio>,
field_shield_calm_seconds: impl ::planus::WriteAs<self::Ratio>,
field_shield_cooldown_seconds: impl ::planus::WriteAs<self::Ratio>,
field_soul_area_step: impl ::planus::WriteAs<self::Ratio>,
) -> ::planus::Offset<Self> {let prepared_size_hp = field_size_hp.prepare(builder);let prepared_size_grids = field_size_grids.prepare(builder);let prepared_compressed_hp = field_compressed_hp.prepare(builder);let prepared_cost_start = field_cost_start.prepare(builder, &0);let prepared_cost_per_turn = field_cost_per_turn.prepare(builder, &0);let prepared_cost_max = field_cost_max.prepare(builder, &0);let prepared_idle_after = field_idle_after.prepare(builder, &0);let prepared_idle_percent = field_idle_percent.prepare(builder);let prepared_crit_factor = field_crit_factor.prepare(builder);let prepared_block_factor = field_block_factor.prepare(builder);let prepared_collapse_stun_turns = field_collapse_stun_turns.prepare(builder, &0);let prepared_collapse_damage_taken = field_collapse_damage_taken.prepare(builder);let prepared_collapse_damage_total = field_collapse_damage_total.prepare(builder);let prepared_fortify_atk = field_fortify_atk.prepare(builder);let prepared_cross_fire_damage = field_cross_fire_damage.prepare(builder);let prepared_slow_turns = field_slow_turns.prepare(builder, &0);let prepared_taunt_turns = field_taunt_turns.prepare(builder, &0);let prepared_turn_seconds = field_turn_seconds.prepare(builder);let prepared_gauge_zones = field_gauge_zones.prepare(builder);let prepared_resonance_full = field_resonance_full.prepare(builder);let prepared_resonance_turns = field_resonance_turns.prepare(builder, &0);let prepared_resonance_damage = field_resonance_damage.prepare(builder);let prepared_shield_calm_seconds = field_shield_calm_seconds.prepare(builder);let prepared_shield_cooldown_seconds = field_shield_cooldown_seconds.prepare(builder);let prepared_soul_area_step = field_soul_area_step.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<54> = ::core::default::Default::default();
table_writer.write_entry::<self::Ratio>(2);table_writer.write_entry::<self::Ratio>(7);table_writer.write_entry::<self::Ratio>(8);table_writer.write_entry::<self::Ratio>(9);table_writer.write_entry::<self::Ratio>(11);table_writer.write_entry::<self::Ratio>(13);table_writer.write_entry::<self::Ratio>(14);table_writer.write_entry::<self::Ratio>(17);table_writer.write_entry::<self::Ratio>(19);table_writer.write_entry::<self::Ratio>(21);table_writer.write_entry::<self::Ratio>(22);table_writer.write_entry::<self::Ratio>(23);table_writer.write_entry::<self::Ratio>(24);table_writer.write_entry::<::planus::Offset<[self::Ratio]>>(0);table_writer.write_entry::<::planus::Offset<[u8]>>(1);if prepared_cost_start.is_some() {table_writer.write_entry::<u32>(3);}if prepared_cost_per_turn.is_some() {table_writer.write_entry::<u32>(4);}if prepared_cost_max.is_some() {table_writer.write_entry::<u32>(5);}if prepared_idle_after.is_some() {table_writer.write_entry::<u32>(6);}if prepared_collapse_stun_turns.is_some() {table_writer.write_entry::<u32>(10);}if prepared_collapse_damage_total.is_some() {table_writer.write_entry::<u32>(12);}if prepared_slow_turns.is_some() {table_writer.write_entry::<u32>(15);}if prepared_taunt_turns.is_some() {table_writer.write_entry::<u32>(16);}table_writer.write_entry::<::planus::Offset<[self::GaugeZone]>>(18);if prepared_resonance_turns.is_some() {table_writer.write_entry::<u32>(20);}
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 16>(&prepared_compressed_hp);object_writer.write::<_, _, 16>(&prepared_idle_percent);object_writer.write::<_, _, 16>(&prepared_crit_factor);object_writer.write::<_, _, 16>(&prepared_block_factor);object_writer.write::<_, _, 16>(&prepared_collapse_damage_taken);object_writer.write::<_, _, 16>(&prepared_fortify_atk);object_writer.write::<_, _, 16>(&prepared_cross_fire_damage);object_writer.write::<_, _, 16>(&prepared_turn_seconds);object_writer.write::<_, _, 16>(&prepared_resonance_full);object_writer.write::<_, _, 16>(&prepared_resonance_damage);object_writer.write::<_, _, 16>(&prepared_shield_calm_seconds);object_writer.write::<_, _, 16>(&prepared_shield_cooldown_seconds);object_writer.write::<_, _, 16>(&prepared_soul_area_step);object_writer.write::<_, _, 4>(&prepared_size_hp);object_writer.write::<_, _, 4>(&prepared_size_grids);if let ::core::option::Option::Some(prepared_cost_start) = prepared_cost_start {object_writer.write::<_, _, 4>(&prepared_cost_start);}if let ::core::option::Option::Some(prepared_cost_per_turn) = prepared_cost_per_turn {object_writer.write::<_, _, 4>(&prepared_cost_per_turn);}if let ::core::option::Option::Some(prepared_cost_max) = prepared_cost_max {object_writer.write::<_, _, 4>(&prepared_cost_max);}if let ::core::option::Option::Some(prepared_idle_after) = prepared_idle_after {object_writer.write::<_, _, 4>(&prepared_idle_after);}if let ::core::option::Option::Some(prepared_collapse_stun_turns) = prepared_collapse_stun_turns {object_writer.write::<_, _, 4>(&prepared_collapse_stun_turns);}if let ::core::option::Option::Some(prepared_collapse_damage_total) = prepared_collapse_damage_total {object_writer.write::<_, _, 4>(&prepared_collapse_damage_total);}if let ::core::option::Option::Some(prepared_slow_turns) = prepared_slow_turns {object_writer.write::<_, _, 4>(&prepared_slow_turns);}if let ::core::option::Option::Some(prepared_taunt_turns) = prepared_taunt_turns {object_writer.write::<_, _, 4>(&prepared_taunt_turns);}object_writer.write::<_, _, 4>(&prepared_gauge_zones);if let ::core::option::Option::Some(prepared_resonance_turns) = prepared_resonance_turns {object_writer.write::<_, _, 4>(&prepared_resonance_turns);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Rules>> for Rules {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Rules> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Rules>> for Rules {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Rules>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Rules> for Rules {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Rules> {
Rules::create(
builder,
&self.size_hp,
&self.size_grids,
self.compressed_hp,
self.cost_start,
self.cost_per_turn,
self.cost_max,
self.idle_after,
self.idle_percent,
self.crit_factor,
self.block_factor,
self.collapse_stun_turns,
self.collapse_damage_taken,
self.collapse_damage_total,
self.fortify_atk,
self.cross_fire_damage,
self.slow_turns,
self.taunt_turns,
self.turn_seconds,
&self.gauge_zones,
self.resonance_full,
self.resonance_turns,
self.resonance_damage,
self.shield_calm_seconds,
self.shield_cooldown_seconds,
self.soul_area_step,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct RulesBuilder<State>(State);
impl<
> RulesBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn size_hp<T0>(self, value: T0) -> RulesBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>
{
RulesBuilder((
value,
))
}
}
impl<
T0,
> RulesBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn size_grids<T1>(self, value: T1) -> RulesBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[u8]>>
{
let (
v0,
) = self.0;RulesBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> RulesBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn compressed_hp<T2>(self, value: T2) -> RulesBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
) = self.0;RulesBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> RulesBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost_start<T3>(self, value: T3) -> RulesBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
) = self.0;RulesBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost_start_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.cost_start(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost_per_turn<T4>(self, value: T4) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost_per_turn_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.cost_per_turn(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost_max<T5>(self, value: T5) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn cost_max_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
::planus::DefaultValue,
)>
{
self.cost_max(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn idle_after<T6>(self, value: T6) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn idle_after_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
::planus::DefaultValue,
)>
{
self.idle_after(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn idle_percent<T7>(self, value: T7) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn crit_factor<T8>(self, value: T8) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn block_factor<T9>(self, value: T9) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn collapse_stun_turns<T10>(self, value: T10) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn collapse_stun_turns_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
::planus::DefaultValue,
)>
{
self.collapse_stun_turns(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn collapse_damage_taken<T11>(self, value: T11) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)>
where T11: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn collapse_damage_total<T12>(self, value: T12) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)>
where T12: ::planus::WriteAsOptional<u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn collapse_damage_total_as_null(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
(),
)>
{
self.collapse_damage_total(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn fortify_atk<T13>(self, value: T13) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)>
where T13: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cross_fire_damage<T14>(self, value: T14) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
)>
where T14: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn slow_turns<T15>(self, value: T15) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
)>
where T15: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn slow_turns_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
::planus::DefaultValue,
)>
{
self.slow_turns(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn taunt_turns<T16>(self, value: T16) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
)>
where T16: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn taunt_turns_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
::planus::DefaultValue,
)>
{
self.taunt_turns(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn turn_seconds<T17>(self, value: T17) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
)>
where T17: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn gauge_zones<T18>(self, value: T18) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
)>
where T18: ::planus::WriteAs<::planus::Offset<[self::GaugeZone]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn resonance_full<T19>(self, value: T19) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
)>
where T19: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn resonance_turns<T20>(self, value: T20) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
)>
where T20: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn resonance_turns_as_default(self) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
::planus::DefaultValue,
)>
{
self.resonance_turns(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn resonance_damage<T21>(self, value: T21) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
)>
where T21: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn shield_calm_seconds<T22>(self, value: T22) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
)>
where T22: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn shield_cooldown_seconds<T23>(self, value: T23) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
)>
where T23: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
> RulesBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn soul_area_step<T24>(self, value: T24) -> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)>
where T24: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
) = self.0;RulesBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
> RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Rules>
where Self: ::planus::WriteAsOffset<Rules>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
T1: ::planus::WriteAs<::planus::Offset<[u8]>>,
T2: ::planus::WriteAs<self::Ratio>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAsDefault<u32, u32>,
T6: ::planus::WriteAsDefault<u32, u32>,
T7: ::planus::WriteAs<self::Ratio>,
T8: ::planus::WriteAs<self::Ratio>,
T9: ::planus::WriteAs<self::Ratio>,
T10: ::planus::WriteAsDefault<u32, u32>,
T11: ::planus::WriteAs<self::Ratio>,
T12: ::planus::WriteAsOptional<u32>,
T13: ::planus::WriteAs<self::Ratio>,
T14: ::planus::WriteAs<self::Ratio>,
T15: ::planus::WriteAsDefault<u32, u32>,
T16: ::planus::WriteAsDefault<u32, u32>,
T17: ::planus::WriteAs<self::Ratio>,
T18: ::planus::WriteAs<::planus::Offset<[self::GaugeZone]>>,
T19: ::planus::WriteAs<self::Ratio>,
T20: ::planus::WriteAsDefault<u32, u32>,
T21: ::planus::WriteAs<self::Ratio>,
T22: ::planus::WriteAs<self::Ratio>,
T23: ::planus::WriteAs<self::Ratio>,
T24: ::planus::WriteAs<self::Ratio>,
> ::planus::WriteAs<::planus::Offset<Rules>> for RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)> {
type Prepared = ::planus::Offset<Rules>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Rules> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
T1: ::planus::WriteAs<::planus::Offset<[u8]>>,
T2: ::planus::WriteAs<self::Ratio>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAsDefault<u32, u32>,
T6: ::planus::WriteAsDefault<u32, u32>,
T7: ::planus::WriteAs<self::Ratio>,
T8: ::planus::WriteAs<self::Ratio>,
T9: ::planus::WriteAs<self::Ratio>,
T10: ::planus::WriteAsDefault<u32, u32>,
T11: ::planus::WriteAs<self::Ratio>,
T12: ::planus::WriteAsOptional<u32>,
T13: ::planus::WriteAs<self::Ratio>,
T14: ::planus::WriteAs<self::Ratio>,
T15: ::planus::WriteAsDefault<u32, u32>,
T16: ::planus::WriteAsDefault<u32, u32>,
T17: ::planus::WriteAs<self::Ratio>,
T18: ::planus::WriteAs<::planus::Offset<[self::GaugeZone]>>,
T19: ::planus::WriteAs<self::Ratio>,
T20: ::planus::WriteAsDefault<u32, u32>,
T21: ::planus::WriteAs<self::Ratio>,
T22: ::planus::WriteAs<self::Ratio>,
T23: ::planus::WriteAs<self::Ratio>,
T24: ::planus::WriteAs<self::Ratio>,
> ::planus::WriteAsOptional<::planus::Offset<Rules>> for RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)> {
type Prepared = ::planus::Offset<Rules>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Rules>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<[self::Ratio]>>,
T1: ::planus::WriteAs<::planus::Offset<[u8]>>,
T2: ::planus::WriteAs<self::Ratio>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAsDefault<u32, u32>,
T6: ::planus::WriteAsDefault<u32, u32>,
T7: ::planus::WriteAs<self::Ratio>,
T8: ::planus::WriteAs<self::Ratio>,
T9: ::planus::WriteAs<self::Ratio>,
T10: ::planus::WriteAsDefault<u32, u32>,
T11: ::planus::WriteAs<self::Ratio>,
T12: ::planus::WriteAsOptional<u32>,
T13: ::planus::WriteAs<self::Ratio>,
T14: ::planus::WriteAs<self::Ratio>,
T15: ::planus::WriteAsDefault<u32, u32>,
T16: ::planus::WriteAsDefault<u32, u32>,
T17: ::planus::WriteAs<self::Ratio>,
T18: ::planus::WriteAs<::planus::Offset<[self::GaugeZone]>>,
T19: ::planus::WriteAs<self::Ratio>,
T20: ::planus::WriteAsDefault<u32, u32>,
T21: ::planus::WriteAs<self::Ratio>,
T22: ::planus::WriteAs<self::Ratio>,
T23: ::planus::WriteAs<self::Ratio>,
T24: ::planus::WriteAs<self::Ratio>,
> ::planus::WriteAsOffset<Rules> for RulesBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Rules> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
) = &self.0;Rules::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
)
}
}
#[derive(Copy, Clone)]
pub struct RulesRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> RulesRef<'a> {
#[inline]
pub fn size_hp(&self) -> ::planus::Result<::planus::Vector<'a, self::RatioRef<'a>>> {
self.0.access_required(0, "Rules", "size_hp")
}
#[inline]
pub fn size_grids(&self) -> ::planus::Result<&'a [u8]> {
self.0.access_required(1, "Rules", "size_grids")
}
#[inline]
pub fn compressed_hp(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(2, "Rules", "compressed_hp")
}
#[inline]
pub fn cost_start(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(3, "Rules", "cost_start")
?.unwrap_or(0))
}
#[inline]
pub fn cost_per_turn(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(4, "Rules", "cost_per_turn")
?.unwrap_or(0))
}
#[inline]
pub fn cost_max(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(5, "Rules", "cost_max")
?.unwrap_or(0))
}
#[inline]
pub fn idle_after(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(6, "Rules", "idle_after")
?.unwrap_or(0))
}
#[inline]
pub fn idle_percent(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(7, "Rules", "idle_percent")
}
#[inline]
pub fn crit_factor(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(8, "Rules", "crit_factor")
}
#[inline]
pub fn block_factor(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(9, "Rules", "block_factor")
}
#[inline]
pub fn collapse_stun_turns(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(10, "Rules", "collapse_stun_turns")
?.unwrap_or(0))
}
#[inline]
pub fn collapse_damage_taken(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(11, "Rules", "collapse_damage_taken")
}
#[inline]
pub fn collapse_damage_total(&self) -> ::planus::Result<::core::option::Option<u32>> {
self.0.access(12, "Rules", "collapse_damage_total")
}
#[inline]
pub fn fortify_atk(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(13, "Rules", "fortify_atk")
}
#[inline]
pub fn cross_fire_damage(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(14, "Rules", "cross_fire_damage")
}
#[inline]
pub fn slow_turns(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(15, "Rules", "slow_turns")
?.unwrap_or(0))
}
#[inline]
pub fn taunt_turns(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(16, "Rules", "taunt_turns")
?.unwrap_or(0))
}
#[inline]
pub fn turn_seconds(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(17, "Rules", "turn_seconds")
}
#[inline]
pub fn gauge_zones(&self) -> ::planus::Result<::planus::Vector<'a, self::GaugeZoneRef<'a>>> {
self.0.access_required(18, "Rules", "gauge_zones")
}
#[inline]
pub fn resonance_full(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(19, "Rules", "resonance_full")
}
#[inline]
pub fn resonance_turns(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(20, "Rules", "resonance_turns")
?.unwrap_or(0))
}
#[inline]
pub fn resonance_damage(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(21, "Rules", "resonance_damage")
}
#[inline]
pub fn shield_calm_seconds(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(22, "Rules", "shield_calm_seconds")
}
#[inline]
pub fn shield_cooldown_seconds(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(23, "Rules", "shield_cooldown_seconds")
}
#[inline]
pub fn soul_area_step(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(24, "Rules", "soul_area_step")
}
}
impl<'a> ::core::fmt::Debug for RulesRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("RulesRef");
f.field("size_hp", &self.size_hp());f.field("size_grids", &self.size_grids());f.field("compressed_hp", &self.compressed_hp());f.field("cost_start", &self.cost_start());f.field("cost_per_turn", &self.cost_per_turn());f.field("cost_max", &self.cost_max());f.field("idle_after", &self.idle_after());f.field("idle_percent", &self.idle_percent());f.field("crit_factor", &self.crit_factor());f.field("block_factor", &self.block_factor());f.field("collapse_stun_turns", &self.collapse_stun_turns());f.field("collapse_damage_taken", &self.collapse_damage_taken());if let ::core::option::Option::Some(field_collapse_damage_total) = self.collapse_damage_total().transpose() {
f.field("collapse_damage_total", &field_collapse_damage_total);
}f.field("fortify_atk", &self.fortify_atk());f.field("cross_fire_damage", &self.cross_fire_damage());f.field("slow_turns", &self.slow_turns());f.field("taunt_turns", &self.taunt_turns());f.field("turn_seconds", &self.turn_seconds());f.field("gauge_zones", &self.gauge_zones());f.field("resonance_full", &self.resonance_full());f.field("resonance_turns", &self.resonance_turns());f.field("resonance_damage", &self.resonance_damage());f.field("shield_calm_seconds", &self.shield_calm_seconds());f.field("shield_cooldown_seconds", &self.shield_cooldown_seconds());f.field("soul_area_step", &self.soul_area_step());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<RulesRef<'a>> for Rules {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: RulesRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
size_hp: value.size_hp()?.to_vec()?,size_grids: value.size_grids()?.to_vec(),compressed_hp: ::core::convert::Into::into(value.compressed_hp()?),cost_start: ::core::convert::TryInto::try_into(value.cost_start()?)?,cost_per_turn: ::core::convert::TryInto::try_into(value.cost_per_turn()?)?,cost_max: ::core::convert::TryInto::try_into(value.cost_max()?)?,idle_after: ::core::convert::TryInto::try_into(value.idle_after()?)?,idle_percent: ::core::convert::Into::into(value.idle_percent()?),crit_factor: ::core::convert::Into::into(value.crit_factor()?),block_factor: ::core::convert::Into::into(value.block_factor()?),collapse_stun_turns: ::core::convert::TryInto::try_into(value.collapse_stun_turns()?)?,collapse_damage_taken: ::core::convert::Into::into(value.collapse_damage_taken()?),collapse_damage_total:
if let ::core::option::Option::Some(collapse_damage_total) = value.collapse_damage_total()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(collapse_damage_total)?)
} else {
::core::option::Option::None
}
,fortify_atk: ::core::convert::Into::into(value.fortify_atk()?),cross_fire_damage: ::core::convert::Into::into(value.cross_fire_damage()?),slow_turns: ::core::convert::TryInto::try_into(value.slow_turns()?)?,taunt_turns: ::core::convert::TryInto::try_into(value.taunt_turns()?)?,turn_seconds: ::core::convert::Into::into(value.turn_seconds()?),gauge_zones: value.gauge_zones()?.to_vec()?,resonance_full: ::core::convert::Into::into(value.resonance_full()?),resonance_turns: ::core::convert::TryInto::try_into(value.resonance_turns()?)?,resonance_damage: ::core::convert::Into::into(value.resonance_damage()?),shield_calm_seconds: ::core::convert::Into::into(value.shield_calm_seconds()?),shield_cooldown_seconds: ::core::convert::Into::into(value.shield_cooldown_seconds()?),soul_area_step: ::core::convert::Into::into(value.soul_area_step()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for RulesRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for RulesRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[RulesRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Rules>> for Rules {
type Value = ::planus::Offset<Rules>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Rules>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for RulesRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[RulesRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Window {
pub first: i32,
pub last: i32,
}
unsafe impl ::planus::Primitive for Window {
const ALIGNMENT: usize = 4;
const SIZE: usize = 8;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Window> for Window {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<4 , 4>();
self.first.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<4 , 0>();
self.last.write(cur, buffer_position - 4);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Window> for Window {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Window> {
unsafe {
builder.write_with(
8,
3,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 8])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Window> for Window {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Window> for Window {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct WindowRef<'a>(::planus::ArrayWithStartOffset<'a, 8>);
impl<'a> WindowRef<'a> {
pub fn first(&self) -> i32 {
let buffer = self.0.advance_as_array::<4>(0).unwrap();
i32::from_le_bytes(*buffer.as_array())
}
pub fn last(&self) -> i32 {
let buffer = self.0.advance_as_array::<4>(4).unwrap();
i32::from_le_bytes(*buffer.as_array())
}
}
impl<'a> ::core::fmt::Debug for WindowRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("WindowRef");
f.field("first", &self.first());f.field("last", &self.last());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 8>> for WindowRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 8>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<WindowRef<'a>> for Window {
#[allow(unreachable_code)]
fn from(value: WindowRef<'a>) -> Self {
Self {
first:
value.first(),
last:
value.last(),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<WindowRef<'a>> for WindowRef<'b> {
fn eq(&self, other: &WindowRef<'_>) -> bool {
self.first() == other.first() &&
self.last() == other.last()
}
}
impl<'a> ::core::cmp::Eq for WindowRef<'a> {}
impl<'a, 'b> ::core::cmp::PartialOrd<WindowRef<'a>> for WindowRef<'b> {
fn partial_cmp(&self, other: &WindowRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
::core::option::Option::Some(::core::cmp::Ord::cmp(self, other))
}
}
impl<'a> ::core::cmp::Ord for WindowRef<'a> {
fn cmp(&self, other: &WindowRef<'_>) -> ::core::cmp::Ordering {
self.first().cmp(&other.first())
.then_with(|| self.last().cmp(&other.last()))
}
}
impl<'a> ::core::hash::Hash for WindowRef<'a> {
fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
self.first().hash(state);self.last().hash(state);
}
}
impl<'a> ::planus::TableRead<'a> for WindowRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<8>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for WindowRef<'a> {
const STRIDE: usize = 8;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Window> for Window {
const STRIDE: usize = 8;
type Value = Window;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Window],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 8];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (8 * i) as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Stage {
pub frame: u32,
pub power: self::Ratio,
}
unsafe impl ::planus::Primitive for Stage {
const ALIGNMENT: usize = 8;
const SIZE: usize = 24;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Stage> for Stage {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<4 , 20>();
self.frame.write(cur, buffer_position - 0);let cursor = cursor.write::<4, 16>([0; 4]);let (cur, cursor) = cursor.split::<16 , 0>();
self.power.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Stage> for Stage {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Stage> {
unsafe {
builder.write_with(
24,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 24])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Stage> for Stage {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Stage> for Stage {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct StageRef<'a>(::planus::ArrayWithStartOffset<'a, 24>);
impl<'a> StageRef<'a> {
pub fn frame(&self) -> u32 {
let buffer = self.0.advance_as_array::<4>(0).unwrap();
u32::from_le_bytes(*buffer.as_array())
}
pub fn power(&self) -> self::RatioRef<'a> {
let buffer = self.0.advance_as_array::<16>(8).unwrap();
::core::convert::From::from(buffer)
}
}
impl<'a> ::core::fmt::Debug for StageRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("StageRef");
f.field("frame", &self.frame());f.field("power", &self.power());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 24>> for StageRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 24>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<StageRef<'a>> for Stage {
#[allow(unreachable_code)]
fn from(value: StageRef<'a>) -> Self {
Self {
frame:
value.frame(),
power:
::core::convert::From::from(value.power()),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<StageRef<'a>> for StageRef<'b> {
fn eq(&self, other: &StageRef<'_>) -> bool {
self.frame() == other.frame() &&
self.power() == other.power()
}
}
impl<'a> ::core::cmp::Eq for StageRef<'a> {}
impl<'a, 'b> ::core::cmp::PartialOrd<StageRef<'a>> for StageRef<'b> {
fn partial_cmp(&self, other: &StageRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
::core::option::Option::Some(::core::cmp::Ord::cmp(self, other))
}
}
impl<'a> ::core::cmp::Ord for StageRef<'a> {
fn cmp(&self, other: &StageRef<'_>) -> ::core::cmp::Ordering {
self.frame().cmp(&other.frame())
.then_with(|| self.power().cmp(&other.power()))
}
}
impl<'a> ::core::hash::Hash for StageRef<'a> {
fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
self.frame().hash(state);self.power().hash(state);
}
}
impl<'a> ::planus::TableRead<'a> for StageRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<24>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for StageRef<'a> {
const STRIDE: usize = 24;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Stage> for Stage {
const STRIDE: usize = 24;
type Value = Stage;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Stage],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 24];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (24 * i) as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Point {
pub x: f64,
pub y: f64,
}
unsafe impl ::planus::Primitive for Point {
const ALIGNMENT: usize = 8;
const SIZE: usize = 16;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Point> for Point {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<8 , 8>();
self.x.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<8 , 0>();
self.y.write(cur, buffer_position - 8);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Point> for Point {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Point> {
unsafe {
builder.write_with(
16,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 16])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Point> for Point {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Point> for Point {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct PointRef<'a>(::planus::ArrayWithStartOffset<'a, 16>);
impl<'a> PointRef<'a> {
pub fn x(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(0).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
pub fn y(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(8).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
}
impl<'a> ::core::fmt::Debug for PointRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PointRef");
f.field("x", &self.x());f.field("y", &self.y());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 16>> for PointRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 16>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<PointRef<'a>> for Point {
#[allow(unreachable_code)]
fn from(value: PointRef<'a>) -> Self {
Self {
x:
value.x(),
y:
value.y(),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<PointRef<'a>> for PointRef<'b> {
fn eq(&self, other: &PointRef<'_>) -> bool {
self.x() == other.x() &&
self.y() == other.y()
}
}
impl<'a, 'b> ::core::cmp::PartialOrd<PointRef<'a>> for PointRef<'b> {
fn partial_cmp(&self, other: &PointRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
match self.x().partial_cmp(&other.x()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
self.y().partial_cmp(&other.y())
}
}
impl<'a> ::planus::TableRead<'a> for PointRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<16>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for PointRef<'a> {
const STRIDE: usize = 16;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Point> for Point {
const STRIDE: usize = 16;
type Value = Point;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Point],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 16];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (16 * i) as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Thresholds {
pub first_branch_tries: f64,
pub hold_share: f64,
pub branch_share: f64,
pub branch_to_skill_dps: f64,
pub off_signal_share: f64,
pub precise_rise: f64,
pub branch_advantage: f64,
}
unsafe impl ::planus::Primitive for Thresholds {
const ALIGNMENT: usize = 8;
const SIZE: usize = 56;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Thresholds> for Thresholds {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<8 , 48>();
self.first_branch_tries.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<8 , 40>();
self.hold_share.write(cur, buffer_position - 8);let (cur, cursor) = cursor.split::<8 , 32>();
self.branch_share.write(cur, buffer_position - 16);let (cur, cursor) = cursor.split::<8 , 24>();
self.branch_to_skill_dps.write(cur, buffer_position - 24);let (cur, cursor) = cursor.split::<8 , 16>();
self.off_signal_share.write(cur, buffer_position - 32);let (cur, cursor) = cursor.split::<8 , 8>();
self.precise_rise.write(cur, buffer_position - 40);let (cur, cursor) = cursor.split::<8 , 0>();
self.branch_advantage.write(cur, buffer_position - 48);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Thresholds> for Thresholds {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Thresholds> {
unsafe {
builder.write_with(
56,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 56])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Thresholds> for Thresholds {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Thresholds> for Thresholds {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct ThresholdsRef<'a>(::planus::ArrayWithStartOffset<'a, 56>);
impl<'a> ThresholdsRef<'a> {
pub fn first_branch_tries(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(0).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
pub fn hold_share(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(8).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
pub fn branch_share(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(16).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
pub fn branch_to_skill_dps(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(24).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
pub fn off_signal_share(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(32).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
pub fn precise_rise(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(40).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
pub fn branch_advantage(&self) -> f64 {
let buffer = self.0.advance_as_array::<8>(48).unwrap();
f64::from_le_bytes(*buffer.as_array())
}
}
impl<'a> ::core::fmt::Debug for ThresholdsRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ThresholdsRef");
f.field("first_branch_tries", &self.first_branch_tries());f.field("hold_share", &self.hold_share());f.field("branch_share", &self.branch_share());f.field("branch_to_skill_dps", &self.branch_to_skill_dps());f.field("off_signal_share", &self.off_signal_share());f.field("precise_rise", &self.precise_rise());f.field("branch_advantage", &self.branch_advantage());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 56>> for ThresholdsRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 56>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<ThresholdsRef<'a>> for Thresholds {
#[allow(unreachable_code)]
fn from(value: ThresholdsRef<'a>) -> Self {
Self {
first_branch_tries:
value.first_branch_tries(),
hold_share:
value.hold_share(),
branch_share:
value.branch_share(),
branch_to_skill_dps:
value.branch_to_skill_dps(),
off_signal_share:
value.off_signal_share(),
precise_rise:
value.precise_rise(),
branch_advantage:
value.branch_advantage(),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<ThresholdsRef<'a>> for ThresholdsRef<'b> {
fn eq(&self, other: &ThresholdsRef<'_>) -> bool {
self.first_branch_tries() == other.first_branch_tries() &&
self.hold_share() == other.hold_share() &&
self.branch_share() == other.branch_share() &&
self.branch_to_skill_dps() == other.branch_to_skill_dps() &&
self.off_signal_share() == other.off_signal_share() &&
self.precise_rise() == other.precise_rise() &&
self.branch_advantage() == other.branch_advantage()
}
}
impl<'a, 'b> ::core::cmp::PartialOrd<ThresholdsRef<'a>> for ThresholdsRef<'b> {
fn partial_cmp(&self, other: &ThresholdsRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
match self.first_branch_tries().partial_cmp(&other.first_branch_tries()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
match self.hold_share().partial_cmp(&other.hold_share()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
match self.branch_share().partial_cmp(&other.branch_share()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
match self.branch_to_skill_dps().partial_cmp(&other.branch_to_skill_dps()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
match self.off_signal_share().partial_cmp(&other.off_signal_share()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
match self.precise_rise().partial_cmp(&other.precise_rise()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
self.branch_advantage().partial_cmp(&other.branch_advantage())
}
}
impl<'a> ::planus::TableRead<'a> for ThresholdsRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<56>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for ThresholdsRef<'a> {
const STRIDE: usize = 56;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Thresholds> for Thresholds {
const STRIDE: usize = 56;
type Value = Thresholds;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Thresholds],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 56];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (56 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
::serde::Serialize, ::serde::Deserialize
)]
pub struct ChargeStyle{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub hold_frames: u32,
pub base_power: self::Ratio,
pub stages: ::planus::alloc::vec::Vec<self::Stage>,
pub signal_frames: u32,
pub precise_window: self::Window,
pub instant_window: self::Window,
pub hitstop_frames: u32,
pub counter_frames: u32,
pub orbs: u32,
pub groggy_frames: u32,
pub chain_window: self::Window,
pub drift_frames: u32,
pub drift_invulnerable: u32,
pub drift_speed: self::Ratio,
pub scan_metres: self::Ratio,
pub scan_parts: u32,
pub scan_bonus: self::Ratio,
pub scan_frames: u32,
pub view_degrees: f64,
pub transfer_ratio: self::Ratio,
pub armor_strip: self::Ratio,
pub dodge_frames: u32,
pub jump_frames: u32,
pub walk_speed: f64,
pub reach: f64,
pub skill_cooldown: u32,
pub strike: ::planus::alloc::boxed::Box<self::Hit>,
pub shot: ::planus::alloc::boxed::Box<self::Hit>,
pub skill: ::planus::alloc::boxed::Box<self::Hit>,
pub thresholds: self::Thresholds,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for ChargeStyle {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
hold_frames: 0,
base_power: ::core::default::Default::default(),
stages: ::core::default::Default::default(),
signal_frames: 0,
precise_window: ::core::default::Default::default(),
instant_window: ::core::default::Default::default(),
hitstop_frames: 0,
counter_frames: 0,
orbs: 0,
groggy_frames: 0,
chain_window: ::core::default::Default::default(),
drift_frames: 0,
drift_invulnerable: 0,
drift_speed: ::core::default::Default::default(),
scan_metres: ::core::default::Default::default(),
scan_parts: 0,
scan_bonus: ::core::default::Default::default(),
scan_frames: 0,
view_degrees: 0.0,
transfer_ratio: ::core::default::Default::default(),
armor_strip: ::core::default::Default::default(),
dodge_frames: 0,
jump_frames: 0,
walk_speed: 0.0,
reach: 0.0,
skill_cooldown: 0,
strike: ::core::default::Default::default(),
shot: ::core::default::Default::default(),
skill: ::core::default::Default::default(),
thresholds: ::core::default::Default::default(),
}
}
}
impl ChargeStyle {
#[inline]
pub fn builder() -> ChargeStyleBuilder<()> {
ChargeStyleBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_hold_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_base_power: impl ::planus::WriteAs<self::Ratio>,
field_stages: impl ::planus::WriteAs<::planus::Offset<[self::Stage]>>,
field_signal_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_precise_window: impl ::planus::WriteAs<self::Window>,
field_instant_window: impl ::planus::WriteAs<self::Window>,
field_hitstop_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_counter_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_orbs: impl ::planus::WriteAsDefault<u32, u32>,
field_groggy_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_chain_window: impl ::planus::WriteAs<self::Window>,
field_drift_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_drift_invulnerable: impl ::planus::WriteAsDefault<u32, u32>,
field_drift_speed: impl ::planus::WriteAs<self::Ratio>,
field_scan_metres: impl ::planus::WriteAs<self::Ratio>,
field_scan_parts: impl ::planus::WriteAsDefault<u32, u32>,
field_scan_bonus: impl ::planus::WriteAs<self::Ratio>,
field_scan_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_view_degrees: impl ::planus::WriteAsDefault<f64, f64>,
field_transfer_ratio: impl ::planus::WriteAs<self::Ratio>,
field_armor_strip: impl ::planus::WriteAs<self::Ratio>,
field_dodge_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_jump_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_walk_speed: impl ::planus::WriteAsDefault<f64, f64>,
field_reach: impl ::planus::WriteAsDefault<f64, f64>,
field_skill_cooldown: impl ::planus::WriteAsDefault<u32, u32>,
field_strike: impl ::planus::WriteAs<::planus::Offset<self::Hit>>,
field_shot: impl ::planus::WriteAs<::planus::Offset<self::Hit>>,
field_skill: impl ::planus::WriteAs<::planus::Offset<self::Hit>>,
field_thresholds: impl ::planus::WriteAs<self::Thresholds>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_hold_frames = field_hold_frames.prepare(builder, &0);let prepared_base_power = field_base_power.prepare(builder);let prepared_stages = field_stages.prepare(builder);let prepared_signal_frames = field_signal_frames.prepare(builder, &0);let prepared_precise_window = field_precise_window.prepare(builder);let prepared_instant_window = field_instant_window.prepare(builder);let prepared_hitstop_frames = field_hitstop_frames.prepare(builder, &0);let prepared_counter_frames = field_counter_frames.prepare(builder, &0);let prepared_orbs = field_orbs.prepare(builder, &0);let prepared_groggy_frames = field_groggy_frames.prepare(builder, &0);let prepared_chain_window = field_chain_window.prepare(builder);let prepared_drift_frames = field_drift_frames.prepare(builder, &0);let prepared_drift_invulnerable = field_drift_invulnerable.prepare(builder, &0);let prepared_drift_speed = field_drift_speed.prepare(builder);let prepared_scan_metres = field_scan_metres.prepare(builder);let prepared_scan_parts = field_scan_parts.prepare(builder, &0);let prepared_scan_bonus = field_scan_bonus.prepare(builder);let prepared_scan_frames = field_scan_frames.prepare(builder, &0);let prepared_view_degrees = field_view_degrees.prepare(builder, &0.0);let prepared_transfer_ratio = field_transfer_ratio.prepare(builder);let prepared_armor_strip = field_armor_strip.prepare(builder);let prepared_dodge_frames = field_dodge_frames.prepare(builder, &0);let prepared_jump_frames = field_jump_frames.prepare(builder, &0);let prepared_walk_speed = field_walk_speed.prepare(builder, &0.0);let prepared_reach = field_reach.prepare(builder, &0.0);let prepared_skill_cooldown = field_skill_cooldown.prepare(builder, &0);let prepared_strike = field_strike.prepare(builder);let prepared_shot = field_shot.prepare(builder);let prepared_skill = field_skill.prepare(builder);let prepared_thresholds = field_thresholds.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<68> = ::core::default::Default::default();
table_writer.write_entry::<self::Ratio>(3);table_writer.write_entry::<self::Ratio>(15);table_writer.write_entry::<self::Ratio>(16);table_writer.write_entry::<self::Ratio>(18);if prepared_view_degrees.is_some() {table_writer.write_entry::<f64>(20);}table_writer.write_entry::<self::Ratio>(21);table_writer.write_entry::<self::Ratio>(22);if prepared_walk_speed.is_some() {table_writer.write_entry::<f64>(25);}if prepared_reach.is_some() {table_writer.write_entry::<f64>(26);}table_writer.write_entry::<self::Thresholds>(31);table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_hold_frames.is_some() {table_writer.write_entry::<u32>(2);}table_writer.write_entry::<::planus::Offset<[self::Stage]>>(4);if prepared_signal_frames.is_some() {table_writer.write_entry::<u32>(5);}table_writer.write_entry::<self::Window>(6);table_writer.write_entry::<self::Window>(7);if prepared_hitstop_frames.is_some() {table_writer.write_entry::<u32>(8);}if prepared_counter_frames.is_some() {table_writer.write_entry::<u32>(9);}if prepared_orbs.is_some() {table_writer.write_entry::<u32>(10);}if prepared_groggy_frames.is_some() {table_writer.write_entry::<u32>(11);}table_writer.write_entry::<self::Window>(12);if prepared_drift_frames.is_some() {table_writer.write_entry::<u32>(13);}if prepared_drift_invulnerable.is_some() {table_writer.write_entry::<u32>(14);}if prepared_scan_parts.is_some() {table_writer.write_entry::<u32>(17);}if prepared_scan_frames.is_some() {table_writer.write_entry::<u32>(19);}if prepared_dodge_frames.is_some() {table_writer.write_entry::<u32>(23);}if prepared_jump_frames.is_some() {table_writer.write_entry::<u32>(24);}if prepared_skill_cooldown.is_some() {table_writer.write_entry::<u32>(27);}table_writer.write_entry::<::planus::Offset<self::Hit>>(28);table_writer.write_entry::<::planus::Offset<self::Hit>>(29);table_writer.write_entry::<::planus::Offset<self::Hit>>(30);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 16>(&prepared_base_power);object_writer.write::<_, _, 16>(&prepared_drift_speed);object_writer.write::<_, _, 16>(&prepared_scan_metres);object_writer.write::<_, _, 16>(&prepared_scan_bonus);if let ::core::option::Option::Some(prepared_view_degrees) = prepared_view_degrees {object_writer.write::<_, _, 8>(&prepared_view_degrees);}object_writer.write::<_, _, 16>(&prepared_transfer_ratio);object_writer.write::<_, _, 16>(&prepared_armor_strip);if let ::core::option::Option::Some(prepared_walk_speed) = prepared_walk_speed {object_writer.write::<_, _, 8>(&prepared_walk_speed);}if let ::core::option::Option::Some(prepared_reach) = prepared_reach {object_writer.write::<_, _, 8>(&prepared_reach);}object_writer.write::<_, _, 56>(&prepared_thresholds);object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_hold_frames) = prepared_hold_frames {object_writer.write::<_, _, 4>(&prepared_hold_frames);}object_writer.write::<_, _, 4>(&prepared_stages);if let ::core::option::Option::Some(prepared_signal_frames) = prepared_signal_frames {object_writer.write::<_, _, 4>(&prepared_signal_frames);}object_writer.write::<_, _, 8>(&prepared_precise_window);object_writer.write::<_, _, 8>(&prepared_instant_window);if let ::core::option::Option::Some(prepared_hitstop_frames) = prepared_hitstop_frames {object_writer.write::<_, _, 4>(&prepared_hitstop_frames);}if let ::core::option::Option::Some(prepared_counter_frames) = prepared_counter_frames {object_writer.write::<_, _, 4>(&prepared_counter_frames);}if let ::core::option::Option::Some(prepared_orbs) = prepared_orbs {object_writer.write::<_, _, 4>(&prepared_orbs);}if let ::core::option::Option::Some(prepared_groggy_frames) = prepared_groggy_frames {object_writer.write::<_, _, 4>(&prepared_groggy_frames);}object_writer.write::<_, _, 8>(&prepared_chain_window);if let ::core::option::Option::Some(prepared_drift_frames) = prepared_drift_frames {object_writer.write::<_, _, 4>(&prepared_drift_frames);}if let ::core::option::Option::Some(prepared_drift_invulnerable) = prepared_drift_invulnerable {object_writer.write::<_, _, 4>(&prepared_drift_invulnerable);}if let ::core::option::Option::Some(prepared_scan_parts) = prepared_scan_parts {object_writer.write::<_, _, 4>(&prepared_scan_parts);}if let ::core::option::Option::Some(prepared_scan_frames) = prepared_scan_frames {object_writer.write::<_, _, 4>(&prepared_scan_frames);}if let ::core::option::Option::Some(prepared_dodge_frames) = prepared_dodge_frames {object_writer.write::<_, _, 4>(&prepared_dodge_frames);}if let ::core::option::Option::Some(prepared_jump_frames) = prepared_jump_frames {object_writer.write::<_, _, 4>(&prepared_jump_frames);}if let ::core::option::Option::Some(prepared_skill_cooldown) = prepared_skill_cooldown {object_writer.write::<_, _, 4>(&prepared_skill_cooldown);}object_writer.write::<_, _, 4>(&prepared_strike);object_writer.write::<_, _, 4>(&prepared_shot);object_writer.write::<_, _, 4>(&prepared_skill);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<ChargeStyle>> for ChargeStyle {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ChargeStyle> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<ChargeStyle>> for ChargeStyle {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<ChargeStyle>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<ChargeStyle> for ChargeStyle {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ChargeStyle> {
ChargeStyle::create(
builder,
&self.id,
&self.info,
self.hold_frames,
self.base_power,
&self.stages,
self.signal_frames,
self.precise_window,
self.instant_window,
self.hitstop_frames,
self.counter_frames,
self.orbs,
self.groggy_frames,
self.chain_window,
self.drift_frames,
self.drift_invulnerable,
self.drift_speed,
self.scan_metres,
self.scan_parts,
self.scan_bonus,
self.scan_frames,
self.view_degrees,
self.transfer_ratio,
self.armor_strip,
self.dodge_frames,
self.jump_frames,
self.walk_speed,
self.reach,
self.skill_cooldown,
&self.strike,
&self.shot,
&self.skill,
self.thresholds,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct ChargeStyleBuilder<State>(State);
impl<
> ChargeStyleBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> ChargeStyleBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
ChargeStyleBuilder((
value,
))
}
}
impl<
T0,
> ChargeStyleBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> ChargeStyleBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;ChargeStyleBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> ChargeStyleBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> ChargeStyleBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn hold_frames<T2>(self, value: T2) -> ChargeStyleBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;ChargeStyleBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn hold_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.hold_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn base_power<T3>(self, value: T3) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn stages<T4>(self, value: T4) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[self::Stage]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn signal_frames<T5>(self, value: T5) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn signal_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
::planus::DefaultValue,
)>
{
self.signal_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn precise_window<T6>(self, value: T6) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAs<self::Window>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn instant_window<T7>(self, value: T7) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAs<self::Window>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn hitstop_frames<T8>(self, value: T8) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn hitstop_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
::planus::DefaultValue,
)>
{
self.hitstop_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn counter_frames<T9>(self, value: T9) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn counter_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
::planus::DefaultValue,
)>
{
self.counter_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn orbs<T10>(self, value: T10) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn orbs_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
::planus::DefaultValue,
)>
{
self.orbs(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn groggy_frames<T11>(self, value: T11) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)>
where T11: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn groggy_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
::planus::DefaultValue,
)>
{
self.groggy_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn chain_window<T12>(self, value: T12) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)>
where T12: ::planus::WriteAs<self::Window>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn drift_frames<T13>(self, value: T13) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)>
where T13: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn drift_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
::planus::DefaultValue,
)>
{
self.drift_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn drift_invulnerable<T14>(self, value: T14) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
)>
where T14: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn drift_invulnerable_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
::planus::DefaultValue,
)>
{
self.drift_invulnerable(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn drift_speed<T15>(self, value: T15) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
)>
where T15: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn scan_metres<T16>(self, value: T16) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
)>
where T16: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn scan_parts<T17>(self, value: T17) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
)>
where T17: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn scan_parts_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
::planus::DefaultValue,
)>
{
self.scan_parts(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn scan_bonus<T18>(self, value: T18) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
)>
where T18: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn scan_frames<T19>(self, value: T19) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
)>
where T19: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn scan_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
::planus::DefaultValue,
)>
{
self.scan_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn view_degrees<T20>(self, value: T20) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
)>
where T20: ::planus::WriteAsDefault<f64, f64>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn view_degrees_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
::planus::DefaultValue,
)>
{
self.view_degrees(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn transfer_ratio<T21>(self, value: T21) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
)>
where T21: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn armor_strip<T22>(self, value: T22) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
)>
where T22: ::planus::WriteAs<self::Ratio>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn dodge_frames<T23>(self, value: T23) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
)>
where T23: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn dodge_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
::planus::DefaultValue,
)>
{
self.dodge_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn jump_frames<T24>(self, value: T24) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)>
where T24: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn jump_frames_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
::planus::DefaultValue,
)>
{
self.jump_frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn walk_speed<T25>(self, value: T25) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
)>
where T25: ::planus::WriteAsDefault<f64, f64>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn walk_speed_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
::planus::DefaultValue,
)>
{
self.walk_speed(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn reach<T26>(self, value: T26) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
)>
where T26: ::planus::WriteAsDefault<f64, f64>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn reach_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
::planus::DefaultValue,
)>
{
self.reach(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn skill_cooldown<T27>(self, value: T27) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
)>
where T27: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn skill_cooldown_as_default(self) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
::planus::DefaultValue,
)>
{
self.skill_cooldown(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn strike<T28>(self, value: T28) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
)>
where T28: ::planus::WriteAs<::planus::Offset<self::Hit>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn shot<T29>(self, value: T29) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
)>
where T29: ::planus::WriteAs<::planus::Offset<self::Hit>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn skill<T30>(self, value: T30) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
)>
where T30: ::planus::WriteAs<::planus::Offset<self::Hit>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
v29,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
v29,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
> ChargeStyleBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn thresholds<T31>(self, value: T31) -> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
T31,
)>
where T31: ::planus::WriteAs<self::Thresholds>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
v29,
v30,
) = self.0;ChargeStyleBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
v29,
v30,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
T31,
> ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
T31,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<ChargeStyle>
where Self: ::planus::WriteAsOffset<ChargeStyle>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<self::Ratio>,
T4: ::planus::WriteAs<::planus::Offset<[self::Stage]>>,
T5: ::planus::WriteAsDefault<u32, u32>,
T6: ::planus::WriteAs<self::Window>,
T7: ::planus::WriteAs<self::Window>,
T8: ::planus::WriteAsDefault<u32, u32>,
T9: ::planus::WriteAsDefault<u32, u32>,
T10: ::planus::WriteAsDefault<u32, u32>,
T11: ::planus::WriteAsDefault<u32, u32>,
T12: ::planus::WriteAs<self::Window>,
T13: ::planus::WriteAsDefault<u32, u32>,
T14: ::planus::WriteAsDefault<u32, u32>,
T15: ::planus::WriteAs<self::Ratio>,
T16: ::planus::WriteAs<self::Ratio>,
T17: ::planus::WriteAsDefault<u32, u32>,
T18: ::planus::WriteAs<self::Ratio>,
T19: ::planus::WriteAsDefault<u32, u32>,
T20: ::planus::WriteAsDefault<f64, f64>,
T21: ::planus::WriteAs<self::Ratio>,
T22: ::planus::WriteAs<self::Ratio>,
T23: ::planus::WriteAsDefault<u32, u32>,
T24: ::planus::WriteAsDefault<u32, u32>,
T25: ::planus::WriteAsDefault<f64, f64>,
T26: ::planus::WriteAsDefault<f64, f64>,
T27: ::planus::WriteAsDefault<u32, u32>,
T28: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T29: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T30: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T31: ::planus::WriteAs<self::Thresholds>,
> ::planus::WriteAs<::planus::Offset<ChargeStyle>> for ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
T31,
)> {
type Prepared = ::planus::Offset<ChargeStyle>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ChargeStyle> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<self::Ratio>,
T4: ::planus::WriteAs<::planus::Offset<[self::Stage]>>,
T5: ::planus::WriteAsDefault<u32, u32>,
T6: ::planus::WriteAs<self::Window>,
T7: ::planus::WriteAs<self::Window>,
T8: ::planus::WriteAsDefault<u32, u32>,
T9: ::planus::WriteAsDefault<u32, u32>,
T10: ::planus::WriteAsDefault<u32, u32>,
T11: ::planus::WriteAsDefault<u32, u32>,
T12: ::planus::WriteAs<self::Window>,
T13: ::planus::WriteAsDefault<u32, u32>,
T14: ::planus::WriteAsDefault<u32, u32>,
T15: ::planus::WriteAs<self::Ratio>,
T16: ::planus::WriteAs<self::Ratio>,
T17: ::planus::WriteAsDefault<u32, u32>,
T18: ::planus::WriteAs<self::Ratio>,
T19: ::planus::WriteAsDefault<u32, u32>,
T20: ::planus::WriteAsDefault<f64, f64>,
T21: ::planus::WriteAs<self::Ratio>,
T22: ::planus::WriteAs<self::Ratio>,
T23: ::planus::WriteAsDefault<u32, u32>,
T24: ::planus::WriteAsDefault<u32, u32>,
T25: ::planus::WriteAsDefault<f64, f64>,
T26: ::planus::WriteAsDefault<f64, f64>,
T27: ::planus::WriteAsDefault<u32, u32>,
T28: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T29: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T30: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T31: ::planus::WriteAs<self::Thresholds>,
> ::planus::WriteAsOptional<::planus::Offset<ChargeStyle>> for ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
T31,
)> {
type Prepared = ::planus::Offset<ChargeStyle>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<ChargeStyle>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAs<self::Ratio>,
T4: ::planus::WriteAs<::planus::Offset<[self::Stage]>>,
T5: ::planus::WriteAsDefault<u32, u32>,
T6: ::planus::WriteAs<self::Window>,
T7: ::planus::WriteAs<self::Window>,
T8: ::planus::WriteAsDefault<u32, u32>,
T9: ::planus::WriteAsDefault<u32, u32>,
T10: ::planus::WriteAsDefault<u32, u32>,
T11: ::planus::WriteAsDefault<u32, u32>,
T12: ::planus::WriteAs<self::Window>,
T13: ::planus::WriteAsDefault<u32, u32>,
T14: ::planus::WriteAsDefault<u32, u32>,
T15: ::planus::WriteAs<self::Ratio>,
T16: ::planus::WriteAs<self::Ratio>,
T17: ::planus::WriteAsDefault<u32, u32>,
T18: ::planus::WriteAs<self::Ratio>,
T19: ::planus::WriteAsDefault<u32, u32>,
T20: ::planus::WriteAsDefault<f64, f64>,
T21: ::planus::WriteAs<self::Ratio>,
T22: ::planus::WriteAs<self::Ratio>,
T23: ::planus::WriteAsDefault<u32, u32>,
T24: ::planus::WriteAsDefault<u32, u32>,
T25: ::planus::WriteAsDefault<f64, f64>,
T26: ::planus::WriteAsDefault<f64, f64>,
T27: ::planus::WriteAsDefault<u32, u32>,
T28: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T29: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T30: ::planus::WriteAs<::planus::Offset<self::Hit>>,
T31: ::planus::WriteAs<self::Thresholds>,
> ::planus::WriteAsOffset<ChargeStyle> for ChargeStyleBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
T28,
T29,
T30,
T31,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<ChargeStyle> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
v29,
v30,
v31,
) = &self.0;ChargeStyle::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
v28,
v29,
v30,
v31,
)
}
}
#[derive(Copy, Clone)]
pub struct ChargeStyleRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> ChargeStyleRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "ChargeStyle", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "ChargeStyle", "info")
}
#[inline]
pub fn hold_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "ChargeStyle", "hold_frames")
?.unwrap_or(0))
}
#[inline]
pub fn base_power(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(3, "ChargeStyle", "base_power")
}
#[inline]
pub fn stages(&self) -> ::planus::Result<::planus::Vector<'a, self::StageRef<'a>>> {
self.0.access_required(4, "ChargeStyle", "stages")
}
#[inline]
pub fn signal_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(5, "ChargeStyle", "signal_frames")
?.unwrap_or(0))
}
#[inline]
pub fn precise_window(&self) -> ::planus::Result<self::WindowRef<'a>> {
self.0.access_required(6, "ChargeStyle", "precise_window")
}
#[inline]
pub fn instant_window(&self) -> ::planus::Result<self::WindowRef<'a>> {
self.0.access_required(7, "ChargeStyle", "instant_window")
}
#[inline]
pub fn hitstop_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(8, "ChargeStyle", "hitstop_frames")
?.unwrap_or(0))
}
#[inline]
pub fn counter_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(9, "ChargeStyle", "counter_frames")
?.unwrap_or(0))
}
#[inline]
pub fn orbs(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(10, "ChargeStyle", "orbs")
?.unwrap_or(0))
}
#[inline]
pub fn groggy_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(11, "ChargeStyle", "groggy_frames")
?.unwrap_or(0))
}
#[inline]
pub fn chain_window(&self) -> ::planus::Result<self::WindowRef<'a>> {
self.0.access_required(12, "ChargeStyle", "chain_window")
}
#[inline]
pub fn drift_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(13, "ChargeStyle", "drift_frames")
?.unwrap_or(0))
}
#[inline]
pub fn drift_invulnerable(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(14, "ChargeStyle", "drift_invulnerable")
?.unwrap_or(0))
}
#[inline]
pub fn drift_speed(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(15, "ChargeStyle", "drift_speed")
}
#[inline]
pub fn scan_metres(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(16, "ChargeStyle", "scan_metres")
}
#[inline]
pub fn scan_parts(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(17, "ChargeStyle", "scan_parts")
?.unwrap_or(0))
}
#[inline]
pub fn scan_bonus(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(18, "ChargeStyle", "scan_bonus")
}
#[inline]
pub fn scan_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(19, "ChargeStyle", "scan_frames")
?.unwrap_or(0))
}
#[inline]
pub fn view_degrees(&self) -> ::planus::Result<f64> {
::core::result::Result::Ok(
self.0.access(20, "ChargeStyle", "view_degrees")
?.unwrap_or(0.0))
}
#[inline]
pub fn transfer_ratio(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(21, "ChargeStyle", "transfer_ratio")
}
#[inline]
pub fn armor_strip(&self) -> ::planus::Result<self::RatioRef<'a>> {
self.0.access_required(22, "ChargeStyle", "armor_strip")
}
#[inline]
pub fn dodge_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(23, "ChargeStyle", "dodge_frames")
?.unwrap_or(0))
}
#[inline]
pub fn jump_frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(24, "ChargeStyle", "jump_frames")
?.unwrap_or(0))
}
#[inline]
pub fn walk_speed(&self) -> ::planus::Result<f64> {
::core::result::Result::Ok(
self.0.access(25, "ChargeStyle", "walk_speed")
?.unwrap_or(0.0))
}
#[inline]
pub fn reach(&self) -> ::planus::Result<f64> {
::core::result::Result::Ok(
self.0.access(26, "ChargeStyle", "reach")
?.unwrap_or(0.0))
}
#[inline]
pub fn skill_cooldown(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(27, "ChargeStyle", "skill_cooldown")
?.unwrap_or(0))
}
#[inline]
pub fn strike(&self) -> ::planus::Result<self::HitRef<'a>> {
self.0.access_required(28, "ChargeStyle", "strike")
}
#[inline]
pub fn shot(&self) -> ::planus::Result<self::HitRef<'a>> {
self.0.access_required(29, "ChargeStyle", "shot")
}
#[inline]
pub fn skill(&self) -> ::planus::Result<self::HitRef<'a>> {
self.0.access_required(30, "ChargeStyle", "skill")
}
#[inline]
pub fn thresholds(&self) -> ::planus::Result<self::ThresholdsRef<'a>> {
self.0.access_required(31, "ChargeStyle", "thresholds")
}
}
impl<'a> ::core::fmt::Debug for ChargeStyleRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ChargeStyleRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("hold_frames", &self.hold_frames());f.field("base_power", &self.base_power());f.field("stages", &self.stages());f.field("signal_frames", &self.signal_frames());f.field("precise_window", &self.precise_window());f.field("instant_window", &self.instant_window());f.field("hitstop_frames", &self.hitstop_frames());f.field("counter_frames", &self.counter_frames());f.field("orbs", &self.orbs());f.field("groggy_frames", &self.groggy_frames());f.field("chain_window", &self.chain_window());f.field("drift_frames", &self.drift_frames());f.field("drift_invulnerable", &self.drift_invulnerable());f.field("drift_speed", &self.drift_speed());f.field("scan_metres", &self.scan_metres());f.field("scan_parts", &self.scan_parts());f.field("scan_bonus", &self.scan_bonus());f.field("scan_frames", &self.scan_frames());f.field("view_degrees", &self.view_degrees());f.field("transfer_ratio", &self.transfer_ratio());f.field("armor_strip", &self.armor_strip());f.field("dodge_frames", &self.dodge_frames());f.field("jump_frames", &self.jump_frames());f.field("walk_speed", &self.walk_speed());f.field("reach", &self.reach());f.field("skill_cooldown", &self.skill_cooldown());f.field("strike", &self.strike());f.field("shot", &self.shot());f.field("skill", &self.skill());f.field("thresholds", &self.thresholds());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<ChargeStyleRef<'a>> for ChargeStyle {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: ChargeStyleRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,hold_frames: ::core::convert::TryInto::try_into(value.hold_frames()?)?,base_power: ::core::convert::Into::into(value.base_power()?),stages: value.stages()?.to_vec()?,signal_frames: ::core::convert::TryInto::try_into(value.signal_frames()?)?,precise_window: ::core::convert::Into::into(value.precise_window()?),instant_window: ::core::convert::Into::into(value.instant_window()?),hitstop_frames: ::core::convert::TryInto::try_into(value.hitstop_frames()?)?,counter_frames: ::core::convert::TryInto::try_into(value.counter_frames()?)?,orbs: ::core::convert::TryInto::try_into(value.orbs()?)?,groggy_frames: ::core::convert::TryInto::try_into(value.groggy_frames()?)?,chain_window: ::core::convert::Into::into(value.chain_window()?),drift_frames: ::core::convert::TryInto::try_into(value.drift_frames()?)?,drift_invulnerable: ::core::convert::TryInto::try_into(value.drift_invulnerable()?)?,drift_speed: ::core::convert::Into::into(value.drift_speed()?),scan_metres: ::core::convert::Into::into(value.scan_metres()?),scan_parts: ::core::convert::TryInto::try_into(value.scan_parts()?)?,scan_bonus: ::core::convert::Into::into(value.scan_bonus()?),scan_frames: ::core::convert::TryInto::try_into(value.scan_frames()?)?,view_degrees: ::core::convert::TryInto::try_into(value.view_degrees()?)?,transfer_ratio: ::core::convert::Into::into(value.transfer_ratio()?),armor_strip: ::core::convert::Into::into(value.armor_strip()?),dodge_frames: ::core::convert::TryInto::try_into(value.dodge_frames()?)?,jump_frames: ::core::convert::TryInto::try_into(value.jump_frames()?)?,walk_speed: ::core::convert::TryInto::try_into(value.walk_speed()?)?,reach: ::core::convert::TryInto::try_into(value.reach()?)?,skill_cooldown: ::core::convert::TryInto::try_into(value.skill_cooldown()?)?,strike: ::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(value.strike()?)?),shot: ::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(value.shot()?)?),skill: ::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(value.skill()?)?),thresholds: ::core::convert::Into::into(value.thresholds()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for ChargeStyleRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for ChargeStyleRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[ChargeStyleRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<ChargeStyle>> for ChargeStyle {
type Value = ::planus::Offset<ChargeStyle>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<ChargeStyle>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for ChargeStyleRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[ChargeStyleRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum Branch {
Instant = 0,
Chain = 1,
Drift = 2,
Transfer = 3,
}
impl Branch {
pub const ENUM_VALUES: [Self; 4] = [Self::Instant,Self::Chain,Self::Drift,Self::Transfer,];
}
impl ::core::convert::TryFrom<u8> for Branch {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(Branch::Instant),
1 => ::core::result::Result::Ok(Branch::Chain),
2 => ::core::result::Result::Ok(Branch::Drift),
3 => ::core::result::Result::Ok(Branch::Transfer),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<Branch> for u8 {
#[inline]
fn from(value: Branch) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for Branch {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<Branch> for Branch {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<Branch> for Branch {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Branch {
*self
}
}
impl ::planus::WriteAsDefault<Branch, Branch> for Branch {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &Branch) -> ::core::option::Option<Branch> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<Branch> for Branch {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Branch> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for Branch {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for Branch {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"Branch",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<Branch> for Branch {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, ::serde::Serialize, ::serde::Deserialize)]#[repr(u8)]pub enum AttackKind {
Strike = 0,
Grab = 1,
InstantKill = 2,
}
impl AttackKind {
pub const ENUM_VALUES: [Self; 3] = [Self::Strike,Self::Grab,Self::InstantKill,];
}
impl ::core::convert::TryFrom<u8> for AttackKind {
type Error = ::planus::errors::UnknownEnumTagKind;
#[inline]
fn try_from(value: u8) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTagKind> {
#[allow(clippy::match_single_binding)]
match value {
0 => ::core::result::Result::Ok(AttackKind::Strike),
1 => ::core::result::Result::Ok(AttackKind::Grab),
2 => ::core::result::Result::Ok(AttackKind::InstantKill),
_ => ::core::result::Result::Err(::planus::errors::UnknownEnumTagKind { tag: value as i128 }),
}
}
}
impl ::core::convert::From<AttackKind> for u8 {
#[inline]
fn from(value: AttackKind) -> Self {
value as u8
}
}
unsafe impl ::planus::Primitive for AttackKind {
const ALIGNMENT: usize = 1;
const SIZE: usize = 1;
}
impl ::planus::WriteAsPrimitive<AttackKind> for AttackKind {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
(*self as u8).write(cursor, buffer_position);
}
}
impl ::planus::WriteAs<AttackKind> for AttackKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> AttackKind {
*self
}
}
impl ::planus::WriteAsDefault<AttackKind, AttackKind> for AttackKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder, default: &AttackKind) -> ::core::option::Option<AttackKind> {
if self == default {
::core::option::Option::None
} else {
::core::option::Option::Some(*self)
}
}
}
impl ::planus::WriteAsOptional<AttackKind> for AttackKind {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<AttackKind> {
::core::option::Option::Some(*self)
}
}
impl<'buf> ::planus::TableRead<'buf> for AttackKind {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'buf>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let n: u8 = ::planus::TableRead::from_buffer(buffer, offset)?;
::core::result::Result::Ok(::core::convert::TryInto::try_into(n)?)
}
}
impl<'buf> ::planus::VectorReadInner<'buf> for AttackKind {
type Error = ::planus::errors::UnknownEnumTag;
const STRIDE: usize = 1;
#[inline]
unsafe fn from_buffer(
buffer: ::planus::SliceWithStartOffset<'buf>,
offset: usize,
) -> ::core::result::Result<Self, ::planus::errors::UnknownEnumTag> {let value = unsafe { *buffer.buffer.get_unchecked(offset) };let value: ::core::result::Result<Self, _> = ::core::convert::TryInto::try_into(value);
value.map_err(|error_kind| error_kind.with_error_location(
"AttackKind",
"VectorRead::from_buffer",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<AttackKind> for AttackKind {
const STRIDE: usize = 1;
type Value = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
#[inline]
unsafe fn write_values(
values: &[Self],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 1];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - i as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Foe{
pub id: ::planus::alloc::string::String,
pub unit: crate::pack::UnitDefinitionIndex,
pub at: self::Point,
pub armor: u32,
pub orbs: u32,
pub parts: ::planus::alloc::vec::Vec<::planus::alloc::string::String>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Foe {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
unit: ::core::default::Default::default(),
at: ::core::default::Default::default(),
armor: 0,
orbs: 0,
parts: ::core::default::Default::default(),
}
}
}
impl Foe {
#[inline]
pub fn builder() -> FoeBuilder<()> {
FoeBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_unit: impl ::planus::WriteAsDefault<u32, u32>,
field_at: impl ::planus::WriteAs<self::Point>,
field_armor: impl ::planus::WriteAsDefault<u32, u32>,
field_orbs: impl ::planus::WriteAsDefault<u32, u32>,
field_parts: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_unit = field_unit.prepare(builder, &0);let prepared_at = field_at.prepare(builder);let prepared_armor = field_armor.prepare(builder, &0);let prepared_orbs = field_orbs.prepare(builder, &0);let prepared_parts = field_parts.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<16> = ::core::default::Default::default();
table_writer.write_entry::<self::Point>(2);table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_unit.is_some() {table_writer.write_entry::<u32>(1);}if prepared_armor.is_some() {table_writer.write_entry::<u32>(3);}if prepared_orbs.is_some() {table_writer.write_entry::<u32>(4);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<str>]>>(5);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 16>(&prepared_at);object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_unit) = prepared_unit {object_writer.write::<_, _, 4>(&prepared_unit);}if let ::core::option::Option::Some(prepared_armor) = prepared_armor {object_writer.write::<_, _, 4>(&prepared_armor);}if let ::core::option::Option::Some(prepared_orbs) = prepared_orbs {object_writer.write::<_, _, 4>(&prepared_orbs);}object_writer.write::<_, _, 4>(&prepared_parts);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Foe>> for Foe {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Foe> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Foe>> for Foe {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Foe>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Foe> for Foe {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Foe> {
Foe::create(
builder,
&self.id,
self.unit,
self.at,
self.armor,
self.orbs,
&self.parts,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct FoeBuilder<State>(State);
impl<
> FoeBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> FoeBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
FoeBuilder((
value,
))
}
}
impl<
T0,
> FoeBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit<T1>(self, value: T1) -> FoeBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
) = self.0;FoeBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn unit_as_default(self) -> FoeBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.unit(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> FoeBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn at<T2>(self, value: T2) -> FoeBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<self::Point>
{
let (
v0,
v1,
) = self.0;FoeBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> FoeBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn armor<T3>(self, value: T3) -> FoeBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
) = self.0;FoeBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn armor_as_default(self) -> FoeBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.armor(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> FoeBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn orbs<T4>(self, value: T4) -> FoeBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
) = self.0;FoeBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn orbs_as_default(self) -> FoeBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.orbs(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> FoeBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn parts<T5>(self, value: T5) -> FoeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;FoeBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> FoeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Foe>
where Self: ::planus::WriteAsOffset<Foe>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAs<self::Point>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
> ::planus::WriteAs<::planus::Offset<Foe>> for FoeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
type Prepared = ::planus::Offset<Foe>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Foe> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAs<self::Point>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Foe>> for FoeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
type Prepared = ::planus::Offset<Foe>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Foe>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAs<self::Point>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
> ::planus::WriteAsOffset<Foe> for FoeBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Foe> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = &self.0;Foe::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
)
}
}
#[derive(Copy, Clone)]
pub struct FoeRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> FoeRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Foe", "id")
}
#[inline]
pub fn unit(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(1, "Foe", "unit")
?.unwrap_or(0))
}
#[inline]
pub fn at(&self) -> ::planus::Result<self::PointRef<'a>> {
self.0.access_required(2, "Foe", "at")
}
#[inline]
pub fn armor(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(3, "Foe", "armor")
?.unwrap_or(0))
}
#[inline]
pub fn orbs(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(4, "Foe", "orbs")
?.unwrap_or(0))
}
#[inline]
pub fn parts(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<&'a ::core::primitive::str>>> {
self.0.access_required(5, "Foe", "parts")
}
}
impl<'a> ::core::fmt::Debug for FoeRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("FoeRef");
f.field("id", &self.id());f.field("unit", &self.unit());f.field("at", &self.at());f.field("armor", &self.armor());f.field("orbs", &self.orbs());f.field("parts", &self.parts());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<FoeRef<'a>> for Foe {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: FoeRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),unit: ::core::convert::TryInto::try_into(value.unit()?)?,at: ::core::convert::Into::into(value.at()?),armor: ::core::convert::TryInto::try_into(value.armor()?)?,orbs: ::core::convert::TryInto::try_into(value.orbs()?)?,parts: value.parts()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for FoeRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for FoeRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[FoeRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Foe>> for Foe {
type Value = ::planus::Offset<Foe>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Foe>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for FoeRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[FoeRef]",
"read_as_root",
0,
))
}
}
#[derive(Copy, Clone, Debug, PartialEq, PartialOrd,
Default,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Wall {
pub start: self::Point,
pub end: self::Point,
}
unsafe impl ::planus::Primitive for Wall {
const ALIGNMENT: usize = 8;
const SIZE: usize = 32;
}
#[allow(clippy::identity_op)]
impl ::planus::WriteAsPrimitive<Wall> for Wall {
#[inline]
fn write<const N: usize>(&self, cursor: ::planus::Cursor<'_, N>, buffer_position: u32) {
let (cur, cursor) = cursor.split::<16 , 16>();
self.start.write(cur, buffer_position - 0);let (cur, cursor) = cursor.split::<16 , 0>();
self.end.write(cur, buffer_position - 16);
cursor.finish([]);
}
}
impl ::planus::WriteAsOffset<Wall> for Wall {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Wall> {
unsafe {
builder.write_with(
32,
7,
|buffer_position, bytes| {
let bytes = bytes.as_mut_ptr();
::planus::WriteAsPrimitive::write(
self,
::planus::Cursor::new(&mut *(bytes as *mut [::core::mem::MaybeUninit<u8>; 32])),
buffer_position,
);
}
);
}
builder.current_offset()
}
}
impl ::planus::WriteAs<Wall> for Wall {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self {
*self
}
}
impl ::planus::WriteAsOptional<Wall> for Wall {
type Prepared = Self;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> ::core::option::Option<Self> {
::core::option::Option::Some(*self)
}
}
#[derive(Copy, Clone)]
pub struct WallRef<'a>(::planus::ArrayWithStartOffset<'a, 32>);
impl<'a> WallRef<'a> {
pub fn start(&self) -> self::PointRef<'a> {
let buffer = self.0.advance_as_array::<16>(0).unwrap();
::core::convert::From::from(buffer)
}
pub fn end(&self) -> self::PointRef<'a> {
let buffer = self.0.advance_as_array::<16>(16).unwrap();
::core::convert::From::from(buffer)
}
}
impl<'a> ::core::fmt::Debug for WallRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("WallRef");
f.field("start", &self.start());f.field("end", &self.end());
f.finish()
}
}
impl<'a> ::core::convert::From<::planus::ArrayWithStartOffset<'a, 32>> for WallRef<'a> {
fn from(array: ::planus::ArrayWithStartOffset<'a, 32>) -> Self {
Self(array)
}
}
impl<'a> ::core::convert::From<WallRef<'a>> for Wall {
#[allow(unreachable_code)]
fn from(value: WallRef<'a>) -> Self {
Self {
start:
::core::convert::From::from(value.start()),
end:
::core::convert::From::from(value.end()),
}
}
}
impl<'a, 'b> ::core::cmp::PartialEq<WallRef<'a>> for WallRef<'b> {
fn eq(&self, other: &WallRef<'_>) -> bool {
self.start() == other.start() &&
self.end() == other.end()
}
}
impl<'a, 'b> ::core::cmp::PartialOrd<WallRef<'a>> for WallRef<'b> {
fn partial_cmp(&self, other: &WallRef<'_>) -> ::core::option::Option<::core::cmp::Ordering> {
match self.start().partial_cmp(&other.start()) {
::core::option::Option::Some(::core::cmp::Ordering::Equal) => (),
o => return o,
}
self.end().partial_cmp(&other.end())
}
}
impl<'a> ::planus::TableRead<'a> for WallRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
let buffer = buffer.advance_as_array::<32>(offset)?;
::core::result::Result::Ok(Self(buffer))
}
}
impl<'a> ::planus::VectorRead<'a> for WallRef<'a> {
const STRIDE: usize = 32;
#[inline]
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> Self {
Self(unsafe { buffer.unchecked_advance_as_array(offset) })
}
}
unsafe impl ::planus::VectorWrite<Wall> for Wall {
const STRIDE: usize = 32;
type Value = Wall;
#[inline]
fn prepare(&self, _builder: &mut ::planus::Builder) -> Self::Value {
*self
}
#[inline]
unsafe fn write_values(
values: &[Wall],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 32];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (32 * i) as u32,
);
}
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Attack{
pub frame: u32,
pub enemy: u32,
pub kind: self::AttackKind,
pub signal: ::core::option::Option<self::Branch>,
pub reach: f64,
pub damage: ::planus::alloc::boxed::Box<self::Hit>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Attack {
fn default() -> Self {
Self {
frame: 0,
enemy: 0,
kind: self::AttackKind::Strike,
signal: ::core::default::Default::default(),
reach: 0.0,
damage: ::core::default::Default::default(),
}
}
}
impl Attack {
#[inline]
pub fn builder() -> AttackBuilder<()> {
AttackBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_frame: impl ::planus::WriteAsDefault<u32, u32>,
field_enemy: impl ::planus::WriteAsDefault<u32, u32>,
field_kind: impl ::planus::WriteAsDefault<self::AttackKind, self::AttackKind>,
field_signal: impl ::planus::WriteAsOptional<self::Branch>,
field_reach: impl ::planus::WriteAsDefault<f64, f64>,
field_damage: impl ::planus::WriteAs<::planus::Offset<self::Hit>>,
) -> ::planus::Offset<Self> {let prepared_frame = field_frame.prepare(builder, &0);let prepared_enemy = field_enemy.prepare(builder, &0);let prepared_kind = field_kind.prepare(builder, &self::AttackKind::Strike);let prepared_signal = field_signal.prepare(builder);let prepared_reach = field_reach.prepare(builder, &0.0);let prepared_damage = field_damage.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<16> = ::core::default::Default::default();
if prepared_reach.is_some() {table_writer.write_entry::<f64>(4);}if prepared_frame.is_some() {table_writer.write_entry::<u32>(0);}if prepared_enemy.is_some() {table_writer.write_entry::<u32>(1);}table_writer.write_entry::<::planus::Offset<self::Hit>>(5);if prepared_kind.is_some() {table_writer.write_entry::<self::AttackKind>(2);}if prepared_signal.is_some() {table_writer.write_entry::<self::Branch>(3);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_reach) = prepared_reach {object_writer.write::<_, _, 8>(&prepared_reach);}if let ::core::option::Option::Some(prepared_frame) = prepared_frame {object_writer.write::<_, _, 4>(&prepared_frame);}if let ::core::option::Option::Some(prepared_enemy) = prepared_enemy {object_writer.write::<_, _, 4>(&prepared_enemy);}object_writer.write::<_, _, 4>(&prepared_damage);if let ::core::option::Option::Some(prepared_kind) = prepared_kind {object_writer.write::<_, _, 1>(&prepared_kind);}if let ::core::option::Option::Some(prepared_signal) = prepared_signal {object_writer.write::<_, _, 1>(&prepared_signal);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Attack>> for Attack {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attack> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Attack>> for Attack {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Attack>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Attack> for Attack {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attack> {
Attack::create(
builder,
self.frame,
self.enemy,
self.kind,
self.signal,
self.reach,
&self.damage,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct AttackBuilder<State>(State);
impl<
> AttackBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn frame<T0>(self, value: T0) -> AttackBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
AttackBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn frame_as_default(self) -> AttackBuilder<(
::planus::DefaultValue,
)>
{
self.frame(::planus::DefaultValue)
}
}
impl<
T0,
> AttackBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn enemy<T1>(self, value: T1) -> AttackBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
) = self.0;AttackBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn enemy_as_default(self) -> AttackBuilder<(
T0,
::planus::DefaultValue,
)>
{
self.enemy(::planus::DefaultValue)
}
}
impl<
T0,
T1,
> AttackBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind<T2>(self, value: T2) -> AttackBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<self::AttackKind, self::AttackKind>
{
let (
v0,
v1,
) = self.0;AttackBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn kind_as_default(self) -> AttackBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.kind(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> AttackBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn signal<T3>(self, value: T3) -> AttackBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsOptional<self::Branch>
{
let (
v0,
v1,
v2,
) = self.0;AttackBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn signal_as_null(self) -> AttackBuilder<(
T0,
T1,
T2,
(),
)>
{
self.signal(())
}
}
impl<
T0,
T1,
T2,
T3,
> AttackBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn reach<T4>(self, value: T4) -> AttackBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<f64, f64>
{
let (
v0,
v1,
v2,
v3,
) = self.0;AttackBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn reach_as_default(self) -> AttackBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.reach(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> AttackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn damage<T5>(self, value: T5) -> AttackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<self::Hit>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;AttackBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> AttackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attack>
where Self: ::planus::WriteAsOffset<Attack>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsDefault<self::AttackKind, self::AttackKind>,
T3: ::planus::WriteAsOptional<self::Branch>,
T4: ::planus::WriteAsDefault<f64, f64>,
T5: ::planus::WriteAs<::planus::Offset<self::Hit>>,
> ::planus::WriteAs<::planus::Offset<Attack>> for AttackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
type Prepared = ::planus::Offset<Attack>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attack> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsDefault<self::AttackKind, self::AttackKind>,
T3: ::planus::WriteAsOptional<self::Branch>,
T4: ::planus::WriteAsDefault<f64, f64>,
T5: ::planus::WriteAs<::planus::Offset<self::Hit>>,
> ::planus::WriteAsOptional<::planus::Offset<Attack>> for AttackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
type Prepared = ::planus::Offset<Attack>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Attack>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAsDefault<u32, u32>,
T2: ::planus::WriteAsDefault<self::AttackKind, self::AttackKind>,
T3: ::planus::WriteAsOptional<self::Branch>,
T4: ::planus::WriteAsDefault<f64, f64>,
T5: ::planus::WriteAs<::planus::Offset<self::Hit>>,
> ::planus::WriteAsOffset<Attack> for AttackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Attack> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = &self.0;Attack::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
)
}
}
#[derive(Copy, Clone)]
pub struct AttackRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> AttackRef<'a> {
#[inline]
pub fn frame(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "Attack", "frame")
?.unwrap_or(0))
}
#[inline]
pub fn enemy(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(1, "Attack", "enemy")
?.unwrap_or(0))
}
#[inline]
pub fn kind(&self) -> ::planus::Result<self::AttackKind> {
::core::result::Result::Ok(
self.0.access(2, "Attack", "kind")
?.unwrap_or(self::AttackKind::Strike))
}
#[inline]
pub fn signal(&self) -> ::planus::Result<::core::option::Option<self::Branch>> {
self.0.access(3, "Attack", "signal")
}
#[inline]
pub fn reach(&self) -> ::planus::Result<f64> {
::core::result::Result::Ok(
self.0.access(4, "Attack", "reach")
?.unwrap_or(0.0))
}
#[inline]
pub fn damage(&self) -> ::planus::Result<self::HitRef<'a>> {
self.0.access_required(5, "Attack", "damage")
}
}
impl<'a> ::core::fmt::Debug for AttackRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("AttackRef");
f.field("frame", &self.frame());f.field("enemy", &self.enemy());f.field("kind", &self.kind());if let ::core::option::Option::Some(field_signal) = self.signal().transpose() {
f.field("signal", &field_signal);
}f.field("reach", &self.reach());f.field("damage", &self.damage());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<AttackRef<'a>> for Attack {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: AttackRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
frame: ::core::convert::TryInto::try_into(value.frame()?)?,enemy: ::core::convert::TryInto::try_into(value.enemy()?)?,kind: ::core::convert::TryInto::try_into(value.kind()?)?,signal:
if let ::core::option::Option::Some(signal) = value.signal()? {
::core::option::Option::Some(::core::convert::TryInto::try_into(signal)?)
} else {
::core::option::Option::None
}
,reach: ::core::convert::TryInto::try_into(value.reach()?)?,damage: ::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(value.damage()?)?),
})
}
}
impl<'a> ::planus::TableRead<'a> for AttackRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for AttackRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[AttackRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Attack>> for Attack {
type Value = ::planus::Offset<Attack>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Attack>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for AttackRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[AttackRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Drill{
pub id: ::planus::alloc::string::String,
pub info: ::core::option::Option<::planus::alloc::boxed::Box<self::Info>>,
pub style: crate::pack::ChargeStyleIndex,
pub frames: u32,
pub hero: crate::pack::UnitDefinitionIndex,
pub hero_at: self::Point,
pub ammo: u32,
pub enemies: ::planus::alloc::vec::Vec<self::Foe>,
pub walls: ::planus::alloc::vec::Vec<self::Wall>,
pub attacks: ::planus::alloc::vec::Vec<self::Attack>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Drill {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
info: ::core::default::Default::default(),
style: ::core::default::Default::default(),
frames: 0,
hero: ::core::default::Default::default(),
hero_at: ::core::default::Default::default(),
ammo: 0,
enemies: ::core::default::Default::default(),
walls: ::core::default::Default::default(),
attacks: ::core::default::Default::default(),
}
}
}
impl Drill {
#[inline]
pub fn builder() -> DrillBuilder<()> {
DrillBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_info: impl ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
field_style: impl ::planus::WriteAsDefault<u32, u32>,
field_frames: impl ::planus::WriteAsDefault<u32, u32>,
field_hero: impl ::planus::WriteAsDefault<u32, u32>,
field_hero_at: impl ::planus::WriteAs<self::Point>,
field_ammo: impl ::planus::WriteAsDefault<u32, u32>,
field_enemies: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Foe>]>>,
field_walls: impl ::planus::WriteAs<::planus::Offset<[self::Wall]>>,
field_attacks: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attack>]>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_info = field_info.prepare(builder);let prepared_style = field_style.prepare(builder, &0);let prepared_frames = field_frames.prepare(builder, &0);let prepared_hero = field_hero.prepare(builder, &0);let prepared_hero_at = field_hero_at.prepare(builder);let prepared_ammo = field_ammo.prepare(builder, &0);let prepared_enemies = field_enemies.prepare(builder);let prepared_walls = field_walls.prepare(builder);let prepared_attacks = field_attacks.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<24> = ::core::default::Default::default();
table_writer.write_entry::<self::Point>(5);table_writer.write_entry::<::planus::Offset<str>>(0);if prepared_info.is_some() {table_writer.write_entry::<::planus::Offset<self::Info>>(1);}if prepared_style.is_some() {table_writer.write_entry::<u32>(2);}if prepared_frames.is_some() {table_writer.write_entry::<u32>(3);}if prepared_hero.is_some() {table_writer.write_entry::<u32>(4);}if prepared_ammo.is_some() {table_writer.write_entry::<u32>(6);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Foe>]>>(7);table_writer.write_entry::<::planus::Offset<[self::Wall]>>(8);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Attack>]>>(9);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 16>(&prepared_hero_at);object_writer.write::<_, _, 4>(&prepared_id);if let ::core::option::Option::Some(prepared_info) = prepared_info {object_writer.write::<_, _, 4>(&prepared_info);}if let ::core::option::Option::Some(prepared_style) = prepared_style {object_writer.write::<_, _, 4>(&prepared_style);}if let ::core::option::Option::Some(prepared_frames) = prepared_frames {object_writer.write::<_, _, 4>(&prepared_frames);}if let ::core::option::Option::Some(prepared_hero) = prepared_hero {object_writer.write::<_, _, 4>(&prepared_hero);}if let ::core::option::Option::Some(prepared_ammo) = prepared_ammo {object_writer.write::<_, _, 4>(&prepared_ammo);}object_writer.write::<_, _, 4>(&prepared_enemies);object_writer.write::<_, _, 4>(&prepared_walls);object_writer.write::<_, _, 4>(&prepared_attacks);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Drill>> for Drill {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Drill> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Drill>> for Drill {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Drill>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Drill> for Drill {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Drill> {
Drill::create(
builder,
&self.id,
&self.info,
self.style,
self.frames,
self.hero,
self.hero_at,
self.ammo,
&self.enemies,
&self.walls,
&self.attacks,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct DrillBuilder<State>(State);
impl<
> DrillBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> DrillBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
DrillBuilder((
value,
))
}
}
impl<
T0,
> DrillBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn info<T1>(self, value: T1) -> DrillBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>
{
let (
v0,
) = self.0;DrillBuilder((
v0,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn info_as_null(self) -> DrillBuilder<(
T0,
(),
)>
{
self.info(())
}
}
impl<
T0,
T1,
> DrillBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn style<T2>(self, value: T2) -> DrillBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
) = self.0;DrillBuilder((
v0,
v1,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn style_as_default(self) -> DrillBuilder<(
T0,
T1,
::planus::DefaultValue,
)>
{
self.style(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
> DrillBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn frames<T3>(self, value: T3) -> DrillBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
) = self.0;DrillBuilder((
v0,
v1,
v2,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn frames_as_default(self) -> DrillBuilder<(
T0,
T1,
T2,
::planus::DefaultValue,
)>
{
self.frames(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
> DrillBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn hero<T4>(self, value: T4) -> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
) = self.0;DrillBuilder((
v0,
v1,
v2,
v3,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn hero_as_default(self) -> DrillBuilder<(
T0,
T1,
T2,
T3,
::planus::DefaultValue,
)>
{
self.hero(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> DrillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn hero_at<T5>(self, value: T5) -> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<self::Point>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;DrillBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> DrillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn ammo<T6>(self, value: T6) -> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAsDefault<u32, u32>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;DrillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn ammo_as_default(self) -> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
::planus::DefaultValue,
)>
{
self.ammo(::planus::DefaultValue)
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> DrillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn enemies<T7>(self, value: T7) -> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Foe>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;DrillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> DrillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn walls<T8>(self, value: T8) -> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAs<::planus::Offset<[self::Wall]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;DrillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> DrillBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn attacks<T9>(self, value: T9) -> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attack>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;DrillBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Drill>
where Self: ::planus::WriteAsOffset<Drill>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<self::Point>,
T6: ::planus::WriteAsDefault<u32, u32>,
T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Foe>]>>,
T8: ::planus::WriteAs<::planus::Offset<[self::Wall]>>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attack>]>>,
> ::planus::WriteAs<::planus::Offset<Drill>> for DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
type Prepared = ::planus::Offset<Drill>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Drill> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<self::Point>,
T6: ::planus::WriteAsDefault<u32, u32>,
T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Foe>]>>,
T8: ::planus::WriteAs<::planus::Offset<[self::Wall]>>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attack>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Drill>> for DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
type Prepared = ::planus::Offset<Drill>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Drill>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAsOptional<::planus::Offset<self::Info>>,
T2: ::planus::WriteAsDefault<u32, u32>,
T3: ::planus::WriteAsDefault<u32, u32>,
T4: ::planus::WriteAsDefault<u32, u32>,
T5: ::planus::WriteAs<self::Point>,
T6: ::planus::WriteAsDefault<u32, u32>,
T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Foe>]>>,
T8: ::planus::WriteAs<::planus::Offset<[self::Wall]>>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attack>]>>,
> ::planus::WriteAsOffset<Drill> for DrillBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Drill> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = &self.0;Drill::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
)
}
}
#[derive(Copy, Clone)]
pub struct DrillRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> DrillRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Drill", "id")
}
#[inline]
pub fn info(&self) -> ::planus::Result<::core::option::Option<self::InfoRef<'a>>> {
self.0.access(1, "Drill", "info")
}
#[inline]
pub fn style(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(2, "Drill", "style")
?.unwrap_or(0))
}
#[inline]
pub fn frames(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(3, "Drill", "frames")
?.unwrap_or(0))
}
#[inline]
pub fn hero(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(4, "Drill", "hero")
?.unwrap_or(0))
}
#[inline]
pub fn hero_at(&self) -> ::planus::Result<self::PointRef<'a>> {
self.0.access_required(5, "Drill", "hero_at")
}
#[inline]
pub fn ammo(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(6, "Drill", "ammo")
?.unwrap_or(0))
}
#[inline]
pub fn enemies(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::FoeRef<'a>>>> {
self.0.access_required(7, "Drill", "enemies")
}
#[inline]
pub fn walls(&self) -> ::planus::Result<::planus::Vector<'a, self::WallRef<'a>>> {
self.0.access_required(8, "Drill", "walls")
}
#[inline]
pub fn attacks(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::AttackRef<'a>>>> {
self.0.access_required(9, "Drill", "attacks")
}
}
impl<'a> ::core::fmt::Debug for DrillRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("DrillRef");
f.field("id", &self.id());if let ::core::option::Option::Some(field_info) = self.info().transpose() {
f.field("info", &field_info);
}f.field("style", &self.style());f.field("frames", &self.frames());f.field("hero", &self.hero());f.field("hero_at", &self.hero_at());f.field("ammo", &self.ammo());f.field("enemies", &self.enemies());f.field("walls", &self.walls());f.field("attacks", &self.attacks());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<DrillRef<'a>> for Drill {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: DrillRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),info:
if let ::core::option::Option::Some(info) = value.info()? {
::core::option::Option::Some(::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(info)?))
} else {
::core::option::Option::None
}
,style: ::core::convert::TryInto::try_into(value.style()?)?,frames: ::core::convert::TryInto::try_into(value.frames()?)?,hero: ::core::convert::TryInto::try_into(value.hero()?)?,hero_at: ::core::convert::Into::into(value.hero_at()?),ammo: ::core::convert::TryInto::try_into(value.ammo()?)?,enemies: value.enemies()?.to_vec_result()?,walls: value.walls()?.to_vec()?,attacks: value.attacks()?.to_vec_result()?,
})
}
}
impl<'a> ::planus::TableRead<'a> for DrillRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for DrillRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[DrillRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Drill>> for Drill {
type Value = ::planus::Offset<Drill>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Drill>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for DrillRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[DrillRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Image{
pub package: ::planus::alloc::string::String,
pub path: ::planus::alloc::string::String,
pub bytes: ::planus::alloc::vec::Vec<u8>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Image {
fn default() -> Self {
Self {
package: ::core::default::Default::default(),
path: ::core::default::Default::default(),
bytes: ::core::default::Default::default(),
}
}
}
impl Image {
#[inline]
pub fn builder() -> ImageBuilder<()> {
ImageBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_package: impl ::planus::WriteAs<::planus::Offset<str>>,
field_path: impl ::planus::WriteAs<::planus::Offset<str>>,
field_bytes: impl ::planus::WriteAs<::planus::Offset<[u8]>>,
) -> ::planus::Offset<Self> {let prepared_package = field_package.prepare(builder);let prepared_path = field_path.prepare(builder);let prepared_bytes = field_bytes.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<str>>(1);table_writer.write_entry::<::planus::Offset<[u8]>>(2);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_package);object_writer.write::<_, _, 4>(&prepared_path);object_writer.write::<_, _, 4>(&prepared_bytes);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Image>> for Image {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Image> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Image>> for Image {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Image>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Image> for Image {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Image> {
Image::create(
builder,
&self.package,
&self.path,
&self.bytes,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct ImageBuilder<State>(State);
impl<
> ImageBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn package<T0>(self, value: T0) -> ImageBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
ImageBuilder((
value,
))
}
}
impl<
T0,
> ImageBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn path<T1>(self, value: T1) -> ImageBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
) = self.0;ImageBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> ImageBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn bytes<T2>(self, value: T2) -> ImageBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<[u8]>>
{
let (
v0,
v1,
) = self.0;ImageBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> ImageBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Image>
where Self: ::planus::WriteAsOffset<Image>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<[u8]>>,
> ::planus::WriteAs<::planus::Offset<Image>> for ImageBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Image>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Image> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<[u8]>>,
> ::planus::WriteAsOptional<::planus::Offset<Image>> for ImageBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<Image>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Image>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<[u8]>>,
> ::planus::WriteAsOffset<Image> for ImageBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Image> {
let (
v0,
v1,
v2,
) = &self.0;Image::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct ImageRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> ImageRef<'a> {
#[inline]
pub fn package(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Image", "package")
}
#[inline]
pub fn path(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(1, "Image", "path")
}
#[inline]
pub fn bytes(&self) -> ::planus::Result<&'a [u8]> {
self.0.access_required(2, "Image", "bytes")
}
}
impl<'a> ::core::fmt::Debug for ImageRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("ImageRef");
f.field("package", &self.package());f.field("path", &self.path());f.field("bytes", &self.bytes());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<ImageRef<'a>> for Image {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: ImageRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
package: ::core::convert::Into::into(value.package()?),path: ::core::convert::Into::into(value.path()?),bytes: value.bytes()?.to_vec(),
})
}
}
impl<'a> ::planus::TableRead<'a> for ImageRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for ImageRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[ImageRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Image>> for Image {
type Value = ::planus::Offset<Image>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Image>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for ImageRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[ImageRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Package{
pub id: ::planus::alloc::string::String,
pub version: ::planus::alloc::string::String,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Package {
fn default() -> Self {
Self {
id: ::core::default::Default::default(),
version: ::core::default::Default::default(),
}
}
}
impl Package {
#[inline]
pub fn builder() -> PackageBuilder<()> {
PackageBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
field_version: impl ::planus::WriteAs<::planus::Offset<str>>,
) -> ::planus::Offset<Self> {let prepared_id = field_id.prepare(builder);let prepared_version = field_version.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<8> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<str>>(1);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_id);object_writer.write::<_, _, 4>(&prepared_version);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Package>> for Package {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Package> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Package>> for Package {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Package>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Package> for Package {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Package> {
Package::create(
builder,
&self.id,
&self.version,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PackageBuilder<State>(State);
impl<
> PackageBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T0>(self, value: T0) -> PackageBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
PackageBuilder((
value,
))
}
}
impl<
T0,
> PackageBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn version<T1>(self, value: T1) -> PackageBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
) = self.0;PackageBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> PackageBuilder<(
T0,
T1,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Package>
where Self: ::planus::WriteAsOffset<Package>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAs<::planus::Offset<Package>> for PackageBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Package>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Package> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOptional<::planus::Offset<Package>> for PackageBuilder<(
T0,
T1,
)> {
type Prepared = ::planus::Offset<Package>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Package>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOffset<Package> for PackageBuilder<(
T0,
T1,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Package> {
let (
v0,
v1,
) = &self.0;Package::create(
builder,
v0,
v1,
)
}
}
#[derive(Copy, Clone)]
pub struct PackageRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PackageRef<'a> {
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "Package", "id")
}
#[inline]
pub fn version(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(1, "Package", "version")
}
}
impl<'a> ::core::fmt::Debug for PackageRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PackageRef");
f.field("id", &self.id());f.field("version", &self.version());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PackageRef<'a>> for Package {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PackageRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
id: ::core::convert::Into::into(value.id()?),version: ::core::convert::Into::into(value.version()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for PackageRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PackageRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PackageRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Package>> for Package {
type Value = ::planus::Offset<Package>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Package>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PackageRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PackageRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
Eq, Ord, Hash,
::serde::Serialize, ::serde::Deserialize
)]
pub struct FormerId{
pub list: ::planus::alloc::string::String,
pub former: ::planus::alloc::string::String,
pub id: ::planus::alloc::string::String,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for FormerId {
fn default() -> Self {
Self {
list: ::core::default::Default::default(),
former: ::core::default::Default::default(),
id: ::core::default::Default::default(),
}
}
}
impl FormerId {
#[inline]
pub fn builder() -> FormerIdBuilder<()> {
FormerIdBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_list: impl ::planus::WriteAs<::planus::Offset<str>>,
field_former: impl ::planus::WriteAs<::planus::Offset<str>>,
field_id: impl ::planus::WriteAs<::planus::Offset<str>>,
) -> ::planus::Offset<Self> {let prepared_list = field_list.prepare(builder);let prepared_former = field_former.prepare(builder);let prepared_id = field_id.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<10> = ::core::default::Default::default();
table_writer.write_entry::<::planus::Offset<str>>(0);table_writer.write_entry::<::planus::Offset<str>>(1);table_writer.write_entry::<::planus::Offset<str>>(2);
unsafe {
table_writer.finish(builder, |object_writer| {object_writer.write::<_, _, 4>(&prepared_list);object_writer.write::<_, _, 4>(&prepared_former);object_writer.write::<_, _, 4>(&prepared_id);
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<FormerId>> for FormerId {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<FormerId> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<FormerId>> for FormerId {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<FormerId>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<FormerId> for FormerId {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<FormerId> {
FormerId::create(
builder,
&self.list,
&self.former,
&self.id,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct FormerIdBuilder<State>(State);
impl<
> FormerIdBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn list<T0>(self, value: T0) -> FormerIdBuilder<(
T0,
)>
where T0: ::planus::WriteAs<::planus::Offset<str>>
{
FormerIdBuilder((
value,
))
}
}
impl<
T0,
> FormerIdBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn former<T1>(self, value: T1) -> FormerIdBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
) = self.0;FormerIdBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> FormerIdBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn id<T2>(self, value: T2) -> FormerIdBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<str>>
{
let (
v0,
v1,
) = self.0;FormerIdBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> FormerIdBuilder<(
T0,
T1,
T2,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<FormerId>
where Self: ::planus::WriteAsOffset<FormerId>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAs<::planus::Offset<FormerId>> for FormerIdBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<FormerId>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<FormerId> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOptional<::planus::Offset<FormerId>> for FormerIdBuilder<(
T0,
T1,
T2,
)> {
type Prepared = ::planus::Offset<FormerId>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<FormerId>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAs<::planus::Offset<str>>,
T1: ::planus::WriteAs<::planus::Offset<str>>,
T2: ::planus::WriteAs<::planus::Offset<str>>,
> ::planus::WriteAsOffset<FormerId> for FormerIdBuilder<(
T0,
T1,
T2,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<FormerId> {
let (
v0,
v1,
v2,
) = &self.0;FormerId::create(
builder,
v0,
v1,
v2,
)
}
}
#[derive(Copy, Clone)]
pub struct FormerIdRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> FormerIdRef<'a> {
#[inline]
pub fn list(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(0, "FormerId", "list")
}
#[inline]
pub fn former(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(1, "FormerId", "former")
}
#[inline]
pub fn id(&self) -> ::planus::Result<&'a ::core::primitive::str> {
self.0.access_required(2, "FormerId", "id")
}
}
impl<'a> ::core::fmt::Debug for FormerIdRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("FormerIdRef");
f.field("list", &self.list());f.field("former", &self.former());f.field("id", &self.id());
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<FormerIdRef<'a>> for FormerId {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: FormerIdRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
list: ::core::convert::Into::into(value.list()?),former: ::core::convert::Into::into(value.former()?),id: ::core::convert::Into::into(value.id()?),
})
}
}
impl<'a> ::planus::TableRead<'a> for FormerIdRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for FormerIdRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[FormerIdRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<FormerId>> for FormerId {
type Value = ::planus::Offset<FormerId>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<FormerId>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for FormerIdRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[FormerIdRef]",
"read_as_root",
0,
))
}
}
#[derive(Clone, Debug, PartialEq, PartialOrd,
::serde::Serialize, ::serde::Deserialize
)]
pub struct Pack{
pub format: u32,
pub packages: ::planus::alloc::vec::Vec<self::Package>,
pub rules: ::planus::alloc::boxed::Box<self::Rules>,
pub stats: ::planus::alloc::vec::Vec<::planus::alloc::string::String>,
pub units: ::planus::alloc::vec::Vec<self::Unit>,
pub skills: ::planus::alloc::vec::Vec<self::Skill>,
pub buffs: ::planus::alloc::vec::Vec<self::Buff>,
pub cards: ::planus::alloc::vec::Vec<self::Card>,
pub encounters: ::planus::alloc::vec::Vec<self::Encounter>,
pub formations: ::planus::alloc::vec::Vec<self::Formation>,
pub scripts: ::planus::alloc::vec::Vec<self::Script>,
pub attributes: ::planus::alloc::vec::Vec<self::Attribute>,
pub commands: ::planus::alloc::vec::Vec<self::Named>,
pub items: ::planus::alloc::vec::Vec<self::Item>,
pub curses: ::planus::alloc::vec::Vec<self::Curse>,
pub unlocks: ::planus::alloc::vec::Vec<self::Unlock>,
pub charge_styles: ::planus::alloc::vec::Vec<self::ChargeStyle>,
pub drills: ::planus::alloc::vec::Vec<self::Drill>,
pub expectations: ::planus::alloc::vec::Vec<self::Named>,
pub routines: ::planus::alloc::vec::Vec<self::Routine>,
pub queries: ::planus::alloc::vec::Vec<self::Query>,
pub variables: ::planus::alloc::vec::Vec<::planus::alloc::string::String>,
pub names: ::planus::alloc::vec::Vec<::planus::alloc::string::String>,
pub source: ::core::option::Option<::planus::alloc::vec::Vec<u8>>,
pub campaigns: ::core::option::Option<::planus::alloc::vec::Vec<self::Campaign>>,
pub translations: ::core::option::Option<::planus::alloc::vec::Vec<self::Named>>,
pub images: ::core::option::Option<::planus::alloc::vec::Vec<self::Image>>,
pub former_ids: ::core::option::Option<::planus::alloc::vec::Vec<self::FormerId>>,}
#[allow(clippy::derivable_impls)]
impl ::core::default::Default for Pack {
fn default() -> Self {
Self {
format: 0,
packages: ::core::default::Default::default(),
rules: ::core::default::Default::default(),
stats: ::core::default::Default::default(),
units: ::core::default::Default::default(),
skills: ::core::default::Default::default(),
buffs: ::core::default::Default::default(),
cards: ::core::default::Default::default(),
encounters: ::core::default::Default::default(),
formations: ::core::default::Default::default(),
scripts: ::core::default::Default::default(),
attributes: ::core::default::Default::default(),
commands: ::core::default::Default::default(),
items: ::core::default::Default::default(),
curses: ::core::default::Default::default(),
unlocks: ::core::default::Default::default(),
charge_styles: ::core::default::Default::default(),
drills: ::core::default::Default::default(),
expectations: ::core::default::Default::default(),
routines: ::core::default::Default::default(),
queries: ::core::default::Default::default(),
variables: ::core::default::Default::default(),
names: ::core::default::Default::default(),
source: ::core::default::Default::default(),
campaigns: ::core::default::Default::default(),
translations: ::core::default::Default::default(),
images: ::core::default::Default::default(),
former_ids: ::core::default::Default::default(),
}
}
}
impl Pack {
#[inline]
pub fn builder() -> PackBuilder<()> {
PackBuilder(())
}
#[allow(clippy::too_many_arguments)]
pub fn create(
builder: &mut ::planus::Builder,
field_format: impl ::planus::WriteAsDefault<u32, u32>,
field_packages: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Package>]>>,
field_rules: impl ::planus::WriteAs<::planus::Offset<self::Rules>>,
field_stats: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
field_units: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unit>]>>,
field_skills: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Skill>]>>,
field_buffs: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Buff>]>>,
field_cards: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Card>]>>,
field_encounters: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Encounter>]>>,
field_formations: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Formation>]>>,
field_scripts: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Script>]>>,
field_attributes: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attribute>]>>,
field_commands: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
field_items: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Item>]>>,
field_curses: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Curse>]>>,
field_unlocks: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unlock>]>>,
field_charge_styles: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::ChargeStyle>]>>,
field_drills: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Drill>]>>,
field_expectations: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
field_routines: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Routine>]>>,
field_queries: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Query>]>>,
field_variables: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
field_names: impl ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
field_source: impl ::planus::WriteAsOptional<::planus::Offset<[u8]>>,
field_campaigns: impl ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Campaign>]>>,
field_translations: impl ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Named>]>>,
field_images: impl ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Image>]>>,
field_former_ids: impl ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::FormerId>]>>,
) -> ::planus::Offset<Self> {let prepared_format = field_format.prepare(builder, &0);let prepared_packages = field_packages.prepare(builder);let prepared_rules = field_rules.prepare(builder);let prepared_stats = field_stats.prepare(builder);let prepared_units = field_units.prepare(builder);let prepared_skills = field_skills.prepare(builder);let prepared_buffs = field_buffs.prepare(builder);let prepared_cards = field_cards.prepare(builder);let prepared_encounters = field_encounters.prepare(builder);let prepared_formations = field_formations.prepare(builder);let prepared_scripts = field_scripts.prepare(builder);let prepared_attributes = field_attributes.prepare(builder);let prepared_commands = field_commands.prepare(builder);let prepared_items = field_items.prepare(builder);let prepared_curses = field_curses.prepare(builder);let prepared_unlocks = field_unlocks.prepare(builder);let prepared_charge_styles = field_charge_styles.prepare(builder);let prepared_drills = field_drills.prepare(builder);let prepared_expectations = field_expectations.prepare(builder);let prepared_routines = field_routines.prepare(builder);let prepared_queries = field_queries.prepare(builder);let prepared_variables = field_variables.prepare(builder);let prepared_names = field_names.prepare(builder);let prepared_source = field_source.prepare(builder);let prepared_campaigns = field_campaigns.prepare(builder);let prepared_translations = field_translations.prepare(builder);let prepared_images = field_images.prepare(builder);let prepared_former_ids = field_former_ids.prepare(builder);
let mut table_writer: ::planus::table_writer::TableWriter::<60> = ::core::default::Default::default();
if prepared_format.is_some() {table_writer.write_entry::<u32>(0);}table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Package>]>>(1);table_writer.write_entry::<::planus::Offset<self::Rules>>(2);table_writer.write_entry::<::planus::Offset<[::planus::Offset<str>]>>(3);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Unit>]>>(4);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Skill>]>>(5);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Buff>]>>(6);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Card>]>>(7);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Encounter>]>>(8);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Formation>]>>(9);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Script>]>>(10);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Attribute>]>>(11);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Named>]>>(12);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Item>]>>(13);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Curse>]>>(14);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Unlock>]>>(15);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::ChargeStyle>]>>(16);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Drill>]>>(17);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Named>]>>(18);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Routine>]>>(19);table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Query>]>>(20);table_writer.write_entry::<::planus::Offset<[::planus::Offset<str>]>>(21);table_writer.write_entry::<::planus::Offset<[::planus::Offset<str>]>>(22);if prepared_source.is_some() {table_writer.write_entry::<::planus::Offset<[u8]>>(23);}if prepared_campaigns.is_some() {table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Campaign>]>>(24);}if prepared_translations.is_some() {table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Named>]>>(25);}if prepared_images.is_some() {table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::Image>]>>(26);}if prepared_former_ids.is_some() {table_writer.write_entry::<::planus::Offset<[::planus::Offset<self::FormerId>]>>(27);}
unsafe {
table_writer.finish(builder, |object_writer| {if let ::core::option::Option::Some(prepared_format) = prepared_format {object_writer.write::<_, _, 4>(&prepared_format);}object_writer.write::<_, _, 4>(&prepared_packages);object_writer.write::<_, _, 4>(&prepared_rules);object_writer.write::<_, _, 4>(&prepared_stats);object_writer.write::<_, _, 4>(&prepared_units);object_writer.write::<_, _, 4>(&prepared_skills);object_writer.write::<_, _, 4>(&prepared_buffs);object_writer.write::<_, _, 4>(&prepared_cards);object_writer.write::<_, _, 4>(&prepared_encounters);object_writer.write::<_, _, 4>(&prepared_formations);object_writer.write::<_, _, 4>(&prepared_scripts);object_writer.write::<_, _, 4>(&prepared_attributes);object_writer.write::<_, _, 4>(&prepared_commands);object_writer.write::<_, _, 4>(&prepared_items);object_writer.write::<_, _, 4>(&prepared_curses);object_writer.write::<_, _, 4>(&prepared_unlocks);object_writer.write::<_, _, 4>(&prepared_charge_styles);object_writer.write::<_, _, 4>(&prepared_drills);object_writer.write::<_, _, 4>(&prepared_expectations);object_writer.write::<_, _, 4>(&prepared_routines);object_writer.write::<_, _, 4>(&prepared_queries);object_writer.write::<_, _, 4>(&prepared_variables);object_writer.write::<_, _, 4>(&prepared_names);if let ::core::option::Option::Some(prepared_source) = prepared_source {object_writer.write::<_, _, 4>(&prepared_source);}if let ::core::option::Option::Some(prepared_campaigns) = prepared_campaigns {object_writer.write::<_, _, 4>(&prepared_campaigns);}if let ::core::option::Option::Some(prepared_translations) = prepared_translations {object_writer.write::<_, _, 4>(&prepared_translations);}if let ::core::option::Option::Some(prepared_images) = prepared_images {object_writer.write::<_, _, 4>(&prepared_images);}if let ::core::option::Option::Some(prepared_former_ids) = prepared_former_ids {object_writer.write::<_, _, 4>(&prepared_former_ids);}
});
}builder.current_offset()
}
}
impl ::planus::WriteAs<::planus::Offset<Pack>> for Pack {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Pack> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl ::planus::WriteAsOptional<::planus::Offset<Pack>> for Pack {
type Prepared = ::planus::Offset<Self>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Pack>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl ::planus::WriteAsOffset<Pack> for Pack {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Pack> {
Pack::create(
builder,
self.format,
&self.packages,
&self.rules,
&self.stats,
&self.units,
&self.skills,
&self.buffs,
&self.cards,
&self.encounters,
&self.formations,
&self.scripts,
&self.attributes,
&self.commands,
&self.items,
&self.curses,
&self.unlocks,
&self.charge_styles,
&self.drills,
&self.expectations,
&self.routines,
&self.queries,
&self.variables,
&self.names,
&self.source,
&self.campaigns,
&self.translations,
&self.images,
&self.former_ids,
)
}
}
#[derive(Debug)]
#[must_use]
pub struct PackBuilder<State>(State);
impl<
> PackBuilder
<
(
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn format<T0>(self, value: T0) -> PackBuilder<(
T0,
)>
where T0: ::planus::WriteAsDefault<u32, u32>
{
PackBuilder((
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn format_as_default(self) -> PackBuilder<(
::planus::DefaultValue,
)>
{
self.format(::planus::DefaultValue)
}
}
impl<
T0,
> PackBuilder
<
(
T0,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn packages<T1>(self, value: T1) -> PackBuilder<(
T0,
T1,
)>
where T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Package>]>>
{
let (
v0,
) = self.0;PackBuilder((
v0,
value,
))
}
}
impl<
T0,
T1,
> PackBuilder
<
(
T0,
T1,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn rules<T2>(self, value: T2) -> PackBuilder<(
T0,
T1,
T2,
)>
where T2: ::planus::WriteAs<::planus::Offset<self::Rules>>
{
let (
v0,
v1,
) = self.0;PackBuilder((
v0,
v1,
value,
))
}
}
impl<
T0,
T1,
T2,
> PackBuilder
<
(
T0,
T1,
T2,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn stats<T3>(self, value: T3) -> PackBuilder<(
T0,
T1,
T2,
T3,
)>
where T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>
{
let (
v0,
v1,
v2,
) = self.0;PackBuilder((
v0,
v1,
v2,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn units<T4>(self, value: T4) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
)>
where T4: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unit>]>>
{
let (
v0,
v1,
v2,
v3,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn skills<T5>(self, value: T5) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
)>
where T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Skill>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn buffs<T6>(self, value: T6) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)>
where T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Buff>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn cards<T7>(self, value: T7) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)>
where T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Card>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn encounters<T8>(self, value: T8) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)>
where T8: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Encounter>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn formations<T9>(self, value: T9) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)>
where T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Formation>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn scripts<T10>(self, value: T10) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)>
where T10: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Script>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn attributes<T11>(self, value: T11) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)>
where T11: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attribute>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn commands<T12>(self, value: T12) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)>
where T12: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn items<T13>(self, value: T13) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)>
where T13: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Item>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn curses<T14>(self, value: T14) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
)>
where T14: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Curse>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn unlocks<T15>(self, value: T15) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
)>
where T15: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unlock>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn charge_styles<T16>(self, value: T16) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
)>
where T16: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::ChargeStyle>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn drills<T17>(self, value: T17) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
)>
where T17: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Drill>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn expectations<T18>(self, value: T18) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
)>
where T18: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn routines<T19>(self, value: T19) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
)>
where T19: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Routine>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn queries<T20>(self, value: T20) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
)>
where T20: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Query>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn variables<T21>(self, value: T21) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
)>
where T21: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn names<T22>(self, value: T22) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
)>
where T22: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
value,
))
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn source<T23>(self, value: T23) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
)>
where T23: ::planus::WriteAsOptional<::planus::Offset<[u8]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn source_as_null(self) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
(),
)>
{
self.source(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn campaigns<T24>(self, value: T24) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)>
where T24: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Campaign>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn campaigns_as_null(self) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
(),
)>
{
self.campaigns(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn translations<T25>(self, value: T25) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
)>
where T25: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Named>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn translations_as_null(self) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
(),
)>
{
self.translations(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn images<T26>(self, value: T26) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
)>
where T26: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Image>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn images_as_null(self) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
(),
)>
{
self.images(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
> PackBuilder
<
(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
)
>
{
#[inline]
#[allow(clippy::type_complexity)]
pub fn former_ids<T27>(self, value: T27) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
)>
where T27: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::FormerId>]>>
{
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
) = self.0;PackBuilder((
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
value,
))
}
#[inline]
#[allow(clippy::type_complexity)]
pub fn former_ids_as_null(self) -> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
(),
)>
{
self.former_ids(())
}
}
impl<
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
> PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
)> {
#[inline]
pub fn finish(self, builder: &mut ::planus::Builder) -> ::planus::Offset<Pack>
where Self: ::planus::WriteAsOffset<Pack>
{
::planus::WriteAsOffset::prepare(&self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Package>]>>,
T2: ::planus::WriteAs<::planus::Offset<self::Rules>>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T4: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unit>]>>,
T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Skill>]>>,
T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Buff>]>>,
T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Card>]>>,
T8: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Encounter>]>>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Formation>]>>,
T10: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Script>]>>,
T11: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attribute>]>>,
T12: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
T13: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Item>]>>,
T14: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Curse>]>>,
T15: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unlock>]>>,
T16: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::ChargeStyle>]>>,
T17: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Drill>]>>,
T18: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
T19: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Routine>]>>,
T20: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Query>]>>,
T21: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T22: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T23: ::planus::WriteAsOptional<::planus::Offset<[u8]>>,
T24: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Campaign>]>>,
T25: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Named>]>>,
T26: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Image>]>>,
T27: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::FormerId>]>>,
> ::planus::WriteAs<::planus::Offset<Pack>> for PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
)> {
type Prepared = ::planus::Offset<Pack>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Pack> {
::planus::WriteAsOffset::prepare(self, builder)
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Package>]>>,
T2: ::planus::WriteAs<::planus::Offset<self::Rules>>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T4: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unit>]>>,
T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Skill>]>>,
T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Buff>]>>,
T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Card>]>>,
T8: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Encounter>]>>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Formation>]>>,
T10: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Script>]>>,
T11: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attribute>]>>,
T12: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
T13: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Item>]>>,
T14: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Curse>]>>,
T15: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unlock>]>>,
T16: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::ChargeStyle>]>>,
T17: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Drill>]>>,
T18: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
T19: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Routine>]>>,
T20: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Query>]>>,
T21: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T22: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T23: ::planus::WriteAsOptional<::planus::Offset<[u8]>>,
T24: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Campaign>]>>,
T25: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Named>]>>,
T26: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Image>]>>,
T27: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::FormerId>]>>,
> ::planus::WriteAsOptional<::planus::Offset<Pack>> for PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
)> {
type Prepared = ::planus::Offset<Pack>;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::core::option::Option<::planus::Offset<Pack>> {
::core::option::Option::Some(::planus::WriteAsOffset::prepare(self, builder))
}
}
impl<
T0: ::planus::WriteAsDefault<u32, u32>,
T1: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Package>]>>,
T2: ::planus::WriteAs<::planus::Offset<self::Rules>>,
T3: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T4: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unit>]>>,
T5: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Skill>]>>,
T6: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Buff>]>>,
T7: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Card>]>>,
T8: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Encounter>]>>,
T9: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Formation>]>>,
T10: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Script>]>>,
T11: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Attribute>]>>,
T12: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
T13: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Item>]>>,
T14: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Curse>]>>,
T15: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Unlock>]>>,
T16: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::ChargeStyle>]>>,
T17: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Drill>]>>,
T18: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Named>]>>,
T19: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Routine>]>>,
T20: ::planus::WriteAs<::planus::Offset<[::planus::Offset<self::Query>]>>,
T21: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T22: ::planus::WriteAs<::planus::Offset<[::planus::Offset<str>]>>,
T23: ::planus::WriteAsOptional<::planus::Offset<[u8]>>,
T24: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Campaign>]>>,
T25: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Named>]>>,
T26: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::Image>]>>,
T27: ::planus::WriteAsOptional<::planus::Offset<[::planus::Offset<self::FormerId>]>>,
> ::planus::WriteAsOffset<Pack> for PackBuilder<(
T0,
T1,
T2,
T3,
T4,
T5,
T6,
T7,
T8,
T9,
T10,
T11,
T12,
T13,
T14,
T15,
T16,
T17,
T18,
T19,
T20,
T21,
T22,
T23,
T24,
T25,
T26,
T27,
)> {
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> ::planus::Offset<Pack> {
let (
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
) = &self.0;Pack::create(
builder,
v0,
v1,
v2,
v3,
v4,
v5,
v6,
v7,
v8,
v9,
v10,
v11,
v12,
v13,
v14,
v15,
v16,
v17,
v18,
v19,
v20,
v21,
v22,
v23,
v24,
v25,
v26,
v27,
)
}
}
#[derive(Copy, Clone)]
pub struct PackRef<'a>(
#[allow(dead_code)]
::planus::table_reader::Table<'a>
);
impl<'a> PackRef<'a> {
#[inline]
pub fn format(&self) -> ::planus::Result<u32> {
::core::result::Result::Ok(
self.0.access(0, "Pack", "format")
?.unwrap_or(0))
}
#[inline]
pub fn packages(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::PackageRef<'a>>>> {
self.0.access_required(1, "Pack", "packages")
}
#[inline]
pub fn rules(&self) -> ::planus::Result<self::RulesRef<'a>> {
self.0.access_required(2, "Pack", "rules")
}
#[inline]
pub fn stats(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<&'a ::core::primitive::str>>> {
self.0.access_required(3, "Pack", "stats")
}
#[inline]
pub fn units(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::UnitRef<'a>>>> {
self.0.access_required(4, "Pack", "units")
}
#[inline]
pub fn skills(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::SkillRef<'a>>>> {
self.0.access_required(5, "Pack", "skills")
}
#[inline]
pub fn buffs(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::BuffRef<'a>>>> {
self.0.access_required(6, "Pack", "buffs")
}
#[inline]
pub fn cards(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::CardRef<'a>>>> {
self.0.access_required(7, "Pack", "cards")
}
#[inline]
pub fn encounters(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::EncounterRef<'a>>>> {
self.0.access_required(8, "Pack", "encounters")
}
#[inline]
pub fn formations(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::FormationRef<'a>>>> {
self.0.access_required(9, "Pack", "formations")
}
#[inline]
pub fn scripts(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::ScriptRef<'a>>>> {
self.0.access_required(10, "Pack", "scripts")
}
#[inline]
pub fn attributes(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::AttributeRef<'a>>>> {
self.0.access_required(11, "Pack", "attributes")
}
#[inline]
pub fn commands(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::NamedRef<'a>>>> {
self.0.access_required(12, "Pack", "commands")
}
#[inline]
pub fn items(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::ItemRef<'a>>>> {
self.0.access_required(13, "Pack", "items")
}
#[inline]
pub fn curses(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::CurseRef<'a>>>> {
self.0.access_required(14, "Pack", "curses")
}
#[inline]
pub fn unlocks(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::UnlockRef<'a>>>> {
self.0.access_required(15, "Pack", "unlocks")
}
#[inline]
pub fn charge_styles(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::ChargeStyleRef<'a>>>> {
self.0.access_required(16, "Pack", "charge_styles")
}
#[inline]
pub fn drills(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::DrillRef<'a>>>> {
self.0.access_required(17, "Pack", "drills")
}
#[inline]
pub fn expectations(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::NamedRef<'a>>>> {
self.0.access_required(18, "Pack", "expectations")
}
#[inline]
pub fn routines(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::RoutineRef<'a>>>> {
self.0.access_required(19, "Pack", "routines")
}
#[inline]
pub fn queries(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<self::QueryRef<'a>>>> {
self.0.access_required(20, "Pack", "queries")
}
#[inline]
pub fn variables(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<&'a ::core::primitive::str>>> {
self.0.access_required(21, "Pack", "variables")
}
#[inline]
pub fn names(&self) -> ::planus::Result<::planus::Vector<'a, ::planus::Result<&'a ::core::primitive::str>>> {
self.0.access_required(22, "Pack", "names")
}
#[inline]
pub fn source(&self) -> ::planus::Result<::core::option::Option<&'a [u8]>> {
self.0.access(23, "Pack", "source")
}
#[inline]
pub fn campaigns(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, ::planus::Result<self::CampaignRef<'a>>>>> {
self.0.access(24, "Pack", "campaigns")
}
#[inline]
pub fn translations(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, ::planus::Result<self::NamedRef<'a>>>>> {
self.0.access(25, "Pack", "translations")
}
#[inline]
pub fn images(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, ::planus::Result<self::ImageRef<'a>>>>> {
self.0.access(26, "Pack", "images")
}
#[inline]
pub fn former_ids(&self) -> ::planus::Result<::core::option::Option<::planus::Vector<'a, ::planus::Result<self::FormerIdRef<'a>>>>> {
self.0.access(27, "Pack", "former_ids")
}
}
impl<'a> ::core::fmt::Debug for PackRef<'a> {
fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
let mut f = f.debug_struct("PackRef");
f.field("format", &self.format());f.field("packages", &self.packages());f.field("rules", &self.rules());f.field("stats", &self.stats());f.field("units", &self.units());f.field("skills", &self.skills());f.field("buffs", &self.buffs());f.field("cards", &self.cards());f.field("encounters", &self.encounters());f.field("formations", &self.formations());f.field("scripts", &self.scripts());f.field("attributes", &self.attributes());f.field("commands", &self.commands());f.field("items", &self.items());f.field("curses", &self.curses());f.field("unlocks", &self.unlocks());f.field("charge_styles", &self.charge_styles());f.field("drills", &self.drills());f.field("expectations", &self.expectations());f.field("routines", &self.routines());f.field("queries", &self.queries());f.field("variables", &self.variables());f.field("names", &self.names());if let ::core::option::Option::Some(field_source) = self.source().transpose() {
f.field("source", &field_source);
}if let ::core::option::Option::Some(field_campaigns) = self.campaigns().transpose() {
f.field("campaigns", &field_campaigns);
}if let ::core::option::Option::Some(field_translations) = self.translations().transpose() {
f.field("translations", &field_translations);
}if let ::core::option::Option::Some(field_images) = self.images().transpose() {
f.field("images", &field_images);
}if let ::core::option::Option::Some(field_former_ids) = self.former_ids().transpose() {
f.field("former_ids", &field_former_ids);
}
f.finish()
}
}
impl<'a> ::core::convert::TryFrom<PackRef<'a>> for Pack {
type Error = ::planus::Error;
#[allow(unreachable_code)]
fn try_from(value: PackRef<'a>) -> ::planus::Result<Self> {
::core::result::Result::Ok(Self {
format: ::core::convert::TryInto::try_into(value.format()?)?,packages: value.packages()?.to_vec_result()?,rules: ::planus::alloc::boxed::Box::new(::core::convert::TryInto::try_into(value.rules()?)?),stats: value.stats()?.to_vec_result()?,units: value.units()?.to_vec_result()?,skills: value.skills()?.to_vec_result()?,buffs: value.buffs()?.to_vec_result()?,cards: value.cards()?.to_vec_result()?,encounters: value.encounters()?.to_vec_result()?,formations: value.formations()?.to_vec_result()?,scripts: value.scripts()?.to_vec_result()?,attributes: value.attributes()?.to_vec_result()?,commands: value.commands()?.to_vec_result()?,items: value.items()?.to_vec_result()?,curses: value.curses()?.to_vec_result()?,unlocks: value.unlocks()?.to_vec_result()?,charge_styles: value.charge_styles()?.to_vec_result()?,drills: value.drills()?.to_vec_result()?,expectations: value.expectations()?.to_vec_result()?,routines: value.routines()?.to_vec_result()?,queries: value.queries()?.to_vec_result()?,variables: value.variables()?.to_vec_result()?,names: value.names()?.to_vec_result()?,source: value.source()?.map(|v| v.to_vec()),campaigns:
if let ::core::option::Option::Some(campaigns) = value.campaigns()? {
::core::option::Option::Some(campaigns.to_vec_result()?)
} else {
::core::option::Option::None
}
,translations:
if let ::core::option::Option::Some(translations) = value.translations()? {
::core::option::Option::Some(translations.to_vec_result()?)
} else {
::core::option::Option::None
}
,images:
if let ::core::option::Option::Some(images) = value.images()? {
::core::option::Option::Some(images.to_vec_result()?)
} else {
::core::option::Option::None
}
,former_ids:
if let ::core::option::Option::Some(former_ids) = value.former_ids()? {
::core::option::Option::Some(former_ids.to_vec_result()?)
} else {
::core::option::Option::None
}
,
})
}
}
impl<'a> ::planus::TableRead<'a> for PackRef<'a> {
#[inline]
fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::core::result::Result<Self, ::planus::errors::ErrorKind> {
::core::result::Result::Ok(Self(::planus::table_reader::Table::from_buffer(buffer, offset)?))
}
}
impl<'a> ::planus::VectorReadInner<'a> for PackRef<'a> {
type Error = ::planus::Error;
const STRIDE: usize = 4;
unsafe fn from_buffer(buffer: ::planus::SliceWithStartOffset<'a>, offset: usize) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(buffer, offset).map_err(|error_kind| error_kind.with_error_location(
"[PackRef]",
"get",
buffer.offset_from_start,
))
}
}
unsafe impl ::planus::VectorWrite<::planus::Offset<Pack>> for Pack {
type Value = ::planus::Offset<Pack>;
const STRIDE: usize = 4;
#[inline]
fn prepare(&self, builder: &mut ::planus::Builder) -> Self::Value {
::planus::WriteAs::prepare(self, builder)
}
#[inline]
unsafe fn write_values(
values: &[::planus::Offset<Pack>],
bytes: *mut ::core::mem::MaybeUninit<u8>,
buffer_position: u32,
) {
let bytes = bytes as *mut [::core::mem::MaybeUninit<u8>; 4];
for (i, v) in ::core::iter::Iterator::enumerate(values.iter()) {
::planus::WriteAsPrimitive::write(
v,
::planus::Cursor::new(unsafe { &mut *bytes.add(i) }),
buffer_position - (Self::STRIDE * i) as u32,
);
}
}
}
impl<'a> ::planus::ReadAsRoot<'a> for PackRef<'a> {
fn read_as_root(slice: &'a [u8]) -> ::planus::Result<Self> {
::planus::TableRead::from_buffer(::planus::SliceWithStartOffset {
buffer: slice,
offset_from_start: 0,
}, 0).map_err(|error_kind| error_kind.with_error_location(
"[PackRef]",
"read_as_root",
0,
))
}
}
}}
