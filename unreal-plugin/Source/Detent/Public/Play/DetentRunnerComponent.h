#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "Generated/DetentTypes.h"

#include "DetentRunnerComponent.generated.h"

class FDetentInputLatch;
class FDetentMatch;
class FDetentNodeCall;
class UDetentSubsystem;
struct FDetentMatchOptions;
struct FDetentPartKeys;

UENUM(BlueprintType)
enum class EDetentRunMode : uint8
{
	/** Every player is on this machine. */
	Offline,
	/** A rollback match between machines. */
	Networked,
	/** Every peer runs in this level, joined by a bad link, and Local Peer is shown. */
	SimulatedLink,
	/** Plays the file at Replay Path. */
	Replay,
	/** Offline, but it simulates every tick several times over, and reports any that comes out differently. */
	SyncTest
};

/** The keys of what an event is about. Each is 0 if there is no such thing, or if it had been removed before the step.
 */
USTRUCT(BlueprintType)
struct DETENT_API FDetentKeyPair
{
	GENERATED_BODY()

	FDetentKeyPair() = default;
	FDetentKeyPair(const FDetentPartKeys& A, const FDetentPartKeys& B, uint64 InJoint);

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 BodyA = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 BodyB = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 ColliderA = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 ColliderB = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 Joint = 0;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FDetentTickSignature, FDetentTick, Tick);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FDetentTickEventSignature, FDetentTick, Tick, const FDetentEvent&, Event, const FDetentKeyPair&, Keys);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FDetentEffectSignature, const FDetentEffect&, Effect, const FDetentKeyPair&, Keys);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FDetentPacketSignature, int32, Peer, const TArray<uint8>&, Bytes);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FDetentDesyncSignature, int64, TickNumber, const FString&, Message);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FDetentEndedSignature, EDetentEndReason, Reason, const FString&, Message);

/**
 * Runs a level as a rollback game. Give it the local input every frame, and put the game's rules in On Tick. It does
 * the session, replays, the sync test, the smoothing and the views. A level has one.
 */
UCLASS(ClassGroup = Detent, meta = (BlueprintSpawnableComponent, DisplayName = "Detent Runner"))
class DETENT_API UDetentRunnerComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	EDetentRunMode Mode = EDetentRunMode::Offline;

	/** Whether it starts at the end of its first frame. If not, the level stands still until Start. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	bool bAutoStart = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent", meta = (ClampMin = 1, ClampMax = 8))
	int32 PlayerCount = 1;

	/** What Set Input Struct takes. Without one, the input is the standard one, or Input Size bytes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	TObjectPtr<UScriptStruct> InputStruct;

	/**
	 * The session's settings. Game Hash is your game's version number, to which the level's and the prefabs' hashes
	 * are added. Sync Test counts only in that mode, where 0 stands for 7 ticks.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent")
	FDetentSessionSettings Settings;

	/** The peer of each player, in a networked or simulated match. Without it, player N is on peer N. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Network")
	TArray<int32> PlayerPeers;

	/** If not, packets go out through On Send Packet, and come in through Receive Packet. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Network")
	bool bUseUdp = true;

	/** Where this peer listens. With port 0, the system picks one. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Network", meta = (EditCondition = "bUseUdp"))
	FString LocalAddress = TEXT("0.0.0.0:7000");

	/** Where each peer listens, by its number. This peer's own is ignored. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Network", meta = (EditCondition = "bUseUdp"))
	TArray<FString> PeerAddresses;

	/** How bad the simulated link is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Network")
	FDetentLinkConditions LinkConditions;

	/** Whether Start records a replay into Replay Path. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Replay")
	bool bRecord = false;

	/** The file that is recorded or played. A relative path starts at the project's Saved/Detent. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Replay")
	FString ReplayPath = TEXT("Last.replay");

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Replay", meta = (ClampMin = 0))
	double ReplaySpeed = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Replay")
	bool bReplayPaused = false;

	/** Whether to draw the shown world's shapes, contacts and joints. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Debug")
	bool bDrawDebug = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Detent|Debug", meta = (EditCondition = "bDrawDebug"))
	FDetentDebugDrawSettings DebugDrawSettings;

	/**
	 * The game's rules: apply the tick's inputs, and the runner then steps. A rollback calls it again for the same
	 * tick, so it may read and change nothing but the Detent world. Blueprint variables and actors do not rewind.
	 */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentTickSignature OnTick;

	/** Each contact, trigger and broken joint of a step, in the same order on every peer. On Tick's rules hold. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentTickEventSignature OnTickEvent;

	/** For sounds and scores: each event is predicted once, and later confirmed or cancelled once. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentEffectSignature OnEffect;

	/** Without UDP: send these bytes to a peer, unreliably. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentPacketSignature OnSendPacket;

	/** Two simulations of a tick have differed. A match goes on until it is stopped. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentDesyncSignature OnDesync;

	/** The match or the replay has ended. For a replay, the reason is Left. */
	UPROPERTY(BlueprintAssignable, Category = "Detent|Events")
	FDetentEndedSignature OnEnded;

	UDetentRunnerComponent();

	/** Stops any run, and starts one in Mode from the level's start. If it fails, the log says why. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Runner")
	bool Start();

	/** Starts a match over UDP with one player on each peer. Addresses are such as "192.0.2.1:7000". */
	UFUNCTION(BlueprintCallable, Category = "Detent|Runner")
	bool StartNetworked(int32 LocalPeer, const FString& ListenAt, const TArray<FString>& Addresses);

	/** Leaves the match, and finishes its recording. The world stays as it is. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Runner")
	void Stop();

	/** Goes to a tick of the replay. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Runner")
	bool Seek(int64 TickNumber);

	/**
	 * Sets a local player's standard input, which holds until the next. A button that is down in any call reaches a
	 * tick. With no match running, it does nothing.
	 *
	 * @param Move X is to the right and Y is forward, each from -1 to 1.
	 * @param Aim Its roll is ignored.
	 * @param Buttons A bit for each of 16 buttons.
	 */
	UFUNCTION(BlueprintCallable, Category = "Detent|Runner")
	bool SetInput(int32 Player, FVector2D Move, FRotator Aim, int32 Buttons);

	/** Sets a local player's input from a value of Input Struct. Its booleans are buttons, as in Set Input. */
	UFUNCTION(BlueprintCallable, CustomThunk, Category = "Detent|Runner", meta = (CustomStructureParam = "Value"))
	bool SetInputStruct(int32 Player, const int32& Value);
	DECLARE_FUNCTION(execSetInputStruct);

	/** The same, for C++. */
	bool SetInputFromStruct(int32 Player, const UScriptStruct* Struct, const void* Value);

	/** Sets a local player's input from Input Size bytes. The bits that are set in Button Mask are buttons. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Runner", meta = (AutoCreateRefTerm = "ButtonMask"))
	bool SetInputBytes(int32 Player, const TArray<uint8>& Bytes, const TArray<uint8>& ButtonMask);

	/** Without UDP: hands in the bytes that a peer sent. */
	UFUNCTION(BlueprintCallable, Category = "Detent|Runner")
	void ReceivePacket(int32 Peer, const TArray<uint8>& Bytes);

	/** It is Ended before the start too. */
	UFUNCTION(BlueprintPure, Category = "Detent|Runner")
	EDetentSessionState GetState() const;

	/** The players who are on the shown peer. */
	UFUNCTION(BlueprintPure, Category = "Detent|Runner")
	TArray<int32> GetLocalPlayers() const;

	/** The shown peer's session, for pings, statistics and the confirmed tick. The runner updates and destroys it. */
	UFUNCTION(BlueprintPure, Category = "Detent|Runner")
	FDetentSession GetSession() const;

	/** The socket, for its address and those of peers who come later. */
	UFUNCTION(BlueprintPure, Category = "Detent|Runner")
	FDetentUdpTransport GetUdpTransport() const;

	/** The simulated link, to change or to stall. */
	UFUNCTION(BlueprintPure, Category = "Detent|Runner")
	FDetentSimulatedLink GetSimulatedLink() const;

	/** The replay, for its first and last ticks. */
	UFUNCTION(BlueprintPure, Category = "Detent|Runner")
	FDetentReplay GetReplay() const;

	/** A replay's seconds for each of the game's. */
	double GetReplayRate() const { return bReplayPaused ? 0 : ReplaySpeed; }

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	/** Null unless this is the level's runner. */
	UDetentSubsystem* FindSubsystem() const;
	FDetentMatch* FindMatch() const;
	FDetentInputLatch* FindInput(int32 Player) const;
	bool StartMatch(UDetentSubsystem& Subsystem);
	bool StartReplay(UDetentSubsystem& Subsystem) const;
	void DescribePlayers(FDetentMatchOptions& Options, FDetentNodeCall& Call) const;
	void DescribeInput(FDetentMatchOptions& Options, FDetentNodeCall& Call) const;
	void DescribeTransport(FDetentMatchOptions& Options) const;

	/** Where the booleans are in the bytes of Input Struct. */
	TArray<uint8> StructButtonMask;
};
