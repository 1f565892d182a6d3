#pragma once

#include "CoreTypes.h"

#include <type_traits>

class UObject;

struct FWeakObjectPtr
{
	FWeakObjectPtr() = default;
	FWeakObjectPtr(const UObject* Object);

	/** Null once the object is garbage. */
	UObject* Get() const;

private:
	int32 ObjectIndex = INDEX_NONE;
};

template <typename T>
class TObjectPtr
{
public:
	TObjectPtr() = default;
	TObjectPtr(T* Object) : Pointer(Object) {}
	template <typename U>
	TObjectPtr(const TObjectPtr<U>& Other) : Pointer(Other.Get())
	{
	}

	T* Get() const { return Pointer; }
	operator T*() const { return Pointer; }
	T* operator->() const { return Pointer; }
	T& operator*() const { return *Pointer; }
	friend uint32 GetTypeHash(const TObjectPtr& /*Object*/) { return 0; }

private:
	T* Pointer = nullptr;
};

template <typename T>
class TWeakObjectPtr
{
public:
	TWeakObjectPtr() = default;
	TWeakObjectPtr(std::nullptr_t) {}
	TWeakObjectPtr(T* Object) : Weak(Object) {}
	TWeakObjectPtr(const TObjectPtr<T>& Object) : Weak(Object.Get()) {}
	template <typename U>
	requires std::is_convertible_v<U*, T*> TWeakObjectPtr(const TWeakObjectPtr<U>& Other) : Weak(Other.Weak) {}

	T* Get() const { return static_cast<T*>(Weak.Get()); }
	bool IsValid() const { return Weak.Get() != nullptr; }
	void Reset() { Weak = {}; }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }
	bool operator==(const TWeakObjectPtr& Other) const { return Weak.Get() == Other.Weak.Get(); }
	friend uint32 GetTypeHash(const TWeakObjectPtr& /*Object*/) { return 0; }

private:
	template <typename U>
	friend class TWeakObjectPtr;

	FWeakObjectPtr Weak;
};
