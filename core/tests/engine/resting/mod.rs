//! Every shape against every other.
