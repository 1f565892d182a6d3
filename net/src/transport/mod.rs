//! Ways to carry a session's packets. A game with a transport of its own needs none of them.

mod conditions;
mod simulated;
mod udp;

pub use conditions::LinkConditions;
pub use simulated::SimulatedLink;
pub use udp::UdpTransport;
