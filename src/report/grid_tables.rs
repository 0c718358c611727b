//! The optimal strategy as grids, like blackjack's basic strategy.

use indexmap::IndexSet;

use super::document::{Block, Piece, Table, Text, paragraph, sentences, text};
use super::language::say;
use super::ledger::Ledger;
use crate::analysis::{Grid, GridRow};
use crate::file::one_line;

/// The letters that fit across a page, for all columns together.
const ROOM: usize = 90;

pub fn grid(ledger: &Ledger, grid: &Grid) -> Vec<Block> {
    let words = &ledger.words;
    let rows = || grid.panels.iter().flat_map(|panel| &panel.rows);
    let picks: IndexSet<&String> = rows().flat_map(|row| &row.picks).flatten().collect();
    let names: Vec<String> = picks.iter().map(|pick| one_line(&words.value(&grid.variable, pick))).collect();
    let longest_word = names.iter().flat_map(|name| name.split(' ')).map(|word| word.chars().count()).max();
    let is_lettered = (longest_word.unwrap_or(0) + 2) * grid.columns.len() > ROOM;
    let tinted = |tint: usize| {
        let text = if is_lettered { char::from(b'A' + tint as u8).to_string() } else { names[tint].clone() };
        Text(vec![Piece::Tinted { tint, text }])
    };
    let (down, across) = (words.named(&grid.down), words.named(&grid.across));
    let mut lead_in = vec![
        grid.seat.map_or_else(Text::default, |seat| say!(ledger, "grid-seat", seat = seat + 1)),
        say!(ledger, "grid", choice = words.named(&grid.variable), down = down, across = across),
    ];
    if rows().any(|row| row.picks.contains(&None)) {
        lead_in.push(say!(ledger, "grid-empty-cells"));
    }
    if is_lettered {
        let letters = names.iter().enumerate().map(|(tint, name)| text![tinted(tint).plain(), " = ", name]);
        lead_in.push(say!(ledger, "grid-letters", letters = Text::joined(letters, "; ")));
    }
    let row = |row: &GridRow| {
        let [first, last] = [&row.first, &row.last].map(|value| words.value(&grid.down, value));
        let label = if first == last { text![first] } else { say!(ledger, "whole-range", low = &first, high = &last) };
        let cell = |pick: &Option<String>| pick.as_ref().and_then(|it| picks.get_index_of(it)).map(tinted);
        [label].into_iter().chain(row.picks.iter().map(|pick| cell(pick).unwrap_or_default())).collect()
    };
    let mut blocks = vec![paragraph(sentences(lead_in))];
    for panel in &grid.panels {
        let facts = words.facts(panel.facts.iter().map(|(name, value)| words.fact(name, value)));
        let corner =
            if facts.is_empty() { words.name(&grid.down) } else { format!("{} ({facts})", words.name(&grid.down)) };
        let headings = [corner].into_iter().chain(grid.columns.iter().map(|value| words.value(&grid.across, value)));
        let columns = headings.map(|heading| (one_line(&heading), false)).collect();
        blocks.push(Block::Table(Table { columns, rows: panel.rows.iter().map(row).collect() }));
    }
    blocks
}
