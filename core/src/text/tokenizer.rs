//! Splits a text into words.

use std::{mem, ops::Range};

use super::{
    NormalizedText, Punctuation, Separator, Spelling, Word, WordKind,
    folding::{CharClass, fold_char, is_optional_mark},
};

pub(super) fn tokenize(source: &str) -> NormalizedText {
    let (key, words) = (String::with_capacity(source.len()), Vec::with_capacity(source.len() / 4 + 2));
    let mut tokenizer = Tokenizer {
        source,
        text: NormalizedText { key, words, ..NormalizedText::default() },
        open_word: None,
        punctuation: Punctuation::None,
        separator: Separator::Space,
    };
    let mut offset = 0;
    while let Some(tail) = source.get(offset..).filter(|tail| !tail.is_empty()) {
        offset += tokenizer.consume_prefix(tail, offset);
    }
    tokenizer.finish()
}

struct Tokenizer<'t> {
    source: &'t str,
    text: NormalizedText,
    open_word: Option<Word>,
    /// The punctuation and the separator since the previous word.
    punctuation: Punctuation,
    separator: Separator,
}

impl Tokenizer<'_> {
    /// Consumes a prefix of `tail`, which starts at `offset` in the source. Returns the prefix's length in bytes.
    #[inline]
    fn consume_prefix(&mut self, tail: &str, offset: usize) -> usize {
        // Fast path: a run of ASCII letters, with the space that follows it.
        let run_length = tail.bytes().position(|byte| !byte.is_ascii_alphabetic()).unwrap_or(tail.len());
        if let Some((run, after)) = tail.split_at_checked(run_length).filter(|_| run_length > 0) {
            self.push_ascii_letters(run, offset..offset + run_length);
            if !after.starts_with(' ') {
                return run_length;
            }
            self.push_boundary(Punctuation::None, Separator::Space);
            return run_length + 1;
        }
        if let Some((emoji, length)) = parse_emoticon(tail).filter(|_| self.is_after_space()) {
            self.push_standalone_symbol(emoji, offset..offset + length);
            return length;
        }
        let character = tail.chars().next().unwrap_or_default();
        let bytes = offset..offset + character.len_utf8();
        if character == 'º' && self.open_word.as_ref().is_some_and(Word::is_letters) {
            // Folding would turn "Nº" into "no".
            self.push_standalone_symbol('°', bytes);
        } else {
            fold_char(character, |folded, class| self.push_folded(folded, class, bytes.clone()));
        }
        character.len_utf8()
    }

    fn finish(mut self) -> NormalizedText {
        self.close_word();
        let has_unclosed_question = !self.source.is_ascii() && self.source.rfind('¿') > self.source.rfind('?');
        self.text.trailing_punctuation =
            if has_unclosed_question { Punctuation::QuestionMark } else { self.punctuation };
        // A label such as "???" can be matched only by its punctuation.
        if self.text.words.is_empty() {
            for (offset, character) in self.source.char_indices().filter(|(_, character)| !character.is_whitespace()) {
                self.push_char(character, WordKind::Symbol, offset..offset + character.len_utf8());
            }
            self.close_word();
        }
        self.text
    }

    fn push_folded(&mut self, character: char, class: CharClass, bytes: Range<usize>) {
        match class {
            CharClass::Letter => self.push_char(character, WordKind::Letters, bytes),
            CharClass::Digit => self.push_char(character, WordKind::Digits, bytes),
            CharClass::CombiningMark => {
                if self.text.key.chars().next_back().is_some_and(|base| !is_optional_mark(base, character)) {
                    self.push_char(character, WordKind::Letters, bytes);
                } else if let Some(word) = &mut self.open_word {
                    word.source_end = bytes.end as u16;
                }
            }
            CharClass::Ignorable => {}
            // Adjacent symbols form one word, because "++", a flag and a skin tone each have several characters.
            CharClass::Symbol => self.push_char(character, WordKind::Symbol, bytes),
            CharClass::Punctuation => self.push_punctuation(character, bytes),
            CharClass::Space => self.push_boundary(Punctuation::None, Separator::Space),
        }
    }

    fn push_punctuation(&mut self, character: char, bytes: Range<usize>) {
        let tail = self.source.get(bytes.end..).unwrap_or_default();
        let following_digits = tail.bytes().take(4).take_while(u8::is_ascii_digit).count();
        let is_in_number = self.open_word.as_ref().is_some_and(Word::is_digits);
        let (punctuation, separator) = match character {
            '.' | ':' if is_in_number && following_digits > 0 => {
                return self.push_char(character, WordKind::Digits, bytes);
            }
            ',' if is_in_number && following_digits == 3 => return,
            '-' | '.' if self.is_after_space() && following_digits > 0 => {
                return self.push_standalone_symbol(character, bytes);
            }
            '-' if self.is_after_space() && tail.starts_with(char::is_whitespace) => {
                (Punctuation::Dash, Separator::Space)
            }
            '-' | '_' => (Punctuation::None, Separator::Hyphen),
            '—' => (Punctuation::Dash, Separator::Space),
            '\'' => (Punctuation::None, Separator::Apostrophe),
            '/' | '\\' => (Punctuation::None, Separator::Dot),
            '.' if self.separator == Separator::Dot && self.open_word.is_none() => {
                (Punctuation::Ellipsis, Separator::Space)
            }
            '.' if self.is_in_abbreviation(tail) || (is_in_number && starts_with_ordinal_suffix(tail)) => {
                (Punctuation::None, Separator::Dot)
            }
            '.' => (Punctuation::Period, Separator::Dot),
            '!' | '¡' | '¿' | '。' | '।' | '\n' => (Punctuation::Period, Separator::Space),
            '?' | '؟' | '❓' => (Punctuation::QuestionMark, Separator::Space),
            ':' => (Punctuation::Colon, Separator::Space),
            ',' | ';' | '(' | ')' | '、' | '،' => (Punctuation::Comma, Separator::Space),
            _ => (Punctuation::None, Separator::Space),
        };
        self.push_boundary(punctuation, separator);
    }

    /// Whether the period before `tail` belongs to an abbreviation such as "p.m." or "U.S.A.".
    fn is_in_abbreviation(&self, tail: &str) -> bool {
        let is_single_letter = |word: &Word| word.is_letters() && word.source_range().len() == 1;
        let precedes_single_letter = tail.bytes().take(2).take_while(u8::is_ascii_alphabetic).count() == 1;
        self.open_word
            .filter(is_single_letter)
            .is_some_and(|word| precedes_single_letter || word.separator == Separator::Dot)
    }

    fn is_after_space(&self) -> bool {
        self.open_word.is_none() && self.separator == Separator::Space
    }

    #[inline]
    fn push_boundary(&mut self, punctuation: Punctuation, separator: Separator) {
        self.close_word();
        self.punctuation = self.punctuation.max(punctuation);
        self.separator = self.separator.max(separator);
    }

    fn push_char(&mut self, character: char, kind: WordKind, bytes: Range<usize>) {
        self.extend_word(kind, bytes);
        self.text.key.push(character);
    }

    #[inline]
    fn push_ascii_letters(&mut self, run: &str, bytes: Range<usize>) {
        self.extend_word(WordKind::Letters, bytes);
        self.text.key.extend(run.bytes().map(|letter| char::from((letter | 0x20) & 0x7f)));
    }

    fn push_standalone_symbol(&mut self, symbol: char, bytes: Range<usize>) {
        self.push_char(symbol, WordKind::Symbol, bytes);
        self.close_word();
    }

    /// Extends the open word over `bytes` if it has this `kind`, and otherwise opens a new word.
    #[inline]
    fn extend_word(&mut self, kind: WordKind, bytes: Range<usize>) {
        if let Some(word) = self.open_word.as_mut().filter(|word| word.kind == kind) {
            word.source_end = bytes.end as u16;
            return;
        }
        self.close_word();
        self.open_word = Some(Word {
            key_start: self.text.key.len() as u16,
            key_end: 0,
            source_start: bytes.start as u16,
            source_end: bytes.end as u16,
            char_count: 0,
            letter_mask: 0,
            kind,
            punctuation: mem::take(&mut self.punctuation),
            separator: mem::replace(&mut self.separator, Separator::None),
        });
    }

    #[inline]
    fn close_word(&mut self) {
        let Some(mut word) = self.open_word.take() else { return };
        word.key_end = self.text.key.len() as u16;
        let Spelling { letter_mask, char_count, .. } = Spelling::new(self.text.get_word_key(&word));
        (word.letter_mask, word.char_count) = (letter_mask, char_count as u16);
        self.text.letter_mask |= letter_mask;
        self.text.words.push(word);
    }
}

/// Converts a leading ":D" or ";-)" to an emoji, so that its letter or digit is no reference. Also returns its length.
#[inline]
fn parse_emoticon(tail: &str) -> Option<(char, usize)> {
    let after_eyes = tail.strip_prefix([':', ';'])?;
    let mut characters = after_eyes.strip_prefix('-').unwrap_or(after_eyes).chars();
    let mouth = characters.next().filter(char::is_ascii_graphic)?;
    let emoji = if matches!(mouth, ')' | 'D' | 'd') { '🙂' } else { '😕' };
    (!characters.as_str().starts_with(char::is_alphanumeric)).then(|| (emoji, tail.len() - characters.as_str().len()))
}

/// Whether `tail` starts with the "º" of "2.º" or the "er" of "1.er".
fn starts_with_ordinal_suffix(tail: &str) -> bool {
    tail.starts_with(['º', 'ª']) || (1..=2).contains(&tail.bytes().take(3).take_while(u8::is_ascii_lowercase).count())
}
