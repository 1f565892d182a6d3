// Collects what the components of a level or a prefab describe, and hands it to the engine-free baker.
#pragma once

#include "CoreMinimal.h"

#if WITH_EDITOR

#include "Components/DetentAuthoredComponent.h"
#include "DetentAuthoredValues.h"
#include "Logic/Baking/DetentSceneBaker.h"

class UDetentMaterialAsset;

struct FDetentBakeResult
{
	/** Empty if there is an error. */
	TArray<uint8> Scene;
	uint64 Hash = 0;
	/** Of the components, in rising order. */
	TArray<int64> Ids;
	TArray<FString> Errors;

	/** Logs the errors, and gives them as one text. */
	FString Report(const UObject& Baked) const;
};

class FDetentBakeContext
{
public:
	enum class EPurpose : uint8
	{
		Level,
		Prefab,
		/** For drawing one actor in the editor. It takes in the actors that are referred to, and logs nothing. */
		Outline,
	};

	explicit FDetentBakeContext(EPurpose InPurpose) : Purpose(InPurpose) {}

	EPurpose GetPurpose() const { return Purpose; }

	void AddActor(AActor& Actor);
	FDetentBakeResult Finish();

	/** A part with the component's id, name and placement. */
	template <typename TPart>
	TPart Start(const UDetentAuthoredComponent& Component) const
	{
		TPart Part;
		Part.Id = GetId(&Component);
		Part.Name = DetentBaking::ToUtf8(GetName(Component));
		Part.Placement = DetentBaking::GetPlacement(Component);
		return Part;
	}

	/** It is 0 for no component. */
	int64 GetId(const UDetentAuthoredComponent* Component) const;

	/** The id of the body that a component rides on, or 0. */
	int64 GetBodyAbove(const USceneComponent& Component);

	/** The id of the body that a reference names. If there is none, it refuses the asker and gives 0. */
	int64 Resolve(const UDetentAuthoredComponent& Asker, const FDetentBodyReference& Reference);

	/** The name by which parts refer to a material. It is empty for none. */
	std::string AddSurface(const UDetentMaterialAsset* Material);

	void Refuse(const UObject& Culprit, const FString& Cause);
	void Warn(const UObject& Culprit, const FString& Cause) const;

	DetentBaking::FSceneParts Parts;

private:
	FString GetName(const UObject& Object) const;
	void NoteUse(const UDetentAuthoredComponent* Component);

	EPurpose Purpose;
	TArray<AActor*> Actors;
	TArray<const UDetentMaterialAsset*> Materials;
};

#endif
