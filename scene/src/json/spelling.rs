//! What to suggest in place of an unknown word.

/// Longer than any word of the format, in bytes. Comparing takes time, so a longer word gets no suggestion.
const LONGEST_WORD: usize = 32;

/// The known word that this one most likely stands for: case aside, at most one slip in every four letters.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word = (word.len() <= LONGEST_WORD).then(|| word.to_lowercase())?;
    let distances = known.iter().map(|&candidate| (strsim::osa_distance(&word, candidate), candidate));
    distances.filter(|(distance, candidate)| distance * 4 <= candidate.len()).min().map(|(_, candidate)| candidate)
}

pub fn advice(word: &str, known: &[&str]) -> String {
    match nearest(word, known) {
        Some(candidate) => format!("did you mean \"{candidate}\"?"),
        None => format!("expected one of: {}", known.join(", ")),
    }
}
