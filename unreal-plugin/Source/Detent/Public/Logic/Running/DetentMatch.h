#pragma once

#include "Logic/Running/DetentContent.h"
#include "Logic/Running/DetentInputLatch.h"
#include "Logic/Running/DetentRunner.h"
#include "Logic/Running/DetentTransport.h"

#include <optional>

struct FDetentMatchOptions
{
	/** One player, offline, with the library's defaults. */
	FDetentMatchOptions();

	/** `game_hash` is the game's version, to which the match adds the level's and the prefabs' hashes. */
	DetentSessionSettings Settings{};

	/** The peer of each player. */
	std::vector<uint32_t> PlayerPeers{0};

	/** Whether peers on other machines keep time with it, so that it must neither pause nor slow down. */
	bool bIsNetworked = false;

	/** With it, every peer runs in this process, and `local_peer` is the one that is shown. */
	std::optional<DetentLinkConditions> Link;

	/** With it, packets go over UDP from this address. With neither, they go through the game. */
	std::optional<std::string> UdpAddress;

	/** By peer. One that is empty or missing is answered wherever it connects from. */
	std::vector<std::string> PeerAddresses;
};

/** Runs a session: offline, as a sync test, networked, or with all its peers on a simulated link. */
class FDetentMatch final : public FDetentRunner
{
public:
	explicit FDetentMatch(IDetentGame& InGame) : FDetentRunner(InGame), Transport(InGame) {}

	/** If it fails, it tells the game why, and the match must be dropped. */
	bool Start(const FDetentContent& Content, const FDetentMatchOptions& Options);

	virtual void Update(double Seconds) override;
	virtual void Stop() override;
	virtual DetentWorld GetShownWorld() const override { return Peers.front().World; }
	virtual DetentSessionState GetState() const override;
	virtual std::string GetEndMessage() const override;

	DetentSession GetShownSession() const { return Peers.front().Session; }
	const FDetentTransport& GetTransport() const { return Transport; }

	/** Null, with an error for the game, if the match has no such player. */
	FDetentInputLatch* FindInput(int64_t Player);

private:
	struct FPeer
	{
		uint32_t Number = 0;
		FDetentOwnedWorld World;
		TDetentOwned<DetentSession, detent_session_destroy> Session;
	};

	struct FPlayer
	{
		/** That of the session which takes the input. */
		uint32_t Peer;
		FDetentInputLatch Input;
	};

	bool AddPeer(uint32_t Number, const FDetentContent& Content, const FDetentMatchOptions& Options);
	const FPeer* FindPeer(uint32_t Number) const;
	bool OpenTransport(const FDetentMatchOptions& Options);
	bool UpdatePeer(const FPeer& Peer, double Seconds);
	bool SimulateDueTicks(const FPeer& Peer);
	void ReadFrame();

	/** The shown one is first. */
	std::vector<FPeer> Peers;
	std::vector<FPlayer> Players;
	FDetentTransport Transport;
	bool bIsStopped = false;
	bool bHasReportedDesync = false;
};
