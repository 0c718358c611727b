//! Blocks as one self-contained page, without scripts or outside requests.

use super::markup::{escape, inline_in};
use super::svg::svg;
use crate::report::document::{Block, Table, Text};

/// Between these lies the report's record, as JSON.
pub const DATA_OPEN: &str = "<template id=\"skillratio-record\">";
const DATA_CLOSE: &str = "</template>";

pub fn html(title: &str, blocks: &[Block], record: &str) -> String {
    let body: Vec<String> = blocks.iter().map(block).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n<main>\n{}\n</main>\n{DATA_OPEN}\n{}{DATA_CLOSE}\n</body>\n</html>\n",
        escape(title),
        include_str!("report.css"),
        body.join("\n"),
        escape(record).replace("&quot;", "\""),
    )
}

fn element(tag: &str, class: &str, text: &Text) -> String {
    let class = if class.is_empty() { String::new() } else { format!(" class=\"{class}\"") };
    format!("<{tag}{class}>{}</{tag}>", inline_in("span", text))
}

fn block(block: &Block) -> String {
    let each = |tag: &str, texts: &[Text]| texts.iter().map(|text| element(tag, "", text) + "\n").collect::<String>();
    match block {
        Block::Title(text) => element("h1", "", text),
        Block::Part(text) => element("h1", "part", text),
        Block::Heading(text) => element("h2", "", text),
        Block::Subheading(text) => element("h3", "", text),
        Block::Paragraph(text) => element("p", "", text),
        Block::Conclusion(text) => element("p", "conclusion", text),
        Block::Quote(paragraphs) => format!("<blockquote>\n{}</blockquote>", each("p", paragraphs)),
        Block::List(items) => format!("<ul>\n{}</ul>", each("li", items)),
        Block::Table(rows) => table(rows),
        Block::Chart(chart, caption) => {
            format!("<figure>\n{}{}\n</figure>", svg(chart), element("figcaption", "", caption))
        }
        Block::Listing(text) => format!("<pre>{}</pre>", escape(text.trim_end())),
        Block::PageBreak => "<hr>".into(),
    }
}

fn table(Table { columns, rows }: &Table) -> String {
    let row = |tag: &str, cells: &[Text]| {
        let cell = |(cell, (_, numbers)): (&Text, &(String, bool))| {
            // Only a cell with a very long word may be broken anywhere; others keep their words whole.
            let long = cell.plain().split(' ').any(|word| word.chars().count() > 24);
            element(tag, [if *numbers { "number" } else { "" }, if long { "long" } else { "" }].join(" ").trim(), cell)
        };
        format!("<tr>{}</tr>\n", cells.iter().zip(columns).map(cell).collect::<String>())
    };
    let headings: Vec<Text> = columns.iter().map(|(heading, _)| Text::from(heading)).collect();
    let class = if rows.len() <= 12 { "table short" } else { "table" };
    let body = rows.iter().map(|cells| row("td", cells));
    format!(
        "<div class=\"{class}\"><table>\n<thead>{}</thead>\n<tbody>\n{}</tbody></table></div>",
        row("th", &headings),
        body.collect::<String>()
    )
}
