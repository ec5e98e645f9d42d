//! An expression in n, as pupils type or say it.

use crate::spoken::{SIGNS, phrases, unaccented};
use crate::typed::{from_decimal_comma, plain};

/// In characters, not counting spaces.
pub const LONGEST_GAP: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GapRefusal {
    #[error("the expression is empty")]
    Blank,
    #[error("the expression is too long")]
    TooLong,
    /// A letter or word that is neither n nor a number nor a sign.
    #[error("the expression has an identifier other than n")]
    NotN,
    /// The rule for all the stones, where only the gap was asked for.
    #[error("the expression describes the stones, not their gap")]
    WholeRule,
    /// As in "add 1", which does not say to what.
    #[error("the addition has only one operand")]
    AddToWhat,
    #[error("the brackets are unbalanced")]
    Brackets,
    /// A sign lacks a number, or two numbers lack a sign.
    #[error("an operand or operator is missing")]
    Incomplete,
    #[error("unexpected character {0:?}")]
    Character(char),
}

/// What a rule may say besides its signs. What only leads up to the answer stands for nothing.
const PHRASES: [(&str, &str); 15] = [
    (
        "n",
        "number of cards,highest card,biggest card,largest card,top card,highest,最大的牌,最大牌,\
         最大的数,最大数,kad paling besar,kad tertinggi,kad terbesar,பெரிய அட்டை,மிகப்பெரிய அட்டை,carta mas alta,carta mas grande,carta mayor,\
         plus grande carte,carte la plus grande,carte la plus haute,plus haute carte",
    ),
    (
        "+",
        "more than,greater than,bigger than,add on,and,大,多,lebih daripada,lebih dari,lebih,விட,mas que,\
         de plus que",
    ),
    ("-", "小,少"),
    ("~", "less than,fewer than,kurang daripada,kurang dari,menos que,de moins que"),
    ("*", "的"),
    ("2 *", "double,twice,doble de,double de"),
    ("^ 2", "squared,²,的平方,kuasa dua,al cuadrado,au carre"),
    ("1", "one,一,satu,ஒன்று,uno,una,un"),
    ("2", "two,二,两,dua,இரண்டு,dos,deux"),
    ("3", "three,三,tiga,மூன்று,tres,trois"),
    ("4", "four,四,empat,நான்கு,cuatro,quatre"),
    ("5", "five,五,lima,ஐந்து,cinco,cinq"),
    ("6", "six,六,enam,ஆறு,seis"),
    ("", "gap,间隔,jarak,இடைவெளி,distancia,salto,ecart,l'ecart"),
    ("", "the,is,it's,always,是,比,倍,ialah,ஐ,அதிகம்,el,la,es,le,est,c'est"),
];

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(Fraction),
    N,
    Sign(char),
}

/// Never reduced: sixty characters cannot outgrow it by any honest route.
#[derive(Clone, Copy, PartialEq)]
struct Fraction(i64, i64);

pub(super) struct Sum(Vec<Token>);

/// The tidied words, and what they come to.
pub(super) fn read(typed: &str) -> Result<(String, Sum), GapRefusal> {
    // The hyphen before a Tamil case ending is no minus.
    let text = plain(typed).to_lowercase().replace("-ஐ", " ஐ");
    let text = if text.contains(',') { from_decimal_comma(&text) } else { text };
    let text = text.trim().trim_end_matches(['.', '!', '?', '。']).trim_end();
    if text.chars().filter(|c| !c.is_whitespace()).count() > LONGEST_GAP {
        return Err(GapRefusal::TooLong);
    }
    // Whichever side of an equals sign names the gap is dropped.
    let is_label = |side: &str| {
        matches!(side.trim().trim_start_matches("the "), "g" | "y" | "d")
            || tokens(&pieces(side)).is_ok_and(|it| it.is_empty())
    };
    let text = match text.split_once('=') {
        Some((label, text) | (text, label)) if is_label(label) => text,
        _ => text,
    };
    let pieces = pieces(text);
    let mut tokens = tokens(&pieces)?;
    // "Add 1 to n".
    if let (Some(Token::Sign('+')), Some(to)) =
        (tokens.first(), tokens.iter().position(|&token| token == Token::Sign('>')))
    {
        tokens[to] = Token::Sign('+');
    }
    let sum = Sum(tokens);
    match sum.0[..] {
        [] => return Err(GapRefusal::Blank),
        [Token::Sign('+'), ..] if !sum.0.contains(&Token::N) => return Err(GapRefusal::AddToWhat),
        _ => _ = sum.value(2)?,
    }
    Ok((spaced(&pieces), sum))
}

/// Words, numbers and single signs. Chinese has no spaces, so each of its characters is a piece.
fn pieces(text: &str) -> Vec<String> {
    let kind = |c: char| match c {
        '0'..='9' | '.' => Some('0'),
        '\u{b80}'..='\u{bff}' => Some('அ'),
        '\'' | '\u{300}' | '\u{301}' => Some('a'),
        _ => (c.is_alphabetic() && !is_chinese(c)).then_some('a'),
    };
    let letters: Vec<char> = text.chars().collect();
    let pieces = letters.chunk_by(|&a, &b| kind(a) == kind(b) && kind(a).is_some());
    let without_full_stop = |piece: String| piece.trim_end_matches('.').to_owned();
    pieces
        .map(String::from_iter)
        .map(without_full_stop)
        .filter(|piece| !piece.trim().is_empty())
        .collect()
}

fn tokens(pieces: &[String]) -> Result<Vec<Token>, GapRefusal> {
    let text = in_signs(pieces);
    let pieces: Vec<&str> = text.split_whitespace().collect();
    if pieces.iter().any(|piece| ["end", "i", "target"].contains(piece)) {
        return Err(GapRefusal::WholeRule);
    }
    let mut tokens = Vec::new();
    for (place, &piece) in pieces.iter().enumerate() {
        let is_between = |ends: &dyn Fn(&Token) -> bool| {
            tokens.last().is_some_and(ends)
                && pieces.get(place + 1).is_some_and(|next| !"+-*/)".contains(next))
        };
        tokens.push(match piece {
            "n" => Token::N,
            "x" if is_between(&|token| !matches!(token, Token::Sign(sign) if *sign != ')')) => {
                Token::Sign('*')
            }
            "to" => Token::Sign('>'),
            "×" | "·" | "✕" => Token::Sign('*'),
            "÷" | ":" => Token::Sign('/'),
            "[" | "{" => Token::Sign('('),
            "]" | "}" => Token::Sign(')'),
            _ => match piece.chars().next().unwrap_or_default() {
                sign @ ('+' | '-' | '*' | '/' | '^' | '(' | ')' | '~') => Token::Sign(sign),
                '0'..='9' | '.' => Token::Number(number(piece).ok_or(GapRefusal::Incomplete)?),
                letter if letter.is_alphabetic() => return Err(GapRefusal::NotN),
                other => return Err(GapRefusal::Character(other)),
            },
        });
    }
    Ok(tokens)
}

/// The longest phrase is taken at each place, and only ever as whole pieces.
fn in_signs(typed: &[String]) -> String {
    let signs = phrases(&SIGNS).filter(|&(_, sign)| sign != "=");
    let known: Vec<_> =
        signs.chain(phrases(&PHRASES)).map(|(it, sign)| (pieces(it), sign)).collect();
    let typed: Vec<String> = typed.iter().map(|piece| unaccented(piece)).collect();
    let (mut rest, mut text) = (&typed[..], String::new());
    while let Some(first) = rest.first() {
        let found = known.iter().filter(|(phrase, _)| rest.starts_with(phrase));
        let found = found.map(|(phrase, sign)| (phrase.len(), *sign)).max();
        let (length, sign) = found.unwrap_or((1, first));
        text.extend([sign, " "]);
        rest = &rest[length..];
    }
    text
}

fn is_chinese(character: char) -> bool {
    ('一'..='鿿').contains(&character)
}

fn number(text: &str) -> Option<Fraction> {
    let (whole, part) = text.split_once('.').unwrap_or((text, ""));
    Some(Fraction(format!("{whole}{part}").parse().ok()?, 10_i64.checked_pow(part.len() as u32)?))
}

fn spaced(pieces: &[String]) -> String {
    let mut words = String::new();
    for piece in pieces {
        let piece = match piece.as_str() {
            "-" => "−",
            "*" | "x" => "×",
            "/" => "÷",
            piece => piece,
        };
        let is_product =
            ["n", "("].contains(&piece) && words.ends_with(|c: char| c.is_ascii_digit());
        let is_joined = words.is_empty()
            || words.ends_with(['(', '^'])
            || [")", "^", "²"].contains(&piece)
            || words.ends_with(is_chinese) && piece.starts_with(is_chinese);
        words.extend((!is_joined && !is_product).then_some(' '));
        words.push_str(piece);
    }
    words
}

/// `None` where a sum has no value, as after dividing by nothing.
type Value = Option<Fraction>;

impl Sum {
    pub fn whole_value(&self, n: u8) -> Option<u32> {
        let Fraction(top, bottom) = self.value(n).ok()??;
        let whole = top.checked_div(bottom).filter(|_| top % bottom == 0)?;
        u32::try_from(whole).ok().filter(|&whole| whole > 0)
    }

    fn value(&self, n: u8) -> Result<Value, GapRefusal> {
        let mut reader = Reader { rest: &self.0, n: Fraction(n.into(), 1) };
        let value = reader.sum()?;
        match reader.rest {
            [] => Ok(value),
            [Token::Sign(')'), ..] => Err(GapRefusal::Brackets),
            _ => Err(GapRefusal::Incomplete),
        }
    }
}

struct Reader<'a> {
    rest: &'a [Token],
    n: Fraction,
}

impl Reader<'_> {
    fn sum(&mut self) -> Result<Value, GapRefusal> {
        let mut value = self.product()?;
        while let Some(sign) = self.take("+-~") {
            value = join(value, sign, self.product()?);
        }
        Ok(value)
    }

    fn product(&mut self) -> Result<Value, GapRefusal> {
        let mut value = self.power()?;
        loop {
            let is_implied = matches!(self.rest, [Token::N | Token::Sign('('), ..]);
            let Some(sign) = self.take("*/").or(is_implied.then_some('*')) else {
                return Ok(value);
            };
            value = join(value, sign, self.power()?);
        }
    }

    fn power(&mut self) -> Result<Value, GapRefusal> {
        if let Some(sign) = self.take("+-") {
            return Ok(join(Some(Fraction(0, 1)), sign, self.power()?));
        }
        let (&token, rest) = self.rest.split_first().ok_or(GapRefusal::Incomplete)?;
        self.rest = rest;
        let base = match token {
            Token::N => Some(self.n),
            Token::Number(number) => Some(number),
            Token::Sign('(') => {
                let inside = self.sum()?;
                self.take(")").map(|_| inside).ok_or(GapRefusal::Brackets)?
            }
            Token::Sign(_) => return Err(GapRefusal::Incomplete),
        };
        Ok(if self.take("^").is_some() { join(base, '^', self.power()?) } else { base })
    }

    fn take(&mut self, signs: &str) -> Option<char> {
        let [Token::Sign(sign), rest @ ..] = self.rest else { return None };
        signs.contains(*sign).then(|| self.rest = rest).map(|()| *sign)
    }
}

/// `~` takes the left from the right, as in "1 less than n".
fn join(left: Value, sign: char, right: Value) -> Value {
    let (Fraction(a, b), Fraction(c, d)) = (left?, right?);
    let (top, bottom) = match sign {
        '+' => (a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?),
        '-' => (a.checked_mul(d)?.checked_sub(c.checked_mul(b)?)?, b.checked_mul(d)?),
        '~' => return join(right, '-', left),
        '*' => (a.checked_mul(c)?, b.checked_mul(d)?),
        '/' => (a.checked_mul(d)?, b.checked_mul(c)?),
        _ => {
            let power = u32::try_from(c.checked_div(d).filter(|_| c % d == 0)?).ok()?;
            (a.checked_pow(power)?, b.checked_pow(power)?)
        }
    };
    (bottom != 0).then_some(Fraction(top, bottom))
}
