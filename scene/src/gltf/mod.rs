//! Reads glTF files with `KHR_physics_rigid_bodies` and `KHR_implicit_shapes`.
//!
//! A file is translated into the text of a scene file, which is then loaded as any other. So `detent convert` cannot
//! differ from a direct load. The JSON is read here and not by the `gltf` crate, which rounds each number to a 32-bit float.

// Each module imports only from those above it.
mod fault;
mod text;
mod values;

mod affine;
mod container;

mod document;
mod extensions;

mod indices;
mod parse;

mod buffers;
mod tree;

mod accessors;

mod triangles;

mod implicit;

mod axes;
mod filters;
mod materials;
mod shapes;

mod roles;

mod motion;

mod bodies;
mod joints;

mod origins;

pub use container::{SIGNATURE, split};

use detent_core::math::{Fix128, Vec3};

use self::accessors::Accessors;
use self::axes::Axes;
use self::bodies::Bodies;
use self::buffers::Buffers;
use self::document::Document;
use self::fault::{of_file, problem};
use self::joints::Joints;
use self::origins::Origins;
use self::roles::Roles;
use self::text::{Fields, lines, quoted, vector};
use self::tree::Tree;
use self::triangles::Meshes;
use crate::error::{Problem, Result, excerpt};
use crate::json::{self, Node, Object};
use crate::limits::MAX_SCENE_BYTES;
use crate::options::LoadOptions;
use crate::read::{self, FORMAT, SCENE_VERSION};
use crate::scene::Scene;

/// In m/s².
const GRAVITY: Fix128 = Fix128::from_ratio(981, 100);

/// A scene file, and what it loads as.
#[derive(Debug)]
#[non_exhaustive]
pub struct Conversion {
    /// The file's JSON.
    pub text: String,
    /// The scene at tick 0, with the [notes](Scene::notes) on its glTF file.
    pub scene: Scene,
}

/// `chunk` is the binary part of a `.glb`.
pub fn convert(top: &Object, chunk: Option<&[u8]>, options: &LoadOptions) -> Result<Conversion> {
    let (document, mut notes) = parse::document(top)?;
    let (text, origins) = translate(&document, chunk, options, &mut notes)?;
    // It may be large, and so may the scene.
    drop(document);
    if text.len() as u64 > MAX_SCENE_BYTES {
        return Err(of_file(format!("its physics takes more than the {MAX_SCENE_BYTES} bytes that a scene can have")));
    }
    let written = json::parse(text.as_bytes()).and_then(Node::tagged_object);
    let scene = written.and_then(|top| read::scene(&top)).map_err(|error| origins.blame(error))?;
    Ok(Conversion { text, scene: Scene { is_from_gltf: true, notes, ..scene } })
}

fn translate(
    document: &Document,
    chunk: Option<&[u8]>,
    options: &LoadOptions,
    notes: &mut Vec<Problem>,
) -> Result<(String, Origins)> {
    let tree = Tree::new(document)?;
    let buffers = Buffers::find(&document.buffers, chunk, options.folder.as_deref())?;
    let meshes = Meshes { document, tree: &tree, accessors: Accessors::new(document, buffers) };
    let axes = Axes::new(options.axes);
    let has_physics =
        document.nodes.iter().zip(&tree.is_shown).any(|(it, &is_shown)| is_shown && !it.physics().is_empty());
    let roles = match (has_physics, options.static_level) {
        (true, _) => Roles::of_physics(document, &tree, notes)?,
        (false, true) => Roles::of_level(document, &tree),
        (false, false) => return Err(of_file(lack_of_physics(document))),
    };
    let bodies = Bodies::write(&meshes, &roles, axes, notes)?;
    let joints = Joints::write(document, &tree, &roles, axes, notes)?;
    if !document.animations.is_empty() {
        notes.push(problem("animations", "are not played"));
    }
    let text = scene_text(&bodies, &joints, axes);
    Ok((text, Origins::new(bodies, joints)))
}

fn lack_of_physics(document: &Document) -> String {
    let is_of_physics = |name: &&String| ["physics", "rigid_bod", "colli"].iter().any(|word| name.contains(word));
    let other = document.extensions_used.iter().filter(|name| *name != "KHR_physics_rigid_bodies").find(is_of_physics);
    let aside = other.map(|name| format!(", and Detent does not read {}", excerpt(name))).unwrap_or_default();
    format!(
        "no node of this glTF file's scene has KHR_physics_rigid_bodies{aside}; \
         to load its meshes as a static level, ask for that with --static-level or `static_level`"
    )
}

fn scene_text(bodies: &Bodies, joints: &Joints, axes: Axes) -> String {
    let config = Fields::default().with("gravity", vector(axes.vector(-Vec3::Y * GRAVITY)));
    let mut text =
        format!("{{\n  \"format\": {},\n  \"version\": {SCENE_VERSION},\n  \"config\": {config}", quoted(FORMAT));
    let lists = [
        ("materials", &bodies.materials.items),
        ("material_pairs", &bodies.materials.pairs),
        ("bodies", &bodies.items),
        ("joints", &joints.items),
        ("shapes", &bodies.shapes),
    ];
    for (name, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        text.extend([",\n  ", &quoted(name), ": ", &lines(items)]);
    }
    text + "\n}\n"
}
