//! Hands the target that `DETENT_FUZZ_TARGET` names to libFuzzer. `fuzz/run` builds and runs it.
//!
//! A panic does not end the search. The shortest input for each place that panics is kept in `DETENT_FUZZ_FOLDER`.
#![no_main]

use detent_fuzz::{Dice, TARGETS, Target};
use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::{env, fs, panic};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = env::var("DETENT_FUZZ_TARGET").expect("DETENT_FUZZ_TARGET names a target");
    TARGETS.into_iter().find(|target| target.name == name).expect("there is such a target")
});
static FOLDER: LazyLock<PathBuf> =
    LazyLock::new(|| env::var("DETENT_FUZZ_FOLDER").expect("DETENT_FUZZ_FOLDER names a folder").into());
/// The place and the message of the first panic of this input. The C API catches it, and the target then panics too.
static FIRST_PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);

fn start() {
    for (index, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(FOLDER.join(format!("corpus/seed-{index}")), seed).unwrap();
    }
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|it| format!("{}-{}", it.file().replace('/', "-"), it.line()));
        FIRST_PANIC.lock().unwrap().get_or_insert((place.unwrap_or_default(), panic.to_string()));
    }));
}

fn keep(input: &[u8], place: &str, message: &str) {
    let path = FOLDER.join(format!("findings/panic-{place}"));
    let known_length = fs::metadata(&path).map(|known| known.len()).inspect_err(|_| eprintln!("FOUND {message}"));
    if known_length.ok().is_none_or(|known| (input.len() as u64) < known) {
        fs::write(path, input).unwrap();
    }
}

fuzz_target!(init: start(), |input: &[u8]| -> Corpus {
    let _ = panic::catch_unwind(|| (TARGET.run)(input));
    let Some((place, message)) = FIRST_PANIC.lock().unwrap().take() else { return Corpus::Keep };
    keep(input, &place, &message);
    Corpus::Reject
});

fuzz_mutator!(|room: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut dice = Dice::new(seed.into());
    let changed = if dice.one_in(8) { None } else { (TARGET.mutate)(&room[..size], &mut dice) };
    match changed.filter(|changed| changed.len() <= max_size) {
        Some(changed) => {
            room[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => fuzzer_mutate(room, size, max_size),
    }
});
