#pragma once

#include "Templates/UnrealTemplate.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <new>

template <typename T>
class TObjectPtr;

namespace StandIn
{
/** Sorting an array of pointers compares what they point to. */
template <typename T>
const auto& Dereference(const T& Element)
{
	if constexpr (std::is_pointer_v<T>)
	{
		return *Element;
	}
	else
	{
		return Element;
	}
}

template <typename T>
const T& Dereference(const TObjectPtr<T>& Element)
{
	return *Element;
}
} // namespace StandIn

/** Like the engine's, it moves its elements as bytes, and ends the program if it changes size within a loop over it. */
template <typename T>
class TArray
{
	template <typename TElement>
	struct TCheckedIterator
	{
		TElement* Pointer;
		const int32& CurrentNum;
		int32 InitialNum;

		TElement& operator*() const { return *Pointer; }
		void operator++() { ++Pointer; }
		bool operator!=(const TCheckedIterator& Other) const
		{
			check(CurrentNum == InitialNum);
			return Pointer != Other.Pointer;
		}
	};

public:
	using ElementType = T;

	TArray() = default;
	TArray(const T* Pointer, int32 Count) { Append(Pointer, Count); }
	TArray(std::initializer_list<T> List) { Append(List.begin(), static_cast<int32>(List.size())); }
	TArray(const TArray& Other) { Append(Other); }
	TArray(TArray&& Other) noexcept { SwapWith(Other); }
	~TArray()
	{
		Reset();
		std::free(static_cast<void*>(Data));
	}

	TArray& operator=(TArray Other) noexcept
	{
		SwapWith(Other);
		return *this;
	}

	int32 Num() const { return ArrayNum; }
	bool IsEmpty() const { return ArrayNum == 0; }
	bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < ArrayNum; }
	T* GetData() { return Data; }
	const T* GetData() const { return Data; }
	T& operator[](int32 Index) { return *At(Index); }
	const T& operator[](int32 Index) const { return *At(Index); }
	T& Last() { return *At(ArrayNum - 1); }
	const T& Last() const { return *At(ArrayNum - 1); }

	TCheckedIterator<T> begin() { return {Data, ArrayNum, ArrayNum}; }
	TCheckedIterator<T> end() { return {Data + ArrayNum, ArrayNum, ArrayNum}; }
	TCheckedIterator<const T> begin() const { return {Data, ArrayNum, ArrayNum}; }
	TCheckedIterator<const T> end() const { return {Data + ArrayNum, ArrayNum, ArrayNum}; }

	bool operator==(const TArray& Other) const
	{
		return std::equal(Data, Data + ArrayNum, Other.Data, Other.Data + Other.ArrayNum);
	}

	void Reserve(int32 Number)
	{
		if (Number > ArrayMax)
		{
			ArrayMax = std::max(Number, 2 * ArrayMax);
			Data = static_cast<T*>(std::realloc(static_cast<void*>(Data), Bytes(ArrayMax)));
		}
	}

	int32 AddUninitialized(int32 Count = 1)
	{
		check(Count >= 0);
		Reserve(ArrayNum + Count);
		return std::exchange(ArrayNum, ArrayNum + Count);
	}

	template <typename... TArgs>
	int32 Emplace(TArgs&&... Args)
	{
		const int32 Index = AddUninitialized();
		new (Data + Index) T(Forward<TArgs>(Args)...);
		return Index;
	}

	int32 Add(const T& Item)
	{
		check(&Item < Data || &Item >= Data + ArrayMax);
		return Emplace(Item);
	}

	int32 Add(T&& Item) { return Emplace(std::move(Item)); }
	int32 AddUnique(const T& Item) { return Contains(Item) ? Find(Item) : Add(Item); }
	T& AddDefaulted_GetRef() { return *At(Emplace()); }
	void Append(const TArray& Source) { Append(Source.Data, Source.ArrayNum); }

	void Append(const T* Pointer, int32 Count)
	{
		Reserve(ArrayNum + Count);
		for (int32 Index = 0; Index < Count; ++Index)
		{
			Emplace(Pointer[Index]);
		}
	}

	int32 Insert(const T& Item, int32 Index)
	{
		Add(Item);
		std::rotate(At(Index), Data + ArrayNum - 1, Data + ArrayNum);
		return Index;
	}

	void Init(const T& Element, int32 Number)
	{
		Reset();
		while (ArrayNum < Number)
		{
			Add(Element);
		}
	}

	void SetNum(int32 NewNum)
	{
		Truncate(NewNum);
		while (ArrayNum < NewNum)
		{
			Emplace();
		}
	}

	void SetNumUninitialized(int32 NewNum) { Resize(NewNum, 0xCD); }
	void SetNumZeroed(int32 NewNum) { Resize(NewNum, 0); }
	void Reset(int32 /*NewSize*/ = 0) { Truncate(0); }
	void Empty(int32 /*Slack*/ = 0) { Truncate(0); }

	void RemoveAt(int32 Index, int32 Count = 1)
	{
		check(Index >= 0 && Count >= 0 && Index + Count <= ArrayNum);
		if (Count > 0)
		{
			std::destroy_n(Data + Index, Count);
			ArrayNum -= Count;
			// NOLINTNEXTLINE(bugprone-undefined-memory-manipulation): the engine moves any element by its bytes.
			std::memmove(static_cast<void*>(Data + Index), Data + Index + Count, Bytes(ArrayNum - Index));
		}
	}

	T Pop()
	{
		T Result = std::move(Last());
		RemoveAt(ArrayNum - 1);
		return Result;
	}

	template <typename TPredicate>
	int32 RemoveAll(const TPredicate& Predicate)
	{
		const int32 OldNum = ArrayNum;
		Truncate(static_cast<int32>(std::remove_if(Data, Data + ArrayNum, Predicate) - Data));
		return OldNum - ArrayNum;
	}

	int32 Remove(const T& Item)
	{
		return RemoveAll([&Item](const T& Element) { return Element == Item; });
	}

	template <typename TPredicate>
	int32 IndexOfByPredicate(TPredicate Predicate) const
	{
		for (int32 Index = 0; Index < ArrayNum; ++Index)
		{
			if (Predicate(Data[Index]))
			{
				return Index;
			}
		}
		return INDEX_NONE;
	}

	template <typename TKey>
	int32 IndexOfByKey(const TKey& Key) const
	{
		return IndexOfByPredicate([&Key](const T& Element) { return Element == Key; });
	}

	template <typename TPredicate>
	T* FindByPredicate(TPredicate Predicate)
	{
		const int32 Index = IndexOfByPredicate(Predicate);
		return Index == INDEX_NONE ? nullptr : Data + Index;
	}

	template <typename TPredicate>
	const T* FindByPredicate(TPredicate Predicate) const
	{
		return const_cast<TArray*>(this)->FindByPredicate(Predicate);
	}

	template <typename TPredicate>
	bool ContainsByPredicate(TPredicate Predicate) const
	{
		return IndexOfByPredicate(Predicate) != INDEX_NONE;
	}

	template <typename TKey>
	bool Contains(const TKey& Item) const
	{
		return IndexOfByKey(Item) != INDEX_NONE;
	}

	int32 Find(const T& Item) const { return IndexOfByKey(Item); }

	template <typename TPredicate>
	void StableSort(const TPredicate& Predicate)
	{
		std::stable_sort(Data, Data + ArrayNum,
			[&Predicate](const T& A, const T& B)
			{ return Predicate(StandIn::Dereference(A), StandIn::Dereference(B)); });
	}

	/** Equal elements come out reversed, since the engine promises nothing about them. */
	template <typename TPredicate>
	void Sort(const TPredicate& Predicate)
	{
		std::reverse(Data, Data + ArrayNum);
		StableSort(Predicate);
	}

	void Sort()
	{
		Sort([](const auto& A, const auto& B) { return A < B; });
	}

private:
	// NOLINTNEXTLINE(bugprone-sizeof-expression): an element may be a pointer.
	static SIZE_T Bytes(int32 Count) { return sizeof(T) * static_cast<SIZE_T>(Count); }

	T* At(int32 Index) const
	{
		check(IsValidIndex(Index));
		return Data + Index;
	}

	void Truncate(int32 NewNum)
	{
		if (NewNum < ArrayNum)
		{
			RemoveAt(NewNum, ArrayNum - NewNum);
		}
	}

	void Resize(int32 NewNum, int Filling)
	{
		Truncate(NewNum);
		if (const int32 Added = NewNum - ArrayNum; Added > 0)
		{
			const int32 First = AddUninitialized(Added);
			std::memset(static_cast<void*>(Data + First), Filling, Bytes(Added));
		}
	}

	void SwapWith(TArray& Other)
	{
		std::swap(Data, Other.Data);
		std::swap(ArrayNum, Other.ArrayNum);
		std::swap(ArrayMax, Other.ArrayMax);
	}

	T* Data = nullptr;
	int32 ArrayNum = 0;
	int32 ArrayMax = 0;
};
