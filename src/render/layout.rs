//! Lays a document out, a few parts at a time on all cores, and checks the pages.

use std::collections::BTreeMap;
use std::sync::PoisonError;
use std::sync::atomic::{AtomicUsize, Ordering};

use typst::diag::{Severity, SourceDiagnostic};
use typst::foundations::Bytes;
use typst::syntax::DiagSpan;
use typst::{World as _, WorldExt};
use typst_layout::PagedDocument;

use super::world::World;
use super::{Studio, check};
use crate::document::{Document, Look, Part};
use crate::fault::{Fault, Faults, Place};
use crate::{limits, parallel};

/// Enough pages to share the cost of starting a compile, and few enough to keep the cores even.
const PAGES_AT_A_TIME: usize = 4;
/// Typst's cache speeds up like pages, but grows without end. After this many compiles, whatever
/// the last as many did not use is dropped.
const COMPILES_PER_SWEEP: usize = 6;
static COMPILES: AtomicUsize = AtomicUsize::new(1);

pub struct LaidOut {
    pub pages: PagedDocument,
    /// With the blank pages that padding added.
    pub parts: Vec<Part>,
    /// The template files that were read.
    pub files: BTreeMap<String, Bytes>,
}

impl Studio {
    pub fn count_pages(&self, document: &Document) -> Result<usize, Faults> {
        Ok(self.typeset(&document.look, &document.parts)?.pages.pages().len())
    }

    /// `done` is called once for each part.
    pub(super) fn lay_out(&self, document: &Document, done: &(dyn Fn() + Sync)) -> Result<LaidOut, Faults> {
        let look = &document.look;
        let batches: Vec<&[Part]> = document
            .parts
            .chunk_by(|one, next| one.is_one_page() && next.is_one_page())
            .flat_map(|run| run.chunks(PAGES_AT_A_TIME))
            .collect();
        let needs_counts = document.padding.equal || document.padding.even;
        too_many_pages(document.parts.len())?;
        // The structure of a tagged PDF must come from one compile.
        if look.tagged && !needs_counts {
            return self
                .checked(look, &document.parts)
                .inspect(|_| document.parts.iter().for_each(|_| done()));
        }
        let laid = Faults::gather(parallel::map(&batches, |parts| {
            self.checked(look, parts).inspect(|_| parts.iter().for_each(|_| done()))
        }))?;

        let longest = laid.iter().map(|batch| batch.pages.pages().len()).max().unwrap_or(0);
        let pad = |batch: &LaidOut| {
            let pages = batch.pages.pages().len();
            let wanted = if document.padding.equal { longest } else { pages }
                .next_multiple_of(if document.padding.even { 2 } else { 1 });
            let mut parts = batch.parts.clone();
            parts.iter_mut().for_each(|part| part.add_blank_pages(wanted - pages));
            (wanted > pages).then_some(parts)
        };
        let redone = Faults::gather(parallel::map(&laid, |batch| {
            pad(batch).map(|parts| self.typeset(look, &parts)).transpose()
        }))?;
        let laid: Vec<_> =
            laid.into_iter().zip(redone).map(|(batch, padded)| padded.unwrap_or(batch)).collect();
        too_many_pages(laid.iter().map(|batch| batch.pages.pages().len()).sum())?;
        match look.tagged {
            true => self.typeset(look, &laid.into_iter().flat_map(|batch| batch.parts).collect::<Vec<_>>()),
            false => joined(laid).ok_or_else(|| Fault::new("this document has no pages").into()),
        }
    }

    fn checked(&self, look: &Look, parts: &[Part]) -> Result<LaidOut, Faults> {
        let laid = self.typeset(look, parts)?;
        // A user's templates may set the rows in any way that they like.
        let listings = parts.iter().filter(|_| !self.templates.is_custom()).flat_map(Part::listings);
        check::pages(laid.pages.pages(), listings).map_err(|flaw| flaw.fault(look))?;
        Ok(laid)
    }

    fn typeset(&self, look: &Look, parts: &[Part]) -> Result<LaidOut, Faults> {
        let world = World::new(self, self.source(look, parts)?)?;
        let compiled = typst::compile::<PagedDocument>(&world);
        if COMPILES.fetch_add(1, Ordering::Relaxed).is_multiple_of(COMPILES_PER_SWEEP) {
            typst::comemo::evict(1);
        }
        let fault = |problem: &SourceDiagnostic| self.typst_fault(&world, look, parts, problem);
        let pages = compiled.output.map_err(|errors| Faults(errors.iter().take(10).map(fault).collect()))?;
        // Typst only warns of this, and prints in some other font.
        if let Some(warning) = compiled.warnings.iter().find(|warning| {
            warning.severity == Severity::Warning && warning.message.starts_with("unknown font family")
        }) {
            return Err(fault(warning).into());
        }
        Ok(LaidOut {
            pages,
            parts: parts.to_vec(),
            files: world.read.into_inner().unwrap_or_else(PoisonError::into_inner),
        })
    }

    /// Places a fault in the user's own file, if the calls that led to it pass through one.
    fn typst_fault(&self, world: &World, look: &Look, parts: &[Part], problem: &SourceDiagnostic) -> Fault {
        let place = |span: DiagSpan| -> Option<Place> {
            let (file, range) = (span.id()?, world.range(span)?);
            match file == world.main() {
                true => self.origin(look, parts, range.start),
                false => Some(self.templates.text(file.vpath().get_without_slash()).ok()??.at(range)),
            }
        };
        let places: Vec<_> = [problem.span]
            .into_iter()
            .chain(problem.trace.iter().map(|call| call.span.into()))
            .filter_map(place)
            .collect();
        let place = places
            .iter()
            .find(|place| !place.source.name.starts_with("built-in"))
            .or(places.first())
            .cloned();
        Fault {
            place,
            hint: problem.hints.first().map(|hint| hint.v.to_string()),
            ..Fault::new(format!("in a template: {}", problem.message))
        }
    }
}

fn too_many_pages(count: usize) -> Result<(), Fault> {
    if count > limits::PAGES.most {
        Err(Fault::new(format!("this document would have {count} pages or more")).hint(limits::PAGES.rule()))
    } else {
        Ok(())
    }
}

fn joined(mut batches: Vec<LaidOut>) -> Option<LaidOut> {
    if batches.len() == 1 {
        return batches.pop();
    }
    let info = typst::model::Document::info(&batches.first()?.pages).clone();
    let pages = batches.iter().flat_map(|batch| batch.pages.pages()).cloned().collect();
    let files = batches.iter().flat_map(|batch| batch.files.clone()).collect();
    Some(LaidOut {
        pages: PagedDocument::new(pages, info),
        parts: batches.into_iter().flat_map(|batch| batch.parts).collect(),
        files,
    })
}
