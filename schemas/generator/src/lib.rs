//! Generates `schemas/src/pack/generated.rs` from `pack.fbs`: planus's types, with an index type for each reference,
//! and the code that visits every field. So no field can be left out of verifying, renumbering or weighing a pack.
//!
//! The result is committed, so that building halfgrid does not build planus's compiler.

pub mod declarations;

use std::error::Error;

use declarations::{Declaration, Field, regex};
use heck::ToUpperCamelCase;

/// The type in `pack/index.rs` of a field's indices, if they are always into the same list.
fn index_type(field: &Field) -> Option<String> {
    Some(match field.attribute("into")? {
        "varies" => return None,
        "units" => "UnitDefinitionIndex".into(),
        list => format!("{}Index", list.trim_end_matches('s').to_upper_camel_case()),
    })
}

fn with_index_types(mut code: String, declaration: &Declaration) -> String {
    let name = &declaration.name;
    for (field, index) in declaration.fields.iter().filter_map(|it| Some((&it.name, index_type(it)?))) {
        let declared = regex(&format!(r"(pub struct {name}\{{[^}}]*?pub {field}: [^,]*?)u32"));
        code = declared.replace(&code, format!("${{1}}crate::pack::{index}")).into();
        let default = regex(&format!(r"(Default for {name} \{{[^}}]*?\b{field}: )0,"));
        code = default.replace(&code, "${1}::core::default::Default::default(),").into();
    }
    code
}

struct Visits<'a>(&'a [Declaration]);

impl Visits<'_> {
    fn keyword_of(&self, field: &Field) -> Option<&str> {
        self.0.iter().find(|it| it.name == field.type_name).map(|it| &*it.keyword)
    }

    /// What `Walk::walk` and `Walk::renumber` do with a field.
    fn walks(&self, field: &Field) -> [String; 2] {
        let name = &field.name;
        let [mut walk, renumber] = if field.attribute("into") == Some("varies") {
            let with_list = |call| format!("if let Some(list) = self.list_of_{name}() {{ self.{name}.{call}; }}\n");
            ["walk_into(list, visit)", "renumber_into(list, change)"].map(with_list)
        } else if field.attribute("into").or(field.attribute("brief")).is_some()
            || self.keyword_of(field).is_some_and(|it| it != "enum")
        {
            ["walk(visit)", "renumber(change)"].map(|call| format!("self.{name}.{call};\n"))
        } else {
            Default::default()
        };
        if let Some(format) = field.attribute("format") {
            walk += &format!("if is_set(&self.{name}) {{ visit(Part::Format({format})); }}\n");
        }
        [walk, renumber]
    }

    /// Reading an enum is enough to refuse a word that a newer halfgrid wrote.
    fn weighs(&self, holder: &Declaration, field: &Field) -> String {
        let read = format!("self.{}(){}", field.name, if holder.keyword == "table" { "?" } else { "" });
        match self.keyword_of(field) {
            Some("enum") if holder.keyword == "struct" => format!("{read}?;\n"),
            Some("enum") if !field.is_vector => format!("{read};\n"),
            None if !field.is_vector && field.type_name != "string" => String::new(),
            _ => format!("{read}.weigh(scale)?;\n"),
        }
    }

    fn of(&self, declaration: &Declaration) -> String {
        let Declaration { keyword, name, fields } = declaration;
        let arms = |owner: &str, call: &str| {
            let arms = fields.iter().map(|it| format!("{owner}::{}(it) => it.{call},\n", it.name));
            format!("match self {{\n{}}}\n", String::from_iter(arms))
        };
        let [walk, renumber, weigh] = match &**keyword {
            "enum" => return format!("impl Weigh for {name} {{}}\n"),
            "union" => ["walk(visit)", "renumber(change)", "weigh(scale)?"].map(|call| arms("Self", call)),
            _ => [
                fields.iter().map(|it| self.walks(it)[0].clone()).collect(),
                fields.iter().map(|it| self.walks(it)[1].clone()).collect(),
                fields.iter().map(|it| self.weighs(declaration, it)).collect(),
            ],
        };
        format!(
            "impl Walk for {name} {{\n\
             fn walk(&self, visit: &mut impl FnMut(Part)) {{\n{walk}}}\n\
             fn renumber(&mut self, change: &mut impl FnMut(List, &mut u32)) {{\n{renumber}}}\n}}\n\
             impl Weigh for {name}Ref<'_> {{\n\
             fn weigh(self, scale: &mut Scale) -> Result<(), PackError> {{\n{weigh}Ok(())\n}}\n}}\n"
        )
    }
}

pub fn generate(schema: &str) -> Result<String, Box<dyn Error>> {
    let file = tempfile::tempdir()?;
    let path = file.path().join("pack.fbs");
    std::fs::write(&path, declarations::without_our_attributes(schema))?;
    let translated = planus_translation::translate_files(&[path]).ok_or("pack.fbs does not compile")?;
    let code = planus_codegen::generate_rust(&translated, false)?;
    // Its comments name the temporary file.
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("///"));
    let all = declarations::read(schema);
    let types = all.iter().fold(Vec::from_iter(lines).join("\n"), with_index_types);
    let visits = String::from_iter(all.iter().map(|it| Visits(&all).of(it)));
    Ok(format!(
        "// Generated from pack.fbs by schemas/generator. Do not edit.\n\
         use self::halfgrid::*;\n\
         use super::{{PackError, index::List, walk::*, weigh::*}};\n\
         {visits}{types}\n"
    ))
}
