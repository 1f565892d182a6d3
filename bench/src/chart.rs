//! A bar chart of the times on one thread, as SVG.

use crate::measure::Measurement;
use crate::report::fastest_rival;

/// In pixels.
const LABEL_WIDTH: f64 = 90.0;
const UNIT_WIDTH: f64 = 220.0;
const BAR_PITCH: f64 = 15.0;
const TOP: f64 = 36.0;
/// Longer bars are cut off here, as a ratio. Their figure still tells their length.
const LONGEST: f64 = 2.0;
/// One for each engine. They differ in lightness too.
const COLOURS: [&str; 3] = ["#0b5cad", "#e69f00", "#b8bec6"];

/// Each bar is a time over that of the fastest other engine than Detent.
pub fn svg(measurements: &[Measurement]) -> String {
    let rows: Vec<_> = measurements.iter().filter(|row| row.threads == 1).collect();
    let (mut marks, mut y) = (String::new(), TOP);
    for scene in rows.chunk_by(|a, b| a.scene == b.scene) {
        marks += &format!("<text x=\"8\" y=\"{}\" font-weight=\"bold\">{}</text>\n", y + 11.0, scene[0].scene);
        for (row, colour) in scene.iter().zip(COLOURS) {
            let unit = fastest_rival(measurements, row).unwrap_or(row).milliseconds_per_step;
            marks += &bar(row.engine, row.milliseconds_per_step / unit, y, colour);
            y += BAR_PITCH;
        }
        y += BAR_PITCH;
    }
    let (width, line) = (LABEL_WIDTH + LONGEST * UNIT_WIDTH + 100.0, LABEL_WIDTH + UNIT_WIDTH);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {y}\" width=\"{width}\" font-family=\"sans-serif\" font-size=\"12\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n\
         <text x=\"8\" y=\"20\">Time of a step on one thread, over that of the faster of Box3D and Rapier. Shorter is better.</text>\n\
         <path d=\"M{line} {TOP}V{y}\" stroke=\"#ccc\"/>\n{marks}</svg>\n"
    )
}

fn bar(engine: &str, ratio: f64, y: f64, colour: &str) -> String {
    let width = UNIT_WIDTH * ratio.min(LONGEST);
    let (height, label) = (BAR_PITCH - 2.0, LABEL_WIDTH + width + 5.0);
    format!(
        "<rect x=\"{LABEL_WIDTH}\" y=\"{y}\" width=\"{width:.0}\" height=\"{height}\" fill=\"{colour}\"/>\
         <text x=\"{label:.0}\" y=\"{}\">{engine} {ratio:.2}</text>\n",
        y + 11.0
    )
}
