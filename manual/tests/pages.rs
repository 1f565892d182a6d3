//! The manual's links lead somewhere, and each of its samples is checked, here or by a script in `ci/`.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeStream};
use std::fs;
use std::path::{Path, PathBuf};

/// The languages that `ci/test-c`, `ci/test-cpp` and so on compile, with the pages that they take them from.
const COMPILED_BY_SCRIPTS: [(&str, &[&str]); 7] = [
    ("c", &["c-api.md"]),
    ("cmake", &["cpp.md"]),
    ("cpp", &["cpp.md"]),
    ("csharp", &["csharp.md", "unity.md", "unity-components.md"]),
    ("kotlin", &["kotlin.md"]),
    ("kts", &["kotlin.md"]),
    ("swift", &["swift.md"]),
];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().into()
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain(["README.md", "examples/scenes/README.md"].map(|page| root().join(page))).collect()
}

fn events(page: &Path) -> Vec<Event<'static>> {
    let text = fs::read_to_string(page).unwrap();
    TextMergeStream::new(Parser::new_ext(&text, Options::ENABLE_TABLES)).map(Event::into_static).collect()
}

/// The language and the text of each block of code.
fn samples(page: &Path) -> Vec<(String, String)> {
    let sample = |pair: &[Event]| match pair {
        [Event::Start(Tag::CodeBlock(kind)), Event::Text(text)] => {
            let CodeBlockKind::Fenced(language) = kind else { panic!("{page:?} has code without a language: {text}") };
            Some((language.to_string(), text.to_string()))
        }
        _ => None,
    };
    events(page).windows(2).filter_map(sample).collect()
}

fn samples_in(language: &str, pages: &[PathBuf]) -> Vec<String> {
    let found = pages.iter().flat_map(|page| samples(page)).filter(|sample| sample.0 == language);
    let texts: Vec<_> = found.map(|sample| sample.1).collect();
    assert!(!texts.is_empty(), "there is no {language}");
    texts
}

fn links(page: &Path) -> Vec<String> {
    let link = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url.to_string()),
        _ => None,
    };
    events(page).into_iter().filter_map(link).filter(|link| !link.contains("://")).collect()
}

/// The anchors that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter(|line| line.starts_with('#')).filter_map(|line| line.split_once(' '));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !"-_".contains(letter);
    headings.map(|(_, title)| title.replace(' ', "-").replace(is_dropped, "")).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let is_broken = |page: &Path, link: &str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { page.into() } else { page.with_file_name(file) };
        !target.exists() || !anchor.is_empty() && !anchors(&target).iter().any(|known| known == anchor)
    };
    let all = pages().into_iter().flat_map(|page| links(&page).into_iter().map(move |link| (page.clone(), link)));
    assert_eq!(all.filter(|(page, link)| is_broken(page, link)).collect::<Vec<_>>(), []);
}

#[test]
fn the_readme_lists_every_page() {
    let readme = root().join("README.md");
    let listed: Vec<_> = links(&readme).iter().map(|link| root().join(link)).collect();
    let missing: Vec<_> = pages().into_iter().filter(|page| *page != readme && !listed.contains(page)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn no_sample_is_in_a_language_or_on_a_page_that_nothing_checks() {
    for page in pages() {
        let name = page.file_name().unwrap().to_str().unwrap();
        for (language, text) in samples(&page) {
            let is_checked = match language.as_str() {
                // The first is output, and `ci/test-manual` takes the second.
                "text" | "sh" | "json" | "toml" => true,
                "rust" => page.starts_with(root().join("docs")),
                _ => COMPILED_BY_SCRIPTS.iter().any(|(known, pages)| *known == language && pages.contains(&name)),
            };
            assert!(is_checked, "{name}: nothing compiles this {language:?}:\n{text}");
        }
    }
}

#[test]
fn every_sample_of_json_is_a_scene_that_plays() {
    for sample in samples_in("json", &pages()) {
        let mut scene = detent_scene::load(sample.as_bytes()).unwrap_or_else(|error| panic!("{error}: {sample}"));
        assert!((0..250).all(|_| scene.step().unwrap().is_empty()), "{sample}");
    }
}

#[test]
fn every_sample_of_toml_names_the_crates_where_they_are() {
    for sample in samples_in("toml", &pages()) {
        let manifest: toml::Table = sample.parse().unwrap();
        for (name, dependency) in manifest["dependencies"].as_table().unwrap() {
            let Some(path) = dependency.get("path") else { continue };
            let folder = root().join(Path::new(path.as_str().unwrap()).file_name().unwrap());
            let found: toml::Table = fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap();
            assert_eq!(found["package"]["name"].as_str(), Some(name.as_str()));
        }
    }
}
