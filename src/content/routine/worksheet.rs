//! The exercises about parity.

use super::{checklist, guide, steps};
use crate::cards::{Card, Facing};
use crate::content::drawing::{Face, packet, row};
use crate::content::lesson::Lesson;
use crate::content::wording::Argument;
use crate::content::{Block, Drawn, Pen, Rich, Table, Task, say};
use crate::definition::Level;
use crate::engine::routine::{RoutineTrick, Slip, exercise};
use crate::engine::{self, Part, Solved};

impl Lesson for RoutineTrick {
    fn exercises(&self) -> Vec<&'static str> {
        ["try-it", "slips", "play", "count", "possible", "cases"]
            .into_iter()
            .filter(|&name| name != "slips" || !self.slips().is_empty())
            .collect()
    }

    fn usual(&self, level: Level) -> Vec<&'static str> {
        let mut usual = vec!["try-it", "play", "count", "cases", "possible", "slips"];
        usual.truncate(level.pick(5, 6, 6));
        usual
    }

    fn tasks(&self, names: &[&'static str], pen: &mut Pen) -> Vec<Task> {
        let size = pen.level.pick(4, 6, 8);
        pen.each(names, |name, pen| match name {
            "try-it" => try_it(self, pen),
            "slips" => slips(self, pen),
            "play" => play(size, pen),
            // Other sizes, so that neither shows a packet that another question asks about.
            "count" => count(10, pen),
            "possible" => possible(size.max(6), pen),
            _ => cases(pen),
        })
    }

    fn class_cards(&self) -> Vec<Card> {
        self.spec.cards.clone()
    }
}

fn nameless(facings: &[Facing]) -> impl Iterator<Item = Drawn> {
    facings.iter().map(|&facing| Drawn::nameless(Face::Plain).facing(facing))
}

fn try_it(trick: &RoutineTrick, pen: &Pen) -> Vec<Block> {
    let (w, marked) = (pen.w, trick.spec.marked_cards());
    let intro = [
        Some(say!(
            w,
            if trick.needs_order() { "task.routine-order" } else { "task.routine-any" },
            size = trick.spec.size()
        )),
        (!marked.is_empty()).then(|| say!(w, "checklist.marked", count = marked.len(), cards = marked)),
    ];
    let order = trick.needs_order().then(|| guide::order(w, trick));
    let pairs = trick.table(Part::Pairs).map(|table: engine::Table| Block::Table(Table::of(w, &table)));
    let endings: Vec<_> = trick.endings().take(3).collect();
    let tries = (1..=2usize).flat_map(|number| {
        endings.iter().map(move |step| say!(w, "task.try-at-step", number = number, step = step.label))
    });
    let model = Rich::sentences(checklist::endings(w, trick).into_iter().take(endings.len()).map(Some));
    let results = [
        pen.labelled_results(&["face-up", "face-down", "noticed"], tries),
        Block::text(say!(w, "task.routine-notice")),
        pen.lines(endings.len(), model),
    ];
    [Block::text(Rich::sentences(intro))]
        .into_iter()
        .chain(order)
        .chain([Block::Steps { steps: steps::lines(w, trick, true) }])
        .chain(pairs)
        .chain(results)
        .collect()
}

fn slips(trick: &RoutineTrick, pen: &mut Pen) -> Vec<Block> {
    let w = pen.w;
    // One step of each, so that no two questions are the same slip.
    let mut singles: Vec<Slip> = pen.random.shuffled(trick.slips().iter().cloned());
    singles.truncate(pen.level.pick(2, 3, 4));
    let line = |slip: Slip| {
        let step = slip.steps.get(pen.random.below(slip.steps.len())).cloned();
        let verdict = pen.blank(engine::Cell::Safe(slip.safe), 5);
        Block::text(Rich::join(
            [checklist::slip(w, &Slip { steps: step.into_iter().collect(), ..slip }), verdict],
            " ",
        ))
    };
    [Block::text(say!(w, "task.slips"))].into_iter().chain(singles.into_iter().map(line)).collect()
}

fn play(size: usize, pen: &mut Pen) -> Vec<Block> {
    let w = pen.w;
    let cuts = exercise::cuts(size, pen.level.pick(2, 3, 4), &mut pen.random);
    let ending = exercise::mixed(size, &cuts);
    let short = ending
        .iter()
        .map(|lying| format!("{}{}", lying.card + 1, if lying.facing.is_up() { "↑" } else { "" }));
    pen.drawn(short.collect::<Vec<_>>().join(" "));
    let moves = w.series(
        cuts.iter().flat_map(|cut| [say!(w, "move.cut", count = cut), say!(w, "move.turn", count = 2)]),
    );
    let start = (1..=size).map(|number| Drawn::number(number).facing(Facing::Down)).collect();
    let end = ending
        .iter()
        .map(|lying| {
            if pen.filled {
                Drawn::number(lying.card + 1).facing(lying.facing)
            } else {
                Drawn::nameless(Face::Empty)
            }
        })
        .collect();
    let (left, right) =
        (row(w, say!(w, "task.play-start"), start, false), row(w, say!(w, "task.play-end"), end, false));
    vec![
        Block::text(say!(w, "task.play", moves = moves)),
        Block::Beside { left: vec![left], right: vec![right], percent: 48 },
    ]
}

fn count(size: usize, pen: &mut Pen) -> Vec<Block> {
    let w = pen.w;
    let mut blocks = vec![Block::text(say!(w, "task.count"))];
    let mut totals = Vec::new();
    while totals.len() < 2 {
        let facings = exercise::facings(&exercise::mixed(size, &exercise::cuts(size, 5, &mut pen.random)));
        let [odd, even] = exercise::face_up_counts(&facings);
        if odd > 0 && !totals.contains(&odd) {
            totals.push(odd);
            let question = say!(w, "task.count-line", odd = pen.blank(odd, 3), even = pen.blank(even, 3));
            blocks.push(Block::Beside {
                left: vec![packet(w, nameless(&facings))],
                right: vec![Block::text(question)],
                percent: 42,
            });
        }
    }
    [blocks, pen.open("task.count-notice", 1)].concat()
}

fn possible(size: usize, pen: &mut Pen) -> Vec<Block> {
    let w = pen.w;
    let patterns = exercise::patterns(size, 4, &mut pen.random);
    let cell = |(letter, (facings, can)): (char, &(Vec<Facing>, bool))| {
        let answer = pen.blank(say!(w, if *can { "task.yes" } else { "task.no" }), 4);
        row(
            w,
            say!(w, "task.lettered", letter = letter.to_string(), answer = answer),
            nameless(facings).collect(),
            true,
        )
    };
    let mut cells: Vec<_> = ('a'..).zip(&patterns).map(cell).collect();
    let right = cells.split_off(2);
    vec![Block::text(say!(w, "task.possible")), Block::Beside { left: cells, right, percent: 48 }]
}

fn cases(pen: &mut Pen) -> Vec<Block> {
    let w = pen.w;
    let facings = |facings: &[Facing]| w.series(facings.iter().map(|facing| facing.rich(w)));
    let signed = |change: isize| ["−1", "0", "+1"][(change.signum() + 1) as usize];
    let cases = pen.random.shuffled(exercise::turn_cases());
    let rows: Vec<_> = cases
        .iter()
        .map(|case| {
            vec![
                facings(&case.before),
                pen.blank(facings(&case.after), 11),
                pen.blank(signed(case.changes[0]), 3),
                pen.blank(signed(case.changes[1]), 3),
            ]
        })
        .collect();
    let table = Table::headed(w, &["top-pair", "after-turning", "odd-change", "even-change"], rows);
    [vec![Block::text(say!(w, "task.cases")), Block::Table(table)], pen.open("task.cases-why", 2)].concat()
}
