//! The test files and samples of the specification's repository, `eoineoineoin/glTF_Physics`, which are not part of the
//! project. The expected figures follow from each file's contents.

use std::io::{Write, stderr};
use std::path::{Path, PathBuf};

use detent_core::BodyType;
use detent_core::EventType::{ContactBegin, TriggerEnter};
use detent_core::math::{Fix128, Vec3};
use detent_scene::Scene;

use super::support::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/gltf");

/// It writes past the test's captured output, so that a skip is seen.
fn is_absent() -> bool {
    let is_absent = !Path::new(FOLDER).is_dir();
    if is_absent {
        let thread = std::thread::current();
        let line = format!("skipped {}: there is no folder ../shared/gltf\n", thread.name().unwrap_or("a test"));
        stderr().write_all(line.as_bytes()).unwrap();
    }
    is_absent
}

fn open(name: &str) -> Scene {
    detent_scene::load_file(format!("{FOLDER}/RigidBodies_{name}.gltf")).unwrap_or_else(|it| panic!("{name}: {it}"))
}

fn files(is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let all = std::fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().path());
    let found: Vec<_> = all.filter(|path| is_wanted(&path.file_name().unwrap().to_string_lossy())).collect();
    assert!(!found.is_empty());
    found
}

fn watch(mut scene: Scene, steps: u32, mut check: impl FnMut(&Scene)) -> Scene {
    for _ in 0..steps {
        scene = stepped(scene, 1);
        check(&scene);
    }
    scene
}

fn dynamic_nodes(scene: &Scene) -> Vec<u32> {
    let is_dynamic = |handle| scene.world.body_def(handle).unwrap().body_type == BodyType::Dynamic;
    scene.bodies().iter().filter(|body| is_dynamic(body.handle)).map(|body| body.node.unwrap()).collect()
}

macro_rules! public_tests {
    ($(fn $name:ident() $body:block)*) => {$(
        #[test]
        fn $name() {
            if !is_absent() $body
        }
    )*};
}

public_tests! {
    fn each_type_of_collider_lands_on_each_other() {
        for path in files(|name| name.contains("ColliderTypeMatrix") && name.ends_with(".gltf")) {
            let scene = detent_scene::load_file(&path).unwrap();
            let [node] = dynamic_nodes(&scene)[..] else { panic!("{} has one dynamic body", path.display()) };
            // In these the geometry itself puts the origin of a resting body at y = 0, or under it.
            let low = [("_09", 0.0), ("_11", -0.5), ("_29", 0.0), ("_34", 0.0), ("_35", 0.0)];
            let rest = low.iter().find(|it| path.to_string_lossy().ends_with(&format!("{}.gltf", it.0))).map(|it| it.1);
            let end = watch(scene, 600, |scene| {
                let least = rest.map_or(0.0, |rest| rest - 0.03);
                assert!(position(scene, node)[1] > least, "{} at tick {}", path.display(), scene.world.tick());
            });
            assert!(velocity(&end, node)[1].abs() < 0.1, "{}", path.display());
            rest.into_iter().for_each(|rest| assert_near([position(&end, node)[1]], [rest], 0.001));
        }
    }

    fn filters_let_bodies_through() {
        let scene = stepped(open("CollisionFilter_00"), 300);
        assert_near([position(&scene, 0)[1]], [1.0], 0.01);
        assert!(position(&scene, 1)[1] < -50.0);
        let scene = stepped(open("CollisionFilter_02"), 300);
        let heights = [0, 3].map(|node| position(&scene, node)[1]);
        assert_near([heights[0].min(heights[1]), heights[0].max(heights[1])], [-0.5, 1.5], 0.01);
    }

    fn a_weld_holds_and_a_slider_slides() {
        watch(open("Joint_00"), 300, |scene| assert_near(position(scene, 3), [0.0, -1.0, 0.0], 0.005));
        assert_near(position(&stepped(open("Joint_05"), 300), 3), [2_f64.sqrt(), -(2_f64.sqrt()), 0.0], 0.005);
    }

    fn a_cube_swings_by_its_corner() {
        for name in ["Joint_01", "Joint_02", "Joint_04"] {
            let mut fastest = 0_f64;
            watch(open(name), 600, |scene| {
                let corner = pose(scene, 3).transform_point(Vec3::splat(Fix128::HALF));
                assert_near(floats(corner), [0.5, -0.5, 0.5], 0.005);
                fastest = fastest.max(length(spin(scene, 3)));
            });
            assert!(fastest > 1.0, "{name}");
        }
    }

    fn a_rope_holds_within_a_metre() {
        let mut longest = 0_f64;
        watch(open("Joint_07"), 600, |scene| {
            let joint = scene.world.joint_def(scene.joint_handles().next().unwrap()).unwrap();
            let [first, second] = [0, 1].map(|side| {
                let body = scene.world.body_def(joint.bodies[side]).unwrap();
                body.position + body.rotation.rotate(joint.anchors[side])
            });
            longest = longest.max(length(floats(second - first)));
        });
        assert_near([longest], [1.0], 0.01);
    }

    fn a_wheel_turns_in_its_place() {
        let [_, driven] = ["Joint_08", "Joint_09"].map(|name| {
            let mut fastest = 0_f64;
            let end = watch(open(name), 600, |scene| {
                assert_near(position(scene, 3), [1.0, 0.0, 0.0], 0.005);
                fastest = fastest.max(length(spin(scene, 3)));
            });
            assert!(fastest > 0.5, "{name}");
            end
        });
        assert_near(spin(&driven, 3), [std::f64::consts::FRAC_PI_2, 0.0, 0.0], 0.002);
    }

    fn materials_bounce_and_grip() {
        let mut rises = [0_f64; 2];
        watch(open("Materials_00"), 180, |scene| rises = [0, 1].map(|it| rises[it].max(velocity(scene, it as u32)[1])));
        // They fall 4 m. Both balls ask for the maximum, so node 0, which has no restitution, takes the floor's 0.5.
        assert_near(rises.map(|rise| rise / (2.0 * 9.81 * 4.0_f64).sqrt()), [0.5, 1.0], 0.02);
        let scene = stepped(open("Materials_02"), 90);
        let speeds = [0, 1].map(|node| length(velocity(&scene, node)));
        assert!(speeds[0] > 2.0 && speeds[1] < 0.01, "{speeds:?}");
    }

    fn motions_start_as_the_file_says() {
        let only = |name| {
            let scene = stepped(open(name), 60);
            let node = dynamic_nodes(&scene)[0];
            (velocity(&scene, node), spin(&scene, node))
        };
        assert_eq!(only("MotionProperties_00"), ([0.0; 3], [0.0; 3]));
        assert_near(only("MotionProperties_01").0, [1.0, 0.0, 0.0], 1e-6);
        assert_near(only("MotionProperties_03").0, [1.0, 0.0, 0.0], 1e-6);
        assert_near(only("MotionProperties_02").1, [1.0, 0.0, 0.0], 1e-6);
        let scene = stepped(open("MotionProperties_05"), 300);
        let mut bodies = scene.body_handles().map(|body| scene.world.body_def(body).unwrap());
        assert_eq!(bodies.find(|it| it.body_type == BodyType::Kinematic).unwrap().position.y, Fix128::HALF);
    }

    fn momentum_is_kept() {
        let momentum = |scene: &Scene| {
            let mass = |node| scene.world.body_def(body(scene, node)).unwrap().mass.unwrap().to_f64();
            dynamic_nodes(scene).into_iter().map(|node| mass(node) * length(velocity(scene, node))).sum::<f64>()
        };
        let scene = stepped(open("MotionProperties_06"), 300);
        assert_near([momentum(&scene)], [505.0], 0.01);
        assert!(dynamic_nodes(&scene).into_iter().all(|node| length(velocity(&scene, node)) > 2.0));
    }

    fn the_exports_from_blender_run_without_a_warning() {
        for (name, event_type) in [("ShapeTypes", ContactBegin), ("JointTypes", ContactBegin), ("Triggers", TriggerEnter)] {
            let (scene, mut count) = (detent_scene::load_file(format!("{FOLDER}/{name}.glb")).unwrap(), 0);
            assert_eq!(scene.notes(), []);
            watch(scene, 600, |scene| count += scene.world.events().filter(|it| it.event_type == event_type).count());
            assert!(count > 0, "{name}");
        }
    }

    fn every_file_converts_to_the_same_bits() {
        for path in files(|name| name.ends_with(".glb") || name.ends_with(".gltf")) {
            let text = detent_scene::convert_file(&path, &Default::default()).unwrap().text;
            let scenes = [detent_scene::load_file(&path), detent_scene::load(text.as_bytes())];
            let [direct, converted] = scenes.map(|scene| stepped(scene.unwrap(), 30));
            assert_eq!((direct.world.checksum(), direct.bodies()), (converted.world.checksum(), converted.bodies()));
        }
    }
}
