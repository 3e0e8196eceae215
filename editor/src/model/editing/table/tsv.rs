//! Cells on the clipboard, as Excel puts them there.

pub fn read(text: &str) -> Result<Vec<Vec<String>>, String> {
    let read = halfgrid_jobs::sheet::typed::records(text, '\t');
    match read.unclosed {
        Some(line) => Err(halfgrid_words::say!("quote-is-never-closed", line)),
        None => Ok(read.rows.into_iter().map(|(_, cells)| cells).collect()),
    }
}

pub fn write(rows: &[Vec<String>]) -> Result<String, csv::Error> {
    let mut bytes = Vec::new();
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(&mut bytes);
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into())
}
