//! The C# SDK: csbindgen's imports, the classes over them, and their tests.

mod calls;
mod code;
mod fields;
mod imports;
mod members;
mod names;
mod types;
mod vectors;

use super::{File, Output, Source};
use crate::render;
use crate::sdk::{Class, ClassKind, LIBRARY, Sdk};
use anyhow::{Context, Result};
use minijinja::{Environment, Value, context};

const LIBRARY_FOLDER: &str = "sdk-csharp/src/Generated";
const TESTS_FOLDER: &str = "sdk-csharp/tests/Behaviour/Generated";
const LAYOUTS_FOLDER: &str = "sdk-csharp/tests/Layouts/Generated";

pub const OUTPUT: Output =
    Output { name: "the C# SDK", folders: &[LIBRARY_FOLDER, TESTS_FOLDER, LAYOUTS_FOLDER], generate };

fn generate(source: Source) -> Result<Vec<File>> {
    let sdk = Sdk::new(source.api, &names::SPELLING)?;
    let generator = Generator::new(source, &sdk);
    let mut files = vec![File { path: format!("{LIBRARY_FOLDER}/Imports.cs"), text: imports::generate(source, &sdk)? }];
    for class in &sdk.classes {
        files.extend(generator.class_files(class).with_context(|| format!("in the class `{}`", class.name))?);
    }
    for array in fields::inline_arrays(&sdk)? {
        files.push(generator.file(LIBRARY_FOLDER, &array.name, "inline_array", context!(array))?);
    }
    files.push(generator.file(TESTS_FOLDER, "MathsFunctions", "maths_functions", vectors::context(&sdk)?)?);
    files.push(generator.layout_tests()?);
    Ok(files)
}

struct Generator<'a> {
    sdk: &'a Sdk,
    templates: Environment<'static>,
}

impl<'a> Generator<'a> {
    fn new(source: Source, sdk: &'a Sdk) -> Self {
        let mut templates = render::templates(source.root);
        templates.add_filter("constant_name", |name: &str| names::constant(name));
        templates.add_filter("documentation", code::documentation);
        templates.add_filter("joined", code::joined);
        Self { sdk, templates }
    }

    fn class_files(&self, class: &Class) -> Result<Vec<File>> {
        let name = class.name.as_str();
        let context = context! {
            class,
            constants => if name == LIBRARY { self.sdk.constants.as_slice() } else { &[] },
            fields => fields::of(class, self.sdk)?,
            members => members::of(class, self.sdk)?,
            has_own_text => members::has_own_text(class),
        };
        let file = |name: &str, template| self.file(LIBRARY_FOLDER, name, template, context.clone());
        Ok(match class.kind {
            ClassKind::Enum | ClassKind::Flags => vec![file(name, "enum")?],
            ClassKind::Resource => vec![file(name, "resource")?],
            ClassKind::Handle => vec![file(name, "bound")?, file(&format!("{name}Handle"), "handle")?],
            ClassKind::Struct => vec![file(name, "struct")?],
            ClassKind::Definition => vec![file(name, "definition")?],
            ClassKind::Namespace => vec![file(name, "static_class")?],
        })
    }

    fn layout_tests(&self) -> Result<File> {
        let structs = self.sdk.classes.iter().filter(|class| class.layout.is_some());
        let structs = structs.map(|class| Ok(context!(class, fields => fields::of(class, self.sdk)?)));
        self.file(LAYOUTS_FOLDER, "Structs", "layouts", context!(structs => structs.collect::<Result<Vec<_>>>()?))
    }

    fn file(&self, folder: &str, name: &str, template: &str, context: Value) -> Result<File> {
        let text = render::text(&self.templates, &format!("csharp/{template}.cs.jinja"), context)?;
        Ok(File { path: format!("{folder}/{name}.cs"), text: render::tidy(&text) })
    }
}
