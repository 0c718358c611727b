//! What a report says of sheets: where each column comes from, and the cells as they were read.

use std::collections::BTreeMap;

use super::parts::subheading;
use crate::file::{Column, Entry, Input, Sheet, is_workbook, one_line, printable, sheet_text};
use crate::report::document::{Block, Table, Text, code, paragraph, text};
use crate::report::record::GameRecord;

/// For the restated model.
pub fn origin(sheet: &Sheet) -> Text {
    let column = |column: &Column| {
        text![code(format!("{}['{}']", sheet.name.text, column.header.text)), " is ", column.extent()]
    };
    let columns = match sheet.columns.is_empty() {
        true => text!["No column of it is read"],
        false => Text::joined(sheet.columns.iter().map(column), ", "),
    };
    text![code(&sheet.name.text), " is ", title(sheet), ". ", columns, "."]
}

fn title(sheet: &Sheet) -> String {
    sheet.tab.as_ref().map_or_else(|| sheet.file.text.clone(), |tab| format!("the tab '{tab}' of {}", sheet.file.text))
}

/// For the appendix with the inputs.
pub fn contents(game: &GameRecord) -> Vec<Block> {
    let mut blocks = Vec::new();
    for Input { name, bytes } in game.sheets.iter().map(|file| file.input()) {
        blocks.push(subheading(&name));
        blocks.push(match is_workbook(&bytes) {
            true => paragraph("The HTML and JSON forms of this report hold the whole workbook."),
            false => Block::Listing(printable(&sheet_text(&bytes))),
        });
        for sheet in game.sheets_as_read.iter().filter(|sheet| sheet.file.text == name && !sheet.columns.is_empty()) {
            blocks.push(paragraph(text!["The columns of ", title(sheet), ", as they were read:"]));
            blocks.push(Block::Table(cells(sheet)));
        }
    }
    blocks
}

fn cells(sheet: &Sheet) -> Table {
    let mut columns: Vec<&Column> = sheet.columns.iter().collect();
    columns.sort_by_key(|column| column.index);
    columns.dedup_by_key(|column| column.index);
    let mut rows: BTreeMap<u32, Vec<Text>> = BTreeMap::new();
    for (place, column) in (1..).zip(&columns) {
        for (row, entry) in &column.entries {
            let cells = rows.entry(*row).or_insert_with(|| vec![text![(row + 1).to_string()]]);
            cells.resize(columns.len() + 1, Text::default());
            cells[place] = match entry {
                Entry::Number(number) => text![number.plain(0)],
                Entry::Label(label) => text![label],
            };
        }
    }
    let holds_numbers = |column: &Column| column.entries.iter().all(|(_, entry)| matches!(entry, Entry::Number(_)));
    let headings = columns.iter().map(|column| (one_line(&column.header.text), holds_numbers(column)));
    Table { columns: [("Row".into(), true)].into_iter().chain(headings).collect(), rows: rows.into_values().collect() }
}
