//! Markdown tables, padded so that they also read well in a terminal.

use std::iter;

/// Narrower columns would leave no room for the rule under the heading.
const MINIMUM_WIDTH: usize = 3;

pub struct Column {
    heading: &'static str,
    cells: Vec<String>,
    aligns_right: bool,
}

impl Column {
    pub fn text<Row>(heading: &'static str, rows: &[Row], cell: impl Fn(&Row) -> String) -> Self {
        Self { heading, cells: rows.iter().map(cell).collect(), aligns_right: false }
    }

    pub fn numbers<Row>(heading: &'static str, rows: &[Row], cell: impl Fn(&Row) -> String) -> Self {
        Self { aligns_right: true, ..Self::text(heading, rows, cell) }
    }

    /// The heading, the rule and the cells, all of one width.
    fn lines(&self) -> Vec<String> {
        let texts = || iter::once(self.heading).chain(self.cells.iter().map(String::as_str));
        let width = texts().map(|text| text.chars().count()).fold(MINIMUM_WIDTH, usize::max);
        let pad = |text| if self.aligns_right { format!("{text:>width$}") } else { format!("{text:<width$}") };
        let mut lines: Vec<_> = texts().map(pad).collect();
        lines.insert(1, format!("{:->width$}", if self.aligns_right { ":" } else { "" }));
        lines
    }
}

/// The columns must all have the same number of cells.
pub fn table(columns: &[Column]) -> String {
    let columns: Vec<_> = columns.iter().map(Column::lines).collect();
    let line = |index: usize| {
        let cells: Vec<_> = columns.iter().map(|lines| lines[index].as_str()).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    (0..columns.first().map_or(0, Vec::len)).map(line).collect()
}
