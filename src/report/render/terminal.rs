//! Blocks as plain text with tables.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Width, presets};
use console::measure_text_width;

use crate::report::document::{Block, Piece, Table, Text};
use crate::report::language::Language;

/// For pipes and files, which get the same bytes everywhere.
const FIXED_WIDTH: u16 = 118;
/// On a terminal, no column is made so narrow that it breaks a word of up to this length.
const LONGEST_WORD: usize = 12;
/// The space on both sides of a cell's text.
const PADDING: usize = 2;

/// The width of the terminal that results go to, or 0 if they go elsewhere.
static TERMINAL_WIDTH: AtomicU16 = AtomicU16::new(0);

/// Only the command line calls this, so the library's text never depends on a terminal.
pub fn set_terminal_width(width: Option<u16>) {
    TERMINAL_WIDTH.store(width.unwrap_or(0), Relaxed);
}

pub fn terminal(blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(text) | Block::Part(text) | Block::Heading(text) | Block::Subheading(text) => text.plain(),
        Block::Byline(text) | Block::Paragraph(text) | Block::Conclusion(text) | Block::Warning(text) => text.plain(),
        Block::List(lines) | Block::Quote(lines) => {
            lines.iter().map(|line| format!("  {}", line.plain())).collect::<Vec<_>>().join("\n")
        }
        Block::Table(rows) => table(rows),
        Block::Chart(chart, _) => table(&chart.as_table(Language::default())),
        Block::Listing(text) => text.clone(),
        Block::Contents(_) | Block::Blank(_) | Block::PageBreak => String::new(),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn table(table: &Table) -> String {
    match TERMINAL_WIDTH.load(Relaxed) {
        0 => grid(table, FIXED_WIDTH).to_string(),
        width => fitted(table, width),
    }
}

fn grid(Table { columns, rows }: &Table, width: u16) -> comfy_table::Table {
    let mut grid = comfy_table::Table::new();
    grid.load_style(presets::UTF8_FULL_CONDENSED).set_content_arrangement(ContentArrangement::Dynamic).set_width(width);
    grid.set_header(columns.iter().map(|(heading, _)| heading));
    grid.add_rows(rows.iter().map(|row| row.iter().map(Text::plain).collect::<Vec<_>>()));
    for (place, (column, (_, numbers))) in grid.column_iter_mut().zip(columns).enumerate() {
        column.set_cell_alignment(if *numbers { CellAlignment::Right } else { CellAlignment::Left });
        // A number or a bar must not be broken over two lines.
        if rows.iter().all(|row| matches!(row[place].0[..], [] | [Piece::Fact { .. } | Piece::Bar { .. }])) {
            column.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    grid
}

/// The grid with its cells wrapped, or else, where even that is too wide, one paragraph for each row.
fn fitted(table: &Table, width: u16) -> String {
    let mut grid = grid(table, width);
    for (place, column) in grid.column_iter_mut().enumerate() {
        let least = u16::try_from(narrowest(table, place) + PADDING).unwrap_or(u16::MAX);
        column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(least)));
    }
    let text = grid.to_string();
    if text.lines().all(|line| measure_text_width(line) <= usize::from(width)) { text } else { row_by_row(table) }
}

/// The least width at which a column keeps its figures and its ordinary words whole.
fn narrowest(table: &Table, place: usize) -> usize {
    let longest_word = |text: &str| text.split(' ').map(measure_text_width).max().unwrap_or(0);
    let needs = table.rows.iter().flat_map(|row| &row[place].0).map(|piece| match piece {
        Piece::Fact { text, .. } | Piece::Bar { text, .. } => longest_word(text),
        words => longest_word(words.text()).min(LONGEST_WORD),
    });
    needs.fold(longest_word(&table.columns[place].0).min(LONGEST_WORD), usize::max)
}

fn row_by_row(Table { columns, rows }: &Table) -> String {
    let mut paragraphs = Vec::new();
    for row in rows {
        let mut lines = Vec::new();
        for ((heading, _), cell) in columns.iter().zip(row) {
            let cell = cell.plain();
            if !cell.is_empty() {
                lines.push(if heading.is_empty() { cell } else { format!("{heading}: {cell}") });
            }
        }
        paragraphs.push(lines.join("\n  "));
    }
    paragraphs.join("\n\n")
}
