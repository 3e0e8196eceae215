//! Reads the declarations of a FlatBuffers schema, with the attributes that planus does not know.

use regex::Regex;

pub struct Declaration {
    /// `table`, `struct`, `enum` or `union`.
    pub keyword: String,
    pub name: String,
    /// A union's are its members. An enum has none.
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: String,
    /// Of one item, if it is a vector.
    pub type_name: String,
    pub is_vector: bool,
    attributes: String,
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the generator's patterns are valid")
}

impl Field {
    /// An attribute's value, which is empty if it takes none.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let value = self.attributes.split(',').find_map(|it| it.trim().strip_prefix(name))?;
        Some(value.trim_matches([':', ' ', '"']))
    }
}

pub fn read(schema: &str) -> Vec<Declaration> {
    let schema = regex("//.*").replace_all(schema, "");
    let (fields, members) = (regex(r"(\w+): (\[?)(\w+)[^;(]*(?:\((.*?)\))?;"), regex(r"(\w+)(?:: ()(\w+))?(),"));
    let declaration = |found: regex::Captures| {
        let field = |it: regex::Captures| Field {
            name: it[1].into(),
            type_name: it.get(3).map_or(&it[1], |name| name.as_str()).into(),
            is_vector: it.get(2).is_some_and(|bracket| !bracket.is_empty()),
            attributes: it.get(4).map_or("", |list| list.as_str()).into(),
        };
        let fields = match &found[1] {
            "enum" => Vec::new(),
            "union" => members.captures_iter(&found[3]).map(field).collect(),
            _ => fields.captures_iter(&found[3]).map(field).collect(),
        };
        Declaration { keyword: found[1].into(), name: found[2].into(), fields }
    };
    regex(r"(table|struct|enum|union) (\w+)[^{]*\{([^}]*)\}").captures_iter(&schema).map(declaration).collect()
}

/// The schema as planus can read it.
pub fn without_our_attributes(schema: &str) -> String {
    let schema = regex(r#"(?m)^attribute .*|(, )?(into: "\w+"|\bbrief\b|format: \d+)"#).replace_all(schema, "");
    schema.replace("(, ", "(").replace(" ()", "")
}
