//! Cells on the clipboard, as Excel puts them there.

pub fn read(text: &str) -> Result<Vec<Vec<String>>, csv::Error> {
    // An empty cell of a single column is an empty line, which the reader would pass over.
    let mut quotes = 0;
    let mut keep_empty = |line: &'_ str| {
        let is_in_quotes = quotes % 2 == 1;
        quotes += line.matches('"').count();
        if line.is_empty() && !is_in_quotes { "\"\"".to_owned() } else { line.to_owned() }
    };
    let text = Vec::from_iter(text.lines().map(&mut keep_empty)).join("\n");
    let mut reader =
        csv::ReaderBuilder::new().delimiter(b'\t').has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.deserialize().collect()
}

pub fn write(rows: &[Vec<String>]) -> Result<String, csv::Error> {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(&mut bytes);
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into())
}
