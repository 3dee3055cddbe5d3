//! The guide to a window trick, with examples from the stack at hand.

use super::{drawing, grouped, register_rules};
use crate::cards::Question;
use crate::content::drawing::{MOST_DRAWN, explained};
use crate::content::guide::{Guide, decks, reference, these_cards};
use crate::content::{Block, Rich, Section, StepLine, Wording, say};
use crate::definition::Rule;
use crate::engine::Part;
use crate::engine::window::{Mistake, Row, Sheet, WindowTrick, register};
use crate::keyword::Keyword;

pub fn guide(w: &Wording, trick: &WindowTrick) -> Guide {
    let sheet = &trick.sheet;
    let example = sheet.row(sheet.size() * 11 / 16);
    let cards: Vec<_> = trick.packet().cards().collect();
    let order = reference(w, trick, Part::Order).filter(|_| sheet.size() > MOST_DRAWN);
    let rules = (trick.rule == Some(Rule::ShiftRegister))
        .then(|| Section::new(w.text("section.rules"), rules(w, &example)));
    Guide {
        effect: Rich::sentences([
            Some(say!(w, format!("question.{}.effect", sheet.question.name()), count = sheet.window)),
            trick.safety.corrects_misreport.then(|| say!(w, "window.effect-lie")),
        ]),
        needs: Rich::sentences([
            Some(these_cards(w, &cards)),
            Some(say!(w, "window.needs", count = sheet.window)),
        ]),
        set_up: set_up(w, trick),
        steps: steps(w, trick, &example),
        aids: [order, reference(w, trick, Part::Lookup), reference(w, trick, Part::Corrections), rules]
            .into_iter()
            .flatten()
            .collect(),
        warnings: warnings(w, trick),
        reset: say!(w, "window.reset"),
        why: why(w, trick, &example),
    }
}

fn set_up(w: &Wording, trick: &WindowTrick) -> Vec<Block> {
    let sheet = &trick.sheet;
    let is_long = sheet.size() > MOST_DRAWN;
    let pattern = sheet.pattern();
    let stack = [
        Some(say!(w, if is_long { "window.stack-long" } else { "guide.stack" })),
        // The table of a long order lists every cycle.
        (trick.cycles > 1 && !is_long).then(|| say!(w, "window.cycles", count = trick.cycles)),
    ];
    let aid = [
        Some(super::key_to_signs(w, sheet.question)),
        Some(if is_long {
            say!(w, "window.pattern-long", pattern = grouped(&pattern[..32]))
        } else {
            say!(w, "window.pattern", pattern = grouped(&pattern))
        }),
        trick
            .rule
            .map(|rule| say!(w, format!("rule.{}", rule.name()), count = sheet.window, size = sheet.size())),
        (trick.named_in_order && sheet.question == Question::Colour)
            .then(|| say!(w, if sheet.size() > 16 { "window.naming-long" } else { "window.naming" })),
    ];
    let wrapping = sheet.row(sheet.size() - 1);
    let check =
        say!(w, "window.check", position = wrapping.position, word = wrapping.word, cards = wrapping.cards);
    vec![
        Block::text(Rich::sentences(stack)),
        drawing::order(w, sheet),
        Block::text(Rich::sentences(aid)),
        Block::text(check),
    ]
}

fn steps(w: &Wording, trick: &WindowTrick, example: &Row) -> Vec<StepLine> {
    let question = format!("question.{}", trick.sheet.question.name());
    let spoken = |key: &str| Some(say!(w, key));
    let lie = example.word.misreports().nth(1).filter(|_| trick.safety.corrects_misreport);
    let ask = [lie.map(|_| say!(w, "window.say-lie")), Some(say!(w, format!("{question}.say")))];
    let find = [
        Some(say!(w, "window.step-find", word = example.word, cards = example.cards)),
        super::missing_word(w, trick, "window"),
        lie.map(|(seat, heard)| {
            say!(w, "window.step-lie", heard = heard, seat = seat + 1, cards = example.cards)
        }),
    ];
    StepLine::numbered([
        (say!(w, "guide.step-cut"), spoken("guide.say-cut")),
        (say!(w, "window.step-deal", count = trick.sheet.window), spoken("window.say-deal")),
        (
            say!(w, "window.step-ask", spoken = w.spoken(example.word), word = example.word),
            Some(Rich::sentences(ask)),
        ),
        (Rich::sentences(find), None),
        (
            Rich::sentences([Some(say!(w, "window.step-name")), lie.map(|_| say!(w, "window.step-unmask"))]),
            spoken("window.say-name"),
        ),
    ])
}

fn rules(w: &Wording, example: &Row) -> Vec<Block> {
    let chain = register::run(example.word)
        .take(register::LENGTH)
        .map(|word| say!(w, "window.register-link", word = word, card = register::card(word)));
    vec![
        Block::text(say!(w, "window.register-intro")),
        Block::numbered(register_rules(w, false)),
        Block::text(say!(w, "window.register-example", chain = w.series(chain))),
    ]
}

fn warnings(w: &Wording, trick: &WindowTrick) -> Vec<Rich> {
    let (sheet, safety) = (&trick.sheet, trick.safety);
    let misleading = |key: &str, (truth, mistake, named): (Row, Mistake, Row)| {
        let seat = if let Mistake::Misreport(seat) = mistake { seat } else { 0 };
        say!(
            w,
            key,
            word = truth.word,
            seat = seat,
            heard = named.word,
            named = named.cards,
            cards = truth.cards
        )
    };
    let reversal = match sheet.misleading(true) {
        _ if safety.detects_reversal => say!(w, "window.reversal-noticed"),
        Some(example) => misleading("window.reversal", example),
        None => say!(w, "window.reversal-plain"),
    };
    let misreport = match sheet.misleading(false) {
        _ if safety.corrects_misreport => say!(w, "window.misreport-corrected"),
        Some(example) => {
            misleading(if sheet.is_full() { "window.misreport-full" } else { "window.misreport" }, example)
        }
        None => say!(w, "window.misreport-noticed"),
    };
    let repeats = (decks(&sheet.circle) > 1 || trick.cycles > 1).then(|| say!(w, "window.repeats"));
    [Some(say!(w, "guide.straight-cuts")), Some(reversal), Some(misreport), stale(w, sheet), repeats]
        .into_iter()
        .flatten()
        .collect()
}

/// Answers and names are two layers.
fn stale(w: &Wording, sheet: &Sheet) -> Option<Rich> {
    let twin = |&card| {
        sheet
            .circle
            .iter()
            .find(|&&other| other != card && sheet.question.answer(other) == sheet.question.answer(card))
            .map(|&other| (card, other))
    };
    sheet
        .circle
        .iter()
        .find_map(twin)
        .map(|(one, another)| say!(w, "window.stale", first = one, second = another))
}

fn why(w: &Wording, trick: &WindowTrick, example: &Row) -> Vec<Block> {
    let sheet = &trick.sheet;
    let words = w.grouped(&(sheet.question.base() as u64).pow(sheet.window as u32).to_string());
    let counting = say!(
        w,
        if sheet.is_full() { "window.why-full" } else { "window.why-spare" },
        window = sheet.window,
        words = words,
        size = sheet.size()
    );
    let margin = match trick.safety {
        safety if safety.corrects_misreport => Some(say!(w, "window.why-corrects")),
        safety => safety.detects_misreport.then(|| say!(w, "window.why-detects")),
    };
    let circle =
        say!(w, "window.why", window = sheet.window, word = example.word, position = example.position);
    let facts = ["hidden", "allowed", "observed", "decoded"]
        .map(|key| (w.text(&format!("design.{key}")), design(w, sheet, key)));
    let text = vec![Block::text(circle), Block::text(Rich::sentences([Some(counting), margin]))];
    let mut blocks = explained(text, drawing::ring(w, sheet, example));
    if let Some(graph) = drawing::graph_of(w, sheet).filter(|_| trick.rule == Some(Rule::Euler)) {
        blocks.extend([Block::text(say!(w, "window.graph")), graph]);
    }
    blocks.extend([Block::text(say!(w, "window.design")), Block::Facts { facts: facts.into() }]);
    blocks
}

/// One of the four lines of the design.
pub fn design(w: &Wording, sheet: &Sheet, key: &str) -> Rich {
    match key {
        "observed" => say!(w, format!("question.{}.observed", sheet.question.name()), window = sheet.window),
        _ => say!(w, format!("design.window-{key}")),
    }
}
