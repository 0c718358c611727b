//! Blocks as plain text with tables.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, presets};

use crate::report::document::{Block, Piece, Table, Text};

/// Fixed, so that the output is the same in every terminal.
const WIDTH: u16 = 118;

pub fn terminal(blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(text) | Block::Part(text) | Block::Heading(text) | Block::Subheading(text) => text.plain(),
        Block::Paragraph(text) | Block::Conclusion(text) => text.plain(),
        Block::List(lines) | Block::Quote(lines) => {
            lines.iter().map(|line| format!("  {}", line.plain())).collect::<Vec<_>>().join("\n")
        }
        Block::Table(rows) => table(rows),
        Block::Chart(chart, _) => table(&chart.as_table()),
        Block::Listing(text) => text.clone(),
        Block::PageBreak => String::new(),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn table(Table { columns, rows }: &Table) -> String {
    let mut table = comfy_table::Table::new();
    table
        .load_style(presets::UTF8_FULL_CONDENSED)
        .set_content_arrangement(ContentArrangement::Dynamic)
        .set_width(WIDTH);
    table.set_header(columns.iter().map(|(heading, _)| heading));
    table.add_rows(rows.iter().map(|row| row.iter().map(Text::plain).collect::<Vec<_>>()));
    for (place, (column, (_, numbers))) in table.column_iter_mut().zip(columns).enumerate() {
        column.set_cell_alignment(if *numbers { CellAlignment::Right } else { CellAlignment::Left });
        // A number or a bar must not be broken over two lines.
        if rows.iter().all(|row| matches!(row[place].0[..], [] | [Piece::Fact { .. } | Piece::Bar { .. }])) {
            column.set_constraint(ColumnConstraint::ContentWidth);
        }
    }
    table.to_string()
}
