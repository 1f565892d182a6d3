//! Queries and sensors, against brute force.
