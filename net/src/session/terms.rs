//! What peers must agree on before the first tick.

use super::report::{EndReason, Ending};
use super::settings::SessionSettings;
use borsh::{BorshDeserialize, BorshSerialize};
use detent_core::{SEMANTICS_ID, World};

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Terms {
    /// The law id covers it. It is here to name the cause.
    semantics_id: u32,
    law_id: [u8; 32],
    checksum: u64,
    input_size: u32,
    game_hash: u64,
    player_peers: Vec<u32>,
}

impl Terms {
    pub fn new(world: &World, settings: &SessionSettings) -> Self {
        Self {
            semantics_id: SEMANTICS_ID,
            law_id: world.law_id(),
            checksum: world.checksum(),
            input_size: settings.input_size,
            game_hash: settings.game_hash,
            player_peers: settings.player_peers.clone(),
        }
    }

    /// The refusal of a peer's terms, unless they are the same. Causes come before what follows from them.
    pub fn refusal(&self, peer: u32, theirs: &Self) -> Option<Ending> {
        let differ = |reason, what: &str, value: fn(&Self) -> String| {
            let (theirs, ours) = (value(theirs), value(self));
            (theirs != ours)
                .then(|| Ending::new(reason, format!("peer {peer} has {what}: {theirs}, against {ours} here")))
        };
        differ(EndReason::OtherLaw, "another law id, from another semantics id", |terms| terms.semantics_id.to_string())
            .or_else(|| {
                differ(EndReason::OtherLaw, "another law id, from other settings of the world", Self::short_law)
            })
            .or_else(|| differ(EndReason::OtherGame, "another game hash", |terms| format!("{:#x}", terms.game_hash)))
            .or_else(|| differ(EndReason::OtherInputSize, "another input size", |terms| terms.input_size.to_string()))
            .or_else(|| {
                differ(EndReason::OtherPlayers, "other player peers", |terms| format!("{:?}", terms.player_peers))
            })
            .or_else(|| {
                differ(EndReason::OtherWorld, "another starting checksum", |it| format!("{:016x}", it.checksum))
            })
    }

    fn short_law(&self) -> String {
        hex::encode(&self.law_id[..16])
    }
}
