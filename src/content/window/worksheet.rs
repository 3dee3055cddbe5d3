//! The exercises about windows.

use super::{drawing, grouped, guide, key_to_signs};
use crate::cards::{Card, Word};
use crate::content::drawing::packet;
use crate::content::lesson::{Cases, Lesson};
use crate::content::wording::Argument;
use crate::content::{Block, Drawn, Pen, Rich, Style, Table, Task, say};
use crate::definition::{Level, Rule};
use crate::engine::window::{Mistake, Row, Sheet, WindowTrick, exercise, register};
use crate::keyword::Keyword;
use crate::random::Random;

/// A longer table would crowd the questions off the sheet.
const MOST_CARDS_IN_TABLE: usize = 52 * 9;

/// The trick's own stack, or a small one with the same question.
fn class_sheet(trick: &WindowTrick) -> Sheet {
    let sheet = &trick.sheet;
    match sheet.size() <= 64 && sheet.size() * sheet.window <= MOST_CARDS_IN_TABLE {
        true => sheet.clone(),
        false => exercise::fresh_sheet(16, sheet.question, &mut Random::new(0)),
    }
}

impl Lesson for WindowTrick {
    fn exercises(&self) -> Vec<&'static str> {
        let has = |name: &&str| match *name {
            "register" => self.rule == Some(Rule::ShiftRegister),
            "swap" => exercise::quiet_swap(&class_sheet(self), &mut Random::new(0)).is_some(),
            _ => true,
        };
        [
            "try-it",
            "decode",
            "gaps",
            "greedy",
            "register",
            "graph",
            "collision",
            "swap",
            "wrong-report",
            "review",
        ]
        .into_iter()
        .filter(has)
        .collect()
    }

    fn usual(&self, level: Level) -> Vec<&'static str> {
        level.pick(
            vec!["try-it", "decode", "review", "register", "gaps", "greedy", "swap"],
            vec![
                "try-it",
                "decode",
                "review",
                "register",
                "gaps",
                "collision",
                "wrong-report",
                "greedy",
                "graph",
            ],
            vec![
                "try-it",
                "decode",
                "review",
                "register",
                "graph",
                "collision",
                "swap",
                "wrong-report",
                "greedy",
            ],
        )
    }

    fn tasks(&self, names: &[&'static str], pen: &mut Pen) -> Vec<Task> {
        let sheet = class_sheet(self);
        let mut cuts = pen.random.shuffled(0..sheet.size());
        // A word that reads the same backwards would hide the commonest mistake.
        cuts.sort_by_key(|&cut| sheet.row(cut).word == sheet.row(cut).word.reversed());
        let mut writer =
            Writer { shown: vec![sheet.pattern()], cuts: Cases::new(cuts), has_table: false, sheet };
        pen.each(names, |name, pen| match name {
            "try-it" => writer.try_it(pen),
            "decode" => writer.decode(pen),
            "gaps" => writer.gaps(pen),
            "greedy" => writer.greedy(pen),
            "register" => writer.register(pen),
            "graph" => writer.graph(pen),
            "collision" => writer.collision(pen),
            "swap" => writer.swap(pen),
            "wrong-report" => writer.wrong_report(pen),
            _ => writer.review(pen),
        })
    }

    fn class_cards(&self) -> Vec<Card> {
        class_sheet(self).circle
    }
}

struct Writer {
    sheet: Sheet,
    cuts: Cases,
    /// The circles that this sheet shows or asks for.
    shown: Vec<Vec<u8>>,
    has_table: bool,
}

fn cards(pen: &Pen, sheet: &Sheet) -> Block {
    packet(pen.w, Drawn::cards(pen.w, &sheet.circle))
}

impl Writer {
    fn dealt(&mut self) -> Row {
        exercise::dealt_after_cut(&self.sheet, self.cuts.take())
    }

    /// The packet and its table, for the first exercise that needs them.
    fn table(&mut self, pen: &Pen) -> Vec<Block> {
        if std::mem::replace(&mut self.has_table, true) {
            return Vec::new();
        }
        vec![
            cards(pen, &self.sheet),
            Block::text(key_to_signs(pen.w, self.sheet.question)),
            Table::of(pen.w, &self.sheet.lookup()).block(),
        ]
    }

    fn try_it(&mut self, pen: &Pen) -> Vec<Block> {
        let (w, count) = (pen.w, self.sheet.window);
        let steps = [
            say!(w, "task.window-stack"),
            say!(w, format!("question.{}.task", self.sheet.question.name()), count = count),
            say!(w, "task.window-name"),
        ];
        [vec![Block::numbered(steps)], self.table(pen), vec![pen.results(&["word", "named", "right"], 2)]]
            .concat()
    }

    fn decode(&mut self, pen: &mut Pen) -> Vec<Block> {
        let w = pen.w;
        let mut blocks = self.table(pen);
        for _ in 0..2 {
            let row = self.dealt();
            let (word, cards) = (pen.blank(row.word, 2 + self.sheet.window * 2 / 3), pen.cards(&row.cards));
            blocks.push(Block::text(say!(
                w,
                "task.decode",
                spoken = w.spoken(row.word),
                word = word,
                cards = cards
            )));
        }
        blocks
    }

    fn gaps(&mut self, pen: &mut Pen) -> Vec<Block> {
        let w = pen.w;
        let sheet = exercise::fresh_sheet(pen.level.pick(6, 10, 12), self.sheet.question, &mut pen.random);
        let mut table = Table::of(w, &sheet.lookup());
        let mut gaps = pen.random.shuffled(0..sheet.size());
        gaps.truncate(pen.level.pick(3, 4, 6));
        let mut columns = [0, 2, 1].into_iter().cycle();
        for (_, row) in table.rows.iter_mut().enumerate().filter(|(index, _)| gaps.contains(index)) {
            let column = columns.next().unwrap_or(0);
            row[column] = pen.blank(&row[column], [4, 2, 2 * sheet.window + 1][column]);
        }
        let right = Table { rows: table.rows.split_off(sheet.size() / 2), ..table.clone() };
        let intro = Rich::sentences([
            Some(say!(w, "task.gaps", count = sheet.window)),
            Some(key_to_signs(w, sheet.question)),
        ]);
        vec![
            Block::text(intro),
            cards(pen, &sheet),
            Block::Beside { left: vec![Block::Table(table)], right: vec![Block::Table(right)], percent: 48 },
        ]
    }

    /// The given digits, then a gap for the rest.
    fn completion(&mut self, pen: &mut Pen, completion: exercise::Completion) -> Block {
        let (given, rest) = completion.digits.split_at(completion.given);
        let spaced = |digits: &[u8]| digits.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let line = Rich::join(
            [Rich::styled(spaced(given), Style::Word), pen.blank(spaced(rest), 2 + rest.len() * 3 / 2)],
            " ",
        );
        self.shown.push(completion.digits);
        Block::text(line)
    }

    fn greedy(&mut self, pen: &mut Pen) -> Vec<Block> {
        let (completion, preferred) =
            exercise::greedy(pen.level.pick(10, 8, 6), &self.shown, &mut pen.random);
        let rule = say!(
            pen.w,
            "task.greedy",
            preferred = grouped(&[preferred]),
            fallback = grouped(&[1 - preferred]),
            size = completion.digits.len()
        );
        vec![Block::text(rule), self.completion(pen, completion)]
    }

    fn graph(&mut self, pen: &mut Pen) -> Vec<Block> {
        let walk = exercise::walk(pen.level.pick(3, 3, 4), &self.shown, &mut pen.random);
        let (window, size) = (walk.window, walk.digits.len());
        let start = grouped(&walk.digits[size + 1 - window..]);
        let rule = say!(pen.w, "task.graph", start = start, size = size);
        let left = vec![Block::text(rule), self.completion(pen, walk)];
        vec![Block::Beside {
            left,
            right: vec![drawing::graph(pen.w, window)],
            percent: if window == 3 { 34 } else { 50 },
        }]
    }

    fn register(&mut self, pen: &mut Pen) -> Vec<Block> {
        let start = self.dealt();
        let words: Vec<Word> = (0..pen.level.pick(2, 3, 5))
            .map(|step| exercise::dealt_after_cut(&self.sheet, start.position + step).word)
            .collect();
        debug_assert!(register::run(start.word).skip(1).take(words.len()).eq(words.iter().copied()));
        let [_, rule] = super::register_rules(pen.w, false);
        let chain = [start.word.rich(pen.w)]
            .into_iter()
            .chain(words.into_iter().map(|word| pen.blank(word, 5)))
            .collect::<Vec<_>>();
        vec![
            Block::text(Rich::sentences([Some(rule), Some(say!(pen.w, "task.register"))])),
            Block::text(Rich::join(chain, " → ")),
        ]
    }

    fn collision(&mut self, pen: &mut Pen) -> Vec<Block> {
        let (w, question) = (pen.w, self.sheet.question);
        let damage = exercise::damage(
            if pen.level == Level::Easy && question.base() == 2 { 8 } else { 16 },
            question,
            &mut pen.random,
        );
        let twice = w.any(damage.collisions.iter().map(|(word, positions)| {
            say!(w, "task.collision-at", word = word, positions = w.all(positions))
        }));
        let swaps = w.any(damage.mends.iter().map(|(one, another)| format!("{one}\u{a0}&\u{a0}{another}")));
        let intro = Rich::sentences([
            Some(say!(w, "task.collision", count = damage.sheet.window)),
            Some(key_to_signs(w, question)),
        ]);
        let questions = [
            say!(w, "task.collision-word", answer = pen.blank(twice, 20)),
            say!(w, "task.collision-mend", answer = pen.blank(swaps, 20)),
        ];
        [Block::text(intro), cards(pen, &damage.sheet)]
            .into_iter()
            .chain(questions.map(Block::text))
            .collect()
    }

    fn swap(&mut self, pen: &mut Pen) -> Vec<Block> {
        let w = pen.w;
        let mut blocks = self.table(pen);
        if let Some(swap) = exercise::quiet_swap(&self.sheet, &mut pen.random) {
            let [one, another] = swap.positions.map(|position| self.sheet.circle[position - 1]);
            let (words, rows) = (pen.blank(swap.changed_words, 3), pen.blank(swap.stale_rows, 3));
            blocks.push(Block::text(say!(
                w,
                "task.swap",
                first = one,
                second = another,
                words = words,
                rows = rows
            )));
            blocks.push(Block::text(say!(
                w,
                "task.swap-held",
                word = swap.held.word,
                cards = pen.cards(&swap.held.cards)
            )));
        }
        blocks
    }

    fn wrong_report(&mut self, pen: &mut Pen) -> Vec<Block> {
        let (w, truth) = (pen.w, self.dealt());
        let mut blocks = self.table(pen);
        blocks.push(Block::text(say!(w, "task.wrong-report", word = truth.word)));
        for (mistake, heard, row) in exercise::wrong_reports(&self.sheet, truth.word, &mut pen.random) {
            let word = pen.blank(heard, 2 + self.sheet.window * 2 / 3);
            let position =
                pen.blank(row.map_or_else(|| say!(w, "task.no-row"), |row| row.position.rich(w)), 4);
            blocks.push(Block::text(match mistake {
                Mistake::Reversal => say!(w, "task.wrong-reversed", word = word, position = position),
                Mistake::Misreport(seat) => {
                    let answer = w.answer(heard.question, heard.digits().nth(seat - 1).unwrap_or(0));
                    say!(w, "task.wrong-seat", seat = seat, answer = answer, word = word, position = position)
                }
            }));
        }
        blocks
    }

    fn review(&self, pen: &Pen) -> Vec<Block> {
        let line = |key: &str| Block::Beside {
            left: vec![Block::text(say!(pen.w, format!("task.review-{key}")))],
            right: vec![pen.lines(1, guide::design(pen.w, &self.sheet, key))],
            percent: 64,
        };
        ["hidden", "allowed", "observed", "decoded"].map(line).into()
    }
}
