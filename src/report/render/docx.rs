//! Blocks as a Word document. Charts become tables with coloured bars, which stay editable.

use docx_rs::{
    AbstractNumbering, AlignmentType, BorderType, BreakType, Docx, Footer, IndentLevel, Level, LevelJc, LevelText,
    LineSpacing, NumberFormat, Numbering, NumberingId, PageMargin, PageNum, Paragraph, Run, RunFonts, Shading,
    SpecialIndentType, Start, Style, StyleType, TableBorder, TableBorderPosition, TableCell, TableCellMargins,
    TableLayoutType, TableRow, WidthType,
};

use super::COLOURS;
use crate::fault::{Fault, Result};
use crate::report::document::{Block, Piece, Table, Text};

/// The width of the text on A4 with margins of 2 cm, in twentieths of a point.
const TEXT_WIDTH: usize = 9638;
const BULLETS: usize = 2;

fn font(name: &str) -> RunFonts {
    RunFonts::new().ascii(name).hi_ansi(name).cs(name)
}

/// Sizes are in half points, and spaces in twentieths of a point.
fn style(id: &str, name: &str, size: usize, (before, after): (u32, u32)) -> Style {
    Style::new(id, StyleType::Paragraph)
        .name(name)
        .size(size)
        .line_spacing(LineSpacing::new().before(before).after(after))
}

pub fn docx(blocks: &[Block]) -> Result<Vec<u8>> {
    let heading = |level: usize, size: usize| {
        style(&format!("Heading{level}"), &format!("heading {level}"), size, (240, 100))
            .bold()
            .color("234E70")
            .outline_lvl(level - 1)
    };
    let styles = [
        heading(1, 32),
        heading(2, 25),
        heading(3, 21),
        style("BodyText", "Body Text", 20, (60, 90)),
        style("Quote", "Quote", 20, (40, 80)).italic().indent(Some(400), None, None, None),
        style("Caption", "caption", 17, (60, 120)).color("444444"),
        style("TableText", "Table Text", 17, (30, 30)),
        style("Listing", "Listing", 15, (0, 0)).fonts(font("Courier New")),
    ];
    let bullet = Level::new(0, Start::new(1), NumberFormat::new("bullet"), LevelText::new("•"), LevelJc::new("left"));
    let page_number = Paragraph::new().style("Caption").align(AlignmentType::Center).add_page_num(PageNum::new());
    let mut document = styles
        .into_iter()
        .fold(Docx::new(), Docx::add_style)
        .default_fonts(font("Arial"))
        .page_size(11906, 16838)
        .page_margin(PageMargin::new().top(1134).bottom(1134).left(1134).right(1134).footer(500))
        .footer(Footer::new().add_paragraph(page_number))
        .add_abstract_numbering(AbstractNumbering::new(BULLETS).add_level(bullet.indent(
            Some(360),
            Some(SpecialIndentType::Hanging(240)),
            None,
            None,
        )))
        .add_numbering(Numbering::new(BULLETS, BULLETS));
    let mut new_page = false;
    for block in blocks {
        let starts_page = std::mem::replace(&mut new_page, matches!(block, Block::PageBreak));
        let head = |style: &str, text: &Text| paragraph(style, text).keep_next(true).page_break_before(starts_page);
        document = match block {
            Block::Title(text) => document.add_paragraph(head("Heading1", text)),
            Block::Part(text) => document.add_paragraph(head("Heading1", text).page_break_before(true)),
            Block::Heading(text) => document.add_paragraph(head("Heading2", text)),
            Block::Subheading(text) => document.add_paragraph(head("Heading3", text)),
            Block::Paragraph(text) => document.add_paragraph(paragraph("BodyText", text)),
            Block::Conclusion(text) => document.add_paragraph(
                Paragraph::new()
                    .style("BodyText")
                    .add_run(run(&text.plain()).bold().shading(Shading::new().fill("E6EEF5"))),
            ),
            Block::Quote(texts) => {
                texts.iter().map(|text| paragraph("Quote", text)).fold(document, Docx::add_paragraph)
            }
            Block::List(items) => {
                let item =
                    |text: &Text| paragraph("BodyText", text).numbering(NumberingId::new(BULLETS), IndentLevel::new(0));
                items.iter().map(item).fold(document, Docx::add_paragraph)
            }
            Block::Table(rows) => document.add_table(table(rows)).add_paragraph(Paragraph::new().style("Listing")),
            Block::Chart(chart, caption) => {
                document.add_table(table(&chart.as_table())).add_paragraph(paragraph("Caption", caption))
            }
            Block::Listing(text) => {
                let line = |line: &str| run(&line.replace('\t', "    ")).add_break(BreakType::TextWrapping);
                document
                    .add_paragraph(text.lines().map(line).fold(Paragraph::new().style("Listing"), Paragraph::add_run))
            }
            Block::PageBreak => document,
        };
    }
    let mut bytes = std::io::Cursor::new(Vec::new());
    document
        .build()
        .pack(&mut bytes)
        .map_err(|error| Fault::input(format!("cannot make the Word document: {error}")))?;
    Ok(bytes.into_inner())
}

fn run(text: &str) -> Run {
    Run::new().add_text(text)
}

fn paragraph(style: &str, text: &Text) -> Paragraph {
    let piece = |piece: &Piece| match piece {
        Piece::Plain(text) | Piece::Fact { text, .. } => run(text),
        Piece::Strong(text) => run(text).bold(),
        Piece::Code(text) => run(text).fonts(font("Courier New")),
        Piece::Bar { series, text } => run(&text.replace('┃', "│")).fonts(font("Courier New")).color(COLOURS[*series]),
    };
    text.0.iter().map(piece).fold(Paragraph::new().style(style), Paragraph::add_run)
}

/// Each column gets room for its longest word, and what is left goes to those with the most text.
fn widths(Table { columns, rows }: &Table) -> Vec<usize> {
    let measure = |place: usize| {
        let cells = || rows.iter().map(|row| row[place].plain()).chain([columns[place].0.clone()]);
        let word =
            cells().map(|cell| cell.split(' ').map(|word| word.chars().count()).max().unwrap_or(0)).max().unwrap_or(0);
        (
            200 + 104 * word.min(36),
            1 + cells().map(|cell| cell.chars().count()).max().unwrap_or(0).saturating_sub(word).min(80),
        )
    };
    let (least, wish): (Vec<usize>, Vec<usize>) = (0..columns.len()).map(measure).unzip();
    let (needed, wished) = (least.iter().sum::<usize>(), wish.iter().sum::<usize>());
    let width = |(least, wish): (&usize, &usize)| {
        least * TEXT_WIDTH / needed.max(TEXT_WIDTH) + TEXT_WIDTH.saturating_sub(needed) * wish / wished
    };
    least.iter().zip(&wish).map(width).collect()
}

fn table(rows: &Table) -> docx_rs::Table {
    let widths = widths(rows);
    let row = |cells: &[Text], is_heading: bool, keep_next: bool| {
        let cell = |(place, text): (usize, &Text)| {
            let align = if rows.columns[place].1 { AlignmentType::Right } else { AlignmentType::Left };
            let cell = TableCell::new().add_paragraph(paragraph("TableText", text).align(align).keep_next(keep_next));
            (if is_heading { cell.shading(Shading::new().fill("E6EEF5")) } else { cell })
                .width(widths[place], WidthType::Dxa)
        };
        TableRow::new(cells.iter().enumerate().map(cell).collect()).cant_split()
    };
    let headings: Vec<Text> =
        rows.columns.iter().map(|(heading, _)| Text(vec![Piece::Strong(heading.clone())])).collect();
    let stays_whole = |place: usize| rows.rows.len() <= 12 && place + 1 < rows.rows.len();
    let body = rows.rows.iter().enumerate().map(|(place, cells)| row(cells, false, stays_whole(place)));
    let rule = |position: TableBorderPosition| {
        TableBorder::new(position).border_type(BorderType::Single).size(4).color("CCCCCC")
    };
    docx_rs::Table::without_borders([row(&headings, true, true)].into_iter().chain(body).collect())
        .set_border(rule(TableBorderPosition::InsideH))
        .set_border(rule(TableBorderPosition::Bottom))
        .margins(TableCellMargins::new().margin(0, 80, 0, 80))
        .layout(TableLayoutType::Fixed)
        .width(TEXT_WIDTH, WidthType::Dxa)
        .set_grid(widths)
}
