//! Keeps names and paths from steering a terminal.

/// Whether a terminal acts on a character instead of showing it: control codes, line breaks and changes of direction.
fn is_command(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with those characters spelt out, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    escape_commands(text, |character| character.escape_default().to_string())
}

/// A name that is also short enough for a line of a table.
pub fn printable_name(name: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    printable(&name.chars().take(MOST_CHARACTERS).collect::<String>())
}

/// The text with each of those characters replaced.
pub fn escape_commands(text: &str, escape: impl Fn(char) -> String) -> String {
    text.chars().fold(String::with_capacity(text.len()), |mut escaped, character| {
        if is_command(character) {
            escaped.push_str(&escape(character));
        } else {
            escaped.push(character);
        }
        escaped
    })
}
