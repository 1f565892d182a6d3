#pragma once

#include "Engine/World.h"

/** The engine promises no order, so the newest actor comes first. */
template <typename T>
class TActorIterator
{
public:
	explicit TActorIterator(const UWorld* World)
	{
		for (const ULevel* Level : World->GetLevels())
		{
			for (AActor* Actor : Level->Actors)
			{
				if (T* Found = Cast<T>(Actor))
				{
					Left.Add(Found);
				}
			}
		}
	}

	explicit operator bool() const { return !Left.IsEmpty(); }
	T* operator*() const { return Left.Last(); }
	T* operator->() const { return Left.Last(); }

	void operator++()
	{
		do
		{
			Left.Pop();
		} while (!Left.IsEmpty() && !IsValid(Left.Last()));
	}

private:
	TArray<T*> Left;
};
