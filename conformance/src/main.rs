//! Writes the files of answers, and the stored files of any new format version.

fn main() -> detent_conformance::stored::Result<()> {
    detent_conformance::files().into_iter().try_for_each(|(path, text)| std::fs::write(path, text))?;
    detent_conformance::stored::write_missing()
}
