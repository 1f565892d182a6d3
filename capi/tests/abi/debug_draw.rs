//! Debug drawing, against the engine's.
