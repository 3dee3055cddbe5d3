//! The guide: everything that it takes to learn and perform one trick.

use super::flow::{Flow, FlowSection, Frame};
use super::pages::Pager;
use super::{Context, Document, Laid, Part};
use crate::content::{self, Block, Rich, Section, say};
use crate::engine::Proved;
use crate::fit::Measured;
use crate::keyword::Keyword;

const TABLE_SIZES: std::ops::RangeInclusive<f64> = 8.4..=10.0;

pub fn guide(context: Context, proved: &Proved) -> Document {
    let (w, frame) = (context.w, Frame::loose(context.print.paper));
    let size = if frame.width() < 380.0 { 9.5 } else { 10.5 };
    let title = content::title(w, proved);
    let proof = say!(w, format!("guide.proved-{}", proved.evidence().method.name()));
    let footer =
        say!(w, "guide.footer", title = title, proof = proof, code = content::code(proved.fingerprint(), 4))
            .to_string();
    let mut flow = Flow {
        subtitle: proved.trick().about.credit.clone(),
        ..Flow::new(context, frame, size, title.clone(), &footer).with_side_headings(size)
    };

    let mut sheets = Vec::new();
    for mut section in content::guide(w, proved) {
        let is_long =
            |block: &Block| matches!(block, Block::Sheet(table) if is_too_long(context, &flow, table));
        if section.blocks.last().is_some_and(is_long) {
            sheets.extend(own_pages(context, frame, size, &title, &section));
            section.blocks = vec![Block::text(say!(w, "guide.on-own-pages"))];
        }
        let is_reference = section.is_reference;
        let laid = flow.lay(context, section, TABLE_SIZES);
        let floats = is_reference && laid.blocks.iter().any(|block| matches!(block, Laid::Listing(_)));
        flow.sections.push(FlowSection { floats, ..laid });
    }
    Document::new(context.look("guide", title, size), [Part::Flow(flow)].into_iter().chain(sheets).collect())
}

fn is_too_long(context: Context, flow: &Flow, table: &content::Table) -> bool {
    let measured = Measured::new(table, context.fonts, true);
    let layout = measured.for_width(flow.text_width(), TABLE_SIZES);
    layout.height(measured.share(table.rows.len(), layout.columns, usize::MAX))
        > flow.frame.height() * 0.85 - 110.0
}

/// A long table as pages that can be taken out and used alone.
fn own_pages(context: Context, frame: Frame, size: f64, title: &str, section: &Section) -> Vec<Part> {
    let mut pager = Pager::new(context, Frame { top: frame.top + 14.0, ..frame }, size, 7.0..=10.0);
    let mut legend = None;
    for block in &section.blocks {
        match block {
            Block::Text { text } => legend = Some(text.clone()),
            Block::Sheet(table) => {
                pager.table("", &Rich::styled(&section.title, content::Style::Strong), legend.take(), table)
            }
            _ => {}
        }
    }
    let pages = std::mem::take(&mut pager.pages);
    let total = pages.len();
    let finish = |(number, mut page): (usize, super::pages::Page)| {
        let range = page.range.take().unwrap_or_default();
        page.head = [pager.head(title, &range), range];
        page.foot = say!(context.w, "guide.sheet-of", name = section.title, number = number, total = total)
            .to_string();
        Part::Page(page)
    };
    (1..).zip(pages).map(finish).collect()
}
