//! Blocks as Markdown, with tables in GitHub's style.

use linkify::{LinkFinder, LinkKind};

use crate::report::document::{Block, ContentsEntry, Piece, Table, Text};
use crate::report::language::Language;

pub fn markdown(blocks: &[Block], language: Language) -> String {
    let lines = |texts: &[Text], mark: &str, between: &str| {
        texts.iter().map(|text| format!("{mark} {}", line(text))).collect::<Vec<_>>().join(between)
    };
    let block = |block: &Block| {
        Some(match block {
            Block::Title(text) | Block::Part(text) => format!("# {}", inline(text)),
            Block::Heading(text) => format!("## {}", inline(text)),
            Block::Subheading(text) => format!("### {}", inline(text)),
            Block::Paragraph(text) | Block::Byline(text) => line(text),
            Block::Warning(text) => format!("> {}", line(text)),
            Block::Contents(entries) => lines(&entries.iter().map(entry).collect::<Vec<_>>(), "-", "\n"),
            Block::Blank(_) => "\\_".repeat(40),
            Block::Conclusion(text) => format!("**{}**", inline(text)),
            Block::Quote(paragraphs) => lines(paragraphs, ">", "\n>\n"),
            Block::List(items) => lines(items, "-", "\n"),
            Block::Table(rows) => table(rows),
            Block::Chart(chart, caption) => format!("{}\n\n{}", table(&chart.as_table(language)), line(caption)),
            Block::Listing(text) => {
                let fence = "`".repeat(text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
                format!("{fence}text\n{}\n{fence}", text.trim_end())
            }
            Block::PageBreak => return None,
        })
    };
    blocks.iter().filter_map(block).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn entry(ContentsEntry { is_part, title, paragraphs, .. }: &ContentsEntry) -> Text {
    let title = if *is_part { Piece::Strong(title.clone()) } else { Piece::Plain(title.clone()) };
    let paragraphs = (!paragraphs.is_empty()).then(|| Piece::Plain(format!(" ({paragraphs})")));
    Text([title].into_iter().chain(paragraphs).collect())
}

/// Viewers take a bare web address for a link, with any backslashes in it. So addresses are set apart, unescaped.
fn escape(text: &str) -> String {
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false);
    finder
        .spans(text)
        .map(|span| span.kind().and_then(|_| address(span.as_str())).unwrap_or_else(|| escape_signs(span.as_str())))
        .collect()
}

/// A link that shows its own address, or code where a link would not keep every character.
fn address(text: &str) -> Option<String> {
    let begins = |beginning: &str| text.get(..beginning.len()).is_some_and(|own| own.eq_ignore_ascii_case(beginning));
    let has_scheme = ["http://", "https://", "ftp://"].into_iter().any(begins);
    if !(has_scheme || begins("www.")) || text.contains(['<', '>', '`', '|', ' ']) {
        return None;
    }
    // Some viewers turn the likes of `&copy;` into one character, even inside a link.
    let may_hold_entity = text.contains('&') && text.contains(';');
    Some(if has_scheme && !may_hold_entity { format!("<{text}>") } else { format!("`{text}`") })
}

fn escape_signs(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    text.chars().map(escaped).collect()
}

fn inline(text: &Text) -> String {
    // Viewers disagree about backticks, bars and tags inside code, so text with those is escaped instead.
    let is_tame = |text: &str| {
        !text.is_empty()
            && !text.contains(['`', '|'])
            && text.split('<').skip(1).all(|rest| rest.starts_with([' ', '=']))
    };
    let piece = |piece: &Piece| match piece {
        Piece::Strong(text) => format!("**{}**", escape(text.trim())),
        Piece::Term(text) => format!("*{}*", escape(text.trim())),
        Piece::Number(number) => format!("({number}) "),
        Piece::Code(text) | Piece::Bar { text, .. } if is_tame(text) => format!("`{text}`"),
        other => escape(other.text()),
    };
    text.0.iter().map(piece).collect()
}

/// Text at the start of a line, where it might be taken for a list or a rule.
fn line(text: &Text) -> String {
    let mut line = inline(text).trim_start().to_string();
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = line.len() - rest.len();
    if (digits == 0 && rest.starts_with(['-', '+', '=']))
        || (digits > 0 && (rest.starts_with(". ") || rest.starts_with(") ")))
    {
        line.insert(digits, '\\');
    }
    line
}

fn table(Table { columns, rows }: &Table) -> String {
    let row = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let headings = row(columns.iter().map(|(heading, _)| escape(heading)).collect());
    let rule = row(columns.iter().map(|(_, numbers)| if *numbers { "--:".into() } else { "---".into() }).collect());
    [headings, rule]
        .into_iter()
        .chain(rows.iter().map(|cells| row(cells.iter().map(inline).collect())))
        .collect::<Vec<_>>()
        .join("\n")
}
