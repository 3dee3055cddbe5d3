//! Pages of running sections, as guides and worksheets have them.

use serde::Serialize;

use super::{Context, Laid};
use crate::content::{Block, Section};
use crate::definition::Size;
use crate::fit::{self, Face, Measured};

/// The paper and its margins, in points.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Frame {
    pub paper: Size,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
    pub bleed: f64,
}

impl Frame {
    /// Margins in proportion to the paper, for loose pages.
    pub fn loose(paper: Size) -> Self {
        let margin = (paper.width.min(paper.height) * 0.085).clamp(26.0, 64.0);
        // Past this, lines grow too long to read.
        let side = margin.max((paper.width - 620.0) / 2.0);
        Self { paper, left: side, right: side, top: margin * 0.9, bottom: margin.max(40.0) + 2.0, bleed: 0.0 }
    }

    pub fn width(&self) -> f64 {
        self.paper.width - self.left - self.right
    }

    pub fn height(&self) -> f64 {
        self.paper.height - self.top - self.bottom
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct FlowSection {
    pub title: String,
    pub(super) blocks: Vec<Laid>,
    /// Whether it stays on one page.
    pub whole: bool,
    /// Whether it may move to the top or foot of a page, so that it leaves no gap.
    pub floats: bool,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Flow {
    pub frame: Frame,
    /// The width of a column for headings beside the text, or 0 for headings above it.
    pub side: f64,
    pub title: String,
    pub subtitle: Option<String>,
    pub code: Option<String>,
    /// Labelled lines to fill in, each with what is already known.
    pub fields: Vec<(String, String)>,
    pub footer: String,
    pub sections: Vec<FlowSection>,
    pub blank_pages: usize,
}

impl Flow {
    pub fn new(context: Context, frame: Frame, size: f64, title: String, footer: &str) -> Self {
        let footer =
            fit::shortened(context.fonts, Face::Card, footer, frame.width() / (size * 0.8).max(7.0) - 3.0);
        Self {
            frame,
            side: 0.0,
            title,
            subtitle: None,
            code: None,
            fields: Vec::new(),
            footer,
            sections: Vec::new(),
            blank_pages: 0,
        }
    }

    /// Moves the headings into the margin, if the page is wide enough for that.
    pub fn with_side_headings(self, size: f64) -> Self {
        Self { side: if self.frame.width() > 42.0 * size { 7.6 * size } else { 0.0 }, ..self }
    }

    pub fn text_width(&self) -> f64 {
        self.frame.width() - self.side
    }

    /// Fits the section's tables of like rows, in type of one of these `sizes`.
    pub fn lay(
        &self,
        context: Context,
        section: Section,
        sizes: std::ops::RangeInclusive<f64>,
    ) -> FlowSection {
        let lay = |block| match block {
            Block::Sheet(table) => {
                let measured = Measured::new(&table, context.fonts, true);
                let layout = measured.for_width(self.text_width(), sizes.clone());
                measured.listings(layout, self.frame.height() * 0.9).into_iter().map(Laid::Listing).collect()
            }
            other => vec![Laid::Content(other)],
        };
        FlowSection {
            title: section.title,
            blocks: section.blocks.into_iter().flat_map(lay).collect(),
            whole: false,
            floats: false,
        }
    }
}
