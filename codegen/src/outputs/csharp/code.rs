//! Lays C# out, since the generator cannot count on a formatter.

use crate::render::{self, LINE_WIDTH};

const INDENT: &str = "    ";

/// Lines of code, each with its indentation.
pub struct Code {
    lines: Vec<String>,
    depth: usize,
}

impl Code {
    /// Starts at the depth of a class's members.
    pub fn in_class() -> Self {
        Self { lines: Vec::new(), depth: 2 }
    }

    pub fn line(&mut self, text: impl AsRef<str>) {
        self.lines.push(INDENT.repeat(self.depth) + text.as_ref());
    }

    /// Writes items with commas between them, over as many lines as they need.
    pub fn list(&mut self, head: &str, items: &[String], tail: &str) {
        self.lines.push(list(&(INDENT.repeat(self.depth) + head), items, ",", tail));
    }

    pub fn documentation(&mut self, paragraphs: &[String]) {
        self.lines.push(documentation(paragraphs.to_vec(), self.depth));
    }

    /// Writes braces around what `body` writes.
    pub fn block(&mut self, body: impl FnOnce(&mut Self)) {
        self.line("{");
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line("}");
    }

    pub fn finish(self) -> String {
        self.lines.join("\n")
    }
}

/// `head` brings the indentation. Items that don't fit beside it go on the next line, or else on a line each.
fn list(head: &str, items: &[String], separator: &str, tail: &str) -> String {
    let together = items.join(&format!("{separator} "));
    let indent = format!("{}{INDENT}", &head[..head.len() - head.trim_start().len()]);
    if head.len() + together.len() + tail.len() <= LINE_WIDTH {
        format!("{head}{together}{tail}")
    } else if indent.len() + together.len() + tail.len() <= LINE_WIDTH {
        format!("{}\n{indent}{together}{tail}", head.trim_end())
    } else {
        format!("{}\n{indent}{}{tail}", head.trim_end(), items.join(&format!("{separator}\n{indent}")))
    }
}

/// [`list`] for templates. The separator is a comma unless one is given.
pub fn joined(items: Vec<String>, head: &str, tail: &str, separator: Option<&str>) -> String {
    list(head, &items, separator.unwrap_or(","), tail)
}

/// An XML doc comment: the first paragraph is its summary, and the others are its remarks.
pub fn documentation(paragraphs: Vec<String>, depth: usize) -> String {
    let prefix = format!("{}/// ", INDENT.repeat(depth));
    let (summary, remarks) = paragraphs.split_at(paragraphs.len().min(1));
    let elements = [("summary", summary), ("remarks", remarks)].into_iter().filter(|(_, text)| !text.is_empty());
    elements.map(|(tag, paragraphs)| element(tag, paragraphs, &prefix)).collect::<Vec<_>>().join("\n")
}

fn element(tag: &str, paragraphs: &[String], prefix: &str) -> String {
    let content = match paragraphs {
        [only] if prefix.len() + only.len() + 2 * tag.len() + "<></>".len() <= LINE_WIDTH => {
            return format!("{prefix}<{tag}>{only}</{tag}>");
        }
        [only] => render::wrap(only, prefix, LINE_WIDTH),
        _ => {
            paragraphs.iter().map(|it| element("para", std::slice::from_ref(it), prefix)).collect::<Vec<_>>().join("\n")
        }
    };
    format!("{prefix}<{tag}>\n{content}\n{prefix}</{tag}>")
}
