//! CSV as Excel, Sheets and Numbers all read it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Anything that a person may have typed.
    Text(String),
    /// As in `2026-03-09`.
    Date(String),
    Number(u32),
    Empty,
}

/// Where a comma marks decimals, a spreadsheet expects a semicolon as the `separator`.
pub fn format_csv(rows: &[Vec<Cell>], separator: &str) -> String {
    let format_row =
        |row: &Vec<Cell>| row.iter().map(format_cell).collect::<Vec<_>>().join(separator);
    // Without a byte order mark, Excel reads it in the computer's own code page.
    rows.iter().fold("\u{feff}".into(), |file, row| file + &format_row(row) + "\r\n")
}

fn format_cell(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) if !text.is_empty() => {
            let is_formula = text.trim_start().starts_with(|sign| "=+-@＝＋－＠".contains(sign));
            // With no letter in it, it could be taken for a number or a date.
            let prefix = if is_formula || !text.contains(char::is_alphabetic) { "'" } else { "" };
            format!("\"{prefix}{}\"", text.replace('"', "\"\""))
        }
        Cell::Date(date) => date.clone(),
        Cell::Number(number) => number.to_string(),
        Cell::Text(_) | Cell::Empty => String::new(),
    }
}
