//! A profile as tables, for people.

use std::io::{self, Write};

use super::ProfileReport;

/// The length of the bar of a phase that takes the whole step, in characters.
const FULL_BAR: f64 = 40.0;

impl ProfileReport {
    pub fn write_table(&self, output: &mut impl Write) -> io::Result<()> {
        self.write_phases(output)?;
        writeln!(output, "\n{:<18} {:>10}", "at the end", "count")?;
        for (name, count) in &self.counters.0 {
            writeln!(output, "{:<18} {count:>10}", name.replace('_', " "))?;
        }
        writeln!(output, "\n{:<18} {:>10}", "memory", "kB")?;
        for &(name, bytes) in &self.memory_bytes.0 {
            writeln!(output, "{name:<18} {:>10.1}", bytes as f64 / 1e3)?;
        }
        Ok(())
    }

    fn write_phases(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "\n{:<18} {:>10} {:>7}", "phase", "ms a step", "share")?;
        for &(name, milliseconds) in &self.phases_ms.0 {
            let share = if self.ms_per_step > 0.0 { milliseconds / self.ms_per_step } else { 0.0 };
            let (name, bar) = (name.replace('_', " "), "#".repeat((share * FULL_BAR).round() as usize));
            let row = format!("{name:<18} {milliseconds:>10.4} {:>6.1}%  {bar}", share * 100.0);
            writeln!(output, "{}", row.trim_end())?;
        }
        writeln!(output, "{:<18} {:>10.4}", "whole step", self.ms_per_step)?;
        writeln!(output, "{:<18} {:>10.4}", "slowest step", self.slowest_step_ms)
    }
}
