#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Pawn.h"
#include "Play/DetentRunnerComponent.h"

#include "DetentExamplePawn.generated.h"

class UDetentPrefabAsset;

USTRUCT(BlueprintType)
struct DETENT_API FDetentExamplePlayer
{
	GENERATED_BODY()

	/** The instance of the player's walker, or 0 while they are absent. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 Walker = 0;

	/** The instance of their ball, or 0 if none is in the air. */
	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int64 Ball = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	int32 Score = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	bool bWasThrowing = false;
};

/** All that the example's ticks remember. It is kept in the world, so it rewinds. */
USTRUCT(BlueprintType)
struct DETENT_API FDetentExampleState
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Detent")
	TArray<FDetentExamplePlayer> Players;
};

/**
 * A whole rollback game: players walk (WASD), jump (space), aim (mouse) and throw balls at each other (left button).
 * The pawn is only this machine's camera and controls. Its ticks use nothing that a Blueprint lacks.
 */
UCLASS()
class DETENT_API ADetentExamplePawn : public APawn
{
	GENERATED_BODY()

public:
	ADetentExamplePawn();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentRunnerComponent> Runner;

	/** A prefab of Detent Example Walker Actor, which the level lists. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentPrefabAsset> WalkerPrefab;

	/** A prefab of Detent Example Ball Actor, which the level lists. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Detent")
	TObjectPtr<UDetentPrefabAsset> BallPrefab;

	/** The game's state in the current world. */
	UFUNCTION(BlueprintPure, Category = "Detent")
	FDetentExampleState GetGameState() const;

	/** A player's hit is certain: no rollback can take it back. */
	UFUNCTION(BlueprintImplementableEvent, Category = "Detent")
	void OnHitConfirmed(int32 Thrower);

	virtual void Tick(float DeltaSeconds) override;
	virtual void CalcCamera(float DeltaTime, FMinimalViewInfo& OutResult) override;

protected:
	virtual void BeginPlay() override;

private:
	UFUNCTION()
	void SimulateTick(FDetentTick SimulatedTick);

	UFUNCTION()
	void ScoreHit(FDetentTick SimulatedTick, const FDetentEvent& Event, const FDetentKeyPair& Keys);

	UFUNCTION()
	void ShowEffect(const FDetentEffect& Effect, const FDetentKeyPair& Keys);

	void SimulatePlayer(int32 Number, const FDetentStandardInput& Input, FDetentExamplePlayer& Player) const;
	int64 Throw(int32 Number, const FDetentStandardInput& Input, FDetentCharacter Character) const;
	void SetGameState(const FDetentExampleState& State) const;

	/** Where this machine's player looks. It reaches ticks only as input. */
	FRotator Aim = FRotator::ZeroRotator;
};
