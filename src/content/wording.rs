//! Every fixed sentence, by key, and the way that cards, words and lists go into one.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use icu_plurals::{PluralCategory, PluralRules};

use super::{Rich, Span, Style};
use crate::cards::{Card, Facing, Question, Suit, Word};
use crate::definition::{self, Entry, Ink, Print, Value, WordStyle};
use crate::fault::{Fault, Faults, Source};
use crate::keyword::Keyword;

const BUILT_IN_WORDING: &str = include_str!("../../templates/wording.toml");

const PLURAL_FORMS: [(PluralCategory, &str); 6] = [
    (PluralCategory::Zero, "zero"),
    (PluralCategory::One, "one"),
    (PluralCategory::Two, "two"),
    (PluralCategory::Few, "few"),
    (PluralCategory::Many, "many"),
    (PluralCategory::Other, "other"),
];

/// A sentence in each of its plural forms. One without plurals has only `Other`.
type Forms = Vec<(PluralCategory, String)>;
type Sentences = HashMap<String, Forms>;

static BUILT_IN: LazyLock<Sentences> = LazyLock::new(|| {
    read(&Source::typed("built-in wording.toml", BUILT_IN_WORDING), None).unwrap_or_default()
});

/// `say!(w, "key", name = value, ...)`. An argument called `count` chooses the plural.
macro_rules! say {
    ($w:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $w.say(&$key, &[$((stringify!($name), &$value)),*])
    };
}
pub(crate) use say;

#[derive(Debug, Clone)]
pub struct Wording {
    own: Arc<Sentences>,
    plurals: Option<Arc<PluralRules>>,
    /// Whether the red suits are outlines.
    pub outline: bool,
    pub words: WordStyle,
}

impl Default for Wording {
    fn default() -> Self {
        Self { own: Arc::default(), plurals: None, outline: false, words: WordStyle::Digits }
    }
}

impl Wording {
    /// The built-in wording, under the keys that the user's `own` file gives.
    pub fn new(print: &Print, own: Option<&Arc<Source>>) -> Result<Self, Faults> {
        let Some(own) = own else { return Ok(Self { outline: print.ink == Ink::Mono, ..Self::default() }) };
        let plurals = PluralRules::try_new_cardinal((&print.language).into()).ok().map(Arc::new);
        Ok(Self { own: Arc::new(read(own, Some(&BUILT_IN))?), plurals, ..Self::new(print, None)? })
    }

    fn sentence(&self, key: &str, count: Option<usize>) -> &str {
        let own = self.own.get(key);
        let category = match (count, own.and(self.plurals.as_ref())) {
            (Some(count), Some(plurals)) => plurals.category_for(count),
            (Some(1), None) => PluralCategory::One,
            _ => PluralCategory::Other,
        };
        let forms = own.or_else(|| BUILT_IN.get(key));
        debug_assert!(forms.is_some(), "no wording for {key}");
        let form = |wanted| forms?.iter().find(|(category, _)| *category == wanted);
        form(category).or_else(|| form(PluralCategory::Other)).map_or("", |(_, text)| text)
    }

    /// Only the sentence's own `*stars*` and `{names}` are markup; arguments stay as they are.
    pub fn say(&self, key: &str, arguments: &[(&str, &dyn Argument)]) -> Rich {
        let argument =
            |wanted: &str| arguments.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value);
        let mut rich = Rich::default();
        for (index, stretch) in
            self.sentence(key, argument("count").and_then(|count| count.count())).split('*').enumerate()
        {
            let style = if index % 2 == 1 { Style::Strong } else { Style::Plain };
            for (text, name) in pieces(stretch) {
                debug_assert!(name.is_none_or(|name| argument(name).is_some()), "{key} lacks {name:?}");
                let inserted = name.and_then(argument).map(|value| value.rich(self).0).unwrap_or_default();
                for span in
                    [Span::new(text, Style::Plain)].into_iter().filter(|_| !text.is_empty()).chain(inserted)
                {
                    rich.push(if span.style == Style::Plain { Span { style, ..span } } else { span });
                }
            }
        }
        rich
    }

    /// A name or a heading.
    pub fn text(&self, key: &str) -> String {
        self.sentence(key, None).to_owned()
    }

    pub fn rank(&self, card: Card) -> String {
        self.text(&format!("rank.{}", card.rank.index()))
    }

    pub fn suit(&self, suit: Suit) -> char {
        if self.outline && suit.is_red() { suit.outline() } else { suit.solid() }
    }

    pub fn card(&self, card: Card) -> Span {
        let mut text = self.rank(card);
        text.push(self.suit(card.suit));
        Span::new(text, if card.suit.is_red() { Style::RedCard } else { Style::BlackCard })
    }

    /// One answer in the chosen style of words.
    pub fn sign(&self, question: Question, digit: u8) -> String {
        let index = usize::from(digit);
        match (self.words, question) {
            (WordStyle::Digits, _) => digit.to_string(),
            (WordStyle::Letters, _) => self.text(&format!("letter.{}", question.answers()[index])),
            (WordStyle::Dots, Question::Suit) => self.suit(Suit::ALL[index]).into(),
            (WordStyle::Dots, _) => ['●', '○'][index].into(),
        }
    }

    pub fn answer(&self, question: Question, digit: u8) -> Rich {
        say!(self, format!("answer.{}", question.answers()[usize::from(digit)]))
    }

    /// A word as the spectators speak it.
    pub fn spoken(&self, word: Word) -> Rich {
        self.series(word.digits().map(|digit| self.answer(word.question, digit)))
    }

    /// `a, b, c`
    pub fn series(&self, items: impl IntoIterator<Item = impl Argument>) -> Rich {
        Rich::join(items.into_iter().map(|item| item.rich(self)), self.sentence("list.comma", None))
    }

    /// `a, b and c`
    pub fn all(&self, items: impl IntoIterator<Item = impl Argument>) -> Rich {
        self.list("list.and", items)
    }

    /// `a, b or c`
    pub fn any(&self, items: impl IntoIterator<Item = impl Argument>) -> Rich {
        self.list("list.or", items)
    }

    /// `1, 4, 7–9`
    pub fn runs(&self, numbers: &[usize]) -> Rich {
        let shown = |run: &[usize]| match run {
            [first, _, .., last] => vec![format!("{first}–{last}")],
            _ => run.iter().map(usize::to_string).collect(),
        };
        self.series(numbers.chunk_by(|one, next| one + 1 == *next).flat_map(shown))
    }

    fn list(&self, key: &str, items: impl IntoIterator<Item = impl Argument>) -> Rich {
        let mut items: Vec<_> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, key, others = self.series(items), last = last),
            last => self.series(last),
        }
    }

    /// Decimal digits, grouped in thousands.
    pub fn grouped(&self, digits: &str) -> String {
        let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
        groups.join(self.sentence("list.thousands", None))
    }
}

/// Splits a sentence into stretches of text, each followed by the name of an argument or by none.
fn pieces(sentence: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    sentence.split_inclusive('}').map(|piece| {
        match piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{')) {
            Some((text, name)) => (text, Some(name)),
            None => (piece, None),
        }
    })
}

/// A user's file may use only the keys and arguments of the `known` sentences.
fn read(source: &Arc<Source>, known: Option<&Sentences>) -> Result<Sentences, Faults> {
    let mut found = Vec::new();
    let entries = definition::parse(source)?;
    collect("", &entries, &mut found);
    let sentence = |(key, entry): (String, &Entry)| {
        let original = match known.map(|known| known.get(&key).ok_or(known)).transpose() {
            Ok(original) => original,
            Err(known) => {
                let mut keys: Vec<_> = known.keys().map(String::as_str).collect();
                keys.sort_unstable();
                return Err(Fault::at(&entry.place, format!("unknown wording key `{key}`"))
                    .choices(&key, &keys)
                    .into());
            }
        };
        Ok((key, forms(entry, original)?))
    };
    Ok(Faults::gather::<_, Faults>(found.into_iter().map(sentence))?.into_iter().collect())
}

fn plural_form(entry: &Entry) -> Option<PluralCategory> {
    PLURAL_FORMS.iter().find(|(_, name)| *name == entry.key).map(|&(category, _)| category)
}

fn collect<'a>(prefix: &str, entries: &'a [Entry], found: &mut Vec<(String, &'a Entry)>) {
    for entry in entries {
        let key = format!("{prefix}{}", entry.key);
        match &entry.item.value {
            Value::Table(inner)
                if inner.is_empty() || !inner.iter().all(|entry| plural_form(entry).is_some()) =>
            {
                collect(&format!("{key}."), inner, found)
            }
            _ => found.push((key, entry)),
        }
    }
}

fn forms(entry: &Entry, original: Option<&Forms>) -> Result<Forms, Faults> {
    let items = match &entry.item.value {
        Value::Table(forms) => {
            forms.iter().filter_map(|form| Some((plural_form(form)?, &form.item))).collect()
        }
        _ => vec![(PluralCategory::Other, &entry.item)],
    };
    if items.iter().all(|(category, _)| *category != PluralCategory::Other) {
        return Err(Fault::at(&entry.place, "these plural forms have no `other`")
            .hint("add other = \"…\"")
            .into());
    }
    let allowed: Vec<_> = original
        .into_iter()
        .flatten()
        .flat_map(|(_, text)| pieces(text).filter_map(|(_, name)| name))
        .collect();
    Faults::gather(items.into_iter().map(|(category, item)| {
        let text = item.str()?;
        match pieces(text)
            .filter_map(|(_, name)| name)
            .find(|name| original.is_some() && !allowed.contains(name))
        {
            Some(name) if allowed.is_empty() => {
                Err(item.fault(format!("this sentence has no argument `{name}`")).hint("it takes none"))
            }
            Some(name) => {
                Err(item.fault(format!("this sentence has no argument `{name}`")).choices(name, &allowed))
            }
            None => Ok((category, text.to_owned())),
        }
    }))
}

/// Something that can stand in a sentence.
pub trait Argument {
    fn rich(&self, w: &Wording) -> Rich;

    fn count(&self) -> Option<usize> {
        None
    }
}

impl Argument for usize {
    fn rich(&self, _: &Wording) -> Rich {
        Rich::plain(self.to_string())
    }

    fn count(&self) -> Option<usize> {
        Some(*self)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn rich(&self, w: &Wording) -> Rich {
        (**self).rich(w)
    }

    fn count(&self) -> Option<usize> {
        (**self).count()
    }
}

macro_rules! arguments {
    ($($type:ty => |$value:ident, $w:pat_param| $rich:expr;)+) => {
        $(impl Argument for $type {
            fn rich(&self, $w: &Wording) -> Rich {
                let $value = self;
                $rich
            }
        })+
    };
}

arguments! {
    str => |text, _| Rich::plain(text);
    String => |text, _| Rich::plain(text);
    Rich => |rich, _| rich.clone();
    Card => |card, w| Rich(vec![w.card(*card)]);
    Vec<Card> => |cards, w| Rich::join(cards.iter().map(|card| card.rich(w)), " ");
    Word => |word, w| Rich::styled(word.digits().map(|digit| w.sign(word.question, digit)).collect::<String>(), Style::Word);
    Facing => |facing, w| say!(w, format!("facing.{}", facing.name()));
}
