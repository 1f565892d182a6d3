#include "Play/DetentRunnerComponent.h"

#include "Blueprint/DetentLog.h"
#include "Blueprint/DetentNodeCall.h"
#include "Blueprint/DetentStructBytes.h"
#include "Blueprint/DetentStructPin.h"
#include "Blueprint/DetentUnits.h"
#include "GameFramework/Actor.h"
#include "Misc/FileHelper.h"
#include "Play/DetentButtonMask.h"
#include "Play/DetentFiles.h"
#include "Play/DetentSubsystem.h"
#include "UObject/Class.h"
#include "UObject/ScriptMacros.h"

FDetentKeyPair::FDetentKeyPair(const FDetentPartKeys& A, const FDetentPartKeys& B, uint64 InJoint)
	: BodyA(static_cast<int64>(A.Body)),
	  BodyB(static_cast<int64>(B.Body)),
	  ColliderA(static_cast<int64>(A.Collider)),
	  ColliderB(static_cast<int64>(B.Collider)),
	  Joint(static_cast<int64>(InJoint))
{
}

UDetentRunnerComponent::UDetentRunnerComponent()
{
	// A ping of 100 ms, which is enough to make rollbacks common.
	LinkConditions.Latency = 0.05;
	LinkConditions.Jitter = 0.01;
	LinkConditions.Loss = 0.05;
	// The engine's debug lines are far dearer than the library's.
	DebugDrawSettings.MaxLines = 50000;
}

bool UDetentRunnerComponent::Start()
{
	UDetentSubsystem* Subsystem = UDetentSubsystem::Find(this);
	if (Subsystem != nullptr && Subsystem->GetRunnerComponent() == nullptr)
	{
		// Another actor's BeginPlay may come before this one's.
		Subsystem->AddRunner(*this);
	}
	if (FindSubsystem() == nullptr)
	{
		DetentLog::Error(TEXT("Start"), GetOwner(), TEXT("this is not the runner of a level that is playing"));
		return false;
	}
	return Mode == EDetentRunMode::Replay ? StartReplay(*Subsystem) : StartMatch(*Subsystem);
}

bool UDetentRunnerComponent::StartNetworked(int32 LocalPeer, const FString& ListenAt, const TArray<FString>& Addresses)
{
	Mode = EDetentRunMode::Networked;
	bUseUdp = true;
	Settings.LocalPeer = LocalPeer;
	LocalAddress = ListenAt;
	PeerAddresses = Addresses;
	PlayerCount = Addresses.Num();
	PlayerPeers.Reset();
	return Start();
}

void UDetentRunnerComponent::Stop()
{
	if (UDetentSubsystem* Subsystem = FindSubsystem())
	{
		Subsystem->Stop();
	}
}

bool UDetentRunnerComponent::Seek(int64 TickNumber)
{
	UDetentSubsystem* Subsystem = FindSubsystem();
	return Subsystem != nullptr && Subsystem->Seek(TickNumber);
}

bool UDetentRunnerComponent::SetInput(int32 Player, FVector2D Move, FRotator Aim, int32 Buttons)
{
	using DetentUnits::EQuantity;
	FDetentInputLatch* Latch = FindInput(Player);
	if (Latch == nullptr)
	{
		return false;
	}
	if (!FMath::IsFinite(Move.X + Move.Y + Aim.Pitch + Aim.Yaw))
	{
		DetentLog::Error(TEXT("Set Input"), GetOwner(), TEXT("Move and Aim must be finite"));
		return false;
	}
	// A control rotation that looks down has a pitch of 270 to 360 degrees.
	const FRotator Normalized = Aim.GetNormalized();
	const DetentStandardInput Input{DetentUnits::FromUnreal(Move.X, EQuantity::Plain).ToNative(),
		DetentUnits::FromUnreal(Move.Y, EQuantity::Plain).ToNative(),
		DetentUnits::FromUnreal(Normalized.Yaw, EQuantity::Angle).ToNative(),
		DetentUnits::FromUnreal(Normalized.Pitch, EQuantity::Angle).ToNative(), static_cast<uint32_t>(Buttons)};
	return DetentLog::Succeeded(Latch->Set(Input), TEXT("Set Input"), GetOwner());
}

DEFINE_FUNCTION(UDetentRunnerComponent::execSetInputStruct)
{
	P_GET_PROPERTY(FIntProperty, Player);
	const FDetentStructPin Value(Stack);
	P_FINISH;

	P_NATIVE_BEGIN;
	*static_cast<bool*>(RESULT_PARAM) = P_THIS->SetInputFromStruct(Player, Value.GetStruct(), Value.GetValue());
	P_NATIVE_END;
}

bool UDetentRunnerComponent::SetInputFromStruct(int32 Player, const UScriptStruct* Struct, const void* Value)
{
	TArray<uint8> Bytes;
	FString Error = TEXT("the value must be of the runner's Input Struct, which is ") + GetNameSafe(InputStruct);
	if (Struct == nullptr || Struct != InputStruct || !DetentStructBytes::Write(Struct, Value, Bytes, Error))
	{
		DetentLog::Error(TEXT("Set Input Struct"), GetOwner(), Error);
		return false;
	}
	return SetInputBytes(Player, Bytes, StructButtonMask);
}

bool UDetentRunnerComponent::SetInputBytes(int32 Player, const TArray<uint8>& Bytes, const TArray<uint8>& ButtonMask)
{
	FDetentInputLatch* Latch = FindInput(Player);
	return Latch != nullptr &&
		DetentLog::Succeeded(Latch->Set({Bytes.GetData(), static_cast<size_t>(Bytes.Num())},
								 {ButtonMask.GetData(), static_cast<size_t>(ButtonMask.Num())}),
			TEXT("Set Input"), GetOwner());
}

void UDetentRunnerComponent::ReceivePacket(int32 Peer, const TArray<uint8>& Bytes)
{
	// Packets may well come before the start, or after the end.
	if (const FDetentMatch* Match = FindMatch())
	{
		FDetentNodeCall Call(TEXT("Receive Packet"), this);
		Call.CheckCount(Peer, TEXT("Peer"));
		if (Call.IsSound())
		{
			Call.Accept(detent_session_push_packet(Match->GetShownSession(), Peer, Bytes.GetData(), Bytes.Num()));
		}
	}
}

EDetentSessionState UDetentRunnerComponent::GetState() const
{
	const FDetentRunner* Run = FindSubsystem() != nullptr ? FindSubsystem()->GetRun() : nullptr;
	return Run != nullptr ? static_cast<EDetentSessionState>(Run->GetState()) : EDetentSessionState::Ended;
}

TArray<int32> UDetentRunnerComponent::GetLocalPlayers() const
{
	TArray<int32> Players;
	const FDetentMatch* Match = FindMatch();
	DetentPlayerInfo Info{};
	for (int32 Player = 0; Match != nullptr &&
		 detent_session_get_player(Match->GetShownSession(), Player, &Info, sizeof(Info)) == DETENT_STATUS_OK;
		 ++Player)
	{
		if (Info.is_local != 0)
		{
			Players.Add(Player);
		}
	}
	return Players;
}

FDetentSession UDetentRunnerComponent::GetSession() const
{
	return FindMatch() != nullptr ? FDetentSession(FindMatch()->GetShownSession()) : FDetentSession();
}

FDetentUdpTransport UDetentRunnerComponent::GetUdpTransport() const
{
	return FindMatch() != nullptr ? FDetentUdpTransport(FindMatch()->GetTransport().GetUdp()) : FDetentUdpTransport();
}

FDetentSimulatedLink UDetentRunnerComponent::GetSimulatedLink() const
{
	return FindMatch() != nullptr ? FDetentSimulatedLink(FindMatch()->GetTransport().GetLink())
								  : FDetentSimulatedLink();
}

FDetentReplay UDetentRunnerComponent::GetReplay() const
{
	const FDetentPlayback* Playback = FindSubsystem() != nullptr ? FindSubsystem()->GetPlayback() : nullptr;
	return Playback != nullptr ? FDetentReplay(Playback->GetReplay()) : FDetentReplay();
}

void UDetentRunnerComponent::BeginPlay()
{
	// It comes first, since the base calls a Blueprint's BeginPlay, which may call Start.
	if (UDetentSubsystem* Subsystem = UDetentSubsystem::Find(this); Subsystem != nullptr && FindSubsystem() == nullptr)
	{
		Subsystem->AddRunner(*this);
	}
	Super::BeginPlay();
}

void UDetentRunnerComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	if (UDetentSubsystem* Subsystem = FindSubsystem())
	{
		Subsystem->RemoveRunner(*this);
	}
	Super::EndPlay(EndPlayReason);
}

UDetentSubsystem* UDetentRunnerComponent::FindSubsystem() const
{
	UDetentSubsystem* Subsystem = UDetentSubsystem::Find(this);
	return Subsystem != nullptr && Subsystem->GetRunnerComponent() == this ? Subsystem : nullptr;
}

FDetentMatch* UDetentRunnerComponent::FindMatch() const
{
	return FindSubsystem() != nullptr ? FindSubsystem()->GetMatch() : nullptr;
}

FDetentInputLatch* UDetentRunnerComponent::FindInput(int32 Player) const
{
	return FindMatch() != nullptr && GetState() != EDetentSessionState::Ended ? FindMatch()->FindInput(Player)
																			  : nullptr;
}

bool UDetentRunnerComponent::StartMatch(UDetentSubsystem& Subsystem)
{
	constexpr uint32_t DefaultSyncTestTicks = 7;
	FDetentNodeCall Call(TEXT("Start"), GetOwner());
	Settings.CheckRanges(Call, TEXT("Settings"));
	if (!Call.IsSound())
	{
		return false;
	}
	FDetentMatchOptions Options;
	Options.Settings = Settings.ToNative();
	const uint32_t SyncTestTicks = Settings.SyncTest > 0 ? Options.Settings.sync_test : DefaultSyncTestTicks;
	Options.Settings.sync_test = Mode == EDetentRunMode::SyncTest ? SyncTestTicks : 0;
	DescribePlayers(Options, Call);
	DescribeInput(Options, Call);
	DescribeTransport(Options);
	if (!Call.IsSound() || !Subsystem.StartMatch(Options))
	{
		return false;
	}
	StructButtonMask = DetentButtonMask::Make(InputStruct);
	if (bRecord)
	{
		// A match is worth playing without its recording.
		const FString Path = DetentFiles::PrepareForWriting(ReplayPath);
		DetentLog::Succeeded(detent_session_start_recording_to_file(GetSession().ToNative(), TCHAR_TO_UTF8(*Path)),
			TEXT("Recording"), GetOwner());
	}
	return true;
}

bool UDetentRunnerComponent::StartReplay(UDetentSubsystem& Subsystem) const
{
	if (!Subsystem.MayControlRun(TEXT("Start")))
	{
		return false;
	}
	// The match may be recording this very file.
	Subsystem.Stop();
	const FString Path = DetentFiles::Resolve(ReplayPath);
	TArray<uint8> Replay;
	if (!FFileHelper::LoadFileToArray(Replay, *Path))
	{
		DetentLog::Error(TEXT("Start"), GetOwner(), TEXT("cannot read the replay ") + Path);
		return false;
	}
	return Subsystem.StartReplay(Replay, static_cast<uint64>(Settings.GameHash));
}

void UDetentRunnerComponent::DescribePlayers(FDetentMatchOptions& Options, FDetentNodeCall& Call) const
{
	constexpr int32 MostPlayers = 8;
	const bool bIsOffline = Mode == EDetentRunMode::Offline || Mode == EDetentRunMode::SyncTest;
	const bool bHasPeerList = !bIsOffline && !PlayerPeers.IsEmpty();
	Call.CheckEach(PlayerPeers, TEXT("Player Peers"));
	if (PlayerCount < 1 || PlayerCount > MostPlayers)
	{
		Call.Refuse(FString::Printf(TEXT("Player Count must be from 1 to %d, but is %d"), MostPlayers, PlayerCount));
	}
	else if (bHasPeerList && PlayerPeers.Num() != PlayerCount)
	{
		Call.Refuse(FString::Printf(
			TEXT("Player Peers lists %d players, but Player Count is %d"), PlayerPeers.Num(), PlayerCount));
	}
	Options.PlayerPeers.clear();
	for (int32 Player = 0; Call.IsSound() && Player < PlayerCount; ++Player)
	{
		const int32 DefaultPeer = bIsOffline ? Settings.LocalPeer : Player;
		Options.PlayerPeers.push_back(static_cast<uint32_t>(bHasPeerList ? PlayerPeers[Player] : DefaultPeer));
	}
	Options.Settings.late_peers = bIsOffline ? 0 : Options.Settings.late_peers;
}

void UDetentRunnerComponent::DescribeInput(FDetentMatchOptions& Options, FDetentNodeCall& Call) const
{
	if (InputStruct == nullptr)
	{
		return;
	}
	FString Error;
	const int32 Size = DetentStructBytes::GetFixedSize(InputStruct, Error);
	if (Size == INDEX_NONE)
	{
		Call.Refuse(Error);
	}
	Options.Settings.input_size = static_cast<uint32_t>(Size);
}

void UDetentRunnerComponent::DescribeTransport(FDetentMatchOptions& Options) const
{
	Options.bIsNetworked = Mode == EDetentRunMode::Networked;
	if (Mode == EDetentRunMode::SimulatedLink)
	{
		Options.Link = LinkConditions.ToNative();
	}
	else if (Mode == EDetentRunMode::Networked && bUseUdp)
	{
		Options.UdpAddress = TCHAR_TO_UTF8(*LocalAddress);
		for (const FString& Address : PeerAddresses)
		{
			Options.PeerAddresses.emplace_back(TCHAR_TO_UTF8(*Address));
		}
	}
}
