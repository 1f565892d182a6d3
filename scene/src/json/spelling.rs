//! What to suggest in place of an unknown word.

use crate::error::excerpt;

/// Longer than any word of the format, in bytes. Comparing takes time, so a longer word gets no suggestion.
const LONGEST_WORD: usize = 32;
/// More than the format has words of one kind. A file's own names can be more.
const MOST_LISTED: usize = 40;

/// The known word that this one most likely stands for: case aside, at most one slip in every four letters.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = (word.len() <= LONGEST_WORD).then(|| word.to_lowercase())?;
    let distances = known
        .iter()
        .filter(|it| it.len() <= LONGEST_WORD)
        .map(|&candidate| (strsim::osa_distance(&word, candidate), candidate));
    distances.filter(|(distance, candidate)| distance * 4 <= candidate.len()).min().map(|(_, candidate)| candidate)
}

pub fn advice(word: &str, known: &[&str]) -> String {
    match nearest(word, known) {
        Some(candidate) => format!("did you mean \"{}\"?", excerpt(candidate)),
        None if known.is_empty() => "the scene names none".into(),
        None => {
            let listed: Vec<String> = known.iter().take(MOST_LISTED).map(|word| excerpt(word)).collect();
            format!("expected one of: {}{}", listed.join(", "), if known.len() > MOST_LISTED { ", ..." } else { "" })
        }
    }
}
