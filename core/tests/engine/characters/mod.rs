//! Characters against known answers.
