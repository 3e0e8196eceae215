//! The rows and columns of a sheet.

use halfgrid_compiler::{Key, Workspace, texts};
use halfgrid_schemas::Table;
use halfgrid_schemas::schema::{Field, Kind, Shape};
use halfgrid_words::say;

use crate::model::wording::{Teller, labels};

/// What a sheet is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Table(Table),
    /// Every name, description and spoken line, in every language.
    Translations,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub label: String,
    /// From the row's own path.
    pub path: Vec<String>,
    pub shape: Shape,
    /// For a text, the language that this column has of it.
    pub language: Option<String>,
    /// Whether it shows until the designer chooses otherwise.
    pub is_usual: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub key: Key,
    /// What of the definition the row is about. It is empty for the whole.
    pub path: Vec<String>,
    /// For a spoken line: its words, and who says them. `key` is then its translation, which may not be there yet.
    pub line: Option<(String, Key)>,
}

pub struct Sheet {
    pub subject: Subject,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

fn languages(workspace: &Workspace) -> Vec<String> {
    let declared = Vec::from_iter(workspace.package().languages.iter().map(ToString::to_string));
    if declared.is_empty() { vec!["en".into()] } else { declared }
}

fn is_one_cell(shape: Shape) -> bool {
    match shape.kind() {
        Kind::Number { .. } | Kind::Switch | Kind::Words(_) | Kind::Reference(_) | Kind::Text => true,
        Kind::List(item) => is_one_cell(item) && !matches!(item.kind(), Kind::List(_)),
        _ => false,
    }
}

fn add_columns(columns: &mut Vec<Column>, languages: &[String], mut fields: Vec<Field>, above: Option<&Column>) {
    fields.sort_by_key(|field| field.shape.annotation().order);
    for Field { key, shape, .. } in fields {
        let form = shape.annotation();
        let label = labels::key(key, shape);
        let column = Column {
            label: above.map_or(label.clone(), |above| format!("{}: {}", above.label, label.to_lowercase())),
            path: above.iter().flat_map(|above| above.path.clone()).chain([key.into()]).collect(),
            shape,
            language: None,
            is_usual: !form.is_folded && form.widget.is_none() && above.is_none_or(|above| above.is_usual),
        };
        match shape.kind() {
            _ if shape.type_name() == Some("Text") => columns.extend(languages.iter().map(|language| Column {
                label: if languages.len() > 1 { format!("{label} ({language})") } else { label.clone() },
                language: Some(language.clone()),
                ..column.clone()
            })),
            Kind::Record(inner) if above.is_none() => add_columns(columns, languages, inner, Some(&column)),
            _ if is_one_cell(shape) => columns.push(column),
            _ => {}
        }
    }
}

fn text_rows(workspace: &Workspace) -> Vec<Row> {
    let mut rows = Vec::new();
    for definition in workspace.tables().flat_map(|table| workspace.definitions(table)) {
        let (key, common) = (&definition.key, &definition.common);
        // Reading a definition again is slow, and most have no texts but these.
        let paths = match halfgrid_jobs::own_columns::schema_of(workspace, key.table) {
            Some(_) => texts::paths(key.table, workspace.shape(key.table), &definition.value()),
            None => texts::KEYS
                .iter()
                .zip([&common.name, &common.description])
                .filter(|it| it.1.is_some())
                .map(|it| vec![it.0.to_string()])
                .collect(),
        };
        rows.extend(paths.into_iter().map(|path| Row { key: key.clone(), path, line: None }));
    }
    let spoken = workspace.spoken().into_iter();
    rows.extend(spoken.map(|it| Row {
        key: it.translation,
        path: vec!["text".into()],
        line: Some((it.line, it.said_in)),
    }));
    rows
}

impl Sheet {
    pub fn of(workspace: &Workspace, subject: Subject) -> Self {
        let languages = languages(workspace);
        let mut columns = Vec::new();
        let rows = match subject {
            Subject::Table(table) => {
                add_columns(&mut columns, &languages, workspace.shape(table).fields(), None);
                workspace
                    .definitions(table)
                    .map(|it| Row { key: it.key.clone(), path: Vec::new(), line: None })
                    .collect()
            }
            Subject::Translations => {
                let column = |language: String| {
                    let shape = Shape::named("Text")?;
                    Some(Column {
                        label: language.clone(),
                        path: Vec::new(),
                        shape,
                        language: Some(language),
                        is_usual: true,
                    })
                };
                columns.extend(languages.into_iter().filter_map(column));
                text_rows(workspace)
            }
        };
        Self { subject, columns, rows }
    }
}

impl Row {
    /// The definition that its title leads to.
    pub fn home(&self) -> &Key {
        self.line.as_ref().map_or(&self.key, |(_, said_in)| said_in)
    }

    pub fn title(&self, teller: Teller) -> String {
        let Key { table, id, .. } = self.home();
        let name = teller.name(*table, id);
        match (&self.line, self.path.first()) {
            (Some(_), _) => say!("name-line", name),
            (None, Some(_)) => {
                let field = teller
                    .path(teller.workspace.shape(*table), &serde_json::Value::Null, &self.path)
                    .join(" ")
                    .to_lowercase();
                format!("{name}: {} {field}", labels::noun(*table))
            }
            (None, None) => name.into(),
        }
    }
}
