#pragma once

#include "Containers/Array.h"

template <typename TKey, typename TValue>
struct TPair
{
	TKey Key;
	TValue Value;
};

/** It searches linearly, and puts new keys first, so that code which counts on an order fails. */
template <typename TKey, typename TValue>
class TMap
{
public:
	int32 Num() const { return Pairs.Num(); }
	bool IsEmpty() const { return Pairs.IsEmpty(); }
	void Reset() { Pairs.Reset(); }
	void Empty() { Pairs.Empty(); }
	bool Contains(const TKey& Key) const { return Find(Key) != nullptr; }
	const TValue* Find(const TKey& Key) const { return const_cast<TMap*>(this)->Find(Key); }
	TValue FindRef(const TKey& Key) const { return Contains(Key) ? *Find(Key) : TValue(); }
	TValue& Add(const TKey& Key, TValue Value) { return FindOrAdd(Key) = std::move(Value); }
	TValue& operator[](const TKey& Key) { return Pairs[IndexOf(Key)].Value; }
	const TValue& operator[](const TKey& Key) const { return Pairs[IndexOf(Key)].Value; }

	TValue* Find(const TKey& Key)
	{
		const int32 Index = IndexOf(Key);
		return Index == INDEX_NONE ? nullptr : &Pairs[Index].Value;
	}

	TValue& FindOrAdd(const TKey& Key)
	{
		if (!Contains(Key))
		{
			Pairs.Add({Key, TValue()});
			std::rotate(Pairs.GetData(), &Pairs.Last(), Pairs.GetData() + Pairs.Num());
		}
		return *Find(Key);
	}

	int32 Remove(const TKey& Key)
	{
		return Pairs.RemoveAll([&Key](const TPair<TKey, TValue>& Pair) { return Pair.Key == Key; });
	}

	int32 GetKeys(TArray<TKey>& OutKeys) const
	{
		OutKeys.Reset();
		for (const TPair<TKey, TValue>& Pair : Pairs)
		{
			OutKeys.Add(Pair.Key);
		}
		return OutKeys.Num();
	}

	auto begin() { return Pairs.begin(); }
	auto end() { return Pairs.end(); }
	auto begin() const { return Pairs.begin(); }
	auto end() const { return Pairs.end(); }

private:
	int32 IndexOf(const TKey& Key) const
	{
		static_assert(
			requires { GetTypeHash(Key); }, "a key needs GetTypeHash");
		return Pairs.IndexOfByPredicate([&Key](const TPair<TKey, TValue>& Pair) { return Pair.Key == Key; });
	}

	TArray<TPair<TKey, TValue>> Pairs;
};

template <typename T>
class TSet
{
public:
	int32 Num() const { return Elements.Num(); }
	bool IsEmpty() const { return Elements.IsEmpty(); }
	void Reset() { Elements.Reset(); }
	void Empty() { Elements.Empty(); }
	bool Contains(const T& Element) const { return Elements.Contains(Element); }
	int32 Remove(const T& Element) { return Elements.Remove(Element); }
	TArray<T> Array() const { return Elements; }
	auto begin() const { return Elements.begin(); }
	auto end() const { return Elements.end(); }

	void Add(const T& Element, bool* bIsAlreadyInSetPtr = nullptr)
	{
		static_assert(
			requires { GetTypeHash(Element); }, "an element needs GetTypeHash");
		const bool bIsAlreadyInSet = Contains(Element);
		if (!bIsAlreadyInSet)
		{
			Elements.Insert(Element, 0);
		}
		if (bIsAlreadyInSetPtr != nullptr)
		{
			*bIsAlreadyInSetPtr = bIsAlreadyInSet;
		}
	}

private:
	TArray<T> Elements;
};
