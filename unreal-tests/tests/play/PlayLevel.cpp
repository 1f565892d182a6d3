#include "PlayLevel.h"

#include "Components/DetentFieldComponents.h"

AOffsetBallActor::AOffsetBallActor() : Body(CreateDefaultSubobject<UDetentBodyComponent>("Body"))
{
	RootComponent = CreateDefaultSubobject<USceneComponent>("Root");
	Body->SetupAttachment(RootComponent);
	Body->SetRelativeLocation({200, 0, 0});
	CreateDefaultSubobject<UDetentSphereComponent>("Sphere")->SetupAttachment(Body);
}

void AOffsetBallActor::BeginPlay()
{
	KeyAtBeginPlay = Body->GetKey();
	LocationAtBeginPlay = Body->GetComponentLocation();
	Super::BeginPlay();
}

AUpdraughtActor::AUpdraughtActor()
{
	RootComponent = CreateDefaultSubobject<UDetentDirectionalFieldComponent>("Field");
}

FPlayLevel::FPlayLevel()
	: Editor(Harness::CreateEditorWorld()),
	  Level(Editor->SpawnActor<ADetentLevelActor>()),
	  Floor(Harness::AddComponent<UDetentBoxComponent>(Editor->SpawnActor<AActor>(), "Floor"))
{
	Floor->BoxExtent = DetentFixedVector(5000, 5000, 50);
	Floor->SetRelativeLocation({0, 0, -50});
}

UDetentBodyComponent* FPlayLevel::AddCrate(const FVector& Location, FName Name) const
{
	FActorSpawnParameters Parameters;
	Parameters.Name = Name;
	auto* Actor = Editor->SpawnActor<AActor>(Parameters);
	auto* Body = Harness::AddComponent<UDetentBodyComponent>(Actor, "Body");
	Harness::AddComponent<UDetentBoxComponent>(Actor, "Box");
	Body->SetRelativeLocation(Location);
	return Body;
}

UDetentPrefabAsset* FPlayLevel::AddPrefab(UClass* ActorClass) const
{
	auto* Prefab = NewObject<UDetentPrefabAsset>();
	Prefab->ActorClass = ActorClass;
	Level->Prefabs.Add(Prefab);
	return Prefab;
}

FPlay::FPlay(const FPlayLevel& Level, EDetentRunMode Mode, int32 PlayerCount)
	: World(Harness::DuplicateForPlay(Level.Editor)),
	  Runner(Harness::AddComponent<UDetentRunnerComponent>(World->SpawnActor<AActor>()))
{
	Runner->Mode = Mode;
	Runner->PlayerCount = PlayerCount;
	Runner->LocalAddress = TEXT("127.0.0.1:0");
	Harness::BeginPlay(World);
}

void FPlay::AtTick(int64 Number, const TFunction<void()>& Graph) const
{
	OnTick(
		[=](FDetentTick Tick)
		{
			if (UDetentTickNodes::GetNumber(Tick) == Number)
			{
				Graph();
			}
		});
}

void FPlay::Press(int32 Player, int32 Buttons) const
{
	EXPECT(Runner->SetInput(Player, {0, 0}, FRotator::ZeroRotator, Buttons));
}

bool IsHolding(FDetentTick Tick, int32 Player, int32 Button)
{
	return UDetentTickNodes::IsPresent(Tick, Player) &&
		UDetentPlayLibrary::IsButtonDown(UDetentTickNodes::GetStandardInput(Tick, Player), Button);
}

void JoinOverUdp(UDetentRunnerComponent* Runner, int32 Peer, const TArray<UDetentRunnerComponent*>& Earlier)
{
	TArray<FString> Addresses;
	Addresses.SetNum(Runner->PlayerCount);
	for (const UDetentRunnerComponent* Other : Earlier)
	{
		Addresses[Other->Settings.LocalPeer] = UDetentUdpTransportNodes::GetLocalAddress(Other->GetUdpTransport());
	}
	EXPECT(Runner->StartNetworked(Peer, TEXT("127.0.0.1:0"), Addresses));
	const FString Address = UDetentUdpTransportNodes::GetLocalAddress(Runner->GetUdpTransport());
	for (const UDetentRunnerComponent* Other : Earlier)
	{
		UDetentUdpTransportNodes::SetPeerAddress(Other->GetUdpTransport(), Peer, Address);
	}
}

void RunTogether(const TArray<UWorld*>& Worlds, int32 Frames)
{
	for (int32 Frame = 0; Frame < Frames; ++Frame)
	{
		for (UWorld* World : Worlds)
		{
			Harness::RunFrames(World, 1);
		}
	}
}
