//! The limits of queries and sensors.
