//! The exercises about corner flips.

use super::{blank_grids, blank_panel, event, grids, panel};
use crate::cards::Card;
use crate::content::lesson::Lesson;
use crate::content::{Block, Pen, Task, say};
use crate::definition::{GridSpec, Level};
use crate::engine::Seen;
use crate::engine::grid::{Event, GridTrick, Round};

impl Lesson for GridTrick {
    fn exercises(&self) -> Vec<&'static str> {
        vec!["try-it", "corners", "find", "explain"]
    }

    fn usual(&self, _: Level) -> Vec<&'static str> {
        vec!["try-it", "find", "explain", "corners"]
    }

    fn tasks(&self, names: &[&'static str], pen: &mut Pen) -> Vec<Task> {
        pen.each(names, |name, pen| match name {
            "try-it" => vec![
                Block::numbered(
                    ["task.grid-deal", "task.grid-flip", "task.grid-guess"]
                        .map(|key| say!(pen.w, key, rows = self.spec.rows, columns = self.spec.columns)),
                ),
                blank_grids(pen.w, self.spec),
            ],
            "corners" => corners(self.spec, pen),
            "find" => find(self.spec, pen),
            _ => [pen.open("task.grid-corners-why", 4), pen.open("task.grid-single-why", 4)].concat(),
        })
    }

    fn class_cards(&self) -> Vec<Card> {
        Card::decks().take(self.spec.rows * self.spec.columns).collect()
    }
}

fn corners(spec: GridSpec, pen: &mut Pen) -> Vec<Block> {
    let w = pen.w;
    let round = Round::random(spec, pen.level.pick(1, 2, 3), &mut pen.random);
    let after = round.flipped.seen(&[]);
    let signs = |row: &Vec<Seen>| {
        row.iter().map(|seen| if seen.facing.is_up() { '○' } else { '●' }).collect::<String>()
    };
    pen.drawn(after.iter().map(signs).collect::<Vec<_>>().join(" / "));
    let caption = say!(w, "grid.after");
    let panels = vec![
        panel(say!(w, "grid.before"), &round.before.seen(&[])),
        if pen.filled { panel(caption, &after) } else { blank_panel(caption, spec) },
    ];
    vec![
        Block::text(say!(w, "task.corners")),
        Block::numbered(round.rectangles.iter().map(|&rectangle| event(w, &Event::Corners(rectangle)))),
        grids(w, panels, false),
    ]
}

fn find(spec: GridSpec, pen: &mut Pen) -> Vec<Block> {
    let w = pen.w;
    let round = Round::random(spec, pen.level.pick(1, 3, 5), &mut pen.random);
    let (row, column) = round.turned;
    let shown = if pen.filled { vec![round.turned] } else { Vec::new() };
    let panels = vec![
        panel(say!(w, "grid.before"), &round.before.seen(&[])),
        panel(say!(w, "grid.after"), &round.after.seen(&shown)),
    ];
    let answer = say!(w, "task.find-answer", row = pen.blank(row + 1, 3), column = pen.blank(column + 1, 3));
    vec![Block::text(say!(w, "task.find")), grids(w, panels, true), Block::text(answer)]
}
