#include "Worlds.h"

#include "DrawDebugHelpers.h"
#include "Editor.h"
#include "EngineUtils.h"
#include "GameFramework/WorldSettings.h"
#include "StandInAccess.h"

namespace
{
TArray<Harness::FDrawnLine> GDrawnLines;

UActorComponent* FindComponent(const AActor* Actor, FName Name)
{
	TArray<UActorComponent*> Components;
	Actor->GetComponents(Components);
	UActorComponent** Found =
		Components.FindByPredicate([&Name](const UObject* Each) { return Each->GetFName() == Name; });
	return Found == nullptr ? nullptr : *Found;
}

/** Copies actors through their UPROPERTYs alone, as the engine does. References among them follow to the copies. */
class FCopier
{
public:
	explicit FCopier(EPropertyFlags InSkipped) : Skipped(InSkipped | CPF_Transient) {}

	AActor* Add(AActor* Actor, ULevel* Level, FName Name)
	{
		auto* Copy = NewObject<AActor>(Level, Actor->GetClass(), Name);
		Level->Actors.Add(Copy);
		Copies.Add(Actor, Copy);
		TArray<UActorComponent*> Components;
		Actor->GetComponents(Components);
		for (UActorComponent* Component : Components)
		{
			UObject* Default = FindComponent(Copy, Component->GetFName());
			Copies.Add(Component,
				Default != nullptr ? Default : NewObject<UObject>(Copy, Component->GetClass(), Component->GetFName()));
		}
		return Copy;
	}

	/** Copies the properties, tells each copy, and registers the components. */
	void Finish(const TFunction<void(UObject*)>& Notify) const
	{
		for (const auto& Pair : Copies)
		{
			CopyStruct(Pair.Key->GetClass(), Pair.Value, Pair.Key);
		}
		for (const auto& Pair : Copies)
		{
			Notify(Pair.Value);
		}
		for (const auto& Pair : Copies)
		{
			if (auto* Actor = Cast<AActor>(Pair.Value))
			{
				Actor->RegisterAllComponents();
			}
		}
	}

private:
	void CopyStruct(const UStruct* Struct, void* To, const void* From) const
	{
		for (TFieldIterator<FProperty> Property(Struct); Property; ++Property)
		{
			for (int32 Index = 0; Index < Property->ArrayDim && !Property->HasAnyPropertyFlags(Skipped); ++Index)
			{
				CopyValue(*Property, Property->ContainerPtrToValuePtr<void>(To, Index),
					Property->ContainerPtrToValuePtr<void>(From, Index));
			}
		}
	}

	void CopyValue(const FProperty* Property, void* To, const void* From) const
	{
		if (const auto* Struct = CastField<FStructProperty>(Property))
		{
			CopyStruct(Struct->Struct, To, From);
		}
		else if (const auto* Array = CastField<FArrayProperty>(Property))
		{
			FScriptArrayHelper Source(Array, From);
			FScriptArrayHelper Target(Array, To);
			Target.Resize(Source.Num());
			for (int32 Index = 0; Index < Source.Num(); ++Index)
			{
				CopyValue(Array->Inner, Target.GetRawPtr(Index), Source.GetRawPtr(Index));
			}
		}
		else if (Property->IsA<FObjectProperty>())
		{
			UObject* Object = *static_cast<UObject* const*>(From);
			*static_cast<UObject**>(To) = Copies.Contains(Object) ? Copies[Object] : Object;
		}
		else if (!Property->IsA<FMulticastDelegateProperty>())
		{
			Property->CopySingleValue(To, From);
		}
	}

	EPropertyFlags Skipped;
	TMap<UObject*, UObject*> Copies;
};

UWorld* CopyWorld(UWorld* From, EWorldType::Type Type, EPropertyFlags Skipped, const TFunction<void(UObject*)>& Notify)
{
	UWorld* World = UWorld::CreateWorld(Type, false);
	FCopier Copier(Skipped);
	for (TActorIterator<AActor> Actor(From); Actor; ++Actor)
	{
		if (!Actor->IsA<AWorldSettings>() && !Actor->HasAnyFlags(RF_Transient))
		{
			Copier.Add(*Actor, World->PersistentLevel, Actor->GetFName());
		}
	}
	Copier.Finish(Notify);
	return World;
}

bool IsWithin(const UObject* Object, const UObject* Outer)
{
	return Object != nullptr && (Object == Outer || IsWithin(Object->GetOuter(), Outer));
}
} // namespace

void DrawDebugLine(const UWorld* InWorld, const FVector& LineStart, const FVector& LineEnd, const FColor& Color,
	bool /*bPersistentLines*/, float /*LifeTime*/, uint8 /*DepthPriority*/, float /*Thickness*/)
{
	GDrawnLines.Add({InWorld, LineStart, LineEnd, Color});
}

void DrawDebugPoint(const UWorld* InWorld, const FVector& Position, float /*Size*/, const FColor& PointColor,
	bool /*bPersistentLines*/, float /*LifeTime*/, uint8 /*DepthPriority*/)
{
	GDrawnLines.Add({InWorld, Position, Position, PointColor});
}

namespace Harness
{
UWorld* CreateEditorWorld()
{
	return UWorld::CreateWorld(EWorldType::Editor, false);
}

UActorComponent* AddComponent(AActor* Actor, UClass* Class, FName Name, USceneComponent* Parent)
{
	auto* Component = NewObject<UActorComponent>(Actor, Class, Name);
	if (auto* Scene = Cast<USceneComponent>(Component); Scene != nullptr && Actor->GetRootComponent() == nullptr)
	{
		Actor->SetRootComponent(Scene);
	}
	else if (Scene != nullptr)
	{
		Scene->SetupAttachment(Parent == nullptr ? Actor->GetRootComponent() : Parent);
	}
	Component->OnComponentCreated();
	Component->RegisterComponent();
	return Component;
}

AActor* DuplicateActor(AActor* Actor)
{
	FCopier Copier(CPF_TextExportTransient);
	AActor* Copy = Copier.Add(Actor, Actor->GetLevel(), NAME_None);
	Copier.Finish([](UObject* Object) { Object->PostEditImport(); });
	return Copy;
}

void Save(UObject* Outer, bool bIsCooking)
{
	for (UObject* Each : StandIn::FAccess::GetObjects())
	{
		if (IsWithin(Each, Outer))
		{
			StandIn::FAccess::PreSave(Each, bIsCooking);
		}
	}
}

UWorld* LoadCooked(UWorld* EditorWorld)
{
	Save(EditorWorld, true);
	return CopyWorld(EditorWorld, EWorldType::Game, CPF_None, [](UObject* Object) { Object->PostLoad(); });
}

UWorld* DuplicateForPlay(UWorld* EditorWorld)
{
	GEditor->GetEditorWorldContext().SetCurrentWorld(EditorWorld);
	FEditorDelegates::PreBeginPIE.Broadcast(false);
	return CopyWorld(EditorWorld, EWorldType::PIE, CPF_DuplicateTransient,
		[](UObject* Object)
		{
			Object->PostDuplicate(EDuplicateMode::PIE);
			Object->PostLoad();
		});
}

void BeginPlay(UWorld* World)
{
	World->InitializeActorsForPlay(FURL());
	World->BeginPlay();
	World->GetWorldSettings()->NotifyBeginPlay();
}

UWorld* PlayInEditor(UWorld* EditorWorld)
{
	UWorld* World = DuplicateForPlay(EditorWorld);
	BeginPlay(World);
	return World;
}

void RunFrames(UWorld* World, int32 Count, float Seconds)
{
	for (int32 Frame = 0; Frame < Count; ++Frame)
	{
		World->Tick(LEVELTICK_All, Seconds);
	}
}

void EndPlay(UWorld* World)
{
	for (TActorIterator<AActor> Actor(World); Actor; ++Actor)
	{
		Actor->RouteEndPlay(EEndPlayReason::EndPlayInEditor);
	}
	World->DestroyWorld(false);
}

AActor* FindActor(const UWorld* World, FName Name)
{
	TActorIterator<AActor> Actor(World);
	while (Actor && Actor->GetFName() != Name)
	{
		++Actor;
	}
	return Actor ? *Actor : nullptr;
}

UObject* FindCopy(const UWorld* World, const UObject* Original)
{
	if (Original->IsA<AActor>())
	{
		return FindActor(World, Original->GetFName());
	}
	return FindComponent(FindActor(World, Original->GetOuter()->GetFName()), Original->GetFName());
}

TArray<FDrawnLine> TakeDrawnLines()
{
	return std::exchange(GDrawnLines, {});
}

void DestroyEverything()
{
	for (UObject* Object : StandIn::FAccess::GetObjects())
	{
		if (auto* World = Cast<UWorld>(Object); IsValid(World))
		{
			EndPlay(World);
		}
	}
	StandIn::FAccess::DestroyObjects();
	GDrawnLines.Reset();
}
} // namespace Harness
