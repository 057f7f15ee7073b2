//! Rows of text as an aligned table, Markdown or CSV. In each, a user's text stays text.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::terminal::{HEADING, printable};

/// A table whose first column is a name, and whose others are figures.
pub(crate) struct Table<const COLUMNS: usize> {
    pub(crate) headings: [&'static str; COLUMNS],
    pub(crate) rows: Vec<[String; COLUMNS]>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    /// Columns that are empty from top to bottom are left out.
    pub(crate) fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let is_used = |column: usize| column == 0 || self.rows.iter().any(|row| !row[column].is_empty());
        for (index, row) in self.padded(printable, is_used).iter().enumerate() {
            let style = if index == 0 { HEADING } else { anstyle::Style::new() };
            writeln!(out, "{style}{}{style:#}", row.join("  ").trim_end())?;
        }
        Ok(())
    }

    pub(crate) fn write_markdown(&self, out: &mut impl Write) -> io::Result<()> {
        let mut rows = self.padded(markdown, |_| true);
        let rule = |(column, heading): (usize, &String)| {
            "-".repeat(heading.len() - 1) + if column == 0 { "-" } else { ":" }
        };
        rows.insert(1, rows[0].iter().enumerate().map(rule).collect());
        rows.iter().try_for_each(|row| writeln!(out, "| {} |", row.join(" | ")))
    }

    pub(crate) fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(Vec::new());
        csv.write_record(self.headings)?;
        for row in &self.rows {
            // A spreadsheet would take such a cell for a formula.
            let is_formula = |cell: &str| {
                cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<f64>().is_err()
            };
            csv.write_record(
                row.iter().map(|cell| if is_formula(cell) { format!("'{cell}") } else { cell.clone() }),
            )?;
        }
        out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    /// The headings and then the rows, each cell as wide as its column.
    fn padded(&self, escape: impl Fn(&str) -> String, is_used: impl Fn(usize) -> bool) -> Vec<Vec<String>> {
        let mut rows = vec![Vec::new(); self.rows.len() + 1];
        for column in (0..COLUMNS).filter(|&column| is_used(column)) {
            let cells = self.rows.iter().map(|row| escape(&row[column]));
            let cells: Vec<_> = std::iter::once(self.headings[column].to_owned()).chain(cells).collect();
            let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
            for (row, cell) in rows.iter_mut().zip(cells) {
                let padding = " ".repeat(width - cell.width());
                row.push(if column == 0 { cell + &padding } else { padding + &cell });
            }
        }
        rows
    }
}

/// A user's text, with all that Markdown would act on escaped.
pub(crate) fn markdown(text: &str) -> String {
    let escaped = |symbol: char| "\\`*_[]<>|&~$".contains(symbol).then_some('\\').into_iter().chain([symbol]);
    printable(text).chars().flat_map(escaped).collect()
}
